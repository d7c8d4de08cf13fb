/* Puts the picture together, and draws the creatures and objects in it. */

#include "paint/scene.h"

/* Below this size, or in so great a crowd, a figure would be a slow smudge. */
enum { LEAST_FIGURE_SCALE = 9, MOST_FIGURES = 150, MOST_NAMES = 16 };

TemperCamera
temper_camera_fit (const TemperGround *ground, double width, double height)
{
  const double margin = 12;
  const double headroom = 0.35; /* metres, for those who stand at the far edge */
  const double scale = MAX (MIN ((width - 2 * margin) / ground->width,
                                 (height - 2 * margin) / (ground->height + headroom)),
                            1e-7);

  return (TemperCamera){ scale,
                         { (width - ground->width * scale) / 2,
                           (height + (ground->height + headroom) * scale) / 2 },
                         { width, height } };
}

const TemperModel *
temper_scene_model (const TemperScene *self)
{
  return temper_sim_model (temper_playhead_sim (self->playhead));
}

double
temper_scene_time (const TemperScene *self)
{
  return temper_sim_time (temper_playhead_sim (self->playhead)) -
         self->lag * temper_scene_model (self)->step;
}

TemperVec
temper_scene_place_of (const TemperScene *self, TemperThingId thing)
{
  return temper_camera_to_view (&self->camera,
                                temper_playhead_body (self->playhead, thing, self->lag).place);
}

double
temper_scene_scale_of (const TemperScene *self, TemperThingId thing)
{
  return self->camera.scale *
         temper_sim_setting (temper_playhead_sim (self->playhead), thing,
                             temper_scene_model (self)->things[thing].blueprint->scale);
}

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

static void
draw_figure (cairo_t *cr, const TemperFigure *figure, TemperVec at, double scale)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, scale, scale);
  temper_figure_draw (cr, figure);
  cairo_restore (cr);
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

static int
compare_depth (gconstpointer a, gconstpointer b, gpointer sim)
{
  const double left = temper_sim_body (sim, *(const TemperThingId *)a)->place.y;
  const double right = temper_sim_body (sim, *(const TemperThingId *)b)->place.y;

  return (left < right) - (left > right);
}

/* From the back to the front. */
static GArray *
list_visible (const TemperScene *scene)
{
  GArray *things = g_array_new (FALSE, FALSE, sizeof (TemperThingId));
  const double margin = 3 * scene->camera.scale;

  for (TemperThingId thing = temper_scene_model (scene)->n_things - 1; thing >= 0; thing--) {
    const TemperVec at = temper_scene_place_of (scene, thing);
    if (at.x > -margin && at.y > -margin && at.x < scene->camera.size.x + margin &&
        at.y < scene->camera.size.y + margin)
      g_array_append_val (things, thing);
  }
  if (things->len <= MOST_FIGURES)
    g_array_sort_with_data (things, compare_depth, temper_playhead_sim (scene->playhead));
  return things;
}

static void
draw_selection (cairo_t *cr, const TemperScene *scene)
{
  const TemperModel *model = temper_scene_model (scene);
  const TemperVec at = temper_scene_place_of (scene, scene->selected);
  const double radius = MAX (
      0.72 * temper_figure_extent (model->things[scene->selected].blueprint->shape).half_width *
          temper_scene_scale_of (scene, scene->selected),
      8);

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, 1, 0.6);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  cairo_restore (cr);
  cairo_set_line_width (cr, 2);
  temper_colour_use (cr, temper_theme_colour_of (scene->theme, model, scene->selected), 0.9);
  cairo_stroke (cr);
}

static void
draw_floor (cairo_t *cr, const TemperScene *scene, const GArray *things)
{
  const TemperModel *model = temper_scene_model (scene);

  temper_scene_draw_ground (cr, scene);
  cairo_save (cr);
  temper_scene_clip_to_ground (cr, scene);
  if (temper_model_is_agent (model, scene->selected))
    temper_scene_draw_senses (cr, scene);
  for (guint i = 0; i < things->len; i++)
    if (things->len <= MOST_NAMES || g_array_index (things, TemperThingId, i) == scene->selected)
      temper_scene_draw_trail (cr, scene, g_array_index (things, TemperThingId, i));
  temper_scene_draw_walls (cr, scene);
  cairo_restore (cr);
  if (scene->selected != TEMPER_NONE)
    draw_selection (cr, scene);
}

void
temper_scene_draw (cairo_t *cr, const TemperScene *scene)
{
  const TemperModel *model = temper_scene_model (scene);
  g_autoptr (GArray) things = list_visible (scene);

  draw_floor (cr, scene, things);
  for (guint i = 0; i < things->len; i++) {
    const TemperThingId thing = g_array_index (things, TemperThingId, i);
    if (things->len > MOST_FIGURES || temper_scene_scale_of (scene, thing) < LEAST_FIGURE_SCALE) {
      draw_mark (cr, scene, thing);
    } else {
      const TemperFigure figure = figure_of (scene, thing);
      draw_figure (cr, &figure, temper_scene_place_of (scene, thing),
                   temper_scene_scale_of (scene, thing));
    }
  }
  for (guint i = 0; i < things->len; i++) {
    const TemperThingId thing = g_array_index (things, TemperThingId, i);
    if (thing == scene->selected ||
        (temper_model_is_agent (model, thing) && model->n_agents <= MOST_NAMES))
      temper_scene_draw_name (cr, scene, thing);
  }
  temper_scene_draw_voices (cr, scene);
}

TemperThingId
temper_scene_pick (const TemperScene *scene, TemperVec point)
{
  const TemperModel *model = temper_scene_model (scene);
  TemperThingId picked = TEMPER_NONE;
  double least = 1;

  for (TemperThingId thing = 0; thing < model->n_things; thing++) {
    const TemperFigureExtent extent = temper_figure_extent (model->things[thing].blueprint->shape);
    const double scale = temper_scene_scale_of (scene, thing);
    const TemperVec offset = temper_vec_sub (point, temper_scene_place_of (scene, thing));
    const double rise = (extent.above - extent.below) / 2 * scale;
    const double share =
        hypot (offset.x / MAX (extent.half_width * scale, 8),
               (offset.y + rise) / MAX ((extent.above + extent.below) / 2 * scale, 8));
    if (share < least) {
      least = share;
      picked = thing;
    }
  }
  return picked;
}

void
temper_scene_draw_portrait (cairo_t *cr, const TemperScene *scene, TemperThingId thing,
                            TemperBox box)
{
  TemperFigure figure = figure_of (scene, thing);
  const TemperFigureExtent extent = temper_figure_extent (figure.shape);
  const double scale =
      MIN (box.width / (2 * extent.half_width), box.height / (extent.above + extent.below / 3));

  figure.heading = -0.3;
  figure.lift = 0;
  draw_figure (
      cr, &figure,
      (TemperVec){ box.x + box.width / 2,
                   box.y + box.height / 2 + (extent.above * 0.8 - extent.below / 3) * scale / 2 },
      scale);
}
