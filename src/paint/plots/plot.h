#pragma once

#include "paint/data-table.h"
#include "paint/text.h"

/* A plot of numbers, which knows nothing of where they come from. */

typedef enum {
  TEMPER_PLOT_CURVE,   /* means over x, in a band */
  TEMPER_PLOT_HEAT,    /* a cell for each mean over x and y */
  TEMPER_PLOT_SCATTER, /* a dot for each run */
  TEMPER_PLOT_BARS,    /* two bars with intervals in each row */
  TEMPER_N_PLOT_FORMS
} TemperPlotForm;

typedef enum {
  TEMPER_SCALE_PLAIN,
  TEMPER_SCALE_WHOLE,   /* no tick between whole numbers */
  TEMPER_SCALE_PERCENT, /* 1 reads as 100% */
  TEMPER_SCALE_YES_NO,  /* 1 and 0 */
} TemperScale;

typedef struct {
  const char *title; /* with its unit */
  double low, high;  /* of the data */
  TemperScale scale;
} TemperPlotAxis;

typedef struct {
  double x, y;           /* y is the second setting of a cell, or the row of a bar */
  double value;          /* NAN if there is none, such as the time of something that never came */
  double low, high;      /* its interval, or NAN */
  double nudge;          /* -1 to 1: sets a dot apart from others in the same place */
  int series;            /* of a bar */
  int n_runs, n_missing; /* that a mean stands for, and how many of those have no value */
  int id;                /* the maker's, and the same as more runs come in */
} TemperPlotMark;

typedef struct {
  TemperArena *arena;
  TemperPlotForm form;
  TemperPlotAxis x, y, value; /* bars use only the last, and only a heat map uses y */
  TemperVec cell;             /* a heat map's cell, or the gap between columns of dots */
  double goal;                /* a value to draw a line at, or NAN */
  const char *series[2];      /* the key: line and band, or the two bars */
  const char *no_value;       /* what a value of NAN is called */
  const char *partial;        /* the key to means that leave such runs out */
  const char *goal_name;
  const char *note;      /* says how to read it; may be NULL */
  const char *blank;     /* shown while there are no marks */
  const char **rows;     /* of bars, from the top */
  TemperPlotMark *marks; /* a curve's are in the order of x */
  int n_rows, n_marks;
} TemperPlot;

TemperPlot *temper_plot_new (TemperPlotForm form);
void temper_plot_free (TemperPlot *self);

/* Also widens the axis of values to hold the mark and its interval. */
void temper_plot_add (TemperPlot *self, const TemperPlotMark *mark);

/* A string that lasts as long as the plot. */
const char *temper_plot_printf (TemperPlot *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The index of the mark with this id, or TEMPER_NONE. */
int temper_plot_find (const TemperPlot *self, int id);

/* A row for each mark, whose key is the mark's id. The table takes the plot. */
TemperDataTable *temper_plot_to_table (TemperPlot *plot);

/* A value to three significant digits, as the scale has it. */
TemperDigits temper_plot_digits (double value, TemperScale scale);

/* An axis as it is drawn: the values at its ends, and the step between its round ticks. */
typedef struct {
  double from, to, step;
} TemperRuler;

/* The ticks are the multiples of the step. This gives the nth from 0, or NAN past the last. */
double temper_ruler_tick (const TemperRuler *self, int nth);
TemperDigits temper_ruler_label (const TemperRuler *self, TemperScale scale, double tick);

static inline double
temper_ruler_share (const TemperRuler *self, double value)
{
  return (value - self->from) / (self->to - self->from);
}

typedef enum {
  TEMPER_SIGN_LINE,
  TEMPER_SIGN_BAND,
  TEMPER_SIGN_HOLLOW_POINT,
  TEMPER_SIGN_HATCH,
  TEMPER_SIGN_CORNER,
  TEMPER_SIGN_FIRST_BAR,
  TEMPER_SIGN_SECOND_BAR,
  TEMPER_SIGN_GOAL,
} TemperPlotSign;

/* An entry of a plot's key. The name is the plot's, and goes after the swatch. */
typedef struct {
  TemperPlotSign sign;
  const char *name;
  TemperBox swatch;
} TemperKeyEntry;

enum { TEMPER_MOST_KEY_ENTRIES = 4, TEMPER_KEY_GAP = 5 };

typedef struct {
  TemperKeyEntry key[TEMPER_MOST_KEY_ENTRIES];
  int n_key_entries;
  TemperBox area;
  TemperBox lane;   /* above the area, for marks without a value; its height is 0 if none are */
  TemperBox shades; /* a heat map's legend */
  TemperVec note;
  TemperRuler across, up, shade;
  double width, height, line_height;
} TemperPlotLayout;

TemperPlotLayout temper_plot_lay_out (const TemperPlot *self, const TemperTheme *theme,
                                      double width, double height);
double temper_plot_x_of (const TemperPlotLayout *layout, double across);
double temper_plot_y_of (const TemperPlotLayout *layout, double up);

/* The styles by which the titles beside the area, and the note, were given their room. */
TemperTextStyle temper_plot_upright_style (const TemperPlotLayout *layout);
TemperTextStyle temper_plot_note_style (const TemperPlotLayout *layout);

/* A cell or a bar; for a point, a box of no size. */
TemperBox temper_plot_box_of (const TemperPlot *self, const TemperPlotLayout *layout, int mark);

/* The mark under a pointer or near enough to it, or TEMPER_NONE. */
int temper_plot_mark_at (const TemperPlot *self, const TemperPlotLayout *layout, TemperVec point);

/* Where an arrow key leads: the nearest mark in a direction along one axis, or else the same. */
int temper_plot_neighbour (const TemperPlot *self, const TemperPlotLayout *layout, int mark,
                           TemperVec direction);

/* On the theme's paper, which the caller has painted. */
void temper_plot_draw (cairo_t *cr, const TemperPlot *self, const TemperTheme *theme,
                       const TemperPlotLayout *layout);

/* What goes over that drawing: a ring round a mark, and a read-out beside one. */
void temper_plot_draw_ring (cairo_t *cr, const TemperTheme *theme, TemperBox mark, bool is_bold);
void temper_plot_draw_read_out (cairo_t *cr, const TemperTheme *theme,
                                const TemperPlotLayout *layout, TemperBox mark, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperPlot, temper_plot_free)
