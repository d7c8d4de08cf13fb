#include "paint/figures/motion.h"
#include "paint/figures/quadruped.h"
#include "paint/figures/shapes.h"

#define SKIN TEMPER_RGB (0xf5b3b5)

static const TemperBuild BUILD = {
  .half_length = 0.12,
  .height = 0.29,
  .hip_radius = 0.26,
  .chest_radius = 0.21,
  .leg_radius = 0.05,
  .head_radius = 0.24,
  .neck_ahead = 0.24,
  .neck_up = 0.2,
  .snout = 0.38,
  .reach = 0.32,
  .steps = 4.5,
};

static TemperCoat
choose_coat (const TemperFigure *figure)
{
  const TemperCoat coats[] = {
    { TEMPER_RGB (0xaeabb3), TEMPER_RGB (0xf6e4e0), TEMPER_RGB (0x6f6b78) }, /* grey */
    { TEMPER_RGB (0xbb936c), TEMPER_RGB (0xf8e6d6), TEMPER_RGB (0x7b5a3c) }, /* brown */
    { TEMPER_RGB (0xf5f1ec), TEMPER_RGB (0xffe9e6), TEMPER_RGB (0xa59a94) }, /* white */
  };

  return TEMPER_BY_VARIANT (figure, coats);
}

static void
add_tail (const TemperQuadruped *mouse, TemperPuppet *puppet)
{
  const TemperFigure *figure = mouse->figure;

  temper_quadruped_tail (
      mouse, puppet,
      (TemperTail){
          .length = TEMPER_BY_MOOD (figure, 0.55, 0.42, 0.55, 0.58, 0.52),
          .radii = { 0.035, 0.025, 0.014 },
          .rise = TEMPER_BY_MOOD (figure, -0.6, -0.2, 1, 0.1, -1.1),
          .curl = TEMPER_BY_MOOD (figure, 2.2, -2, 0, 2.2, 1.2),
          .swing = TEMPER_BY_MOOD (figure, 0.3, 0, 0, 0.7, 0.1) * temper_motion_wave (figure, 1.5),
          .colour = SKIN,
          .tip = SKIN,
      });
}

static void
add_ear (const TemperQuadruped *mouse, TemperPuppet *puppet, int side)
{
  const double outwards = TEMPER_BY_MOOD (mouse->figure, 0.72, 1, 0.8, 0.58, 1.45);
  const double backwards = TEMPER_BY_MOOD (mouse->figure, 0.3, 0.85, 0.6, 0.15, 0.5);
  TemperFrame ear =
      temper_frame_roll (temper_frame_pitch (mouse->head.frame, backwards), -side * outwards);

  ear = temper_frame_yaw (temper_frame_move (ear, 0, 0, 0.33), side * 0.4);
  temper_puppet_piece (puppet, temper_quadruped_head_depth (mouse, ear.origin) - 0.08,
                       mouse->coat.dark);
  temper_puppet_oval (puppet, ear, 0.1, 0.18, 0.18, mouse->coat.fur);
  temper_puppet_outline (puppet);
  if (ear.ahead.z > 0)
    temper_puppet_oval (puppet, temper_frame_move (ear, 0.02, 0, 0), 0.05, 0.125, 0.125, SKIN);
}

static void
add_head (const TemperQuadruped *mouse, TemperPuppet *puppet)
{
  const TemperHead head = mouse->head;
  const double sniff = 0.012 * temper_motion_wave (mouse->figure, 3);
  const double gape = temper_face_gape (mouse->figure);
  const TemperFrame snout = temper_frame_move (head.frame, 0.34, 0, sniff - 0.07);
  const TemperVector nose = temper_frame_at (snout, 0.04, 0, 0.01);

  temper_puppet_piece (puppet, mouse->head_depth, mouse->coat.dark);
  temper_puppet_capsule (puppet, head.frame.origin, 0.15,
                         temper_frame_at (head.frame, 0.24, 0, -0.1 - 0.17 * gape), 0.055,
                         TEMPER_RGB (0xc8566a));
  temper_puppet_capsule (puppet, head.frame.origin, head.radius, snout.origin, 0.06,
                         mouse->coat.fur);
  temper_puppet_outline (puppet);
  temper_face_eyes (puppet, mouse->figure, head,
                    (TemperEyes){ { 0.55, 0.2, 0.2, 0.24 }, mouse->coat.fur });
  temper_quadruped_whiskers (mouse, puppet, temper_frame_move (snout, -0.06, 0, 0), 0.33);
  temper_puppet_piece (puppet, temper_quadruped_head_depth (mouse, nose), TEMPER_PINK);
  temper_puppet_ball (puppet, nose, 0.045, TEMPER_PINK);
  temper_puppet_outline (puppet);
}

void
temper_mouse_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperQuadruped mouse =
      temper_quadruped_pose (puppet, figure, &BUILD, choose_coat (figure));

  temper_quadruped_body (&mouse, puppet);
  temper_quadruped_collar (&mouse, puppet, 0.12);
  add_tail (&mouse, puppet);
  add_head (&mouse, puppet);
  add_ear (&mouse, puppet, 1);
  add_ear (&mouse, puppet, -1);
}
