#include "paint/figures/face.h"
#include "paint/figures/motion.h"
#include "paint/figures/shapes.h"

#define STEPS 4.0
#define FUR TEMPER_RGB (0x6e5a55)
#define KNEES TEMPER_RGB (0xf08a3a)

/* Every other leg is in the air at once. In anger the front pair is raised. */
static void
add_leg (TemperPuppet *puppet, const TemperFigure *figure, TemperFrame ground, double height,
         int pair, int side)
{
  const double phase = temper_motion_phase (figure, STEPS) + G_PI * (pair + (side > 0));
  const double stride = temper_motion_stride (figure);
  const double reach = TEMPER_BY_MOOD (figure, 0.56, 0.38, 0.58, 0.56, 0.6);
  const double raised =
      0.1 * stride * fmax (0, cos (phase)) + (pair == 0 ? 0.45 * figure->bristle : 0);
  const TemperFrame along =
      temper_frame_yaw (ground, side * (0.62 + 0.6 * pair - 0.28 * stride * sin (phase)));
  const TemperVector joints[] = { temper_frame_at (along, 0.08, 0, height),
                                  temper_frame_at (along, 0.62 * reach, 0,
                                                   height + 0.15 + raised / 2),
                                  temper_frame_at (along, reach, 0, raised) };

  temper_puppet_piece (puppet, along.ahead.z - 2, FUR);
  temper_puppet_line (puppet, joints, G_N_ELEMENTS (joints), 0.022, FUR);
  temper_puppet_ball (puppet, joints[1], 0.034, KNEES);
  temper_puppet_outline (puppet);
}

/* Its mouth is too small to be seen opening, so these part instead. */
static void
add_palps (TemperPuppet *puppet, const TemperFigure *figure, TemperHead head)
{
  const double apart = 0.05 + 0.09 * temper_face_gape (figure);

  temper_puppet_piece (puppet, head.frame.ahead.z > 0 ? 2 : -1, KNEES);
  for (int side = -1; side <= 1; side += 2)
    temper_puppet_capsule (puppet, temper_head_at (head, side * 0.7, -0.7), 0.025,
                           temper_frame_at (head.frame, 0.16, side * apart, -0.17), 0.008, KNEES);
  temper_puppet_outline (puppet);
}

void
temper_spider_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperFrame ground = temper_frame_on_ground (figure->heading);
  const double height = TEMPER_BY_MOOD (figure, 0.18, 0.1, 0.24, 0.2, 0.09) +
                        0.06 * figure->perk * temper_motion_bounce (figure, 3);
  const TemperFrame body = temper_frame_move (ground, 0, temper_motion_shiver (figure), height);
  const TemperHead belly = { temper_frame_move (body, -0.2, 0, 0.07), 0.2 };
  const TemperHead head = { temper_frame_play_to_viewer (
                                temper_frame_move (body, 0.11, 0, figure->consuming ? -0.05 : 0),
                                1.3),
                            0.16 };

  temper_puppet_shadow (puppet, ground, 0.46, 0.42);
  for (int leg = 0; leg < 8; leg++)
    add_leg (puppet, figure, ground, height, leg / 2, leg % 2 ? 1 : -1);
  temper_puppet_piece (puppet, 0, FUR);
  temper_puppet_ball (puppet, belly.frame.origin, belly.radius, FUR);
  temper_puppet_outline (puppet);
  temper_face_patch (puppet,
                     (TemperHead){ temper_frame_pitch (belly.frame, G_PI / 2), belly.radius },
                     (TemperPatch){ 0, 0, 0.4, 0.65 }, figure->accent);
  temper_puppet_piece (puppet, ground.ahead.z + 0.3, FUR);
  temper_puppet_ball (puppet, head.frame.origin, head.radius, temper_colour_lighten (FUR, 0.4));
  temper_puppet_outline (puppet);
  temper_face_eyes (puppet, figure, head, (TemperEyes){ { 0.42, 0.12, 0.22, 0.26 }, FUR });
  temper_face_mouth (puppet, figure, head, -0.48);
  add_palps (puppet, figure, head);
}
