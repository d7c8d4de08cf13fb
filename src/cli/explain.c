#include "base/i18n.h"
#include "base/shipped-text.h"
#include "cli/cli.h"
#include "insight/why/why.h"
#include "model/path.h"

enum { GREATEST_DEPTH = 1000 };

typedef struct {
  char *agent, *at, *absent, *depth, *seed, *duration;
  char **overrides;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->agent);
  g_free (self->at);
  g_free (self->absent);
  g_free (self->depth);
  g_free (self->seed);
  g_free (self->duration);
  g_strfreev (self->overrides);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static char *
parse_options (Options *self, int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "agent", 0, 0, G_OPTION_ARG_FILENAME, &self->agent, N_ ("The agent to ask about"), "A" },
    { "at", 0, 0, G_OPTION_ARG_FILENAME, &self->at, N_ ("The time in the run, such as 42s or 0:42"),
      "T" },
    { "why-not", 0, 0, G_OPTION_ARG_FILENAME, &self->absent,
      N_ ("Ask why it does not pursue this goal, or follow this plan"), N_ ("GOAL") },
    { "depth", 0, 0, G_OPTION_ARG_FILENAME, &self->depth,
      N_ ("Go on into another agent’s reasons, up to N times (default: 0)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &self->seed, N_ ("Use this seed"), "N" },
    { "duration", 0, 0, G_OPTION_ARG_FILENAME, &self->duration,
      N_ ("Run for this long, such as 90s"), "T" },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->overrides,
      N_ ("Change a setting; may be repeated"), N_ ("PATH=VALUE") },
    G_OPTION_ENTRY_NULL,
  };

  return temper_cli_parse_one (
      argc, argv, _ ("FILE --agent A --at T"),
      _ ("Tells why an agent does what it does at a moment, with the numbers."), entries);
}

/* As it was typed, but fit to be compared and quoted. */
static char *
clean (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);

  return temper_text_strip (valid);
}

static bool
find_agent (const TemperModel *model, const char *typed, TemperQuestion *question)
{
  g_autofree char *name = clean (typed);
  g_autofree char *quoted = temper_text_excerpt (name);
  TemperNearest nearest = { .typed = name };

  question->agent = temper_model_find_thing (model, name);
  if (temper_model_is_agent (model, question->agent))
    return true;
  for (int i = 0; i < model->n_agents; i++)
    temper_nearest_offer (&nearest, model->things[i].name);

  g_autofree char *example =
      model->n_agents > 0
          ? g_strdup_printf (_ ("Name an agent, such as %s."), model->things[0].name)
          : g_strdup (_ ("The scenario has no agents."));
  g_autofree char *mend = temper_nearest_mend (&nearest, example);
  if (question->agent != TEMPER_NONE)
    temper_cli_fail (_ ("“%s” is not an agent, and so has no reasons. %s"), quoted, example);
  else
    temper_cli_fail (_ ("There is no agent “%s”. %s"), quoted, mend);
  return false;
}

/* A time as the story prints it: 0:42, 0:42.5 or 1:02:03. */
static bool
parse_stamp (const char *text, double *seconds)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 4);
  const guint count = g_strv_length (parts);

  *seconds = 0;
  for (guint i = 0; i < count; i++) {
    char *end = NULL;
    const double part = g_ascii_strtod (parts[i], &end);
    if (!g_ascii_isdigit (*parts[i]) || *end || (i > 0 && part >= 60) || !isfinite (part))
      return false;
    *seconds = 60 * *seconds + part;
  }
  return count == 2 || count == 3;
}

static bool
find_tick (const TemperModel *model, const char *typed, TemperQuestion *question)
{
  g_autofree char *text = clean (typed);
  g_autofree char *quoted = temper_text_excerpt (text);
  double seconds = 0;

  if ((temper_number_parse (text, TEMPER_UNIT_SECONDS, &seconds) != TEMPER_NUMBER_OK &&
       !parse_stamp (text, &seconds)) ||
      seconds < 0) {
    temper_cli_fail (
        _ ("--at takes a time from 0 on, such as 42s, 3min or 0:42, and “%s” is none."), quoted);
    return false;
  }
  if (temper_above (seconds, (double)model->last_tick * model->step)) {
    temper_cli_fail (
        _ ("The run ends at %s, before “%s”. Ask about an earlier time, or add --duration."),
        temper_digits_duration (model->duration).text, quoted);
    return false;
  }
  question->tick = MIN (temper_ticks (seconds, model->step), model->last_tick);
  return true;
}

static bool
find_absent (const TemperModel *model, const char *typed, TemperQuestion *question)
{
  g_autofree char *name = clean (typed);
  g_autofree char *problem = NULL;

  question->absent = temper_find_goal_or_plan (model, question->agent, name, &problem);
  if (!question->absent)
    temper_cli_fail ("%s", problem);
  return question->absent != NULL;
}

/* No events are kept: the explanation makes again the few that it needs. */
static TemperTrace *
record_up_to (TemperModel *model, gint64 tick, TemperDiagnostics *diagnostics)
{
  g_autoptr (TemperSim) sim = temper_sim_new (model, model->seed, NULL, diagnostics);

  if (!sim)
    return NULL;

  g_autoptr (TemperTrace) trace = temper_trace_new (model, sim, NULL, 0);
  while (temper_sim_tick (sim) < tick && temper_sim_step (sim))
    temper_trace_add_tick (trace, sim);
  temper_sim_report_fault (sim, diagnostics);
  return temper_sim_has_fault (sim) ? NULL : g_steal_pointer (&trace);
}

static TemperExit
explain (TemperModel *model, const TemperQuestion *question, TemperDiagnostics *diagnostics)
{
  g_autoptr (TemperTrace) trace = record_up_to (model, question->tick, diagnostics);

  if (!trace)
    return temper_cli_report (diagnostics);

  g_autoptr (TemperExplanation) explanation = temper_why_ask (trace, question);
  if (!explanation)
    return temper_cli_fail (_ ("There is not enough memory to replay the run."));

  g_autofree char *text = temper_explanation_to_text (explanation);
  fputs (text, stdout);
  if (explanation->onward != TEMPER_NONE)
    printf (_ ("\nTo go on into %s’s reasons, add --depth %d.\n"),
            temper_shipped_text ("agent", model->things[explanation->onward].name),
            question->depth + 1);
  return temper_cli_report (diagnostics);
}

TemperExit
temper_command_explain (int argc, char **argv)
{
  g_auto (Options) options = { 0 };
  g_autofree char *path = parse_options (&options, argc, argv);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  TemperQuestion question = { 0 };

  if (!path)
    return TEMPER_EXIT_BAD;
  if (!options.agent || !options.at)
    return temper_cli_fail (_ ("Say who and when, as in “--agent Max --at 42s”."));
  if (!temper_cli_count ("--depth", options.depth, 0, GREATEST_DEPTH, &question.depth))
    return TEMPER_EXIT_BAD;

  g_autoptr (TemperModel) model =
      temper_cli_load (path, options.overrides, options.seed, options.duration, diagnostics);
  if (!model)
    return temper_cli_report (diagnostics);
  if (!find_agent (model, options.agent, &question) || !find_tick (model, options.at, &question) ||
      (options.absent && !find_absent (model, options.absent, &question)))
    return TEMPER_EXIT_BAD;
  return explain (model, &question, diagnostics);
}
