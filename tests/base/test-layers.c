/* Each folder of src/ includes only what lies below it. */

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define MODEL " base theory model "
#define RUN MODEL "engine run "
#define PAINT RUN "insight scenario experiment paint cairo pango gdk-pixbuf librsvg "

/* Libraries go by the start of their headers' names. */
static const char *const libraries[] = { "libxml", "gtk",   "adwaita", "gdk-pixbuf", "gdk",
                                         "cairo",  "pango", "librsvg", "nlopt" };

static const struct {
  const char *folder, *allowed;
} layers[] = {
  { "base", " base " },
  { "theory", " base theory " },
  { "model", MODEL },
  { "scenario", MODEL "scenario libxml " },
  { "store", MODEL "scenario store " },
  { "engine", MODEL "engine " },
  { "run", RUN },
  { "insight", RUN "insight " },
  { "experiment", RUN "scenario experiment nlopt libxml " },
  { "paint", PAINT },
  { "api", RUN "scenario api " },
  { "cli", PAINT "store api cli " },
  { "app", PAINT "api store app gtk gdk adwaita " },
};

/* NULL for a header that anything may use. */
static char *
owner_of (const char *include)
{
  if (*include == '"')
    return strchr (include, '/') ? g_strndup (include + 1, strcspn (include + 1, "/")) : NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (libraries); i++)
    if (g_str_has_prefix (include + 1, libraries[i]))
      return g_strdup (libraries[i]);
  return NULL;
}

static void
check_file (const char *path, const char *allowed)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (int i = 0; lines[i]; i++) {
    g_autofree char *owner = g_str_has_prefix (lines[i], "#include ")
                                 ? owner_of (lines[i] + strlen ("#include "))
                                 : NULL;
    g_autofree char *word = g_strconcat (" ", owner, " ", NULL);
    if (owner && !strstr (allowed, word))
      g_test_fail_printf ("%s:%d may not use %s", path, i + 1, owner);
  }
}

static const char *
allowed_in (const char *folder)
{
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    if (g_str_equal (layers[i].folder, folder))
      return layers[i].allowed;
  g_error ("src/%s is not in the table of layers", folder);
}

/* Returns the number of files checked. */
static int
check_folder (const char *path, const char *allowed)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  int count = 0;

  for (const char *name; (name = g_dir_read_name (folder));) {
    g_autofree char *child = g_build_filename (path, name, NULL);
    if (g_file_test (child, G_FILE_TEST_IS_DIR)) {
      count += check_folder (child, allowed ? allowed : allowed_in (name));
    } else if (g_str_has_suffix (name, ".c") || g_str_has_suffix (name, ".h")) {
      check_file (child, allowed ? allowed : "");
      count++;
    }
  }
  return count;
}

static void
test_includes (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("TEMPER_SOURCE_ROOT"), "src", NULL);

  g_assert_cmpint (check_folder (path, NULL), >, 0);
}

static void
test_cli_links_no_gtk (void)
{
  const char *argv[] = { "ldd", g_getenv ("TEMPER_CLI"), NULL };
  g_autofree char *linked = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &linked,
                               NULL, NULL, NULL));
  g_assert_nonnull (strstr (linked, "libglib"));
  g_assert_null (strstr (linked, "libgtk"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/includes", test_includes);
  g_test_add_func ("/cli-links-no-gtk", test_cli_links_no_gtk);
  return g_test_run ();
}
