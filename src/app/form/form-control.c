#include "app/form/form-control.h"

#include <math.h>

#include "base/i18n.h"
#include "base/names.h"
#include "base/shipped-text.h"

char *
temper_setting_caption (TemperSetting setting)
{
  const TemperSettingInfo *info = temper_setting_info (setting);
  const char *unit = temper_unit_symbol (info->unit);

  return g_strdup_printf (*unit ? "%s (%s)" : "%s", temper_setting_label (setting), unit);
}

/* Only the English is put in lower case, since other languages may need their capitals. */
static char *
name_in_passing (TemperSetting setting)
{
  const char *label = temper_setting_label (setting);

  return label == temper_setting_info (setting)->label ? g_utf8_strdown (label, -1)
                                                       : g_strdup (label);
}

char *
temper_setting_default_text (TemperSetting setting)
{
  const TemperSettingInfo *info = temper_setting_info (setting);

  if (info->follows != TEMPER_SETTING_NONE)
    return name_in_passing (info->follows);
  if (info->choices)
    return setting == TEMPER_SETTING_SHAPE
               ? g_strdup (_ ("(default)"))
               : g_strdup_printf (
                     _ ("%s (default)"),
                     temper_choice_word (
                         setting, info->choices[isnan (info->fallback) ? 0 : (int)info->fallback]));
  if (isnan (info->fallback))
    return g_strdup ("");
  if (info->type == TEMPER_TYPE_CLOCK)
    return g_strdup_printf ("%02d:%02d", (int)info->fallback / 3600, (int)info->fallback / 60 % 60);
  if (info->unit == TEMPER_UNIT_SECONDS && info->fallback > 3600)
    return g_strconcat (temper_digits (info->fallback / 3600).text, "h", NULL);
  return g_strdup (temper_digits (info->fallback).text);
}

static void
on_suggestion (GSimpleAction *action, GVariant *name, gpointer entry)
{
  gtk_editable_set_text (entry, g_variant_get_string (name, NULL));
  g_signal_emit_by_name (entry, "activate");
}

GtkWidget *
temper_suggestions_new (GtkWidget *entry, const char *name)
{
  static const GActionEntry enter = { "enter", on_suggestion, "s" };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", menu, "tooltip-text", name, NULL);

  temper_widget_set_name (button, name);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), &enter, 1, entry);
  gtk_widget_insert_action_group (button, "suggestion", G_ACTION_GROUP (actions));
  return button;
}

void
temper_suggestions_show (GtkWidget *button, const char *const *names)
{
  GMenu *menu = G_MENU (gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (button)));
  const char *const *shown = g_object_get_data (G_OBJECT (button), "names");

  if (shown && g_strv_equal (shown, names))
    return;
  g_object_set_data_full (G_OBJECT (button), "names", g_strdupv ((GStrv)names),
                          (GDestroyNotify)g_strfreev);
  gtk_widget_set_visible (button, names[0] != NULL);
  g_menu_remove_all (menu);
  for (; *names; names++) {
    /* A menu takes a single underscore for a mnemonic. */
    g_autoptr (GString) label = g_string_new (*names);
    g_string_replace (label, "_", "__", 0);

    g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "suggestion.enter", "s", *names);
    g_menu_append_item (menu, item);
  }
}

typedef struct {
  GtkWidget *button, *entry, *complaint;
  TemperNameFunc func;
  gpointer view;
} Asker;

static void
on_name_given (GtkWidget *source, Asker *asker)
{
  G_GNUC_UNUSED g_autoptr (GtkWidget) held = g_object_ref (asker->button);
  g_autofree char *name = temper_text_strip (gtk_editable_get_text (GTK_EDITABLE (asker->entry)));
  double number = 0;
  g_autofree char *problem = temper_setting_parse (TEMPER_SETTING_NAME, name, &number);

  temper_label_update (asker->complaint, problem ? problem : "");
  gtk_widget_set_visible (asker->complaint, problem != NULL);
  if (problem)
    return;
  gtk_menu_button_popdown (GTK_MENU_BUTTON (asker->button));
  if (asker->func (asker->view, name,
                   GPOINTER_TO_INT (g_object_get_data (G_OBJECT (source), "choice"))))
    gtk_editable_set_text (GTK_EDITABLE (asker->entry), "");
}

GtkWidget *
temper_name_asker_new (const char *title, const char *entry_name, const char *const *choices,
                       TemperNameFunc func, gpointer view)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, "has-arrow", FALSE, NULL);
  Asker *asker = g_new (Asker, 1);

  *asker =
      (Asker){ g_object_new (GTK_TYPE_MENU_BUTTON, "popover", popover, "tooltip-text", title, NULL),
               g_object_new (GTK_TYPE_ENTRY, "width-chars", 24, NULL),
               g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 24, "xalign", 0.0,
                             "visible", FALSE, NULL),
               func, view };
  g_object_set_data_full (G_OBJECT (asker->button), "asker", asker, g_free);
  temper_widget_set_name (asker->button, title);
  temper_widget_set_name (asker->entry, entry_name);
  g_signal_connect (asker->entry, "activate", G_CALLBACK (on_name_given), asker);
  gtk_widget_add_css_class (asker->complaint, "error");
  gtk_box_append (GTK_BOX (box), temper_label_new (entry_name, "heading"));
  gtk_box_append (GTK_BOX (box), asker->entry);
  gtk_box_append (GTK_BOX (box), asker->complaint);
  for (int i = 0; choices[i]; i++) {
    GtkWidget *button = gtk_button_new_with_label (choices[i]);
    temper_widget_set_class (button, "suggested-action", i == 0);
    g_object_set_data (G_OBJECT (button), "choice", GINT_TO_POINTER (i));
    g_signal_connect (button, "clicked", G_CALLBACK (on_name_given), asker);
    gtk_box_append (GTK_BOX (box), button);
  }
  return asker->button;
}

GtkWidget *
temper_fold_button_new (GtkWidget *title)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  gtk_box_append (GTK_BOX (content), gtk_image_new_from_icon_name ("pan-end-symbolic"));
  gtk_box_append (GTK_BOX (content), title);
  return g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);
}

void
temper_fold_button_show (GtkWidget *button, bool is_open)
{
  GtkWidget *arrow = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));

  gtk_image_set_from_icon_name (GTK_IMAGE (arrow),
                                is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_EXPANDED, is_open, -1);
}

GArray *
temper_widget_find_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (!focus || !gtk_widget_is_ancestor (focus, widget))
    return NULL;

  GArray *place = g_array_new (FALSE, FALSE, sizeof (int));
  for (; focus != widget; focus = gtk_widget_get_parent (focus)) {
    int position = 0;
    for (GtkWidget *other = focus; (other = gtk_widget_get_prev_sibling (other));)
      position++;
    g_array_prepend_val (place, position);
  }
  return place;
}

void
temper_widget_restore_focus (GtkWidget *widget, const GArray *place)
{
  if (!place)
    return;
  for (guint i = 0; i < place->len && gtk_widget_get_first_child (widget); i++) {
    widget = gtk_widget_get_first_child (widget);
    for (int left = g_array_index (place, int, i); left > 0 && gtk_widget_get_next_sibling (widget);
         left--)
      widget = gtk_widget_get_next_sibling (widget);
  }
  while (widget && !(gtk_widget_get_mapped (widget) && gtk_widget_grab_focus (widget)))
    widget = gtk_widget_get_parent (widget);
}
