/* The menu of steps, from the table of elements. */

#include "app/plans/plan-view.h"
#include "base/i18n.h"

typedef enum { GROUP_LASTING, GROUP_INSTANT, GROUP_BLOCKS, N_GROUPS } Group;

static Group
group_of (TemperElement element)
{
  if (temper_element_info (element)->children)
    return GROUP_BLOCKS;
  return temper_element_in (element, TEMPER_LASTING_STEPS) ? GROUP_LASTING : GROUP_INSTANT;
}

static void
on_pointed_at (GtkEventController *controller)
{
  GtkWidget *button = gtk_event_controller_get_widget (controller);

  gtk_label_set_text (g_object_get_data (G_OBJECT (button), "help-label"),
                      g_object_get_data (G_OBJECT (button), "help"));
}

static void
watch_entering (GtkWidget *button, GtkEventController *controller)
{
  g_signal_connect (controller, "enter", G_CALLBACK (on_pointed_at), NULL);
  gtk_widget_add_controller (button, controller);
}

static GtkWidget *
entry_new (TemperElement element, GtkWidget *help_label)
{
  const TemperElementInfo *info = temper_element_info (element);
  const char *word = temper_element_word (element);
  g_autofree char *name = g_strdup_printf (_ ("Add %s"), word);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", temper_label_new (word, NULL),
                                    "has-frame", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", (int)element);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "plans.add-step");
  temper_widget_set_name (button, name);
  temper_widget_set_description (button, _ (info->help));
  g_object_set_data (G_OBJECT (button), "help-label", help_label);
  g_object_set_data (G_OBJECT (button), "help", (gpointer)_ (info->help));
  watch_entering (button, gtk_event_controller_motion_new ());
  watch_entering (button, gtk_event_controller_focus_new ());
  return button;
}

static GtkWidget *
column_new (const TemperItem *chosen, Group group, GtkWidget *help_label)
{
  const char *const headings[N_GROUPS] = { _ ("Takes time"), _ ("At once"), _ ("Holds steps") };
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (column), temper_label_new (headings[group], "section"));
  for (TemperElement element = 0; element < TEMPER_N_ELEMENTS; element++)
    if (element != TEMPER_ELEMENT_PLAN && element != TEMPER_ELEMENT_MOTIVE &&
        group_of (element) == group && temper_gap_for_new (chosen, element).parent)
      gtk_box_append (GTK_BOX (column), entry_new (element, help_label));
  if (group == GROUP_BLOCKS && temper_gap_for_new (chosen, TEMPER_ELEMENT_MOTIVE).parent) {
    gtk_box_append (GTK_BOX (column), temper_label_new ("", NULL));
    gtk_box_append (GTK_BOX (column), temper_label_new (_ ("For the plan"), "section"));
    gtk_box_append (GTK_BOX (column), entry_new (TEMPER_ELEMENT_MOTIVE, help_label));
  }
  return column;
}

void
temper_plan_view_fill_menu (GtkMenuButton *button, gpointer view)
{
  const TemperPlanView *self = view;
  GtkWidget *menu = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "width-request", 390, NULL);
  GtkWidget *columns = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *help = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "width-chars", 48,
                                  "max-width-chars", 48, "xalign", 0.0, "yalign", 0.0, NULL);

  for (Group group = 0; group < N_GROUPS; group++)
    gtk_box_append (GTK_BOX (columns), column_new (self->chosen, group, help));
  gtk_widget_add_css_class (menu, "step-menu");
  gtk_widget_add_css_class (help, "step-help");
  gtk_box_append (GTK_BOX (menu), columns);
  gtk_box_append (GTK_BOX (menu), help);
  gtk_popover_set_child (gtk_menu_button_get_popover (button), menu);
}
