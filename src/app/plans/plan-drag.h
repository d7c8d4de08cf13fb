#pragma once

#include "app/plans/plan-diagram.h"
#include "scenario/outline-edit.h"

/* Lets the pointer drag plans and steps about a diagram in a scrolled window. */
typedef struct TemperPlanDrag TemperPlanDrag;
typedef void (*TemperDropFunc) (gpointer view, const TemperItem *item, TemperGap gap);

/* It lasts as long as the scrolled window. */
TemperPlanDrag *temper_plan_drag_new (GtkWidget *scroller, TemperDropFunc drop, gpointer view);

/* Ends any drag. Call it with NULL before the diagram goes. */
void temper_plan_drag_set_diagram (TemperPlanDrag *self, TemperDiagram *diagram);
