/* What a figure on two legs holds, or has about it, while it gestures. */

#include "paint/figures/held.h"

static const TemperSolid SANDWICH[] = {
  { TEMPER_ROD, 0xe0a65c, { -0.08, 0, 0.04 }, { 0.16, 0.09, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x62ab55, { -0.1, 0, 0.08 }, { 0.2, 0.04, 0 } },
  { TEMPER_ROD, 0xe8b872, { -0.08, 0, 0.14 }, { 0.16, 0.09, 0 } },
};

static const TemperSolid CUP[] = {
  { TEMPER_SHEET, 0xe6f3fa, { 0, 0, -0.06 }, { 0.13, 0.18, 0.24 } },
  { TEMPER_SHEET | TEMPER_MARK, 0x58b8f0, { 0, 0, -0.04 }, { 0.1, 0.13, 0.15 } },
};

static const TemperSolid SUDS[] = {
  { TEMPER_EGG, 0xe3f4ff, { -0.08, 0, 0.04 }, { 0.15, 0.15, 0.15 } },
  { TEMPER_EGG, 0xffffff, { 0.07, 0, 0.07 }, { 0.18, 0.18, 0.18 } },
  { TEMPER_EGG, 0xbfe6fb, { -0.17, 0, 0.24 }, { 0.09, 0.09, 0.09 } },
  { TEMPER_EGG, 0xbfe6fb, { 0.2, 0, 0.3 }, { 0.11, 0.11, 0.11 } },
};

static const TemperSolid SHIRT[] = {
  { TEMPER_SHEET, 0xf2c94c, { 0, 0, -0.42 }, { 0.34, 0.3, 0.42 } },
  { TEMPER_ROD | TEMPER_JOINED, 0xf2c94c, { -0.13, 0, -0.04 }, { -0.12, 0.12, -0.1 } },
  { TEMPER_ROD | TEMPER_JOINED, 0xf2c94c, { 0.13, 0, -0.04 }, { 0.12, 0.12, -0.1 } },
  { TEMPER_SHEET | TEMPER_MARK, 0xffffff, { 0, 0, -0.1 }, { 0, 0.14, 0.1 } },
  { TEMPER_SHEET | TEMPER_MARK, 0xe2574c, { 0, 0, -0.28 }, { 0.32, 0.32, 0.05 } },
};

static const TemperSolid PAWN[] = {
  { TEMPER_SHEET, 0xfffbf0, { 0, 0, 0 }, { 0.16, 0.04, 0.2 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xfffbf0, { 0, 0, 0.23 }, { 0.12, 0.12, 0.12 } },
};

static const TemperSolid RECEIVER[] = {
  { TEMPER_ROD, 0xd8483e, { 0, 0, -0.1 }, { 0, 0.07, 0.26 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xd8483e, { 0, 0, 0.18 }, { 0.13, 0.13, 0.13 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xd8483e, { 0, 0, -0.12 }, { 0.13, 0.13, 0.13 } },
};

static const TemperSolid DUMBBELL[] = {
  { TEMPER_ROD, 0x8a8f96, { -0.12, 0, 0 }, { 0.24, 0.04, 0 } },
  { TEMPER_EGG | TEMPER_JOINED, 0x4a4f57, { -0.13, 0, 0 }, { 0.09, 0.16, 0.16 } },
  { TEMPER_EGG | TEMPER_JOINED, 0x4a4f57, { 0.13, 0, 0 }, { 0.09, 0.16, 0.16 } },
};

static const TemperSolid OPEN_BOOK[] = {
  { TEMPER_SHEET, 0xc8433a, { 0, 0, -0.04 }, { 0.44, 0.48, 0.32 } },
  { TEMPER_SHEET | TEMPER_MARK, 0xfffbf0, { -0.105, 0, 0 }, { 0.17, 0.19, 0.27 } },
  { TEMPER_SHEET | TEMPER_MARK, 0xfffbf0, { 0.105, 0, 0 }, { 0.17, 0.19, 0.27 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { -0.16, 0, 0.07 }, { 0.11, 0.02, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { -0.16, 0, 0.14 }, { 0.11, 0.02, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { -0.16, 0, 0.21 }, { 0.11, 0.02, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { 0.05, 0, 0.07 }, { 0.11, 0.02, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { 0.05, 0, 0.14 }, { 0.11, 0.02, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x8a8f96, { 0.05, 0, 0.21 }, { 0.11, 0.02, 0 } },
};

static const TemperSolid NOTEPAD[] = {
  { TEMPER_SHEET, 0xfffbf0, { 0, 0, -0.08 }, { 0.3, 0.3, 0.34 } },
  { TEMPER_ROD | TEMPER_MARK, 0x3f6fb0, { -0.1, 0, 0.18 }, { 0.2, 0.02, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0x3f6fb0, { -0.1, 0, 0.1 }, { 0.12, 0.02, 0 } },
};

static const TemperSolid PENCIL[] = {
  { TEMPER_ROD, 0xf2c94c, { -0.03, 0, -0.06 }, { 0.13, 0.04, 0.28 } },
  { TEMPER_EGG | TEMPER_MARK, 0x2a1c18, { -0.03, 0, -0.06 }, { 0.04, 0.04, 0.04 } },
};

static const TemperSolid LAPTOP[] = {
  { TEMPER_SHEET, 0x4a4f57, { 0, 0, -0.02 }, { 0.4, 0.4, 0.32 } },
  { TEMPER_SHEET | TEMPER_MARK, 0x8fd3f4, { 0, 0, 0.02 }, { 0.33, 0.33, 0.24 } },
  { TEMPER_ROD | TEMPER_MARK, 0xffffff, { -0.11, 0, 0.19 }, { 0.2, 0.025, 0 } },
  { TEMPER_ROD | TEMPER_MARK, 0xffffff, { -0.11, 0, 0.11 }, { 0.12, 0.025, 0 } },
  { TEMPER_SHEET, 0xb9c4cc, { 0, 0, -0.12 }, { 0.5, 0.4, 0.1 } },
};

static const TemperSolid WATERING_CAN[] = {
  { TEMPER_ROD, 0x4d9e69, { 0.08, 0, -0.18 }, { 0.22, 0.05, 0.14 } },
  { TEMPER_SHEET | TEMPER_JOINED, 0x4d9e69, { 0, 0, -0.26 }, { 0.24, 0.2, 0.26 } },
  { TEMPER_ROD | TEMPER_MARK, 0x4fb4ee, { 0.37, 0, -0.1 }, { 0.02, 0.035, -0.08 } },
  { TEMPER_ROD | TEMPER_MARK, 0x4fb4ee, { 0.44, 0, -0.04 }, { 0.04, 0.035, -0.08 } },
  { TEMPER_ROD | TEMPER_MARK, 0x4fb4ee, { 0.45, 0, -0.24 }, { 0.02, 0.035, -0.08 } },
};

static const TemperSolid BROOM[] = {
  { TEMPER_ROD, 0xa9744a, { 0, 0, -0.56 }, { 0, 0.04, 0.9 } },
  { TEMPER_SHEET, 0xf2c94c, { 0, 0, -0.8 }, { 0.32, 0.1, 0.28 } },
  { TEMPER_SHEET | TEMPER_MARK, 0xc8433a, { 0, 0, -0.58 }, { 0.14, 0.11, 0.04 } },
};

static const TemperSolid HAND_MIRROR[] = {
  { TEMPER_ROD, 0xe0b45a, { 0, 0, 0 }, { 0, 0.04, 0.14 } },
  { TEMPER_EGG | TEMPER_JOINED, 0xe0b45a, { 0, 0, 0.26 }, { 0.22, 0, 0.32 } },
  { TEMPER_EGG | TEMPER_MARK, 0xcdeaf7, { 0, 0, 0.26 }, { 0.16, 0, 0.24 } },
};

static const TemperSolid COMB[] = {
  { TEMPER_ROD, 0xf0709a, { 0, 0, 0 }, { 0, 0.04, 0.12 } },
  { TEMPER_SHEET | TEMPER_JOINED, 0xf0709a, { 0.02, 0, 0.1 }, { 0.1, 0.1, 0.16 } },
};

static const TemperSolid STAR[] = {
  { TEMPER_SHEET, 0xffe070, { 0.12, 0, -0.08 }, { 0.3, 0, 0.3 } },
  { TEMPER_SHEET | TEMPER_JOINED, 0xffe070, { 0.12, 0, -0.18 }, { 0, 0.3, 0.3 } },
};

static const TemperSolid FLUTTER[] = {
  { TEMPER_ROD, 0xffffff, { -0.1, 0, 0.14 }, { -0.05, 0.02, 0.1 } },
  { TEMPER_ROD | TEMPER_JOINED, 0xffffff, { 0, 0, 0.17 }, { 0, 0.02, 0.12 } },
  { TEMPER_ROD | TEMPER_JOINED, 0xffffff, { 0.1, 0, 0.14 }, { 0.05, 0.02, 0.1 } },
};

static const TemperSolid OTHER_HAND[] = {
  { TEMPER_ROD, 0xf5cba4, { 0.05, 0, 0 }, { 0.14, 0.1, 0.02 } },
  { TEMPER_ROD, 0xe2574c, { 0.2, 0, 0.02 }, { 0.1, 0.13, 0.02 } },
};

static const TemperSolid BEADS[] = {
  { TEMPER_EGG, 0xf2c94c, { 0, 0, -0.1 }, { 0.05, 0.05, 0.05 } },
  { TEMPER_EGG, 0xf2c94c, { 0, 0, -0.18 }, { 0.05, 0.05, 0.05 } },
  { TEMPER_EGG, 0xf2c94c, { 0.04, 0, -0.26 }, { 0.05, 0.05, 0.05 } },
  { TEMPER_EGG, 0xf2c94c, { 0.1, 0, -0.22 }, { 0.05, 0.05, 0.05 } },
  { TEMPER_EGG, 0xf2c94c, { 0.11, 0, -0.13 }, { 0.05, 0.05, 0.05 } },
  { TEMPER_EGG, 0xf2c94c, { 0.08, 0, -0.05 }, { 0.05, 0.05, 0.05 } },
};

static const TemperSolid SCREEN[] = {
  { TEMPER_SHEET, 0x9ccfc8, { -0.36, 0, 0.06 }, { 0.22, 0.22, 0.9 } },
  { TEMPER_SHEET, 0x9ccfc8, { 0.36, 0, 0.06 }, { 0.22, 0.22, 0.9 } },
  { TEMPER_SHEET, 0xbfe3dc, { -0.125, 0, 0 }, { 0.25, 0.25, 0.9 } },
  { TEMPER_SHEET, 0xbfe3dc, { 0.125, 0, 0 }, { 0.25, 0.25, 0.9 } },
  { TEMPER_ROD | TEMPER_MARK, 0xffffff, { -0.2, 0, 0.7 }, { 0.4, 0.04, 0 } },
};

static const TemperSolid QUILT[] = {
  { TEMPER_BLOCK, 0x6f9fd8, { 0.31, 0, -0.2 }, { 1.28, 1.1, 0.26 } },
  { TEMPER_EGG | TEMPER_JOINED, 0x6f9fd8, { 0.2, 0, 0.12 }, { 1.1, 0.8, 0.36 } },
  { TEMPER_EGG | TEMPER_MARK, 0x8db5e3, { 0.2, 0.04, 0.18 }, { 0.8, 0.44, 0.16 } },
  { TEMPER_ROD, 0xf3efe4, { -0.28, -0.5, -0.14 }, { 0, 0.16, 0.9 } },
};

TemperSolids
temper_held_solids (TemperHeld held)
{
  static const TemperSolids tables[TEMPER_N_HELD] = {
    [TEMPER_HELD_SANDWICH] = TEMPER_SOLIDS (SANDWICH),
    [TEMPER_HELD_CUP] = TEMPER_SOLIDS (CUP),
    [TEMPER_HELD_SUDS] = TEMPER_SOLIDS (SUDS),
    [TEMPER_HELD_SHIRT] = TEMPER_SOLIDS (SHIRT),
    [TEMPER_HELD_PAWN] = TEMPER_SOLIDS (PAWN),
    [TEMPER_HELD_RECEIVER] = TEMPER_SOLIDS (RECEIVER),
    [TEMPER_HELD_DUMBBELL] = TEMPER_SOLIDS (DUMBBELL),
    [TEMPER_HELD_OPEN_BOOK] = TEMPER_SOLIDS (OPEN_BOOK),
    [TEMPER_HELD_NOTEPAD] = TEMPER_SOLIDS (NOTEPAD),
    [TEMPER_HELD_PENCIL] = TEMPER_SOLIDS (PENCIL),
    [TEMPER_HELD_LAPTOP] = TEMPER_SOLIDS (LAPTOP),
    [TEMPER_HELD_WATERING_CAN] = TEMPER_SOLIDS (WATERING_CAN),
    [TEMPER_HELD_BROOM] = TEMPER_SOLIDS (BROOM),
    [TEMPER_HELD_HAND_MIRROR] = TEMPER_SOLIDS (HAND_MIRROR),
    [TEMPER_HELD_COMB] = TEMPER_SOLIDS (COMB),
    [TEMPER_HELD_STAR] = TEMPER_SOLIDS (STAR),
    [TEMPER_HELD_FLUTTER] = TEMPER_SOLIDS (FLUTTER),
    [TEMPER_HELD_OTHER_HAND] = TEMPER_SOLIDS (OTHER_HAND),
    [TEMPER_HELD_BEADS] = TEMPER_SOLIDS (BEADS),
    [TEMPER_HELD_SCREEN] = TEMPER_SOLIDS (SCREEN),
    [TEMPER_HELD_QUILT] = TEMPER_SOLIDS (QUILT),
  };

  return tables[held];
}
