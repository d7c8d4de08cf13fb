#pragma once

#include <stdbool.h>

/* PAC's emotion gauge: a level from 0 to 1 that events push up and time pulls back to a base. */

double temper_pac_stimulate (double level, double rise, double amount);

/* Both approach the base from either side, and never pass it. */
double temper_pac_decay_linearly (double level, double base, double decay, double seconds);
double temper_pac_decay_exponentially (double level, double base, double decay, double seconds);

/* On from the threshold up; once on, it stays so down to the release, but never at 0. */
bool temper_pac_is_on (double level, bool was_on, double threshold, double release);
