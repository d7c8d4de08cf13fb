/* glibc picks its mathematics by the processor, and those with FMA round differently. No run may
 * depend on that. build-aux/compare-builds does the same for compilers, on whole runs. */

#include "cli/shell.h"

static void
test_without_fma (void)
{
  g_auto (GStrv) paths = test_list_examples ();

  for (int i = 0; paths[i]; i++) {
    g_setenv ("EXAMPLE", paths[i], TRUE);
    expect ("run () { cli run \"$TEMPER_SOURCE_ROOT/$EXAMPLE\" --duration 20s -q \"$@\"; }\n"
            "run --csv a.csv --events a-events.csv &&\n"
            "export GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2 &&\n"
            "run --csv b.csv --events b-events.csv &&\n"
            "cmp a.csv b.csv && cmp a-events.csv b-events.csv",
            0, "", NULL);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/without-fma", test_without_fma);
  return run_in_temporary_folder ();
}
