/* Errors and warnings: underlined in the text, on a tinted line, and listed below it. */

#include "app/mind/mind.h"
#include "app/source/source-parts.h"
#include "app/source/source-problem.h"
#include "app/widgets.h"
#include "base/i18n.h"

#define MESSAGE "temper-message"
#define LENGTH "temper-length"

/* Making hundreds of rows would hold up typing, so more come as the list is scrolled. */
enum { ROWS_AT_ONCE = 8 };

/* The name serves for the tag, the category of marks and the style class. */
static const struct {
  const char *name;
  GdkRGBA colour;
} severities[] = {
  [TEMPER_WARNING] = { "warning", { 0.9F, 0.65F, 0.04F, 1 } },
  [TEMPER_ERROR] = { "error", { 0.93F, 0.2F, 0.23F, 1 } },
};

typedef struct {
  TemperSession *session;
  GtkSourceView *editor;
  GtkListBox *list;
  TemperDiagnostics *all; /* the session's, and the lint's */
  char *listed;           /* those that the rows show */
  int n_rows;
} Problems;

static void
problems_free (gpointer data)
{
  Problems *self = data;

  g_clear_pointer (&self->all, temper_diagnostics_free);
  g_free (self->listed);
  g_free (self);
}

/* False if it lies in no open file. */
static bool
locate (TemperDocument *document, const TemperDiagnostic *problem, GtkTextIter *place)
{
  const int file = temper_document_find_file (document, problem->path);

  if (file == TEMPER_NONE)
    return false;
  gtk_text_buffer_get_iter_at_line_offset (temper_document_get_file (document, file)->buffer, place,
                                           MAX (problem->line - 1, 0),
                                           MAX (problem->column - 1, 0));
  return true;
}

/* Over a tag's name, an attribute with its value, or a word; at a line's end, what comes before. */
static void
widen (GtkTextIter *start, GtkTextIter *end)
{
  gunichar quote = 0;

  if (gtk_text_iter_ends_line (start) && !gtk_text_iter_starts_line (start))
    gtk_text_iter_backward_char (start);
  *end = *start;
  for (gunichar previous = 0; gtk_text_iter_forward_char (end) && !gtk_text_iter_ends_line (end);) {
    const gunichar c = gtk_text_iter_get_char (end);
    if (quote && c == quote) {
      gtk_text_iter_forward_char (end);
      return;
    }
    if (!quote && previous == '=' && (c == '"' || c == '\''))
      quote = c;
    else if (!quote && !g_unichar_isalnum (c) && c != '_' && c != '=' && c != '/')
      return;
    previous = c;
  }
}

static void
clear_marks (GtkTextBuffer *buffer)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_source_buffer_remove_source_marks (GTK_SOURCE_BUFFER (buffer), &start, &end, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (severities); i++) {
    GtkTextTag *tag =
        gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), severities[i].name);
    if (tag)
      temper_source_strip_tag (buffer, tag);
    else
      gtk_text_buffer_create_tag (buffer, severities[i].name, "underline", PANGO_UNDERLINE_ERROR,
                                  "underline-rgba", &severities[i].colour, NULL);
  }
}

static void
mark (const TemperDiagnostic *problem, GtkTextIter start)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer (&start);
  const char *name = severities[problem->severity].name;
  GtkTextIter end;

  widen (&start, &end);

  const int length = gtk_text_iter_get_offset (&end) - gtk_text_iter_get_offset (&start);
  gtk_text_buffer_apply_tag_by_name (buffer, name, &start, &end);

  GObject *made = G_OBJECT (
      gtk_source_buffer_create_source_mark (GTK_SOURCE_BUFFER (buffer), NULL, name, &start));
  g_object_set_data_full (made, MESSAGE, g_strdup (problem->message), g_free);
  g_object_set_data (made, LENGTH, GINT_TO_POINTER (length));
}

char *
temper_source_problems_at (const GtkTextIter *place)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer (place);
  g_autoptr (GSList) marks = gtk_source_buffer_get_source_marks_at_line (
      GTK_SOURCE_BUFFER (buffer), gtk_text_iter_get_line (place), NULL);
  GString *text = g_string_new (NULL);

  for (const GSList *each = marks; each; each = each->next) {
    GtkTextIter start;
    gtk_text_buffer_get_iter_at_mark (buffer, &start, each->data);

    const int into = gtk_text_iter_get_offset (place) - gtk_text_iter_get_offset (&start);
    if (into >= 0 && into < GPOINTER_TO_INT (g_object_get_data (each->data, LENGTH)))
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                              (const char *)g_object_get_data (each->data, MESSAGE));
  }
  return g_string_free (text, text->len == 0);
}

static void
add_all (Problems *self, const TemperDiagnostics *more)
{
  for (int i = 0; i < temper_diagnostics_count (more); i++)
    temper_diagnostics_add_copy (self->all, temper_diagnostics_get (more, i));
}

static void
mark_all (TemperDocument *document, const TemperDiagnostics *problems)
{
  GtkTextIter place;

  for (int i = 0; i < temper_diagnostics_count (problems); i++)
    if (locate (document, temper_diagnostics_get (problems, i), &place))
      mark (temper_diagnostics_get (problems, i), place);
}

static void
add_rows (Problems *self)
{
  const int end = MIN (self->n_rows + ROWS_AT_ONCE, temper_diagnostics_count (self->all));

  for (; self->n_rows < end; self->n_rows++)
    gtk_list_box_append (self->list,
                         temper_problem_row_new (temper_session_get_document (self->session),
                                                 temper_diagnostics_get (self->all, self->n_rows)));
}

static void
on_scrolled (GtkWidget *widget, GtkAdjustment *scroll)
{
  Problems *self = g_object_get_data (G_OBJECT (widget), "problems");
  const double value = gtk_adjustment_get_value (scroll);

  if (self->all && value > 0 &&
      value + 2 * gtk_adjustment_get_page_size (scroll) >= gtk_adjustment_get_upper (scroll))
    add_rows (self);
}

static void
fill_list (Problems *self)
{
  g_autofree char *text = temper_diagnostics_to_text (self->all);

  if (g_strcmp0 (self->listed, text) == 0)
    return;
  g_free (self->listed);
  self->listed = g_steal_pointer (&text);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0));)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  self->n_rows = 0;
  add_rows (self);
}

static void
on_judged (GtkWidget *widget)
{
  Problems *self = g_object_get_data (G_OBJECT (widget), "problems");
  TemperDocument *document = temper_session_get_document (self->session);

  g_clear_pointer (&self->all, temper_diagnostics_free);
  self->all = temper_diagnostics_new ();
  add_all (self, temper_session_get_diagnostics (self->session));
  if (!temper_session_has_errors (self->session))
    add_all (self, temper_hints_of (self->session));
  fill_list (self);
  gtk_widget_set_visible (widget, temper_diagnostics_count (self->all) > 0);
  for (int i = 0; i < temper_document_count_files (document); i++)
    clear_marks (temper_document_get_file (document, i)->buffer);

  /* Findings in an earlier text stay listed, so that the pane holds still, but have lost their
   * places. */
  mark_all (document, temper_hints_are_current (self->session)
                          ? self->all
                          : temper_session_get_diagnostics (self->session));
}

static void
on_row_activated (Problems *self, GtkListBoxRow *row)
{
  TemperDocument *document = temper_session_get_document (self->session);
  const TemperDiagnostic *problem =
      temper_diagnostics_get (self->all, gtk_list_box_row_get_index (row));
  GtkTextIter place;

  if (!locate (document, problem, &place))
    return;
  temper_document_set_current_file (document, temper_document_find_file (document, problem->path));
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  temper_source_editor_go_to (self->editor, &place);
}

static void
style_marks (GtkSourceView *editor, TemperSeverity severity)
{
  g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();
  GdkRGBA tint = severities[severity].colour;

  tint.alpha = 0.14F;
  gtk_source_mark_attributes_set_background (attributes, &tint);
  gtk_source_view_set_mark_attributes (editor, severities[severity].name, attributes,
                                       (int)severity);
}

GtkWidget *
temper_source_problems_new (TemperSession *session, GtkSourceView *editor)
{
  Problems *self = g_new (Problems, 1);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkWidget *widget =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "height-request", 112, "visible", FALSE, NULL);

  *self = (Problems){ temper_widget_hold (widget, session), editor, list };
  g_object_set_data_full (G_OBJECT (widget), "problems", self, problems_free);
  gtk_widget_add_css_class (widget, "source-problems");
  temper_widget_set_name (list, _ ("Problems"));
  style_marks (editor, TEMPER_WARNING);
  style_marks (editor, TEMPER_ERROR);
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_row_activated), self);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (widget)),
                           "value-changed", G_CALLBACK (on_scrolled), widget, G_CONNECT_SWAPPED);
  temper_session_watch (session, "judged", G_CALLBACK (on_judged), widget);
  return widget;
}
