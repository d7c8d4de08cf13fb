#include "engine/world/stillness.h"

#include <string.h>

enum { MOST_THINGS = 512, N_PARTS = 4 };

typedef struct {
  const void *start;
  gsize size;
} Part;

static inline void
list_parts (const TemperStage *stage, Part parts[N_PARTS])
{
  const gsize n_things = stage->model->n_things;
  const gsize n_agents = stage->model->n_agents;

  parts[0] = (Part){ stage->bodies, n_things * sizeof *stage->bodies };
  parts[1] = (Part){ stage->stocks, (n_things - n_agents) * sizeof *stage->stocks };
  parts[2] = (Part){ stage->grips, n_things * sizeof *stage->grips };
  parts[3] = (Part){ stage->senses, n_agents * sizeof *stage->senses };
}

void
temper_stillness_init (TemperStillness *self, TemperArena *arena, const TemperModel *model)
{
  Part parts[N_PARTS];
  gsize size = 0;

  list_parts (&(TemperStage){ .model = model }, parts);
  for (int i = 0; i < N_PARTS; i++)
    size += parts[i].size;
  self->copy = model->n_things <= MOST_THINGS ? temper_arena_alloc (arena, size) : NULL;
  self->is_kept = false;
}

void
temper_stillness_keep (TemperStillness *self, const TemperStage *stage)
{
  char *copy = self->copy;
  Part parts[N_PARTS];

  if (!copy)
    return;
  list_parts (stage, parts);
  for (int i = 0; i < N_PARTS; copy += parts[i++].size)
    memcpy (copy, parts[i].start, parts[i].size);
  self->is_kept = true;
  self->is_in_doubt = false;
}

bool
temper_stillness_holds (TemperStillness *self, const TemperStage *stage)
{
  const char *copy = self->copy;
  Part parts[N_PARTS];

  if (!self->is_kept)
    return false;
  if (stage->is_undisturbed && !self->is_in_doubt)
    return true;
  self->is_in_doubt = true;
  list_parts (stage, parts);
  for (int i = 0; i < N_PARTS; copy += parts[i++].size)
    if (memcmp (copy, parts[i].start, parts[i].size) != 0)
      return false;
  self->is_in_doubt = false;
  return true;
}
