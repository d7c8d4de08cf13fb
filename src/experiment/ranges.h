#pragma once

#include "experiment/design.h"
#include "scenario/catalogue.h"

/* Adds a factor with a range worth trying: the listing's or, if that has none, the setting's. Where
 * the scenario refuses an end, because of another setting, that end comes nearer. */
bool temper_design_add_listing (TemperDesign *self, const TemperSubject *subject,
                                const TemperListing *listing, TemperDiagnostics *diagnostics);
