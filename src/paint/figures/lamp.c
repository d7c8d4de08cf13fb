#include "paint/figures/motion.h"
#include "paint/figures/shapes.h"

#define METAL TEMPER_RGB (0xc3c9d1)
#define ARM_LENGTH 0.47
#define RIM_AHEAD 0.27
#define RIM_RADIUS 0.22

typedef struct {
  TemperFrame base, lower, upper, shade;
} Joints;

static Joints
pose (const TemperFigure *figure, TemperFrame ground)
{
  const double eagerness = fmax (temper_motion_stride (figure), 0.35 * figure->perk);
  const double air = temper_motion_bounce (figure, 2.2);
  /* It folds on landing and stretches in the air. */
  const double fold = 0.45 * eagerness * (0.6 - air);
  const double peck = figure->consuming ? 0.5 + 0.1 * temper_motion_wave (figure, 2) : 0;
  const double back = TEMPER_BY_MOOD (figure, 0.5, 1.15, 0, 0.25, 0.45) + fold - 0.7 * peck;
  const double forward = TEMPER_BY_MOOD (figure, 0.6, 1.1, 0.85, 0.25, 1.45) + fold + peck;
  const double gaze =
      figure->consuming ? -1 : TEMPER_BY_MOOD (figure, -0.25, 0.1, -0.1, 0.35, -1.25);
  Joints joints;

  joints.base = temper_frame_move (ground, 0, temper_motion_shiver (figure), 0.2 * eagerness * air);
  joints.lower = temper_frame_pitch (temper_frame_move (joints.base, 0, 0, 0.13), back);
  joints.upper =
      temper_frame_pitch (temper_frame_move (joints.lower, 0, 0, ARM_LENGTH), -back - forward);
  joints.shade = ground;
  joints.shade.origin = temper_frame_at (joints.upper, 0, 0, ARM_LENGTH);
  joints.shade = temper_frame_pitch (temper_frame_play_to_viewer (joints.shade, 0.9),
                                     gaze + 0.3 * figure->voice);
  return joints;
}

static TemperColour
light_colour (const TemperFigure *figure)
{
  TemperColour light = TEMPER_RGB (0xffe27a);

  light = temper_colour_mix (light, TEMPER_RGB (0xd6ecff), figure->cower);
  light = temper_colour_mix (light, TEMPER_RGB (0x9aa6b8), 0.8 * figure->droop);
  return temper_colour_mix (light, TEMPER_RGB (0xff5a36), figure->bristle);
}

static void
add_base (TemperPuppet *puppet, const TemperFigure *figure, TemperFrame base)
{
  temper_puppet_piece (puppet, -2, figure->accent);
  temper_puppet_oval (puppet, temper_frame_move (base, 0, 0, 0.01), 0.24, 0.24, 0,
                      temper_colour_darken (figure->accent, 0.25));
  temper_puppet_oval (puppet, temper_frame_move (base, 0, 0, 0.06), 0.235, 0.235, 0,
                      figure->accent);
  temper_puppet_outline (puppet);
  temper_puppet_oval (puppet, temper_frame_move (base, 0, 0, 0.08), 0.13, 0.13, 0,
                      temper_colour_lighten (figure->accent, 0.25));
}

static void
add_arm (TemperPuppet *puppet, TemperFrame arm)
{
  temper_puppet_piece (puppet, -1, METAL);
  for (int side = -1; side <= 1; side += 2)
    temper_puppet_capsule (puppet, temper_frame_at (arm, side * 0.032, side * 0.015, 0), 0.017,
                           temper_frame_at (arm, side * 0.032, side * 0.015, ARM_LENGTH), 0.017,
                           METAL);
  temper_puppet_ball (puppet, arm.origin, 0.058, METAL);
  temper_puppet_outline (puppet);
  temper_puppet_ball (puppet, arm.origin, 0.022, temper_colour_darken (METAL, 0.6));
}

static void
add_shade (TemperPuppet *puppet, const TemperFigure *figure, TemperFrame shade)
{
  const double radius = RIM_RADIUS * (1 + 0.18 * figure->voice);
  const TemperFrame rim = temper_frame_move (shade, RIM_AHEAD, 0, 0);
  const TemperVector crown = temper_frame_at (shade, 0.08, 0, 0);
  const double axis = atan2 (shade.ahead.y, shade.ahead.x);
  const TemperVector across = { -sin (axis), cos (axis), 0 };
  const TemperVector flare[] = { temper_vector_step (crown, across, 0.125),
                                 temper_vector_step (rim.origin, across, radius),
                                 temper_vector_step (rim.origin, across, -radius),
                                 temper_vector_step (crown, across, -0.125) };

  temper_puppet_piece (puppet, shade.ahead.z > -0.75 ? 0 : -1.5, figure->accent);
  temper_puppet_capsule (puppet, temper_frame_at (shade, -0.09, 0, 0), 0.07, shade.origin, 0.08,
                         temper_colour_darken (figure->accent, 0.2));
  temper_puppet_polygon (puppet, flare, G_N_ELEMENTS (flare), 0, figure->accent);
  temper_puppet_ball (puppet, crown, 0.135, figure->accent);
  temper_puppet_oval (puppet, rim, 0, radius, radius, figure->accent);
  temper_puppet_outline (puppet);
  if (shade.ahead.z <= 0) {
    temper_puppet_ball (puppet, temper_frame_at (shade, -0.06, 0, 0), 0.06,
                        temper_colour_darken (figure->accent, 0.2));
    return;
  }
  temper_puppet_oval (puppet, rim, 0, radius - 0.025, radius - 0.025, light_colour (figure));
  temper_puppet_oval (puppet, rim, 0.07 * fmin (1, 4 * shade.ahead.z), 0.09, 0.09,
                      temper_colour_lighten (light_colour (figure), 0.85));
}

void
temper_lamp_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperFrame ground = temper_frame_on_ground (figure->heading);
  const Joints joints = pose (figure, ground);
  const double glow = TEMPER_BY_MOOD (figure, 0.4, 0.3, 0.35, 0.55, 0.2);

  temper_puppet_pool (puppet, temper_frame_move (ground, 0.48, 0, 0), 0.27, 0.25,
                      light_colour (figure), glow);
  temper_puppet_shadow (puppet, ground, 0.32, 0.32);
  add_base (puppet, figure, joints.base);
  add_arm (puppet, joints.lower);
  add_arm (puppet, joints.upper);
  add_shade (puppet, figure, joints.shade);
}
