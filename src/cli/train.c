#include "base/i18n.h"
#include "cli/batch.h"
#include "cli/rewrite.h"
#include "experiment/training.h"
#include "model/path.h"
#include "scenario/encoding.h"
#include "scenario/load.h"
#include "scenario/network-edit.h"

#define EMPTY_LIBRARY "<library version=\"1\" title=\"A trained amygdala\">\n</library>\n"

enum { MOST_SAMPLES = 1000000, MOST_STEPS = 1000000, STEPS_A_REPORT = 20 };

typedef struct {
  char *agent, *hidden, *samples, *steps, *seed;
  TemperOutput output;
} Options;

/* What is to be trained, and the text that will hold the result. */
typedef struct {
  TemperModel *model;
  TemperThingId agent; /* TEMPER_NONE for the paper's rules */
  TemperEncoding encoding;
  char *text;
} Pupil;

static bool
read_plan (const Options *options, TemperTrainingPlan *plan)
{
  return temper_cli_count ("--hidden", options->hidden, 1, TEMPER_MOST_HIDDEN_UNITS,
                           &plan->n_hidden) &&
         temper_cli_count ("--samples", options->samples, 1, MOST_SAMPLES, &plan->n_samples) &&
         temper_cli_count ("--steps", options->steps, 1, MOST_STEPS, &plan->n_steps) &&
         temper_cli_count ("--seed", options->seed, 0, G_MAXINT, &plan->seed);
}

/* The first with an amygdala among all agents, or those that the name stands for. */
static bool
find_agent (Pupil *self, const char *name)
{
  const TemperModel *model = self->model;
  const TemperThingId named = name ? temper_model_find_thing (model, name) : TEMPER_NONE;
  const int kind = name ? temper_model_find_kind (model, name) : TEMPER_NONE;

  for (int i = 0; i < model->n_things; i++) {
    const TemperThingId thing = model->in_file_order[i];
    const TemperAmygdala *amygdala = model->things[thing].blueprint->amygdala;
    if (!amygdala ||
        (name && (named != TEMPER_NONE ? thing != named : !temper_model_is_a (model, thing, kind))))
      continue;
    if (self->agent == TEMPER_NONE)
      self->agent = thing;
    if (!temper_amygdala_rules_equal (&amygdala->rules,
                                      &model->things[self->agent].blueprint->amygdala->rules)) {
      temper_cli_fail (_ ("%s and %s have different rules. Name one agent with --agent."),
                       model->things[self->agent].name, model->things[thing].name);
      return false;
    }
  }
  if (self->agent != TEMPER_NONE)
    return true;

  TemperNearest nearest = { .typed = name ? name : "" };
  temper_model_offer_names (model, &nearest);

  g_autofree char *mend = temper_nearest_mend (&nearest, _ ("Name an agent, a group or a kind."));
  if (!name)
    temper_cli_fail (_ (
        "No agent has an <amygdala>. Give it one, or leave the file out to train on the paper’s rules."));
  else if (named == TEMPER_NONE && kind == TEMPER_NONE)
    temper_cli_fail (_ ("Unknown name “%s”. %s"), name, mend);
  else
    temper_cli_fail (_ ("“%s” has no <amygdala>. Give it one, or name another agent."), name);
  return false;
}

/* Warnings are left out: the likeliest is the one that training is about to mend. */
static bool
load (Pupil *self, const char *path, const char *agent)
{
  g_autofree char *name = agent ? g_utf8_make_valid (agent, -1) : NULL;
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  self->text =
      path ? temper_text_read (path, &self->encoding, diagnostics) : g_strdup (EMPTY_LIBRARY);
  if (self->text)
    self->model = temper_load_text (path ? path : "", self->text,
                                    &(TemperLoadOptions){ .accepts_library = !path }, diagnostics);
  if (!self->model) {
    temper_cli_report (diagnostics);
    return false;
  }
  return !path || find_agent (self, name);
}

static bool
show_progress (int step, double error, void *data)
{
  const TemperTrainingPlan *plan = data;

  if (step % STEPS_A_REPORT == 0)
    temper_progress_show (_ ("Step %d of %d, error %s"), step, plan->n_steps,
                          temper_digits_fixed (error, 4).text);
  return !temper_interruption_has_come ();
}

static TemperExit
store (const Pupil *self, const TemperFit *fit, TemperOutput *output)
{
  const TemperStoredNetwork network = {
    TEMPER_STANDARD_NETWORK, { fit->n_hidden, fit->weights }, fit->rules, fit->error
  };
  g_autoptr (TemperEdit) edit = temper_edit_new (self->text);
  g_autofree char *name = temper_edit_store_network (edit, self->model, self->agent, &network);

  if (!temper_rewrite (output, self->model, temper_edit_text (edit), &self->encoding))
    return TEMPER_EXIT_BAD;
  fprintf (temper_output_is_standard (output) ? stderr : stdout,
           _ ("The network “%s” has an RMS error of %s on %d fresh samples.\n"), name,
           temper_digits_fixed (fit->error, 4).text, TEMPER_FRESH_SAMPLES);
  return TEMPER_EXIT_DONE;
}

static TemperExit
train (const Pupil *self, TemperTrainingPlan plan, TemperOutput *output)
{
  const TemperAmygdalaRules *rules =
      self->agent != TEMPER_NONE ? &self->model->things[self->agent].blueprint->amygdala->rules
                                 : temper_amygdala_paper_rules ();
  g_autofree TemperFit *fit = temper_train (rules, &plan, show_progress, &plan);

  temper_progress_hide ();
  if (temper_interruption_has_come ())
    return TEMPER_EXIT_BAD;
  if (!fit)
    return temper_cli_fail (_ ("There is not enough memory to train. Lower --hidden."));
  return store (self, fit, output);
}

static TemperExit
run (char **files, Options *options, Pupil *pupil)
{
  TemperTrainingPlan plan = TEMPER_USUAL_TRAINING;

  if (files[0] && files[1])
    return temper_cli_fail (_ ("Name one file at most."));
  if (options->agent && !files[0])
    return temper_cli_fail (_ ("--agent needs the scenario that the agent is in. Name its file."));
  if (!options->output.path)
    return temper_cli_fail (_ ("Say where the network goes, with --output OUT.xml."));
  temper_interruption_catch ();
  if (!read_plan (options, &plan) || !load (pupil, files[0], options->agent) ||
      !temper_outputs_open (&options->output, 1, pupil->model))
    return TEMPER_EXIT_BAD;
  return train (pupil, plan, &options->output);
}

TemperExit
temper_command_train (int argc, char **argv)
{
  Options options = { 0 };
  Pupil pupil = { .agent = TEMPER_NONE, .encoding = TEMPER_ENCODING_UTF8 };
  const GOptionEntry entries[] = {
    { "agent", 0, 0, G_OPTION_ARG_FILENAME, &options.agent,
      N_ ("Whose rules to fit, where they differ"), N_ ("NAME") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output.path,
      N_ ("Write the scenario with the network in it"), N_ ("OUT.xml") },
    { "hidden", 0, 0, G_OPTION_ARG_FILENAME, &options.hidden, N_ ("Hidden units (default: 32)"),
      "N" },
    { "samples", 0, 0, G_OPTION_ARG_FILENAME, &options.samples,
      N_ ("Samples to learn from (default: 4000)"), "N" },
    { "steps", 0, 0, G_OPTION_ARG_FILENAME, &options.steps,
      N_ ("Steps of L-BFGS at most (default: 1500)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &options.seed,
      N_ ("Draws the samples and the first weights (default: 1)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) files = temper_cli_parse (
      argc, argv, _ ("[FILE]"),
      _ ("Fits a network to an amygdala’s rules. Without a file it fits the paper’s, and writes a library."),
      entries);
  const TemperExit status = files ? run (files, &options, &pupil) : TEMPER_EXIT_BAD;

  g_clear_pointer (&pupil.model, temper_model_unref);
  g_free (pupil.text);
  temper_output_clear (&options.output);
  g_free (options.agent);
  g_free (options.hidden);
  g_free (options.samples);
  g_free (options.steps);
  g_free (options.seed);
  return status;
}
