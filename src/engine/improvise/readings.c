/* What paths, drawings and views read of a repertoire at work. */

#include "engine/improvise/improvise.h"

static double
read_score (const TemperAgent *agent, TemperRef ref)
{
  TemperScales scales;

  temper_scales_init (&scales, agent);

  const TemperAtomScore score = temper_scales_weigh (&scales, ref.index);
  if (ref.reading == TEMPER_READING_WILL_SCORE)
    return score.will_score;
  return ref.reading == TEMPER_READING_CONTEXT_SCORE ? score.context_score : score.score;
}

static bool
is_doing (const TemperAgent *agent, int atom)
{
  const TemperImprovisation *now = &temper_agent_improviser (agent)->now;

  return now->behaviour.atoms[agent->blueprint->repertoire->atoms[atom].body_part] == atom &&
         now->progress == TEMPER_PROGRESS_DOING && temper_improviser_is_at_work (agent);
}

double
temper_improviser_read (const TemperAgent *agent, TemperRef ref)
{
  const TemperRepertoire *repertoire = agent->blueprint->repertoire;

  switch (ref.reading) {
  case TEMPER_READING_WILL:
    return temper_will_level (agent, ref.index);
  case TEMPER_READING_PERCEIVED:
    return temper_context_perceived (agent, repertoire->contexts[ref.index].category) == ref.index;
  case TEMPER_READING_DOING:
    return is_doing (agent, ref.index);
  case TEMPER_READING_CHOICES:
    return temper_agent_improviser (agent)->n_choices;
  default:
    return read_score (agent, ref);
  }
}

TemperEventId
temper_improviser_cause (const TemperAgent *agent, TemperRef ref)
{
  if (ref.reading != TEMPER_READING_WILL)
    return temper_agent_improviser (agent)->now.event;

  const int gauge = agent->blueprint->repertoire->wills[ref.index].gauge;
  return gauge != TEMPER_NONE ? temper_agent_feeling (agent, gauge)->stimulus
                              : temper_agent_wills (agent)[ref.index].cause;
}

const TemperImprovisation *
temper_sim_improvisation (TemperSim *self, TemperThingId agent)
{
  const TemperAgent view = temper_agent (self, agent);

  return view.blueprint->repertoire && temper_improviser_is_at_work (&view)
             ? &temper_agent_improviser (&view)->now
             : NULL;
}

TemperGesture
temper_sim_gesture (TemperSim *self, TemperThingId agent, TemperBodyPart part)
{
  const TemperImprovisation *now = temper_sim_improvisation (self, agent);

  if (!now || now->progress != TEMPER_PROGRESS_DOING || now->behaviour.atoms[part] == TEMPER_NONE)
    return TEMPER_GESTURE_NONE;
  return self->model->things[agent]
      .blueprint->repertoire->atoms[now->behaviour.atoms[part]]
      .gesture;
}

static int
compare_scores (gconstpointer a, gconstpointer b)
{
  const double left = ((const TemperAtomScore *)a)->score;
  const double right = ((const TemperAtomScore *)b)->score;

  return (left < right) - (left > right);
}

GArray *
temper_sim_rank_atoms (TemperSim *self, TemperThingId agent)
{
  const TemperAgent view = temper_agent (self, agent);
  const TemperFault fault = self->fault;
  GArray *ranking = g_array_new (FALSE, FALSE, sizeof (TemperAtomScore));
  TemperScales scales;

  if (!view.blueprint->repertoire)
    return ranking;
  temper_scales_init (&scales, &view);
  for (int i = 0; i < view.blueprint->repertoire->n_atoms; i++) {
    const TemperAtomScore score = temper_scales_weigh (&scales, i);
    g_array_append_val (ranking, score);
  }
  g_array_sort (ranking, compare_scores);
  self->fault = fault;
  return ranking;
}
