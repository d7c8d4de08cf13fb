#include "paint/figures/motion.h"
#include "paint/figures/shapes.h"

enum { KIBBLES = 19 };

#define GOLDEN_ANGLE 2.39996
#define BOWL_FOOT 0.34
#define BOWL_RIM 0.29
#define BOWL_HEIGHT 0.15

/* The spiral of a sunflower: an even heap that is eaten from its edge inwards. */
static void
add_kibble (TemperPuppet *puppet, TemperFrame rim, double stock)
{
  const TemperColour browns[] = { TEMPER_RGB (0xc4823f), TEMPER_RGB (0xe0a65c),
                                  TEMPER_RGB (0xad6b33) };
  const int count = (int)ceil (stock * KIBBLES);

  for (int i = 0; i < count; i++) {
    const double distance = 0.19 * sqrt ((i + 0.3) / KIBBLES);
    const double height = stock * (0.15 - 2.8 * distance * distance) - 0.04;
    const TemperVector centre = temper_frame_at (rim, distance * cos (i * GOLDEN_ANGLE),
                                                 distance * sin (i * GOLDEN_ANGLE), height);

    temper_puppet_piece (puppet, 1 + centre.z, TEMPER_RGB (0xe09040));
    temper_puppet_ball (puppet, centre, 0.042, browns[i % 3]);
    temper_puppet_outline (puppet);
  }
}

void
temper_bowl_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperFrame ground = temper_frame_on_ground (0);
  const TemperFrame rim = temper_frame_move (ground, 0, 0, BOWL_HEIGHT);
  const TemperColour glaze = figure->accent;
  const TemperVector wall[] = { temper_frame_at (ground, -BOWL_FOOT + 0.004, 0.04, 0),
                                temper_frame_at (rim, -BOWL_RIM, 0.02, 0),
                                temper_frame_at (rim, BOWL_RIM, 0.02, 0),
                                temper_frame_at (ground, BOWL_FOOT - 0.004, 0.04, 0) };

  temper_puppet_shadow (puppet, temper_frame_move (ground, 0, -0.02, 0), 0.42, 0.42);
  temper_puppet_piece (puppet, 0, glaze);
  temper_puppet_oval (puppet, ground, BOWL_FOOT, BOWL_FOOT, 0, glaze);
  temper_puppet_polygon (puppet, wall, G_N_ELEMENTS (wall), 0, glaze);
  temper_puppet_oval (puppet, rim, BOWL_RIM, BOWL_RIM, 0, temper_colour_lighten (glaze, 0.5));
  temper_puppet_outline (puppet);
  temper_puppet_oval (puppet, rim, 0.245, 0.235, 0, temper_colour_darken (glaze, 0.45));
  temper_puppet_oval (puppet, temper_frame_move (rim, 0, 0, -0.05), 0.19, 0.165, 0,
                      temper_colour_darken (glaze, 0.15));
  add_kibble (puppet, rim, figure->stock);
}

static void
add_holes (TemperPuppet *puppet, TemperFrame wedge, double size)
{
  static const double on_top[][3] = { { 0.1, 0.02, 0.045 },
                                      { -0.06, -0.08, 0.03 },
                                      { 0.17, -0.1, 0.025 } };
  static const double on_side[][3] = { { -0.16, 0.1, 0.04 },
                                       { 0.01, 0.07, 0.035 },
                                       { 0.16, 0.13, 0.052 } };
  const TemperColour hollow = TEMPER_RGB (0xcf8f1c);

  for (int i = 0; i < 3; i++) {
    const double *top = on_top[i], *side = on_side[i];

    temper_puppet_oval (puppet,
                        temper_frame_move (wedge, top[0] * size, top[1] * size, 0.22 * size),
                        top[2] * size, top[2] * size, 0, TEMPER_RGB (0xe8b232));
    temper_puppet_oval (puppet,
                        temper_frame_move (wedge, side[0] * size, -0.16 * size, side[1] * size),
                        side[2] * size, 0, side[2] * size, hollow);
  }
}

static void
add_wedge (TemperPuppet *puppet, TemperFrame wedge, double size)
{
  const double half = 0.27 * size, front = -0.16 * size, height = 0.22 * size;
  const TemperVector top[] = { temper_frame_at (wedge, -half, front, height),
                               temper_frame_at (wedge, half, front, height),
                               temper_frame_at (wedge, 0.85 * half, 0.06 * size, height),
                               temper_frame_at (wedge, 0.45 * half, 0.24 * size, height) };
  const TemperVector side[] = { top[0], top[1], temper_frame_at (wedge, half, front, 0),
                                temper_frame_at (wedge, -half, front, 0) };

  temper_puppet_piece (puppet, 0, TEMPER_RGB (0xf0a020));
  temper_puppet_polygon (puppet, side, G_N_ELEMENTS (side), 0.005, TEMPER_RGB (0xf5bf38));
  temper_puppet_polygon (puppet, top, G_N_ELEMENTS (top), 0.005, TEMPER_RGB (0xffe070));
  temper_puppet_outline (puppet);
  add_holes (puppet, wedge, size);
}

/* What is left of an eaten cheese, so that it can still be seen and picked. */
static void
add_crumbs (TemperPuppet *puppet, TemperFrame ground)
{
  temper_puppet_piece (puppet, -1, TEMPER_RGB (0xffc040));
  for (int i = 0; i < 4; i++)
    temper_puppet_ball (
        puppet,
        temper_frame_at (temper_frame_yaw (ground, i * GOLDEN_ANGLE), 0.07 + 0.035 * i, 0, 0.02),
        0.02, TEMPER_RGB (0xffd755));
  temper_puppet_outline (puppet);
}

void
temper_cheese_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperFrame ground = temper_frame_on_ground (0);
  const double size = 0.25 + 0.75 * sqrt (figure->stock);

  if (figure->stock > 0) {
    temper_puppet_shadow (puppet, temper_frame_move (ground, 0, -0.06 * size, 0), 0.38 * size,
                          0.26 * size);
    add_wedge (puppet, ground, size);
  }
  if (figure->stock < 0.7)
    add_crumbs (puppet, ground);
}
