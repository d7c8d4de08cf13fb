#pragma once

#include "app/session.h"

/* What the source pane is made of. */

/* The text of the document's current file. */
GtkSourceView *temper_source_editor_new (TemperSession *session);

/* Puts the cursor there and scrolls to it. */
void temper_source_editor_go_to (GtkSourceView *editor, const GtkTextIter *place);

/* A GtkSearchBar. Ctrl+F and Ctrl+G work it from anywhere in the window while the pane shows. */
GtkWidget *temper_source_search_new (GtkSourceView *editor, GtkWidget *pane);

/* The list of errors and warnings, which also marks them in the text. */
GtkWidget *temper_source_problems_new (TemperSession *session, GtkSourceView *editor);

/* The messages marked at this place, a line each, as a new string; or NULL. */
char *temper_source_problems_at (const GtkTextIter *place);
