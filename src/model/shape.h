#pragma once

/* The drawings that <look shape="…"> chooses from. They never affect a run. */
typedef enum {
  TEMPER_SHAPE_CREATURE,
  TEMPER_SHAPE_BOX,
  TEMPER_SHAPE_DOG,
  TEMPER_SHAPE_CAT,
  TEMPER_SHAPE_MOUSE,
  TEMPER_SHAPE_LAMP,
  TEMPER_SHAPE_PERSON,
  TEMPER_SHAPE_BOWL,
  TEMPER_SHAPE_BALL,
  TEMPER_SHAPE_CHEESE,
  TEMPER_SHAPE_TREE,
  TEMPER_N_SHAPES
} TemperShape;
