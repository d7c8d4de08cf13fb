#pragma once

#include <glib.h>

/* There is no generator to advance: a number is a hash of who draws it, why and when. So no
 * agent's luck depends on any other's presence. The values are part of every run's identity. */
typedef enum {
  TEMPER_DRAW_PLACE = 1,
  TEMPER_DRAW_WANDER = 2,
  TEMPER_DRAW_CHOICE = 3,
  TEMPER_DRAW_CONTEST = 4,
  TEMPER_DRAW_EXPRESSION = 5,
  TEMPER_DRAW_DIE = 6,
  TEMPER_DRAW_BEHAVIOUR = 7,
} TemperDraw;

guint64 temper_hash_text (const char *text);

/* Uniform from 0 up to, but not including, 1. */
double temper_random (guint64 seed, guint64 name_hash, TemperDraw purpose, guint64 tick,
                      guint64 draw);
