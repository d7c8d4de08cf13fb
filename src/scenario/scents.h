#pragma once

#include "scenario/loader.h"

/* Takes in a <scent> or a <network>. A later scent changes the attributes that it gives of an
 * earlier one of its name, and a later network replaces one. */
void temper_loader_add_common (TemperLoader *self, const TemperNode *node);

/* The scents and the wind. */
void temper_loader_read_air (TemperLoader *self, const TemperNode *world);

/* For the draft being worked on. */
void temper_loader_declare_emitter (TemperLoader *self, const TemperPart *part);
void temper_loader_compile_emitters (TemperLoader *self, TemperScope *scope);
