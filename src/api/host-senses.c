/* Turns what the program says is perceived into the engine's percepts and hearings. */

#include "api/host.h"

enum { REAL_SENSES = TEMPER_SENSE_SIGHT | TEMPER_SENSE_SMELL | TEMPER_SENSE_HEARING };

TemperResult
temper_run_perceive (TemperRun *run, int agent, int thing, unsigned senses, double x, double y)
{
  if (!run)
    return TEMPER_BAD_ARGUMENT;
  if (!temper_run_check_phase (run, TEMPER_HOST_SENSING))
    return TEMPER_OUT_OF_ORDER;
  if (!temper_run_check_agent (run, agent) || !temper_run_check_thing (run, thing) ||
      !temper_run_check_point (run, thing, x, y))
    return TEMPER_BAD_ARGUMENT;
  if (senses & ~(unsigned)(REAL_SENSES | TEMPER_SENSE_BARRIER))
    return temper_run_fail (run, TEMPER_BAD_ARGUMENT, "%u is not a sum of senses.", senses);

  /* An agent always knows where it and the places are. */
  const TemperHostReport report = { agent, thing, senses, { x, y } };
  if (thing != agent && !temper_model_is_place (run->model, thing))
    g_array_append_val (run->host->reports, report);
  return TEMPER_OK;
}

static int
compare_reports (gconstpointer a, gconstpointer b)
{
  const TemperHostReport *left = a;
  const TemperHostReport *right = b;

  return left->agent != right->agent ? left->agent - right->agent : left->thing - right->thing;
}

/* The sort is stable, so of several reports of a thing the last gives the place. */
static void
merge_reports (GArray *reports)
{
  guint n_kept = 0;

  g_array_sort (reports, compare_reports);
  for (guint i = 0; i < reports->len; i++) {
    TemperHostReport report = g_array_index (reports, TemperHostReport, i);
    if (n_kept > 0 &&
        compare_reports (&report, &g_array_index (reports, TemperHostReport, n_kept - 1)) == 0)
      report.senses |= g_array_index (reports, TemperHostReport, --n_kept).senses;
    g_array_index (reports, TemperHostReport, n_kept++) = report;
  }
  g_array_set_size (reports, n_kept);
}

static TemperPerceptFlags
flags_of (const TemperHost *self, const TemperStage *stage, const TemperHostReport *report)
{
  const int object = report->thing - stage->model->n_agents;
  const TemperThingId carrier = stage->grips[report->thing].other;
  TemperPerceptFlags flags = (report->senses & TEMPER_SENSE_SIGHT ? TEMPER_SEEN : 0) |
                             (report->senses & TEMPER_SENSE_SMELL ? TEMPER_SMELLED : 0);

  if ((report->senses & TEMPER_SENSE_HEARING) && self->noises_by[report->thing].count > 0)
    flags |= TEMPER_HEARD;
  if (!flags)
    return 0;
  if (object >= 0 && stage->stocks[object].left <= 0)
    return TEMPER_GONE;
  if (object >= 0 && carrier != TEMPER_NONE && carrier != report->agent)
    flags |= TEMPER_TAKEN;
  return flags | (report->senses & TEMPER_SENSE_BARRIER ? TEMPER_WALLED_OFF : 0);
}

typedef struct {
  const TemperGround *ground;
  TemperVec place;
} Standpoint;

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer data)
{
  const Standpoint *from = data;
  const double left =
      temper_ground_distance (from->ground, from->place, ((const TemperPercept *)a)->place);
  const double right =
      temper_ground_distance (from->ground, from->place, ((const TemperPercept *)b)->place);

  return (left > right) - (left < right);
}

static int
compare_things (gconstpointer a, gconstpointer b, gpointer unused)
{
  return ((const TemperPercept *)a)->thing - ((const TemperPercept *)b)->thing;
}

/* The agent's percepts are the last in the list. */
static void
attend_to_nearest (const TemperStage *stage, TemperThingId agent)
{
  TemperRange *range = &stage->perception->ranges[agent];
  TemperPercept *percepts =
      &g_array_index (stage->perception->percepts, TemperPercept, range->first);
  Standpoint standpoint = { &stage->model->ground, stage->bodies[agent].place };

  g_qsort_with_data (percepts, range->count, sizeof *percepts, compare_distances, &standpoint);
  range->count = TEMPER_MOST_PERCEPTS;
  g_qsort_with_data (percepts, range->count, sizeof *percepts, compare_things, NULL);
  g_array_set_size (stage->perception->percepts, range->first + range->count);
}

static void
hear (const TemperHost *self, TemperPerception *perception, TemperThingId agent)
{
  int count = 0;
  const TemperPercept *percepts = temper_perception_of (perception, agent, &count);

  for (int i = 0; i < count; i++) {
    const TemperRange made = self->noises_by[percepts[i].thing];
    for (int j = 0; (percepts[i].flags & TEMPER_HEARD) && j < made.count; j++) {
      const TemperHearing hearing = { agent, made.first + j };
      g_array_append_val (perception->hearings, hearing);
    }
  }
}

static void
publish (const TemperHost *self, const TemperStage *stage)
{
  TemperPerception *perception = stage->perception;
  guint next = 0;

  for (TemperThingId agent = 0; agent < stage->model->n_agents; agent++) {
    const int first = (int)perception->percepts->len;
    for (; next < self->reports->len; next++) {
      const TemperHostReport *report = &g_array_index (self->reports, TemperHostReport, next);
      if (report->agent != agent)
        break;

      const TemperPercept percept = { report->place, report->thing,
                                      flags_of (self, stage, report) };
      if (percept.flags)
        g_array_append_val (perception->percepts, percept);
    }
    perception->ranges[agent] = (TemperRange){ first, (int)perception->percepts->len - first };
    if (perception->ranges[agent].count > TEMPER_MOST_PERCEPTS)
      attend_to_nearest (stage, agent);
    hear (self, perception, agent);
  }
}

void
temper_host_sense (TemperHost *self, const TemperStage *stage, const TemperNoise *noises,
                   int n_noises)
{
  /* The callback may read what is perceived, which so far is nothing. */
  g_array_set_size (stage->perception->percepts, 0);
  g_array_set_size (stage->perception->hearings, 0);
  for (TemperThingId agent = 0; agent < stage->model->n_agents; agent++)
    stage->perception->ranges[agent] = (TemperRange){ 0, 0 };
  /* Or else a copied state is being restored, with its reports. */
  if (self->run->is_stepping) {
    g_array_set_size (self->reports, 0);
    temper_host_call (self, TEMPER_HOST_SENSING, stage);
    merge_reports (self->reports);
  }
  for (int i = n_noises - 1; i >= 0; i--) {
    TemperRange *made = &self->noises_by[noises[i].maker];
    *made = (TemperRange){ i, made->count + 1 };
  }
  publish (self, stage);
  for (int i = 0; i < n_noises; i++)
    self->noises_by[noises[i].maker].count = 0;
}
