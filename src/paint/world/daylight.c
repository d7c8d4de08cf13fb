#include "paint/world/daylight.h"

#include "base/i18n.h"
#include "paint/axis.h"

#define SUNRISE (6 * TEMPER_HOUR)
#define SUNSET (20 * TEMPER_HOUR)
#define TWILIGHT (2 * TEMPER_HOUR)
#define ICON 5.5 /* its radius in pixels */

bool
temper_model_has_days (const TemperModel *model)
{
  for (TemperThingId agent = 0; agent < model->n_agents; agent++)
    if (model->things[agent].blueprint->physiology)
      return true;
  return model->duration > 2 * TEMPER_HOUR;
}

double
temper_daylight (double clock)
{
  const double time = fmod (clock, TEMPER_DAY);

  return temper_clamp (0.5 + MIN (time - SUNRISE, SUNSET - time) / TWILIGHT, 0, 1);
}

static double
clock_of (const TemperScene *scene)
{
  return MAX (temper_scene_model (scene)->clock + temper_scene_time (scene), 0);
}

void
temper_scene_draw_daylight (cairo_t *cr, const TemperScene *scene)
{
  const double light = temper_daylight (clock_of (scene));
  const double glow = 4 * light * (1 - light);
  const bool is_dark = scene->theme->is_dark;

  if (light == 1)
    return;
  temper_colour_use (cr, is_dark ? TEMPER_RGB (0x060b2a) : TEMPER_RGB (0x27357e),
                     (1 - light) * (is_dark ? 0.6 : 0.42));
  cairo_paint (cr);
  if (glow > 0) {
    temper_colour_use (cr, TEMPER_RGB (0xff8a3c), glow * (is_dark ? 0.1 : 0.18));
    cairo_paint (cr);
  }
}

static void
draw_sun (cairo_t *cr, TemperVec at)
{
  temper_colour_use (cr, TEMPER_RGB (0xf0a010), 1);
  cairo_arc (cr, at.x, at.y, 0.65 * ICON, 0, 2 * G_PI);
  cairo_fill (cr);
  for (int ray = 0; ray < 8; ray++) {
    const TemperVec out = temper_vec_scale (temper_direction (45 * ray), ICON);

    cairo_move_to (cr, at.x + 0.92 * out.x, at.y + 0.92 * out.y);
    cairo_line_to (cr, at.x + 1.3 * out.x, at.y + 1.3 * out.y);
  }
  cairo_set_line_width (cr, 1.3);
  cairo_stroke (cr);
}

static void
draw_moon (cairo_t *cr, const TemperTheme *theme, TemperVec at)
{
  temper_colour_use (cr, theme->is_dark ? TEMPER_RGB (0xc9d4ff) : TEMPER_RGB (0x4a5ab0), 1);
  cairo_arc (cr, at.x, at.y, ICON, 0, 2 * G_PI);
  cairo_fill (cr);
  temper_colour_use (cr, theme->paper, 1);
  cairo_arc (cr, at.x + 0.55 * ICON, at.y - 0.35 * ICON, 0.85 * ICON, 0, 2 * G_PI);
  cairo_fill (cr);
}

void
temper_scene_draw_clock (cairo_t *cr, const TemperScene *scene, TemperVec *end)
{
  const double clock = clock_of (scene) + 1e-6;
  const int minutes = (int)(fmod (clock, TEMPER_DAY) / 60);
  /* Translators: the number of the day in a run, then hours and minutes. */
  g_autofree char *text = g_strdup_printf (_ ("Day %d · %02d:%02d"), (int)(clock / TEMPER_DAY) + 1,
                                           minutes / 60, minutes % 60);
  const TemperVec icon = temper_scene_draw_caption (cr, scene, text, end);

  if (temper_daylight (clock) >= 0.5)
    draw_sun (cr, icon);
  else
    draw_moon (cr, scene->theme, icon);
}
