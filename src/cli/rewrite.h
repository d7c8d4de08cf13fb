#pragma once

#include "cli/output.h"
#include "scenario/encoding.h"

/* Writes the changed text of the model's scenario in its old encoding, and closes the output. In
 * another folder its libraries and pictures are copied along. Prints what is wrong. */
bool temper_rewrite (TemperOutput *output, const TemperModel *model, const char *text,
                     const TemperEncoding *encoding);
