/* Sizes a thing's block from its blueprint. */

#include "engine/amygdala.h"
#include "engine/evaluate.h"
#include "engine/improvise/improvise.h"

enum { MOST_FRAMES = 4096, MOST_SIGNALS = 64, SIGNALS_PER_STEP = 4 };

static int
reserve (TemperLayout *self, int count, gsize size)
{
  const int start = self->size;

  self->size += (count * (int)size + 7) / 8 * 8;
  return start;
}

bool
temper_goal_has_instances (const TemperGoal *goal)
{
  return goal->each_kind != TEMPER_NONE || (goal->target && goal->when) ||
         goal->adoption == TEMPER_ADOPTED_BY_CONCERN;
}

static int
count_instances (const TemperModel *model, const TemperGoal *goal)
{
  if (goal->adoption == TEMPER_ADOPTED_NEVER)
    return 0;
  return temper_goal_has_instances (goal) ? MIN (goal->capacity, model->n_things + 1) : 1;
}

/* The frames that a run of steps needs below its own, given what each goal needs. */
static int
frames_for_steps (const TemperBlueprint *blueprint, int first, bool side_by_side, const int *needs)
{
  int total = 0;

  for (int i = first; i != TEMPER_NONE; i = blueprint->steps[i].next) {
    const TemperStep *step = &blueprint->steps[i];
    const int inside =
        frames_for_steps (blueprint, step->child, step->element == TEMPER_ELEMENT_PARALLEL, needs);
    const int otherwise = frames_for_steps (blueprint, step->otherwise, false, needs);
    const int own =
        step->element == TEMPER_ELEMENT_ACHIEVE ? needs[step->index] : MAX (inside, otherwise);
    total = MIN (side_by_side ? total + 1 + own : MAX (total, own), MOST_FRAMES);
  }
  return total;
}

/* Each round allows one more level of subgoals, so only recursion takes the full depth. */
static int
count_frames (const TemperLayout *self, const TemperBlueprint *blueprint)
{
  int *needs = g_new0 (int, blueprint->n_goals + 1);
  bool has_grown = true;
  int total = 0;

  for (int depth = 0; depth <= TEMPER_DEEPEST_SUBGOAL && has_grown; depth++) {
    has_grown = false;
    for (int i = 0; i < blueprint->n_plans; i++) {
      const TemperPlan *plan = &blueprint->plans[i];
      const int need = 1 + frames_for_steps (blueprint, plan->first_step, false, needs);
      has_grown |= need > needs[plan->goal];
      needs[plan->goal] = MAX (needs[plan->goal], need);
    }
    for (int goal = 0; goal < blueprint->n_goals; goal++) {
      has_grown |= needs[goal] == 0;
      needs[goal] = MAX (needs[goal], 1);
    }
  }
  for (int i = 0; i < self->n_intentions; i++)
    total = MIN (total + needs[self->goal_of[i]], MOST_FRAMES);
  g_free (needs);
  return total;
}

static bool
may_end_by_another (const TemperBlueprint *blueprint)
{
  for (int i = 0; i < blueprint->n_goals; i++)
    if (blueprint->goals[i].achieved_when || blueprint->goals[i].failed_when)
      return true;
  for (int i = 0; i < blueprint->n_plans; i++)
    if (blueprint->plans[i].maintained)
      return true;
  for (int i = 0; i < blueprint->n_steps; i++)
    if (blueprint->steps[i].subject || blueprint->steps[i].route ||
        blueprint->steps[i].element == TEMPER_ELEMENT_CONTEST)
      return true;
  return false;
}

static int
count_signals (const TemperLayout *self, const TemperBlueprint *blueprint)
{
  int count = may_end_by_another (blueprint) ? self->n_intentions + 1 : 0;

  for (int i = 0; i < blueprint->n_steps; i++) {
    const TemperStep *step = &blueprint->steps[i];
    if (step->element == TEMPER_ELEMENT_TELL || (step->changed && step->changed->owner))
      count += SIGNALS_PER_STEP;
    count += step->element == TEMPER_ELEMENT_SOUND;
  }
  return MIN (count, MOST_SIGNALS);
}

static void
lay_gauges (TemperLayout *self, TemperArena *arena, const TemperModel *model,
            const TemperBlueprint *blueprint)
{
  self->first_feeling = TEMPER_NEW (arena, int, blueprint->n_gauges + 1);
  for (int i = 0; i < blueprint->n_gauges; i++) {
    const TemperGauge *gauge = &blueprint->gauges[i];
    const int count = gauge->per_kind == TEMPER_NONE
                          ? 1
                          : 2 + MIN (gauge->capacity, model->kinds[gauge->per_kind].n_things);
    self->first_feeling[i + 1] = self->first_feeling[i] + count;
  }
  self->feelings = reserve (self, self->first_feeling[blueprint->n_gauges], sizeof (TemperFeeling));
}

static void
list_drifts (TemperLayout *self, TemperArena *arena, const TemperBlueprint *blueprint)
{
  TemperDrift *drift = self->drifts = TEMPER_NEW (arena, TemperDrift, blueprint->n_gauges + 1);

  for (int i = 0; i < blueprint->n_gauges; i++) {
    const TemperGauge *gauge = &blueprint->gauges[i];
    const bool rests = !gauge->is_need && gauge->per_kind == TEMPER_NONE;
    if (gauge->is_enabled && gauge->urge == TEMPER_NONE)
      *drift++ =
          (TemperDrift){ gauge, i, self->first_feeling[i], rests ? gauge->base : TEMPER_NONE };
  }
}

static void
list_prospect_rules (TemperLayout *self, TemperArena *arena, const TemperBlueprint *blueprint)
{
  for (int i = 0; i < blueprint->n_appraisals; i++)
    if (blueprint->appraisals[i].prospect_bit != 0)
      *TEMPER_APPEND (arena, self->prospect_rules, self->n_prospect_rules) = i;
}

static void
lay_watches (TemperLayout *self, TemperArena *arena, const TemperModel *model,
             const TemperBlueprint *blueprint)
{
  self->watches = TEMPER_NEW (arena, int, blueprint->n_triggers);
  self->n_watched = TEMPER_NEW (arena, int, blueprint->n_triggers);
  for (int i = 0; i < blueprint->n_triggers; i++) {
    const TemperTrigger *trigger = &blueprint->triggers[i];
    if (trigger->each_kind != TEMPER_NONE)
      self->n_watched[i] = MIN (trigger->capacity, model->kinds[trigger->each_kind].n_things);
    self->watches[i] =
        reserve (self, 1, sizeof (TemperWatch) + self->n_watched[i] * sizeof (TemperThingId));
  }
}

static void
lay_goals (TemperLayout *self, TemperArena *arena, const TemperModel *model,
           const TemperBlueprint *blueprint)
{
  int most_plans = 0;

  self->first_intention = TEMPER_NEW (arena, int, blueprint->n_goals + 1);
  for (int goal = 0; goal < blueprint->n_goals; goal++) {
    for (int i = count_instances (model, &blueprint->goals[goal]); i > 0; i--)
      *TEMPER_APPEND (arena, self->goal_of, self->n_intentions) = goal;
    self->first_intention[goal + 1] = self->n_intentions;
    most_plans = MAX (most_plans, blueprint->goals[goal].n_plans);
  }

  self->is_sensory = TEMPER_NEW (arena, bool, blueprint->n_plans);
  for (int i = 0; i < blueprint->n_plans; i++)
    self->is_sensory[i] = temper_witness_may_log (blueprint->plans[i].when);

  const int n_words = blueprint->n_locals + (most_plans + 31) / 32;
  self->frame_size = (int)(sizeof (TemperFrame) + (n_words + n_words % 2) * sizeof (gint32));
  self->n_frames = count_frames (self, blueprint);
  self->tallies = reserve (self, blueprint->n_goals, sizeof (TemperTally));
  self->intentions = reserve (self, self->n_intentions, sizeof (TemperIntention));
  self->frames = reserve (self, self->n_frames, self->frame_size);
}

void
temper_layout_init (TemperLayout *self, TemperArena *arena, const TemperModel *model,
                    const TemperBlueprint *blueprint)
{
  reserve (self, blueprint->is_agent, sizeof (TemperMind));
  self->beliefs = reserve (self, blueprint->n_beliefs, sizeof (TemperHeld));
  lay_gauges (self, arena, model, blueprint);
  list_drifts (self, arena, blueprint);
  list_prospect_rules (self, arena, blueprint);
  self->mood = reserve (self, blueprint->mood != NULL, sizeof (TemperMoodState));
  self->vitals = reserve (self, blueprint->physiology != NULL, sizeof (TemperVitals));
  self->arousal = reserve (self, blueprint->amygdala != NULL, sizeof (TemperArousal));
  self->emissions = reserve (self, blueprint->n_emitters, sizeof (TemperEventId));
  if (blueprint->repertoire)
    self->improviser = reserve (self, 1, temper_improviser_size (blueprint->repertoire));
  lay_watches (self, arena, model, blueprint);
  lay_goals (self, arena, model, blueprint);
  self->n_memories = blueprint->remembers ? MIN (blueprint->memory, model->n_things) : 0;
  self->memories = reserve (self, self->n_memories, sizeof (TemperMemory));
  self->n_signals = count_signals (self, blueprint) +
                    (model->has_witnesses ? MIN (self->n_intentions, MOST_SIGNALS) : 0);
  self->signals = reserve (self, 2 * self->n_signals, sizeof (TemperSignal));
}
