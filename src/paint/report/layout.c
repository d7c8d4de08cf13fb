#include "paint/report/layout.h"

typedef struct {
  const TemperRowShape *shapes;
  int n_rows;
  double page_height;
  GArray *placements;
  int page;
  double y;
} Flow;

static double
least_of (const TemperRowShape *shape)
{
  return shape->least_height > 0 ? shape->least_height : shape->height;
}

/* The room that the rows which must follow this one on its page take. */
static double
room_for_followers (const Flow *flow, int row)
{
  double room = 0;

  for (; flow->shapes[row].keeps_with_next && row + 1 < flow->n_rows; row++)
    room += flow->shapes[row + 1].space_above + least_of (&flow->shapes[row + 1]);
  return room;
}

static void
place (Flow *flow, int row)
{
  const TemperRowShape *shape = &flow->shapes[row];
  const double y = flow->y > 0 ? flow->y + shape->space_above : 0;
  const double room = flow->page_height - y - room_for_followers (flow, row);
  const TemperPlacement placement = { row, flow->page, y,
                                      CLAMP (room, least_of (shape), shape->height) };

  g_array_append_val (flow->placements, placement);
  flow->y = y + placement.height;
}

GArray *
temper_paginate (const TemperRowShape *shapes, int n_rows, double page_height)
{
  Flow flow = { shapes, n_rows, page_height, g_array_new (FALSE, FALSE, sizeof (TemperPlacement)) };
  int header = 0;

  for (int row = 0; row < n_rows; row++) {
    const TemperRowShape *shape = &shapes[row];
    const double needed = shape->space_above + least_of (shape) + room_for_followers (&flow, row);

    /* A picture that has filled the page to the last digit must not push its caption off. */
    if (flow.y > 0 && flow.y + needed > page_height + 1e-6) {
      flow.page++;
      flow.y = 0;
      if (shape->is_in_table)
        place (&flow, header);
    }
    header = shape->is_header ? row : header;
    place (&flow, row);
  }
  return flow.placements;
}
