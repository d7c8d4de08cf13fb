/* The run in sentences. A click on a line goes to its moment, and its button asks why. */

#include <string.h>

#include "app/announce.h"
#include "app/prose.h"
#include "app/views.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "insight/chapter.h"
#include "paint/axis.h"

/* Making rows is slow, so during a drag the story follows a little behind the chart. */
enum { RETELL_MILLISECONDS = 120 };

/* So many of those delays, the old story stays rather than shrink to the start of a new run. */
enum { MOST_WAITS = 5 };

#define TEMPER_TYPE_STORY_VIEW (temper_story_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperStoryView, temper_story_view, TEMPER, STORY_VIEW, AdwBin)

struct _TemperStoryView {
  AdwBin parent;
  TemperSession *session;
  GtkStringList *rows; /* blanks, since a list makes new widgets for an item that is replaced */
  GPtrArray *strings;  /* each the time, a tab and the text; a heading has no time */
  GArray *moments;     /* the first and last tick of each */
  GPtrArray *items;    /* those that have widgets */
  GtkWidget *list, *empty;
  TemperChapter chapter;
  int n_past, n_waits, frames_to_scroll;
  bool tells_present_run, has_told_end;
  guint retelling;
};

typedef struct {
  gint64 tick, last_tick;
  TemperEventId event; /* 0 for a heading, or a line that leads to another chapter */
} Moment;

typedef struct {
  TemperStoryView *view;
  int day; /* of the latest heading, from 1 */
} Telling;

G_DEFINE_FINAL_TYPE (TemperStoryView, temper_story_view, ADW_TYPE_BIN)

static void
on_asked (GtkWidget *button, GtkListItem *item)
{
  TemperStoryView *self =
      TEMPER_STORY_VIEW (gtk_widget_get_ancestor (button, TEMPER_TYPE_STORY_VIEW));
  const Moment moment = g_array_index (self->moments, Moment, gtk_list_item_get_position (item));

  temper_session_seek_tick (self->session, moment.last_tick);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.why", "t", moment.event);
}

static GtkWidget *
new_ask_button (GtkListItem *item)
{
  GtkWidget *button =
      temper_icon_button_new (GTK_TYPE_BUTTON, "dialog-question-symbolic", _ ("Why?"));

  gtk_widget_set_valign (button, GTK_ALIGN_START);
  gtk_widget_add_css_class (button, "ask");
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_asked), item, 0);
  return button;
}

static void
set_up_item (TemperStoryView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *time = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (time, "numeric");
  gtk_widget_add_css_class (time, "dim-label");
  gtk_box_append (GTK_BOX (row), time);
  gtk_box_append (GTK_BOX (row), temper_prose_new ());
  gtk_box_append (GTK_BOX (row), new_ask_button (item));
  temper_explain_by (gtk_widget_get_last_child (row), gtk_widget_get_next_sibling (time));
  gtk_list_item_set_child (item, row);
}

static void
style_item (TemperStoryView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  const int position = (int)gtk_list_item_get_position (item);
  const bool is_hidden =
      position >= self->n_past && temper_session_get_hides_future (self->session);

  temper_widget_set_class (row, "present", position == self->n_past - 1);
  temper_widget_set_class (row, "future", position >= self->n_past);
  temper_widget_set_class (row, "hidden", is_hidden);
  gtk_list_item_set_activatable (item, !is_hidden);
  gtk_widget_set_sensitive (gtk_widget_get_last_child (row),
                            !is_hidden && position < (int)self->moments->len &&
                                g_array_index (self->moments, Moment, position).event != 0);
}

static void
fill_item (TemperStoryView *self, GtkListItem *item)
{
  const guint position = gtk_list_item_get_position (item);
  const char *line = position < self->strings->len ? self->strings->pdata[position] : "\t";
  g_autofree char *moment = g_strndup (line, strcspn (line, "\t"));
  GtkWidget *time = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  temper_label_update (time, moment);
  temper_prose_set_text (gtk_widget_get_next_sibling (time), line + strlen (moment) + 1);
  gtk_widget_set_visible (time, *moment != '\0');
  temper_widget_set_class (gtk_widget_get_next_sibling (time), "heading", !*moment);
}

static void
bind_item (TemperStoryView *self, GtkListItem *item)
{
  fill_item (self, item);
  g_ptr_array_add (self->items, item);
  style_item (self, item);
}

static void
unbind_item (TemperStoryView *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
style_items (TemperStoryView *self)
{
  for (guint i = 0; i < self->items->len; i++)
    style_item (self, g_ptr_array_index (self->items, i));
}

/* GTK 4.8 loses all rows but one if a list is scrolled before it has been laid out. */
static void
scroll_to_present (TemperStoryView *self)
{
  if (self->moments->len > 0 && gtk_widget_get_height (self->list) > 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                                (guint)MAX (self->n_past - 1, 0));
}

static gboolean
count_down_to_scroll (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  TemperStoryView *self = TEMPER_STORY_VIEW (widget);

  if (--self->frames_to_scroll > 0)
    return G_SOURCE_CONTINUE;
  scroll_to_present (self);
  return G_SOURCE_REMOVE;
}

/* New rows have no heights until the next frame is over. */
static void
scroll_when_laid_out (TemperStoryView *self)
{
  if (self->frames_to_scroll == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), count_down_to_scroll, NULL, NULL);
  self->frames_to_scroll = 2;
}

static void
show_playhead (TemperStoryView *self)
{
  TemperSim *sim = temper_session_get_sim (self->session);
  int n_past = 0;

  while (sim && n_past < (int)self->moments->len &&
         g_array_index (self->moments, Moment, n_past).tick <= temper_sim_tick (sim))
    n_past++;
  if (n_past == self->n_past)
    return;
  self->n_past = n_past;
  style_items (self);
  scroll_to_present (self);
}

static void
on_activated (TemperStoryView *self, guint position)
{
  temper_session_seek_tick (self->session,
                            g_array_index (self->moments, Moment, position).last_tick);
}

/* Gives the line's time of day, after a heading if it is the first of its day. */
static char *
place_in_day (Telling *telling, const TemperModel *model, gint64 tick)
{
  /* Half a second on, so that midnight is a time and not the name of a day. */
  const double seconds = floor (model->clock + (double)tick * model->step + 1e-4) + 0.5;
  const int day = (int)(seconds / TEMPER_DAY) + 1;
  const Moment heading = { tick, tick };

  if (day != telling->day) {
    g_autofree char *title = g_strdup_printf (_ ("Day %d"), day);
    g_ptr_array_add (telling->view->strings, g_strconcat ("\t", title, NULL));
    g_array_append_val (telling->view->moments, heading);
    telling->day = day;
  }
  return temper_axis_clock_label (seconds, 60);
}

static void
keep_line (const TemperStoryLine *line, void *data)
{
  Telling *telling = data;
  const TemperModel *model = temper_session_get_model (telling->view->session);
  const Moment moment = { line->tick, line->last_tick, line->event };
  g_autofree char *time =
      temper_axis_has_clock (model)
          ? place_in_day (telling, model, line->tick)
          : g_strdup (temper_digits_time ((double)line->tick * model->step, 0).text);

  g_ptr_array_add (telling->view->strings, g_strconcat (time, "\t", line->text, NULL));
  g_array_append_val (telling->view->moments, moment);
}

/* A line that leads into the chapter before, or the one after. */
static void
add_way_out (Telling *telling, guint position, gint64 tick, gint64 leads_to, const char *text)
{
  const Moment moment = { .tick = tick, .last_tick = leads_to };

  g_ptr_array_insert (telling->view->strings, (int)position, g_strconcat ("…\t", text, NULL));
  g_array_insert_val (telling->view->moments, position, moment);
}

static void
tell (Telling *telling, const TemperPlayhead *playhead)
{
  TemperChapter *chapter = &telling->view->chapter;
  TemperJournal *journal = temper_playhead_journal (playhead);
  const int n_kept = temper_trace_count_events (temper_playhead_trace (playhead));
  const bool tries_start = temper_playhead_next_event (playhead) <= (TemperEventId)n_kept + 1;

  if (tries_start)
    *chapter = temper_chapter_tell_first (playhead, keep_line, telling);
  if (!tries_start || !temper_chapter_holds (chapter, playhead)) {
    telling->day = 0;
    g_ptr_array_set_size (telling->view->strings, 0);
    g_array_set_size (telling->view->moments, 0);
    *chapter = temper_chapter_tell_around (playhead, keep_line, telling);
  }
  if (chapter->first > 1)
    add_way_out (telling, 0, 0, chapter->first_tick - 1, _ ("Go back to what came before."));

  const TemperEvent *next = chapter->has_more ? temper_journal_event (journal, chapter->end) : NULL;
  if (next)
    add_way_out (telling, telling->view->strings->len, G_MAXINT64,
                 MAX (next->tick, chapter->last_tick + 1), _ ("Go on to what comes next."));
}

static void
show_strings (TemperStoryView *self)
{
  const guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  const guint n_kept = MIN (n_rows, self->strings->len);
  g_autoptr (GPtrArray) blanks = g_ptr_array_new ();

  for (guint i = n_kept; i < self->strings->len; i++)
    g_ptr_array_add (blanks, (char *)"");
  g_ptr_array_add (blanks, NULL);
  gtk_string_list_splice (self->rows, n_kept, n_rows - n_kept, (const char *const *)blanks->pdata);
  for (guint i = 0; i < self->items->len; i++)
    fill_item (self, self->items->pdata[i]);
  gtk_widget_set_visible (self->empty, self->strings->len == 0);
}

/* New rows would hold up the next key, so the story also waits for a pause in typing. */
static bool
should_wait (TemperStoryView *self, const TemperTrace *trace)
{
  if (!trace || self->moments->len == 0)
    return false;
  if (temper_document_is_being_typed (temper_session_get_document (self->session)))
    return true;
  return !temper_trace_is_finished (trace) && !self->tells_present_run &&
         self->n_waits++ < MOST_WAITS;
}

/* A resumed run has no events at hand, and the whole run will soon replace it. */
static void
retell (gpointer data)
{
  TemperStoryView *self = data;
  const TemperTrace *trace = temper_session_get_trace (self->session);

  self->retelling = 0;
  if (trace && temper_trace_is_resumed (trace))
    return;
  if (should_wait (self, trace)) {
    self->retelling = g_timeout_add_once (RETELL_MILLISECONDS, retell, self);
    return;
  }
  self->n_waits = 0;
  self->tells_present_run = true;
  self->has_told_end = trace && temper_trace_is_finished (trace);
  g_array_set_size (self->moments, 0);
  g_ptr_array_set_size (self->strings, 0);
  if (trace)
    tell (&(Telling){ self }, temper_session_get_playhead (self->session));
  show_strings (self);
  self->n_past = -1;
  show_playhead (self);
  scroll_when_laid_out (self);
}

static void
retell_soon (TemperStoryView *self)
{
  if (self->retelling == 0)
    self->retelling =
        g_timeout_add_once (self->moments->len > 0 ? RETELL_MILLISECONDS : 0, retell, self);
}

static void
on_run_changed (TemperStoryView *self)
{
  self->tells_present_run = false;
  if (!temper_session_get_trace (self->session))
    self->n_waits = MOST_WAITS;
  retell_soon (self);
}

/* A run that has yet to reach the playhead is not the one that is told, and a full or last chapter
 * grows no more. */
static void
on_progressed (TemperStoryView *self)
{
  if (temper_session_get_newest_trace (self->session) == temper_session_get_trace (self->session) &&
      !(self->tells_present_run && (self->chapter.has_more || self->has_told_end)))
    retell_soon (self);
}

static void
follow_playhead (TemperStoryView *self)
{
  if (!temper_chapter_holds (&self->chapter, temper_session_get_playhead (self->session)))
    retell_soon (self);
  show_playhead (self);
}

static void
temper_story_view_dispose (GObject *object)
{
  g_clear_handle_id (&TEMPER_STORY_VIEW (object)->retelling, g_source_remove);
  G_OBJECT_CLASS (temper_story_view_parent_class)->dispose (object);
}

static void
temper_story_view_finalize (GObject *object)
{
  g_array_unref (TEMPER_STORY_VIEW (object)->moments);
  g_ptr_array_unref (TEMPER_STORY_VIEW (object)->items);
  g_ptr_array_unref (TEMPER_STORY_VIEW (object)->strings);
  G_OBJECT_CLASS (temper_story_view_parent_class)->finalize (object);
}

static void
temper_story_view_class_init (TemperStoryViewClass *class)
{
  G_OBJECT_CLASS (class)->dispose = temper_story_view_dispose;
  G_OBJECT_CLASS (class)->finalize = temper_story_view_finalize;
}

static void
temper_story_view_init (TemperStoryView *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *overlay = gtk_overlay_new ();

  self->moments = g_array_new (FALSE, FALSE, sizeof (Moment));
  self->items = g_ptr_array_new ();
  self->strings = g_ptr_array_new_with_free_func (g_free);
  self->rows = gtk_string_list_new (NULL);
  g_signal_connect_object (factory, "setup", G_CALLBACK (set_up_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_item), self, G_CONNECT_SWAPPED);
  self->list = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->rows))), factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (self->list), TRUE);
  gtk_widget_add_css_class (self->list, "story");
  temper_widget_set_name (self->list, _ ("Story"));
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (on_activated), self);

  self->empty = gtk_label_new (_ ("Nothing happens in this run."));
  gtk_widget_add_css_class (self->empty, "dim-label");
  gtk_overlay_set_child (GTK_OVERLAY (overlay),
                         g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list,
                                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->empty);
  adw_bin_set_child (ADW_BIN (self), overlay);
  g_signal_connect (self, "map", G_CALLBACK (scroll_when_laid_out), NULL);
}

GtkWidget *
temper_story_view_new (TemperSession *session)
{
  TemperStoryView *self = g_object_new (TEMPER_TYPE_STORY_VIEW, "vexpand", TRUE, NULL);

  self->session = temper_widget_hold (self, session);
  temper_session_watch (session, "run-changed", G_CALLBACK (on_run_changed), self);
  temper_session_watch (session, "progressed", G_CALLBACK (on_progressed), self);
  temper_session_watch (session, "moved", G_CALLBACK (follow_playhead), self);
  temper_session_watch (session, "chose", G_CALLBACK (style_items), self);
  return GTK_WIDGET (self);
}
