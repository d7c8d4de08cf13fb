/* write-scenario SEED: prints that seed's random scenario. */

#include <stdio.h>

#include "random/generator.h"

int
main (int argc, char **argv)
{
  guint64 seed = 0;

  if (argc != 2 || !g_ascii_string_to_unsigned (argv[1], 10, 0, G_MAXUINT32, &seed, NULL)) {
    g_printerr ("usage: write-scenario SEED\n");
    return 2;
  }

  g_autofree char *text = random_scenario_new ((guint32)seed);
  return fputs (text, stdout) == EOF;
}
