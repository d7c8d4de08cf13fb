#pragma once

#include <glib.h>
#include <stdbool.h>

/* Breaks a column of rows into pages. It knows nothing of what is in them. */

typedef struct {
  double height;
  double least_height; /* a picture shrinks this far rather than leave a gap; 0 for any other */
  double space_above;  /* dropped at the top of a page */
  bool keeps_with_next;
  bool is_header;   /* of a table */
  bool is_in_table; /* so the last header is repeated if it begins a page */
} TemperRowShape;

typedef struct {
  int row, page; /* both from 0 */
  double y, height;
} TemperPlacement;

/* The placements, in order. */
GArray *temper_paginate (const TemperRowShape *shapes, int n_rows, double page_height);
