/* The run of a sweep that is open in the scene. */

#include "app/experiments/parts.h"
#include "app/widgets.h"
#include "base/i18n.h"

#define TEMPER_TYPE_RUN_BAR (temper_run_bar_get_type ())
G_DECLARE_FINAL_TYPE (TemperRunBar, temper_run_bar, TEMPER, RUN_BAR, GtkBox)

struct _TemperRunBar {
  GtkBox parent;
  TemperLab *lab;
  TemperFindings findings;
  GArray *runs; /* behind the mark */
  int place, id;
  char *before, *after; /* the text before the first run was opened, and with the latest */
  GtkWidget *text, *stepper, *next, *position, *restore;
};

G_DEFINE_FINAL_TYPE (TemperRunBar, temper_run_bar, GTK_TYPE_BOX)

static TemperDocument *
document_of (TemperRunBar *self)
{
  return temper_session_get_document (temper_lab_get_session (self->lab));
}

static bool
is_untouched (TemperRunBar *self)
{
  g_autofree char *text = self->after ? temper_document_dup_text (document_of (self)) : NULL;

  return text && g_str_equal (text, self->after);
}

static char *
describe (TemperRunBar *self, int run)
{
  const TemperResults *results = self->findings.results;
  const TemperProbe *probe = temper_findings_probe (&self->findings);
  const int seed = run % results->design->n_seeds + 1;

  if (temper_lab_get_sweep (self->lab)->is_stale)
    return g_strdup_printf (_ ("The values of run %d, in a scenario that has changed"), run + 1);
  if (results->faults[run])
    return g_strdup_printf (_ ("Run %d, seed %d, which stops with a fault"), run + 1, seed);

  g_autofree char *value =
      temper_probe_format (probe, temper_findings_value (&self->findings, run));
  return g_strdup_printf (_ ("Run %d, seed %d · %s: %s"), run + 1, seed, probe->label, value);
}

static void
show (TemperRunBar *self)
{
  const bool can_restore = is_untouched (self);
  const bool is_open = can_restore && self->runs;
  g_autofree char *text =
      is_open ? describe (self, g_array_index (self->runs, int, self->place))
              : g_strdup (self->findings.form == TEMPER_PLOT_BARS
                              ? _ ("Click a bar to see the runs along that setting.")
                              : _ ("Click a point to open its run."));

  temper_label_update (self->text, text);
  temper_widget_set_class (self->text, "dim-label", !is_open);
  gtk_widget_set_visible (self->restore, can_restore);
  gtk_widget_set_visible (self->stepper, is_open && self->runs->len > 1);
  g_signal_emit_by_name (self, "ring", is_open ? self->id : TEMPER_NONE);
  if (is_open) {
    g_autofree char *position =
        g_strdup_printf (_ ("%d of %d"), self->place + 1, (int)self->runs->len);
    temper_label_update (self->position, position);
  }
}

static void
open_place (TemperRunBar *self, int place)
{
  if (!is_untouched (self)) {
    g_free (self->before);
    self->before = temper_document_dup_text (document_of (self));
  }
  self->place = place;

  g_autofree char *problem =
      temper_lab_open_run (self->lab, g_array_index (self->runs, int, place));
  if (problem) {
    temper_widget_toast (self, problem);
    g_clear_pointer (&self->runs, g_array_unref);
  } else {
    g_free (self->after);
    self->after = temper_document_dup_text (document_of (self));
  }
  show (self);
}

static void
take_runs (TemperRunBar *self, const TemperFindings *findings, GArray *runs, int id)
{
  g_clear_pointer (&self->runs, g_array_unref);
  self->findings = findings ? *findings : (TemperFindings){ 0 };
  self->runs = runs;
  self->id = id;
  self->place = 0;
}

static GArray *
only (int run)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)), &run, 1);
}

void
temper_run_bar_open_mark (GtkWidget *bar, const TemperFindings *findings, int id)
{
  TemperRunBar *self = TEMPER_RUN_BAR (bar);

  take_runs (self, findings, temper_findings_runs_of (findings, id), id);
  open_place (self, temper_findings_typical (findings, self->runs));
}

void
temper_run_bar_open_run (GtkWidget *bar, const TemperFindings *findings, int run)
{
  take_runs (TEMPER_RUN_BAR (bar), findings, only (run), TEMPER_NONE);
  open_place (TEMPER_RUN_BAR (bar), 0);
}

/* In another plot of the same results, the open run keeps its ring. */
void
temper_run_bar_follow (GtkWidget *bar, const TemperFindings *findings)
{
  TemperRunBar *self = TEMPER_RUN_BAR (bar);
  const bool stays = self->runs && findings && findings->results == self->findings.results;
  const int run = stays ? g_array_index (self->runs, int, self->place) : TEMPER_NONE;
  const int id = stays ? temper_findings_mark_of (findings, run) : TEMPER_NONE;

  take_runs (self, findings,
             id != TEMPER_NONE ? temper_findings_runs_of (findings, id)
             : stays           ? only (run)
                               : NULL,
             id);
  while (stays && g_array_index (self->runs, int, self->place) != run)
    self->place++;
  show (self);
}

static void
step (TemperRunBar *self, GtkWidget *button)
{
  const int count = self->runs ? (int)self->runs->len : 0;

  if (count > 0)
    open_place (self, (self->place + (button == self->next ? 1 : count - 1)) % count);
}

static void
restore (TemperRunBar *self)
{
  if (is_untouched (self))
    temper_document_restore (document_of (self), self->before);
  g_clear_pointer (&self->after, g_free);
  show (self);
}

static void
on_loaded (TemperRunBar *self)
{
  g_clear_pointer (&self->after, g_free);
}

static void
temper_run_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_RUN_BAR);
  G_OBJECT_CLASS (temper_run_bar_parent_class)->dispose (object);
}

static void
temper_run_bar_finalize (GObject *object)
{
  TemperRunBar *self = TEMPER_RUN_BAR (object);

  g_clear_pointer (&self->runs, g_array_unref);
  g_free (self->before);
  g_free (self->after);
  G_OBJECT_CLASS (temper_run_bar_parent_class)->finalize (object);
}

static void
temper_run_bar_class_init (TemperRunBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_run_bar_dispose;
  G_OBJECT_CLASS (class)->finalize = temper_run_bar_finalize;
  g_signal_new ("ring", TEMPER_TYPE_RUN_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/run-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperRunBar, text);
  gtk_widget_class_bind_template_child (widget_class, TemperRunBar, stepper);
  gtk_widget_class_bind_template_child (widget_class, TemperRunBar, next);
  gtk_widget_class_bind_template_child (widget_class, TemperRunBar, position);
  gtk_widget_class_bind_template_child (widget_class, TemperRunBar, restore);
  gtk_widget_class_bind_template_callback (widget_class, step);
  gtk_widget_class_bind_template_callback (widget_class, restore);
}

static void
temper_run_bar_init (TemperRunBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
temper_run_bar_new (TemperLab *lab)
{
  TemperRunBar *self = g_object_new (TEMPER_TYPE_RUN_BAR, NULL);

  self->lab = temper_widget_hold (self, lab);
  temper_session_watch (temper_lab_get_session (lab), "run-changed", G_CALLBACK (show), self);
  g_signal_connect_object (document_of (self), "loaded", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
