#include "app/form-control.h"

#include <math.h>

#include "base/i18n.h"

char *
temper_setting_caption (TemperSetting setting)
{
  static const char *const units[TEMPER_UNIT_ANY + 1] = {
    [TEMPER_UNIT_METRES] = " (m)",
    [TEMPER_UNIT_DEGREES] = " (°)",
    [TEMPER_UNIT_SECONDS] = " (s)",
    [TEMPER_UNIT_PER_SECOND] = " (/s)",
    [TEMPER_UNIT_METRES_PER_SECOND] = " (m/s)",
  };
  const TemperSettingInfo *info = temper_setting_info (setting);

  return g_strconcat (_ (info->label), units[info->unit], NULL);
}

char *
temper_setting_default_text (TemperSetting setting)
{
  const TemperSettingInfo *info = temper_setting_info (setting);

  if (info->follows != TEMPER_SETTING_NONE)
    return g_utf8_strdown (_ (temper_setting_info (info->follows)->label), -1);
  if (isnan (info->fallback))
    return g_strdup ("");
  if (info->type == TEMPER_TYPE_CLOCK)
    return g_strdup_printf ("%02d:%02d", (int)info->fallback / 3600, (int)info->fallback / 60 % 60);
  return g_strdup (temper_digits (info->fallback).text);
}

static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = temper_label_new (NULL, NULL);
  GtkExpression *object = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");

  gtk_list_item_set_child (item, label);
  gtk_expression_bind (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, object, "string"),
                       label, "label", item);
}

GtkWidget *
temper_drop_down_new (void)
{
  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)), NULL);
  g_autoptr (GtkListItemFactory) plain =
      g_object_ref (gtk_drop_down_get_factory (GTK_DROP_DOWN (drop_down)));
  g_autoptr (GtkListItemFactory) shortening = gtk_signal_list_item_factory_new ();

  g_signal_connect (shortening, "setup", G_CALLBACK (set_up_item), NULL);
  g_object_set (drop_down, "list-factory", plain, "factory", shortening, NULL);
  return drop_down;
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
  temper_widget_set_name (gtk_widget_get_first_child (button), name);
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
