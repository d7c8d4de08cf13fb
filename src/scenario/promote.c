#include "scenario/promote.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

#include "base/i18n.h"
#include "scenario/encoding.h"

static bool
stays_with_thing (TemperSetting setting)
{
  return setting == TEMPER_SETTING_NAME || setting == TEMPER_SETTING_LABEL ||
         setting == TEMPER_SETTING_KIND || setting == TEMPER_SETTING_COUNT ||
         setting == TEMPER_SETTING_ENABLED || setting == TEMPER_SETTING_X ||
         setting == TEMPER_SETTING_Y || setting == TEMPER_SETTING_HEADING;
}

bool
temper_node_has_own_settings (const TemperNode *thing)
{
  for (int i = 0; i < thing->n_attributes; i++)
    if (!stays_with_thing (thing->attributes[i].setting))
      return true;
  return thing->n_children > 0;
}

bool
temper_edit_reset_thing (TemperEdit *self, const TemperAddress *thing)
{
  const TemperNode *node = temper_edit_find (self, thing);
  TemperAddress address = *thing;

  if (!node || !temper_node_has_own_settings (node))
    return false;

  const TemperSetting *settings = temper_settings_of (node->element);
  temper_edit_splice (self, node->attributes_end, node->end, "/>");
  for (; (address.setting = *settings) != TEMPER_SETTING_NONE; settings++)
    if (!stays_with_thing (address.setting))
      temper_edit_set (self, &address, NULL);
  return true;
}

/* As written, with its comments. */
static char *
copy_content (TemperEdit *self, const TemperAddress *thing)
{
  g_autofree char *copy = temper_edit_copy (self, thing);
  g_autofree char *wrapped = g_strconcat ("<scenario>", copy, "</scenario>", NULL);
  g_autoptr (TemperEdit) alone = temper_edit_new (wrapped);
  const TemperNode *node = temper_edit_find (alone, thing);

  return g_strndup (wrapped + node->content_start,
                    (gsize)(node->content_end - node->content_start));
}

static char *
make_kind (TemperEdit *self, const TemperAddress *thing, const char *name)
{
  const TemperNode *node = temper_edit_find (self, thing);
  g_autofree char *content = copy_content (self, thing);
  g_autofree char *empty =
      temper_fragment_new (TEMPER_ELEMENT_KIND, TEMPER_SETTING_NAME, name, TEMPER_SETTING_EXTENDS,
                           temper_node_text (node, TEMPER_SETTING_KIND), TEMPER_SETTING_NONE);
  GString *out = g_string_new_len (empty, (gssize)(strlen (empty) - strlen ("/>")));

  for (int i = 0; i < node->n_attributes; i++) {
    const TemperAttribute *attribute = &node->attributes[i];
    if (stays_with_thing (attribute->setting) || !attribute->text)
      continue;
    g_string_append_printf (out, " %s=\"", attribute->name);
    temper_markup_append_value (out, attribute->text, '"');
    g_string_append_c (out, '"');
  }
  g_string_append_printf (out, *content ? ">%s</kind>" : "/>%s", content);
  return g_string_free (out, FALSE);
}

bool
temper_edit_save_kind (TemperEdit *self, const TemperAddress *thing, const char *name)
{
  const TemperNode *node = temper_edit_find (self, thing);
  TemperAddress address = *thing;

  if (!node)
    return false;

  const int position = temper_node_position (temper_edit_root (self), node);
  g_autofree char *kind = make_kind (self, thing, name);
  if (!temper_edit_reset_thing (self, thing) && node->content_start < node->end)
    temper_edit_splice (self, node->attributes_end, node->end, "/>");
  address.setting = TEMPER_SETTING_KIND;
  temper_edit_set (self, &address, name);
  return temper_edit_insert (self, &(TemperAddress){ 0 }, position, kind);
}

bool
temper_edit_save_body (TemperEdit *self, const TemperAddress *thing, const char *name)
{
  const TemperNode *node = temper_edit_find (self, thing);
  TemperAddress own = { { thing->crumbs[0], { TEMPER_ELEMENT_BODY } }, 2 };
  TemperAddress shared = { { { TEMPER_ELEMENT_KIND, name }, { TEMPER_ELEMENT_BODY } }, 2 };

  if (!node)
    return false;

  g_autofree char *body = temper_fragment_new (TEMPER_ELEMENT_BODY, TEMPER_SETTING_NONE);
  g_autofree char *kind =
      temper_fragment_new (TEMPER_ELEMENT_KIND, TEMPER_SETTING_NAME, name, TEMPER_SETTING_EXTENDS,
                           temper_node_text (node, TEMPER_SETTING_KIND), TEMPER_SETTING_NONE);
  temper_edit_insert (self, &(TemperAddress){ 0 },
                      temper_node_position (temper_edit_root (self), node), kind);
  temper_edit_insert (self, &(TemperAddress){ { shared.crumbs[0] }, 1 }, TEMPER_NONE, body);
  for (const TemperSetting *setting = temper_settings_of (TEMPER_ELEMENT_BODY); *setting;
       setting++) {
    node = temper_edit_find (self, &own);

    g_autofree char *value = node ? g_strdup (temper_node_text (node, *setting)) : NULL;
    own.setting = shared.setting = *setting;
    if (value && !temper_setting_info (*setting)->is_starting &&
        temper_edit_set (self, &shared, value))
      temper_edit_set (self, &own, NULL);
  }
  node = temper_edit_find (self, &own);
  if (node && node->n_attributes == 0)
    temper_edit_remove (self, &own);
  return temper_edit_set (self, &(TemperAddress){ { thing->crumbs[0] }, 1, TEMPER_SETTING_KIND },
                          name);
}

static char *
path_beside (const char *file, const char *name)
{
  g_autofree char *folder = file ? g_path_get_dirname (file) : g_get_current_dir ();

  return g_canonicalize_filename (name, folder);
}

/* How one file names another. Only one in or below its folder can be moved along with it. */
static char *
name_from (const char *file, const char *path)
{
  g_autofree char *folder = path_beside (file, ".");
  const gsize length = strlen (folder);

  return g_strdup (file && g_str_has_prefix (path, folder) && G_IS_DIR_SEPARATOR (path[length])
                       ? path + length + 1
                       : path);
}

static void
keep_picture_in_reach (TemperEdit *self, const char *kind, const char *path, const char *library)
{
  const TemperAddress address = { { { TEMPER_ELEMENT_KIND, kind }, { TEMPER_ELEMENT_LOOK } },
                                  2,
                                  TEMPER_SETTING_PICTURE };
  const TemperNode *look = temper_edit_find (self, &address);
  const char *picture = look ? temper_node_text (look, TEMPER_SETTING_PICTURE) : NULL;
  g_autofree char *whole = picture ? path_beside (path, picture) : NULL;
  g_autofree char *name = whole ? name_from (library, whole) : NULL;

  if (name)
    temper_edit_set (self, &address, name);
}

static void
include_once (TemperEdit *self, const char *path, const char *library)
{
  const TemperNode *root = temper_edit_root (self);
  int position = 0;

  for (int i = 0; i < root->n_children; i++) {
    const TemperNode *child = root->children[i];
    const char *file = temper_node_text (child, TEMPER_SETTING_FILE);
    g_autofree char *included = file ? path_beside (path, file) : NULL;
    if (g_strcmp0 (included, library) == 0)
      return;
    position = file || (i == 0 && child->element == TEMPER_ELEMENT_NOTES) ? i + 1 : position;
  }

  g_autofree char *name = name_from (path, library);
  g_autofree char *fragment =
      temper_fragment_new (TEMPER_ELEMENT_INCLUDE, TEMPER_SETTING_FILE, name, TEMPER_SETTING_NONE);
  temper_edit_insert (self, &(TemperAddress){ 0 }, position, fragment);
}

static char *
write_text (const char *path, const char *text, const TemperEncoding *encoding)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = temper_text_encode (text, encoding, &error);

  if (bytes)
    g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL,
                             FALSE, G_FILE_CREATE_NONE, NULL, NULL, &error);
  return error ? g_strdup (error->message) : NULL;
}

char *
temper_edit_move_kind_to_library (TemperEdit *self, const char *path, const char *kind,
                                  const char *library)
{
  const TemperAddress address = { { { TEMPER_ELEMENT_KIND, kind } }, 1 };
  const bool is_new = !g_file_test (library, G_FILE_TEST_EXISTS);
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  TemperEncoding encoding = TEMPER_ENCODING_UTF8;
  g_autofree char *old = is_new ? g_strdup ("<library version=\"1\">\n</library>\n")
                                : temper_text_read (library, &encoding, ignored);
  g_autoptr (TemperEdit) shelf = temper_edit_new (old ? old : "");

  if (!temper_edit_root (shelf) || temper_edit_root (shelf)->element != TEMPER_ELEMENT_LIBRARY)
    return g_strdup_printf (_ ("“%s” is not a library. Choose a <library> file, or a new name."),
                            library);
  keep_picture_in_reach (self, kind, path, library);

  g_autofree char *fragment = temper_edit_copy (self, &address);
  temper_edit_insert (shelf, &(TemperAddress){ 0 }, TEMPER_NONE, fragment);
  temper_edit_remove (self, &address);
  include_once (self, path, library);

  char *problem = write_text (library, temper_edit_text (shelf), &encoding);
  if (problem)
    return problem;

  /* The loader reads includes from disk, so this could not be checked before. */
  problem = temper_edit_check (self, path ? path : "", NULL);
  if (problem && is_new)
    g_remove (library);
  else if (problem)
    g_free (write_text (library, old, &encoding));
  return problem;
}
