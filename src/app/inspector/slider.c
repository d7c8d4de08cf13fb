#include "app/inspector/slider.h"

#include "app/widgets.h"

#define DRAGGED "temper-slider-dragged"

static bool
is_dragged (GtkWidget *scale)
{
  return g_object_get_data (G_OBJECT (scale), DRAGGED) != NULL;
}

static void
set_dragged (GtkWidget *scale, bool is_now)
{
  TemperDocument *document = temper_session_get_document (temper_session_held_by (scale));

  if (is_dragged (scale) == is_now)
    return;
  g_object_set_data (G_OBJECT (scale), DRAGGED, is_now ? scale : NULL);
  if (is_now)
    temper_document_begin_gesture (document);
  else
    temper_document_end_gesture (document);
}

/* The scale claims its drags, so no gesture of ours would see the release. */
static gboolean
on_event (GtkWidget *scale, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    set_dragged (scale, true);
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL ||
           type == GDK_GRAB_BROKEN)
    set_dragged (scale, false);
  return GDK_EVENT_PROPAGATE;
}

static void
on_unmap (GtkWidget *scale)
{
  set_dragged (scale, false);
}

/* Scrolling the panel past a slider must not change the scenario. */
static void
leave_scrolling_to_the_panel (GtkWidget *scale)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (scale);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                  GTK_PHASE_NONE);
  }
}

void
temper_slider_bind (GtkWidget *scale, TemperSession *session)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  temper_widget_hold (scale, session);
  leave_scrolling_to_the_panel (scale);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), scale);
  gtk_widget_add_controller (scale, events);
  g_signal_connect (scale, "unmap", G_CALLBACK (on_unmap), NULL);
}

bool
temper_slider_may_follow (GtkWidget *scale)
{
  return !is_dragged (scale) && (temper_session_is_current (temper_session_held_by (scale)) ||
                                 !gtk_widget_get_realized (gtk_widget_get_parent (scale)));
}
