#include "app/compat.h"
#include "app/window.h"
#include "base/i18n.h"

/* What the user asked for before the question about unsaved work came up. */
typedef enum { NOTHING, OPEN, RELOAD, OPEN_EXAMPLE, CLOSE } Errand;

#define ERRAND "temper-errand"

static TemperDocument *
document_of (gpointer window)
{
  return temper_window_get_document (TEMPER_WINDOW (window));
}

static char *
dup_short_name (gpointer window)
{
  return g_filename_display_basename (temper_document_get_name (document_of (window)));
}

bool
temper_window_open (TemperWindow *self, const char *path)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  if (temper_document_load (document_of (self), path, diagnostics))
    return true;

  g_autofree char *text = temper_diagnostics_to_text (diagnostics);
  temper_dialog_tell (GTK_WINDOW (self), _ ("Could Not Open the File"), g_strchomp (text));
  return false;
}

static void
open_chosen (GtkWindow *window, const char *path)
{
  if (path)
    temper_window_open (TEMPER_WINDOW (window), path);
}

static void
run_errand (GtkWindow *window)
{
  const char *path = temper_document_get_path (document_of (window));

  switch ((Errand)GPOINTER_TO_INT (g_object_steal_data (G_OBJECT (window), ERRAND))) {
  case OPEN:
    temper_dialog_choose_file (window, path, NULL, open_chosen);
    break;
  case RELOAD:
    open_chosen (window, path);
    break;
  case OPEN_EXAMPLE:
    temper_document_load_example (document_of (window), TEMPER_FIRST_EXAMPLE);
    break;
  case CLOSE:
    gtk_window_destroy (window);
    break;
  case NOTHING:
    break;
  }
}

static void
save_to (GtkWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!path)
    return;
  if (temper_document_save (document_of (window), path, &error)) {
    run_errand (window);
    return;
  }

  g_autofree char *body = g_strdup_printf (
      _ ("%s\n\nThe file on disk is as it was, and your changes are still here. Try “Save As”."),
      error->message);
  temper_dialog_tell (window, _ ("Could Not Save"), body);
}

static void
save (GtkWindow *window, bool asks_where)
{
  const char *path = temper_document_get_path (document_of (window));
  g_autofree char *name = dup_short_name (window);

  if (path && !asks_where)
    save_to (window, path);
  else
    temper_dialog_choose_file (window, path, name, save_to);
}

static void
on_save_answer (GtkWindow *window, bool saves)
{
  if (saves)
    save (window, false);
  else
    run_errand (window);
}

/* Moving the focus commits a value that is typed but not yet entered. */
static void
begin_errand (GtkWindow *window, Errand errand)
{
  if (GTK_IS_EDITABLE (gtk_window_get_focus (window)))
    gtk_window_set_focus (window, NULL);
  g_object_set_data (G_OBJECT (window), ERRAND, GINT_TO_POINTER (errand));
}

static void
leave_document (GtkWindow *window, Errand errand)
{
  g_autofree char *name = dup_short_name (window);

  begin_errand (window, errand);
  if (temper_document_is_modified (document_of (window)))
    temper_dialog_ask_to_save (window, name, on_save_answer);
  else
    run_errand (window);
}

static gboolean
on_close_request (GtkWindow *window)
{
  leave_document (window, CLOSE);
  return TRUE;
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  leave_document (window, OPEN);
}

static void
on_reload (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  leave_document (window, RELOAD);
}

static void
on_example (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  leave_document (window, OPEN_EXAMPLE);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  begin_errand (window, NOTHING);
  save (window, g_str_equal (g_action_get_name (G_ACTION (action)), "save-as"));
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

/* Plain keys belong to an entry that is being typed in, and Space and Home also to a control that
 * was reached by keyboard. A control that was merely clicked does not keep them. */
static gboolean
on_key (GtkWindow *window, guint key, guint code, GdkModifierType modifiers)
{
  TemperTransport *transport = temper_window_get_transport (TEMPER_WINDOW (window));
  GtkWidget *focus = gtk_window_get_focus (window);
  const bool is_by_keyboard =
      focus && g_object_get_data (G_OBJECT (window), "temper-tabbed") == focus;

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || GTK_IS_EDITABLE (focus) ||
      GTK_IS_TEXT_VIEW (focus) || (focus && gtk_widget_get_native (focus) != GTK_NATIVE (window)))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_space && !(is_by_keyboard && GTK_IS_BUTTON (focus)))
    temper_transport_toggle (transport);
  else if (key == GDK_KEY_Home && !(is_by_keyboard && !GTK_IS_BUTTON (focus)))
    temper_transport_rewind (transport);
  else if (key == GDK_KEY_period || key == GDK_KEY_comma)
    temper_transport_step (transport, key == GDK_KEY_period ? 1 : -1);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
note_tabbed_focus (GtkWindow *window)
{
  g_object_set_data (G_OBJECT (window), "temper-tabbed", gtk_window_get_focus (window));
}

static void
enable_reload (GtkWindow *window)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "reload")),
      temper_document_get_path (document_of (window)) != NULL);
}

static void
add_keys (TemperWindow *self)
{
  static const char *const accelerators[][3] = {
    { "win.open", "<Control>o" },           { "win.save", "<Control>s" },
    { "win.save-as", "<Control><Shift>s" }, { "win.reload", "<Control>r" },
    { "win.undo", "<Control>z" },           { "win.redo", "<Control><Shift>z" },
    { "window.close", "<Control>q" },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (gtk_window_get_application (GTK_WINDOW (self)),
                                           accelerators[i][0], &accelerators[i][1]);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect_after (self, "move-focus", G_CALLBACK (note_tabbed_focus), NULL);
}

void
temper_window_add_actions (TemperWindow *self)
{
  const GActionEntry entries[] = {
    { "open", on_open },
    { "reload", on_reload },
    { "example", on_example },
    { "save", on_save },
    { "save-as", on_save },
    { "undo", on_undo },
    { "redo", on_redo },
    { "about", on_about },
    { "dark", NULL, NULL,
      adw_style_manager_get_dark (adw_style_manager_get_default ()) ? "true" : "false", on_dark },
  };
  GActionMap *actions = G_ACTION_MAP (self);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_object_bind_property (document_of (self), "can-undo",
                          g_action_map_lookup_action (actions, "undo"), "enabled",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (document_of (self), "can-redo",
                          g_action_map_lookup_action (actions, "redo"), "enabled",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (document_of (self), "loaded", G_CALLBACK (enable_reload), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document_of (self), "saved", G_CALLBACK (enable_reload), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
  add_keys (self);
}
