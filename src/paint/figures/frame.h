#pragma once

#include "paint/figures/figure.h"

/* A point or a direction as the camera sees it: x to the right, y down, z towards the viewer. */
typedef struct {
  double x, y, z;
} TemperVector;

/* The axes of a body or of one of its joints. */
typedef struct {
  TemperVector origin, ahead, left, up;
} TemperFrame;

static inline TemperVector
temper_vector_step (TemperVector from, TemperVector direction, double distance)
{
  return (TemperVector){ from.x + direction.x * distance, from.y + direction.y * distance,
                         from.z + direction.z * distance };
}

/* Stands on the ground so that `ahead` points across the screen towards `heading`. */
TemperFrame temper_frame_on_ground (double heading);

TemperVector temper_frame_at (TemperFrame frame, double ahead, double left, double up);
TemperFrame temper_frame_move (TemperFrame frame, double ahead, double left, double up);

/* Positive angles turn the nose left, raise the nose and raise the left side. */
TemperFrame temper_frame_yaw (TemperFrame frame, double angle);
TemperFrame temper_frame_pitch (TemperFrame frame, double angle);
TemperFrame temper_frame_roll (TemperFrame frame, double angle);

/* Turns a head a little to the viewer, as an actor does, so that its face shows from the side and
 * from above. A head that looks straight away is left alone. */
TemperFrame temper_frame_play_to_viewer (TemperFrame frame, double amount);
