#include "app/experiments/plot-area.h"

#include "app/widgets.h"
#include "base/i18n.h"

/* A plot that takes long to make waits this many times as long before it is made again. */
enum { REST_FACTOR = 8 };

struct _TemperPlotArea {
  GtkDrawingArea parent;
  TemperFindings findings;
  TemperPlot *plot;
  int n_plotted;
  TemperPlotLayout layout;
  cairo_surface_t *picture; /* so that a moving pointer redraws no marks */
  int pointed, ringed;      /* ids */
  TemperVec pointer;
  gint64 cost, made_at;
  guint timer;
};

G_DEFINE_FINAL_TYPE (TemperPlotArea, temper_plot_area, GTK_TYPE_DRAWING_AREA)

static void
drop_picture (TemperPlotArea *self)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
make_picture (TemperPlotArea *self, const TemperTheme *theme, int width, int height)
{
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  const gint64 start = g_get_monotonic_time ();

  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width * scale, height * scale);
  cairo_surface_set_device_scale (self->picture, scale, scale);
  self->layout = temper_plot_lay_out (self->plot, theme, width, height);

  cairo_t *cr = cairo_create (self->picture);
  temper_colour_use (cr, theme->paper, 1);
  cairo_paint (cr);
  temper_plot_draw (cr, self->plot, theme, &self->layout);
  cairo_destroy (cr);
  self->cost = MAX (self->cost, g_get_monotonic_time () - start);
}

static int
find (const TemperPlotArea *self, int id)
{
  return self->plot && id != TEMPER_NONE ? temper_plot_find (self->plot, id) : TEMPER_NONE;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TemperPlotArea *self = data;
  const TemperTheme theme = temper_widget_theme (GTK_WIDGET (self));
  const int ringed = find (self, self->ringed);
  const int pointed = find (self, self->pointed);

  if (!self->plot)
    return;
  if (!self->picture)
    make_picture (self, &theme, width, height);
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint (cr);
  if (ringed != TEMPER_NONE)
    temper_plot_draw_ring (cr, &theme, temper_plot_box_of (self->plot, &self->layout, ringed),
                           true);
  if (pointed == TEMPER_NONE)
    return;

  const TemperBox box = temper_plot_box_of (self->plot, &self->layout, pointed);
  g_autofree char *text = temper_findings_describe (&self->findings, self->plot, pointed);
  if (pointed != ringed)
    temper_plot_draw_ring (cr, &theme, box, false);
  temper_plot_draw_read_out (cr, &theme, &self->layout, box, text);
}

static void
describe (TemperPlotArea *self)
{
  const int mark = find (self, self->pointed);
  g_autofree char *text =
      mark != TEMPER_NONE
          ? temper_findings_describe (&self->findings, self->plot, mark)
          : g_strdup_printf (
                _ ("A plot of %s. The arrow keys go from mark to mark, and Enter opens one."),
                self->plot->value.title);

  temper_widget_set_description (self, text);
}

static void
point_at (TemperPlotArea *self, int mark)
{
  const int id = mark != TEMPER_NONE ? self->plot->marks[mark].id : TEMPER_NONE;

  if (id == self->pointed || !self->plot)
    return;
  self->pointed = id;
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
follow_pointer (TemperPlotArea *self, double x, double y)
{
  const int mark = self->plot && self->layout.width > 0
                       ? temper_plot_mark_at (self->plot, &self->layout, (TemperVec){ x, y })
                       : TEMPER_NONE;

  point_at (self, mark);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), mark != TEMPER_NONE ? "pointer" : NULL);
}

/* GTK repeats the last motion after a layout, which must not undo what the keys did. */
static void
on_motion (TemperPlotArea *self, double x, double y)
{
  if (x != self->pointer.x || y != self->pointer.y)
    follow_pointer (self, x, y);
  self->pointer = (TemperVec){ x, y };
}

static void
on_leave (TemperPlotArea *self)
{
  point_at (self, TEMPER_NONE);
}

static void
choose (TemperPlotArea *self)
{
  if (find (self, self->pointed) != TEMPER_NONE)
    g_signal_emit_by_name (self, "chosen", self->pointed);
}

static void
on_click (TemperPlotArea *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  follow_pointer (self, x, y);
  choose (self);
}

static gboolean
on_key (TemperPlotArea *self, guint key)
{
  const TemperVec direction = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                                (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  const int from = find (self, self->pointed != TEMPER_NONE ? self->pointed : self->ringed);

  if (!self->plot || self->plot->n_marks == 0 || self->layout.width == 0)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    choose (self);
  else if (direction.x != 0 || direction.y != 0)
    point_at (self, from != TEMPER_NONE
                        ? temper_plot_neighbour (self->plot, &self->layout, from, direction)
                        : 0);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
make_plot (TemperPlotArea *self)
{
  const gint64 start = g_get_monotonic_time ();

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->plot, temper_plot_free);
  drop_picture (self);
  if (!self->findings.results)
    return;
  self->plot = temper_findings_plot (&self->findings);
  self->n_plotted = self->findings.results->n_done;
  self->made_at = g_get_monotonic_time ();
  self->cost = self->made_at - start;
  describe (self);
}

void
temper_plot_area_show (TemperPlotArea *self, const TemperFindings *findings)
{
  self->findings = findings ? *findings : (TemperFindings){ 0 };
  self->pointed = self->ringed = TEMPER_NONE;
  self->layout.width = 0;
  make_plot (self);
}

static void
on_rested (gpointer data)
{
  TemperPlotArea *self = data;

  self->timer = 0;
  make_plot (self);
}

void
temper_plot_area_refresh (TemperPlotArea *self)
{
  if (!self->plot || self->timer || self->n_plotted == self->findings.results->n_done ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const bool is_whole = self->findings.results->n_done == self->findings.results->n_rows;
  const gint64 wait = self->made_at + REST_FACTOR * self->cost - g_get_monotonic_time ();
  if (is_whole || wait <= 0)
    make_plot (self);
  else
    self->timer =
        g_timeout_add_once ((guint)MIN (wait / G_TIME_SPAN_MILLISECOND, 3000), on_rested, self);
}

void
temper_plot_area_ring (TemperPlotArea *self, int id)
{
  if (id != self->ringed)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->ringed = id;
}

static void
temper_plot_area_dispose (GObject *object)
{
  TemperPlotArea *self = TEMPER_PLOT_AREA (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->plot, temper_plot_free);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  G_OBJECT_CLASS (temper_plot_area_parent_class)->dispose (object);
}

static void
temper_plot_area_class_init (TemperPlotAreaClass *class)
{
  G_OBJECT_CLASS (class)->dispose = temper_plot_area_dispose;
  g_signal_new ("chosen", TEMPER_TYPE_PLOT_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static GtkEventController *
add_controller (TemperPlotArea *self, gpointer controller, const char *signal_name, GCallback func)
{
  g_signal_connect_swapped (controller, signal_name, func, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
temper_plot_area_init (TemperPlotArea *self)
{
  GtkEventController *motion =
      add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));

  self->pointed = self->ringed = TEMPER_NONE;
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  add_controller (self, gtk_gesture_click_new (), "released", G_CALLBACK (on_click));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key));
  add_controller (self, gtk_event_controller_focus_new (), "leave", G_CALLBACK (on_leave));
  g_signal_connect (self, "resize", G_CALLBACK (drop_picture), NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (drop_picture), NULL);
  temper_widget_on_restyle (self, G_CALLBACK (drop_picture));
  g_signal_connect_after (self, "map", G_CALLBACK (temper_plot_area_refresh), NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "plot");
  temper_widget_set_name (self, _ ("Plot"));
  temper_widget_draw_with (GTK_WIDGET (self), draw, self);
}
