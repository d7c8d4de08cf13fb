#pragma once

#include "scenario/loader.h"

/* A first look at the includes, since parsing them until memory runs out would take seconds. It
 * counts only memory that they are sure to take. False, with an error, if that cannot be had. */
bool temper_loader_survey_includes (TemperLoader *self);
