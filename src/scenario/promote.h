#pragma once

#include "scenario/edit.h"

/* What an agent or object has of its own, besides who and where it is: dropped, or made a kind. */

bool temper_node_has_own_settings (const TemperNode *thing);
bool temper_edit_reset_thing (TemperEdit *self, const TemperAddress *thing);

/* Moves it all into a new kind, which extends the old one and which the thing is then of. */
bool temper_edit_save_kind (TemperEdit *self, const TemperAddress *thing, const char *name);

/* Likewise for the settings of its own <body> alone, which makes a needs profile. How it starts the
 * run stays with it. */
bool temper_edit_save_body (TemperEdit *self, const TemperAddress *thing, const char *name);

/* Moves one of the text's kinds to the end of a library file, which is made if need be, and
 * includes that. Both paths are absolute; the text's is NULL if it has no file. Returns NULL, or
 * the reason as a new string, and then the library is as it was. */
char *temper_edit_move_kind_to_library (TemperEdit *self, const char *path, const char *kind,
                                        const char *library);
