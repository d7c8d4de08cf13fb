#include <pthread.h>

#include "api/handles.h"
#include "base/i18n.h"
#include "scenario/built-in.h"
#include "scenario/changeable.h"
#include "scenario/encoding.h"
#include "scenario/load.h"

int
temper_api_version (void)
{
  return TEMPER_API_VERSION;
}

/* The locale is the program's own business. Reading the built-in kinds starts libxml2, which must
 * not happen on two threads at once. */
static void
set_up (void)
{
  bindtextdomain (GETTEXT_PACKAGE, TEMPER_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  temper_built_in_files ();
}

static void
set_up_once (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, set_up);
}

static TemperThingInfo
describe_thing (const TemperModel *model, TemperThingId id)
{
  const TemperThing *thing = &model->things[id];
  int kind = thing->kind;

  while (kind != TEMPER_NONE && model->kinds[kind].is_group)
    kind = model->kinds[kind].parent;
  return (TemperThingInfo){
    .name = thing->name,
    .label = thing->written_label,
    .kind = kind != TEMPER_NONE ? model->kinds[kind].name : "",
    .type = temper_model_is_agent (model, id)   ? TEMPER_THING_AGENT
            : temper_model_is_place (model, id) ? TEMPER_THING_PLACE
                                                : TEMPER_THING_OBJECT,
    .radius = thing->blueprint->radius,
  };
}

static TemperScenario *
scenario_new (TemperModel *model)
{
  TemperScenario *self = g_atomic_rc_box_new0 (TemperScenario);

  self->model = temper_model_ref (model);
  self->info = (TemperScenarioInfo){ .title = model->title ? model->title : "",
                                     .seed = model->seed,
                                     .last_tick = model->last_tick,
                                     .step = model->step,
                                     .width = model->ground.width,
                                     .height = model->ground.height,
                                     .n_things = model->n_things,
                                     .n_agents = model->n_agents };
  self->things = TEMPER_NEW (model->arena, TemperThingInfo, model->n_things);
  for (TemperThingId id = 0; id < model->n_things; id++)
    self->things[id] = describe_thing (model, id);
  return self;
}

/* The text is NULL if it could not be read. */
static TemperScenario *
load (const char *path, const char *text, const char *const *overrides,
      TemperDiagnostics *diagnostics, TemperProblems **problems)
{
  const TemperLoadOptions options = { .overrides = overrides };
  g_autoptr (TemperModel) model =
      text ? temper_load_text (path, text, &options, diagnostics) : NULL;

  if (model && !temper_model_part_rows (model)) {
    temper_problems_hand_over_one (
        "There are too many settings for each thing to have its own. Lower a “count”.", problems);
    return NULL;
  }
  temper_problems_hand_over (diagnostics, problems);
  return model ? scenario_new (model) : NULL;
}

TemperScenario *
temper_scenario_load_file (const char *path, const char *const *overrides,
                           TemperProblems **problems)
{
  set_up_once ();
  if (!path) {
    temper_problems_hand_over_one ("The path is NULL.", problems);
    return NULL;
  }

  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  TemperEncoding encoding;
  g_autofree char *text = temper_text_read (path, &encoding, diagnostics);
  return load (path, text, overrides, diagnostics, problems);
}

TemperScenario *
temper_scenario_load_text (const char *path, const char *text, size_t length,
                           const char *const *overrides, TemperProblems **problems)
{
  set_up_once ();
  if (!path || !text) {
    temper_problems_hand_over_one (path ? "The text is NULL." : "The path is NULL.", problems);
    return NULL;
  }

  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  TemperEncoding encoding;
  g_autofree char *decoded = temper_text_decode (path, text, length, &encoding, diagnostics);
  return load (path, decoded, overrides, diagnostics, problems);
}

static void
scenario_clear (gpointer data)
{
  temper_model_unref (((TemperScenario *)data)->model);
}

void
temper_scenario_free (TemperScenario *scenario)
{
  if (scenario)
    g_atomic_rc_box_release_full (scenario, scenario_clear);
}

const TemperScenarioInfo *
temper_scenario_info (const TemperScenario *scenario)
{
  return scenario ? &scenario->info : NULL;
}

int
temper_scenario_find_thing (const TemperScenario *scenario, const char *name)
{
  return scenario && name && g_utf8_validate (name, -1, NULL)
             ? temper_model_find_thing (scenario->model, name)
             : TEMPER_NO_THING;
}

const TemperThingInfo *
temper_scenario_thing (const TemperScenario *scenario, int thing)
{
  return scenario && thing >= 0 && thing < scenario->info.n_things ? &scenario->things[thing]
                                                                   : NULL;
}
