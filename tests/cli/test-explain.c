#include "cli/shell.h"

#define SCENARIO                                                                                   \
  "<scenario duration='2min' step='1s'><object name='rock'/>\n"                                    \
  "<agent name='Zoë'><need name='hunger' rate='0.01'/>\n"                                         \
  "<goal name='eat' when='hunger.on'/>\n"                                                          \
  "<plan name='sit_down' goal='eat'><wait/></plan></agent></scenario>"

static void
test_chain (void)
{
  static const char chain[] =
      "Why Zoë does this at 1:05\n\n"
      "1:05  Action    Zoë waits.  [s.xml:4]\n"
      "0:50  Plan      Zoë starts “sit down”, the only plan for the goal “eat”.  [s.xml:4]\n"
      "1:05  Priority  “eat”, with priority 0.50, is the only goal that Zoë holds.  [s.xml:3]\n"
      "0:50  Goal      Zoë takes up the goal “eat”, because Zoë’s “hunger” is on (0.50).  [s.xml:3]\n"
      "0:50  Time      Zoë’s “hunger” turns on: at 0.50 it reaches its threshold of 0.5. With time Zoë’s “hunger” grows, by 0.01 a second.  [s.xml:2]\n";

  write_file ("s.xml", SCENARIO);
  expect ("cli explain s.xml --agent Zoë --at 65s", 0, chain, NULL);
  expect ("LC_ALL=C cli explain s.xml --agent ' ZOË' --at 1:05 | grep -c '^0:50'", 0, "3\n", NULL);
  expect ("cli explain s.xml --agent Zoë --at 64,5", 0, chain, NULL);
}

static void
test_options (void)
{
  write_file ("s.xml", SCENARIO);
  expect ("cli explain s.xml --agent Zoë --at 20 --why-not EAT | grep -o 'of 0.2 or lower'", 0,
          "of 0.2 or lower\n", NULL);
  expect (
      "cli explain s.xml --agent Zoë --at 20 --why-not eat --set Zoë.hunger.threshold=0.2 | grep -c 'In fact'",
      0, "1\n", NULL);
  expect ("cli explain s.xml --agent Zoë --at 20 --why-not 'sit down' --seed 7 | head -1", 0,
          "Why Zoë does not follow “sit down” at 0:20\n", NULL);
  expect ("cli explain s.xml --agent Zoë --at 1h --duration 1h | head -1", 0,
          "Why Zoë does this at 1:00:00\n", NULL);
}

static void
test_mistakes (void)
{
  write_file ("s.xml", SCENARIO);
  write_file (
      "f.xml",
      "<scenario><agent name='A'><goal name='g' when='1 / (time - 1)'/></agent></scenario>");
  expect ("cli explain s.xml --at 1", 2, "", "--agent");
  expect ("cli explain s.xml s.xml --agent Zoë --at 1", 2, "", "one file");
  expect ("cli explain s.xml --agent Zoëy --at 1", 2, "", "“Zoë”");
  expect ("cli explain s.xml --agent rock --at 1", 2, "", "not an agent");
  expect ("cli explain s.xml --agent \"$(printf '\\377')\" --at 1", 2, "", "no agent");
  expect ("cli explain s.xml --agent Zoë --at soon", 2, "", "--at takes");
  expect ("cli explain s.xml --agent Zoë --at -1", 2, "", "--at takes");
  expect ("cli explain s.xml --agent Zoë --at 0:75", 2, "", "--at takes");
  expect ("cli explain s.xml --agent Zoë --at 3min", 2, "", "ends at 2min");
  expect ("cli explain s.xml --agent Zoë --at 1 --why-not eta", 2, "", "“eat”");
  expect ("cli explain s.xml --agent Zoë --at 1 --why-not philosophise", 2, "",
          "The goals are: eat.");
  expect ("cli explain s.xml --agent Zoë --at 1 --depth x", 2, "", "--depth");
  expect ("cli explain f.xml --agent A --at 2", 2, "", "division by zero");
}

/* Over five million events, which would take 600 MB to keep. */
static void
test_month (void)
{
  write_file (
      "s.xml",
      "<scenario duration='30d' step='2s'><agent name='A'><need name='n' rate='1/d'/>"
      "<goal name='g' when='n.on' retry='0s'/><plan goal='g'><wait for='2s'/></plan></agent></scenario>");
  expect ("cli explain s.xml --agent A --at 30d | grep -o '12:00:00  Time'", 0, "12:00:00  Time\n",
          NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/explain/chain", test_chain);
  g_test_add_func ("/explain/options", test_options);
  g_test_add_func ("/explain/mistakes", test_mistakes);
  g_test_add_func ("/explain/month", test_month);
  return run_in_temporary_folder ();
}
