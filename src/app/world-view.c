#include "app/views.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "paint/scene.h"

#define TEMPER_TYPE_WORLD_VIEW (temper_world_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperWorldView, temper_world_view, TEMPER, WORLD_VIEW, GtkDrawingArea)

struct _TemperWorldView {
  GtkDrawingArea parent;
  TemperSession *session;
};

G_DEFINE_FINAL_TYPE (TemperWorldView, temper_world_view, GTK_TYPE_DRAWING_AREA)

static TemperScene
scene_of (TemperWorldView *self, const TemperTheme *theme)
{
  const TemperGround *ground = &temper_session_get_model (self->session)->ground;

  return (TemperScene){
    theme,
    temper_session_get_playhead (self->session),
    temper_camera_fit (ground, gtk_widget_get_width (GTK_WIDGET (self)),
                       gtk_widget_get_height (GTK_WIDGET (self))),
    temper_session_get_lag (self->session),
    temper_session_get_selected (self->session),
  };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TemperWorldView *self = data;
  const TemperTheme theme = temper_widget_theme (GTK_WIDGET (self));

  if (temper_session_get_playhead (self->session)) {
    const TemperScene scene = scene_of (self, &theme);
    temper_scene_draw (cr, &scene);
  }
}

static TemperThingId
pick (TemperWorldView *self, double x, double y)
{
  if (!temper_session_get_playhead (self->session))
    return TEMPER_NONE;

  const TemperScene scene = scene_of (self, NULL);
  return temper_scene_pick (&scene, (TemperVec){ x, y });
}

static void
on_pressed (TemperWorldView *self, int n_presses, double x, double y)
{
  const TemperThingId thing = pick (self, x, y);

  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  if (thing != TEMPER_NONE)
    temper_session_select (self->session, thing);
}

static void
on_motion (TemperWorldView *self, double x, double y)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   pick (self, x, y) != TEMPER_NONE ? "pointer" : NULL);
}

static void
temper_world_view_class_init (TemperWorldViewClass *class)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
temper_world_view_init (TemperWorldView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  temper_widget_draw_with (GTK_WIDGET (self), draw, self);
  temper_widget_set_name (self, _ ("World"));
  temper_widget_set_description (
      self,
      _ ("The world from above, with the selected agent’s senses. The story tells in words what happens here."));
}

GtkWidget *
temper_world_view_new (TemperSession *session)
{
  TemperWorldView *self =
      g_object_new (TEMPER_TYPE_WORLD_VIEW, "vexpand", TRUE, "height-request", 160, NULL);

  self->session = temper_widget_hold (self, session);
  temper_session_watch (session, "run-changed moved chose", G_CALLBACK (gtk_widget_queue_draw),
                        self);
  return GTK_WIDGET (self);
}
