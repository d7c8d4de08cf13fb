#include "paint/figures/signs.h"

#include "paint/figures/motion.h"

#define IN_FRONT 20
#define BLUE TEMPER_RGB (0x9fd0ff)
#define YELLOW TEMPER_RGB (0xffd84d)
#define RED TEMPER_RGB (0xff6a4d)

/* Signs are flat. `side` is 1 where they spread to the right, and -1 to the left. */
typedef struct {
  TemperPuppet *puppet;
  TemperVector origin;
  double side;
  double beat; /* runs from 0 to 1 and starts again */
} Pen;

static TemperVector
point (Pen pen, double outwards, double up)
{
  return (TemperVector){ pen.origin.x + pen.side * outwards, pen.origin.y - up, 0 };
}

static double
beat_of (const TemperFigure *figure)
{
  return 0.6 * figure->clock - floor (0.6 * figure->clock);
}

static void
add_stroke (Pen pen, TemperVector from, TemperVector to, TemperColour colour)
{
  temper_puppet_capsule (pen.puppet, from, 0.016, to, 0.016, colour);
}

void
temper_sign_sleep (TemperPuppet *puppet, const TemperFigure *figure, TemperVector from)
{
  const Pen pen = { puppet, from, 1, beat_of (figure) };

  temper_puppet_piece (puppet, IN_FRONT, BLUE);
  for (int i = 0; i < 2; i++) {
    const double along = i + 0.5 * pen.beat, half = 0.055 + 0.025 * along;
    const double x = 0.22 * along, y = 0.1 + 0.22 * along;
    const TemperVector zed[] = { point (pen, x - half, y + half), point (pen, x + half, y + half),
                                 point (pen, x - half, y - half), point (pen, x + half, y - half) };

    temper_puppet_line (puppet, zed, G_N_ELEMENTS (zed), 0.016, BLUE);
  }
  temper_puppet_outline (puppet);
}

void
temper_sign_alarm (TemperPuppet *puppet, TemperVector foot)
{
  const Pen pen = { puppet, foot, 1, 0 };

  temper_puppet_piece (puppet, IN_FRONT, RED);
  temper_puppet_ball (puppet, foot, 0.045, RED);
  temper_puppet_capsule (puppet, point (pen, 0, 0.14), 0.03, point (pen, 0, 0.31), 0.055, RED);
  temper_puppet_outline (puppet);
}

void
temper_sign_heart (TemperPuppet *puppet, TemperVector foot)
{
  const Pen pen = { puppet, foot, 1, 0 };

  temper_puppet_piece (puppet, IN_FRONT, TEMPER_PINK);
  for (int side = -1; side <= 1; side += 2)
    temper_puppet_capsule (puppet, foot, 0.005, point (pen, side * 0.05, 0.12), 0.06, TEMPER_PINK);
  temper_puppet_outline (puppet);
}

static void
add_notes (Pen pen)
{
  for (int i = 0; i < 2; i++) {
    const Pen note = { pen.puppet, point (pen, 0.46 + 0.22 * i, 0.16 * (i + pen.beat)), 1, 0 };

    temper_puppet_ball (pen.puppet, note.origin, 0.05, YELLOW);
    add_stroke (note, point (note, 0.036, 0), point (note, 0.036, 0.2), YELLOW);
    add_stroke (note, point (note, 0.036, 0.2), point (note, 0.11, 0.15), YELLOW);
  }
}

static void
add_rays (Pen pen, double length, TemperColour colour)
{
  for (int i = -1; i <= 1; i++) {
    const double near = 0.4 + 0.04 * pen.beat, far = near + length;

    add_stroke (pen, point (pen, near, 0.3 * i * near - 0.08),
                point (pen, far, 0.36 * i * far - 0.08), colour);
  }
}

static void
add_dots (Pen pen, double up, TemperColour colour)
{
  for (int i = 0; i < 3; i++)
    temper_puppet_ball (pen.puppet,
                        point (pen, 0.44 + 0.11 * i, up + 0.025 * (i == (int)(3 * pen.beat))),
                        0.028, colour);
}

static void
add_balloon (Pen pen)
{
  temper_puppet_capsule (pen.puppet, point (pen, 0.49, 0.2), 0.13, point (pen, 0.61, 0.2), 0.13,
                         TEMPER_WHITE);
  temper_puppet_capsule (pen.puppet, point (pen, 0.48, 0.16), 0.07, point (pen, 0.35, 0), 0.004,
                         TEMPER_WHITE);
}

/* They close in on the ear. */
static void
add_waves (Pen pen)
{
  for (int i = 0; i < 3; i++) {
    const double far = 0.42 + 0.1 * (i - pen.beat / 2), half = 0.07 + 0.04 * i;
    const TemperVector arc[] = { point (pen, far - 0.04, half), point (pen, far, half / 2.5),
                                 point (pen, far, -half / 2.5), point (pen, far - 0.04, -half) };

    temper_puppet_line (pen.puppet, arc, G_N_ELEMENTS (arc), 0.012, BLUE);
  }
}

static void
add_question (Pen pen)
{
  const Pen mark = { pen.puppet, point (pen, 0.44, 0.12), 1, 0 };
  const TemperVector hook[] = { point (mark, -0.06, 0.25), point (mark, -0.02, 0.3),
                                point (mark, 0.05, 0.29),  point (mark, 0.07, 0.22),
                                point (mark, 0, 0.15),     point (mark, 0, 0.11) };

  temper_puppet_line (pen.puppet, hook, G_N_ELEMENTS (hook), 0.018, YELLOW);
  temper_puppet_ball (pen.puppet, mark.origin, 0.024, YELLOW);
}

static void
add_eye (Pen pen)
{
  const TemperFrame flat = { point (pen, 0.52, 0.2), { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } };

  temper_puppet_oval (pen.puppet, flat, 0.15, 0.085, 0, TEMPER_WHITE);
  temper_puppet_ball (pen.puppet, flat.origin, 0.065, TEMPER_RGB (0x3f8fe0));
  temper_puppet_ball (pen.puppet, flat.origin, 0.03, TEMPER_INK);
}

void
temper_sign_face (TemperPuppet *puppet, const TemperFigure *figure, TemperHead head)
{
  const Pen pen = { puppet, head.frame.origin, cos (figure->heading) < -0.01 ? -1 : 1,
                    beat_of (figure) };

  temper_puppet_piece (puppet, IN_FRONT, TEMPER_RGB (0x808080));
  switch (figure->face) {
  case TEMPER_GESTURE_WATCH:
    add_eye (pen);
    break;
  case TEMPER_GESTURE_LISTEN:
    add_waves (pen);
    break;
  case TEMPER_GESTURE_TALK:
    add_balloon (pen);
    break;
  case TEMPER_GESTURE_SHOUT:
    add_rays (pen, 0.22, RED);
    break;
  case TEMPER_GESTURE_SING:
    add_notes (pen);
    break;
  case TEMPER_GESTURE_LOOK:
    add_question (pen);
    break;
  case TEMPER_GESTURE_MUMBLE:
    add_dots (pen, -0.1, TEMPER_RGB (0xd0d4da));
    break;
  default:
    break;
  }
  temper_puppet_outline (puppet);
  if (figure->face == TEMPER_GESTURE_TALK)
    add_dots (pen, 0.19, TEMPER_INK);
}
