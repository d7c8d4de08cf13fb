/* What the pointer does in the world view. */

#include "app/scene/scene-add.h"
#include "app/scene/scene-view.h"
#include "app/widgets.h"
#include "paint/axis.h"
#include "scenario/staging.h"

enum { SLIP = 4 }; /* pixels that a click may wander */

static bool
has_run (TemperWorldView *self)
{
  return temper_session_get_playhead (self->session) != NULL;
}

static double
round_to (double value, double step)
{
  return round (value / step) * step;
}

/* To the round number that is about so many pixels, so that walls meet and files stay tidy. */
static TemperVec
snap (const TemperDrag *drag, TemperVec place, double pixels)
{
  const double step = temper_axis_round_step (pixels / drag->camera.scale);

  return (TemperVec){ round_to (place.x, step), round_to (place.y, step) };
}

static TemperVec
snap_coarsely (const TemperDrag *drag, TemperVec place)
{
  return snap (drag, place, 12);
}

static TemperDragKind
grab (TemperWorldView *self, const TemperScene *scene, TemperVec point)
{
  const TemperModel *model = temper_scene_model (scene);
  const TemperHandles handles = temper_handles_lay_out (scene, self->wall);
  const int handle = temper_handles_pick (&handles, point);
  const TemperThingId thing = temper_scene_pick (scene, point);
  const int wall = handle != TEMPER_NONE ? self->wall : temper_scene_pick_wall (scene, point);

  if (wall != TEMPER_NONE && wall < model->ground.n_walls)
    self->drag.wall = model->ground.walls[wall];
  if (handle != TEMPER_NONE) {
    self->drag.handle = handle;
    return TEMPER_DRAG_HANDLE;
  }
  if (thing != TEMPER_NONE && (wall == TEMPER_NONE || !model->things[thing].blueprint->is_place)) {
    temper_world_view_select (self, thing, TEMPER_NONE);
    self->drag.grabbed = temper_playhead_body (scene->playhead, thing, scene->lag).place;
    return TEMPER_DRAG_THING;
  }
  if (wall != TEMPER_NONE)
    temper_world_view_select (self, TEMPER_NONE, wall);
  return wall != TEMPER_NONE ? TEMPER_DRAG_WALL : TEMPER_DRAG_PAN;
}

static void
on_drag_begin (TemperWorldView *self, double x, double y, GtkGestureSingle *gesture)
{
  if (!has_run (self))
    return;

  const TemperScene scene = temper_world_view_scene (self, NULL);
  const TemperVec place = temper_camera_to_world (&scene.camera, (TemperVec){ x, y });
  gtk_widget_grab_focus (self->area);
  self->drag =
      (TemperDrag){ .camera = scene.camera, .start = place, .end = place, .grabbed = self->pan };
  if (gtk_gesture_single_get_current_button (gesture) != GDK_BUTTON_PRIMARY) {
    self->drag.kind = TEMPER_DRAG_PAN;
  } else if (self->tool == TEMPER_TOOL_SELECT) {
    self->drag.kind = grab (self, &scene, (TemperVec){ x, y });
  } else {
    self->drag.kind = TEMPER_DRAG_SKETCH;
    self->drag.start = self->drag.end = snap_coarsely (&self->drag, place);
  }
  temper_document_begin_gesture (temper_session_get_document (self->session));
}

static void
resize_thing (TemperEdit *edit, TemperSim *sim, TemperThingId thing, TemperVec corner)
{
  const TemperModel *model = temper_sim_model (sim);
  const TemperBlueprint *blueprint = model->things[thing].blueprint;
  const double width = MAX (round_to (2 * corner.x, 0.1), 0.2);

  if (!blueprint->is_place) {
    temper_stage_set (edit, model, thing, TEMPER_ELEMENT_LOOK, TEMPER_SETTING_PICTURE_WIDTH,
                      width / temper_sim_setting (sim, thing, blueprint->scale));
    return;
  }
  temper_stage_set (edit, model, thing, TEMPER_ELEMENT_PLACE, TEMPER_SETTING_PLACE_WIDTH, width);
  temper_stage_set (edit, model, thing, TEMPER_ELEMENT_PLACE, TEMPER_SETTING_PLACE_HEIGHT,
                    MAX (round_to (2 * corner.y, 0.1), 0.2));
}

static void
pull_handle_of_thing (TemperWorldView *self, TemperEdit *edit, TemperThingId thing)
{
  static const TemperSetting ranges[] = { [TEMPER_HANDLE_SIGHT] = TEMPER_SETTING_SIGHT,
                                          [TEMPER_HANDLE_SMELL] = TEMPER_SETTING_SMELL,
                                          [TEMPER_HANDLE_HEARING] = TEMPER_SETTING_HEARING };
  TemperSim *sim = temper_session_get_sim (self->session);
  const TemperModel *model = temper_sim_model (sim);
  const TemperBody *body = temper_sim_body (sim, thing);
  const TemperVec offset = temper_vec_sub (self->drag.end, body->place);
  const double off_axis = temper_heading ((TemperVec){
      temper_vec_dot (body->facing, offset), fabs (temper_vec_cross (body->facing, offset)) });

  if (self->drag.handle == TEMPER_HANDLE_TURN)
    temper_stage_turn (edit, model, thing, temper_sim_tick (sim),
                       round_to (temper_heading (offset), 5));
  else if (self->drag.handle == TEMPER_HANDLE_SIZE)
    resize_thing (edit, sim, thing, offset);
  else
    temper_stage_set (edit, model, thing, TEMPER_ELEMENT_SENSES, ranges[self->drag.handle],
                      round_to (temper_vec_length (offset), 0.1));
  if (self->drag.handle == TEMPER_HANDLE_SIGHT)
    temper_stage_set (edit, model, thing, TEMPER_ELEMENT_SENSES, TEMPER_SETTING_ANGLE,
                      round_to (2 * off_axis, 5));
}

static void
pull_handle (TemperWorldView *self, TemperEdit *edit)
{
  const TemperDrag *drag = &self->drag;
  const TemperThingId thing = temper_session_get_selected (self->session);
  const TemperVec snapped = snap_coarsely (drag, drag->end);

  if (drag->handle == TEMPER_HANDLE_WORLD)
    temper_stage_resize (edit, snapped);
  else if (drag->handle == TEMPER_HANDLE_WALL_FROM)
    temper_stage_move_wall (edit, self->wall, snapped, drag->wall.to);
  else if (drag->handle == TEMPER_HANDLE_WALL_TO)
    temper_stage_move_wall (edit, self->wall, drag->wall.from, snapped);
  else if (thing != TEMPER_NONE)
    pull_handle_of_thing (self, edit, thing);
}

/* A key may follow before the run has caught up, and must go on from here. */
static void
move_thing (TemperWorldView *self, TemperEdit *edit, TemperThingId thing, TemperVec place)
{
  TemperSim *sim = temper_session_get_sim (self->session);

  temper_stage_move (edit, temper_sim_model (sim), thing, temper_sim_tick (sim), place);
  self->nudged = (TemperNudged){ true, place, temper_sim_body (sim, thing)->facing };
}

static void
edit_by_drag (TemperWorldView *self)
{
  const TemperDrag *drag = &self->drag;
  const TemperVec shift = temper_vec_sub (drag->end, drag->start);
  const TemperThingId thing = temper_session_get_selected (self->session);
  g_autoptr (TemperEdit) edit = temper_world_view_begin_edit (self);

  if (drag->kind == TEMPER_DRAG_HANDLE)
    pull_handle (self, edit);
  else if (drag->kind == TEMPER_DRAG_WALL)
    temper_stage_move_wall (edit, self->wall,
                            temper_vec_add (drag->wall.from, snap_coarsely (drag, shift)),
                            temper_vec_add (drag->wall.to, snap_coarsely (drag, shift)));
  else if (thing != TEMPER_NONE)
    move_thing (self, edit, thing, snap (drag, temper_vec_add (drag->grabbed, shift), 2));
  temper_document_apply (temper_session_get_document (self->session), edit);
}

static void
on_drag_update (TemperWorldView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  TemperDrag *drag = &self->drag;
  TemperVec from;

  drag->has_moved |= hypot (dx, dy) > SLIP;
  if (drag->kind == TEMPER_DRAG_NONE || !drag->has_moved || !has_run (self))
    return;
  gtk_gesture_drag_get_start_point (gesture, &from.x, &from.y);
  drag->end = temper_camera_to_world (&drag->camera, (TemperVec){ from.x + dx, from.y + dy });
  if (drag->kind == TEMPER_DRAG_PAN)
    self->pan = temper_vec_sub (drag->grabbed, temper_vec_sub (drag->end, drag->start));
  else if (drag->kind == TEMPER_DRAG_SKETCH)
    drag->end = snap_coarsely (drag, drag->end);
  else
    edit_by_drag (self);
  gtk_widget_queue_draw (self->area);
}

/* Walls come in rows, so that tool stays in hand. */
static void
finish_sketch (TemperWorldView *self)
{
  g_autoptr (TemperEdit) edit = temper_world_view_begin_edit (self);

  if (self->tool == TEMPER_TOOL_PLACE) {
    temper_scene_add_place (self->area, self->session, self->drag.start, self->drag.end);
    temper_world_view_use_tool (self, TEMPER_TOOL_SELECT);
  } else if (self->drag.start.x != self->drag.end.x || self->drag.start.y != self->drag.end.y) {
    temper_stage_add_wall (edit, self->drag.start, self->drag.end);
    temper_widget_try_edit (self, temper_session_get_document (self->session), edit);
  }
}

static void
on_drag_end (TemperWorldView *self)
{
  const TemperDragKind kind = self->drag.kind;

  if (kind == TEMPER_DRAG_NONE)
    return;
  self->drag.kind = TEMPER_DRAG_NONE;
  if (kind == TEMPER_DRAG_SKETCH && self->drag.has_moved && has_run (self))
    finish_sketch (self);
  else if (kind == TEMPER_DRAG_PAN && !self->drag.has_moved && has_run (self))
    temper_world_view_select (self, TEMPER_NONE, TEMPER_NONE);
  temper_document_end_gesture (temper_session_get_document (self->session));
  gtk_widget_queue_draw (self->area);
}

static void
on_motion (TemperWorldView *self, double x, double y)
{
  self->pointer = (TemperVec){ x, y };
  if (!has_run (self) || self->drag.kind != TEMPER_DRAG_NONE)
    return;

  const TemperScene scene = temper_world_view_scene (self, NULL);
  const TemperHandles handles = temper_handles_lay_out (&scene, self->wall);
  const int lit = temper_handles_pick (&handles, self->pointer);
  const bool can_grab = lit != TEMPER_NONE ||
                        temper_scene_pick (&scene, self->pointer) != TEMPER_NONE ||
                        temper_scene_pick_wall (&scene, self->pointer) != TEMPER_NONE;
  gtk_widget_set_cursor_from_name (self->area, self->tool != TEMPER_TOOL_SELECT ? "crosshair"
                                               : can_grab                       ? "grab"
                                                                                : NULL);
  if (lit == self->lit)
    return;
  self->lit = lit;
  gtk_widget_set_tooltip_text (self->area, lit != TEMPER_NONE ? temper_handle_help (lit) : NULL);
  gtk_widget_queue_draw (self->area);
}

static void
on_hover_changed (TemperWorldView *self, GParamSpec *unused, GtkEventControllerMotion *motion)
{
  self->is_hovered = gtk_event_controller_motion_contains_pointer (motion);
  gtk_widget_queue_draw (self->area);
}

static gboolean
on_scroll (TemperWorldView *self, double dx, double dy)
{
  if (has_run (self) && self->drag.kind == TEMPER_DRAG_NONE)
    temper_world_view_zoom (self, pow (1.2, -temper_clamp (dy, -2, 2)), self->pointer);
  return GDK_EVENT_STOP;
}

static gboolean
on_drop (TemperWorldView *self, const GValue *value, double x, double y)
{
  if (!has_run (self))
    return FALSE;

  const TemperDrag drop = { .camera = temper_world_view_scene (self, NULL).camera };
  const TemperVec place =
      snap (&drop, temper_camera_to_world (&drop.camera, (TemperVec){ x, y }), 2);
  if (G_VALUE_HOLDS (value, GTK_TYPE_STRING_OBJECT))
    temper_scene_add_kind (self->area, self->session,
                           gtk_string_object_get_string (g_value_get_object (value)), &place);
  else if (g_file_peek_path (g_value_get_object (value)))
    temper_scene_add_picture (self->area, self->session,
                              g_file_peek_path (g_value_get_object (value)), false, &place);
  gtk_widget_grab_focus (self->area);
  return TRUE;
}

void
temper_world_view_add_pointer_controllers (TemperWorldView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  gtk_drop_target_set_gtypes (drop, (GType[]){ GTK_TYPE_STRING_OBJECT, G_TYPE_FILE }, 2);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "notify::contains-pointer", G_CALLBACK (on_hover_changed),
                            self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (self->area, motion);
  gtk_widget_add_controller (self->area, scroll);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (drop));
}
