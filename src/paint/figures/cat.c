#include "paint/figures/motion.h"
#include "paint/figures/quadruped.h"
#include "paint/figures/shapes.h"

static const TemperBuild BUILD = {
  .half_length = 0.22,
  .height = 0.38,
  .hip_radius = 0.175,
  .chest_radius = 0.17,
  .leg_radius = 0.052,
  .head_radius = 0.26,
  .neck_ahead = 0.22,
  .neck_up = 0.31,
  .snout = 0.28,
  .reach = 0.55,
  .steps = 2.8,
};

static TemperCoat
choose_coat (const TemperFigure *figure)
{
  const TemperCoat coats[] = {
    { TEMPER_RGB (0xf09a4a), TEMPER_RGB (0xfff3e0), TEMPER_RGB (0xbb5f22) }, /* ginger */
    { TEMPER_RGB (0x9aa2b0), TEMPER_RGB (0xf6f6f6), TEMPER_RGB (0x5d6474) }, /* grey tabby */
    { TEMPER_RGB (0xf2e6d0), TEMPER_RGB (0xffffff), TEMPER_RGB (0xa88664) }, /* cream */
    { TEMPER_RGB (0xa9865f), TEMPER_RGB (0xf3e5cc), TEMPER_RGB (0x64482f) }, /* brown tabby */
  };

  return TEMPER_BY_VARIANT (figure, coats);
}

static void
add_stripes (const TemperQuadruped *cat, TemperPuppet *puppet)
{
  const TemperVector spine = temper_vector_step (cat->chest.origin, cat->hips.origin, -1);
  const double nearest = atan2 (cat->hips.left.z, cat->hips.up.z);

  for (int i = 0; i < 3; i++) {
    TemperFrame rib = cat->hips;
    TemperVector points[4];

    rib.origin = temper_vector_step (rib.origin, spine, 0.3 * i);
    for (int j = 0; j < 4; j++) {
      const double angle = 0.3 * nearest + (j - 1.5) * 0.45;

      points[j] = temper_frame_at (rib, 0, 0.15 * sin (angle), 0.15 * cos (angle));
    }
    temper_puppet_line (puppet, points, 4, 0.024, cat->coat.dark);
  }
}

static void
add_tail (const TemperQuadruped *cat, TemperPuppet *puppet)
{
  const TemperFigure *figure = cat->figure;
  const double fluff = 0.045 * figure->bristle;

  temper_quadruped_tail (cat, puppet,
                         (TemperTail){
                             .length = TEMPER_BY_MOOD (figure, 0.6, 0.55, 0.58, 0.64, 0.52),
                             .radii = { 0.042, 0.045 + fluff, 0.045 + fluff / 4 },
                             .rise = TEMPER_BY_MOOD (figure, 0.2, -0.6, 1.3, 1, -1.1),
                             .curl = TEMPER_BY_MOOD (figure, 1.7, -2.6, 0, 1.3, 1),
                             .swing = TEMPER_BY_MOOD (figure, 0.35, 0, 0.1, 0.5, 0.1) *
                                      temper_motion_wave (figure, 0.8),
                             .colour = cat->coat.fur,
                             .tip = cat->coat.dark,
                         });
}

static void
add_ear (const TemperQuadruped *cat, TemperPuppet *puppet, int side)
{
  const double outwards = TEMPER_BY_MOOD (cat->figure, 0.58, 1.1, 0.85, 0.45, 1.25);
  const double backwards = TEMPER_BY_MOOD (cat->figure, 0.05, 0.5, 0.45, 0, 0.3);
  const TemperFrame ear =
      temper_frame_roll (temper_frame_pitch (cat->head.frame, backwards), -side * outwards);

  temper_puppet_capsule (puppet, temper_frame_at (ear, 0, 0, 0.19), 0.115,
                         temper_frame_at (ear, 0, 0, 0.44), 0.012, cat->coat.fur);
  if (ear.ahead.z > 0)
    temper_puppet_capsule (puppet, temper_frame_at (ear, 0.02, 0, 0.22), 0.062,
                           temper_frame_at (ear, 0.01, 0, 0.365), 0.008, TEMPER_PINK);
}

static void
add_head (const TemperQuadruped *cat, TemperPuppet *puppet)
{
  const TemperHead head = cat->head;

  temper_puppet_piece (puppet, cat->head_depth, cat->coat.dark);
  add_ear (cat, puppet, 1);
  add_ear (cat, puppet, -1);
  temper_puppet_oval (puppet, temper_frame_move (head.frame, 0.03, 0, -0.06), 0.25, 0.3, 0.18,
                      cat->coat.fur);
  temper_puppet_ball (puppet, head.frame.origin, head.radius, cat->coat.fur);
  temper_puppet_outline (puppet);
  for (int i = -1; i <= 1; i++)
    temper_face_patch (puppet, head, (TemperPatch){ 0.42 * i, 0.95, 0.11, 0.3 }, cat->coat.dark);
  temper_face_patch (puppet, head, (TemperPatch){ 0, -0.4, 0.6, 0.38 }, cat->coat.pale);
  temper_face_eyes (puppet, cat->figure, head,
                    (TemperEyes){ { 0.47, 0.1, 0.17, 0.21 }, cat->coat.fur });
  temper_face_mouth (puppet, cat->figure, head, -0.44);
  temper_face_patch (puppet, head, (TemperPatch){ 0, -0.16, 0.13, 0.09 }, TEMPER_RGB (0xd9606f));
}

void
temper_cat_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperQuadruped cat = temper_quadruped_pose (puppet, figure, &BUILD, choose_coat (figure));

  temper_quadruped_body (&cat, puppet);
  add_stripes (&cat, puppet);
  temper_quadruped_collar (&cat, puppet, 0.085);
  add_tail (&cat, puppet);
  add_head (&cat, puppet);
  temper_quadruped_whiskers (&cat, puppet, temper_frame_move (cat.head.frame, 0.22, 0, -0.08),
                             0.38);
}
