#pragma once

#include "paint/figures/face.h"

/* The poses, limbs and gestures that figures on two legs share. Each adds its trunk and head. */

typedef struct {
  TemperColour skin, sleeves, trousers, shoes;
} TemperOutfit;

typedef struct {
  TemperFigure figure; /* with the voice and the gait that its gestures call for */
  TemperOutfit outfit;
  TemperFrame floor;
  TemperFrame ground; /* under the feet: the floor, tipped over for one who lies */
  TemperFrame hips, shoulders;
  TemperHead head;
  double step; /* how far forward the left leg has swung, from -1 to 1 */
} TemperBiped;

/* The trunk's depth is 0. */
#define TEMPER_BIPED_HEAD_DEPTH 0.2

/* Comes first, since it lays the shadow. */
TemperBiped temper_biped_pose (TemperPuppet *puppet, const TemperFigure *figure,
                               TemperOutfit outfit);

/* Comes last: the limbs, what they hold, and the signs about the head. */
void temper_biped_finish (const TemperBiped *self, TemperPuppet *puppet);

void temper_biped_arms (const TemperBiped *self, TemperPuppet *puppet);
