/* A motive as its sum, term by term. */

#include "app/inspector/setting-row.h"
#include "app/motives/motives.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "engine/motives.h"

enum { COLUMN_NEED, COLUMN_ROLE, COLUMN_PRODUCT, COLUMN_SHARE, N_COLUMNS };

#define TEMPER_TYPE_MOTIVE_SUM (temper_motive_sum_get_type ())
G_DECLARE_FINAL_TYPE (TemperMotiveSum, temper_motive_sum, TEMPER, MOTIVE_SUM, GtkBox)

struct _TemperMotiveSum {
  GtkBox parent;
  TemperSession *session;
  char *agent;
  int plan, n_terms;
  GtkGrid *terms;
  GtkWidget *force;
};

G_DEFINE_FINAL_TYPE (TemperMotiveSum, temper_motive_sum, GTK_TYPE_BOX)

static char *
signed_text (double value, const char *plus)
{
  const double rounded = round (100 * value) / 100;

  return g_strconcat (rounded < 0 ? "−" : plus, temper_digits (fabs (rounded)).text, NULL);
}

static void
show_term (TemperMotiveSum *self, int row, const TemperMotiveTerm *term)
{
  g_autofree char *factor = signed_text (term->factor, "");
  g_autofree char *value = signed_text (term->value, "");
  g_autofree char *product = g_strdup_printf ("%s × %s", factor, value);
  g_autofree char *share = signed_text (term->factor * term->value, "+");

  temper_label_update (gtk_grid_get_child_at (self->terms, COLUMN_PRODUCT, row), product);
  temper_label_update (gtk_grid_get_child_at (self->terms, COLUMN_SHARE, row), share);
}

static void
refresh (TemperMotiveSum *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId agent = model ? temper_model_find_thing (model, self->agent) : TEMPER_NONE;

  if (agent == TEMPER_NONE || self->plan >= model->things[agent].blueprint->n_plans)
    return;

  TemperSim *sim = temper_session_get_sim (self->session);
  g_autoptr (GArray) terms = temper_sim_motive_terms (sim, agent, self->plan);
  g_autofree char *sum =
      signed_text (temper_sim_read (sim, agent, TEMPER_READING_FORCE, self->plan).number, "");
  g_autofree char *force = g_strdup_printf (_ ("force %s"), sum);

  for (int i = 0; i < MIN (self->n_terms, (int)terms->len); i++)
    show_term (self, i, &g_array_index (terms, TemperMotiveTerm, i));
  temper_label_update (self->force, force);
}

static void
add_term (TemperMotiveSum *self, const TemperMotiveTerm *term)
{
  static const char *const roles[TEMPER_N_ROLES] = { N_ ("primary"), N_ ("secondary"),
                                                     N_ ("opposing") };
  const TemperSettingInfo *info = temper_setting_info (term->need);
  GtkWidget *cells[N_COLUMNS] = { temper_label_new (temper_setting_label (term->need), NULL),
                                  temper_label_new (_ (roles[term->role]), "origin"),
                                  temper_label_new ("", "dim-label"),
                                  temper_label_new ("", "numeric") };

  gtk_widget_set_tooltip_text (cells[COLUMN_NEED], _ (info->help));
  gtk_widget_set_hexpand (cells[COLUMN_ROLE], TRUE);
  for (int column = 0; column < N_COLUMNS; column++) {
    if (column >= COLUMN_PRODUCT)
      g_object_set (cells[column], "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
    gtk_grid_attach (self->terms, cells[column], column, self->n_terms, 1, 1);
  }
  self->n_terms++;
}

/* Gamma itself does nothing once both of the others are given. */
static void
add_gammas (TemperMotiveSum *self, const TemperThing *agent, const TemperPlan *plan)
{
  const TemperMotive *motive = plan->motive;
  const bool is_shown[] = { !temper_motive_sets_apart (agent->blueprint, motive->secondary_gamma) ||
                                !temper_motive_sets_apart (agent->blueprint,
                                                           motive->opposing_gamma),
                            temper_motive_sets_apart (agent->blueprint, motive->secondary_gamma),
                            temper_motive_sets_apart (agent->blueprint, motive->opposing_gamma) };
  g_autoptr (GtkSizeGroup) labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  g_autofree char *prefix = g_strdup_printf ("%s %s", temper_shipped_text ("agent", agent->name),
                                             temper_shipped_text ("plan", plan->part->name));

  for (gsize i = 0; i < G_N_ELEMENTS (is_shown); i++)
    if (is_shown[i])
      gtk_box_append (GTK_BOX (self),
                      temper_setting_row_new (self->session,
                                              &(TemperKnob){ agent->name, motive->part->path,
                                                             TEMPER_SETTING_GAMMA + i },
                                              prefix, labels));
}

static void
temper_motive_sum_finalize (GObject *object)
{
  g_free (TEMPER_MOTIVE_SUM (object)->agent);
  G_OBJECT_CLASS (temper_motive_sum_parent_class)->finalize (object);
}

static void
temper_motive_sum_class_init (TemperMotiveSumClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_motive_sum_finalize;
}

static void
temper_motive_sum_init (TemperMotiveSum *self)
{
  self->terms = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);
  self->force = gtk_label_new ("");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "sum");
}

static void
add_heading (TemperMotiveSum *self, const TemperThing *agent, const TemperPart *plan,
             bool names_agent)
{
  const char *name = plan->name ? plan->label : _ ("unnamed plan");
  g_autofree char *text =
      names_agent ? g_strdup_printf (_ ("%s: %s"), agent->label, name) : g_strdup (name);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *title = temper_label_new (text, NULL);

  gtk_widget_set_hexpand (title, TRUE);
  gtk_widget_add_css_class (line, "sum-heading");
  gtk_box_append (GTK_BOX (line), title);
  gtk_box_append (GTK_BOX (line), self->force);
  gtk_box_append (GTK_BOX (self), line);
}

GtkWidget *
temper_motive_sum_new (TemperSession *session, TemperThingId agent, int plan, bool names_agent)
{
  TemperMotiveSum *self = g_object_new (TEMPER_TYPE_MOTIVE_SUM, NULL);
  const TemperThing *thing = &temper_session_get_model (session)->things[agent];
  g_autoptr (GArray) terms =
      temper_sim_motive_terms (temper_session_get_sim (session), agent, plan);

  self->session = temper_widget_hold (self, session);
  self->agent = g_strdup (thing->name);
  self->plan = plan;
  add_heading (self, thing, thing->blueprint->plans[plan].part, names_agent);
  for (guint i = 0; i < terms->len; i++)
    add_term (self, &g_array_index (terms, TemperMotiveTerm, i));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->terms));
  if (thing->blueprint->plans[plan].motive->part->path)
    add_gammas (self, thing, &thing->blueprint->plans[plan]);
  temper_session_watch (session, "run-changed moved", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
