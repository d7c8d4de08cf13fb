/* Looking at a run from outside. */

#include "engine/mind.h"

const TemperBody *
temper_sim_body (const TemperSim *self, TemperThingId thing)
{
  return &self->stage.bodies[thing];
}

const TemperFeeling *
temper_sim_feeling (TemperSim *self, TemperThingId agent, int gauge)
{
  const TemperAgent view = temper_agent (self, agent);

  return temper_agent_feeling (&view, gauge);
}

TemperValue
temper_sim_read (TemperSim *self, TemperThingId thing, TemperReading reading, int index)
{
  const TemperAgent view = temper_agent (self, thing);
  const TemperFault fault = self->fault;
  const TemperValue value = temper_read (&view, (TemperRef){ reading, index });

  self->fault = fault;
  return value;
}

TemperValue
temper_sim_peek (TemperSim *self, const TemperExpr *expr)
{
  const TemperFault fault = self->fault;
  const TemperValue value = temper_sim_evaluate (self, expr);

  self->fault = fault;
  return value;
}

bool
temper_sim_try (TemperSim *self, const TemperExpr *expr, TemperValue *value,
                TemperDiagnostics *diagnostics)
{
  const TemperFault earlier = self->fault;

  self->fault.kind = TEMPER_FAULT_NONE;
  *value = temper_sim_evaluate (self, expr);

  const bool is_sound = !temper_sim_has_fault (self);
  if (!is_sound)
    temper_sim_report_fault (self, diagnostics);
  self->fault = earlier;
  return is_sound;
}

double
temper_sim_setting (TemperSim *self, TemperThingId thing, TemperSlot slot)
{
  return temper_sim_read (self, thing, TEMPER_READING_SETTING, slot).number;
}

int
temper_sim_running_goal (TemperSim *self, TemperThingId agent)
{
  const TemperAgent view = temper_agent (self, agent);
  const int running = temper_agent_mind (&view)->running;

  return running != TEMPER_NONE ? view.layout->goal_of[running] : TEMPER_NONE;
}

static TemperPursuit
describe (const TemperAgent *agent, int intention)
{
  const TemperFrame *frame = temper_agent_root (agent, intention);
  TemperPursuit pursuit = {
    .goal = frame->goal,
    .plan = frame->plan,
    .step = TEMPER_NONE,
    .target = frame->target,
    .subject = TEMPER_NONE,
    .priority = temper_intention_priority (agent, intention),
    .is_running = intention == temper_agent_mind (agent)->running,
  };

  while (frame->child != TEMPER_NONE)
    frame = temper_agent_frame (agent, frame->child);
  pursuit.inner_plan = frame->plan;
  if (frame->status == TEMPER_FRAME_LASTING) {
    pursuit.step = frame->step;
    pursuit.subject = frame->subject;
    pursuit.is_consuming = pursuit.is_running &&
                           agent->blueprint->steps[frame->step].element == TEMPER_ELEMENT_CONSUME &&
                           temper_action_is_in_reach (agent, frame->subject);
  }
  return pursuit;
}

static int
compare_pursuits (gconstpointer a, gconstpointer b)
{
  const TemperPursuit *left = a;
  const TemperPursuit *right = b;

  if (left->is_running != right->is_running)
    return left->is_running ? -1 : 1;
  return (left->priority < right->priority) - (left->priority > right->priority);
}

GArray *
temper_sim_pursuits (TemperSim *self, TemperThingId agent)
{
  const TemperAgent view = temper_agent (self, agent);
  const TemperFault fault = self->fault;
  GArray *pursuits = g_array_new (FALSE, FALSE, sizeof (TemperPursuit));

  for (int i = 0; i < view.layout->n_intentions; i++) {
    if (temper_agent_intention (&view, i)->root != TEMPER_NONE) {
      const TemperPursuit pursuit = describe (&view, i);
      g_array_append_val (pursuits, pursuit);
    }
  }
  g_array_sort (pursuits, compare_pursuits);
  self->fault = fault;
  return pursuits;
}

const double *
temper_sim_row (TemperSim *self, TemperThingId thing)
{
  return temper_agent (self, thing).row;
}
