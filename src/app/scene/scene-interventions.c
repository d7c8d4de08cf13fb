#include "app/scene/scene-interventions.h"

#include "app/widgets.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "model/expr.h"
#include "paint/axis.h"
#include "scenario/timeline-edit.h"

/* Steering makes an entry every few ticks, and they are one deed to the user. */
#define ONE_DEED_SECONDS 0.6

enum { MOST_LISTED = 100 };

void
temper_intervene (TemperSession *session, const char *fragment)
{
  TemperDocument *document = temper_session_get_document (session);
  TemperSim *sim = temper_session_get_sim (session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);

  if (sim && temper_timeline_add (edit, temper_sim_model (sim), temper_sim_tick (sim), fragment))
    temper_document_apply (document, edit);
}

typedef struct {
  GtkMenuButton *menu;
  TemperSession *session;
  gint64 first, last;
} Deed;

static void
on_visit (const Deed *deed)
{
  temper_session_seek_tick (deed->session, deed->first);
}

static void
on_remove (const Deed *deed)
{
  TemperDocument *document = temper_session_get_document (deed->session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);

  temper_timeline_remove (edit, temper_session_get_model (deed->session), deed->first, deed->last);
  temper_document_apply (document, edit);
  gtk_menu_button_popdown (deed->menu);
}

static void
free_deed (gpointer deed, GClosure *closure)
{
  g_free (deed);
}

static GtkWidget *
connect_deed (GtkWidget *button, GCallback func, Deed deed)
{
  g_signal_connect_data (button, "clicked", func, g_memdup2 (&deed, sizeof deed), free_deed,
                         G_CONNECT_SWAPPED);
  return button;
}

static const char *
subject_of (const TemperModel *model, const TemperIntervention *intervention)
{
  const TemperExpr *changed = intervention->changed;
  const TemperExpr *owner = changed->owner;

  if (changed->index != TEMPER_NONE)
    return temper_shipped_text ("kind", model->kinds[changed->index].name);
  return owner->op == TEMPER_OP_THING && owner->index != TEMPER_NONE
             ? model->things[owner->index].label
             : "…";
}

static char *
describe (const TemperModel *model, const TemperIntervention *intervention)
{
  g_autofree char *time = temper_axis_moment (model, (double)intervention->tick * model->step);
  const char *subject = subject_of (model, intervention);
  const TemperReading reading = intervention->changed->ref.reading;

  if (intervention->changed->op == TEMPER_OP_WIND)
    return g_strdup_printf (_ ("%s  The wind changes"), time);
  if (intervention->element == TEMPER_ELEMENT_STEER)
    return g_strdup_printf (_ ("%s  %s is steered"), time, subject);
  if (intervention->element == TEMPER_ELEMENT_STIR)
    return g_strdup_printf (_ ("%s  %s’s “%s” is stirred"), time, subject,
                            temper_shipped_name (NULL, intervention->changed->tail->whole));
  if (reading >= TEMPER_READING_X && reading <= TEMPER_READING_HEADING)
    return g_strdup_printf (_ ("%s  %s is moved"), time, subject);
  if (intervention->value->op == TEMPER_OP_NUMBER)
    return g_strdup_printf (_ ("%s  %s’s “%s” is set to %s"), time, subject,
                            temper_shipped_name (NULL, intervention->changed->tail->whole),
                            temper_digits (intervention->value->number).text);
  return g_strdup_printf (_ ("%s  %s’s “%s” is set"), time, subject,
                          temper_shipped_name (NULL, intervention->changed->tail->whole));
}

static GtkWidget *
make_row (Deed deed, const char *text)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *visit = g_object_new (GTK_TYPE_BUTTON, "child", temper_label_new (text, "body"),
                                   "has-frame", FALSE, "hexpand", TRUE, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Remove %s"), text);

  temper_widget_set_name (visit, text);
  gtk_box_append (GTK_BOX (row), connect_deed (visit, G_CALLBACK (on_visit), deed));
  gtk_box_append (GTK_BOX (row), connect_deed (temper_icon_button_new (GTK_TYPE_BUTTON,
                                                                       "user-trash-symbolic", name),
                                               G_CALLBACK (on_remove), deed));
  return row;
}

static bool
goes_on (const TemperModel *model, const TemperIntervention *next)
{
  const TemperIntervention *last = next - 1;

  return next->tick == last->tick ||
         (next->element == last->element && subject_of (model, next) == subject_of (model, last) &&
          (double)(next->tick - last->tick) * model->step < ONE_DEED_SECONDS);
}

static void
fill_menu (GtkMenuButton *menu, gpointer unused)
{
  TemperSession *session = temper_session_held_by (menu);
  const TemperModel *model = temper_session_get_model (session);
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  for (int i = 0, n_listed = 0; i < model->n_interventions && n_listed < MOST_LISTED; n_listed++) {
    const TemperIntervention *first = &model->interventions[i];
    g_autofree char *text = describe (model, first);
    for (i++; i < model->n_interventions && goes_on (model, &model->interventions[i]);)
      i++;
    gtk_box_append (
        GTK_BOX (rows),
        make_row ((Deed){ menu, session, first->tick, model->interventions[i - 1].tick }, text));
  }
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", rows, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-width", TRUE,
                                "propagate-natural-height", TRUE, "max-content-height", 300, NULL));
  gtk_box_append (GTK_BOX (content),
                  connect_deed (gtk_button_new_with_label (_ ("Clear All")), G_CALLBACK (on_remove),
                                (Deed){ menu, session, 0, G_MAXINT64 }));
  gtk_popover_set_child (gtk_menu_button_get_popover (menu), content);
}

static void
refresh (GtkMenuButton *menu)
{
  const TemperModel *model = temper_session_get_model (temper_session_held_by (menu));

  gtk_widget_set_visible (GTK_WIDGET (menu), model && model->n_interventions > 0);
}

GtkWidget *
temper_intervention_menu_new (TemperSession *session)
{
  GtkWidget *menu =
      temper_icon_button_new (GTK_TYPE_MENU_BUTTON, "bookmark-new-symbolic", _ ("Interventions"));

  temper_widget_hold (menu, session);
  gtk_widget_set_visible (menu, FALSE);
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (menu), gtk_popover_new ());
  gtk_menu_button_set_direction (GTK_MENU_BUTTON (menu), GTK_ARROW_UP);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (menu), fill_menu, NULL, NULL);
  temper_session_watch (session, "run-changed", G_CALLBACK (refresh), menu);
  return menu;
}
