/* Marks over the transport's time line for the <at> entries, the same as in the chart. */

#include "app/what-if/views.h"
#include "app/widgets.h"

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer scrubber)
{
  TemperSession *session = temper_session_held_by (area);
  const TemperTrace *trace = temper_session_get_trace (session);
  const TemperTheme theme = temper_widget_theme (GTK_WIDGET (area));
  GdkRectangle trough;
  graphene_point_t corner;

  gtk_range_get_range_rect (scrubber, &trough);
  if (!trace ||
      !gtk_widget_compute_point (scrubber, GTK_WIDGET (area),
                                 &(graphene_point_t){ (float)trough.x, (float)trough.y }, &corner))
    return;

  TemperChart chart = temper_chart (&theme, trace);
  chart.playhead = temper_session_get_time (session);
  chart.hides_future = temper_session_get_hides_future (session);
  temper_chart_draw_interventions (
      cr, &chart, &(TemperChartLayout){ .all = { corner.x, MAX (corner.y - 5, 9), trough.width } });
}

static void
on_moved (GtkWidget *area)
{
  if (temper_session_get_hides_future (temper_session_held_by (area)))
    gtk_widget_queue_draw (area);
}

void
temper_time_line_add_marks (GtkOverlay *overlay, TemperSession *session)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "can-target", FALSE, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  temper_widget_hold (area, session);
  temper_widget_draw_with (area, draw, gtk_overlay_get_child (overlay));
  temper_session_watch (session, "run-changed chose", G_CALLBACK (gtk_widget_queue_draw), area);
  temper_session_watch (session, "moved", G_CALLBACK (on_moved), area);
  gtk_overlay_add_overlay (overlay, area);
}
