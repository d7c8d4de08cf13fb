/* The source pane: a choice of file, its text, a search bar and the list of problems. */

#include "app/source/source-parts.h"
#include "app/views.h"
#include "app/widgets.h"
#include "base/i18n.h"

#define TEMPER_TYPE_SOURCE_VIEW (temper_source_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperSourceView, temper_source_view, TEMPER, SOURCE_VIEW, GtkBox)

struct _TemperSourceView {
  GtkBox parent;
  TemperDocument *document;
  GtkSourceView *editor;
  GtkDropDown *files;
  GtkWidget *only_file;
  bool is_showing;
};

G_DEFINE_FINAL_TYPE (TemperSourceView, temper_source_view, GTK_TYPE_BOX)

static void
show_files (TemperSourceView *self)
{
  const int count = temper_document_count_files (self->document);
  g_auto (GStrv) names = g_new0 (char *, count + 1);

  for (int i = 0; i < count; i++) {
    const TemperTextFile *file = temper_document_get_file (self->document, i);
    g_autofree char *name = g_filename_display_basename (file->name);
    names[i] =
        g_strconcat (name, count > 1 && temper_text_file_is_modified (file) ? " •" : "", NULL);
  }
  self->is_showing = true;
  temper_string_list_update (GTK_STRING_LIST (gtk_drop_down_get_model (self->files)),
                             (const char *const *)names);
  gtk_drop_down_set_selected (self->files, temper_document_get_current_file (self->document));
  self->is_showing = false;
  temper_label_update (self->only_file, names[0]);
  gtk_widget_set_visible (self->only_file, count == 1);
  gtk_widget_set_visible (GTK_WIDGET (self->files), count > 1);
}

static void
on_file_chosen (TemperSourceView *self)
{
  const guint chosen = gtk_drop_down_get_selected (self->files);

  if (!self->is_showing && chosen != GTK_INVALID_LIST_POSITION)
    temper_document_set_current_file (self->document, (int)chosen);
}

/* Out of sight, undo must not change an included file. */
static void
on_unmap (TemperSourceView *self)
{
  temper_document_set_current_file (self->document, 0);
}

static GtkWidget *
new_bar (TemperSourceView *self, GtkWidget *search)
{
  GtkWidget *bar = gtk_center_box_new ();
  GtkWidget *names = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *find =
      temper_icon_button_new (GTK_TYPE_TOGGLE_BUTTON, "edit-find-symbolic", _ ("Find in Source"));

  self->files = GTK_DROP_DOWN (gtk_drop_down_new_from_strings ((const char *const[]){ NULL }));
  self->only_file = temper_label_new ("", "heading");
  temper_widget_set_name (self->files, _ ("File to edit"));
  g_signal_connect_object (self->files, "notify::selected", G_CALLBACK (on_file_chosen), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (find, "active", search, "visible", G_BINDING_BIDIRECTIONAL);
  gtk_box_append (GTK_BOX (names), self->only_file);
  gtk_box_append (GTK_BOX (names), GTK_WIDGET (self->files));
  gtk_center_box_set_start_widget (GTK_CENTER_BOX (bar), names);
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (bar), find);
  gtk_widget_add_css_class (bar, "pane-bar");
  gtk_widget_add_css_class (bar, "source-bar");
  return bar;
}

/* The editor highlights as it is drawn, which can resize the scrollbar's slider. GTK cannot draw a
 * slider that was resized in the same frame, so the scrollbar goes first. */
GtkWidget *
temper_source_scroller_new (GtkSourceView *editor)
{
  GtkWidget *scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child", editor, "vexpand", TRUE, "overlay-scrolling", FALSE,
      "hscrollbar-policy", GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_ALWAYS, NULL);

  gtk_widget_insert_before (GTK_WIDGET (editor), scroller, NULL);
  return scroller;
}

static void
allocate_if_waiting (GtkWidget *widget)
{
  GtkAllocation same;

  gtk_widget_get_allocation (widget, &same);
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (widget, &same, -1);
}

/* The completion pop-up is laid out after the window, and can leave the editor waiting for an
 * allocation, in which state GTK would not draw it. Its slider then waits in turn. */
static void
temper_source_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkWidget *editor = GTK_WIDGET (TEMPER_SOURCE_VIEW (widget)->editor);

  allocate_if_waiting (editor);
  allocate_if_waiting (
      gtk_scrolled_window_get_vscrollbar (GTK_SCROLLED_WINDOW (gtk_widget_get_parent (editor))));
  GTK_WIDGET_CLASS (temper_source_view_parent_class)->snapshot (widget, snapshot);
}

static void
temper_source_view_class_init (TemperSourceViewClass *class)
{
  GTK_WIDGET_CLASS (class)->snapshot = temper_source_view_snapshot;
}

static void
temper_source_view_init (TemperSourceView *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_size_request (GTK_WIDGET (self), 380, -1);
}

GtkWidget *
temper_source_view_new (TemperSession *session)
{
  static const char *const changes[] = { "files-changed", "edited", "saved" };
  TemperSourceView *self = g_object_new (TEMPER_TYPE_SOURCE_VIEW, NULL);
  GtkBox *box = GTK_BOX (self);

  self->document = temper_widget_hold (self, temper_session_get_document (session));
  self->editor = temper_source_editor_new (session);

  GtkWidget *search = temper_source_search_new (self->editor, GTK_WIDGET (self));
  gtk_box_append (box, new_bar (self, search));
  gtk_box_append (box, search);
  gtk_box_append (box, temper_source_scroller_new (self->editor));
  gtk_box_append (box, temper_source_library_new (session, self->editor));
  gtk_box_append (box, temper_source_help_new (session, self->editor));
  gtk_box_append (box, temper_source_problems_new (session, self->editor));
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (self->document, changes[i], G_CALLBACK (show_files), self,
                             G_CONNECT_SWAPPED);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmap), NULL);
  show_files (self);
  return GTK_WIDGET (self);
}
