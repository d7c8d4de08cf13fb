/* Puts the panes together, and shows the state of the document. */

#include "app/window.h"

#include <string.h>

#include "app/views.h"
#include "app/widgets.h"
#include "base/i18n.h"

struct _TemperWindow {
  AdwApplicationWindow parent;
  TemperDocument *document;
  TemperSession *session;
  GtkWidget *transport;

  AdwWindowTitle *title;
  GtkSpinner *spinner;
  GtkStack *pages, *benches;
  GtkPaned *columns;
  GtkRevealer *banner;
  GtkLabel *banner_text, *problems, *notes;
  GtkWidget *notes_heading;
  GtkBox *stage;
  AdwBin *cast, *palette, *chart, *story, *inspector;
};

G_DEFINE_FINAL_TYPE (TemperWindow, temper_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_title (TemperWindow *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  g_autofree char *file = g_filename_display_basename (temper_document_get_name (self->document));
  g_autofree char *title =
      g_strconcat (model && model->title && *model->title ? model->title : file,
                   temper_document_is_modified (self->document) ? " •" : "", NULL);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title,
                                 temper_document_get_path (self->document) ? file : _ ("Example"));
  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
show_notes (TemperWindow *self)
{
  const TemperModel *model = temper_session_get_model (self->session);

  temper_label_update (self->notes, model ? model->notes : "");
  gtk_widget_set_visible (self->notes_heading, model && *model->notes);
}

static void
show_banner (TemperWindow *self)
{
  const char *problems = temper_session_get_problems (self->session);
  const bool has_errors = temper_session_has_errors (self->session);
  const char *first = has_errors ? strstr (problems, ": error: ") : problems;

  while (first > problems && first[-1] != '\n')
    first--;

  g_autofree char *line = g_strndup (first, strcspn (first, "\n"));
  g_autofree char *text = has_errors && !temper_session_is_current (self->session)
                              ? g_strdup_printf (_ ("This is the last run that worked. %s"), line)
                              : g_strdup (line);
  if (*problems)
    temper_label_update (self->banner_text, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->banner_text), problems);
  temper_widget_set_class (self->banner, "has-errors", has_errors);
  gtk_revealer_set_reveal_child (self->banner, *problems != '\0');
}

static void
show_state (TemperWindow *self)
{
  const bool has_run = temper_session_get_model (self->session) != NULL;
  const bool has_errors = temper_session_has_errors (self->session);
  g_autofree char *problems =
      g_strchomp (g_strdup (has_run ? "" : temper_session_get_problems (self->session)));

  gtk_stack_set_visible_child_name (self->pages, has_run      ? "run"
                                                 : has_errors ? "problems"
                                                              : "waiting");
  temper_label_update (self->problems, problems);
  gtk_spinner_set_spinning (
      self->spinner,
      temper_session_is_busy (self->session) &&
          (!has_run || !temper_trace_is_finished (temper_session_get_trace (self->session))));
  show_banner (self);
}

/* Plans and Source open beside the world, in the room of both side panes. */
static void
on_bench_changed (TemperWindow *self)
{
  if (!self->inspector || !self->benches)
    return;

  const bool is_scene = g_strcmp0 (gtk_stack_get_visible_child_name (self->benches), "scene") == 0;
  gtk_widget_set_visible (GTK_WIDGET (self->inspector), is_scene);
  gtk_paned_set_position (self->columns,
                          is_scene ? 0 : (int)(0.46 * gtk_widget_get_width (GTK_WIDGET (self))));
}

static void
temper_window_dispose (GObject *object)
{
  TemperWindow *self = TEMPER_WINDOW (object);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), TEMPER_TYPE_WINDOW);
  G_OBJECT_CLASS (temper_window_parent_class)->dispose (object);
  g_clear_object (&self->session);
  g_clear_object (&self->document);
}

static void
temper_window_class_init (TemperWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_window_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/window.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, title);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, banner_text);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, problems);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, notes);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, notes_heading);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, cast);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, palette);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, benches);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, columns);
  gtk_widget_class_bind_template_callback (widget_class, on_bench_changed);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, chart);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, story);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, inspector);
}

static void
add_panes (TemperWindow *self)
{
  self->transport = temper_transport_new (self->session);
  gtk_box_append (self->stage, temper_world_view_new (self->session));
  gtk_box_append (self->stage, self->transport);
  adw_bin_set_child (self->cast, temper_cast_list_new (self->session));
  adw_bin_set_child (self->palette, temper_palette_new (self->session));
  adw_bin_set_child (self->chart, temper_chart_view_new (self->session));
  adw_bin_set_child (self->story, temper_story_view_new (self->session));
  adw_bin_set_child (self->inspector, temper_inspector_new (self->session));
  gtk_stack_add_titled (self->benches, temper_source_view_new (self->session), "source",
                        _ ("Source"));
}

static void
temper_window_init (TemperWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->document = temper_document_new ();
  self->session = temper_session_new (self->document);
  add_panes (self);
  temper_session_watch (self->session, "run-changed", G_CALLBACK (show_title), self);
  temper_session_watch (self->session, "run-changed", G_CALLBACK (show_notes), self);
  temper_session_watch (self->session, "run-changed progressed", G_CALLBACK (show_state), self);
  g_signal_connect_object (self->document, "edited", G_CALLBACK (show_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "saved", G_CALLBACK (show_title), self,
                           G_CONNECT_SWAPPED);
}

/* As large as is comfortable, with a third of the height for the chart. */
static void
fit_to_screen (TemperWindow *self)
{
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (
      gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self))), 0);
  GdkRectangle screen = { .width = 1366, .height = 768 };

  if (monitor)
    gdk_monitor_get_geometry (monitor, &screen);
  gtk_window_set_default_size (GTK_WINDOW (self), MIN (screen.width - 40, 1720),
                               MIN (screen.height - 40, 980));
  if (screen.width < 1500)
    gtk_window_maximize (GTK_WINDOW (self));
  gtk_paned_set_position (GTK_PANED (gtk_widget_get_parent (GTK_WIDGET (self->stage))),
                          (int)(0.58 * MIN (screen.height, 980)));
}

TemperWindow *
temper_window_new (GtkApplication *application)
{
  TemperWindow *self = g_object_new (TEMPER_TYPE_WINDOW, "application", application, NULL);

  temper_window_add_actions (self);
  fit_to_screen (self);
  return self;
}

TemperDocument *
temper_window_get_document (TemperWindow *self)
{
  return self->document;
}

TemperTransport *
temper_window_get_transport (TemperWindow *self)
{
  return TEMPER_TRANSPORT (self->transport);
}
