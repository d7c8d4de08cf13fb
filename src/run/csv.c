#include "run/csv.h"

#include <string.h>

#include "base/i18n.h"

typedef struct {
  const char *title;
  const TemperExpr *expr; /* or else a gauge */
  TemperThingId agent;
  int gauge;
} Column;

struct TemperColumns {
  TemperArena *arena;
  Column *columns;
  int n_columns;
};

void
temper_csv_append_text (GString *line, const char *text)
{
  const char *quote = strpbrk (text, ",\"\r\n") ? "\"" : "";

  g_string_append (line, quote);
  if (*text && strchr ("=+-@\t\r", *text))
    g_string_append_c (line, '\'');
  for (; *text; text++) {
    if (*text == '"')
      g_string_append_c (line, '"');
    g_string_append_c (line, *text);
  }
  g_string_append (line, quote);
}

static const char *
name_of (const TemperModel *model, TemperThingId thing)
{
  return thing != TEMPER_NONE ? model->things[thing].name : "";
}

void
temper_csv_append_event (GString *line, const TemperModel *model, const TemperEvent *event)
{
  /* Names hold nothing that needs quoting. */
  g_string_append_printf (line, "%" G_GUINT64_FORMAT ",%s,%s,%s,", event->id,
                          temper_digits ((double)event->tick * model->step).text,
                          name_of (model, event->agent), temper_event_kind_name (event->kind));
  if (event->kind == TEMPER_EVENT_BEHAVIOUR)
    temper_behaviour_append_names (line, model->things[event->agent].blueprint->repertoire,
                                   event->behaviour, "||");
  else
    g_string_append (line, temper_event_name (event));
  g_string_append_printf (line, ",%s,", name_of (model, event->target));
  if (event->text)
    temper_csv_append_text (line, event->text);
  else if (event->has_value)
    g_string_append (line, temper_digits (event->value).text);
  g_string_append_c (line, ',');
  for (int i = 0; i < event->causes.count; i++)
    g_string_append_printf (line, "%s%" G_GUINT64_FORMAT, i > 0 ? " " : "", event->causes.ids[i]);
  g_string_append_c (line, '\n');
}

static void
add_gauges (TemperColumns *self, const TemperModel *model)
{
  for (TemperThingId agent = 0; agent < model->n_agents; agent++) {
    const TemperBlueprint *blueprint = model->things[agent].blueprint;
    for (int i = 0; i < blueprint->n_gauges; i++) {
      g_autofree char *title =
          g_strconcat (model->things[agent].name, ".", blueprint->gauges[i].part->name, NULL);
      if (blueprint->gauges[i].is_enabled)
        *TEMPER_APPEND (self->arena, self->columns, self->n_columns) =
            (Column){ temper_arena_strdup (self->arena, title), NULL, agent, i };
    }
  }
}

static bool
add_expression (TemperColumns *self, const TemperModel *model, const char *typed,
                TemperDiagnostics *diagnostics)
{
  TemperScope scope = { model, self->arena, .self = NULL };
  g_autofree char *text = g_utf8_make_valid (typed, -1);
  g_autofree char *problem = NULL;
  const Column column = { .title = temper_arena_strdup (self->arena, text),
                          .expr = temper_expr_compile (&scope, text, &problem) };

  if (problem)
    temper_error_at (diagnostics, (TemperPlace){ 0 }, _ ("Cannot watch “%s”: %s"), text, problem);
  *TEMPER_APPEND (self->arena, self->columns, self->n_columns) = column;
  return !problem;
}

TemperColumns *
temper_columns_new (const TemperModel *model, const char *const *expressions,
                    TemperDiagnostics *diagnostics)
{
  TemperColumns *self = g_new0 (TemperColumns, 1);
  bool is_sound = true;

  self->arena = temper_arena_new ();
  if (!expressions)
    add_gauges (self, model);
  for (; expressions && *expressions; expressions++)
    is_sound &= add_expression (self, model, *expressions, diagnostics);
  if (is_sound)
    return self;
  temper_columns_free (self);
  return NULL;
}

void
temper_columns_free (TemperColumns *self)
{
  temper_arena_free (self->arena);
  g_free (self);
}

void
temper_columns_append_header (const TemperColumns *self, GString *line)
{
  g_string_append (line, "time");
  for (int i = 0; i < self->n_columns; i++)
    temper_csv_append_text (g_string_append_c (line, ','), self->columns[i].title);
  g_string_append_c (line, '\n');
}

void
temper_columns_append_row (const TemperColumns *self, TemperSim *sim, GString *line)
{
  g_string_append (line, temper_digits (temper_sim_time (sim)).text);
  for (int i = 0; i < self->n_columns; i++) {
    const Column *column = &self->columns[i];
    const TemperValue value =
        column->expr ? temper_sim_evaluate (sim, column->expr)
                     : temper_sim_read (sim, column->agent, TEMPER_READING_LEVEL, column->gauge);

    g_string_append_c (line, ',');
    g_string_append (line, value.thing != TEMPER_NONE
                               ? name_of (temper_sim_model (sim), value.thing)
                               : temper_digits (value.number).text);
  }
  g_string_append_c (line, '\n');
}
