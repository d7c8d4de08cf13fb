#include "app/lost-names.h"

#include "app/widgets.h"

static bool
is_menu_item (GtkWidget *widget)
{
  const GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  return role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX ||
         role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;
}

/* GTK 4.22 labels a menu item by a label that it hides from screen readers. */
static void
name_menu_item (GtkWidget *item)
{
  GtkWidget *label = gtk_widget_get_first_child (item);

  while (label && !GTK_IS_LABEL (label))
    label = gtk_widget_get_next_sibling (label);
  if (!label)
    return;
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  temper_widget_set_name (item, gtk_label_get_text (GTK_LABEL (label)));
}

static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object (values);

  /* A drop-down is labelled by its choice, which outranks the name that we gave it. */
  if (GTK_IS_DROP_DOWN (widget))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  else if (is_menu_item (widget))
    name_menu_item (widget);
  return TRUE;
}

void
temper_restore_lost_names (void)
{
  if (gtk_get_minor_version () < 10)
    return;

  /* GTK makes the items of a menu itself, so only a hook on every widget meets them. */
  const GType type = G_TYPE_FROM_CLASS (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("map", type), 0, on_any_map, NULL, NULL);
}
