#pragma once

/* Runs scenarios given as text, keeping every event and validating the state after every tick. */

#include "run/trace.h"
#include "scenario/load.h"

typedef struct {
  TemperModel *model;
  TemperSim *sim;
  GArray *events;
} TestRun;

/* Fails the test on any error in the text. The run stands at time 0. */
TestRun *test_run_new (const char *text);
TestRun *test_run_new_full (const char *text, const char *const *overrides, TemperWorld *world);
void test_run_free (TestRun *self);

/* Steps on to this time. Fails the test at a fault. */
void test_run_to (TestRun *self, double seconds);

/* Evaluates an expression as --watch would. */
double test_run_number (TestRun *self, const char *expression);
const char *test_run_thing (TestRun *self, const char *expression); /* "" for no thing */

/* NULL for agent or name matches any. The nth is counted from 0; NULL if there are not so many. */
int test_run_count (const TestRun *self, const char *agent, TemperEventKind kind, const char *name);
const TemperEvent *test_run_event (const TestRun *self, const char *agent, TemperEventKind kind,
                                   const char *name, int nth);
double test_run_time_of (const TestRun *self, const TemperEvent *event);

/* The record of a whole run. */
TemperTrace *test_trace_new (const char *text);

/* What "temper-cli check" would print for the text, as the file test.xml. */
char *test_check (const char *text);

/* The text of a file below the top of the source tree. */
char *test_read_source_file (const char *relative_path);

/* The path of each example, as that takes it. */
GStrv test_list_examples (void);

#define assert_reads(run, expression, expected)                                                    \
  g_assert_cmpfloat_with_epsilon (test_run_number (run, expression), expected, 1e-9)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestRun, test_run_free)
