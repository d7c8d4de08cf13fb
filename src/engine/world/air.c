#include "engine/world/air.h"

#include <string.h>

#define FAINTEST 1e-12     /* less is nothing, which keeps subnormal numbers away */
#define FINEST_SPREAD 0.25 /* spread * time / cell², for the freshest part of a tick */
#define GONE_AFTER 20.0    /* fade * time */

enum {
  MARGIN = 3,       /* cells beyond a walled world, so that scent does not thin out at its edge */
  MOST_PUFFS = 512, /* in a streak */
  SPANS_AT_A_TIME = 5,
  FINEST_SPANS = 100000,
};

static const TemperParcel clean = { 0 };

TemperAir
temper_air_new (const TemperGround *ground, const TemperScent *scent)
{
  const int margin = ground->wraps ? 0 : MARGIN;
  double side = scent->cell / 1.1;
  double columns = INFINITY;
  double rows = INFINITY;

  while ((columns + 2 * margin) * (rows + 2 * margin) > TEMPER_MOST_PARCELS) {
    side *= 1.1;
    columns = MAX (1, floor (ground->width / side + 0.5));
    rows = MAX (1, floor (ground->height / side + 0.5));
  }

  const TemperVec cell = { ground->width / columns, ground->height / rows };
  return (TemperAir){ scent,
                      ground->wraps,
                      (int)columns + 2 * margin,
                      (int)rows + 2 * margin,
                      cell,
                      temper_vec_scale (cell, -margin) };
}

static gsize
count_parcels (const TemperAir *self)
{
  return (gsize)self->columns * self->rows;
}

gsize
temper_air_plume_size (const TemperAir *self)
{
  return sizeof (TemperPlume) + count_parcels (self) * sizeof (TemperParcel);
}

static inline TemperParcel
blend (TemperParcel one, double share, TemperParcel other, double other_share)
{
  const double level = one.level * share + other.level * other_share;
  const double lead = one.lead * share;
  const double other_lead = other.lead * other_share;

  if (level < FAINTEST)
    return clean;
  if (one.cause == other.cause)
    return (TemperParcel){ level, one.cause, one.source, (float)(lead + other_lead) };
  if (other.cause == 0 || (one.cause != 0 && lead >= other_lead))
    return (TemperParcel){ level, one.cause, one.source, (float)(lead - other_lead) };
  return (TemperParcel){ level, other.cause, other.source, (float)(other_lead - lead) };
}

/* TEMPER_NONE beyond the edge. */
static int
index_along (const TemperAir *self, double position, int count)
{
  if (position >= 0 && position < count)
    return (int)position;
  return self->wraps ? ((int)fmod (position, count) + count) % count : TEMPER_NONE;
}

/* The four parcels round a point, and the share that each has in it. */
typedef struct {
  int indices[4];
  double shares[4];
} Corners;

static Corners
corners_of (const TemperAir *self, const TemperPlume *plume, TemperVec place)
{
  const double x = (place.x - self->origin.x) / self->cell.x - 0.5 - plume->drift.x;
  const double y = (place.y - self->origin.y) / self->cell.y - 0.5 - plume->drift.y;
  const TemperVec beyond = { x - floor (x), y - floor (y) };
  Corners corners;

  for (int i = 0; i < 4; i++) {
    const int right = i % 2;
    const int up = i / 2;
    const int column = index_along (self, floor (x) + right, self->columns);
    const int row = index_along (self, floor (y) + up, self->rows);
    corners.indices[i] = MIN (column, row) < 0 ? TEMPER_NONE : row * self->columns + column;
    corners.shares[i] = (right ? beyond.x : 1 - beyond.x) * (up ? beyond.y : 1 - beyond.y);
  }
  return corners;
}

TemperParcel
temper_air_sample (const TemperAir *self, const TemperPlume *plume, TemperVec place)
{
  TemperParcel sum = clean;

  if (!plume->holds_any)
    return clean;

  const Corners corners = corners_of (self, plume, place);
  for (int i = 0; i < 4; i++)
    if (corners.indices[i] != TEMPER_NONE)
      sum = blend (sum, 1, plume->parcels[corners.indices[i]], corners.shares[i]);
  return sum;
}

static void
carry (const TemperAir *self, TemperPlume *plume, TemperVec way, TemperParcel *spare)
{
  const TemperVec drift = { plume->drift.x + way.x / self->cell.x,
                            plume->drift.y + way.y / self->cell.y };
  const TemperVec whole = { floor (drift.x + 0.5), floor (drift.y + 0.5) };

  plume->drift = temper_vec_sub (drift, whole);
  if (!plume->holds_any || (whole.x == 0 && whole.y == 0))
    return;
  memcpy (spare, plume->parcels, count_parcels (self) * sizeof *spare);
  for (int row = 0; row < self->rows; row++) {
    const int from_row = index_along (self, row - whole.y, self->rows);
    for (int column = 0; column < self->columns; column++) {
      const int from_column = index_along (self, column - whole.x, self->columns);
      plume->parcels[row * self->columns + column] =
          MIN (from_row, from_column) < 0 ? clean : spare[from_row * self->columns + from_column];
    }
  }
}

static void
fade (const TemperAir *self, TemperPlume *plume, double seconds)
{
  const double left = temper_exp (-self->scent->fade * seconds);

  plume->holds_any = false;
  for (gsize i = 0; i < count_parcels (self); i++) {
    plume->parcels[i] = blend (plume->parcels[i], left, clean, 0);
    plume->holds_any |= plume->parcels[i].level > 0;
  }
}

static void
puff (const TemperAir *self, TemperPlume *plume, const TemperEmission *emission, TemperVec way,
      double seconds)
{
  const double level = emission->rate * seconds / (self->cell.x * self->cell.y);
  const TemperParcel given = { level, emission->cause, emission->source, (float)level };
  const Corners corners = corners_of (self, plume, temper_vec_add (emission->place, way));

  for (int i = 0; i < 4; i++)
    if (corners.indices[i] != TEMPER_NONE)
      plume->parcels[corners.indices[i]] =
          blend (plume->parcels[corners.indices[i]], 1, given, corners.shares[i]);
  plume->holds_any = true;
}

/* What is given off over a span lies in a streak downwind, fainter where it is older. */
static void
emit (const TemperAir *self, TemperPlume *plume, TemperVec wind, double span,
      const GArray *emissions)
{
  const double rate = self->scent->fade;
  const double cells_a_second = MAX (fabs (wind.x) / self->cell.x, fabs (wind.y) / self->cell.y);

  if (rate * span > GONE_AFTER)
    span = GONE_AFTER / rate;
  if (!self->wraps && cells_a_second * span > MAX (self->columns, self->rows))
    span = MAX (self->columns, self->rows) / cells_a_second;

  const int n_puffs = (int)temper_clamp (ceil (4 * cells_a_second * span), 1, MOST_PUFFS);
  const double each = span / n_puffs;
  const double left = temper_exp (-rate * each);
  double worth = rate * each < 1e-6 ? each : (1 - left) / rate;
  for (int i = 0; i < n_puffs; i++) {
    for (guint j = 0; j < emissions->len; j++)
      puff (self, plume, &g_array_index (emissions, TemperEmission, j),
            temper_vec_scale (wind, (i + 0.5) * each), worth);
    worth *= left;
  }
}

/* One implicit step of diffusion along a line is a running average there and another back. */
typedef struct {
  int count, stride;
  double kept, passed; /* these add up to 1 */
} Blur;

/* What comes in at the start of a ring: all that leaves at its end, lap after lap. */
static TemperParcel
come_round (const Blur *blur, const TemperParcel *first, gssize stride)
{
  TemperParcel running = clean;
  double share = 0;

  for (int i = 0; i < blur->count; i++) {
    running = blend (first[i * stride], 1, running, blur->passed);
    share = 1 + share * blur->passed;
  }
  return blend (running, 1 / share, clean, 0);
}

static void
run_along (const Blur *blur, TemperParcel *first, gssize stride, TemperParcel running)
{
  for (int i = 0; i < blur->count; i++)
    first[i * stride] = running = blend (first[i * stride], blur->kept, running, blur->passed);
}

static void
blur_line (const Blur *blur, TemperParcel *first, bool wraps)
{
  TemperParcel *last = first + (gssize)(blur->count - 1) * blur->stride;

  run_along (blur, first, blur->stride, wraps ? come_round (blur, first, blur->stride) : clean);
  /* In the open, some of what ran over the end comes back. */
  run_along (blur, last, -blur->stride,
             wraps ? come_round (blur, last, -blur->stride)
                   : blend (*last, blur->passed / (1 + blur->passed), clean, 0));
}

static Blur
blur_for (int count, int stride, double cell, double area)
{
  const double cells = area / (cell * cell);
  const double kept = 2 / (1 + sqrt (1 + 4 * cells));

  return (Blur){ count, stride, kept, 1 - kept };
}

static void
spread (const TemperAir *self, TemperPlume *plume, double seconds)
{
  const double area = self->scent->spread * seconds;
  const Blur across = blur_for (self->columns, 1, self->cell.x, area);
  const Blur up = blur_for (self->rows, self->columns, self->cell.y, area);

  for (int row = 0; row < self->rows; row++)
    blur_line (&across, plume->parcels + (gssize)row * self->columns, self->wraps);
  for (int column = 0; column < self->columns; column++)
    blur_line (&up, plume->parcels + column, self->wraps);
}

/* Only fresh scent has fine detail. So a long tick is taken in spans that shorten towards its end,
 * and there are never more than about 50. */
void
temper_air_pass_time (const TemperAir *self, TemperPlume *plume, TemperWind wind, double seconds,
                      const GArray *emissions, TemperParcel *spare)
{
  const TemperVec velocity = temper_vec_scale (temper_direction (wind.heading), wind.speed);
  const double side = MIN (self->cell.x, self->cell.y);
  const double spans_a_second =
      MIN (self->scent->spread / (FINEST_SPREAD * side * side), FINEST_SPANS / seconds);

  while (seconds > 0 && (plume->holds_any || emissions->len > 0)) {
    const double span =
        seconds / temper_clamp (ceil (seconds * spans_a_second - 0.01), 1, SPANS_AT_A_TIME);
    carry (self, plume, temper_vec_scale (velocity, span), spare);
    fade (self, plume, span);
    emit (self, plume, velocity, span, emissions);
    if (self->scent->spread > 0)
      spread (self, plume, span);
    seconds -= span;
  }
}
