/* An example in the gallery: a moment of its run, its title and the start of its notes. */

#include <string.h>

#include "app/widgets.h"
#include "app/window/start-page.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "paint/world/scents.h"
#include "scenario/load.h"

#define PLAYHEAD "temper-playhead"

enum {
  PICTURE_WIDTH = 264,
  PICTURE_HEIGHT = 164,
  LEAST_TICKS = 50,
  LEAST_SCALE = 22,
  CLOSE_SCALE = 36
};

/* In seconds: how much of the run is searched for a moment, and how long words are given to appear.
 */
static const double glimpse = 15, earliest = 2, speech_lead = 0.4;

/* The first time that someone speaks up, or NULL. */
static const TemperEvent *
find_speech (const TemperTrace *trace)
{
  const gint64 first_tick = temper_ticks (earliest, temper_trace_model (trace)->step);

  for (int i = temper_trace_first_event_from (trace, first_tick);
       i < temper_trace_count_events (trace); i++) {
    const TemperEvent *event = temper_trace_event (trace, i);
    if (event->kind == TEMPER_EVENT_SAY || event->kind == TEMPER_EVENT_SOUND)
      return event;
  }
  return NULL;
}

static TemperPlayhead *
run_briefly (const char *text)
{
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text ("example.xml", text, NULL, ignored);
  g_autoptr (TemperSim) sim = model ? temper_sim_new (model, model->seed, NULL, ignored) : NULL;

  if (!sim)
    return NULL;

  g_autoptr (TemperTrace) trace = temper_trace_new (model, sim, NULL, 0);
  const gint64 last_tick =
      MIN (model->last_tick, MAX (temper_ticks (glimpse, model->step), LEAST_TICKS));
  temper_sim_set_sink (sim, temper_trace_add_event, trace);
  while (temper_sim_tick (sim) < last_tick && temper_sim_step (sim))
    temper_trace_add_tick (trace, sim);
  temper_trace_finish (trace);

  TemperPlayhead *playhead =
      temper_trace_last_tick (trace) >= 0 ? temper_playhead_new (trace) : NULL;
  const TemperEvent *speech = find_speech (trace);
  /* A scent takes its time to spread. */
  const gint64 quiet_tick = temper_sim_has_air (sim) ? last_tick : last_tick / 2;
  if (playhead)
    temper_playhead_seek (playhead, speech ? speech->tick + temper_ticks (speech_lead, model->step)
                                           : quiet_tick);
  return playhead;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer text, GCancellable *cancellable)
{
  TemperPlayhead *playhead = run_briefly (g_bytes_get_data (text, NULL));

  g_task_return_pointer (task, playhead, playhead ? (GDestroyNotify)temper_playhead_free : NULL);
}

static void
on_run (GObject *picture, GAsyncResult *result, gpointer data)
{
  TemperPlayhead *playhead = g_task_propagate_pointer (G_TASK (result), NULL);

  if (playhead)
    g_object_set_data_full (picture, PLAYHEAD, playhead, (GDestroyNotify)temper_playhead_free);
  gtk_widget_queue_draw (GTK_WIDGET (picture));
}

static bool
is_in_the_action (const TemperPlayhead *playhead, TemperThingId thing)
{
  const TemperTrace *trace = temper_playhead_trace (playhead);
  const TemperEvent *speech = find_speech (trace);
  const double earshot = 6; /* metres */

  if (!temper_model_is_agent (temper_trace_model (trace), thing))
    return false;
  return !speech || speech->agent == TEMPER_NONE ||
         temper_vec_length (
             temper_vec_sub (temper_playhead_body (playhead, thing, 0).place,
                             temper_playhead_body (playhead, speech->agent, 0).place)) < earshot;
}

static TemperThingId
first_agent (const TemperModel *model)
{
  int order = 0;

  while (!temper_model_is_agent (model, model->in_file_order[order]))
    order++;
  return model->in_file_order[order];
}

/* Close on the agents, or on the first if they are far apart, since in a whole world of this size
 * they would be specks. */
static TemperCamera
frame_agents (const TemperPlayhead *playhead, double width, double height)
{
  const TemperModel *model = temper_trace_model (temper_playhead_trace (playhead));
  const TemperVec world = { model->ground.width, model->ground.height };
  const double room = 4.2; /* metres, for bodies, names and speech */
  TemperVec low = world;
  TemperVec high = { 0, 0 };

  for (TemperThingId thing = 0; thing < model->n_things; thing++) {
    const TemperVec at = temper_playhead_body (playhead, thing, 0).place;
    if (is_in_the_action (playhead, thing)) {
      low = (TemperVec){ MIN (low.x, at.x), MIN (low.y, at.y) };
      high = (TemperVec){ MAX (high.x, at.x), MAX (high.y, at.y) };
    }
  }

  double fit =
      MIN (width / (fabs (high.x - low.x) + room), height / (fabs (high.y - low.y) + room));
  if (fit < LEAST_SCALE && model->n_agents > 0) {
    low = high = temper_playhead_body (playhead, first_agent (model), 0).place;
    fit = model->n_agents > TEMPER_MOST_NAMES ? LEAST_SCALE : CLOSE_SCALE;
  }

  const double scale = MAX (fit, MAX (width / world.x, height / world.y));
  const TemperVec half = { width / 2 / scale, height / 2 / scale };
  const TemperVec centre = { temper_clamp ((low.x + high.x) / 2, half.x, world.x - half.x),
                             temper_clamp ((low.y + high.y) / 2 + 0.7, half.y, world.y - half.y) };
  return (TemperCamera){ scale,
                         { width / 2 - centre.x * scale, height / 2 + centre.y * scale },
                         { width, height } };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TemperPlayhead *playhead = g_object_get_data (G_OBJECT (area), PLAYHEAD);
  const TemperTheme theme = temper_widget_theme (GTK_WIDGET (area));

  if (playhead)
    temper_scene_draw (cr, &(TemperScene){ .theme = &theme,
                                           .playhead = playhead,
                                           .camera = frame_agents (playhead, width, height),
                                           .selected = TEMPER_NONE });
}

static GtkWidget *
picture_new (GBytes *text, const char *title)
{
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                    PICTURE_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autofree char *name = g_strdup_printf (_ ("A moment from %s"), title);
  g_autoptr (GTask) task = g_task_new (picture, NULL, on_run, NULL);

  temper_widget_set_name (picture, name);
  temper_widget_draw_with (picture, draw, NULL);
  g_task_set_task_data (task, g_bytes_ref (text), (GDestroyNotify)g_bytes_unref);
  g_task_run_in_thread (task, run_in_thread);
  return picture;
}

static char *
first_paragraph (const TemperNode *root)
{
  const TemperNode *notes = root ? temper_node_child (root, TEMPER_IN (NOTES), NULL) : NULL;
  char *shown = temper_shipped_notes (notes && notes->text ? notes->text : "");

  return g_strdelimit (shown, "\n", '\0');
}

GtkWidget *
temper_example_card_new (const char *name)
{
  g_autofree char *resource = g_strconcat (TEMPER_EXAMPLE_FOLDER, name, ".xml", NULL);
  g_autoptr (GBytes) text = g_resources_lookup_data (resource, 0, NULL);
  g_autoptr (TemperEdit) edit = temper_edit_new (g_bytes_get_data (text, NULL));
  const TemperNode *root = temper_edit_root (edit);
  const char *given_title = root ? temper_node_text (root, TEMPER_SETTING_TITLE) : NULL;
  const char *title = given_title ? temper_shipped_text ("title", given_title) : name;
  g_autofree char *notes = first_paragraph (root);
  GtkWidget *summary = temper_label_new (notes, "summary");
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", column, "overflow", GTK_OVERFLOW_HIDDEN,
                                  "css-classes", (const char *[]){ "card", "example", NULL }, NULL);

  g_object_set (summary, "wrap", TRUE, "ellipsize", PANGO_ELLIPSIZE_NONE, "max-width-chars", 20,
                "yalign", 0.0, NULL);
  gtk_box_append (GTK_BOX (column), picture_new (text, title));
  gtk_box_append (GTK_BOX (column), temper_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (column), summary);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "win.example");
  temper_widget_set_name (card, title);
  temper_widget_set_description (card, notes);
  return card;
}
