#pragma once

#include "scenario/loader.h"

/* A later trait replaces an earlier one of its name. */
void temper_loader_add_trait (TemperLoader *self, const TemperNode *node);

/* For the draft being worked on. */
void temper_loader_declare_profile (TemperLoader *self, const TemperPart *part);
const TemperMotive *temper_loader_declare_motive (TemperLoader *self, const TemperPart *part);

/* The force of the plan that a <contest> opposes. */
const TemperExpr *temper_loader_compile_opponent (TemperLoader *self, TemperScope *scope,
                                                  const TemperNode *contest);
