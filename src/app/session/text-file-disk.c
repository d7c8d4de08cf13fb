/* How a text stands to its file: writing it, and noticing what others have done to it. */

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "app/session/text-file.h"
#include "scenario/load.h"
#include "store/places.h"

static const TemperVersion none = { "" }, gone = { "gone" }, unreadable = { "unreadable" };

static bool
are_same (const TemperVersion *a, const TemperVersion *b)
{
  return g_str_equal (a->word, b->word);
}

static TemperVersion
version_of (const char *text)
{
  TemperVersion version = unreadable;
  g_autofree char *sum = text ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1) : NULL;

  if (sum)
    g_strlcpy (version.word, sum, sizeof version.word);
  return version;
}

static TemperVersion
read_version (const char *path)
{
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  TemperEncoding encoding;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return gone;

  g_autofree char *text = temper_text_read (path, &encoding, ignored);
  return version_of (text);
}

void
temper_text_file_settle (TemperTextFile *self, const char *name, const char *stored_text)
{
  char *copy = g_strdup (name);

  g_free (self->name);
  g_free (self->saved_text);
  self->name = copy;
  self->saved_text = temper_text_file_dup_text (self);
  self->origin = self->on_disk = version_of (stored_text);
  self->declined = self->forfeit = none;
  self->is_moved = false;
}

/* GLib's message names a temporary file and a system call before the reason. */
static char *
last_clause (const char *message)
{
  const char *clause = g_strrstr (message, ": ");

  return g_strdup (clause ? clause + strlen (": ") : message);
}

/* Writes where a link leads, and respects a file that is read-only, as renaming would not. */
static char *
replace_file (const char *path, GBytes *bytes)
{
  g_autofree char *target = temper_real_path (path);
  g_autoptr (GError) error = NULL;
  GStatBuf existing;
  const bool exists = g_stat (target, &existing) == 0;
  const int mode = exists ? (int)existing.st_mode & 0777 : 0666;

  if (exists && S_ISDIR (existing.st_mode))
    return g_strdup (g_strerror (EISDIR));
  if ((exists && !S_ISREG (existing.st_mode)) || temper_path_is_read_only (target))
    return g_strdup (g_strerror (EACCES));
  if (!g_file_set_contents_full (
          target, g_bytes_get_data (bytes, NULL), (gssize)g_bytes_get_size (bytes),
          G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, &error))
    return last_clause (error->message);
  if (exists)
    g_chmod (target, mode);
  return NULL;
}

char *
temper_text_file_save (TemperTextFile *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = temper_text_file_dup_text (self);
  g_autoptr (GBytes) bytes = temper_text_encode (text, &self->encoding, &error);
  char *failure = bytes ? replace_file (path, bytes) : g_strdup (error->message);

  if (failure)
    return failure;

  /* It reads back differently if the encoding lacks one of its characters. */
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  TemperEncoding encoding;
  g_autofree char *stored = temper_text_decode (path, g_bytes_get_data (bytes, NULL),
                                                g_bytes_get_size (bytes), &encoding, ignored);
  temper_text_file_settle (self, path, stored);
  self->has_path = true;
  return NULL;
}

void
temper_text_file_move (TemperTextFile *self, const char *path)
{
  self->is_moved = temper_text_file_is_unsaved (self);
  self->declined = self->forfeit = none;
  g_free (self->name);
  self->name = g_strdup (path);
  temper_text_file_look (self);
}

bool
temper_text_file_look (TemperTextFile *self)
{
  const TemperVersion before = self->on_disk;

  if (self->has_path)
    self->on_disk = read_version (self->name);
  return !are_same (&before, &self->on_disk);
}

TemperDiskState
temper_text_file_get_disk_state (const TemperTextFile *self)
{
  if (are_same (&self->on_disk, &self->origin))
    return TEMPER_DISK_SAME;
  return are_same (&self->on_disk, &gone) ? TEMPER_DISK_GONE : TEMPER_DISK_CHANGED;
}

TemperDiskState
temper_text_file_get_news (const TemperTextFile *self)
{
  return are_same (&self->on_disk, &self->declined) ? TEMPER_DISK_SAME
                                                    : temper_text_file_get_disk_state (self);
}

bool
temper_text_file_is_unsaved (const TemperTextFile *self)
{
  const TemperDiskState state = temper_text_file_get_disk_state (self);
  const bool is_wanted = self->is_moved || !are_same (&self->declined, &none);

  return state == TEMPER_DISK_GONE || (state == TEMPER_DISK_CHANGED && is_wanted) ||
         temper_text_file_is_modified (self);
}

bool
temper_text_file_is_in_conflict (const TemperTextFile *self)
{
  return temper_text_file_get_disk_state (self) == TEMPER_DISK_CHANGED &&
         !are_same (&self->on_disk, &self->forfeit);
}
