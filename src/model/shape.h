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
  TEMPER_SHAPE_HUMAN,
  TEMPER_SHAPE_SHEEP,
  TEMPER_SHAPE_TOUCAN,
  TEMPER_SHAPE_SPIDER,
  TEMPER_SHAPE_DD,
  TEMPER_SHAPE_APPLE,
  TEMPER_SHAPE_GRAPES,
  TEMPER_SHAPE_MILK,
  TEMPER_SHAPE_BROCCOLI,
  TEMPER_SHAPE_TOMATO,
  TEMPER_SHAPE_CUCUMBER,
  TEMPER_SHAPE_CHICKEN,
  TEMPER_SHAPE_BEEF,
  TEMPER_SHAPE_JUICE,
  TEMPER_SHAPE_BEER,
  TEMPER_SHAPE_WINE,
  TEMPER_SHAPE_WATER,
  TEMPER_SHAPE_BED,
  TEMPER_SHAPE_TOILET,
  TEMPER_SHAPE_TAP,
  TEMPER_SHAPE_COUNTER,
  TEMPER_SHAPE_TABLE,
  TEMPER_SHAPE_CHAIR,
  TEMPER_SHAPE_SOFA,
  TEMPER_SHAPE_TV,
  TEMPER_SHAPE_CHESS,
  TEMPER_SHAPE_PHONE,
  TEMPER_SHAPE_DOOR,
  TEMPER_SHAPE_FLOWER,
  TEMPER_SHAPE_DRESS,
  TEMPER_SHAPE_WARDROBE,
  TEMPER_SHAPE_BOOK,
  TEMPER_SHAPE_DIARY,
  TEMPER_SHAPE_RADIO,
  TEMPER_SHAPE_MIRROR,
  TEMPER_SHAPE_DESK,
  TEMPER_SHAPE_COLUMN,
  TEMPER_SHAPE_RUIN,
  TEMPER_SHAPE_TEMPLE,
  TEMPER_SHAPE_GRASS,
  TEMPER_N_SHAPES
} TemperShape;

/* In the order of the enum. */
#define TEMPER_SHAPE_NAMES                                                                         \
  "creature", "box", "dog", "cat", "mouse", "lamp", "person", "bowl", "ball", "cheese", "tree",    \
      "human", "sheep", "toucan", "spider", "dd", "apple", "grapes", "milk", "broccoli", "tomato", \
      "cucumber", "chicken", "beef", "juice", "beer", "wine", "water", "bed", "toilet", "tap",     \
      "counter", "table", "chair", "sofa", "tv", "chess", "phone", "door", "flower", "dress",      \
      "wardrobe", "book", "diary", "radio", "mirror", "desk", "column", "ruin", "temple", "grass"

/* What the world, or a place in it, is covered with. It never affects a run either. */
typedef enum {
  TEMPER_FLOOR_PLAIN, /* grass for the world, a tint for a place */
  TEMPER_FLOOR_WOOD,
  TEMPER_FLOOR_TILES,
  TEMPER_FLOOR_CARPET,
  TEMPER_FLOOR_STONE,
  TEMPER_N_FLOORS
} TemperFloor;

#define TEMPER_FLOOR_NAMES "plain", "wood", "tiles", "carpet", "stone"
