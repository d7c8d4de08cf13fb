/* The Experiments page: a design, over what came of it. */

#include "app/experiments/parts.h"
#include "app/views.h"
#include "app/widgets.h"
#include "base/i18n.h"

#define TEMPER_TYPE_EXPERIMENTS_PAGE (temper_experiments_page_get_type ())
G_DECLARE_FINAL_TYPE (TemperExperimentsPage, temper_experiments_page, TEMPER, EXPERIMENTS_PAGE,
                      GtkBox)

struct _TemperExperimentsPage {
  GtkBox parent;
  TemperLab *lab;
  GtkStack *stack;
  GtkWidget *switcher, *welcome, *results, *tuning;
};

G_DEFINE_FINAL_TYPE (TemperExperimentsPage, temper_experiments_page, GTK_TYPE_BOX)

static void
show (TemperExperimentsPage *self, GtkWidget *newest)
{
  const bool has_results = temper_lab_get_sweep (self->lab)->subject != NULL;
  const bool has_tuning = temper_lab_get_tuning (self->lab)->subject != NULL;

  gtk_widget_set_visible (self->results, has_results);
  gtk_widget_set_visible (self->tuning, has_tuning);
  gtk_widget_set_visible (self->welcome, !has_results && !has_tuning);
  gtk_widget_set_visible (self->switcher, has_results && has_tuning);
  if (gtk_widget_get_visible (newest))
    gtk_stack_set_visible_child (self->stack, newest);
}

static void
on_swept (TemperExperimentsPage *self)
{
  show (self, self->results);
}

static void
on_tuned (TemperExperimentsPage *self)
{
  show (self, self->tuning);
}

static void
temper_experiments_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_EXPERIMENTS_PAGE);
  G_OBJECT_CLASS (temper_experiments_page_parent_class)->dispose (object);
}

static void
temper_experiments_page_class_init (TemperExperimentsPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_experiments_page_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/experiments-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperExperimentsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, TemperExperimentsPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, TemperExperimentsPage, welcome);
}

static void
temper_experiments_page_init (TemperExperimentsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
temper_experiments_page_new (TemperSession *session)
{
  TemperExperimentsPage *self = g_object_new (TEMPER_TYPE_EXPERIMENTS_PAGE, NULL);
  g_autoptr (TemperLab) lab = temper_lab_new (session);

  self->lab = temper_widget_hold (self, lab);
  self->results = temper_results_view_new (lab);
  self->tuning = temper_tuning_view_new (lab);
  gtk_box_prepend (GTK_BOX (self), temper_design_view_new (lab));
  gtk_stack_add_titled (self->stack, self->results, "results", _ ("Sweep"));
  gtk_stack_add_titled (self->stack, self->tuning, "tuning", _ ("Tuning"));
  temper_lab_watch (lab, "swept", G_CALLBACK (on_swept), self);
  temper_lab_watch (lab, "tuned", G_CALLBACK (on_tuned), self);
  show (self, self->welcome);
  return GTK_WIDGET (self);
}
