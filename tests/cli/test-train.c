#include "cli/shell.h"

#define QUICKLY " --hidden 4 --samples 100 --steps 30"
#define WITHOUT_FIGURE " | sed 's/0\\.[0-9]*/E/'"

static void
test_a_scenario (void)
{
  write_file ("bold.xml",
              "<scenario><agent name='ewe' kind='sheep' count='2'>"
              "<amygdala engine='neural' fear_rules='M L L / L L L'/></agent></scenario>");
  expect ("cli check bold.xml", 0, "", "warning: The network “standard” was fitted to other rules");
  expect ("cli train bold.xml --output trained.xml" QUICKLY WITHOUT_FIGURE, 0,
          "The network “standard” has an RMS error of E on 10000 fresh samples.\n", NULL);
  expect ("cli run trained.xml --quiet --duration 1s", 0, "", NULL);
  expect ("cli train bold.xml --agent sheep --output -" QUICKLY " | cmp - trained.xml", 0, "",
          "RMS error");
  expect ("cli train bold.xml --seed 2 --output -" QUICKLY " | cmp -s - trained.xml", 1, "",
          "RMS error");
}

static void
test_the_papers_rules (void)
{
  write_file (
      "uses.xml",
      "<scenario><include file='net.xml'/><agent name='A'><amygdala engine='neural'/></agent></scenario>");
  expect ("cli train --output net.xml" QUICKLY " >/dev/null && grep -c 'hidden=\"4\"' net.xml", 0,
          "1\n", NULL);
  expect ("cli run uses.xml --quiet --duration 1s", 0, "", NULL);
}

static void
test_includes_follow_to_another_folder (void)
{
  write_file ("kinds.xml", "<library><kind name='ram' extends='sheep'/></library>");
  write_file ("rams.xml",
              "<scenario><include file='kinds.xml'/><agent name='Zoë' kind='ram'/></scenario>");
  expect ("mkdir far && LC_ALL=C cli train rams.xml --agent Zoë -o far/rams.xml" QUICKLY
          " >/dev/null && cmp kinds.xml far/kinds.xml",
          0, "", NULL);
}

static void
test_mistakes (void)
{
  write_file ("two.xml",
              "<scenario><agent name='Ann'><amygdala/></agent><agent name='Cy'/>"
              "<agent name='Bob'><amygdala internal_rules='H H / H H'/></agent></scenario>");
  write_file ("none.xml", "<scenario/>");
  expect ("cli train two.xml --output o.xml", 2, "", "Ann and Bob have different rules");
  expect ("cli train two.xml --agent Cy --output o.xml", 2, "", "“Cy” has no <amygdala>");
  expect ("cli train two.xml --agent Anne --output o.xml", 2, "", "Did you mean “Ann”?");
  expect ("cli train two.xml --agent Bob --output two.xml", 2, "", "would be overwritten");
  expect ("cli train none.xml --output o.xml", 2, "", "No agent has an <amygdala>");
  expect ("cli train missing.xml --output o.xml", 2, "", "missing.xml");
  expect ("cli train --agent Ann --output o.xml", 2, "", "--agent needs the scenario");
  expect ("cli train --hidden 257 --output o.xml", 2, "", "from 1 to 256");
  expect ("cli train", 2, "", "--output");
  expect ("ls o.xml* 2>/dev/null | wc -l", 0, "0\n", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/train/a-scenario", test_a_scenario);
  g_test_add_func ("/train/the-papers-rules", test_the_papers_rules);
  g_test_add_func ("/train/includes-follow", test_includes_follow_to_another_folder);
  g_test_add_func ("/train/mistakes", test_mistakes);
  return run_in_temporary_folder ();
}
