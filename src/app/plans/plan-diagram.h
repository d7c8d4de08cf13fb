#pragma once

#include "app/session/session.h"
#include "scenario/outline.h"

/* The widgets that show one outline, which must outlast them. */
typedef struct {
  GtkWidget *frame;  /* around it and all that it holds */
  GtkWidget *button; /* its own words */
  GtkWidget *status; /* of a goal */
} TemperTile;

typedef struct {
  const TemperOutline *outline;
  GtkWidget *widget;
  TemperTile *tiles; /* by an item's number */
  char *summary;     /* of all that it shows */
} TemperDiagram;

/* Branches stand side by side as far as the width lets them. A tile's button activates the action
 * "plans.choose" with its number. */
TemperDiagram *temper_diagram_new (const TemperOutline *outline, int width);
void temper_diagram_free (TemperDiagram *self);

/* Makes it the diagram of another outline, if that would look the same. */
bool temper_diagram_reuse (TemperDiagram *self, const TemperOutline *outline);

/* Lights what is running in a sim of the outline's model. Gives the running goal, or NULL. */
const TemperItem *temper_diagram_light (TemperDiagram *self, TemperSim *sim);
