/* Shard I of N holds runs I, I + N, I + 2N and so on. So the rows alone show most gaps, and the
 * manifests, where there are any, show the rest. */

#include "experiment/merge.h"

#include <string.h>

#include "base/i18n.h"
#include "experiment/shard-table.h"

typedef struct {
  const TemperShardFile *file;
  TemperShardTable table;
  bool is_vouched_for; /* by the checksum in its manifest */
  int index;           /* from 1; 0 if nothing tells it */
} Shard;

typedef struct {
  TemperArena *arena;
  TemperDiagnostics *diagnostics;
  Shard *shards;
  int n_files;
  const Shard *witness; /* the first that has a manifest */
  int n_shards, n_runs;
  const Shard **by_index; /* from 0 */
} Merge;

G_GNUC_PRINTF (3, 4)
static bool
refuse (Merge *self, const Shard *shard, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  temper_diagnostics_add_for_file (self->diagnostics, shard ? shard->file->path : NULL, message);
  return false;
}

static int
count_cells (const char *line)
{
  int count = 1;

  for (; *line; line++)
    count += *line == ',';
  return count;
}

/* Empty beyond the last. */
static const char *
cell_at (const char *line, int column)
{
  for (; column > 0 && *line; line++)
    column -= *line == ',';
  return line;
}

static int
run_at (const Shard *shard, int row)
{
  return (int)g_ascii_strtoll (shard->table.rows[row].text, NULL, 10);
}

static int
seed_in (const char *row)
{
  return (int)g_ascii_strtoll (cell_at (row, 1), NULL, 10);
}

/* NULL if it has no manifest, or one that gives none. */
static const char *
checksum_due (const Shard *shard)
{
  return shard->file->manifest ? shard->file->manifest->checksum : NULL;
}

static bool
read_table (Merge *self, Shard *shard)
{
  const char *problem =
      temper_shard_table_read (&shard->table, self->arena, shard->file->text, shard->file->length);

  shard->is_vouched_for = !problem && checksum_due (shard) &&
                          temper_shard_table_has_checksum (&shard->table, checksum_due (shard));
  if (!problem && !shard->is_vouched_for)
    problem = shard->table.doubt;
  return !problem || refuse (self, shard, "%s", problem);
}

/* This comes last, since every other check can name a line. */
static bool
is_unchanged (Merge *self, Shard *shard)
{
  return shard->is_vouched_for || !checksum_due (shard) ||
         refuse (
             self, shard,
             _ ("Its measures or their titles have changed since the sweep wrote them, as when a spreadsheet rounds numbers. Use the file as it was written, or run this shard again."));
}

static bool
is_of_same_sweep (Merge *self, Shard *shard)
{
  const TemperManifest *own = shard->file->manifest;
  const Shard *model = self->witness ? self->witness : &self->shards[0];
  const char *difference = own ? temper_manifest_compare (own, model->file->manifest) : NULL;

  if (!difference && own && own->shard.count != self->n_shards)
    difference = _ ("The numbers of shards differ.");
  if (!difference && !g_str_equal (shard->table.header, model->table.header))
    difference = _ ("The columns differ.");
  return !difference || refuse (self, shard, _ ("This is a shard of another sweep than “%s”. %s"),
                                model->file->path, difference);
}

/* Without a manifest, the step from one run to the next is the number of shards. */
static int
count_shards (const Merge *self)
{
  if (self->witness)
    return self->witness->file->manifest->shard.count;
  for (const Shard *shard = self->shards; shard < self->shards + self->n_files; shard++)
    if (shard->table.n_rows > 1)
      return CLAMP (run_at (shard, 1) - run_at (shard, 0), 1, TEMPER_MOST_SHARDS);

  int count = self->n_files;
  for (const Shard *shard = self->shards; shard < self->shards + self->n_files; shard++)
    count = MAX (count, shard->table.n_rows > 0 ? run_at (shard, 0) : 0);
  return count;
}

static bool
place (Merge *self, Shard *shard)
{
  const TemperManifest *manifest = shard->file->manifest;

  if (!manifest && shard->table.n_rows == 0)
    return true;
  shard->index = manifest ? manifest->shard.index : (run_at (shard, 0) - 1) % self->n_shards + 1;
  for (int row = 0; row < shard->table.n_rows; row++) {
    const gint64 due = shard->index + (gint64)row * self->n_shards;
    if (run_at (shard, row) != due)
      return refuse (
          self, shard,
          _ ("Line %d has run %d, where shard %d of %d has run %s. Rows are missing or doubled, or the shard is of another sweep."),
          shard->table.rows[row].line, run_at (shard, row), shard->index, self->n_shards,
          temper_digits ((double)due).text);
  }
  if (self->by_index[shard->index - 1])
    return refuse (self, shard,
                   _ ("Shard %d of %d is given twice: “%s” is the same one. Name each once."),
                   shard->index, self->n_shards, self->by_index[shard->index - 1]->file->path);
  self->by_index[shard->index - 1] = shard;
  self->n_runs =
      MAX (self->n_runs, shard->table.n_rows > 0 ? run_at (shard, shard->table.n_rows - 1) : 0);
  return true;
}

static int
count_seeds (const Merge *self)
{
  int count = 1;

  for (const Shard *shard = self->shards; shard < self->shards + self->n_files; shard++)
    for (int row = 0; row < shard->table.n_rows; row++)
      count = MAX (count, seed_in (shard->table.rows[row].text));
  return count;
}

static bool
is_complete (Merge *self)
{
  bool is_whole = true;

  for (int index = 1; index <= self->n_shards && !temper_diagnostics_is_full (self->diagnostics);
       index++) {
    const Shard *shard = self->by_index[index - 1];
    const int n_due = (self->n_runs + self->n_shards - index) / self->n_shards;
    if (!shard && (n_due > 0 || self->n_files < self->n_shards))
      is_whole =
          refuse (self, NULL, _ ("Shard %d of %d is missing. Run it, and name it with the others."),
                  index, self->n_shards);
    else if (shard && shard->table.n_rows != n_due)
      is_whole =
          refuse (self, shard, _ ("This shard has %d of its %d rows. Run it again, with --resume."),
                  shard->table.n_rows, n_due);
  }
  return is_whole &&
         (self->n_files == self->n_shards ||
          refuse (self, NULL,
                  _ ("%d files are named, and the sweep has %d shards. Name each once."),
                  self->n_files, self->n_shards));
}

static const Shard *
shard_of (const Merge *self, int run)
{
  return self->by_index[run % self->n_shards];
}

static const char *
row_of (const Merge *self, int run)
{
  return shard_of (self, run)->table.rows[run / self->n_shards].text;
}

static bool
refuse_row (Merge *self, int run)
{
  return refuse (
      self, shard_of (self, run),
      _ ("Line %d does not fit the seeds and values of the other shards. It is of another sweep, or damaged."),
      shard_of (self, run)->table.rows[run / self->n_shards].line);
}

static bool
fits_design (Merge *self)
{
  const TemperManifest *manifest = self->witness->file->manifest;
  g_autoptr (TemperResults) results = temper_results_new (manifest->design, TEMPER_WHOLE_SWEEP,
                                                          (const char *const *)manifest->measures,
                                                          (int)g_strv_length (manifest->measures));

  for (int run = 0; run < self->n_runs; run++)
    if (!temper_results_read_row (results, row_of (self, run)))
      return refuse_row (self, run);
  return true;
}

/* The runs of a point agree up to the last column that is surely a path, since it has a dot. */
static bool
fits_itself (Merge *self, int n_seeds)
{
  const char *header = self->shards[0].table.header;
  const char *prefixed = strstr (header, "," TEMPER_MEASURE_PREFIX);
  const char *dot = g_strrstr_len (header, prefixed ? prefixed - header : -1, ".");
  const int last_path = dot ? count_cells (header) - count_cells (dot) : 0;

  for (int run = 0; run < self->n_runs; run++) {
    const char *row = row_of (self, run);
    const char *first = row_of (self, run - run % n_seeds);
    const char *last = cell_at (row, last_path);
    if (seed_in (row) != run % n_seeds + 1 ||
        (dot && strncmp (cell_at (row, 2), cell_at (first, 2),
                         (gsize)(last - cell_at (row, 2)) + strcspn (last, ",") + 1) != 0))
      return refuse_row (self, run);
  }
  return true;
}

static bool
do_each (Merge *self, bool (*step) (Merge *self, Shard *shard))
{
  bool is_sound = true;

  for (int i = 0; i < self->n_files; i++)
    is_sound &= step (self, &self->shards[i]);
  return is_sound;
}

static bool
check (Merge *self)
{
  if (!do_each (self, read_table))
    return false;
  self->n_shards = count_shards (self);
  self->by_index = TEMPER_NEW (self->arena, const Shard *, self->n_shards);
  if (!do_each (self, is_of_same_sweep) || !do_each (self, place))
    return false;
  if (self->witness) {
    self->n_runs = (int)temper_design_count_runs (self->witness->file->manifest->design);
    return is_complete (self) && fits_design (self) && do_each (self, is_unchanged);
  }

  /* The sweep is at least long enough for its last point to have every seed. */
  const int n_seeds = count_seeds (self);
  self->n_runs = MAX ((int)ceil ((double)self->n_runs / n_seeds), 1) * n_seeds;
  return is_complete (self) && fits_itself (self, n_seeds);
}

static TemperManifest *
manifest_of_whole (const Merge *self, const GString *table)
{
  for (const Shard *shard = self->shards; shard < self->shards + self->n_files; shard++) {
    if (!shard->file->manifest) {
      temper_diagnostics_add (
          self->diagnostics, TEMPER_WARNING, (TemperPlace){ 0 },
          _ ("“%s” has no manifest beside it, so nothing shows that the shards are of one scenario."),
          shard->file->path);
      return NULL;
    }
  }

  g_autofree char *text = temper_manifest_write (self->witness->file->manifest);
  TemperManifest *whole = temper_manifest_read (text);
  whole->shard = TEMPER_WHOLE_SWEEP;
  whole->n_rows = self->n_runs;
  g_free (whole->checksum);
  whole->checksum =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, table->str, (gssize)table->len);
  return whole;
}

char *
temper_merge (const TemperShardFile *files, int n_files, TemperManifest **manifest,
              TemperDiagnostics *diagnostics)
{
  g_autoptr (TemperArena) arena = temper_arena_new ();
  Merge merge = { arena, diagnostics, TEMPER_NEW (arena, Shard, n_files), n_files };

  for (int i = n_files - 1; i >= 0; i--) {
    merge.shards[i].file = &files[i];
    merge.witness = files[i].manifest ? &merge.shards[i] : merge.witness;
  }
  if (!check (&merge))
    return NULL;

  GString *text = g_string_append_c (g_string_new (merge.shards[0].table.header), '\n');
  for (int run = 0; run < merge.n_runs; run++)
    g_string_append_c (g_string_append (text, row_of (&merge, run)), '\n');
  *manifest = manifest_of_whole (&merge, text);
  return g_string_free (text, FALSE);
}
