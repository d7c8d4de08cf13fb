#pragma once

/* The words of the library, the examples and the lessons, for showing in the user's language.
 * They are found by their English, so a copy of an example keeps its translation and an edited
 * sentence stays as typed. Nothing that a run or a data file depends on may pass through here.
 *
 * The context of a label or a name is its element's name, and a place counts as an "object". The
 * others are "story", "say", "title" and "notes". po/its/temper.its collects them all. */

/* Gives back the very same pointer, which may be NULL, if there is no translation. */
const char *temper_shipped_text (const char *context, const char *text);

/* What a part is called, as a new string: its label, or else its name with spaces for "_". */
char *temper_shipped_label (const char *element, const char *label, const char *name);

/* The content of a <notes>, as a new string with each paragraph on one line. */
char *temper_shipped_notes (const char *content);
