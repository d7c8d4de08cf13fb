#include "store/companions.h"

#include "base/i18n.h"
#include "scenario/edit.h"
#include "scenario/encoding.h"
#include "scenario/load.h"
#include "store/places.h"

typedef struct {
  GFile *from, *to; /* folders */
  GHashTable *seen, *unsaved, *places;
  GString *problems;
  int n_copied;
} Carrier;

static void carry_text (Carrier *self, const char *text, const char *folder);

static bool
is_regular (GFile *file)
{
  return g_file_query_file_type (file, 0, NULL) == G_FILE_TYPE_REGULAR;
}

/* Whether the new place has the same file afterwards. */
static bool
carry_file (Carrier *self, GFile *source, GFile *target, const char *name)
{
  g_autoptr (GError) error = NULL;

  if (is_regular (target) && temper_files_are_alike (source, target))
    return true;
  if (g_file_query_exists (target, NULL)) {
    g_string_append_printf (self->problems,
                            _ ("“%s” is another file in the new place, and that one is now used."),
                            name);
  } else if (!g_file_has_prefix (target, self->to)) {
    g_string_append_printf (self->problems,
                            _ ("“%s” lies outside the folder. Copy it, or mend its name."), name);
  } else if (!temper_file_copy (source, target, &error)) {
    g_string_append_printf (self->problems, _ ("“%s” could not be copied: %s"), name,
                            error->message);
  } else {
    self->n_copied++;
    return true;
  }
  g_string_append_c (self->problems, '\n');
  return false;
}

static void
carry_library (Carrier *self, GFile *source, const char *name, const char *unsaved)
{
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  TemperEncoding encoding;
  g_autofree char *text = unsaved
                              ? g_strdup (unsaved)
                              : temper_text_read (g_file_peek_path (source), &encoding, ignored);
  g_autofree char *folder = g_path_get_dirname (name);

  if (text)
    carry_text (self, text, folder);
}

/* The folder is that of the file with the attribute, as seen from the scenario's. */
static void
carry_attribute (Carrier *self, const TemperAttribute *attribute, const char *folder,
                 bool is_library)
{
  g_autofree char *name = g_str_equal (folder, ".")
                              ? g_strdup (attribute->text)
                              : g_build_filename (folder, attribute->text, NULL);
  g_autoptr (GFile) source = g_file_resolve_relative_path (self->from, name);
  g_autoptr (GFile) target = g_file_resolve_relative_path (self->to, name);
  g_autofree char *real = temper_real_path (g_file_peek_path (source));
  const char *unsaved = self->unsaved ? g_hash_table_lookup (self->unsaved, real) : NULL;

  if (g_path_is_absolute (attribute->text) || !(unsaved || is_regular (source)) ||
      !g_hash_table_add (self->seen, g_file_get_path (source)))
    return;

  const bool is_left_to_editor = unsaved && g_file_has_prefix (target, self->to);
  if (is_left_to_editor)
    self->n_copied += !is_regular (target);
  if ((is_left_to_editor || carry_file (self, source, target, name)) && is_library)
    carry_library (self, source, name, unsaved);
  if (self->places && is_library && (is_left_to_editor || is_regular (target)))
    g_hash_table_insert (self->places, g_steal_pointer (&real), g_file_get_path (target));
}

static void
carry_node (Carrier *self, const TemperNode *node, const char *folder)
{
  for (int i = 0; i < node->n_attributes; i++) {
    const TemperAttribute *attribute = &node->attributes[i];
    if (attribute->setting == TEMPER_SETTING_FILE || attribute->setting == TEMPER_SETTING_PICTURE)
      carry_attribute (self, attribute, folder, node->element == TEMPER_ELEMENT_INCLUDE);
  }
  for (int i = 0; i < node->n_children; i++)
    carry_node (self, node->children[i], folder);
}

/* Each file that it names is put in an element of its own, which the reader can decode. */
static void
carry_broken_text (Carrier *self, const char *text, const char *folder)
{
  g_autoptr (GRegex) naming = g_regex_new ("\\s(?:(file)|picture)\\s*=\\s*(?:\"[^\"<]*\"|'[^'<]*')",
                                           G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (naming, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *attribute = g_match_info_fetch (match, 0);
    g_autofree char *whole =
        g_strdup_printf (g_match_info_get_match_count (match) > 1
                             ? "<library><include%s/></library>"
                             : "<library><kind name='k'><look%s/></kind></library>",
                         attribute);
    g_autoptr (TemperEdit) edit = temper_edit_new (whole);

    if (temper_edit_root (edit))
      carry_node (self, temper_edit_root (edit), folder);
  }
}

static void
carry_text (Carrier *self, const char *text, const char *folder)
{
  g_autoptr (TemperEdit) edit = temper_edit_new (text);
  const TemperNode *root = temper_edit_root (edit);

  if (root)
    carry_node (self, root, folder);
  else
    carry_broken_text (self, text, folder);
}

static GFile *
folder_of (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_file_new_for_path (folder);
}

TemperCarried
temper_companions_carry (const char *text, const char *old_path, const char *new_path)
{
  return temper_companions_carry_with (text, old_path, new_path, NULL, NULL);
}

TemperCarried
temper_companions_carry_with (const char *text, const char *old_path, const char *new_path,
                              GHashTable *unsaved, GHashTable *places)
{
  g_autoptr (GFile) from = folder_of (old_path);
  g_autoptr (GFile) to = folder_of (new_path);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) problems = g_string_new (NULL);
  Carrier carrier = { from, to, seen, unsaved, places, problems, 0 };

  if (!g_file_equal (from, to))
    carry_text (&carrier, text, ".");
  return (TemperCarried){ carrier.n_copied,
                          problems->len > 0 ? g_strndup (problems->str, problems->len - 1) : NULL };
}
