/* Starting, watching and stopping a sweep or a tuning. */

#include "app/announce.h"
#include "app/experiments/parts.h"
#include "app/widgets.h"
#include "base/i18n.h"

#define TEMPER_TYPE_WORK_BAR (temper_work_bar_get_type ())
G_DECLARE_FINAL_TYPE (TemperWorkBar, temper_work_bar, TEMPER, WORK_BAR, GtkBox)

struct _TemperWorkBar {
  GtkBox parent;
  TemperLab *lab;
  TemperDesign *const *design;
  char *problem; /* with the design, for a sweep */
  GtkWidget *status, *progress, *tune, *start, *resume, *cancel;
};

G_DEFINE_FINAL_TYPE (TemperWorkBar, temper_work_bar, GTK_TYPE_BOX)

static char *
word_sweep (const TemperLabWork *work)
{
  const double left = temper_sweep_seconds_left (work->sweep);

  if (isnan (left))
    return g_strdup_printf (_ ("%d of %d runs"), work->results->n_done, work->results->n_rows);
  return g_strdup_printf (_ ("%d of %d runs, %s left"), work->results->n_done,
                          work->results->n_rows, temper_digits_time (ceil (left), 0).text);
}

static char *
word_tuning (const TemperTuning *tuning)
{
  if (tuning->stage == TEMPER_TUNING_CHECKING)
    return g_strdup (_ ("Checking the answer on fresh seeds…"));
  return g_strdup_printf (tuning->stage == TEMPER_TUNING_SEARCHING
                              ? _ ("Searching, try %d…")
                              : _ ("Making the change smaller, try %d…"),
                          tuning->n_tries + 1);
}

static char *
word_design (TemperWorkBar *self)
{
  const TemperDesign *design = *self->design;
  const TemperResults *results = temper_lab_get_sweep (self->lab)->results;

  if (self->problem)
    return g_strdup (self->problem);
  if (temper_lab_can_resume (self->lab))
    return g_strdup_printf (_ ("Stopped at %d of %d runs"), results->n_done, results->n_rows);

  const int n_runs = (int)MIN (temper_design_count_runs (design), G_MAXINT);
  return g_strdup_printf (ngettext ("%d run", "%d runs", n_runs), n_runs);
}

/* The keyboard goes with the button that takes another's place. */
static void
swap_buttons (TemperWorkBar *self, bool is_running)
{
  const bool had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  const bool was_running = gtk_widget_get_visible (self->cancel);
  const bool can_resume = temper_lab_can_resume (self->lab);

  gtk_widget_set_visible (self->cancel, is_running);
  gtk_widget_set_visible (self->resume, can_resume);
  gtk_widget_set_visible (self->start, !is_running);
  gtk_widget_set_visible (self->tune, !is_running);
  temper_widget_set_class (self->start, "suggested-action", !can_resume);
  if (was_running && !is_running)
    temper_announce (self, gtk_label_get_text (GTK_LABEL (self->status)));
  if (had_focus && is_running != was_running)
    gtk_widget_grab_focus (is_running ? self->cancel : can_resume ? self->resume : self->start);
}

static void
show (TemperWorkBar *self)
{
  const TemperLabWork *work = temper_lab_get_running (self->lab);
  g_autofree char *status = !work         ? word_design (self)
                            : work->sweep ? word_sweep (work)
                                          : word_tuning (&work->tuning);

  temper_label_update (self->status, status);
  temper_widget_set_class (self->status, "error", !work && self->problem);
  gtk_widget_set_visible (self->progress, work != NULL);
  if (work)
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress),
                                   work->sweep
                                       ? (double)work->results->n_done / work->results->n_rows
                                       : work->tuning.progress);
  swap_buttons (self, work != NULL);
}

void
temper_work_bar_check (GtkWidget *bar)
{
  TemperWorkBar *self = TEMPER_WORK_BAR (bar);

  g_free (self->problem);
  self->problem = temper_lab_check (self->lab, *self->design, false);
  show (self);
}

/* Taking the focus enters whatever was being typed. */
static void
on_start (TemperWorkBar *self, GtkWidget *button)
{
  gtk_widget_grab_focus (button);

  g_autofree char *problem = temper_lab_start (self->lab, *self->design, button == self->tune);
  if (problem)
    temper_widget_toast (self, problem);
}

static void
on_resume (TemperWorkBar *self)
{
  temper_lab_resume (self->lab);
}

static void
on_cancel (TemperWorkBar *self)
{
  temper_lab_cancel (self->lab);
}

static void
temper_work_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_WORK_BAR);
  g_clear_pointer (&TEMPER_WORK_BAR (object)->problem, g_free);
  G_OBJECT_CLASS (temper_work_bar_parent_class)->dispose (object);
}

static void
temper_work_bar_class_init (TemperWorkBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_work_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/work-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperWorkBar, status);
  gtk_widget_class_bind_template_child (widget_class, TemperWorkBar, progress);
  gtk_widget_class_bind_template_child (widget_class, TemperWorkBar, tune);
  gtk_widget_class_bind_template_child (widget_class, TemperWorkBar, start);
  gtk_widget_class_bind_template_child (widget_class, TemperWorkBar, resume);
  gtk_widget_class_bind_template_child (widget_class, TemperWorkBar, cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_resume);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
temper_work_bar_init (TemperWorkBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  temper_explain_by (self->start, self->status);
}

GtkWidget *
temper_work_bar_new (TemperLab *lab, TemperDesign *const *design)
{
  TemperWorkBar *self = g_object_new (TEMPER_TYPE_WORK_BAR, NULL);

  self->lab = temper_widget_hold (self, lab);
  self->design = design;
  temper_lab_watch (lab, "changed", G_CALLBACK (show), self);
  return GTK_WIDGET (self);
}
