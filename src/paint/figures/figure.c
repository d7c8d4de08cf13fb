#include "paint/figures/figure.h"

#include <glib.h>
#include <math.h>

#include "paint/figures/shapes.h"
#include "paint/figures/signs.h"

typedef struct {
  void (*build) (TemperPuppet *puppet, const TemperFigure *figure);
  double size; /* the cat and the mouse are built as large as the dog, then scaled down */
  TemperFigureExtent extent;
} Drawing;

/* The extents are measured from drawings in every heading, mood and gait, shadows included. */
static const Drawing DRAWINGS[TEMPER_N_SHAPES] = {
  [TEMPER_SHAPE_CREATURE] = { temper_creature_build, 1, { 0.55, 0.99, 0.27 } },
  [TEMPER_SHAPE_BOX] = { temper_box_build, 1, { 0.47, 0.68, 0.30 } },
  [TEMPER_SHAPE_DOG] = { temper_dog_build, 1, { 0.99, 1.40, 0.80 } },
  [TEMPER_SHAPE_CAT] = { temper_cat_build, 0.75, { 0.83, 1.02, 0.54 } },
  [TEMPER_SHAPE_MOUSE] = { temper_mouse_build, 0.45, { 0.48, 0.59, 0.33 } },
  [TEMPER_SHAPE_LAMP] = { temper_lamp_build, 1, { 1.14, 1.56, 0.48 } },
  [TEMPER_SHAPE_PERSON] = { temper_person_build, 1.05, { 0.73, 1.59, 0.34 } },
  [TEMPER_SHAPE_BOWL] = { temper_bowl_build, 1, { 0.45, 0.35, 0.30 } },
  [TEMPER_SHAPE_BALL] = { temper_ball_build, 1, { 0.37, 0.48, 0.20 } },
  [TEMPER_SHAPE_CHEESE] = { temper_cheese_build, 1, { 0.41, 0.38, 0.23 } },
  [TEMPER_SHAPE_TREE] = { temper_tree_build, 1, { 0.89, 2.05, 0.36 } },
  [TEMPER_SHAPE_HUMAN] = { temper_human_build, 1.05, { 0.70, 1.60, 0.30 } },
  [TEMPER_SHAPE_SHEEP] = { temper_sheep_build, 1, { 0.91, 1.45, 0.62 } },
  [TEMPER_SHAPE_TOUCAN] = { temper_toucan_build, 1.1, { 0.80, 1.43, 0.49 } },
  [TEMPER_SHAPE_SPIDER] = { temper_spider_build, 0.8, { 0.54, 0.66, 0.35 } },
  [TEMPER_SHAPE_DD] = { temper_dd_build, 1.05, { 0.70, 1.77, 0.31 } },
  [TEMPER_SHAPE_GRASS] = { temper_grass_build, 1, { 0.39, 0.53, 0.14 } },
  [TEMPER_SHAPE_APPLE] = { temper_dish_build, 1, { 0.35, 0.44, 0.23 } },
  [TEMPER_SHAPE_GRAPES] = { temper_dish_build, 1, { 0.35, 0.52, 0.23 } },
  [TEMPER_SHAPE_BROCCOLI] = { temper_dish_build, 1, { 0.35, 0.48, 0.23 } },
  [TEMPER_SHAPE_TOMATO] = { temper_dish_build, 1, { 0.35, 0.35, 0.23 } },
  [TEMPER_SHAPE_CUCUMBER] = { temper_dish_build, 1, { 0.35, 0.31, 0.23 } },
  [TEMPER_SHAPE_CHICKEN] = { temper_dish_build, 1, { 0.35, 0.37, 0.23 } },
  [TEMPER_SHAPE_BEEF] = { temper_dish_build, 1, { 0.35, 0.21, 0.23 } },
  [TEMPER_SHAPE_MILK] = { temper_drink_build, 1, { 0.23, 0.55, 0.13 } },
  [TEMPER_SHAPE_JUICE] = { temper_drink_build, 1, { 0.27, 0.54, 0.13 } },
  [TEMPER_SHAPE_BEER] = { temper_drink_build, 1, { 0.30, 0.41, 0.13 } },
  [TEMPER_SHAPE_WINE] = { temper_drink_build, 1, { 0.23, 0.52, 0.13 } },
  [TEMPER_SHAPE_WATER] = { temper_drink_build, 1, { 0.23, 0.44, 0.13 } },
  [TEMPER_SHAPE_BED] = { temper_furniture_build, 1, { 1.24, 0.97, 0.54 } },
  [TEMPER_SHAPE_TOILET] = { temper_furniture_build, 1, { 0.37, 0.97, 0.29 } },
  [TEMPER_SHAPE_TAP] = { temper_furniture_build, 1, { 0.49, 1.01, 0.28 } },
  [TEMPER_SHAPE_COUNTER] = { temper_furniture_build, 1, { 1.01, 0.87, 0.33 } },
  [TEMPER_SHAPE_TABLE] = { temper_furniture_build, 1, { 0.78, 0.76, 0.41 } },
  [TEMPER_SHAPE_CHAIR] = { temper_furniture_build, 1, { 0.34, 0.92, 0.26 } },
  [TEMPER_SHAPE_SOFA] = { temper_furniture_build, 1, { 1.07, 0.93, 0.41 } },
  [TEMPER_SHAPE_TV] = { temper_furniture_build, 1, { 0.72, 1.00, 0.24 } },
  [TEMPER_SHAPE_DOOR] = { temper_furniture_build, 1, { 0.60, 1.57, 0.31 } },
  [TEMPER_SHAPE_WARDROBE] = { temper_furniture_build, 1, { 0.72, 1.55, 0.28 } },
  [TEMPER_SHAPE_MIRROR] = { temper_furniture_build, 1, { 0.40, 1.34, 0.20 } },
  [TEMPER_SHAPE_DESK] = { temper_furniture_build, 1, { 0.78, 1.03, 0.33 } },
  [TEMPER_SHAPE_CHESS] = { temper_belonging_build, 1, { 0.49, 0.80, 0.33 } },
  [TEMPER_SHAPE_PHONE] = { temper_belonging_build, 1, { 0.32, 0.41, 0.18 } },
  [TEMPER_SHAPE_FLOWER] = { temper_belonging_build, 1, { 0.29, 0.88, 0.20 } },
  [TEMPER_SHAPE_DRESS] = { temper_belonging_build, 1, { 0.39, 1.14, 0.20 } },
  [TEMPER_SHAPE_BOOK] = { temper_belonging_build, 1, { 0.37, 0.22, 0.20 } },
  [TEMPER_SHAPE_DIARY] = { temper_belonging_build, 1, { 0.36, 0.25, 0.22 } },
  [TEMPER_SHAPE_RADIO] = { temper_belonging_build, 1, { 0.37, 0.60, 0.15 } },
  [TEMPER_SHAPE_COLUMN] = { temper_ruin_build, 1, { 0.60, 1.89, 0.41 } },
  [TEMPER_SHAPE_RUIN] = { temper_ruin_build, 1, { 1.13, 1.10, 0.50 } },
  [TEMPER_SHAPE_TEMPLE] = { temper_ruin_build, 1, { 3.74, 4.01, 1.93 } },
};

static const Drawing *
find_drawing (TemperShape shape)
{
  return &DRAWINGS[(unsigned)shape < TEMPER_N_SHAPES ? shape : TEMPER_SHAPE_BOX];
}

static double
within (double value, double lowest, double highest)
{
  return isnan (value) ? 0 : CLAMP (value, lowest, highest);
}

/* One NaN in a matrix would put the caller's context in an error state for good. */
static TemperFigure
bring_into_range (TemperFigure figure)
{
  double *const shares[] = { &figure.cower, &figure.bristle, &figure.perk,
                             &figure.droop, &figure.voice,   &figure.stock };

  for (size_t i = 0; i < G_N_ELEMENTS (shares); i++)
    *shares[i] = within (*shares[i], 0, 1);
  figure.heading = within (figure.heading, -1e9, 1e9);
  figure.clock = within (figure.clock, -1e9, 1e9);
  figure.speed = within (fabs (figure.speed), 0, 1e3);
  figure.lift = within (figure.lift, 0, 1e3);
  figure.seat = within (figure.seat, 0, 10);
  if (temper_figure_is_asleep (&figure)) {
    figure.cower = figure.bristle = figure.perk = figure.speed = 0;
    /* A lamp has no eyes to shut, and a bird no way to lie down. */
    figure.droop = figure.shape == TEMPER_SHAPE_LAMP || figure.shape == TEMPER_SHAPE_TOUCAN;
    figure.consuming = false;
  }
  return figure;
}

static void
build (TemperPuppet *puppet, const TemperFigure *figure)
{
  const TemperFigure in_range = bring_into_range (*figure);
  const Drawing *drawing = find_drawing (figure->shape);

  temper_puppet_init (puppet, drawing->size, in_range.lift);
  drawing->build (puppet, &in_range);
  if (temper_figure_is_asleep (figure) && !temper_shape_is_biped (figure->shape))
    temper_sign_sleep (puppet, &in_range,
                       (TemperVector){ 0.15, -0.6 * drawing->extent.above / drawing->size, 0 });
}

void
temper_figure_draw (cairo_t *cr, const TemperFigure *figure)
{
  TemperPuppet puppet;

  build (&puppet, figure);
  temper_puppet_paint (&puppet, cr);
}

void
temper_figure_draw_at (cairo_t *cr, const TemperFigure *figure, TemperVec at, double scale)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, scale, scale);
  temper_figure_draw (cr, figure);
  cairo_restore (cr);
}

TemperFigureBounds
temper_figure_bounds (const TemperFigure *figure)
{
  TemperPuppet puppet;

  build (&puppet, figure);
  return temper_puppet_bounds (&puppet);
}

static bool
heeds_clock (const TemperFigure *figure)
{
  static void (*const lifeless[]) (TemperPuppet *, const TemperFigure *) = {
    temper_box_build,       temper_bowl_build,      temper_cheese_build, temper_tree_build,
    temper_grass_build,     temper_dish_build,      temper_drink_build,  temper_ruin_build,
    temper_furniture_build, temper_belonging_build,
  };

  for (size_t i = 0; i < G_N_ELEMENTS (lifeless); i++)
    if (find_drawing (figure->shape)->build == lifeless[i])
      return temper_figure_is_asleep (figure);
  return true;
}

static bool
is_same (double one, double other)
{
  return one == other || (isnan (one) && isnan (other));
}

bool
temper_figures_look_alike (const TemperFigure *one, const TemperFigure *other)
{
#define SAME(field) is_same (one->field, other->field)
  return SAME (shape) && (SAME (clock) || !heeds_clock (one)) && SAME (accent.red) &&
         SAME (accent.green) && SAME (accent.blue) && SAME (variant) && SAME (heading) &&
         SAME (speed) && SAME (lift) && SAME (cower) && SAME (bristle) && SAME (perk) &&
         SAME (droop) && SAME (voice) && SAME (stock) && SAME (consuming) && SAME (is_dyed) &&
         SAME (face) && SAME (upper) && SAME (lower) && SAME (seat) && SAME (is_tucked_in);
#undef SAME
}

void
temper_figure_draw_puddle (cairo_t *cr, double wetness)
{
  const TemperFrame ground = temper_frame_on_ground (0);
  const TemperColour yellow = TEMPER_RGB (0xe8c832);
  TemperPuppet puppet;

  temper_puppet_init (&puppet, 0.3 + 0.7 * within (wetness, 0, 1), 0);
  temper_puppet_pool (&puppet, temper_frame_move (ground, 0.1, -0.1, 0), 0.68, 0.5, yellow, 1);
  temper_puppet_pool (&puppet, temper_frame_move (ground, -0.42, -0.36, 0), 0.26, 0.2, yellow, 1);
  temper_puppet_paint (&puppet, cr);
}

TemperFigureExtent
temper_figure_extent (TemperShape shape)
{
  return find_drawing (shape)->extent;
}

void
temper_figure_add_gesture (TemperFigure *figure, TemperGesture gesture)
{
  TemperGesture *const parts[] = { &figure->face, &figure->upper, &figure->lower };

  if (gesture != TEMPER_GESTURE_NONE)
    *parts[temper_gesture_part (gesture)] = gesture;
}
