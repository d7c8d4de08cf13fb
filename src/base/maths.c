#include "base/maths.h"

double
temper_exp (double x)
{
  /* ln 2 in two parts, the first short enough that a multiple of it is exact. */
  const double ln2_high = 0.693145751953125;
  const double ln2_low = 1.42860682030941723212e-6;

  if (x < -745)
    return 0;
  if (x > 709.8)
    return INFINITY;

  const double doublings = floor (x / G_LN2 + 0.5);
  const double rest = x - doublings * ln2_high - doublings * ln2_low;
  double sum = 1;
#pragma GCC unroll 14
  for (int n = 14; n > 0; n--)
    sum = 1 + sum * rest / n;
  return doublings == 0 ? sum : ldexp (sum, (int)doublings);
}

double
temper_log (double x)
{
  int doublings = 0;
  double rest = frexp (x, &doublings);

  /* Either side of 1, where the series for the inverse hyperbolic tangent is shortest. */
  if (rest < G_SQRT2 / 2) {
    rest *= 2;
    doublings--;
  }

  const double ratio = (rest - 1) / (rest + 1);
  double sum = 0;
#pragma GCC unroll 12
  for (int n = 23; n > 0; n -= 2)
    sum = 1.0 / n + ratio * ratio * sum;
  return doublings * G_LN2 + 2 * ratio * sum;
}

double
temper_power (double base, double exponent)
{
  return temper_exp (exponent * temper_log (base));
}

/* Lambert's continued fraction for x / 32, then five doublings. Both keep top and bottom apart, so
 * that one division serves: training a network calls this hundreds of millions of times. */
double
temper_tanh (double x)
{
  const double small = temper_clamp (x, -20, 20) / 32;
  const double square = small * small;
  double top = small * (135135 + square * (17325 + square * (378 + square)));
  double bottom = 135135 + square * (62370 + square * (3150 + square * 28));

  for (int i = 0; i < 5; i++) {
    const double doubled = 2 * top * bottom;
    bottom = bottom * bottom + top * top;
    top = doubled;
  }
  return temper_clamp (top / bottom, -1, 1);
}

TemperVec
temper_direction (double degrees)
{
  const double within_turn = temper_remainder (degrees, 360);
  const double quarters = floor (within_turn / 90 + 0.5);
  const double angle = (within_turn - quarters * 90) * (G_PI / 180);
  const double square = angle * angle;
  double cosine = 1;
  double sine = 1;

#pragma GCC unroll 9
  for (int n = 18; n > 0; n -= 2) {
    cosine = 1 - cosine * square * (1.0 / (n * (n - 1)));
    sine = 1 - sine * square * (1.0 / (n * (n + 1)));
  }
  sine *= angle;

  switch (((int)quarters + 8) % 4) {
  case 0:
    return (TemperVec){ cosine, sine };
  case 1:
    return (TemperVec){ 0 - sine, cosine };
  case 2:
    return (TemperVec){ -cosine, 0 - sine };
  default:
    return (TemperVec){ sine, -cosine };
  }
}

/* For 0 to 1. Halving the angle twice makes the series short. */
static double
arctangent_degrees (double slope)
{
  for (int i = 0; i < 2; i++)
    slope /= 1 + sqrt (1 + slope * slope);

  double sum = 0;
#pragma GCC unroll 13
  for (int n = 25; n > 0; n -= 2)
    sum = 1.0 / n - slope * slope * sum;
  return 4 * slope * sum * (180 / G_PI);
}

double
temper_heading (TemperVec direction)
{
  const double across = fabs (direction.x);
  const double up = fabs (direction.y);

  if (across == 0 && up == 0)
    return 0;

  double degrees =
      up <= across ? arctangent_degrees (up / across) : 90 - arctangent_degrees (across / up);
  if (direction.x < 0)
    degrees = 180 - degrees;
  if (direction.y < 0)
    degrees = 360 - degrees;
  return temper_at_least (degrees, 360) ? 0 : degrees;
}

double
temper_distance_to_segment (TemperVec point, TemperVec from, TemperVec to)
{
  const TemperVec along = temper_vec_sub (to, from);
  const TemperVec offset = temper_vec_sub (point, from);
  const double square = temper_vec_dot (along, along);
  const double share =
      square > 0 ? temper_clamp (temper_vec_dot (offset, along) / square, 0, 1) : 0;

  return temper_vec_length (temper_vec_sub (offset, temper_vec_scale (along, share)));
}

static bool
straddles (TemperVec a, TemperVec b, TemperVec c, TemperVec d)
{
  const TemperVec along = temper_vec_sub (b, a);

  return temper_vec_cross (along, temper_vec_sub (c, a)) *
             temper_vec_cross (along, temper_vec_sub (d, a)) <=
         0;
}

static bool
ranges_overlap (double a, double b, double c, double d)
{
  return MIN (a, b) <= MAX (c, d) && MIN (c, d) <= MAX (a, b);
}

bool
temper_segments_meet (TemperVec a, TemperVec b, TemperVec c, TemperVec d)
{
  return ranges_overlap (a.x, b.x, c.x, d.x) && ranges_overlap (a.y, b.y, c.y, d.y) &&
         straddles (a, b, c, d) && straddles (c, d, a, b);
}

double
temper_distance_between_segments (TemperVec a, TemperVec b, TemperVec c, TemperVec d)
{
  if (temper_segments_meet (a, b, c, d))
    return 0;
  return fmin (fmin (temper_distance_to_segment (a, c, d), temper_distance_to_segment (b, c, d)),
               fmin (temper_distance_to_segment (c, a, b), temper_distance_to_segment (d, a, b)));
}

gint64
temper_ticks (double seconds, double step)
{
  const double ticks = seconds / step;

  /* The relative part covers the rounding of the division in long runs. */
  return (gint64)temper_clamp (ceil (ticks * (1 - 1e-14) - TEMPER_TOLERANCE), 0, 1e18);
}
