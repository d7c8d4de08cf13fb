#pragma once

#include <glib.h>
#include <stdbool.h>

/* The words of the library, the examples, the lessons and the format, for showing in the user's
 * language. They are found by their English, so a copy of an example keeps its translation and an
 * edited sentence stays as typed. Nothing that a run or a data file depends on may pass through
 * here.
 *
 * The context of a label or a name is its element's name, and a place counts as an "object". That
 * of a choice is its attribute's name. The others are "element", "message", "story", "say", "title"
 * and "notes". The rules in po/its collect them all. */

/* Gives back the very same pointer, which may be NULL, if there is no translation. */
const char *temper_shipped_text (const char *context, const char *text);

/* The same for a name that may belong to any element. The likeliest, if not NULL, is tried first.
 */
const char *temper_shipped_name (const char *likeliest, const char *name);

/* What a part is called, as a new string: its label, or else its name with spaces for "_". */
char *temper_shipped_label (const char *element, const char *label, const char *name);

/* Appends a thing's label in a form that a translated sentence asks for, such as "dat" for
 * "dem Napf". Returns false, and appends nothing, if the catalogue has no such form of it. */
bool temper_shipped_append_form (GString *sentence, const char *written_label, const char *form);

/* The content of a <notes>, as a new string with each paragraph on one line. */
char *temper_shipped_notes (const char *content);
