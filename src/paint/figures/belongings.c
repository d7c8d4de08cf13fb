/* The small things of a home. */

#include "paint/figures/shapes.h"
#include "paint/figures/solids.h"

enum { WALNUT = 0xa9744a, PAPER = 0xfffbf0, BLACK = 0x3a3d45, LEAF = 0x58a552 };

static const TemperSolid CHESS[] = {
  { TEMPER_DRUM, WALNUT, { 0, 0, 0 }, { 0.4, 0.1, 0.08 } },
  { TEMPER_ROD | TEMPER_JOINED, WALNUT, { 0, 0, 0.08 }, { 0, 0.1, 0.36 } },
  { TEMPER_BLOCK, WALNUT | TEMPER_DYED, { 0, 0, 0.44 }, { 0.76, 0.76, 0.06 } },
  { TEMPER_MAT | TEMPER_MARK, 0xf6e7c8, { 0, 0, 0.5 }, { 0.64, 0.64, 0 } },
  { TEMPER_MAT | TEMPER_MARK, 0x6b4630, { -0.24, -0.24, 0.5 }, { 0.15, 0.15, 0 } },
  { TEMPER_MAT | TEMPER_MARK, 0x6b4630, { 0.08, -0.24, 0.5 }, { 0.15, 0.15, 0 } },
  { TEMPER_MAT | TEMPER_MARK, 0x6b4630, { -0.08, -0.08, 0.5 }, { 0.15, 0.15, 0 } },
  { TEMPER_MAT | TEMPER_MARK, 0x6b4630, { 0.24, -0.08, 0.5 }, { 0.15, 0.15, 0 } },
  { TEMPER_MAT | TEMPER_MARK, 0x6b4630, { -0.24, 0.08, 0.5 }, { 0.15, 0.15, 0 } },
  { TEMPER_MAT | TEMPER_MARK, 0x6b4630, { 0.08, 0.08, 0.5 }, { 0.15, 0.15, 0 } },
  { TEMPER_MAT | TEMPER_MARK, 0x6b4630, { -0.08, 0.24, 0.5 }, { 0.15, 0.15, 0 } },
  { TEMPER_MAT | TEMPER_MARK, 0x6b4630, { 0.24, 0.24, 0.5 }, { 0.15, 0.15, 0 } },
  { TEMPER_SHEET, BLACK, { 0.22, 0.2, 0.5 }, { 0.12, 0.03, 0.2 } },
  { TEMPER_EGG | TEMPER_JOINED, BLACK, { 0.22, 0.2, 0.73 }, { 0.09, 0.09, 0.09 } },
  { TEMPER_SHEET, PAPER, { -0.22, -0.08, 0.5 }, { 0.13, 0.04, 0.24 } },
  { TEMPER_EGG | TEMPER_JOINED, PAPER, { -0.22, -0.08, 0.76 }, { 0.1, 0.1, 0.1 } },
  { TEMPER_ROD | TEMPER_JOINED, PAPER, { -0.22, -0.08, 0.8 }, { 0, 0.025, 0.1 } },
  { TEMPER_SHEET, PAPER, { 0.08, -0.24, 0.5 }, { 0.1, 0.03, 0.12 } },
  { TEMPER_EGG | TEMPER_JOINED, PAPER, { 0.08, -0.24, 0.65 }, { 0.08, 0.08, 0.08 } },
};

static const TemperSolid PHONE[] = {
  { TEMPER_SHEET, 0xd8483e | TEMPER_DYED, { 0, 0, 0 }, { 0.44, 0.26, 0.3 } },
  { TEMPER_EGG | TEMPER_MARK, PAPER, { 0, 0, 0.14 }, { 0.19, 0.19, 0.19 } },
  { TEMPER_EGG | TEMPER_MARK, BLACK, { 0, 0, 0.14 }, { 0.07, 0.07, 0.07 } },
  { TEMPER_ROD, 0xd8483e | TEMPER_DYED, { -0.17, 0, 0.41 }, { 0.34, 0.08, 0 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xd8483e | TEMPER_DYED, { -0.2, 0, 0.34 }, { 0.15, 0.13, 0.13 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xd8483e | TEMPER_DYED, { 0.2, 0, 0.34 }, { 0.15, 0.13, 0.13 } },
};

static const TemperSolid FLOWER[] = {
  { TEMPER_DRUM, 0xd27d4f, { 0, 0, 0 }, { 0.24, 0.34, 0.26 } },
  { TEMPER_EGG | TEMPER_MARK, 0x5a3c28, { 0, 0, 0.26 }, { 0.27, 0.27, 0 } },
  { TEMPER_ROD, LEAF, { 0, 0, 0.28 }, { 0, 0.035, 0.46 } },
  { TEMPER_ROD | TEMPER_JOINED, LEAF, { 0, 0, 0.36 }, { -0.16, 0.08, 0.13 } },
  { TEMPER_ROD | TEMPER_JOINED, LEAF, { 0, 0, 0.42 }, { 0.16, 0.08, 0.13 } },
  { TEMPER_EGG, 0xf0709a | TEMPER_DYED, { 0, 0, 0.94 }, { 0.16, 0.16, 0.16 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xf0709a | TEMPER_DYED, { -0.12, 0, 0.84 }, { 0.16, 0.16, 0.16 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xf0709a | TEMPER_DYED, { 0.12, 0, 0.84 }, { 0.16, 0.16, 0.16 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xf0709a | TEMPER_DYED, { -0.07, 0, 0.67 }, { 0.16, 0.16, 0.16 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xf0709a | TEMPER_DYED, { 0.07, 0, 0.67 }, { 0.16, 0.16, 0.16 } },
  { TEMPER_EGG | TEMPER_MARK, 0xffe070, { 0, 0, 0.79 }, { 0.13, 0.13, 0.13 } },
};

static const TemperSolid DRESS[] = {
  { TEMPER_DRUM, WALNUT, { 0, 0, 0 }, { 0.36, 0.3, 0.04 } },
  { TEMPER_ROD | TEMPER_JOINED, WALNUT, { 0, 0, 0.04 }, { 0, 0.05, 1.3 } },
  { TEMPER_SHEET, 0xd8588a | TEMPER_DYED, { 0, 0, 0.32 }, { 0.68, 0.2, 0.58 } },
  { TEMPER_SHEET | TEMPER_JOINED, 0xd8588a | TEMPER_DYED, { 0, 0, 0.9 }, { 0.2, 0.32, 0.3 } },
  { TEMPER_ROD | TEMPER_JOINED, 0xd8588a | TEMPER_DYED, { -0.14, 0, 1.16 }, { -0.1, 0.11, -0.1 } },
  { TEMPER_ROD | TEMPER_JOINED, 0xd8588a | TEMPER_DYED, { 0.14, 0, 1.16 }, { 0.1, 0.11, -0.1 } },
  { TEMPER_SHEET | TEMPER_MARK, PAPER, { 0, 0, 0.86 }, { 0.22, 0.21, 0.06 } },
  { TEMPER_SHEET | TEMPER_MARK, PAPER, { 0, 0, 0.32 }, { 0.68, 0.63, 0.05 } },
  { TEMPER_SHEET | TEMPER_MARK, WALNUT, { 0, 0, 1.1 }, { 0, 0.14, 0.1 } },
};

static const TemperSolid BOOK[] = {
  { TEMPER_BLOCK, 0x3f6fb0 | TEMPER_DYED, { 0, 0, 0 }, { 0.6, 0.42, 0.03 } },
  { TEMPER_BLOCK, PAPER, { -0.135, 0, 0.03 }, { 0.26, 0.37, 0.04 } },
  { TEMPER_BLOCK, PAPER, { 0.135, 0, 0.03 }, { 0.26, 0.37, 0.04 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { -0.215, -0.1, 0.07 }, { 0.16, 0.02, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { -0.215, 0, 0.07 }, { 0.16, 0.02, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { -0.215, 0.1, 0.07 }, { 0.16, 0.02, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { 0.055, -0.1, 0.07 }, { 0.16, 0.02, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { 0.055, 0, 0.07 }, { 0.16, 0.02, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { 0.055, 0.1, 0.07 }, { 0.16, 0.02, 0 } },
};

static const TemperSolid DIARY[] = {
  { TEMPER_BLOCK, PAPER, { 0, 0, 0 }, { 0.34, 0.46, 0.07 } },
  { TEMPER_MAT, 0x9a5bb5 | TEMPER_DYED, { 0, 0, 0.07 }, { 0.36, 0.48, 0 } },
  { TEMPER_MAT | TEMPER_MARK, 0x5d3570, { -0.15, 0, 0.07 }, { 0.05, 0.48, 0 } },
  { TEMPER_MAT | TEMPER_MARK, PAPER, { 0.02, 0.08, 0.07 }, { 0.16, 0.12, 0 } },
  { TEMPER_MAT | TEMPER_MARK, 0xf2c94c, { 0.15, -0.06, 0.07 }, { 0.08, 0.08, 0 } },
  { TEMPER_ROD, 0xf2c94c, { 0.22, -0.16, 0.02 }, { 0.07, 0.04, 0.26 } },
};

static const TemperSolid RADIO[] = {
  { TEMPER_ROD, 0xb9c4cc, { 0.16, 0, 0.34 }, { 0.14, 0.02, 0.34 } },
  { TEMPER_BLOCK, 0xd9803f | TEMPER_DYED, { 0, 0, 0 }, { 0.56, 0.18, 0.36 } },
  { TEMPER_EGG | TEMPER_MARK, 0x54382a, { -0.12, -0.09, 0.18 }, { 0.23, 0.23, 0.23 } },
  { TEMPER_EGG | TEMPER_MARK, 0xc9a66b, { -0.12, -0.09, 0.18 }, { 0.09, 0.09, 0.09 } },
  { TEMPER_SHEET | TEMPER_MARK, PAPER, { 0.14, -0.09, 0.21 }, { 0.19, 0.19, 0.09 } },
  { TEMPER_SHEET | TEMPER_MARK, 0xd8483e, { 0.12, -0.09, 0.21 }, { 0.01, 0.01, 0.09 } },
  { TEMPER_EGG | TEMPER_MARK, BLACK, { 0.09, -0.09, 0.1 }, { 0.07, 0.07, 0.07 } },
  { TEMPER_EGG | TEMPER_MARK, BLACK, { 0.2, -0.09, 0.1 }, { 0.07, 0.07, 0.07 } },
};

void
temper_belonging_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  static const TemperStill stills[TEMPER_N_SHAPES] = {
    [TEMPER_SHAPE_CHESS] = { TEMPER_SOLIDS (CHESS), 0.8, 0.7 },
    [TEMPER_SHAPE_PHONE] = { TEMPER_SOLIDS (PHONE), 0.5, 0.35 },
    [TEMPER_SHAPE_FLOWER] = { TEMPER_SOLIDS (FLOWER), 0.45, 0.4 },
    [TEMPER_SHAPE_DRESS] = { TEMPER_SOLIDS (DRESS), 0.6, 0.4 },
    [TEMPER_SHAPE_BOOK] = { TEMPER_SOLIDS (BOOK), 0.6, 0.4 },
    [TEMPER_SHAPE_DIARY] = { TEMPER_SOLIDS (DIARY), 0.45, 0.45 },
    [TEMPER_SHAPE_RADIO] = { TEMPER_SOLIDS (RADIO), 0.6, 0.3 },
  };

  temper_still_stand (puppet, figure, &stills[figure->shape]);
}
