/* The commands sweep, merge and tune, as a shell sees them. */

#include "cli/shell.h"

#define WALK                                                                                                \
  "<scenario duration='5s'><agent name='Ann'><goal name='roam'/><plan goal='roam'><wander/></plan></agent>" \
  "<measure name='east' final='Ann.x'/><measure name='far' first='Ann.x above 12'/>"                        \
  "<experiment name='pace' seeds='3'><vary path='Ann.speed' low='0.5' high='2 m/s' count='4'/></experiment></scenario>"
#define SWEEP "cli sweep walk.xml --vary Ann.speed=0.5:2:4 --seeds 3 "
#define SHARDS "for i in 1 2 3; do " SWEEP "--shard $i/3 --csv $i.csv; done; "

/* Too long to finish before it is stopped, yet its first rows come at once. */
#define SLOW "sweep walk.xml --vary duration=1s:100d:2 --seeds 5 --jobs 2 --csv slow.csv"
#define ONCE_IT_HAS_ROWS                                                                           \
  "\"$TEMPER_CLI\" " SLOW                                                                          \
  " & pid=$!; until grep -qs '^5,5,' slow.csv.partial; do sleep 0.02; done; "

static void
begin (void)
{
  write_file ("walk.xml", WALK);
  expect ("rm -f *.csv*; " SWEEP "--csv whole.csv", 0, "", NULL);
}

static void
test_rows_are_runs (void)
{
  begin ();
  expect ("cut -d, -f1-3 whole.csv | sed -n '1,2p;5p;$p'", 0,
          "run,seed,Ann.speed\n1,1,0.5\n4,1,1\n12,3,2\n", NULL);
  expect (
      "cli sweep walk.xml --design latin --samples 4 --vary Ann.speed=0:2 --seeds 2 --set step=0.5 --csv - |"
      " tail -n +2 | while IFS=, read -r run seed speed east far; do"
      " cli run walk.xml --set step=0.5 --set Ann.speed=$speed --seed $seed | tail -2 >told;"
      " printf 'east: %s\\nfar: %s\\n' $east ${far:-never} | cmp - told && echo same; done | wc -l",
      0, "8\n", NULL);
  expect (SWEEP "--jobs 5 --csv - | cmp - whole.csv", 0, "", NULL);
  expect ("cli sweep walk.xml --experiment PACE --csv - | cmp - whole.csv", 0, "", NULL);
  expect (
      "grep -c \"^sha256=$(sha256sum walk.xml | cut -c-64)\\|^seeds=3\\|^kind=grid\" whole.csv.manifest; ls *.csv*",
      0, "3\nwhole.csv\nwhole.csv.manifest\n", NULL);
}

static void
test_refusals_touch_nothing (void)
{
  static const char *const cases[][2] = {
    { "--vary Ann.sped=0:1:2", "Did you mean “speed”?" },
    { "--vary Ann.speed=0:1:100000 --seeds 1000", "100000000 runs" },
    { "--seeds 0", "--seeds takes" },
    { "--jobs -1", "--jobs takes" },
    { "--shard 0/2", "--shard takes" },
    { "--shard 3/2", "--shard takes" },
    { "--design sobel", "--design takes" },
    { "--design sobol", "Nothing is varied" },
    { "--design latin --vary Ann.speed=2:1", "below the high end" },
    { "--samples 9", "A grid takes no --samples" },
    { "--sensitivity s.csv", "--sensitivity needs" },
    { "--chart c.gif", "Cannot tell the format" },
    { "--experiment pase", "Did you mean “pace”?" },
    { "--slurm walk.xml", "would be overwritten" },
  };

  begin ();
  expect ("cp whole.csv before", 0, "", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line = g_strconcat ("cli sweep walk.xml --csv whole.csv ", cases[i][0], NULL);
    expect (line, 2, "", cases[i][1]);
  }
  expect ("cmp before whole.csv; ls *.csv*", 0, "whole.csv\nwhole.csv.manifest\n", NULL);
  expect (SWEEP, 2, "", "Add “--csv -”");
  expect (SWEEP "--csv /dev/full", 2, "", "Cannot write");
  expect (SWEEP "--csv nowhere/x.csv", 2, "", "Cannot write");
  expect ("cli run walk.xml -q --set dog.speed=2", 0, "", "warning: “dog.speed” changes nothing");
  expect ("sed s/Ann.speed/Ann.sped/ walk.xml >stale.xml; cli check stale.xml", 0, "",
          "warning: The experiment “pace” cannot run.");
}

static void
test_experiment_sees_what_is_set (void)
{
  write_file (
      "herd.xml",
      "<scenario duration='0'><agent name='ewe' count='2'/><measure name='m' final='1'/>"
      "<experiment name='e'><vary path='ewe4.speed' low='1' high='2' count='2'/></experiment></scenario>");
  expect ("cli sweep herd.xml --experiment e --set ewe.count=4 --csv -", 0,
          "run,seed,ewe4.speed,m\n1,1,1,1\n2,1,2,1\n", NULL);
}

static void
test_resume_from_any_byte (void)
{
  begin ();
  expect (
      "for size in $(seq 0 31 $(wc -c <whole.csv)); do head -c $size whole.csv >cut.csv.partial;"
      " cp whole.csv.manifest cut.csv.partial.manifest; " SWEEP
      "--resume --csv cut.csv; cmp cut.csv whole.csv; rm cut.csv; done; ls cut*",
      0, "cut.csv.manifest\n", NULL);
  /* A row that is kept is not run again. */
  expect ("sed -n '1p;2s/,0.5,[^,]*,/,0.5,777,/p' whole.csv >cut.csv; " SWEEP
          "--resume --csv cut.csv; grep -c ',777,' cut.csv; wc -l <cut.csv",
          0, "1\n13\n", NULL);
  expect (SWEEP "--seeds 4 --resume --csv whole.csv", 2, "", "The seeds differ.");
  expect (SWEEP "--vary Ann.x=1:2:2 --resume --csv whole.csv", 2, "", "The designs differ.");
  expect (SWEEP "--set step=1 --resume --csv whole.csv", 2, "", "--set differ.");
  expect (SWEEP "--shard 1/2 --resume --csv whole.csv", 2, "", "The shards differ.");
  expect (SWEEP "--resume --csv -", 2, "", "needs a plain file");
  expect ("echo >>walk.xml; " SWEEP "--resume --csv whole.csv", 2, "", "The scenarios differ.");
}

static void
test_resume_of_a_table_saved_again (void)
{
  static const char *const forms[] = { "sed 's/$/\\r/'", "sed 's/,/;/g;1!y/./,/'", "tr '\\n' '\\r'",
                                       "iconv -t UTF-16" };

  begin ();
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autofree char *line =
        g_strconcat (forms[i], " <whole.csv >t.csv; cp whole.csv.manifest t.csv.manifest; ", SWEEP,
                     "--resume --csv t.csv; cmp t.csv whole.csv; ls t.csv*", NULL);
    expect (line, 0, "t.csv\nt.csv.manifest\n", NULL);
  }
}

static void
test_resume_keeps_an_edited_table (void)
{
  static const char *const cases[][2] = {
    { "sed '2s/,0.5,[^,]*,/,0.5,777,/'", "t.csv.changed" },
    { "sed '1s/$/,remark/;2s/$/,odd/'", "t.csv.changed2" },
    { "sed 5d", "t.csv.changed3" },
    { "sed '$s/$/,odd/' | tr '\\n' '\\r'", "t.csv.changed4" },
  };

  begin ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line = g_strconcat (
        "cat whole.csv | ", cases[i][0],
        " | tee edited >t.csv; cp whole.csv.manifest t.csv.manifest; ", SWEEP,
        "--resume --csv t.csv && cmp t.csv whole.csv && cmp edited ", cases[i][1], NULL);
    expect (line, 0, "", cases[i][1]);
  }
}

static void
test_signals (void)
{
  begin ();
  expect ("echo older >slow.csv; " ONCE_IT_HAS_ROWS "cli " SLOW
          "; kill -KILL $pid; wait $pid; cat slow.csv; wc -l <slow.csv.partial",
          0, "older\n6\n", "Another sweep is writing");
  expect ("rm slow.*; " ONCE_IT_HAS_ROWS "kill -INT $pid; wait $pid; echo $?", 0, "130\n",
          "Stopped after 5 of 10 runs");
  expect ("cli merge slow.csv --csv -", 2, "", "is not finished");
}

static void
test_resume_after_kill (void)
{
  begin ();
  expect (
      "set -- sweep walk.xml --vary Ann.speed=0:2:20 --seeds 20 --set duration=4min; cli \"$@\" --csv all.csv;"
      " \"$TEMPER_CLI\" \"$@\" --jobs 1 --csv killed.csv & pid=$!;"
      " until grep -qs '^2,' killed.csv killed.csv.partial; do sleep 0.01; done; { kill -KILL $pid; wait $pid; } 2>/dev/null;"
      " cli \"$@\" --resume --csv killed.csv; cmp all.csv killed.csv",
      0, "", NULL);
}

static void
check_bad_merges (void)
{
  expect ("cli merge 1.csv 2.csv --csv out.csv", 2, "", "Shard 3 of 3 is missing");
  expect ("cli merge 2.csv --csv out.csv", 2, "", "Shard 1 of 3 is missing");
  expect ("cli merge 1.csv 2.csv 3.csv ./2.csv --csv out.csv", 2, "", "given twice");
  expect ("cli merge 1.csv 2.csv 3.csv --csv 2.csv", 2, "", "would be overwritten");
  expect ("cli merge 1.csv 2.csv walk.xml --csv out.csv", 2, "", "not the table of a sweep");
  expect ("cp 3.csv kept; sed '$d' kept >3.csv; cli merge ?.csv --csv out.csv", 2, "",
          "has 3 of its 4 rows");
  expect ("head -c -2 kept >3.csv; cli merge ?.csv --csv out.csv", 2, "", "cut short");
  expect ("sed 3p kept >3.csv; cli merge ?.csv --csv out.csv", 2, "", "missing or doubled");
  expect (
      "cli sweep walk.xml --vary Ann.speed=0.5:3:4 --seeds 3 --shard 3/3 --csv - >3.csv; cli merge ?.csv --csv out.csv",
      2, "", "of another sweep");
  expect ("cp kept 3.csv; ls out.csv* 2>/dev/null | wc -l", 0, "0\n", NULL);
}

static void
test_merge (void)
{
  begin ();
  expect (
      SHARDS
      "cli merge 3.csv 1.csv 2.csv --csv all.csv; cmp all.csv whole.csv; cmp all.csv.manifest whole.csv.manifest",
      0, "", NULL);
  check_bad_merges ();
  expect ("echo >>walk.xml; " SWEEP "--shard 3/3 --csv 3.csv; cli merge ?.csv --csv -", 2, "",
          "The scenarios differ.");
  expect ("echo nonsense >2.csv.manifest; cli merge ?.csv --csv -", 2, "",
          "cannot be read as a manifest");
}

/* The first shard has a small number, an empty last cell and a fault; a title has an accent. */
static void
write_odd_shards (void)
{
  write_file (
      "odd.xml",
      "<scenario duration='0'><agent name='Zoë'><belief name='a' value='1'/></agent>"
      "<measure name='m' final='0.00001 / Zoë.a'/><measure name='n' first='Zoë.a above 1'/></scenario>");
  expect (
      "rm -f *.csv*; sweep () { cli sweep odd.xml --vary Zoë.a=0:3:7 \"$@\" 2>/dev/null; };"
      "sweep --csv whole.csv; sweep --shard 1/2 --csv 1.csv; sweep --shard 2/2 --csv 2.csv;"
      "cp 1.csv kept; cat kept",
      0,
      "run,seed,Zoë.a,m,n\n1,1,0,NaN,NaN\n3,1,1,1e-05,\n5,1,2,5e-06,0\n7,1,3,3.33333333333e-06,0\n",
      NULL);
}

static void
expect_merge_after (const char *filter, const char *complaint)
{
  g_autofree char *line =
      g_strconcat ("(", filter,
                   ") <kept >1.csv; cli merge ?.csv --csv all.csv &&"
                   "cmp all.csv whole.csv && cmp all.csv.manifest whole.csv.manifest",
                   NULL);

  expect (line, complaint ? 2 : 0, "", complaint);
}

static void
test_merge_of_tables_saved_again (void)
{
  static const char *const filters[] = {
    "printf '\\357\\273\\277'; sed 's/$/\\r/'",
    "tr '\\n' '\\r'",
    "iconv -f UTF-8 -t UTF-16",
    "sed 's/[^,]*/\"&\"/g'",
    "echo; cat; echo; echo ,,,,; printf ' '",
    "sed 's/,/ , /g; s/$/,,/'",
    "sed 's/,/,,/2; s/^/,/'",
    "tr , '\\t'",
    "tr , ';'",
    "sed '2,$y/./:/' | tr ,: ';,'",
    "sed 's/1e-05/0.0000100/; s/e-06/E-06/; s/^3,/3.0,/'",
    "sed 's/,$//'",
    "head -c -1",
  };

  write_odd_shards ();
  for (gsize i = 0; i < G_N_ELEMENTS (filters); i++)
    expect_merge_after (filters[i], NULL);
  expect_merge_after ("sed -i '1s/^/\\xef\\xbb\\xbf/; s/$/\\r/' 1.csv.manifest; cat", NULL);
  expect_merge_after ("sed -i /^table_sha256/d ?.csv.manifest; cat", NULL);
}

static void
test_merge_of_changed_tables (void)
{
  static const char *const cases[][2] = {
    { "sed s/3.33333333333e-06/3.33E-06/",
      "1.csv: error: Its measures or their titles have changed" },
    { "sed s/NaN//g", "1.csv: error: Its measures or their titles have changed" },
    { "echo; sed s/NaN/NA/", "1.csv: error: Line 3 has “NA” under “m”" },
    { "sed s/^3,/3.5,/", "Line 3 has “3.5” under “run”" },
    { "tr , ';' | sed 's/5e-06/0,000005/'", "Line 5 has “3.33333333333e-06” under “m”" },
    { "sed '4s/$/,note/'", "Line 4 has “note” in a column without a title" },
    { "sed '4s/,0$//'", "Line 4 is damaged" },
    { "sed 's/^5,1,2,/\\n5,1,2.1,/'", "Line 5 does not fit" },
    { "sed -n '2h; 2!p; 3{g;p}'", "Line 2 has run 3" },
    { "iconv -f UTF-8 -t ISO-8859-1", "Line 1 is not UTF-8" },
    { "head -c -2", "cut short" },
    { "true", "not the table of a sweep" },
  };

  write_odd_shards ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    expect_merge_after (cases[i][0], cases[i][1]);
  expect_merge_after ("rm ?.csv.manifest; head -c -1", "cut short");
}

static void
test_no_column_is_named_twice (void)
{
  write_file (
      "clash.xml",
      "<scenario duration='1s'><agent name='Ann' count='1'/><measure name='seed' final='Ann1.x'/>"
      "<measure name='duration' final='time'/><measure name='y' final='Ann1.y'/></scenario>");
  expect (
      "for i in 1 2; do cli sweep clash.xml --vary duration=1:2:2 --vary Ann1.speed=1:2:2 --seeds 2"
      " --shard $i/2 --csv c$i.csv; done; rm c?.csv.manifest; cli merge c?.csv --csv - | sed -n '1p;$='",
      0, "run,seed,duration,Ann1.speed,measure.seed,measure.duration,y\n9\n", "no manifest");
}

static void
test_merge_without_manifests (void)
{
  begin ();
  expect (SHARDS "rm ?.csv.manifest; cli merge 2.csv 3.csv 1.csv --csv - | cmp - whole.csv", 0, "",
          "warning: “2.csv” has no manifest");
  check_bad_merges ();
  expect ("sed -i 's/$/\\r/' 1.csv; cli merge ?.csv --csv - | cmp - whole.csv", 0, "",
          "no manifest");
}

static void
test_findings (void)
{
  begin ();
  write_file (
      "sum.xml",
      "<scenario duration='0'><agent name='A'><belief name='b'/></agent><measure name='m' final='3 * A.b'/></scenario>");
  expect (
      "cli sweep sum.xml --design morris --vary A.b=0:3 --csv m.csv --sensitivity - --chart m.svg; grep -c '<svg' m.svg; ls m.svg.*",
      0,
      "measure,path,index,value,low,high,samples\nm,A.b,mu_star,9,9,9,20\nm,A.b,mu,9,9,9,20\nm,A.b,sigma,0,0,0,20\n1\nm.svg.manifest\n",
      NULL);
  expect (
      "cli sweep sum.xml --design morris --vary A.b=0:3 --csv m.csv --resume", 0,
      "m, from 20 of 20 samples, with 95% intervals:\n  A.b: μ* 9.00 (9.00 to 9.00), σ 0.00 (0.00 to 0.00)\n",
      NULL);
  expect (
      "sed -i 's/3 \\* A.b/3 \\/ (A.b - 1)/' sum.xml; cli sweep sum.xml --vary A.b=0:2:3 --csv -",
      2, "run,seed,A.b,m\n1,1,0,-3\n2,1,1,NaN\n3,1,2,3\n", "seed 1 and A.b=1");
}

#define TUNED(rate)                                                                                   \
  "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<scenario duration='5s'>\r\n  <!-- caf\xe9 -->\r\n" \
  "  <include file='kinds.xml'/>\r\n"                                                                 \
  "  <agent name='Ann' kind='k'><need  rate = '" rate "' name='hunger'/></agent>\r\n"                 \
  "  <expect name='hungry' eventually='Ann.hunger.on'/>\r\n</scenario>\r\n"

static void
test_tune (void)
{
  begin ();
  write_file ("kinds.xml", "<library><kind name='k'/></library>");
  write_file ("slow.xml", TUNED ("0.01"));
  write_file ("right.xml", TUNED ("0.1"));
  expect (
      "mkdir out; cli tune slow.xml --vary Ann.hunger.rate=0:1 --vary Ann.speed=0:2 --output out/t.xml; cmp out/t.xml right.xml; cli test out/t.xml",
      0,
      "These values meet the expectations:\n  Ann.hunger.rate: 0.1, was 0.01\n  Ann.speed: 1, unchanged\n"
      "On seeds 1 to 20, which the search used:\n  hungry: pass, 20 of 20 seeds (100%, needs 100%)\n"
      "On seeds 21 to 120, which it did not:\n  hungry: pass, 100 of 100 seeds (100%, needs 100%)\n"
      "out/t.xml: hungry: pass, 20 of 20 seeds (100%, needs 100%)\n",
      NULL);
  expect ("cli tune right.xml --vary Ann.hunger.rate=0:1 --output - | cmp - right.xml", 0, "",
          "unchanged");
  expect (
      "cli tune slow.xml --set Ann.hunger.threshold=0.25 --vary Ann.hunger.rate=0:1 -o set.xml | grep was; cli test set.xml >/dev/null",
      0, "  Ann.hunger.rate: 0.05, was 0.01\n", NULL);
  expect (
      "cli tune slow.xml --vary Ann.hunger.rate=0:3/min --output none.xml >said; echo $?; head -2 said; ls none* 2>/dev/null | wc -l",
      0,
      "1\nNo values were found that meet the expectations, so nothing is written. The closest:\n  Ann.hunger.rate: 0.05, was 0.01\n0\n",
      NULL);
  expect ("cli tune slow.xml --vary Ann.hunger.rate=0:1 --output slow.xml", 2, "",
          "would be overwritten");
  expect ("cli tune slow.xml --output t.xml", 2, "", "Nothing is varied");
  expect ("cli tune walk.xml --vary Ann.speed=0:1 --output t.xml", 2, "", "nothing to tune for");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sweep/rows-are-runs", test_rows_are_runs);
  g_test_add_func ("/sweep/refusals-touch-nothing", test_refusals_touch_nothing);
  g_test_add_func ("/sweep/experiment-sees-what-is-set", test_experiment_sees_what_is_set);
  g_test_add_func ("/sweep/resume-from-any-byte", test_resume_from_any_byte);
  g_test_add_func ("/sweep/resume-of-a-table-saved-again", test_resume_of_a_table_saved_again);
  g_test_add_func ("/sweep/resume-keeps-an-edited-table", test_resume_keeps_an_edited_table);
  g_test_add_func ("/sweep/resume-after-kill", test_resume_after_kill);
  g_test_add_func ("/sweep/signals", test_signals);
  g_test_add_func ("/sweep/findings", test_findings);
  g_test_add_func ("/sweep/column-names", test_no_column_is_named_twice);
  g_test_add_func ("/merge/with-manifests", test_merge);
  g_test_add_func ("/merge/without-manifests", test_merge_without_manifests);
  g_test_add_func ("/merge/saved-again", test_merge_of_tables_saved_again);
  g_test_add_func ("/merge/changed", test_merge_of_changed_tables);
  g_test_add_func ("/tune/splices", test_tune);
  return run_in_temporary_folder ();
}
