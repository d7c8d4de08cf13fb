/* An emotion that another shows draws the agent's own level up towards it. */

#include "engine/knowledge.h"
#include "engine/mood.h"

/* Exposure that goes on is logged once, unless it stops for this long. */
#define SPELL_SECONDS 2.0
#define SECONDS_A_SOUND 1.0

typedef struct {
  TemperThingId agent;
  const TemperFeeling *feeling;
  double gain;
} Source;

/* NULL unless the other has that emotion, and it is on. */
static const TemperFeeling *
shown_by (const TemperAgent *agent, const TemperContagion *contagion, TemperThingId thing)
{
  const TemperModel *model = agent->sim->model;

  if (!temper_model_is_agent (model, thing) ||
      (contagion->kind != TEMPER_NONE && !temper_model_is_a (model, thing, contagion->kind)))
    return NULL;

  const TemperAgent other = temper_agent_in (agent->sim, agent->sim->others, thing);
  const TemperPart *emotion = other.blueprint == agent->blueprint
                                  ? agent->blueprint->gauges[contagion->gauge].part
                                  : g_hash_table_lookup (other.blueprint->parts, contagion->key);
  if (!emotion || emotion->element != TEMPER_ELEMENT_EMOTION)
    return NULL;

  const TemperFeeling *feeling = temper_agent_feeling (&other, emotion->index);
  return feeling->is_on ? feeling : NULL;
}

static double
exposure_to (const TemperContagion *contagion, const TemperPercept *percept, double seconds)
{
  const bool is_seen = contagion->by != TEMPER_CAUGHT_BY_HEARING && (percept->flags & TEMPER_SEEN);
  const bool is_heard = contagion->by != TEMPER_CAUGHT_BY_SIGHT && (percept->flags & TEMPER_HEARD);

  return (is_seen ? seconds : 0) + (is_heard ? SECONDS_A_SOUND : 0);
}

/* Only the strongest counts, so that a crowd spreads a feeling but cannot amplify it. */
static Source
find_source (const TemperAgent *agent, const TemperContagion *contagion, double seconds)
{
  const double own = temper_agent_feeling (agent, contagion->gauge)->level;
  Source best = { TEMPER_NONE, NULL, 0 };
  int count = 0;
  const TemperPercept *percepts = temper_agent_percepts (agent, &count);

  for (int i = 0; i < count; i++) {
    const double exposure = exposure_to (contagion, &percepts[i], seconds);
    const TemperFeeling *shown =
        exposure > 0 ? shown_by (agent, contagion, percepts[i].thing) : NULL;
    if (!shown || !temper_above (shown->level, own))
      continue;

    const TemperContext context = temper_context (agent, percepts[i].thing);
    const double gain =
        (shown->level - own) *
        (1 - temper_exp (-temper_setting (&context, contagion->susceptibility) * exposure));
    if (gain > best.gain)
      best = (Source){ percepts[i].thing, shown, gain };
  }
  return best;
}

static void
catch_one (const TemperAgent *agent, const TemperContagion *contagion, double seconds)
{
  const Source source = find_source (agent, contagion, seconds);

  if (!source.feeling)
    return;

  const TemperGauge *gauge = &agent->blueprint->gauges[contagion->gauge];
  const TemperFeeling *own = temper_agent_feeling (agent, contagion->gauge);
  const double amount = temper_mood_bias (agent, contagion->gauge, source.gain);
  const bool goes_on =
      own->author == source.agent &&
      (double)(agent->sim->header->tick - own->stirred_tick) * agent->sim->model->step <=
          SPELL_SECONDS;
  TemperEventId cause = own->stimulus;

  if (!goes_on || temper_gauge_would_turn_on (agent, contagion->gauge,
                                              own->level + amount * agent->row[gauge->rise],
                                              source.feeling->target)) {
    TemperEvent event = temper_event (agent, TEMPER_EVENT_CONTAGION, contagion->part, source.agent,
                                      source.feeling->crossing);
    temper_event_set_value (&event, amount);
    event.rival_value = source.feeling->level;
    cause = temper_sim_emit (agent->sim, &event);
  }
  /* What the other feels it about, the agent now does too. */
  temper_gauge_stir (agent, contagion->gauge, amount,
                     source.feeling->target != agent->id ? source.feeling->target : source.agent,
                     source.agent, cause);
}

void
temper_contagion_catch (const TemperAgent *agent, double seconds)
{
  for (int i = 0; i < agent->blueprint->n_contagions; i++)
    catch_one (agent, &agent->blueprint->contagions[i], seconds);
}
