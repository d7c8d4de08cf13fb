/* Emotions and needs. Every change of a level goes through here, and is tested at once. */

#include "engine/body.h"
#include "theory/pac.h"

enum { SUMMARY, STRANGERS, FIRST_KNOWN };

static int
count_feelings (const TemperAgent *agent, int gauge)
{
  return agent->layout->first_feeling[gauge + 1] - agent->layout->first_feeling[gauge];
}

static inline bool
would_be_on (const double *row, const TemperGauge *gauge, const TemperFeeling *feeling,
             double level)
{
  const double threshold = row[gauge->threshold];
  const double release = row[gauge->release];

  return temper_pac_is_on (level, feeling->is_on, threshold, isnan (release) ? threshold : release);
}

static void
change (const TemperAgent *agent, const TemperGauge *gauge, TemperFeeling *feeling, double level,
        TemperEventId cause)
{
  feeling->level = level;
  if (would_be_on (agent->row, gauge, feeling, level) == feeling->is_on)
    return;

  feeling->is_on = !feeling->is_on;

  const TemperEventKind on = gauge->is_need ? TEMPER_EVENT_NEED_ON : TEMPER_EVENT_EMOTION_ON;
  const TemperEventKind off = gauge->is_need ? TEMPER_EVENT_NEED_OFF : TEMPER_EVENT_EMOTION_OFF;
  TemperEvent event =
      temper_event (agent, feeling->is_on ? on : off, gauge->part, feeling->target, cause);
  temper_event_set_value (&event, level);
  feeling->crossing = temper_sim_emit (agent->sim, &event);
}

/* Lets go of those who are again like strangers, and puts the highest level in the summary. */
static void
summarise (const TemperAgent *agent, int gauge)
{
  TemperFeeling *feelings = temper_agent_feeling (agent, gauge);
  const TemperFeeling *highest = &feelings[STRANGERS];
  bool is_on = highest->is_on;

  for (int i = FIRST_KNOWN; i < count_feelings (agent, gauge); i++) {
    if (feelings[i].level == feelings[STRANGERS].level &&
        feelings[i].is_on == feelings[STRANGERS].is_on)
      feelings[i].target = TEMPER_NONE;
    if (feelings[i].target == TEMPER_NONE)
      continue;
    is_on |= feelings[i].is_on;
    if (temper_above (feelings[i].level, highest->level) ||
        (temper_equal (feelings[i].level, highest->level) &&
         feelings[i].stimulus > highest->stimulus))
      highest = &feelings[i];
  }

  const TemperEventId crossing = feelings[SUMMARY].crossing;
  feelings[SUMMARY] = *highest;
  feelings[SUMMARY].is_on = is_on;
  for (int i = STRANGERS; !is_on && i < count_feelings (agent, gauge); i++)
    feelings[SUMMARY].crossing =
        MAX (MAX (feelings[SUMMARY].crossing, crossing), feelings[i].crossing);
}

typedef struct {
  enum { PASS_TIME, STIMULATE, SET, WITHDRAW, RETEST } how;
  double amount, still_held;
  TemperEventId cause;
  TemperThingId author;
} Update;

static inline double
level_after (const double *row, const TemperGauge *gauge, double level, double seconds)
{
  if (gauge->is_need)
    return temper_clamp (level + seconds * row[gauge->growth], 0, 1);
  if (gauge->is_exponential)
    return temper_pac_decay_exponentially (level, row[gauge->base], row[gauge->decay], seconds);
  return temper_pac_decay_linearly (level, row[gauge->base], row[gauge->decay], seconds);
}

static double
next_level (const TemperAgent *agent, const TemperGauge *gauge, double level, const Update *update)
{
  const double *row = agent->row;

  if (update->how == SET || update->how == RETEST)
    return update->how == SET ? temper_clamp (update->amount, 0, 1) : level;
  if (update->how == PASS_TIME)
    return level_after (row, gauge, level, update->amount);
  if (gauge->is_need)
    return temper_clamp (level + update->amount, 0, 1);
  if (update->how == STIMULATE)
    return temper_pac_stimulate (level, row[gauge->rise], update->amount);

  const double left = temper_pac_stimulate (row[gauge->base], row[gauge->rise], update->still_held);
  return temper_clamp (temper_pac_stimulate (level, row[gauge->rise], -update->amount),
                       MIN (level, left), MAX (level, left));
}

static void
update_feeling (const TemperAgent *agent, const TemperGauge *gauge, TemperFeeling *feeling,
                const Update *update)
{
  const bool was_on = feeling->is_on;
  const double level = next_level (agent, gauge, feeling->level, update);

  /* What an amygdala holds up is tested when it answers, or it would go off and on in each tick. */
  if (update->how == PASS_TIME && was_on && level < update->still_held) {
    feeling->level = level;
    return;
  }
  change (agent, gauge, feeling, level, update->cause);
  if (update->how == STIMULATE || update->how == SET) {
    feeling->stimulus = update->cause;
    feeling->author = update->author;
    feeling->stirred_tick = (gint32)agent->sim->header->tick;
  } else if (feeling->is_on != was_on) {
    feeling->author = TEMPER_NONE;
  }
}

static void
update_all (const TemperAgent *agent, int index, const Update *update)
{
  const TemperGauge *gauge = &agent->blueprint->gauges[index];
  TemperFeeling *feelings = temper_agent_feeling (agent, index);

  if (!gauge->is_enabled)
    return;
  if (gauge->per_kind == TEMPER_NONE) {
    update_feeling (agent, gauge, feelings, update);
    return;
  }
  for (int i = STRANGERS; i < count_feelings (agent, index); i++)
    if (i == STRANGERS || feelings[i].target != TEMPER_NONE)
      update_feeling (agent, gauge, &feelings[i], update);
  summarise (agent, index);
}

const TemperFeeling *
temper_gauge_about (const TemperAgent *agent, int gauge, TemperThingId thing)
{
  const TemperFeeling *feelings = temper_agent_feeling (agent, gauge);

  if (agent->blueprint->gauges[gauge].per_kind == TEMPER_NONE)
    return feelings;
  for (int i = FIRST_KNOWN; i < count_feelings (agent, gauge) && thing != TEMPER_NONE; i++)
    if (feelings[i].target == thing)
      return &feelings[i];
  return &feelings[STRANGERS];
}

/* With no free place, the lowest level gives way. */
static TemperFeeling *
find_or_add (const TemperAgent *agent, int gauge, TemperThingId thing, TemperEventId cause)
{
  TemperFeeling *feelings = temper_agent_feeling (agent, gauge);
  TemperFeeling *place = feelings + (temper_gauge_about (agent, gauge, thing) - feelings);

  if (place->target == thing)
    return place;
  place = &feelings[FIRST_KNOWN];
  for (int i = FIRST_KNOWN + 1; i < count_feelings (agent, gauge) && place->target != TEMPER_NONE;
       i++)
    if (feelings[i].target == TEMPER_NONE || feelings[i].level < place->level)
      place = &feelings[i];
  if (place->target != TEMPER_NONE && !feelings[STRANGERS].is_on)
    change (agent, &agent->blueprint->gauges[gauge], place, 0, cause);
  *place = feelings[STRANGERS];
  place->target = thing;
  return place;
}

void
temper_gauge_stir (const TemperAgent *agent, int index, double amount, TemperThingId source,
                   TemperThingId author, TemperEventId cause)
{
  const TemperGauge *gauge = &agent->blueprint->gauges[index];
  const Update update = { STIMULATE, amount, 0, cause, author };

  if (!gauge->is_enabled)
    return;
  if (gauge->urge != TEMPER_NONE) {
    temper_vitals_shift (agent, gauge->urge, amount, true, cause);
  } else if (gauge->per_kind == TEMPER_NONE || source == TEMPER_NONE) {
    /* One who soothes does not become the object of the feeling. */
    if (gauge->per_kind == TEMPER_NONE && !gauge->is_need && amount > 0)
      temper_agent_feeling (agent, index)->target = source;
    update_all (agent, index, &update);
  } else if (temper_model_is_a (agent->sim->model, source, gauge->per_kind)) {
    update_feeling (agent, gauge, find_or_add (agent, index, source, cause), &update);
    summarise (agent, index);
  }
}

void
temper_gauge_stimulate (const TemperAgent *agent, int gauge, double amount, TemperThingId source,
                        TemperEventId cause)
{
  temper_gauge_stir (agent, gauge, amount, source, source, cause);
}

void
temper_gauge_set (const TemperAgent *agent, int gauge, double level, TemperThingId author,
                  TemperEventId cause)
{
  const int urge = agent->blueprint->gauges[gauge].urge;

  if (urge != TEMPER_NONE)
    temper_vitals_shift (agent, urge, temper_clamp (level, 0, 1), false, cause);
  else
    update_all (agent, gauge, &(Update){ SET, level, 0, cause, author });
}

void
temper_gauge_follow (const TemperAgent *agent, int gauge, double level, TemperEventId cause)
{
  update_all (agent, gauge, &(Update){ SET, level, 0, cause, TEMPER_NONE });
}

static bool
keeps_level_for (const TemperAgent *agent, const TemperGauge *gauge, TemperThingId thing)
{
  return gauge->per_kind != TEMPER_NONE &&
         temper_model_is_a (agent->sim->model, thing, gauge->per_kind);
}

bool
temper_gauge_would_turn_on (const TemperAgent *agent, int gauge, double level, TemperThingId source)
{
  const TemperGauge *info = &agent->blueprint->gauges[gauge];

  return info->is_enabled && !temper_gauge_about (agent, gauge, source)->is_on &&
         temper_at_least (level, agent->row[info->threshold]);
}

/* With no source, one that is on stays about whoever turned it on. */
void
temper_gauge_hold (const TemperAgent *agent, int index, double level, TemperThingId source,
                   TemperEventId cause)
{
  const TemperGauge *gauge = &agent->blueprint->gauges[index];
  const bool is_directed = gauge->per_kind != TEMPER_NONE;
  TemperFeeling *feeling = temper_agent_feeling (agent, index) + (is_directed ? STRANGERS : 0);

  if (gauge->is_enabled && level > temper_gauge_about (agent, index, source)->level) {
    if (keeps_level_for (agent, gauge, source))
      feeling = find_or_add (agent, index, source, cause);
    else if (!is_directed && (source != TEMPER_NONE || !feeling->is_on))
      feeling->target = source;
    update_feeling (agent, gauge, feeling, &(Update){ SET, level, 0, cause, source });
  }
  update_all (agent, index, &(Update){ RETEST });
}

void
temper_gauge_withdraw (const TemperAgent *agent, int gauge, double amount, double still_held,
                       TemperEventId cause)
{
  update_all (agent, gauge, &(Update){ WITHDRAW, amount, still_held, cause });
}

/* False, with nothing changed, if there is more to it than a new level. */
static bool
pass_quietly (const TemperAgent *agent, const TemperGauge *gauge, TemperFeeling *feeling,
              double seconds)
{
  if (gauge->per_kind != TEMPER_NONE)
    return false;

  const double level = level_after (agent->row, gauge, feeling->level, seconds);
  if (would_be_on (agent->row, gauge, feeling, level) != feeling->is_on)
    return false;
  feeling->level = level;
  return true;
}

void
temper_gauges_pass_time (const TemperAgent *agent, double seconds)
{
  TemperFeeling *feelings = (TemperFeeling *)(agent->block + agent->layout->feelings);
  const double *row = agent->row;

  for (const TemperDrift *drift = agent->layout->drifts; drift->gauge; drift++) {
    TemperFeeling *feeling = &feelings[drift->feeling];
    const bool is_at_rest =
        drift->rest != TEMPER_NONE && feeling->level == row[drift->rest] && !feeling->is_on;
    if (!is_at_rest && !pass_quietly (agent, drift->gauge, feeling, seconds))
      update_all (agent, drift->index,
                  &(Update){ PASS_TIME, seconds, temper_amygdala_floor (agent, drift->index), 0 });
  }
}

void
temper_gauges_retest (const TemperAgent *agent, TemperEventId cause)
{
  if (agent->blueprint->physiology)
    temper_vitals_retest (agent, cause);
  for (int i = 0; i < agent->blueprint->n_gauges; i++)
    update_all (agent, i, &(Update){ RETEST, 0, 0, cause });
}

void
temper_gauges_start (const TemperAgent *agent)
{
  const TemperContext context = temper_context (agent, TEMPER_NONE);

  for (int i = 0; i < agent->blueprint->n_gauges; i++) {
    const TemperGauge *gauge = &agent->blueprint->gauges[i];
    for (int j = 0; j < count_feelings (agent, i); j++) {
      TemperFeeling *feeling = temper_agent_feeling (agent, i) + j;
      feeling->level = gauge->is_enabled ? temper_setting (&context, gauge->start) : 0;
      feeling->target = feeling->author = TEMPER_NONE;
    }
  }
}
