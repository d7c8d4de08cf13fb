#pragma once

/* An amygdala's workings in words. All of them are translated. */

#include "engine/amygdala.h"

const char *temper_rule_table_title (TemperRuleTable table);

/* A word or two for the set that a row or a column stands for. */
const char *temper_rule_row_heading (TemperRuleTable table, int row);
const char *temper_rule_column_heading (TemperRuleTable table, int column);

/* A new string: "If an intruder is near and the external state is low, fear is high." */
char *temper_rule_sentence (TemperRuleTable table, int row, int column, TemperFuzzySet outcome);
