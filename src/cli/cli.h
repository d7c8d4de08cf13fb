#pragma once

#include <stdio.h>

#include "scenario/load.h"

typedef enum { TEMPER_EXIT_DONE, TEMPER_EXIT_UNMET, TEMPER_EXIT_BAD } TemperExit;

/* Each takes the arguments from the command's own name on. */
TemperExit temper_command_run (int argc, char **argv);
TemperExit temper_command_check (int argc, char **argv);
TemperExit temper_command_test (int argc, char **argv);
TemperExit temper_command_explain (int argc, char **argv);
TemperExit temper_command_sweep (int argc, char **argv);
TemperExit temper_command_behaviours (int argc, char **argv);
TemperExit temper_command_merge (int argc, char **argv);
TemperExit temper_command_tune (int argc, char **argv);
TemperExit temper_command_report (int argc, char **argv);
TemperExit temper_command_train (int argc, char **argv);

/* Prints the message as an error, and gives the status for bad input. */
TemperExit temper_cli_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints them, and gives the status for bad input if any is an error. */
TemperExit temper_cli_report (const TemperDiagnostics *diagnostics);

/* The files that are named, of which there is at least one unless the parameters begin with a
 * bracket, as in [FILE]. NULL after printing what is wrong. */
char **temper_cli_parse (int argc, char **argv, const char *parameters, const char *summary,
                         const GOptionEntry *entries);

/* Likewise for a command that takes exactly one. */
char *temper_cli_parse_one (int argc, char **argv, const char *parameters, const char *summary,
                            const GOptionEntry *entries);

/* Reads an option's whole number, or leaves the value alone if text is NULL. Prints what is wrong.
 */
bool temper_cli_count (const char *option, const char *text, int least, int most, int *value);

/* Loads the file as --set, --seed and --duration change it. Each of those may be NULL. */
TemperModel *temper_cli_load (const char *path, char *const *settings, const char *seed,
                              const char *duration, TemperDiagnostics *diagnostics);
