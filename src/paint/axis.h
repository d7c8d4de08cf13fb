#pragma once

#include "model/model.h"

#define TEMPER_HOUR 3600.0
#define TEMPER_DAY (24 * TEMPER_HOUR)

/* The smallest of 1, 2 and 5 times a power of ten that is at least this. */
double temper_axis_round_step (double least);

/* Likewise among the steps that a clock has: 15 s, 2 min, 6 h and so on. */
double temper_axis_time_step (double least_seconds);

TemperDigits temper_axis_time_label (double seconds, double step);

/* The axis title for a run of this length, translated. */
const char *temper_axis_time_title (double duration);

/* Whether the run is so long that its times read best as times of day. */
bool temper_axis_has_clock (const TemperModel *model);

/* New strings, for seconds from the midnight that begins day 1: "14:00", or at midnight "day 2". */
char *temper_axis_clock_label (double seconds, double step);
char *temper_axis_clock_title (double from, double to);

/* A time in the run, as a new string: "0:42.5", or with a clock "day 2, 14:05". */
char *temper_axis_moment (const TemperModel *model, double seconds);
