/* The value of each reading. */

#include "engine/body.h"
#include "engine/improvise/improvise.h"
#include "engine/mood.h"

static int
count_frames (const TemperAgent *owner, int goal, int first)
{
  int count = 0;

  for (int i = first; i != TEMPER_NONE; i = temper_agent_frame (owner, i)->sibling) {
    const TemperFrame *frame = temper_agent_frame (owner, i);
    count += (frame->goal == goal) + count_frames (owner, goal, frame->child);
  }
  return count;
}

G_NO_INLINE static int
count_held (const TemperAgent *owner, int goal, bool only_running)
{
  int count = 0;

  for (int i = 0; i < owner->layout->n_intentions; i++)
    if (!only_running || i == temper_agent_mind (owner)->running)
      count += count_frames (owner, goal, temper_agent_intention (owner, i)->root);
  return count;
}

G_NO_INLINE static double
read_setting (const TemperAgent *owner, TemperSlot slot)
{
  const TemperContext context = temper_context (owner, TEMPER_NONE);
  const double value = temper_setting (&context, slot);

  return isnan (value) ? 0 : value;
}

TemperValue
temper_read_uncommon (const TemperAgent *owner, TemperRef ref)
{
  const TemperBody *body = temper_agent_body (owner);

  if (temper_reading_is_of_repertoire (ref.reading))
    return temper_number (temper_improviser_read (owner, ref));
  switch (ref.reading) {
  case TEMPER_READING_SETTING:
    return temper_number (read_setting (owner, ref.index));
  case TEMPER_READING_X:
    return temper_number (body->place.x);
  case TEMPER_READING_Y:
    return temper_number (body->place.y);
  case TEMPER_READING_HEADING:
    return temper_number (temper_heading (body->facing));
  case TEMPER_READING_ALTITUDE:
    return temper_number (body->altitude);
  case TEMPER_READING_VELOCITY:
    return temper_number (temper_vec_length (body->velocity));
  case TEMPER_READING_STOCK:
    return temper_number (owner->sim->stage.stocks[owner->id - owner->sim->model->n_agents].left);
  case TEMPER_READING_CARRYING:
  case TEMPER_READING_CARRIER:
    return temper_thing (owner->sim->stage.grips[owner->id].other);
  case TEMPER_READING_TARGET:
    return temper_thing (temper_agent_feeling (owner, ref.index)->target);
  case TEMPER_READING_ACHIEVED:
    return temper_number (temper_agent_tally (owner, ref.index)->achieved);
  case TEMPER_READING_FAILED:
    return temper_number (temper_agent_tally (owner, ref.index)->failed);
  case TEMPER_READING_HELD:
    return temper_number (count_held (owner, ref.index, false));
  case TEMPER_READING_RUNNING:
    return temper_number (count_held (owner, ref.index, true) > 0);
  case TEMPER_READING_ACTIVE:
    return temper_number (temper_agent_watch (owner, ref.index)->n_active);
  case TEMPER_READING_WINS:
    return temper_number (temper_need_wins (owner, ref.index));
  case TEMPER_READING_FORCE:
    return temper_number (temper_plan_force (owner, ref.index));
  case TEMPER_READING_BALANCE:
    return temper_number (temper_plan_balance (owner, ref.index));
  case TEMPER_READING_PLAN_CHANCE:
    return temper_number (
        temper_contest_chance (owner, owner->blueprint->plans[ref.index].first_contest));
  case TEMPER_READING_CHANCE:
    return temper_number (temper_contest_chance (owner, ref.index));
  case TEMPER_READING_PLEASURE:
  case TEMPER_READING_AROUSAL:
  case TEMPER_READING_DOMINANCE:
    return temper_number (
        temper_agent_mood (owner)->point.axes[ref.reading - TEMPER_READING_PLEASURE]);
  case TEMPER_READING_AMYGDALA_ANGER:
  case TEMPER_READING_AMYGDALA_FEAR:
  case TEMPER_READING_AMYGDALA_JOY:
    return temper_number (temper_amygdala_read (owner, ref.reading));
  default:
    return temper_number (temper_vitals_read (owner, ref.reading));
  }
}
