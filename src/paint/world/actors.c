/* One thing in the picture: its figure, picture or mark, and the room that it takes. */

#include "engine/vitals.h"
#include "paint/world/discs.h"
#include "paint/world/picture.h"
#include "paint/world/stance.h"

#define PUDDLE_SECONDS 3600.0 /* until it has dried */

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
  const TemperStance stance = temper_scene_stance_of (scene, thing);
  const TemperBody body = stance.body;
  TemperFigure figure = {
    .shape = blueprint->shape,
    .accent = temper_theme_colour_of (scene->theme, model, thing),
    .heading = atan2 (body.facing.y, body.facing.x),
    .clock = temper_scene_time (scene) / temper_scene_haste (scene),
    .speed = temper_vec_length (body.velocity),
    .lift = body.altitude,
    .stock = 1,
    .is_dyed = blueprint->colour != TEMPER_NONE,
    .seat = stance.seat * scene->camera.scale / temper_scene_scale_of (scene, thing),
    .is_tucked_in = stance.is_in_bed,
  };

  if (blueprint->is_agent) {
    pose_agent (scene, thing, &figure);
    for (int part = 0; part < TEMPER_N_BODY_PARTS; part++)
      temper_figure_add_gesture (&figure, stance.gestures[part]);
    figure.consuming &= !temper_model_has_long_steps (model) || figure.speed == 0;
  } else {
    const double left =
        temper_sim_read (temper_playhead_sim (scene->playhead), thing, TEMPER_READING_STOCK, 0)
            .number;
    figure.stock = blueprint->stock > 0 ? MIN (left / blueprint->stock, 1) : left > 0;
  }
  return figure;
}

static void
fill_discs (cairo_t *cr, const TemperScene *scene, const TemperDisc *discs, int n_discs)
{
  if (scene->sprites)
    temper_discs_stamp (cairo_get_target (cr), discs, n_discs);
  else
    temper_discs_draw (cr, discs, n_discs);
}

/* A tuft of wool with a head, which still shows fear and anger. */
static void
draw_sheep_mark (cairo_t *cr, const TemperScene *scene, TemperThingId sheep, TemperVec at,
                 TemperVec ahead)
{
  TemperSim *sim = temper_playhead_sim (scene->playhead);
  const TemperBlueprint *blueprint = temper_sim_model (sim)->things[sheep].blueprint;
  const TemperFigure mood = {
    .cower = temper_clamp (temper_sim_setting (sim, sheep, blueprint->cower), 0, 1),
    .bristle = temper_clamp (temper_sim_setting (sim, sheep, blueprint->bristle), 0, 1)
  };
  const double size = MIN (temper_vec_length (ahead), 6);
  const TemperColour dark = TEMPER_RGB (0x6b564c);
  const TemperVec neck = temper_vec_scale (temper_vec_unit (ahead, ahead), 1.3 * size);
  const TemperDisc discs[] = { { at, size + 0.9, dark },
                               { temper_vec_add (at, neck), 0.6 * size, dark },
                               { at, size, temper_sheep_wool (&mood) } };

  fill_discs (cr, scene, discs, G_N_ELEMENTS (discs));
}

/* The few dogs among a thousand sheep must not be lost. */
static double
least_mark_size (const TemperModel *model, TemperThingId thing)
{
  const int kind = model->things[thing].blueprint->kind;

  return temper_model_is_agent (model, thing) && kind != TEMPER_NONE &&
                 model->kinds[kind].n_things <= MIN (TEMPER_MOST_NAMES, model->n_agents / 10)
             ? 5
             : 2.5;
}

/* An arrowhead for an agent, a dot for an object. */
static void
draw_mark (cairo_t *cr, const TemperScene *scene, TemperThingId thing)
{
  const TemperModel *model = temper_scene_model (scene);
  const TemperBody body = temper_playhead_body (scene->playhead, thing, scene->lag);
  const TemperVec at = temper_camera_to_view (&scene->camera, body.place);
  const double size = temper_clamp (0.35 * scene->camera.scale, least_mark_size (model, thing), 9);
  const TemperVec ahead = { body.facing.x * size, -body.facing.y * size };

  if (temper_model_is_agent (model, thing) &&
      model->things[thing].blueprint->shape == TEMPER_SHAPE_SHEEP) {
    draw_sheep_mark (cr, scene, thing, at, ahead);
    return;
  }

  const TemperColour colour = temper_theme_colour_of (scene->theme, model, thing);
  if (!temper_model_is_agent (model, thing)) {
    fill_discs (cr, scene, &(TemperDisc){ at, size, colour }, 1);
    return;
  }
  cairo_move_to (cr, at.x + 1.3 * ahead.x, at.y + 1.3 * ahead.y);
  cairo_line_to (cr, at.x - ahead.x - 0.8 * ahead.y, at.y - ahead.y + 0.8 * ahead.x);
  cairo_line_to (cr, at.x - ahead.x + 0.8 * ahead.y, at.y - ahead.y - 0.8 * ahead.x);
  temper_colour_use (cr, colour, 1);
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
  if (is_in_crowd || (temper_scene_scale_of (scene, thing) < LEAST_FIGURE_SCALE &&
                      temper_scene_extent_of (scene, thing).half_width < 2 * LEAST_FIGURE_SCALE)) {
    draw_mark (cr, scene, thing);
    return;
  }

  const TemperFigure figure = figure_of (scene, thing);
  const TemperVec at = temper_scene_place_of (scene, thing);
  const double scale = temper_scene_scale_of (scene, thing);
  if (scene->sprites && thing != scene->selected &&
      !temper_scene_model (scene)->things[thing].blueprint->picture)
    temper_sprites_draw (scene->sprites, cr, thing, &figure, at, scale);
  else
    draw_at (cr, scene, thing, &figure, at, scale);
}

void
temper_scene_draw_puddle (cairo_t *cr, const TemperScene *scene, TemperThingId agent)
{
  const TemperVitals *vitals = temper_sim_vitals (temper_playhead_sim (scene->playhead), agent);

  if (!vitals || vitals->accident_tick == TEMPER_NONE)
    return;

  const double age =
      temper_scene_time (scene) - vitals->accident_tick * temper_scene_model (scene)->step;
  const TemperVec at = temper_camera_to_view (&scene->camera, vitals->accident_place);
  if (age >= PUDDLE_SECONDS)
    return;
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, temper_scene_scale_of (scene, agent), temper_scene_scale_of (scene, agent));
  temper_figure_draw_puddle (cr, 1 - MAX (age, 0) / PUDDLE_SECONDS);
  cairo_restore (cr);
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

/* Whoever is in a bed, or whatever is on a table, is picked before it. */
static double
remoteness_in_depth (const TemperScene *scene, TemperThingId thing, TemperVec point)
{
  const double share = remoteness (scene, thing, point);

  if (share >= 1)
    return share;

  const TemperStance stance = temper_scene_footing_of (scene, thing);
  return stance.depth != stance.body.place.y ? share - 1 : share;
}

TemperThingId
temper_scene_pick (const TemperScene *scene, TemperVec point)
{
  TemperThingId picked = TEMPER_NONE;
  double least = 1;

  for (TemperThingId thing = 0; thing < temper_scene_model (scene)->n_things; thing++) {
    const double share = remoteness_in_depth (scene, thing, point);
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
  temper_figure_draw_at (cr, &figure, at, scale);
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
  figure.lift = figure.seat = 0;
  figure.is_tucked_in = false;
  figure.lower = TEMPER_GESTURE_STAND;
  if (blueprint->is_place)
    temper_scene_paint_place (
        cr, scene, thing, (TemperBox){ box.x + 14, box.y + 16, box.width - 28, box.height - 32 });
  else
    draw_at (cr, scene, thing, &figure, at, blueprint->picture ? 0.85 * scale : scale);
}
