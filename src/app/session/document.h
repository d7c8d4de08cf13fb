#pragma once

#include "app/session/text-file.h"
#include "base/diagnostics.h"
#include "scenario/edit.h"

/* A scenario's text and its file. The text is the whole document, and its undo the only undo.
 *
 * Signals: "loaded" for a new text, "edited" for each change of it (a few times a second at most
 * while the user types), "saved", and "files-changed" for the list of files, the current one, or
 * how they stand to the disk.
 * Properties: "can-undo" and "can-redo". */
#define TEMPER_TYPE_DOCUMENT (temper_document_get_type ())
G_DECLARE_FINAL_TYPE (TemperDocument, temper_document, TEMPER, DOCUMENT, GObject)

TemperDocument *temper_document_new (void);

/* On failure the document stays as it was. */
bool temper_document_load (TemperDocument *self, const char *path, TemperDiagnostics *diagnostics);

#define TEMPER_EXAMPLE_FOLDER "/app/temper/examples/" /* among the resources */

/* An example has no file, so saving it asks for one. False if there is none of that name. */
bool temper_document_load_example (TemperDocument *self, const char *name);

/* A document that has no file yet, and nothing to save until it is edited. */
void temper_document_load_text (TemperDocument *self, const char *text, const char *suggested_name);

/* Replaces the text as one step of undo, whether or not it would load. */
void temper_document_restore (TemperDocument *self, const char *text);
void temper_document_restore_file (TemperDocument *self, int index, const char *text);

/* Emits "edited" at once, as when the run would differ for a reason outside the text. */
void temper_document_tell_of_edit (TemperDocument *self);

GtkTextBuffer *temper_document_get_buffer (TemperDocument *self);
char *temper_document_dup_text (TemperDocument *self);
const char *temper_document_get_path (TemperDocument *self); /* NULL until it has a file */
const char *temper_document_get_name (TemperDocument *self); /* the path, or a name to suggest */
bool temper_document_is_unsaved (TemperDocument *self);      /* in any of its files */

/* Whether something was typed that "edited" has yet to tell of. */
bool temper_document_is_being_typed (TemperDocument *self);

/* The scenario's own file is number 0, and those that it includes follow. */
int temper_document_count_files (TemperDocument *self);
TemperTextFile *temper_document_get_file (TemperDocument *self, int index);
int temper_document_find_file (TemperDocument *self, const char *path); /* or TEMPER_NONE */

/* Slower, but finds a file by whatever path leads to it. */
int temper_document_find_same_file (TemperDocument *self, const char *path);

/* The file that undo and redo act on. Applying an edit makes it the scenario's own. */
int temper_document_get_current_file (TemperDocument *self);
void temper_document_set_current_file (TemperDocument *self, int index);

/* Opens the includes among the sources that a load has read. If those are all there are, it closes
 * any other that has nothing to save. */
void temper_document_follow_includes (TemperDocument *self, const GPtrArray *sources, bool are_all);

/* Gives the number of the include at this path. One that cannot be read is opened empty. */
int temper_document_open_include (TemperDocument *self, const char *path);

/* Takes the text on disk, as a step of undo. False if it cannot be read. */
bool temper_document_revert_file (TemperDocument *self, int index, TemperDiagnostics *diagnostics);

/* A new table of the includes that have unsaved changes, as TemperLoadOptions takes it. */
GHashTable *temper_document_dup_unsaved (TemperDocument *self);

/* An edit of the text as it now stands. Applying it is one step of undo. */
TemperEdit *temper_document_begin_edit (TemperDocument *self);
void temper_document_apply (TemperDocument *self, const TemperEdit *edit);

/* Applies it only if the result loads; otherwise gives the reason as a new string. */
char *temper_document_try (TemperDocument *self, const TemperEdit *edit);

/* A NULL value removes the attribute. */
void temper_document_set (TemperDocument *self, const TemperAddress *address, const char *value);

/* All edits in between are one step of undo. These nest. */
void temper_document_begin_gesture (TemperDocument *self);
void temper_document_end_gesture (TemperDocument *self);

/* A step of undo too, but it goes on with the last gesture if that had the same name, as when an
 * arrow key is pressed again and again. */
void temper_document_begin_named_gesture (TemperDocument *self, const char *name);

/* A number that stays the same through one gesture, or one spell of typing. Never 0. */
guint temper_document_get_gesture (TemperDocument *self);
bool temper_document_is_in_gesture (TemperDocument *self);

void temper_document_undo (TemperDocument *self);
void temper_document_redo (TemperDocument *self);
