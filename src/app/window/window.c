/* Puts the panes together, and shows the state of the document. */

#include "app/window/window.h"

#include "app/amygdala/view.h"
#include "app/mind/mind.h"
#include "app/room/room.h"
#include "app/views.h"
#include "app/what-if/views.h"
#include "app/why/why-view.h"
#include "app/widgets.h"
#include "app/window/crowding.h"
#include "app/window/keyboard.h"
#include "app/window/start-page.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "store/places.h"

struct _TemperWindow {
  AdwApplicationWindow parent;
  TemperDocument *document;
  TemperSession *session;
  TemperKeeper *keeper;
  GtkWidget *transport;
  bool shows_start;

  AdwWindowTitle *title;
  GtkSpinner *spinner;
  GtkWidget *back, *open, *save, *switcher, *file_tools, *bench_tools;
  TemperStartPage *start;
  GtkStack *pages, *benches, *outcome, *tabs;
  GtkPaned *columns;
  GtkRevealer *banner;
  AdwBin *notices;
  GtkWidget *no_run;
  GtkLabel *banner_text;
  GtkWidget *tour;
  GtkBox *stage;
  AdwBin *cast, *notes, *palette, *chart, *inspector;
};

G_DEFINE_FINAL_TYPE (TemperWindow, temper_window, ADW_TYPE_APPLICATION_WINDOW)

static char *
describe_file (TemperWindow *self, const char *file)
{
  const char *path = temper_document_get_path (self->document);

  if (!path)
    return g_strdup (_ ("Not saved to a file"));
  return temper_path_is_read_only (path) ? g_strdup_printf (_ ("%s (read-only)"), file)
                                         : g_strdup (file);
}

static void
show_title (TemperWindow *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  g_autofree char *file = g_filename_display_basename (temper_document_get_name (self->document));
  g_autofree char *subtitle = describe_file (self, file);
  g_autofree char *title = g_strconcat (
      model && model->title && *model->title ? temper_shipped_text ("title", model->title) : file,
      temper_document_is_unsaved (self->document) ? " •" : "", NULL);
  g_autofree char *back = g_strdup_printf (_ ("Back to %s"), title);

  adw_window_title_set_title (self->title, self->shows_start ? "Temper" : title);
  adw_window_title_set_subtitle (
      self->title, self->shows_start || g_str_has_prefix (title, subtitle) ? "" : subtitle);
  gtk_window_set_title (GTK_WINDOW (self), adw_window_title_get_title (self->title));
  gtk_widget_set_tooltip_text (self->back, back);
}

/* The gravest problem, with its file's name but not its folder. */
static char *
first_problem (const TemperDiagnostics *diagnostics)
{
  const bool has_errors = temper_diagnostics_count_errors (diagnostics) > 0;
  int index = 0;

  while (has_errors && temper_diagnostics_get (diagnostics, index)->severity != TEMPER_ERROR)
    index++;

  const TemperDiagnostic *first = temper_diagnostics_get (diagnostics, index);
  if (first->line == 0)
    return g_strdup (first->message);

  g_autofree char *file = g_filename_display_basename (first->path);
  return g_strdup_printf (_ ("%s, line %d: %s"), file, first->line, first->message);
}

/* Source lists the problems itself, so beside it the banner only marks a run as stale. */
static void
show_banner (TemperWindow *self)
{
  const TemperDiagnostics *diagnostics = temper_session_get_diagnostics (self->session);
  const bool has_errors = temper_session_has_errors (self->session);
  const bool is_stale = has_errors && !temper_session_is_current (self->session);
  const bool is_listed =
      g_strcmp0 (gtk_stack_get_visible_child_name (self->benches), "source") == 0;
  const bool names_problem = !is_listed && temper_diagnostics_count (diagnostics) > 0;
  g_autofree char *problem = names_problem ? first_problem (diagnostics) : g_strdup ("");
  g_autofree char *text =
      g_strjoin (" ", is_stale ? _ ("This is the last run that worked.") : "", problem, NULL);

  if (is_stale || names_problem)
    temper_label_update (self->banner_text, g_strstrip (text));
  temper_widget_set_class (self->banner, "has-errors", has_errors);
  gtk_revealer_set_reveal_child (self->banner, is_stale || names_problem);
}

static void
show_state (TemperWindow *self)
{
  const bool has_run = temper_session_get_model (self->session) != NULL;
  const bool has_errors = temper_session_has_errors (self->session);

  /* A stack leaves its other pages within a screen reader's reach. */
  gtk_widget_set_visible (GTK_WIDGET (self->start), self->shows_start);
  gtk_widget_set_visible (self->no_run, !has_run && has_errors);
  gtk_stack_set_visible_child_name (self->pages, self->shows_start       ? "start"
                                                 : has_run || has_errors ? "run"
                                                                         : "waiting");
  gtk_stack_set_visible_child_name (self->outcome, !has_run && has_errors ? "none" : "run");
  if (!has_run && has_errors)
    temper_window_show_bench (self, "source");
  gtk_widget_set_sensitive (self->switcher, has_run);
  gtk_spinner_set_spinning (
      self->spinner,
      temper_session_is_busy (self->session) &&
          (!has_run || !temper_trace_is_finished (temper_session_get_trace (self->session))));
  show_banner (self);
}

static void
show_file (TemperWindow *self)
{
  show_title (self);
  temper_window_update_notices (self);
  temper_window_enable_actions (self);
}

void
temper_window_show_start (TemperWindow *self, bool shows_start)
{
  self->shows_start = shows_start;
  if (shows_start && temper_session_get_model (self->session))
    temper_transport_step (TEMPER_TRANSPORT (self->transport), 0);
  if (shows_start)
    temper_start_page_refresh (self->start);
  gtk_widget_set_visible (self->back, shows_start && *temper_document_get_name (self->document));
  gtk_widget_set_visible (self->file_tools, !shows_start);
  gtk_widget_set_visible (gtk_widget_get_parent (self->tour), !shows_start);
  gtk_widget_set_visible (self->bench_tools, !shows_start);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  show_state (self);
  show_file (self);
}

void
temper_window_show_bench (TemperWindow *self, const char *name)
{
  const bool is_usable = temper_session_get_model (self->session) || g_str_equal (name, "source");

  if (is_usable && gtk_stack_get_child_by_name (self->benches, name))
    gtk_stack_set_visible_child_name (self->benches, name);
}

void
temper_window_go_to_bench (TemperWindow *self, const char *name)
{
  temper_window_show_bench (self, name);
  if (g_strcmp0 (gtk_stack_get_visible_child_name (self->benches), name) == 0)
    temper_keyboard_focus_heart (GTK_WIDGET (self->benches));
}

void
temper_window_cycle_panes (TemperWindow *self, int direction)
{
  GtkWidget *const panes[] = {
    GTK_WIDGET (self->start),
    GTK_WIDGET (self->benches),
    gtk_widget_get_first_child (GTK_WIDGET (self->stage)),
    self->transport,
    GTK_WIDGET (self->chart),
    gtk_widget_get_parent (GTK_WIDGET (self->tabs)),
    GTK_WIDGET (self->inspector),
    gtk_widget_get_ancestor (self->switcher, ADW_TYPE_HEADER_BAR),
    GTK_WIDGET (self->notices),
  };

  temper_keyboard_cycle (GTK_WINDOW (self), panes, G_N_ELEMENTS (panes), direction);
}

/* A new scenario, or one from the start page, begins at the scene. Reloading keeps the bench. */
static void
on_loaded (TemperWindow *self)
{
  if (self->shows_start || !temper_document_get_path (self->document))
    gtk_stack_set_visible_child_name (self->benches, "scene");
  temper_window_show_start (self, false);
  temper_tour_offer (self->tour);
}

static void
on_draft_failed (TemperWindow *self, const char *reason)
{
  g_autofree char *message =
      g_strdup_printf (_ ("No draft can be kept against a crash, so save often. %s"), reason);

  temper_window_toast (self, message);
}

/* A monitor misses changes made over a network, or through a link. */
static void
on_active_changed (TemperWindow *self)
{
  if (self->keeper && gtk_window_is_active (GTK_WINDOW (self)))
    temper_keeper_check_disk (self->keeper);
}

/* Plans and Source open beside the world, in the room of both side panes. */
static void
on_bench_changed (TemperWindow *self)
{
  if (!self->inspector || !self->benches)
    return;

  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height;
  if (width == 0)
    gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);

  const char *bench = gtk_stack_get_visible_child_name (self->benches);
  const bool is_scene = g_strcmp0 (bench, "scene") == 0;
  const double share = temper_is_crowded () && g_strcmp0 (bench, "amygdala") == 0 ? 0.53 : 0.46;
  gtk_widget_set_visible (GTK_WIDGET (self->inspector), is_scene);
  gtk_paned_set_position (self->columns, is_scene ? 0 : (int)(share * width));
  if (self->session)
    show_banner (self);
}

static void
temper_window_dispose (GObject *object)
{
  TemperWindow *self = TEMPER_WINDOW (object);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  g_clear_object (&self->keeper);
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
  g_type_ensure (TEMPER_TYPE_START_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/window.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, title);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, banner_text);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, back);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, open);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, save);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, file_tools);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, bench_tools);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, start);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, outcome);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, no_run);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, notes);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, cast);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, palette);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, benches);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, columns);
  gtk_widget_class_bind_template_callback (widget_class, on_bench_changed);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, chart);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, tabs);
  gtk_widget_class_bind_template_child (widget_class, TemperWindow, inspector);
}

static void
add_panes (TemperWindow *self)
{
  self->transport = temper_transport_new (self->session);
  gtk_box_append (self->stage,
                  temper_what_if_stage_new (self->session, temper_world_view_new (self->session)));
  gtk_box_append (GTK_BOX (self->file_tools), temper_pin_bar_new (self->session));
  gtk_box_append (self->stage, self->transport);
  gtk_box_prepend (GTK_BOX (self->bench_tools), temper_hints_button_new (self->session));
  adw_bin_set_child (self->cast, temper_cast_list_new (self->session));
  adw_bin_set_child (self->palette, temper_palette_new (self->session));
  adw_bin_set_child (self->notes,
                     temper_notes_pane_new (self->session, GTK_WIDGET (self->palette)));
  adw_bin_set_child (self->chart, temper_chart_view_new (self->session));
  gtk_stack_add_titled (self->tabs, temper_story_view_new (self->session), "story", _ ("Story"));
  temper_why_add_tab (self->tabs, G_ACTION_MAP (self), self->session);
  adw_bin_set_child (self->inspector, temper_inspector_new (self->session));
  gtk_stack_add_titled (self->benches, temper_plan_view_new (self->session), "plans", _ ("Plans"));
  gtk_stack_add_titled (self->benches, temper_source_view_new (self->session), "source",
                        _ ("Source"));
  gtk_stack_add_titled (self->benches, temper_experiments_page_new (self->session), "experiments",
                        _ ("Experiments"));
  temper_amygdala_bench_add (self->benches, self->session);
  gtk_stack_add_titled (self->tabs, temper_expectations_view_new (self->session), "expectations",
                        _ ("Expectations"));
}

static void
add_room (TemperWindow *self)
{
  const TemperTourSights sights = { self->transport, GTK_WIDGET (self->inspector),
                                    GTK_WIDGET (self->chart),
                                    gtk_widget_get_parent (GTK_WIDGET (self->tabs)),
                                    self->switcher };

  self->tour = temper_tour_new (GTK_APPLICATION_WINDOW (self), &sights);
  gtk_box_append (GTK_BOX (adw_bin_get_child (self->notices)),
                  g_object_new (ADW_TYPE_BIN, "child", self->tour, NULL));
  temper_presentation_add (GTK_APPLICATION_WINDOW (self), self->benches);
}

static void
prepare_for_large_text (TemperWindow *self)
{
  temper_crowding_follow (GTK_WINDOW (self));
  temper_crowding_use_icon (self->open, "document-open-symbolic");
  temper_crowding_use_icon (self->save, "document-save-symbolic");
}

static void
temper_window_init (TemperWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->document = temper_document_new ();
  self->session = temper_session_new (self->document);
  self->keeper = temper_keeper_new (self->document);
  adw_bin_set_child (self->notices, temper_notices_new (self));
  add_panes (self);
  add_room (self);
  prepare_for_large_text (self);
  temper_session_watch (self->session, "run-changed", G_CALLBACK (show_title), self);
  temper_session_watch (self->session, "run-changed progressed", G_CALLBACK (show_state), self);
  g_signal_connect_object (self->document, "edited", G_CALLBACK (show_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "loaded", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->keeper, "changed", G_CALLBACK (show_file), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->keeper, "draft-failed", G_CALLBACK (on_draft_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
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

TemperKeeper *
temper_window_get_keeper (TemperWindow *self)
{
  return self->keeper;
}

bool
temper_window_shows_start (TemperWindow *self)
{
  return self->shows_start;
}

void
temper_window_toast (TemperWindow *self, const char *message)
{
  temper_widget_toast (self->pages, message);
}

TemperTransport *
temper_window_get_transport (TemperWindow *self)
{
  return TEMPER_TRANSPORT (self->transport);
}
