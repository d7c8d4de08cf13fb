#include "app/transport.h"

#include <string.h>

#include "app/announce.h"
#include "app/mind/mind.h"
#include "app/scene/scene-interventions.h"
#include "app/what-if/views.h"
#include "app/widgets.h"
#include "app/window/crowding.h"
#include "app/wrap-layout.h"
#include "base/i18n.h"
#include "paint/axis.h"

/* After a stall, playback goes on from where it was rather than leaping ahead. */
#define LONGEST_FRAME 0.25

struct _TemperTransport {
  GtkBox parent;
  TemperSession *session;
  GtkToggleButton *play;
  GtkDropDown *speed;
  GtkRange *scrubber;
  GtkLabel *clock;
  GtkWidget *joint, *duration, *seed, *pauses;
  guint ticker;
  gint64 last_frame;
  bool is_refreshing, has_picked_speed;
};

G_DEFINE_FINAL_TYPE (TemperTransport, temper_transport, GTK_TYPE_BOX)

static const double speeds[] = { 0.25, 0.5, 1, 2, 4, 10, 60, 600, 3600, 21600 };
enum { REAL_TIME = 2 };

/* Seconds: a run starts at the slowest speed that plays it in this time, or else in real time. */
#define LONGEST_SITTING 600

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *frame_clock, gpointer unused)
{
  TemperTransport *self = TEMPER_TRANSPORT (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (frame_clock);
  const double elapsed =
      self->last_frame != 0 ? MIN ((double)(now - self->last_frame) / G_USEC_PER_SEC, LONGEST_FRAME)
                            : 0;

  self->last_frame = now;
  temper_session_set_pace (self->session, speeds[gtk_drop_down_get_selected (self->speed)]);
  if (!temper_pause_menu_play_to (self->pauses,
                                  temper_session_get_time (self->session) +
                                      elapsed * temper_session_get_pace (self->session)) ||
      temper_session_is_at_end (self->session))
    gtk_toggle_button_set_active (self->play, FALSE);
  return G_SOURCE_CONTINUE;
}

static gint64
present_tick (TemperTransport *self)
{
  TemperSim *sim = temper_session_get_sim (self->session);

  return sim ? temper_sim_tick (sim) : 0;
}

static void
on_play_toggled (TemperTransport *self)
{
  const bool plays = gtk_toggle_button_get_active (self->play);

  gtk_button_set_icon_name (GTK_BUTTON (self->play), plays ? "media-playback-pause-symbolic"
                                                           : "media-playback-start-symbolic");
  if (!plays) {
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->ticker);
    temper_session_seek_tick (self->session, present_tick (self));
    temper_announce (self, gtk_label_get_text (self->clock));
    return;
  }
  if (temper_session_is_at_end (self->session))
    temper_session_seek (self->session, 0);
  self->last_frame = 0;
  self->ticker = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

static void
pause_playing (TemperTransport *self)
{
  gtk_toggle_button_set_active (self->play, FALSE);
}

void
temper_transport_toggle (TemperTransport *self)
{
  gtk_toggle_button_set_active (self->play, !gtk_toggle_button_get_active (self->play));
}

void
temper_transport_step (TemperTransport *self, int ticks)
{
  pause_playing (self);
  temper_session_seek_tick (self->session, present_tick (self) + ticks);
}

void
temper_transport_jump (TemperTransport *self, int way)
{
  pause_playing (self);
  temper_pause_menu_jump (self->pauses, way);
}

void
temper_transport_rewind (TemperTransport *self)
{
  temper_session_seek (self->session, 0);
}

static void
step_back (TemperTransport *self)
{
  temper_transport_step (self, -1);
}

static void
step_forward (TemperTransport *self)
{
  temper_transport_step (self, 1);
}

static void
on_scrubbed (TemperTransport *self)
{
  const TemperModel *model = temper_session_get_model (self->session);

  if (model && !self->is_refreshing)
    temper_session_seek_tick (self->session,
                              (gint64)round (gtk_range_get_value (self->scrubber) / model->step));
}

static char *
name_speed (double speed)
{
  if (speed < 60)
    return g_strdup_printf ("%s×", temper_digits (speed).text);
  return speed < 3600 ? g_strdup_printf (_ ("%s min/s"), temper_digits (speed / 60).text)
                      : g_strdup_printf (_ ("%s h/s"), temper_digits (speed / 3600).text);
}

/* Any faster, and what an agent improvises each minute is a blur. */
static double
fastest_to_follow (const TemperModel *model)
{
  for (TemperThingId agent = 0; agent < model->n_agents; agent++)
    if (model->things[agent].blueprint->repertoire)
      return 60;
  return speeds[G_N_ELEMENTS (speeds) - 1];
}

static void
choose_speed (TemperTransport *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  guint index = REAL_TIME;

  if (!model || self->has_picked_speed || gtk_toggle_button_get_active (self->play))
    return;
  while (speeds[index] < fastest_to_follow (model) &&
         model->duration > LONGEST_SITTING * speeds[index])
    index++;
  gtk_drop_down_set_selected (self->speed, index);
  self->has_picked_speed = false;
}

/* Seconds are left out while they would be a blur. */
static char *
name_moment (TemperTransport *self, const TemperModel *model, double time)
{
  if (!temper_axis_has_clock (model))
    return g_strdup (temper_digits_time (time, model->step < 1).text);

  g_autofree char *moment = temper_axis_moment (model, time);
  if (model->step >= 60 || speeds[gtk_drop_down_get_selected (self->speed)] >= 60)
    return g_steal_pointer (&moment);
  return g_strdup_printf ("%s:%02d", moment, (int)fmod (model->clock + time + 1e-4, 60));
}

static void
show_clock (TemperTransport *self, const TemperModel *model, double end)
{
  const bool has_clock = temper_axis_has_clock (model);
  g_autofree char *last = name_moment (self, model, end);
  g_autofree char *now =
      name_moment (self, model, temper_sim_time (temper_session_get_sim (self->session)));

  /* Words and spaces are narrower than digits. */
  gtk_label_set_width_chars (self->clock, has_clock
                                              ? (int)g_utf8_strlen (last, -1) - 2
                                              : (int)strlen (temper_digits_time (end, 1).text));
  temper_label_update (self->clock, now);
  /* Translators: between the playhead's time and the duration, as in: 0:12 of 90s */
  temper_label_update (self->joint, has_clock ? "·" : _ ("of"));
}

static void
show_time (TemperTransport *self)
{
  const TemperTrace *trace = temper_session_get_trace (self->session);

  if (!trace)
    return;

  const TemperModel *model = temper_trace_model (trace);
  const double end = (double)MAX (model->last_tick, 1) * model->step;
  self->is_refreshing = true;
  gtk_range_set_range (self->scrubber, 0, end);
  gtk_range_set_increments (self->scrubber, MAX (end / 120, model->step),
                            MAX (end / 12, model->step));
  gtk_range_set_fill_level (self->scrubber, (double)temper_trace_last_tick (trace) * model->step);
  gtk_range_set_show_fill_level (self->scrubber, temper_trace_last_tick (trace) < model->last_tick);
  gtk_range_set_value (self->scrubber, temper_session_get_time (self->session));
  self->is_refreshing = false;
  show_clock (self, model, end);
}

static void
on_speed_changed (TemperTransport *self)
{
  self->has_picked_speed = true;
  show_time (self);
}

static void
on_loaded (TemperTransport *self)
{
  pause_playing (self);
  self->has_picked_speed = false;
  choose_speed (self);
}

static TemperDigits
shown_value (const TemperModel *model, TemperSetting setting)
{
  return setting == TEMPER_SETTING_SEED ? temper_digits ((double)model->seed)
                                        : temper_digits_duration (model->duration);
}

static void
show_settings (TemperTransport *self)
{
  const TemperModel *model = temper_session_get_model (self->session);

  if (!temper_session_is_current (self->session))
    return;
  temper_entry_show (self->duration, shown_value (model, TEMPER_SETTING_DURATION).text);
  temper_entry_show (self->seed, shown_value (model, TEMPER_SETTING_SEED).text);
}

static void
write_setting (TemperTransport *self, TemperSetting setting, const char *value)
{
  temper_document_set (temper_session_get_document (self->session),
                       &(TemperAddress){ .setting = setting }, value);
}

static void
commit (TemperTransport *self, GtkWidget *entry, TemperSetting setting)
{
  g_autofree char *typed = temper_entry_take (entry, setting);

  if (typed)
    write_setting (self, setting, typed);
}

static void
commit_duration (TemperTransport *self)
{
  commit (self, self->duration, TEMPER_SETTING_DURATION);
}

static void
commit_seed (TemperTransport *self)
{
  commit (self, self->seed, TEMPER_SETTING_SEED);
}

static void
next_seed (TemperTransport *self)
{
  const TemperModel *model = temper_session_get_model (self->session);

  if (model)
    write_setting (self, TEMPER_SETTING_SEED,
                   temper_digits (fmod ((double)model->seed + 1, TEMPER_LARGEST_SEED)).text);
}

static void
temper_transport_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_TRANSPORT);
  G_OBJECT_CLASS (temper_transport_parent_class)->dispose (object);
}

static void
temper_transport_class_init (TemperTransportClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_transport_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/transport.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperTransport, play);
  gtk_widget_class_bind_template_child (widget_class, TemperTransport, speed);
  gtk_widget_class_bind_template_child (widget_class, TemperTransport, scrubber);
  gtk_widget_class_bind_template_child (widget_class, TemperTransport, clock);
  gtk_widget_class_bind_template_child (widget_class, TemperTransport, joint);
  gtk_widget_class_bind_template_child (widget_class, TemperTransport, duration);
  gtk_widget_class_bind_template_child (widget_class, TemperTransport, seed);
  gtk_widget_class_bind_template_callback (widget_class, temper_transport_rewind);
  gtk_widget_class_bind_template_callback (widget_class, step_back);
  gtk_widget_class_bind_template_callback (widget_class, step_forward);
  gtk_widget_class_bind_template_callback (widget_class, on_play_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, next_seed);
}

static void
temper_transport_init (TemperTransport *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  temper_box_let_wrap (self);
  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    gtk_string_list_take (names, name_speed (speeds[i]));
  gtk_drop_down_set_model (self->speed, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->speed, REAL_TIME);
  temper_widget_set_name (self->speed, _ ("Speed"));
  temper_crowding_hide (gtk_widget_get_next_sibling (self->duration));
  temper_entry_on_commit (self->duration, G_CALLBACK (commit_duration), self);
  temper_entry_on_commit (self->seed, G_CALLBACK (commit_seed), self);
}

GtkWidget *
temper_transport_new (TemperSession *session)
{
  TemperTransport *self = g_object_new (TEMPER_TYPE_TRANSPORT, NULL);
  GtkWidget *time_line = gtk_widget_get_parent (GTK_WIDGET (self->scrubber));

  self->session = temper_widget_hold (self, session);
  self->pauses = temper_pause_menu_new (session);
  gtk_box_insert_child_after (GTK_BOX (self), self->pauses, GTK_WIDGET (self->speed));
  gtk_box_insert_child_after (GTK_BOX (self), temper_intervention_menu_new (session), time_line);
  temper_time_line_add_marks (GTK_OVERLAY (time_line), session);
  temper_session_watch (session, "run-changed progressed moved", G_CALLBACK (show_time), self);
  temper_session_watch (session, "run-changed", G_CALLBACK (show_settings), self);
  temper_session_watch (session, "run-changed", G_CALLBACK (choose_speed), self);
  g_signal_connect_object (self->speed, "notify::selected", G_CALLBACK (on_speed_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (temper_session_get_document (session), "loaded", G_CALLBACK (on_loaded),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
