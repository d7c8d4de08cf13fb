#include "engine/kinship.h"

/* Gives the kind the next free numbers among its parent's. Index 0 of next is for kinds without
 * one. */
static void
number_kind (TemperKinship *self, const TemperModel *model, int kind, guint *next)
{
  const int parent = model->kinds[kind].parent;

  self->spans[kind].first = next[parent + 1];
  next[parent + 1] += self->spans[kind].count;
  next[kind + 1] = self->spans[kind].first + 1;
}

/* From the eldest ancestor that has no number yet. */
static void
number_line (TemperKinship *self, const TemperModel *model, int kind, guint *next)
{
  while (next[kind + 1] == 0) {
    int eldest = kind;
    while (model->kinds[eldest].parent != TEMPER_NONE && next[model->kinds[eldest].parent + 1] == 0)
      eldest = model->kinds[eldest].parent;
    number_kind (self, model, eldest, next);
  }
}

void
temper_kinship_init (TemperKinship *self, TemperArena *arena, const TemperModel *model)
{
  guint *next = TEMPER_NEW (arena, guint, model->n_kinds + 1);

  self->spans = TEMPER_NEW (arena, TemperKindSpan, model->n_kinds);
  self->numbers = TEMPER_NEW (arena, guint, model->n_things);
  for (int kind = 0; kind < model->n_kinds; kind++)
    for (int i = kind; i != TEMPER_NONE && model->kinds[kind].n_things > 0;
         i = model->kinds[i].parent)
      self->spans[i].count++;
  for (TemperThingId id = 0; id < model->n_things; id++) {
    const int kind = model->things[id].kind;
    if (kind != TEMPER_NONE)
      number_line (self, model, kind, next);
    self->numbers[id] = kind != TEMPER_NONE ? self->spans[kind].first : G_MAXUINT;
  }
}
