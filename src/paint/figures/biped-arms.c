/* The arms of a figure on two legs: by its mood, or by its gesture. */

#include "paint/figures/biped.h"
#include "paint/figures/held.h"
#include "paint/figures/motion.h"

#define ARM_LENGTH 0.43

/* Measures are ahead, outwards and up from between the shoulders. */
typedef struct {
  double place[3]; /* all 0 for a hand that takes no part */
  double swing[3];
  TemperHeld held;
  double tilt; /* of what it holds */
} Hand;

typedef struct {
  double hertz;
  Hand near, far; /* as the viewer sees them */
} Gesture;

/* clang-format off */
static const Gesture GESTURES[TEMPER_N_GESTURES] = {
  [TEMPER_GESTURE_EAT] = { 1.2,
    .near = { { 0.3, 0.04, 0.02 }, { 0, 0, 0.07 }, TEMPER_HELD_SANDWICH, 0 } },
  [TEMPER_GESTURE_DRINK] = { 0.6,
    .near = { { 0.36, 0.03, 0.1 }, { 0, 0, 0.04 }, TEMPER_HELD_CUP, 0.45 } },
  [TEMPER_GESTURE_SCRATCH] = { 4,
    .near = { { 0, 0.32, 0.56 }, { 0.02, 0, 0.05 }, TEMPER_HELD_FLUTTER, 0.9 } },
  [TEMPER_GESTURE_WASH] = { 3,
    .near = { { 0.32, 0.04, -0.12 }, { 0.04, 0, 0.03 }, TEMPER_HELD_SUDS, 0 },
    .far = { .place = { 0.32, 0.04, -0.12 }, .swing = { -0.04, 0, -0.03 } } },
  [TEMPER_GESTURE_REACH] = { 0.6,
    .far = { .place = { 0.42, 0.2, 0.04 }, .swing = { 0.04, 0, 0 } } },
  [TEMPER_GESTURE_DRESS] = { 0.7,
    .near = { .place = { 0.26, 0.2, 0 }, .swing = { 0, 0, 0.04 } },
    .far = { { 0.3, 0.04, 0.02 }, { 0, 0, 0.04 }, TEMPER_HELD_SHIRT, 0 } },
  [TEMPER_GESTURE_PLAY] = { 0.5,
    .near = { .place = { 0.2, 0.04, 0.12 } },
    .far = { { 0.38, 0.18, -0.1 }, { 0.04, 0, 0.06 }, TEMPER_HELD_PAWN, 0 } },
  [TEMPER_GESTURE_CALL] = { 0.4,
    .near = { { 0.06, 0.29, 0.32 }, { 0, 0, 0.01 }, TEMPER_HELD_RECEIVER, 0.3 } },
  [TEMPER_GESTURE_EXERCISE] = { 1.2,
    .near = { { 0, 0.46, 0.16 }, { 0, 0, 0.18 }, TEMPER_HELD_DUMBBELL, 0 },
    .far = { { 0.1, 0.46, 0.16 }, { 0, 0, -0.18 }, TEMPER_HELD_DUMBBELL, 0 } },
  [TEMPER_GESTURE_READ] = { 0.3,
    .near = { .place = { 0.24, 0.16, -0.16 } },
    .far = { { 0.34, 0.02, -0.18 }, { 0, 0, 0.01 }, TEMPER_HELD_OPEN_BOOK, 0.1 } },
  [TEMPER_GESTURE_WRITE] = { 3,
    .near = { { 0.32, 0.06, -0.08 }, { 0.03, 0.02, 0 }, TEMPER_HELD_PENCIL, 0.9 },
    .far = { { 0.34, 0.06, -0.2 }, { 0, 0, 0 }, TEMPER_HELD_NOTEPAD, -0.15 } },
  [TEMPER_GESTURE_WORK] = { 4,
    .near = { .place = { 0.32, 0.08, -0.24 }, .swing = { 0, 0, 0.03 } },
    .far = { { 0.38, 0.06, -0.22 }, { 0, 0, 0 }, TEMPER_HELD_LAPTOP, 0 } },
  [TEMPER_GESTURE_TEND] = { 0.6,
    .far = { { 0.34, 0.14, -0.1 }, { 0, 0, 0.04 }, TEMPER_HELD_WATERING_CAN, -0.35 } },
  [TEMPER_GESTURE_CLEAN] = { 1.3,
    .near = { .place = { 0.24, 0, -0.04 }, .swing = { 0.05, 0, 0 } },
    .far = { { 0.3, 0.04, -0.2 }, { 0.08, 0, 0 }, TEMPER_HELD_BROOM, 0.3 } },
  [TEMPER_GESTURE_GROOM] = { 1.5,
    .near = { { 0.04, 0.32, 0.42 }, { 0, 0, 0.07 }, TEMPER_HELD_COMB, -0.3 },
    .far = { { 0.38, 0.22, 0 }, { 0, 0, 0 }, TEMPER_HELD_HAND_MIRROR, -0.1 } },
  [TEMPER_GESTURE_WAVE] = { 2,
    .far = { { 0.2, 0.46, 0.24 }, { 0.03, 0.08, -0.04 }, TEMPER_HELD_FLUTTER, 0 } },
  [TEMPER_GESTURE_SHAKE] = { 2.5,
    .far = { { 0.42, 0.16, -0.18 }, { 0, 0, 0.06 }, TEMPER_HELD_OTHER_HAND, 0 } },
  [TEMPER_GESTURE_HIT] = { 2,
    .near = { .place = { 0.2, 0.14, 0.04 }, .swing = { -0.05, 0, 0 } },
    .far = { { 0.38, 0.14, 0.04 }, { 0.1, 0, 0 }, TEMPER_HELD_STAR, 0.2 } },
  [TEMPER_GESTURE_MEDITATE] = { 0.2,
    .near = { .place = { 0.14, 0.42, -0.16 }, .swing = { 0, 0, 0.01 } },
    .far = { .place = { 0.14, 0.42, -0.16 }, .swing = { 0, 0, 0.01 } } },
  [TEMPER_GESTURE_PRAY] = { 0.3,
    .near = { .place = { 0.3, 0.02, 0.04 }, .swing = { 0, 0, 0.01 } },
    .far = { { 0.3, 0.02, 0.04 }, { 0, 0, 0.01 }, TEMPER_HELD_BEADS, 0 } },
};
/* clang-format on */

typedef struct {
  TemperVector shoulder, elbow, cuff, hand;
  double depth;
} Arm;

static Arm
free_arm (const TemperBiped *self, int side)
{
  const TemperFigure *figure = &self->figure;
  const bool feeding = figure->consuming && figure->upper == TEMPER_GESTURE_NONE && side < 0;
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

  return (Arm){ upper.origin, lower.origin, temper_frame_at (lower, 0, 0, -0.04),
                temper_frame_at (lower, 0, 0, -0.2),
                2 * side * self->ground.left.z + 0.4 * bend * self->ground.ahead.z };
}

/* The elbow drops outwards by as much as the arm is longer than the way to the hand. */
static Arm
busy_arm (const TemperBiped *self, int side, const Hand *hand, double wave, bool is_near)
{
  const double ahead = hand->place[0] + wave * hand->swing[0];
  const double out = hand->place[1] + wave * hand->swing[1];
  const double up = hand->place[2] + wave * hand->swing[2];
  const double span = ahead * ahead + (out - 0.18) * (out - 0.18) + up * up;
  const double slack = 0.03 + sqrt (fmax (0, ARM_LENGTH * ARM_LENGTH - span)) / 2;
  const TemperVector elbow = temper_frame_at (
      self->shoulders, ahead / 2, side * ((out + 0.18) / 2 + 0.7 * slack), up / 2 - 0.7 * slack);
  const bool faces_away = self->ground.ahead.z < -0.2;

  return (Arm){ temper_frame_at (self->shoulders, 0, side * 0.18, 0), elbow, elbow,
                temper_frame_at (self->shoulders, ahead, side * out, up),
                (is_near ? 3 : 0.15) - (faces_away ? 3.5 : 0) };
}

static void
add_arm (const TemperBiped *self, TemperPuppet *puppet, Arm arm)
{
  const TemperOutfit *outfit = &self->outfit;

  temper_puppet_piece (puppet, arm.depth, outfit->sleeves);
  temper_puppet_capsule (puppet, arm.shoulder, 0.068, arm.elbow, 0.058, outfit->sleeves);
  temper_puppet_capsule (puppet, arm.cuff, 0.046, arm.hand, 0.044, outfit->skin);
  temper_puppet_ball (puppet, arm.hand, 0.06, outfit->skin);
  temper_puppet_outline (puppet);
}

void
temper_biped_arms (const TemperBiped *self, TemperPuppet *puppet)
{
  const TemperFigure *figure = &self->figure;
  const Gesture *gesture =
      &GESTURES[(unsigned)figure->upper < TEMPER_N_GESTURES ? figure->upper : 0];
  const bool faces_left = self->ground.left.z > 0.01;

  for (int side = -1; side <= 1; side += 2) {
    const bool is_near = (side > 0) == faces_left;
    const Hand *hand = is_near ? &gesture->near : &gesture->far;

    if (hand->place[1] == 0 && hand->place[0] == 0) {
      add_arm (self, puppet, free_arm (self, side));
      continue;
    }

    const Arm arm =
        busy_arm (self, side, hand, temper_motion_wave (figure, gesture->hertz), is_near);
    add_arm (self, puppet, arm);
    temper_solids_add (puppet, figure, temper_held_solids (hand->held),
                       (TemperMount){ arm.hand, 1, arm.depth + 0.1, hand->tilt, faces_left });
  }
}
