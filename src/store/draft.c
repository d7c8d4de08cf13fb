/* ID.draft has, for each file, a line with its origin, length and escaped name, then its text as it
 * is and a line end. The lock is on ID.lock, since each write puts a new file in the draft's place.
 */

#include "store/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define SUFFIX ".draft"

struct TemperDraft {
  char *path, *lock_path;
  int lock;

  GArray *files;
  GStringChunk *strings;
  gint64 time;
};

static TemperDraft *
draft_new (const char *folder, const char *id)
{
  TemperDraft *self = g_new0 (TemperDraft, 1);

  self->path = g_strconcat (folder, G_DIR_SEPARATOR_S, id, SUFFIX, NULL);
  self->lock_path = g_strconcat (folder, G_DIR_SEPARATOR_S, id, ".lock", NULL);
  self->lock = -1;
  self->files = g_array_new (FALSE, FALSE, sizeof (TemperDraftFile));
  self->strings = g_string_chunk_new (256);
  return self;
}

TemperDraft *
temper_draft_new (const char *folder)
{
  g_autofree char *id = g_uuid_string_random ();

  return draft_new (folder, id);
}

static void
unlock (TemperDraft *self)
{
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

/* Leaves the reason for a failure in errno. */
static bool
lock (TemperDraft *self)
{
  if (self->lock >= 0)
    return true;
  self->lock = open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  /* Where there are no locks, a draft offered too early is better than none. */
  if (self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    unlock (self);
  return self->lock >= 0;
}

void
temper_draft_free (TemperDraft *self)
{
  unlock (self);
  g_free (self->path);
  g_free (self->lock_path);
  g_array_unref (self->files);
  g_string_chunk_free (self->strings);
  g_free (self);
}

bool
temper_draft_write (TemperDraft *self, const TemperDraftFile *files, guint n_files, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autoptr (GString) stored = g_string_new (NULL);

  for (guint i = 0; i < n_files; i++) {
    g_autofree char *name = g_uri_escape_string (files[i].name, "/", FALSE);
    g_string_append_printf (stored, "%s %zu %s\n%s\n", files[i].origin, strlen (files[i].text),
                            name, files[i].text);
  }
  if (g_mkdir_with_parents (folder, 0700) != 0 || !lock (self)) {
    const int reason = errno;
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (reason),
                         g_strerror (reason));
    return false;
  }
  return g_file_set_contents_full (self->path, stored->str, -1, G_FILE_SET_CONTENTS_CONSISTENT,
                                   0600, error);
}

void
temper_draft_discard (TemperDraft *self)
{
  if (self->lock < 0)
    return;
  g_unlink (self->path);
  g_unlink (self->lock_path);
  unlock (self);
}

/* Returns what follows the file, or NULL if it is damaged. */
static const char *
read_file (TemperDraft *self, const char *stored)
{
  const gsize header_length = strcspn (stored, "\n");
  g_autofree char *header = g_strndup (stored, header_length);
  g_auto (GStrv) words = g_strsplit (header, " ", 3);
  const char *text = stored + header_length + (stored[header_length] != '\0');
  g_autofree char *name =
      g_strv_length (words) == 3 ? g_uri_unescape_string (words[2], NULL) : NULL;
  guint64 length = 0;

  if (!name || !g_ascii_string_to_unsigned (words[1], 10, 0, strlen (text), &length, NULL) ||
      text[length] != '\n')
    return NULL;

  const TemperDraftFile file = { g_string_chunk_insert (self->strings, name),
                                 g_string_chunk_insert (self->strings, words[0]),
                                 g_string_chunk_insert_len (self->strings, text, (gssize)length) };
  g_array_append_val (self->files, file);
  return text + length + 1;
}

static bool
read_stored (TemperDraft *self)
{
  g_autofree char *stored = NULL;
  GStatBuf status;

  if (g_stat (self->path, &status) != 0 || !g_file_get_contents (self->path, &stored, NULL, NULL) ||
      !g_utf8_validate (stored, -1, NULL))
    return false;
  self->time = status.st_mtime;
  for (const char *rest = stored; rest && *rest;)
    rest = read_file (self, rest);
  return self->files->len > 0;
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  const gint64 left = (*(TemperDraft *const *)a)->time;
  const gint64 right = (*(TemperDraft *const *)b)->time;

  return (left < right) - (left > right);
}

GPtrArray *
temper_draft_claim_orphans (const char *folder)
{
  GPtrArray *orphans = g_ptr_array_new_with_free_func ((GDestroyNotify)temper_draft_free);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name (listing));) {
    if (!g_str_has_suffix (name, SUFFIX))
      continue;

    g_autofree char *id = g_strndup (name, strlen (name) - strlen (SUFFIX));
    TemperDraft *draft = draft_new (folder, id);
    if (lock (draft) && read_stored (draft))
      g_ptr_array_add (orphans, draft);
    else
      temper_draft_free (draft);
  }
  g_ptr_array_sort (orphans, compare_ages);
  return orphans;
}

const TemperDraftFile *
temper_draft_file (const TemperDraft *self, guint index)
{
  return index < self->files->len ? &g_array_index (self->files, TemperDraftFile, index) : NULL;
}

gint64
temper_draft_time (const TemperDraft *self)
{
  return self->time;
}
