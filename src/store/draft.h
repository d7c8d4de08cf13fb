#pragma once

#include <glib.h>
#include <stdbool.h>

/* Unsaved text, kept in a folder against a crash. A draft is locked for as long as it is held,
 * and the system drops the lock however its holder ends: one that can be locked is an orphan. */
typedef struct TemperDraft TemperDraft;

typedef struct {
  const char *name;   /* the file's path, or the name of a document without one */
  const char *origin; /* one word that tells which version of the file was edited */
  const char *text;
} TemperDraftFile;

/* Nothing is stored until the first write. */
TemperDraft *temper_draft_new (const char *folder);

/* Leaves what is stored, for a later start to find. */
void temper_draft_free (TemperDraft *self);

/* Replaces what is stored in one step or not at all. The scenario comes before its includes. */
bool temper_draft_write (TemperDraft *self, const TemperDraftFile *files, guint n_files,
                         GError **error);
void temper_draft_discard (TemperDraft *self);

/* Takes hold of the drafts that nobody holds. The latest comes first. */
GPtrArray *temper_draft_claim_orphans (const char *folder);

/* Of a draft that was claimed. There is at least one file, and NULL after the last. The time is in
 * seconds since 1970. */
const TemperDraftFile *temper_draft_file (const TemperDraft *self, guint index);
gint64 temper_draft_time (const TemperDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperDraft, temper_draft_free)
