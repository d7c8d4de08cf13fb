#pragma once

#include "app/session/document.h"
#include "store/draft.h"

/* Looks after a document's text: keeps a draft of it while it is unsaved, watches its file, and
 * lists that file as recent.
 *
 * Signals: "changed" when any answer below has; "draft-failed", with the reason. */
#define TEMPER_TYPE_KEEPER (temper_keeper_get_type ())
G_DECLARE_FINAL_TYPE (TemperKeeper, temper_keeper, TEMPER, KEEPER, GObject)

typedef enum { TEMPER_DISK_SAME, TEMPER_DISK_CHANGED, TEMPER_DISK_GONE } TemperDiskState;

TemperKeeper *temper_keeper_new (TemperDocument *document);

/* Reads the file now, without waiting to hear that it has changed. */
void temper_keeper_check_disk (TemperKeeper *self);

/* The path of a file that saving would replace though it has changed on disk, or NULL. */
const char *temper_keeper_find_conflict (TemperKeeper *self);

/* What has happened to the file that the user has yet to answer. */
TemperDiskState temper_keeper_get_news (TemperKeeper *self);
void temper_keeper_keep_mine (TemperKeeper *self);

/* Also true of a text that was not edited, if the window has the only copy that is wanted. */
bool temper_keeper_has_unsaved_work (TemperKeeper *self);

/* For when the user has let the work go. */
void temper_keeper_discard_draft (TemperKeeper *self);

/* Puts an orphan's text in the document, and discards the orphan once that is safe. False if an
 * include that it had changes for cannot be opened. */
bool temper_keeper_recover (TemperKeeper *self, TemperDraft *orphan);

GPtrArray *temper_keeper_claim_orphans (void);
