#include "app/experiments/probe-row.h"

#include "app/experiments/lab.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "paint/axis.h"
#include "paint/plots/findings.h"
#include "scenario/probe-edit.h"

struct _TemperProbeRow {
  GtkBox parent;
  TemperSession *session;
  TemperChecker *checker;
  TemperCrumb crumb;
  char *name;
  bool is_enabled;
  GtkWidget *mark, *title, *edit, *outcome, *seeds, *failure;
};

G_DEFINE_FINAL_TYPE (TemperProbeRow, temper_probe_row, GTK_TYPE_BOX)

static bool
is_expectation (const TemperProbeRow *self)
{
  return self->crumb.element == TEMPER_ELEMENT_EXPECT;
}

static char *
word_expectation (const TemperOwnCheck *check)
{
  const TemperModel *model = check->about.model;
  const TemperProbe *probe = check->about.probe;
  g_autofree char *moment = temper_axis_moment (model, check->known_at);

  if (check->is_waiting)
    return g_strdup_printf (_ ("waits for %s"), model->expectations[probe->after].label);
  if (probe->how == TEMPER_SETTING_EVENTUALLY)
    return g_strdup_printf (check->happened ? _ ("met at %s") : _ ("not by %s"), moment);
  return g_strdup_printf (check->happened ? _ ("broken at %s") : _ ("kept to %s"), moment);
}

static char *
word_outcome (const TemperProbeRow *self, const TemperOwnCheck *check, bool is_hidden)
{
  if (!self->is_enabled)
    return g_strdup (_ ("switched off"));
  if (!check->about.probe)
    return g_strdup (_ ("checking…"));
  if (check->about.has_fault)
    return g_strdup (_ ("the run stopped"));
  if (is_hidden)
    return g_strdup (_ ("not yet known"));
  if (is_expectation (self))
    return word_expectation (check);
  return check->happened && temper_axis_has_clock (check->about.model)
             ? temper_axis_moment (check->about.model, check->value)
             : temper_probe_format (check->about.probe, check->value);
}

/* Its name says whose it is, which for the eye the row does. */
static void
show_link (const TemperProbeRow *self, GtkWidget *link, const char *text)
{
  GtkWidget *label = gtk_button_get_child (GTK_BUTTON (link));
  g_autofree char *name = g_strdup_printf (
      _ ("%s: %s"), temper_shipped_text (temper_element_name (self->crumb.element), self->name),
      text);

  if (g_strcmp0 (name, g_object_get_data (G_OBJECT (link), "name")) == 0)
    return;
  temper_label_update (label, text);
  temper_widget_set_name (link, name);
  g_object_set_data_full (G_OBJECT (link), "name", g_steal_pointer (&name), g_free);
}

static void
show_mark (TemperProbeRow *self, TemperStanding standing)
{
  static const char *const signs[TEMPER_N_STANDINGS] = { "?", "✓", "✗", "=" };

  temper_label_update (self->mark, self->is_enabled ? signs[standing] : "–");
  temper_widget_set_class (self->mark, "met", standing == TEMPER_STANDING_MET);
  temper_widget_set_class (self->mark, "unmet", standing == TEMPER_STANDING_UNMET);
}

static char *
word_seeds (const TemperProbeRow *self, const TemperSeedsCheck *check)
{
  const TemperScale scale = temper_probe_scale (check->about.probe);

  if (check->about.has_fault)
    /* Translators: a run meets a fault. The button "seed 3" comes next. */
    return g_strdup (_ ("stops on"));
  if (is_expectation (self))
    return g_strdup_printf ("%s %d/%d", check->verdict.passes ? "✓" : "✗", check->verdict.n_met,
                            TEMPER_USUAL_SEEDS);
  if (check->verdict.n_met == 0)
    return g_strdup ("");
  if (check->about.probe->how == TEMPER_SETTING_FIRST &&
      temper_axis_has_clock (check->about.model)) {
    g_autofree char *moment = temper_axis_moment (check->about.model, check->mean);
    return g_strdup_printf (_ ("mean %s"), moment);
  }
  return g_strdup_printf (_ ("mean %s"), temper_plot_digits (check->mean, scale).text);
}

static char *
explain_seeds (const TemperProbeRow *self, const TemperSeedsCheck *check)
{
  if (check->about.has_fault)
    return g_strdup (_ ("A run met a fault. Open its seed to see which."));
  if (!is_expectation (self))
    return g_strdup_printf (_ ("It has a value on %d of the seeds 1 to %d."), check->verdict.n_met,
                            TEMPER_USUAL_SEEDS);
  return g_strdup_printf (
      _ ("Met on %d of the seeds 1 to %d. It needs %s."), check->verdict.n_met, TEMPER_USUAL_SEEDS,
      temper_plot_digits (check->about.probe->share_of_seeds, TEMPER_SCALE_PERCENT).text);
}

static void
show_seeds (TemperProbeRow *self, bool is_wanted)
{
  const TemperSeedsCheck check =
      temper_checker_seeds (self->checker, self->crumb.element, self->name);
  const bool is_shown = is_wanted && check.about.probe;

  gtk_widget_set_visible (self->seeds, is_shown);
  gtk_widget_set_visible (self->failure, is_shown && check.verdict.failing_seed > 0);
  if (!is_shown)
    return;

  g_autofree char *text = word_seeds (self, &check);
  g_autofree char *explanation = explain_seeds (self, &check);
  g_autofree char *seed = g_strdup_printf (_ ("seed %d"), check.verdict.failing_seed);
  temper_label_update (self->seeds, text);
  gtk_widget_set_tooltip_text (self->seeds, explanation);
  show_link (self, self->failure, seed);
  temper_widget_set_class (self->seeds, "error", !check.verdict.passes);
  temper_widget_set_class (self->seeds, "outdated", !check.about.is_current);
  temper_widget_set_class (self->failure, "outdated", !check.about.is_current);
}

TemperStanding
temper_probe_row_update (TemperProbeRow *self)
{
  const TemperOwnCheck check = temper_checker_own (self->checker, self->crumb.element, self->name);
  const bool is_hidden = temper_session_get_hides_future (self->session) &&
                         temper_above (check.known_at, temper_session_get_time (self->session));
  const bool is_known =
      self->is_enabled && check.about.probe && !check.about.has_fault && !is_hidden;
  const TemperStanding standing = !self->is_enabled || !is_expectation (self) ? TEMPER_STANDING_NONE
                                  : !is_known       ? TEMPER_STANDING_UNKNOWN
                                  : check.value > 0 ? TEMPER_STANDING_MET
                                                    : TEMPER_STANDING_UNMET;
  g_autofree char *outcome = word_outcome (self, &check, is_hidden);

  show_mark (self, standing);
  show_link (self, self->outcome, outcome);
  gtk_widget_set_sensitive (self->outcome, is_known);
  temper_widget_set_class (self->outcome, "outdated", is_known && !check.about.is_current);
  temper_widget_set_class (self->mark, "outdated", is_known && !check.about.is_current);
  show_seeds (self, self->is_enabled && !is_hidden);
  return standing;
}

void
temper_probe_row_set_node (TemperProbeRow *self, const TemperNode *node, int nth)
{
  const TemperSetting way = temper_probe_way_of (node);
  const char *element = temper_element_name (node->element);
  const char *label = temper_node_text (node, TEMPER_SETTING_LABEL);

  g_free (self->name);
  self->name = g_strdup (node->key ? temper_node_name (node) : node->tag);
  self->crumb = (TemperCrumb){ node->element, NULL, nth };
  self->is_enabled = temper_node_is_enabled (node);

  g_autofree char *edit =
      g_strdup_printf (_ ("Edit %s"), temper_shipped_text (element, self->name));
  g_autofree char *meaning =
      way != TEMPER_SETTING_NONE
          ? g_strdup_printf (_ ("%s: %s"), _ (temper_setting_info (way)->label),
                             temper_node_text (node, way))
          : NULL;
  temper_label_update (self->title,
                       temper_shipped_text (element, label && *label ? label : self->name));
  gtk_widget_set_tooltip_text (self->title, meaning);
  temper_widget_set_name (self->edit, edit);
}

TemperAddress
temper_probe_row_get_address (TemperProbeRow *self)
{
  return (TemperAddress){ { self->crumb }, 1 };
}

static void
go_to_moment (TemperProbeRow *self)
{
  const TemperOwnCheck check = temper_checker_own (self->checker, self->crumb.element, self->name);

  temper_session_seek (self->session, check.known_at);
}

static void
open_failing_seed (TemperProbeRow *self)
{
  const TemperSeedsCheck check =
      temper_checker_seeds (self->checker, self->crumb.element, self->name);

  temper_document_set (temper_session_get_document (self->session),
                       &(TemperAddress){ .setting = TEMPER_SETTING_SEED },
                       temper_digits (check.verdict.failing_seed).text);
}

static void
ask_for_form (TemperProbeRow *self)
{
  g_signal_emit_by_name (self, "edit");
}

static void
temper_probe_row_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_PROBE_ROW);
  G_OBJECT_CLASS (temper_probe_row_parent_class)->dispose (object);
}

static void
temper_probe_row_finalize (GObject *object)
{
  g_free (TEMPER_PROBE_ROW (object)->name);
  G_OBJECT_CLASS (temper_probe_row_parent_class)->finalize (object);
}

static void
temper_probe_row_class_init (TemperProbeRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_probe_row_dispose;
  G_OBJECT_CLASS (class)->finalize = temper_probe_row_finalize;
  g_signal_new ("edit", TEMPER_TYPE_PROBE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/probe-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperProbeRow, mark);
  gtk_widget_class_bind_template_child (widget_class, TemperProbeRow, title);
  gtk_widget_class_bind_template_child (widget_class, TemperProbeRow, edit);
  gtk_widget_class_bind_template_child (widget_class, TemperProbeRow, outcome);
  gtk_widget_class_bind_template_child (widget_class, TemperProbeRow, seeds);
  gtk_widget_class_bind_template_child (widget_class, TemperProbeRow, failure);
  gtk_widget_class_bind_template_callback (widget_class, go_to_moment);
  gtk_widget_class_bind_template_callback (widget_class, open_failing_seed);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_form);
}

static void
temper_probe_row_init (TemperProbeRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
temper_probe_row_new (TemperSession *session, TemperChecker *checker)
{
  TemperProbeRow *self = g_object_new (TEMPER_TYPE_PROBE_ROW, NULL);

  self->session = temper_widget_hold (self, session);
  self->checker = temper_widget_hold (self, checker);
  return GTK_WIDGET (self);
}
