#include "cli/marking.h"

#include <locale.h>
#include <string.h>
#include <time.h>

#include "base/i18n.h"
#include "cli/apart.h"
#include "cli/output.h"
#include "engine/sim.h"
#include "experiment/hand-in.h"

/* A hand-in gets so many times what the lesson takes, and at least so many seconds. */
enum { PATIENCE = 20, LEAST_LIMIT = 20, MOST_LIMIT = 1000000 };

typedef struct {
  const TemperBatchOptions *batch;
  int n_seeds, n_jobs;
  TemperSubject *lesson; /* NULL when each file goes by its own expectations */
  double limit;
  TemperOutput table;
} Marking;

void
temper_marking_options_clear (TemperMarkingOptions *self)
{
  g_free (self->lesson);
  g_free (self->csv);
  g_free (self->time_limit);
}

static void
marking_clear (Marking *self)
{
  g_clear_pointer (&self->lesson, temper_subject_unref);
  temper_output_clear (&self->table);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Marking, marking_clear)

static TemperModel *
lesson_model (const Marking *self)
{
  return self->lesson ? temper_subject_model (self->lesson) : NULL;
}

static bool
load_lesson (Marking *self, const char *path)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  self->lesson = temper_batch_load (self->batch, path, diagnostics);
  if (self->lesson && lesson_model (self)->n_expectations == 0)
    temper_error_at (diagnostics, ((TemperPlace){ temper_subject_source (self->lesson), 0 }),
                     _ ("There is nothing to mark by. Add an <expect>."));
  /* A lesson is unfinished on purpose, so its warnings tell the lecturer nothing. */
  return temper_diagnostics_count_errors (diagnostics) == 0 ||
         temper_cli_report (diagnostics) == TEMPER_EXIT_DONE;
}

static double
time_one_run (TemperModel *model)
{
  const clock_t start = clock ();
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  g_autoptr (TemperSim) sim = temper_sim_new (model, 1, NULL, ignored);

  while (sim && temper_sim_tick (sim) < model->last_tick && temper_sim_step (sim))
    continue;
  return (double)(clock () - start) / CLOCKS_PER_SEC;
}

static bool
choose_limit (Marking *self, const char *typed)
{
  g_autofree char *text = typed ? g_utf8_make_valid (typed, -1) : NULL;

  if (!text && self->lesson)
    self->limit =
        ceil (fmax (LEAST_LIMIT, PATIENCE * self->n_seeds * time_one_run (lesson_model (self))));
  if (text && (temper_number_parse (text, TEMPER_UNIT_SECONDS, &self->limit) != TEMPER_NUMBER_OK ||
               self->limit <= 0)) {
    temper_cli_fail (_ ("--time-limit takes a duration above 0, such as 2min, and “%s” is none."),
                     text);
    return false;
  }
  self->limit = fmin (self->limit, MOST_LIMIT);
  return true;
}

/* A forgotten OUT, as in "--csv *.xml", must not cost a student their work. */
static bool
open_table (Marking *self, char *const *files)
{
  const char *path = self->table.path;
  g_autofree char *lower = path ? g_ascii_strdown (path, -1) : NULL;
  bool is_scenario = path && g_str_has_suffix (lower, ".xml");

  for (int i = 0; path && files[i]; i++)
    is_scenario |= temper_is_same_file (files[i], path);
  if (is_scenario) {
    temper_cli_fail (
        _ ("The table would take the place of the scenario “%s”. Give --csv a name such as marks.csv."),
        path);
    return false;
  }
  return temper_outputs_open (&self->table, 1, lesson_model (self));
}

/* A hand-in's own warnings are the student's concern. One without a place is about --set. */
static void
warn_of_options (const char *path, const TemperDiagnostics *found)
{
  g_autoptr (TemperDiagnostics) warnings = temper_diagnostics_new ();

  for (int i = 0; i < temper_diagnostics_count (found); i++) {
    const TemperDiagnostic *item = temper_diagnostics_get (found, i);
    if (item->severity == TEMPER_WARNING && !item->path)
      temper_diagnostics_add_copy (
          warnings, &(TemperDiagnostic){ TEMPER_WARNING, (char *)path, .message = item->message });
  }
  temper_cli_report (warnings);
}

static TemperMark *
mark_by_lesson (const char *path, const void *data)
{
  const Marking *self = data;
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  TemperMark *mark =
      temper_hand_in_mark (self->lesson, path, self->n_seeds, self->n_jobs, diagnostics);

  warn_of_options (path, diagnostics);
  return mark;
}

static TemperMark *
mark_by_itself (const char *path, const void *data)
{
  const Marking *self = data;
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperSubject) subject = temper_batch_load (self->batch, path, diagnostics);
  TemperMark *mark =
      subject ? temper_mark_subject (subject, self->n_seeds, self->n_jobs, NULL, diagnostics)
              : temper_mark_new_unread (path, NULL, diagnostics);

  temper_cli_report (diagnostics);
  return mark;
}

/* Scripts read these lines, so they are not translated. */
static void
print_mark (const char *path, const TemperMark *mark)
{
  const char *separator = ", not ";

  printf ("%s: %s, %d of %u", path, temper_mark_status_name (mark->status),
          temper_mark_count_passed (mark), mark->scores->len);
  for (int i = 0; i < (int)mark->scores->len; i++) {
    const TemperScore *score = temper_mark_score (mark, i);
    if (score->verdict.passes || score->verdict.n_tried == 0)
      continue;
    printf ("%s%s (%d of %d seeds)", separator, score->name, score->verdict.n_met,
            score->verdict.n_tried);
    separator = ", ";
  }
  printf ("%s%s\n", mark->problem ? ". " : "", mark->problem ? mark->problem : "");
}

/* A hand-in that cannot be run is a result of the marking, and no bad input to it. */
static TemperExit
status_of (const Marking *self, const TemperMark *mark)
{
  if (mark->status == TEMPER_MARK_PASS)
    return TEMPER_EXIT_DONE;
  return self->lesson || mark->status == TEMPER_MARK_FAIL ? TEMPER_EXIT_UNMET : TEMPER_EXIT_BAD;
}

static TemperExit
mark_files (const Marking *self, char *const *files, GPtrArray *marks)
{
  const int n_files = (int)g_strv_length ((char **)files);
  TemperExit worst = TEMPER_EXIT_DONE;

  for (int i = 0; i < n_files; i++) {
    if (self->lesson)
      temper_progress_show ("%d/%d", i, n_files);

    TemperMark *mark = temper_mark_apart (self->lesson ? mark_by_lesson : mark_by_itself, files[i],
                                          self, lesson_model (self), self->limit);
    temper_progress_hide ();
    if (!temper_output_is_standard (&self->table))
      print_mark (files[i], mark);
    worst = MAX (worst, status_of (self, mark));
    g_ptr_array_add (marks, mark);
  }
  return worst;
}

TemperExit
temper_marking_run (const TemperMarkingOptions *options, const TemperBatchOptions *batch,
                    char *const *files, int n_seeds, int n_jobs)
{
  g_auto (Marking) self = { batch, n_seeds, n_jobs, .table = { g_strdup (options->csv) } };
  g_autoptr (GPtrArray) marks = g_ptr_array_new_with_free_func ((GDestroyNotify)temper_mark_free);

  if ((options->lesson && !load_lesson (&self, options->lesson)) ||
      !choose_limit (&self, options->time_limit) || !open_table (&self, files))
    return TEMPER_EXIT_BAD;

  /* A mark's problem is a cell of the table, which must not depend on the marker's language. */
  setlocale (LC_MESSAGES, "C");

  const TemperExit status = mark_files (&self, files, marks);
  setlocale (LC_MESSAGES, "");
  if (self.table.file) {
    g_autofree char *csv = temper_marks_to_csv ((const char *const *)files, marks);
    temper_output_write (&self.table, csv, strlen (csv));
  }
  return temper_output_close (&self.table) ? status : TEMPER_EXIT_BAD;
}
