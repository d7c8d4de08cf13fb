#include "app/lost-names.h"

#include <math.h>

#include "app/widgets.h"
#include "base/number.h"

#define IS_FOLLOWED "temper-is-followed"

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

static void
drop_label (GtkWidget *widget)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* The list that drops down goes by the name of its button. */
static void
name_choices (GtkWidget *list)
{
  GtkWidget *drop_down = gtk_widget_get_ancestor (list, GTK_TYPE_DROP_DOWN);

  if (drop_down)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    drop_down, NULL, -1);
}

static void
tell_choice (GtkDropDown *drop_down)
{
  gpointer choice = gtk_drop_down_get_selected_item (drop_down);

  temper_widget_set_description (
      gtk_widget_get_first_child (GTK_WIDGET (drop_down)),
      GTK_IS_STRING_OBJECT (choice) ? gtk_string_object_get_string (choice) : "");
}

static void
forget_value (GtkWidget *slider)
{
  g_signal_handlers_disconnect_by_func (slider, forget_value, NULL);
  temper_widget_set_description (slider, "");
}

/* The value takes the place of the help, which was read out as the focus came. */
static void
tell_value (GtkWidget *slider)
{
  const double value = round (1000 * gtk_range_get_value (GTK_RANGE (slider))) / 1000;

  temper_widget_set_description (slider, temper_digits (value).text);
  g_signal_handlers_disconnect_by_func (slider, forget_value, NULL);
  g_signal_connect (slider, "notify::has-focus", G_CALLBACK (forget_value), NULL);
}

static bool
is_first_map (GtkWidget *widget)
{
  const bool is_first = !g_object_get_data (G_OBJECT (widget), IS_FOLLOWED);

  g_object_set_data (G_OBJECT (widget), IS_FOLLOWED, widget);
  return is_first;
}

/* Or each would be spoken as "GtkStackPage" on the way to a control. */
static void
silence_untitled_pages (GtkStack *stack)
{
  g_autoptr (GtkSelectionModel) pages = gtk_stack_get_pages (stack);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (pages)); i++) {
    g_autoptr (GObject) page = g_list_model_get_item (G_LIST_MODEL (pages), i);
    if (!gtk_stack_page_get_title (GTK_STACK_PAGE (page)))
      gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
  }
}

static const char *
find_words (GtkWidget *widget)
{
  const char *words = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !words;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_child_visible (child))
      words = find_words (child);
  return words;
}

/* In the dialogs that GTK and libadwaita make, a button goes by what it says. */
static void
name_by_words (GtkWidget *widget)
{
  gpointer window = gtk_widget_get_root (widget);

  if (!GTK_IS_FILE_CHOOSER (window) && !ADW_IS_ABOUT_WINDOW (window))
    return;

  const char *words = find_words (widget);
  if (words)
    temper_widget_set_name (widget, words);
}

/* GTK 4.8 labels a button by its nameless icon, and tells neither what a drop-down has chosen nor
 * that a slider has moved. */
static void
mend_for_old_gtk (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    name_by_words (widget);
  if (GTK_IS_BUTTON (widget) && GTK_IS_IMAGE (gtk_button_get_child (GTK_BUTTON (widget))) &&
      !GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget))) {
    drop_label (widget);
  } else if (GTK_IS_STACK (widget)) {
    silence_untitled_pages (GTK_STACK (widget));
  } else if (GTK_IS_DROP_DOWN (widget) && is_first_map (widget)) {
    tell_choice (GTK_DROP_DOWN (widget));
    g_signal_connect (widget, "notify::selected-item", G_CALLBACK (tell_choice), NULL);
  } else if (GTK_IS_SCALE (widget) && is_first_map (widget)) {
    g_signal_connect_after (widget, "move-slider", G_CALLBACK (tell_value), NULL);
  }
}

static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_LIST_VIEW (widget))
    name_choices (widget);
  else if (gtk_get_minor_version () < 10)
    mend_for_old_gtk (widget);
  else if (GTK_IS_DROP_DOWN (widget))
    drop_label (widget); /* its choice, which outranks the name that we gave it */
  else if (is_menu_item (widget))
    name_menu_item (widget);
  return TRUE;
}

static GObjectGetPropertyFunc get_tag_property;

static void
get_without_colour (GObject *tag, guint id, GValue *value, GParamSpec *property)
{
  if (g_str_equal (property->name, "foreground-set"))
    g_value_set_boolean (value, FALSE);
  else
    get_tag_property (tag, id, value, property);
}

/* GTK 4.8 crashes when a screen reader asks about coloured text, as Orca does on entering the
 * source. Drawing does not go by this property. */
static void
hide_text_colours (void)
{
  GObjectClass *class = g_type_class_ref (GTK_TYPE_TEXT_TAG);

  get_tag_property = class->get_property;
  class->get_property = get_without_colour;
}

/* GTK makes many of these widgets itself, so only a hook on every widget meets them. */
void
temper_restore_lost_names (void)
{
  const GType type = G_TYPE_FROM_CLASS (g_type_class_ref (GTK_TYPE_WIDGET));

  g_signal_add_emission_hook (g_signal_lookup ("map", type), 0, on_any_map, NULL, NULL);
  if (gtk_get_minor_version () < 14)
    hide_text_colours ();
}
