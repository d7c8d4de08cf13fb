#pragma once

#include <glib.h>

/* Joins the lines of each paragraph, since a file's line breaks are only its layout. A blank line
 * stands between paragraphs. */
void temper_append_paragraphs (GString *notes, const char *text);
