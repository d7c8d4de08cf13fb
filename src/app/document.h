#pragma once

#include <gtk/gtk.h>

#include "base/diagnostics.h"
#include "scenario/edit.h"

/* A scenario's text and its file. The text is the whole document, and its undo the only undo.
 *
 * Signals: "loaded" for a new text, "edited" for each change of it, "saved". */
#define TEMPER_TYPE_DOCUMENT (temper_document_get_type ())
G_DECLARE_FINAL_TYPE (TemperDocument, temper_document, TEMPER, DOCUMENT, GObject)

TemperDocument *temper_document_new (void);

/* On failure the document stays as it was. */
bool temper_document_load (TemperDocument *self, const char *path, TemperDiagnostics *diagnostics);

/* An example has no file, so saving it asks for one. False if there is none of that name. */
bool temper_document_load_example (TemperDocument *self, const char *name);

/* Replaces the file in one step or not at all. */
bool temper_document_save (TemperDocument *self, const char *path, GError **error);

GtkTextBuffer *temper_document_get_buffer (TemperDocument *self);
char *temper_document_dup_text (TemperDocument *self);
const char *temper_document_get_path (TemperDocument *self); /* NULL until it has a file */
const char *temper_document_get_name (TemperDocument *self); /* the path, or a name to suggest */
bool temper_document_is_modified (TemperDocument *self);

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

void temper_document_undo (TemperDocument *self);
void temper_document_redo (TemperDocument *self);
