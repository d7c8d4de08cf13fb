/* Plans that are chosen by force or by balance, and contests, each sum term by term. */

#include "engine/motives.h"
#include "insight/body-sentence.h"
#include "insight/why/teller.h"

enum { MOST_RIVALS = 2, SEARCH_EFFORT = 200000 };

static const char *
add_term (TemperTeller *self, const char *sum, double factor, const char *name, const char *value)
{
  const char *term =
      temper_equal (fabs (factor), 1)
          ? temper_say (self, "%s (%s)", name, value)
          : temper_say (self, "%s × %s (%s)", temper_say_number (self, fabs (factor)), name, value);

  if (!sum)
    return factor < 0 ? temper_say (self, "−%s", term) : term;
  return temper_say (self, "%s %s %s", sum, factor < 0 ? "−" : "+", term);
}

static const char *
say_force (TemperTeller *self, TemperThingId agent, int plan)
{
  const TemperAgent view = temper_agent (self->sim, agent);
  g_autoptr (GArray) terms = temper_sim_motive_terms (self->sim, agent, plan);
  const char *label = temper_say_plan (self, agent, view.blueprint->plans[plan].part);
  const char *sum = NULL;

  for (guint i = 0; i < terms->len; i++) {
    const TemperMotiveTerm *term = &g_array_index (terms, TemperMotiveTerm, i);
    sum = add_term (self, sum, term->factor, temper_setting_word (term->need),
                    temper_say_number (self, term->value));
  }
  if (!sum)
    return temper_say (self, _ ("“%s” has no motive behind it."), label);
  /* Translators: a plan, a number, and the sum that gives it. */
  return temper_say (self, _ ("“%s” has a force of %s: %s."), label,
                     temper_say_number (self, temper_plan_force (&view, plan)), sum);
}

static const char *
say_balance (TemperTeller *self, const TemperAgent *agent, const TemperPlan *plan)
{
  const char *sum = NULL;

  for (int i = 0; i < plan->n_effects; i++) {
    const int need = plan->effects[i].need;
    sum = add_term (self, sum, plan->effects[i].weight, agent->blueprint->gauges[need].part->label,
                    temper_say_level (self, temper_agent_feeling (agent, need)->level));
  }
  /* Translators: a plan, a number, and the sum that gives it. */
  return temper_say (self, _ ("“%s” meets the needs with a balance of %s: %s."),
                     temper_say_plan (self, agent->id, plan->part),
                     temper_say_level (self, temper_plan_balance (agent, plan->part->index)), sum);
}

static const char *
say_weight (TemperTeller *self, const TemperAgent *agent, const TemperPlan *plan)
{
  return plan->motive ? say_force (self, agent->id, plan->part->index)
                      : say_balance (self, agent, plan);
}

static double
weight_of (const TemperAgent *agent, const TemperPlan *plan)
{
  return plan->motive ? temper_plan_force (agent, plan->part->index)
                      : temper_plan_balance (agent, plan->part->index);
}

static bool
are_weighed_alike (const TemperPlan *a, const TemperPlan *b)
{
  return a->motive ? b->motive != NULL : !b->motive && a->n_effects > 0 && b->n_effects > 0;
}

/* The weightiest plan that is still open, and lighter than the one before or later in order. */
static const TemperPlan *
next_rival (const TemperAgent *agent, const TemperFrame *frame, const TemperPlan *before)
{
  const TemperGoal *goal = &agent->blueprint->goals[frame->goal];
  const TemperContext context = temper_context (agent, frame->target);
  const TemperPlan *best = NULL;
  bool is_later = false;

  for (int i = 0; i < goal->n_plans; i++) {
    const TemperPlan *plan = &agent->blueprint->plans[goal->plans[i]];
    const double weight = weight_of (agent, plan);
    if (plan != before && are_weighed_alike (before, plan) &&
        !temper_plan_was_tried (agent, frame, i) && temper_holds (&context, plan->when) &&
        (temper_above (weight_of (agent, before), weight) ||
         (is_later && temper_equal (weight_of (agent, before), weight))) &&
        (!best || temper_above (weight, weight_of (agent, best))))
      best = plan;
    is_later |= plan == before;
  }
  return best;
}

void
temper_tell_motive (TemperTeller *self, const TemperAgent *agent, const TemperFrame *frame)
{
  const TemperPlan *plan = &agent->blueprint->plans[frame->plan];
  const TemperPlan *rival = next_rival (agent, frame, plan);

  /* A balance with nothing to be set against decides nothing. */
  if (!plan->motive && !rival)
    return;

  TemperChainLink *link =
      temper_link_add (self, TEMPER_LINK_MOTIVE, agent->id,
                       plan->motive ? plan->motive->part->place : plan->part->place,
                       temper_say_both (self, say_weight (self, agent, plan),
                                        rival ? _ ("No other plan that applies has more.") : NULL));
  for (; rival && link->n_details < MOST_RIVALS; rival = next_rival (agent, frame, rival))
    temper_link_add_detail (self, link, say_weight (self, agent, rival));
}

bool
temper_tell_outweighed (TemperTeller *self, const TemperAgent *agent, const TemperPlan *plan,
                        const TemperPlan *chosen)
{
  const bool is_weighed = are_weighed_alike (chosen, plan);
  const double weight = weight_of (agent, plan);
  const double its_weight = weight_of (agent, chosen);

  if (!is_weighed && chosen->motive)
    temper_link_add (
        self, TEMPER_LINK_MOTIVE, agent->id, chosen->motive->part->place,
        temper_say (self,
                    _ ("“%s” applies, but has no motive, so “%s”, which has one, comes first."),
                    temper_say_plan (self, agent->id, plan->part),
                    temper_say_plan (self, agent->id, chosen->part)));
  if (!is_weighed || temper_equal (weight, its_weight))
    return !is_weighed && chosen->motive;

  const char *low = plan->motive ? temper_say_number (self, weight)
                                 : temper_say_beside (self, weight, its_weight);
  const char *high = plan->motive ? temper_say_number (self, its_weight)
                                  : temper_say_beside (self, its_weight, weight);
  TemperChainLink *link = temper_link_add (
      self, TEMPER_LINK_MOTIVE, agent->id, plan->part->place,
      temper_say (self,
                  plan->motive
                      ? _ ("“%s” applies, but its force of %s is less than that of “%s”, %s.")
                      : _ ("“%s” applies, but its balance of %s is less than that of “%s”, %s."),
                  temper_say_plan (self, agent->id, plan->part), low,
                  temper_say_plan (self, agent->id, chosen->part), high));
  temper_link_add_detail (self, link, say_weight (self, agent, plan));
  temper_link_add_detail (self, link, say_weight (self, agent, chosen));
  temper_link_add (self, TEMPER_LINK_TURN, agent->id, plan->part->place,
                   temper_say (self,
                               plan->motive
                                   ? _ ("With a force above %s, “%s” would have come first.")
                                   : _ ("With a balance above %s, “%s” would have come first."),
                               high, temper_say_plan (self, agent->id, plan->part)));
  return true;
}

static const char *
say_side (TemperTeller *self, const TemperSide *side)
{
  const char *name = temper_say_thing (self, side->agent);
  const char *total = temper_say_number (self, side->force + side->roll);
  const char *force = say_force (self, side->agent, side->plan);

  if (side->is_preset)
    return temper_say_both (self, force,
                            temper_say (self, _ ("%s’s roll is fixed at %d, which makes %s."), name,
                                        side->roll, total));
  if (side->die == 0)
    return force;
  return temper_say_both (
      self, force,
      temper_say (self,
                  g_dngettext (GETTEXT_PACKAGE, "%s rolls %d on a die of %d side, which makes %s.",
                               "%s rolls %d on a die of %d sides, which makes %s.", side->die),
                  name, side->roll, side->die, total));
}

static const char *
say_odds (TemperTeller *self, const TemperContest *contest)
{
  const TemperSide *own = &contest->own;
  const double gap = contest->other.force + contest->other.roll - own->force;
  const int needed = (int)floor (gap + TEMPER_TOLERANCE) + 1;
  const char *odds = temper_say (self, _ ("Before the dice fell, %s’s chance was %s%%."),
                                 temper_say_thing (self, own->agent),
                                 temper_say_number (self, round (contest->chance * 1e4) / 100));

  if (own->die == 0 && contest->other.die == 0)
    return NULL;
  if (contest->wins || own->is_preset || needed > own->die)
    return odds;
  return temper_say_both (self, odds,
                          temper_say (self, _ ("A roll of %d or more would have won."), needed));
}

void
temper_tell_contest (TemperTeller *self, const TemperEvent *event)
{
  TemperChainLink *link = temper_link_add (
      self, TEMPER_LINK_CONTEST, event->agent, event->part->place,
      temper_say_taking (self, temper_sentence_for_body_or_contest (self->model, event)));
  TemperContest contest;

  /* An opponent that only the plan itself has picked cannot be found again from outside. */
  if (!temper_sim_contest (self->sim, event->agent, event->part->index, &contest) ||
      contest.other.agent != event->target)
    return;
  temper_link_add_detail (self, link, say_side (self, &contest.own));
  temper_link_add_detail (self, link, say_side (self, &contest.other));
  if (temper_equal (event->value, event->rival_value) && contest.share_of_ties == 0)
    temper_link_add_detail (self, link, _ ("A tie goes to the one who is opposed."));
  temper_link_add_detail (self, link, say_odds (self, &contest));
  self->has_told_contest = true;
}

typedef struct {
  TemperEventId plan_start, before, found;
} Search;

static void
note_victory (const TemperEvent *event, TemperSim *sim, void *data)
{
  Search *search = data;

  if (event->kind == TEMPER_EVENT_CONTEST_WON && event->causes.ids[0] == search->plan_start &&
      (search->before == 0 || event->id < search->before))
    search->found = event->id;
}

void
temper_tell_victory (TemperTeller *self, const TemperEvent *plan_start)
{
  const TemperBlueprint *blueprint = self->model->things[plan_start->agent].blueprint;
  const gint64 last_tick =
      MIN (self->tick, plan_start->tick + SEARCH_EFFORT / self->model->n_agents);
  Search search = { plan_start->id, self->effect };
  TemperEvent event;

  if (blueprint->plans[plan_start->part->index].first_contest == TEMPER_NONE ||
      self->has_told_contest)
    return;
  temper_replay_scan (self->replay, plan_start->tick, last_tick, note_victory, &search);
  if (search.found == 0 || !temper_replay_to_event (self->replay, search.found, &event))
    return;
  temper_tell_contest (self, &event);
  temper_replay_to_event (self->replay, plan_start->id, &event);
}
