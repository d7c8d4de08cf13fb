/* Export Report. */

#include <string.h>

#include "app/compat.h"
#include "app/widgets.h"
#include "app/window/window.h"
#include "base/i18n.h"
#include "experiment/design.h"
#include "paint/report/report.h"
#include "scenario/load.h"

#define AT_WORK "temper-report-at-work"

typedef struct {
  char *name, *text, *path;
  GHashTable *unsaved;
  GWeakRef window;
} Job;

static void
job_free (gpointer data)
{
  Job *self = data;

  g_free (self->name);
  g_free (self->text);
  g_free (self->path);
  g_hash_table_unref (self->unsaved);
  g_weak_ref_clear (&self->window);
  g_free (self);
}

/* Gives what went wrong, or NULL. */
static char *
write_report (const Job *job, GCancellable *cancellable)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text (
      job->name, job->text, &(TemperLoadOptions){ .unsaved = job->unsaved }, diagnostics);
  g_autoptr (TemperSubject) subject = model ? temper_subject_new (model, NULL) : NULL;
  g_autoptr (GBytes) pdf =
      subject ? temper_report_write (subject, TEMPER_USUAL_SEEDS, 0, cancellable, diagnostics)
              : NULL;
  g_autoptr (GFile) file = g_file_new_for_path (job->path);
  g_autoptr (GError) error = NULL;

  if (!pdf)
    return temper_diagnostics_summarise (diagnostics);
  if (!g_file_replace_contents (file, g_bytes_get_data (pdf, NULL), g_bytes_get_size (pdf), NULL,
                                FALSE, G_FILE_CREATE_NONE, NULL, NULL, &error))
    return g_strdup (error->message);
  return NULL;
}

static void
work (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  g_task_return_pointer (task, write_report (job, cancellable), g_free);
}

static void
tell_of_failure (GtkWindow *window, const char *reason)
{
  temper_dialog_tell (window, _ ("Could Not Write the Report"), reason);
}

static void
on_done (GObject *application, GAsyncResult *result, gpointer unused)
{
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GtkWindow) window = g_weak_ref_get (&job->window);
  g_autofree char *problem = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autofree char *name = g_filename_display_basename (job->path);
  g_autofree char *message = g_strdup_printf (_ ("Wrote the report “%s”."), name);

  g_application_release (G_APPLICATION (application));
  if (!window || g_task_had_error (G_TASK (result)))
    return;
  g_object_set_data (G_OBJECT (window), AT_WORK, NULL);
  if (problem)
    tell_of_failure (window, problem);
  else
    temper_window_toast (TEMPER_WINDOW (window), message);
}

/* Closing the window ends the work, and the program waits for that. */
static void
start (GtkWindow *window, TemperDocument *document, const char *path)
{
  GtkApplication *application = gtk_window_get_application (window);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (application, cancellable, on_done, NULL);
  Job *job = g_new (Job, 1);

  *job = (Job){ g_strdup (temper_document_get_name (document)), temper_document_dup_text (document),
                g_strdup (path), temper_document_dup_unsaved (document) };
  g_weak_ref_init (&job->window, window);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (g_cancellable_cancel), cancellable,
                           G_CONNECT_SWAPPED);
  g_object_set_data (G_OBJECT (window), AT_WORK, job);
  g_application_hold (G_APPLICATION (application));
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, work);
  temper_window_toast (TEMPER_WINDOW (window), _ ("Writing the report…"));
}

static void
on_path (GtkWindow *window, const char *path)
{
  TemperDocument *document = temper_window_get_document (TEMPER_WINDOW (window));

  if (path && temper_document_find_same_file (document, path) != TEMPER_NONE)
    tell_of_failure (
        window,
        _ ("That file is part of the scenario, and would be overwritten. Choose another name."));
  else if (path)
    start (window, document, path);
}

void
temper_window_export_report (TemperWindow *self)
{
  TemperDocument *document = temper_window_get_document (self);
  g_autofree char *stem = g_filename_display_basename (temper_document_get_name (document));
  char *ending = strrchr (stem, '.');

  if (g_object_get_data (G_OBJECT (self), AT_WORK)) {
    temper_window_toast (self, _ ("The last report is still being written."));
    return;
  }
  temper_commit_typing (GTK_WINDOW (self));
  if (ending)
    *ending = '\0';

  g_autofree char *name = g_strconcat (stem, ".pdf", NULL);
  temper_dialog_choose_export (GTK_WINDOW (self), temper_document_get_path (document), name,
                               on_path);
}
