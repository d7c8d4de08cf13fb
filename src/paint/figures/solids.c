#include "paint/figures/solids.h"

#include <glib.h>
#include <math.h>

static void
add_sheet (TemperPuppet *puppet, TemperFrame foot, const double size[3], TemperColour colour)
{
  const TemperVector corners[] = { temper_frame_at (foot, -size[0] / 2, 0, 0),
                                   temper_frame_at (foot, size[0] / 2, 0, 0),
                                   temper_frame_at (foot, size[1] / 2, 0, size[2]),
                                   temper_frame_at (foot, -size[1] / 2, 0, size[2]) };

  temper_puppet_polygon (puppet, corners, G_N_ELEMENTS (corners), 0.004, colour);
}

static void
add_mat (TemperPuppet *puppet, TemperFrame middle, const double size[3], TemperColour colour)
{
  add_sheet (puppet, temper_frame_roll (temper_frame_move (middle, 0, -size[1] / 2, 0), -G_PI / 2),
             (const double[]){ size[0], size[0], size[1] }, colour);
}

static void
add_block (TemperPuppet *puppet, TemperFrame foot, const double size[3], TemperColour colour)
{
  add_sheet (puppet, temper_frame_move (foot, 0, -size[1] / 2, 0),
             (const double[]){ size[0], size[0], size[2] }, temper_colour_darken (colour, 0.16));
  add_mat (puppet, temper_frame_move (foot, 0, 0, size[2]), size, colour);
}

static void
add_drum (TemperPuppet *puppet, TemperFrame foot, const double size[3], TemperColour colour)
{
  const TemperColour side = temper_colour_darken (colour, 0.12);

  temper_puppet_oval (puppet, foot, size[0] / 2, size[0] / 2, 0, side);
  add_sheet (puppet, foot, size, side);
  temper_puppet_oval (puppet, temper_frame_move (foot, 0, 0, size[2]), size[1] / 2, size[1] / 2, 0,
                      colour);
}

static void
add_form (TemperPuppet *puppet, int form, TemperFrame at, const double size[3], TemperColour colour)
{
  switch (form) {
  case TEMPER_BLOCK:
    add_block (puppet, at, size, colour);
    break;
  case TEMPER_DRUM:
    add_drum (puppet, at, size, colour);
    break;
  case TEMPER_EGG:
    temper_puppet_oval (puppet, at, size[0] / 2, size[1] / 2, size[2] / 2, colour);
    break;
  case TEMPER_SHEET:
    add_sheet (puppet, at, size, colour);
    break;
  case TEMPER_MAT:
    add_mat (puppet, at, size, colour);
    break;
  default:
    temper_puppet_capsule (puppet, at.origin, size[1] / 2,
                           temper_frame_at (at, size[0], 0, size[2]), size[1] / 2, colour);
  }
}

static TemperVector
turn (TemperVector axis, TemperMount mount)
{
  const double cosine = cos (mount.tilt), sine = sin (mount.tilt);

  return (TemperVector){ (axis.x * cosine + axis.y * sine) * (mount.is_mirrored ? -1 : 1),
                         axis.y * cosine - axis.x * sine, axis.z };
}

void
temper_solids_add (TemperPuppet *puppet, const TemperFigure *figure, TemperSolids solids,
                   TemperMount mount)
{
  const TemperFrame level = temper_frame_on_ground (0);
  const TemperFrame base = { mount.origin, turn (level.ahead, mount), turn (level.left, mount),
                             turn (level.up, mount) };
  const double scale = mount.scale;

  for (int i = 0; i < solids.count; i++) {
    const TemperSolid *solid = &solids.solids[i];
    const double *at = solid->place, *size = solid->size;
    const TemperColour colour = (solid->colour & TEMPER_DYED) && figure->is_dyed
                                    ? figure->accent
                                    : TEMPER_RGB (solid->colour);

    if (!(solid->form & (TEMPER_JOINED | TEMPER_MARK)))
      temper_puppet_piece (puppet, mount.depth, colour);
    add_form (puppet, solid->form & (TEMPER_JOINED - 1),
              temper_frame_move (base, at[0] * scale, at[1] * scale, at[2] * scale),
              (const double[]){ size[0] * scale, size[1] * scale, size[2] * scale }, colour);
    if (!(solid->form & TEMPER_MARK))
      temper_puppet_outline (puppet);
  }
}

void
temper_still_stand (TemperPuppet *puppet, const TemperFigure *figure, const TemperStill *still)
{
  const TemperFrame ground =
      temper_frame_move (temper_frame_on_ground (0), 0, -0.1 * still->depth, 0);

  temper_puppet_shadow (puppet, ground, 0.58 * still->width,
                        0.62 * MIN (still->depth, still->width));
  temper_solids_add (puppet, figure, still->solids, (TemperMount){ .scale = 1 });
}
