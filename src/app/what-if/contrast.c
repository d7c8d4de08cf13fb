#include "app/what-if/contrast.h"

#include "paint/axis.h"
#include "scenario/timeline-edit.h"

/* Only the thread touches a question while it is being worked on. */
typedef struct {
  TemperTrace *traces[2];
  char *names[2];
  GCancellable *cancellable;
  GPtrArray *differences;
  TemperParting parting;
  gint64 ticks_read;
  bool is_settled;
} Question;

struct _TemperContrast {
  GObject parent;
  Question *asked;
  bool is_working;

  GPtrArray *differences;
  TemperParting parting;
  bool never_parts;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TemperContrast, temper_contrast, G_TYPE_OBJECT)

static void
question_clear (gpointer data)
{
  Question *self = data;

  for (int i = 0; i < 2; i++) {
    temper_trace_unref (self->traces[i]);
    g_free (self->names[i]);
  }
  g_object_unref (self->cancellable);
  g_clear_pointer (&self->differences, g_ptr_array_unref);
  temper_parting_clear (&self->parting);
}

static void
question_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, question_clear);
}

/* Grows whenever there is more to read, even if that is only the end. */
static gint64
count_known (const Question *question)
{
  gint64 count = 0;

  for (int i = 0; i < 2; i++)
    count += temper_trace_last_tick (question->traces[i]) + 1 +
             temper_trace_is_finished (question->traces[i]);
  return count;
}

/* Runs that differ only in late entries need not be read before them. */
static double
time_of_first_change (const TemperModel *const models[2])
{
  return (double)MIN (temper_timeline_first_change (models[0], models[1]), models[0]->last_tick) *
         models[0]->step;
}

/* Reading runs whose events must be made again takes long, so then the differences go ahead. */
static void
work (GTask *task, gpointer self, gpointer data, GCancellable *unused)
{
  Question *question = data;
  TemperTrace *const *traces = question->traces;
  const char *const *names = (const char *const *)question->names;
  const TemperModel *const models[] = { temper_trace_model (traces[0]),
                                        temper_trace_model (traces[1]) };
  const bool is_slow =
      temper_trace_has_lost_events (traces[0]) || temper_trace_has_lost_events (traces[1]);
  const gint64 known = count_known (question);
  const bool are_whole =
      temper_trace_is_finished (traces[0]) && temper_trace_is_finished (traces[1]);

  if (question->differences || !is_slow) {
    temper_parting_look (&question->parting, traces, names, is_slow ? question->cancellable : NULL);
    question->ticks_read = known;
    question->is_settled =
        question->parting.is_found ||
        (are_whole && !(is_slow && g_cancellable_is_cancelled (question->cancellable)));
  }
  if (!question->differences) {
    question->differences =
        temper_differences (models, names, temper_axis_moment, TEMPER_MOST_DIFFERENCES);
    if (is_slow)
      question->parting.time = time_of_first_change (models);
  }
  g_task_return_boolean (task, TRUE);
}

static void
forget_answer (TemperContrast *self)
{
  g_clear_pointer (&self->differences, g_ptr_array_unref);
  temper_parting_clear (&self->parting);
  self->never_parts = false;
}

static void work_on (TemperContrast *self);

/* Questions are answered in order, so even a superseded one is newer than the answer that stands.
 */
static void
on_answered (GObject *object, GAsyncResult *result, gpointer unused)
{
  TemperContrast *self = TEMPER_CONTRAST (object);
  const Question *question = g_task_get_task_data (G_TASK (result));
  const TemperParting *parting = &question->parting;

  self->is_working = false;
  if (self->asked && question->traces[0] == self->asked->traces[0]) {
    forget_answer (self);
    self->differences = g_ptr_array_ref (question->differences);
    self->parting = (TemperParting){ parting->is_found, parting->time, g_strdup (parting->agent),
                                     g_strdup (parting->sentence) };
    self->never_parts = question->is_settled && !parting->is_found;
    g_signal_emit (self, changed_signal, 0);
  }
  work_on (self);
}

static void
work_on (TemperContrast *self)
{
  Question *question = self->asked;

  if (self->is_working || !question || question->is_settled ||
      question->ticks_read == count_known (question))
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_answered, NULL);
  self->is_working = true;
  g_task_set_task_data (task, g_atomic_rc_box_acquire (question), question_unref);
  g_task_run_in_thread (task, work);
}

static void
withdraw (TemperContrast *self)
{
  if (self->asked)
    g_cancellable_cancel (self->asked->cancellable);
  g_clear_pointer (&self->asked, question_unref);
}

static bool
is_asked (const TemperContrast *self, TemperTrace *const traces[2], const char *const names[2])
{
  const Question *asked = self->asked;

  return asked && asked->traces[0] == traces[0] && asked->traces[1] == traces[1] &&
         g_str_equal (asked->names[0], names[0]) && g_str_equal (asked->names[1], names[1]);
}

void
temper_contrast_follow (TemperContrast *self, TemperTrace *const traces[2],
                        const char *const names[2])
{
  if (!traces[0] || !traces[1]) {
    withdraw (self);
    forget_answer (self);
    return;
  }
  if (!is_asked (self, traces, names)) {
    if (self->asked && self->asked->traces[0] != traces[0])
      forget_answer (self);
    withdraw (self);
    self->asked = g_atomic_rc_box_new (Question);
    *self->asked = (Question){ { temper_trace_ref (traces[0]), temper_trace_ref (traces[1]) },
                               { g_strdup (names[0]), g_strdup (names[1]) },
                               g_cancellable_new () };
  }
  work_on (self);
}

const GPtrArray *
temper_contrast_get_differences (TemperContrast *self)
{
  return self->differences;
}

const TemperParting *
temper_contrast_get_parting (TemperContrast *self)
{
  return &self->parting;
}

bool
temper_contrast_never_parts (TemperContrast *self)
{
  return self->never_parts;
}

static void
temper_contrast_finalize (GObject *object)
{
  withdraw (TEMPER_CONTRAST (object));
  forget_answer (TEMPER_CONTRAST (object));
  G_OBJECT_CLASS (temper_contrast_parent_class)->finalize (object);
}

static void
temper_contrast_class_init (TemperContrastClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_contrast_finalize;
  changed_signal = g_signal_new ("changed", TEMPER_TYPE_CONTRAST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
temper_contrast_init (TemperContrast *self)
{
}
