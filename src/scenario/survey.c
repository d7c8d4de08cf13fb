#include "scenario/survey.h"

#include <string.h>

#include "scenario/encoding.h"

typedef struct {
  TemperLoader *loader;
  GHashTable *seen; /* real paths */
  GString *bytes;   /* of the file being looked at */
  gsize size;
} Survey;

/* Text is kept twice: in the source, and decoded. Decoding may shorten what follows "&" or "\r". */
static gsize
size_of_text (const char *text)
{
  const gsize length = strcspn (text, "<&\r");

  return strspn (text, " \t\n") < length ? length : 0;
}

/* These give where the markup ends, or NULL if the text ends first. */

static const char *
pass_remark (const char *at)
{
  const char *ending = at[1] == '?' ? "?>" : at[2] == '-' ? "-->" : at[2] == '[' ? "]]>" : ">";

  /* strchr is many times quicker over a long stretch. */
  at = strchr (at + (strncmp (at, "<!--", 4) == 0 ? 4 : 2), *ending);
  return at ? strstr (at, ending) : NULL;
}

static const char *
pass_tag (const char *at, gsize *size)
{
  *size += at[1] != '/' ? sizeof (TemperNode) + sizeof (TemperNode *) : 0;
  for (; *at && *at != '>'; at++) {
    if (*at != '"' && *at != '\'')
      continue;

    const char quote = *at++;
    for (*size += sizeof (TemperAttribute); *at && *at != quote && *at != '&' && *at != '\r'; at++)
      ++*size;
    at = strchr (at, quote);
    if (!at)
      return NULL;
  }
  return *at ? at : NULL;
}

/* Appends the text's <include> elements to includes. */
static gsize
size_of_source (const char *text, GString *includes)
{
  gsize size = strlen (text);

  for (const char *at = strchr (text, '<'); at; at = strchr (at, '<')) {
    const char *start = at;
    const bool is_remark = at[1] == '!' || at[1] == '?';

    at = is_remark ? pass_remark (at) : pass_tag (at, &size);
    if (!at)
      break;
    if (g_ascii_tolower (start[1]) == 'i' && g_ascii_strncasecmp (start, "<include", 8) == 0)
      g_string_append (g_string_append_len (includes, start, at - start - (at[-1] == '/')), "/>");
    size += is_remark ? 0 : size_of_text (at + 1);
  }
  return size;
}

static bool survey_includes (Survey *self, const TemperNode *root, int depth);

static bool
survey_file (Survey *self, const char *path, const char *text, int depth)
{
  g_autoptr (GString) includes = g_string_new (NULL);

  self->size += size_of_source (text, includes);
  if (!temper_loader_has_room (self->loader, self->size))
    return false;
  if (includes->len == 0 || depth == TEMPER_MOST_NESTING)
    return true;

  g_string_append (g_string_prepend (includes, "<library>"), "</library>");

  g_autoptr (TemperArena) arena = temper_arena_new ();
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  g_autoptr (TemperSource) source = temper_source_new (path, includes->str, false);
  const TemperNode *root =
      g_utf8_validate (source->text, -1, NULL) ? temper_node_read (arena, source, ignored) : NULL;
  return !root || survey_includes (self, root, depth + 1);
}

/* The bytes are not decoded. So UTF-16 seems to end at once, and counts for nothing here. */
static const char *
find_text (Survey *self, const char *path, const char *real)
{
  const char *unsaved = temper_loader_find_unsaved (self->loader, real);

  if (unsaved || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return unsaved;
  return temper_bytes_read (path, self->bytes) == 0 && self->bytes->len <= TEMPER_LARGEST_FILE
             ? self->bytes->str
             : NULL;
}

static bool
survey_includes (Survey *self, const TemperNode *root, int depth)
{
  for (int i = 0; i < root->n_children; i++) {
    const TemperAttribute *file = temper_node_get (root->children[i], TEMPER_SETTING_FILE);
    if (!file)
      continue;

    g_autofree char *path = temper_source_path_beside (root->place.source, file->text);
    char *real = temper_real_path (path);
    const char *text = g_hash_table_add (self->seen, real) ? find_text (self, path, real) : NULL;
    if (depth == 0)
      self->loader->include = file;
    if (text && !survey_file (self, path, text, depth))
      return false;
  }
  return true;
}

bool
temper_loader_survey_includes (TemperLoader *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) bytes = g_string_new (NULL);
  const bool fits = survey_includes (&(Survey){ self, seen, bytes }, self->root, 0);

  self->include = NULL;
  return fits;
}
