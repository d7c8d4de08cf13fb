/* The window's keys, and the actions that are not about files. */

#include "app/compat.h"
#include "app/window/keyboard.h"
#include "app/window/window.h"

static TemperDocument *
document_of (gpointer window)
{
  return temper_window_get_document (TEMPER_WINDOW (window));
}

static void
on_start (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  temper_window_show_start (window, true);
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  temper_window_show_start (window, false);
}

static void
on_bench (GSimpleAction *action, GVariant *name, gpointer window)
{
  temper_window_go_to_bench (window, g_variant_get_string (name, NULL));
}

static void
on_pane (GSimpleAction *action, GVariant *direction, gpointer window)
{
  temper_window_cycle_panes (window, g_variant_get_int32 (direction));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  temper_document_undo (document_of (window));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  temper_document_redo (document_of (window));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  temper_dialog_shortcuts (window);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  temper_dialog_about (window);
}

static void
on_dark (GSimpleAction *action, GVariant *state, gpointer window)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_variant_get_boolean (state) ? ADW_COLOR_SCHEME_FORCE_DARK
                                                                    : ADW_COLOR_SCHEME_FORCE_LIGHT);
  g_simple_action_set_state (action, state);
}

/* Plain keys belong to text that is being typed in, and Space and Home also to a control that
 * was reached by keyboard. A control that was merely clicked does not keep them. */
static gboolean
on_key (GtkWindow *window, guint key, guint code, GdkModifierType modifiers)
{
  TemperTransport *transport = temper_window_get_transport (TEMPER_WINDOW (window));
  GtkWidget *focus = gtk_window_get_focus (window);
  const bool is_by_keyboard = focus && temper_keyboard_is_in_use (window);
  const bool is_pressable = GTK_IS_BUTTON (focus) || GTK_IS_CHECK_BUTTON (focus) ||
                            GTK_IS_SWITCH (focus) || GTK_IS_EXPANDER (focus);
  const bool has_own_home = focus && !is_pressable && !GTK_IS_DRAWING_AREA (focus);

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || GTK_IS_EDITABLE (focus) ||
      GTK_IS_TEXT_VIEW (focus) || temper_window_shows_start (TEMPER_WINDOW (window)) ||
      (focus && gtk_widget_get_native (focus) != GTK_NATIVE (window)))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_space && !(is_by_keyboard && is_pressable))
    temper_transport_toggle (transport);
  else if (key == GDK_KEY_Home && !(is_by_keyboard && has_own_home))
    temper_transport_rewind (transport);
  else if (key == GDK_KEY_period || key == GDK_KEY_comma)
    temper_transport_step (transport, key == GDK_KEY_period ? 1 : -1);
  else if (key == GDK_KEY_greater || key == GDK_KEY_less)
    temper_transport_jump (transport, key == GDK_KEY_greater ? 1 : -1);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
set_enabled (TemperWindow *self, const char *action, bool is_enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), is_enabled);
}

void
temper_window_enable_actions (TemperWindow *self)
{
  TemperDocument *document = document_of (self);
  GtkTextBuffer *buffer =
      temper_document_get_file (document, temper_document_get_current_file (document))->buffer;
  const bool is_at_work = !temper_window_shows_start (self);

  set_enabled (self, "start", is_at_work);
  set_enabled (self, "back", !is_at_work && *temper_document_get_name (document));
  set_enabled (self, "bench", is_at_work);
  set_enabled (self, "tour", is_at_work);
  set_enabled (self, "save", is_at_work);
  set_enabled (self, "save-as", is_at_work);
  set_enabled (self, "report", is_at_work);
  set_enabled (self, "reload", is_at_work && temper_document_get_path (document));
  set_enabled (self, "undo", is_at_work && gtk_text_buffer_get_can_undo (buffer));
  set_enabled (self, "redo", is_at_work && gtk_text_buffer_get_can_redo (buffer));
}

static void
add_keys (TemperWindow *self)
{
  static const char *const accelerators[][3] = {
    { "win.new", "<Control>n" },
    { "win.open", "<Control>o" },
    { "win.save", "<Control>s" },
    { "win.save-as", "<Control><Shift>s" },
    { "win.report", "<Control>e" },
    { "win.reload", "<Control>r" },
    { "win.start", "<Alt>Home" },
    { "win.bench::scene", "<Alt>1" },
    { "win.bench::plans", "<Alt>2" },
    { "win.bench::source", "<Alt>3" },
    { "win.bench::experiments", "<Alt>4" },
    { "win.bench::amygdala", "<Alt>5" },
    { "win.shortcuts", "<Control>question" },
    { "win.pane(1)", "F6" },
    { "win.pane(-1)", "<Shift>F6" },
    { "win.present", "F5" },
    { "window.close", "<Control>q" },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (gtk_window_get_application (GTK_WINDOW (self)),
                                           accelerators[i][0], &accelerators[i][1]);

  /* Unlike accelerators, these come after the focused widget, so text keeps its own undo. */
  temper_widget_add_shortcut (GTK_WIDGET (self), "<Control>z", gtk_named_action_new ("win.undo"),
                              GTK_SHORTCUT_SCOPE_LOCAL);
  temper_widget_add_shortcut (GTK_WIDGET (self), "<Control><Shift>z",
                              gtk_named_action_new ("win.redo"), GTK_SHORTCUT_SCOPE_LOCAL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  temper_keyboard_follow (GTK_WINDOW (self));
}

void
temper_window_add_actions (TemperWindow *self)
{
  const GActionEntry entries[] = {
    { "start", on_start },
    { "back", on_back },
    { "bench", on_bench, "s" },
    { "pane", on_pane, "i" },
    { "undo", on_undo },
    { "redo", on_redo },
    { "shortcuts", on_shortcuts },
    { "about", on_about },
    { "dark", NULL, NULL,
      adw_style_manager_get_dark (adw_style_manager_get_default ()) ? "true" : "false", on_dark },
  };
  GActionMap *actions = G_ACTION_MAP (self);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  temper_window_add_file_actions (self);
  g_signal_connect_object (document_of (self), "notify::can-undo",
                           G_CALLBACK (temper_window_enable_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document_of (self), "notify::can-redo",
                           G_CALLBACK (temper_window_enable_actions), self, G_CONNECT_SWAPPED);
  add_keys (self);
}
