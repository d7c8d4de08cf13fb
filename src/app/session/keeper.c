#include "app/session/keeper.h"

#include "store/places.h"

enum {
  /* Counted from the first change that is not in the draft, so that typing cannot put it off. */
  DRAFT_DELAY_MS = 1500,
  /* Some editors save by removing the file and writing a new one. */
  SETTLE_MS = 300,
};

struct _TemperKeeper {
  GObject parent;
  TemperDocument *document;
  TemperDraft *draft;
  GPtrArray *monitors;
  guint draft_timer, settle_timer;
  bool draft_has_failed;
};

enum { CHANGED, DRAFT_FAILED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TemperKeeper, temper_keeper, G_TYPE_OBJECT)

void
temper_keeper_discard_draft (TemperKeeper *self)
{
  g_clear_handle_id (&self->draft_timer, g_source_remove);
  temper_draft_discard (self->draft);
}

static bool
write_draft (TemperKeeper *self, GError **error)
{
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (TemperDraftFile));
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < temper_document_count_files (self->document); i++) {
    const TemperTextFile *file = temper_document_get_file (self->document, i);
    if (i > 0 && !temper_text_file_is_unsaved (file))
      continue;

    /* The next start may be in another folder. */
    char *name = file->has_path && !g_path_is_absolute (file->name)
                     ? g_canonicalize_filename (file->name, NULL)
                     : g_strdup (file->name);
    char *text = temper_text_file_dup_text (file);
    g_ptr_array_add (strings, name);
    g_ptr_array_add (strings, text);
    g_array_append_vals (files, &(TemperDraftFile){ name, file->origin.word, text }, 1);
  }
  return temper_draft_write (self->draft, &g_array_index (files, TemperDraftFile, 0), files->len,
                             error);
}

/* A run of failures is reported once. */
static bool
update_draft (TemperKeeper *self)
{
  g_autoptr (GError) error = NULL;

  if (!temper_document_is_unsaved (self->document))
    temper_draft_discard (self->draft);
  else if (!write_draft (self, &error) && !self->draft_has_failed)
    g_signal_emit (self, signals[DRAFT_FAILED], 0, error->message);
  self->draft_has_failed = error != NULL;
  return !error;
}

static gboolean
on_draft_due (gpointer data)
{
  TemperKeeper *self = data;

  self->draft_timer = 0;
  update_draft (self);
  return G_SOURCE_REMOVE;
}

static void
plan_draft (TemperKeeper *self)
{
  if (!self->draft_timer)
    self->draft_timer =
        g_timeout_add_full (G_PRIORITY_HIGH, DRAFT_DELAY_MS, on_draft_due, self, NULL);
}

static void
announce (TemperKeeper *self)
{
  plan_draft (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

int
temper_keeper_find_news (TemperKeeper *self)
{
  for (int i = 0; i < temper_document_count_files (self->document); i++) {
    const TemperTextFile *file = temper_document_get_file (self->document, i);
    if (temper_text_file_get_news (file) != TEMPER_DISK_SAME &&
        (i == 0 || temper_text_file_is_unsaved (file)))
      return i;
  }
  return TEMPER_NONE;
}

void
temper_keeper_keep_mine (TemperKeeper *self)
{
  const int index = temper_keeper_find_news (self);

  if (index == TEMPER_NONE)
    return;

  TemperTextFile *file = temper_document_get_file (self->document, index);
  file->declined = file->on_disk;
  announce (self);
}

/* An include with nothing to save takes the new text at the next run. */
void
temper_keeper_check_disk (TemperKeeper *self)
{
  bool has_changed = false;
  bool needs_run = false;

  for (int i = 0; i < temper_document_count_files (self->document); i++) {
    TemperTextFile *file = temper_document_get_file (self->document, i);
    const bool is_new = temper_text_file_look (file);
    const bool is_behind = temper_text_file_get_disk_state (file) == TEMPER_DISK_CHANGED &&
                           !temper_text_file_is_unsaved (file);
    has_changed |= is_new;
    needs_run |= i > 0 && (is_new || is_behind);
  }
  if (has_changed)
    announce (self);
  if (needs_run)
    temper_document_tell_of_edit (self->document);
}

static gboolean
on_settled (gpointer data)
{
  TemperKeeper *self = data;

  self->settle_timer = 0;
  temper_keeper_check_disk (self);
  return G_SOURCE_REMOVE;
}

static void
check_soon (TemperKeeper *self)
{
  g_clear_handle_id (&self->settle_timer, g_source_remove);
  self->settle_timer = g_timeout_add (SETTLE_MS, on_settled, self);
}

/* Or GLib's own thread may be the one to free it, which can deadlock. */
static void
drop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

/* The check makes up for what happens between the old monitors and the new. */
static void
on_files_changed (TemperKeeper *self)
{
  g_ptr_array_set_size (self->monitors, 0);
  for (int i = 0; i < temper_document_count_files (self->document); i++) {
    const TemperTextFile *text = temper_document_get_file (self->document, i);
    g_autoptr (GFile) file = text->has_path ? g_file_new_for_path (text->name) : NULL;
    GFileMonitor *monitor = file ? g_file_monitor_file (file, 0, NULL, NULL) : NULL;
    if (!monitor)
      continue;
    g_signal_connect_object (monitor, "changed", G_CALLBACK (check_soon), self, G_CONNECT_SWAPPED);
    g_ptr_array_add (self->monitors, monitor);
  }
  check_soon (self);
  announce (self);
}

static void
start_afresh (TemperKeeper *self)
{
  const char *path = temper_document_get_path (self->document);

  update_draft (self);
  if (path)
    temper_recent_add (path);
  on_files_changed (self);
}

/* If the file has changed since the draft was made, saving must not silently undo that. */
static void
recover_file (TemperKeeper *self, int index, const TemperDraftFile *kept)
{
  TemperTextFile *file = temper_document_get_file (self->document, index);

  temper_document_restore_file (self->document, index, kept->text);
  if (file->has_path && temper_text_file_is_modified (file))
    g_strlcpy (file->origin.word, kept->origin, sizeof file->origin.word);
}

/* The includes are opened here, since the run that would open them has not been made yet. */
void
temper_keeper_recover (TemperKeeper *self, TemperDraft *orphan)
{
  const TemperDraftFile *kept;

  for (guint i = 0; (kept = temper_draft_file (orphan, i)); i++)
    recover_file (self, i > 0 ? temper_document_open_include (self->document, kept->name) : 0,
                  kept);
  temper_document_set_current_file (self->document, 0);
  if (update_draft (self))
    temper_draft_discard (orphan);
  g_signal_emit (self, signals[CHANGED], 0);
}

GPtrArray *
temper_keeper_claim_orphans (void)
{
  g_autofree char *folder = temper_state_path ("drafts");

  return temper_draft_claim_orphans (folder);
}

static void
temper_keeper_finalize (GObject *object)
{
  TemperKeeper *self = TEMPER_KEEPER (object);

  g_clear_handle_id (&self->draft_timer, g_source_remove);
  g_clear_handle_id (&self->settle_timer, g_source_remove);
  g_ptr_array_unref (self->monitors);
  g_object_unref (self->document);
  temper_draft_free (self->draft);
  G_OBJECT_CLASS (temper_keeper_parent_class)->finalize (object);
}

static void
temper_keeper_class_init (TemperKeeperClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_keeper_finalize;
  signals[CHANGED] = g_signal_new ("changed", TEMPER_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[DRAFT_FAILED] = g_signal_new ("draft-failed", TEMPER_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
temper_keeper_init (TemperKeeper *self)
{
  g_autofree char *folder = temper_state_path ("drafts");

  self->draft = temper_draft_new (folder);
  self->monitors = g_ptr_array_new_with_free_func (drop_monitor);
}

TemperKeeper *
temper_keeper_new (TemperDocument *document)
{
  TemperKeeper *self = g_object_new (TEMPER_TYPE_KEEPER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "files-changed", G_CALLBACK (on_files_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "loaded", G_CALLBACK (start_afresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "saved", G_CALLBACK (start_afresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "edited", G_CALLBACK (plan_draft), self, G_CONNECT_SWAPPED);
  return self;
}
