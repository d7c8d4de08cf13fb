/* Drafts, recent files and the files that go along with a scenario. */

#include <glib/gstdio.h>
#include <string.h>

#include "store/companions.h"
#include "store/draft.h"
#include "store/places.h"

/* Each test has a home of its own, which goes when it ends. */
static char *
in_home (const char *name)
{
  return g_build_filename (g_get_home_dir (), name, NULL);
}

static void
put (const char *name, const char *text)
{
  g_autofree char *path = in_home (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* NULL stands for no file. */
static void
assert_holds (const char *name, const char *expected)
{
  g_autofree char *path = in_home (name);
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static guint
count_orphans (const char *folder)
{
  g_autoptr (GPtrArray) orphans = temper_draft_claim_orphans (folder);

  return orphans->len;
}

static void
test_draft_is_offered_only_when_let_go (void)
{
  const TemperDraftFile files[] = { { "/a b/\xff\n.xml", "one", "<é>\r\n 7 x\n" },
                                    { "/kinds.xml", "two", "" } };
  g_autofree char *folder = in_home ("drafts");
  TemperDraft *draft = temper_draft_new (folder);

  g_assert_true (temper_draft_write (draft, &files[1], 1, NULL));
  g_assert_true (temper_draft_write (draft, files, 2, NULL));
  g_assert_cmpuint (count_orphans (folder), ==, 0);
  temper_draft_free (draft);

  g_autoptr (GPtrArray) orphans = temper_draft_claim_orphans (folder);
  g_assert_cmpuint (orphans->len, ==, 1);
  g_assert_cmpuint (count_orphans (folder), ==, 0);
  for (guint i = 0; i < 2; i++) {
    const TemperDraftFile *file = temper_draft_file (orphans->pdata[0], i);
    g_assert_cmpstr (file->name, ==, files[i].name);
    g_assert_cmpstr (file->origin, ==, files[i].origin);
    g_assert_cmpstr (file->text, ==, files[i].text);
  }
  g_assert_null (temper_draft_file (orphans->pdata[0], 2));
  temper_draft_discard (orphans->pdata[0]);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

static void
test_damaged_drafts_are_passed_over (void)
{
  static const char *const damaged[] = {
    "", "\n", "a 1", "a 0 b", "a 9 b\nshort\n", "a 1 %\nx\n", "a 1 b\n\xff\n", "a 1 b\nxy\n"
  };
  g_autofree char *folder = in_home ("drafts");

  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++) {
    put ("drafts/x.draft", damaged[i]);
    g_assert_cmpuint (count_orphans (folder), ==, 0);
  }
}

static void
test_recent_files (void)
{
  g_autofree char *first = in_home ("first\n.xml");
  g_autofree char *second = in_home ("second.xml");
  g_autofree char *missing = in_home ("missing.xml");

  put ("first\n.xml", "");
  put ("second.xml", "");
  temper_recent_add (first);
  temper_recent_add (second);
  temper_recent_add (missing);
  temper_recent_add (first);

  g_auto (GStrv) listed = temper_recent_list ();
  const char *const expected[] = { first, second, NULL };
  g_assert_cmpstrv (listed, expected);
}

static void
test_read_only_places (void)
{
  g_autofree char *path = in_home ("share/a.xml");
  g_autofree char *folder = in_home ("share");

  put ("share/a.xml", "");
  g_assert_false (temper_path_is_read_only (path));
  g_chmod (folder, 0555);
  g_assert_true (temper_path_is_read_only (path));
  g_chmod (folder, 0755);
  g_chmod (path, 0444);
  g_assert_true (temper_path_is_read_only (path));
}

static TemperCarried
carry (const char *text)
{
  g_autofree char *from = in_home ("old/here/a.xml");
  g_autofree char *to = in_home ("new/there/b.xml");

  return temper_companions_carry (text, from, to);
}

static void
test_companions_come_along (void)
{
  const char *library = "<library><include file='k.xml'/>"
                        "<kind name='k'><look picture='../art/k.png'/></kind></library>";

  put ("old/here/lib/k.xml", library);
  put ("old/here/art/k.png", "k");
  put ("old/here/o.png", "o");

  const TemperCarried carried =
      carry ("<scenario><include file='lib/k.xml'/>"
             "<object name='o'><look picture='o.png'/></object></scenario>");
  g_assert_cmpint (carried.n_copied, ==, 3);
  g_assert_null (carried.problems);
  assert_holds ("new/there/lib/k.xml", library);
  assert_holds ("new/there/art/k.png", "k");
  assert_holds ("new/there/o.png", "o");
}

static void
test_companions_left_behind_are_named (void)
{
  put ("old/here/taken.xml", "<library/>");
  put ("new/there/taken.xml", "theirs");
  put ("old/above.xml", "<library/>");

  const TemperCarried carried =
      carry ("<scenario><include file='taken.xml'/><include file='../above.xml'/></scenario>");
  g_autofree char *problems = carried.problems;
  g_assert_cmpint (carried.n_copied, ==, 0);
  g_assert_nonnull (strstr (problems, "“taken.xml” is another file"));
  g_assert_nonnull (strstr (problems, "“../above.xml” lies outside"));
  assert_holds ("new/there/taken.xml", "theirs");
  assert_holds ("new/above.xml", NULL);
}

static void
test_pictures_are_adopted (void)
{
  const char *home = g_get_home_dir ();
  g_autofree char *path = in_home ("new/a.xml");
  g_autofree char *text =
      g_strdup_printf ("<scenario><object name='a'><look picture='%s/one/it&apos;s.png'/></object>"
                       "<object name='b'><look picture=\"%s/two/it's.png\"/></object>"
                       "<object name='c'><look picture='/missing.png'/></object></scenario>",
                       home, home);
  g_autoptr (GError) error = NULL;

  put ("one/it's.png", "one");
  put ("two/it's.png", "two");

  g_autofree char *adopted = temper_companions_adopt_pictures (text, path, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (adopted, ==,
                   "<scenario><object name='a'><look picture='pictures/2-it&apos;s.png'/></object>"
                   "<object name='b'><look picture=\"pictures/it's.png\"/></object>"
                   "<object name='c'><look picture='/missing.png'/></object></scenario>");
  assert_holds ("new/pictures/2-it's.png", "one");
  assert_holds ("new/pictures/it's.png", "two");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/draft/offered-only-when-let-go", test_draft_is_offered_only_when_let_go);
  g_test_add_func ("/draft/damaged", test_damaged_drafts_are_passed_over);
  g_test_add_func ("/recent", test_recent_files);
  g_test_add_func ("/read-only", test_read_only_places);
  g_test_add_func ("/companions/come-along", test_companions_come_along);
  g_test_add_func ("/companions/left-behind", test_companions_left_behind_are_named);
  g_test_add_func ("/companions/pictures-adopted", test_pictures_are_adopted);
  return g_test_run ();
}
