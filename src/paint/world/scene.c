/* Puts the picture together, from the back to the front. */

#include "paint/world/scene.h"

#include "paint/layer.h"
#include "paint/world/daylight.h"
#include "paint/world/scents.h"
#include "paint/world/stance.h"

/* In a greater crowd, figures would be slow. */
enum { MOST_FIGURES = 150 };

enum { LEAST_CAPTIONED_WIDTH = 360 }; /* pixels; captions would cover a thumbnail */

TemperCamera
temper_camera_fit (const TemperGround *ground, double width, double height)
{
  const double margin = 12;
  const double headroom = 0.7; /* metres, for those who stand at the far edge */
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

double
temper_scene_haste (const TemperScene *self)
{
  return MAX (self->pace / 2, 1);
}

TemperVec
temper_scene_place_of (const TemperScene *self, TemperThingId thing)
{
  return temper_camera_to_view (&self->camera, temper_scene_footing_of (self, thing).body.place);
}

double
temper_scene_scale_of (const TemperScene *self, TemperThingId thing)
{
  if (temper_scene_model (self)->things[thing].blueprint->is_place)
    return self->camera.scale;
  return self->camera.scale *
         temper_sim_setting (temper_playhead_sim (self->playhead), thing,
                             temper_scene_model (self)->things[thing].blueprint->scale);
}

typedef struct {
  TemperThingId thing;
  double depth;
} Seen;

static int
compare_depth (gconstpointer a, gconstpointer b)
{
  const double left = ((const Seen *)a)->depth, right = ((const Seen *)b)->depth;

  return (left < right) - (left > right);
}

/* From the back to the front. */
static GArray *
list_visible (const TemperScene *scene, int *n_agents)
{
  const TemperModel *model = temper_scene_model (scene);
  GArray *things = g_array_new (FALSE, FALSE, sizeof (Seen));
  const double margin = 5 * scene->camera.scale;

  for (TemperThingId thing = model->n_things - 1; thing >= 0; thing--) {
    const TemperStance stance = temper_scene_footing_of (scene, thing);
    const TemperVec at = temper_camera_to_view (&scene->camera, stance.body.place);
    const Seen seen = { thing, stance.depth };
    if (!model->things[thing].blueprint->is_place && at.x > -margin && at.y > -margin &&
        at.x < scene->camera.size.x + margin && at.y < scene->camera.size.y + margin) {
      g_array_append_val (things, seen);
      *n_agents += temper_model_is_agent (model, thing);
    }
  }
  if (*n_agents <= MOST_FIGURES)
    g_array_sort (things, compare_depth);
  return things;
}

static void
draw_selection (cairo_t *cr, const TemperScene *scene)
{
  const TemperModel *model = temper_scene_model (scene);
  const TemperVec at = temper_scene_place_of (scene, scene->selected);
  const double radius = MAX (0.72 * temper_scene_extent_of (scene, scene->selected).half_width, 8);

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
  temper_scene_draw_places (cr, scene);
  if (temper_model_has_days (model))
    temper_scene_draw_daylight (cr, scene);
  if (!scene->hides_scent)
    temper_scene_draw_scents (cr, scene);
  temper_scene_draw_place_labels (cr, scene);
  if (temper_model_is_agent (model, scene->selected))
    temper_scene_draw_senses (cr, scene);
  for (guint i = 0; i < things->len; i++) {
    const TemperThingId thing = g_array_index (things, Seen, i).thing;
    if (model->n_agents <= TEMPER_MOST_NAMES || thing == scene->selected)
      temper_scene_draw_trail (cr, scene, thing);
    temper_scene_draw_puddle (cr, scene, thing);
  }
  temper_scene_draw_walls (cr, scene);
  cairo_restore (cr);
  if (scene->selected != TEMPER_NONE && !model->things[scene->selected].blueprint->is_place)
    draw_selection (cr, scene);
}

/* At the far right corner of the ground, or of the view if that comes first. */
static void
draw_captions (cairo_t *cr, const TemperScene *scene)
{
  const TemperBox ground = temper_scene_ground_box (scene);
  TemperVec end = { MIN (ground.x + ground.width + 3, scene->camera.size.x - 6),
                    MAX (ground.y - 17, 14) };

  if (temper_model_has_days (temper_scene_model (scene)))
    temper_scene_draw_clock (cr, scene, &end);
  if (!scene->hides_scent && temper_sim_has_air (temper_playhead_sim (scene->playhead)))
    temper_scene_draw_scent_legend (cr, scene, end);
}

void
temper_scene_draw (cairo_t *cr, const TemperScene *scene)
{
  const TemperModel *model = temper_scene_model (scene);
  int n_agents = 0;
  g_autoptr (GArray) things = list_visible (scene, &n_agents);
  const int n_objects = (int)things->len - n_agents;

  draw_floor (cr, scene, things);
  for (guint i = 0; i < things->len; i++) {
    const TemperThingId thing = g_array_index (things, Seen, i).thing;
    temper_scene_draw_thing (cr, scene, thing,
                             (temper_model_is_agent (model, thing) ? n_agents : n_objects) >
                                 MOST_FIGURES);
  }
  if (scene->camera.size.x >= LEAST_CAPTIONED_WIDTH)
    draw_captions (cr, scene);
  temper_scene_draw_names (cr, scene);
  temper_scene_draw_voices (cr, scene);
}

bool
temper_scene_draw_frame (cairo_t *cr, const TemperScene *scene, TemperSprites *sprites, int density)
{
  cairo_t *layer = temper_layer_begin (scene->camera.size, density);
  TemperScene on_layer = *scene;

  on_layer.sprites = sprites;
  temper_scene_draw (layer, &on_layer);

  cairo_surface_t *image = temper_layer_end (layer);
  temper_layer_show (cr, image);
  cairo_surface_destroy (image);
  return temper_sprites_end_frame (sprites);
}
