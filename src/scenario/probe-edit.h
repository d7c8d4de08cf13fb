#pragma once

#include "scenario/edit.h"

/* Changes to a scenario's <expect> and <measure> elements. Each is false if nothing came of it.
 * Whether the result loads is for the caller to check. */

#define TEMPER_PROBES (TEMPER_IN (EXPECT) | TEMPER_IN (MEASURE))

/* The attributes that can hold the element's expression, ending in TEMPER_SETTING_NONE. */
const TemperSetting *temper_probe_ways (TemperElement element);

/* The one that the node has, or TEMPER_SETTING_NONE. */
TemperSetting temper_probe_way_of (const TemperNode *node);

/* Adds one after the last of its sort, named after the expression, and gives its address. */
bool temper_edit_add_probe (TemperEdit *self, TemperElement element, TemperSetting way,
                            const char *expression, TemperAddress *address);

/* Moves the expression to another attribute, where the old one stood. */
bool temper_edit_set_probe_way (TemperEdit *self, const TemperAddress *address, TemperSetting way);

/* What comes after an expectation keeps to it through a new name. When that is removed, they come
 * after whatever it came after. */
bool temper_edit_rename_probe (TemperEdit *self, const TemperAddress *address, const char *name);
bool temper_edit_remove_probe (TemperEdit *self, const TemperAddress *address);
