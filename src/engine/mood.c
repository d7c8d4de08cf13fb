/* Emotions pull on the mood, and the mood biases them in turn. */

#include "engine/mood.h"

void
temper_mood_start (const TemperAgent *agent)
{
  temper_agent_mood (agent)->point = temper_mood_rest (agent->blueprint->mood, agent->row);
}

void
temper_mood_pass_time (const TemperAgent *agent, double seconds)
{
  const TemperMood *mood = agent->blueprint->mood;
  TemperMoodState *state = temper_agent_mood (agent);
  TemperPulls pulls = { 0 };
  double strongest = 0;

  temper_pulls_add (&pulls, temper_mood_rest (mood, agent->row), agent->row[mood->decay]);
  for (int i = 0; i < agent->blueprint->n_gauges; i++) {
    const TemperFeeling *feeling = temper_agent_feeling (agent, i);
    if (!feeling->is_on || temper_mood_congruence (mood->points[i], mood->points[i]) == 0)
      continue;
    temper_pulls_add (&pulls, mood->points[i], agent->row[mood->pull] * feeling->level);
    if (feeling->level > strongest) {
      strongest = feeling->level;
      state->cause = feeling->crossing;
    }
  }
  state->point = temper_mood_after (state->point, &pulls, seconds);
}

double
temper_mood_bias (const TemperAgent *agent, int gauge, double amount)
{
  const TemperMood *mood = agent->blueprint->mood;

  if (!mood || gauge == TEMPER_NONE || amount <= 0)
    return amount;
  return amount * fmax (1 + agent->row[mood->bias] *
                                temper_mood_congruence (temper_agent_mood (agent)->point,
                                                        mood->points[gauge]),
                        0);
}
