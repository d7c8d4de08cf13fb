/* No way of saving, and nothing that happens on disk, loses work unasked. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "app/session/keeper.h"
#include "app/session/saving.h"
#include "app/session/session.h"

#define YARD(title)                                                                                \
  "<scenario duration='1s' title='" title "'><include file='kinds/pups.xml'/></scenario>"
#define PUPS(kind) "<library><kind name='" kind "'/></library>"
#define DECLARED(charset, rest) "<?xml version='1.0' encoding='" charset "'?>" rest

#define OWN "home/yard.xml"
#define LIBRARY "home/kinds/pups.xml"

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* All of a window but its widgets. */
typedef struct {
  TemperDocument *document;
  TemperSession *session;
  TemperKeeper *keeper;
} Desk;

/* Each test has a folder of its own, which goes when it ends. */
static const char *
at (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  return g_intern_string (path);
}

static void
make_folder_for (const char *name)
{
  g_autofree char *folder = g_path_get_dirname (at (name));

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
}

static void
put (const char *name, const char *text)
{
  make_folder_for (name);
  g_assert_true (g_file_set_contents (at (name), text, -1, NULL));
}

/* NULL stands for no file. */
static void
assert_holds (const char *name, const char *expected)
{
  g_autofree char *text = NULL;

  g_file_get_contents (at (name), &text, NULL, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static TemperTextFile *
file_on (const Desk *desk, int index)
{
  return temper_document_get_file (desk->document, index);
}

static void
assert_shows (const Desk *desk, int index, const char *expected)
{
  g_autofree char *text = temper_text_file_dup_text (file_on (desk, index));

  g_assert_cmpstr (text, ==, expected);
}

static void
settle (const Desk *desk)
{
  WAIT_UNTIL (!temper_session_is_busy (desk->session));
}

static void
load (const Desk *desk, const char *name)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  g_assert_true (temper_document_load (desk->document, at (name), diagnostics));
  settle (desk);
}

static void
open_desk (Desk *desk)
{
  desk->document = temper_document_new ();
  desk->session = temper_session_new (desk->document);
  desk->keeper = temper_keeper_new (desk->document);
  load (desk, OWN);
}

/* As in a crash, the draft stays. */
static void
close_desk (Desk *desk, gconstpointer unused)
{
  g_object_unref (desk->keeper);
  g_object_unref (desk->session);
  g_object_unref (desk->document);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
set_up (Desk *desk, gconstpointer unused)
{
  put (OWN, YARD ("old"));
  put (LIBRARY, PUPS ("old"));
  open_desk (desk);
}

static void
type (const Desk *desk, int index, const char *text)
{
  temper_document_restore_file (desk->document, index, text);
  settle (desk);
}

static TemperSaved
save (const Desk *desk, const char *name)
{
  make_folder_for (name);
  return temper_document_save (desk->document, at (name));
}

static void
assert_saves (const Desk *desk, const char *name)
{
  g_auto (TemperSaved) saved = save (desk, name);

  g_assert_null (saved.conflict);
  g_assert_cmpstr (saved.failure, ==, NULL);
  g_assert_cmpstr (saved.left_behind, ==, NULL);
  g_assert_false (temper_document_is_unsaved (desk->document));
  settle (desk);
}

static void
assert_fails (const Desk *desk, const char *name, const char *failure)
{
  g_auto (TemperSaved) saved = save (desk, name);

  g_assert_cmpstr (saved.failure, ==, failure);
  g_assert_true (temper_document_is_unsaved (desk->document));
}

static void
assert_asks (const Desk *desk, const char *name, int index)
{
  g_auto (TemperSaved) saved = save (desk, name);

  g_assert_cmpstr (saved.failure, ==, NULL);
  g_assert_true (saved.conflict == file_on (desk, index));
  g_assert_true (temper_document_is_unsaved (desk->document));
}

static void
agree (const Desk *desk, int index)
{
  file_on (desk, index)->forfeit = file_on (desk, index)->on_disk;
}

static void
test_a_failure_keeps_file_and_text (Desk *desk, gconstpointer unused)
{
  struct rlimit usual;

  type (desk, 0, YARD ("mine"));
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, usual.rlim_max });
  g_auto (TemperSaved) full = save (desk, OWN);
  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_cmpstr (full.failure, ==, "“yard.xml” could not be written: File too large.");

  g_chmod (at ("home"), 0500);
  assert_fails (desk, OWN, "That place is read-only.");
  g_chmod (at ("home"), 0700);
  assert_fails (
      desk, "home/kinds/../kinds/pups.xml",
      "That file is part of the scenario, and would be overwritten. Choose another name.");
  assert_holds (OWN, YARD ("old"));
  assert_holds (LIBRARY, PUPS ("old"));

  g_unlink (at (OWN));
  g_mkdir (at (OWN), 0700);
  assert_fails (desk, OWN, "“yard.xml” could not be written: Is a directory.");
  assert_saves (desk, "home/other.xml");
  assert_holds ("home/other.xml", YARD ("mine"));
}

static void
test_a_link_and_a_mode_are_kept (Desk *desk, gconstpointer unused)
{
  GStatBuf status;

  g_assert_no_errno (symlink ("yard.xml", at ("home/link.xml")));
  g_chmod (at (OWN), 0660);
  load (desk, "home/link.xml");
  type (desk, 0, YARD ("mine"));
  assert_saves (desk, "home/link.xml");
  assert_holds (OWN, YARD ("mine"));
  g_assert_true (g_file_test (at ("home/link.xml"), G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (at (OWN), &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0660);
}

static void
test_each_changed_file_is_asked_about (Desk *desk, gconstpointer unused)
{
  Desk other;

  open_desk (&other);
  type (&other, 0, YARD ("theirs"));
  type (&other, 1, PUPS ("theirs"));
  type (desk, 0, YARD ("mine"));
  type (desk, 1, PUPS ("mine"));
  assert_saves (&other, OWN);
  close_desk (&other, NULL);

  assert_asks (desk, OWN, 0);
  agree (desk, 0);
  assert_asks (desk, OWN, 1);
  assert_holds (OWN, YARD ("theirs"));
  assert_asks (desk, "home/copy.xml", 1);
  assert_holds (LIBRARY, PUPS ("theirs"));
  agree (desk, 1);
  put (LIBRARY, PUPS ("newer"));
  assert_asks (desk, "home/copy.xml", 1);
  agree (desk, 1);
  assert_saves (desk, "home/copy.xml");
  assert_holds (LIBRARY, PUPS ("mine"));
}

static bool
runs_kind (const Desk *desk, const char *kind)
{
  return temper_session_is_current (desk->session) &&
         temper_model_find_kind (temper_session_get_model (desk->session), kind) != TEMPER_NONE;
}

static void
test_includes_are_watched (Desk *desk, gconstpointer unused)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  put (LIBRARY, PUPS ("followed"));
  WAIT_UNTIL (runs_kind (desk, "followed"));
  assert_shows (desk, 1, PUPS ("followed"));
  g_assert_cmpint (temper_keeper_find_news (desk->keeper), ==, TEMPER_NONE);

  type (desk, 0, YARD ("mine"));
  type (desk, 1, PUPS ("mine"));
  put (LIBRARY, PUPS ("theirs"));
  WAIT_UNTIL (temper_keeper_find_news (desk->keeper) == 1);
  g_assert_true (temper_document_revert_file (desk->document, 1, diagnostics));
  g_assert_cmpint (temper_keeper_find_news (desk->keeper), ==, TEMPER_NONE);
  assert_shows (desk, 0, YARD ("mine"));
  assert_shows (desk, 1, PUPS ("theirs"));
  temper_document_undo (desk->document);
  assert_saves (desk, OWN);
  assert_holds (LIBRARY, PUPS ("mine"));

  g_unlink (at (LIBRARY));
  g_rmdir (at ("home/kinds"));
  WAIT_UNTIL (temper_keeper_find_news (desk->keeper) == 1);
  g_assert_true (temper_document_is_unsaved (desk->document));
  assert_saves (desk, OWN);
  assert_holds (LIBRARY, PUPS ("mine"));
}

/* As with a teacher's handout. */
static void
test_save_as_changes_only_the_copies (Desk *desk, gconstpointer unused)
{
  const char *mine = "<library><include file='more.xml'/></library>";

  put ("home/kinds/more.xml", PUPS ("more"));
  type (desk, 1, mine);
  g_chmod (at (LIBRARY), 0400);
  assert_fails (desk, OWN, "“pups.xml” could not be written: Permission denied.");
  assert_saves (desk, "away/yard.xml");
  assert_holds (LIBRARY, PUPS ("old"));
  assert_holds ("away/kinds/pups.xml", mine);
  g_assert_true (runs_kind (desk, "more"));

  g_assert_cmpint (temper_document_count_files (desk->document), ==, 3);
  type (desk, 2, PUPS ("later"));
  assert_saves (desk, "away/yard.xml");
  assert_holds ("home/kinds/more.xml", PUPS ("more"));
  assert_holds ("away/kinds/more.xml", PUPS ("later"));
}

static void
test_save_as_reads_names_from_broken_xml (Desk *desk, gconstpointer unused)
{
  const char *mine = "<library><kind name='pup'><look PICTURE = \"a&amp;b.png\"/><emo";

  put ("home/kinds/a&b.png", "pixels");
  type (desk, 1, mine);
  type (desk, 0, "<scenario><include file='kinds/pups.xml'/><agent name='Half");
  assert_saves (desk, "away/yard.xml");
  assert_holds (LIBRARY, PUPS ("old"));
  assert_holds ("away/kinds/pups.xml", mine);
  assert_holds ("away/kinds/a&b.png", "pixels");
}

static void
test_save_as_asks_about_another_library (Desk *desk, gconstpointer unused)
{
  put ("away/kinds/pups.xml", PUPS ("stranger"));
  type (desk, 1, PUPS ("mine"));
  assert_asks (desk, "away/yard.xml", 1);
  assert_holds ("away/kinds/pups.xml", PUPS ("stranger"));
  agree (desk, 1);
  assert_saves (desk, "away/yard.xml");
  assert_holds ("away/kinds/pups.xml", PUPS ("mine"));
  assert_holds (LIBRARY, PUPS ("old"));
}

static void
test_save_as_follows_a_renamed_folder (Desk *desk, gconstpointer unused)
{
  type (desk, 1, PUPS ("mine"));
  g_assert_no_errno (g_rename (at ("home"), at ("away")));
  assert_saves (desk, "away/yard.xml");
  assert_holds ("away/kinds/pups.xml", PUPS ("mine"));
  g_assert_false (g_file_test (at ("home"), G_FILE_TEST_EXISTS));
}

static void
test_a_shared_library_stays_where_it_is (Desk *desk, gconstpointer unused)
{
  put ("common.xml", PUPS ("old"));
  type (desk, 0, "<scenario duration='1s'><include file='../common.xml'/></scenario>");
  type (desk, 1, PUPS ("mine"));
  assert_saves (desk, "away/yard.xml");
  assert_holds ("common.xml", PUPS ("mine"));
}

static void
test_the_encoding_follows_the_declaration (Desk *desk, gconstpointer unused)
{
  type (desk, 0, DECLARED ("ISO-8859-1", YARD ("é€")));
  assert_saves (desk, OWN);
  assert_holds (OWN, DECLARED ("ISO-8859-1", YARD ("\xe9&#x20AC;")));
  load (desk, OWN);
  type (desk, 0, DECLARED ("UTF-8", YARD ("é€")));
  assert_saves (desk, OWN);
  assert_holds (OWN, DECLARED ("UTF-8", YARD ("é€")));

  type (desk, 0, DECLARED ("nonsense", YARD ("é€")));
  g_auto (TemperSaved) saved = save (desk, OWN);
  g_assert_nonnull (g_strrstr (saved.failure, "nonsense"));
  assert_holds (OWN, DECLARED ("UTF-8", YARD ("é€")));
}

static void
test_a_stored_reference_is_no_change_on_disk (Desk *desk, gconstpointer unused)
{
  put (LIBRARY, DECLARED ("ISO-8859-1", PUPS ("old")));
  load (desk, OWN);
  type (desk, 1, DECLARED ("ISO-8859-1", PUPS ("ж")));
  assert_saves (desk, OWN);
  assert_holds (LIBRARY, DECLARED ("ISO-8859-1", PUPS ("&#x436;")));
  type (desk, 1, DECLARED ("ISO-8859-1", PUPS ("жж")));
  assert_saves (desk, OWN);
}

static bool
has_draft (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "temper", "drafts", NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name (listing));)
    if (g_str_has_suffix (name, ".draft"))
      return true;
  return false;
}

static void
crash_with_work (Desk *desk)
{
  temper_document_restore_file (desk->document, 0, YARD ("mine"));
  temper_document_restore_file (desk->document, 1, PUPS ("mine"));
  WAIT_UNTIL (has_draft ());
  close_desk (desk, NULL);
}

static void
recover (Desk *desk)
{
  g_autoptr (GPtrArray) orphans = temper_keeper_claim_orphans ();

  open_desk (desk);
  g_assert_cmpuint (orphans->len, ==, 1);
  temper_keeper_recover (desk->keeper, orphans->pdata[0]);
  settle (desk);
  assert_shows (desk, 0, YARD ("mine"));
  g_assert_true (runs_kind (desk, "mine"));
}

static void
test_recovery_notices_what_has_changed (Desk *desk, gconstpointer unused)
{
  crash_with_work (desk);
  put (LIBRARY, PUPS ("theirs"));
  recover (desk);
  g_assert_cmpint (temper_keeper_find_news (desk->keeper), ==, 1);
  assert_asks (desk, OWN, 1);
  assert_holds (LIBRARY, PUPS ("theirs"));
}

static void
test_recovery_brings_back_a_missing_library (Desk *desk, gconstpointer unused)
{
  crash_with_work (desk);
  g_unlink (at (LIBRARY));
  recover (desk);
  assert_saves (desk, OWN);
  assert_holds (LIBRARY, PUPS ("mine"));
  g_assert_false (has_draft ());
}

static void
test_undo_stops_at_a_text_loaded_during_a_drag (Desk *desk, gconstpointer unused)
{
  temper_document_begin_gesture (desk->document);
  type (desk, 0, YARD ("dragged"));
  load (desk, OWN);
  temper_document_end_gesture (desk->document);
  temper_document_undo (desk->document);
  assert_shows (desk, 0, YARD ("old"));
}

static void
add (const char *name, void (*test) (Desk *, gconstpointer))
{
  g_test_add (name, Desk, NULL, set_up, test, close_desk);
}

int
main (int argc, char **argv)
{
  signal (SIGXFSZ, SIG_IGN);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add ("/save/a-failure-keeps-file-and-text", test_a_failure_keeps_file_and_text);
  add ("/save/keeps-link-and-mode", test_a_link_and_a_mode_are_kept);
  add ("/save/asks-about-each-changed-file", test_each_changed_file_is_asked_about);
  add ("/disk/includes-are-watched", test_includes_are_watched);
  add ("/save-as/changes-only-the-copies", test_save_as_changes_only_the_copies);
  add ("/save-as/reads-names-from-broken-xml", test_save_as_reads_names_from_broken_xml);
  add ("/save-as/asks-about-another-library", test_save_as_asks_about_another_library);
  add ("/save-as/follows-a-renamed-folder", test_save_as_follows_a_renamed_folder);
  add ("/save-as/leaves-a-shared-library", test_a_shared_library_stays_where_it_is);
  add ("/encoding/follows-the-declaration", test_the_encoding_follows_the_declaration);
  add ("/encoding/a-reference-is-no-change", test_a_stored_reference_is_no_change_on_disk);
  add ("/recovery/notices-what-has-changed", test_recovery_notices_what_has_changed);
  add ("/recovery/brings-back-a-library", test_recovery_brings_back_a_missing_library);
  add ("/undo/stops-at-a-loaded-text", test_undo_stops_at_a_text_loaded_during_a_drag);
  return g_test_run ();
}
