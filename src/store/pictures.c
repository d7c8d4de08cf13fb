/* Brings pictures from elsewhere into a scenario's folder, so that the folder can be moved. */

#include "scenario/edit.h"
#include "store/companions.h"
#include "store/places.h"

char *
temper_companions_bring_picture (const char *scenario_path, const char *path, GError **error)
{
  g_autofree char *folder_path = g_path_get_dirname (scenario_path);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GFile) folder = g_file_new_for_path (folder_path);
  g_autoptr (GFile) picture = g_file_new_for_path (path);

  if (g_file_has_prefix (picture, folder))
    return g_file_get_relative_path (folder, picture);
  for (int number = 1;; number++) {
    g_autofree char *relative = number > 1 ? g_strdup_printf ("pictures/%d-%s", number, name)
                                           : g_strconcat ("pictures/", name, NULL);
    g_autoptr (GFile) copy = g_file_resolve_relative_path (folder, relative);
    if (!g_file_query_exists (copy, NULL))
      return temper_file_copy (picture, copy, error) ? g_steal_pointer (&relative) : NULL;
    if (temper_files_are_alike (picture, copy))
      return g_steal_pointer (&relative);
  }
}

/* From the end backwards, so that the spans still to come stay where they were. */
static void
adopt_below (GString *text, const TemperNode *node, const char *scenario_path, GError **error)
{
  const TemperAttribute *picture = temper_node_get (node, TEMPER_SETTING_PICTURE);

  for (int i = node->n_children - 1; i >= 0; i--)
    adopt_below (text, node->children[i], scenario_path, error);
  if (!picture || !g_path_is_absolute (picture->text) ||
      !g_file_test (picture->text, G_FILE_TEST_IS_REGULAR))
    return;

  g_autofree char *relative = temper_companions_bring_picture (scenario_path, picture->text,
                                                               error && !*error ? error : NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  if (!relative)
    return;
  temper_markup_append_value (value, relative, text->str[picture->value_end]);
  g_string_erase (text, picture->value_start, picture->value_end - picture->value_start);
  g_string_insert (text, picture->value_start, value->str);
}

char *
temper_companions_adopt_pictures (const char *text, const char *scenario_path, GError **error)
{
  g_autoptr (TemperEdit) edit = temper_edit_new (text);
  const TemperNode *root = temper_edit_root (edit);
  GString *adopted = g_string_new (text);

  if (root)
    adopt_below (adopted, root, scenario_path, error);
  return g_string_free (adopted, FALSE);
}
