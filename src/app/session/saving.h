#pragma once

#include "app/session/document.h"

/* What came of a save. It is whole if the pointers are all NULL. */
typedef struct {
  TemperTextFile *conflict; /* not written, as that would lose changes on disk; see its "forfeit" */
  char *failure;            /* the first file that could not be written, and why */
  char *left_behind;        /* a line for each library or picture that did not come along */
  int n_copied;
} TemperSaved;

/* Writes the scenario at the path, and then each include that has something to save. In another
 * folder the libraries and pictures come along, and the changes go into the copies alone. Each file
 * is replaced in one step or not at all, and whatever is not written stays unsaved. */
TemperSaved temper_document_save (TemperDocument *document, const char *path);

void temper_saved_clear (TemperSaved *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TemperSaved, temper_saved_clear)
