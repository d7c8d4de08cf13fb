/* An artificial creature: a soft robot with round ears and a light on a stalk. */

#include "paint/figures/biped.h"
#include "paint/figures/motion.h"
#include "paint/figures/shapes.h"

#define VISOR TEMPER_RGB (0xfff8ea)
#define LIGHT TEMPER_RGB (0xffd84d)

static void
add_trunk (const TemperBiped *self, TemperPuppet *puppet, TemperColour shell)
{
  const TemperHead belly = { temper_frame_move (self->hips, 0, 0, 0.12), 0.23 };

  temper_puppet_piece (puppet, 0, self->figure.accent);
  temper_puppet_capsule (puppet, belly.frame.origin, belly.radius,
                         temper_frame_at (self->shoulders, 0, 0, -0.06), 0.16, shell);
  temper_puppet_outline (puppet);
  temper_face_patch (puppet, belly, (TemperPatch){ 0, 0.3, 0.7, 0.7 }, VISOR);
  temper_face_patch (puppet, belly, (TemperPatch){ 0, 0.35, 0.24, 0.24 }, TEMPER_PINK);
}

static void
add_stalk (const TemperBiped *self, TemperPuppet *puppet)
{
  const TemperFigure *figure = &self->figure;
  const double sway =
      0.15 * temper_motion_wave (figure, 0.8) + TEMPER_BY_MOOD (figure, 0, 0.5, 0, 0, 1.2);
  const TemperFrame root =
      temper_frame_roll (temper_frame_move (self->head.frame, 0, 0, 0.25), sway);
  const TemperVector tip = temper_frame_at (root, 0, 0, 0.2);

  temper_puppet_piece (puppet, TEMPER_BIPED_HEAD_DEPTH - 0.01, figure->accent);
  temper_puppet_capsule (puppet, root.origin, 0.018, tip, 0.014, figure->accent);
  temper_puppet_ball (puppet, tip, 0.055,
                      temper_colour_mix (LIGHT, TEMPER_RGB (0xf04e2c), figure->bristle));
  temper_puppet_outline (puppet);
}

static void
add_head (const TemperBiped *self, TemperPuppet *puppet, TemperColour shell)
{
  const TemperFigure *figure = &self->figure;
  const TemperHead head = { self->head.frame, 0.3 };

  for (int side = -1; side <= 1; side += 2) {
    const TemperFrame ear = temper_frame_move (head.frame, -0.03, side * 0.3, 0.02);

    temper_puppet_piece (
        puppet, TEMPER_BIPED_HEAD_DEPTH + (side * head.frame.left.z > 0.45 ? 0.01 : -0.01), LIGHT);
    temper_puppet_oval (puppet, ear, 0.1, 0.07, 0.11, LIGHT);
    temper_puppet_outline (puppet);
  }
  temper_puppet_piece (puppet, TEMPER_BIPED_HEAD_DEPTH, figure->accent);
  temper_puppet_ball (puppet, head.frame.origin, head.radius, shell);
  temper_puppet_outline (puppet);
  temper_face_patch (puppet, head, (TemperPatch){ 0, -0.1, 1, 0.72 }, VISOR);
  temper_face_eyes (puppet, figure, head, (TemperEyes){ { 0.4, 0.04, 0.15, 0.2 }, shell });
  temper_face_mouth (puppet, figure, head, -0.42);
}

void
temper_dd_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperColour shell = temper_colour_lighten (figure->accent, 0.35);
  const TemperBiped dd =
      temper_biped_pose (puppet, figure, (TemperOutfit){ VISOR, shell, shell, LIGHT });

  add_trunk (&dd, puppet, shell);
  add_stalk (&dd, puppet);
  add_head (&dd, puppet, shell);
  temper_biped_finish (&dd, puppet);
}
