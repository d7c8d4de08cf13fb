/* What playback pauses at, and the jumps from crossing to crossing. */

#include "app/mind/mind.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "insight/sentence.h"
#include "run/stops.h"

#define MENU "temper-pause-menu"

/* In the order of their bits. */
static const char *const kind_labels[] = {
  N_ ("A gauge turns on or off"),
  N_ ("A goal is put aside or resumed"),
  N_ ("A goal is achieved or fails"),
  N_ ("A sound is made or a word is said"),
};

typedef struct {
  TemperSession *session;
  GtkWidget *button, *kinds[G_N_ELEMENTS (kind_labels)], *only_selected, *entry, *problem;
  TemperStopCondition *condition;
} PauseMenu;

static PauseMenu *
menu_of (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), MENU);
}

static void
menu_free (gpointer data)
{
  PauseMenu *self = data;

  g_clear_pointer (&self->condition, temper_stop_condition_free);
  g_free (self);
}

static TemperThingId
selected_agent (const PauseMenu *self)
{
  const TemperThingId selected = temper_session_get_selected (self->session);

  return temper_model_is_agent (temper_session_get_model (self->session), selected) ? selected
                                                                                    : TEMPER_NONE;
}

static TemperStopKinds
checked_kinds (const PauseMenu *self)
{
  TemperStopKinds kinds = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (self->kinds); i++)
    kinds |= gtk_check_button_get_active (GTK_CHECK_BUTTON (self->kinds[i])) << i;
  return kinds;
}

static void
rearm (GtkWidget *button)
{
  PauseMenu *self = menu_of (button);
  TemperTrace *trace = temper_session_get_trace (self->session);
  g_autofree char *text = temper_text_strip (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  g_autofree char *problem = NULL;

  g_clear_pointer (&self->condition, temper_stop_condition_free);
  if (*text && trace)
    self->condition = temper_stop_condition_new (trace, text, &problem);
  temper_label_update (self->problem, problem ? problem : "");
  gtk_widget_set_visible (self->problem, problem != NULL);
  temper_widget_set_class (self->entry, "error", problem != NULL);
  temper_widget_set_class (button, "armed", self->condition || checked_kinds (self) != 0);
}

static void
disarm (GtkWidget *button)
{
  const PauseMenu *self = menu_of (button);

  for (gsize i = 0; i < G_N_ELEMENTS (self->kinds); i++)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (self->kinds[i]), FALSE);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
}

/* The story leaves some events out, but a pause must always say what it is for. */
static char *
tell_of (const TemperModel *model, const TemperEvent *event)
{
  char *sentence = temper_sentence_in_plain_words (model, event);

  if (sentence)
    return sentence;
  return g_strdup_printf (event->kind == TEMPER_EVENT_NEED_ON ? _ ("%s’s “%s” turns on.")
                                                              : _ ("%s’s “%s” turns off."),
                          model->things[event->agent].label, event->part->label);
}

static void
pause_at (const PauseMenu *self, gint64 tick, const char *reason)
{
  g_autofree char *message = g_strdup_printf (_ ("Paused: %s"), reason);

  temper_session_seek_tick (self->session, tick);
  temper_widget_toast (self->button, message);
}

bool
temper_pause_menu_play_to (GtkWidget *menu, double seconds)
{
  const PauseMenu *self = menu_of (menu);
  TemperPlayhead *playhead = temper_session_get_playhead (self->session);

  if (!playhead)
    return true;

  const TemperModel *model = temper_session_get_model (self->session);
  const gint64 now = temper_sim_tick (temper_playhead_sim (playhead));
  const bool is_for_one = gtk_check_button_get_active (GTK_CHECK_BUTTON (self->only_selected));
  const TemperStopEvents wanted = { checked_kinds (self),
                                    is_for_one ? selected_agent (self) : TEMPER_NONE };
  TemperEvent event = { .tick = MIN (temper_ticks (seconds, model->step),
                                     temper_trace_last_tick (temper_playhead_trace (playhead))) };
  const bool has_event =
      wanted.kinds != 0 &&
      temper_stops_next_event (temper_playhead_journal (playhead), wanted, now, event.tick, &event);
  const gint64 onset =
      self->condition ? temper_stop_condition_next (self->condition, now, event.tick) : TEMPER_NONE;

  if (onset != TEMPER_NONE) {
    pause_at (self, onset, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  } else if (has_event) {
    g_autofree char *sentence = tell_of (model, &event);
    pause_at (self, event.tick, sentence);
  } else {
    temper_session_seek (self->session, seconds);
  }
  return onset == TEMPER_NONE && !has_event;
}

void
temper_pause_menu_jump (GtkWidget *menu, int way)
{
  const PauseMenu *self = menu_of (menu);
  TemperPlayhead *playhead = temper_session_get_playhead (self->session);
  TemperEvent event;

  if (!playhead)
    return;

  TemperJournal *journal = temper_playhead_journal (playhead);
  const TemperStopEvents wanted = { TEMPER_STOP_CROSSING, selected_agent (self) };
  const gint64 now = temper_sim_tick (temper_playhead_sim (playhead));
  if (!(way > 0 ? temper_stops_next_event (journal, wanted, now, G_MAXINT64, &event)
                : temper_stops_previous_event (journal, wanted, now, &event))) {
    temper_widget_toast (menu, way > 0 ? _ ("No threshold is crossed after this.")
                                       : _ ("No threshold is crossed before this."));
    return;
  }

  g_autofree char *sentence = tell_of (temper_session_get_model (self->session), &event);
  temper_session_seek_tick (self->session, event.tick);
  temper_widget_toast (menu, sentence);
}

static void
jump_back (GtkWidget *menu)
{
  temper_pause_menu_jump (menu, -1);
}

static void
jump_on (GtkWidget *menu)
{
  temper_pause_menu_jump (menu, 1);
}

static void
add_jump (PauseMenu *self, GtkBox *row, const char *label, const char *tip, GCallback jump)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", tip, NULL);

  gtk_box_append (row, button);
  g_signal_connect_swapped (button, "clicked", jump, self->button);
}

static GtkWidget *
add_check (PauseMenu *self, GtkBox *column, const char *label)
{
  GtkWidget *check = gtk_check_button_new_with_label (label);

  gtk_box_append (column, check);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (rearm), self->button);
  return check;
}

static void
add_condition (PauseMenu *self, GtkBox *column)
{
  self->entry =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("such as Max.fear above 0.7"), NULL);
  self->problem = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 32,
                                "visible", FALSE, NULL);
  temper_widget_set_name (self->entry, _ ("Condition to pause at"));
  gtk_widget_add_css_class (self->problem, "error");
  gtk_box_append (column, temper_label_new (_ ("Or when this becomes true"), "section"));
  gtk_box_append (column, self->entry);
  gtk_box_append (column, self->problem);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (rearm), self->button);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (gtk_menu_button_popdown),
                            self->button);
}

static GtkWidget *
content_new (PauseMenu *self)
{
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkBox *jumps = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);

  gtk_box_append (column, temper_label_new (_ ("Jump to where a threshold is crossed"), "section"));
  add_jump (self, jumps, _ ("Previous"), _ ("Previous crossing (<)"), G_CALLBACK (jump_back));
  add_jump (self, jumps, _ ("Next"), _ ("Next crossing (>)"), G_CALLBACK (jump_on));
  gtk_box_append (column, GTK_WIDGET (jumps));
  gtk_box_append (column, temper_label_new (_ ("Pause when"), "section"));
  for (gsize i = 0; i < G_N_ELEMENTS (kind_labels); i++)
    self->kinds[i] = add_check (self, column, _ (kind_labels[i]));
  self->only_selected = gtk_check_button_new_with_label (_ ("Only for the selected agent"));
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->only_selected), TRUE);
  gtk_widget_set_margin_top (self->only_selected, 6);
  gtk_box_append (column, self->only_selected);
  add_condition (self, column);
  return GTK_WIDGET (column);
}

GtkWidget *
temper_pause_menu_new (TemperSession *session)
{
  PauseMenu *self = g_new0 (PauseMenu, 1);

  self->button = temper_icon_button_new (GTK_TYPE_MENU_BUTTON, "alarm-symbolic", _ ("Pause at…"));
  self->session = temper_widget_hold (self->button, session);
  g_object_set_data_full (G_OBJECT (self->button), MENU, self, menu_free);
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (self->button),
                               g_object_new (GTK_TYPE_POPOVER, "child", content_new (self), NULL));
  temper_session_watch (session, "run-changed", G_CALLBACK (rearm), self->button);
  g_signal_connect_object (temper_session_get_document (session), "loaded", G_CALLBACK (disarm),
                           self->button, G_CONNECT_SWAPPED);
  return self->button;
}
