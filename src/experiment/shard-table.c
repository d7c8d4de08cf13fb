#include "experiment/shard-table.h"

#include <string.h>

#include "base/i18n.h"
#include "base/names.h"
#include "experiment/results.h"
#include "run/csv.h"

enum { N_COUNTERS = 2 }; /* run and seed */

typedef struct {
  TemperShardTable *table;
  TemperArena *arena;
  const char *problem;
  int line;
  char separator;
  char decimal_mark; /* the first that is met, or 0 */
  GPtrArray *titles; /* an empty one heads a column that is passed over */
  GPtrArray *cells;
  GString *text;
} Reader;

G_GNUC_PRINTF (2, 3)
static const char *
say (const Reader *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return temper_arena_strdup (self->arena, message);
}

static const char *
say_no_table (void)
{
  return _ (
      "This is not the table of a sweep, which begins with the titles “run” and “seed”. Name only the files that --shard wrote.");
}

/* Splits the line in place, and leaves out the empty cells at its end. Gives the number of cells
 * with those. No title or number holds a quote, so only a pair around a cell means anything. */
static guint
split (const Reader *self, char *line, GPtrArray *cells)
{
  guint n_filled = 0;

  g_ptr_array_set_size (cells, 0);
  for (char *cell = line, *next; cell; cell = next) {
    next = strchr (cell, self->separator);
    if (next)
      *next++ = '\0';

    const gsize length = strlen (g_strstrip (cell));
    if (length > 1 && cell[0] == '"' && cell[length - 1] == '"') {
      cell[length - 1] = '\0';
      g_strstrip (++cell);
    }
    g_ptr_array_add (cells, cell);
    n_filled = *cell ? cells->len : n_filled;
  }

  const guint n_written = cells->len;
  g_ptr_array_set_size (cells, (int)n_filled);
  return n_written;
}

static void
read_header (Reader *self, char *line)
{
  const char *separator = strpbrk (line, ",;\t");
  const GPtrArray *titles = self->titles;

  self->separator = (char)(separator ? *separator : ',');
  split (self, line, self->titles);
  if (titles->len == 0)
    return;
  for (guint i = 0; i < titles->len; i++) {
    const char *title = titles->pdata[i];
    if (*title)
      temper_csv_append_text (self->text, title);
    g_string_append (self->text, *title ? "," : "");
  }
  if (!g_str_has_prefix (self->text->str, "run,seed,"))
    self->problem = say_no_table ();
  self->table->header = temper_arena_strndup (self->arena, self->text->str, self->text->len - 1);
}

/* A comma is a decimal mark only between semicolons. Where a file has both marks, one of them
 * groups thousands, and nothing tells which. */
static bool
parse_number (Reader *self, const char *cell, double *value)
{
  const char *mark = strpbrk (cell, self->separator == ';' ? ".," : ".");
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  char *end = NULL;

  if (g_strlcpy (digits, cell, sizeof digits) >= sizeof digits ||
      (mark && self->decimal_mark && *mark != self->decimal_mark))
    return false;
  if (mark) {
    self->decimal_mark = *mark;
    digits[mark - cell] = '.';
  }
  *value = g_ascii_strtod (digits, &end);
  return end > digits && !*end;
}

static bool
append_cell (Reader *self, bool is_counter, const char *cell)
{
  double value = 0;

  if (!is_counter && !*cell)
    return true;
  if (!parse_number (self, cell, &value) ||
      (is_counter && !(value >= 1 && value <= TEMPER_MOST_RUNS && value == floor (value))))
    return false;
  g_string_append (self->text, isnan (value) ? TEMPER_FAULT_CELL : temper_digits (value).text);
  return true;
}

static void
refuse_cell (Reader *self, const char *whole_title, const char *cell)
{
  g_autofree char *quoted = temper_text_excerpt (cell);
  g_autofree char *title = temper_text_excerpt (whole_title);

  self->problem =
      *title
          ? say (
                self,
                _ ("Line %d has “%s” under “%s”, which is no number that a sweep writes there. Use the file as it was written, or run this shard again."),
                self->line, quoted, title)
          : say (self, _ ("Line %d has “%s” in a column without a title. Remove that column."),
                 self->line, quoted);
}

static const char *
cell_at (const GPtrArray *cells, guint column)
{
  return column < cells->len ? cells->pdata[column] : "";
}

static void
read_row (Reader *self, char *line)
{
  TemperShardTable *table = self->table;
  const guint n_written = split (self, line, self->cells);

  if (self->cells->len == 0)
    return;
  if (n_written < self->titles->len && !table->doubt)
    table->doubt = say (self, _ ("Line %d is damaged. Run this shard again."), self->line);
  g_string_truncate (self->text, 0);
  for (guint i = 0, n_taken = 0; i < MAX (self->titles->len, n_written) && !self->problem; i++) {
    const char *title = cell_at (self->titles, i);
    const char *cell = cell_at (self->cells, i);
    g_string_append (self->text, *title && n_taken > 0 ? "," : "");
    if (*title ? !append_cell (self, n_taken++ < N_COUNTERS, cell) : *cell != '\0')
      refuse_cell (self, title, cell);
  }
  *TEMPER_APPEND (self->arena, table->rows, table->n_rows) =
      (TemperShardRow){ temper_arena_strdup (self->arena, self->text->str), self->line };
}

static void
read_line (Reader *self, char *line, gsize length)
{
  self->line++;
  if (!g_utf8_validate_len (line, length, NULL))
    self->problem =
        say (self, _ ("Line %d is not UTF-8 text. Save the table as UTF-8."), self->line);
  else if (!self->table->header)
    read_header (self, line);
  else
    read_row (self, line);
}

static void
read_lines (Reader *self, char *line, const char *end)
{
  while (line < end && !self->problem) {
    char *next = line;
    while (next < end && *next != '\r' && *next != '\n')
      next++;

    const gsize length = (gsize)(next - line);
    const int n_before = self->table->n_rows;
    next += next[0] == '\r' && next[1] == '\n' ? 2 : 1;
    line[length] = '\0';
    read_line (self, line, length);
    if (next > end && self->table->n_rows > n_before)
      self->table->doubt = _ ("The last line is cut short. Run this shard again, with --resume.");
    line = next;
  }
}

/* Windows PowerShell's ">" writes UTF-16, and so does a spreadsheet's "Unicode text". */
static char *
decode (const char *bytes, gsize *length)
{
  const bool is_wide =
      *length >= 2 && (memcmp (bytes, "\xff\xfe", 2) == 0 || memcmp (bytes, "\xfe\xff", 2) == 0);

  return is_wide ? g_convert (bytes, (gssize)*length, "UTF-8", "UTF-16", NULL, length, NULL)
                 : g_string_free (g_string_new_len (bytes, (gssize)*length), FALSE);
}

const char *
temper_shard_table_read (TemperShardTable *self, TemperArena *arena, const char *bytes,
                         gsize length)
{
  g_autofree char *text = decode (bytes, &length);
  g_autoptr (GPtrArray) titles = g_ptr_array_new ();
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  g_autoptr (GString) row = g_string_new (NULL);
  Reader reader = { self, arena, .titles = titles, .cells = cells, .text = row };

  *self = (TemperShardTable){ 0 };
  if (text)
    read_lines (&reader, text + (g_str_has_prefix (text, "\uFEFF") ? strlen ("\uFEFF") : 0),
                text + length);
  return reader.problem || self->header ? reader.problem : say_no_table ();
}

bool
temper_shard_table_has_checksum (const TemperShardTable *self, const char *checksum)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (int row = -1; row < self->n_rows; row++) {
    g_checksum_update (sum, (const guchar *)(row < 0 ? self->header : self->rows[row].text), -1);
    g_checksum_update (sum, (const guchar *)"\n", 1);
  }
  return g_str_equal (g_checksum_get_string (sum), checksum);
}
