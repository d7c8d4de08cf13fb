/* Each example, typed in other ways throughout, gives the same run. */

#include "run/csv.h"
#include "scenario/cases.h"
#include "scenario/node.h"

enum { N_TICKS = 60 };

typedef struct {
  const char *name;
  char *(*respell) (const TemperAttribute *attribute); /* NULL leaves the value as it is */
  const char *quote, *padding, *between_tags;
} Habit;

/* The digits of a value that is one number, and its unit, as a regular expression's \2 and \3. */
static char *
rewrite_number (const TemperAttribute *attribute, const char *replacement)
{
  g_autoptr (GRegex) number = g_regex_new ("^(-?)([0-9.]+)([a-z/%]*)$", 0, 0, NULL);
  const TemperType type = temper_setting_info (attribute->setting)->type;

  return type == TEMPER_TYPE_TEXT
             ? NULL
             : g_regex_replace (number, attribute->text, -1, 0, replacement, 0, NULL);
}

static char *
with_exponent (const TemperAttribute *attribute)
{
  return rewrite_number (attribute, "\\1\\2e+0 \\3");
}

static char *
with_signs (const TemperAttribute *attribute)
{
  return rewrite_number (attribute, *attribute->text == '-' ? "\u2212\\2\\3" : "+\\2\\3");
}

static char *
without_leading_zero (const TemperAttribute *attribute)
{
  return !isnan (attribute->number) && g_str_has_prefix (attribute->text, "0.")
             ? g_strdup (attribute->text + 1)
             : NULL;
}

static char *
with_comma (const TemperAttribute *attribute)
{
  return !isnan (attribute->number) ? g_strdelimit (g_strdup (attribute->text), ".", ',') : NULL;
}

static char *
in_capitals (const TemperAttribute *attribute)
{
  if (temper_setting_info (attribute->setting)->type == TEMPER_TYPE_FLAG)
    return g_strdup (attribute->number != 0 ? "YES" : "No");
  return g_utf8_strup (attribute->text, -1);
}

static const Habit habits[] = {
  { "/exponents-and-spaced-units", with_exponent, "\"", "", "" },
  { "/signs", with_signs, "'", "", "" },
  { "/no-leading-zero", without_leading_zero, "\"", "\u00a0", "" },
  { "/decimal-commas", with_comma, "'", " \t", "\r\n\r\n" },
  { "/capitals", in_capitals, "\"", "", "<!-- <agent name='x'> & \"so\" -- on ----->" },
};

static void
append_node (GString *out, const TemperNode *node, const Habit *habit)
{
  g_string_append_printf (out, "%s<%s", habit->between_tags, node->tag);
  for (int i = 0; i < node->n_attributes; i++) {
    const TemperAttribute *attribute = &node->attributes[i];
    g_autofree char *respelt = habit->respell (attribute);
    g_autofree char *escaped = g_markup_escape_text (respelt ? respelt : attribute->text, -1);
    g_string_append_printf (out, " %s=%s%s%s%s%s", attribute->name, habit->quote, habit->padding,
                            escaped, habit->padding, habit->quote);
  }
  g_string_append_c (out, '>');
  for (int i = 0; i < node->n_children; i++)
    append_node (out, node->children[i], habit);
  g_string_append_printf (out, "</%s>%s", node->tag, habit->between_tags);
}

static char *
retype (const char *text, const Habit *habit)
{
  g_autoptr (TemperSource) source = temper_source_new ("example.xml", text, false);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperArena) arena = temper_arena_new ();
  GString *out = g_string_new (NULL);

  append_node (out, temper_node_read (arena, source, diagnostics), habit);
  return g_string_free (out, FALSE);
}

/* Every setting, and the start of the run. Names come out as they were typed, so case is lost. */
static char *
record (const char *text)
{
  g_autoptr (TestRun) run = test_run_new (text);
  g_autoptr (TemperColumns) gauges = temper_columns_new (run->model, NULL, NULL);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (int i = 0; i < run->model->n_row_values; i++)
    g_string_append_printf (lines, "%a\n", run->model->rows[i]);
  test_run_to (run, N_TICKS * run->model->step);
  temper_columns_append_row (gauges, run->sim, lines);
  for (guint i = 0; i < run->events->len; i++)
    temper_csv_append_event (lines, run->model, &g_array_index (run->events, TemperEvent, i));
  return g_utf8_casefold (lines->str, -1);
}

static void
check_habit (gconstpointer habit)
{
  g_auto (GStrv) paths = test_list_examples ();

  for (int i = 0; paths[i]; i++) {
    g_autofree char *text = test_read_source_file (paths[i]);
    g_autofree char *retyped = retype (text, habit);
    g_autofree char *expected = record (text);
    g_autofree char *found = record (retyped);

    if (!g_str_equal (found, expected))
      g_test_fail_printf ("%s runs differently", paths[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases (habits, check_habit);
  return g_test_run ();
}
