/* What tuning has found, and the button that applies it. */

#include "app/announce.h"
#include "app/experiments/parts.h"
#include "app/widgets.h"
#include "base/i18n.h"

#define TEMPER_TYPE_TUNING_VIEW (temper_tuning_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperTuningView, temper_tuning_view, TEMPER, TUNING_VIEW, GtkBox)

struct _TemperTuningView {
  GtkBox parent;
  TemperLab *lab;
  char *applied; /* the text with the answer in it */
  GtkWidget *notice, *verdict, *explanation, *apply;
  GtkGrid *values, *checks;
};

G_DEFINE_FINAL_TYPE (TemperTuningView, temper_tuning_view, GTK_TYPE_BOX)

static GtkWidget *
put (GtkGrid *grid, int column, int row, const char *text)
{
  GtkWidget *label = gtk_grid_get_child_at (grid, column, row);

  if (!label) {
    label = temper_label_new ("", row == 0 ? "column-heading" : "numeric");
    g_object_set (label, "hexpand", column == 0, "xalign", column > 0 ? 1.0 : 0.0, "ellipsize",
                  PANGO_ELLIPSIZE_NONE, "wrap", column == 0, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                  NULL);
    gtk_grid_attach (grid, label, column, row, 1, 1);
  }
  temper_label_update (label, text);
  return label;
}

static bool
is_changed (const TemperLabWork *work, int factor)
{
  return !temper_equal (work->design->factors[factor].present, work->tuning.values[factor]);
}

static bool
changes_anything (const TemperLabWork *work)
{
  for (int i = 0; i < work->design->n_factors; i++)
    if (is_changed (work, i))
      return true;
  return false;
}

static void
show_values (TemperTuningView *self, const TemperLabWork *work)
{
  put (self->values, 0, 0, _ ("Setting"));
  put (self->values, 1, 0, _ ("Old"));
  put (self->values, 2, 0, work->state == TEMPER_WORK_DONE ? _ ("New") : _ ("Best so far"));
  for (int i = 0; i < work->design->n_factors; i++) {
    const TemperFactor *factor = &work->design->factors[i];
    const double value = work->tuning.values[i];
    const TemperDigits digits = work->state == TEMPER_WORK_RUNNING
                                    ? temper_plot_digits (value, TEMPER_SCALE_PLAIN)
                                    : temper_digits (value);
    put (self->values, 0, i + 1, factor->path);
    put (self->values, 1, i + 1,
         isnan (factor->present) ? _ ("a formula") : temper_digits (factor->present).text);

    GtkWidget *label = put (self->values, 2, i + 1,
                            work->tuning.n_tries == 0 ? "…"
                            : is_changed (work, i)    ? digits.text
                                                      : _ ("the same"));
    temper_widget_set_class (label, "heading", work->tuning.n_tries > 0 && is_changed (work, i));
  }
}

static void
put_verdict (GtkGrid *grid, int column, int row, const TemperVerdict *verdict)
{
  g_autofree char *text =
      g_strdup_printf ("%s %d/%d", verdict->passes ? "✓" : "✗", verdict->n_met, verdict->n_tried);

  temper_widget_set_class (put (grid, column, row, text), "error", !verdict->passes);
}

static void
show_checks (TemperTuningView *self, const TemperLabWork *work)
{
  const TemperModel *model = temper_subject_model (work->subject);

  put (self->checks, 0, 0, _ ("Expectation"));
  put (self->checks, 1, 0, C_ ("share of seeds required", "Needs"));
  put (self->checks, 2, 0, _ ("Seeds searched"));
  put (self->checks, 3, 0, _ ("Fresh seeds"));
  for (int i = 0; i < model->n_expectations; i++) {
    put (self->checks, 0, i + 1, model->expectations[i].label);
    put (self->checks, 1, i + 1,
         temper_plot_digits (model->expectations[i].share_of_seeds, TEMPER_SCALE_PERCENT).text);
    put_verdict (self->checks, 2, i + 1, &work->tuning.searched[i]);
    put_verdict (self->checks, 3, i + 1, &work->tuning.checked[i]);
  }
}

static const char *
word_verdict (const TemperLabWork *work)
{
  if (work->state == TEMPER_WORK_RUNNING)
    return _ ("Searching");
  if (work->state != TEMPER_WORK_DONE)
    return work->fault ? _ ("The runs stop with a fault") : _ ("Tuning was cancelled");
  if (!work->tuning.is_met)
    return _ ("No values were found that meet every expectation");
  return changes_anything (work) ? _ ("These values meet every expectation")
                                 : _ ("Every expectation is met already");
}

static char *
word_explanation (const TemperLabWork *work)
{
  if (work->fault)
    return g_strdup (work->fault);
  if (work->state == TEMPER_WORK_RUNNING)
    return g_strdup (_ (
        "Temper looks for the smallest change, within the ranges, that meets the expectations."));
  if (work->state == TEMPER_WORK_CANCELLED)
    return g_strdup (_ ("The best values so far have not been checked on fresh seeds."));
  if (!work->tuning.is_met)
    return g_strdup (
        _ ("These came closest. Widen the ranges, add other settings, or ask for less."));
  return g_strdup_printf (_ ("They were checked on seeds that the search did not use, from %d on."),
                          work->tuning.first_checked_seed);
}

static char *
dup_text (TemperTuningView *self)
{
  return temper_document_dup_text (
      temper_session_get_document (temper_lab_get_session (self->lab)));
}

static void
show_button (TemperTuningView *self, const TemperLabWork *work)
{
  g_autofree char *text = self->applied ? dup_text (self) : NULL;
  const bool is_applied = text && g_str_equal (text, self->applied);
  const bool is_met = work->state == TEMPER_WORK_DONE && work->tuning.is_met;

  gtk_widget_set_visible (self->apply, work->state != TEMPER_WORK_RUNNING && !work->fault &&
                                           work->tuning.n_tries > 0 && changes_anything (work));
  gtk_widget_set_sensitive (self->apply, !is_applied);
  gtk_button_set_label (GTK_BUTTON (self->apply), is_applied ? _ ("Applied")
                                                  : is_met   ? _ ("Apply")
                                                             : _ ("Apply Anyway"));
  temper_widget_set_class (self->apply, "suggested-action", is_met && !is_applied);
}

/* The tables take no focus, so a screen reader hears the new values from the button. */
static void
describe_button (TemperTuningView *self, const TemperLabWork *work, const char *explanation)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; work->tuning.n_tries > 0 && i < work->design->n_factors; i++)
    if (is_changed (work, i))
      g_string_append_printf (text, "%s: %s. ", work->design->factors[i].path,
                              temper_digits (work->tuning.values[i]).text);
  temper_widget_set_description (self->apply, g_string_append (text, explanation)->str);
}

static void
show (TemperTuningView *self)
{
  const TemperLabWork *work = temper_lab_get_tuning (self->lab);

  if (!work->subject)
    return;

  g_autofree char *explanation = word_explanation (work);
  temper_label_update (self->verdict, word_verdict (work));
  temper_label_update (self->explanation, explanation);
  gtk_widget_set_visible (self->notice, work->is_stale);
  show_values (self, work);
  if (work->state == TEMPER_WORK_DONE)
    show_checks (self, work);
  show_button (self, work);
  describe_button (self, work, explanation);
}

static void
empty (GtkGrid *grid)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (grid)));)
    gtk_grid_remove (grid, child);
}

static void
on_tuned (TemperTuningView *self)
{
  g_clear_pointer (&self->applied, g_free);
  empty (self->values);
  empty (self->checks);
}

static void
on_apply (TemperTuningView *self)
{
  g_autofree char *problem = temper_lab_apply_tuning (self->lab);

  if (problem) {
    temper_widget_toast (self, problem);
    return;
  }
  g_free (self->applied);
  self->applied = dup_text (self);
  show (self);
}

static void
temper_tuning_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_TUNING_VIEW);
  g_clear_pointer (&TEMPER_TUNING_VIEW (object)->applied, g_free);
  G_OBJECT_CLASS (temper_tuning_view_parent_class)->dispose (object);
}

static void
temper_tuning_view_class_init (TemperTuningViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_tuning_view_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/tuning-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperTuningView, notice);
  gtk_widget_class_bind_template_child (widget_class, TemperTuningView, verdict);
  gtk_widget_class_bind_template_child (widget_class, TemperTuningView, explanation);
  gtk_widget_class_bind_template_child (widget_class, TemperTuningView, apply);
  gtk_widget_class_bind_template_child (widget_class, TemperTuningView, values);
  gtk_widget_class_bind_template_child (widget_class, TemperTuningView, checks);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
temper_tuning_view_init (TemperTuningView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  temper_announce_label (self->verdict);
}

GtkWidget *
temper_tuning_view_new (TemperLab *lab)
{
  TemperTuningView *self = g_object_new (TEMPER_TYPE_TUNING_VIEW, NULL);

  self->lab = temper_widget_hold (self, lab);
  temper_lab_watch (lab, "tuned", G_CALLBACK (on_tuned), self);
  temper_lab_watch (lab, "changed", G_CALLBACK (show), self);
  return GTK_WIDGET (self);
}
