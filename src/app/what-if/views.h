#pragma once

#include "app/what-if/what-if.h"
#include "paint/chart/chart.h"
#include "paint/world/scene.h"

/* The world view with a note on its ghost, or in its place the two worlds of a comparison. */
GtkWidget *temper_what_if_stage_new (TemperSession *session, GtkWidget *world_view);

/* “Pin Run”, and the list of pinned runs. */
GtkWidget *temper_pin_bar_new (TemperSession *session);

/* “From the start” or “From here”. */
GtkWidget *temper_when_bar_new (TemperSession *session);

/* The overlay holds the transport’s slider. */
void temper_time_line_add_marks (GtkOverlay *overlay, TemperSession *session);

/* Makes a chart of the session's run show the front run, with the back one behind it. */
void temper_what_if_dress_chart (TemperSession *session, TemperChart *chart);

/* Has a world’s drawing area redrawn as the ghost comes and goes. Its drawing then ends with the
 * other. */
void temper_what_if_haunt (GtkWidget *area, TemperSession *session);
void temper_what_if_draw_ghost (GtkWidget *area, cairo_t *cr, const TemperScene *scene);

/* The parts of the stage. */
GtkWidget *temper_ghost_note_new (TemperSession *session);
GtkWidget *temper_compare_view_new (TemperSession *session);
GtkWidget *temper_compare_world_new (TemperSession *session, TemperSide side);
GtkWidget *temper_difference_list_new (TemperSession *session);

/* In parting.c: a button that tells where the runs part, in brief or in full, and goes there. */
GtkWidget *temper_parting_button_new (TemperSession *session, bool is_brief);

/* Says so in a toast, since nothing else may seem to change. */
void temper_return_to_run (GtkWidget *widget, TemperSession *session, const TemperPinnedRun *run);
