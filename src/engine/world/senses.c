/* Who sees, smells and hears what. */

#include <stdlib.h>
#include <string.h>

#include "engine/world/plane.h"

typedef struct {
  TemperPercept percept;
  double square; /* of the distance */
} Found;

typedef struct {
  TemperPlane *plane;
  const TemperStage *stage;
  TemperThingId agent;
  Found found[2 * TEMPER_MOST_PERCEPTS];
  int count;
  double horizon; /* squared: once attention is full, anything farther is passed over */
} Senser;

static bool
is_within (double square, double range)
{
  const double reach = range + TEMPER_TOLERANCE;

  return range > 0 && square <= reach * reach;
}

static int
compare_by_distance (const void *a, const void *b)
{
  const Found *left = a;
  const Found *right = b;

  if (left->square != right->square)
    return left->square < right->square ? -1 : 1;
  return left->percept.thing - right->percept.thing;
}

static void
keep_nearest (Senser *self)
{
  qsort (self->found, self->count, sizeof *self->found, compare_by_distance);
  self->count = TEMPER_MOST_PERCEPTS;
  self->horizon = self->found[self->count - 1].square;
}

static void
add (Senser *self, TemperPercept percept, double square)
{
  if (self->count == G_N_ELEMENTS (self->found))
    keep_nearest (self);
  self->found[self->count++] = (Found){ percept, square };
}

static TemperPerceptFlags
sense_one (const Senser *self, TemperThingId thing, TemperVec offset, double square)
{
  const TemperModel *model = self->stage->model;
  const TemperSenses *senses = &self->stage->senses[self->agent];
  const TemperBody *body = &self->stage->bodies[self->agent];
  TemperPerceptFlags flags = is_within (square, senses->smell) ? TEMPER_SMELLED : 0;

  if (is_within (square, senses->sight) &&
      (senses->edge_cosine <= -1 || temper_at_least (temper_vec_dot (offset, body->facing),
                                                     senses->edge_cosine * sqrt (square))))
    flags |= TEMPER_SEEN;
  if (flags && model->ground.n_walls > 0 &&
      !temper_walls_let_see (&model->ground, body->place, offset))
    flags = flags & TEMPER_SMELLED ? TEMPER_SMELLED | TEMPER_WALLED_OFF : 0;
  if (temper_model_is_place (model, thing))
    return 0;
  if (flags && thing >= model->n_agents && self->stage->stocks[thing - model->n_agents].left <= 0)
    return TEMPER_GONE;
  if (flags && thing >= model->n_agents && self->stage->grips[thing].other != TEMPER_NONE &&
      self->stage->grips[thing].other != self->agent)
    flags |= TEMPER_TAKEN;
  return flags;
}

static void
look_and_sniff (Senser *self)
{
  const TemperSenses *senses = &self->stage->senses[self->agent];
  const TemperVec place = self->stage->bodies[self->agent].place;
  const double range = MAX (senses->sight, senses->smell);

  if (range <= 0)
    return;

  TemperGridWalk walk = temper_grid_walk (&self->plane->grid, place, range);
  self->horizon = (range + TEMPER_TOLERANCE) * (range + TEMPER_TOLERANCE);
  for (const TemperGridItem *item; (item = temper_grid_walk_next (&walk));) {
    const TemperVec offset = temper_ground_offset (&self->stage->model->ground, place, item->place);
    const double square = temper_vec_dot (offset, offset);
    const TemperPerceptFlags flags = square <= self->horizon && item->thing != self->agent
                                         ? sense_one (self, item->thing, offset, square)
                                         : 0;
    if (flags)
      add (self, (TemperPercept){ item->place, item->thing, flags }, square);
  }
}

/* A sound gives away where its maker was. */
static void
place_maker (Senser *self, const TemperNoise *noise, double square)
{
  for (int i = 0; i < self->count; i++) {
    if (self->found[i].percept.thing == noise->maker) {
      self->found[i].percept.flags |= TEMPER_HEARD;
      return;
    }
  }
  add (self, (TemperPercept){ noise->place, noise->maker, TEMPER_HEARD }, square);
}

/* Makers within earshot go by the grid, widened by how far any has moved since it made its noise.
 */
static void
find_makers (Senser *self, const TemperNoise *noises)
{
  const TemperPlane *plane = self->plane;
  const double range = self->stage->senses[self->agent].hearing;
  const TemperVec place = self->stage->bodies[self->agent].place;
  TemperGridWalk walk = temper_grid_walk (&plane->grid, place, range + plane->noise_drift);

  self->horizon = INFINITY;
  for (const TemperGridItem *item; (item = temper_grid_walk_next (&walk));) {
    const TemperRange made = plane->noises_by[item->thing];
    if (made.count == 0 || item->thing == self->agent)
      continue;

    const TemperVec origin = noises[made.first].place;
    const TemperVec offset = temper_ground_offset (&self->stage->model->ground, place, origin);
    const double square = temper_vec_dot (offset, offset);
    if (is_within (square, range) && square <= self->horizon)
      add (self, (TemperPercept){ origin, item->thing, TEMPER_HEARD }, square);
  }
  if (self->count > TEMPER_MOST_PERCEPTS)
    keep_nearest (self);
}

static void
listen (Senser *self, const TemperNoise *noises)
{
  Senser ears;

  ears.plane = self->plane;
  ears.stage = self->stage;
  ears.agent = self->agent;
  ears.count = 0;
  find_makers (&ears, noises);
  /* With room for all, no percept is let go before its maker has been looked for. */
  if (self->count > TEMPER_MOST_PERCEPTS)
    keep_nearest (self);
  for (int i = 0; i < ears.count; i++) {
    const TemperRange made = self->plane->noises_by[ears.found[i].percept.thing];
    for (int noise = made.first; noise < made.first + made.count; noise++) {
      const TemperHearing hearing = { self->agent, noise };
      g_array_append_val (self->stage->perception->hearings, hearing);
    }
    place_maker (self, &noises[made.first], ears.found[i].square);
  }
}

static void
index_noises (TemperPlane *plane, const TemperStage *stage, const TemperNoise *noises, int n_noises)
{
  memset (plane->noises_by, 0, stage->model->n_things * sizeof *plane->noises_by);
  plane->noise_drift = 0;
  for (int i = n_noises - 1; i >= 0; i--) {
    TemperRange *made = &plane->noises_by[noises[i].maker];
    *made = (TemperRange){ i, made->count + 1 };
    plane->noise_drift =
        fmax (plane->noise_drift, temper_ground_distance (&stage->model->ground, noises[i].place,
                                                          stage->bodies[noises[i].maker].place));
  }
}

/* Sorted by thing, so that no sum over them depends on the grid, and so on bystanders. */
static void
publish (Senser *self)
{
  TemperPerception *perception = self->stage->perception;
  const int first = (int)perception->percepts->len;

  if (self->count > TEMPER_MOST_PERCEPTS)
    keep_nearest (self);
  perception->ranges[self->agent] = (TemperRange){ first, self->count };
  if (self->count == 0)
    return;

  g_array_set_size (perception->percepts, first + self->count);
  TemperPercept *sorted = &g_array_index (perception->percepts, TemperPercept, first);
  for (int i = 0; i < self->count; i++) {
    int j = i;
    for (; j > 0 && sorted[j - 1].thing > self->found[i].percept.thing; j--)
      sorted[j] = sorted[j - 1];
    sorted[j] = self->found[i].percept;
  }
}

void
temper_plane_sense (TemperWorld *world, const TemperStage *stage, const TemperNoise *noises,
                    int n_noises)
{
  TemperPlane *plane = (TemperPlane *)world;
  Senser senser;

  senser.plane = plane;
  senser.stage = stage;
  temper_grid_fill (&plane->grid, stage->bodies);
  if (n_noises > 0)
    index_noises (plane, stage, noises, n_noises);
  /* In the grid's order, since neighbours then look at the same memory. */
  for (int i = 0; i < plane->grid.n_items; i++) {
    senser.agent = plane->grid.items[i].thing;
    senser.count = 0;
    if (senser.agent >= stage->model->n_agents)
      continue;
    look_and_sniff (&senser);
    if (n_noises > 0 && stage->senses[senser.agent].hearing > 0)
      listen (&senser, noises);
    publish (&senser);
  }
}
