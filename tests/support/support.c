#include "support/support.h"

static void
keep_event (const TemperEvent *event, void *events)
{
  g_array_append_vals (events, event, 1);
}

TestRun *
test_run_new_full (const char *text, const char *const *overrides, TemperWorld *world)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  TestRun *self = g_new (TestRun, 1);

  self->model = temper_load_text ("test.xml", text, &(TemperLoadOptions){ .overrides = overrides },
                                  diagnostics);
  if (!self->model)
    g_error ("%s", temper_diagnostics_to_text (diagnostics));
  self->sim = temper_sim_new (self->model, self->model->seed, world, diagnostics);
  self->events = g_array_new (FALSE, FALSE, sizeof (TemperEvent));
  temper_sim_set_sink (self->sim, keep_event, self->events);
  test_run_to (self, 0);
  return self;
}

TestRun *
test_run_new (const char *text)
{
  return test_run_new_full (text, NULL, NULL);
}

void
test_run_free (TestRun *self)
{
  g_array_unref (self->events);
  temper_sim_free (self->sim);
  temper_model_unref (self->model);
  g_free (self);
}

void
test_run_to (TestRun *self, double seconds)
{
  while (temper_sim_tick (self->sim) < temper_ticks (seconds, self->model->step)) {
    g_assert_true (temper_sim_step (self->sim));
    g_assert_cmpstr (temper_sim_validate (self->sim), ==, NULL);
  }
}

static TemperValue
evaluate (TestRun *self, const char *expression)
{
  g_autoptr (TemperArena) arena = temper_arena_new ();
  TemperScope scope = { self->model, arena, .self = NULL };
  g_autofree char *problem = NULL;
  const TemperExpr *expr = temper_expr_compile (&scope, expression, &problem);

  g_assert_cmpstr (problem, ==, NULL);
  return temper_sim_evaluate (self->sim, expr);
}

double
test_run_number (TestRun *self, const char *expression)
{
  return evaluate (self, expression).number;
}

const char *
test_run_thing (TestRun *self, const char *expression)
{
  const TemperThingId thing = evaluate (self, expression).thing;

  return thing != TEMPER_NONE ? self->model->things[thing].name : "";
}

static bool
matches (const TestRun *self, const TemperEvent *event, const char *agent, TemperEventKind kind,
         const char *name)
{
  return event->kind == kind &&
         (!agent || g_str_equal (self->model->things[event->agent].name, agent)) &&
         (!name || g_str_equal (temper_event_name (event), name));
}

int
test_run_count (const TestRun *self, const char *agent, TemperEventKind kind, const char *name)
{
  int count = 0;

  for (guint i = 0; i < self->events->len; i++)
    count += matches (self, &g_array_index (self->events, TemperEvent, i), agent, kind, name);
  return count;
}

const TemperEvent *
test_run_event (const TestRun *self, const char *agent, TemperEventKind kind, const char *name,
                int nth)
{
  for (guint i = 0; i < self->events->len; i++) {
    const TemperEvent *event = &g_array_index (self->events, TemperEvent, i);
    if (matches (self, event, agent, kind, name) && nth-- == 0)
      return event;
  }
  return NULL;
}

double
test_run_time_of (const TestRun *self, const TemperEvent *event)
{
  g_assert_nonnull (event);
  return (double)event->tick * self->model->step;
}

char *
test_check (const char *text)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  TemperModel *model = temper_load_text (
      "test.xml", text, &(TemperLoadOptions){ .accepts_library = true }, diagnostics);

  g_clear_pointer (&model, temper_model_unref);
  return temper_diagnostics_to_text (diagnostics);
}

char *
test_read_source_file (const char *relative_path)
{
  g_autofree char *path = g_build_filename (g_getenv ("TEMPER_SOURCE_ROOT"), relative_path, NULL);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

TemperTrace *
test_trace_new (const char *text)
{
  g_autoptr (TestRun) loaded = test_run_new (text);
  g_autoptr (TemperSim) sim = temper_sim_new (loaded->model, loaded->model->seed, NULL, NULL);
  TemperTrace *trace = temper_trace_new (loaded->model, sim, NULL, 0);

  temper_sim_set_sink (sim, temper_trace_add_event, trace);
  while (temper_sim_tick (sim) < loaded->model->last_tick) {
    g_assert_true (temper_sim_step (sim));
    temper_trace_add_tick (trace, sim);
  }
  temper_trace_finish (trace);
  return trace;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *)a, *(char *const *)b);
}

GStrv
test_list_examples (void)
{
  g_autofree char *folder =
      g_build_filename (g_getenv ("TEMPER_SOURCE_ROOT"), "data", "examples", NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new ();

  for (const char *name; (name = g_dir_read_name (files));)
    if (g_str_has_suffix (name, ".xml"))
      g_ptr_array_add (paths, g_build_filename ("data", "examples", name, NULL));
  g_assert_cmpuint (paths->len, >, 0);
  g_ptr_array_sort (paths, compare_paths);
  g_ptr_array_add (paths, NULL);
  return (GStrv)g_ptr_array_free (paths, FALSE);
}
