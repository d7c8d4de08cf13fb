#include "store/places.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "scenario/load.h"

/* More than are shown, so that a file on a drive that is unplugged keeps its place. */
enum { MOST_RECENT = 30 };

char *
temper_state_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "temper", name, NULL);
}

/* An address on each line, since a path may hold any byte. */
static GStrv
read_recent (void)
{
  g_autofree char *list = temper_state_path ("recent");
  g_autofree char *text = NULL;

  return g_strsplit (g_file_get_contents (list, &text, NULL, NULL) ? text : "", "\n",
                     MOST_RECENT + 1);
}

GStrv
temper_recent_list (void)
{
  g_auto (GStrv) uris = read_recent ();
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (int i = 0; uris[i]; i++) {
    g_autofree char *path = g_filename_from_uri (uris[i], NULL, NULL);
    if (path && g_file_test (path, G_FILE_TEST_IS_REGULAR))
      g_strv_builder_add (paths, path);
  }
  return g_strv_builder_end (paths);
}

/* The list is a convenience, so a failure to store it is not worth a message. */
void
temper_recent_add (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *uri = g_filename_to_uri (absolute, NULL, NULL);
  g_autofree char *list = temper_state_path ("recent");
  g_autofree char *folder = g_path_get_dirname (list);
  g_auto (GStrv) older = read_recent ();
  g_autoptr (GString) text = g_string_new (uri);

  for (int i = 0, count = 1; older[i] && count < MOST_RECENT; i++)
    if (g_strcmp0 (older[i], uri) != 0) {
      g_string_append_printf (text, "\n%s", older[i]);
      count++;
    }
  if (g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents_full (list, text->str, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

/* The mode counts too, because the superuser has access to everything. */
static bool
refuses_writing (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && (!(status.st_mode & 0222) || g_access (path, W_OK) != 0);
}

bool
temper_path_is_read_only (const char *path)
{
  g_autofree char *target = temper_real_path (path);
  g_autofree char *folder = g_path_get_dirname (target);

  return refuses_writing (target) || refuses_writing (folder);
}

bool
temper_path_is_same (const char *a, const char *b)
{
  g_autofree char *left = temper_real_path (a);
  g_autofree char *right = temper_real_path (b);

  return g_str_equal (left, right);
}

bool
temper_files_are_alike (GFile *a, GFile *b)
{
  g_autoptr (GBytes) left = g_file_load_bytes (a, NULL, NULL, NULL);
  g_autoptr (GBytes) right = g_file_load_bytes (b, NULL, NULL, NULL);

  return left && right && g_bytes_equal (left, right);
}

bool
temper_file_copy (GFile *source, GFile *target, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (target);
  g_autoptr (GBytes) bytes = g_file_load_bytes (source, NULL, NULL, error);

  g_file_make_directory_with_parents (folder, NULL, NULL);
  return bytes && g_file_set_contents (g_file_peek_path (target), g_bytes_get_data (bytes, NULL),
                                       (gssize)g_bytes_get_size (bytes), error);
}
