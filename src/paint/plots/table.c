/* A plot's marks as the rows of a table. */

#include "base/i18n.h"
#include "paint/plots/plot.h"

typedef enum { RUN, ROW, SERIES, ACROSS, UP, VALUE, LOW, HIGH, RUNS, MISSING, END } Column;

static const Column columns[TEMPER_N_PLOT_FORMS][END] = {
  [TEMPER_PLOT_CURVE] = { ACROSS, VALUE, LOW, HIGH, RUNS, MISSING, END },
  [TEMPER_PLOT_HEAT] = { ACROSS, UP, VALUE, LOW, HIGH, RUNS, MISSING, END },
  [TEMPER_PLOT_SCATTER] = { RUN, ACROSS, VALUE, END },
  [TEMPER_PLOT_BARS] = { ROW, SERIES, VALUE, LOW, HIGH, END },
};

static char *
word_number (double value, TemperScale scale, const char *if_none)
{
  return g_strdup (isnan (value) ? if_none : temper_plot_digits (value, scale).text);
}

/* An outcome's three digits would run neighbouring levels together. */
static char *
word_setting (double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.6g", value));
}

static char *
word_cell (gconstpointer data, int row, int index)
{
  const TemperPlot *plot = data;
  const TemperPlotMark *mark = &plot->marks[row];
  const Column column = columns[plot->form][index];

  switch (column) {
  case RUN:
    return g_strdup_printf ("%d", mark->id + 1);
  case ROW:
    return g_strdup (plot->rows[(int)mark->y]);
  case SERIES:
    return g_strdup (plot->series[mark->series]);
  case ACROSS:
  case UP:
    return word_setting (column == UP ? mark->y : mark->x);
  case VALUE:
    return word_number (mark->value, plot->value.scale, plot->no_value);
  case LOW:
  case HIGH:
    return word_number (column == LOW ? mark->low : mark->high, plot->value.scale, "");
  default:
    return g_strdup_printf ("%d", column == RUNS ? mark->n_runs : mark->n_missing);
  }
}

static double
id_of_row (gconstpointer plot, int row)
{
  return ((const TemperPlot *)plot)->marks[row].id;
}

static void
free_plot (gpointer plot)
{
  temper_plot_free (plot);
}

TemperDataTable *
temper_plot_to_table (TemperPlot *plot)
{
  const char *const headings[END] = {
    [RUN] = _ ("Run number"),
    [ROW] = _ ("Setting"),
    [SERIES] = _ ("Index"),
    [ACROSS] = plot->x.title,
    [UP] = plot->y.title,
    [VALUE] = plot->value.title,
    /* xgettext:no-c-format */
    [LOW] = _ ("95% interval from"),
    /* xgettext:no-c-format */
    [HIGH] = _ ("95% interval to"),
    [RUNS] = _ ("Runs"),
    [MISSING] = _ ("Without a value"),
  };
  TemperDataTable *table = temper_data_table_new (plot->value.title, plot, free_plot);

  table->n_rows = plot->n_marks;
  table->word = word_cell;
  table->key = id_of_row;
  for (const Column *column = columns[plot->form]; *column != END; column++)
    temper_data_table_add_heading (table, "%s", headings[*column]);
  return table;
}
