/* The words on a chart: a label at the end of each line, and the read-out under the pointer. */

#include <stdlib.h>

#include "base/i18n.h"
#include "paint/chart.h"
#include "paint/text.h"

enum { SWATCH = 17 };

typedef struct {
  double y;
  int series; /* TEMPER_NONE for a mark */
  const char *mark;
} Label;

static void
draw_swatch (cairo_t *cr, const TemperChart *chart, int series, TemperVec at)
{
  cairo_save (cr);
  temper_chart_use_pen (cr, chart, series);
  cairo_move_to (cr, at.x, at.y);
  cairo_rel_line_to (cr, SWATCH, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static int
compare_heights (const void *a, const void *b)
{
  const Label *left = a;
  const Label *right = b;

  return left->y != right->y ? (left->y > right->y) - (left->y < right->y)
                             : left->series - right->series;
}

/* Pushes labels apart, first down from the top and then up from the bottom. */
static void
spread (Label *labels, int count, TemperBox box, double line_height)
{
  const double gap = MIN (0.88 * line_height, box.height / MAX (count - 1, 1));

  qsort (labels, count, sizeof *labels, compare_heights);
  for (int i = 1; i < count; i++)
    labels[i].y = MAX (labels[i].y, labels[i - 1].y + gap);
  for (int i = count - 1; i >= 0; i--)
    labels[i].y = MIN (labels[i].y, i == count - 1 ? box.y + box.height : labels[i + 1].y - gap);
}

static int
gather_labels (const TemperChart *chart, TemperBox box, int panel, Label *labels)
{
  const int end = temper_chart_sample_at (chart, temper_chart_horizon (chart));
  int count = 0;

  for (int i = 0; i < chart->n_series && end >= 0; i++) {
    const TemperGaugeSample *sample = temper_chart_samples (chart, &chart->series[i]) + end;
    if (chart->series[i].panel != panel)
      continue;
    if (count == 0 && !isnan (sample->base))
      labels[count++] =
          (Label){ box.y + (1 - sample->base) * box.height, TEMPER_NONE, _ ("base point") };
    if (count == 0 || labels[count - 1].mark)
      labels[count++] =
          (Label){ box.y + (1 - sample->threshold) * box.height, TEMPER_NONE, _ ("threshold") };
    labels[count++] = (Label){ box.y + (1 - sample->last) * box.height, i, NULL };
  }
  return count;
}

void
temper_chart_draw_labels (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                          int panel)
{
  const TemperBox box = layout->panels[panel];
  const double x = box.x + box.width + 5;
  Label labels[TEMPER_MOST_SERIES + 2];
  const int count = gather_labels (self, box, panel, labels);

  spread (labels, count, box, layout->line_height);
  for (int i = 0; i < count; i++) {
    const bool is_mark = labels[i].series == TEMPER_NONE;
    g_autofree char *name = is_mark
                                ? g_strdup (labels[i].mark)
                                : temper_chart_series_name (self, &self->series[labels[i].series]);
    const double indent = is_mark ? 0 : SWATCH + 4;

    if (!is_mark)
      draw_swatch (cr, self, labels[i].series, (TemperVec){ x, labels[i].y });
    temper_colour_use (cr, self->theme->ink, is_mark ? 0.65 : 1);
    temper_text_draw (cr, self->theme, name,
                      (TemperTextStyle){ .max_width = layout->label_width - indent - 6 },
                      (TemperVec){ x + indent, labels[i].y }, (TemperVec){ 0, 0.5 });
  }
}

static char *
describe_moment (const TemperChart *chart, int sample)
{
  const TemperModel *model = temper_trace_model (chart->trace);
  GString *text =
      g_string_new (temper_digits_time (temper_chart_time_of_sample (chart, sample), 1).text);

  for (int i = 0; i < chart->n_series; i++) {
    const TemperGaugeSample *reading = temper_chart_samples (chart, &chart->series[i]) + sample;
    g_autofree char *name = temper_chart_series_name (chart, &chart->series[i]);
    g_string_append_c (text, '\n');
    g_string_append_printf (text, reading->was_on ? _ ("%s: %s, on") : _ ("%s: %s"), name,
                            temper_digits_fixed (reading->last, 2).text);
  }
  for (int i = 0; i < chart->n_ribbons; i++) {
    const TemperThing *agent = &model->things[chart->ribbons[i]];
    const int goal = temper_trace_track (chart->trace, chart->ribbons[i])->samples[sample].goal;
    g_string_append_c (text, '\n');
    g_string_append_printf (text, _ ("%s’s goal: %s"), agent->label,
                            goal != TEMPER_NONE ? agent->blueprint->goals[goal].part->label
                                                : _ ("none"));
  }
  return g_string_free (text, FALSE);
}

void
temper_chart_draw_read_out (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  const int sample =
      self->hover <= temper_chart_horizon (self) ? temper_chart_sample_at (self, self->hover) : -1;

  if (sample < 0)
    return;

  g_autofree char *text = describe_moment (self, sample);
  g_autoptr (PangoLayout) lines =
      temper_text_layout (cr, self->theme, text, (TemperTextStyle){ .max_width = 240 });
  const TemperVec size = temper_text_size (lines);
  const double x = round (temper_chart_x_of (self, layout, self->hover)) + 0.5;
  const bool goes_left = x > layout->all.x + layout->all.width / 2;
  const TemperBox box = { goes_left ? x - size.x - 24 : x + 10, layout->all.y + 0.5, size.x + 14,
                          size.y + 8 };

  cairo_set_line_width (cr, 1);
  cairo_move_to (cr, x, layout->all.y);
  cairo_rel_line_to (cr, 0, layout->all.height);
  temper_colour_use (cr, self->theme->ink, 0.35);
  cairo_stroke (cr);
  temper_path_rounded (cr, box, 6);
  temper_colour_use (cr, self->theme->paper, 0.95);
  cairo_fill_preserve (cr);
  temper_colour_use (cr, self->theme->ink, 0.25);
  cairo_stroke (cr);
  temper_colour_use (cr, self->theme->ink, 1);
  temper_text_show (cr, lines, (TemperVec){ box.x + 7, box.y + 4 }, (TemperVec){ 0, 0 });
}
