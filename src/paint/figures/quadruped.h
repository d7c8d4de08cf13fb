#pragma once

#include "paint/figures/face.h"

/* The body, legs and tail that the four-legged animals share. Each adds its own head. */

typedef struct {
  TemperColour fur;
  TemperColour pale; /* muzzle, chest and paws */
  TemperColour dark; /* ears, saddle and hackles */
} TemperCoat;

typedef struct {
  double half_length; /* from the middle to the hips, and to the chest */
  double height;      /* of the spine, when calm */
  double hip_radius, chest_radius, leg_radius, head_radius;
  double neck_ahead, neck_up; /* from the chest to the middle of the head */
  double snout;               /* from the middle of the head to the nose */
  double reach;               /* metres over the map from the origin to the nose, when it eats */
  double steps;               /* strides a second */
} TemperBuild;

typedef struct {
  double length;
  double radii[3]; /* at the root, the middle and the tip */
  double rise;     /* the angle above straight back at which it leaves the body */
  double curl;     /* how much further it has turned by the tip */
  double swing;    /* the angle to one side */
  TemperColour colour, tip;
} TemperTail;

typedef struct {
  const TemperFigure *figure;
  const TemperBuild *build;
  TemperCoat coat;
  TemperFrame ground, hips, chest;
  TemperHead head;
  double head_depth; /* for the pieces of the head; the body's is 0 */
} TemperQuadruped;

TemperQuadruped temper_quadruped_pose (const TemperPuppet *puppet, const TemperFigure *figure,
                                       const TemperBuild *build, TemperCoat coat);

/* Comes first, since it lays the shadow. It leaves the body as the current piece, for markings. */
void temper_quadruped_body (const TemperQuadruped *self, TemperPuppet *puppet);

/* A band in the agent's colour; returns the neck, whose `up` points to the nape. */
TemperFrame temper_quadruped_collar (const TemperQuadruped *self, TemperPuppet *puppet,
                                     double thickness);
void temper_quadruped_tail (const TemperQuadruped *self, TemperPuppet *puppet, TemperTail tail);

/* The depth for a piece at `point` on the head, such as an ear. */
double temper_quadruped_head_depth (const TemperQuadruped *self, TemperVector point);

/* Three to a side, on a piece of their own. */
void temper_quadruped_whiskers (const TemperQuadruped *self, TemperPuppet *puppet,
                                TemperFrame muzzle, double length);
