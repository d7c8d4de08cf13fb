#include "insight/mind-lines.h"

#include "base/i18n.h"
#include "engine/stacks.h"

/* A recursion is cut short in the middle, since its two ends say most. */
enum { MOST_LINES = 8 };

typedef struct {
  const TemperModel *model;
  const TemperBlueprint *blueprint;
  GString *text;
} Writer;

static char *
with_thing (const TemperModel *model, const char *label, TemperThingId thing)
{
  return thing != TEMPER_NONE ? g_strdup_printf ("%s: %s", label, model->things[thing].label)
                              : g_strdup (label);
}

G_GNUC_PRINTF (3, 4)
static void
add_line (const Writer *self, int indent, const char *format, ...)
{
  va_list arguments;

  if (self->text->len > 0)
    g_string_append_c (self->text, '\n');
  for (int i = 1; i < MIN (indent, MOST_LINES); i++)
    g_string_append (self->text, "\u2003");
  g_string_append (self->text, indent > 0 ? "└ " : "");
  va_start (arguments, format);
  g_string_append_vprintf (self->text, format, arguments);
  va_end (arguments);
}

static void
add_step (const Writer *self, const TemperStackLine *line, int indent)
{
  g_autofree char *step =
      with_thing (self->model, self->blueprint->steps[line->step].part->label, line->subject);

  if (isnan (line->seconds_left))
    add_line (self, indent, "%s", step);
  else
    add_line (self, indent,
              /* Translators: a step, and the time that it still has. */
              _ ("%s, %s left"), step,
              temper_digits_time (line->seconds_left, self->model->step < 1).text);
}

static void
add_frame (const Writer *self, const TemperStackLine *line)
{
  const bool is_branch = line->goal == TEMPER_NONE;
  const TemperPart *plan =
      !is_branch && line->plan != TEMPER_NONE ? self->blueprint->plans[line->plan].part : NULL;
  const char *plan_label = plan && plan->name ? plan->label : NULL;

  if (!is_branch && line->depth > 0) {
    g_autofree char *goal =
        with_thing (self->model, self->blueprint->goals[line->goal].part->label, line->target);
    if (plan_label)
      add_line (self, line->depth, _ ("subgoal “%s”, plan “%s”"), goal, plan_label);
    else
      add_line (self, line->depth, _ ("subgoal “%s”"), goal);
  } else if (plan) {
    if (plan_label)
      add_line (self, 0, _ ("plan “%s”"), plan_label);
    else
      add_line (self, 0, _ ("the plan on line %d"), temper_place_line (plan->place));
  }
  if (line->step != TEMPER_NONE)
    add_step (self, line, line->depth + !is_branch);
}

TemperIntentionText
temper_intention_text (TemperSim *sim, TemperThingId agent, const TemperPursuit *pursuit)
{
  const TemperModel *model = temper_sim_model (sim);
  const Writer writer = { model, model->things[agent].blueprint, g_string_new (NULL) };
  g_autoptr (GArray) lines = temper_sim_stack (sim, agent, pursuit);

  for (guint i = 0; i < lines->len; i++) {
    const TemperStackLine *line = &g_array_index (lines, TemperStackLine, i);
    if (i < MOST_LINES / 2 || i + MOST_LINES / 2 >= lines->len)
      add_frame (&writer, line);
    else if (i == MOST_LINES / 2)
      add_line (&writer, line->depth, "…");
  }
  return (TemperIntentionText){
    with_thing (model, writer.blueprint->goals[pursuit->goal].part->label, pursuit->target),
    pursuit->is_running            ? C_ ("goal", "running")
    : pursuit->plan != TEMPER_NONE ? C_ ("goal", "suspended")
                                   : C_ ("goal", "waiting"),
    g_string_free (writer.text, FALSE),
  };
}

void
temper_intention_text_clear (TemperIntentionText *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->stack, g_free);
}

char *
temper_belief_text (TemperSim *sim, TemperThingId agent, int belief)
{
  const TemperValue value = temper_sim_read (sim, agent, TEMPER_READING_VALUE, belief);

  if (value.thing != TEMPER_NONE)
    return g_strdup (temper_sim_model (sim)->things[value.thing].label);
  return g_strdup (temper_digits (round (value.number * 1000) / 1000).text);
}
