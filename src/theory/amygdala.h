#pragma once

#include <stdbool.h>

#include "theory/fuzzy.h"

/* The virtual amygdala: five fuzzy systems in two stages turn five inputs into three emotions.
 * All of these run from 0 to 1. */

typedef enum {
  TEMPER_AMYGDALA_WELL_BEING,
  TEMPER_AMYGDALA_SATIETY,
  TEMPER_AMYGDALA_INTRUSION,
  TEMPER_AMYGDALA_SMELLED_FEAR,
  TEMPER_AMYGDALA_SMELLED_JOY,
  TEMPER_N_AMYGDALA_INPUTS
} TemperAmygdalaInput;

typedef enum {
  TEMPER_AMYGDALA_ANGER,
  TEMPER_AMYGDALA_FEAR,
  TEMPER_AMYGDALA_JOY,
  TEMPER_N_AMYGDALA_OUTPUTS
} TemperAmygdalaOutput;

/* The last three give the outputs, in their order. */
typedef enum {
  TEMPER_RULES_INTERNAL, /* rows satiety, columns well-being */
  TEMPER_RULES_EXTERNAL, /* rows smelled joy, columns 1 - smelled fear */
  TEMPER_RULES_ANGER,    /* rows 1 - intrusion, columns internal */
  TEMPER_RULES_FEAR,     /* rows 1 - intrusion, columns external */
  TEMPER_RULES_JOY,      /* rows external, columns internal */
  TEMPER_N_RULE_TABLES
} TemperRuleTable;

typedef struct {
  TemperFuzzyTable tables[TEMPER_N_RULE_TABLES];
} TemperAmygdalaRules;

typedef struct {
  TemperFuzzyFiring firings[TEMPER_N_RULE_TABLES];
  double outputs[TEMPER_N_AMYGDALA_OUTPUTS];
} TemperAmygdalaResponse;

/* The paper's Tables 1, 2, 4, 5 and 6. */
const TemperAmygdalaRules *temper_amygdala_paper_rules (void);
bool temper_amygdala_rules_equal (const TemperAmygdalaRules *a, const TemperAmygdalaRules *b);

TemperAmygdalaResponse temper_amygdala_respond (const TemperAmygdalaRules *rules,
                                                const double inputs[TEMPER_N_AMYGDALA_INPUTS]);

/* Whether the output depends on the input, whatever the rules. */
bool temper_amygdala_heeds (TemperAmygdalaOutput output, TemperAmygdalaInput input);
