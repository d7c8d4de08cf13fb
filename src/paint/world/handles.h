#pragma once

#include "paint/world/scene.h"

/* The grips by which the selection, and the world, are reshaped. */
typedef enum {
  TEMPER_HANDLE_TURN,
  TEMPER_HANDLE_SIGHT, /* at the corner of the cone, so it gives both range and angle */
  TEMPER_HANDLE_SMELL,
  TEMPER_HANDLE_HEARING,
  TEMPER_HANDLE_SIZE, /* of a place or a picture */
  TEMPER_HANDLE_WALL_FROM,
  TEMPER_HANDLE_WALL_TO,
  TEMPER_HANDLE_WORLD,
  TEMPER_N_HANDLES
} TemperHandle;

typedef struct {
  TemperVec at[TEMPER_N_HANDLES]; /* in the view; NAN for those that do not apply */
} TemperHandles;

/* The wall is the selected one, or TEMPER_NONE. */
TemperHandles temper_handles_lay_out (const TemperScene *scene, int wall);

/* TEMPER_NONE if none is near. */
int temper_handles_pick (const TemperHandles *self, TemperVec point);
void temper_handles_draw (cairo_t *cr, const TemperScene *scene, const TemperHandles *self,
                          int lit);

/* For watching rather than editing: only the names of the senses that the agent has. */
void temper_handles_draw_names (cairo_t *cr, const TemperScene *scene, const TemperHandles *self);

/* What dragging it does, translated. */
const char *temper_handle_help (TemperHandle handle);

int temper_scene_pick_wall (const TemperScene *scene, TemperVec point);
