#include "paint/figures/face.h"

#include "paint/figures/motion.h"

enum { PATCH_POINTS = 20, CURVE_POINTS = 7 };

/* A sloping line across the head, above which a patch is cut off. */
typedef struct {
  double left, up, slope;
} Lid;

static const Lid NO_LID = { .up = G_PI };

TemperVector
temper_head_at (TemperHead head, double left, double up)
{
  const double ring = head.radius * cos (up);

  return temper_frame_at (head.frame, ring * cos (left), ring * sin (left), head.radius * sin (up));
}

/* 1 in the middle of the head as it is seen, 0 on its edge, negative behind. */
static double
facing (TemperHead head, double left, double up)
{
  return (temper_head_at (head, left, up).z - head.frame.origin.z) / head.radius;
}

/* Moving hidden points to the edge of the head clips a marking without a cairo clip. */
static TemperVector
visible_point (TemperHead head, double left, double up)
{
  const TemperVector centre = head.frame.origin, point = temper_head_at (head, left, up);
  const TemperVector outwards = { point.x - centre.x, point.y - centre.y, 0 };

  if (point.z >= centre.z)
    return point;
  return temper_vector_step (centre, outwards,
                             head.radius / fmax (1e-9, hypot (outwards.x, outwards.y)));
}

static void
add_lidded_patch (TemperPuppet *puppet, TemperHead head, TemperPatch patch, Lid lid,
                  TemperColour colour)
{
  const double reach = fmax (patch.half_width, patch.half_height);
  TemperVector points[PATCH_POINTS];

  /* Past cos (reach) a wide patch would surround the far pole and turn inside out. */
  if (facing (head, patch.left, patch.up) < -fmin (sin (reach), cos (reach)))
    return;
  for (int i = 0; i < PATCH_POINTS; i++) {
    const double angle = 2 * G_PI * i / PATCH_POINTS;
    const double left = patch.left + patch.half_width * cos (angle);
    const double up = patch.up + patch.half_height * sin (angle);

    points[i] = visible_point (head, left, fmin (up, lid.up + lid.slope * (left - lid.left)));
  }
  temper_puppet_polygon (puppet, points, PATCH_POINTS, 0, colour);
}

void
temper_face_patch (TemperPuppet *puppet, TemperHead head, TemperPatch patch, TemperColour colour)
{
  add_lidded_patch (puppet, head, patch, NO_LID, colour);
}

/* A stroke across `span`, whose half height is how far its middle is arched. */
static void
add_curve (TemperPuppet *puppet, TemperHead head, TemperPatch span, double slope, double weight,
           TemperColour colour)
{
  TemperVector points[CURVE_POINTS];

  if (facing (head, span.left, span.up) < 0.08)
    return;
  for (int i = 0; i < CURVE_POINTS; i++) {
    const double along = 2.0 * i / (CURVE_POINTS - 1) - 1, aside = along * span.half_width;

    points[i] = visible_point (head, span.left + aside,
                               span.up + slope * aside + span.half_height * (0.5 - along * along));
  }
  temper_puppet_line (puppet, points, CURVE_POINTS, weight * head.radius, colour);
}

static bool
eyes_are_shut (const TemperFigure *figure)
{
  const bool blinking = sin (temper_motion_phase (figure, 0.27) - 1.9) > 0.995;
  const bool wary = figure->cower + figure->bristle + figure->droop > 0.3;
  const bool inward = temper_figure_is_asleep (figure) ||
                      figure->upper == TEMPER_GESTURE_MEDITATE ||
                      figure->upper == TEMPER_GESTURE_PRAY || figure->face == TEMPER_GESTURE_LISTEN;

  return blinking || inward || (figure->consuming && !wary);
}

static void
add_open_eye (TemperPuppet *puppet, const TemperFigure *figure, TemperHead head, TemperPatch eye,
              Lid lid)
{
  const double share = TEMPER_BY_MOOD (figure, 1, 0.42, 0.55, 1, 0.95);
  const TemperPatch pupil = { eye.left, eye.up, eye.half_width * share, eye.half_height * share };
  const double glint = pupil.half_width * 0.38;

  if (share < 0.93) {
    const TemperPatch rim = { eye.left, eye.up, eye.half_width + 0.035, eye.half_height + 0.035 };

    add_lidded_patch (puppet, head, rim, lid, TEMPER_INK);
    add_lidded_patch (puppet, head, eye, lid, TEMPER_WHITE);
  }
  add_lidded_patch (puppet, head, pupil, lid, TEMPER_INK);
  if (share > 0.7)
    temper_face_patch (puppet, head,
                       (TemperPatch){ eye.left - glint / 2,
                                      fmin (eye.up + glint * 1.2, lid.up - glint * 1.5), glint,
                                      glint },
                       TEMPER_WHITE);
}

static void
add_tear (TemperPuppet *puppet, const TemperFigure *figure, TemperHead head, TemperPatch eye)
{
  const double left = eye.left * 1.3, top = eye.up - eye.half_height;
  const double radius = head.radius * 0.22 * (figure->droop - 0.5);

  if (radius > 0 && !temper_figure_is_asleep (figure) && facing (head, left, top) > 0.3)
    temper_puppet_capsule (puppet, temper_head_at (head, left, top), radius / 4,
                           temper_head_at (head, left, top - 0.22), radius, TEMPER_RGB (0x62c0f5));
}

static void
add_eye (TemperPuppet *puppet, const TemperFigure *figure, TemperHead head, TemperEyes eyes,
         int side)
{
  const double size = TEMPER_BY_MOOD (figure, 1, 1.55, 1.35, 1.1, 1.1);
  const TemperPatch eye = { side * eyes.eye.left, eyes.eye.up, eyes.eye.half_width * size,
                            eyes.eye.half_height * size };
  const Lid lid = { eye.left,
                    eye.up + eye.half_height * TEMPER_BY_MOOD (figure, 1.3, 1.2, 0.35, 1.3, 0.4),
                    side * TEMPER_BY_MOOD (figure, 0, -0.5, 0.7, -0.1, -0.6) };
  const TemperPatch brow = { eye.left,
                             lid.up + TEMPER_BY_MOOD (figure, 0.12, 0.1, 0.02, 0.14, 0.05),
                             TEMPER_BY_MOOD (figure, 0.1, 0.2, 0.27, 0.12, 0.22),
                             TEMPER_BY_MOOD (figure, 0.03, 0, 0, 0.06, -0.03) };
  const double frown = fmin (1, 2 * (figure->cower + figure->bristle + figure->droop));

  if (eyes_are_shut (figure))
    add_curve (puppet, head,
               (TemperPatch){ eye.left, eye.up, eye.half_width * 1.1,
                              temper_figure_is_asleep (figure) ? -0.09 : 0.11 },
               0, 0.05, TEMPER_INK);
  else
    add_open_eye (puppet, figure, head, eye, lid);
  add_curve (puppet, head, brow, lid.slope, TEMPER_BY_MOOD (figure, 0.04, 0.045, 0.07, 0.04, 0.05),
             temper_colour_darken (eyes.brow, 0.85 * frown));
  add_tear (puppet, figure, head, eye);
}

void
temper_face_eyes (TemperPuppet *puppet, const TemperFigure *figure, TemperHead head,
                  TemperEyes eyes)
{
  for (int side = -1; side <= 1; side += 2)
    add_eye (puppet, figure, head, eyes, side);
}

double
temper_face_gape (const TemperFigure *figure)
{
  return fmax (figure->voice, figure->consuming ? 0.4 * temper_motion_bounce (figure, 3) : 0);
}

void
temper_face_mouth (TemperPuppet *puppet, const TemperFigure *figure, TemperHead head, double up)
{
  const double gape = fmax (temper_face_gape (figure), TEMPER_BY_MOOD (figure, 0, 0.3, 0, 0.8, 0));
  const double width = TEMPER_BY_MOOD (figure, 0.18, 0.15, 0.26, 0.3, 0.2);
  const double arch = TEMPER_BY_MOOD (figure, -0.07, 0.08, 0.12, -0.16, 0.14);
  const TemperPatch opening = { 0, up, width, 0.05 + 0.2 * gape };
  const Lid lip = { .up = up + opening.half_height * (1 - 0.85 * figure->perk) };

  if (gape < 0.2) {
    add_curve (puppet, head, (TemperPatch){ 0, up, width, arch }, 0, 0.04, TEMPER_INK);
    return;
  }
  add_lidded_patch (puppet, head, opening, lip, TEMPER_RGB (0x5a1c22));
  temper_face_patch (puppet, head, (TemperPatch){ 0, up - 0.13 * gape, width * 0.55, 0.08 * gape },
                     TEMPER_PINK);
}
