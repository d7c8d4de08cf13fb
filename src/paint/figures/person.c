/* Two people: one in a shirt, whose looks vary, and one in a dress, with a ponytail. */

#include "paint/figures/biped.h"
#include "paint/figures/motion.h"
#include "paint/figures/shapes.h"

typedef struct {
  TemperColour skin, hair;
} Looks;

static void
add_shirt (const TemperBiped *self, TemperPuppet *puppet)
{
  temper_puppet_piece (puppet, 0, self->figure.accent);
  temper_puppet_capsule (puppet, temper_frame_at (self->hips, 0, 0, 0.1), 0.175,
                         temper_frame_at (self->shoulders, 0, 0, -0.06), 0.165,
                         self->figure.accent);
  temper_puppet_outline (puppet);
}

/* Marks it on the hair, which is the current piece. */
static void
add_face (const TemperBiped *self, TemperPuppet *puppet, Looks looks)
{
  const TemperFigure *figure = &self->figure;
  const TemperColour flushed =
      temper_colour_mix (looks.skin, TEMPER_RGB (0xe8503c), 0.4 * figure->bristle);

  temper_face_patch (puppet, self->head, (TemperPatch){ 0, -0.8, 1.2, 0.7 }, flushed);
  temper_face_patch (puppet, self->head, (TemperPatch){ 0, -0.2, 1.2, 0.82 }, flushed);
  temper_face_eyes (puppet, figure, self->head, (TemperEyes){ { 0.4, 0, 0.13, 0.17 }, looks.hair });
  temper_face_mouth (puppet, figure, self->head, -0.48);
}

static void
add_short_hair (TemperHead head, TemperPuppet *puppet, TemperColour hair)
{
  temper_puppet_piece (puppet, TEMPER_BIPED_HEAD_DEPTH, hair);
  for (int i = -1; i <= 1; i++)
    temper_puppet_ball (puppet, temper_frame_at (head.frame, 0.07, 0.12 * i, 0.19 - 0.03 * i * i),
                        0.115, hair);
  temper_puppet_ball (puppet, head.frame.origin, head.radius, hair);
  temper_puppet_outline (puppet);
}

void
temper_person_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const Looks choices[] = {
    { TEMPER_RGB (0xf5cba4), TEMPER_RGB (0x8a5630) },
    { TEMPER_RGB (0xb47a52), TEMPER_RGB (0x65504a) },
    { TEMPER_RGB (0xfad9bf), TEMPER_RGB (0xe0b04e) },
    { TEMPER_RGB (0xdfa877), TEMPER_RGB (0x625c6e) },
    { TEMPER_RGB (0xf7d2b8), TEMPER_RGB (0xc25b2c) },
  };
  const Looks looks = TEMPER_BY_VARIANT (figure, choices);
  const TemperBiped person = temper_biped_pose (
      puppet, figure,
      (TemperOutfit){ looks.skin, figure->accent, TEMPER_RGB (0x5d7096), TEMPER_RGB (0x7d5a44) });

  add_shirt (&person, puppet);
  add_short_hair (person.head, puppet, looks.hair);
  add_face (&person, puppet, looks);
  temper_biped_finish (&person, puppet);
}

static void
add_dress (const TemperBiped *self, TemperPuppet *puppet)
{
  const TemperColour cloth = self->figure.accent;
  const TemperFrame hem =
      temper_frame_move (self->hips, 0, 0, self->figure.lower == TEMPER_GESTURE_SIT ? 0 : -0.1);

  temper_puppet_piece (puppet, 0, cloth);
  temper_puppet_oval (puppet, hem, 0.25, 0.26, 0.07, cloth);
  temper_puppet_capsule (puppet, temper_frame_at (hem, 0, 0, 0.1), 0.21,
                         temper_frame_at (self->hips, 0, 0, 0.2), 0.14, cloth);
  temper_puppet_ball (puppet, temper_frame_at (self->shoulders, 0, 0, -0.07), 0.155, cloth);
  temper_puppet_outline (puppet);
  temper_face_patch (puppet,
                     (TemperHead){ temper_frame_move (self->shoulders, 0, 0, -0.07), 0.155 },
                     (TemperPatch){ 0, 0.4, 0.7, 0.45 }, TEMPER_RGB (0xfff8ea));
}

static void
add_ponytail (const TemperBiped *self, TemperPuppet *puppet, TemperColour hair)
{
  const TemperFrame head = self->head.frame;
  const TemperVector band = temper_frame_at (head, -0.17, 0, 0.23);
  const TemperVector bulge = temper_frame_at (head, -0.33, 0.03 * self->step, 0.2);

  temper_puppet_piece (puppet, head.ahead.z < 0 ? 0.3 : -0.1, hair);
  temper_puppet_capsule (puppet, bulge, 0.11,
                         temper_frame_at (head, -0.4, 0.12 * self->step, -0.16), 0.03, hair);
  temper_puppet_ball (puppet, band, 0.085, TEMPER_RGB (0xf2c94c));
  temper_puppet_outline (puppet);
}

static void
add_long_hair (TemperHead head, TemperPuppet *puppet, TemperColour hair)
{
  temper_puppet_piece (puppet, TEMPER_BIPED_HEAD_DEPTH, hair);
  for (int side = -1; side <= 1; side += 2)
    temper_puppet_capsule (puppet, temper_frame_at (head.frame, 0, side * 0.13, 0.1), 0.17,
                           temper_frame_at (head.frame, 0, side * 0.23, -0.17), 0.07, hair);
  temper_puppet_ball (puppet, head.frame.origin, head.radius, hair);
  temper_puppet_outline (puppet);
}

void
temper_human_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const Looks choices[] = {
    { TEMPER_RGB (0xf3c9a5), TEMPER_RGB (0x9c4526) },
    { TEMPER_RGB (0xa9714b), TEMPER_RGB (0x54423f) },
    { TEMPER_RGB (0xf0d0ae), TEMPER_RGB (0x4f4a5e) },
    { TEMPER_RGB (0xfad9bf), TEMPER_RGB (0xd9a648) },
  };
  const Looks looks = TEMPER_BY_VARIANT (figure, choices);
  const TemperBiped human = temper_biped_pose (
      puppet, figure,
      (TemperOutfit){ looks.skin, figure->accent, TEMPER_RGB (0xe9e2d6), TEMPER_RGB (0xc2473c) });

  add_dress (&human, puppet);
  add_ponytail (&human, puppet, looks.hair);
  add_long_hair (human.head, puppet, looks.hair);
  add_face (&human, puppet, looks);
  for (int side = -1; side <= 1; side += 2) {
    temper_face_patch (puppet, human.head, (TemperPatch){ side * 0.55, 0.62, 0.6, 0.24 },
                       looks.hair);
    temper_face_patch (puppet, human.head, (TemperPatch){ side * 0.68, -0.34, 0.16, 0.1 },
                       temper_colour_mix (looks.skin, TEMPER_PINK, 0.6));
  }
  temper_biped_finish (&human, puppet);
}
