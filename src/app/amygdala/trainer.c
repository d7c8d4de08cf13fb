/* Trains the selected agent's network on a thread of its own, and writes it into the text. */

#include <stdatomic.h>

#include "app/amygdala/parts.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "experiment/training.h"
#include "scenario/network-edit.h"

#define TEMPER_TYPE_TRAINER (temper_trainer_get_type ())
G_DECLARE_FINAL_TYPE (TemperTrainer, temper_trainer, TEMPER, TRAINER, GtkBox)

enum { POLL_MILLISECONDS = 100 };

typedef struct {
  char *agent;
  TemperAmygdalaRules rules;
  GThread *thread;
  guint poll;
  atomic_int step;
  _Atomic double error;
  atomic_bool is_cancelled, is_over;
} Job;

struct _TemperTrainer {
  GtkBox parent;
  TemperSession *session;
  Job *job;
  GtkWidget *warning, *status, *progress, *button;
};

G_DEFINE_FINAL_TYPE (TemperTrainer, temper_trainer, GTK_TYPE_BOX)

static bool
on_step (int step, double error, void *data)
{
  Job *job = data;

  job->step = step;
  job->error = error;
  return !job->is_cancelled;
}

static gpointer
work (gpointer data)
{
  Job *job = data;
  TemperFit *fit = temper_train (&job->rules, &TEMPER_USUAL_TRAINING, on_step, job);

  job->is_over = true;
  return fit;
}

/* Waits for one step at most. NULL unless the training was over. */
static TemperFit *
stop (TemperTrainer *self)
{
  Job *job = g_steal_pointer (&self->job);

  if (!job)
    return NULL;
  job->is_cancelled = true;
  g_source_remove (job->poll);

  TemperFit *fit = g_thread_join (job->thread);
  g_free (job->agent);
  g_free (job);
  return fit;
}

static char *
describe_network (const TemperAmygdala *amygdala, bool is_stale)
{
  const TemperStoredNetwork *network = amygdala->network;

  if (is_stale)
    return g_strdup_printf (_ ("The network “%s” was fitted to other rules. Train it on these."),
                            network->name);
  if (isnan (network->error))
    return g_strdup_printf (_ ("The network “%s” was fitted to these rules."), network->name);
  return g_strdup_printf (_ ("The network “%s” fits these rules with an RMS error of %s."),
                          network->name, temper_digits (network->error).text);
}

static char *
describe_job (TemperTrainer *self)
{
  if (self->job->is_over && temper_session_has_errors (self->session))
    return g_strdup (
        _ ("The network is trained. It will be kept once the errors in Source are mended."));
  return g_strdup_printf (_ ("Training: the error is %s"),
                          temper_digits_fixed (self->job->error, 4).text);
}

static void
refresh (TemperTrainer *self)
{
  const TemperThing *agent = temper_amygdala_subject (self->session);
  const TemperAmygdala *amygdala = agent ? agent->blueprint->amygdala : NULL;
  const bool is_stale =
      amygdala && !temper_amygdala_rules_equal (&amygdala->rules, &amygdala->network->rules);
  g_autofree char *status = self->job  ? describe_job (self)
                            : amygdala ? describe_network (amygdala, is_stale)
                                       : g_strdup ("");
  const char *action = self->job ? _ ("Cancel") : _ ("Train");

  temper_label_update (self->status, status);
  gtk_widget_set_visible (self->warning, is_stale && !self->job);
  gtk_widget_set_visible (self->progress, self->job != NULL);
  temper_widget_set_class (self->button, "suggested-action", is_stale && !self->job);
  if (g_strcmp0 (gtk_button_get_label (GTK_BUTTON (self->button)), action) != 0)
    gtk_button_set_label (GTK_BUTTON (self->button), action);
  if (self->job)
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress),
                                   (double)self->job->step / TEMPER_USUAL_TRAINING.n_steps);
}

static void
store (TemperTrainer *self, const char *name, const TemperFit *fit)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId agent = model ? temper_model_find_thing (model, name) : TEMPER_NONE;
  const TemperAmygdala *amygdala =
      agent != TEMPER_NONE ? model->things[agent].blueprint->amygdala : NULL;

  if (!amygdala || !temper_amygdala_rules_equal (&amygdala->rules, &fit->rules)) {
    temper_widget_toast (
        self, _ ("The rules changed during training, so the network is not kept. Train again."));
    return;
  }

  TemperDocument *document = temper_session_get_document (self->session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
  const TemperStoredNetwork network = {
    NULL, { fit->n_hidden, fit->weights }, fit->rules, fit->error
  };
  g_free (temper_edit_store_network (edit, model, agent, &network));
  temper_widget_try_edit (self, document, edit);
}

/* A network that is ready waits for the run, whose model says where it belongs. */
static gboolean
on_poll (gpointer data)
{
  TemperTrainer *self = data;

  if (self->job->is_over && temper_session_is_current (self->session)) {
    g_autofree char *agent = g_strdup (self->job->agent);
    g_autofree TemperFit *fit = stop (self);
    if (fit)
      store (self, agent, fit);
  }
  refresh (self);
  return G_SOURCE_CONTINUE;
}

static void
cancel (TemperTrainer *self)
{
  g_free (stop (self));
  refresh (self);
}

static void
on_clicked (TemperTrainer *self)
{
  const TemperThing *agent = temper_amygdala_subject (self->session);

  if (self->job || !agent) {
    cancel (self);
    return;
  }
  self->job = g_new0 (Job, 1);
  self->job->agent = g_strdup (agent->name);
  self->job->rules = agent->blueprint->amygdala->rules;
  self->job->error = 1;
  self->job->poll = g_timeout_add (POLL_MILLISECONDS, on_poll, self);
  self->job->thread = g_thread_new ("training", work, self->job);
  refresh (self);
}

static void
temper_trainer_dispose (GObject *object)
{
  g_free (stop (TEMPER_TRAINER (object)));
  G_OBJECT_CLASS (temper_trainer_parent_class)->dispose (object);
}

static void
temper_trainer_class_init (TemperTrainerClass *class)
{
  G_OBJECT_CLASS (class)->dispose = temper_trainer_dispose;
}

static void
temper_trainer_init (TemperTrainer *self)
{
  self->warning = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", NULL);
  self->status = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);
  self->progress =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "width-request", 200, NULL);
  self->button = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                               _ ("Fit the network to these rules"), NULL);
  temper_widget_set_name (self->warning, _ ("Warning"));
  temper_widget_set_name (self->progress, _ ("Training"));
  gtk_widget_add_css_class (self->warning, "warning");
  gtk_widget_add_css_class (self->status, "numeric");
  gtk_widget_add_css_class (GTK_WIDGET (self), "trainer");
  g_signal_connect_object (self->button, "clicked", G_CALLBACK (on_clicked), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), self->warning);
  gtk_box_append (GTK_BOX (self), self->status);
  gtk_box_append (GTK_BOX (self), self->progress);
  gtk_box_append (GTK_BOX (self), self->button);
}

GtkWidget *
temper_trainer_new (TemperSession *session)
{
  TemperTrainer *self = g_object_new (TEMPER_TYPE_TRAINER, "spacing", 8, NULL);

  self->session = temper_widget_hold (self, session);
  temper_session_watch (session, "run-changed chose", G_CALLBACK (refresh), self);
  g_signal_connect_object (temper_session_get_document (session), "loaded", G_CALLBACK (cancel),
                           self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
