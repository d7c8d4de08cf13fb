/* Where the parts of a plot go, and which mark is where. */

#include "paint/axis.h"
#include "paint/plots/plot.h"
#include "paint/text.h"

/* In lines of text. */
#define TALLEST_ROW 6
#define KEY_PITCH 1.2

/* In pixels. */
enum { REACH = 24, WIDEST_NUDGE = 7 };

/* One value alone gets some room on both sides. */
static TemperRuler
span_of (const TemperPlotAxis *axis, double margin)
{
  const double low = isnan (axis->low) ? 0 : axis->low - margin;
  const double high = isnan (axis->high) ? 1 : axis->high + margin;
  const double size = MAX (fabs (low), fabs (high));

  if (high - low > 1e-9 * size && size > 1e-100)
    return (TemperRuler){ low, high };
  return size > 1e-100 ? (TemperRuler){ low - size / 10, high + size / 10 } : (TemperRuler){ 0, 1 };
}

static TemperRuler
with_ticks (TemperRuler ruler, TemperScale scale, double most_steps)
{
  ruler.step = temper_axis_round_step ((ruler.to - ruler.from) / MAX (most_steps, 2));
  if (scale == TEMPER_SCALE_WHOLE)
    ruler.step = MAX (ruler.step, 1);
  return ruler;
}

/* It ends on ticks, so that it keeps still while results come in. */
static TemperRuler
ruler_of_values (const TemperPlot *self, double most_steps)
{
  TemperPlotAxis axis = self->value;

  if (axis.scale == TEMPER_SCALE_YES_NO)
    return (TemperRuler){ -0.4, 1.4, 1 };
  axis.low = fmin (axis.low, self->goal);
  axis.high = fmax (axis.high, self->goal);

  TemperRuler ruler = with_ticks (span_of (&axis, 0), axis.scale, most_steps);
  ruler.from = floor (ruler.from / ruler.step + 1e-6) * ruler.step;
  ruler.to = ceil (ruler.to / ruler.step - 1e-6) * ruler.step;
  return ruler;
}

static double
width_of (const TemperTheme *theme, const char *text)
{
  return text ? temper_text_measure (theme, text, (TemperTextStyle){ 0 }).x : 0;
}

static double
widest_label (const TemperTheme *theme, const TemperRuler *ruler, TemperScale scale)
{
  double widest = 0;

  for (int i = 0; !isnan (temper_ruler_tick (ruler, i)); i++)
    widest = fmax (
        widest,
        width_of (theme, temper_ruler_label (ruler, scale, temper_ruler_tick (ruler, i)).text));
  return widest;
}

TemperTextStyle
temper_plot_upright_style (const TemperPlotLayout *layout)
{
  return (TemperTextStyle){ .max_width = layout->area.height + 3 * layout->line_height,
                            .max_lines = 3 };
}

TemperTextStyle
temper_plot_note_style (const TemperPlotLayout *layout)
{
  return (TemperTextStyle){ 0.76, .max_width = MAX (layout->width - 2 * layout->line_height, 1),
                            .max_lines = 4 };
}

/* How wide an upright title is, with the space on both sides of it. */
static double
room_for_title (const TemperTheme *theme, const TemperPlotLayout *layout, const char *title)
{
  return temper_text_measure (theme, title ? title : "", temper_plot_upright_style (layout)).y +
         0.6 * layout->line_height;
}

static bool
has_gaps (const TemperPlot *self, bool in_marks_with_value)
{
  for (int i = 0; i < self->n_marks; i++)
    if (self->marks[i].n_missing > 0 && !isnan (self->marks[i].value) == in_marks_with_value)
      return true;
  return false;
}

static int
list_key (const TemperPlot *self, TemperKeyEntry *key)
{
  const bool is_heat = self->form == TEMPER_PLOT_HEAT;
  const bool is_bars = self->form == TEMPER_PLOT_BARS;
  int count = 0;

  if (is_bars || self->form == TEMPER_PLOT_CURVE) {
    key[count++] =
        (TemperKeyEntry){ is_bars ? TEMPER_SIGN_FIRST_BAR : TEMPER_SIGN_LINE, self->series[0] };
    key[count++] =
        (TemperKeyEntry){ is_bars ? TEMPER_SIGN_SECOND_BAR : TEMPER_SIGN_BAND, self->series[1] };
  }
  if (is_heat && has_gaps (self, false))
    key[count++] = (TemperKeyEntry){ TEMPER_SIGN_HATCH, self->no_value };
  if (has_gaps (self, true))
    key[count++] =
        (TemperKeyEntry){ is_heat ? TEMPER_SIGN_CORNER : TEMPER_SIGN_HOLLOW_POINT, self->partial };
  if (!isnan (self->goal))
    key[count++] = (TemperKeyEntry){ TEMPER_SIGN_GOAL, self->goal_name };
  return count;
}

/* In as many rows as it needs. Returns where the room below it begins. */
static double
lay_out_key (const TemperPlot *self, const TemperTheme *theme, TemperPlotLayout *layout)
{
  const double line = layout->line_height;
  TemperBox swatch = { line, round (0.6 * line), line + 2, round (0.8 * line) };

  layout->n_key_entries = list_key (self, layout->key);
  for (int i = 0; i < layout->n_key_entries; i++) {
    const double width = swatch.width + TEMPER_KEY_GAP + width_of (theme, layout->key[i].name);

    if (i > 0 && swatch.x + width > layout->width) {
      swatch.x = line;
      swatch.y += round (KEY_PITCH * line);
    }
    layout->key[i].swatch = swatch;
    swatch.x += width + line;
  }
  return swatch.y + round (1.6 * line);
}

static bool
needs_lane (const TemperPlot *self)
{
  if (self->form == TEMPER_PLOT_HEAT || self->form == TEMPER_PLOT_BARS)
    return false;
  for (int i = 0; i < self->n_marks; i++)
    if (isnan (self->marks[i].value))
      return true;
  return false;
}

/* Returns the width of the labels beside the area. */
static double
rule_upwards (const TemperPlot *self, const TemperTheme *theme, TemperPlotLayout *layout)
{
  const double line = layout->line_height;
  const double most_steps = layout->area.height / (2.4 * line);
  double widest = 0;

  if (self->form == TEMPER_PLOT_BARS) {
    layout->area.height =
        MIN (layout->area.height, round (MAX (self->n_rows, 2) * TALLEST_ROW * line));
    layout->up = (TemperRuler){ MAX (self->n_rows, 1) - 0.5, -0.5, 1 };
    for (int i = 0; i < self->n_rows; i++)
      widest = fmax (widest, width_of (theme, self->rows[i]));
    return MIN (widest, 0.4 * layout->width);
  }
  if (self->form == TEMPER_PLOT_HEAT) {
    layout->up = with_ticks (span_of (&self->y, self->cell.y / 2), self->y.scale, most_steps);
    layout->shade = ruler_of_values (self, most_steps * 0.8);
    return widest_label (theme, &layout->up, self->y.scale) +
           room_for_title (theme, layout, self->y.title);
  }
  layout->up = ruler_of_values (self, most_steps);
  widest = layout->lane.height > 0 ? width_of (theme, self->no_value) : 0;
  return fmax (widest_label (theme, &layout->up, self->value.scale) +
                   room_for_title (theme, layout, self->value.title),
               widest);
}

static TemperRuler
ruler_across (const TemperPlot *self, double most_steps)
{
  if (self->form == TEMPER_PLOT_BARS)
    return ruler_of_values (self, most_steps);

  const double margin =
      self->form == TEMPER_PLOT_HEAT ? self->cell.x / 2 : 0.03 * (self->x.high - self->x.low);
  return with_ticks (span_of (&self->x, margin), self->x.scale, most_steps);
}

static void
rule_across (const TemperPlot *self, const TemperTheme *theme, TemperPlotLayout *layout)
{
  const double line = layout->line_height;
  const TemperRuler first = ruler_across (self, layout->area.width / (3.4 * line));
  const double widest = widest_label (
      theme, &first, self->form == TEMPER_PLOT_BARS ? self->value.scale : self->x.scale);

  layout->across = ruler_across (self, layout->area.width / MAX (3.4 * line, widest + line));
}

TemperPlotLayout
temper_plot_lay_out (const TemperPlot *self, const TemperTheme *theme, double width, double height)
{
  const double line = temper_text_line_height (theme);
  TemperPlotLayout layout = { .width = width, .height = height, .line_height = line };
  const double note =
      self->note ? temper_text_measure (theme, self->note, temper_plot_note_style (&layout)).y : 0;
  const double below_key = lay_out_key (self, theme, &layout);
  const double lane = needs_lane (self) ? round (1.6 * line) : 0;
  const double top = below_key + (lane > 0 ? round (lane + 0.7 * line) : 0);

  layout.area.y = top;
  layout.area.height = MAX (round (height - top - 3.2 * line - note), 1);
  layout.lane.height = lane;
  layout.area.x = round (rule_upwards (self, theme, &layout) + 0.9 * line);

  const double right = self->form == TEMPER_PLOT_HEAT
                           ? widest_label (theme, &layout.shade, self->value.scale) + 2.5 * line +
                                 room_for_title (theme, &layout, self->value.title)
                           : 1.4 * line;
  layout.area.width = MAX (round (width - layout.area.x - right), 1);
  rule_across (self, theme, &layout);
  layout.lane = (TemperBox){ layout.area.x, below_key, layout.area.width, lane };
  layout.shades = (TemperBox){ layout.area.x + layout.area.width + round (0.8 * line), top,
                               round (0.9 * line), layout.area.height };
  layout.note = (TemperVec){ line, top + layout.area.height + 2.9 * line };
  return layout;
}

double
temper_plot_x_of (const TemperPlotLayout *layout, double across)
{
  return layout->area.x + temper_ruler_share (&layout->across, across) * layout->area.width;
}

double
temper_plot_y_of (const TemperPlotLayout *layout, double up)
{
  return layout->area.y + (1 - temper_ruler_share (&layout->up, up)) * layout->area.height;
}

/* Two cells work out their shared edge apart, and on half a pixel they must still agree. */
static double
edge_at (double position)
{
  return round (position + 1e-4);
}

static TemperBox
box_between (const TemperPlotLayout *layout, TemperVec from, TemperVec to)
{
  const double x[] = { edge_at (temper_plot_x_of (layout, from.x)),
                       edge_at (temper_plot_x_of (layout, to.x)) };
  const double y[] = { edge_at (temper_plot_y_of (layout, from.y)),
                       edge_at (temper_plot_y_of (layout, to.y)) };

  return (TemperBox){ MIN (x[0], x[1]), MIN (y[0], y[1]), MAX (fabs (x[1] - x[0]), 1),
                      MAX (fabs (y[1] - y[0]), 1) };
}

TemperBox
temper_plot_box_of (const TemperPlot *self, const TemperPlotLayout *layout, int mark)
{
  const TemperPlotMark *it = &self->marks[mark];
  const TemperVec centre = { it->x, it->y };
  const TemperVec half = temper_vec_scale (self->cell, 0.5);
  const double x = temper_plot_x_of (layout, it->x);
  const double bar_top = it->y - 0.36 + 0.38 * it->series;

  if (self->form == TEMPER_PLOT_HEAT)
    return box_between (layout, temper_vec_sub (centre, half), temper_vec_add (centre, half));
  if (self->form == TEMPER_PLOT_BARS)
    return box_between (layout, (TemperVec){ 0, bar_top },
                        (TemperVec){ isnan (it->value) ? 0 : it->value, bar_top + 0.34 });
  if (isnan (it->value))
    return (TemperBox){ x, layout->lane.y + layout->lane.height * (0.5 + 0.3 * it->nudge) };
  if (self->value.scale == TEMPER_SCALE_YES_NO)
    return (TemperBox){ x, temper_plot_y_of (layout, it->value + 0.28 * it->nudge) };

  const double room = 0.3 * (temper_plot_x_of (layout, it->x + self->cell.x) - x);
  return (TemperBox){ x + it->nudge * MIN (room, WIDEST_NUDGE),
                      temper_plot_y_of (layout, it->value) };
}

/* A bar is found anywhere in its row, and a curve's point anywhere in its column. */
static double
distance_to (const TemperPlot *self, TemperBox box, TemperVec point)
{
  const TemperVec gap = { point.x - temper_clamp (point.x, box.x, box.x + box.width),
                          point.y - temper_clamp (point.y, box.y, box.y + box.height) };

  if (self->form == TEMPER_PLOT_HEAT)
    return gap.x == 0 && gap.y == 0 ? 0 : INFINITY;
  if (self->form == TEMPER_PLOT_SCATTER)
    return temper_vec_length (gap);
  return fabs (self->form == TEMPER_PLOT_BARS ? gap.y : gap.x);
}

int
temper_plot_mark_at (const TemperPlot *self, const TemperPlotLayout *layout, TemperVec point)
{
  double least = REACH;
  int nearest = TEMPER_NONE;

  if (point.y < layout->lane.y - REACH / 2.0 ||
      point.y > layout->area.y + layout->area.height + REACH / 2.0)
    return TEMPER_NONE;
  for (int i = 0; i < self->n_marks; i++) {
    const double distance = distance_to (self, temper_plot_box_of (self, layout, i), point);
    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

/* Bars are told apart by their rows alone, and a curve's points by their columns. */
static TemperVec
place_for_keys (const TemperPlot *self, const TemperPlotLayout *layout, int mark)
{
  const TemperBox box = temper_plot_box_of (self, layout, mark);

  return (TemperVec){ self->form == TEMPER_PLOT_BARS ? 0 : box.x + box.width / 2,
                      self->form == TEMPER_PLOT_CURVE ? 0 : box.y + box.height / 2 };
}

int
temper_plot_neighbour (const TemperPlot *self, const TemperPlotLayout *layout, int mark,
                       TemperVec direction)
{
  const TemperVec from = place_for_keys (self, layout, mark);
  double least = INFINITY;
  int nearest = mark;

  for (int i = 0; i < self->n_marks; i++) {
    const TemperVec way = temper_vec_sub (place_for_keys (self, layout, i), from);
    const double ahead = temper_vec_dot (way, direction);
    const double cost = ahead + 3 * fabs (temper_vec_cross (way, direction));
    if (ahead > 1e-6 && cost < least) {
      least = cost;
      nearest = i;
    }
  }
  return nearest;
}
