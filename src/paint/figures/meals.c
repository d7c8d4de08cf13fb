/* Food on a plate, which shrinks as it is eaten, and drinks, whose level falls. */

#include <math.h>

#include "paint/figures/shapes.h"
#include "paint/figures/solids.h"

enum { GLASS = 0xe6f3fa };

static const TemperSolid PLATE[] = {
  { TEMPER_EGG, 0xfafcfd, { 0, 0, 0 }, { 0.6, 0.54, 0 } },
  { TEMPER_EGG | TEMPER_MARK, 0xdfe6ec, { 0, 0, 0 }, { 0.44, 0.38, 0 } },
};

static const TemperSolid APPLE[] = {
  { TEMPER_EGG, 0xd8382e, { -0.06, 0, 0.19 }, { 0.28, 0.32, 0.34 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xd8382e, { 0.06, 0, 0.19 }, { 0.28, 0.32, 0.34 } },
  { TEMPER_EGG | TEMPER_MARK, 0xf59a8a, { -0.1, 0, 0.26 }, { 0.07, 0.08, 0.1 } },
  { TEMPER_ROD, 0x6b4630, { 0, 0, 0.35 }, { 0.02, 0.025, 0.12 } },
  { TEMPER_EGG, 0x62ab55, { 0.11, 0, 0.46 }, { 0.15, 0.06, 0.06 } },
};

static const TemperSolid GRAPES[] = {
  { TEMPER_ROD, 0x6b4630, { 0, 0, 0.42 }, { 0.04, 0.03, 0.14 } },
  { TEMPER_EGG, 0x62ab55, { -0.1, 0, 0.53 }, { 0.18, 0.1, 0.1 } },
  { TEMPER_EGG, 0x8e52b8, { 0, 0, 0.03 }, { 0.13, 0.13, 0.13 } },
  { TEMPER_EGG, 0x7a3fa5, { -0.06, 0, 0.15 }, { 0.13, 0.13, 0.13 } },
  { TEMPER_EGG, 0x9d66c6, { 0.06, 0, 0.15 }, { 0.13, 0.13, 0.13 } },
  { TEMPER_EGG, 0x8e52b8, { -0.12, 0, 0.27 }, { 0.13, 0.13, 0.13 } },
  { TEMPER_EGG, 0x7a3fa5, { 0.12, 0, 0.27 }, { 0.13, 0.13, 0.13 } },
  { TEMPER_EGG, 0x9d66c6, { 0, 0, 0.27 }, { 0.13, 0.13, 0.13 } },
  { TEMPER_EGG, 0x9d66c6, { -0.07, 0, 0.39 }, { 0.13, 0.13, 0.13 } },
  { TEMPER_EGG, 0x8e52b8, { 0.07, 0, 0.39 }, { 0.13, 0.13, 0.13 } },
};

static const TemperSolid BROCCOLI[] = {
  { TEMPER_SHEET, 0xa9d47a, { 0, 0, 0 }, { 0.11, 0.16, 0.24 } },
  { TEMPER_EGG, 0x3d8b45, { -0.14, 0, 0.28 }, { 0.2, 0.2, 0.2 } },
  { TEMPER_EGG | TEMPER_JOINED, 0x3d8b45, { 0.14, 0, 0.28 }, { 0.2, 0.2, 0.2 } },
  { TEMPER_EGG | TEMPER_JOINED, 0x3d8b45, { 0, 0, 0.38 }, { 0.26, 0.26, 0.26 } },
  { TEMPER_EGG | TEMPER_MARK, 0x5fae5a, { -0.03, 0, 0.43 }, { 0.12, 0.1, 0.1 } },
  { TEMPER_EGG | TEMPER_MARK, 0x5fae5a, { -0.16, 0, 0.31 }, { 0.08, 0.08, 0.08 } },
  { TEMPER_EGG | TEMPER_MARK, 0x5fae5a, { 0.13, 0, 0.3 }, { 0.08, 0.08, 0.08 } },
};

static const TemperSolid TOMATO[] = {
  { TEMPER_EGG, 0xf04e2c, { 0, 0, 0.14 }, { 0.4, 0.34, 0.28 } },
  { TEMPER_EGG | TEMPER_MARK, 0xffab8f, { -0.11, 0, 0.17 }, { 0.07, 0.06, 0.06 } },
  { TEMPER_ROD | TEMPER_MARK, 0x3d8b45, { -0.1, 0, 0.25 }, { 0.2, 0.035, 0.06 } },
  { TEMPER_ROD | TEMPER_MARK, 0x3d8b45, { -0.1, 0, 0.31 }, { 0.2, 0.035, -0.06 } },
  { TEMPER_ROD | TEMPER_MARK, 0x3d8b45, { 0, 0, 0.22 }, { 0, 0.035, 0.16 } },
};

static const TemperSolid CUCUMBER[] = {
  { TEMPER_ROD, 0x3d8b45, { -0.2, 0, 0.07 }, { 0.38, 0.14, 0.17 } },
  { TEMPER_ROD | TEMPER_MARK, 0x7cc06a, { -0.18, 0, 0.11 }, { 0.32, 0.025, 0.14 } },
  { TEMPER_EGG, 0x3d8b45, { 0.12, -0.1, 0.04 }, { 0.17, 0.17, 0.1 } },
  { TEMPER_EGG | TEMPER_MARK, 0xe2f3c4, { 0.12, -0.1, 0.04 }, { 0.125, 0.125, 0.07 } },
};

static const TemperSolid CHICKEN[] = {
  { TEMPER_ROD, 0xfffbf0, { 0.04, 0, 0.16 }, { 0.17, 0.055, 0.14 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xfffbf0, { 0.21, 0, 0.35 }, { 0.08, 0.08, 0.08 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xfffbf0, { 0.25, 0, 0.28 }, { 0.08, 0.08, 0.08 } },
  { TEMPER_EGG, 0xd98a3a, { -0.08, 0, 0.1 }, { 0.3, 0.26, 0.24 } },
  { TEMPER_ROD | TEMPER_JOINED, 0xd98a3a, { -0.04, 0, 0.12 }, { 0.11, 0.13, 0.07 } },
  { TEMPER_EGG | TEMPER_MARK, 0xf2b866, { -0.11, 0, 0.15 }, { 0.13, 0.08, 0.07 } },
};

static const TemperSolid BEEF[] = {
  { TEMPER_EGG, 0xf6e0cc, { -0.04, 0, 0.06 }, { 0.42, 0.38, 0.06 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xf6e0cc, { 0.12, -0.05, 0.06 }, { 0.26, 0.26, 0.06 } },
  { TEMPER_EGG | TEMPER_MARK, 0xb5383a, { -0.04, 0, 0.07 }, { 0.35, 0.3, 0.03 } },
  { TEMPER_EGG | TEMPER_MARK, 0xb5383a, { 0.12, -0.05, 0.07 }, { 0.2, 0.19, 0.03 } },
  { TEMPER_EGG | TEMPER_MARK, 0xfffbf0, { -0.08, 0.02, 0.08 }, { 0.1, 0.1, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0xe89a90, { 0.03, -0.08, 0.08 }, { 0.1, 0.018, 0.05 } },
};

void
temper_dish_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  static const TemperStill plate = { TEMPER_SOLIDS (PLATE), 0.56, 0.48 };
  static const TemperSolids dishes[TEMPER_N_SHAPES] = {
    [TEMPER_SHAPE_APPLE] = TEMPER_SOLIDS (APPLE),
    [TEMPER_SHAPE_GRAPES] = TEMPER_SOLIDS (GRAPES),
    [TEMPER_SHAPE_BROCCOLI] = TEMPER_SOLIDS (BROCCOLI),
    [TEMPER_SHAPE_TOMATO] = TEMPER_SOLIDS (TOMATO),
    [TEMPER_SHAPE_CUCUMBER] = TEMPER_SOLIDS (CUCUMBER),
    [TEMPER_SHAPE_CHICKEN] = TEMPER_SOLIDS (CHICKEN),
    [TEMPER_SHAPE_BEEF] = TEMPER_SOLIDS (BEEF),
  };

  temper_still_stand (puppet, figure, &plate);
  if (figure->stock > 0)
    temper_solids_add (puppet, figure, dishes[figure->shape],
                       (TemperMount){ .scale = 0.3 + 0.7 * sqrt (figure->stock) });
}

static const TemperSolid MILK[] = {
  { TEMPER_SHEET, 0xc5dcea, { 0, 0, 0 }, { 0.26, 0.26, 0.4 } },
  { TEMPER_SHEET | TEMPER_JOINED, 0xc5dcea, { 0, 0, 0.4 }, { 0.26, 0.12, 0.16 } },
  { TEMPER_SHEET, 0x3f8fe0, { 0, 0, 0.56 }, { 0.15, 0.15, 0.06 } },
};

static const TemperSolid JUICE[] = {
  { TEMPER_ROD, 0xe2574c, { 0.03, 0, 0.3 }, { 0.06, 0.03, 0.28 } },
  { TEMPER_ROD | TEMPER_JOINED, 0xe2574c, { 0.09, 0, 0.58 }, { 0.09, 0.03, 0.02 } },
  { TEMPER_SHEET, GLASS, { 0, 0, 0 }, { 0.2, 0.28, 0.44 } },
  { TEMPER_EGG, 0xffa126, { -0.15, 0, 0.45 }, { 0.15, 0.15, 0.15 } },
  { TEMPER_EGG | TEMPER_MARK, 0xffd98a, { -0.15, 0, 0.45 }, { 0.09, 0.09, 0.09 } },
};

static const TemperSolid BEER[] = {
  { TEMPER_ROD, GLASS, { 0.12, 0, 0.35 }, { 0.11, 0.04, -0.03 } },
  { TEMPER_ROD | TEMPER_JOINED, GLASS, { 0.23, 0, 0.32 }, { 0, 0.04, -0.18 } },
  { TEMPER_ROD | TEMPER_JOINED, GLASS, { 0.23, 0, 0.14 }, { -0.11, 0.04, -0.03 } },
  { TEMPER_SHEET, GLASS, { 0, 0, 0 }, { 0.28, 0.28, 0.44 } },
};

static const TemperSolid WINE[] = {
  { TEMPER_EGG, GLASS, { 0, 0, 0 }, { 0.22, 0.16, 0 } },
  { TEMPER_ROD | TEMPER_JOINED, GLASS, { 0, 0, 0 }, { 0, 0.03, 0.26 } },
  { TEMPER_SHEET | TEMPER_JOINED, GLASS, { 0, 0, 0.25 }, { 0.16, 0.28, 0.26 } },
  { TEMPER_SHEET | TEMPER_JOINED, GLASS, { 0, 0, 0.51 }, { 0.28, 0.24, 0.08 } },
};

static const TemperSolid WATER[] = {
  { TEMPER_SHEET, GLASS, { 0, 0, 0 }, { 0.22, 0.29, 0.46 } },
  { TEMPER_EGG | TEMPER_JOINED, GLASS, { 0, 0, 0.46 }, { 0.29, 0.1, 0 } },
};

typedef struct {
  TemperSolids vessel;
  int colour;
  double bottom, height, bottom_width, top_width; /* of the drink when it is full */
  double foam;
} Drink;

static const Drink DRINKS[TEMPER_N_SHAPES] = {
  [TEMPER_SHAPE_MILK] = { TEMPER_SOLIDS (MILK), 0xffffff, 0.02, 0.36, 0.21, 0.21, 0 },
  [TEMPER_SHAPE_JUICE] = { TEMPER_SOLIDS (JUICE), 0xffa126, 0.03, 0.36, 0.16, 0.23, 0 },
  [TEMPER_SHAPE_BEER] = { TEMPER_SOLIDS (BEER), 0xeaa81e, 0.04, 0.36, 0.23, 0.23, 0.09 },
  [TEMPER_SHAPE_WINE] = { TEMPER_SOLIDS (WINE), 0x9c1f45, 0.28, 0.2, 0.14, 0.22, 0 },
  [TEMPER_SHAPE_WATER] = { TEMPER_SOLIDS (WATER), 0x58b8f0, 0.03, 0.38, 0.18, 0.24, 0 },
};

void
temper_drink_build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const Drink *drink = &DRINKS[figure->shape];
  const double level = drink->height * figure->stock;
  const double width =
      drink->bottom_width + (drink->top_width - drink->bottom_width) * figure->stock;
  const TemperSolid liquid[] = {
    { TEMPER_SHEET | TEMPER_MARK,
      drink->colour,
      { 0, 0, drink->bottom },
      { drink->bottom_width, width, level } },
    { TEMPER_ROD | TEMPER_MARK,
      0xfffbf0,
      { -0.08, 0, drink->bottom + level + 0.02 },
      { 0.16, drink->foam, 0 } },
  };

  temper_still_stand (puppet, figure, &(TemperStill){ drink->vessel, 0.36, 0.24 });
  if (figure->stock > 0)
    temper_solids_add (puppet, figure, (TemperSolids)TEMPER_SOLIDS (liquid),
                       (TemperMount){ .scale = 1 });
}
