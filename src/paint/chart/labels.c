/* The words on a chart: a label at the end of each line, and the read-out under the pointer. */

#include <stdlib.h>

#include "paint/chart/parts.h"
#include "paint/chart/words.h"
#include "paint/read-out.h"
#include "paint/text.h"

typedef struct {
  double y;
  int series; /* TEMPER_NONE for a mark */
  bool is_base;
} Label;

/* A label may be pushed away from its line, so the swatch says which is meant. */
static void
draw_swatch (cairo_t *cr, const TemperChart *chart, int panel, const Label *label, double x)
{
  cairo_save (cr);
  if (label->series == TEMPER_NONE)
    temper_chart_use_mark_pen (cr, chart, panel, label->is_base, 1);
  else
    temper_chart_use_pen (cr, chart, label->series);
  cairo_move_to (cr, x, label->series == TEMPER_NONE ? floor (label->y) + 0.5 : label->y);
  cairo_rel_line_to (cr, TEMPER_SWATCH, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* At one height, a line's name comes before a mark's. */
static int
compare_heights (const void *a, const void *b)
{
  const Label *left = a;
  const Label *right = b;

  if (left->y != right->y)
    return (left->y > right->y) - (left->y < right->y);
  if (left->series == TEMPER_NONE || right->series == TEMPER_NONE)
    return right->series - left->series;
  return left->series - right->series;
}

/* Pushes labels apart, first down from the top and then up from the bottom. */
static void
spread (Label *labels, int count, TemperBox box, double line_height)
{
  const double gap = MIN (TEMPER_LABEL_PITCH * line_height, box.height / MAX (count - 1, 1));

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
        (Label){ axis->lanes ? box.y + box.height / 2 : temper_chart_y_of (layout, panel, last),
                 i };
  }
  if (count == 0)
    return 0;

  const TemperGaugeSample *subject =
      temper_chart_samples (chart, &chart->series[labels[0].series]) + end;
  const int n_lines = count;
  if (axis->base_name && !isnan (subject->base))
    labels[count++] =
        (Label){ temper_chart_y_of (layout, panel, subject->base), TEMPER_NONE, true };
  if (axis->threshold_name && !isnan (subject->threshold))
    labels[count++] = (Label){ temper_chart_y_of (layout, panel, subject->threshold), TEMPER_NONE };
  return (count - 1) * TEMPER_LABEL_PITCH * layout->line_height > layout->panels[panel].height
             ? n_lines
             : count;
}

void
temper_chart_draw_name (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                        const char *name, bool is_bold, TemperVec at)
{
  const double x = layout->all.x + layout->all.width + TEMPER_LABEL_GAP + at.x;

  temper_text_draw (cr, self->theme, name,
                    (TemperTextStyle){ 0, is_bold, MAX (layout->size.x - x, 1) },
                    (TemperVec){ x, at.y }, (TemperVec){ 0, 0.5 });
}

void
temper_chart_draw_labels (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout,
                          int panel)
{
  const TemperChartAxis *axis = &self->axes[panel];
  const TemperBox box = layout->panels[panel];
  Label labels[TEMPER_MOST_SERIES + 2];
  const int count = gather_labels (self, layout, panel, labels);

  spread (labels, count, box, layout->line_height);
  for (const Label *label = labels; label < labels + count; label++) {
    const bool is_mark = label->series == TEMPER_NONE;
    g_autofree char *name = is_mark
                                ? g_strdup (label->is_base ? axis->base_name : axis->threshold_name)
                                : temper_chart_series_name (self, &self->series[label->series]);

    if (!axis->lanes)
      draw_swatch (cr, self, panel, label, box.x + box.width + TEMPER_LABEL_GAP);
    temper_theme_use_ink (cr, self->theme, is_mark ? 0.65 : 1);
    temper_chart_draw_name (cr, self, layout, name, false,
                            (TemperVec){ axis->lanes ? 0 : TEMPER_LABEL_INDENT, label->y });
  }
}

/* In the corner that the time axis leaves free. */
void
temper_chart_draw_ghost_label (cairo_t *cr, const TemperChart *self,
                               const TemperChartLayout *layout)
{
  const TemperVec at = { layout->all.x + layout->all.width + TEMPER_LABEL_GAP,
                         layout->all.y + layout->all.height + 1.6 * layout->line_height };

  cairo_rectangle (cr, at.x, round (at.y) - 2, TEMPER_SWATCH, 4);
  temper_theme_use_ink (cr, self->theme, 0.3);
  cairo_fill (cr);
  temper_theme_use_ink (cr, self->theme, 0.8);
  temper_chart_draw_name (cr, self, layout, self->ghost_name, false,
                          (TemperVec){ TEMPER_LABEL_INDENT, at.y });
}

void
temper_chart_draw_read_out (cairo_t *cr, const TemperChart *self, const TemperChartLayout *layout)
{
  g_autofree char *text = temper_chart_describe (self, self->hover);
  const TemperVec top = { round (temper_chart_x_of (self, layout, self->hover)), layout->all.y };

  if (!text)
    return;
  temper_theme_use_ink (cr, self->theme, 0.35);
  temper_draw_rule (cr, top, (TemperVec){ top.x, top.y + layout->all.height });
  temper_read_out_draw (cr, self->theme, text, (TemperBox){ top.x }, layout->size);
}
