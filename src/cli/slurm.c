#include "cli/slurm.h"

/* The user's words stand only within quotes, never in a comment or an #SBATCH line. The jobs run
 * this same script, which sbatch has copied. */
static const char introduction[] =
    "#!/bin/sh\n"
    "# Submits a sweep to Slurm: a job array of shards, and a job that merges them.\n"
    "#\n"
    "#   sh THIS-FILE [SBATCH-OPTION...]      such as --partition=short --cpus-per-task=4\n"
    "#\n"
    "# Running it again goes on from the rows that are done.\n"
    "set -eu\n"
    "\n";

static const char steps[] =
    "\n"
    "case ${1-} in\n"
    "  shard)\n"
    "    sweep --shard \"$SLURM_ARRAY_TASK_ID/$shards\" --csv \"$folder/$SLURM_ARRAY_TASK_ID.csv\"\n"
    "    ;;\n"
    "  merge)\n"
    "    cd \"$folder\"\n"
    "    # shellcheck disable=SC2046 # the list is meant to split\n"
    "    \"$temper\" merge $(seq -f %.0f.csv \"$shards\") --csv \"$csv\"\n"
    "    summarise\n"
    "    ;;\n"
    "  *)\n"
    "    mkdir -p \"$folder\"\n"
    "    logs=$(printf %s \"$folder\" | sed 's/%/%%/g')\n"
    "    array=$(sbatch --parsable --job-name=temper-sweep --output=\"$logs/%a.log\" \\\n"
    "      --array=\"1-$shards\" \"$@\" \"$0\" shard)\n"
    "    # After a shard has failed, too: the merge then says which.\n"
    "    merge=$(sbatch --parsable --job-name=temper-merge --output=\"$logs/merge.log\" \\\n"
    "      \"$@\" --dependency=\"afterany:${array%%;*}\" \"$0\" merge)\n"
    "    echo \"Submitted job array ${array%%;*} and merge job ${merge%%;*}.\"\n"
    "    ;;\n"
    "esac\n";

static void
append_quoted (GString *script, const char *before, const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  g_string_append (script, before);
  g_string_append (script, quoted);
}

static void
append_path (GString *script, const char *before, const char *path)
{
  g_autofree char *folder = g_get_current_dir ();
  g_autofree char *whole =
      g_path_is_absolute (path) ? g_strdup (path) : g_build_filename (folder, path, NULL);

  append_quoted (script, before, whole);
}

static void
append_design (GString *script, const TemperDesign *design)
{
  const bool is_grid = design->kind == TEMPER_DESIGN_GRID;

  for (const TemperFactor *factor = design->factors; factor < design->factors + design->n_factors;
       factor++) {
    g_autoptr (GString) range = g_string_new (factor->path);
    g_string_append_printf (range, "=%s:%s", temper_digits (factor->low).text,
                            temper_digits (factor->high).text);
    if (is_grid)
      g_string_append_printf (range, ":%d", factor->count);
    append_quoted (script, " \\\n    --vary=", range->str);
  }
  g_string_append_printf (script, " \\\n    --design=%s --seeds=%d",
                          temper_design_kind_name (design->kind), design->n_seeds);
  if (!is_grid)
    g_string_append_printf (script, " --samples=%d", temper_design_samples (design));
}

static void
append_functions (GString *script, const TemperSlurmJob *job)
{
  append_path (script, "\nsweep() {\n  \"$temper\" sweep ",
               temper_subject_source (job->subject)->path);
  for (const char *const *override = temper_subject_overrides (job->subject); *override; override++)
    append_quoted (script, " \\\n    --set=", *override);
  append_design (script, job->design);
  g_string_append (script, " \\\n    --jobs=\"${SLURM_CPUS_PER_TASK:-1}\" --resume \"$@\"\n}\n");

  g_string_append (script,
                   "\n# No run is left to do by then.\nsummarise() {\n  sweep --csv \"$csv\"");
  if (job->sensitivity)
    append_path (script, " --sensitivity=", job->sensitivity);
  if (job->chart)
    append_path (script, " --chart=", job->chart);
  g_string_append (script, "\n}\n");
}

char *
temper_slurm_script (const TemperSlurmJob *job)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  GString *script = g_string_new (introduction);

  append_quoted (script, "temper=", program ? program : "temper-cli");
  append_path (script, "\ncsv=", job->csv);
  g_string_append_printf (script, "\nfolder=$csv.shards\nshards=%d\n", job->n_shards);
  append_functions (script, job);
  return g_string_free (g_string_append (script, steps), FALSE);
}
