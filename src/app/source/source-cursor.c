/* What goes by the cursor or the pointer: help, and the selection that the scene shares. */

#include "app/source/source-parts.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "scenario/completion.h"

#define CURSOR "temper-cursor"
#define SELECTED_TAG "selected-thing"

enum { SETTLING_MS = 120 };

typedef struct {
  TemperSession *session;
  GtkTextView *editor;
  GtkWidget *help;
  char *marked; /* the thing that the text shows as selected */
  bool is_selecting, has_unseen_selection;
  TemperVec pointer;
  guint timer;
} Cursor;

static void
cursor_free (gpointer data)
{
  Cursor *self = data;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->help);
  g_free (self->marked);
  g_free (self);
}

static Cursor *
cursor_of (gpointer editor)
{
  return g_object_get_data (editor, CURSOR);
}

/* A member of a group may have no element of its own. */
static bool
find_selected (Cursor *self, GtkTextIter *start, GtkTextIter *end)
{
  TemperDocument *document = temper_session_get_document (self->session);
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId selected = temper_session_get_selected (self->session);
  int from = 0;
  int to = 0;

  if (selected == TEMPER_NONE)
    return false;

  g_autofree char *text = temper_document_dup_text (document);
  const TemperThing *thing = &model->things[selected];
  if (!temper_text_find_thing (text, thing->name, &from, &to) &&
      !(thing->kind != TEMPER_NONE && model->kinds[thing->kind].is_group &&
        temper_text_find_thing (text, model->kinds[thing->kind].name, &from, &to)))
    return false;
  gtk_text_buffer_get_iter_at_offset (temper_document_get_buffer (document), start,
                                      (int)g_utf8_strlen (text, from));
  gtk_text_buffer_get_iter_at_offset (temper_document_get_buffer (document), end,
                                      (int)g_utf8_strlen (text, to));
  return true;
}

static GtkTextTag *
tint_of (GtkTextBuffer *buffer)
{
  GtkTextTag *tint =
      gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), SELECTED_TAG);

  return tint ? tint
              : gtk_text_buffer_create_tag (buffer, SELECTED_TAG, "paragraph-background-rgba",
                                            &(GdkRGBA){ 0.21F, 0.52F, 0.89F, 0.1F }, NULL);
}

static bool
is_tinted_alone (GtkTextTag *tint, GtkTextIter start, const GtkTextIter *end)
{
  GtkTextIter before = start;

  return gtk_text_iter_starts_tag (&start, tint) &&
         !gtk_text_iter_backward_to_tag_toggle (&before, tint) &&
         gtk_text_iter_forward_to_tag_toggle (&start, tint) && gtk_text_iter_equal (&start, end) &&
         !gtk_text_iter_forward_to_tag_toggle (&start, tint);
}

static void
show_selected (GtkWidget *editor)
{
  Cursor *self = cursor_of (editor);
  TemperDocument *document = temper_session_get_document (self->session);
  GtkTextBuffer *buffer = temper_document_get_buffer (document);
  GtkTextIter start;
  GtkTextIter end;

  if (!gtk_widget_get_mapped (editor))
    return;

  const bool is_found = find_selected (self, &start, &end);
  if (is_found && self->has_unseen_selection) {
    temper_document_set_current_file (document, 0);
    temper_source_editor_go_to (GTK_SOURCE_VIEW (editor), &start);
  }
  self->has_unseen_selection = false;
  if (is_found)
    gtk_text_iter_set_line_offset (&start, 0);
  if (is_found && is_tinted_alone (tint_of (buffer), start, &end))
    return;
  temper_source_strip_tag (buffer, tint_of (buffer));
  if (is_found)
    gtk_text_buffer_apply_tag (buffer, tint_of (buffer), &start, &end);
}

/* True if it is another than before. */
static bool
note_selected (Cursor *self)
{
  const TemperThingId thing = temper_session_get_selected (self->session);
  g_autofree char *before = g_steal_pointer (&self->marked);

  if (thing != TEMPER_NONE)
    self->marked = g_strdup (temper_session_get_model (self->session)->things[thing].name);
  return g_strcmp0 (before, self->marked) != 0;
}

static void
on_chose (GtkWidget *editor)
{
  Cursor *self = cursor_of (editor);

  if (!note_selected (self))
    return;
  self->has_unseen_selection = !self->is_selecting;
  show_selected (editor);
}

/* The first of a group, unless one of it is selected already. */
static TemperThingId
find_owner (TemperSession *session, const char *name)
{
  const TemperModel *model = temper_session_get_model (session);
  const TemperThingId thing = temper_model_find_thing (model, name);
  const int group = temper_model_find_kind (model, name);

  if (thing != TEMPER_NONE || group == TEMPER_NONE ||
      temper_model_is_a (model, temper_session_get_selected (session), group))
    return thing;
  for (int i = 0; i < model->n_things; i++)
    if (temper_model_is_a (model, model->in_file_order[i], group))
      return model->in_file_order[i];
  return TEMPER_NONE;
}

static void
select_owner (Cursor *self, const TemperCaret *caret)
{
  if (!caret->owner_name || !temper_element_in (caret->owner, TEMPER_CAST) ||
      !temper_session_get_model (self->session))
    return;

  const TemperThingId thing = find_owner (self->session, caret->owner_name);
  self->is_selecting = true;
  if (thing != TEMPER_NONE)
    temper_session_select (self->session, thing);
  self->is_selecting = false;
}

static void
on_settled (gpointer data)
{
  Cursor *self = data;
  g_auto (TemperCaret) caret = { 0 };

  self->timer = 0;
  temper_source_read_cursor (gtk_text_view_get_buffer (self->editor), &caret);

  g_autofree char *help = temper_explain (&caret, temper_session_get_model (self->session));
  temper_label_update (self->help,
                       help ? help
                            : _ ("Type “<” to add something. Ctrl+Space shows what can go here."));
  /* An edit from elsewhere moves the cursor too, and must not change the selection. */
  if (gtk_widget_is_focus (GTK_WIDGET (self->editor)))
    select_owner (self, &caret);
}

static void
on_cursor_moved (GtkWidget *editor)
{
  Cursor *self = cursor_of (editor);

  /* A tooltip would stay over the text while the user types. */
  if (gtk_widget_get_has_tooltip (editor)) {
    gtk_widget_set_has_tooltip (editor, FALSE);
    gtk_widget_trigger_tooltip_query (editor);
  }
  if (!self->timer && gtk_widget_get_mapped (editor))
    self->timer = g_timeout_add_once (SETTLING_MS, on_settled, self);
}

/* Typing over a name makes the session select another thing, and the cursor must stay put. */
static void
on_run_changed (GtkWidget *editor)
{
  Cursor *self = cursor_of (editor);
  const bool had_one = self->marked != NULL;

  if (note_selected (self) && had_one && !gtk_widget_is_focus (editor))
    self->has_unseen_selection = true;
  show_selected (editor);
  if (gtk_widget_is_focus (editor))
    on_cursor_moved (editor);
}

static void
on_pointer_moved (GtkWidget *editor, double x, double y)
{
  Cursor *self = cursor_of (editor);

  if (x != self->pointer.x || y != self->pointer.y)
    gtk_widget_set_has_tooltip (editor, TRUE);
  self->pointer = (TemperVec){ x, y };
}

static gboolean
on_query_tooltip (GtkTextView *editor, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_auto (TemperCaret) caret = { 0 };
  GtkTextIter place;

  gtk_text_view_window_to_buffer_coords (editor, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
  if (x < 0 || !gtk_text_view_get_iter_at_location (editor, &place, x, y))
    return FALSE;
  temper_source_read_caret (&place, &caret);

  g_autofree char *problems = temper_source_problems_at (&place);
  g_autofree char *help =
      temper_explain (&caret, temper_session_get_model (cursor_of (editor)->session));
  gtk_tooltip_set_text (tooltip, problems ? problems : help);
  return problems || (help && *caret.word);
}

GtkWidget *
temper_source_help_new (TemperSession *session, GtkSourceView *editor)
{
  Cursor *self = g_new (Cursor, 1);
  GSignalGroup *buffer = g_signal_group_new (GTK_SOURCE_TYPE_BUFFER);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkWidget *help = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE,
                                  "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  g_object_set_data_full (G_OBJECT (editor), "buffer-signals", buffer, g_object_unref);
  *self = (Cursor){ session, GTK_TEXT_VIEW (editor), g_object_ref (help) };
  g_object_set_data_full (G_OBJECT (editor), CURSOR, self, cursor_free);
  gtk_widget_add_css_class (help, "source-help");
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_pointer_moved), editor);
  gtk_widget_add_controller (GTK_WIDGET (editor), motion);
  g_signal_group_connect_object (buffer, "cursor-moved", G_CALLBACK (on_cursor_moved), editor,
                                 G_CONNECT_SWAPPED);
  g_object_bind_property (editor, "buffer", buffer, "target", G_BINDING_SYNC_CREATE);
  g_signal_connect (editor, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  g_signal_connect_after (editor, "map", G_CALLBACK (show_selected), NULL);
  g_signal_connect_after (editor, "map", G_CALLBACK (on_cursor_moved), NULL);
  temper_session_watch (session, "chose", G_CALLBACK (on_chose), editor);
  temper_session_watch (session, "run-changed", G_CALLBACK (on_run_changed), editor);
  return help;
}
