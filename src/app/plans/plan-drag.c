#include "app/plans/plan-drag.h"

#include "app/widgets.h"

enum { LEAST_DRAG = 8, SCROLLING_EDGE = 36, SCROLL_A_FRAME = 10 };

/* An edge of a widget, at which something can be dropped. */
typedef struct {
  TemperGap gap;
  GtkWidget *widget;
  GtkPositionType side;
  double distance;
} Landing;

struct TemperPlanDrag {
  GtkWidget *scroller;
  TemperDiagram *diagram;
  TemperDropFunc drop;
  gpointer view;

  int item; /* by number, which outlasts the outline if the diagram does */
  TemperVec start, pointer;
  Landing landing;
  guint ticker; /* while the item is lifted */
};

static double
distance_to_edge (const TemperPlanDrag *self, GtkWidget *widget, GtkPositionType side)
{
  graphene_rect_t box;

  if (!gtk_widget_compute_bounds (widget, self->scroller, &box))
    return INFINITY;

  const double left = box.origin.x + (side == GTK_POS_RIGHT ? box.size.width : 0);
  const double right = box.origin.x + (side == GTK_POS_LEFT ? 0 : box.size.width);
  const double top = box.origin.y + (side == GTK_POS_BOTTOM ? box.size.height : 0);
  const double bottom = box.origin.y + (side == GTK_POS_TOP ? 0 : box.size.height);
  return hypot (self->pointer.x - temper_clamp (self->pointer.x, left, right),
                self->pointer.y - temper_clamp (self->pointer.y, top, bottom));
}

static void
consider (const TemperPlanDrag *self, Landing *best, Landing landing)
{
  if (!temper_gap_takes (landing.gap, self->diagram->outline->items[self->item]))
    return;
  landing.distance = distance_to_edge (self, landing.widget, landing.side);
  if (landing.distance < best->distance)
    *best = landing;
}

static Landing
find_landing (const TemperPlanDrag *self)
{
  const TemperOutline *outline = self->diagram->outline;
  Landing best = { .distance = INFINITY };

  if (!gtk_widget_contains (self->scroller, self->pointer.x, self->pointer.y))
    return best;
  for (int i = 0; i < outline->n_items; i++) {
    const TemperItem *item = outline->items[i];
    const TemperTile *tile = &self->diagram->tiles[i];
    const bool is_column =
        gtk_orientable_get_orientation (GTK_ORIENTABLE (gtk_widget_get_parent (tile->frame))) ==
        GTK_ORIENTATION_HORIZONTAL;
    consider (self, &best, (Landing){ { item, 0 }, tile->button, GTK_POS_BOTTOM });
    consider (self, &best,
              (Landing){ { item->parent, item->position },
                         tile->frame,
                         is_column ? GTK_POS_LEFT : GTK_POS_TOP });
    consider (self, &best,
              (Landing){ { item->parent, item->position + 1 },
                         tile->frame,
                         is_column ? GTK_POS_RIGHT : GTK_POS_BOTTOM });
  }
  return best;
}

static void
show_landing (TemperPlanDrag *self, Landing landing)
{
  static const char *const classes[] = { [GTK_POS_LEFT] = "drop-left",
                                         [GTK_POS_RIGHT] = "drop-right",
                                         [GTK_POS_TOP] = "drop-above",
                                         [GTK_POS_BOTTOM] = "drop-below" };

  if (self->landing.widget &&
      (self->landing.widget != landing.widget || self->landing.side != landing.side))
    gtk_widget_remove_css_class (self->landing.widget, classes[self->landing.side]);
  if (landing.widget)
    gtk_widget_add_css_class (landing.widget, classes[landing.side]);
  self->landing = landing;
}

static gboolean
on_tick (GtkWidget *scroller, GdkFrameClock *clock, gpointer data)
{
  TemperPlanDrag *self = data;
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  const int way = (self->pointer.y > gtk_widget_get_height (scroller) - SCROLLING_EDGE) -
                  (self->pointer.y < SCROLLING_EDGE);

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + way * SCROLL_A_FRAME);
  show_landing (self, find_landing (self));
  return G_SOURCE_CONTINUE;
}

static void
on_begin (TemperPlanDrag *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (self->scroller, x, y, GTK_PICK_DEFAULT);
  const GtkWidget *button = picked ? gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON) : NULL;

  self->start = (TemperVec){ x, y };
  self->item = TEMPER_NONE;
  for (int i = 0; self->diagram && i < self->diagram->outline->n_items; i++) {
    const TemperItem *item = self->diagram->outline->items[i];
    if (self->diagram->tiles[i].button == button &&
        !temper_item_is (item, TEMPER_IN (GOAL) | TEMPER_IN (ELSE)))
      self->item = i;
  }
}

static void
on_update (TemperPlanDrag *self, double x, double y, GtkGesture *gesture)
{
  self->pointer = (TemperVec){ self->start.x + x, self->start.y + y };
  if (self->item == TEMPER_NONE || self->ticker || hypot (x, y) < LEAST_DRAG)
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_add_css_class (self->diagram->tiles[self->item].frame, "lifted");
  gtk_widget_set_cursor_from_name (self->scroller, "grabbing");
  self->ticker = gtk_widget_add_tick_callback (self->scroller, on_tick, self, NULL);
}

static void
put_down (TemperPlanDrag *self)
{
  if (self->ticker) {
    gtk_widget_remove_css_class (self->diagram->tiles[self->item].frame, "lifted");
    gtk_widget_remove_tick_callback (self->scroller, self->ticker);
    gtk_widget_set_cursor (self->scroller, NULL);
  }
  show_landing (self, (Landing){ 0 });
  self->ticker = 0;
  self->item = TEMPER_NONE;
}

static void
on_end (TemperPlanDrag *self)
{
  const int item = self->item;
  const TemperGap gap = self->ticker ? find_landing (self).gap : (TemperGap){ 0 };

  put_down (self);
  if (gap.parent)
    self->drop (self->view, self->diagram->outline->items[item], gap);
}

TemperPlanDrag *
temper_plan_drag_new (GtkWidget *scroller, TemperDropFunc drop, gpointer view)
{
  TemperPlanDrag *self = g_new (TemperPlanDrag, 1);
  GtkGesture *gesture = gtk_gesture_drag_new ();

  *self = (TemperPlanDrag){ .scroller = scroller, .drop = drop, .view = view, .item = TEMPER_NONE };
  g_object_set_data_full (G_OBJECT (gesture), "drag", self, g_free);
  g_signal_connect_swapped (gesture, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect_swapped (gesture, "drag-update", G_CALLBACK (on_update), self);
  g_signal_connect_swapped (gesture, "cancel", G_CALLBACK (put_down), self);
  g_signal_connect_swapped (gesture, "drag-end", G_CALLBACK (on_end), self);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (gesture), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (scroller, GTK_EVENT_CONTROLLER (gesture));
  return self;
}

void
temper_plan_drag_set_diagram (TemperPlanDrag *self, TemperDiagram *diagram)
{
  put_down (self);
  self->diagram = diagram;
}
