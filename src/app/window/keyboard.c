#include "app/window/keyboard.h"

#define IN_USE "temper-keyboard-in-use"

bool
temper_keyboard_is_in_use (GtkWindow *window)
{
  return g_object_get_data (G_OBJECT (window), IN_USE) != NULL;
}

/* GTK would hide the ring after a few seconds, and at any key that does not move it. */
static void
keep_ring (GtkWindow *window)
{
  if (temper_keyboard_is_in_use (window) && !gtk_window_get_focus_visible (window))
    gtk_window_set_focus_visible (window, TRUE);
}

static void
take_up (GtkWindow *window)
{
  g_object_set_data (G_OBJECT (window), IN_USE, window);
  keep_ring (window);
}

static gboolean
on_event (GtkWindow *window, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    g_object_set_data (G_OBJECT (window), IN_USE, NULL);
  return GDK_EVENT_PROPAGATE;
}

/* A story or a table has thousands of rows, which the arrows reach. Tab visits only the controls
 * of the present one. */
static gboolean
on_key (GtkWindow *window, guint key, guint code, GdkModifierType modifiers)
{
  const GtkDirectionType direction =
      modifiers & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD;
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *list = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_VIEW) : NULL;
  GtkWidget *row = list ? gtk_widget_get_focus_child (list) : NULL;

  if ((key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab) || !row ||
      gtk_widget_get_native (list) != GTK_NATIVE (window))
    return GDK_EVENT_PROPAGATE;
  take_up (window);
  if (gtk_widget_child_focus (row, direction))
    return GDK_EVENT_STOP;
  gtk_widget_set_can_focus (list, FALSE);
  g_signal_emit_by_name (window, "move-focus", direction);
  gtk_widget_set_can_focus (list, TRUE);
  return GDK_EVENT_STOP;
}

static void
listen (GtkWindow *window, GtkEventController *controller, const char *signal_name, GCallback func)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, signal_name, func, window);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

void
temper_keyboard_follow (GtkWindow *window)
{
  listen (window, gtk_event_controller_legacy_new (), "event", G_CALLBACK (on_event));
  listen (window, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key));
  g_signal_connect_after (window, "move-focus", G_CALLBACK (take_up), NULL);
  g_signal_connect (window, "notify::focus-visible", G_CALLBACK (keep_ring), NULL);
}

bool
temper_keyboard_focus_heart (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return false;
  if (GTK_IS_DRAWING_AREA (widget) || gtk_widget_has_css_class (widget, "source-text") ||
      gtk_widget_has_css_class (widget, "chosen"))
    return gtk_widget_grab_focus (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (temper_keyboard_focus_heart (child))
      return true;
  return false;
}

void
temper_keyboard_cycle (GtkWindow *window, GtkWidget *const *panes, int n_panes, int direction)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  int present = direction > 0 ? -1 : 0;

  for (int i = 0; focus && i < n_panes; i++)
    if (gtk_widget_is_ancestor (focus, panes[i]))
      present = i;
  take_up (window);
  for (int step = 1; step <= n_panes; step++) {
    GtkWidget *pane = panes[(present + step * direction + n_panes) % n_panes];

    if (gtk_widget_get_mapped (pane) &&
        (temper_keyboard_focus_heart (pane) || gtk_widget_child_focus (pane, GTK_DIR_TAB_FORWARD)))
      return;
  }
}

void
temper_widget_add_shortcut (GtkWidget *widget, const char *keys, GtkShortcutAction *action,
                            GtkShortcutScope scope)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller), scope);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), action));
  gtk_widget_add_controller (widget, controller);
}
