#pragma once

#include <gtk/gtk.h>

/* Makes a horizontal box go on in a second line when its children do not fit in one, as with large
 * text or a long translation. Its spacing cannot be changed afterwards. */
void temper_box_let_wrap (gpointer box);

/* Lays the children in rows of equal columns, each at least `cell` pixels wide. */
void temper_box_lay_tiles (gpointer box, int cell);
