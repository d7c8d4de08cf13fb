/* What does not fit in memory gets an error, and what does fit still loads. */

#include "cli/shell.h"

enum { N_LIBRARIES = 8 };

#ifndef __has_feature
#define __has_feature(name) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) ||                               \
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define IS_SANITIZED true
#else
#define IS_SANITIZED false
#endif

#define TOO_LARGE "error: There is not enough memory to load “"

/* Each "#" in the part becomes a number that no other has. */
static void
write_repeated (const char *name, const char *before, const char *part, int count,
                const char *after)
{
  static int number;
  g_autoptr (GString) text = g_string_new (before);

  for (int i = 0; i < count; i++)
    for (const char *letter = part; *letter; letter++)
      if (*letter == '#')
        g_string_append_printf (text, "%d", number++);
      else
        g_string_append_c (text, *letter);
  write_file (name, g_string_append (text, after)->str);
}

static void
write_libraries (const char *opening, const char *part, int count, const char *closing)
{
  g_autoptr (GString) scenario = g_string_new ("<scenario>");
  g_autofree char *before = g_strconcat ("<library>", opening, NULL);
  g_autofree char *after = g_strconcat (closing, "</library>", NULL);

  for (int i = 0; i < N_LIBRARIES; i++) {
    g_autofree char *name = g_strdup_printf ("lib%d.xml", i);
    write_repeated (name, before, part, count, after);
    g_string_append_printf (scenario, "\n<include file='%s'/>", name);
  }
  write_file ("s.xml", g_string_append (scenario, "</scenario>")->str);
}

static bool
can_limit_memory (void)
{
  if (IS_SANITIZED)
    g_test_skip ("A sanitizer cannot start with a limit on its memory");
  return !IS_SANITIZED;
}

/* The limit is on the data alone, since the size of the shared libraries differs between systems.
 */
static void
expect_within (int megabytes, const char *complaint)
{
  g_autofree char *line = g_strdup_printf ("ulimit -d %d; cli check s.xml", megabytes * 1024);

  expect (line, complaint ? 2 : 0, "", complaint);
}

static void
test_elements (void)
{
  if (!can_limit_memory ())
    return;
  write_libraries ("", "<notes/>", 100000, "");
  expect_within (40, TOO_LARGE "lib");
  expect_within (130, NULL);
}

/* The first look counts nothing in a comment as an element, nor a file twice. */
static void
test_comments (void)
{
  if (!can_limit_memory ())
    return;
  write_libraries ("<include file='common.xml'/><!-- >", "<a b=''/>", 100000, "-->");
  write_repeated ("common.xml", "<library>", "<notes/>", 100000, "</library>");
  expect_within (50, NULL);
}

static void
test_an_include_of_an_include (void)
{
  if (!can_limit_memory ())
    return;
  write_libraries ("", "", 0, "");
  write_file ("lib3.xml", "<library><INCLUDE file='large.xml'></INCLUDE></library>");
  write_repeated ("large.xml", "<library>", "<notes/>", 800000, "</library>");
  expect_within (60, "s.xml:5:10: " TOO_LARGE "lib3.xml”");
}

/* The first look passes over UTF-16, so this runs short while it is parsed. */
static void
test_what_the_first_look_misses (void)
{
  if (!can_limit_memory ())
    return;
  write_libraries ("", "<notes/>", 100000, "");
  expect ("for f in lib?.xml; do iconv -t UTF-16 $f >new && mv new $f; done", 0, "", NULL);
  for (int megabytes = 20; megabytes <= 70; megabytes += 10)
    expect_within (megabytes, TOO_LARGE "lib");
}

/* These parse in little memory, and compile to much more. */
static void
test_one_file (void)
{
  if (!can_limit_memory ())
    return;
  write_repeated ("s.xml", "<scenario>", "<kind name='k#'/>", 60000, "</scenario>");
  expect_within (70, TOO_LARGE "s.xml”");
  write_repeated ("s.xml", "<scenario><agent name='A'><plan goal='g'>", "<flock/>", 140000,
                  "</plan></agent></scenario>");
  for (int megabytes = 40; megabytes <= 120; megabytes += 20)
    expect_within (megabytes, TOO_LARGE "s.xml”");
  write_file ("s.xml", "<scenario><agent name='a' count='100000'><body/><plan goal='g'>"
                       "<set path='speed' to='1'/></plan></agent></scenario>");
  expect_within (70, TOO_LARGE "s.xml”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/includes/elements", test_elements);
  g_test_add_func ("/includes/comments", test_comments);
  g_test_add_func ("/includes/nested", test_an_include_of_an_include);
  g_test_add_func ("/includes/utf-16", test_what_the_first_look_misses);
  g_test_add_func ("/one-file", test_one_file);
  return run_in_temporary_folder ();
}
