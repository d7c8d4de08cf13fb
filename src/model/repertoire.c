#include "model/repertoire.h"

#include <string.h>

int
temper_behaviour_count (TemperBehaviour self)
{
  int count = 0;

  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++)
    count += self.atoms[part] != TEMPER_NONE;
  return count;
}

bool
temper_behaviour_equal (TemperBehaviour a, TemperBehaviour b)
{
  return memcmp (a.atoms, b.atoms, sizeof a.atoms) == 0;
}

TemperBehaviour
temper_behaviour_select (TemperBehaviour self, TemperParallel parts)
{
  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++)
    if (!temper_parallel_has (parts, part))
      self.atoms[part] = TEMPER_NONE;
  return self;
}

void
temper_behaviour_append_names (GString *out, const TemperRepertoire *repertoire,
                               TemperBehaviour self, const char *separator)
{
  const char *before = "";

  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++) {
    if (self.atoms[part] == TEMPER_NONE)
      continue;
    g_string_append (out, before);
    g_string_append (out, repertoire->atoms[self.atoms[part]].part->name);
    before = separator;
  }
}

static bool
allows (const TemperAtom *self, const TemperAtom *other)
{
  for (int i = 0; i < self->n_goes_with; i++)
    if (self->goes_with[i] == other->part->index)
      return true;
  return temper_parallel_has (self->goes_with_parts, other->body_part);
}

bool
temper_atoms_go_together (const TemperAtom *a, const TemperAtom *b)
{
  return allows (a, b) && allows (b, a);
}
