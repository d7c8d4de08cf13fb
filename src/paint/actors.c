/* One thing in the picture: its figure, picture or mark, and the room that it takes. */

#include "paint/picture.h"
#include "paint/scene.h"

enum { LEAST_FIGURE_SCALE = 9 }; /* below this a figure would be a smudge */

static void
pose_agent (const TemperScene *scene, TemperThingId agent, TemperFigure *figure)
{
  TemperSim *sim = temper_playhead_sim (scene->playhead);
  const TemperBlueprint *blueprint = temper_sim_model (sim)->things[agent].blueprint;
  g_autoptr (GArray) pursuits = temper_sim_pursuits (sim, agent);

  figure->variant = temper_agent_ordinal (temper_sim_model (sim), agent);
  figure->clock += 0.37 * figure->variant; /* so that neighbours do not blink in step */
  figure->cower = temper_sim_setting (sim, agent, blueprint->cower);
  figure->bristle = temper_sim_setting (sim, agent, blueprint->bristle);
  figure->perk = temper_sim_setting (sim, agent, blueprint->perk);
  figure->droop = temper_sim_setting (sim, agent, blueprint->droop);
  figure->voice = temper_scene_voice_of (scene, agent);
  figure->consuming = pursuits->len > 0 && g_array_index (pursuits, TemperPursuit, 0).is_consuming;
}

static TemperFigure
figure_of (const TemperScene *scene, TemperThingId thing)
{
  const TemperModel *model = temper_scene_model (scene);
  const TemperBlueprint *blueprint = model->things[thing].blueprint;
  const TemperBody body = temper_playhead_body (scene->playhead, thing, scene->lag);
  TemperFigure figure = {
    .shape = blueprint->shape,
    .accent = temper_theme_colour_of (scene->theme, model, thing),
    .heading = atan2 (body.facing.y, body.facing.x),
    .clock = temper_scene_time (scene),
    .speed = temper_vec_length (body.velocity),
    .lift = body.altitude,
    .stock = 1,
  };

  if (blueprint->is_agent) {
    pose_agent (scene, thing, &figure);
  } else {
    const double left =
        temper_sim_read (temper_playhead_sim (scene->playhead), thing, TEMPER_READING_STOCK, 0)
            .number;
    figure.stock = blueprint->stock > 0 ? MIN (left / blueprint->stock, 1) : left > 0;
  }
  return figure;
}

/* An arrowhead for an agent, a dot for an object. */
static void
draw_mark (cairo_t *cr, const TemperScene *scene, TemperThingId thing)
{
  const TemperModel *model = temper_scene_model (scene);
  const TemperBody body = temper_playhead_body (scene->playhead, thing, scene->lag);
  const TemperVec at = temper_camera_to_view (&scene->camera, body.place);
  const double size = temper_clamp (0.35 * scene->camera.scale, 2.5, 9);
  const TemperVec ahead = { body.facing.x * size, -body.facing.y * size };

  if (temper_model_is_agent (model, thing)) {
    cairo_move_to (cr, at.x + 1.3 * ahead.x, at.y + 1.3 * ahead.y);
    cairo_line_to (cr, at.x - ahead.x - 0.8 * ahead.y, at.y - ahead.y + 0.8 * ahead.x);
    cairo_line_to (cr, at.x - ahead.x + 0.8 * ahead.y, at.y - ahead.y - 0.8 * ahead.x);
  } else {
    cairo_arc (cr, at.x, at.y, size, 0, 2 * G_PI);
  }
  temper_colour_use (cr, temper_theme_colour_of (scene->theme, model, thing), 1);
  cairo_fill (cr);
}

static double
picture_width (const TemperScene *scene, TemperThingId thing)
{
  return temper_sim_setting (temper_playhead_sim (scene->playhead), thing,
                             temper_scene_model (scene)->things[thing].blueprint->picture_width);
}

static TemperFigureExtent
extent_in_metres (const TemperScene *scene, TemperThingId thing)
{
  const TemperBlueprint *blueprint = temper_scene_model (scene)->things[thing].blueprint;

  if (blueprint->is_place)
    return (TemperFigureExtent){ blueprint->width / 2, blueprint->height / 2,
                                 blueprint->height / 2 };
  return blueprint->picture
             ? temper_picture_extent (blueprint->picture, picture_width (scene, thing))
             : temper_figure_extent (blueprint->shape);
}

TemperFigureExtent
temper_scene_extent_of (const TemperScene *scene, TemperThingId thing)
{
  const TemperFigureExtent extent = extent_in_metres (scene, thing);
  const double scale = temper_scene_scale_of (scene, thing);

  return (TemperFigureExtent){ extent.half_width * scale, extent.above * scale,
                               extent.below * scale };
}

static void
draw_at (cairo_t *cr, const TemperScene *scene, TemperThingId thing, const TemperFigure *figure,
         TemperVec at, double scale)
{
  const char *picture = temper_scene_model (scene)->things[thing].blueprint->picture;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, scale, scale);
  if (picture)
    temper_picture_draw (cr, picture, picture_width (scene, thing), figure);
  else
    temper_figure_draw (cr, figure);
  cairo_restore (cr);
}

void
temper_scene_draw_thing (cairo_t *cr, const TemperScene *scene, TemperThingId thing,
                         bool is_in_crowd)
{
  if (is_in_crowd || temper_scene_scale_of (scene, thing) < LEAST_FIGURE_SCALE) {
    draw_mark (cr, scene, thing);
    return;
  }

  const TemperFigure figure = figure_of (scene, thing);
  draw_at (cr, scene, thing, &figure, temper_scene_place_of (scene, thing),
           temper_scene_scale_of (scene, thing));
}

/* Under 1 inside the thing. A place yields to whatever stands on it, or is smaller. */
static double
remoteness (const TemperScene *scene, TemperThingId thing, TemperVec point)
{
  const TemperFigureExtent extent = temper_scene_extent_of (scene, thing);
  const TemperVec offset = temper_vec_sub (point, temper_scene_place_of (scene, thing));
  const double across = fabs (offset.x) / MAX (extent.half_width, 9);
  const double up = fabs (offset.y + (extent.above - extent.below) / 2) /
                    MAX ((extent.above + extent.below) / 2, 9);

  if (temper_scene_model (scene)->things[thing].blueprint->is_place)
    return MAX (across, up) > 1 ? INFINITY : 1 - 1 / (100 + extent.half_width * extent.above);
  return hypot (across, up);
}

TemperThingId
temper_scene_pick (const TemperScene *scene, TemperVec point)
{
  TemperThingId picked = TEMPER_NONE;
  double least = 1;

  for (TemperThingId thing = 0; thing < temper_scene_model (scene)->n_things; thing++) {
    const double share = remoteness (scene, thing, point);
    if (share < least) {
      least = share;
      picked = thing;
    }
  }
  return picked;
}

#define PORTRAIT_HEADING (-0.3)

/* Extents allow for the worst heading, so a figure in profile can be larger than they say. */
static double
fit_portrait (TemperFigureExtent extent, TemperBox box, TemperVec *at)
{
  const double scale =
      MIN (box.width / (2 * extent.half_width), box.height / (extent.above + extent.below / 2));

  *at = (TemperVec){ box.x + box.width / 2,
                     box.y + box.height / 2 + (0.9 * extent.above - extent.below / 2) * scale / 2 };
  return scale;
}

void
temper_figure_draw_portrait (cairo_t *cr, TemperFigure figure, TemperBox box)
{
  TemperVec at;
  const double scale = fit_portrait (temper_figure_extent (figure.shape), box, &at);

  figure.heading = PORTRAIT_HEADING;
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, scale, scale);
  temper_figure_draw (cr, &figure);
  cairo_restore (cr);
}

void
temper_scene_draw_portrait (cairo_t *cr, const TemperScene *scene, TemperThingId thing,
                            TemperBox box)
{
  const TemperBlueprint *blueprint = temper_scene_model (scene)->things[thing].blueprint;
  TemperFigure figure = figure_of (scene, thing);
  TemperVec at;
  const double scale = fit_portrait (extent_in_metres (scene, thing), box, &at);

  figure.heading = PORTRAIT_HEADING;
  figure.lift = 0;
  if (blueprint->is_place)
    temper_scene_paint_place (
        cr, scene, thing, (TemperBox){ box.x + 14, box.y + 16, box.width - 28, box.height - 32 });
  else
    draw_at (cr, scene, thing, &figure, at, blueprint->picture ? 0.85 * scale : scale);
}
