#pragma once

#include "paint/figures/figure.h"
#include "paint/figures/puppet.h"

/* A ball to paint markings on. Places on it are angles to the left of and above `frame.ahead`. */
typedef struct {
  TemperFrame frame;
  double radius;
} TemperHead;

/* An oval marking; every measure is an angle. */
typedef struct {
  double left, up;
  double half_width, half_height;
} TemperPatch;

typedef struct {
  TemperPatch eye; /* the left one, when calm */
  TemperColour brow;
} TemperEyes;

TemperVector temper_head_at (TemperHead head, double left, double up);

/* These add markings to the current piece, as far as they are on the visible side of the head. */
void temper_face_patch (TemperPuppet *puppet, TemperHead head, TemperPatch patch,
                        TemperColour colour);
void temper_face_eyes (TemperPuppet *puppet, const TemperFigure *figure, TemperHead head,
                       TemperEyes eyes);

/* For a face without a muzzle. */
void temper_face_mouth (TemperPuppet *puppet, const TemperFigure *figure, TemperHead head,
                        double up);

/* How far the jaw is open, from 0 to 1, for a sound or for chewing. */
double temper_face_gape (const TemperFigure *figure);
