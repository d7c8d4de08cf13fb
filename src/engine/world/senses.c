/* Who sees, smells and hears what. */

#include <string.h>

#include "engine/world/plane.h"

enum { LOOK_AHEAD = 12 }; /* agents whose data is fetched before their turn */

typedef struct {
  TemperPlane *plane;
  const TemperStage *stage;
  const TemperGridItem *item; /* the agent */
  const TemperSenses *senses;
} Senser;

/* The square of the farthest distance that is within the range; negative if none is. */
static double
square_within (double range)
{
  const double reach = range + TEMPER_TOLERANCE;

  return range > 0 ? reach * reach : -1;
}

/* Far from every edge, the shortest way to what is in range cannot cross one. */
static inline TemperGround
ground_around (const TemperGround *ground, TemperVec place, double range)
{
  const double margin = range + 1;

  return (TemperGround){ ground->width, ground->height,
                         ground->wraps && (MIN (place.x, ground->width - place.x) < margin ||
                                           MIN (place.y, ground->height - place.y) < margin) };
}

/* Leaves in the grid's list only those in range. Whether one is cannot be foreseen, so nothing here
 * branches on it: each is written down, and counted only if it is. */
static inline int
list_in_range (const Senser *self, const TemperGround *ground, double range)
{
  const TemperGrid *grid = &self->plane->grid;
  const TemperGridItem *items = grid->items;
  const TemperVec place = self->item->place;
  const int own = (int)(self->item - items);
  const double farthest = square_within (range);
  const int n_near = temper_grid_find (grid, place, range);
  int *list = grid->found;
  int count = 0;

  for (int i = 0; i < n_near; i++) {
    const int index = list[i];
    const TemperVec offset = temper_ground_offset (ground, place, items[index].place);

    list[count] = index;
    count += (temper_vec_dot (offset, offset) <= farthest) & (index != own);
  }
  return count;
}

/* By distance alone. */
static int
find_in_range (const Senser *self, double range, TemperFound *restrict found)
{
  const TemperVec place = self->item->place;
  const TemperGround ground = ground_around (&self->stage->model->ground, place, range);
  const double sight = square_within (self->senses->sight);
  const double smell = square_within (self->senses->smell);
  const int count = list_in_range (self, &ground, range);

  for (int i = 0; i < count; i++) {
    const TemperGridItem *item = temper_grid_found (&self->plane->grid, i);
    const TemperVec offset = temper_ground_offset (&ground, place, item->place);
    const double square = temper_vec_dot (offset, offset);
    const int flags = (square <= sight) * TEMPER_SEEN + (square <= smell) * TEMPER_SMELLED;

    found[i] = (TemperFound){ { item->place, item->thing, flags }, square };
  }
  return count;
}

static TemperVec
offset_of (const Senser *self, const TemperFound *found)
{
  return temper_ground_offset (&self->stage->model->ground, self->item->place,
                               found->percept.place);
}

static int
keep_flagged (TemperFound *found, int count)
{
  int n_kept = 0;

  for (int i = 0; i < count; i++) {
    const TemperFound one = found[i];
    found[n_kept] = one;
    n_kept += one.percept.flags != 0;
  }
  return n_kept;
}

static int
heed_angle (const Senser *self, TemperFound *found, int count)
{
  const TemperVec facing = self->stage->bodies[self->item->thing].facing;
  const double edge_cosine = self->senses->edge_cosine;

  for (int i = 0; i < count; i++) {
    const bool is_ahead = temper_at_least (temper_vec_dot (offset_of (self, &found[i]), facing),
                                           edge_cosine * sqrt (found[i].square));
    found[i].percept.flags &= ~(!is_ahead * TEMPER_SEEN);
  }
  return keep_flagged (found, count);
}

static int
heed_walls (const Senser *self, double range, TemperFound *found, int count)
{
  const TemperGround near = temper_walls_near (&self->stage->model->ground, self->item->place,
                                               range, self->plane->near_walls);

  if (near.n_walls == 0)
    return count;
  for (int i = 0; i < count; i++) {
    TemperPerceptFlags *flags = &found[i].percept.flags;
    if (!temper_walls_let_see (&near, self->item->place, offset_of (self, &found[i])))
      *flags = *flags & TEMPER_SMELLED ? TEMPER_SMELLED | TEMPER_WALLED_OFF : 0;
  }
  return keep_flagged (found, count);
}

static int
heed_objects (const Senser *self, TemperFound *found, int count)
{
  const TemperStage *stage = self->stage;
  const TemperPerceptFlags *marks = self->plane->marks;
  const TemperThingId load = stage->grips[self->item->thing].other;

  for (int i = 0; i < count; i++) {
    TemperPercept *percept = &found[i].percept;
    const TemperPerceptFlags mark = marks[percept->thing];
    if (mark == TEMPER_TAKEN && percept->thing != load)
      percept->flags |= TEMPER_TAKEN;
    else if (mark == TEMPER_GONE || mark == TEMPER_UNSENSED)
      percept->flags = mark & TEMPER_GONE;
  }
  return keep_flagged (found, count);
}

static int
look_and_sniff (const Senser *self, TemperFound *found)
{
  const double range = MAX (self->senses->sight, self->senses->smell);
  int count = range > 0 ? find_in_range (self, range, found) : 0;

  if (self->senses->edge_cosine > -1)
    count = heed_angle (self, found, count);
  if (self->stage->model->ground.n_walls > 0 && count > 0)
    count = heed_walls (self, range, found, count);
  if (self->plane->has_marks)
    count = heed_objects (self, found, count);
  return count > TEMPER_MOST_PERCEPTS ? temper_attention_narrow (found, count) : count;
}

/* Makers within earshot go by the grid, widened by how far any has moved since it made its noise.
 */
static int
find_makers (const Senser *self, const TemperNoise *noises, TemperFound *makers)
{
  const TemperPlane *plane = self->plane;
  const double range = self->senses->hearing;
  const int n_near = temper_grid_find (&plane->grid, self->item->place, range + plane->noise_drift);
  int count = 0;

  for (int i = 0; i < n_near; i++) {
    const TemperThingId thing = temper_grid_found (&plane->grid, i)->thing;
    const TemperRange made = plane->noises_by[thing];
    if (made.count == 0 || thing == self->item->thing)
      continue;

    TemperFound *maker = &makers[count];
    maker->percept = (TemperPercept){ noises[made.first].place, thing, TEMPER_HEARD };

    const TemperVec offset = offset_of (self, maker);
    maker->square = temper_vec_dot (offset, offset);
    count += maker->square <= square_within (range);
  }
  return temper_attention_narrow (makers, count);
}

static TemperFound *
find_thing (TemperFound *found, int count, TemperThingId thing)
{
  for (int i = 0; i < count; i++)
    if (found[i].percept.thing == thing)
      return &found[i];
  return NULL;
}

/* A sound gives away where its maker was. */
static int
listen (const Senser *self, const TemperNoise *noises, TemperFound *found, int n_sensed)
{
  const TemperFound *makers = found + n_sensed;
  const int n_makers = find_makers (self, noises, found + n_sensed);
  int count = n_sensed;

  for (int i = 0; i < n_makers; i++) {
    const TemperFound maker = makers[i];
    const TemperRange made = self->plane->noises_by[maker.percept.thing];
    TemperFound *known = find_thing (found, n_sensed, maker.percept.thing);

    for (int noise = made.first; noise < made.first + made.count; noise++) {
      const TemperHearing hearing = { self->item->thing, noise };
      g_array_append_val (self->stage->perception->hearings, hearing);
    }
    if (known)
      known->percept.flags |= TEMPER_HEARD;
    else
      found[count++] = maker;
  }
  return temper_attention_narrow (found, count);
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

static void
mark_objects (TemperPlane *plane, const TemperStage *stage)
{
  const TemperModel *model = stage->model;

  plane->has_marks = false;
  for (TemperThingId id = model->n_agents; id < model->n_things; id++) {
    plane->marks[id] = temper_model_is_place (model, id)               ? TEMPER_UNSENSED
                       : stage->stocks[id - model->n_agents].left <= 0 ? TEMPER_GONE
                       : stage->grips[id].other != TEMPER_NONE         ? TEMPER_TAKEN
                                                                       : 0;
    plane->has_marks |= plane->marks[id] != 0;
  }
}

/* Sorted by thing, so that no sum over them depends on the grid, and so on bystanders. */
static void
publish (const Senser *self, const TemperFound *found, TemperRange range)
{
  TemperPerception *perception = self->stage->perception;
  const guint end = range.first + range.count;

  if (end >= perception->percepts->len)
    g_array_set_size (perception->percepts, end + TEMPER_MOST_PERCEPTS);
  perception->ranges[self->item->thing] = range;
  temper_attention_sort (&self->plane->attention, found, range.count,
                         &g_array_index (perception->percepts, TemperPercept, range.first));
}

/* Unless it is inlined, gcc finds that it has no effect and drops it. */
G_ALWAYS_INLINE static inline void
fetch_early (const TemperGrid *grid, const TemperStage *stage, int item)
{
  const TemperThingId thing = grid->items[MIN (item, grid->n_items - 1)].thing;

  if (thing < stage->model->n_agents) {
    __builtin_prefetch (&stage->senses[thing]);
    __builtin_prefetch (&stage->perception->ranges[thing], 1);
  }
}

void
temper_plane_sense (TemperWorld *world, const TemperStage *stage, const TemperNoise *noises,
                    int n_noises)
{
  TemperPlane *plane = (TemperPlane *)world;
  int n_percepts = 0;

  temper_plane_fill_grid (plane, stage->bodies);
  mark_objects (plane, stage);
  if (n_noises > 0)
    index_noises (plane, stage, noises, n_noises);
  /* In the grid's order, since neighbours then look at the same memory. */
  for (int i = 0; i < plane->grid.n_items; i++) {
    const TemperGridItem *item = &plane->grid.items[i];
    if (item->thing >= stage->model->n_agents)
      continue;
    fetch_early (&plane->grid, stage, i + LOOK_AHEAD);

    const Senser senser = { plane, stage, item, &stage->senses[item->thing] };
    int count = look_and_sniff (&senser, plane->found);
    if (n_noises > 0 && senser.senses->hearing > 0)
      count = listen (&senser, noises, plane->found, count);
    publish (&senser, plane->found, (TemperRange){ n_percepts, count });
    n_percepts += count;
  }
  g_array_set_size (stage->perception->percepts, n_percepts);
  if (n_noises == 0)
    temper_stillness_keep (&plane->stillness, stage);
}
