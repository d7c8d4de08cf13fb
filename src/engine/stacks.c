#include "engine/stacks.h"

#include "engine/mind.h"

static void
add_lines (const TemperAgent *agent, int index, int depth, GArray *lines)
{
  const TemperFrame *frame = temper_agent_frame (agent, index);
  const bool is_lasting = frame->status == TEMPER_FRAME_LASTING;
  const TemperStackLine line = {
    depth,
    frame->goal,
    frame->plan,
    is_lasting ? frame->step : TEMPER_NONE,
    frame->target,
    frame->subject,
    is_lasting && frame->remaining >= 0 ? frame->remaining * agent->sim->model->step : NAN,
  };

  g_array_append_val (lines, line);
  for (int i = frame->child; i != TEMPER_NONE; i = temper_agent_frame (agent, i)->sibling)
    add_lines (agent, i, depth + 1, lines);
}

GArray *
temper_sim_stack (TemperSim *self, TemperThingId agent, const TemperPursuit *pursuit)
{
  const TemperAgent view = temper_agent (self, agent);
  const int *first = view.layout->first_intention;
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (TemperStackLine));

  for (int i = first[pursuit->goal]; i < first[pursuit->goal + 1]; i++) {
    const TemperIntention *place = temper_agent_intention (&view, i);
    if (place->root != TEMPER_NONE && place->target == pursuit->target)
      add_lines (&view, place->root, 0, lines);
  }
  return lines;
}

static void
add_strands (const TemperAgent *agent, int first, GArray *strands)
{
  for (int i = first; i != TEMPER_NONE; i = temper_agent_frame (agent, i)->sibling) {
    const TemperFrame *frame = temper_agent_frame (agent, i);
    const TemperStrand strand = { frame->goal, frame->plan, frame->step };

    g_array_append_val (strands, strand);
    add_strands (agent, frame->child, strands);
  }
}

GArray *
temper_sim_strands (TemperSim *self, TemperThingId agent)
{
  const TemperAgent view = temper_agent (self, agent);
  GArray *strands = g_array_new (FALSE, FALSE, sizeof (TemperStrand));

  add_strands (&view, temper_agent_running_root (&view), strands);
  return strands;
}
