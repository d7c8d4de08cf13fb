#pragma once

/* The parts of the Amygdala view. The view tells each what to show. */

#include "app/inspector/tuning.h"
#include "insight/rules.h"

/* Its pointers lead into the model, so a part keeps none of them. */
typedef struct {
  const TemperThing *agent;
  const TemperAmygdala *amygdala;
  double inputs[TEMPER_N_AMYGDALA_INPUTS];
  TemperAmygdalaResponse fuzzy;
  double neural[TEMPER_N_AMYGDALA_OUTPUTS];
} TemperAmygdalaSample;

/* The selected agent if it has an amygdala, or else the last that had, so that one can drag a dog
 * and go on watching a sheep. NULL if no agent has one. */
const TemperThing *temper_amygdala_subject (TemperSession *session);

/* Gives that agent's amygdala, or its kind's, a rule table or an engine; NULL goes back to what is
 * inherited. False if nothing changes. */
bool temper_amygdala_turn (gpointer widget, TemperSession *session, TemperSetting setting,
                           const char *value);

/* Sliders for the inputs, and bars for the outputs. It signals "tried" when its inputs begin or
 * cease to stand in for the run's, and each time that the user moves one. */
#define TEMPER_TYPE_AMYGDALA_LEVELS (temper_amygdala_levels_get_type ())
G_DECLARE_FINAL_TYPE (TemperAmygdalaLevels, temper_amygdala_levels, TEMPER, AMYGDALA_LEVELS,
                      GtkGrid)

TemperAmygdalaLevels *temper_amygdala_levels_new (TemperSession *session);
void temper_amygdala_levels_show (TemperAmygdalaLevels *self, const TemperAmygdalaSample *sample);

/* Replaces the inputs if the user is trying others. */
void temper_amygdala_levels_read (TemperAmygdalaLevels *self, double *inputs);

/* One table, with a button for each rule. */
#define TEMPER_TYPE_RULE_GRID (temper_rule_grid_get_type ())
G_DECLARE_FINAL_TYPE (TemperRuleGrid, temper_rule_grid, TEMPER, RULE_GRID, GtkGrid)

TemperRuleGrid *temper_rule_grid_new (TemperSession *session, TemperRuleTable table);
void temper_rule_grid_show (TemperRuleGrid *self, const TemperAmygdalaSample *sample);

/* One output over two inputs, from the rules and from the network. */
#define TEMPER_TYPE_SURFACE_PAIR (temper_surface_pair_get_type ())
G_DECLARE_FINAL_TYPE (TemperSurfacePair, temper_surface_pair, TEMPER, SURFACE_PAIR, GtkBox)

void temper_surface_pair_show (TemperSurfacePair *self, const TemperAmygdalaSample *sample);

/* How well the network fits, and the button that trains it. */
GtkWidget *temper_trainer_new (TemperSession *session);
