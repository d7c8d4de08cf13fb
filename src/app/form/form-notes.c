/* The scenario's notes as plain text, written to the document while they are typed. */

#include "app/form/form-parts.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "scenario/parts.h"

/* Not put off by further keys, so that the draft keeps up with steady typing. */
enum { DELAY_MS = 400 };

#define TEMPER_TYPE_NOTES_EDITOR (temper_notes_editor_get_type ())
G_DECLARE_FINAL_TYPE (TemperNotesEditor, temper_notes_editor, TEMPER, NOTES_EDITOR, GtkTextView)

struct _TemperNotesEditor {
  GtkTextView parent;
  TemperSession *session;
  char *shown;
  guint timer;
  bool is_showing, has_written;
};

G_DEFINE_FINAL_TYPE (TemperNotesEditor, temper_notes_editor, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *
buffer_of (TemperNotesEditor *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static void
show_notes (TemperNotesEditor *self, const char *notes)
{
  self->is_showing = true;
  gtk_text_buffer_set_text (buffer_of (self), notes, -1);
  self->is_showing = false;
}

/* Errors elsewhere do not stop them, unless the XML is broken. */
static void
write_pending (TemperNotesEditor *self)
{
  if (!self->timer)
    return;

  TemperDocument *document = temper_session_get_document (self->session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
  g_autofree char *text = NULL;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_get (buffer_of (self), "text", &text, NULL);
  if (!temper_edit_set_notes (edit, text)) {
    show_notes (self, self->shown);
    temper_widget_toast (self, _ ("This cannot be changed until the errors in Source are mended."));
  } else if (temper_session_has_errors (self->session)) {
    temper_document_apply (document, edit);
    self->has_written = true;
  } else {
    self->has_written = temper_widget_try_edit (self, document, edit);
  }
}

static gboolean
on_due (gpointer self)
{
  write_pending (self);
  return G_SOURCE_REMOVE;
}

static void
forget_pending (TemperNotesEditor *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
on_changed (TemperNotesEditor *self)
{
  if (!self->is_showing && !self->timer)
    self->timer = g_timeout_add (DELAY_MS, on_due, self);
}

/* What was typed comes back with its spaces tidied, which must not disturb the typing. */
static void
refresh (TemperNotesEditor *self)
{
  const TemperModel *model = temper_session_get_model (self->session);

  if (!model) {
    forget_pending (self);
    return;
  }
  if (!temper_session_is_current (self->session) && self->shown)
    return;
  if (!self->has_written && !self->timer && g_strcmp0 (model->notes, self->shown) != 0)
    show_notes (self, model->notes);
  self->has_written = false;
  g_free (self->shown);
  self->shown = g_strdup (model->notes);
}

static void
temper_notes_editor_dispose (GObject *object)
{
  TEMPER_NOTES_EDITOR (object)->is_showing = true;
  forget_pending (TEMPER_NOTES_EDITOR (object));
  G_OBJECT_CLASS (temper_notes_editor_parent_class)->dispose (object);
}

static void
temper_notes_editor_finalize (GObject *object)
{
  g_free (TEMPER_NOTES_EDITOR (object)->shown);
  G_OBJECT_CLASS (temper_notes_editor_parent_class)->finalize (object);
}

static void
temper_notes_editor_class_init (TemperNotesEditorClass *class)
{
  G_OBJECT_CLASS (class)->dispose = temper_notes_editor_dispose;
  G_OBJECT_CLASS (class)->finalize = temper_notes_editor_finalize;
}

static void
temper_notes_editor_init (TemperNotesEditor *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (write_pending), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  temper_widget_set_name (self, _ ("scenario notes"));
}

GtkWidget *
temper_notes_editor_new (TemperSession *session)
{
  TemperNotesEditor *self =
      g_object_new (TEMPER_TYPE_NOTES_EDITOR, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                    "left-margin", 8, "right-margin", 8, "top-margin", 6, "bottom-margin", 6, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self, "min-content-height",
                                      120, "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->session = temper_widget_hold (self, session);
  gtk_widget_add_css_class (scroller, "notes-editor");
  gtk_text_buffer_set_enable_undo (buffer_of (self), FALSE);
  g_signal_connect_object (buffer_of (self), "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  temper_session_watch (session, "run-changed", G_CALLBACK (refresh), self);
  refresh (self);
  return scroller;
}
