#include "base/i18n.h"
#include "cli/cli.h"
#include "scenario/load.h"

TemperExit
temper_command_check (int argc, char **argv)
{
  g_auto (GStrv) files = temper_cli_parse (
      argc, argv, _ ("FILE…"),
      _ ("Lists every error and warning in scenarios and libraries. Warnings alone exit with 0."),
      NULL);
  TemperExit status = files ? TEMPER_EXIT_DONE : TEMPER_EXIT_BAD;

  for (int i = 0; files && files[i]; i++) {
    g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
    TemperModel *model =
        temper_load_file (files[i], &(TemperLoadOptions){ .accepts_library = true }, diagnostics);

    g_clear_pointer (&model, temper_model_unref);
    if (temper_cli_report (diagnostics) != TEMPER_EXIT_DONE)
      status = TEMPER_EXIT_BAD;
  }
  return status;
}
