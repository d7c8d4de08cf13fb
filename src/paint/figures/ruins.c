/* What stands on the sheep's pasture among old temples. */

#include "paint/figures/shapes.h"
#include "paint/figures/solids.h"

enum { STONE = 0xd9d2bd, WORN = 0xbfb69e, CARVED = 0x857c68, GLOOM = 0x3d382f, MOSS = 0x7fa55a };

static const TemperSolid COLUMN[] = {
  { TEMPER_BLOCK, WORN, { 0, 0, 0 }, { 0.84, 0.76, 0.2 } },
  { TEMPER_DRUM, STONE | TEMPER_DYED, { 0, 0, 0.2 }, { 0.56, 0.48, 1.7 } },
  { TEMPER_ROD | TEMPER_MARK, WORN, { -0.16, -0.2, 0.28 }, { 0.02, 0.035, 1.5 } },
  { TEMPER_ROD | TEMPER_MARK, WORN, { 0, -0.26, 0.26 }, { 0, 0.035, 1.52 } },
  { TEMPER_ROD | TEMPER_MARK, CARVED, { 0.17, -0.2, 0.28 }, { -0.02, 0.03, 1.5 } },
  { TEMPER_EGG | TEMPER_MARK, MOSS, { -0.15, -0.2, 0.3 }, { 0.24, 0.1, 0.26 } },
  { TEMPER_BLOCK, STONE | TEMPER_DYED, { 0, 0, 1.9 }, { 0.72, 0.6, 0.18 } },
  { TEMPER_EGG | TEMPER_MARK, MOSS, { 0.16, 0.06, 2.08 }, { 0.3, 0.3, 0 } },
};

static const TemperSolid RUIN[] = {
  { TEMPER_BLOCK, WORN, { -0.2, 0.2, 0 }, { 1.2, 0.7, 0.5 } },
  { TEMPER_BLOCK, STONE | TEMPER_DYED, { -0.36, 0.24, 0.5 }, { 0.74, 0.56, 0.42 } },
  { TEMPER_SHEET | TEMPER_MARK,
    CARVED,
    { -0.36, -0.04, 0.57 },
    { 0.46, 0.46, 0.28 } }, /* a glyph */
  { TEMPER_SHEET | TEMPER_MARK, WORN, { -0.36, -0.04, 0.62 }, { 0.34, 0.34, 0.18 } },
  { TEMPER_EGG | TEMPER_MARK, CARVED, { -0.36, -0.04, 0.71 }, { 0.1, 0.1, 0.1 } },
  { TEMPER_EGG | TEMPER_MARK, MOSS, { -0.5, 0.3, 0.92 }, { 0.36, 0.3, 0 } },
  { TEMPER_ROD | TEMPER_MARK, CARVED, { 0.1, -0.15, 0.48 }, { -0.08, 0.025, -0.22 } },
  { TEMPER_ROD | TEMPER_MARK, CARVED, { 0.02, -0.15, 0.26 }, { 0.07, 0.025, -0.2 } },
  { TEMPER_BLOCK, STONE | TEMPER_DYED, { 0.55, -0.22, 0 }, { 0.56, 0.46, 0.3 } },
  { TEMPER_EGG | TEMPER_MARK, MOSS, { 0.66, -0.2, 0.3 }, { 0.26, 0.24, 0 } },
  { TEMPER_EGG, WORN, { -0.62, -0.4, 0.06 }, { 0.26, 0.2, 0.16 } },
  { TEMPER_EGG, STONE, { -0.34, -0.48, 0.04 }, { 0.15, 0.13, 0.1 } },
};

static const TemperSolid TEMPLE[] = {
  { TEMPER_BLOCK, WORN, { 0, 0, 0 }, { 6, 4, 0.6 } },
  { TEMPER_EGG | TEMPER_MARK, MOSS, { -2.5, -1.7, 0.6 }, { 0.8, 0.4, 0 } },
  { TEMPER_BLOCK, STONE | TEMPER_DYED, { 0, 0.1, 0.6 }, { 5.1, 3.4, 0.6 } },
  { TEMPER_EGG | TEMPER_MARK, MOSS, { 2.1, -1.3, 1.2 }, { 0.7, 0.4, 0 } },
  { TEMPER_BLOCK, WORN, { 0, 0.2, 1.2 }, { 4.2, 2.8, 0.6 } },
  { TEMPER_EGG | TEMPER_MARK, MOSS, { -1.5, -0.98, 1.8 }, { 0.9, 0.3, 0 } },
  { TEMPER_BLOCK, STONE | TEMPER_DYED, { 0, 0.3, 1.8 }, { 3.4, 2.2, 0.6 } },
  { TEMPER_SHEET, 0xe8e2d0, { 0, -2.3, 0 }, { 1.5, 1.1, 3.52 } }, /* the stairs */
  { TEMPER_ROD | TEMPER_MARK, CARVED, { -0.60, -2.3, 0.30 }, { 1.20, 0.04, 0 } },
  { TEMPER_ROD | TEMPER_MARK, CARVED, { -0.58, -2.3, 0.63 }, { 1.16, 0.04, 0 } },
  { TEMPER_ROD | TEMPER_MARK, CARVED, { -0.56, -2.3, 0.96 }, { 1.13, 0.04, 0 } },
  { TEMPER_ROD | TEMPER_MARK, CARVED, { -0.55, -2.3, 1.29 }, { 1.09, 0.04, 0 } },
  { TEMPER_ROD | TEMPER_MARK, CARVED, { -0.53, -2.3, 1.62 }, { 1.06, 0.04, 0 } },
  { TEMPER_ROD | TEMPER_MARK, CARVED, { -0.51, -2.3, 1.95 }, { 1.02, 0.04, 0 } },
  { TEMPER_ROD | TEMPER_MARK, CARVED, { -0.49, -2.3, 2.28 }, { 0.98, 0.04, 0 } },
  { TEMPER_ROD | TEMPER_MARK, CARVED, { -0.47, -2.3, 2.61 }, { 0.95, 0.04, 0 } },
  { TEMPER_ROD | TEMPER_MARK, CARVED, { -0.46, -2.3, 2.94 }, { 0.91, 0.04, 0 } },
  { TEMPER_ROD | TEMPER_MARK, CARVED, { -0.44, -2.3, 3.27 }, { 0.88, 0.04, 0 } },
  { TEMPER_BLOCK, STONE | TEMPER_DYED, { 0, 0.5, 2.4 }, { 2.6, 1.2, 0.95 } },
  { TEMPER_SHEET | TEMPER_MARK, GLOOM, { -0.8, -0.1, 2.4 }, { 0.4, 0.4, 0.66 } },
  { TEMPER_SHEET | TEMPER_MARK, GLOOM, { 0, -0.1, 2.4 }, { 0.5, 0.5, 0.66 } },
  { TEMPER_SHEET | TEMPER_MARK, GLOOM, { 0.8, -0.1, 2.4 }, { 0.4, 0.4, 0.66 } },
  { TEMPER_SHEET, WORN, { 0, -0.2, 3.3 }, { 2.9, 2.2, 1 } },
  { TEMPER_SHEET | TEMPER_MARK, 0xb5653f, { 0, -0.2, 3.42 }, { 2.6, 2.5, 0.12 } },
  { TEMPER_SHEET, STONE | TEMPER_DYED, { 0, -0.2, 4.3 }, { 1.6, 1.4, 0.8 } }, /* the roof comb */
  { TEMPER_SHEET | TEMPER_MARK, CARVED, { -0.48, -0.2, 4.46 }, { 0.14, 0.14, 0.46 } },
  { TEMPER_SHEET | TEMPER_MARK, CARVED, { -0.16, -0.2, 4.46 }, { 0.14, 0.14, 0.46 } },
  { TEMPER_SHEET | TEMPER_MARK, CARVED, { 0.16, -0.2, 4.46 }, { 0.14, 0.14, 0.46 } },
  { TEMPER_SHEET | TEMPER_MARK, CARVED, { 0.48, -0.2, 4.46 }, { 0.14, 0.14, 0.46 } },
};

void
temper_ruin_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  static const TemperStill stills[TEMPER_N_SHAPES] = {
    [TEMPER_SHAPE_COLUMN] = { TEMPER_SOLIDS (COLUMN), 1, 0.9 },
    [TEMPER_SHAPE_RUIN] = { TEMPER_SOLIDS (RUIN), 1.9, 1.1 },
    [TEMPER_SHAPE_TEMPLE] = { TEMPER_SOLIDS (TEMPLE), 6.4, 4.4 },
  };

  temper_still_stand (puppet, figure, &stills[figure->shape]);
}
