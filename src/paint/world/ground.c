/* What lies flat in the picture: the ground, walls, senses and trails. */

#include <stdlib.h>

#include "base/i18n.h"
#include "base/random.h"
#include "paint/axis.h"
#include "paint/text.h"
#include "paint/world/stance.h"

#define TRAIL_SECONDS 4.0

enum { CORNER = 10, CONE_RAYS = 120 };

TemperBox
temper_scene_ground_box (const TemperScene *scene)
{
  const TemperGround *ground = &temper_scene_model (scene)->ground;
  const TemperVec corner = temper_camera_to_view (&scene->camera, (TemperVec){ 0, ground->height });

  return (TemperBox){ corner.x, corner.y, ground->width * scene->camera.scale,
                      ground->height * scene->camera.scale };
}

static TemperBox
on_whole_pixels (TemperBox box)
{
  return (TemperBox){ ceil (box.x), ceil (box.y), floor (box.width), floor (box.height) };
}

void
temper_scene_clip_to_ground (cairo_t *cr, const TemperScene *scene)
{
  const TemperBox box = on_whole_pixels (temper_scene_ground_box (scene));

  /* Square and on whole pixels, which cairo clips to at no cost. */
  temper_path_box (cr, box);
  cairo_clip (cr);
}

/* Tufts give the eye something to see motion against. Only those in view are drawn. */
static void
draw_tufts (cairo_t *cr, const TemperScene *scene, TemperBox box)
{
  const double gap = temper_axis_round_step (55 / scene->camera.scale) * scene->camera.scale;
  const TemperVec end = { MIN (box.x + box.width, scene->camera.size.x) - 6,
                          MIN (box.y + box.height, scene->camera.size.y) - 4 };

  for (int row = (int)MAX (-box.y / gap, 0); box.y + row * gap < end.y; row++) {
    for (int column = (int)MAX (-box.x / gap, 0); box.x + column * gap < end.x; column++) {
      const double x =
          box.x +
          (column + 0.15 + 0.7 * temper_random (1, 0, TEMPER_DRAW_PLACE, row, column)) * gap;
      const double y =
          box.y + (row + 0.15 + 0.7 * temper_random (2, 0, TEMPER_DRAW_PLACE, row, column)) * gap;
      for (int blade = -1; blade <= 1 && x < end.x && y < end.y; blade++) {
        cairo_move_to (cr, x + 2 * blade, y);
        cairo_line_to (cr, x + 4 * blade, y - 6 + 1.5 * abs (blade));
      }
    }
  }
  temper_colour_use (cr, scene->theme->ground_line, 0.9);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
}

static void
draw_scale_bar (cairo_t *cr, const TemperScene *scene, TemperVec start)
{
  const double metres = temper_axis_round_step (40 / scene->camera.scale);
  const TemperVec end = { round (start.x + metres * scene->camera.scale) + 0.5,
                          round (start.y) + 0.5 };
  g_autofree char *text = g_strdup_printf (_ ("%s m"), temper_digits (metres).text);

  temper_theme_use_ink (cr, scene->theme, 0.6);
  cairo_set_line_width (cr, 1);
  cairo_move_to (cr, round (start.x) + 0.5, end.y - 4);
  cairo_rel_line_to (cr, 0, 4);
  cairo_line_to (cr, end.x, end.y);
  cairo_rel_line_to (cr, 0, -4);
  cairo_stroke (cr);
  temper_text_draw (cr, scene->theme, text, (TemperTextStyle){ 0 },
                    (TemperVec){ end.x + 5, end.y - 3 }, (TemperVec){ 0, 0.5 });
}

void
temper_scene_draw_ground (cairo_t *cr, const TemperScene *scene)
{
  const TemperBox box = temper_scene_ground_box (scene);
  const bool wraps = temper_scene_model (scene)->ground.wraps;
  const TemperFloor covering = temper_scene_model (scene)->ground.floor;
  const TemperColour colour = temper_floor_colour (scene->theme, covering);
  const bool is_lawn = covering == TEMPER_FLOOR_PLAIN;

  cairo_save (cr);
  temper_path_rounded (cr, (TemperBox){ box.x - 3, box.y - 3, box.width + 6, box.height + 6 },
                       is_lawn ? CORNER : 2);
  temper_colour_use (cr, is_lawn ? colour : scene->theme->wall, 1);
  cairo_fill_preserve (cr);
  temper_colour_use (cr, is_lawn ? scene->theme->ground_line : scene->theme->wall, 1);
  cairo_set_line_width (cr, is_lawn ? 2 : 6);
  cairo_set_dash (cr, (const double[]){ 6, 6 }, wraps ? 2 : 0, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
  if (is_lawn)
    draw_tufts (cr, scene, box);
  else
    temper_floor_paint (cr, scene->theme, covering, colour, on_whole_pixels (box),
                        scene->camera.scale);
  draw_scale_bar (cr, scene, (TemperVec){ MAX (box.x, 8), MAX (box.y - (is_lawn ? 9 : 12), 16) });
}

void
temper_scene_draw_walls (cairo_t *cr, const TemperScene *scene)
{
  const TemperGround *ground = &temper_scene_model (scene)->ground;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  /* The sides first, then all the tops, so that walls which meet look like one. */
  for (int lift = 0; lift <= 1; lift++) {
    temper_colour_use (
        cr,
        temper_colour_mix (scene->theme->wall, lift ? TEMPER_RGB (0xffffff) : TEMPER_RGB (0), 0.3),
        1);
    for (int i = 0; i < ground->n_walls; i++) {
      const TemperVec from = temper_camera_to_view (&scene->camera, ground->walls[i].from);
      const TemperVec to = temper_camera_to_view (&scene->camera, ground->walls[i].to);
      const double width = MAX (2 * ground->walls[i].half_thickness * scene->camera.scale, 2);
      cairo_set_line_width (cr, width + (lift ? 0 : 2));
      cairo_move_to (cr, from.x, from.y - lift * MIN (width / 3, 3));
      cairo_line_to (cr, to.x, to.y - lift * MIN (width / 3, 3));
      cairo_stroke (cr);
    }
  }
}

static double
length_of_sight (const TemperGround *ground, TemperVec from, TemperVec direction, double range)
{
  for (int i = 0; i < ground->n_walls; i++) {
    const TemperVec along = temper_vec_sub (ground->walls[i].to, ground->walls[i].from);
    const TemperVec offset = temper_vec_sub (ground->walls[i].from, from);
    const double across = temper_vec_cross (direction, along);
    const double share = across != 0 ? temper_vec_cross (offset, direction) / across : -1;
    if (share >= 0 && share <= 1 && temper_vec_cross (offset, along) / across >= 0)
      range = MIN (range, temper_vec_cross (offset, along) / across);
  }
  return range;
}

static void
draw_cone (cairo_t *cr, const TemperScene *scene, const TemperBody *body, double range,
           double angle, TemperColour colour)
{
  const TemperVec eye = temper_camera_to_view (&scene->camera, body->place);

  if (angle < 360)
    cairo_move_to (cr, eye.x, eye.y);
  for (int ray = 0; ray <= CONE_RAYS; ray++) {
    const TemperVec direction =
        temper_vec_turn (body->facing, temper_direction (angle * ((double)ray / CONE_RAYS - 0.5)));
    const double length =
        length_of_sight (&temper_scene_model (scene)->ground, body->place, direction, range) *
        scene->camera.scale;
    cairo_line_to (cr, eye.x + direction.x * length, eye.y - direction.y * length);
  }
  cairo_close_path (cr);
  temper_colour_use (cr, colour, 0.085);
  cairo_fill_preserve (cr);
  temper_colour_use (cr, colour, 0.3);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_ring (cairo_t *cr, TemperVec centre, double radius, const double *dashes)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 1.3);
  cairo_set_dash (cr, dashes, 2, 0);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
temper_scene_draw_senses (cairo_t *cr, const TemperScene *scene)
{
  const TemperModel *model = temper_scene_model (scene);
  const TemperBlueprint *blueprint = model->things[scene->selected].blueprint;
  const double *row = temper_sim_row (temper_playhead_sim (scene->playhead), scene->selected);
  const TemperBody body = temper_scene_footing_of (scene, scene->selected).body;
  const TemperVec centre = temper_camera_to_view (&scene->camera, body.place);
  const TemperColour colour = temper_theme_colour_of (scene->theme, model, scene->selected);
  /* Beyond this a sense takes in the whole world, and cairo's coordinates would overflow. */
  const double farthest = 1.01 * hypot (model->ground.width, model->ground.height);
  const double smell =
      row[blueprint->smell] < farthest ? row[blueprint->smell] * scene->camera.scale : 0;
  const double hearing =
      row[blueprint->hearing] < farthest ? row[blueprint->hearing] * scene->camera.scale : 0;

  if (row[blueprint->sight] > 0)
    draw_cone (cr, scene, &body, MIN (row[blueprint->sight], farthest), row[blueprint->angle],
               colour);
  temper_colour_use (cr, colour, 0.7);
  if (smell > 0)
    draw_ring (cr, centre, smell, (const double[]){ 0.1, 5 });
  if (hearing > 0)
    draw_ring (cr, centre, hearing, (const double[]){ 7, 7 });
}

/* Samples far apart in time may have a wall between them, which the walker went round. */
static void
draw_stretch (cairo_t *cr, const TemperScene *scene, TemperVec from, TemperVec to, double gap)
{
  const TemperWay way = gap >= 1
                            ? temper_way_between (&temper_scene_model (scene)->ground, from, to)
                            : (TemperWay){ { from, to }, 2 };

  for (int i = 0; i < way.n_points; i++) {
    const TemperVec point = temper_camera_to_view (&scene->camera, way.points[i]);
    cairo_line_to (cr, point.x, point.y);
  }
  cairo_stroke (cr);
}

void
temper_scene_draw_trail (cairo_t *cr, const TemperScene *scene, TemperThingId agent)
{
  const TemperTrace *trace = temper_playhead_trace (scene->playhead);
  const TemperModel *model = temper_scene_model (scene);
  const TemperTrack *track = temper_trace_track (trace, agent);
  const double gap = (double)temper_trace_ticks_per_sample (trace) * model->step;
  const int last =
      MIN ((int)(temper_scene_time (scene) / gap) - 1, temper_trace_count_samples (trace) - 1);
  const int length = (int)temper_clamp (TRAIL_SECONDS / gap, gap < 5 ? 4 : 2, 80);
  const TemperStance stance = temper_scene_footing_of (scene, agent);
  TemperVec newer = stance.body.place;

  if (stance.seat > 0)
    return;
  cairo_set_line_width (cr, 2.5);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  for (int i = last; track && i >= 0 && i > last - length; i--) {
    const TemperVec older = { track->samples[i].x, track->samples[i].y };
    const bool has_wrapped =
        model->ground.wraps && (fabs (older.x - newer.x) > model->ground.width / 2 ||
                                fabs (older.y - newer.y) > model->ground.height / 2);
    if (!has_wrapped && (older.x != newer.x || older.y != newer.y)) {
      temper_colour_use (cr, temper_theme_colour_of (scene->theme, model, agent),
                         0.45 * (1 - (double)(last - i) / length));
      draw_stretch (cr, scene, older, newer, gap);
    }
    newer = older;
  }
}
