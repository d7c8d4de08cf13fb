#pragma once

#include "app/session/document.h"
#include "store/draft.h"

/* Looks after a document's text: keeps a draft of it while it is unsaved, watches its files, and
 * lists its own as recent.
 *
 * Signals: "changed" when the way that a file stands to the disk may have; "draft-failed", with the
 * reason. */
#define TEMPER_TYPE_KEEPER (temper_keeper_get_type ())
G_DECLARE_FINAL_TYPE (TemperKeeper, temper_keeper, TEMPER, KEEPER, GObject)

TemperKeeper *temper_keeper_new (TemperDocument *document);

/* Reads the files now, without waiting to hear that they have changed. */
void temper_keeper_check_disk (TemperKeeper *self);

/* The number of the first file with news that the user has yet to answer, or TEMPER_NONE. An
 * include with nothing to save has none, since it follows the disk. */
int temper_keeper_find_news (TemperKeeper *self);
void temper_keeper_keep_mine (TemperKeeper *self);

/* For when the user has let the work go. */
void temper_keeper_discard_draft (TemperKeeper *self);

/* Puts an orphan's texts in the document, and discards the orphan once that is safe. */
void temper_keeper_recover (TemperKeeper *self, TemperDraft *orphan);

GPtrArray *temper_keeper_claim_orphans (void);
