#include "app/inspector/gauge-bar.h"

#include "app/inspector/tuning.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "model/repertoire.h"
#include "paint/gauges/bars.h"
#include "paint/text.h"

#define TEMPER_TYPE_GAUGE_BAR_VIEW (temper_gauge_bar_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperGaugeBarView, temper_gauge_bar_view, TEMPER, GAUGE_BAR_VIEW,
                      GtkDrawingArea)

struct _TemperGaugeBarView {
  GtkDrawingArea parent;
  TemperSession *session;
  char *agent, *gauge;
  TemperGaugeBar bar;
  int dragged_mark;
  double dragged_to;
  bool is_will;
};

G_DEFINE_FINAL_TYPE (TemperGaugeBarView, temper_gauge_bar_view, GTK_TYPE_DRAWING_AREA)

static const TemperSetting mark_settings[TEMPER_N_MARKS] = { TEMPER_SETTING_THRESHOLD,
                                                             TEMPER_SETTING_BASE,
                                                             TEMPER_SETTING_RELEASE };

/* The level is drawn, not put in a label, so that playing never lays the window out again. */
static double
reading_width (TemperGaugeBarView *self)
{
  g_autoptr (PangoLayout) widest =
      gtk_widget_create_pango_layout (GTK_WIDGET (self), self->is_will ? "0.00" : "0.00 on");

  return temper_text_size (widest).x;
}

static TemperVec
bar_size (TemperGaugeBarView *self)
{
  return (TemperVec){ gtk_widget_get_width (GTK_WIDGET (self)) - reading_width (self),
                      gtk_widget_get_height (GTK_WIDGET (self)) };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TemperGaugeBarView *self = data;
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId agent = model ? temper_model_find_thing (model, self->agent) : TEMPER_NONE;
  const TemperTheme theme = temper_widget_theme (GTK_WIDGET (self));
  const TemperVec size = bar_size (self);
  TemperGaugeBar bar = self->bar;

  if (agent == TEMPER_NONE)
    return;
  bar.colour = temper_theme_colour_of (&theme, model, agent);
  temper_gauge_bar_draw (cr, &theme, &bar, size);
  temper_theme_use_ink (cr, &theme, bar.is_on ? 1 : 0.7);
  temper_text_draw (cr, &theme, temper_digits_fixed (bar.level, 2).text,
                    (TemperTextStyle){ .scale = 0.88 }, (TemperVec){ size.x + 2, size.y / 2 },
                    (TemperVec){ 0, 0.5 });
  temper_colour_use (cr, bar.colour, 1);
  if (bar.is_on)
    temper_text_draw (cr, &theme, C_ ("gauge", "on"), (TemperTextStyle){ 0.88, true },
                      (TemperVec){ width, size.y / 2 }, (TemperVec){ 1, 0.5 });
}

static bool
looks_the_same (const TemperGaugeBar *a, const TemperGaugeBar *b)
{
  for (int i = 0; i < TEMPER_N_MARKS; i++)
    if (a->marks[i] != b->marks[i] && !(isnan (a->marks[i]) && isnan (b->marks[i])))
      return false;
  return a->level == b->level && a->is_on == b->is_on;
}

const TemperPart *
temper_gauge_bar_part (const TemperBlueprint *blueprint, const char *path)
{
  const TemperPart *part = temper_blueprint_find_part (blueprint, path);

  return part && temper_element_in (part->element, TEMPER_GAUGES | TEMPER_IN (WILL)) ? part : NULL;
}

static TemperGaugeBar
bar_of_gauge (TemperSim *sim, TemperThingId agent, int index)
{
  const TemperGauge *gauge = &temper_sim_model (sim)->things[agent].blueprint->gauges[index];
  const TemperFeeling *feeling = temper_sim_feeling (sim, agent, index);
  const double *row = temper_sim_row (sim, agent);
  const double release = row[gauge->release] < row[gauge->threshold] ? row[gauge->release] : NAN;

  return (
      TemperGaugeBar){ feeling->level,
                       { row[gauge->threshold], gauge->is_need ? NAN : row[gauge->base], release },
                       feeling->is_on };
}

/* One that follows something has no use for its base point. */
static TemperGaugeBar
bar_of_will (TemperSim *sim, TemperThingId agent, int index)
{
  const TemperBlueprint *blueprint = temper_sim_model (sim)->things[agent].blueprint;
  const TemperWill *will = &blueprint->repertoire->wills[index];
  const double base =
      blueprint->slots[will->follow].formula ? NAN : temper_sim_row (sim, agent)[will->base];

  return (TemperGaugeBar){ temper_sim_read (sim, agent, TEMPER_READING_WILL, index).number,
                           { NAN, base, NAN } };
}

static void
refresh (TemperGaugeBarView *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId agent = model ? temper_model_find_thing (model, self->agent) : TEMPER_NONE;
  const TemperPart *part = agent != TEMPER_NONE
                               ? temper_gauge_bar_part (model->things[agent].blueprint, self->gauge)
                               : NULL;

  if (!part)
    return;

  TemperSim *sim = temper_session_get_sim (self->session);
  self->is_will = part->element == TEMPER_ELEMENT_WILL;
  TemperGaugeBar bar = self->is_will ? bar_of_will (sim, agent, part->index)
                                     : bar_of_gauge (sim, agent, part->index);
  bar.lit_mark = self->bar.lit_mark;
  if (self->dragged_mark != TEMPER_NONE)
    bar.marks[self->dragged_mark] = self->dragged_to;
  if (looks_the_same (&bar, &self->bar))
    return;
  if (round (100 * bar.level) != round (100 * self->bar.level) || bar.is_on != self->bar.is_on) {
    g_autofree char *reading = g_strdup_printf (self->is_will ? "%s"
                                                : bar.is_on   ? _ ("%s, on")
                                                              : _ ("%s, off"),
                                                temper_digits_fixed (bar.level, 2).text);
    temper_widget_set_description (self, reading);
  }
  self->bar = bar;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
light (TemperGaugeBarView *self, int mark)
{
  if (self->dragged_mark != TEMPER_NONE || mark == self->bar.lit_mark)
    return;
  self->bar.lit_mark = mark;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), mark != TEMPER_NONE ? "ew-resize" : NULL);
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self),
      mark != TEMPER_NONE ? _ (temper_setting_info (mark_settings[mark])->label) : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (TemperGaugeBarView *self, double x, double y)
{
  light (self, temper_gauge_bar_mark_at (&self->bar, bar_size (self), (TemperVec){ x, y }));
}

static void
on_leave (TemperGaugeBarView *self)
{
  light (self, TEMPER_NONE);
}

static void
on_drag_begin (TemperGaugeBarView *self, double x, double y, GtkGesture *drag)
{
  on_motion (self, x, y);
  gtk_gesture_set_state (drag, self->bar.lit_mark != TEMPER_NONE ? GTK_EVENT_SEQUENCE_CLAIMED
                                                                 : GTK_EVENT_SEQUENCE_DENIED);
  if (self->bar.lit_mark == TEMPER_NONE)
    return;
  self->dragged_mark = self->bar.lit_mark;
  self->dragged_to = self->bar.marks[self->dragged_mark];
  temper_document_begin_gesture (temper_session_get_document (self->session));
}

static void
on_drag_update (TemperGaugeBarView *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x = 0;

  if (self->dragged_mark == TEMPER_NONE || (dx == 0 && dy == 0))
    return;
  gtk_gesture_drag_get_start_point (drag, &x, NULL);
  self->dragged_to = round (100 * temper_gauge_bar_level_at (bar_size (self), x + dx)) / 100;
  const TemperSetting setting =
      self->is_will ? TEMPER_SETTING_WILL_BASE : mark_settings[self->dragged_mark];
  temper_knob_turn (&(TemperKnob){ self->agent, self->gauge, setting }, self->session,
                    temper_digits (self->dragged_to).text);
  refresh (self);
}

static void
end_drag (TemperGaugeBarView *self)
{
  if (self->dragged_mark != TEMPER_NONE)
    temper_document_end_gesture (temper_session_get_document (self->session));
  self->dragged_mark = TEMPER_NONE;
}

static void
temper_gauge_bar_view_finalize (GObject *object)
{
  g_free (TEMPER_GAUGE_BAR_VIEW (object)->agent);
  g_free (TEMPER_GAUGE_BAR_VIEW (object)->gauge);
  G_OBJECT_CLASS (temper_gauge_bar_view_parent_class)->finalize (object);
}

static void
temper_gauge_bar_view_class_init (TemperGaugeBarViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_gauge_bar_view_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_METER);
}

static void
temper_gauge_bar_view_init (TemperGaugeBarView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->dragged_mark = self->bar.lit_mark = TEMPER_NONE;
  self->bar.level = NAN;
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (end_drag), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect (self, "unmap", G_CALLBACK (end_drag), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  temper_widget_draw_with (GTK_WIDGET (self), draw, self);
}

GtkWidget *
temper_gauge_bar_view_new (TemperSession *session, const char *agent, const char *gauge)
{
  TemperGaugeBarView *self =
      g_object_new (TEMPER_TYPE_GAUGE_BAR_VIEW, "content-height", 26, "hexpand", TRUE, NULL);
  const char *dot = strrchr (gauge, '.');
  const char *last = dot ? dot + 1 : gauge;
  const char *word = temper_shipped_name (dot ? "will" : NULL, last);
  g_autofree char *name = g_strdup_printf (_ ("%s %s level"), temper_shipped_text ("agent", agent),
                                           word != last ? word : gauge);

  self->session = temper_widget_hold (self, session);
  self->agent = g_strdup (agent);
  self->gauge = g_strdup (gauge);
  temper_widget_set_name (self, name);
  temper_session_watch (session, "run-changed moved", G_CALLBACK (refresh), self);
  refresh (self);
  if (self->is_will) /* there are many, and they have no marks above */
    gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), 21);
  return GTK_WIDGET (self);
}
