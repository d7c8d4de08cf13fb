#pragma once

#include "base/number.h"

/* The smallest of 1, 2 and 5 times a power of ten that is at least this. */
double temper_axis_round_step (double least);

/* Likewise among the steps that a clock has: 15 s, 2 min, 6 h and so on. */
double temper_axis_time_step (double least_seconds);

TemperDigits temper_axis_time_label (double seconds, double step);

/* The axis title for a run of this length, translated. */
const char *temper_axis_time_title (double duration);
