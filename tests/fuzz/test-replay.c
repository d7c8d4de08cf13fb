/* Feeds each target its first inputs, and those that once broke it. An input whose name begins with
 * "bad-" must be refused, and any other accepted. */

#include "fuzz/targets.h"

static void
replay (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autofree char *folder =
      g_build_filename (g_getenv ("TEMPER_SOURCE_ROOT"), "tests/fuzz/inputs", target->name, NULL);
  g_autoptr (GDir) inputs = g_dir_open (folder, 0, NULL);
  int count = 0;

  for (const char *name; (name = g_dir_read_name (inputs)); count++) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *bytes = NULL;
    gsize length = 0;

    g_test_message ("%s", name);
    g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
    g_assert_true (target->feed (bytes, length) != g_str_has_prefix (name, "bad-"));
  }
  g_assert_cmpint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int i = 0; i < FUZZ_N_TARGETS; i++) {
    g_autofree char *path = g_strconcat ("/", fuzz_targets[i].name, NULL);
    g_test_add_data_func (path, &fuzz_targets[i], replay);
  }
  return g_test_run ();
}
