#include "cli/shell.h"

/* It runs, washes, runs and so on, where the control only runs. */
#define RUNNER                                                                                               \
  "<scenario duration='5s' step='1s'><agent name='Idle'/><agent name='A'><repertoire>"                       \
  "<will name='vigour' start='1' gain='0'/><will name='dirt' start='0' gain='0'/>"                           \
  "<atom name='run' part='lower'><serves will='vigour'/><serves will='dirt' value='0' effect='0.2'/></atom>" \
  "<atom name='wash'><serves will='dirt' value='0.5' effect='-0.1'/></atom>"                                 \
  "<atom name='spit' part='face'><serves will='dirt' value='0.1' effect='-0.1'/></atom>"                     \
  "</repertoire><goal name='g'/><plan goal='g'><improvise every='1s'/></plan></agent></scenario>"

static void
test_tables (void)
{
  write_file ("s.xml", RUNNER);
  expect ("cli behaviours s.xml --seeds 2 --with wash --after RUN --csv -", 0,
          "table,row,composite,control\n"
          "distinct,one_atom,1,1\ndistinct,two_atoms,1,0\ndistinct,three_atoms,0,0\n"
          "distinct,total,2,1\ndistinct,fewest,2,1\ndistinct,most,2,1\nchoices,all,6,6\n"
          "with,spit,1,0\nchoices,with,3,0\n"
          "after,wash,1,0\nafter,spit,1,0\nchoices,after,3,0\n",
          NULL);
  expect ("cli behaviours s.xml --csv out.csv | tail -n 1; head -n 1 out.csv", 0,
          "That is 2.00 times the control’s variety.\ntable,row,composite,control\n", NULL);
}

static void
test_mistakes (void)
{
  write_file ("s.xml", RUNNER);
  expect ("cli behaviours s.xml --with wsah", 2, "", "Did you mean “wash”?");
  expect ("cli behaviours s.xml --agent Idel", 2, "", "Did you mean “Idle”?");
  expect ("cli behaviours s.xml --agent Idle", 2, "", "<repertoire>");
  expect ("cli behaviours s.xml --set A.will.drit.weight=2", 2, "", "Did you mean “dirt”?");
  expect ("cli behaviours s.xml --csv s.xml", 2, "", "s.xml");
  expect ("cli behaviours s.xml --seeds 0", 2, "", "--seeds");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tables", test_tables);
  g_test_add_func ("/mistakes", test_mistakes);
  return run_in_temporary_folder ();
}
