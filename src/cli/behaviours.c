/* Counts what an agent improvises, beside a control that does one atom at a time. */

#include "base/i18n.h"
#include "cli/batch.h"
#include "cli/output.h"
#include "experiment/census.h"
#include "model/path.h"
#include "run/csv.h"

enum { COMPOSITE, CONTROL, N_METHODS };

typedef struct {
  TemperBatchOptions batch;
  char *agent_name, *with, *after;
  TemperOutput csv;

  TemperDiagnostics *diagnostics;
  TemperSubject *subject;
  TemperThingId agent;
  const TemperBlueprint *blueprint;
  TemperCensus *censuses[N_METHODS];
  GString *text, *table;
} Count;

static void
count_clear (Count *self)
{
  temper_batch_options_clear (&self->batch);
  g_free (self->agent_name);
  g_free (self->with);
  g_free (self->after);
  temper_output_clear (&self->csv);
  for (int i = 0; i < N_METHODS; i++)
    g_clear_pointer (&self->censuses[i], temper_census_free);
  g_clear_pointer (&self->subject, temper_subject_unref);
  temper_diagnostics_free (self->diagnostics);
  g_string_free (self->text, TRUE);
  g_string_free (self->table, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Count, count_clear)

static char *
parse_options (Count *self, int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "agent", 0, 0, G_OPTION_ARG_FILENAME, &self->agent_name,
      N_ ("Whose behaviours to count (default: the first with a repertoire)"), N_ ("NAME") },
    { "with", 0, 0, G_OPTION_ARG_FILENAME, &self->with,
      N_ ("Count what is done together with these atoms"), N_ ("ATOM,…") },
    { "after", 0, 0, G_OPTION_ARG_FILENAME, &self->after,
      N_ ("Count what is done next after these atoms"), N_ ("ATOM,…") },
    { "seeds", 0, 0, G_OPTION_ARG_FILENAME, &self->batch.seeds,
      N_ ("Try seeds 1 to N (default: 20)"), "N" },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->batch.overrides,
      N_ ("Change a setting; may be repeated"), N_ ("PATH=VALUE") },
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &self->csv.path, N_ ("Write the tables as CSV"),
      N_ ("OUT") },
    G_OPTION_ENTRY_NULL,
  };

  return temper_cli_parse_one (
      argc, argv, _ ("FILE"),
      _ ("Counts the behaviours that an agent improvises, beside a control that does one atom at a time."),
      entries);
}

static bool
complain_of_name (const char *option, const TemperNearest *nearest, const char *advice)
{
  g_autofree char *mend = temper_nearest_mend (nearest, advice);

  temper_cli_fail (_ ("In %s: Unknown name “%s”. %s"), option, nearest->typed, mend);
  return false;
}

static bool
find_agent (Count *self, const TemperModel *model)
{
  g_autofree char *name = self->agent_name ? g_utf8_make_valid (self->agent_name, -1) : NULL;
  TemperNearest nearest = { .typed = name };

  self->agent = name ? temper_model_find_thing (model, name) : TEMPER_NONE;
  for (int i = 0; !name && self->agent == TEMPER_NONE && i < model->n_things; i++)
    if (model->things[model->in_file_order[i]].blueprint->repertoire)
      self->agent = model->in_file_order[i];
  if (name && self->agent == TEMPER_NONE) {
    temper_model_offer_names (model, &nearest);
    return complain_of_name ("--agent", &nearest, _ ("Name an agent that has a repertoire."));
  }
  self->blueprint = self->agent != TEMPER_NONE ? model->things[self->agent].blueprint : NULL;
  if (self->blueprint && self->blueprint->repertoire)
    return true;
  temper_cli_fail (_ ("There are no behaviours to count. Give the agent a <repertoire>."));
  return false;
}

static bool
name_atoms (const Count *self, const char *option, const char *list, TemperCompany *company)
{
  g_autofree char *valid = g_utf8_make_valid (list ? list : "", -1);
  g_auto (GStrv) names = g_strsplit_set (valid, ", ", -1);

  for (int i = 0; names[i]; i++) {
    g_autofree char *path = g_strconcat ("atom.", names[i], NULL);
    const TemperPart *atom = temper_blueprint_find_part (self->blueprint, path);
    TemperNearest nearest = { .typed = names[i] };
    if (atom) {
      company->is_named[atom->index] = true;
    } else if (*names[i]) {
      temper_blueprint_offer_words (self->blueprint, "atom", &nearest);
      return complain_of_name (option, &nearest, _ ("Name atoms of the agent’s repertoire."));
    }
  }
  return true;
}

static bool
take_census (Count *self, int method, int n_seeds)
{
  g_autofree char *setting =
      g_strconcat (temper_subject_model (self->subject)->things[self->agent].name,
                   ".repertoire.composite=", method == COMPOSITE ? "true" : "false", NULL);
  g_autoptr (TemperModel) model =
      temper_subject_load (self->subject, (const char *[]){ setting, NULL }, self->diagnostics);
  TemperCensus *census = self->censuses[method] = temper_census_new (self->blueprint->repertoire);
  bool is_whole = model && name_atoms (self, "--with", self->with, &census->with) &&
                  name_atoms (self, "--after", self->after, &census->after);

  for (int seed = 1; seed <= n_seeds && is_whole; seed++) {
    temper_progress_show (_ ("Run %d of %d"), method * n_seeds + seed, N_METHODS * n_seeds);
    is_whole = temper_census_run (census, model, self->agent, seed, self->diagnostics);
  }
  temper_progress_hide ();
  return is_whole;
}

static void
add_heading (Count *self, const char *heading)
{
  g_string_append_printf (self->text, "%s%s\n%11s %9s\n", self->text->len > 0 ? "\n" : "", heading,
                          _ ("composite"), _ ("control"));
}

/* A row with a label is a count, and one without is an atom's share. */
static void
add_row (Count *self, const char *table, const char *key, const char *label, const double *values)
{
  g_string_append_printf (self->table, "%s,", table);
  temper_csv_append_text (self->table, key);
  for (int i = 0; i < N_METHODS; i++) {
    g_string_append_printf (self->table, ",%s", temper_digits (values[i]).text);
    g_string_append_printf (self->text, label ? "%*s " : "%*s%%", i == 0 ? 10 : 9,
                            temper_digits_fixed (label ? values[i] : 100 * values[i], 1).text);
  }
  g_string_append_c (self->table, '\n');
  g_string_append_printf (self->text, "  %s\n", label ? label : key);
}

#define BOTH(field, divisor)                                                                       \
  ((double[]){ self->censuses[COMPOSITE]->field / (double)(divisor),                               \
               self->censuses[CONTROL]->field / (double)(divisor) })

static void
add_distinct (Count *self, int n_seeds)
{
  static const char *const keys[] = { "one_atom", "two_atoms", "three_atoms" };
  static const char *const labels[] = { N_ ("of one atom"), N_ ("of two atoms"),
                                        N_ ("of three atoms") };
  double totals[N_METHODS] = { 0 };

  add_heading (self, _ ("Distinct behaviours in a run"));
  for (int size = 0; size < TEMPER_N_BODY_PARTS; size++) {
    const double *means = BOTH (n_distinct[size], n_seeds);
    add_row (self, "distinct", keys[size], _ (labels[size]), means);
    for (int i = 0; i < N_METHODS; i++)
      totals[i] += means[i];
  }
  add_row (self, "distinct", "total", _ ("in all"), totals);
  add_row (self, "distinct", "fewest", _ ("in the run with the fewest"), BOTH (fewest, 1));
  add_row (self, "distinct", "most", _ ("in the run with the most"), BOTH (most, 1));
  add_row (self, "choices", "all", _ ("choices in a run"), BOTH (n_behaviours, n_seeds));
  if (totals[CONTROL] > 0)
    g_string_append_printf (self->text, _ ("That is %s times the control’s variety.\n"),
                            temper_digits_fixed (totals[COMPOSITE] / totals[CONTROL], 2).text);
}

typedef struct {
  const char *name;
  double shares[N_METHODS];
} Share;

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  for (int i = 0; i < N_METHODS; i++)
    if (((const Share *)a)->shares[i] != ((const Share *)b)->shares[i])
      return ((const Share *)a)->shares[i] < ((const Share *)b)->shares[i] ? 1 : -1;
  return 0;
}

static void
add_shares (Count *self, const char *table, const TemperCompany *composite,
            const TemperCompany *control)
{
  const TemperRepertoire *repertoire = self->blueprint->repertoire;
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Share));

  for (int i = 0; i < repertoire->n_atoms; i++) {
    const Share row = { repertoire->atoms[i].part->name,
                        { composite->counts[i] / (double)MAX (composite->n_behaviours, 1),
                          control->counts[i] / (double)MAX (control->n_behaviours, 1) } };
    if (!composite->is_named[i] && composite->counts[i] + control->counts[i] > 0)
      g_array_append_val (rows, row);
  }
  g_array_sort (rows, compare_shares);
  for (guint i = 0; i < rows->len; i++)
    add_row (self, table, g_array_index (rows, Share, i).name, NULL,
             g_array_index (rows, Share, i).shares);
}

static void
make_tables (Count *self, int n_seeds)
{
  TemperCensus *const *censuses = self->censuses;

  g_string_append (self->table, "table,row,composite,control\n");
  add_distinct (self, n_seeds);
  if (self->with) {
    add_heading (self, _ ("Done together with the atoms of --with"));
    add_shares (self, "with", &censuses[COMPOSITE]->with, &censuses[CONTROL]->with);
    add_row (self, "choices", "with", _ ("such behaviours in a run"),
             BOTH (with.n_behaviours, n_seeds));
  }
  if (self->after) {
    add_heading (self, _ ("Done next after the atoms of --after"));
    add_shares (self, "after", &censuses[COMPOSITE]->after, &censuses[CONTROL]->after);
    add_row (self, "choices", "after", _ ("such behaviours in a run"),
             BOTH (after.n_behaviours, n_seeds));
  }
}

static bool
count (Count *self, const char *path, int n_seeds)
{
  self->subject = temper_batch_load (&self->batch, path, self->diagnostics);
  if (!self->subject || !find_agent (self, temper_subject_model (self->subject)) ||
      !temper_outputs_open (&self->csv, 1, temper_subject_model (self->subject)) ||
      !take_census (self, COMPOSITE, n_seeds) || !take_census (self, CONTROL, n_seeds))
    return false;
  make_tables (self, n_seeds);
  if (!temper_output_is_standard (&self->csv))
    fputs (self->text->str, stdout);
  if (self->csv.path)
    temper_output_write (&self->csv, self->table->str, self->table->len);
  return temper_output_close (&self->csv);
}

TemperExit
temper_command_behaviours (int argc, char **argv)
{
  g_auto (Count) self = { .diagnostics = temper_diagnostics_new (),
                          .text = g_string_new (NULL),
                          .table = g_string_new (NULL) };
  g_autofree char *path = parse_options (&self, argc, argv);
  int n_seeds = TEMPER_USUAL_SEEDS;

  if (!path || !temper_batch_counts (&self.batch, &n_seeds, &(int){ 0 }))
    return TEMPER_EXIT_BAD;

  const bool is_done = count (&self, path, n_seeds);
  const TemperExit status = temper_cli_report (self.diagnostics);
  return is_done ? status : TEMPER_EXIT_BAD;
}
