#pragma once

#include <cairo.h>
#include <stdbool.h>

#include "base/maths.h"

typedef struct {
  double x, y, width, height;
} TemperBox;

static inline bool
temper_boxes_overlap (TemperBox one, TemperBox other)
{
  return one.x < other.x + other.width && other.x < one.x + one.width &&
         one.y < other.y + other.height && other.y < one.y + one.height;
}

static inline TemperVec
temper_box_middle (TemperBox box)
{
  return (TemperVec){ box.x + box.width / 2, box.y + box.height / 2 };
}

void temper_path_box (cairo_t *cr, TemperBox box);
void temper_path_rounded (cairo_t *cr, TemperBox box, double radius);

/* A line one pixel wide and on whole pixels, in the present colour. */
void temper_draw_rule (cairo_t *cr, TemperVec from, TemperVec to);
