#include "base/i18n.h"
#include "cli/cli.h"
#include "experiment/design.h"
#include "insight/lint/lint.h"
#include "scenario/load.h"

TemperExit
temper_command_check (int argc, char **argv)
{
  gboolean runs = FALSE;
  const GOptionEntry entries[] = {
    { "run", 0, 0, G_OPTION_ARG_NONE, &runs, N_ ("Also run it, to find dithering and unused plans"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) files = temper_cli_parse (
      argc, argv, _ ("FILE…"),
      _ ("Lists every error and warning in scenarios and libraries. Warnings alone exit with 0."),
      entries);
  TemperExit status = files ? TEMPER_EXIT_DONE : TEMPER_EXIT_BAD;

  for (int i = 0; files && files[i]; i++) {
    g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
    TemperModel *model =
        temper_load_file (files[i], &(TemperLoadOptions){ .accepts_library = true }, diagnostics);

    if (model) {
      temper_lint_model (model, diagnostics);
      temper_design_check_saved (model, diagnostics);
    }
    if (model && runs)
      temper_lint_run (model, NULL, diagnostics);
    g_clear_pointer (&model, temper_model_unref);
    if (temper_cli_report (diagnostics) != TEMPER_EXIT_DONE)
      status = TEMPER_EXIT_BAD;
  }
  return status;
}
