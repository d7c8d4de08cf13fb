/* An amygdala at work: its inputs, the rules that fire, and its response. */

#include "app/amygdala/view.h"

#include <string.h>

#include "app/amygdala/parts.h"
#include "app/choice.h"
#include "app/whom.h"
#include "app/widgets.h"
#include "app/window/crowding.h"
#include "app/wrap-layout.h"
#include "base/i18n.h"

#define SUBJECT "temper-amygdala-subject"

enum { REACH_CHARS = 14 };

#define TEMPER_TYPE_AMYGDALA_VIEW (temper_amygdala_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperAmygdalaView, temper_amygdala_view, TEMPER, AMYGDALA_VIEW, GtkBox)

struct _TemperAmygdalaView {
  GtkBox parent;
  TemperSession *session;
  GtkWidget *chooser, *reach, *engine;
  TemperAmygdalaLevels *levels;
  TemperRuleGrid *grids[TEMPER_N_RULE_TABLES];
  TemperSurfacePair *surfaces;
};

G_DEFINE_FINAL_TYPE (TemperAmygdalaView, temper_amygdala_view, GTK_TYPE_BOX)

static bool
has_amygdala (const TemperModel *model, TemperThingId thing)
{
  return thing != TEMPER_NONE && model->things[thing].blueprint->amygdala;
}

const TemperThing *
temper_amygdala_subject (TemperSession *session)
{
  const TemperModel *model = temper_session_get_model (session);
  const char *last = g_object_get_data (G_OBJECT (session), SUBJECT);

  if (!model)
    return NULL;

  TemperThingId agent = temper_session_get_selected (session);
  if (!has_amygdala (model, agent) && last)
    agent = temper_model_find_thing (model, last);
  for (int i = 0; i < model->n_things && !has_amygdala (model, agent); i++)
    agent = model->in_file_order[i];
  if (!has_amygdala (model, agent))
    return NULL;
  if (g_strcmp0 (last, model->things[agent].name) != 0)
    g_object_set_data_full (G_OBJECT (session), SUBJECT, g_strdup (model->things[agent].name),
                            g_free);
  return &model->things[agent];
}

bool
temper_amygdala_turn (gpointer widget, TemperSession *session, TemperSetting setting,
                      const char *value)
{
  const TemperThing *agent = temper_amygdala_subject (session);

  if (!agent)
    return false;

  /* Neither can change during a run, and the choice of when is not on this page. */
  if (temper_session_get_tunes_from_here (session))
    temper_session_set_tunes_from_here (session, false);

  const TemperKnob knob = { agent->name, agent->blueprint->amygdala->part->path, setting };
  TemperDocument *document = temper_session_get_document (session);
  g_autofree char *before = temper_document_dup_text (document);
  g_autoptr (TemperEdit) edit = temper_knob_edit (&knob, session, value);
  return !g_str_equal (before, temper_edit_text (edit)) &&
         temper_widget_try_edit (widget, document, edit);
}

static TemperThingId
id_of (const TemperAmygdalaView *self, const TemperThing *agent)
{
  return (TemperThingId)(agent - temper_session_get_model (self->session)->things);
}

static void
show_moment (TemperAmygdalaView *self)
{
  const TemperThing *agent =
      gtk_widget_get_mapped (GTK_WIDGET (self)) ? temper_amygdala_subject (self->session) : NULL;

  if (!agent)
    return;

  TemperAmygdalaSample sample = { agent, agent->blueprint->amygdala };
  memcpy (sample.inputs,
          temper_sim_arousal (temper_session_get_sim (self->session), id_of (self, agent))->inputs,
          sizeof sample.inputs);
  temper_amygdala_levels_read (self->levels, sample.inputs);
  sample.fuzzy = temper_amygdala_respond (&sample.amygdala->rules, sample.inputs);
  temper_network_respond (&sample.amygdala->network->network, sample.inputs, sample.neural);
  temper_amygdala_levels_show (self->levels, &sample);
  for (int i = 0; i < TEMPER_N_RULE_TABLES; i++)
    temper_rule_grid_show (self->grids[i], &sample);
  temper_surface_pair_show (self->surfaces, &sample);
}

static bool
is_listed (const TemperThing *agent)
{
  return agent->blueprint->amygdala != NULL;
}

static void
refresh (TemperAmygdalaView *self)
{
  const TemperThing *agent = temper_amygdala_subject (self->session);

  gtk_widget_set_visible (GTK_WIDGET (self), agent != NULL);
  if (!agent || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  temper_agent_chooser_show (self->chooser, id_of (self, agent), is_listed);
  temper_reach_pair_show (self->reach, id_of (self, agent));
  if (temper_session_is_current (self->session) || temper_session_has_errors (self->session))
    temper_choice_select (self->engine, agent->blueprint->amygdala->is_neural);
  show_moment (self);
}

static void
on_engine_chosen (TemperAmygdalaView *self, int index)
{
  if (!temper_amygdala_turn (self, self->session, TEMPER_SETTING_ENGINE,
                             temper_setting_info (TEMPER_SETTING_ENGINE)->choices[index]))
    refresh (self);
}

static GtkWidget *
make_bar (TemperAmygdalaView *self)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  self->chooser = temper_agent_chooser_new (self->session, _ ("Whose amygdala"));
  self->reach = temper_reach_pair_new (self->session, REACH_CHARS);
  self->engine = temper_pair_new (_ ("Fuzzy"), _ ("Neural"));
  temper_choice_watch (self->engine, G_CALLBACK (on_engine_chosen), self);
  gtk_widget_set_hexpand (self->chooser, TRUE);
  gtk_widget_set_tooltip_text (self->reach, _ ("Whose rules and engine a change is for"));
  gtk_widget_add_css_class (bar, "plan-bar");
  gtk_widget_add_css_class (bar, "reach");
  temper_box_let_wrap (bar);
  gtk_box_append (GTK_BOX (bar), self->chooser);
  gtk_box_append (GTK_BOX (bar), self->reach);
  gtk_box_append (GTK_BOX (bar), self->engine);
  gtk_widget_set_tooltip_text (temper_pair_get_button (self->engine, 0),
                               _ ("The rules answer in the run"));
  gtk_widget_set_tooltip_text (temper_pair_get_button (self->engine, 1),
                               _ ("The network answers in the run"));
  return bar;
}

/* The first stage stands above the second, with a word on how to read them beside it. Large text
 * leaves room for only two columns, and the word then comes last. */
static void
arrange_rules (GtkWidget *rules)
{
  static const int roomy_places[TEMPER_N_RULE_TABLES + 1] = { 0, 1, 3, 4, 5, 2 };
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (rules);
  GtkWidget *child = gtk_widget_get_first_child (rules);
  const bool is_crowded = temper_is_crowded ();
  const int n_columns = is_crowded ? 2 : 3;

  for (int i = 0; i <= TEMPER_N_RULE_TABLES; i++, child = gtk_widget_get_next_sibling (child)) {
    const int place = is_crowded ? i : roomy_places[i];
    g_object_set (gtk_layout_manager_get_layout_child (grid, child), "row", place / n_columns,
                  "column", place % n_columns, NULL);
  }
}

static GtkWidget *
make_rules (TemperAmygdalaView *self)
{
  GtkWidget *rules = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                   "column-homogeneous", TRUE, NULL);
  GtkWidget *help = g_object_new (
      GTK_TYPE_LABEL, "label",
      _ ("Each cell is a rule: its outcome (Low, Medium or High), and how strongly it fires. Press one to change it. The two states, from −1 to 1, feed the three tables below."),
      "wrap", TRUE, "xalign", 0.0, "max-width-chars", 20, NULL);

  gtk_widget_add_css_class (help, "plan-help");
  for (int i = 0; i < TEMPER_N_RULE_TABLES; i++) {
    self->grids[i] = temper_rule_grid_new (self->session, i);
    gtk_grid_attach (GTK_GRID (rules), GTK_WIDGET (self->grids[i]), i, 0, 1, 1);
  }
  gtk_grid_attach (GTK_GRID (rules), help, TEMPER_N_RULE_TABLES, 0, 1, 1);
  temper_crowding_adapt (rules, arrange_rules);
  return rules;
}

static GtkWidget *
make_content (TemperAmygdalaView *self)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  self->levels = temper_amygdala_levels_new (self->session);
  self->surfaces = g_object_new (TEMPER_TYPE_SURFACE_PAIR, NULL);
  g_signal_connect_object (self->levels, "tried", G_CALLBACK (show_moment), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (content, "amygdala");
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->levels));
  gtk_box_append (GTK_BOX (content), make_rules (self));
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->surfaces));
  return g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "child", content, "scroll-to-focus", TRUE, NULL), NULL);
}

static void
temper_amygdala_view_class_init (TemperAmygdalaViewClass *class)
{
}

static void
temper_amygdala_view_init (TemperAmygdalaView *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

static GtkWidget *
view_new (TemperSession *session)
{
  TemperAmygdalaView *self = g_object_new (TEMPER_TYPE_AMYGDALA_VIEW, NULL);

  self->session = temper_widget_hold (self, session);
  gtk_box_append (GTK_BOX (self), make_bar (self));
  gtk_box_append (GTK_BOX (self), make_content (self));
  gtk_box_append (GTK_BOX (self), temper_trainer_new (session));
  temper_session_watch (session, "run-changed chose", G_CALLBACK (refresh), self);
  temper_session_watch (session, "moved", G_CALLBACK (show_moment), self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  refresh (self);
  return GTK_WIDGET (self);
}

void
temper_amygdala_bench_add (GtkStack *benches, TemperSession *session)
{
  GtkWidget *view = view_new (session);

  g_object_bind_property (view, "visible",
                          gtk_stack_add_titled (benches, view, "amygdala", _ ("Amygdala")),
                          "visible", G_BINDING_SYNC_CREATE);
}
