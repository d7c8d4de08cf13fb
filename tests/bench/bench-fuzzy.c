/* The fuzzy amygdala against the fuzzylite program, on the same five systems and the same inputs.
 */

#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>

#include "bench/timing.h"
#include "model/amygdala.h"

enum { N_CASES = 2000, RESOLUTION = 100, THEIR_ROUNDS = 20, OUR_ROUNDS = 500, SKIPPED = 77 };

/* It samples the output where Temper takes the exact centroid. */
#define AGREEMENT 0.02

typedef struct {
  double inputs[TEMPER_N_AMYGDALA_INPUTS];
  TemperAmygdalaResponse response;
} Case;

static void
append_sets (GString *text, int n_sets)
{
  if (n_sets == 2)
    g_string_append (text, "  range: 0 1\n  term: s0 Ramp 1 0\n  term: s1 Ramp 0 1\n");
  else
    g_string_append (text, "  range: -2 2\n  term: s0 Triangle -2 -1 0\n"
                           "  term: s1 Triangle -1 0 1\n  term: s2 Triangle 0 1 2\n");
}

static char *
engine_text (const TemperFuzzyTable *table)
{
  GString *text = g_string_new ("Engine: system\nInputVariable: row\n");

  append_sets (text, table->n_rows);
  g_string_append (text, "InputVariable: column\n");
  append_sets (text, table->n_columns);
  g_string_append_printf (
      text, "OutputVariable: out\n  aggregation: Maximum\n  defuzzifier: Centroid %d\n",
      RESOLUTION);
  append_sets (text, TEMPER_N_FUZZY_SETS);
  g_string_append (
      text,
      "RuleBlock: rules\n  conjunction: Minimum\n  implication: Minimum\n  activation: General\n");
  for (int i = 0; i < table->n_rows; i++)
    for (int j = 0; j < table->n_columns; j++)
      g_string_append_printf (text, "  rule: if row is s%d and column is s%d then out is s%d\n", i,
                              j, (int)table->cells[i][j]);
  return g_string_free (text, FALSE);
}

static char *
data_text (const Case *cases, TemperRuleTable table)
{
  GString *text = g_string_new (NULL);

  for (const Case *one = cases; one < cases + N_CASES; one++) {
    const double *in = one->inputs;
    const double internal = one->response.firings[TEMPER_RULES_INTERNAL].output;
    const double external = one->response.firings[TEMPER_RULES_EXTERNAL].output;
    const double pairs[TEMPER_N_RULE_TABLES][2] = {
      { in[TEMPER_AMYGDALA_SATIETY], in[TEMPER_AMYGDALA_WELL_BEING] },
      { in[TEMPER_AMYGDALA_SMELLED_JOY], 1 - in[TEMPER_AMYGDALA_SMELLED_FEAR] },
      { 1 - in[TEMPER_AMYGDALA_INTRUSION], internal },
      { 1 - in[TEMPER_AMYGDALA_INTRUSION], external },
      { external, internal },
    };
    g_string_append_printf (text, "%.9f %.9f\n", pairs[table][0], pairs[table][1]);
  }
  return g_string_free (text, FALSE);
}

static void
check_agreement (const Case *cases, TemperRuleTable table)
{
  g_autofree char *text = NULL;

  bench_time_command ((const char *const[]){
      "fuzzylite", "-i", "system.fll", "-if", "fll", "-o", "out.fld", "-of", "fld", "-d", "in.fld",
      "-dheader", "false", "-dinputs", "false", "-decimals", "6", NULL });
  g_assert_true (g_file_get_contents ("out.fld", &text, NULL, NULL));

  char *next = text;
  for (int i = 0; i < N_CASES; i++) {
    const double theirs = g_ascii_strtod (next, &next);
    g_assert_cmpfloat_with_epsilon (theirs, cases[i].response.firings[table].output, AGREEMENT);
  }
}

static double
time_rounds (int n_rounds)
{
  g_autofree char *rounds = g_strdup_printf ("%d", n_rounds);
  double best = INFINITY;

  for (int i = 0; i < BENCH_REPEATS; i++)
    best = fmin (best, bench_time_command ((const char *const[]){
                           "fuzzylite", "benchmark", "system.fll", "in.fld", rounds, NULL }));
  return best;
}

/* Taking one round's time from that of many leaves out its start and its reading of the files. */
static double
time_theirs (const Case *cases, TemperRuleTable table)
{
  g_autofree char *engine = engine_text (&temper_amygdala_paper_rules ()->tables[table]);
  g_autofree char *data = data_text (cases, table);

  g_assert_true (g_file_set_contents ("system.fll", engine, -1, NULL));
  g_assert_true (g_file_set_contents ("in.fld", data, -1, NULL));
  check_agreement (cases, table);

  const double seconds = (time_rounds (1 + THEIR_ROUNDS) - time_rounds (1)) / THEIR_ROUNDS;
  g_unlink ("system.fll");
  g_unlink ("in.fld");
  g_unlink ("out.fld");
  return seconds / N_CASES;
}

static double
time_ours (Case *cases)
{
  const double start = bench_own_seconds ();

  for (int round = 0; round < OUR_ROUNDS; round++)
    for (int i = 0; i < N_CASES; i++)
      cases[i].response = temper_amygdala_respond (temper_amygdala_paper_rules (), cases[i].inputs);
  return (bench_own_seconds () - start) / (OUR_ROUNDS * N_CASES);
}

int
main (void)
{
  static Case cases[N_CASES];
  g_autofree char *program = g_find_program_in_path ("fuzzylite");
  g_autoptr (GRand) luck = g_rand_new_with_seed (1);
  double ours = INFINITY;
  double theirs = 0;

  if (!program) {
    g_print ("Skipped: there is no fuzzylite. “build-aux/set-up bench” installs it.\n");
    return SKIPPED;
  }

  g_autofree char *folder = g_dir_make_tmp ("temper-XXXXXX", NULL);
  g_assert_cmpint (g_chdir (folder), ==, 0);
  for (int i = 0; i < N_CASES; i++)
    for (int j = 0; j < TEMPER_N_AMYGDALA_INPUTS; j++)
      cases[i].inputs[j] = g_rand_double (luck);
  for (int i = 0; i < BENCH_REPEATS; i++)
    ours = fmin (ours, time_ours (cases));
  for (TemperRuleTable table = 0; table < TEMPER_N_RULE_TABLES; table++)
    theirs += time_theirs (cases, table);
  g_rmdir (folder);
  g_print ("All five systems take Temper %.0f ns, and fuzzylite %.0f ns.\n", 1e9 * ours,
           1e9 * theirs);
  bench_report ("The fuzzy amygdala: times as fast as fuzzylite", theirs / ours, BENCH_AT_LEAST,
                50);
  return bench_status ();
}
