#include "cli/shell.h"

#define SCENARIO                                                                                   \
  "<scenario duration='1s' step='0.5s'><agent name='A'><emotion name='e' base='0.25'/><need name='n' rate='0.5'/></agent><expect name='grows' eventually='A.n.on'/></scenario>"
#define TABLE "time,A.e,A.n\n0,0.25,0\n0.5,0.25,0.25\n1,0.25,0.5\n"

static void
test_usage (void)
{
  write_file ("s.xml", SCENARIO);
  expect ("cli", 2, "", "Usage");
  expect ("cli rnu s.xml", 2, "", "“run”");
  expect ("cli run", 2, "", "No file");
  expect ("cli run s.xml --bogus", 2, "", "--bogus");
  expect ("cli run none.xml", 2, "", "none.xml: error: ");
  expect ("cli run s.xml --seed 1.5", 2, "", "whole number");
  expect ("cli run s.xml --set A.e", 2, "", "PATH=VALUE");
  expect ("cli run s.xml --set A=1", 2, "", "ends too soon");
  expect ("cli run s.xml --set A.e.on=1", 2, "", "read but not set");
  expect ("cli run s.xml --set A.e.decya=1", 2, "", "“decay”");
  expect ("cli run s.xml --set A.e.base=2", 2, "", "0 to 1");
  expect ("cli run s.xml --csv - --watch A.headng", 2, "", "“heading”");
  expect ("cli run s.xml --csv - --every 0", 2, "", "--every");
  expect ("cli test s.xml --seeds 0", 2, "", "--seeds");
}

static void
test_table (void)
{
  write_file ("s.xml", SCENARIO);
  expect ("cli run s.xml --csv -", 0, TABLE, NULL);
  expect ("cli run s.xml --quiet --csv t.csv && cat t.csv", 0, TABLE, NULL);
  expect ("cli run s.xml --csv - --duration 2s --every 1s --set A.n.rate=6/min --watch A.n", 0,
          "time,A.n\n0,0\n1,0.1\n2,0.2\n", NULL);
  expect ("cli run s.xml --csv - --duration 0 --watch -A.e --watch 'max(1, 2)'", 0,
          "time,'-A.e,\"max(1, 2)\"\n0,-0.25,2\n", NULL);
  expect ("cli run s.xml --csv - --watch 1/3 | grep -c ,0.333333333", 0, "3\n", NULL);
}

static void
test_story_and_seed (void)
{
  write_file (
      "s.xml",
      "<scenario duration='1s'><agent name='a' count='1'><need name='n' rate='1' story='{self} is peckish.'/></agent></scenario>");
  expect ("cli run s.xml | grep -c 'a1 is peckish.'", 0, "1\n", NULL);
  expect (
      "for n in 1 2 1; do cli run s.xml --seed $n --csv - --watch a1.x | tail -1; done | sort -u | wc -l",
      0, "2\n", NULL);
}

static void
test_events (void)
{
  write_file (
      "s.xml",
      "<scenario duration='0'><agent name='A'><goal name='g'/><plan goal='g'><say text='=1'/><say text='+1'/><say text='-1'/><say text='@a'/><say text='a, \"b\"'/></plan></agent></scenario>");
  expect ("cli run s.xml --events - | sed -n 1p", 0,
          "id,time,agent,kind,name,target,value,causes\n", NULL);
  expect ("cli run s.xml --events - | grep ,0,A,say, | cut -d, -f7- | sed 's/,[0-9 ]*$//'", 0,
          "'=1\n'+1\n'-1\n'@a\n\"a, \"\"b\"\"\"\n", NULL);
  expect ("cli run s.xml --csv - --watch '\t1' --watch '\r1'", 0, "time,'\t1,\"'\r1\"\n0,1,1\n",
          NULL);
}

static void
test_failed_writes (void)
{
  write_file ("s.xml", SCENARIO);
  expect ("cli run s.xml --quiet --csv /dev/full", 2, "", "No space left");
  expect ("cli run s.xml --quiet --events /dev/full", 2, "", "No space left");
  expect ("cli run s.xml --csv - >/dev/full", 2, "", "No space left");
  expect ("cli test s.xml >/dev/full", 2, "", "No space left");
  expect ("cli run s.xml --csv none/t.csv", 2, "", "none/t.csv");
  expect ("cli run s.xml --csv - --events -", 2, "", "Two outputs");
  expect ("cli run s.xml --csv ./s.xml", 2, "", "overwritten");
  write_file ("t.csv", "old\n");
  expect ("ulimit -f 1; cli run s.xml --quiet --duration 1h --csv t.csv", 2, "", "too large");
  expect ("cli run s.xml --quiet --duration 1h --csv /dev/full --events t.csv", 2, "",
          "No space left");
  expect ("cat t.csv*", 0, "old\n", NULL);
}

static void
test_signals_leave_no_draft (void)
{
  write_file ("s.xml", SCENARIO);
  write_file ("u.csv", "old\n");
  expect ("\"$TEMPER_CLI\" run s.xml -q --duration 1000d --every 100s --csv u.csv & pid=$!;"
          "until find . -name 'u.csv.*' -size +0 | grep -q .; do sleep 0.02; done;"
          "{ kill -TERM $pid; wait $pid; } 2>/dev/null; echo $?; cat u.csv*",
          0, "143\nold\n", NULL);
  expect ("cli run s.xml --duration 1d --csv - --events u.csv 2>/dev/null | head -n 1; cat u.csv*",
          0, "time,A.e,A.n\nold\n", NULL);
}

static void
test_an_idle_setting_is_told (void)
{
  static const char *const commands[] = {
    "run",
    "test",
    "test --csv -",
    "test --against dogs.xml",
    "explain --agent Max --at 0",
    "report -o -",
    "sweep --csv -",
    "tune --vary Max.speed=1:2 -o -",
  };

  write_file (
      "dogs.xml",
      "<scenario duration='0'><agent name='Max' kind='dog'><emotion name='fear' decay='0.2'/></agent>"
      "<expect name='e' always='1'/></scenario>");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autofree char *line =
        g_strconcat ("cli ", commands[i], " dogs.xml --set dog.fear.decay=0.5 >out", NULL);
    expect (line, 0, "", "warning: “dog.fear.decay” changes nothing");
  }
}

static void
test_check_command (void)
{
  write_file ("s.xml", SCENARIO);
  write_file ("bad.xml", "<scenario>\n <oops/></scenario>");
  write_file ("odd.xml",
              "<scenario><agent name='A'><plan name='p' enabled='false'/></agent></scenario>");
  expect ("cli check s.xml", 0, "", NULL);
  expect ("cli check odd.xml", 0, "", "odd.xml:1:27: warning: ");
  expect ("cli check none.xml bad.xml s.xml", 2, "", "bad.xml:2:2: error: ");
}

static void
test_test_command (void)
{
  write_file ("s.xml", SCENARIO);
  write_file (
      "luck.xml",
      "<scenario duration='0'><agent name='a' count='1'/><expect name='left' always='a1.x below 10' in='10%'/></scenario>");
  expect ("cli test s.xml", 0, "s.xml: grows: pass, 20 of 20 seeds (100%, needs 100%)\n", NULL);
  expect ("cli test s.xml --seeds 010 --set A.n.rate=0", 1,
          "s.xml: grows: FAIL, 0 of 10 seeds (0%, needs 100%), not on seed 1\n", NULL);
  expect ("cli test luck.xml s.xml >out && wc -l <out", 0, "2\n", NULL);
  expect ("sed s/10%/90%/ luck.xml >hard.xml; cli test hard.xml s.xml >out", 1, "", NULL);
  expect ("cli test none.xml hard.xml >out", 2, "", "none.xml");
}

static void
test_faults (void)
{
  write_file (
      "zero.xml",
      "<scenario><agent name='Ann'>\n<goal name='g' when='1 / (2 - time)'/></agent></scenario>");
  write_file (
      "deep.xml",
      "<scenario duration='1s'><agent name='A'><goal name='g'/><plan goal='g'><achieve goal='g'/></plan></agent></scenario>");
  write_file (
      "loop.xml",
      "<scenario duration='1s'><agent name='A'><goal name='g'/><plan goal='g'><repeat/></plan></agent></scenario>");
  expect ("cli run zero.xml --quiet", 2, "", "zero.xml:2:16: error: At time 2 s, Ann");
  expect ("cli run deep.xml --quiet", 0, "", "warning: ");
  expect ("cli run loop.xml --quiet 2>err", 0, "", NULL);
}

static void
test_german_locale (void)
{
  write_file ("s.xml", SCENARIO);
  expect ("localedef -i de_DE -f ISO-8859-1 ./de_DE", 0, "", NULL);
  expect ("LOCPATH=$PWD LC_ALL=de_DE locale decimal_point", 0, ",\n", NULL);
  expect ("export LOCPATH=$PWD LC_ALL=de_DE; cli run s.xml --set A.e.base=0.25 --csv -", 0, TABLE,
          NULL);
  expect (
      "events () { cli run \"$TEMPER_SOURCE_ROOT/data/examples/dog-world.xml\" --events -; }; events >c; export LOCPATH=$PWD LC_ALL=de_DE; events | cmp - c",
      0, "", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/usage", test_usage);
  g_test_add_func ("/run/table", test_table);
  g_test_add_func ("/run/story-and-seed", test_story_and_seed);
  g_test_add_func ("/run/events", test_events);
  g_test_add_func ("/run/failed-writes", test_failed_writes);
  g_test_add_func ("/run/faults", test_faults);
  g_test_add_func ("/run/signals-leave-no-draft", test_signals_leave_no_draft);
  g_test_add_func ("/an-idle-setting-is-told", test_an_idle_setting_is_told);
  g_test_add_func ("/check", test_check_command);
  g_test_add_func ("/test", test_test_command);
  g_test_add_func ("/german-locale", test_german_locale);
  return run_in_temporary_folder ();
}
