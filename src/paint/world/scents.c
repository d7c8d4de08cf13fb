#include "paint/world/scents.h"

#include "base/i18n.h"
#include "engine/scents.h"
#include "paint/text.h"

#define HAZE 0.55     /* the opacity of a scent at its strongest */
#define KNEE 2.0      /* the amount beyond which more adds little */
#define FAINTEST 0.08 /* the least scent that gets a sign */

/* In pixels. */
enum { SAMPLE_GAP = 9, SIGN_GAP = 24 };

static TemperColour
colour_of (const TemperScene *scene, int scent)
{
  const int own = temper_scene_model (scene)->scents[scent].colour;

  return own != TEMPER_NONE ? TEMPER_RGB (own) : temper_theme_goal_colour (scene->theme, scent);
}

bool
temper_sim_has_air (const TemperSim *sim)
{
  for (int scent = 0; scent < temper_sim_model (sim)->n_scents; scent++)
    if (temper_sim_has_scent (sim, scent))
      return true;
  return temper_sim_wind (sim).speed > 0;
}

/* From 0 towards 1. The root brings out the faint edge of a plume, which a nose meets first. */
static double
strength_of (double amount)
{
  return amount > 0 ? sqrt (1 - KNEE / (amount + KNEE)) : 0;
}

static double
strength_at (const TemperScene *scene, int scent, TemperVec point)
{
  const TemperGround *ground = &temper_scene_model (scene)->ground;
  const TemperVec place = temper_camera_to_world (&scene->camera, point);
  const TemperVec within = { temper_clamp (place.x, 0, ground->width),
                             temper_clamp (place.y, 0, ground->height) };

  return strength_of (temper_sim_scent_at (temper_playhead_sim (scene->playhead), scent, within));
}

/* Pixels are premultiplied ARGB. */
static guint32
lay_over (guint32 under, TemperColour colour, double alpha)
{
  const double channels[] = { colour.blue, colour.green, colour.red, 1 };
  guint32 pixel = 0;

  for (int i = 0; i < 4; i++)
    pixel |= (guint32)(255 * alpha * channels[i] + (1 - alpha) * (under >> 8 * i & 255)) << 8 * i;
  return pixel;
}

/* Lays one scent over those that the coarse picture has. False if there is none of it. */
static bool
add_haze (cairo_surface_t *image, const TemperScene *scene, int scent, TemperBox box)
{
  const int columns = cairo_image_surface_get_width (image);
  const int rows = cairo_image_surface_get_height (image);
  const TemperColour colour = colour_of (scene, scent);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data (image);
  guint32 any = 0;

  for (int row = 0; pixels && row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      const TemperVec point = { box.x + (column - 0.5) * SAMPLE_GAP,
                                box.y + (row - 0.5) * SAMPLE_GAP };
      guint32 *pixel = &pixels[row * columns + column];

      any |= *pixel = lay_over (*pixel, colour, HAZE * strength_at (scene, scent, point));
    }
  }
  return any != 0;
}

/* One coarse picture of all scents, blurred by being enlarged. */
static void
draw_haze (cairo_t *cr, const TemperScene *scene, TemperBox box)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int)(box.width / SAMPLE_GAP) + 3, (int)(box.height / SAMPLE_GAP) + 3);
  bool has_any = false;

  for (int scent = 0; scent < temper_scene_model (scene)->n_scents; scent++)
    if (temper_sim_has_scent (temper_playhead_sim (scene->playhead), scent))
      has_any |= add_haze (image, scene, scent, box);
  cairo_surface_mark_dirty (image);
  cairo_save (cr);
  cairo_translate (cr, box.x - SAMPLE_GAP, box.y - SAMPLE_GAP);
  cairo_scale (cr, SAMPLE_GAP, SAMPLE_GAP);
  cairo_set_source_surface (cr, image, 0, 0);
  if (has_any)
    cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

/* A cross, a ring, a dash or a caret, so that scents differ by more than colour. */
static void
trace_sign (cairo_t *cr, int scent, TemperVec at, double size)
{
  cairo_new_sub_path (cr);
  switch (scent % 4) {
  case 0:
    for (int side = -1; side <= 1; side += 2) {
      cairo_move_to (cr, at.x - size, at.y - side * size);
      cairo_line_to (cr, at.x + size, at.y + side * size);
    }
    break;
  case 1:
    cairo_arc (cr, at.x, at.y, size, 0, 2 * G_PI);
    break;
  default:
    cairo_move_to (cr, at.x - size, at.y);
    cairo_line_to (cr, at.x, at.y - (scent % 2) * size);
    cairo_line_to (cr, at.x + size, at.y);
  }
}

static void
stroke_signs (cairo_t *cr, const TemperScene *scene, int scent, double alpha)
{
  temper_colour_use (cr, temper_colour_mix (colour_of (scene, scent), scene->theme->ink, 0.35),
                     alpha);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
}

/* Each scent's signs lie between those of the others. */
static void
draw_signs (cairo_t *cr, const TemperScene *scene, int scent, TemperBox box)
{
  const TemperVec shift = { 0.25 + 0.5 * (scent % 2), 0.25 + 0.5 * ((scent + 1) / 2 % 2) };

  for (int row = 0; row * SIGN_GAP < box.height; row++) {
    for (int column = 0; column * SIGN_GAP < box.width; column++) {
      const TemperVec at = { box.x + (column + shift.x) * SIGN_GAP,
                             box.y + (row + shift.y) * SIGN_GAP };
      const double strength = strength_at (scene, scent, at);

      if (strength >= strength_of (FAINTEST))
        trace_sign (cr, scent, at, 1 + 2.5 * strength);
    }
  }
  stroke_signs (cr, scene, scent, 0.5);
}

void
temper_scene_draw_scents (cairo_t *cr, const TemperScene *scene)
{
  TemperBox box = { 0 };
  double right = 0, bottom = 0;

  cairo_clip_extents (cr, &box.x, &box.y, &right, &bottom);
  box.width = MIN (right, scene->camera.size.x) - box.x;
  box.height = MIN (bottom, scene->camera.size.y) - box.y;
  if (box.width <= 0 || box.height <= 0)
    return;
  draw_haze (cr, scene, box);
  for (int scent = 0; scent < temper_scene_model (scene)->n_scents; scent++)
    if (temper_sim_has_scent (temper_playhead_sim (scene->playhead), scent))
      draw_signs (cr, scene, scent, box);
}

static void
draw_arrow (cairo_t *cr, TemperVec middle, double heading)
{
  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_rotate (cr, -heading * G_PI / 180);
  cairo_move_to (cr, -7, 0);
  cairo_line_to (cr, 6, 0);
  cairo_move_to (cr, 2, -4);
  cairo_line_to (cr, 6.5, 0);
  cairo_line_to (cr, 2, 4);
  cairo_set_line_width (cr, 1.8);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
temper_scene_draw_scent_legend (cairo_t *cr, const TemperScene *scene, TemperVec end)
{
  const TemperSim *sim = temper_playhead_sim (scene->playhead);
  const TemperModel *model = temper_sim_model (sim);
  const TemperWind wind = temper_sim_wind (sim);
  g_autofree char *text =
      wind.speed > 0
          ? g_strdup_printf (_ ("Wind %s m/s"), temper_digits (round (10 * wind.speed) / 10).text)
          : g_strdup (_ ("No wind"));
  const TemperVec vane = temper_scene_draw_caption (cr, scene, text, &end);

  if (wind.speed > 0)
    draw_arrow (cr, vane, wind.heading);
  for (int scent = model->n_scents - 1; scent >= 0; scent--) {
    if (!temper_sim_has_scent (sim, scent))
      continue;

    /* Translators: %s is the name of a scent, such as fear. */
    g_autofree char *name = g_strdup_printf (_ ("%s scent"), model->scents[scent].label);
    const TemperVec key = temper_scene_draw_caption (cr, scene, name, &end);
    temper_colour_use (cr, colour_of (scene, scent), HAZE);
    cairo_arc (cr, key.x, key.y, 7, 0, 2 * G_PI);
    cairo_fill (cr);
    trace_sign (cr, scent, key, 3);
    stroke_signs (cr, scene, scent, 1);
  }
}
