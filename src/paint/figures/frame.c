#include "paint/figures/frame.h"

#include <math.h>

TemperFrame
temper_frame_on_ground (double heading)
{
  const TemperFrame eastwards = { .ahead = { 1, 0, 0 },
                                  .left = { 0, -TEMPER_VIEW_NORTH, -TEMPER_VIEW_UP },
                                  .up = { 0, -TEMPER_VIEW_UP, TEMPER_VIEW_NORTH } };

  /* The map is not foreshortened but bodies are; uncorrected, they would walk crabwise. A full
   * correction would hide their flanks at too many headings. */
  return temper_frame_yaw (eastwards, atan2 (sin (heading) / 0.8, cos (heading)));
}

TemperVector
temper_frame_at (TemperFrame frame, double ahead, double left, double up)
{
  TemperVector point = temper_vector_step (frame.origin, frame.ahead, ahead);

  point = temper_vector_step (point, frame.left, left);
  return temper_vector_step (point, frame.up, up);
}

TemperFrame
temper_frame_move (TemperFrame frame, double ahead, double left, double up)
{
  frame.origin = temper_frame_at (frame, ahead, left, up);
  return frame;
}

static void
turn_towards (TemperVector *axis, TemperVector *towards, double angle)
{
  const TemperVector zero = { 0, 0, 0 }, first = *axis, second = *towards;
  const double cosine = cos (angle), sine = sin (angle);

  *axis = temper_vector_step (temper_vector_step (zero, first, cosine), second, sine);
  *towards = temper_vector_step (temper_vector_step (zero, second, cosine), first, -sine);
}

TemperFrame
temper_frame_yaw (TemperFrame frame, double angle)
{
  turn_towards (&frame.ahead, &frame.left, angle);
  return frame;
}

TemperFrame
temper_frame_pitch (TemperFrame frame, double angle)
{
  turn_towards (&frame.ahead, &frame.up, angle);
  return frame;
}

TemperFrame
temper_frame_roll (TemperFrame frame, double angle)
{
  turn_towards (&frame.left, &frame.up, angle);
  return frame;
}

static TemperVector
tip_back (TemperVector axis, double angle)
{
  return (TemperVector){ axis.x, axis.y * cos (angle) - axis.z * sin (angle),
                         axis.y * sin (angle) + axis.z * cos (angle) };
}

TemperFrame
temper_frame_play_to_viewer (TemperFrame frame, double amount)
{
  const double tilt = 0.42 * amount * fmin (1, 1 + frame.ahead.z / TEMPER_VIEW_UP);

  frame = temper_frame_yaw (frame, -0.62 * amount * frame.ahead.x);
  frame.ahead = tip_back (frame.ahead, tilt);
  frame.left = tip_back (frame.left, tilt);
  frame.up = tip_back (frame.up, tilt);
  return frame;
}
