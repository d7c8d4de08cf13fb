/* The chain of reasons behind what the selected agent does. It follows the playhead until a link is
 * followed, and then holds still, so that the reader keeps the thread. */

#include "app/why/why-view.h"

#include "app/source/source-place.h"
#include "app/why/asker.h"
#include "app/why/parts.h"
#include "app/widgets.h"
#include "app/window/crowding.h"
#include "base/i18n.h"
#include "paint/axis.h"
#include "scenario/timeline-edit.h"

/* During playback, as often as anyone can read. */
enum { PAUSE_MILLISECONDS = 200, FOLLOWING = -1 };

#define TEMPER_TYPE_WHY_VIEW (temper_why_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperWhyView, temper_why_view, TEMPER, WHY_VIEW, GtkBox)

struct _TemperWhyView {
  GtkBox parent;
  TemperSession *session;
  GtkWidget *title, *now, *questions, *onward, *empty;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkSizeGroup *margins;

  /* The question, by names, so that it outlasts a change of the model. */
  char *selected, *agent, *absent;
  gint64 tick;
  TemperEventId event;
  int depth;

  TemperAsker *asker;
  TemperExplanation *shown;
  guint pause;
  bool is_stale, is_superseded;
};

G_DEFINE_FINAL_TYPE (TemperWhyView, temper_why_view, GTK_TYPE_BOX)

static void
mark_present (TemperWhyView *self, GtkListBoxRow *present)
{
  GtkListBoxRow *row = NULL;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)); i++)
    temper_widget_set_class (row, "present", row == present);
}

/* Rows are kept, so that new numbers take neither the focus nor the reader's place. */
static void
show_links (TemperWhyView *self)
{
  const int count = self->shown ? self->shown->n_links : 0;
  GtkListBoxRow *spare = NULL;

  while ((spare = gtk_list_box_get_row_at_index (self->list, count)))
    gtk_list_box_remove (self->list, GTK_WIDGET (spare));
  for (int i = 0; i < count; i++) {
    if (!gtk_list_box_get_row_at_index (self->list, i))
      gtk_list_box_append (self->list, temper_link_row_new (i, self->margins));
    temper_link_row_show (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, i)), self->shown,
                          i);
  }
}

static void
show (TemperWhyView *self, TemperExplanation *explanation)
{
  const bool goes_on = explanation && explanation->onward != TEMPER_NONE;

  g_clear_pointer (&self->shown, temper_explanation_free);
  self->shown = explanation;
  show_links (self);
  temper_label_update (self->title, explanation ? explanation->title : "");
  gtk_widget_set_tooltip_text (self->title, explanation ? explanation->title : NULL);
  gtk_widget_set_visible (self->empty, !explanation);
  gtk_widget_set_visible (self->onward, goes_on);
  if (!goes_on)
    return;

  g_autofree char *label = g_strdup_printf (_ ("Go On into %s’s Reasons"),
                                            explanation->model->things[explanation->onward].label);
  temper_label_update (gtk_button_get_child (GTK_BUTTON (self->onward)), label);
  temper_widget_set_name (self->onward, label);
}

static void
ask (TemperWhyView *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  TemperTrace *trace = temper_session_get_trace (self->session);
  TemperQuestion question = { model && self->agent ? temper_model_find_thing (model, self->agent)
                                                   : TEMPER_NONE,
                              self->tick, self->event, .depth = self->depth };

  self->is_stale = self->is_superseded = false;
  if (!model || (question.event == 0 && !temper_model_is_agent (model, question.agent))) {
    show (self, NULL);
    return;
  }
  if (self->tick == FOLLOWING)
    question.tick = temper_sim_tick (temper_session_get_sim (self->session));
  if (question.tick > temper_trace_last_tick (trace) && !temper_trace_is_finished (trace)) {
    self->is_stale = true;
    return;
  }
  question.tick = MIN (question.tick, temper_trace_last_tick (trace));
  question.word_time = temper_axis_has_clock (model) ? temper_axis_moment : NULL;
  if (self->absent)
    question.absent = temper_find_goal_or_plan (model, question.agent, self->absent, NULL);
  temper_asker_ask (self->asker, trace, &question);
}

static void
ask_if_due (TemperWhyView *self)
{
  if (self->is_stale && self->pause == 0 && !temper_asker_is_busy (self->asker) &&
      gtk_widget_get_mapped (GTK_WIDGET (self)))
    ask (self);
}

static void
on_pause_over (gpointer data)
{
  TemperWhyView *self = data;

  self->pause = 0;
  ask_if_due (self);
}

static void
on_answer (TemperExplanation *explanation, gpointer data)
{
  TemperWhyView *self = data;

  if (self->is_superseded) {
    g_clear_pointer (&explanation, temper_explanation_free);
  } else {
    show (self, explanation);
    self->pause = g_timeout_add_once (PAUSE_MILLISECONDS, on_pause_over, self);
  }
  ask_if_due (self);
}

static void
refresh (TemperWhyView *self)
{
  self->is_stale = true;
  ask_if_due (self);
}

/* An answer that is on its way is to another question, and must not be shown. */
static void
ask_at_once (TemperWhyView *self)
{
  self->is_superseded = true;
  g_clear_handle_id (&self->pause, g_source_remove);
  gtk_widget_set_visible (self->now, self->tick != FOLLOWING);
  refresh (self);
}

static void
replace (char **text, const char *other)
{
  char *copy = g_strdup (other);

  g_free (*text);
  *text = copy;
}

static void
begin_question (TemperWhyView *self, const char *absent, TemperEventId event)
{
  replace (&self->agent, self->selected);
  replace (&self->absent, absent);
  self->event = event;
  self->tick = event != 0 ? 0 : FOLLOWING;
  self->depth = 0;
  mark_present (self, NULL);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  ask_at_once (self);
}

static void
hold (TemperWhyView *self)
{
  self->tick = self->shown->question.tick;
  replace (&self->agent, self->shown->model->things[self->shown->question.agent].name);
  self->is_superseded = true;
  self->is_stale = self->shown->model != temper_session_get_model (self->session);
  gtk_widget_set_visible (self->now, TRUE);
}

static void
on_moved (TemperWhyView *self)
{
  if (self->tick == FOLLOWING)
    refresh (self);
}

/* Another run has other events, so what is left of such a question is its agent and its time. */
static void
on_run_changed (TemperWhyView *self)
{
  if (self->event != 0 && self->shown)
    hold (self);
  self->event = 0;
  refresh (self);
}

/* The cursor in the source selects what it stands in, which is no wish for another chain. */
static void
on_chose (TemperWhyView *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId thing = temper_session_get_selected (self->session);
  const char *name = model && thing != TEMPER_NONE ? model->things[thing].name : NULL;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  gtk_widget_set_sensitive (self->questions, model && temper_model_is_agent (model, thing));
  if (g_strcmp0 (name, self->selected) == 0)
    return;
  replace (&self->selected, name);
  if (self->tick == FOLLOWING || !root || !GTK_IS_TEXT_VIEW (gtk_root_get_focus (root)))
    begin_question (self, NULL, 0);
}

static void
on_loaded (TemperWhyView *self)
{
  begin_question (self, NULL, 0);
}

static void
on_now (TemperWhyView *self)
{
  begin_question (self, g_strcmp0 (self->agent, self->selected) == 0 ? self->absent : NULL, 0);
}

static void
on_row_activated (TemperWhyView *self, GtkListBoxRow *row)
{
  hold (self);
  mark_present (self, row);
  temper_session_seek_tick (self->session,
                            self->shown->links[gtk_list_box_row_get_index (row)]->tick);
}

static void
on_onward (TemperWhyView *self)
{
  hold (self);
  self->depth = self->shown->question.depth + 1;
  ask_at_once (self);
}

static const TemperChainLink *
link_at (TemperWhyView *self, GVariant *index)
{
  const int position = g_variant_get_int32 (index);

  return self->shown && position >= 0 && position < self->shown->n_links
             ? self->shown->links[position]
             : NULL;
}

static void
on_source (GtkWidget *widget, const char *action, GVariant *index)
{
  TemperWhyView *self = TEMPER_WHY_VIEW (widget);
  const TemperChainLink *link = link_at (self, index);

  if (!link || !link->place.source)
    return;
  hold (self);
  temper_source_show_place (widget, link->place);
}

static void
on_try (GtkWidget *widget, const char *action, GVariant *index)
{
  TemperWhyView *self = TEMPER_WHY_VIEW (widget);
  const TemperChainLink *link = link_at (self, index);
  const TemperModel *model = temper_session_get_model (self->session);
  TemperDocument *document = temper_session_get_document (self->session);

  if (!link || !link->path)
    return;
  if (self->shown->model != model || !temper_session_is_current (self->session)) {
    temper_widget_toast (self,
                         _ ("This is the answer for an earlier text, so it cannot be tried."));
    return;
  }

  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
  g_autofree char *path = g_strconcat (model->things[link->agent].name, ".", link->path, NULL);
  hold (self);
  temper_session_seek_tick (self->session, self->tick);
  if (temper_timeline_set (edit, model, link->tick, path, temper_digits (link->value).text))
    temper_widget_try_edit (self, document, edit);
}

static void
open_tab (TemperWhyView *self)
{
  gtk_stack_set_visible_child (GTK_STACK (gtk_widget_get_parent (GTK_WIDGET (self))),
                               GTK_WIDGET (self));
}

static void
on_why (TemperWhyView *self, GVariant *event)
{
  begin_question (self, NULL, g_variant_get_uint64 (event));
  open_tab (self);
}

static void
on_why_not (TemperWhyView *self, GVariant *path)
{
  begin_question (self, g_variant_get_string (path, NULL), 0);
  open_tab (self);
}

static void
temper_why_view_dispose (GObject *object)
{
  TemperWhyView *self = TEMPER_WHY_VIEW (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_pointer (&self->asker, temper_asker_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), TEMPER_TYPE_WHY_VIEW);
  G_OBJECT_CLASS (temper_why_view_parent_class)->dispose (object);
}

static void
temper_why_view_finalize (GObject *object)
{
  TemperWhyView *self = TEMPER_WHY_VIEW (object);

  g_clear_pointer (&self->shown, temper_explanation_free);
  g_object_unref (self->margins);
  g_free (self->selected);
  g_free (self->agent);
  g_free (self->absent);
  G_OBJECT_CLASS (temper_why_view_parent_class)->finalize (object);
}

static void
temper_why_view_class_init (TemperWhyViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_why_view_dispose;
  G_OBJECT_CLASS (class)->finalize = temper_why_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/why-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperWhyView, title);
  gtk_widget_class_bind_template_child (widget_class, TemperWhyView, now);
  gtk_widget_class_bind_template_child (widget_class, TemperWhyView, questions);
  gtk_widget_class_bind_template_child (widget_class, TemperWhyView, scroller);
  gtk_widget_class_bind_template_child (widget_class, TemperWhyView, list);
  gtk_widget_class_bind_template_child (widget_class, TemperWhyView, onward);
  gtk_widget_class_bind_template_child (widget_class, TemperWhyView, empty);
  gtk_widget_class_bind_template_callback (widget_class, on_now);
  gtk_widget_class_bind_template_callback (widget_class, on_onward);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, ask_if_due);
  gtk_widget_class_install_action (widget_class, "why.source", "i", on_source);
  gtk_widget_class_install_action (widget_class, "why.try", "i", on_try);
}

/* A question that wrapped would make the divider beside it mismeasure the pane. */
static void
give_question_a_line (GtkWidget *bar)
{
  g_object_set (bar, "orientation",
                temper_is_crowded () ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
}

static void
temper_why_view_init (TemperWhyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->tick = FOLLOWING;
  self->margins = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  self->asker = temper_asker_new (on_answer, self);
  temper_why_make_room (GTK_WIDGET (self));
  temper_crowding_adapt (gtk_widget_get_parent (self->title), give_question_a_line);
}

static void
add_action (GActionMap *window, const char *name, const char *type, GCallback func, gpointer view)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, G_VARIANT_TYPE (type));

  g_signal_connect_object (action, "activate", func, view, G_CONNECT_SWAPPED);
  g_action_map_add_action (window, G_ACTION (action));
}

void
temper_why_add_tab (GtkStack *tabs, GActionMap *window, TemperSession *session)
{
  TemperWhyView *self = g_object_new (TEMPER_TYPE_WHY_VIEW, NULL);

  self->session = temper_widget_hold (self, session);
  temper_why_offer_questions (GTK_MENU_BUTTON (self->questions), session);
  temper_session_watch (session, "run-changed chose", G_CALLBACK (on_chose), self);
  temper_session_watch (session, "run-changed", G_CALLBACK (on_run_changed), self);
  temper_session_watch (session, "progressed", G_CALLBACK (ask_if_due), self);
  temper_session_watch (session, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_object (temper_session_get_document (session), "loaded", G_CALLBACK (on_loaded),
                           self, G_CONNECT_SWAPPED);
  add_action (window, "why", "t", G_CALLBACK (on_why), self);
  add_action (window, "why-not", "s", G_CALLBACK (on_why_not), self);
  gtk_stack_add_titled (tabs, GTK_WIDGET (self), "why", _ ("Why"));
}
