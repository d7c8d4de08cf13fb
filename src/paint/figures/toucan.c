#include "paint/figures/face.h"
#include "paint/figures/motion.h"
#include "paint/figures/shapes.h"

#define HOPS 2.5
#define PLUMAGE TEMPER_RGB (0x53556a)
#define BIB TEMPER_RGB (0xffe45c)
#define BILL TEMPER_RGB (0xff9a26)

typedef struct {
  const TemperFigure *figure;
  TemperFrame ground, body;
  TemperHead head;
  double hop;
} Toucan;

static Toucan
pose (const TemperFigure *figure)
{
  const TemperFrame ground = temper_frame_on_ground (figure->heading);
  const double hop = (0.2 * temper_motion_stride (figure) + 0.08 * figure->perk) *
                     temper_motion_bounce (figure, HOPS);
  const double peck = figure->consuming ? 0.6 + 0.2 * temper_motion_wave (figure, 2.5) : 0;
  const TemperFrame body =
      temper_frame_move (ground, -0.08, temper_motion_shiver (figure),
                         TEMPER_BY_MOOD (figure, 0.36, 0.26, 0.36, 0.38, 0.3) + hop);
  const TemperFrame neck = temper_frame_move (
      body, 0.1 + 0.15 * peck, 0, TEMPER_BY_MOOD (figure, 0.3, 0.2, 0.24, 0.33, 0.2) - 0.15 * peck);
  const double pitch =
      TEMPER_BY_MOOD (figure, 0, 0.15, -0.1, 0.3, -0.5) + 0.3 * figure->voice - peck;

  return (Toucan){ figure,
                   ground,
                   body,
                   { temper_frame_pitch (temper_frame_play_to_viewer (neck, 0.35), pitch), 0.17 },
                   hop };
}

static void
add_body (const Toucan *self, TemperPuppet *puppet)
{
  temper_puppet_piece (puppet, -1, TEMPER_RGB (0x5aa9e0));
  for (int side = -1; side <= 1; side += 2) {
    const TemperFrame foot =
        temper_frame_move (self->ground, -0.06 + 0.03 * side, side * 0.07, 0.02 + self->hop);
    const TemperVector leg[] = { self->body.origin, foot.origin,
                                 temper_frame_at (foot, 0.09, 0, 0) };

    temper_puppet_line (puppet, leg, G_N_ELEMENTS (leg), 0.018, TEMPER_RGB (0x5aa9e0));
  }
  temper_puppet_outline (puppet);
  temper_puppet_piece (puppet, 0, PLUMAGE);
  temper_puppet_capsule (puppet, self->body.origin, 0.06,
                         temper_frame_at (self->body, -0.4, 0, -0.14), 0.06, PLUMAGE);
  temper_puppet_ball (puppet, temper_frame_at (self->body, -0.17, 0, -0.12), 0.07,
                      TEMPER_RGB (0xe2403a));
  temper_puppet_capsule (puppet, self->body.origin, 0.19 + 0.03 * self->figure->bristle,
                         self->head.frame.origin, 0.14, PLUMAGE);
  temper_puppet_outline (puppet);
  temper_face_patch (puppet, (TemperHead){ self->body, 0.19 }, (TemperPatch){ 0, 0.6, 0.9, 0.6 },
                     BIB);
}

static void
add_wing (const Toucan *self, TemperPuppet *puppet, int side)
{
  const TemperFigure *figure = self->figure;
  const double effort = figure->lift > 0 ? 1 : fmax (temper_motion_stride (figure), figure->perk);
  const double spread =
      0.25 + fmax (figure->bristle, effort * (1.2 + 0.8 * temper_motion_wave (figure, 2 * HOPS)));
  const TemperFrame wing = temper_frame_pitch (
      temper_frame_roll (temper_frame_move (self->body, 0, side * 0.15, 0.1), side * spread), -0.6);

  temper_puppet_piece (puppet, side * self->ground.left.z + 0.1, PLUMAGE);
  temper_puppet_oval (puppet, temper_frame_move (wing, 0, 0, -0.17), 0.12, 0.04, 0.22,
                      temper_colour_lighten (PLUMAGE, 0.12));
  temper_puppet_outline (puppet);
  temper_puppet_oval (puppet, temper_frame_move (wing, 0, 0, -0.27), 0.06, 0.03, 0.09,
                      figure->accent);
}

static void
add_head (const Toucan *self, TemperPuppet *puppet)
{
  const TemperFrame head = self->head.frame;
  const TemperVector bend = temper_frame_at (head, 0.42, 0, 0.01),
                     tip = temper_frame_at (head, 0.58, 0, -0.08);

  temper_puppet_piece (puppet, 1, PLUMAGE);
  temper_puppet_ball (puppet, head.origin, self->head.radius, PLUMAGE);
  temper_puppet_outline (puppet);
  for (int side = -1; side <= 1; side += 2)
    temper_face_patch (puppet, self->head, (TemperPatch){ side * 0.8, -0.05, 0.85, 0.85 }, BIB);
  temper_face_eyes (puppet, self->figure, self->head,
                    (TemperEyes){ { 1.05, 0.3, 0.2, 0.22 }, BIB });
  temper_puppet_piece (puppet, head.ahead.z > -0.1 ? 1.1 : 0.9, BILL);
  temper_puppet_capsule (
      puppet, temper_frame_at (head, 0.18, 0, -0.06), 0.055,
      temper_frame_at (head, 0.5, 0, -0.09 - 0.2 * temper_face_gape (self->figure)), 0.025,
      TEMPER_RGB (0x8cc84b));
  temper_puppet_capsule (puppet, bend, 0.068, tip, 0.012, TEMPER_RGB (0xe2403a));
  temper_puppet_capsule (puppet, temper_frame_at (head, 0.21, 0, 0.02), 0.08, bend, 0.07, BILL);
  temper_puppet_outline (puppet);
}

void
temper_toucan_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const Toucan toucan = pose (figure);

  temper_puppet_shadow (puppet, toucan.ground, 0.36, 0.24);
  add_body (&toucan, puppet);
  add_wing (&toucan, puppet, -1);
  add_wing (&toucan, puppet, 1);
  add_head (&toucan, puppet);
}
