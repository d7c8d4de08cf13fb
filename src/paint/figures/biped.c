#include "paint/figures/biped.h"

#include "paint/figures/held.h"
#include "paint/figures/motion.h"
#include "paint/figures/signs.h"

#define STEPS 1.8

static double
voice_of (const TemperFigure *figure)
{
  switch (figure->face) {
  case TEMPER_GESTURE_TALK:
    return 0.6 * temper_motion_bounce (figure, 4);
  case TEMPER_GESTURE_SHOUT:
    return 1;
  case TEMPER_GESTURE_SING:
    return 0.5 + 0.3 * temper_motion_wave (figure, 1);
  case TEMPER_GESTURE_MUMBLE:
    return 0.26 * temper_motion_bounce (figure, 5);
  default:
    return 0;
  }
}

/* Fills in what one gesture implies for the rest of the body. */
static TemperFigure
settle (TemperFigure figure)
{
  const bool is_upright =
      figure.lower == TEMPER_GESTURE_NONE || figure.lower == TEMPER_GESTURE_STAND;

  if (temper_figure_is_asleep (&figure) && figure.lower == TEMPER_GESTURE_NONE)
    figure.lower = TEMPER_GESTURE_LIE;
  else if (figure.upper == TEMPER_GESTURE_MEDITATE && figure.lower == TEMPER_GESTURE_NONE)
    figure.lower = TEMPER_GESTURE_SIT;
  else if (!is_upright)
    figure.speed = figure.lower == TEMPER_GESTURE_WALK ? fmax (figure.speed, 0.6) : 0;
  figure.voice = fmax (figure.voice, voice_of (&figure));
  figure.consuming |= figure.upper == TEMPER_GESTURE_EAT;
  return figure;
}

static bool
is_seated (const TemperFigure *figure)
{
  return figure->lower == TEMPER_GESTURE_SIT || figure->lower == TEMPER_GESTURE_SQUAT;
}

static double
hip_height (const TemperBiped *self)
{
  const TemperFigure *figure = &self->figure;
  const double dip = figure->upper == TEMPER_GESTURE_EXERCISE ? 0.07 : 0;

  if (figure->lower == TEMPER_GESTURE_SQUAT)
    return fmax (figure->seat, 0.28) + 0.08;
  if (figure->lower == TEMPER_GESTURE_SIT)
    return figure->seat + 0.1;
  if (figure->lower == TEMPER_GESTURE_KNEEL)
    return 0.33;
  return TEMPER_BY_MOOD (figure, 0.58, 0.42, 0.54, 0.58, 0.55) - 0.04 * fabs (self->step) +
         0.04 * figure->perk * temper_motion_bounce (figure, 2.5) -
         dip * temper_motion_bounce (figure, 1.2);
}

static double
lean_of (const TemperFigure *figure)
{
  if (figure->lower == TEMPER_GESTURE_BOW)
    return 0.6 + 0.15 * temper_motion_wave (figure, 0.6);
  if (figure->lower == TEMPER_GESTURE_KICK)
    return -0.22;
  if (figure->lower == TEMPER_GESTURE_LIE)
    return 0;
  return TEMPER_BY_MOOD (figure, 0, 0.15, 0.22, -0.08, 0.35) + 0.1 * temper_motion_stride (figure);
}

/* On its back with its head to the west, as beds stand, and rolled a little to the viewer. */
static TemperFrame
lying_ground (const TemperFigure *figure)
{
  const TemperFrame feet =
      temper_frame_move (temper_frame_on_ground (0), 0.76, -0.06, figure->seat + 0.14);

  return temper_frame_yaw (temper_frame_pitch (feet, G_PI / 2), -0.7);
}

static TemperHead
pose_head (const TemperBiped *self)
{
  const TemperFigure *figure = &self->figure;
  const double glance = figure->face == TEMPER_GESTURE_LOOK ? temper_motion_wave (figure, 0.4) : 0;
  TemperFrame neck = temper_frame_move (self->shoulders, 0.02 + 0.06 * figure->droop, 0,
                                        TEMPER_BY_MOOD (figure, 0.4, 0.32, 0.35, 0.41, 0.32));

  if (figure->lower != TEMPER_GESTURE_LIE)
    neck = temper_frame_play_to_viewer (neck, 0.85);
  neck = temper_frame_pitch (neck, TEMPER_BY_MOOD (figure, 0.05, 0.2, 0.2, 0.1, 0.1));
  if (temper_figure_is_asleep (figure) || figure->face == TEMPER_GESTURE_LISTEN)
    neck = temper_frame_roll (neck, 0.25);
  return (TemperHead){ temper_frame_yaw (neck, 0.6 * glance), 0.27 };
}

static void
add_shadow (const TemperBiped *self, TemperPuppet *puppet)
{
  if (self->figure.seat > 0)
    return;
  if (self->figure.lower == TEMPER_GESTURE_LIE)
    temper_puppet_shadow (puppet, temper_frame_on_ground (0), 0.95, 0.4);
  else
    temper_puppet_shadow (puppet, self->floor, 0.34, 0.34);
}

TemperBiped
temper_biped_pose (TemperPuppet *puppet, const TemperFigure *figure, TemperOutfit outfit)
{
  const TemperFrame facing = temper_frame_on_ground (figure->heading);
  TemperBiped self = { .figure = settle (*figure), .outfit = outfit };
  const double lean = lean_of (&self.figure);

  self.figure.seat /= puppet->size;
  /* In strict profile one arm and one leg would be hidden. */
  self.floor = temper_frame_yaw (facing, -0.3 * facing.ahead.x);
  self.ground = self.figure.lower == TEMPER_GESTURE_LIE ? lying_ground (&self.figure) : self.floor;
  self.step = temper_motion_stride (&self.figure) * temper_motion_wave (figure, STEPS);
  self.hips =
      temper_frame_pitch (temper_frame_move (self.ground, -0.3 * lean,
                                             temper_motion_shiver (figure), hip_height (&self)),
                          -lean);
  self.shoulders = temper_frame_move (self.hips, 0, 0, 0.38);
  self.head = pose_head (&self);
  add_shadow (&self, puppet);
  return self;
}

typedef struct {
  TemperVector knee;
  TemperFrame foot;
} Leg;

static Leg
walking_leg (const TemperBiped *self, int side)
{
  const TemperFigure *figure = &self->figure;
  const double raised =
      temper_motion_stride (figure) * fmax (0, side * cos (temper_motion_phase (figure, STEPS)));
  const TemperFrame foot =
      temper_frame_move (self->ground, side * 0.3 * self->step,
                         side * (0.1 + 0.06 * figure->bristle), 0.06 + 0.12 * raised);

  return (Leg){ temper_frame_at (
                    foot, 0.15 * figure->cower + 0.1 * raised - side * 0.12 * self->step, 0, 0.22),
                foot };
}

static Leg
pose_leg (const TemperBiped *self, int side)
{
  const TemperFigure *figure = &self->figure;
  const TemperFrame ground = self->ground;
  const double height = hip_height (self);

  if (is_seated (figure) && height < 0.2) /* cross-legged */
    return (Leg){ temper_frame_at (ground, 0.18, side * 0.3, 0.1),
                  temper_frame_yaw (temper_frame_move (ground, 0.3, side * 0.03, 0.04), -side) };
  if (is_seated (figure))
    return (Leg){ temper_frame_at (ground, 0.28, side * 0.11, height),
                  temper_frame_move (ground, 0.32, side * 0.11, height - 0.3) };
  if (figure->lower == TEMPER_GESTURE_KNEEL)
    return (Leg){ temper_frame_at (ground, 0.08, side * 0.11, 0.07),
                  temper_frame_pitch (temper_frame_move (ground, -0.3, side * 0.11, 0.1), -1.5) };
  if (figure->lower == TEMPER_GESTURE_KICK && (side > 0) != (ground.left.z > 0)) {
    const TemperFrame thigh =
        temper_frame_pitch (temper_frame_move (ground, 0.05, side * 0.1, height),
                            1.3 + 0.6 * temper_motion_bounce (figure, 1.5));

    return (Leg){ temper_frame_at (thigh, 0.03, 0, -0.28), temper_frame_move (thigh, 0, 0, -0.54) };
  }
  return walking_leg (self, side);
}

static void
add_leg (const TemperBiped *self, TemperPuppet *puppet, int side)
{
  const Leg leg = pose_leg (self, side);
  const TemperColour trousers = self->outfit.trousers;
  const bool is_in_front = is_seated (&self->figure) && self->ground.ahead.z > 0;

  temper_puppet_piece (puppet,
                       is_in_front ? 0.05 + 0.04 * side * self->ground.left.z
                                   : side * self->ground.left.z - 2,
                       trousers);
  temper_puppet_oval (puppet, temper_frame_move (leg.foot, 0.05, 0, -0.02), 0.12, 0.075, 0.06,
                      self->outfit.shoes);
  temper_puppet_capsule (puppet, leg.knee, 0.075, temper_frame_at (leg.foot, 0, 0, 0.07), 0.062,
                         trousers);
  temper_puppet_capsule (puppet, temper_frame_at (self->hips, 0, side * 0.085, 0), 0.088, leg.knee,
                         0.075, trousers);
  temper_puppet_outline (puppet);
}

static void
add_cover (const TemperBiped *self, TemperPuppet *puppet, TemperHeld cover, double north, double up)
{
  const TemperMount mount = { .origin = temper_frame_at (temper_frame_on_ground (0), 0, north, up),
                              .scale = 1 / puppet->size,
                              .depth = 10 };

  temper_solids_add (puppet, &self->figure, temper_held_solids (cover), mount);
}

void
temper_biped_finish (const TemperBiped *self, TemperPuppet *puppet)
{
  const TemperFigure *figure = &self->figure;
  const TemperVector head = self->head.frame.origin;

  if (figure->is_tucked_in) {
    add_cover (self, puppet, TEMPER_HELD_QUILT, 0, figure->seat);
  } else {
    add_leg (self, puppet, -1);
    add_leg (self, puppet, 1);
    temper_biped_arms (self, puppet);
  }
  if (figure->lower == TEMPER_GESTURE_SQUAT)
    add_cover (self, puppet, TEMPER_HELD_SCREEN, -0.42, 0.2 * figure->seat);
  if (temper_figure_is_asleep (figure))
    temper_sign_sleep (puppet, figure, (TemperVector){ head.x + 0.3, head.y - 0.26, 0 });
  temper_sign_face (puppet, figure, self->head);
}
