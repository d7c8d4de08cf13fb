/* The live chart, with its tools. */

#include "app/chart/series.h"
#include "app/chart/table-window.h"
#include "app/views.h"
#include "app/what-if/views.h"
#include "app/widgets.h"
#include "app/window/crowding.h"
#include "base/i18n.h"
#include "paint/chart/cache.h"
#include "paint/chart/words.h"

#define ZOOM_STEP 1.6

enum { FEWEST_TICKS_IN_VIEW = 10, STRIDES_IN_VIEW = 50, STRIDES_IN_PAGE = 10 };

/* In pixels: what the chart asks for with one panel, with each further one, and at most. */
enum { LEAST_HEIGHT = 150, PANEL_HEIGHT = 40, MOST_HEIGHT = 310 };

#define TEMPER_TYPE_CHART_VIEW (temper_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperChartView, temper_chart_view, TEMPER, CHART_VIEW, GtkBox)

struct _TemperChartView {
  GtkBox parent;
  TemperSession *session;
  TemperSeriesChoice *choice;
  GtkWidget *title, *area, *future, *zoom_out;
  TemperChartCache cache;
  GtkMenuButton *picker;
  double start, share; /* the part of the run in view, as shares of it */
  double pointer;      /* x, or NAN */
  guint fitting;
  int fitted_width;
};

G_DEFINE_FINAL_TYPE (TemperChartView, temper_chart_view, GTK_TYPE_BOX)

typedef struct {
  TemperTheme theme;
  TemperChart chart;
  TemperChartLayout layout;
  double whole; /* the run's seconds */
} View;

static bool
look (TemperChartView *self, View *view)
{
  const TemperTrace *trace = temper_session_get_trace (self->session);

  if (!trace)
    return false;
  view->theme = temper_widget_theme (self->area);
  view->chart = temper_chart (&view->theme, trace);
  view->whole = view->chart.to;
  view->chart.from = self->start * view->whole;
  view->chart.to = (self->start + self->share) * view->whole;
  view->chart.playhead = temper_session_get_time (self->session);
  view->chart.hides_future = temper_session_get_hides_future (self->session);
  temper_series_choice_fill (self->choice, &view->chart);
  temper_what_if_dress_chart (self->session, &view->chart);
  view->layout = temper_chart_lay_out (&view->chart, gtk_widget_get_width (self->area),
                                       gtk_widget_get_height (self->area));
  if (self->pointer >= view->layout.all.x &&
      self->pointer <= view->layout.all.x + view->layout.all.width)
    view->chart.hover = temper_chart_time_at (&view->chart, &view->layout, self->pointer);
  else if (gtk_widget_has_visible_focus (self->area) && view->chart.playhead >= view->chart.from)
    view->chart.hover = view->chart.playhead;
  return true;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  View view;

  if (look (self, &view))
    temper_chart_cache_draw (&TEMPER_CHART_VIEW (self)->cache, cr, &view.chart, &view.layout,
                             (TemperVec){ width, height },
                             gtk_widget_get_scale_factor (GTK_WIDGET (area)));
}

static void
draw_afresh (TemperChartView *self)
{
  temper_chart_cache_clear (&self->cache);
  gtk_widget_queue_draw (self->area);
}

static void
show_part (TemperChartView *self, double start, double share)
{
  self->share = share;
  self->start = temper_clamp (start, 0, 1 - share);
  gtk_widget_set_sensitive (self->zoom_out, share < 1);
  gtk_widget_queue_draw (self->area);
}

/* About the pointer if it is over the chart, or else about the playhead. */
static void
zoom (TemperChartView *self, double factor)
{
  View view;

  if (!look (self, &view))
    return;

  const double least = MIN (
      FEWEST_TICKS_IN_VIEW * temper_trace_time_of_sample (view.chart.trace, 1) / view.whole, 1);
  const double share = temper_clamp (self->share / factor, least, 1);
  const double pivot =
      (isnan (view.chart.hover) ? view.chart.playhead : view.chart.hover) / view.whole;
  show_part (self, pivot - (pivot - self->start) * share / self->share,
             temper_at_least (share, 1) ? 1 : share);
}

static void
zoom_in (TemperChartView *self)
{
  zoom (self, ZOOM_STEP);
}

static void
zoom_out (TemperChartView *self)
{
  zoom (self, 1 / ZOOM_STEP);
}

static gboolean
on_scroll (TemperChartView *self, double dx, double dy)
{
  if (fabs (dx) > fabs (dy))
    show_part (self, self->start + 0.1 * dx * self->share, self->share);
  else
    zoom (self, pow (ZOOM_STEP, -temper_clamp (dy, -2, 2) / 2));
  return TRUE;
}

static void
on_moved (TemperChartView *self)
{
  View view;

  if (self->share < 1 && look (self, &view) &&
      (view.chart.playhead < view.chart.from || view.chart.playhead > view.chart.to))
    show_part (self, view.chart.playhead / view.whole - 0.1 * self->share, self->share);
  gtk_widget_queue_draw (self->area);
}

static void
seek (gpointer data, double seconds)
{
  TemperChartView *self = data;
  const TemperModel *model = temper_session_get_model (self->session);

  if (model)
    temper_session_seek_tick (self->session, (gint64)round (MAX (seconds, 0) / model->step));
}

static void
on_drag (GtkGestureDrag *drag, double unused_x, double unused_y, TemperChartView *self)
{
  double start = 0;
  double offset = 0;
  View view;

  gtk_gesture_drag_get_start_point (drag, &start, NULL);
  gtk_gesture_drag_get_offset (drag, &offset, NULL);
  if (look (self, &view))
    seek (self, temper_chart_time_at (&view.chart, &view.layout, start + offset));
}

/* The read-out is drawn, so a screen reader gets it as the description. */
static void
stride (TemperChartView *self, int count)
{
  View view;

  if (!look (self, &view))
    return;
  seek (self,
        view.chart.playhead + count * MAX ((view.chart.to - view.chart.from) / STRIDES_IN_VIEW,
                                           temper_trace_model (view.chart.trace)->step));
  view.chart.playhead = temper_session_get_time (self->session);
  view.chart.to = view.whole;

  g_autofree char *text = temper_chart_describe (&view.chart, view.chart.playhead);
  if (text)
    temper_widget_set_description (self->area, text);
}

static gboolean
on_key (TemperChartView *self, guint key, guint code, GdkModifierType modifiers)
{
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    stride (self, key == GDK_KEY_Right ? 1 : -1);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    stride (self, key == GDK_KEY_Page_Down ? STRIDES_IN_PAGE : -STRIDES_IN_PAGE);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    zoom_in (self);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    zoom_out (self);
  else if (key == GDK_KEY_0)
    show_part (self, 0, 1);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static TemperDataTable *
make_table (gpointer data)
{
  TemperChartView *self = data;
  View view;

  return look (self, &view)
             ? temper_chart_table (&view.chart, gtk_label_get_text (GTK_LABEL (self->title)))
             : NULL;
}

static void
on_motion (TemperChartView *self, double x)
{
  self->pointer = x;
  gtk_widget_queue_draw (self->area);
}

static void
on_leave (TemperChartView *self)
{
  on_motion (self, NAN);
}

static void
on_future_toggled (TemperChartView *self, GtkToggleButton *button)
{
  temper_session_set_hides_future (self->session, gtk_toggle_button_get_active (button));
}

static void
fit_to_series (TemperChartView *self)
{
  View view;

  if (!look (self, &view))
    return;

  const TemperChartAxis *first = &view.chart.axes[0];
  temper_label_update (self->title,
                       first->n_zones > 0 || first->lanes ? _ ("Body") : _ ("Intensity"));
  gtk_drawing_area_set_content_height (
      GTK_DRAWING_AREA (self->area),
      MIN (LEAST_HEIGHT + (view.chart.n_panels - 1) * PANEL_HEIGHT, MOST_HEIGHT));
}

static void
on_changed (TemperChartView *self)
{
  temper_series_choice_follow (self->choice);
  fit_to_series (self);
  gtk_widget_queue_draw (self->area);
}

static void
on_loaded (TemperChartView *self)
{
  temper_series_choice_reset (self->choice);
  show_part (self, 0, 1);
}

static void
fill_picker (GtkMenuButton *button, gpointer data)
{
  TemperChartView *self = data;

  gtk_popover_set_child (gtk_menu_button_get_popover (button),
                         temper_series_picker_new (self->choice, self->session, self->area));
}

static bool
bar_fits (TemperChartView *self)
{
  int needed = 0;

  gtk_widget_measure (gtk_widget_get_parent (self->title), GTK_ORIENTATION_HORIZONTAL, -1, NULL,
                      &needed, NULL, NULL);
  return needed <= gtk_widget_get_width (GTK_WIDGET (self));
}

static void
squeeze_buttons (TemperChartView *self, bool is_squeezed)
{
  temper_crowding_squeeze (GTK_WIDGET (self->picker), is_squeezed);
  temper_crowding_squeeze (self->future, is_squeezed);
  temper_crowding_let_shorten (gtk_widget_get_parent (self->future));
}

/* The axis names the quantity too, so the title goes from a narrow bar before the buttons' words.
 */
static void
fit_bar (gpointer data)
{
  TemperChartView *self = data;

  self->fitting = 0;
  squeeze_buttons (self, false);
  gtk_widget_set_visible (self->title, TRUE);
  gtk_widget_set_visible (self->title, bar_fits (self));
  squeeze_buttons (self, !bar_fits (self));
}

/* A widget must not be hidden while sizes are being given out. */
static void
on_resized (TemperChartView *self, int width)
{
  if (!self->fitting && width != self->fitted_width)
    self->fitting = g_idle_add_once (fit_bar, self);
  self->fitted_width = width;
}

static void
temper_chart_view_dispose (GObject *object)
{
  g_clear_handle_id (&TEMPER_CHART_VIEW (object)->fitting, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_CHART_VIEW);
  G_OBJECT_CLASS (temper_chart_view_parent_class)->dispose (object);
}

static void
temper_chart_view_finalize (GObject *object)
{
  temper_chart_cache_clear (&TEMPER_CHART_VIEW (object)->cache);
  temper_series_choice_free (TEMPER_CHART_VIEW (object)->choice);
  G_OBJECT_CLASS (temper_chart_view_parent_class)->finalize (object);
}

static void
temper_chart_view_class_init (TemperChartViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_chart_view_dispose;
  G_OBJECT_CLASS (class)->finalize = temper_chart_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/chart-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperChartView, title);
  gtk_widget_class_bind_template_child (widget_class, TemperChartView, area);
  gtk_widget_class_bind_template_child (widget_class, TemperChartView, future);
  gtk_widget_class_bind_template_child (widget_class, TemperChartView, zoom_out);
  gtk_widget_class_bind_template_child (widget_class, TemperChartView, picker);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_drag);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_future_toggled);
}

static void
temper_chart_view_init (TemperChartView *self)
{
  static const TemperTableSource numbers = { make_table, seek, GTK_SHORTCUT_SCOPE_MANAGED };

  self->share = 1;
  self->pointer = NAN;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->future)),
                              temper_table_button_new (_ ("Chart as a table"), self, &numbers),
                              self->future);
  temper_crowding_use_icon (GTK_WIDGET (self->picker), "view-list-symbolic");
  temper_crowding_use_icon (self->future, "view-conceal-symbolic");
  temper_crowding_let_shorten (gtk_widget_get_parent (self->future));
  g_signal_connect_swapped (self->area, "resize", G_CALLBACK (on_resized), self);
  g_signal_connect (self->area, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
  gtk_menu_button_set_create_popup_func (self->picker, fill_picker, self, NULL);
  g_signal_connect_object (gtk_menu_button_get_popover (self->picker), "closed",
                           G_CALLBACK (fit_to_series), self, G_CONNECT_SWAPPED);
  temper_widget_draw_with (self->area, draw, self);
}

GtkWidget *
temper_chart_view_new (TemperSession *session)
{
  TemperChartView *self = g_object_new (TEMPER_TYPE_CHART_VIEW, NULL);

  self->session = temper_widget_hold (self, session);
  self->choice = temper_series_choice_new (session);
  temper_session_watch (session, "run-changed progressed chose", G_CALLBACK (on_changed), self);
  temper_session_watch (session, "run-changed", G_CALLBACK (draw_afresh), self);
  temper_what_if_watch (session, "changed", G_CALLBACK (draw_afresh), self);
  temper_session_watch (session, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_object (temper_session_get_document (session), "loaded", G_CALLBACK (on_loaded),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
