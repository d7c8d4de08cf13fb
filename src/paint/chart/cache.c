#include "paint/chart/cache.h"

#include <string.h>

#include "paint/layer.h"

#define ADD(key, value) g_byte_array_append ((key), (const guint8 *)&(value), sizeof (value))

static void
add_text (GByteArray *key, const char *text)
{
  g_byte_array_append (key, (const guint8 *)(text ? text : ""), text ? strlen (text) + 1 : 1);
}

/* A run that is being recorded grows. */
static void
add_run (GByteArray *key, const TemperTrace *trace)
{
  const gint64 facts[] = { (gint64)(gintptr)trace, trace ? temper_trace_count_samples (trace) : 0 };

  ADD (key, facts);
}

static void
add_axis (GByteArray *key, const TemperChartAxis *axis)
{
  const char *const texts[] = { axis->title,          axis->unit,      axis->brief_title,
                                axis->threshold_name, axis->base_name, axis->tide,
                                axis->lanes };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    add_text (key, texts[i]);
  ADD (key, axis->decimals);
  ADD (key, axis->n_zones);
  for (const TemperZone *zone = axis->zones; zone < axis->zones + axis->n_zones; zone++) {
    const double numbers[] = { zone->low, zone->high, zone->strength };

    ADD (key, numbers);
    ADD (key, zone->colour);
    add_text (key, zone->label);
  }
}

static void
add_theme (GByteArray *key, const TemperTheme *theme)
{
  g_autofree char *font = theme->font ? pango_font_description_to_string (theme->font) : NULL;

  ADD (key, theme->is_high_contrast);
  ADD (key, theme->paper);
  ADD (key, theme->ink);
  add_text (key, font);
}

/* All that the picture depends on. */
static GBytes *
key_of (const TemperChart *chart, const TemperChartLayout *layout, TemperVec size, int density)
{
  GByteArray *key = g_byte_array_new ();
  const double numbers[] = { size.x,    size.y,          density,         chart->from,
                             chart->to, chart->n_series, chart->n_panels, chart->n_ribbons };

  ADD (key, numbers);
  ADD (key, *layout);
  add_theme (key, chart->theme);
  add_run (key, chart->trace);
  add_run (key, chart->ghost);
  add_text (key, chart->ghost_name);
  for (int i = 0; i < chart->n_series; i++)
    ADD (key, chart->series[i]);
  for (int i = 0; i < chart->n_ribbons; i++)
    ADD (key, chart->ribbons[i]);
  for (int i = 0; i < chart->n_panels; i++)
    add_axis (key, &chart->axes[i]);
  if (chart->hides_future)
    ADD (key, chart->playhead);
  return g_byte_array_free_to_bytes (key);
}

void
temper_chart_cache_clear (TemperChartCache *self)
{
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_pointer (&self->key, g_bytes_unref);
}

void
temper_chart_cache_draw (TemperChartCache *self, cairo_t *cr, const TemperChart *chart,
                         const TemperChartLayout *layout, TemperVec size, int density)
{
  g_autoptr (GBytes) key = key_of (chart, layout, size, density);

  if (!self->key || !g_bytes_equal (key, self->key)) {
    cairo_t *layer = temper_layer_begin (size, density);

    temper_colour_use (layer, chart->theme->paper, 1);
    cairo_paint (layer);
    temper_chart_draw_record (layer, chart, layout);
    temper_chart_cache_clear (self);
    *self = (TemperChartCache){ temper_layer_end (layer), g_steal_pointer (&key) };
  }
  temper_layer_show (cr, self->image);
  temper_chart_draw_marks (cr, chart, layout);
}
