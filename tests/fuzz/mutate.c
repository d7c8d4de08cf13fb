/* Changes of single bytes seldom get past libxml2. These do, and so reach the loader's stages. */

#include "fuzz/targets.h"
#include "scenario/scanner.h"

#define PICK(items, count) ((items)[g_rand_int_range (random, 0, (int)(count))])

static char *
draw_value (const GPtrArray *nodes, const char *text, TemperSetting setting, GRand *random)
{
  static const char *const edges[] = { "",
                                       "0",
                                       "1",
                                       "-1",
                                       "2",
                                       "1e-300",
                                       "1e308",
                                       "1/0",
                                       "false",
                                       "nothing",
                                       "self",
                                       "target",
                                       "1e308*1e308 - 1e308*1e308" };
  const TemperSettingInfo *info = temper_setting_info (setting);
  const TemperNode *other = PICK (nodes->pdata, nodes->len);

  if (info->choices)
    return g_strdup (PICK (info->choices, g_strv_length ((char **)info->choices)));
  if (info->high > info->low && g_rand_boolean (random))
    return g_strdup (temper_digits (g_rand_boolean (random) ? info->low : info->high).text);
  if (other->n_attributes == 0 || g_rand_int_range (random, 0, 3) == 0)
    return g_strdup (PICK (edges, G_N_ELEMENTS (edges)));

  const TemperAttribute *lent = &PICK (other->attributes, other->n_attributes);
  return g_strndup (text + lent->value_start, (gsize)(lent->value_end - lent->value_start));
}

static void
splice (GString *text, int start, int end, const char *piece)
{
  g_string_insert (g_string_erase (text, start, end - start), start, piece);
}

/* Gives it, changes it or takes it away. */
static bool
change_attribute (GString *text, const GPtrArray *nodes, const TemperNode *node,
                  TemperElement element, GRand *random)
{
  const TemperSetting *settings = temper_settings_of (element);
  int count = 0;

  while (settings[count])
    count++;
  if (count == 0)
    return false;

  const TemperSetting setting = PICK (settings, count);
  g_autofree char *value = draw_value (nodes, text->str, setting, random);
  g_autofree char *piece = g_strdup_printf (" %s=\"%s\"", temper_setting_name (setting), value);
  for (int i = 0; i < node->n_attributes; i++) {
    const TemperAttribute *given = &node->attributes[i];
    if (g_str_equal (given->name, temper_setting_name (setting))) {
      splice (text, given->place.offset, given->value_end + 1,
              g_rand_int_range (random, 0, 4) ? piece + 1 : "");
      return true;
    }
  }
  splice (text, node->attributes_end, node->attributes_end, piece);
  return true;
}

/* A copy of another element where that may stand here, or else a bare one. */
static bool
add_child (GString *text, const GPtrArray *nodes, const TemperNode *node, TemperElement element,
           GRand *random)
{
  const TemperElementSet allowed = temper_element_info (element)->children;
  const TemperNode *other = PICK (nodes->pdata, nodes->len);
  TemperElement child = 0;

  if (!allowed)
    return false;

  const bool fits = temper_element_find (other->tag, &child) && temper_element_in (child, allowed);
  while (!fits && !temper_element_in (child, allowed))
    child = (TemperElement)g_rand_int_range (random, 0, TEMPER_N_ELEMENTS);

  g_autofree char *piece =
      fits ? g_strndup (text->str + other->place.offset, (gsize)(other->end - other->place.offset))
           : g_strdup_printf ("<%s/>", temper_element_name (child));
  g_autofree char *opened = g_strdup_printf (">%s</%s>", piece, node->tag);
  if (node->content_end == node->end)
    splice (text, node->attributes_end, node->end, opened);
  else
    splice (text, node->content_end, node->content_end, piece);
  return true;
}

bool
fuzz_mutate_xml (GString *text, GRand *random)
{
  if (!g_utf8_validate_len (text->str, text->len, NULL))
    return false;

  g_autoptr (TemperSource) source = temper_source_new ("", text->str, false);
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  g_autoptr (TemperArena) arena = temper_arena_new ();
  g_auto (TemperScan) scan = { 0 };
  TemperElement element = 0;

  temper_scan (&scan, arena, source, ignored);
  if (!scan.is_complete || scan.nodes->len == 0)
    return false;

  const TemperNode *node = PICK (scan.nodes->pdata, scan.nodes->len);
  const int change = g_rand_int_range (random, 0, 8);
  if (change == 0 || !temper_element_find (node->tag, &element)) {
    splice (text, node->place.offset, node->end, "");
    return true;
  }
  return (change < 3 ? add_child : change_attribute) (text, scan.nodes, node, element, random);
}
