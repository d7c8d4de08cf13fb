/* A sweep's results: the plot, the choice of what it shows, and what is wrong with them. */

#include "app/chart/table-window.h"
#include "app/choice.h"
#include "app/experiments/parts.h"
#include "app/experiments/plot-area.h"
#include "app/widgets.h"
#include "app/wrap-layout.h"
#include "base/i18n.h"

#define TEMPER_TYPE_RESULTS_VIEW (temper_results_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperResultsView, temper_results_view, TEMPER, RESULTS_VIEW, GtkBox)

struct _TemperResultsView {
  GtkBox parent;
  TemperLab *lab;
  TemperFindings findings;
  GtkWidget *outcome, *across, *up, *axes, *up_title, *outcome_place, *across_place, *up_place;
  GtkWidget *curve, *heat, *scatter, *bars;
  GtkWidget *notice, *notice_text, *open_fault, *run_bar;
  TemperPlotArea *area;
};

G_DEFINE_FINAL_TYPE (TemperResultsView, temper_results_view, GTK_TYPE_BOX)

static GtkWidget *
button_for (TemperResultsView *self, TemperPlotForm form)
{
  return (GtkWidget *[]){ self->curve, self->heat, self->scatter, self->bars }[form];
}

static void
show_choices (TemperResultsView *self)
{
  const TemperFindings *findings = &self->findings;
  const int n_factors = findings->results->design->n_factors;

  for (TemperPlotForm form = 0; form < TEMPER_N_PLOT_FORMS; form++)
    gtk_widget_set_visible (button_for (self, form), temper_findings_can_take (findings, form));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button_for (self, findings->form)), TRUE);
  temper_choice_select (self->outcome, findings->output);
  temper_choice_select (self->across, findings->across);
  temper_choice_select (self->up, findings->up);
  gtk_widget_set_visible (self->axes, findings->form != TEMPER_PLOT_BARS &&
                                          n_factors > (findings->form == TEMPER_PLOT_HEAT ? 2 : 1));
  gtk_widget_set_visible (self->up_title, findings->form == TEMPER_PLOT_HEAT);
  gtk_widget_set_visible (self->up_place, findings->form == TEMPER_PLOT_HEAT);
}

static void
show_plot (TemperResultsView *self)
{
  const TemperFindings *findings = self->findings.results ? &self->findings : NULL;

  if (findings)
    show_choices (self);
  temper_plot_area_show (self->area, findings);
  temper_run_bar_follow (self->run_bar, findings);
}

/* A heat map needs two different settings, so one that is taken for the other axis swaps with it.
 */
static void
set_axis (int *axis, int *other, int factor)
{
  if (*other == factor)
    *other = *axis;
  *axis = factor;
}

static void
on_selected (TemperResultsView *self, int selected, GtkWidget *drop_down)
{
  TemperFindings *findings = &self->findings;

  if (!findings->results)
    return;
  if (drop_down == self->outcome)
    findings->output = selected;
  else if (drop_down == self->across)
    set_axis (&findings->across, &findings->up, selected);
  else
    set_axis (&findings->up, &findings->across, selected);
  show_plot (self);
}

static void
on_form_toggled (TemperResultsView *self, GtkWidget *button)
{
  if (!self->findings.results || button == button_for (self, self->findings.form) ||
      !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    return;
  for (TemperPlotForm form = 0; form < TEMPER_N_PLOT_FORMS; form++)
    if (button_for (self, form) == button && temper_findings_can_take (&self->findings, form))
      self->findings.form = form;
  show_plot (self);
}

static void
on_chosen (TemperResultsView *self, int id)
{
  if (self->findings.form != TEMPER_PLOT_BARS) {
    temper_run_bar_open_mark (self->run_bar, &self->findings, id);
    return;
  }
  self->findings.form = TEMPER_PLOT_SCATTER;
  set_axis (&self->findings.across, &self->findings.up, id / 2);
  show_plot (self);
}

static TemperDataTable *
make_table (gpointer data)
{
  const TemperResultsView *self = data;

  return self->findings.results ? temper_plot_to_table (temper_findings_plot (&self->findings))
                                : NULL;
}

static void
open_row (gpointer self, double id)
{
  on_chosen (self, (int)id);
}

static void
open_fault (TemperResultsView *self)
{
  temper_run_bar_open_run (self->run_bar, &self->findings,
                           temper_first_fault (self->findings.results));
}

static void
list_choices (TemperResultsView *self)
{
  const TemperResults *results = self->findings.results;
  const char *paths[TEMPER_MOST_FACTORS + 1] = { NULL };
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (results->n_outputs, NULL, TRUE);

  for (TemperFindings each = temper_findings (results, self->findings.model, 0);
       each.output < results->n_outputs; each.output++)
    g_ptr_array_add (labels, (char *)temper_findings_probe (&each)->label);
  for (int i = 0; i < results->design->n_factors; i++)
    paths[i] = results->design->factors[i].path;
  temper_drop_down_show (self->outcome, (const char *const *)labels->pdata, 0);
  temper_drop_down_show (self->across, paths, 0);
  temper_drop_down_show (self->up, paths, 0);
}

/* A new sweep stays with the outcome that was being looked at. */
static int
find_output (const TemperFindings *old, const TemperResults *results)
{
  for (int i = 0; old->results && i < results->n_outputs; i++)
    if (g_str_equal (results->outputs[i], old->results->outputs[old->output]))
      return i;
  return 0;
}

static void
on_swept (TemperResultsView *self)
{
  const TemperLabWork *work = temper_lab_get_sweep (self->lab);

  self->findings = work->results
                       ? temper_findings (work->results, temper_subject_model (work->subject),
                                          find_output (&self->findings, work->results))
                       : (TemperFindings){ 0 };
  if (work->results)
    list_choices (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "results.export-indices",
                                 work->results &&
                                     temper_findings_can_take (&self->findings, TEMPER_PLOT_BARS));
  show_plot (self);
}

static char *
word_notice (const TemperLabWork *work)
{
  if (work->is_stale || !work->fault)
    return g_strdup (_ ("Stale: the scenario has changed since these runs."));
  return g_strdup_printf (ngettext ("%d run stopped and has no values. %s",
                                    "%d runs stopped and have no values. %s",
                                    work->results->n_faults),
                          work->results->n_faults, work->fault);
}

static void
on_changed (TemperResultsView *self)
{
  const TemperLabWork *work = temper_lab_get_sweep (self->lab);
  g_autofree char *notice = word_notice (work);

  temper_plot_area_refresh (self->area);
  gtk_widget_set_visible (self->notice, work->fault || work->is_stale);
  gtk_widget_set_visible (self->open_fault, work->fault && !work->is_stale);
  temper_widget_set_class (self->area, "outdated", work->is_stale);
  temper_label_update (self->notice_text, notice);
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *sort)
{
  TemperResultsView *self = TEMPER_RESULTS_VIEW (widget);

  if (self->findings.results)
    temper_export_results (widget, temper_lab_get_sweep (self->lab), &self->findings,
                           sort ? g_variant_get_string (sort, NULL) : "indices");
}

static void
temper_results_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_RESULTS_VIEW);
  G_OBJECT_CLASS (temper_results_view_parent_class)->dispose (object);
}

static void
temper_results_view_class_init (TemperResultsViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_results_view_dispose;
  g_type_ensure (TEMPER_TYPE_PLOT_AREA);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/results-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, outcome_place);
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, across_place);
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, up_place);
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, up_title);
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, axes);
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, curve);
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, heat);
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, scatter);
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, bars);
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, notice);
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, notice_text);
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, open_fault);
  gtk_widget_class_bind_template_child (widget_class, TemperResultsView, area);
  gtk_widget_class_bind_template_callback (widget_class, on_form_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, open_fault);
  gtk_widget_class_install_action (widget_class, "results.export", "s", on_export);
  gtk_widget_class_install_action (widget_class, "results.export-indices", NULL, on_export);
}

static GtkWidget *
add_drop_down (TemperResultsView *self, GtkWidget *place, const char *name)
{
  GtkWidget *drop_down = temper_drop_down_new ();

  temper_widget_set_name (drop_down, name);
  gtk_widget_set_tooltip_text (drop_down, name);
  temper_choice_watch (drop_down, G_CALLBACK (on_selected), self);
  adw_bin_set_child (ADW_BIN (place), drop_down);
  return drop_down;
}

static void
temper_results_view_init (TemperResultsView *self)
{
  static const TemperTableSource numbers = { make_table, open_row, GTK_SHORTCUT_SCOPE_LOCAL };

  gtk_widget_init_template (GTK_WIDGET (self));
  temper_box_let_wrap (gtk_widget_get_first_child (GTK_WIDGET (self)));
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->outcome_place)),
                              temper_table_button_new (_ ("Plot as a table"), self, &numbers),
                              gtk_widget_get_parent (self->curve));
  self->outcome = add_drop_down (self, self->outcome_place, _ ("Outcome to plot"));
  self->across = add_drop_down (self, self->across_place, _ ("Setting across"));
  self->up = add_drop_down (self, self->up_place, _ ("Setting upwards"));
}

GtkWidget *
temper_results_view_new (TemperLab *lab)
{
  TemperResultsView *self = g_object_new (TEMPER_TYPE_RESULTS_VIEW, NULL);

  self->lab = temper_widget_hold (self, lab);
  self->run_bar = temper_run_bar_new (lab);
  gtk_box_append (GTK_BOX (self), self->run_bar);
  g_signal_connect_object (self->run_bar, "ring", G_CALLBACK (temper_plot_area_ring), self->area,
                           G_CONNECT_SWAPPED);
  temper_lab_watch (lab, "swept", G_CALLBACK (on_swept), self);
  temper_lab_watch (lab, "changed", G_CALLBACK (on_changed), self);
  return GTK_WIDGET (self);
}
