/* Lints each run on a thread of its own, once the text has come to rest, and lists the findings.
 * They stay out of the banner, which would move the slider that is being dragged. */

#include "app/mind/mind.h"
#include "app/source/source-place.h"
#include "app/source/source-problem.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "insight/lint/lint.h"

#define HINTS "temper-hints"

enum { REST_MILLISECONDS = 400, MOST_LISTED = 50, LIST_WIDTH = 520, TALLEST_LIST = 360 };

typedef struct {
  TemperModel *model;
  atomic_bool is_cancelled;
  TemperDiagnostics *findings;
} Job;

typedef struct {
  TemperDiagnostics *findings;
  TemperModel *linted;
  Job *job; /* the one that is wanted, while it runs */
  guint resting;
} Hints;

static void
stop_work (Hints *self)
{
  if (self->job)
    self->job->is_cancelled = true;
  self->job = NULL;
  g_clear_handle_id (&self->resting, g_source_remove);
}

static void
hints_free (gpointer data)
{
  Hints *self = data;

  stop_work (self);
  temper_diagnostics_free (self->findings);
  g_clear_pointer (&self->linted, temper_model_unref);
  g_free (self);
}

static Hints *
hints_of (TemperSession *session)
{
  if (!g_object_get_data (G_OBJECT (session), HINTS)) {
    const Hints fresh = { temper_diagnostics_new () };
    g_object_set_data_full (G_OBJECT (session), HINTS, g_memdup2 (&fresh, sizeof fresh),
                            hints_free);
  }
  return g_object_get_data (G_OBJECT (session), HINTS);
}

const TemperDiagnostics *
temper_hints_of (TemperSession *session)
{
  return hints_of (session)->findings;
}

bool
temper_hints_are_current (TemperSession *session)
{
  return temper_session_is_current (session) &&
         hints_of (session)->linted == temper_session_get_model (session);
}

static void
publish (TemperSession *session, TemperModel *model, TemperDiagnostics *findings)
{
  Hints *self = hints_of (session);

  temper_diagnostics_free (self->findings);
  g_clear_pointer (&self->linted, temper_model_unref);
  self->findings = findings;
  self->linted = model;
  g_signal_emit_by_name (session, "judged");
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->model, temper_model_unref);
  g_clear_pointer (&job->findings, temper_diagnostics_free);
  g_free (job);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  temper_lint_model (job->model, job->findings);
  temper_lint_run (job->model, &job->is_cancelled, job->findings);
  g_task_return_boolean (task, TRUE);
}

/* A session that has gone has cancelled its job. */
static void
on_done (GObject *source, GAsyncResult *result, gpointer session)
{
  Job *job = g_task_get_task_data (G_TASK (result));

  if (job->is_cancelled)
    return;
  hints_of (session)->job = NULL;
  publish (session, g_steal_pointer (&job->model), g_steal_pointer (&job->findings));
}

static void
start_work (gpointer session)
{
  Hints *self = hints_of (session);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_done, session);

  self->resting = 0;
  self->job = g_new (Job, 1);
  *self->job = (Job){ temper_model_ref (temper_trace_model (temper_session_get_trace (session))),
                      false, temper_diagnostics_new () };
  g_task_set_task_data (task, self->job, job_free);
  g_task_run_in_thread (task, work);
}

static void
follow_run (GtkWidget *button)
{
  TemperSession *session = temper_session_held_by (button);
  const TemperModel *model = temper_session_get_model (session);
  Hints *self = hints_of (session);

  if (model && (model == self->linted || (self->job && model == self->job->model)))
    return;
  stop_work (self);
  if (model && !temper_session_is_busy (session))
    self->resting = g_timeout_add_once (REST_MILLISECONDS, start_work, session);
}

static void
forget (GtkWidget *button)
{
  TemperSession *session = temper_session_held_by (button);

  stop_work (hints_of (session));
  publish (session, NULL, temper_diagnostics_new ());
}

static GtkListBox *
list_of (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "list");
}

static void
fill_list (GtkWidget *button)
{
  TemperSession *session = temper_session_held_by (button);
  const TemperDiagnostics *findings = temper_hints_of (session);
  GtkWidget *list = GTK_WIDGET (list_of (button));
  int height = 0;

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list_of (button), 0));)
    gtk_list_box_remove (list_of (button), GTK_WIDGET (row));
  for (int i = 0; i < MIN (temper_diagnostics_count (findings), MOST_LISTED); i++)
    gtk_list_box_append (list_of (button),
                         temper_problem_row_new (temper_session_get_document (session),
                                                 temper_diagnostics_get (findings, i)));

  /* A scroller does not ask how high wrapped rows are at its width. */
  gtk_widget_measure (list, GTK_ORIENTATION_VERTICAL, LIST_WIDTH, NULL, &height, NULL, NULL);
  gtk_widget_set_size_request (gtk_widget_get_ancestor (list, GTK_TYPE_SCROLLED_WINDOW), LIST_WIDTH,
                               MIN (height, TALLEST_LIST));
}

static void
show_count (GtkWidget *button)
{
  const int count = temper_diagnostics_count (temper_hints_of (temper_session_held_by (button)));
  g_autofree char *label = g_strdup_printf (ngettext ("%d warning", "%d warnings", count), count);

  gtk_widget_set_visible (button, count > 0);
  if (gtk_widget_get_mapped (GTK_WIDGET (list_of (button))))
    fill_list (button);
  temper_label_update (
      gtk_widget_get_last_child (gtk_menu_button_get_child (GTK_MENU_BUTTON (button))),
      temper_digits (count).text);
  gtk_widget_set_tooltip_text (button, label);
  temper_widget_set_name (gtk_widget_get_first_child (button), label);
}

static void
on_row_activated (GtkWidget *button, GtkListBoxRow *row)
{
  const Hints *self = hints_of (temper_session_held_by (button));
  const TemperDiagnostic *finding =
      temper_diagnostics_get (self->findings, gtk_list_box_row_get_index (row));

  gtk_menu_button_popdown (GTK_MENU_BUTTON (button));
  for (guint i = 0; i < self->linted->sources->len; i++) {
    const TemperSource *source = g_ptr_array_index (self->linted->sources, i);
    if (!source->is_built_in && g_str_equal (source->path, finding->path))
      temper_source_show_place (button, temper_source_start_of_line (source, finding->line));
  }
}

static GtkWidget *
face_new (void)
{
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *icon = gtk_image_new_from_icon_name ("dialog-warning-symbolic");

  gtk_widget_add_css_class (icon, "warning");
  gtk_box_append (GTK_BOX (face), icon);
  gtk_box_append (GTK_BOX (face), gtk_label_new (""));
  return face;
}

GtkWidget *
temper_hints_button_new (TemperSession *session)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", scroller, "has-arrow", FALSE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", face_new (), "popover", popover,
                                    "has-frame", FALSE, "visible", FALSE, NULL);

  temper_widget_hold (button, session);
  g_object_set_data (G_OBJECT (button), "list", list);
  gtk_widget_add_css_class (scroller, "source-problems");
  gtk_widget_add_css_class (scroller, "hints");
  temper_widget_set_name (list, _ ("Warnings"));
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_row_activated), button);
  g_signal_connect_swapped (popover, "show", G_CALLBACK (fill_list), button);
  temper_session_watch (session, "run-changed progressed", G_CALLBACK (follow_run), button);
  temper_session_watch (session, "judged", G_CALLBACK (show_count), button);
  g_signal_connect_object (temper_session_get_document (session), "loaded", G_CALLBACK (forget),
                           button, G_CONNECT_SWAPPED);
  return button;
}
