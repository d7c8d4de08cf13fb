/* Steering by the neighbours of one's own kind. */

#include "engine/world/plane.h"

/* In a large crowd a neighbour's data is rarely in the cache. So percepts are fetched this many
 * requests ahead, and the first few bodies that they name half as many. */
enum { LOOK_AHEAD = 16, N_FETCHED = 4, LARGE_CROWD = 4096 };

void
temper_plane_prepare_flock (const TemperStage *stage, const TemperRequest *request, int n_after)
{
  const TemperPerception *perception = stage->perception;
  const TemperPercept *percepts = (const TemperPercept *)perception->percepts->data;
  const int last = (int)perception->percepts->len - N_FETCHED;

  if (n_after < LOOK_AHEAD || last < LARGE_CROWD)
    return;

  const TemperPercept *later =
      &percepts[MIN (perception->ranges[request[LOOK_AHEAD].agent].first, last)];
  const TemperPercept *sooner =
      &percepts[MIN (perception->ranges[request[LOOK_AHEAD / 2].agent].first, last)];
  __builtin_prefetch (later);
  __builtin_prefetch (&later[N_FETCHED - 1].flags);
#pragma GCC unroll 4
  for (int i = 0; i < N_FETCHED; i++)
    __builtin_prefetch (&stage->bodies[sooner[i].thing].velocity);
}

static bool
is_of_kind (const TemperModel *model, int its_kind, int kind)
{
  return its_kind == kind || (kind != TEMPER_NONE && its_kind != TEMPER_NO_FLOCK &&
                              temper_model_kind_is_a (model, its_kind, kind));
}

TemperVec
temper_plane_flock (const TemperPlane *self, const TemperStage *stage, const TemperRequest *request)
{
  const TemperBody *body = &stage->bodies[request->agent];
  const int kind = self->flock_kinds[request->agent];
  TemperFlockSum sum = { 0 };
  int count = 0;
  const TemperPercept *percepts = temper_perception_of (stage->perception, request->agent, &count);

  for (int i = 0; i < count; i++)
    if ((percepts[i].flags & TEMPER_SEEN) &&
        is_of_kind (stage->model, self->flock_kinds[percepts[i].thing], kind))
      temper_flock_add (
          &sum, &request->rules,
          temper_ground_offset (&stage->model->ground, body->place, percepts[i].place),
          stage->bodies[percepts[i].thing].velocity);
  if (sum.n_seen == 0)
    return body->facing;
  return temper_vec_unit (
      temper_vec_add (body->velocity,
                      temper_vec_scale (temper_flock_acceleration (&sum), stage->model->step)),
      body->facing);
}
