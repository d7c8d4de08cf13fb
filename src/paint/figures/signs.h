#pragma once

#include "paint/figures/face.h"

/* The marks of a comic strip that float by a head. */

void temper_sign_sleep (TemperPuppet *puppet, const TemperFigure *figure, TemperVector from);

/* Each stands on `foot`. */
void temper_sign_alarm (TemperPuppet *puppet, TemperVector foot);
void temper_sign_heart (TemperPuppet *puppet, TemperVector foot);

/* Whatever tells the figure's gesture of the face from the others. */
void temper_sign_face (TemperPuppet *puppet, const TemperFigure *figure, TemperHead head);
