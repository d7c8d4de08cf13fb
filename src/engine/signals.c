/* What agents do to each other. It waits in the sender's outbox, and arrives on the next tick. */

#include "base/i18n.h"
#include "base/random.h"
#include "engine/knowledge.h"
#include "engine/mind.h"

static const TemperStep *
step_of (const TemperSim *sim, TemperThingId sender, const TemperSignal *signal)
{
  return &sim->model->things[sender].blueprint->steps[signal->step];
}

void
temper_signal_send (const TemperAgent *agent, const TemperPart *part, const TemperSignal *signal)
{
  const gint64 tick = agent->sim->header->tick;
  TemperSignal *outbox = temper_agent_outbox (agent, tick);
  int *count = &temper_agent_mind (agent)->n_signals[tick & 1];

  for (int i = 0; i < *count && signal->kind == TEMPER_SIGNAL_SOUND; i++)
    if (outbox[i].kind == TEMPER_SIGNAL_SOUND &&
        step_of (agent->sim, agent->id, &outbox[i])->word ==
            step_of (agent->sim, agent->id, signal)->word)
      return;
  if (*count < agent->layout->n_signals)
    outbox[(*count)++] = *signal;
  else
    temper_agent_warn (
        agent, part,
        _ ("The agent sends too much in one tick, so this is lost. Put a <wait> between."),
        signal->cause);
}

static TemperDelivery
delivery_of (const TemperSim *sim, TemperThingId sender, const TemperSignal *signal)
{
  const double lot = temper_random (sim->header->seed, sim->model->things[sender].name_hash,
                                    TEMPER_DRAW_CONTEST, sim->header->tick, 0);

  return (TemperDelivery){ signal->to, sender, signal, lot };
}

/* Appends what was sent in the last tick and passes the test. */
static inline void
collect (TemperSim *sim, bool (*is_wanted) (const TemperSignal *), GArray *deliveries)
{
  const gint64 sent = sim->header->tick - 1;

  for (guint i = 0; i < sim->senders->len; i++) {
    const TemperAgent sender = temper_agent (sim, g_array_index (sim->senders, TemperThingId, i));
    const TemperSignal *outbox = temper_agent_outbox (&sender, sent);
    for (int j = 0; j < temper_agent_mind (&sender)->n_signals[sent & 1]; j++) {
      if (is_wanted (&outbox[j])) {
        const TemperDelivery delivery = delivery_of (sim, sender.id, &outbox[j]);
        g_array_append_val (deliveries, delivery);
      }
    }
  }
}

static bool
is_change (const TemperSignal *signal)
{
  return signal->kind == TEMPER_SIGNAL_CHANGE;
}

static bool
is_broadcast (const TemperSignal *signal)
{
  return signal->to == TEMPER_NONE && !temper_signal_is_shown (signal);
}

static bool
is_addressed (const TemperSignal *signal)
{
  return !is_change (signal) && signal->to != TEMPER_NONE && !temper_signal_is_shown (signal);
}

static int
compare_deliveries (gconstpointer a, gconstpointer b)
{
  const TemperDelivery *left = a;
  const TemperDelivery *right = b;

  if (left->receiver != right->receiver)
    return left->receiver - right->receiver;
  if (left->lot != right->lot)
    return left->lot < right->lot ? -1 : 1;
  return (left->signal->cause > right->signal->cause) -
         (left->signal->cause < right->signal->cause);
}

static void
empty_inboxes (TemperSim *sim)
{
  for (guint i = 0; i < sim->deliveries->len; i++) {
    const TemperThingId receiver = g_array_index (sim->deliveries, TemperDelivery, i).receiver;
    sim->inboxes[receiver] = (TemperRange){ 0, 0 };
  }
  g_array_set_size (sim->deliveries, 0);
}

bool
temper_signals_are_waiting (TemperSim *sim)
{
  const int parity = (int)((sim->header->tick - 1) & 1);

  for (guint i = 0; i < sim->senders->len; i++) {
    const TemperAgent sender = temper_agent (sim, g_array_index (sim->senders, TemperThingId, i));
    if (temper_agent_mind (&sender)->n_signals[parity] > 0)
      return true;
  }
  return sim->deliveries->len > 0 || sim->noises->len > 0;
}

void
temper_signals_apply_changes (TemperSim *sim)
{
  GArray *changes = sim->broadcasts;

  empty_inboxes (sim);
  g_array_set_size (changes, 0);
  collect (sim, is_change, changes);
  g_array_sort (changes, compare_deliveries);
  for (guint i = 0; i < changes->len; i++) {
    const TemperDelivery *delivery = &g_array_index (changes, TemperDelivery, i);
    const TemperStep *step = step_of (sim, delivery->sender, delivery->signal);
    const TemperAgent owner = temper_agent (sim, delivery->receiver);
    TemperRef ref;
    if (temper_find_ref (&owner, step->changed, &ref))
      temper_change_apply (&owner, ref,
                           &(TemperChange){ step->element == TEMPER_ELEMENT_STIR,
                                            delivery->signal->value, delivery->sender,
                                            delivery->signal->cause });
  }
}

void
temper_signals_gather_noises (TemperSim *sim)
{
  g_array_set_size (sim->broadcasts, 0);
  g_array_set_size (sim->noises, 0);
  collect (sim, is_broadcast, sim->broadcasts);
  for (guint i = 0; i < sim->broadcasts->len; i++) {
    const TemperDelivery *broadcast = &g_array_index (sim->broadcasts, TemperDelivery, i);
    const TemperNoise noise = { broadcast->sender, broadcast->signal->origin };
    g_array_append_val (sim->noises, noise);
  }
}

void
temper_signals_deliver (TemperSim *sim)
{
  const GArray *hearings = sim->perception.hearings;

  empty_inboxes (sim);
  collect (sim, is_addressed, sim->deliveries);
  for (guint i = 0; i < hearings->len; i++) {
    const TemperHearing *hearing = &g_array_index (hearings, TemperHearing, i);
    TemperDelivery delivery = g_array_index (sim->broadcasts, TemperDelivery, hearing->noise);
    delivery.receiver = hearing->hearer;
    g_array_append_val (sim->deliveries, delivery);
  }
  g_array_sort (sim->deliveries, compare_deliveries);
  for (int i = (int)sim->deliveries->len - 1; i >= 0; i--) {
    TemperRange *inbox = &sim->inboxes[g_array_index (sim->deliveries, TemperDelivery, i).receiver];
    *inbox = (TemperRange){ i, inbox->count + 1 };
  }
}

const TemperDelivery *
temper_agent_inbox (const TemperAgent *agent, int *count)
{
  const TemperSim *sim = agent->sim;

  *count =
      sim->deliveries->len > 0 && agent->blueprint->is_agent ? sim->inboxes[agent->id].count : 0;
  return *count > 0
             ? &g_array_index (sim->deliveries, TemperDelivery, sim->inboxes[agent->id].first)
             : NULL;
}

static void
receive_message (const TemperAgent *agent, const TemperDelivery *delivery)
{
  const TemperSignal *signal = delivery->signal;
  const guint64 word = step_of (agent->sim, delivery->sender, signal)->word;

  for (int i = 0; i < agent->blueprint->n_beliefs; i++)
    if (agent->blueprint->beliefs[i].word == word)
      temper_change_apply (
          agent, (TemperRef){ TEMPER_READING_VALUE, i },
          &(TemperChange){ false, signal->value, delivery->sender, signal->cause });
  if (signal->knows_place && !temper_agent_percept_of (agent, signal->value.thing))
    temper_agent_remember (agent, signal->value.thing, signal->place);
}

G_NO_INLINE static void
read_inbox (const TemperAgent *agent)
{
  int count = 0;
  const TemperDelivery *inbox = temper_agent_inbox (agent, &count);

  for (int i = 0; i < count; i++) {
    const TemperSignal *signal = inbox[i].signal;
    if (signal->kind == TEMPER_SIGNAL_MESSAGE)
      receive_message (agent, &inbox[i]);
    else if (signal->kind != TEMPER_SIGNAL_SOUND)
      temper_outcome_receive (agent, inbox[i].sender, signal);
  }
}

void
temper_signals_receive (const TemperAgent *agent)
{
  temper_agent_mind (agent)->n_signals[agent->sim->header->tick & 1] = 0;
  if (agent->sim->deliveries->len > 0)
    read_inbox (agent);
}
