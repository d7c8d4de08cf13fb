#include "paint/figures/face.h"
#include "paint/figures/motion.h"
#include "paint/figures/shapes.h"

#define CRATE_HALF 0.26
#define BALL_RADIUS 0.235

/* One side of a crate, whose `ahead` points out of it: planks, a border and a diagonal brace. */
static void
add_crate_side (TemperPuppet *puppet, TemperFrame side, TemperColour wood)
{
  const double edge = CRATE_HALF, inner = CRATE_HALF - 0.06;
  const TemperVector border[] = { temper_frame_at (side, edge, -edge, -edge),
                                  temper_frame_at (side, edge, edge, -edge),
                                  temper_frame_at (side, edge, edge, edge),
                                  temper_frame_at (side, edge, -edge, edge) };

  temper_puppet_piece (puppet, side.ahead.z, wood);
  temper_puppet_polygon (puppet, border, G_N_ELEMENTS (border), 0, wood);
  temper_puppet_outline (puppet);
  for (int half = -1; half <= 1; half += 2) {
    const double corner = half * inner, brace = half * (inner - 0.06);
    const TemperVector panel[] = { temper_frame_at (side, edge, corner, -corner),
                                   temper_frame_at (side, edge, corner, brace),
                                   temper_frame_at (side, edge, -brace, -corner) };

    temper_puppet_polygon (puppet, panel, G_N_ELEMENTS (panel), 0,
                           temper_colour_darken (wood, 0.25));
  }
}

void
temper_box_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperColour woods[] = { TEMPER_RGB (0xe6bc7e), TEMPER_RGB (0xd6a070),
                                 TEMPER_RGB (0xd3c09c) };
  const TemperColour wood = TEMPER_BY_VARIANT (figure, woods);
  /* Set askew, since two sides and a lid read as a solid and one side does not. */
  const TemperFrame ground = temper_frame_yaw (temper_frame_on_ground (0), -0.45);
  const TemperFrame middle = temper_frame_move (ground, 0, 0, CRATE_HALF);

  temper_puppet_shadow (puppet, ground, 0.44, 0.44);
  add_crate_side (puppet, middle, temper_colour_darken (wood, 0.25));
  add_crate_side (puppet, temper_frame_yaw (middle, -G_PI / 2), temper_colour_darken (wood, 0.1));
  add_crate_side (puppet, temper_frame_pitch (middle, G_PI / 2), wood);
}

static void
add_burst_ball (TemperPuppet *puppet, TemperFrame ground, TemperColour rubber)
{
  const TemperVector tear[] = { temper_frame_at (ground, -0.02, 0.08, 0.05),
                                temper_frame_at (ground, 0.05, -0.03, 0.05),
                                temper_frame_at (ground, 0.1, 0.06, 0.05),
                                temper_frame_at (ground, 0.17, -0.05, 0.05) };

  temper_puppet_shadow (puppet, ground, 0.34, 0.27);
  temper_puppet_piece (puppet, 0, rubber);
  temper_puppet_oval (puppet, ground, 0.28, 0.17, 0.03, temper_colour_darken (rubber, 0.2));
  temper_puppet_oval (puppet, temper_frame_move (ground, 0.06, 0, 0.04), 0.19, 0.17, 0.03, rubber);
  temper_puppet_oval (puppet, temper_frame_move (ground, -0.12, 0.03, 0.05), 0.13, 0.13, 0.06,
                      rubber);
  temper_puppet_outline (puppet);
  temper_puppet_oval (puppet, temper_frame_move (ground, -0.14, 0.02, 0.07), 0.07, 0.06, 0,
                      TEMPER_WHITE);
  temper_puppet_line (puppet, tear, G_N_ELEMENTS (tear), 0.014, TEMPER_INK);
}

/* Only the clock is known, not the distance rolled, so the spin goes up in a few fixed gears:
 * within one of them the angle does not jump as the ball slows. */
static double
roll_angle (const TemperFigure *figure)
{
  if (figure->speed < 0.03)
    return 0;
  return figure->clock * exp2 (round (log2 (fmin (figure->speed, 4)))) / BALL_RADIUS;
}

void
temper_ball_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperFrame ground = temper_frame_on_ground (figure->heading);
  const TemperVector centre = temper_frame_at (ground, 0, 0, BALL_RADIUS);
  const TemperFrame rolled =
      temper_frame_pitch (temper_frame_move (ground, 0, 0, BALL_RADIUS), -roll_angle (figure));
  const TemperFrame pattern = temper_frame_roll (temper_frame_yaw (rolled, 0.5), 0.4);

  if (figure->stock <= 0) {
    add_burst_ball (puppet, temper_frame_on_ground (0), figure->accent);
    return;
  }
  temper_puppet_shadow (puppet, ground, 0.27, 0.27);
  temper_puppet_piece (puppet, 0, figure->accent);
  temper_puppet_ball (puppet, centre, BALL_RADIUS, temper_colour_darken (figure->accent, 0.2));
  temper_puppet_outline (puppet);
  temper_puppet_ball (puppet, (TemperVector){ centre.x - 0.018, centre.y - 0.024, 0 },
                      BALL_RADIUS - 0.03, figure->accent);
  for (int i = 0; i < 6; i++) {
    const TemperFrame spot = i < 4 ? temper_frame_yaw (pattern, i * G_PI / 2)
                                   : temper_frame_pitch (pattern, (i - 4.5) * G_PI);

    temper_face_patch (puppet, (TemperHead){ spot, BALL_RADIUS }, (TemperPatch){ 0, 0, 0.38, 0.38 },
                       TEMPER_RGB (0xfff8ea));
  }
}

static void
add_trunk (TemperPuppet *puppet)
{
  const TemperColour bark = TEMPER_RGB (0x94683f);
  const TemperVector fork = { 0, -0.5, 0 };

  temper_puppet_piece (puppet, 0, bark);
  for (int side = -1; side <= 1; side += 2) {
    temper_puppet_capsule (puppet, (TemperVector){ 0, -0.12, 0 }, 0.1,
                           (TemperVector){ side * 0.19, 0.02, 0 }, 0.035, bark);
    temper_puppet_capsule (puppet, fork, 0.08, (TemperVector){ side * 0.28, -0.9, 0 }, 0.05, bark);
  }
  temper_puppet_capsule (puppet, (TemperVector){ 0, -0.05, 0 }, 0.125, fork, 0.095, bark);
  temper_puppet_outline (puppet);
}

void
temper_tree_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  /* Across, down and radius. */
  static const double boughs[][3] = { { 0, -1.62, 0.37 },    { -0.38, -1.47, 0.32 },
                                      { 0.39, -1.45, 0.33 }, { -0.52, -1.1, 0.31 },
                                      { 0.53, -1.08, 0.3 },  { 0.19, -1.05, 0.35 },
                                      { -0.17, -1.08, 0.36 } };
  const TemperColour greens[] = { TEMPER_RGB (0x62ab55), TEMPER_RGB (0x82b24a),
                                  TEMPER_RGB (0x4d9e69) };
  const TemperColour leaves = TEMPER_BY_VARIANT (figure, greens);
  const TemperColour tones[] = { temper_colour_darken (leaves, 0.2), leaves,
                                 temper_colour_mix (leaves, TEMPER_RGB (0xf0ffa0), 0.17) };
  const double sizes[] = { 1, 0.84, 0.6 };

  temper_puppet_shadow (puppet, temper_frame_on_ground (0), 0.72, 0.55);
  add_trunk (puppet);
  temper_puppet_piece (puppet, 1, leaves);
  for (int tone = 0; tone < 3; tone++) {
    for (size_t i = 0; i < G_N_ELEMENTS (boughs); i++) {
      const double radius = boughs[i][2] * sizes[tone], lit = 0.65 * (boughs[i][2] - radius);

      temper_puppet_ball (puppet,
                          (TemperVector){ boughs[i][0] - lit * 0.7, boughs[i][1] - lit * 1.2, 0 },
                          radius, tones[tone]);
    }
    if (tone == 0)
      temper_puppet_outline (puppet);
  }
}

/* It is cropped shorter as its stock runs down. */
void
temper_grass_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperColour green = figure->is_dyed ? figure->accent : TEMPER_RGB (0x72b84e);
  const double height = 0.12 + 0.36 * figure->stock;

  temper_puppet_shadow (puppet, temper_frame_on_ground (0), 0.32, 0.2);
  temper_puppet_piece (puppet, 0, green);
  for (int i = -3; i <= 3; i++) {
    const TemperVector tip = { i * (0.05 + 0.13 * height), height * (0.045 * i * i - 1), 0 };

    temper_puppet_capsule (puppet, (TemperVector){ 0.05 * i, 0, 0 }, 0.04, tip, 0.004,
                           i % 2 ? temper_colour_darken (green, 0.18) : green);
  }
  temper_puppet_outline (puppet);
}
