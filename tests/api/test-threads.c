/* Runs on several threads give what they give on one. The first use of the library is a race too.
 */

#include <pthread.h>

#include "playing.h"

enum { N_THREADS = 4, LAST_TICK = 150 };

typedef struct {
  const TemperScenario *shared; /* or else it loads its own */
  int seed;
  char *record;
} Job;

static void *
work (void *data)
{
  Job *job = data;
  g_autoptr (TemperScenario) own = job->shared ? NULL : load_example ("dog-world");
  g_autoptr (TemperRun) run = temper_run_new (own ? own : job->shared, job->seed, NULL);

  assert_ok (temper_run_set (run, "Max.fear.threshold", 0.1 * job->seed));
  assert_fails (run, temper_run_set (run, "Max.faer", 0), TEMPER_BAD_PATH, "fear");
  job->record = record_to (run, LAST_TICK);
  assert_near (number (run, "Max.fear.threshold"), 0.1 * job->seed);
  return NULL;
}

static void
check_jobs (const TemperScenario *shared)
{
  pthread_t threads[N_THREADS];
  Job jobs[N_THREADS];

  for (int i = 0; i < N_THREADS; i++) {
    jobs[i] = (Job){ shared, i + 1 };
    g_assert_cmpint (pthread_create (&threads[i], NULL, work, &jobs[i]), ==, 0);
  }
  for (int i = 0; i < N_THREADS; i++)
    pthread_join (threads[i], NULL);
  for (int i = 0; i < N_THREADS; i++) {
    Job alone = { shared, i + 1 };
    work (&alone);
    g_assert_true (g_str_equal (jobs[i].record, alone.record));
    g_free (jobs[i].record);
    g_free (alone.record);
  }
}

static void
test_loading (void)
{
  check_jobs (NULL);
}

static void
test_sharing (void)
{
  g_autoptr (TemperScenario) scenario = load_example ("dog-world");

  check_jobs (scenario);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/loading", test_loading);
  g_test_add_func ("/sharing", test_sharing);
  return g_test_run ();
}
