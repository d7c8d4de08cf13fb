/* Where the world view makes way for a comparison, and the ghost's note lies over it. */

#include "app/what-if/views.h"
#include "app/widgets.h"
#include "paint/world/ghost.h"

#define DRAWN "temper-ghost-drawn"

/* In a greater crowd, stepping a second world for each frame would slow the window. */
enum { MOST_HAUNTED = 2000 };

static void
show_page (GtkWidget *stage)
{
  TemperSession *session = temper_session_held_by (stage);
  const bool is_comparing = temper_what_if_is_comparing (temper_what_if_of (session));
  GtkWidget *world = gtk_widget_get_first_child (stage);
  GtkWidget *comparison = gtk_widget_get_next_sibling (world);

  gtk_widget_set_visible (world, !is_comparing);
  if (is_comparing && !comparison)
    gtk_box_append (GTK_BOX (stage), temper_compare_view_new (session));
  else if (comparison && !is_comparing)
    gtk_box_remove (GTK_BOX (stage), comparison);
}

GtkWidget *
temper_what_if_stage_new (TemperSession *session, GtkWidget *world_view)
{
  GtkWidget *stage =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "vexpand", TRUE, NULL);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", world_view, "vexpand", TRUE, NULL);

  temper_widget_hold (stage, session);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), temper_ghost_note_new (session));
  gtk_box_append (GTK_BOX (stage), overlay);
  temper_what_if_watch (session, "pins-changed", G_CALLBACK (show_page), stage);
  return stage;
}

void
temper_what_if_dress_chart (TemperSession *session, TemperChart *chart)
{
  TemperWhatIf *what_if = temper_what_if_of (session);
  const TemperTrace *front = temper_what_if_get_trace (what_if, TEMPER_SIDE_FRONT);
  const TemperParting *parting =
      temper_contrast_get_parting (temper_what_if_get_contrast (what_if));

  if (front)
    temper_chart_change_trace (chart, front);
  else
    chart->n_series = chart->n_ribbons = 0;
  chart->ghost = temper_what_if_get_trace (what_if, TEMPER_SIDE_BACK);
  chart->ghost_name = temper_what_if_get_name (what_if, TEMPER_SIDE_BACK);
  chart->parting = chart->ghost && parting->is_found ? parting->time : NAN;
}

static const TemperPlayhead *
seek_ghost (TemperSession *session)
{
  TemperWhatIf *what_if = temper_what_if_of (session);
  const TemperTrace *trace = temper_what_if_get_trace (what_if, TEMPER_SIDE_BACK);

  if (!trace || !temper_what_if_has_ghost (what_if) ||
      temper_trace_model (trace)->n_things > MOST_HAUNTED ||
      temper_above (temper_session_get_time (session),
                    (double)temper_trace_last_tick (trace) * temper_trace_model (trace)->step))
    return NULL;
  return temper_what_if_seek (what_if, TEMPER_SIDE_BACK);
}

void
temper_what_if_draw_ghost (GtkWidget *area, cairo_t *cr, const TemperScene *scene)
{
  const TemperPlayhead *ghost = seek_ghost (temper_session_held_by (area));

  g_object_set_data (G_OBJECT (area), DRAWN, ghost ? temper_playhead_trace (ghost) : NULL);
  if (ghost)
    temper_scene_draw_ghost (cr, scene, ghost);
}

/* A run in progress reports many times a second, and a crowd is slow to draw. */
static void
redraw_if_changed (GtkWidget *area)
{
  const TemperPlayhead *ghost = seek_ghost (temper_session_held_by (area));

  if (g_object_get_data (G_OBJECT (area), DRAWN) != (ghost ? temper_playhead_trace (ghost) : NULL))
    gtk_widget_queue_draw (area);
}

void
temper_what_if_haunt (GtkWidget *area, TemperSession *session)
{
  temper_widget_hold (area, session);
  temper_what_if_watch (session, "changed", G_CALLBACK (redraw_if_changed), area);
}
