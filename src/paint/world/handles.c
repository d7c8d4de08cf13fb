#include "paint/world/handles.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "paint/text.h"

enum { GRIP = 5, GRASP = 10, EDGE = 14 };

static TemperVec
towards (TemperVec centre, TemperVec direction, double pixels)
{
  return (TemperVec){ centre.x + direction.x * pixels, centre.y - direction.y * pixels };
}

static bool
is_in_view (const TemperScene *scene, TemperVec at)
{
  return at.x > EDGE && at.y > EDGE && at.x < scene->camera.size.x - EDGE &&
         at.y < scene->camera.size.y - EDGE;
}

static bool
is_on_ground (const TemperScene *scene, TemperVec at)
{
  const TemperGround *ground = &temper_scene_model (scene)->ground;
  const TemperVec place = temper_camera_to_world (&scene->camera, at);
  const double margin = EDGE / scene->camera.scale;

  return is_in_view (scene, at) && place.x > margin && place.y > margin &&
         place.x < ground->width - 4 * margin && place.y < ground->height - margin;
}

/* At the first spot of the ring, looking from a bearing, that is on the ground or else in view.
 * The two rings are searched in opposite directions, so that their names keep apart. */
static TemperVec
on_ring (const TemperScene *scene, TemperVec centre, double radius, int bearing, int step)
{
  for (int turn = 0; abs (turn) < 2 * 360; turn += step) {
    const TemperVec at = towards (centre, temper_direction (bearing + turn), radius);
    if (abs (turn) < 360 ? is_on_ground (scene, at) : is_in_view (scene, at))
      return at;
  }
  return (TemperVec){ NAN, NAN };
}

/* A sense of range 0 keeps a handle just outside the figure, to be pulled out by. */
static void
lay_out_senses (const TemperScene *scene, const TemperBody *body, double least,
                TemperHandles *handles)
{
  const TemperBlueprint *blueprint = temper_scene_model (scene)->things[scene->selected].blueprint;
  const double *row = temper_sim_row (temper_playhead_sim (scene->playhead), scene->selected);
  const TemperVec centre = temper_camera_to_view (&scene->camera, body->place);
  const double scale = scene->camera.scale;

  for (int side = -1; side <= 1 && !is_in_view (scene, handles->at[TEMPER_HANDLE_SIGHT]); side += 2)
    handles->at[TEMPER_HANDLE_SIGHT] = towards (
        centre, temper_vec_turn (body->facing, temper_direction (side * row[blueprint->angle] / 2)),
        MAX (row[blueprint->sight] * scale, least));
  handles->at[TEMPER_HANDLE_SMELL] =
      on_ring (scene, centre, MAX (row[blueprint->smell] * scale, least), -16, -4);
  handles->at[TEMPER_HANDLE_HEARING] =
      on_ring (scene, centre, MAX (row[blueprint->hearing] * scale, least), 16, 4);
}

static void
lay_out_selection (const TemperScene *scene, TemperHandles *handles)
{
  const TemperBlueprint *blueprint = temper_scene_model (scene)->things[scene->selected].blueprint;
  const TemperBody body = temper_playhead_body (scene->playhead, scene->selected, scene->lag);
  const TemperVec centre = temper_camera_to_view (&scene->camera, body.place);
  const TemperFigureExtent extent = temper_scene_extent_of (scene, scene->selected);
  const double reach = MAX (extent.half_width, 12) + 10;

  if (blueprint->is_place || blueprint->picture)
    handles->at[TEMPER_HANDLE_SIZE] =
        (TemperVec){ centre.x + extent.half_width, centre.y - extent.above };
  if (blueprint->is_agent) {
    handles->at[TEMPER_HANDLE_TURN] = towards (centre, body.facing, reach);
    lay_out_senses (scene, &body, reach + 18, handles);
  }
}

TemperHandles
temper_handles_lay_out (const TemperScene *scene, int wall)
{
  const TemperGround *ground = &temper_scene_model (scene)->ground;
  TemperHandles handles;

  for (int i = 0; i < TEMPER_N_HANDLES; i++)
    handles.at[i] = (TemperVec){ NAN, NAN };
  handles.at[TEMPER_HANDLE_WORLD] =
      temper_camera_to_view (&scene->camera, (TemperVec){ ground->width, ground->height });
  if (wall != TEMPER_NONE && wall < ground->n_walls) {
    handles.at[TEMPER_HANDLE_WALL_FROM] =
        temper_camera_to_view (&scene->camera, ground->walls[wall].from);
    handles.at[TEMPER_HANDLE_WALL_TO] =
        temper_camera_to_view (&scene->camera, ground->walls[wall].to);
  } else if (scene->selected != TEMPER_NONE) {
    lay_out_selection (scene, &handles);
  }
  return handles;
}

int
temper_handles_pick (const TemperHandles *self, TemperVec point)
{
  int nearest = TEMPER_NONE;
  double least = GRASP;

  for (int i = 0; i < TEMPER_N_HANDLES; i++) {
    const double distance = temper_vec_length (temper_vec_sub (point, self->at[i]));
    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

const char *
temper_handle_help (TemperHandle handle)
{
  static const char *const help[TEMPER_N_HANDLES] = {
    N_ ("Drag to turn"),
    N_ ("Drag to change how far and how wide it sees"),
    N_ ("Drag to change how far it smells"),
    N_ ("Drag to change how far it hears"),
    N_ ("Drag to resize"),
    N_ ("Drag this end of the wall"),
    N_ ("Drag this end of the wall"),
    N_ ("Drag to resize the world"),
  };

  return _ (help[handle]);
}

static void
name_sense (cairo_t *cr, const TemperScene *scene, TemperHandle handle, TemperVec at)
{
  const char *name = handle == TEMPER_HANDLE_SIGHT   ? _ ("sight")
                     : handle == TEMPER_HANDLE_SMELL ? _ ("smell")
                                                     : _ ("hearing");
  g_autoptr (PangoLayout) text =
      temper_text_layout (cr, scene->theme, name, (TemperTextStyle){ 0 });
  const double room = 9 + temper_text_size (text).x;
  /* The rings' handles are placed with room on their right, but sight's may be just left of the
   * figure. */
  const bool faces_figure = handle == TEMPER_HANDLE_SIGHT && at.x > room &&
                            at.x < temper_scene_place_of (scene, scene->selected).x;
  const bool goes_left = faces_figure || at.x + room > scene->camera.size.x;

  temper_text_show (cr, text, (TemperVec){ at.x + (goes_left ? -9 : 9), at.y },
                    (TemperVec){ goes_left, 0.5 });
}

void
temper_handles_draw (cairo_t *cr, const TemperScene *scene, const TemperHandles *self, int lit)
{
  cairo_set_line_width (cr, 1.6);
  for (int i = 0; i < TEMPER_N_HANDLES; i++) {
    const TemperVec at = self->at[i];
    const bool is_of_selection = i <= TEMPER_HANDLE_SIZE;
    const double size = GRIP + (i == lit ? 1.5 : 0);
    if (isnan (at.x))
      continue;

    const TemperColour colour =
        is_of_selection
            ? temper_theme_colour_of (scene->theme, temper_scene_model (scene), scene->selected)
            : scene->theme->wall;
    if (i >= TEMPER_HANDLE_SIZE)
      temper_path_rounded (cr, (TemperBox){ at.x - size, at.y - size, 2 * size, 2 * size }, 2);
    else
      cairo_arc (cr, at.x, at.y, size, 0, 2 * G_PI);
    temper_colour_use (cr, i == TEMPER_HANDLE_TURN ? colour : scene->theme->paper, 1);
    cairo_fill_preserve (cr);
    temper_colour_use (cr, colour, 1);
    cairo_stroke (cr);
    if (i >= TEMPER_HANDLE_SIGHT && i <= TEMPER_HANDLE_HEARING)
      name_sense (cr, scene, i, at);
  }
}

void
temper_handles_draw_names (cairo_t *cr, const TemperScene *scene, const TemperHandles *self)
{
  const TemperModel *model = temper_scene_model (scene);

  if (!temper_model_is_agent (model, scene->selected))
    return;

  const TemperBlueprint *blueprint = model->things[scene->selected].blueprint;
  const double *row = temper_sim_row (temper_playhead_sim (scene->playhead), scene->selected);
  temper_colour_use (cr, temper_theme_colour_of (scene->theme, model, scene->selected), 0.8);
  for (TemperHandle handle = TEMPER_HANDLE_SMELL; handle <= TEMPER_HANDLE_HEARING; handle++)
    if (row[handle == TEMPER_HANDLE_SMELL ? blueprint->smell : blueprint->hearing] > 0 &&
        is_on_ground (scene, self->at[handle]))
      name_sense (cr, scene, handle, self->at[handle]);
}

int
temper_scene_pick_wall (const TemperScene *scene, TemperVec point)
{
  const TemperGround *ground = &temper_scene_model (scene)->ground;
  const TemperVec place = temper_camera_to_world (&scene->camera, point);

  for (int i = ground->n_walls - 1; i >= 0; i--)
    if (temper_distance_to_segment (place, ground->walls[i].from, ground->walls[i].to) <
        ground->walls[i].half_thickness + GRIP / scene->camera.scale)
      return i;
  return TEMPER_NONE;
}
