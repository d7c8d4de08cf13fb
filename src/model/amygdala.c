#include "model/amygdala.h"

#include "base/i18n.h"
#include "base/names.h"

const char *
temper_amygdala_output_name (TemperAmygdalaOutput output)
{
  return temper_reading_info (TEMPER_READING_AMYGDALA_ANGER + output)->name;
}

const char *
temper_fuzzy_set_letter (TemperFuzzySet set)
{
  static const char *const letters[TEMPER_N_FUZZY_SETS] = { "L", "M", "H" };

  return letters[set];
}

char *
temper_rule_table_to_text (const TemperFuzzyTable *table)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < table->n_rows; row++) {
    for (int column = 0; column < table->n_columns; column++) {
      g_string_append (text, column > 0 ? " " : row > 0 ? " / " : "");
      g_string_append (text, temper_fuzzy_set_letter (table->cells[row][column]));
    }
  }
  return g_string_free (text, FALSE);
}

static bool
find_set (const char *word, TemperFuzzySet *set)
{
  static const char *const words[TEMPER_N_FUZZY_SETS] = { "low", "medium", "high" };

  for (*set = 0; *set < TEMPER_N_FUZZY_SETS; ++*set)
    if (g_ascii_strcasecmp (word, temper_fuzzy_set_letter (*set)) == 0 ||
        g_ascii_strcasecmp (word, words[*set]) == 0)
      return true;
  return false;
}

static char *
parse_row (TemperFuzzyTable *table, int row, const char *text, const char *example)
{
  g_auto (GStrv) words = g_strsplit_set (text, " \t\r\n,", -1);
  int count = 0;

  for (int i = 0; words[i]; i++) {
    TemperFuzzySet set = TEMPER_FUZZY_L;
    if (!*words[i])
      continue;
    if (!find_set (words[i], &set)) {
      g_autofree char *quoted = temper_text_excerpt (words[i]);
      return g_strdup_printf (_ ("Row %d, column %d holds “%s”. Write L, M or H."), row + 1,
                              count + 1, quoted);
    }
    if (count < table->n_columns)
      table->cells[row][count] = set;
    count++;
  }
  if (count == table->n_columns)
    return NULL;
  return g_strdup_printf (_ ("Row %d needs %d cells, and has %d. Write the table like “%s”."),
                          row + 1, table->n_columns, count, example);
}

char *
temper_rule_table_parse (TemperFuzzyTable *table, const char *text)
{
  g_autofree char *example = temper_rule_table_to_text (table);
  g_auto (GStrv) rows = g_strsplit (text, "/", -1);
  const int n_rows = (int)g_strv_length (rows);
  char *problem = NULL;

  if (n_rows != table->n_rows)
    return g_strdup_printf (
        _ ("The table needs %d rows with “/” between, and has %d. Write it like “%s”."),
        table->n_rows, n_rows, example);
  for (int row = 0; row < n_rows && !problem; row++)
    problem = parse_row (table, row, rows[row], example);
  return problem;
}
