/* The text view: how it looks, and which file it shows. */

#include "app/session/text-mirror.h"
#include "app/source/source-parts.h"
#include "app/widgets.h"
#include "base/i18n.h"

/* In pixels: the rest of a wrapped line must not look like a line of the outermost level. */
enum { HANGING_INDENT = 64 };

/* The schemes' colours for syntax are too faint for high contrast. */
static void
follow_style (GtkTextView *editor)
{
  const TemperTheme theme = temper_widget_theme (GTK_WIDGET (editor));
  GtkSourceBuffer *buffer = GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (editor));

  gtk_source_buffer_set_highlight_syntax (buffer, !theme.is_high_contrast);
  gtk_source_buffer_set_style_scheme (buffer, gtk_source_style_scheme_manager_get_scheme (
                                                  gtk_source_style_scheme_manager_get_default (),
                                                  theme.is_dark ? "Adwaita-dark" : "Adwaita"));
}

/* The search path is fixed once a language has been asked for. */
static GtkSourceLanguage *
get_language (void)
{
  static const char ours[] = "resource:///app/temper/syntax/";
  GtkSourceLanguageManager *manager = gtk_source_language_manager_get_default ();

  if (!g_strv_contains (gtk_source_language_manager_get_search_path (manager), ours))
    gtk_source_language_manager_prepend_search_path (manager, ours);
  return gtk_source_language_manager_get_language (manager, "temper-scenario");
}

static void
show_buffer (GtkTextView *editor, GtkTextBuffer *buffer)
{
  gtk_source_buffer_set_language (GTK_SOURCE_BUFFER (buffer), get_language ());
  gtk_source_buffer_set_highlight_matching_brackets (GTK_SOURCE_BUFFER (buffer), FALSE);
  gtk_text_view_set_buffer (editor, buffer);
  follow_style (editor);
}

static void
show_current_file (GtkTextView *editor, TemperDocument *document)
{
  GtkTextBuffer *buffer =
      temper_document_get_file (document, temper_document_get_current_file (document))->buffer;

  if (buffer == gtk_text_view_get_buffer (editor))
    return;
  show_buffer (editor, buffer);
  gtk_text_view_scroll_mark_onscreen (editor, gtk_text_buffer_get_insert (buffer));
}

void
temper_source_editor_go_to (GtkSourceView *editor, const GtkTextIter *place)
{
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer (place);

  gtk_text_buffer_place_cursor (buffer, place);
  gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (editor), gtk_text_buffer_get_insert (buffer), 0,
                                TRUE, 1, 0.25);
}

void
temper_source_strip_tag (GtkTextBuffer *buffer, GtkTextTag *tag)
{
  GtkTextIter start;

  gtk_text_buffer_get_start_iter (buffer, &start);
  while (gtk_text_iter_starts_tag (&start, tag) ||
         gtk_text_iter_forward_to_tag_toggle (&start, tag)) {
    GtkTextIter end = start;

    gtk_text_iter_forward_to_tag_toggle (&end, tag);
    gtk_text_buffer_remove_tag (buffer, tag, &start, &end);
    start = end;
  }
}

void
temper_source_read_caret (const GtkTextIter *place, TemperCaret *caret)
{
  const char *text = temper_buffer_peek_text (gtk_text_iter_get_buffer (place));
  const char *at = text;

  /* A pasted picture counts as a character of the buffer, but not of its text. */
  for (int left = gtk_text_iter_get_offset (place); left > 0 && *at; left--)
    at = g_utf8_next_char (at);
  temper_caret_read (caret, text, (int)(at - text));
}

void
temper_source_read_cursor (GtkTextBuffer *buffer, TemperCaret *caret)
{
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_mark (buffer, &place, gtk_text_buffer_get_insert (buffer));
  temper_source_read_caret (&place, caret);
}

static GtkSourceView *
new_view (void)
{
  GtkSourceView *editor = g_object_new (
      GTK_SOURCE_TYPE_VIEW, "monospace", TRUE, "show-line-numbers", TRUE, "highlight-current-line",
      TRUE, "auto-indent", TRUE, "tab-width", 2, "insert-spaces-instead-of-tabs", TRUE,
      "smart-backspace", TRUE, "smart-home-end", GTK_SOURCE_SMART_HOME_END_BEFORE, "wrap-mode",
      GTK_WRAP_WORD_CHAR, "indent", -HANGING_INDENT, "left-margin", 6, "top-margin", 6,
      "bottom-margin", 48, "right-margin", 6, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (editor), "source-text");
  temper_widget_on_restyle (editor, G_CALLBACK (follow_style));
  return editor;
}

GtkSourceView *
temper_source_reader_new (void)
{
  g_autoptr (GtkSourceBuffer) buffer = gtk_source_buffer_new (NULL);
  GtkSourceView *reader = new_view ();

  g_object_set (reader, "editable", FALSE, "accepts-tab", FALSE, NULL);
  show_buffer (GTK_TEXT_VIEW (reader), GTK_TEXT_BUFFER (buffer));
  return reader;
}

GtkSourceView *
temper_source_editor_new (TemperSession *session)
{
  TemperDocument *document = temper_session_get_document (session);
  GtkSourceView *editor = new_view ();

  temper_source_add_indenter (editor);
  temper_source_add_completion (editor, temper_widget_hold (editor, session));
  temper_widget_set_name (editor, _ ("Source text"));
  g_signal_connect_object (document, "files-changed", G_CALLBACK (show_current_file), editor,
                           G_CONNECT_SWAPPED);
  show_current_file (GTK_TEXT_VIEW (editor), document);
  return editor;
}
