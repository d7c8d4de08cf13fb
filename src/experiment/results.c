#include "experiment/results.h"

#include "run/csv.h"

TemperResults *
temper_results_new (const TemperDesign *design, TemperShard shard, const char *const *outputs,
                    int n_measures)
{
  TemperResults *self = g_new0 (TemperResults, 1);
  const int n_runs = (int)temper_design_count_runs (design);

  self->design = temper_design_copy (design);
  self->shard = shard;
  self->outputs = g_strdupv ((char **)outputs);
  self->n_outputs = (int)g_strv_length (self->outputs);
  self->n_measures = n_measures;
  self->n_rows = (n_runs + shard.count - shard.index) / shard.count;
  self->values = g_new0 (double, (gsize)self->n_rows *(gsize)self->n_outputs + 1);
  self->faults = g_new0 (bool, self->n_rows + 1);
  return self;
}

static TemperResults *
new_for_probes (const TemperDesign *design, TemperShard shard, const TemperModel *model,
                int n_measures, int n_expectations)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (int i = 0; i < n_measures; i++)
    g_ptr_array_add (names, (char *)model->measures[i].name);
  for (int i = 0; i < n_expectations; i++)
    g_ptr_array_add (names, (char *)model->expectations[i].name);
  g_ptr_array_add (names, NULL);
  return temper_results_new (design, shard, (const char *const *)names->pdata, n_measures);
}

TemperResults *
temper_results_new_for_model (const TemperDesign *design, TemperShard shard,
                              const TemperModel *model, bool has_expectations)
{
  return new_for_probes (design, shard, model, model->n_measures,
                         has_expectations ? model->n_expectations : 0);
}

TemperResults *
temper_results_new_for_expectations (const TemperDesign *design, const TemperModel *model)
{
  return new_for_probes (design, TEMPER_WHOLE_SWEEP, model, 0, model->n_expectations);
}

void
temper_results_free (TemperResults *self)
{
  temper_design_free (self->design);
  g_strfreev (self->outputs);
  g_free (self->values);
  g_free (self->faults);
  g_free (self);
}

static bool
is_taken (const TemperDesign *design, const char *title)
{
  for (int i = 0; i < design->n_factors; i++)
    if (g_str_equal (title, design->factors[i].path))
      return true;
  return g_str_equal (title, "run") || g_str_equal (title, "seed");
}

void
temper_results_append_header (const TemperResults *self, GString *text)
{
  g_string_append (text, "run,seed");
  for (int i = 0; i < self->design->n_factors; i++)
    temper_csv_append_text (g_string_append_c (text, ','), self->design->factors[i].path);
  for (int i = 0; i < self->n_measures; i++) {
    g_string_append (text,
                     is_taken (self->design, self->outputs[i]) ? "," TEMPER_MEASURE_PREFIX : ",");
    temper_csv_append_text (text, self->outputs[i]);
  }
  g_string_append_c (text, '\n');
}

void
temper_results_append_row (const TemperResults *self, int row, GString *text)
{
  const TemperDesign *design = self->design;
  const int run = temper_results_run (self, row);
  const double *measures = temper_results_row (self, row);
  double values[TEMPER_MOST_FACTORS];

  temper_design_point (design, run / design->n_seeds, values);
  g_string_append_printf (text, "%d,%d", run + 1, run % design->n_seeds + 1);
  for (int i = 0; i < design->n_factors; i++)
    g_string_append (g_string_append_c (text, ','), temper_digits (values[i]).text);
  for (int i = 0; i < self->n_measures; i++) {
    g_string_append_c (text, ',');
    if (self->faults[row])
      g_string_append (text, TEMPER_FAULT_CELL);
    else if (!isnan (measures[i]))
      g_string_append (text, temper_digits (measures[i]).text);
  }
  g_string_append_c (text, '\n');
}

/* It is the row if writing what was read gives the line again. */
bool
temper_results_read_row (TemperResults *self, const char *line)
{
  const int row = self->n_done;
  const int first = 2 + self->design->n_factors;
  g_auto (GStrv) cells = g_strsplit (line, ",", -1);
  g_autoptr (GString) again = g_string_new (NULL);

  if (row == self->n_rows || (int)g_strv_length (cells) != first + self->n_measures)
    return false;
  self->faults[row] = self->n_measures > 0 && g_str_equal (cells[first], TEMPER_FAULT_CELL);
  for (int i = 0; i < self->n_measures; i++)
    temper_results_row (self, row)[i] =
        *cells[first + i] ? g_ascii_strtod (cells[first + i], NULL) : NAN;
  temper_results_append_row (self, row, again);
  if (!g_str_equal (g_string_truncate (again, again->len - 1)->str, line))
    return false;
  self->n_faults += self->faults[self->n_done++];
  return true;
}

char *
temper_results_to_csv (const TemperResults *self)
{
  GString *text = g_string_new (NULL);

  temper_results_append_header (self, text);
  for (int row = 0; row < self->n_done; row++)
    temper_results_append_row (self, row, text);
  return g_string_free (text, FALSE);
}

char *
temper_results_checksum (const TemperResults *self)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GString) line = g_string_new (NULL);

  temper_results_append_header (self, line);
  g_checksum_update (sum, (const guchar *)line->str, (gssize)line->len);
  for (int row = 0; row < self->n_done; row++) {
    temper_results_append_row (self, row, g_string_truncate (line, 0));
    g_checksum_update (sum, (const guchar *)line->str, (gssize)line->len);
  }
  return g_strdup (g_checksum_get_string (sum));
}
