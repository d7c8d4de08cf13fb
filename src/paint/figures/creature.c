#include "paint/figures/face.h"
#include "paint/figures/motion.h"
#include "paint/figures/shapes.h"

#define RADIUS 0.29
#define STEPS 3.0

static TemperHead
pose_body (const TemperFigure *figure, TemperFrame ground)
{
  const double hop =
      0.05 * temper_motion_stride (figure) * temper_motion_bounce (figure, 2 * STEPS) +
      0.06 * figure->perk * temper_motion_bounce (figure, 2.5);
  const double height = TEMPER_BY_MOOD (figure, 0.37, 0.27, 0.39, 0.38, 0.29) + hop;
  const double peck = figure->consuming ? 0.45 + 0.12 * temper_motion_wave (figure, 2) : 0;
  const double pitch = TEMPER_BY_MOOD (figure, 0, 0.1, -0.1, 0.15, -0.25) - peck;
  const TemperFrame body =
      temper_frame_move (ground, 0.15 * peck, temper_motion_shiver (figure), height);

  return (TemperHead){ temper_frame_pitch (temper_frame_play_to_viewer (body, 1.25), pitch),
                       RADIUS * TEMPER_BY_MOOD (figure, 1, 0.9, 1.06, 1, 0.97) };
}

static void
add_foot (TemperPuppet *puppet, const TemperFigure *figure, TemperFrame ground, int side)
{
  const double phase = temper_motion_phase (figure, STEPS), stride = temper_motion_stride (figure);
  const TemperFrame foot =
      temper_frame_move (ground, 0.06 + side * 0.2 * stride * sin (phase), side * 0.15,
                         0.05 + 0.09 * stride * fmax (0, side * cos (phase)));

  temper_puppet_piece (puppet, foot.origin.z - 1, figure->accent);
  temper_puppet_oval (puppet, foot, 0.125, 0.085, 0.06,
                      temper_colour_darken (figure->accent, 0.15));
  temper_puppet_outline (puppet);
}

static void
add_ear (TemperPuppet *puppet, const TemperFigure *figure, TemperHead body, int side)
{
  const double splay = TEMPER_BY_MOOD (figure, 0.1, 0.6, 0.3, -0.25, 1.7);
  const double backwards = TEMPER_BY_MOOD (figure, 0.1, 1.3, 0.3, 0, 0.2);
  TemperFrame ear =
      temper_frame_roll (temper_frame_pitch (body.frame, backwards * 0.6), -side * 0.62);

  ear = temper_frame_roll (temper_frame_move (ear, 0, 0, body.radius * 0.95), -side * splay);
  ear = temper_frame_move (temper_frame_pitch (ear, backwards * 0.4), 0, 0, 0.1);
  temper_puppet_piece (puppet, ear.origin.z - body.frame.origin.z - 0.12, figure->accent);
  temper_puppet_oval (puppet, ear, 0.065, 0.085, 0.145, figure->accent);
  temper_puppet_outline (puppet);
  if (ear.ahead.z > 0)
    temper_puppet_oval (puppet, temper_frame_move (ear, 0.015, 0, 0.01), 0.025, 0.042, 0.09,
                        temper_colour_lighten (figure->accent, 0.65));
}

static void
add_tail (TemperPuppet *puppet, const TemperFigure *figure, TemperHead body)
{
  const TemperVector tail =
      temper_head_at (body, G_PI + 0.25 * figure->perk * temper_motion_wave (figure, 4), -0.3);

  temper_puppet_piece (puppet, tail.z - body.frame.origin.z, figure->accent);
  temper_puppet_ball (puppet, tail, 0.075, temper_colour_lighten (figure->accent, 0.75));
  temper_puppet_outline (puppet);
}

/* Around the silhouette, so that they show from every side. */
static void
add_spikes (TemperPuppet *puppet, const TemperFigure *figure, TemperHead body, TemperColour fur)
{
  for (int i = -4; i <= 4; i++) {
    const TemperVector outwards = { sin (0.45 * i), -cos (0.45 * i), 0 };

    temper_puppet_capsule (
        puppet, temper_vector_step (body.frame.origin, outwards, body.radius - 0.07), 0.07,
        temper_vector_step (body.frame.origin, outwards, body.radius + 0.08 * figure->bristle),
        0.003, fur);
  }
}

static void
add_body (TemperPuppet *puppet, const TemperFigure *figure, TemperHead body)
{
  const TemperColour fur = temper_colour_lighten (figure->accent, 0.3);

  temper_puppet_piece (puppet, 0, figure->accent);
  if (figure->bristle > 0.05)
    add_spikes (puppet, figure, body, fur);
  temper_puppet_ball (puppet, body.frame.origin, body.radius, fur);
  temper_puppet_outline (puppet);
  temper_face_patch (puppet, body, (TemperPatch){ 0, -0.15, 0.95, 0.75 },
                     temper_colour_lighten (figure->accent, 0.82));
  temper_face_eyes (puppet, figure, body,
                    (TemperEyes){ { 0.4, 0.08, 0.15, 0.19 }, figure->accent });
  temper_face_mouth (puppet, figure, body, -0.36);
}

void
temper_creature_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperFrame ground = temper_frame_on_ground (figure->heading);
  const TemperHead body = pose_body (figure, ground);

  temper_puppet_shadow (puppet, ground, 0.36, 0.36);
  add_body (puppet, figure, body);
  add_tail (puppet, figure, body);
  for (int side = -1; side <= 1; side += 2) {
    add_foot (puppet, figure, ground, side);
    add_ear (puppet, figure, body, side);
  }
}
