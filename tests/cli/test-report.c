/* The report, read back with Poppler. */

#include "cli/shell.h"

static char *
report_on (const char *scenario, const char *options)
{
  g_autofree char *line = g_strconcat ("cli report s.xml --output r.pdf ", options,
                                       " && pdftotext -layout r.pdf - | tr -s ' ' >r.txt", NULL);
  char *text = NULL;

  write_file ("s.xml", scenario);
  expect (line, 0, "", NULL);
  g_assert_true (g_file_get_contents ("r.txt", &text, NULL, NULL));
  return text;
}

static void
test_sections (void)
{
  g_autofree char *text = report_on (
      "<scenario title='&lt;b>Yard&lt;/b> &amp; %s' duration='10s'><notes>Mind the &lt;i>gap.</notes>"
      "<kind name='pup'><need name='hunger' rate='0.01' threshold='0.4'/></kind>"
      "<agent name='Rex' kind='pup' speed='1' reach='2'><need name='hunger' rate='0.1' threshold='0.4'/>"
      "<goal name='g' when='hunger.on'/><plan goal='g'><say text='Feed me'/><wait/></plan></agent>"
      "<expect name='soon' eventually='Rex.hunger.on' by='5s'/>"
      "<expect name='sated' never='Rex.hunger.on' in='50%'/>"
      "<measure name='onset' first='Rex.hunger.on'/></scenario>",
      "--seed 7 --seeds 3 --set pup.radius=0.25");
  static const char *const expected[] = {
    "<b>Yard</b> & %s",
    "Mind the <i>gap.",
    "s.xml · seed 7 · 10s in steps of 0.1s · Temper ",
    "It meets 1 of 2 expectations.",
    "Pass soon 3 of 3 (100%, needs 100%)",
    "Fail sated 0 of 3 (0%, needs 50%) seed 1",
    "eventually: Rex.hunger.on · by 5s",
    "onset 4s",
    "Rex hunger",
    "Rex.hunger.rate 0.1 0.01, from pup",
    "Rex.reach 2 0.5, by default",
    "pup.radius 0.25 0, by default",
    "say text=\"Feed me\"",
    "0:04 Rex’s “hunger” turns on at 0.40.",
    "Page 1 of 2",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    assert_contains (text, expected[i]);
  g_assert_null (strstr (text, "Rex.speed"));
  g_assert_null (strstr (text, "Rex.hunger.threshold"));
  expect ("pdfinfo r.pdf | grep -c '(A4)'", 0, "1\n", NULL);
}

static void
test_long_story (void)
{
  g_autofree char *text = report_on (
      "<scenario duration='4995s' step='5s'><agent name='Ann'><goal name='g'/><plan goal='g'>"
      "<repeat><say text='Tick'/><wait for='10s'/></repeat></plan></agent></scenario>",
      "");

  assert_contains (text, "the first 400 of its 500 lines");
  expect ("grep -c '[0-9]:[0-9][0-9] .*Tick' r.txt", 0, "400\n", NULL);
}

static void
test_empty_scenario (void)
{
  g_autofree char *text = report_on ("<scenario duration='0'/>", "");

  assert_contains (text, "no expectations");
  assert_contains (text, "Page 1 of 1");
  expect ("cli report s.xml --output - >piped && head -c 4 piped", 0, "%PDF", NULL);
}

static void
test_refusals (void)
{
  write_file ("s.xml", "<scenario><measure name='m' final='1 / time'/></scenario>");
  write_file ("old.pdf", "old");
  expect ("cli report s.xml", 2, "", "--output report.pdf");
  expect ("cli report s.xml --output s.xml", 2, "", "End the name in .pdf");
  expect ("cli report s.xml --output no/r.pdf", 2, "", "Cannot write");
  expect ("cli report none.xml --output old.pdf", 2, "", "none.xml: error");
  expect ("cli report s.xml --output old.pdf", 2, "", "division by zero");
  expect ("cat old.pdf*", 0, "old", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/sections", test_sections);
  g_test_add_func ("/report/long-story", test_long_story);
  g_test_add_func ("/report/empty-scenario", test_empty_scenario);
  g_test_add_func ("/report/refusals", test_refusals);
  return run_in_temporary_folder ();
}
