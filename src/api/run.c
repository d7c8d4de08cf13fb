/* A run from its making to its end: stepping it, and copying its state. */

#include "api/host.h"

/* The state counts ticks in 32 bits. A scenario's duration has the same limit. */
enum { LAST_TICK = 2000000000 };

G_STATIC_ASSERT (TEMPER_NO_THING + 1 == 0 && TEMPER_NONE + 1 == 0);

TemperResult
temper_run_fail (TemperRun *self, TemperResult result, const char *format, ...)
{
  /* It may be among the arguments. */
  G_GNUC_UNUSED g_autofree char *earlier = self->error;
  va_list arguments;

  va_start (arguments, format);
  self->error = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return result;
}

TemperResult
temper_run_fault (TemperRun *self, const TemperDiagnostics *diagnostics)
{
  g_autofree char *text = temper_diagnostics_summarise (diagnostics);

  return temper_run_fail (self, TEMPER_FAULT, "%s", text);
}

const char *
temper_run_error (const TemperRun *run)
{
  if (!run)
    return "The run is NULL.";
  return run->error ? run->error : "";
}

bool
temper_run_check_thing (TemperRun *self, int thing)
{
  if (thing >= 0 && thing < self->model->n_things)
    return true;
  temper_run_fail (self, TEMPER_BAD_ARGUMENT, "There is no thing %d. The scenario has %d, from 0.",
                   thing, self->model->n_things);
  return false;
}

bool
temper_run_check_agent (TemperRun *self, int agent)
{
  if (!temper_run_check_thing (self, agent))
    return false;
  if (!temper_model_is_agent (self->model, agent))
    temper_run_fail (self, TEMPER_BAD_ARGUMENT, "“%s” is not an agent.",
                     self->model->things[agent].name);
  return temper_model_is_agent (self->model, agent);
}

/* On failure the run is as it was. */
static bool
start (TemperRun *self, guint64 seed, TemperDiagnostics *diagnostics)
{
  TemperHost *host = self->act || self->sense ? temper_host_new (self) : NULL;
  TemperSim *sim =
      temper_sim_new (self->scenario->model, seed, host ? &host->world : NULL, diagnostics);

  if (!sim)
    return false;
  g_clear_pointer (&self->sim, temper_sim_free);
  self->sim = sim;
  self->host = host;
  self->seed = seed;
  temper_sim_set_sink (sim, temper_run_keep_event, self);
  return true;
}

TemperRun *
temper_run_new_in_world (const TemperScenario *scenario, uint64_t seed, TemperWorldCallback act,
                         TemperWorldCallback sense, void *data, TemperProblems **problems)
{
  if (!scenario) {
    temper_problems_hand_over_one ("The scenario is NULL.", problems);
    return NULL;
  }

  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  TemperRun *self = g_new (TemperRun, 1);
  *self = (TemperRun){ .scenario = g_atomic_rc_box_acquire ((TemperScenario *)scenario),
                       .model = scenario->model,
                       .act = act,
                       .sense = sense,
                       .data = data,
                       .events = g_array_new (FALSE, FALSE, sizeof (TemperEvent)),
                       .event_infos = g_array_new (FALSE, FALSE, sizeof (TemperEventInfo)),
                       .event_names = g_string_chunk_new (256) };
  temper_run_init_paths (self);
  if (!start (self, seed, diagnostics))
    g_clear_pointer (&self, temper_run_free);
  temper_problems_hand_over (diagnostics, problems);
  return self;
}

TemperRun *
temper_run_new (const TemperScenario *scenario, uint64_t seed, TemperProblems **problems)
{
  return temper_run_new_in_world (scenario, seed, NULL, NULL, NULL, problems);
}

void
temper_run_free (TemperRun *run)
{
  if (!run)
    return;
  if (run->is_stepping) {
    run->is_abandoned = true;
    return;
  }
  g_clear_pointer (&run->sim, temper_sim_free);
  temper_run_clear_paths (run);
  g_array_unref (run->events);
  g_array_unref (run->event_infos);
  g_string_chunk_free (run->event_names);
  temper_scenario_free (run->scenario);
  g_free (run->positions);
  g_free (run->error);
  g_free (run);
}

static TemperResult
report_fault (TemperRun *self, const TemperSim *sim)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  temper_sim_report_fault (sim, diagnostics);
  return temper_run_fault (self, diagnostics);
}

/* What a callback imposes waits for the step after this one. */
static bool
take_step (TemperRun *self)
{
  gsize count = 0;
  g_autofree TemperImposition *due = g_array_steal (self->impositions, &count);

  g_ptr_array_set_size (self->imposed_paths, 0);
  temper_run_forget_events (self);
  self->is_stepping = true;

  const bool is_sound = temper_sim_step_with (self->sim, due, (int)count);
  self->is_stepping = false;
  return is_sound;
}

TemperResult
temper_run_step (TemperRun *run)
{
  if (!run)
    return TEMPER_BAD_ARGUMENT;
  if (run->is_stepping)
    return temper_run_fail (run, TEMPER_OUT_OF_ORDER, "A run cannot be stepped within its step.");
  if (temper_sim_tick (run->sim) >= LAST_TICK)
    return temper_run_fail (run, TEMPER_FAULT, "The run has reached tick %d, which is the limit.",
                            LAST_TICK);

  const TemperResult result = take_step (run) ? TEMPER_OK : report_fault (run, run->sim);
  if (run->is_abandoned)
    temper_run_free (run);
  return result;
}

int64_t
temper_run_tick (const TemperRun *run)
{
  return run ? temper_sim_tick (run->sim) : -1;
}

static TemperResult
check_copy (TemperRun *to, const TemperRun *from)
{
  if (!from)
    return temper_run_fail (to, TEMPER_BAD_ARGUMENT, "The run to copy from is NULL.");
  if (to->scenario != from->scenario)
    return temper_run_fail (to, TEMPER_BAD_ARGUMENT,
                            "The runs are of different scenarios. Make both from one handle.");
  if (!to->act != !from->act || !to->sense != !from->sense)
    return temper_run_fail (to, TEMPER_BAD_ARGUMENT,
                            "One run has a callback that the other lacks. Make both alike.");
  if (to->is_stepping || from->is_stepping)
    return temper_run_fail (to, TEMPER_OUT_OF_ORDER, "A run can be copied only between steps.");
  return temper_sim_has_fault (from->sim) ? report_fault (to, from->sim) : TEMPER_OK;
}

TemperResult
temper_run_copy (TemperRun *to, const TemperRun *from)
{
  const TemperResult result = to ? check_copy (to, from) : TEMPER_BAD_ARGUMENT;

  if (result != TEMPER_OK || to == from)
    return result;
  /* Restoring a state senses it, and before the first step nothing has been sensed. */
  if (temper_sim_tick (from->sim) < 0) {
    g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
    if (!start (to, from->seed, diagnostics))
      return temper_run_fault (to, diagnostics);
  } else {
    if (to->host)
      temper_host_copy_reports (to->host, from->host);
    temper_sim_restore (to->sim, temper_sim_state (from->sim));
    to->seed = from->seed;
  }
  temper_run_forget_events (to);
  temper_run_copy_impositions (to, from);
  return TEMPER_OK;
}

const TemperPositionInfo *
temper_run_position (TemperRun *run, int thing)
{
  if (!run || !temper_run_check_thing (run, thing))
    return NULL;
  if (!run->positions)
    run->positions = g_new (TemperPositionInfo, run->model->n_things);

  const TemperBody *body = temper_sim_body (run->sim, thing);
  run->positions[thing] = (TemperPositionInfo){ .x = body->place.x,
                                                .y = body->place.y,
                                                .heading = temper_heading (body->facing),
                                                .altitude = body->altitude,
                                                .velocity_x = body->velocity.x,
                                                .velocity_y = body->velocity.y };
  return &run->positions[thing];
}
