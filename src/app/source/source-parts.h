#pragma once

#include "app/session/session.h"
#include "scenario/caret.h"

/* What the source pane is made of. */

/* The text of the document's current file. */
GtkSourceView *temper_source_editor_new (TemperSession *session);

/* Looks the same, but has a text of its own, which cannot be edited. */
GtkSourceView *temper_source_reader_new (void);

GtkWidget *temper_source_scroller_new (GtkSourceView *editor);

/* Hidden until temper_source_show_place has a line of the built-in library to show. */
GtkWidget *temper_source_library_new (TemperSession *session, GtkSourceView *editor);

/* Puts the cursor there and scrolls to it. */
void temper_source_editor_go_to (GtkSourceView *editor, const GtkTextIter *place);

/* Touches only the lines that have the tag. Removing it from the whole text would lay every line
 * out again. */
void temper_source_strip_tag (GtkTextBuffer *buffer, GtkTextTag *tag);

void temper_source_read_caret (const GtkTextIter *place, TemperCaret *caret);
void temper_source_read_cursor (GtkTextBuffer *buffer, TemperCaret *caret);

void temper_source_add_indenter (GtkSourceView *editor);
void temper_source_add_completion (GtkSourceView *editor, TemperSession *session);

/* A label with help on what the cursor is at. The editor also gets that help on hover, and shares
 * its selection with the scene. */
GtkWidget *temper_source_help_new (TemperSession *session, GtkSourceView *editor);

/* Hidden at first. Ctrl+F and Ctrl+G work it from anywhere in the window while the pane shows. */
GtkWidget *temper_source_search_new (GtkSourceView *editor, GtkWidget *pane);

/* The list of errors and warnings, which also marks them in the text. */
GtkWidget *temper_source_problems_new (TemperSession *session, GtkSourceView *editor);

/* The messages marked at this place, a line each, as a new string; or NULL. */
char *temper_source_problems_at (const GtkTextIter *place);
