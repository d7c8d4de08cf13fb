#pragma once

#include "cli/output.h"
#include "experiment/results.h"

/* What is made of a whole sweep's table. These print what is wrong. */

/* Writes and closes those outputs that are wanted, each with a manifest. */
bool temper_findings_write (const TemperSubject *subject, const TemperResults *results,
                            TemperOutput *sensitivity, TemperOutput *chart);

/* The sensitivities as a table for people, if the design has any. */
void temper_findings_print (const TemperResults *results);
