#include "api/handles.h"

struct TemperProblems {
  TemperArena *arena;
  TemperProblemInfo *items;
  int count;
  char *text;
};

void
temper_problems_hand_over (const TemperDiagnostics *diagnostics, TemperProblems **problems)
{
  if (!problems)
    return;
  *problems = NULL;
  if (temper_diagnostics_count (diagnostics) == 0)
    return;

  TemperProblems *self = g_new (TemperProblems, 1);
  self->arena = temper_arena_new ();
  self->count = temper_diagnostics_count (diagnostics);
  self->items = TEMPER_NEW (self->arena, TemperProblemInfo, self->count);
  self->text = temper_diagnostics_to_text (diagnostics);
  for (int i = 0; i < self->count; i++) {
    const TemperDiagnostic *item = temper_diagnostics_get (diagnostics, i);
    self->items[i] = (TemperProblemInfo){
      .is_error = item->severity == TEMPER_ERROR,
      .line = item->line,
      .column = item->column,
      .file = item->path ? temper_arena_strdup (self->arena, item->path) : NULL,
      .message = temper_arena_strdup (self->arena, item->message),
    };
  }
  *problems = self;
}

void
temper_problems_hand_over_one (const char *message, TemperProblems **problems)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  temper_error_at (diagnostics, (TemperPlace){ 0 }, "%s", message);
  temper_problems_hand_over (diagnostics, problems);
}

const TemperProblemInfo *
temper_problems_get (const TemperProblems *problems, int index)
{
  return problems && index >= 0 && index < problems->count ? &problems->items[index] : NULL;
}

const char *
temper_problems_text (const TemperProblems *problems)
{
  return problems ? problems->text : "";
}

void
temper_problems_free (TemperProblems *problems)
{
  if (!problems)
    return;
  temper_arena_free (problems->arena);
  g_free (problems->text);
  g_free (problems);
}
