#include "paint/figures/motion.h"
#include "paint/figures/quadruped.h"
#include "paint/figures/shapes.h"
#include "paint/figures/signs.h"

enum { CURLS = 9 };

static const TemperBuild BUILD = {
  .half_length = 0.2,
  .height = 0.47,
  .hip_radius = 0.15,
  .chest_radius = 0.2,
  .leg_radius = 0.045,
  .head_radius = 0.2,
  .neck_ahead = 0.32,
  .neck_up = 0.24,
  .snout = 0.26,
  .reach = 0.72,
  .steps = 2.6,
};

/* A herd is seen from afar, where ears and eyes are lost; so a mood also tints the wool. */
TemperColour
temper_sheep_wool (const TemperFigure *figure)
{
  const TemperColour wools[] = { TEMPER_RGB (0xfffdf6), TEMPER_RGB (0xf6efdf),
                                 TEMPER_RGB (0xf0eeea) };
  const TemperColour wool = temper_colour_mix (TEMPER_BY_VARIANT (figure, wools),
                                               TEMPER_RGB (0xf0907a), 0.6 * figure->bristle);

  return temper_colour_mix (wool, TEMPER_RGB (0xc3a6ee), 0.75 * figure->cower);
}

/* The curls ring the body as it is seen, so that it is a cloud from every side. */
static void
add_fleece (const TemperQuadruped *sheep, TemperPuppet *puppet, TemperColour wool)
{
  const TemperVector hips = sheep->hips.origin, chest = sheep->chest.origin;
  const TemperVector middle = { (hips.x + chest.x) / 2, (hips.y + chest.y) / 2 - 0.04, 0 };
  const double puff = 0.15 + 0.03 * sheep->figure->bristle;
  const double across = puff + 0.03 + fabs (chest.x - hips.x) / 2.4;
  const double down = puff - 0.02 + fabs (chest.y - hips.y) / 2.4;
  const double wag = 0.07 * sheep->figure->perk * temper_motion_wave (sheep->figure, 5);

  temper_puppet_piece (puppet, 0.5, temper_colour_darken (wool, 0.1));
  temper_puppet_ball (puppet, temper_frame_at (sheep->hips, -0.32, wag, 0.1), 0.075, wool);
  for (int i = 0; i < CURLS; i++) {
    const double angle = 2 * G_PI * i / CURLS;

    temper_puppet_ball (
        puppet, (TemperVector){ middle.x + across * cos (angle), middle.y + down * sin (angle), 0 },
        0.135, temper_colour_darken (wool, 0.09 * fmax (0, sin (angle))));
  }
  temper_puppet_outline (puppet);
  temper_puppet_capsule (puppet, (TemperVector){ hips.x, hips.y - 0.07, 0 }, 0.19,
                         (TemperVector){ chest.x, chest.y - 0.07, 0 }, 0.19, wool);
  /* The shepherd's dab of paint. */
  temper_puppet_oval (puppet, temper_frame_move (sheep->hips, 0.08, 0, 0.17), 0.08, 0.07, 0.03,
                      sheep->figure->accent);
}

static void
add_head (const TemperQuadruped *sheep, TemperPuppet *puppet, TemperColour wool)
{
  const TemperFigure *figure = sheep->figure;
  const TemperHead head = sheep->head;
  const TemperColour skin = TEMPER_RGB (0xc9ab94);
  const TemperHead muzzle = { temper_frame_move (head.frame, 0.13, 0, -0.08), 0.125 };
  const double ears = TEMPER_BY_MOOD (figure, -0.15, 0.7, 0.2, 0.35, -0.9);

  temper_puppet_piece (puppet, sheep->head_depth, sheep->coat.dark);
  for (int side = -1; side <= 1; side += 2) {
    const TemperFrame root =
        temper_frame_roll (temper_frame_move (head.frame, -0.02, side * 0.15, 0.06), side * ears);

    temper_puppet_oval (puppet, temper_frame_move (root, 0, side * 0.12, 0), 0.05, 0.12, 0.055,
                        sheep->coat.fur);
  }
  temper_puppet_capsule (puppet, head.frame.origin, head.radius, muzzle.frame.origin, muzzle.radius,
                         skin);
  temper_puppet_outline (puppet);
  temper_face_eyes (puppet, figure, head, (TemperEyes){ { 0.52, 0.14, 0.16, 0.2 }, skin });
  temper_face_patch (puppet, muzzle, (TemperPatch){ 0, 0.1, 0.32, 0.2 }, TEMPER_RGB (0x6b4a48));
  temper_face_mouth (puppet, figure, muzzle, -0.45);
  temper_puppet_piece (puppet, sheep->head_depth + 0.1, temper_colour_darken (wool, 0.1));
  for (int i = -1; i <= 1; i++)
    temper_puppet_ball (puppet, temper_frame_at (head.frame, -0.02, 0.085 * i, 0.2 - 0.03 * i * i),
                        0.075, wool);
  temper_puppet_outline (puppet);
}

void
temper_sheep_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperCoat coat = { TEMPER_RGB (0x94796a), TEMPER_RGB (0x54443e), TEMPER_RGB (0x6b564c) };
  const TemperQuadruped sheep = temper_quadruped_pose (puppet, figure, &BUILD, coat);
  const TemperColour wool = temper_sheep_wool (figure);

  puppet->lift += 0.12 * figure->perk * !figure->consuming * temper_motion_bounce (figure, 2);
  temper_quadruped_body (&sheep, puppet);
  add_fleece (&sheep, puppet, wool);
  add_head (&sheep, puppet, wool);
  if (figure->cower > 0.5)
    temper_sign_alarm (puppet, (TemperVector){ sheep.chest.origin.x, -0.92, 0 });
  else if (figure->perk > 0.5)
    temper_sign_heart (puppet, (TemperVector){ sheep.chest.origin.x, -1.06, 0 });
}
