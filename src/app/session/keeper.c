#include "app/session/keeper.h"

#include "scenario/encoding.h"
#include "store/places.h"

enum {
  /* Counted from the first change that is not in the draft, so that typing cannot put it off. */
  DRAFT_DELAY_MS = 1500,
  /* Some editors save by removing the file and writing a new one. */
  SETTLE_MS = 300,
};

/* Versions of the file go by the checksums of their texts, or else by these. */
#define GONE "gone"
#define UNREADABLE "unreadable"

struct _TemperKeeper {
  GObject parent;
  TemperDocument *document;
  TemperDraft *draft;
  GFileMonitor *monitor;
  guint draft_timer, settle_timer;
  bool draft_has_failed;

  char *origin;   /* the version that was last loaded or saved */
  char *on_disk;  /* the version last seen */
  char *declined; /* the version over which the user has kept their own, or NULL */
};

enum { CHANGED, DRAFT_FAILED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TemperKeeper, temper_keeper, G_TYPE_OBJECT)

static void
replace (char **field, char *value)
{
  g_free (*field);
  *field = value;
}

static char *
version_of (const char *text)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

static TemperDiskState
disk_state (TemperKeeper *self)
{
  if (g_str_equal (self->on_disk, self->origin))
    return TEMPER_DISK_SAME;
  return g_str_equal (self->on_disk, GONE) ? TEMPER_DISK_GONE : TEMPER_DISK_CHANGED;
}

TemperDiskState
temper_keeper_get_news (TemperKeeper *self)
{
  return g_strcmp0 (self->on_disk, self->declined) == 0 ? TEMPER_DISK_SAME : disk_state (self);
}

bool
temper_keeper_has_unsaved_work (TemperKeeper *self)
{
  const TemperDiskState state = disk_state (self);

  return state == TEMPER_DISK_GONE || (state == TEMPER_DISK_CHANGED && self->declined) ||
         temper_document_is_modified (self->document);
}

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
    if (i > 0 && !temper_text_file_is_modified (file))
      continue;

    char *origin = i == 0 ? g_strdup (self->origin) : version_of (file->saved_text);
    char *text = temper_text_file_dup_text (file);
    g_ptr_array_add (strings, origin);
    g_ptr_array_add (strings, text);
    g_array_append_vals (files, &(TemperDraftFile){ file->name, origin, text }, 1);
  }
  return temper_draft_write (self->draft, &g_array_index (files, TemperDraftFile, 0), files->len,
                             error);
}

/* A run of failures is reported once. */
static bool
update_draft (TemperKeeper *self)
{
  g_autoptr (GError) error = NULL;

  if (!temper_keeper_has_unsaved_work (self))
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

void
temper_keeper_keep_mine (TemperKeeper *self)
{
  replace (&self->declined, g_strdup (self->on_disk));
  announce (self);
}

static char *
read_version (const char *path)
{
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  TemperEncoding encoding;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return g_strdup (GONE);

  g_autofree char *text = temper_text_read (path, &encoding, ignored);
  return text ? version_of (text) : g_strdup (UNREADABLE);
}

static bool
has_changed_on_disk (const TemperTextFile *include)
{
  g_autofree char *origin = version_of (include->saved_text);
  g_autofree char *on_disk = read_version (include->name);

  return !g_str_equal (on_disk, origin) && !g_str_equal (on_disk, GONE);
}

/* Its path, or NULL. */
static const char *
find_changed_include (TemperKeeper *self, bool is_modified)
{
  for (int i = 1; i < temper_document_count_files (self->document); i++) {
    const TemperTextFile *file = temper_document_get_file (self->document, i);
    if (temper_text_file_is_modified (file) == is_modified && has_changed_on_disk (file))
      return file->name;
  }
  return NULL;
}

void
temper_keeper_check_disk (TemperKeeper *self)
{
  const char *path = temper_document_get_path (self->document);
  g_autofree char *version = path ? read_version (path) : NULL;

  if (version && !g_str_equal (version, self->on_disk)) {
    replace (&self->on_disk, g_steal_pointer (&version));
    announce (self);
  }
  /* An include with nothing to save follows the disk, at the next run. */
  if (find_changed_include (self, false))
    g_signal_emit_by_name (self->document, "edited");
}

const char *
temper_keeper_find_conflict (TemperKeeper *self)
{
  temper_keeper_check_disk (self);
  if (disk_state (self) == TEMPER_DISK_CHANGED)
    return temper_document_get_path (self->document);
  return find_changed_include (self, true);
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
on_file_event (TemperKeeper *self)
{
  g_clear_handle_id (&self->settle_timer, g_source_remove);
  self->settle_timer = g_timeout_add (SETTLE_MS, on_settled, self);
}

static void
watch (TemperKeeper *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_event), self,
                             G_CONNECT_SWAPPED);
}

static void
start_afresh (TemperKeeper *self, char *origin)
{
  const char *path = temper_document_get_path (self->document);

  replace (&self->origin, origin);
  replace (&self->on_disk, g_strdup (origin));
  replace (&self->declined, NULL);
  update_draft (self);
  g_clear_object (&self->monitor);
  if (path) {
    watch (self, path);
    temper_recent_add (path);
  }
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_loaded (TemperKeeper *self)
{
  g_autofree char *text = temper_document_dup_text (self->document);

  start_afresh (self, version_of (text));
}

/* Read back, since a character that the encoding lacks is stored as a reference. */
static void
on_saved (TemperKeeper *self)
{
  start_afresh (self, read_version (temper_document_get_path (self->document)));
}

/* The include is opened here, since the run that would open it has not been made yet. */
static bool
recover_include (TemperKeeper *self, const TemperDraftFile *kept)
{
  g_autoptr (TemperSource) source = temper_source_new (kept->name, kept->text, false);
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  GtkTextIter start;
  GtkTextIter end;

  g_ptr_array_add (sources, NULL); /* in the place of the scenario itself */
  g_ptr_array_add (sources, source);
  temper_document_follow_includes (self->document, sources, false);

  const int index = temper_document_find_file (self->document, kept->name);
  if (index == TEMPER_NONE)
    return false;

  GtkTextBuffer *buffer = temper_document_get_file (self->document, index)->buffer;
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, kept->text, -1);
  gtk_text_buffer_end_user_action (buffer);
  return true;
}

bool
temper_keeper_recover (TemperKeeper *self, TemperDraft *orphan)
{
  const TemperDraftFile *own = temper_draft_file (orphan, 0);
  g_autofree char *version = version_of (own->text);
  bool is_whole = true;

  temper_document_restore (self->document, own->text);
  /* If the file has changed since the draft was made, saving must not silently undo that. */
  if (temper_document_get_path (self->document) && !g_str_equal (version, self->on_disk))
    replace (&self->origin, g_strdup (own->origin));
  for (guint i = 1; temper_draft_file (orphan, i); i++)
    is_whole = recover_include (self, temper_draft_file (orphan, i)) && is_whole;
  if (update_draft (self) && is_whole)
    temper_draft_discard (orphan);
  g_signal_emit (self, signals[CHANGED], 0);
  return is_whole;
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
  g_clear_object (&self->monitor);
  g_object_unref (self->document);
  temper_draft_free (self->draft);
  g_free (self->origin);
  g_free (self->on_disk);
  g_free (self->declined);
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
}

TemperKeeper *
temper_keeper_new (TemperDocument *document)
{
  TemperKeeper *self = g_object_new (TEMPER_TYPE_KEEPER, NULL);

  self->document = g_object_ref (document);
  on_loaded (self);
  g_signal_connect_object (document, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "edited", G_CALLBACK (plan_draft), self, G_CONNECT_SWAPPED);
  return self;
}
