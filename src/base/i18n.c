#include "base/i18n.h"

#include <locale.h>

/* A program that has not been installed lies two folders deep in its build folder. */
static char *
find_catalogues (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *top = program ? g_canonicalize_filename ("../../..", program) : NULL;
  g_autofree char *sign = top ? g_build_filename (top, "meson-info", NULL) : NULL;

  if (sign && g_file_test (sign, G_FILE_TEST_IS_DIR))
    return g_build_filename (top, "po", NULL);
  return g_strdup (TEMPER_LOCALE_DIR);
}

void
temper_i18n_init (void)
{
  g_autofree char *catalogues = find_catalogues ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
