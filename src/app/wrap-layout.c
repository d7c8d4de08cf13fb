#include "app/wrap-layout.h"

/* In pixels: what a child that can stretch is content with, and the gap between lines. */
enum { FAIR_WIDTH = 110, LINE_GAP = 4 };

#define TEMPER_TYPE_WRAP_LAYOUT (temper_wrap_layout_get_type ())
G_DECLARE_FINAL_TYPE (TemperWrapLayout, temper_wrap_layout, TEMPER, WRAP_LAYOUT, GtkLayoutManager)

struct _TemperWrapLayout {
  GtkLayoutManager parent;
  int spacing;
  int cell; /* the least width of a column of tiles, or 0 in a bar */
};

G_DEFINE_FINAL_TYPE (TemperWrapLayout, temper_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct {
  GtkWidget *widget;
  int width;
  gboolean stretches;
} Child;

static GArray *
list_children (GtkWidget *box)
{
  GArray *children = g_array_new (FALSE, FALSE, sizeof (Child));

  for (GtkWidget *widget = gtk_widget_get_first_child (box); widget;
       widget = gtk_widget_get_next_sibling (widget)) {
    if (!gtk_widget_should_layout (widget))
      continue;

    int least = 0;
    Child child = { widget,
                    .stretches = gtk_widget_compute_expand (widget, GTK_ORIENTATION_HORIZONTAL) };
    gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, &child.width, NULL, NULL);
    if (child.stretches)
      child.width = MAX (least, MIN (child.width, FAIR_WIDTH));
    g_array_append_val (children, child);
  }
  return children;
}

/* A tile takes as many whole columns as it needs, and one that can stretch takes them all. */
static void
fit_to_columns (GArray *children, int width, int cell)
{
  const int n_columns = MAX (width / cell, 1);
  const int column = MAX (width / n_columns, 1);

  for (guint i = 0; i < children->len; i++) {
    Child *child = &g_array_index (children, Child, i);
    const int needed = (child->width + column - 1) / column;

    child->width = column * (child->stretches ? n_columns : MIN (needed, n_columns));
  }
}

/* Takes as many as fit, shares the rest of the width among them, and says how many that was. */
static int
fill_line (Child *children, int n_children, int width, int spacing)
{
  int count = 0;
  int n_stretching = 0;
  int left = width + spacing;

  for (; count < n_children && (count == 0 || children[count].width + spacing <= left); count++) {
    left -= children[count].width + spacing;
    n_stretching += children[count].stretches;
  }
  for (int i = 0; i < count && left > 0 && n_stretching > 0; i++)
    if (children[i].stretches)
      children[i].width += left / n_stretching;
  return count;
}

static int
height_of_line (const Child *children, int count)
{
  int most = 0;

  for (int i = 0; i < count; i++) {
    int height = 0;
    gtk_widget_measure (children[i].widget, GTK_ORIENTATION_VERTICAL, children[i].width, &height,
                        NULL, NULL, NULL);
    most = MAX (most, height);
  }
  return most;
}

static void
place_line (const Child *children, int count, GtkAllocation line, int spacing, gboolean is_mirrored)
{
  for (int i = 0, x = 0; i < count; x += children[i++].width + spacing) {
    const GtkAllocation place = { is_mirrored ? line.width - x - children[i].width : x, line.y,
                                  children[i].width, line.height };
    gtk_widget_size_allocate (children[i].widget, &place, -1);
  }
}

/* Gives the height of the lines. With a height to fill, rather than -1, it also places them. */
static int
lay_out (const TemperWrapLayout *self, GtkWidget *box, int width, int height)
{
  g_autoptr (GArray) children = list_children (box);
  GtkAllocation line = { .width = width };

  if (self->cell > 0)
    fit_to_columns (children, width, self->cell);
  for (int first = 0, count = 0; first < (int)children->len; first += count) {
    Child *rest = &g_array_index (children, Child, first);

    count = fill_line (rest, (int)children->len - first, width, self->spacing);
    line.y += first > 0 ? line.height + (self->cell > 0 ? 0 : LINE_GAP) : 0;
    line.height = height_of_line (rest, count);
    if (first + count == (int)children->len)
      line.height = MAX (line.height, height - line.y);
    if (height >= 0)
      place_line (rest, count, line, self->spacing,
                  gtk_widget_get_direction (box) == GTK_TEXT_DIR_RTL);
  }
  return line.y + line.height;
}

static void
measure (GtkLayoutManager *manager, GtkWidget *box, GtkOrientation orientation, int for_size,
         int *least, int *natural, int *least_baseline, int *natural_baseline)
{
  const TemperWrapLayout *self = TEMPER_WRAP_LAYOUT (manager);

  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *least = *natural = lay_out (self, box, for_size >= 0 ? for_size : G_MAXSHORT, -1);
    return;
  }
  if (self->cell > 0) {
    *least = *natural = 2 * self->cell;
    return;
  }

  g_autoptr (GArray) children = list_children (box);
  *natural = -self->spacing * (children->len > 0);
  for (guint i = 0; i < children->len; i++)
    *natural += g_array_index (children, Child, i).width + self->spacing;

  /* Two lines are the most, since a window keeps the height that its narrowest form would need. */
  *least = *natural;
  for (int i = 0, upper = -self->spacing; i < (int)children->len; i++) {
    upper += g_array_index (children, Child, i).width + self->spacing;
    *least = MIN (*least, MAX (upper, *natural - upper - self->spacing));
  }
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *box, int width, int height, int baseline)
{
  lay_out (TEMPER_WRAP_LAYOUT (manager), box, width, height);
}

static GtkSizeRequestMode
get_request_mode (GtkLayoutManager *manager, GtkWidget *box)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
temper_wrap_layout_class_init (TemperWrapLayoutClass *class)
{
  GTK_LAYOUT_MANAGER_CLASS (class)->get_request_mode = get_request_mode;
  GTK_LAYOUT_MANAGER_CLASS (class)->measure = measure;
  GTK_LAYOUT_MANAGER_CLASS (class)->allocate = allocate;
}

static void
temper_wrap_layout_init (TemperWrapLayout *self)
{
}

static void
install (GtkWidget *box, int spacing, int cell)
{
  TemperWrapLayout *layout = g_object_new (TEMPER_TYPE_WRAP_LAYOUT, NULL);

  layout->spacing = spacing;
  layout->cell = cell;
  gtk_widget_set_layout_manager (box, GTK_LAYOUT_MANAGER (layout));
}

void
temper_box_let_wrap (gpointer box)
{
  install (box, gtk_box_get_spacing (box), 0);
}

void
temper_box_lay_tiles (gpointer box, int cell)
{
  install (box, 0, cell);
}
