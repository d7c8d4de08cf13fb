#pragma once

#include <adwaita.h>

#include "app/session/keeper.h"
#include "app/transport.h"

#define TEMPER_TYPE_WINDOW (temper_window_get_type ())
G_DECLARE_FINAL_TYPE (TemperWindow, temper_window, TEMPER, WINDOW, AdwApplicationWindow)

TemperWindow *temper_window_new (GtkApplication *application);
TemperDocument *temper_window_get_document (TemperWindow *self);
TemperTransport *temper_window_get_transport (TemperWindow *self);
TemperKeeper *temper_window_get_keeper (TemperWindow *self);
void temper_window_toast (TemperWindow *self, const char *message);

/* The document stays open behind the start page. Loading another leaves that page. */
void temper_window_show_start (TemperWindow *self, bool shows_start);
bool temper_window_shows_start (TemperWindow *self);

/* By its name, such as "scene" or "source". The second also moves the focus to its text, plans or
 * plot. */
void temper_window_show_bench (TemperWindow *self, const char *name);
void temper_window_go_to_bench (TemperWindow *self, const char *name);

/* Moves the focus to the next (1) or previous (-1) pane. */
void temper_window_cycle_panes (TemperWindow *self, int direction);

/* In window-actions.c: the named actions and their keys. */
void temper_window_add_actions (TemperWindow *self);
void temper_window_enable_actions (TemperWindow *self);

/* In window-files.c. Opening asks nothing, and says why if the file cannot be read. */
void temper_window_add_file_actions (TemperWindow *self);
bool temper_window_open (TemperWindow *self, const char *path);
void temper_window_open_empty (TemperWindow *self, const char *name);

/* In window-report.c: asks where to, then writes the PDF of "temper-cli report" from the text as it
 * stands, on another thread. */
void temper_window_export_report (TemperWindow *self);

/* In window-recovery.c: asks about the drafts that a crash left of the window's file, or of any. */
typedef enum { TEMPER_OFFER_OWN, TEMPER_OFFER_ALL } TemperOffer;
void temper_window_offer_drafts (TemperWindow *self, TemperOffer offer);

/* In window-notices.c: the bars under the header, about the files on disk and about drafts. */
GtkWidget *temper_notices_new (TemperWindow *window);
void temper_window_update_notices (TemperWindow *self);

/* Tells of drafts that nobody holds, without getting in the way of what the user came for. */
void temper_window_mention_drafts (TemperWindow *self);
