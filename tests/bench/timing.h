#pragma once

#include <glib.h>

enum { BENCH_REPEATS = 5 };

/* Processor seconds that this process has used. */
double bench_own_seconds (void);

/* The processor seconds of a command, which must succeed. Its output is dropped. */
double bench_time_command (const char *const *command);

/* Likewise of "temper-cli run FILE --quiet OPTION" on a file with this text. The option may be
 * NULL. */
double bench_time_run (const char *text, const char *option);

typedef enum { BENCH_AT_LEAST, BENCH_AT_MOST } BenchBound;

/* Prints a figure beside the bound that it must keep to. */
void bench_report (const char *title, double figure, BenchBound bound, double must);

/* The program's exit status: 1 if a figure has been out of bounds. */
int bench_status (void);
