/* Files as people save them, and includes. */

#include "cli/shell.h"

#define BODY                                                                                       \
  "<scenario duration='0'><agent name='Zoë'><need name='n' start='0.5'/></agent></scenario>"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define DECLARED(charset) "<?xml version='1.0' encoding='" charset "'?>"

typedef struct {
  const char *name, *charset, *text;
} Saved;

static const Saved variants[] = {
  { "/saved/utf-8", "UTF-8", BODY },
  { "/saved/utf-8-marked", "UTF-8", BYTE_ORDER_MARK DECLARED ("UTF-8") BODY },
  { "/saved/utf-16le", "UTF-16LE", BYTE_ORDER_MARK DECLARED ("UTF-16") BODY },
  { "/saved/utf-16be", "UTF-16BE", BYTE_ORDER_MARK BODY },
  { "/saved/utf-16-unmarked", "UTF-16LE", BODY },
  { "/saved/latin-1", "ISO-8859-1", DECLARED ("iso-8859-1") BODY },
  { "/saved/late-declaration", "ISO-8859-1",
    "\r\n<!-- é -->\r\n" DECLARED ("ISO-8859-1") "\r\n" BODY "\r\n<!-- end -->" },
  { "/saved/slips", "UTF-8",
    "<Scenario Duration = \" 0 min \">\r\n\r\n<world edges='WRAP'/><agent name=' Zoë ' enabled='TRUE'><!-- <a> --><need name='n' start=' 0,5 '/></agent></Scenario>" },
};

static void
check_variant (gconstpointer data)
{
  const Saved *saved = data;
  gsize length = 0;
  g_autofree char *bytes =
      g_convert (saved->text, -1, saved->charset, "UTF-8", NULL, &length, NULL);

  write_bytes ("s.xml", bytes, (gssize)length);
  expect ("cli run s.xml --csv -", 0, "time,Zoë.n\n0,0.5\n", NULL);
}

static void
test_unreadable (void)
{
  write_file ("s.xml", "<scenario>\n<agent name='Zo\xeb'/></scenario>");
  expect ("cli check s.xml", 2, "", "s.xml:2:16: error: This is not UTF-8");
  expect ("truncate -s 17M big.xml; cli check big.xml", 2, "", "16 MB");
  expect ("cli check .", 2, "", "Is a directory");
}

static void
test_includes (void)
{
  expect ("mkdir sub", 0, "", NULL);
  write_file (
      "sub/s.xml",
      "<scenario duration='0'><include file='a.xml'/><include file='b.xml'/><agent name='A' kind='a'/></scenario>");
  write_file ("sub/a.xml",
              "<library><include file='b.xml'/><kind name='a' extends='b'/></library>");
  expect ("cli check sub/s.xml", 2, "", "no file “b.xml”");
  write_file ("sub/b.xml", "<library><kind name='b'><need name='n' start='0.5'/></kind></library>");
  expect ("cli run sub/s.xml --csv -", 0, "time,A.n\n0,0.5\n", NULL);
  expect ("cli check sub/a.xml", 0, "", NULL);
  expect ("cli run sub/a.xml", 2, "", "is a library");
  write_file ("sub/b.xml", "<library>\n<kind name='b' speed='oops'/></library>");
  expect ("cli check sub/s.xml", 2, "", "sub/b.xml:2:16: error: ");
  write_file ("sub/b.xml", "<library><include file='a.xml'/></library>");
  expect ("cli check sub/s.xml", 2, "", "cycle");
  write_file ("sub/b.xml", "<scenario/>");
  expect ("cli check sub/s.xml", 2, "", "cannot be included");
}

static void
test_a_link_is_spared_until_there_is_output (void)
{
  write_file ("fault.xml", "<scenario><measure name='m' final='1 / time'/></scenario>");
  write_file ("s.xml", BODY);
  write_file ("older", "longer than what replaces it\n");
  expect (
      "ln -s older link.pdf; cli report fault.xml -o link.pdf; cli run fault.xml --chart link.pdf;"
      "cat older",
      0, "longer than what replaces it\n", "error");
  expect ("cli run s.xml -q --csv link.pdf && test -L link.pdf && cat older", 0,
          "time,Zoë.n\n0,0.5\n", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases (variants, check_variant);
  g_test_add_func ("/unreadable", test_unreadable);
  g_test_add_func ("/includes", test_includes);
  g_test_add_func ("/links", test_a_link_is_spared_until_there_is_output);
  return run_in_temporary_folder ();
}
