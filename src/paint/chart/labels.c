/* The words on a chart: a label at the end of each line, and the read-out under the pointer. */

#include <stdlib.h>

#include "paint/chart/parts.h"
#include "paint/chart/words.h"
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

/* The marks go without names where those would crowd out the lines'. */
static int
gather_labels (const TemperChart *chart, const TemperChartLayout *layout, int panel, Label *labels)
{
  const TemperChartAxis *axis = &chart->axes[panel];
  const int end = temper_trace_sample_at (chart->trace, temper_chart_horizon (chart));
  int count = 0;

  for (int i = 0; i < chart->n_series && end >= 0; i++) {
    if (chart->series[i].panel != panel)
      continue;

    const TemperBox box = temper_chart_box_of (chart, layout, i);
    const double last = temper_chart_samples (chart, &chart->series[i])[end].last;
    labels[count++] =
        (Label){ axis->lanes ? box.y + box.height / 2 : temper_chart_y_of (layout, panel, last), i,
                 NULL };
  }
  if (count == 0)
    return 0;

  const TemperGaugeSample *subject =
      temper_chart_samples (chart, &chart->series[labels[0].series]) + end;
  const int n_lines = count;
  if (axis->base_name && !isnan (subject->base))
    labels[count++] =
        (Label){ temper_chart_y_of (layout, panel, subject->base), TEMPER_NONE, axis->base_name };
  if (axis->threshold_name && !isnan (subject->threshold))
    labels[count++] = (Label){ temper_chart_y_of (layout, panel, subject->threshold), TEMPER_NONE,
                               axis->threshold_name };
  return (count - 1) * 0.75 * layout->line_height > layout->panels[panel].height ? n_lines : count;
}

void
temper_chart_draw_labels (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                          int panel)
{
  const TemperBox box = layout->panels[panel];
  const double x = box.x + box.width + 5;
  Label labels[TEMPER_MOST_SERIES + 2];
  const int count = gather_labels (self, layout, panel, labels);

  spread (labels, count, box, layout->line_height);
  for (int i = 0; i < count; i++) {
    const bool is_mark = labels[i].series == TEMPER_NONE;
    g_autofree char *name = is_mark
                                ? g_strdup (labels[i].mark)
                                : temper_chart_series_name (self, &self->series[labels[i].series]);
    const double indent = is_mark || self->axes[panel].lanes ? 0 : SWATCH + 4;

    if (indent > 0)
      draw_swatch (cr, self, labels[i].series, (TemperVec){ x, labels[i].y });
    temper_theme_use_ink (cr, self->theme, is_mark ? 0.65 : 1);
    temper_text_draw (cr, self->theme, name,
                      (TemperTextStyle){ .max_width = layout->label_width - indent - 6 },
                      (TemperVec){ x + indent, labels[i].y }, (TemperVec){ 0, 0.5 });
  }
}

/* In the corner that the time axis leaves free. */
void
temper_chart_draw_ghost_label (cairo_t *cr, const TemperChart *self,
                               const TemperChartLayout *layout)
{
  const TemperVec at = { layout->all.x + layout->all.width + 5,
                         layout->all.y + layout->all.height + 1.6 * layout->line_height };

  cairo_rectangle (cr, at.x, round (at.y) - 2, SWATCH, 4);
  temper_theme_use_ink (cr, self->theme, 0.3);
  cairo_fill (cr);
  temper_theme_use_ink (cr, self->theme, 0.8);
  temper_text_draw (cr, self->theme, self->ghost_name,
                    (TemperTextStyle){ .max_width = layout->label_width - SWATCH - 10 },
                    (TemperVec){ at.x + SWATCH + 4, at.y }, (TemperVec){ 0, 0.5 });
}

void
temper_chart_draw_read_out (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  g_autofree char *text = temper_chart_describe (self, self->hover);

  if (!text)
    return;

  g_autoptr (PangoLayout) lines =
      temper_text_layout (cr, self->theme, text, (TemperTextStyle){ .max_width = 300 });
  const TemperVec size = temper_text_size (lines);
  const double x = round (temper_chart_x_of (self, layout, self->hover)) + 0.5;
  const bool goes_left = x > layout->all.x + layout->all.width / 2;
  const TemperBox box = { goes_left ? x - size.x - 24 : x + 10, layout->all.y + 0.5, size.x + 14,
                          size.y + 8 };

  cairo_set_line_width (cr, 1);
  cairo_move_to (cr, x, layout->all.y);
  cairo_rel_line_to (cr, 0, layout->all.height);
  temper_theme_use_ink (cr, self->theme, 0.35);
  cairo_stroke (cr);
  temper_path_rounded (cr, box, 6);
  temper_colour_use (cr, self->theme->paper, 0.95);
  cairo_fill_preserve (cr);
  temper_theme_use_ink (cr, self->theme, 0.25);
  cairo_stroke (cr);
  temper_colour_use (cr, self->theme->ink, 1);
  temper_text_show (cr, lines, (TemperVec){ box.x + 7, box.y + 4 }, (TemperVec){ 0, 0 });
}
