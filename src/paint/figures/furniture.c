/* The large things of a home. They face south, towards the viewer. */

#include "paint/figures/shapes.h"
#include "paint/figures/solids.h"

enum { OAK = 0xdcae74, WALNUT = 0xa9744a, CHINA = 0xfafcfd, STEEL = 0xb9c4cc, BRASS = 0xf2c94c };

static const TemperSolid BED[] = {
  { TEMPER_BLOCK, WALNUT, { 0, 0, 0 }, { 2, 1.1, 0.2 } },
  { TEMPER_BLOCK, WALNUT, { -1, 0, 0 }, { 0.1, 1.14, 0.72 } }, /* the head */
  { TEMPER_BLOCK, CHINA, { 0, 0, 0.2 }, { 1.88, 1.06, 0.14 } },
  { TEMPER_EGG, 0xffffff, { -0.68, 0, 0.4 }, { 0.42, 0.76, 0.16 } },
  { TEMPER_BLOCK, 0x6f9fd8 | TEMPER_DYED, { 0.3, 0, 0.14 }, { 1.3, 1.1, 0.24 } },
  { TEMPER_BLOCK | TEMPER_MARK, 0xf3efe4, { -0.26, 0, 0.14 }, { 0.18, 1.1, 0.24 } },
  { TEMPER_BLOCK, WALNUT, { 1, 0, 0 }, { 0.08, 1.14, 0.46 } },
};

static const TemperSolid TOILET[] = {
  { TEMPER_BLOCK, CHINA, { 0, 0.3, 0.3 }, { 0.52, 0.2, 0.55 } },
  { TEMPER_EGG | TEMPER_MARK, STEEL, { 0, 0.3, 0.85 }, { 0.12, 0.09, 0 } },
  { TEMPER_DRUM, 0xe4eaee, { 0, 0, 0 }, { 0.32, 0.26, 0.16 } },
  { TEMPER_DRUM, CHINA, { 0, -0.03, 0.16 }, { 0.3, 0.52, 0.18 } },
  { TEMPER_EGG, 0xffffff, { 0, -0.03, 0.37 }, { 0.54, 0.6, 0 } },
  { TEMPER_EGG | TEMPER_MARK, 0x8e9ca6, { 0, -0.03, 0.37 }, { 0.34, 0.4, 0 } },
  { TEMPER_EGG | TEMPER_MARK, 0x8fd3f4, { 0, -0.06, 0.36 }, { 0.26, 0.26, 0 } },
};

static const TemperSolid TAP[] = {
  { TEMPER_BLOCK, 0xa8cfd0 | TEMPER_DYED, { 0, 0, 0 }, { 0.74, 0.5, 0.6 } },
  { TEMPER_ROD | TEMPER_MARK, 0x5c7f82, { 0, -0.25, 0.06 }, { 0, 0.015, 0.46 } },
  { TEMPER_EGG | TEMPER_MARK, CHINA, { -0.07, -0.25, 0.36 }, { 0.05, 0.05, 0.05 } },
  { TEMPER_EGG | TEMPER_MARK, CHINA, { 0.07, -0.25, 0.36 }, { 0.05, 0.05, 0.05 } },
  { TEMPER_BLOCK, CHINA, { 0, 0, 0.6 }, { 0.84, 0.58, 0.07 } },
  { TEMPER_EGG | TEMPER_MARK, 0x9fb0ba, { 0, -0.03, 0.67 }, { 0.6, 0.4, 0 } },
  { TEMPER_EGG | TEMPER_MARK, 0x8fd3f4, { 0, -0.07, 0.67 }, { 0.48, 0.27, 0 } },
  { TEMPER_ROD, STEEL, { -0.14, 0.22, 0.67 }, { 0, 0.06, 0.3 } },
  { TEMPER_ROD | TEMPER_JOINED, STEEL, { -0.14, 0.22, 0.97 }, { 0.15, 0.06, 0.03 } },
  { TEMPER_ROD | TEMPER_JOINED, STEEL, { 0.01, 0.22, 1 }, { 0, 0.06, -0.07 } },
  { TEMPER_ROD | TEMPER_MARK, 0x4fb4ee, { 0.01, 0.22, 0.87 }, { 0, 0.04, -0.36 } },
  { TEMPER_EGG, 0xe2574c, { -0.28, 0.22, 0.71 }, { 0.08, 0.08, 0.08 } },
  { TEMPER_EGG, 0x3f8fe0, { 0.24, 0.22, 0.71 }, { 0.08, 0.08, 0.08 } },
};

static const TemperSolid COUNTER[] = {
  { TEMPER_BLOCK, 0xf0e6d0 | TEMPER_DYED, { 0, 0, 0 }, { 1.6, 0.6, 0.62 } },
  { TEMPER_SHEET | TEMPER_MARK, 0xb5a88c, { -0.27, -0.3, 0.03 }, { 0.01, 0.01, 0.55 } },
  { TEMPER_SHEET | TEMPER_MARK,
    0x4a4f57,
    { 0.52, -0.3, 0.08 },
    { 0.46, 0.46, 0.36 } }, /* the oven */
  { TEMPER_SHEET | TEMPER_MARK, 0xf0b25a, { 0.52, -0.3, 0.14 }, { 0.32, 0.32, 0.2 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { 0.34, -0.3, 0.52 }, { 0.36, 0.035, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { -0.36, -0.3, 0.32 }, { 0, 0.035, 0.16 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { -0.18, -0.3, 0.32 }, { 0, 0.035, 0.16 } },
  { TEMPER_BLOCK, OAK, { 0, 0, 0.62 }, { 1.68, 0.66, 0.06 } },
  { TEMPER_MAT | TEMPER_MARK, 0x4a4f57, { 0.52, 0, 0.68 }, { 0.52, 0.54, 0 } },
  { TEMPER_EGG | TEMPER_MARK, 0xe2574c, { 0.42, -0.13, 0.68 }, { 0.18, 0.18, 0 } },
  { TEMPER_EGG | TEMPER_MARK, 0x8a8f96, { 0.65, -0.13, 0.68 }, { 0.14, 0.14, 0 } },
  { TEMPER_DRUM, STEEL, { 0.56, 0.14, 0.68 }, { 0.26, 0.26, 0.15 } },
  { TEMPER_EGG | TEMPER_MARK, 0x4a4f57, { 0.56, 0.14, 0.86 }, { 0.06, 0.06, 0.06 } },
};

static const TemperSolid TABLE[] = {
  { TEMPER_ROD, WALNUT, { -0.5, 0.3, 0 }, { 0, 0.08, 0.5 } },
  { TEMPER_ROD | TEMPER_JOINED, WALNUT, { 0.5, 0.3, 0 }, { 0, 0.08, 0.5 } },
  { TEMPER_ROD | TEMPER_JOINED, WALNUT, { -0.52, -0.33, 0 }, { 0, 0.09, 0.5 } },
  { TEMPER_ROD | TEMPER_JOINED, WALNUT, { 0.52, -0.33, 0 }, { 0, 0.09, 0.5 } },
  { TEMPER_BLOCK, OAK | TEMPER_DYED, { 0, 0, 0.5 }, { 1.24, 0.82, 0.08 } },
  { TEMPER_MAT | TEMPER_MARK, 0xf6eedc, { 0, 0, 0.58 }, { 0.5, 0.8, 0 } },
};

static const TemperSolid CHAIR[] = {
  { TEMPER_ROD, WALNUT, { -0.2, 0.2, 0 }, { 0, 0.06, 0.9 } },
  { TEMPER_ROD | TEMPER_JOINED, WALNUT, { 0.2, 0.2, 0 }, { 0, 0.06, 0.9 } },
  { TEMPER_ROD | TEMPER_JOINED, WALNUT, { -0.2, -0.2, 0 }, { 0, 0.06, 0.3 } },
  { TEMPER_ROD | TEMPER_JOINED, WALNUT, { 0.2, -0.2, 0 }, { 0, 0.06, 0.3 } },
  { TEMPER_SHEET, OAK, { 0, 0.2, 0.72 }, { 0.48, 0.48, 0.2 } },
  { TEMPER_SHEET, OAK, { 0, 0.2, 0.52 }, { 0.4, 0.4, 0.07 } },
  { TEMPER_BLOCK, OAK, { 0, 0, 0.29 }, { 0.5, 0.48, 0.06 } },
  { TEMPER_EGG | TEMPER_MARK, 0xd8695a | TEMPER_DYED, { 0, 0, 0.37 }, { 0.4, 0.38, 0.05 } },
};

static const TemperSolid SOFA[] = {
  { TEMPER_BLOCK, 0x5aa59a | TEMPER_DYED, { 0, 0.3, 0.05 }, { 1.5, 0.2, 0.75 } },
  { TEMPER_BLOCK, 0x5aa59a | TEMPER_DYED, { 0, -0.05, 0.03 }, { 1.4, 0.66, 0.18 } },
  { TEMPER_BLOCK, 0x5aa59a | TEMPER_DYED, { -0.34, -0.08, 0.21 }, { 0.66, 0.6, 0.14 } },
  { TEMPER_BLOCK, 0x5aa59a | TEMPER_DYED, { 0.34, -0.08, 0.21 }, { 0.66, 0.6, 0.14 } },
  { TEMPER_EGG, 0xf3cf6b, { -0.5, 0.12, 0.52 }, { 0.32, 0.14, 0.36 } },
  { TEMPER_BLOCK, 0x5aa59a | TEMPER_DYED, { -0.78, 0, 0.03 }, { 0.2, 0.8, 0.5 } },
  { TEMPER_BLOCK, 0x5aa59a | TEMPER_DYED, { 0.78, 0, 0.03 }, { 0.2, 0.8, 0.5 } },
};

static const TemperSolid TV[] = {
  { TEMPER_BLOCK, WALNUT, { 0, 0, 0 }, { 1.1, 0.4, 0.28 } },
  { TEMPER_SHEET | TEMPER_MARK, 0x54382a, { 0, -0.2, 0.07 }, { 0.9, 0.9, 0.13 } },
  { TEMPER_SHEET, 0x3a3d45, { 0, 0, 0.28 }, { 0.34, 0.12, 0.12 } },
  { TEMPER_BLOCK, 0x3a3d45 | TEMPER_DYED, { 0, 0, 0.38 }, { 1.08, 0.06, 0.78 } },
  { TEMPER_SHEET | TEMPER_MARK, 0x8fd3f4, { 0, -0.03, 0.44 }, { 0.96, 0.96, 0.66 } },
  { TEMPER_EGG | TEMPER_MARK, 0xffe070, { 0.28, -0.03, 0.93 }, { 0.16, 0.16, 0.16 } },
  { TEMPER_SHEET | TEMPER_MARK, 0x4d9e69, { -0.16, -0.03, 0.44 }, { 0.64, 0, 0.46 } },
  { TEMPER_SHEET | TEMPER_MARK, 0x6fbf62, { 0.2, -0.03, 0.44 }, { 0.56, 0, 0.3 } },
};

static const TemperSolid DOOR[] = {
  { TEMPER_BLOCK, 0xf3efe4, { 0, 0, 0 }, { 1, 0.12, 1.85 } },
  { TEMPER_SHEET, 0xb5653f | TEMPER_DYED, { 0, -0.06, 0 }, { 0.8, 0.8, 1.74 } },
  { TEMPER_SHEET | TEMPER_MARK, 0xbfe3f5, { 0, -0.06, 1.08 }, { 0.5, 0.5, 0.48 } },
  { TEMPER_SHEET | TEMPER_MARK, 0xf3efe4, { 0, -0.06, 1.08 }, { 0.02, 0.02, 0.48 } },
  { TEMPER_SHEET | TEMPER_MARK, 0xf3efe4, { 0, -0.06, 1.31 }, { 0.5, 0.5, 0.02 } },
  { TEMPER_SHEET | TEMPER_MARK, 0x8d4a2e, { 0, -0.06, 0.18 }, { 0.5, 0.5, 0.52 } },
  { TEMPER_EGG, BRASS, { 0.29, -0.06, 0.86 }, { 0.1, 0.1, 0.1 } },
  { TEMPER_MAT, 0xc9a66b, { 0, -0.28, 0 }, { 0.72, 0.3, 0 } },
};

static const TemperSolid WARDROBE[] = {
  { TEMPER_BLOCK, WALNUT | TEMPER_DYED, { 0, 0, 0 }, { 1.1, 0.5, 1.6 } },
  { TEMPER_SHEET, OAK, { -0.26, -0.25, 0.36 }, { 0.44, 0.44, 1.16 } },
  { TEMPER_SHEET, OAK, { 0.26, -0.25, 0.36 }, { 0.44, 0.44, 1.16 } },
  { TEMPER_SHEET, OAK, { 0, -0.25, 0.08 }, { 0.96, 0.96, 0.18 } },
  { TEMPER_EGG, BRASS, { -0.1, -0.25, 0.9 }, { 0.06, 0.06, 0.06 } },
  { TEMPER_EGG | TEMPER_JOINED, BRASS, { 0.1, -0.25, 0.9 }, { 0.06, 0.06, 0.06 } },
  { TEMPER_EGG | TEMPER_JOINED, BRASS, { 0, -0.25, 0.17 }, { 0.06, 0.06, 0.06 } },
  { TEMPER_BLOCK, WALNUT | TEMPER_DYED, { 0, 0, 1.6 }, { 1.2, 0.56, 0.07 } },
};

static const TemperSolid MIRROR[] = {
  { TEMPER_ROD, WALNUT, { 0, 0, 0.26 }, { -0.24, 0.06, -0.26 } },
  { TEMPER_ROD | TEMPER_JOINED, WALNUT, { 0, 0, 0.26 }, { 0.24, 0.06, -0.26 } },
  { TEMPER_EGG, 0xe0b45a | TEMPER_DYED, { 0, 0, 0.9 }, { 0.66, 0, 1.44 } },
  { TEMPER_EGG | TEMPER_MARK, 0xcdeaf7, { 0, 0, 0.9 }, { 0.52, 0, 1.26 } },
  { TEMPER_ROD | TEMPER_MARK, 0xffffff, { -0.14, 0, 0.92 }, { 0.2, 0.05, 0.34 } },
  { TEMPER_ROD | TEMPER_MARK, 0xffffff, { -0.08, 0, 0.74 }, { 0.22, 0.025, 0.36 } },
};

static const TemperSolid DESK[] = {
  { TEMPER_ROD, WALNUT, { -0.54, 0.24, 0 }, { 0, 0.07, 0.55 } },
  { TEMPER_ROD | TEMPER_JOINED, WALNUT, { -0.54, -0.26, 0 }, { 0, 0.08, 0.55 } },
  { TEMPER_BLOCK, WALNUT, { 0.38, 0, 0 }, { 0.42, 0.56, 0.55 } },
  { TEMPER_ROD | TEMPER_MARK, 0x54382a, { 0.19, -0.28, 0.28 }, { 0.38, 0.015, 0 } },
  { TEMPER_EGG | TEMPER_MARK, BRASS, { 0.38, -0.28, 0.42 }, { 0.06, 0.06, 0.06 } },
  { TEMPER_EGG | TEMPER_MARK, BRASS, { 0.38, -0.28, 0.15 }, { 0.06, 0.06, 0.06 } },
  { TEMPER_BLOCK, OAK | TEMPER_DYED, { 0, 0, 0.55 }, { 1.26, 0.62, 0.06 } },
  { TEMPER_MAT | TEMPER_MARK, 0xffffff, { -0.1, -0.04, 0.61 }, { 0.3, 0.36, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x3f6fb0, { 0.1, -0.16, 0.61 }, { 0.08, 0.025, 0.16 } },
  { TEMPER_ROD, 0x4a4f57, { -0.5, 0.18, 0.61 }, { 0, 0.04, 0.36 } }, /* a lamp */
  { TEMPER_DRUM, 0x4d9e69, { -0.46, 0.18, 0.92 }, { 0.28, 0.1, 0.14 } },
};

void
temper_furniture_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  static const TemperStill stills[TEMPER_N_SHAPES] = {
    [TEMPER_SHAPE_BED] = { TEMPER_SOLIDS (BED), 2.1, 1.2 },
    [TEMPER_SHAPE_TOILET] = { TEMPER_SOLIDS (TOILET), 0.6, 0.7 },
    [TEMPER_SHAPE_TAP] = { TEMPER_SOLIDS (TAP), 0.8, 0.6 },
    [TEMPER_SHAPE_COUNTER] = { TEMPER_SOLIDS (COUNTER), 1.7, 0.7 },
    [TEMPER_SHAPE_TABLE] = { TEMPER_SOLIDS (TABLE), 1.3, 0.9 },
    [TEMPER_SHAPE_CHAIR] = { TEMPER_SOLIDS (CHAIR), 0.55, 0.55 },
    [TEMPER_SHAPE_SOFA] = { TEMPER_SOLIDS (SOFA), 1.8, 0.9 },
    [TEMPER_SHAPE_TV] = { TEMPER_SOLIDS (TV), 1.2, 0.5 },
    [TEMPER_SHAPE_DOOR] = { TEMPER_SOLIDS (DOOR), 1, 0.3 },
    [TEMPER_SHAPE_WARDROBE] = { TEMPER_SOLIDS (WARDROBE), 1.2, 0.6 },
    [TEMPER_SHAPE_MIRROR] = { TEMPER_SOLIDS (MIRROR), 0.65, 0.4 },
    [TEMPER_SHAPE_DESK] = { TEMPER_SOLIDS (DESK), 1.3, 0.7 },
  };

  temper_still_stand (puppet, figure, &stills[figure->shape]);
}
