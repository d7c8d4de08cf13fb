/* Errors give line, cause and mend; limits are named; no file crashes the reader. */

#include "scenario/cases.h"

typedef struct {
  const char *name, *body, *cause, *mend;
} Mistake;

#define IN_AGENT(parts) "<agent name='A'>" parts "</agent>"

static const Mistake mistakes[] = {
  { "/unknown/element", "<agnet/>", "Unknown element", "“agent”" },
  { "/unknown/attribute", IN_AGENT ("<need name='n' treshold='1'/>"), "treshold", "“threshold”" },
  { "/unknown/kind", "<agent name='A' kind='dgo'/>", "dgo", "“dog”" },
  { "/unknown/member", "<agent name='A' kind='dog' speed='hungr'/>", "hungr", "“hunger”" },
  { "/unknown/without-a-kind", "<agent name='A' speed='fear'/>", "“fear”", "declare it" },
  { "/unknown/goal", IN_AGENT ("<plan goal='eat'><achieve goal='eet'/></plan>"), "eet", "“eat”" },
  { "/unknown/in-at", "<agent name='Max'/><at time='1'><set path='Mx.speed' to='1'/></at>", "Mx",
    "“Max”" },
  { "/unknown/after", "<expect name='one' eventually='1'/><expect name='b' after='on' never='0'/>",
    "“on”", "“one”" },
  { "/unknown/choice", "<world edges='warp'/>", "warp", "wall, wrap" },
  { "/body/no-weight", IN_AGENT ("<body weight='0'/>"), "“weight”: 0 is out of range",
    "1 to 1000" },
  { "/body/height-in-metres", IN_AGENT ("<body height='1.75'/>"), "out of range", "10 to 400" },
  { "/body/no-need-of-energy", IN_AGENT ("<body weight='2' height='20' age='90'/>"), "no energy",
    "in kg" },
  { "/body/grades-out-of-order", IN_AGENT ("<body thirst_2='6%'/>"), "“thirst_3” is 0.05",
    "“thirst_2”" },
  { "/body/never-wakes", IN_AGENT ("<body wake_limit='0.7'/>"), "“sleep_limit” is 0.67",
    "Change one" },
  { "/body/feelings", IN_AGENT ("<body hunger_feelings='fine, starving'/>"), "six grades",
    "commas" },
  { "/body/name-taken", IN_AGENT ("<body/><belief name='thirst'/>"), "brings a need",
    "another name" },
  { "/body/level-out-of-range",
    IN_AGENT ("<body/>") "<at time='1'><set path='A.body.sleep_pressure' to='2'/></at>",
    "out of range", "0 to 1" },
  { "/supports/unknown-need", IN_AGENT ("<body/><plan goal='g' supports='hunger thurst'/>"),
    "thurst", "“thirst”" },
  { "/supports/not-a-list", IN_AGENT ("<body/><plan goal='g' undermines='hunger / 2'/>"),
    "from “/ 2”", "0.5*name" },
  { "/profile/unknown-need", IN_AGENT ("<profile dominence='5'/>"), "dominence", "“dominance”" },
  { "/profile/range", IN_AGENT ("<profile play='101'/>"), "out of range", "-100 to 100" },
  { "/profile/unknown-trait", IN_AGENT ("<profile traits='leeder'/>"), "Unknown trait",
    "“leader”" },
  { "/motive/unknown-need", IN_AGENT ("<plan goal='g'><motive primary='play nuturance'/></plan>"),
    "not one of Murray", "“nurturance”" },
  { "/motive/twice", IN_AGENT ("<plan goal='g'><motive primary='play play'/></plan>"),
    "given twice", "once" },
  { "/contest/not-a-plan", IN_AGENT ("<plan goal='g'><contest against='A'/></plan>"), "not a plan",
    "Max.plan.order" },
  { "/contest/unknown-plan",
    IN_AGENT ("<plan name='order' goal='g'><contest against='A.plan.ordr'/></plan>"), "ordr",
    "“order”" },
  { "/contest/half-a-die",
    IN_AGENT ("<plan name='p' goal='g'><contest against='plan.p' die='2.5'/></plan>"),
    "whole number", "fraction" },
  { "/misplaced", "<emotion name='e'/>", "cannot stand in", "<agent>" },
  { "/else-not-last", IN_AGENT ("<plan goal='g'><if when='1'><else/><fail/></if></plan>"),
    "last child", "Move it" },
  { "/missing", "<at/>", "lacks “time”", "Add it" },
  { "/two-ways", "<expect name='e' always='1' never='0'/>", "exactly one", "eventually" },
  { "/range", IN_AGENT ("<emotion name='e' base='1.5'/>"), "out of range", "0 to 1" },
  { "/outside", "<agent name='A' x='21'/>", "outside the world", "0 to 20" },
  { "/unit", IN_AGENT ("<emotion name='e' decay='5s'/>"), "wrong unit", "/min" },
  { "/ambiguous", "<world width='1,000'/>", "ambiguous", "point" },
  { "/nan", "<agent name='A' y='NaN'/>", "not a finite", "Write a number" },
  { "/raw-sign", "<expect name='e' always='1 < 2'/>", "raw “<”", "below" },
  { "/name/spaces", "<agent name='Mr A'/>", "not a name", "label" },
  { "/name/reserved", IN_AGENT ("<belief name='Target'/>"), "reserved", "another name" },
  { "/name/of-a-kind", "<agent name='dog'/>", "name of a kind", "kind=\"dog\"" },
  { "/duplicate/thing", "<agent name='\u00e9'/><object name='E\u0301'/>", "Duplicate", "Rename" },
  { "/duplicate/member", IN_AGENT ("<need name='n'/><belief name='N'/>"), "Duplicate", "Rename" },
  { "/duplicate/kind", "<kind name='k'/><kind name='K'/>", "Duplicate", "Rename" },
  { "/duplicate/attribute", "<agent name='A' x='1' x='2'/>", "given twice", "once" },
  { "/cycle/kinds", "<kind name='a' extends='b'/><kind name='b' extends='a'/>", "cycle", "Remove" },
  { "/cycle/after",
    "<expect name='a' after='b' eventually='1'/><expect name='b' after='a' eventually='1'/>",
    "cycle", "Remove" },
  { "/once-for-a-kind",
    "<kind name='k' speed='oops'/><agent name='A' kind='k' reach='1'/><agent name='B' kind='k'/>",
    "oops", "declare it" },
  { "/kind-without-heirs",
    "<agent name='A' kind='dog' reach='1'/><measure name='m' peak='dog.reach'/>",
    "each has its own", "Name a single" },
};

/* The mistake on the next line must be found as well, and nothing else. */
static void
check_mistake (gconstpointer data)
{
  const Mistake *mistake = data;
  g_autofree char *text = g_strdup_printf (
      "<scenario>\r\n%s\n<measure name='z' peak='nobody'/></scenario>", mistake->body);
  g_autofree char *report = test_check (text);
  g_auto (GStrv) lines = g_strsplit (report, "\n", -1);

  g_test_message ("%s", report);
  g_assert_cmpint (g_strv_length (lines), ==, 3);
  g_assert_true (g_regex_match_simple ("^test.xml:2:\\d+: error: ", lines[0], 0, 0));
  assert_contains (lines[0], mistake->cause);
  assert_contains (lines[0], mistake->mend);
  assert_contains (lines[1], "test.xml:3:19: error: ");
}

/* Takes the text over. NULL expects no complaint. */
static void
expect_report (char *text, const char *part)
{
  g_autofree char *report = test_check (text);

  if (part)
    assert_contains (report, part);
  else
    g_assert_cmpstr (report, ==, "");
  g_free (text);
}

/* Each "#" in the repeated part becomes its number. */
static char *
repeated (const char *before, const char *part, int count, const char *closing, const char *after)
{
  GString *text = g_string_new (before);

  for (int i = 0; i < count; i++)
    for (const char *letter = part; *letter; letter++)
      if (*letter == '#')
        g_string_append_printf (text, "%d", i);
      else
        g_string_append_c (text, *letter);
  for (int i = 0; i < count; i++)
    g_string_append (text, closing);
  return g_string_free (g_string_append (text, after), FALSE);
}

static void
test_whole_file (void)
{
  expect_report (g_strdup (""), "1:1: error: The file holds no scenario");
  expect_report (g_strdup ("<html/>"), "begins with <scenario>");
  expect_report (g_strdup ("<scenario version='2'><novel/></scenario>"), "newer Temper");
  expect_report (in_scenario ("<agent name='A'>\n"), "test.xml:2:");
  expect_report (g_strdup ("<!DOCTYPE scenario><scenario/>"), NULL);
  expect_report (g_strdup ("<!DOCTYPE scenario [<!ENTITY a 'b'>]><scenario/>"), "DOCTYPE");
  expect_report (g_strdup ("<!DOCTYPE scenario SYSTEM 'none.dtd'><scenario/>"), "DOCTYPE");
}

static void
test_attributes_of_other_tools (void)
{
  g_autofree char *report = test_check (
      "<scenario xmlns='urn:a' xmlns:o='urn:b' o:step='x' step='0' o:seed='x' seed='-1'/>");
  g_auto (GStrv) lines = g_strsplit (report, "\n", -1);

  g_assert_cmpint (g_strv_length (lines), ==, 3);
  assert_contains (lines[0], "“step”: 0 is out of range");
  assert_contains (lines[1], "“seed”: -1 is out of range");
}

static void
test_messages_are_lines (void)
{
  g_autofree char *text =
      repeated ("<scenario><measure name='m' peak='", "\u00e9", 9000, "", "'/></scenario>");
  g_autofree char *report = test_check (text);

  g_assert_cmpint (g_utf8_strlen (report, -1), <, 500);
  assert_contains (report, "Unknown name “\u00e9");
  assert_contains (report, "”. Begin the path");
  expect_report (in_scenario ("<include file='a&#10;b'/>"), "no file “a b”");
}

static void
test_places (void)
{
  expect_report (repeated ("<scenario>", "\n", 70000, "", "<oops/></scenario>"), ":70001:1: ");
  expect_report (repeated ("<scenario><!--", "\u00e9", 3000, "", "--><oops/></scenario>"),
                 ":1:3018: ");
  expect_report (repeated ("<scenario>", "<oops/>", 3000, "", "</scenario>"), "Stopped after");
}

/* The text is long enough for each of its bytes to fall on a mark of the index. */
static void
test_line_ends (void)
{
  g_autofree char *text = repeated ("", "\u00e9\r\nb\rc\n\n", 1100, "", "");
  g_autoptr (TemperSource) source = temper_source_new ("", text, false);

  for (int i = 0; i < 1100; i++) {
    g_assert_cmpint (temper_place_column ((TemperPlace){ source, 9 * i + 2 }), ==, 2);
    g_assert_cmpint (temper_place_line ((TemperPlace){ source, 9 * i + 3 }), ==, 4 * i + 1);
    g_assert_cmpint (temper_place_line ((TemperPlace){ source, 9 * i + 6 }), ==, 4 * i + 3);
    g_assert_cmpint (temper_source_start_of_line (source, 4 * i + 2).offset, ==, 9 * i + 4);
  }
}

static void
test_nesting (void)
{
  const char *plan = "<scenario><agent name='A'><plan goal='g'>";
  const char *measure = "<scenario><measure name='m' peak='";

  expect_report (repeated (plan, "<repeat>", 61, "</repeat>", "</plan></agent></scenario>"), NULL);
  expect_report (repeated (plan, "<repeat>", 62, "</repeat>", "</plan></agent></scenario>"),
                 "limit is 64");
  expect_report (repeated (measure, "(1+", 64, "0)*", "1'/></scenario>"), NULL);
  expect_report (repeated (measure, "(1+", 65, "0)*", "1'/></scenario>"), "over 64 deep");
  expect_report (repeated (measure, "-", 100000, "", "1'/></scenario>"), "limit");
}

static void
test_sizes (void)
{
  g_autofree char *kind =
      repeated ("<scenario><kind name='k'>", "<need name='n#'/>", 3000, "", "</kind>");

  expect_report (in_scenario ("<agent name='a' count='200001'/>"), "200000");
  expect_report (in_scenario ("<agent name='a' count='1'/><agent name='b' count='200000'/>"),
                 "over 200000 agents");
  expect_report (in_scenario ("<agent name='a' count='200000'/><object name='b'/>"), NULL);
  expect_report (repeated (kind, "<agent name='a#' kind='k' reach='1'/>", 1000, "", "</scenario>"),
                 "64 MB");
  expect_report (repeated ("<scenario><agent name='", "a", 201, "", "'/></scenario>"),
                 "200 letters");
  expect_report (repeated ("<scenario><world", " a#=''", 101, "", "/></scenario>"), "limit is 100");
  expect_report (repeated ("<scenario>", "<experiment name='e#'/>", 100, "", "</scenario>"), NULL);
  expect_report (repeated ("<scenario>", "<experiment name='e#'/>", 101, "", "</scenario>"),
                 "over 100");
  expect_report (
      repeated ("<scenario>", "<wall x1='0' y1='0' x2='1' y2='#'/>", 501, "", "</scenario>"),
      "over 500 walls");
}

/* The scanner stops at the thousandth unknown word, and none of what follows is taken for a fault.
 */
static void
test_many_unknown_words (void)
{
  g_autofree char *text = repeated ("<scenario>", "<notes a#=''/>", 2000, "", "</scenario>");
  g_autofree char *drawing = repeated ("<scenario><agent name='A' kind='k'/><svg>", "<g/>", 2000,
                                       "", "</svg><kind name='k'/></scenario>");
  g_autofree char *report = test_check (text);
  g_autofree char *one = test_check (drawing);

  assert_contains (report, "Unknown attribute “a199”");
  g_assert_null (strstr (report, "well-formed"));
  assert_contains (one, "Unknown element <svg>");
  g_assert_cmpstr (strchr (one, '\n'), ==, "\n");
  expect_report (repeated ("<scenario xmlns:o='urn:a'>", "<notes xmlns='urn:b' o:a=''/>", 2000, "",
                           "</scenario>"),
                 NULL);
}

/* libxml2 has a limit of its own at 10 MB, which it meets only in long tags. */
static void
test_large_files (void)
{
  g_autofree char *padding = g_strnfill (100000, ' ');
  g_autofree char *tag = g_strconcat ("<notes", padding, "/>", NULL);
  g_autofree char *library = repeated ("<library>", tag, 120, "", "</library>");
  g_autofree char *scenario =
      repeated ("<scenario><include file='l.xml'/>", tag, 50, "", "</scenario>");
  g_autoptr (GHashTable) unsaved = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  expect_report (g_strdup (library), NULL);
  g_hash_table_insert (unsaved, "l.xml", library);

  g_autoptr (TemperModel) model = temper_load_text (
      "test.xml", scenario, &(TemperLoadOptions){ .unsaved = unsaved }, diagnostics);
  g_assert_nonnull (model);
}

/* With so many different paths to search for, the loader turns to an index. */
static void
test_many_searches (void)
{
  g_autofree char *text = repeated (
      "<scenario duration='0'>",
      "<kind name='k#' reach='#'/><agent name='a#' kind='k#' speed='pal.b# + k#.reach + k#.b#'>"
      "<belief name='pal' value='a#'/><belief name='b#' value='1000'/></agent>",
      100, "", "</scenario>");
  g_autoptr (TestRun) run = test_run_new (text);
  GString *wrong = g_string_new (text);

  assert_reads (run, "a0.speed", 1000);
  assert_reads (run, "a99.speed", 1099);
  g_string_replace (wrong, "k99.b99", "k99.b98", 0);
  expect_report (g_string_free (wrong, FALSE), "“k99” has no “b98”");
}

/* The index must find the same heir as a search of everything: the first by name. */
static void
test_many_heirs (void)
{
  g_autofree char *kind = repeated ("<scenario duration='0'><kind name='k'>",
                                    "<emotion name='e#' rise='#'/>", 100, "", "</kind>");
  g_autofree char *text = repeated (
      kind, "<measure name='m#' final='k.e#.rise + pack.e#.rise'/>", 100, "",
      "<agent name='z' kind='k'/><agent name='b' kind='k' reach='1'/><agent name='pack' kind='k' count='2'/>"
      "<agent name='a' kind='k'><emotion name='e99' rise='0'/></agent></scenario>");
  g_autoptr (TestRun) run = test_run_new (text);
  const TemperModel *model = run->model;

  for (int i = 0; i < 100; i++) {
    const TemperExpr *sum = model->measures[i].expr;
    g_assert_cmpstr (model->things[sum->left->owner->index].name, ==, i < 99 ? "a" : "b");
    g_assert_cmpstr (model->things[sum->right->owner->index].name, ==, "pack1");
  }
}

/* Cuts a piece out, or copies one in from elsewhere. */
static void
mangle (GString *text, GRand *random)
{
  const int at = g_rand_int_range (random, 0, (int)text->len - 40);
  const int length = g_rand_int_range (random, 1, g_rand_boolean (random) ? 3 : 40);
  g_autofree char *piece =
      g_strndup (text->str + g_rand_int_range (random, 0, (int)text->len), length);

  if (g_rand_boolean (random))
    g_string_erase (text, at, length);
  else
    g_string_insert (text, at, piece);
}

static void
test_mangled (void)
{
  static const char *const files[] = { "data/examples/dog-world.xml", "data/library/dog.xml" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 600; round++) {
    g_autofree char *original = test_read_source_file (files[round % 2]);
    g_autoptr (GString) text = g_string_new (original);
    g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

    for (int i = 0; i <= round % 3; i++)
      mangle (text, random);

    g_autofree char *valid = g_utf8_make_valid (text->str, -1);
    g_autoptr (TemperModel) model = temper_load_text (
        "test.xml", valid, &(TemperLoadOptions){ .accepts_library = true }, diagnostics);
    g_assert_true (!model == (temper_diagnostics_count_errors (diagnostics) > 0));
    for (int i = 0; i < temper_diagnostics_count (diagnostics); i++)
      g_assert_cmpint (temper_diagnostics_get (diagnostics, i)->line, >, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases (mistakes, check_mistake);
  g_test_add_func ("/whole-file", test_whole_file);
  g_test_add_func ("/places", test_places);
  g_test_add_func ("/line-ends", test_line_ends);
  g_test_add_func ("/limits/nesting", test_nesting);
  g_test_add_func ("/limits/sizes", test_sizes);
  g_test_add_func ("/limits/large-files", test_large_files);
  g_test_add_func ("/many-unknown-words", test_many_unknown_words);
  g_test_add_func ("/many-searches", test_many_searches);
  g_test_add_func ("/many-heirs", test_many_heirs);
  g_test_add_func ("/attributes-of-other-tools", test_attributes_of_other_tools);
  g_test_add_func ("/messages-are-lines", test_messages_are_lines);
  g_test_add_func ("/mangled", test_mangled);
  return g_test_run ();
}
