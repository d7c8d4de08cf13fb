#include "engine/running.h"

#include "engine/mind.h"

static void
add_strands (const TemperAgent *agent, const TemperFrame *frame, GArray *strands)
{
  const TemperStrand strand = { frame->goal, frame->plan, frame->step };

  g_array_append_val (strands, strand);
  for (int i = frame->child; i != TEMPER_NONE; i = temper_agent_frame (agent, i)->sibling)
    add_strands (agent, temper_agent_frame (agent, i), strands);
}

GArray *
temper_sim_strands (TemperSim *self, TemperThingId agent)
{
  const TemperAgent view = temper_agent (self, agent);
  const int running = temper_agent_mind (&view)->running;
  const int root =
      running != TEMPER_NONE ? temper_agent_intention (&view, running)->root : TEMPER_NONE;
  GArray *strands = g_array_new (FALSE, FALSE, sizeof (TemperStrand));

  if (root != TEMPER_NONE)
    add_strands (&view, temper_agent_frame (&view, root), strands);
  return strands;
}
