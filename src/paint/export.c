#include "paint/export.h"

#include "base/i18n.h"
#include "insight/salience.h"
#include "paint/chart/quantities.h"
#include "paint/world/scene.h"

enum { PANEL_HEIGHT = 170, MOST_PANELS = 4, SERIES_PER_PANEL = 4, MOST_BODIES = 2 };

/* Bodies share a panel for each quantity, which leaves one for the intensities of all. */
static bool
fill_with_bodies (TemperChart *chart, const TemperModel *model)
{
  int channels[SERIES_PER_PANEL];
  int n_bodies = 0;

  for (int i = 0; i < model->n_things && n_bodies < MOST_BODIES; i++) {
    const TemperThingId thing = model->in_file_order[i];
    if (!model->things[thing].blueprint->physiology || !temper_trace_track (chart->trace, thing))
      continue;
    for (TemperQuantity quantity = 0; quantity <= TEMPER_QUANTITY_GRADE; quantity++)
      if (n_bodies == 0 ||
          temper_quantity_is_comparable (quantity, model, chart->series[0].agent, thing))
        temper_chart_add_quantity (chart, thing, quantity);
    n_bodies++;
  }
  for (int i = 0, room = SERIES_PER_PANEL + 2; i < model->n_things && n_bodies > 0; i++) {
    const TemperThingId thing = model->in_file_order[i];
    const int count = temper_salient_channels (chart->trace, thing, channels, MIN (room, 2));
    for (int j = 0; j < count; j++)
      temper_chart_add_by_quantity (chart, thing, channels[j], NULL);
    room -= count;
  }
  return n_bodies > 0;
}

static void
fill_chart (TemperChart *chart, const TemperModel *model)
{
  int gauges[SERIES_PER_PANEL];
  int panel = 0;

  for (int i = 0; i < model->n_things; i++) {
    const TemperThingId thing = model->in_file_order[i];
    const int count = panel < MOST_PANELS
                          ? temper_salient_channels (chart->trace, thing, gauges, SERIES_PER_PANEL)
                          : 0;
    for (int j = 0; j < count; j++)
      temper_chart_add_series (chart, thing, gauges[j], panel);
    panel += count > 0;
  }
}

/* A ribbon that would be empty is left out. */
static void
add_ribbon (TemperChart *chart, TemperThingId agent)
{
  const TemperTrack *track = temper_trace_track (chart->trace, agent);
  const int n_samples = track ? temper_trace_count_samples (chart->trace) : 0;

  for (int i = 0; i < n_samples; i++) {
    if (track->samples[i].goal != TEMPER_NONE) {
      temper_chart_add_ribbon (chart, agent);
      return;
    }
  }
}

/* Those who have lines have the first claim to a ribbon. */
void
temper_export_fill_chart (TemperChart *chart)
{
  const TemperModel *model = temper_trace_model (chart->trace);

  if (!fill_with_bodies (chart, model))
    fill_chart (chart, model);
  for (int i = 0; i < chart->n_series; i++)
    add_ribbon (chart, chart->series[i].agent);
  for (int i = 0; i < model->n_things && chart->n_ribbons < TEMPER_MOST_RIBBONS; i++)
    add_ribbon (chart, model->in_file_order[i]);
}

GBytes *
temper_export_chart (TemperTrace *trace, TemperImageFormat format)
{
  const TemperModel *model = temper_trace_model (trace);
  g_autofree char *remark =
      g_strdup_printf (_ ("seed %s"), temper_digits ((double)model->seed).text);
  TemperChart chart = temper_chart (NULL, trace);

  temper_export_fill_chart (&chart);

  const int height = chart.n_panels * PANEL_HEIGHT + chart.n_ribbons * 20 + 50;
  TemperPage page = temper_page_begin (model, format, height, remark);
  chart.theme = &page.theme;

  const TemperChartLayout layout =
      temper_chart_lay_out (&chart, TEMPER_PAGE_WIDTH - 20, height - 6);
  cairo_translate (page.cr, 10, 0);
  temper_chart_draw (page.cr, &chart, &layout);
  return temper_page_end (&page);
}

GBytes *
temper_export_picture (TemperTrace *trace, TemperImageFormat format)
{
  const TemperModel *model = temper_trace_model (trace);
  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (trace);

  if (!playhead)
    return NULL;
  temper_playhead_seek (playhead, model->last_tick);

  const int height = (int)temper_clamp (
      TEMPER_PAGE_WIDTH * model->ground.height / model->ground.width + 40, 160, TEMPER_PAGE_WIDTH);
  g_autofree char *remark = g_strdup_printf (
      _ ("seed %s, at %s"), temper_digits ((double)model->seed).text,
      temper_digits_time (temper_sim_time (temper_playhead_sim (playhead)), 0).text);
  TemperPage page = temper_page_begin (model, format, height, remark);

  temper_scene_draw (page.cr,
                     &(TemperScene){ &page.theme, playhead,
                                     temper_camera_fit (&model->ground, TEMPER_PAGE_WIDTH, height),
                                     0, TEMPER_NONE });
  return temper_page_end (&page);
}
