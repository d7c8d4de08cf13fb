#pragma once

#include "cli/cli.h"
#include "experiment/statistics.h"
#include "scenario/encoding.h"

/* What the commands that do many runs have in common. */

/* Their options, as typed. */
typedef struct {
  char **overrides, **varied;
  char *seeds, *jobs;
} TemperBatchOptions;

/* clang-format off */
#define TEMPER_BATCH_ENTRIES(options) \
  { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(options).overrides, \
    N_ ("Change a setting; may be repeated"), N_ ("PATH=VALUE") }, \
  { "jobs", 'j', 0, G_OPTION_ARG_FILENAME, &(options).jobs, \
    N_ ("Do N runs at a time (default: one for each core)"), "N" }
/* clang-format on */

void temper_batch_options_clear (TemperBatchOptions *self);

/* Reads --seeds and --jobs, as temper_cli_count does. */
bool temper_batch_counts (const TemperBatchOptions *self, int *n_seeds, int *n_jobs);

/* NULL, with diagnostics, if the file or an override is wrong. */
TemperSubject *temper_batch_load (const TemperBatchOptions *self, const char *path,
                                  TemperDiagnostics *diagnostics);
TemperSubject *temper_batch_load_encoded (const TemperBatchOptions *self, const char *path,
                                          TemperEncoding *encoding, TemperDiagnostics *diagnostics);

/* Adds the factors of --vary. */
bool temper_batch_vary (const TemperBatchOptions *self, TemperDesign *design,
                        const TemperSubject *subject, TemperDiagnostics *diagnostics);

void temper_batch_print_verdict (FILE *out, const TemperProbe *expectation, TemperVerdict verdict);

/* The time for which to wait between two looks at the work. */
#define TEMPER_POLL_SECONDS 0.2

/* A line on standard error that each call replaces, if that is a terminal. */
void temper_progress_show (const char *format, ...) G_GNUC_PRINTF (1, 2);
void temper_progress_show_runs (int n_done, int n_runs, double seconds_left);
void temper_progress_hide (void);

/* From here on, a first SIGINT or SIGTERM is only noted. */
void temper_interruption_catch (void);
bool temper_interruption_has_come (void);

/* Ends the program by the signal that was noted, if any, so that a calling script stops too. */
void temper_interruption_pass_on (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TemperBatchOptions, temper_batch_options_clear)
