/* The contests that an agent takes part in: as they would go, or as they last went. */

#include "app/motives/motives.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "paint/gauges/contest.h"

enum { MOST_CARDS = 6, MOST_CHALLENGES = 64 };

/* A <contest> step of some agent. */
typedef struct {
  TemperThingId agent;
  int step;
  GArray *ticks; /* at which it was held */
  gint64 recalled_tick;
  TemperContest recalled;
  bool is_recalled;
} Challenge;

#define TEMPER_TYPE_CONTEST_LIST (temper_contest_list_get_type ())
G_DECLARE_FINAL_TYPE (TemperContestList, temper_contest_list, TEMPER, CONTEST_LIST, GtkBox)

struct _TemperContestList {
  GtkBox parent;
  TemperSession *session;
  char *name;
  TemperTrace *trace; /* that the rest is of */
  TemperThingId agent;
  GArray *challenges;
  int n_events_read;
  GtkWidget *areas[MOST_CARDS];
  TemperContestCard cards[MOST_CARDS];
  char *told[MOST_CARDS];
  int n_cards;
};

G_DEFINE_FINAL_TYPE (TemperContestList, temper_contest_list, GTK_TYPE_BOX)

static void
challenge_clear (gpointer data)
{
  g_array_unref (((Challenge *)data)->ticks);
}

/* Whom a step opposes may be known only when it is taken. */
static void
add_challenges (TemperContestList *self, TemperThingId agent)
{
  const TemperBlueprint *blueprint = temper_trace_model (self->trace)->things[agent].blueprint;

  for (int i = 0; i < blueprint->n_steps && self->challenges->len < MOST_CHALLENGES; i++) {
    const TemperExpr *force = blueprint->steps[i].value;
    if (blueprint->steps[i].element != TEMPER_ELEMENT_CONTEST ||
        (agent != self->agent &&
         !(force->owner && (force->is_late || force->owner->index == self->agent))))
      continue;

    const Challenge challenge = { agent, i, g_array_new (FALSE, FALSE, sizeof (gint64)), -1 };
    g_array_append_val (self->challenges, challenge);
  }
}

static void
take_trace (TemperContestList *self, TemperTrace *trace)
{
  const TemperModel *model = temper_trace_model (trace);

  g_clear_pointer (&self->trace, temper_trace_unref);
  self->trace = temper_trace_ref (trace);
  self->agent = temper_model_find_thing (model, self->name);
  self->n_events_read = 0;
  g_array_set_size (self->challenges, 0);
  if (!temper_model_is_agent (model, self->agent))
    return;
  add_challenges (self, self->agent);
  for (TemperThingId agent = 0; agent < model->n_agents; agent++)
    if (agent != self->agent)
      add_challenges (self, agent);
}

static void
read_new_events (TemperContestList *self)
{
  const TemperModel *model = temper_trace_model (self->trace);

  for (const int count = temper_trace_count_events (self->trace); self->n_events_read < count;
       self->n_events_read++) {
    const TemperEvent *event = temper_trace_event (self->trace, self->n_events_read);
    const bool is_contest =
        event->kind == TEMPER_EVENT_CONTEST_WON || event->kind == TEMPER_EVENT_CONTEST_LOST;

    for (guint i = 0; is_contest && i < self->challenges->len; i++) {
      const Challenge *challenge = &g_array_index (self->challenges, Challenge, i);
      if (event->agent == challenge->agent &&
          event->part == model->things[challenge->agent].blueprint->steps[challenge->step].part)
        g_array_append_val (challenge->ticks, event->tick);
    }
  }
}

static bool
totals_agree (const TemperContestList *self, const Challenge *challenge)
{
  const TemperContest *contest = &challenge->recalled;

  for (int i = temper_trace_first_event_from (self->trace, challenge->recalled_tick);
       i < self->n_events_read &&
       temper_trace_event (self->trace, i)->tick == challenge->recalled_tick;
       i++) {
    const TemperEvent *event = temper_trace_event (self->trace, i);
    if (event->kind == (contest->wins ? TEMPER_EVENT_CONTEST_WON : TEMPER_EVENT_CONTEST_LOST) &&
        event->agent == challenge->agent &&
        temper_equal (event->value, contest->own.force + contest->own.roll) &&
        temper_equal (event->rival_value, contest->other.force + contest->other.roll))
      return true;
  }
  return false;
}

/* An event keeps only the totals, so the dice come from going back to its tick. What followed in
 * that tick may have changed a force, and then nothing is claimed. */
static bool
recall (const TemperContestList *self, Challenge *challenge, gint64 now)
{
  guint count = challenge->ticks->len;

  while (count > 0 && g_array_index (challenge->ticks, gint64, count - 1) > now)
    count--;
  if (count == 0)
    return false;

  const gint64 tick = g_array_index (challenge->ticks, gint64, count - 1);
  if (tick == challenge->recalled_tick)
    return challenge->is_recalled;

  g_autoptr (TemperPlayhead) playhead = temper_playhead_new (self->trace);
  if (!playhead)
    return false;
  temper_playhead_seek (playhead, tick);
  challenge->recalled_tick = tick;
  challenge->is_recalled = temper_sim_contest (temper_playhead_sim (playhead), challenge->agent,
                                               challenge->step, &challenge->recalled) &&
                           totals_agree (self, challenge);
  return challenge->is_recalled;
}

/* Two who contest each other share one outcome. */
static bool
is_listed (const TemperContestList *self, const TemperContest *contest)
{
  for (int i = 0; i < self->n_cards; i++) {
    const TemperContest *listed = &self->cards[i].contest;
    if (listed->own.agent == contest->other.agent && listed->own.plan == contest->other.plan &&
        listed->other.agent == contest->own.agent && listed->other.plan == contest->own.plan)
      return true;
  }
  return false;
}

static void
add_card (TemperContestList *self, Challenge *challenge)
{
  TemperSim *sim = temper_session_get_sim (self->session);
  TemperContestCard card = { .model = temper_trace_model (self->trace), .held_at = NAN };

  if (recall (self, challenge, temper_sim_tick (sim))) {
    card.contest = challenge->recalled;
    card.held_at = (double)challenge->recalled_tick * card.model->step;
  } else if (!temper_sim_contest (sim, challenge->agent, challenge->step, &card.contest)) {
    return;
  }
  if ((challenge->agent == self->agent || card.contest.other.agent == self->agent) &&
      !is_listed (self, &card.contest))
    self->cards[self->n_cards++] = card;
}

static void
show_card (TemperContestList *self, int index)
{
  GtkWidget *area = self->areas[index];
  const TemperTheme theme = temper_widget_theme (area);
  char *told = index < self->n_cards ? temper_contest_card_describe (&self->cards[index]) : NULL;

  gtk_widget_set_visible (area, told != NULL);
  if (told && g_strcmp0 (told, self->told[index]) != 0) {
    gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (area),
                                         (int)temper_contest_card_height (&theme));
    temper_widget_set_description (area, told);
    gtk_widget_queue_draw (area);
  }
  g_free (self->told[index]);
  self->told[index] = told;
}

static void
refresh (TemperContestList *self)
{
  TemperTrace *trace = temper_session_get_trace (self->session);

  if (!trace)
    return;
  if (trace != self->trace)
    take_trace (self, trace);
  read_new_events (self);
  self->n_cards = 0;
  for (guint i = 0; i < self->challenges->len && self->n_cards < MOST_CARDS; i++)
    add_card (self, &g_array_index (self->challenges, Challenge, i));
  for (int i = 0; i < MOST_CARDS; i++)
    show_card (self, i);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_cards > 0);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TemperContestList *self = data;
  const TemperTheme theme = temper_widget_theme (GTK_WIDGET (area));

  for (int i = 0; i < self->n_cards; i++) {
    TemperContestCard card = self->cards[i];
    card.theme = &theme;
    if (self->areas[i] == GTK_WIDGET (area))
      temper_contest_card_draw (cr, &card, width);
  }
}

static void
temper_contest_list_finalize (GObject *object)
{
  TemperContestList *self = TEMPER_CONTEST_LIST (object);

  for (int i = 0; i < MOST_CARDS; i++)
    g_free (self->told[i]);
  g_free (self->name);
  g_array_unref (self->challenges);
  g_clear_pointer (&self->trace, temper_trace_unref);
  G_OBJECT_CLASS (temper_contest_list_parent_class)->finalize (object);
}

static void
temper_contest_list_class_init (TemperContestListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_contest_list_finalize;
}

static void
temper_contest_list_init (TemperContestList *self)
{
  self->challenges = g_array_new (FALSE, FALSE, sizeof (Challenge));
  g_array_set_clear_func (self->challenges, challenge_clear);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  for (int i = 0; i < MOST_CARDS; i++) {
    g_autofree char *name = g_strdup_printf (_ ("Contest %d"), i + 1);
    self->areas[i] = g_object_new (
        GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "tooltip-text",
        _ ("Each side adds a roll of its die to its force. A bar spans the totals that it can reach."),
        NULL);
    gtk_widget_add_css_class (self->areas[i], "contest");
    temper_widget_set_name (self->areas[i], name);
    temper_widget_draw_with (self->areas[i], draw, self);
    gtk_box_append (GTK_BOX (self), self->areas[i]);
  }
}

GtkWidget *
temper_contest_list_new (TemperSession *session, const char *agent)
{
  TemperContestList *self = g_object_new (TEMPER_TYPE_CONTEST_LIST, NULL);

  self->session = temper_widget_hold (self, session);
  self->name = g_strdup (agent);
  temper_session_watch (session, "run-changed moved", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
