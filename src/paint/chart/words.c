#include "paint/chart/words.h"

#include "base/i18n.h"
#include "paint/axis.h"

static char *
describe_value (const TemperChartAxis *axis, const TemperGaugeSample *sample)
{
  const TemperDigits value = temper_digits_fixed (sample->last, axis->decimals);

  if (axis->unit)
    return g_strdup_printf (_ ("%s %s"), value.text, axis->unit);
  return sample->was_on && axis->shading_name
             ? g_strdup_printf (_ ("%s, %s"), value.text, axis->shading_name)
             : g_strdup (value.text);
}

static const char *
goal_at (const TemperTrace *trace, const TemperTrack *track, int sample)
{
  const TemperGoal *goals = temper_trace_model (trace)->things[track->agent].blueprint->goals;
  const int goal = track->samples[sample].goal;

  return goal != TEMPER_NONE ? goals[goal].part->label : _ ("none");
}

/* The ghost's value is told only where it differs. */
static void
add_row (GString *text, const TemperChart *chart, const char *name, const char *value,
         const char *ghost)
{
  g_string_append_c (text, '\n');
  if (ghost && !g_str_equal (value, ghost))
    g_string_append_printf (text, _ ("%s: %s (%s: %s)"), name, value, chart->ghost_name, ghost);
  else
    g_string_append_printf (text, _ ("%s: %s"), name, value);
}

/* -1 if the run does not reach that time. */
static int
sample_at (const TemperTrace *trace, double seconds)
{
  const int sample = trace ? temper_trace_sample_at (trace, seconds) : -1;

  return sample >= 0 && seconds <= temper_trace_time_of_sample (trace, sample + 1) ? sample : -1;
}

char *
temper_chart_describe (const TemperChart *chart, double seconds)
{
  const int sample =
      seconds <= temper_chart_horizon (chart) ? sample_at (chart->trace, seconds) : -1;

  if (sample < 0)
    return NULL;

  const TemperModel *model = temper_trace_model (chart->trace);
  const int ghost_sample = sample_at (chart->ghost, seconds);
  g_autofree char *moment =
      temper_axis_moment (model, temper_trace_time_of_sample (chart->trace, sample));
  GString *text = g_string_new (moment);

  for (int i = 0; i < chart->n_series; i++) {
    const TemperSeries *series = &chart->series[i];
    const TemperChartAxis *axis = &chart->axes[series->panel];
    const TemperGaugeSample *ghost = temper_chart_ghost_samples (chart, series);
    g_autofree char *name = temper_chart_series_name (chart, series);
    g_autofree char *value = describe_value (axis, temper_chart_samples (chart, series) + sample);
    g_autofree char *other =
        ghost && ghost_sample >= 0 ? describe_value (axis, ghost + ghost_sample) : NULL;

    add_row (text, chart, name, value, other);
  }
  for (int i = 0; i < chart->n_ribbons; i++) {
    const TemperThingId agent = chart->ribbons[i];
    const TemperTrack *ghost = temper_chart_ghost_track (chart, agent);
    g_autofree char *name = temper_chart_ribbon_name (chart, agent);

    add_row (text, chart, name,
             goal_at (chart->trace, temper_trace_track (chart->trace, agent), sample),
             ghost && ghost_sample >= 0 ? goal_at (chart->ghost, ghost, ghost_sample) : NULL);
  }
  return g_string_free (text, FALSE);
}

typedef enum { COLUMN_TIME, COLUMN_LEVEL, COLUMN_THRESHOLD, COLUMN_GOAL } ColumnKind;

typedef struct {
  ColumnKind kind;
  const TemperTrace *trace; /* the run's or the ghost's */
  const TemperTrack *track;
  const TemperGaugeSample *samples;
  TemperChartAxis axis;
} Column;

typedef struct {
  TemperTrace *trace, *ghost;
  int first; /* the sample in the first row */
  GArray *columns;
} Sheet;

static void
sheet_free (gpointer data)
{
  Sheet *sheet = data;

  temper_trace_unref (sheet->trace);
  g_clear_pointer (&sheet->ghost, temper_trace_unref);
  g_array_unref (sheet->columns);
  g_free (sheet);
}

static double
time_of_row (gconstpointer data, int row)
{
  const Sheet *sheet = data;

  return temper_trace_time_of_sample (sheet->trace, sheet->first + row);
}

/* With as many decimals as tell one sample from the next, which a clock's minutes may not. */
static char *
word_time (const TemperTrace *trace, double seconds)
{
  const TemperModel *model = temper_trace_model (trace);
  const double gap = temper_trace_time_of_sample (trace, 1);
  int decimals = 0;

  while (decimals < 3 && fabs (remainder (gap * pow (10, decimals), 1)) > 1e-6)
    decimals++;

  const TemperDigits elapsed = temper_digits_time (seconds, decimals);
  g_autofree char *clock =
      temper_axis_has_clock (model) ? temper_axis_moment (model, seconds) : NULL;
  return clock ? g_strdup_printf ("%s (%s)", clock, elapsed.text) : g_strdup (elapsed.text);
}

static char *
word_cell (gconstpointer data, int row, int index)
{
  const Sheet *sheet = data;
  const Column *column = &g_array_index (sheet->columns, Column, index);
  const int sample = sample_at (column->trace, time_of_row (sheet, row));

  if (sample < 0)
    return g_strdup ("");
  if (column->kind == COLUMN_TIME)
    return word_time (column->trace, time_of_row (sheet, row));
  if (column->kind == COLUMN_GOAL)
    return g_strdup (goal_at (column->trace, column->track, sample));
  if (column->kind == COLUMN_LEVEL)
    return describe_value (&column->axis, &column->samples[sample]);

  const double threshold = column->samples[sample].threshold;
  return g_strdup (isnan (threshold) ? ""
                                     : temper_digits_fixed (threshold, column->axis.decimals).text);
}

/* The remark may be NULL. */
static void
add_column (TemperDataTable *table, Column column, const char *name, const char *remark)
{
  const Sheet *sheet = table->data;

  g_array_append_val (sheet->columns, column);
  if (remark)
    temper_data_table_add_heading (table, "%s (%s)", name, remark);
  else
    temper_data_table_add_heading (table, "%s", name);
}

static void
add_series (TemperDataTable *table, const TemperChart *chart, int index)
{
  const TemperSeries *series = &chart->series[index];
  const TemperChartAxis *axis = &chart->axes[series->panel];
  const TemperGaugeSample *own = temper_chart_samples (chart, series);
  const TemperGaugeSample *ghost = temper_chart_ghost_samples (chart, series);
  g_autofree char *bare = temper_chart_series_name (chart, series);
  g_autofree char *name =
      axis->lanes ? g_strdup_printf ("%s (%s)", bare, axis->title) : g_strdup (bare);

  add_column (table, (Column){ COLUMN_LEVEL, chart->trace, NULL, own, *axis }, name, NULL);
  if (ghost)
    add_column (table, (Column){ COLUMN_LEVEL, chart->ghost, NULL, ghost, *axis }, name,
                chart->ghost_name);
  if (axis->threshold_name && temper_chart_subject_of (chart, series->panel) == index)
    add_column (table, (Column){ COLUMN_THRESHOLD, chart->trace, NULL, own, *axis }, name,
                axis->threshold_name);
}

static void
add_goals (TemperDataTable *table, const TemperChart *chart, TemperThingId agent)
{
  const TemperTrack *ghost = temper_chart_ghost_track (chart, agent);
  g_autofree char *name = temper_chart_ribbon_name (chart, agent);

  add_column (table,
              (Column){ COLUMN_GOAL, chart->trace, temper_trace_track (chart->trace, agent) }, name,
              NULL);
  if (ghost)
    add_column (table, (Column){ COLUMN_GOAL, chart->ghost, ghost }, name, chart->ghost_name);
}

TemperDataTable *
temper_chart_table (const TemperChart *chart, const char *title)
{
  Sheet *sheet = g_new (Sheet, 1);
  TemperDataTable *table = temper_data_table_new (title, sheet, sheet_free);
  const int last = temper_trace_sample_at (chart->trace, temper_chart_horizon (chart));

  *sheet = (Sheet){ temper_trace_ref ((TemperTrace *)chart->trace),
                    chart->ghost ? temper_trace_ref ((TemperTrace *)chart->ghost) : NULL,
                    MAX (temper_trace_sample_at (chart->trace, chart->from), 0),
                    g_array_new (FALSE, FALSE, sizeof (Column)) };
  table->word = word_cell;
  table->key = time_of_row;
  table->n_rows = MAX (last - sheet->first + 1, 0);
  if (chart->playhead > chart->from)
    table->present_row =
        MAX (MIN (temper_trace_sample_at (chart->trace, chart->playhead), last) - sheet->first, 0);
  add_column (table, (Column){ COLUMN_TIME, chart->trace }, _ ("Time"), NULL);
  for (int i = 0; i < chart->n_series; i++)
    add_series (table, chart, i);
  for (int i = 0; i < chart->n_ribbons; i++)
    add_goals (table, chart, chart->ribbons[i]);
  return table;
}
