#include "app/room/room.h"
#include "app/widgets.h"

static void
show_left_side (GtkStack *benches)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (benches));
  const bool is_presenting = window && gtk_widget_has_css_class (GTK_WIDGET (window), "presenting");

  gtk_widget_set_visible (GTK_WIDGET (benches),
                          !is_presenting ||
                              g_strcmp0 (gtk_stack_get_visible_child_name (benches), "scene") != 0);
}

static void
on_present (GSimpleAction *action, GVariant *state, gpointer benches)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (benches));

  g_simple_action_set_state (action, state);
  temper_widget_set_class (window, "presenting", g_variant_get_boolean (state));
  g_object_set (window, "fullscreened", g_variant_get_boolean (state), NULL);
  show_left_side (benches);
}

void
temper_presentation_add (GtkApplicationWindow *window, GtkStack *benches)
{
  const GActionEntry entry = { "present", NULL, NULL, "false", on_present };

  g_action_map_add_action_entries (G_ACTION_MAP (window), &entry, 1, benches);
  g_signal_connect (benches, "notify::visible-child", G_CALLBACK (show_left_side), NULL);
}
