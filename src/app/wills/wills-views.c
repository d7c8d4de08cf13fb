/* The drawn parts of the Wills tab: the composite behaviour, and the atoms that score best. */

#include "app/widgets.h"
#include "app/wills/wills-page.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "insight/behaviour.h"
#include "paint/gauges/composite.h"
#include "paint/text.h"

#define SHOWN "temper-shown"
#define NOTATION_LINES 3.6

enum { INSET = 6, LINE_PADDING = 4, MOST_RANKED = 10 };

/* What a view is about. The sim is NULL if the selected thing has no repertoire. */
typedef struct {
  TemperSim *sim;
  TemperThingId agent;
  const TemperRepertoire *repertoire;
  const TemperImprovisation *now;
} Subject;

static int
line_height_of (GtkWidget *view)
{
  const TemperTheme theme = temper_widget_theme (view);

  return (int)temper_text_line_height (&theme) + LINE_PADDING;
}

static Subject
subject_of (GtkWidget *view)
{
  TemperSession *session = temper_session_held_by (view);
  const TemperModel *model = temper_session_get_model (session);
  const TemperThingId agent = model ? temper_session_get_selected (session) : TEMPER_NONE;

  if (agent == TEMPER_NONE || !model->things[agent].blueprint->repertoire)
    return (Subject){ NULL };

  TemperSim *sim = temper_session_get_sim (session);
  return (Subject){ sim, agent, model->things[agent].blueprint->repertoire,
                    temper_sim_improvisation (sim, agent) };
}

static TemperCompositeStyle
style_of (const Subject *subject, const TemperTheme *theme)
{
  return (TemperCompositeStyle){ theme, subject->repertoire,
                                 temper_theme_colour_of (theme, temper_sim_model (subject->sim),
                                                         subject->agent) };
}

static char *
list_contexts (const Subject *subject)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (TemperCategory i = 0; i < TEMPER_N_CATEGORIES; i++) {
    const int context = subject->now->composite.contexts[i];
    if (context != TEMPER_NONE)
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "",
                              subject->repertoire->contexts[context].part->label);
  }
  return list->len > 0 ? g_strdup_printf (_ ("Chosen in: %s"), list->str)
                       : g_strdup (_ ("Chosen in no context"));
}

static void
draw_composite (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
  const Subject subject = subject_of (view);
  const TemperTheme theme = temper_widget_theme (view);
  const int line_height = line_height_of (view);
  TemperBox box = { INSET, 2, width - 2 * INSET, round (NOTATION_LINES * line_height) };

  if (!subject.sim)
    return;

  const TemperCompositeStyle style = style_of (&subject, &theme);
  temper_composite_draw (cr, &style, subject.now ? &subject.now->composite : NULL, box);
  if (!subject.now)
    return;

  g_autofree char *contexts = list_contexts (&subject);
  box.y += box.height + 2;
  temper_theme_use_ink (cr, &theme, 0.8);
  temper_text_draw (cr, &theme, contexts, (TemperTextStyle){ 0.85, .max_width = box.width - 4 },
                    (TemperVec){ box.x + 4, box.y + line_height / 2.0 }, (TemperVec){ 0, 0.5 });
  box.y += line_height;
  box.height = height - box.y;
  temper_atom_scores_draw (cr, &style, subject.now->composite.best, TEMPER_N_BODY_PARTS,
                           subject.now->behaviour, box);
}

static void
draw_ranking (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
  const Subject subject = subject_of (view);
  const TemperTheme theme = temper_widget_theme (view);

  if (!subject.sim)
    return;

  const TemperCompositeStyle style = style_of (&subject, &theme);
  g_autoptr (GArray) ranking = temper_sim_rank_atoms (subject.sim, subject.agent);
  const int count = MIN ((int)ranking->len, MOST_RANKED);
  temper_atom_scores_draw (
      cr, &style, (const TemperAtomScore *)ranking->data, count,
      subject.now ? subject.now->behaviour : TEMPER_NO_BEHAVIOUR,
      (TemperBox){ INSET, 0, width - 2 * INSET, (count + 1) * line_height_of (view) });
}

static void
append_scores (GString *text, const Subject *subject, const TemperAtomScore *scores, int count)
{
  for (int i = 0; i < count; i++)
    if (scores[i].atom != TEMPER_NONE)
      g_string_append_printf (
          text, "%s %s. ",
          temper_shipped_text ("atom", subject->repertoire->atoms[scores[i].atom].part->name),
          temper_digits_fixed (scores[i].score, 3).text);
}

/* The description says all that is drawn, so it also tells when to draw again. */
static void
describe (GtkWidget *view, GString *text)
{
  if (g_strcmp0 (g_strchomp (text->str), g_object_get_data (G_OBJECT (view), SHOWN)) == 0)
    return;
  g_object_set_data_full (G_OBJECT (view), SHOWN, g_strdup (text->str), g_free);
  temper_widget_set_description (view, text->str);
  gtk_widget_queue_draw (view);
}

static void
refresh_composite (GtkWidget *view)
{
  const Subject subject = subject_of (view);
  g_autoptr (GString) text = g_string_new (subject.now ? "" : _ ("Not improvising now."));

  if (subject.now) {
    g_autofree char *notation =
        temper_notation_of (subject.repertoire, &subject.now->composite).text;
    g_autofree char *contexts = list_contexts (&subject);
    g_autoptr (GString) done = g_string_new (NULL);
    temper_notation_append_parallel (done, subject.repertoire, subject.now->behaviour, true);
    g_string_printf (text, _ ("%s. Now: %s. %s."), notation, done->str, contexts);
    append_scores (g_string_append_c (text, ' '), &subject, subject.now->composite.best,
                   TEMPER_N_BODY_PARTS);
  }
  describe (view, text);
}

static void
refresh_ranking (GtkWidget *view)
{
  const Subject subject = subject_of (view);

  if (!subject.sim)
    return;

  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) ranking = temper_sim_rank_atoms (subject.sim, subject.agent);
  append_scores (text, &subject, (const TemperAtomScore *)ranking->data,
                 MIN ((int)ranking->len, MOST_RANKED));
  describe (view, text);
}

static GtkWidget *
make_view (TemperSession *session, const char *name, double n_lines, GtkDrawingAreaDrawFunc draw,
           void (*refresh) (GtkWidget *view))
{
  GtkWidget *view =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (view),
                                       (int)ceil (n_lines * line_height_of (view)));
  temper_widget_hold (view, session);
  temper_widget_set_name (view, name);
  temper_widget_draw_with (view, draw, view);
  temper_session_watch (session, "run-changed moved", G_CALLBACK (refresh), view);
  temper_session_watch (session, "run-changed", G_CALLBACK (gtk_widget_queue_draw), view);
  refresh (view);
  return view;
}

GtkWidget *
temper_composite_view_new (TemperSession *session)
{
  /* A tooltip would take the place of the view's own description. */
  GtkWidget *bin = adw_bin_new ();

  adw_bin_set_child (ADW_BIN (bin), make_view (session, _ ("Composite behaviour"),
                                               NOTATION_LINES + 2.2 + TEMPER_N_BODY_PARTS,
                                               draw_composite, refresh_composite));
  gtk_widget_set_tooltip_text (
      bin,
      _ ("“||” is at the same time, “+” is a choice by lot, and “;” is next. The branch that was drawn is underlined. Below are the best atoms of each part of the body."));
  return bin;
}

GtkWidget *
temper_ranking_view_new (TemperSession *session, int n_atoms)
{
  return make_view (session, _ ("Best atoms"), MIN (n_atoms, MOST_RANKED) + 1, draw_ranking,
                    refresh_ranking);
}
