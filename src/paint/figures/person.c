#include "paint/figures/face.h"
#include "paint/figures/motion.h"
#include "paint/figures/shapes.h"

#define STEPS 1.8
#define TROUSERS TEMPER_RGB (0x5d7096)
#define SHOES TEMPER_RGB (0x7d5a44)

typedef struct {
  TemperColour skin, hair;
} Looks;

typedef struct {
  const TemperFigure *figure;
  Looks looks;
  TemperFrame ground, hips, shoulders;
  double step; /* how far forward the left leg has swung, from -1 to 1 */
} Person;

static Person
pose (const TemperFigure *figure)
{
  const Looks looks[] = {
    { TEMPER_RGB (0xf5cba4), TEMPER_RGB (0x8a5630) },
    { TEMPER_RGB (0xb47a52), TEMPER_RGB (0x65504a) },
    { TEMPER_RGB (0xfad9bf), TEMPER_RGB (0xe0b04e) },
    { TEMPER_RGB (0xdfa877), TEMPER_RGB (0x625c6e) },
    { TEMPER_RGB (0xf7d2b8), TEMPER_RGB (0xc25b2c) },
  };
  const TemperFrame facing = temper_frame_on_ground (figure->heading);
  /* In strict profile one arm and one leg would be hidden. */
  const TemperFrame ground = temper_frame_yaw (facing, -0.3 * facing.ahead.x);
  const double step = temper_motion_stride (figure) * temper_motion_wave (figure, STEPS);
  const double height = TEMPER_BY_MOOD (figure, 0.58, 0.42, 0.54, 0.58, 0.55) - 0.04 * fabs (step) +
                        0.04 * figure->perk * temper_motion_bounce (figure, 2.5);
  const double lean =
      TEMPER_BY_MOOD (figure, 0, 0.15, 0.22, -0.08, 0.35) + 0.1 * temper_motion_stride (figure);
  const TemperFrame hips = temper_frame_pitch (
      temper_frame_move (ground, -0.3 * lean, temper_motion_shiver (figure), height), -lean);

  return (Person){ figure, TEMPER_BY_VARIANT (figure, looks),    ground,
                   hips,   temper_frame_move (hips, 0, 0, 0.38), step };
}

static void
add_leg (const Person *self, TemperPuppet *puppet, int side)
{
  const double raised = temper_motion_stride (self->figure) *
                        fmax (0, side * cos (temper_motion_phase (self->figure, STEPS)));
  const TemperFrame foot =
      temper_frame_move (self->ground, side * 0.3 * self->step,
                         side * (0.1 + 0.06 * self->figure->bristle), 0.06 + 0.12 * raised);
  const TemperVector knee = temper_frame_at (
      foot, 0.15 * self->figure->cower + 0.1 * raised - side * 0.12 * self->step, 0, 0.22);

  temper_puppet_piece (puppet, side * self->ground.left.z - 2, TROUSERS);
  temper_puppet_oval (puppet, temper_frame_move (foot, 0.05, 0, -0.02), 0.12, 0.075, 0.06, SHOES);
  temper_puppet_capsule (puppet, knee, 0.075, temper_frame_at (foot, 0, 0, 0.07), 0.062, TROUSERS);
  temper_puppet_capsule (puppet, temper_frame_at (self->hips, 0, side * 0.085, 0), 0.088, knee,
                         0.075, TROUSERS);
  temper_puppet_outline (puppet);
}

static void
add_arm (const Person *self, TemperPuppet *puppet, int side)
{
  const TemperFigure *figure = self->figure;
  const bool feeding = figure->consuming && side < 0;
  const double outwards = feeding ? -0.1 : TEMPER_BY_MOOD (figure, 0.22, 0.1, 0.75, 2.1, 0.05);
  const double forwards =
      feeding ? 1.1 : TEMPER_BY_MOOD (figure, 0, 0.8, -0.3, 0, 0.35) - side * 0.8 * self->step;
  const double bend = feeding ? 1.5 + 0.3 * temper_motion_wave (figure, 1.5)
                              : TEMPER_BY_MOOD (figure, 0.25, 2, 1.6, 0, 0);
  const TemperFrame upper = temper_frame_pitch (
      temper_frame_roll (temper_frame_move (self->shoulders, 0, side * 0.18, 0), side * outwards),
      forwards);
  const TemperFrame lower =
      temper_frame_roll (temper_frame_pitch (temper_frame_move (upper, 0, 0, -0.21), bend),
                         feeding ? 0 : side * 0.5 * figure->perk);
  const TemperVector hand = temper_frame_at (lower, 0, 0, -0.2);

  temper_puppet_piece (puppet, 2 * side * self->ground.left.z + 0.4 * bend * self->ground.ahead.z,
                       figure->accent);
  temper_puppet_capsule (puppet, upper.origin, 0.068, lower.origin, 0.058, figure->accent);
  temper_puppet_capsule (puppet, temper_frame_at (lower, 0, 0, -0.04), 0.046, hand, 0.044,
                         self->looks.skin);
  temper_puppet_ball (puppet, hand, 0.06, self->looks.skin);
  temper_puppet_outline (puppet);
}

static void
add_shirt (const Person *self, TemperPuppet *puppet)
{
  temper_puppet_piece (puppet, 0, self->figure->accent);
  temper_puppet_capsule (puppet, temper_frame_at (self->hips, 0, 0, 0.1), 0.175,
                         temper_frame_at (self->shoulders, 0, 0, -0.06), 0.165,
                         self->figure->accent);
  temper_puppet_outline (puppet);
}

static void
add_head (const Person *self, TemperPuppet *puppet)
{
  const TemperFigure *figure = self->figure;
  const TemperFrame neck = temper_frame_move (self->shoulders, 0.02 + 0.06 * figure->droop, 0,
                                              TEMPER_BY_MOOD (figure, 0.4, 0.32, 0.35, 0.41, 0.32));
  const TemperHead head = { temper_frame_pitch (temper_frame_play_to_viewer (neck, 0.85),
                                                TEMPER_BY_MOOD (figure, 0.05, 0.2, 0.2, 0.1, 0.1)),
                            0.27 };
  const TemperColour flushed =
      temper_colour_mix (self->looks.skin, TEMPER_RGB (0xe8503c), 0.4 * figure->bristle);

  temper_puppet_piece (puppet, 0.2, self->looks.hair);
  for (int i = -1; i <= 1; i++)
    temper_puppet_ball (puppet, temper_frame_at (head.frame, 0.07, 0.12 * i, 0.19 - 0.03 * i * i),
                        0.115, self->looks.hair);
  temper_puppet_ball (puppet, head.frame.origin, head.radius, self->looks.hair);
  temper_puppet_outline (puppet);
  temper_face_patch (puppet, head, (TemperPatch){ 0, -0.8, 1.2, 0.7 }, flushed);
  temper_face_patch (puppet, head, (TemperPatch){ 0, -0.2, 1.2, 0.82 }, flushed);
  temper_face_eyes (puppet, figure, head, (TemperEyes){ { 0.4, 0, 0.13, 0.17 }, self->looks.hair });
  temper_face_mouth (puppet, figure, head, -0.48);
}

void
temper_person_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const Person person = pose (figure);

  temper_puppet_shadow (puppet, person.ground, 0.34, 0.34);
  add_shirt (&person, puppet);
  add_head (&person, puppet);
  for (int side = -1; side <= 1; side += 2) {
    add_leg (&person, puppet, side);
    add_arm (&person, puppet, side);
  }
}
