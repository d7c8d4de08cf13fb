/* One of the two worlds of a comparison, with what the selected agent is doing in it. */

#include "app/scene/scene-canvas.h"
#include "app/what-if/views.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "insight/sentence.h"
#include "paint/world/scene.h"

#define TEMPER_TYPE_COMPARE_WORLD (temper_compare_world_get_type ())
G_DECLARE_FINAL_TYPE (TemperCompareWorld, temper_compare_world, TEMPER, COMPARE_WORLD, GtkBox)

struct _TemperCompareWorld {
  GtkBox parent;
  TemperSession *session;
  TemperSide side;
  GtkWidget *area, *status;
  gconstpointer drawn; /* the trace, only to tell it from the next */
};

G_DEFINE_FINAL_TYPE (TemperCompareWorld, temper_compare_world, GTK_TYPE_BOX)

/* False while there is no run to show. */
static bool
look (TemperCompareWorld *self, const TemperTheme *theme, TemperScene *scene)
{
  const TemperPlayhead *playhead =
      temper_what_if_seek (temper_what_if_of (self->session), self->side);
  const TemperThingId selected = temper_session_get_selected (self->session);

  if (!playhead)
    return false;

  const TemperModel *model = temper_trace_model (temper_playhead_trace (playhead));
  *scene = (TemperScene){
    theme,
    playhead,
    temper_camera_fit (&model->ground, gtk_widget_get_width (self->area),
                       gtk_widget_get_height (self->area)),
    temper_playhead_lag (playhead, temper_session_get_time (self->session)),
    selected != TEMPER_NONE
        ? temper_model_find_thing (model,
                                   temper_session_get_model (self->session)->things[selected].name)
        : TEMPER_NONE,
    .pace = temper_session_get_pace (self->session),
  };
  return true;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const TemperTheme theme = temper_widget_theme (GTK_WIDGET (area));
  TemperScene scene;
  const bool has_run = look (self, &theme, &scene);

  TEMPER_COMPARE_WORLD (self)->drawn = has_run ? temper_playhead_trace (scene.playhead) : NULL;
  if (has_run)
    temper_canvas_draw_scene (area, cr, &scene);
}

static char *
describe (TemperCompareWorld *self)
{
  const char *problem = temper_what_if_get_problem (temper_what_if_of (self->session), self->side);
  TemperScene scene;

  if (!look (self, NULL, &scene))
    return g_strdup (problem ? problem : _ ("Computing the run…"));

  const TemperModel *model = temper_scene_model (&scene);
  if (temper_above (temper_session_get_time (self->session),
                    (double)model->last_tick * model->step))
    return g_strdup (_ ("This run has ended."));
  if (!temper_model_is_agent (model, scene.selected))
    return g_strdup ("");

  g_auto (TemperStatus) status =
      temper_status_of (temper_playhead_sim (scene.playhead), scene.selected);
  return g_strjoin ("\n", status.doing, status.because, NULL);
}

static void
refresh (TemperCompareWorld *self)
{
  g_autofree char *status = describe (self);

  if (g_strcmp0 (status, gtk_inscription_get_text (GTK_INSCRIPTION (self->status))) != 0) {
    gtk_inscription_set_text (GTK_INSCRIPTION (self->status), status);
    temper_widget_set_description (self->area, status);
  }
  gtk_widget_queue_draw (self->area);
}

/* A run in progress reports many times a second, and a crowd is slow to draw. */
static void
on_changed (TemperCompareWorld *self)
{
  TemperScene scene;

  if (!look (self, NULL, &scene) || temper_playhead_trace (scene.playhead) != self->drawn)
    refresh (self);
}

static void
on_pressed (TemperCompareWorld *self, int n_presses, double x, double y)
{
  TemperScene scene;
  const TemperThingId picked =
      look (self, NULL, &scene) ? temper_scene_pick (&scene, (TemperVec){ x, y }) : TEMPER_NONE;
  const TemperThingId twin =
      picked != TEMPER_NONE
          ? temper_model_find_thing (temper_session_get_model (self->session),
                                     temper_scene_model (&scene)->things[picked].name)
          : TEMPER_NONE;

  if (twin != TEMPER_NONE)
    temper_session_select (self->session, twin);
}

static void
temper_compare_world_class_init (TemperCompareWorldClass *class)
{
}

static void
temper_compare_world_init (TemperCompareWorld *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                             "vexpand", TRUE, "content-height", 110, NULL);
  self->status = g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 0.5, "min-lines", 2, "nat-lines", 2,
                               "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (self->status, "compare-status");
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (click));
  temper_widget_draw_with (self->area, draw, self);
  gtk_box_append (GTK_BOX (self), self->area);
  gtk_box_append (GTK_BOX (self), self->status);
}

GtkWidget *
temper_compare_world_new (TemperSession *session, TemperSide side)
{
  TemperCompareWorld *self = g_object_new (TEMPER_TYPE_COMPARE_WORLD, "orientation",
                                           GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  self->session = temper_widget_hold (self, session);
  self->side = side;
  temper_widget_set_name (self->area,
                          side == TEMPER_SIDE_BACK ? _ ("Left world") : _ ("Right world"));
  temper_session_watch (session, "moved chose run-changed", G_CALLBACK (refresh), self);
  temper_what_if_watch (session, "changed", G_CALLBACK (on_changed), self);
  temper_what_if_watch (session, "pins-changed", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
