#include "cli/apart.h"

#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/i18n.h"

#define SCORE_TYPE "(sdiiib)"
#define MARK_TYPE "(imsa" SCORE_TYPE ")"

static GVariant *
pack (const TemperMark *mark)
{
  GVariantBuilder scores;

  g_variant_builder_init (&scores, G_VARIANT_TYPE ("a" SCORE_TYPE));
  for (int i = 0; i < (int)mark->scores->len; i++) {
    const TemperScore *score = temper_mark_score (mark, i);
    g_variant_builder_add (&scores, SCORE_TYPE, score->name, score->needed_share,
                           score->verdict.n_met, score->verdict.n_tried,
                           score->verdict.failing_seed, score->verdict.passes);
  }
  return g_variant_new (MARK_TYPE, mark->status, mark->problem, &scores);
}

static TemperMark *
unpack (GBytes *bytes)
{
  g_autoptr (GVariant) packed =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (MARK_TYPE), bytes, FALSE));
  g_autoptr (GVariantIter) scores = NULL;
  TemperMark *mark = temper_mark_new (TEMPER_MARK_PASS, NULL);
  TemperScore score = { 0 };
  gboolean passes = FALSE;

  g_variant_get (packed, MARK_TYPE, &mark->status, &mark->problem, &scores);
  while (g_variant_iter_next (scores, SCORE_TYPE, &score.name, &score.needed_share,
                              &score.verdict.n_met, &score.verdict.n_tried,
                              &score.verdict.failing_seed, &passes)) {
    score.verdict.passes = passes;
    g_array_append_val (mark->scores, score);
  }
  return mark;
}

/* The signal ends the process. */
static void
limit_processor_time (double seconds)
{
  const gint64 whole = (gint64)ceil (seconds * G_USEC_PER_SEC);
  const struct itimerval timer = { .it_value = { whole / G_USEC_PER_SEC, whole % G_USEC_PER_SEC } };

  signal (SIGPROF, SIG_DFL);
  setitimer (ITIMER_PROF, &timer, NULL);
}

static bool
send_mark (const TemperMark *mark, int descriptor)
{
  g_autoptr (GVariant) packed = g_variant_ref_sink (pack (mark));
  FILE *out = fdopen (descriptor, "wb");

  if (!out)
    return false;

  const bool is_written =
      fwrite (g_variant_get_data (packed), g_variant_get_size (packed), 1, out) == 1;
  return fclose (out) == 0 && is_written;
}

static GBytes *
read_to_end (int descriptor)
{
  GByteArray *bytes = g_byte_array_new ();
  guint8 buffer[4096];

  for (gssize size; (size = read (descriptor, buffer, sizeof buffer)) > 0;)
    g_byte_array_append (bytes, buffer, (guint)size);
  return g_byte_array_free_to_bytes (bytes);
}

static TemperMark *
mark_unfinished (const TemperModel *lesson, int ending, double limit)
{
  const bool is_late = WIFSIGNALED (ending) && WTERMSIG (ending) == SIGPROF;
  TemperMark *mark = temper_mark_new (is_late ? TEMPER_MARK_TIMEOUT : TEMPER_MARK_FAULT, lesson);

  mark->problem =
      is_late
          ? g_strdup_printf (
                _ ("It was still running after %s s of processor time. Look for a large “count”, or raise --time-limit."),
                temper_digits (limit).text)
          : g_strdup (_ ("Its runs ended abruptly, perhaps for lack of memory. Try it by itself."));
  return mark;
}

TemperMark *
temper_mark_apart (TemperMarkFunc func, const char *path, const void *data,
                   const TemperModel *lesson, double limit)
{
  int ends[2] = { -1, -1 };
  int ending = 0;

  fflush (NULL);
  /* If it were inherited as ignored, there would be no ending to wait for. */
  signal (SIGCHLD, SIG_DFL);

  const pid_t child = pipe (ends) == 0 ? fork () : -1;
  if (child == 0) {
    close (ends[0]);
    limit_processor_time (limit);
    _exit (send_mark (func (path, data), ends[1]) ? 0 : 1);
  }
  close (ends[1]);

  g_autoptr (GBytes) bytes = read_to_end (ends[0]);
  close (ends[0]);
  if (child < 0)
    return func (path, data);
  waitpid (child, &ending, 0);
  return WIFEXITED (ending) && WEXITSTATUS (ending) == 0 ? unpack (bytes)
                                                         : mark_unfinished (lesson, ending, limit);
}
