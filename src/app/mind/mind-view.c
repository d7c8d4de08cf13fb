/* A mind as it now stands. Widgets are kept and refilled, since this follows every frame. */

#include "app/mind/mind.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "insight/mind-lines.h"

#define GOAL_PATH "temper-goal-path"
#define CARD "temper-card"

#define TEMPER_TYPE_MIND_VIEW (temper_mind_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperMindView, temper_mind_view, TEMPER, MIND_VIEW, GtkBox)

struct _TemperMindView {
  GtkBox parent;
  TemperSession *session;
  GtkWidget *held, *none_held, *others, *others_heading, *beliefs, *beliefs_heading;
};

G_DEFINE_FINAL_TYPE (TemperMindView, temper_mind_view, GTK_TYPE_BOX)

typedef struct {
  GtkWidget *title, *state, *bar, *priority, *stack;
} Card;

/* Without a path, the goal is the one that runs. */
static void
ask_why (GtkWidget *button)
{
  const char *path = g_object_get_data (G_OBJECT (button), GOAL_PATH);

  if (path)
    gtk_widget_activate_action (button, "win.why-not", "s", path);
  else
    gtk_widget_activate_action (button, "win.why", "t", (guint64)0);
}

static void
aim_button (GtkWidget *button, const char *name, const char *path)
{
  g_object_set_data_full (G_OBJECT (button), GOAL_PATH, g_strdup (path), g_free);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (button), name) == 0)
    return;
  gtk_widget_set_tooltip_text (button, name);
  temper_widget_set_name (button, name);
}

static GtkWidget *
pair_new (GtkWidget *wide, GtkWidget *narrow)
{
  GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_widget_set_hexpand (wide, TRUE);
  gtk_box_append (GTK_BOX (pair), wide);
  gtk_box_append (GTK_BOX (pair), narrow);
  return pair;
}

static GtkWidget *
card_new (void)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", column, NULL);
  const Card card = {
    temper_label_new ("", "heading"),
    gtk_label_new (""),
    g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL),
    g_object_new (GTK_TYPE_LABEL, "width-chars", 4, "xalign", 1.0, NULL),
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
  };

  gtk_widget_add_css_class (button, "intention");
  gtk_widget_add_css_class (card.state, "state");
  gtk_widget_add_css_class (card.priority, "numeric");
  gtk_widget_add_css_class (card.stack, "stack");
  temper_widget_set_name (card.bar, _ ("Priority"));
  gtk_box_append (GTK_BOX (column), pair_new (card.title, card.state));
  gtk_box_append (GTK_BOX (column), pair_new (card.bar, card.priority));
  gtk_box_append (GTK_BOX (column), card.stack);
  g_object_set_data_full (G_OBJECT (button), CARD, g_memdup2 (&card, sizeof card), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (ask_why), NULL);
  return button;
}

static GtkWidget *
other_goal_new (void)
{
  GtkWidget *ask = gtk_label_new (_ ("Why not?"));
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", pair_new (temper_label_new ("", NULL), ask), NULL);

  gtk_widget_add_css_class (ask, "dim-label");
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "mind-row");
  g_signal_connect (button, "clicked", G_CALLBACK (ask_why), NULL);
  return button;
}

static GtkWidget *
belief_new (void)
{
  GtkWidget *row = pair_new (temper_label_new ("", NULL), temper_label_new ("", "numeric"));

  gtk_widget_add_css_class (row, "mind-row");
  return row;
}

/* Hands out a list's rows in turn, making more as they are needed. */
typedef struct {
  GtkWidget *list;
  GtkWidget *(*make) (void);
  GtkWidget *last;
} Rows;

static GtkWidget *
row_after (const Rows *rows)
{
  return rows->last ? gtk_widget_get_next_sibling (rows->last)
                    : gtk_widget_get_first_child (rows->list);
}

static GtkWidget *
take_row (Rows *rows)
{
  if (!row_after (rows))
    gtk_box_append (GTK_BOX (rows->list), rows->make ());
  rows->last = row_after (rows);
  gtk_widget_set_visible (rows->last, TRUE);
  return rows->last;
}

/* True if any row is shown. */
static bool
hide_the_rest (const Rows *rows)
{
  for (GtkWidget *row = row_after (rows); row; row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, FALSE);
  return rows->last != NULL;
}

static void
fill_card (GtkWidget *button, TemperSim *sim, TemperThingId agent, const TemperPursuit *pursuit)
{
  const Card *card = g_object_get_data (G_OBJECT (button), CARD);
  const TemperPart *goal =
      temper_sim_model (sim)->things[agent].blueprint->goals[pursuit->goal].part;
  g_auto (TemperIntentionText) text = temper_intention_text (sim, agent, pursuit);
  g_autofree char *name =
      g_strdup_printf (pursuit->is_running ? _ ("Why “%s”?") : _ ("Why not “%s”?"), goal->label);

  aim_button (button, name, pursuit->is_running ? NULL : goal->path);
  temper_widget_set_class (button, "running", pursuit->is_running);
  temper_label_update (card->title, text.title);
  temper_label_update (card->state, text.state);
  temper_label_update (card->priority, temper_digits_fixed (pursuit->priority, 2).text);
  temper_label_update (card->stack, text.stack);
  gtk_widget_set_visible (card->stack, *text.stack != '\0');
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (card->bar),
                                 temper_clamp (pursuit->priority, 0, 1));
}

static void
show_held (TemperMindView *self, TemperSim *sim, TemperThingId agent)
{
  g_autoptr (GArray) pursuits = temper_sim_pursuits (sim, agent);
  Rows rows = { self->held, card_new };

  for (guint i = 0; i < pursuits->len; i++)
    fill_card (take_row (&rows), sim, agent, &g_array_index (pursuits, TemperPursuit, i));
  gtk_widget_set_visible (self->none_held, !hide_the_rest (&rows));
}

static void
show_others (TemperMindView *self, TemperSim *sim, TemperThingId agent)
{
  const TemperBlueprint *blueprint = temper_sim_model (sim)->things[agent].blueprint;
  Rows rows = { self->others, other_goal_new };

  for (int i = 0; i < blueprint->n_goals; i++) {
    const TemperGoal *goal = &blueprint->goals[i];
    if (goal->adoption == TEMPER_ADOPTED_NEVER ||
        temper_sim_read (sim, agent, TEMPER_READING_HELD, i).number > 0)
      continue;

    GtkWidget *button = take_row (&rows);
    g_autofree char *name = g_strdup_printf (_ ("Why not “%s”?"), goal->part->label);
    aim_button (button, name, goal->part->path);
    temper_label_update (gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button))),
                         goal->part->label);
  }
  gtk_widget_set_visible (self->others_heading, hide_the_rest (&rows));
}

static void
show_beliefs (TemperMindView *self, TemperSim *sim, TemperThingId agent)
{
  const TemperBlueprint *blueprint = temper_sim_model (sim)->things[agent].blueprint;
  Rows rows = { self->beliefs, belief_new };

  for (int i = 0; i < blueprint->n_beliefs; i++) {
    GtkWidget *row = take_row (&rows);
    g_autofree char *value = temper_belief_text (sim, agent, i);
    temper_label_update (gtk_widget_get_first_child (row), blueprint->beliefs[i].part->label);
    temper_label_update (gtk_widget_get_last_child (row), value);
  }
  gtk_widget_set_visible (self->beliefs_heading, hide_the_rest (&rows));
}

static void
refresh (TemperMindView *self)
{
  TemperSim *sim = temper_session_get_sim (self->session);
  const TemperThingId agent = temper_session_get_selected (self->session);

  if (!sim || !temper_model_is_agent (temper_sim_model (sim), agent) ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  show_held (self, sim, agent);
  show_others (self, sim, agent);
  show_beliefs (self, sim, agent);
}

static void
temper_mind_view_class_init (TemperMindViewClass *class)
{
}

static GtkWidget *
add (TemperMindView *self, GtkWidget *child)
{
  gtk_box_append (GTK_BOX (self), child);
  return child;
}

static void
temper_mind_view_init (TemperMindView *self)
{
  add (self, temper_label_new (_ ("Goals held, by priority"), "section"));
  self->held = add (self, gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  self->none_held = add (self, temper_label_new (_ ("None just now."), "mind-row"));
  self->others_heading = add (self, temper_label_new (_ ("Not held"), "section"));
  self->others = add (self, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  self->beliefs_heading = add (self, temper_label_new (_ ("Beliefs"), "section"));
  self->beliefs = add (self, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
}

GtkWidget *
temper_mind_view_new (TemperSession *session)
{
  TemperMindView *self =
      g_object_new (TEMPER_TYPE_MIND_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->session = temper_widget_hold (self, session);
  temper_session_watch (session, "run-changed moved chose", G_CALLBACK (refresh), self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}
