#include "app/what-if/what-if.h"

#include "app/what-if/side-run.h"
#include "base/i18n.h"
#include "base/names.h"

struct _TemperWhatIf {
  GObject parent;
  TemperSession *session;
  TemperContrast *contrast;
  TemperSideRun *runs[TEMPER_N_SIDES];

  TemperScript *ghost;
  guint64 ghost_seed;
  guint gesture;  /* that left the ghost */
  bool has_ghost; /* and it is not the very run in front */

  GPtrArray *pinned;
  TemperPinnedRun *compared[TEMPER_N_SIDES];
  char *file; /* that the pinned runs are of */
  int n_named;
};

enum { CHANGED, PINS_CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TemperWhatIf, temper_what_if, G_TYPE_OBJECT)

static bool
is_own (TemperWhatIf *self, TemperSide side)
{
  return !self->compared[side] && (side == TEMPER_SIDE_FRONT || self->compared[TEMPER_SIDE_FRONT]);
}

/* An edit that cannot affect the run, such as a comment or an expectation, leaves no ghost. */
bool
temper_what_if_has_ghost (TemperWhatIf *self)
{
  const GPtrArray *differences = temper_contrast_get_differences (self->contrast);

  return self->has_ghost && (!differences || differences->len > 0);
}

static bool
is_shown (TemperWhatIf *self, TemperSide side)
{
  return self->compared[side] || (side == TEMPER_SIDE_BACK && temper_what_if_has_ghost (self));
}

/* As it stands within a sentence. */
static char *
refer_to (TemperWhatIf *self, TemperSide side)
{
  if (self->compared[side])
    return g_strdup_printf (_ ("“%s”"), self->compared[side]->name);
  return g_strdup (is_own (self, side) ? C_ ("after “in”", "this run")
                                       : C_ ("after “in”", "the run before"));
}

static void
tell_of_change (gpointer self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_runs_changed (gpointer data)
{
  TemperWhatIf *self = data;
  g_autofree char *back = refer_to (self, TEMPER_SIDE_BACK);
  g_autofree char *front = refer_to (self, TEMPER_SIDE_FRONT);
  TemperTrace *const traces[] = { self->has_ghost
                                      ? temper_side_run_get_trace (self->runs[TEMPER_SIDE_BACK])
                                      : temper_what_if_get_trace (self, TEMPER_SIDE_BACK),
                                  temper_what_if_get_trace (self, TEMPER_SIDE_FRONT) };

  temper_contrast_follow (self->contrast, traces, (const char *const[]){ back, front });
  tell_of_change (self);
}

static void
follow (TemperWhatIf *self)
{
  const TemperTrace *newest = temper_session_get_newest_trace (self->session);
  const TemperModel *model = newest ? temper_trace_model (newest) : NULL;
  const bool is_comparing = temper_what_if_is_comparing (self);

  self->has_ghost =
      model && self->ghost && !is_comparing && !temper_script_made (self->ghost, model);
  for (TemperSide side = 0; side < TEMPER_N_SIDES; side++) {
    if (model && self->compared[side])
      temper_side_run_follow (self->runs[side], self->compared[side]->script, model->seed);
    else
      temper_side_run_follow (self->runs[side],
                              side == TEMPER_SIDE_BACK && !is_comparing ? self->ghost : NULL,
                              self->ghost_seed);
  }
  on_runs_changed (self);
}

static void
follow_pins (TemperWhatIf *self)
{
  follow (self);
  g_signal_emit (self, signals[PINS_CHANGED], 0);
}

/* The ghost is what was on screen when the gesture made its first edit. */
static void
on_edited (TemperWhatIf *self)
{
  const guint gesture = temper_document_get_gesture (temper_session_get_document (self->session));
  const TemperTrace *newest = temper_session_get_newest_trace (self->session);

  if (gesture == self->gesture || !newest)
    return;
  self->gesture = gesture;
  g_clear_pointer (&self->ghost, temper_script_unref);
  self->ghost = temper_script_of_model (temper_trace_model (newest));
  self->ghost_seed = temper_trace_model (newest)->seed;
  follow (self);
}

/* Reloading a file keeps its pinned runs. */
static void
on_loaded (TemperWhatIf *self)
{
  const char *file = temper_document_get_path (temper_session_get_document (self->session));

  g_clear_pointer (&self->ghost, temper_script_unref);
  if (!file || g_strcmp0 (file, self->file) != 0) {
    self->compared[TEMPER_SIDE_BACK] = self->compared[TEMPER_SIDE_FRONT] = NULL;
    g_ptr_array_set_size (self->pinned, 0);
    self->n_named = 0;
  }
  follow_pins (self);
}

static void
note_file (TemperWhatIf *self)
{
  g_free (self->file);
  self->file = g_strdup (temper_document_get_path (temper_session_get_document (self->session)));
}

static void
pinned_run_free (gpointer data)
{
  TemperPinnedRun *run = data;

  g_free (run->name);
  temper_script_unref (run->script);
  g_free (run);
}

static void
temper_what_if_finalize (GObject *object)
{
  TemperWhatIf *self = TEMPER_WHAT_IF (object);

  temper_contrast_follow (self->contrast, (TemperTrace *const[]){ NULL, NULL }, NULL);
  g_object_unref (self->contrast);
  for (TemperSide side = 0; side < TEMPER_N_SIDES; side++)
    temper_side_run_free (self->runs[side]);
  g_clear_pointer (&self->ghost, temper_script_unref);
  g_ptr_array_unref (self->pinned);
  g_free (self->file);
  G_OBJECT_CLASS (temper_what_if_parent_class)->finalize (object);
}

static void
temper_what_if_class_init (TemperWhatIfClass *class)
{
  static const char *const names[N_SIGNALS] = { "changed", "pins-changed" };

  G_OBJECT_CLASS (class)->finalize = temper_what_if_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TEMPER_TYPE_WHAT_IF, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
temper_what_if_init (TemperWhatIf *self)
{
  self->pinned = g_ptr_array_new_with_free_func (pinned_run_free);
  self->contrast = g_object_new (TEMPER_TYPE_CONTRAST, NULL);
  g_signal_connect_object (self->contrast, "changed", G_CALLBACK (tell_of_change), self,
                           G_CONNECT_SWAPPED);
}

TemperWhatIf *
temper_what_if_of (TemperSession *session)
{
  const char *key = g_type_name (TEMPER_TYPE_WHAT_IF);
  TemperDocument *document = temper_session_get_document (session);
  TemperWhatIf *self = g_object_get_data (G_OBJECT (session), key);

  if (self)
    return self;
  self = g_object_new (TEMPER_TYPE_WHAT_IF, NULL);
  self->session = session;
  for (TemperSide side = 0; side < TEMPER_N_SIDES; side++)
    self->runs[side] = temper_side_run_new (session, on_runs_changed, self);
  g_object_set_data_full (G_OBJECT (session), key, self, g_object_unref);
  temper_session_watch (session, "progressed chose", G_CALLBACK (follow), self);
  g_signal_connect_object (document, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "saved", G_CALLBACK (note_file), self, G_CONNECT_SWAPPED);
  return self;
}

void
temper_what_if_watch (TemperSession *session, const char *signal, GCallback func, gpointer view)
{
  g_signal_connect_object (temper_what_if_of (session), signal, func, view, G_CONNECT_SWAPPED);
}

TemperTrace *
temper_what_if_get_trace (TemperWhatIf *self, TemperSide side)
{
  if (is_own (self, side))
    return temper_session_get_newest_trace (self->session);
  return is_shown (self, side) ? temper_side_run_get_trace (self->runs[side]) : NULL;
}

TemperPlayhead *
temper_what_if_seek (TemperWhatIf *self, TemperSide side)
{
  if (is_own (self, side))
    return temper_session_get_playhead (self->session);
  return is_shown (self, side) ? temper_side_run_seek (self->runs[side]) : NULL;
}

const char *
temper_what_if_get_name (TemperWhatIf *self, TemperSide side)
{
  if (self->compared[side])
    return self->compared[side]->name;
  return is_own (self, side) ? _ ("this run") : _ ("before");
}

const char *
temper_what_if_get_problem (TemperWhatIf *self, TemperSide side)
{
  return temper_side_run_get_problem (self->runs[side]);
}

TemperContrast *
temper_what_if_get_contrast (TemperWhatIf *self)
{
  return self->contrast;
}

void
temper_what_if_dismiss_ghost (TemperWhatIf *self)
{
  self->gesture = 0;
  g_clear_pointer (&self->ghost, temper_script_unref);
  follow (self);
}

static TemperPinnedRun *
pin (TemperWhatIf *self, TemperScript *script)
{
  for (guint i = 0; i < self->pinned->len; i++) {
    TemperPinnedRun *run = self->pinned->pdata[i];
    if (temper_script_equal (run->script, script))
      return run;
  }

  TemperPinnedRun *run = g_new (TemperPinnedRun, 1);
  *run = (TemperPinnedRun){ g_strdup_printf (_ ("Run %d"), ++self->n_named),
                            temper_script_ref (script) };
  g_ptr_array_add (self->pinned, run);
  note_file (self);
  g_signal_emit (self, signals[PINS_CHANGED], 0);
  return run;
}

/* While the text has errors, the run on screen is the last that worked. */
TemperPinnedRun *
temper_what_if_pin_run (TemperWhatIf *self)
{
  const TemperModel *model = temper_session_get_model (self->session);

  if (!model)
    return NULL;

  g_autoptr (TemperScript) script =
      temper_session_has_errors (self->session)
          ? temper_script_of_model (model)
          : temper_script_of_document (temper_session_get_document (self->session));
  return pin (self, script);
}

TemperPinnedRun *
temper_what_if_pin_ghost (TemperWhatIf *self)
{
  return self->ghost ? pin (self, self->ghost) : NULL;
}

GPtrArray *
temper_what_if_get_pinned_runs (TemperWhatIf *self)
{
  return self->pinned;
}

void
temper_what_if_rename (TemperWhatIf *self, TemperPinnedRun *run, const char *name)
{
  g_autofree char *stripped = temper_text_strip (name);

  if (!*stripped || g_str_equal (stripped, run->name))
    return;
  g_free (run->name);
  run->name = g_steal_pointer (&stripped);
  follow_pins (self);
}

void
temper_what_if_unpin (TemperWhatIf *self, TemperPinnedRun *run)
{
  if (self->compared[TEMPER_SIDE_BACK] == run || self->compared[TEMPER_SIDE_FRONT] == run)
    self->compared[TEMPER_SIDE_BACK] = self->compared[TEMPER_SIDE_FRONT] = NULL;
  g_ptr_array_remove (self->pinned, run);
  follow_pins (self);
}

void
temper_what_if_compare (TemperWhatIf *self, TemperPinnedRun *back, TemperPinnedRun *front)
{
  self->compared[TEMPER_SIDE_BACK] = back;
  self->compared[TEMPER_SIDE_FRONT] = front;
  follow_pins (self);
}

TemperPinnedRun *
temper_what_if_get_compared (TemperWhatIf *self, TemperSide side)
{
  return self->compared[side];
}

bool
temper_what_if_is_comparing (TemperWhatIf *self)
{
  return self->compared[TEMPER_SIDE_BACK] || self->compared[TEMPER_SIDE_FRONT];
}
