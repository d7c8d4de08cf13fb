#include "app/inspector/gauge-panel.h"

#include "app/fold.h"
#include "app/form/form-control.h"
#include "app/inspector/gauge-bar.h"
#include "app/inspector/inspector-tabs.h"
#include "app/inspector/setting-row.h"
#include "app/scene/scene-interventions.h"
#include "base/i18n.h"
#include "insight/salience.h"
#include "model/repertoire.h"

/* Among the folds, once the first gauge has been unfolded for the user. No gauge has this name. */
#define WAS_SHOWN "<gauges>"

typedef struct {
  TemperSession *session;
  GtkSizeGroup *names;
  const TemperThing *agent, *pinned;
} Panel;

/* What a gauge's fold needs in order to make its sliders when it is first opened. */
typedef struct {
  TemperSession *session;
  char *agent, *gauge, *name, *label; /* a will's path is more than its name */
  TemperElement element;
  bool is_bodily;
} Fold;

static void
fold_free (gpointer data)
{
  Fold *fold = data;

  g_free (fold->agent);
  g_free (fold->gauge);
  g_free (fold->name);
  g_free (fold->label);
  g_free (fold);
}

static void
on_poke (GtkButton *button, const Fold *fold)
{
  g_autofree char *stir = temper_fragment_new (
      TEMPER_ELEMENT_STIR, TEMPER_SETTING_AGENT, fold->agent,
      temper_setting_find (TEMPER_ELEMENT_STIR, temper_element_name (fold->element)), fold->name,
      TEMPER_SETTING_AMOUNT, g_object_get_data (G_OBJECT (button), "amount"), TEMPER_SETTING_NONE);

  temper_intervene (fold->session, stir);
}

static GtkWidget *
make_poke (const Fold *fold, bool is_up)
{
  g_autofree char *name =
      g_strdup_printf (is_up ? _ ("Stir %s up") : _ ("Stir %s down"), fold->label);
  GtkWidget *button = temper_icon_button_new (
      GTK_TYPE_BUTTON, is_up ? "list-add-symbolic" : "list-remove-symbolic", name);

  gtk_button_set_has_frame (GTK_BUTTON (button), TRUE);
  g_object_set_data (G_OBJECT (button), "amount", (gpointer)(is_up ? "0.25" : "-0.25"));
  g_signal_connect (button, "clicked", G_CALLBACK (on_poke), (gpointer)fold);
  return button;
}

static GtkWidget *
make_pokes (const Fold *fold)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *label = temper_label_new (_ ("Stir it at this moment"), NULL);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_widget_add_css_class (line, "setting");
  gtk_widget_add_css_class (line, "pokes");
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (line), make_poke (fold, false));
  gtk_box_append (GTK_BOX (line), make_poke (fold, true));
  return line;
}

static void
make_sliders (GtkBox *sliders, gpointer data)
{
  static const TemperSetting of_emotion[] = { TEMPER_SETTING_THRESHOLD, TEMPER_SETTING_BASE,
                                              TEMPER_SETTING_RISE,      TEMPER_SETTING_DECAY,
                                              TEMPER_SETTING_RELEASE,   TEMPER_SETTING_NONE };
  static const TemperSetting of_need[] = { TEMPER_SETTING_THRESHOLD, TEMPER_SETTING_NEED_START,
                                           TEMPER_SETTING_GROWTH, TEMPER_SETTING_RELEASE,
                                           TEMPER_SETTING_NONE };
  /* The body decides how such a need starts and grows. */
  static const TemperSetting of_bodily_need[] = { TEMPER_SETTING_THRESHOLD, TEMPER_SETTING_RELEASE,
                                                  TEMPER_SETTING_NONE };
  static const TemperSetting of_will[] = { TEMPER_SETTING_WILL_WEIGHT, TEMPER_SETTING_WILL_BASE,
                                           TEMPER_SETTING_WILL_GAIN, TEMPER_SETTING_NONE };
  const Fold *fold = data;
  const TemperSetting *setting = fold->element == TEMPER_ELEMENT_WILL   ? of_will
                                 : fold->is_bodily                      ? of_bodily_need
                                 : fold->element == TEMPER_ELEMENT_NEED ? of_need
                                                                        : of_emotion;
  g_autoptr (GtkSizeGroup) labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  for (; *setting != TEMPER_SETTING_NONE; setting++)
    gtk_box_append (sliders, temper_setting_row_new (
                                 fold->session, &(TemperKnob){ fold->agent, fold->gauge, *setting },
                                 fold->label, labels));
  gtk_box_append (sliders, make_pokes (fold));
}

static void
on_clicked (GtkButton *button, const Fold *fold)
{
  const bool is_open = g_hash_table_contains (temper_inspector_folds (fold->session), fold->gauge);

  temper_session_focus_gauge (fold->session, is_open ? fold->gauge : NULL);
}

static GtkWidget *
make_fold_button (Fold *fold)
{
  GtkWidget *label = temper_label_new (fold->label, NULL);
  GtkWidget *button = temper_fold_button_new (label);
  g_autofree char *name = g_strdup_printf (_ ("%s settings"), fold->label);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 13);
  temper_widget_set_name (button, name);
  gtk_widget_set_tooltip_text (button, name);
  g_signal_connect_after (button, "clicked", G_CALLBACK (on_clicked), fold);
  return button;
}

static GtkWidget *
make_line (const Panel *panel, GtkWidget *title, const TemperThing *agent, const char *gauge)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_size_group_add_widget (panel->names, title);
  gtk_box_append (GTK_BOX (line), title);
  gtk_box_append (GTK_BOX (line), temper_gauge_bar_view_new (panel->session, agent->name, gauge));
  return line;
}

static GtkWidget *
make_gauge (const Panel *panel, const TemperPart *part)
{
  const char *name = part->path;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Fold *fold = g_new (Fold, 1);

  *fold = (Fold){ panel->session,
                  g_strdup (panel->agent->name),
                  g_strdup (name),
                  g_strdup (part->name),
                  g_strdup (part->label),
                  part->element,
                  part->element == TEMPER_ELEMENT_NEED &&
                      panel->agent->blueprint->gauges[part->index].urge != TEMPER_NONE };

  GtkWidget *button = make_fold_button (fold);
  GtkWidget *sliders = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_object_set_data_full (G_OBJECT (box), "fold", fold, fold_free);
  gtk_widget_add_css_class (box, "gauge");
  gtk_box_append (GTK_BOX (box), make_line (panel, button, panel->agent, name));
  if (panel->pinned && temper_gauge_bar_part (panel->pinned->blueprint, name)) {
    GtkWidget *whose = temper_label_new (panel->pinned->label, "pinned-name");
    gtk_label_set_max_width_chars (GTK_LABEL (whose), 10);
    gtk_box_append (GTK_BOX (box), make_line (panel, whose, panel->pinned, name));
  }
  gtk_box_append (GTK_BOX (box), sliders);
  temper_fold_attach (&(TemperFold){ panel->session, name, button, sliders, make_sliders, fold });
  return box;
}

/* The first gauge and those that drive goals come before the rest. */
static void
add_gauges (const Panel *panel, GtkWidget *box, bool leading)
{
  const TemperBlueprint *blueprint = panel->agent->blueprint;
  bool needs_heading = !leading && blueprint->n_gauges > 6;

  for (int i = 0; i < blueprint->n_gauges; i++) {
    if (!blueprint->gauges[i].is_enabled ||
        (i == 0 || temper_gauge_drives_goals (blueprint, i)) != leading)
      continue;
    if (needs_heading)
      gtk_box_append (GTK_BOX (box), temper_label_new (_ ("Other feelings"), "section"));
    needs_heading = false;
    gtk_box_append (GTK_BOX (box), make_gauge (panel, blueprint->gauges[i].part));
  }
}

void
temper_gauge_panel_outline (GString *outline, const TemperThing *agent)
{
  for (int i = 0; i < agent->blueprint->n_gauges; i++) {
    const TemperGauge *gauge = &agent->blueprint->gauges[i];
    g_string_append_printf (outline, "%s %s %d %d;", gauge->part->name, gauge->part->label,
                            gauge->is_enabled, gauge->urge);
  }
}

GtkWidget *
temper_gauge_panel_new (TemperSession *session, TemperThingId agent)
{
  const TemperThing *thing = &temper_session_get_model (session)->things[agent];
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  const Panel panel = { session, names, thing, temper_inspector_pinned_beside (session, agent) };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GHashTable *folds = temper_inspector_folds (session);

  if (thing->blueprint->n_gauges > 0 && g_hash_table_add (folds, g_strdup (WAS_SHOWN)))
    g_hash_table_add (folds, g_strdup (thing->blueprint->gauges[0].part->name));
  add_gauges (&panel, box, true);
  add_gauges (&panel, box, false);
  if (!gtk_widget_get_first_child (box))
    gtk_box_append (GTK_BOX (box),
                    temper_remark_new (_ ("No emotions or needs yet. Add them under Mind.")));
  return box;
}

GtkWidget *
temper_will_panel_new (TemperSession *session, TemperThingId agent)
{
  const TemperThing *thing = &temper_session_get_model (session)->things[agent];
  const TemperRepertoire *repertoire = thing->blueprint->repertoire;
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  const Panel panel = { session, names, thing, temper_inspector_pinned_beside (session, agent) };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (box, "wills");
  for (int i = 0; i < repertoire->n_wills; i++)
    if (repertoire->wills[i].is_enabled)
      gtk_box_append (GTK_BOX (box), make_gauge (&panel, repertoire->wills[i].part));
  return box;
}
