#pragma once

/* Runs shell lines in a temporary folder, where "cli" is the program. */

#include <glib/gstdio.h>
#include <sys/wait.h>

#include "scenario/cases.h"

static inline void
write_bytes (const char *name, const char *bytes, gssize length)
{
  g_assert_true (g_file_set_contents (name, bytes, length, NULL));
}

static inline void
write_file (const char *name, const char *text)
{
  write_bytes (name, text, -1);
}

/* Standard output must equal out. Standard error must contain complaint, or be empty for NULL. */
static inline void
expect (const char *line, int status, const char *out, const char *complaint)
{
  g_autofree char *script = g_strconcat ("cli () { \"$TEMPER_CLI\" \"$@\"; }; ", line, NULL);
  const char *argv[] = { "/bin/sh", "-c", script, NULL };
  g_autofree char *printed = NULL;
  g_autofree char *errors = NULL;
  int ending = 0;

  g_test_message ("%s", line);
  g_assert_true (
      g_spawn_sync (NULL, (char **)argv, NULL, 0, NULL, NULL, &printed, &errors, &ending, NULL));
  if (complaint)
    assert_contains (errors, complaint);
  else
    g_assert_cmpstr (errors, ==, "");
  g_assert_cmpstr (printed, ==, out);
  g_assert_true (WIFEXITED (ending));
  g_assert_cmpint (WEXITSTATUS (ending), ==, status);
}

/* In place of g_test_run. GLib's own isolated folders leak, which the sanitizer would report. */
static inline int
run_in_temporary_folder (void)
{
  g_autofree char *folder = g_dir_make_tmp ("temper-test-XXXXXX", NULL);
  const char *argv[] = { "rm", "-r", folder, NULL };

  g_assert_nonnull (folder);
  g_assert_cmpint (g_chdir (folder), ==, 0);

  const int status = g_test_run ();
  g_spawn_sync ("/", (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
  return status;
}
