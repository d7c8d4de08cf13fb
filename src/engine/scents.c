#include "engine/scents.h"

#include "engine/smell.h"

typedef struct {
  TemperThingId thing;
  int emitter;
} Source;

struct TemperScentField {
  TemperAir air;
  gsize plume; /* where it stands in the state */
  Source *sources;
  int n_sources;
  TemperParcel *spare;
};

static TemperWind *
wind_of (const TemperSim *sim)
{
  return (TemperWind *)(sim->state + sim->wind);
}

static TemperPlume *
plume_of (const TemperSim *sim, const TemperScentField *field)
{
  return (TemperPlume *)(sim->state + field->plume);
}

static void
list_sources (TemperSim *sim)
{
  const TemperModel *model = sim->model;

  for (TemperThingId thing = 0; thing < model->n_things; thing++) {
    const TemperBlueprint *blueprint = model->things[thing].blueprint;
    for (int i = 0; i < blueprint->n_emitters; i++) {
      TemperScentField *field = &sim->fields[blueprint->emitters[i].scent];
      if (model->scents[blueprint->emitters[i].scent].is_enabled)
        *TEMPER_APPEND (sim->arena, field->sources, field->n_sources) = (Source){ thing, i };
    }
  }
}

void
temper_scents_lay_out (TemperSim *sim)
{
  const TemperModel *model = sim->model;

  sim->wind = sim->size;
  sim->size += sizeof (TemperWind);
  sim->fields = TEMPER_NEW (sim->arena, TemperScentField, model->n_scents);
  list_sources (sim);
  for (int i = 0; i < model->n_scents; i++) {
    TemperScentField *field = &sim->fields[i];
    if (field->n_sources == 0)
      continue;
    sim->has_scents = true;
    field->air = temper_air_new (&model->ground, &model->scents[i]);
    field->spare = temper_arena_alloc (sim->arena, temper_air_plume_size (&field->air));
    field->plume = sim->size;
    sim->size += temper_air_plume_size (&field->air);
  }
}

void
temper_scents_start (TemperSim *sim)
{
  *wind_of (sim) = sim->model->wind;
}

static double
rate_of (const TemperContext *context, const TemperEmitter *emitter)
{
  const TemperStock *stock = temper_sim_stock (context->sim, context->agent->id);

  if ((stock && stock->left <= 0) || !temper_holds (context, emitter->when))
    return 0;
  return temper_setting (context, emitter->rate);
}

/* Logs the onset and the end of a steady flow, and gives the onset; or 0 while nothing flows. */
static TemperEventId
follow_flow (const TemperContext *context, int index, double rate)
{
  const TemperAgent *thing = context->agent;
  const TemperEmitter *emitter = &thing->blueprint->emitters[index];
  TemperEventId *onset = (TemperEventId *)(thing->block + thing->layout->emissions) + index;
  const bool flows = rate > 0;

  if (flows == (*onset != 0))
    return *onset;

  TemperEvent event = temper_event (thing, flows ? TEMPER_EVENT_SCENT : TEMPER_EVENT_SCENT_ENDED,
                                    emitter->part, TEMPER_NONE, *onset);
  if (flows) {
    temper_causes_add_witness (&event.causes, context, emitter->when);
    if (isnan (thing->row[emitter->rate]))
      temper_causes_add_measure (&event.causes, context,
                                 thing->blueprint->slots[emitter->rate].formula);
  }
  temper_event_set_value (&event, rate);

  const TemperEventId id = temper_sim_emit (thing->sim, &event);
  *onset = flows ? id : 0;
  return *onset;
}

static void
gather_emissions (TemperSim *sim, const TemperScentField *field, GArray *emissions)
{
  for (int i = 0; i < field->n_sources; i++) {
    const TemperAgent thing = temper_agent (sim, field->sources[i].thing);
    const TemperContext context = temper_context (&thing, TEMPER_NONE);
    const int index = field->sources[i].emitter;
    const double rate = rate_of (&context, &thing.blueprint->emitters[index]);
    const TemperEmission emission = { temper_agent_body (&thing)->place, rate, thing.id,
                                      follow_flow (&context, index, rate) };
    if (rate > 0)
      g_array_append_val (emissions, emission);
  }
}

/* A rate may go by a scent, so all are worked out before any scent moves. */
void
temper_scents_pass_time (TemperSim *sim)
{
  const int n_scents = sim->model->n_scents;
  GArray *emissions[TEMPER_MOST_SCENTS];

  for (int i = 0; i < n_scents; i++) {
    emissions[i] =
        temper_sim_has_scent (sim, i) ? g_array_new (FALSE, FALSE, sizeof (TemperEmission)) : NULL;
    if (emissions[i])
      gather_emissions (sim, &sim->fields[i], emissions[i]);
  }
  for (int i = 0; i < n_scents; i++) {
    const TemperScentField *field = &sim->fields[i];
    if (emissions[i]) {
      temper_air_pass_time (&field->air, plume_of (sim, field), *wind_of (sim), sim->model->step,
                            emissions[i], field->spare);
      g_array_unref (emissions[i]);
    }
  }
}

bool
temper_sim_has_scent (const TemperSim *self, int scent)
{
  return self->fields[scent].n_sources > 0;
}

static TemperParcel
sample (const TemperSim *sim, int scent, TemperVec place)
{
  const TemperScentField *field = &sim->fields[scent];

  return temper_sim_has_scent (sim, scent)
             ? temper_air_sample (&field->air, plume_of (sim, field), place)
             : (TemperParcel){ 0 };
}

double
temper_sim_scent_at (const TemperSim *self, int scent, TemperVec place)
{
  return sample (self, scent, place).level;
}

TemperParcel
temper_agent_sniff (const TemperAgent *agent, int scent)
{
  if (agent->blueprint->is_agent && agent->row[agent->blueprint->smell] <= 0)
    return (TemperParcel){ 0 };
  return sample (agent->sim, scent, temper_agent_body (agent)->place);
}

TemperWind
temper_sim_wind (const TemperSim *self)
{
  return *wind_of (self);
}

double
temper_wind_read (const TemperSim *sim, const TemperExpr *path)
{
  return path->ref.index == TEMPER_SETTING_WIND_SPEED ? wind_of (sim)->speed
                                                      : wind_of (sim)->heading;
}

void
temper_wind_write (TemperSim *sim, const TemperExpr *path, double value)
{
  const TemperSettingInfo *info = temper_setting_info (path->ref.index);
  TemperWind *wind = wind_of (sim);

  *(path->ref.index == TEMPER_SETTING_WIND_SPEED ? &wind->speed : &wind->heading) =
      temper_clamp (value, info->low, info->high);
}

const char *
temper_scents_validate (const TemperSim *sim)
{
  for (int i = 0; i < sim->model->n_scents; i++) {
    const TemperScentField *field = &sim->fields[i];
    for (int j = 0; j < field->air.columns * field->air.rows; j++) {
      const TemperParcel *parcel = &plume_of (sim, field)->parcels[j];
      if (!(parcel->level >= 0 && isfinite (parcel->level)))
        return "a scent is negative or not finite";
      if ((parcel->level > 0) != (parcel->cause != 0))
        return "a scent has no source, or a source no scent";
    }
  }
  return NULL;
}
