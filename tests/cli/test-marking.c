/* Marking hand-ins by a lesson. */

#include "cli/shell.h"

#define HEADER "file,status,passed,total,hungry,calm,problem\n"
#define MARK "cli test --seeds 4 --against lesson.xml "

/* At a rate of r, hunger reaches 0.5 after 0.5 / r seconds. */
#define ANN(rate) "<agent name='Ann'><need name='hunger' rate='" rate "'/></agent>"
#define BOB(rate) "<agent name='Bob'><need name='worry' rate='" rate "'/></agent>"
#define SCENARIO(attributes, body) "<scenario " attributes ">" body "</scenario>"

static void
write_lesson (void)
{
  write_file ("lesson.xml",
              SCENARIO ("duration='10s'",
                        ANN ("0")
                            BOB ("0.1") "<expect name='hungry' eventually='Ann.hunger.on' by='6s'/>"
                                        "<expect name='calm' never='Bob.worry.on'/>"));
  write_file ("good.xml", SCENARIO ("", ANN ("0.1") BOB ("0.04")));
}

static void
test_goes_by_the_lesson (void)
{
  write_lesson ();
  write_file (
      "own.xml",
      SCENARIO (
          "", ANN ("0")
                  BOB ("0") "<expect name='hungry' always='1'/>"
                            "<expect name='odd' always='nobody.x'/><measure name='m' final='?'/>"));
  write_file ("short.xml", SCENARIO ("duration='1s'", ANN ("0.5") BOB ("0.1")));
  write_file ("coarse.xml", SCENARIO ("step='7s'", ANN ("0.1") BOB ("0")));
  expect (MARK "good.xml", 0, "good.xml: pass, 2 of 2\n", NULL);
  expect (MARK "own.xml", 1, "own.xml: fail, 1 of 2, not hungry (0 of 4 seeds)\n", NULL);
  expect (MARK "good.xml lesson.xml own.xml short.xml coarse.xml --csv -", 1,
          HEADER "good.xml,pass,2,2,1,1,\n"
                 "lesson.xml,fail,0,2,0,0,\n"
                 "own.xml,fail,1,2,0,1,\n"
                 "short.xml,fail,1,2,1,0,\n"
                 "coarse.xml,pass,2,2,1,1,\n",
          NULL);
}

static void
test_nothing_stops_the_rest (void)
{
  write_lesson ();
  write_file ("broken.xml", "<scenario>\n<expect name='e'\nalways='1'/>\n<agnet/></scenario>");
  write_file ("renamed.xml", SCENARIO ("", ANN ("0.1") "<agent name='Rob'/>"));
  write_file (
      "fault.xml",
      SCENARIO (
          "",
          ANN ("0.1") BOB (
              "0") "<at time='1s'><stir agent='Bob' need='worry' amount='1 / Bob.worry'/></at>"));
  expect (MARK "broken.xml none.xml renamed.xml fault.xml good.xml --csv marks.csv >/dev/null", 1,
          "", NULL);
  expect ("cut -d, -f1-6 marks.csv", 0,
          "file,status,passed,total,hungry,calm\n"
          "broken.xml,broken,0,2,,\n"
          "none.xml,missing,0,2,,\n"
          "renamed.xml,mismatch,1,2,1,\n"
          "fault.xml,fault,0,2,0,0\n"
          "good.xml,pass,2,2,1,1\n",
          NULL);
  expect (
      "grep -c 'broken.xml:4:1: \\|No such file\\|“calm” cannot be tried.*Bob\\|division by zero' marks.csv",
      0, "4\n", NULL);
}

static void
test_endless (void)
{
  write_lesson ();
  write_file ("endless.xml",
              SCENARIO ("", ANN ("0.1") BOB (
                                "0") "<agent name='z' count='50000'><senses sight='30'/>"
                                     "<goal name='g'/><plan goal='g'><flock/></plan></agent>"));
  expect (MARK "endless.xml good.xml --time-limit 1s --csv - | cut -d, -f1-4", 0,
          "file,status,passed,total\nendless.xml,timeout,0,2\ngood.xml,pass,2,2\n", NULL);
}

static void
test_names_stay_text (void)
{
  write_lesson ();
  expect ("cp good.xml '=a,\"b.xml'; " MARK "=a*.xml --csv -", 0,
          HEADER "\"'=a,\"\"b.xml\",pass,2,2,1,1,\n", NULL);
}

static void
test_own_expectations (void)
{
  write_lesson ();
  write_file ("other.xml",
              SCENARIO ("duration='1s'",
                        "<expect name='status' always='1'/><expect name='Calm' always='1'/>"));
  expect ("cli test lesson.xml other.xml --seeds 2 --csv -", 1,
          "file,status,passed,total,hungry,calm,expect.status,problem\n"
          "lesson.xml,fail,0,2,0,0,,\n"
          "other.xml,pass,2,2,,1,1,\n",
          NULL);
  expect ("cli test none.xml --csv own.csv >/dev/null", 2, "", "none.xml: error");
  expect ("cut -d, -f1-2 own.csv", 0, "file,status\nnone.xml,missing\n", NULL);
}

static void
test_refusals (void)
{
  write_lesson ();
  expect ("cli test --against none.xml good.xml", 2, "", "none.xml: error");
  expect ("cli test --against good.xml good.xml", 2, "", "nothing to mark by");
  expect (MARK "--csv good.xml lesson.xml", 2, "", "take the place of the scenario");
  expect (MARK "good.xml --csv no/marks.csv", 2, "", "Cannot write");
  expect (MARK "good.xml --time-limit soon", 2, "", "--time-limit takes");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marking/goes-by-the-lesson", test_goes_by_the_lesson);
  g_test_add_func ("/marking/nothing-stops-the-rest", test_nothing_stops_the_rest);
  g_test_add_func ("/marking/endless", test_endless);
  g_test_add_func ("/marking/names-stay-text", test_names_stay_text);
  g_test_add_func ("/marking/own-expectations", test_own_expectations);
  g_test_add_func ("/marking/refusals", test_refusals);
  return run_in_temporary_folder ();
}
