#include "app/motives/signed-scale.h"

#include "app/inspector/slider.h"
#include "app/widgets.h"
#include "paint/gauges/bars.h"

enum { MOST = 100 };

struct _TemperSignedScale {
  GtkScale parent;
  TemperSession *session;
  char *agent;
  const char *unit;
  double value; /* which the text may give beyond the ends */
  bool stands_out, is_own, is_showing;
};

G_DEFINE_FINAL_TYPE (TemperSignedScale, temper_signed_scale, GTK_TYPE_SCALE)

static void
temper_signed_scale_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TemperSignedScale *self = TEMPER_SIGNED_SCALE (widget);
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId agent = model ? temper_model_find_thing (model, self->agent) : TEMPER_NONE;
  const TemperTheme theme = temper_widget_theme (widget);
  const TemperVec size = { gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

  if (agent == TEMPER_NONE)
    return;

  g_autofree char *text =
      g_strconcat (temper_digits (round (10 * self->value) / 10).text, self->unit, NULL);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float)size.x, (float)size.y));
  temper_signed_bar_draw (cr, &theme,
                          &(TemperSignedBar){ self->value / MOST, text,
                                              temper_theme_colour_of (&theme, model, agent),
                                              self->stands_out, self->is_own },
                          size);
  cairo_destroy (cr);
}

static void
on_value_changed (TemperSignedScale *self)
{
  if (self->is_showing)
    return;
  self->value = gtk_range_get_value (GTK_RANGE (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "turned");
}

static void
on_secondary_click (TemperSignedScale *self, int count, double x, double y, GtkGesture *click)
{
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit_by_name (self, "cleared");
}

static void
temper_signed_scale_finalize (GObject *object)
{
  g_free (TEMPER_SIGNED_SCALE (object)->agent);
  G_OBJECT_CLASS (temper_signed_scale_parent_class)->finalize (object);
}

static void
temper_signed_scale_class_init (TemperSignedScaleClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = temper_signed_scale_finalize;
  widget_class->snapshot = temper_signed_scale_snapshot;
  g_signal_new ("turned", TEMPER_TYPE_SIGNED_SCALE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("cleared", TEMPER_TYPE_SIGNED_SCALE, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Delete, 0, "cleared", NULL);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_BackSpace, 0, "cleared", NULL);
}

static void
temper_signed_scale_init (TemperSignedScale *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_range_set_flippable (GTK_RANGE (self), FALSE);
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "signed");
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_secondary_click), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  temper_widget_on_restyle (self, G_CALLBACK (gtk_widget_queue_draw));
}

GtkWidget *
temper_signed_scale_new (TemperSession *session, const char *agent, const char *unit)
{
  TemperSignedScale *self = g_object_new (TEMPER_TYPE_SIGNED_SCALE, "adjustment",
                                          gtk_adjustment_new (0, -MOST, MOST, 1, 10, 0), NULL);

  self->session = session;
  self->agent = g_strdup (agent);
  self->unit = unit;
  gtk_range_set_round_digits (GTK_RANGE (self), 0);
  g_signal_connect (self, "value-changed", G_CALLBACK (on_value_changed), NULL);
  temper_slider_bind (GTK_WIDGET (self), session);
  return GTK_WIDGET (self);
}

void
temper_signed_scale_show (TemperSignedScale *self, double value, bool stands_out, bool is_own)
{
  if (!temper_slider_may_follow (GTK_WIDGET (self)))
    value = self->value;
  if (value == self->value && stands_out == self->stands_out && is_own == self->is_own)
    return;
  self->value = value;
  self->stands_out = stands_out;
  self->is_own = is_own;
  self->is_showing = true;
  gtk_range_set_value (GTK_RANGE (self), value);
  self->is_showing = false;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const char *
temper_signed_scale_get_agent (TemperSignedScale *self)
{
  return self->agent;
}

TemperSession *
temper_signed_scale_get_session (TemperSignedScale *self)
{
  return self->session;
}
