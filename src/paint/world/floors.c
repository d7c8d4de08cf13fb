/* The floors of rooms and courtyards: a colour, and the joints between its boards or tiles. */

#include "paint/world/scene.h"

enum { LEAST_COURSE = 4 }; /* pixels; finer joints would only be noise */

typedef struct {
  int light, dark;        /* by theme */
  double length, breadth; /* of one board or tile, in metres; 0 for none */
  double stagger;         /* the share of its length by which each course is shifted */
} Covering;

static const Covering COVERINGS[TEMPER_N_FLOORS] = {
  [TEMPER_FLOOR_WOOD] = { 0xf0dcbc, 0x4a3d31, 1.8, 0.3, 0.38 },
  [TEMPER_FLOOR_TILES] = { 0xe3eef1, 0x35434a, 0.5, 0.5, 0 },
  [TEMPER_FLOOR_CARPET] = { 0xe6dcea, 0x423a4b, 0, 0, 0 },
  [TEMPER_FLOOR_STONE] = { 0xe2dfd6, 0x41403c, 1.1, 0.7, 0.5 },
};

TemperColour
temper_floor_colour (const TemperTheme *theme, TemperFloor floor)
{
  if (floor == TEMPER_FLOOR_PLAIN)
    return theme->ground;
  return TEMPER_RGB (theme->is_dark ? COVERINGS[floor].dark : COVERINGS[floor].light);
}

/* Only those within the clip. Rectangles on whole pixels are filled much faster than lines. */
static void
trace_joints (cairo_t *cr, const Covering *covering, TemperBox box, double scale)
{
  const double length = covering->length * scale, breadth = covering->breadth * scale;
  double left = 0, top = 0, right = 0, bottom = 0;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  left = MAX (left, box.x);
  right = MIN (right, box.x + box.width);
  bottom = MIN (bottom, box.y + box.height);
  for (int row = (int)MAX ((top - box.y) / breadth, 0);
       left < right && box.y + row * breadth < bottom; row++) {
    const double y = round (box.y + row * breadth);
    const double start = box.x - fmod (row * covering->stagger, 1) * length;

    cairo_rectangle (cr, round (left), y, round (right - left), 1);
    for (int joint = (int)((left - start) / length) + 1; start + joint * length < right; joint++)
      cairo_rectangle (cr, round (start + joint * length), y, 1, round (MIN (breadth, bottom - y)));
  }
}

void
temper_floor_paint (cairo_t *cr, const TemperTheme *theme, TemperFloor floor, TemperColour colour,
                    TemperBox box, double scale)
{
  const Covering *covering = &COVERINGS[floor];

  temper_colour_use (cr, colour, 1);
  cairo_rectangle (cr, round (box.x), round (box.y), ceil (box.width), ceil (box.height));
  cairo_fill (cr);
  temper_colour_use (cr, temper_colour_mix (colour, theme->ink, 0.09), 1);
  if (covering->breadth * scale >= LEAST_COURSE) {
    trace_joints (cr, covering, box, scale);
    cairo_fill (cr);
  } else if (floor == TEMPER_FLOOR_CARPET && MIN (box.width, box.height) > scale) {
    cairo_set_line_width (cr, 0.06 * scale);
    cairo_rectangle (cr, box.x + 0.35 * scale, box.y + 0.35 * scale, box.width - 0.7 * scale,
                     box.height - 0.7 * scale);
    cairo_stroke (cr);
  }
}
