#include "paint/figures/motion.h"
#include "paint/figures/quadruped.h"
#include "paint/figures/shapes.h"

#define MOUTH TEMPER_RGB (0x6b1f28)

static const TemperBuild BUILD = {
  .half_length = 0.23,
  .height = 0.455,
  .hip_radius = 0.175,
  .chest_radius = 0.205,
  .leg_radius = 0.062,
  .head_radius = 0.275,
  .neck_ahead = 0.22,
  .neck_up = 0.34,
  .snout = 0.33,
  .reach = 0.75,
  .steps = 2.6,
};

static TemperCoat
choose_coat (const TemperFigure *figure)
{
  const TemperCoat coats[] = {
    { TEMPER_RGB (0xe9ae5b), TEMPER_RGB (0xfdf0d5), TEMPER_RGB (0xb56f2e) }, /* golden */
    { TEMPER_RGB (0x929ba8), TEMPER_RGB (0xf4f4f2), TEMPER_RGB (0x565e6d) }, /* grey */
    { TEMPER_RGB (0xf6f0e4), TEMPER_RGB (0xffffff), TEMPER_RGB (0x8f5b38) }, /* white and brown */
    { TEMPER_RGB (0xa06c48), TEMPER_RGB (0xecc797), TEMPER_RGB (0x69422c) }, /* chocolate */
    { TEMPER_RGB (0xd9793f), TEMPER_RGB (0xfdeedd), TEMPER_RGB (0x9a4524) }, /* red */
  };

  return TEMPER_BY_VARIANT (figure, coats);
}

static void
add_saddle (const TemperQuadruped *dog, TemperPuppet *puppet)
{
  const TemperVector skywards = { 0, -1, 0 };

  temper_puppet_capsule (
      puppet, temper_vector_step (temper_frame_at (dog->hips, 0.08, 0, 0), skywards, 0.085), 0.095,
      temper_vector_step (temper_frame_at (dog->chest, -0.14, 0, 0), skywards, 0.08), 0.115,
      temper_colour_mix (dog->coat.fur, dog->coat.dark, 0.6 + 0.4 * dog->figure->bristle));
}

static void
add_bandana (const TemperQuadruped *dog, TemperPuppet *puppet)
{
  const TemperFrame neck = temper_quadruped_collar (dog, puppet, 0.085);
  const TemperVector corners[] = { temper_frame_at (neck, -0.01, 0.13, -0.13),
                                   temper_frame_at (neck, -0.01, -0.13, -0.13),
                                   temper_frame_at (dog->chest, 0.22, 0, -0.13) };

  if (dog->ground.ahead.z < -0.2 || dog->figure->consuming)
    return;
  temper_puppet_polygon (puppet, corners, G_N_ELEMENTS (corners), 0.025, dog->figure->accent);
  temper_puppet_outline (puppet);
}

static void
add_tail (const TemperQuadruped *dog, TemperPuppet *puppet)
{
  const TemperFigure *figure = dog->figure;
  const double wag = TEMPER_BY_MOOD (figure, 0, 0, 0, 0.65, 0) * temper_motion_wave (figure, 4);
  const double sway = TEMPER_BY_MOOD (figure, 0.2, 0, 0, 0, 0.1) * temper_motion_wave (figure, 0.7);

  temper_quadruped_tail (dog, puppet,
                         (TemperTail){
                             .length = TEMPER_BY_MOOD (figure, 0.36, 0.46, 0.42, 0.4, 0.38),
                             .radii = { 0.045, 0.062 + 0.015 * figure->bristle, 0.025 },
                             .rise = TEMPER_BY_MOOD (figure, 0.3, -0.9, 1.2, 0.65, -0.65),
                             .curl = TEMPER_BY_MOOD (figure, 1, -2.4, 0, 1.1, -0.8),
                             .swing = wag + sway,
                             .colour = dog->coat.fur,
                             .tip = dog->coat.pale,
                         });
}

static void
add_ear (const TemperQuadruped *dog, TemperPuppet *puppet, int side)
{
  const TemperFigure *figure = dog->figure;
  const double flap =
      0.25 * temper_motion_stride (figure) * temper_motion_wave (figure, 2 * BUILD.steps);
  const double outwards =
      TEMPER_BY_MOOD (figure, 0.45, 0.35, 2.55, 1.05, 0.12) + flap + 0.3 * figure->voice;
  const double backwards = TEMPER_BY_MOOD (figure, 0.15, 1.05, -0.3, 0.45, -0.1);
  const double length = TEMPER_BY_MOOD (figure, 0.21, 0.26, 0.21, 0.2, 0.28);
  TemperFrame ear = dog->head.frame;

  ear.origin =
      temper_head_at (dog->head, side * 1.7, TEMPER_BY_MOOD (figure, 0.72, 0.55, 0.9, 0.8, 0.42));
  /* Both ears lie over the skull unless one is well round the far side, or laid back. */
  temper_puppet_piece (puppet,
                       dog->head_depth + 0.05 * side * ear.left.z + 0.012 -
                           0.02 * ear.ahead.z * figure->cower,
                       dog->coat.dark);
  ear = temper_frame_roll (temper_frame_pitch (ear, -backwards), side * outwards);
  temper_puppet_capsule (puppet, ear.origin,
                         TEMPER_BY_MOOD (figure, 0.055, 0.06, 0.08, 0.055, 0.05),
                         temper_frame_at (ear, 0, 0, -length),
                         TEMPER_BY_MOOD (figure, 0.088, 0.05, 0.03, 0.085, 0.08), dog->coat.dark);
  temper_puppet_outline (puppet);
}

/* The fangs hang from the upper jaw, whose frame this is. */
static void
add_fangs (TemperPuppet *puppet, TemperFrame muzzle, double bared)
{
  for (int i = 0; i < 2; i++) {
    for (int side = -1; side <= 1; side += 2) {
      const double ahead = 0.25 - 0.08 * i, left = side * (0.05 + 0.025 * i);

      temper_puppet_capsule (puppet, temper_frame_at (muzzle, ahead, left, -0.06), 0.032,
                             temper_frame_at (muzzle, ahead, left, -0.08 - 0.065 * bared), 0.006,
                             TEMPER_WHITE);
    }
  }
}

static void
add_jaw (const TemperQuadruped *dog, TemperPuppet *puppet, TemperFrame muzzle)
{
  const TemperFigure *figure = dog->figure;
  const double gape = fmax (temper_face_gape (figure), TEMPER_BY_MOOD (figure, 0, 0, 0.7, 0.42, 0));
  const double pant =
      TEMPER_BY_MOOD (figure, 0, 0, 0, 1, 0) * (1 + 0.15 * temper_motion_wave (figure, 3));
  const TemperFrame jaw =
      temper_frame_pitch (temper_frame_move (muzzle, 0.02, 0, -0.055), -0.85 * gape);
  const TemperVector mouth[] = { temper_frame_at (jaw, 0.06, 0, 0.01),
                                 temper_frame_at (muzzle, 0.21, 0, -0.04),
                                 temper_frame_at (jaw, 0.19, 0, 0.025) };

  /* The line of a closed jaw reads as a smile, which fear and sorrow must not have. */
  if (gape < 0.05 && figure->cower + figure->droop > 0.4)
    return;
  temper_puppet_capsule (puppet, temper_frame_at (jaw, 0.06, 0, 0), 0.075,
                         temper_frame_at (jaw, 0.21, 0, -0.005), 0.06, dog->coat.pale);
  if (gape < 0.05)
    return;
  temper_puppet_polygon (puppet, mouth, G_N_ELEMENTS (mouth), 0.052, MOUTH);
  temper_puppet_capsule (puppet, temper_frame_at (jaw, 0.1, 0, 0.015), 0.03,
                         temper_frame_at (jaw, 0.19 + 0.08 * pant, 0, 0.015 - 0.08 * pant),
                         0.032 + 0.018 * pant,
                         temper_colour_mix (TEMPER_PINK, MOUTH, 0.7 * figure->bristle));
}

static void
add_nose (TemperPuppet *puppet, TemperFrame muzzle)
{
  const TemperFrame nose = temper_frame_move (muzzle, 0.305, 0, 0.045);
  const TemperVector glint = { nose.origin.x - 0.012, nose.origin.y - 0.018, 0 };

  temper_puppet_oval (puppet, nose, 0.05, 0.066, 0.046, TEMPER_INK);
  temper_puppet_ball (puppet, glint, 0.013, temper_colour_lighten (TEMPER_INK, 0.55));
}

static void
add_muzzle (const TemperQuadruped *dog, TemperPuppet *puppet)
{
  const TemperFrame muzzle = temper_frame_move (dog->head.frame, 0.075, 0, -0.105);
  const double depth = dog->head_depth + (muzzle.ahead.z > -0.15 ? 0.001 : -0.001);

  temper_puppet_piece (puppet, depth, dog->coat.dark);
  add_jaw (dog, puppet, muzzle);
  temper_puppet_outline (puppet);
  if (dog->figure->bristle > 0.15)
    add_fangs (puppet, muzzle, dog->figure->bristle);

  temper_puppet_piece (puppet, depth, dog->coat.dark);
  temper_puppet_oval (puppet, temper_frame_move (muzzle, 0.19, 0, 0), 0.135, 0.125, 0.088,
                      dog->coat.pale);
  temper_puppet_outline (puppet);
  /* Rubs out the outline where the muzzle grows from the face. */
  if (muzzle.ahead.z > -0.15)
    temper_puppet_oval (puppet, temper_frame_move (muzzle, 0.135, 0, 0.012), 0.1, 0.125, 0.088,
                        dog->coat.pale);
  add_nose (puppet, muzzle);
}

static void
add_skull (const TemperQuadruped *dog, TemperPuppet *puppet)
{
  temper_puppet_piece (puppet, dog->head_depth, dog->coat.dark);
  temper_puppet_ball (puppet, dog->head.frame.origin, dog->head.radius, dog->coat.fur);
  temper_puppet_outline (puppet);
  temper_face_patch (puppet, dog->head, (TemperPatch){ 0, -0.5, 0.95, 0.45 }, dog->coat.pale);
  temper_face_patch (puppet, dog->head, (TemperPatch){ 0, 0.2, 0.15, 0.75 }, dog->coat.pale);
  temper_face_eyes (puppet, dog->figure, dog->head,
                    (TemperEyes){ { 0.52, 0.2, 0.165, 0.2 }, dog->coat.dark });
}

void
temper_dog_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperQuadruped dog = temper_quadruped_pose (puppet, figure, &BUILD, choose_coat (figure));

  temper_quadruped_body (&dog, puppet);
  add_saddle (&dog, puppet);
  add_bandana (&dog, puppet);
  add_tail (&dog, puppet);
  add_skull (&dog, puppet);
  add_muzzle (&dog, puppet);
  add_ear (&dog, puppet, 1);
  add_ear (&dog, puppet, -1);
}
