#include "experiment/marks.h"

#include "base/names.h"
#include "experiment/sweep.h"
#include "run/csv.h"

#define POLL_SECONDS 0.1

static void
score_clear (gpointer score)
{
  g_free (((TemperScore *)score)->name);
}

TemperMark *
temper_mark_new (TemperMarkStatus status, const TemperModel *model)
{
  TemperMark *self = g_new (TemperMark, 1);

  *self = (TemperMark){ status, g_array_new (FALSE, FALSE, sizeof (TemperScore)) };
  g_array_set_clear_func (self->scores, score_clear);
  for (int i = 0; model && i < model->n_expectations; i++) {
    const TemperProbe *probe = &model->expectations[i];
    const TemperScore score = { g_strdup (probe->name), probe->share_of_seeds };
    g_array_append_val (self->scores, score);
  }
  return self;
}

TemperMark *
temper_mark_new_unread (const char *path, const TemperModel *model,
                        const TemperDiagnostics *diagnostics)
{
  TemperMark *self = temper_mark_new (TEMPER_MARK_BROKEN, model);

  temper_mark_blame (
      self, g_file_test (path, G_FILE_TEST_EXISTS) ? TEMPER_MARK_BROKEN : TEMPER_MARK_MISSING,
      diagnostics);
  return self;
}

void
temper_mark_free (TemperMark *self)
{
  g_array_unref (self->scores);
  g_free (self->problem);
  g_free (self);
}

int
temper_mark_count_passed (const TemperMark *self)
{
  int count = 0;

  for (int i = 0; i < (int)self->scores->len; i++)
    count += temper_mark_score (self, i)->verdict.passes;
  return count;
}

const char *
temper_mark_status_name (TemperMarkStatus status)
{
  static const char *const names[] = { "pass",    "fail",   "mismatch", "fault",
                                       "timeout", "broken", "missing" };

  return names[status];
}

void
temper_mark_blame (TemperMark *self, TemperMarkStatus status, const TemperDiagnostics *diagnostics)
{
  g_free (self->problem);
  self->problem = temper_diagnostics_summarise (diagnostics);
  self->status = status;
}

TemperMark *
temper_mark_subject (TemperSubject *subject, int n_seeds, int n_jobs, GCancellable *cancellable,
                     TemperDiagnostics *diagnostics)
{
  const TemperModel *model = temper_subject_model (subject);
  TemperMark *self = temper_mark_new (TEMPER_MARK_PASS, model);
  g_autoptr (TemperDesign) design = temper_design_new ();

  if (model->n_expectations == 0)
    return self;
  design->n_seeds = n_seeds;

  g_autoptr (TemperResults) results = temper_results_new_for_expectations (design, model);
  g_autoptr (TemperSweep) sweep = temper_sweep_start (subject, results, n_jobs);
  while (temper_sweep_poll (sweep, POLL_SECONDS) == TEMPER_WORK_RUNNING)
    if (g_cancellable_is_cancelled (cancellable))
      temper_sweep_cancel (sweep);
  for (int i = 0; i < model->n_expectations; i++)
    temper_mark_score (self, i)->verdict = temper_results_judge (results, model, i);
  temper_sweep_report_fault (sweep, diagnostics);
  if (results->n_faults > 0)
    temper_mark_blame (self, TEMPER_MARK_FAULT, diagnostics);
  else if (temper_mark_count_passed (self) < model->n_expectations)
    self->status = TEMPER_MARK_FAIL;
  return self;
}

/* Writes the header's cells, and gives each folded name's column, counted from 1. */
static GHashTable *
append_titles (GString *csv, const GPtrArray *marks)
{
  static const char *const taken[] = { "file", "status", "passed", "total", "problem", NULL };
  GHashTable *columns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < marks->len; i++) {
    const TemperMark *mark = marks->pdata[i];
    for (int j = 0; j < (int)mark->scores->len; j++) {
      const char *name = temper_mark_score (mark, j)->name;
      g_autofree char *key = temper_name_fold (name);
      if (g_hash_table_contains (columns, key))
        continue;
      /* Names hold nothing that needs quoting. */
      g_string_append_printf (csv, "%s%s,", g_strv_contains (taken, key) ? "expect." : "", name);
      g_hash_table_insert (columns, g_steal_pointer (&key),
                           GUINT_TO_POINTER (g_hash_table_size (columns) + 1));
    }
  }
  return columns;
}

static void
append_shares (GString *csv, const TemperMark *mark, GHashTable *columns)
{
  const guint n_columns = g_hash_table_size (columns);
  TemperDigits *cells = g_new0 (TemperDigits, n_columns + 1);

  for (int i = 0; i < (int)mark->scores->len; i++) {
    const TemperScore *score = temper_mark_score (mark, i);
    g_autofree char *key = temper_name_fold (score->name);
    if (score->verdict.n_tried > 0)
      cells[GPOINTER_TO_UINT (g_hash_table_lookup (columns, key))] =
          temper_digits ((double)score->verdict.n_met / score->verdict.n_tried);
  }
  for (guint i = 1; i <= n_columns; i++)
    g_string_append_printf (csv, "%s,", cells[i].text);
  g_free (cells);
}

char *
temper_marks_to_csv (const char *const *paths, const GPtrArray *marks)
{
  GString *csv = g_string_new ("file,status,passed,total,");
  g_autoptr (GHashTable) columns = append_titles (csv, marks);

  g_string_append (csv, "problem\n");
  for (guint i = 0; i < marks->len; i++) {
    const TemperMark *mark = marks->pdata[i];
    g_autofree char *file = g_filename_display_name (paths[i]);

    temper_csv_append_text (csv, file);
    g_string_append_printf (csv, ",%s,%d,%u,", temper_mark_status_name (mark->status),
                            temper_mark_count_passed (mark), mark->scores->len);
    append_shares (csv, mark, columns);
    temper_csv_append_text (csv, mark->problem ? mark->problem : "");
    g_string_append_c (csv, '\n');
  }
  return g_string_free (csv, FALSE);
}
