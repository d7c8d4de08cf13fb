#include "theory/amygdala.h"

#include <string.h>

#define L TEMPER_FUZZY_L
#define M TEMPER_FUZZY_M
#define H TEMPER_FUZZY_H

const TemperAmygdalaRules *
temper_amygdala_paper_rules (void)
{
  static const TemperAmygdalaRules rules = { {
      [TEMPER_RULES_INTERNAL] = { 2, 2, { { L, M }, { M, H } } },
      [TEMPER_RULES_EXTERNAL] = { 2, 2, { { L, M }, { M, H } } },
      [TEMPER_RULES_ANGER] = { 2, 3, { { H, M, M }, { M, L, L } } },
      [TEMPER_RULES_FEAR] = { 2, 3, { { H, H, M }, { M, L, L } } },
      [TEMPER_RULES_JOY] = { 3, 3, { { L, L, M }, { M, M, H }, { M, H, H } } },
  } };

  return &rules;
}

bool
temper_amygdala_rules_equal (const TemperAmygdalaRules *a, const TemperAmygdalaRules *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

static double
fire (TemperAmygdalaResponse *response, const TemperAmygdalaRules *rules, TemperRuleTable table,
      double row, double column)
{
  temper_fuzzy_fire (&rules->tables[table], row, column, &response->firings[table]);
  return response->firings[table].output;
}

TemperAmygdalaResponse
temper_amygdala_respond (const TemperAmygdalaRules *rules,
                         const double inputs[TEMPER_N_AMYGDALA_INPUTS])
{
  TemperAmygdalaResponse response;
  /* In the paper's tables 1 is always the good end. */
  const double room = 1 - inputs[TEMPER_AMYGDALA_INTRUSION];
  const double calm = 1 - inputs[TEMPER_AMYGDALA_SMELLED_FEAR];
  const double internal =
      fire (&response, rules, TEMPER_RULES_INTERNAL, inputs[TEMPER_AMYGDALA_SATIETY],
            inputs[TEMPER_AMYGDALA_WELL_BEING]);
  const double external =
      fire (&response, rules, TEMPER_RULES_EXTERNAL, inputs[TEMPER_AMYGDALA_SMELLED_JOY], calm);

  fire (&response, rules, TEMPER_RULES_ANGER, room, internal);
  fire (&response, rules, TEMPER_RULES_FEAR, room, external);
  fire (&response, rules, TEMPER_RULES_JOY, external, internal);
  for (int i = 0; i < TEMPER_N_AMYGDALA_OUTPUTS; i++)
    response.outputs[i] = (response.firings[TEMPER_RULES_ANGER + i].output + 1) / 2;
  return response;
}

bool
temper_amygdala_heeds (TemperAmygdalaOutput output, TemperAmygdalaInput input)
{
  if (input == TEMPER_AMYGDALA_INTRUSION)
    return output != TEMPER_AMYGDALA_JOY;
  return output !=
         (input < TEMPER_AMYGDALA_INTRUSION ? TEMPER_AMYGDALA_FEAR : TEMPER_AMYGDALA_ANGER);
}
