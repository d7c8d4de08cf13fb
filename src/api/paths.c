/* Reading and changing a run by path. */

#include <string.h>

#include "api/handles.h"
#include "scenario/changeable.h"

/* Bytes of text. A program that makes up a new expression for each frame must not fill memory. */
enum { MOST_REMEMBERED = 1 << 20 };

static void
compiled_init (TemperCompiled *self)
{
  *self = (TemperCompiled){ temper_arena_new (), g_hash_table_new (g_str_hash, g_str_equal) };
}

static void
compiled_clear (TemperCompiled *self)
{
  g_hash_table_unref (self->by_text);
  temper_arena_free (self->arena);
}

static void
compiled_keep_small (TemperCompiled *self)
{
  if (self->n_bytes > MOST_REMEMBERED) {
    compiled_clear (self);
    compiled_init (self);
  }
}

void
temper_run_init_paths (TemperRun *self)
{
  compiled_init (&self->readings);
  compiled_init (&self->targets);
  self->impositions = g_array_new (FALSE, FALSE, sizeof (TemperImposition));
  self->imposed_paths = g_ptr_array_new_with_free_func (g_free);
}

void
temper_run_clear_paths (TemperRun *self)
{
  compiled_clear (&self->readings);
  compiled_clear (&self->targets);
  g_array_unref (self->impositions);
  g_ptr_array_unref (self->imposed_paths);
}

static TemperResult
fail_at (TemperRun *self, const char *text, const char *problem)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *quoted = temper_text_excerpt (valid);

  return temper_run_fail (self, TEMPER_BAD_PATH, "“%s”: %s", quoted, problem);
}

/* NULL, with the message kept, if the text is wrong. */
static const TemperExpr *
compile (TemperRun *self, TemperCompiled *compiled, const char *text)
{
  const TemperExpr *expr = g_hash_table_lookup (compiled->by_text, text);

  if (expr)
    return expr;

  TemperScope scope = { self->model, compiled->arena, .self = NULL };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *problem = NULL;
  const char *kept = temper_arena_strdup (compiled->arena, valid);
  compiled->n_bytes += strlen (kept) + 1;
  expr = compiled == &self->targets ? temper_scope_resolve (&scope, kept, &problem)
                                    : temper_expr_compile (&scope, kept, &problem);
  if (problem) {
    fail_at (self, text, problem);
    return NULL;
  }
  g_hash_table_insert (compiled->by_text, (char *)kept, (TemperExpr *)expr);
  return expr;
}

static TemperResult
evaluate (TemperRun *self, const char *text, const void *result, TemperValue *value)
{
  if (!self)
    return TEMPER_BAD_ARGUMENT;
  if (!text || !result) {
    temper_run_fail (self, TEMPER_BAD_ARGUMENT, "%s is NULL.",
                     text ? "The pointer for the result" : "The expression");
    return TEMPER_BAD_ARGUMENT;
  }
  compiled_keep_small (&self->readings);

  const TemperExpr *expr = compile (self, &self->readings, text);
  if (!expr)
    return TEMPER_BAD_PATH;

  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  return temper_sim_try (self->sim, expr, value, diagnostics)
             ? TEMPER_OK
             : temper_run_fault (self, diagnostics);
}

TemperResult
temper_run_read (TemperRun *run, const char *expression, double *value)
{
  TemperValue found = { 0 };
  const TemperResult result = evaluate (run, expression, value, &found);

  if (result == TEMPER_OK)
    *value = found.number;
  return result;
}

TemperResult
temper_run_read_thing (TemperRun *run, const char *expression, int *thing)
{
  TemperValue found = { 0 };
  const TemperResult result = evaluate (run, expression, thing, &found);

  if (result == TEMPER_OK)
    *thing = found.thing;
  return result;
}

static const TemperExpr *
find_target (TemperRun *self, const char *path)
{
  /* Changes that wait, or are being made, point into the targets. */
  if (self->impositions->len == 0 && !self->is_stepping)
    compiled_keep_small (&self->targets);
  return compile (self, &self->targets, path);
}

typedef enum { CHANGE_NUMBER, CHANGE_THING, CHANGE_STIR } Change;

static char *
check_target (const TemperRun *self, const TemperExpr *target, Change change, double number)
{
  const TemperScope scope = { self->model, .self = NULL };
  const TemperReading reading =
      target->op == TEMPER_OP_READ ? target->ref.reading : TEMPER_N_READINGS;

  if (change == CHANGE_STIR && reading != TEMPER_READING_LEVEL && reading != TEMPER_READING_WILL)
    return g_strdup ("Only an emotion, a need or a will can be stirred. Set anything else.");
  if (change == CHANGE_THING && reading != TEMPER_READING_VALUE)
    return g_strdup ("Only a belief or a property can hold a thing.");
  return temper_scope_change_problem (&scope, target,
                                      change == CHANGE_NUMBER ? temper_digits (number).text : NULL);
}

static void
impose (TemperRun *self, const char *path, const TemperImposition *imposition)
{
  g_array_append_vals (self->impositions, imposition, 1);
  g_ptr_array_add (self->imposed_paths, g_strdup (path));
}

static TemperResult
request_change (TemperRun *self, const char *path, Change change, TemperValue value)
{
  if (!self)
    return TEMPER_BAD_ARGUMENT;
  if (!path)
    return temper_run_fail (self, TEMPER_BAD_ARGUMENT, "The path is NULL.");
  if (!isfinite (value.number))
    return temper_run_fail (self, TEMPER_BAD_ARGUMENT, "The value is not a finite number.");
  if (value.thing != TEMPER_NONE && !temper_run_check_thing (self, value.thing))
    return TEMPER_BAD_ARGUMENT;

  const TemperExpr *target = find_target (self, path);
  if (!target)
    return TEMPER_BAD_PATH;

  g_autofree char *problem = check_target (self, target, change, value.number);
  if (problem)
    return fail_at (self, path, problem);

  const TemperElement element = change == CHANGE_STIR ? TEMPER_ELEMENT_STIR : TEMPER_ELEMENT_SET;
  impose (self, path, &(TemperImposition){ { .element = element, .changed = target }, value });
  return TEMPER_OK;
}

TemperResult
temper_run_set (TemperRun *run, const char *path, double value)
{
  return request_change (run, path, CHANGE_NUMBER, (TemperValue){ value, TEMPER_NONE });
}

TemperResult
temper_run_set_thing (TemperRun *run, const char *path, int thing)
{
  return request_change (run, path, CHANGE_THING, (TemperValue){ thing != TEMPER_NONE, thing });
}

TemperResult
temper_run_stir (TemperRun *run, const char *path, double amount, int source)
{
  return request_change (run, path, CHANGE_STIR, (TemperValue){ amount, source });
}

TemperResult
temper_run_steer (TemperRun *run, int agent, double heading, double seconds)
{
  const double longest = temper_setting_info (TEMPER_SETTING_STEER_FOR)->high;

  if (!run || !temper_run_check_agent (run, agent))
    return TEMPER_BAD_ARGUMENT;
  if (!isfinite (heading) || !(seconds >= 0 && seconds <= longest))
    return temper_run_fail (run, TEMPER_BAD_ARGUMENT,
                            "The heading must be finite, and the time from 0 to %s seconds.",
                            temper_digits (longest).text);

  g_autofree char *path = g_strconcat (run->model->things[agent].name, ".heading", NULL);
  const TemperIntervention steer = { .element = TEMPER_ELEMENT_STEER,
                                     .changed = find_target (run, path),
                                     .n_ticks = temper_ticks (seconds, run->model->step) };
  if (!steer.changed)
    return TEMPER_BAD_PATH;
  impose (run, path, &(TemperImposition){ steer, { heading, TEMPER_NONE } });
  return TEMPER_OK;
}

void
temper_run_copy_impositions (TemperRun *to, const TemperRun *from)
{
  g_array_set_size (to->impositions, 0);
  g_ptr_array_set_size (to->imposed_paths, 0);
  for (guint i = 0; i < from->impositions->len; i++) {
    const char *path = g_ptr_array_index (from->imposed_paths, i);
    TemperImposition imposition = g_array_index (from->impositions, TemperImposition, i);
    imposition.intervention.changed = find_target (to, path);
    impose (to, path, &imposition);
  }
}
