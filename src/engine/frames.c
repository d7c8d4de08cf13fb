/* An agent's pool of frames. The free ones are chained through sibling. */

#include <string.h>

#include "engine/mind.h"

static const TemperFrame blank = {
  .child = TEMPER_NONE,
  .sibling = TEMPER_NONE,
  .status = TEMPER_FRAME_READY,
  .plan = TEMPER_NONE,
  .step = TEMPER_NONE,
  .subject = TEMPER_NONE,
  .culprit = TEMPER_NONE,
};

int
temper_frame_new (const TemperAgent *agent, int goal, TemperThingId target, int depth)
{
  TemperMind *mind = temper_agent_mind (agent);
  const int index = mind->free_frame;

  if (index == TEMPER_NONE)
    return TEMPER_NONE;

  TemperFrame *frame = temper_agent_frame (agent, index);
  mind->free_frame = frame->sibling;
  memcpy (frame, &blank, sizeof blank);
  for (int i = 0; i < agent->layout->frame_size - (int)sizeof *frame; i += 8)
    memset ((char *)frame->words + i, 0, 8);
  frame->scope = (gint16)index;
  frame->depth = (guint8)depth;
  frame->goal = goal;
  frame->target = target;
  return index;
}

void
temper_frame_free (const TemperAgent *agent, int index, TemperEventId cause)
{
  TemperMind *mind = temper_agent_mind (agent);
  TemperFrame *frame = temper_agent_frame (agent, index);

  if (frame->child != TEMPER_NONE)
    temper_frame_free_children (agent, frame, cause);
  if (frame->prospects)
    temper_appraise_withdraw (agent, frame, frame->prospects, cause);
  frame->status = TEMPER_FRAME_FREE;
  frame->sibling = (gint16)mind->free_frame;
  mind->free_frame = index;
}

void
temper_frame_free_children (const TemperAgent *agent, TemperFrame *frame, TemperEventId cause)
{
  while (frame->child != TEMPER_NONE) {
    const int child = frame->child;
    frame->child = temper_agent_frame (agent, child)->sibling;
    temper_frame_free (agent, child, cause);
  }
}
