#pragma once

#include "paint/chart/chart.h"
#include "paint/report/contents.h"
#include "paint/report/layout.h"

/* A report as one long column of measured rows. Lengths are in 96ths of an inch. */

enum { TEMPER_COLUMN_WIDTH = 660, TEMPER_COLUMN_HEIGHT = 970, TEMPER_MOST_CELLS = 4 };

typedef enum {
  TEMPER_TONE_BODY,
  TEMPER_TONE_TITLE,
  TEMPER_TONE_HEADING,
  TEMPER_TONE_STRONG,
  TEMPER_TONE_CELL,
  TEMPER_TONE_QUIET,
  TEMPER_TONE_HEADER,
  TEMPER_TONE_PASS,
  TEMPER_TONE_FAIL,
} TemperTone;

typedef struct {
  const char *text; /* never read as markup; NULL after a row's last cell */
  TemperTone tone;
  double x, width;
} TemperCell;

typedef enum {
  TEMPER_ROW_TEXT,
  TEMPER_ROW_RULED,  /* with a hairline above */
  TEMPER_ROW_BANDED, /* on a tint */
  TEMPER_ROW_SCENE,
  TEMPER_ROW_CHART,
} TemperRowKind;

typedef struct {
  TemperRowKind kind;
  int n_cells;
  struct {
    PangoLayout *layout;
    TemperColour colour;
    TemperVec at;
  } cells[TEMPER_MOST_CELLS];
} TemperRow;

typedef struct {
  cairo_t *cr; /* only to measure by */
  const TemperTheme *theme;
  GArray *rows, *shapes;
} TemperRows;

TemperRows temper_rows_begin (cairo_t *cr, const TemperTheme *theme);
void temper_rows_clear (TemperRows *self);

PangoLayout *temper_rows_lay_out_cell (const TemperRows *self, const TemperCell *cell);

/* The shape gains the height of the cells, which may be NULL. A cell of many lines is cut short. */
void temper_rows_add (TemperRows *self, TemperRowKind kind, double padding, TemperRowShape shape,
                      const TemperCell *cells);

/* A row for each line, so that it can flow over pages. */
void temper_rows_add_paragraph (TemperRows *self, const char *text, TemperTone tone,
                                TemperRowShape shape);

/* In sections.c */
void temper_rows_add_report (TemperRows *self, const TemperReportContents *contents,
                             const TemperChart *chart);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TemperRows, temper_rows_clear)
