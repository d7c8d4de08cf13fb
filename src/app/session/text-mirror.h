#pragma once

#include <gtk/gtk.h>

/* A buffer's whole text, until its next change. Asking the buffer takes milliseconds in a long
 * file, so a copy is kept and mended at each edit. */
const char *temper_buffer_peek_text (GtkTextBuffer *buffer);
