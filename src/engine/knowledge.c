#include "engine/knowledge.h"

const TemperPercept *
temper_agent_percept_of (const TemperAgent *self, TemperThingId thing)
{
  int count = 0;
  const TemperPercept *first = temper_agent_percepts (self, &count);

  for (; count > 1; count -= count / 2)
    first += first[count / 2].thing <= thing ? count / 2 : 0;
  return count > 0 && first->thing == thing ? first : NULL;
}

static int
count_memories (const TemperAgent *self)
{
  return self->layout->n_memories > 0 ? temper_agent_mind (self)->n_memories : 0;
}

static TemperMemory *
find_memory (const TemperAgent *self, TemperThingId thing)
{
  TemperMemory *memories = temper_agent_memories (self);

  for (int i = count_memories (self) - 1; i >= 0; i--)
    if (memories[i].thing == thing)
      return &memories[i];
  return NULL;
}

bool
temper_agent_locate (const TemperAgent *self, TemperThingId thing, TemperVec *place)
{
  if (thing == TEMPER_NONE)
    return false;

  const TemperPercept *percept = temper_agent_percept_of (self, thing);
  const TemperMemory *memory = percept ? NULL : find_memory (self, thing);

  if (thing == self->id || temper_model_is_place (self->sim->model, thing))
    *place = self->sim->stage.bodies[thing].place;
  else if (percept && (percept->flags & TEMPER_PERCEIVED))
    *place = percept->place;
  else if (memory)
    *place = memory->place;
  else
    return false;
  return true;
}

double
temper_agent_distance_to (const TemperAgent *self, TemperVec place)
{
  return temper_ground_distance (&self->sim->model->ground, temper_agent_body (self)->place, place);
}

typedef struct {
  TemperThingId thing;
  double distance;
} Nearest;

/* Ties go by name, since the order of memories depends on what else has been seen. */
static void
offer (Nearest *nearest, const TemperAgent *agent, TemperThingId thing, TemperVec place)
{
  const double distance = temper_agent_distance_to (agent, place);

  if (temper_above (nearest->distance, distance) ||
      (temper_equal (nearest->distance, distance) && thing < nearest->thing))
    *nearest = (Nearest){ thing, distance };
}

TemperThingId
temper_agent_nearest (const TemperAgent *self, int kind)
{
  const TemperMemory *memories = temper_agent_memories (self);
  Nearest nearest = { TEMPER_NONE, INFINITY };
  int count = 0;
  const TemperPercept *percepts = temper_agent_percepts (self, &count);

  if (self->sim->model->kinds[kind].n_things == 0)
    return TEMPER_NONE;
  for (int i = 0; i < count; i++)
    if (temper_percept_is_of_kind (self->sim, &percepts[i], kind))
      offer (&nearest, self, percepts[i].thing, percepts[i].place);
  for (int i = 0; i < count_memories (self); i++)
    if (temper_kinship_is_a (&self->sim->kinship, memories[i].thing, kind))
      offer (&nearest, self, memories[i].thing, memories[i].place);
  return nearest.thing;
}

/* Agents move on, so where they were is worth less than where an object was. */
static bool
is_worth_less (const TemperModel *model, const TemperMemory *a, const TemperMemory *b)
{
  const bool is_agent = temper_model_is_agent (model, a->thing);

  if (is_agent != temper_model_is_agent (model, b->thing))
    return is_agent;
  return a->tick != b->tick ? a->tick < b->tick : a->thing > b->thing;
}

static TemperMemory *
make_room (const TemperAgent *self, const TemperMemory *newcomer)
{
  TemperMemory *memories = temper_agent_memories (self);
  TemperMemory *least = memories;

  if (count_memories (self) < self->layout->n_memories)
    return &memories[temper_agent_mind (self)->n_memories++];
  for (int i = 1; i < self->layout->n_memories; i++)
    if (is_worth_less (self->sim->model, &memories[i], least))
      least = &memories[i];
  return is_worth_less (self->sim->model, least, newcomer) ? least : NULL;
}

static gint32
date_of_memories (const TemperAgent *self)
{
  return temper_agent_may_forget (self) ? (gint32)self->sim->header->tick : 0;
}

/* Returns the memory's index, or TEMPER_NONE if it is not worth a place. */
static int
keep_in_mind (const TemperAgent *self, TemperThingId thing, TemperVec place)
{
  const TemperMemory fresh = { place, thing, date_of_memories (self) };
  TemperMemory *memory = find_memory (self, thing);

  if (!memory && self->layout->n_memories > 0 && thing != self->id)
    memory = make_room (self, &fresh);
  if (!memory)
    return TEMPER_NONE;
  *memory = fresh;
  return (int)(memory - temper_agent_memories (self));
}

void
temper_agent_remember (const TemperAgent *self, TemperThingId thing, TemperVec place)
{
  keep_in_mind (self, thing, place);
  self->sim->has_news = true;
}

void
temper_agent_forget (const TemperAgent *self, TemperThingId thing)
{
  TemperMemory *memory = find_memory (self, thing);

  self->sim->has_news = true;
  if (memory)
    *memory = temper_agent_memories (self)[--temper_agent_mind (self)->n_memories];
}

/* Things are mostly remembered in the order in which they are perceived, so the memory after the
 * last one found is tried first. */
void
temper_agent_remember_percepts (const TemperAgent *self)
{
  const gint32 tick = date_of_memories (self);
  TemperMemory *memories = temper_agent_memories (self);
  int count = 0;
  const TemperPercept *percepts = temper_agent_percepts (self, &count);
  int n_memories = count_memories (self);
  int next = 0;

  for (const TemperPercept *percept = percepts; count-- > 0; percept++) {
    const bool is_perceived = percept->flags & TEMPER_PERCEIVED;
    if (is_perceived && next < n_memories && memories[next].thing == percept->thing) {
      memories[next++] = (TemperMemory){ percept->place, percept->thing, tick };
      continue;
    }
    if (is_perceived)
      next = keep_in_mind (self, percept->thing, percept->place) + 1;
    else
      temper_agent_forget (self, percept->thing);
    n_memories = count_memories (self);
  }
}
