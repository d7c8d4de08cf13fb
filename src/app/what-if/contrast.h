#pragma once

#include "insight/comparison.h"
#include "scenario/differences.h"

enum { TEMPER_MOST_DIFFERENCES = 200 };

/* How two runs differ, worked out on a thread. It has one signal, "changed". While a slider moves,
 * the last answer stands until the next has come. */
#define TEMPER_TYPE_CONTRAST (temper_contrast_get_type ())
G_DECLARE_FINAL_TYPE (TemperContrast, temper_contrast, TEMPER, CONTRAST, GObject)

/* Call it again as either run grows. If either trace is NULL it forgets everything. */
void temper_contrast_follow (TemperContrast *self, TemperTrace *const traces[2],
                             const char *const names[2]);

/* Of TemperDifference. NULL until there is an answer. */
const GPtrArray *temper_contrast_get_differences (TemperContrast *self);
const TemperParting *temper_contrast_get_parting (TemperContrast *self);

/* Whether the two runs were read to their ends without parting. */
bool temper_contrast_never_parts (TemperContrast *self);
