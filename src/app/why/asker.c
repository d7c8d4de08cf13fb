#include "app/why/asker.h"

#include <gio/gio.h>

struct TemperAsker {
  TemperAnswerFunc func; /* NULL once nobody waits for an answer */
  gpointer data;
  TemperTrace *trace; /* while it is busy */
  TemperQuestion question;
};

TemperAsker *
temper_asker_new (TemperAnswerFunc func, gpointer data)
{
  TemperAsker *self = g_rc_box_new0 (TemperAsker);

  self->func = func;
  self->data = data;
  return self;
}

void
temper_asker_free (TemperAsker *self)
{
  self->func = NULL;
  g_rc_box_release (self);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const TemperAsker *self = data;

  g_task_return_pointer (task, temper_why_ask (self->trace, &self->question), NULL);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  TemperAsker *self = data;
  g_autoptr (TemperExplanation) explanation = g_task_propagate_pointer (G_TASK (result), NULL);

  g_clear_pointer (&self->trace, temper_trace_unref);
  if (self->func)
    self->func (g_steal_pointer (&explanation), self->data);
  g_rc_box_release (self);
}

void
temper_asker_ask (TemperAsker *self, TemperTrace *trace, const TemperQuestion *question)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_done, g_rc_box_acquire (self));

  self->trace = temper_trace_ref (trace);
  self->question = *question;
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work);
}

bool
temper_asker_is_busy (const TemperAsker *self)
{
  return self->trace != NULL;
}
