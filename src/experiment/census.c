#include "experiment/census.h"

#include "base/i18n.h"
#include "engine/sim.h"

static TemperCompany
make_company (TemperArena *arena, int n_atoms)
{
  return (TemperCompany){ TEMPER_NEW (arena, bool, n_atoms), TEMPER_NEW (arena, int, n_atoms), 0 };
}

TemperCensus *
temper_census_new (const TemperRepertoire *repertoire)
{
  TemperArena *arena = temper_arena_new ();
  TemperCensus *self = TEMPER_NEW (arena, TemperCensus, 1);

  self->arena = arena;
  self->with = make_company (arena, repertoire->n_atoms);
  self->after = make_company (arena, repertoire->n_atoms);
  return self;
}

void
temper_census_free (TemperCensus *self)
{
  temper_arena_free (self->arena);
}

static bool
has_named (const TemperCompany *company, TemperBehaviour behaviour)
{
  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++)
    if (behaviour.atoms[part] != TEMPER_NONE && company->is_named[behaviour.atoms[part]])
      return true;
  return false;
}

static void
count_in (TemperCompany *company, TemperBehaviour behaviour)
{
  company->n_behaviours++;
  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++)
    if (behaviour.atoms[part] != TEMPER_NONE)
      company->counts[behaviour.atoms[part]]++;
}

static gpointer
key_of (TemperBehaviour behaviour)
{
  guint key = 0;

  for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++)
    key = key * (TEMPER_MOST_ATOMS + 1) + (guint)(behaviour.atoms[part] + 1);
  return GUINT_TO_POINTER (key);
}

/* The behaviours of one run, in order. */
static void
add_behaviours (TemperCensus *self, const TemperBehaviour *behaviours, int count)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < count; i++) {
    if (g_hash_table_add (seen, key_of (behaviours[i])))
      self->n_distinct[temper_behaviour_count (behaviours[i]) - 1]++;
    if (has_named (&self->with, behaviours[i]))
      count_in (&self->with, behaviours[i]);
    if (i > 0 && has_named (&self->after, behaviours[i - 1]) &&
        !has_named (&self->after, behaviours[i]))
      count_in (&self->after, behaviours[i]);
  }

  const int n_seen = (int)g_hash_table_size (seen);
  self->fewest = self->n_runs++ == 0 ? n_seen : MIN (self->fewest, n_seen);
  self->most = MAX (self->most, n_seen);
  self->n_behaviours += count;
}

typedef struct {
  TemperThingId agent;
  GArray *behaviours;
} Recorder;

static void
record (const TemperEvent *event, void *data)
{
  const Recorder *recorder = data;

  if (event->kind == TEMPER_EVENT_BEHAVIOUR && event->agent == recorder->agent)
    g_array_append_val (recorder->behaviours, event->behaviour);
}

bool
temper_census_run (TemperCensus *self, TemperModel *model, TemperThingId agent, guint64 seed,
                   TemperDiagnostics *diagnostics)
{
  g_autoptr (GArray) behaviours = g_array_new (FALSE, FALSE, sizeof (TemperBehaviour));
  Recorder recorder = { agent, behaviours };
  g_autoptr (TemperSim) sim = temper_sim_new (model, seed, NULL, diagnostics);

  if (!sim)
    return false;
  temper_sim_set_sink (sim, record, &recorder);
  while (temper_sim_tick (sim) < model->last_tick && temper_sim_step (sim))
    continue;
  if (temper_sim_has_fault (sim)) {
    temper_sim_report_fault (sim, diagnostics);
    temper_error_at (diagnostics, (TemperPlace){ 0 }, _ ("The run with seed %d stopped."),
                     (int)seed);
    return false;
  }
  add_behaviours (self, (const TemperBehaviour *)behaviours->data, (int)behaviours->len);
  return true;
}
