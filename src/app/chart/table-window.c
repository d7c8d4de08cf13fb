/* The window that shows any chart or plot as a table. */

#include "app/chart/table-window.h"

#include "app/widgets.h"
#include "app/window/keyboard.h"
#include "base/i18n.h"

#define NUMBER "temper-number"
#define OFFER "temper-offer"

enum { HEIGHT = 560, LEAST_WIDTH = 360, MOST_WIDTH = 1200, SAMPLED_ROWS = 64, MOST_CHARS = 40 };

typedef struct {
  GtkWidget *view;
  const TemperTableSource *source;
} Offer;

/* Its items are empty, and made as they are asked for: a row's position says all. */
#define TEMPER_TYPE_TABLE_ROWS (temper_table_rows_get_type ())
G_DECLARE_FINAL_TYPE (TemperTableRows, temper_table_rows, TEMPER, TABLE_ROWS, GObject)

struct _TemperTableRows {
  GObject parent;
  TemperDataTable *table;
  Offer offer;
};

static GType
get_item_type (GListModel *rows)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *rows)
{
  return TEMPER_TABLE_ROWS (rows)->table->n_rows;
}

static gpointer
get_item (GListModel *rows, guint position)
{
  return position < get_n_items (rows) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TemperTableRows, temper_table_rows, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
temper_table_rows_finalize (GObject *object)
{
  temper_data_table_free (TEMPER_TABLE_ROWS (object)->table);
  G_OBJECT_CLASS (temper_table_rows_parent_class)->finalize (object);
}

static void
temper_table_rows_class_init (TemperTableRowsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_table_rows_finalize;
}

static void
temper_table_rows_init (TemperTableRows *self)
{
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item, gpointer n_chars)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_INSCRIPTION, "min-chars",
                                               GPOINTER_TO_UINT (n_chars), "text-overflow",
                                               GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
}

/* GTK does not tie a cell to its heading for a screen reader, so the cell's name has both. */
static void
bind_cell (GtkListItemFactory *factory, GtkListItem *item, const TemperTableRows *rows)
{
  const int column = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (factory), NUMBER));
  g_autofree char *text =
      temper_data_table_cell (rows->table, (int)gtk_list_item_get_position (item), column);
  g_autofree char *name =
      g_strdup_printf (_ ("%s: %s"), (const char *)rows->table->headings->pdata[column], text);

  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_list_item_get_child (item)), text);
  temper_widget_set_name (gtk_list_item_get_child (item), name);
}

/* From rows spread over the table, so that its columns hold still while it scrolls. */
static guint
count_chars (const TemperDataTable *table, int column)
{
  const int n_sampled = MIN (table->n_rows, SAMPLED_ROWS);
  glong most = 0;

  for (int i = 0; i < n_sampled; i++) {
    const int row = (int)((gint64)i * (table->n_rows - 1) / MAX (n_sampled - 1, 1));
    g_autofree char *text = temper_data_table_cell (table, row, column);
    most = MAX (most, g_utf8_strlen (text, -1));
  }
  return MIN (most + 2, MOST_CHARS);
}

static void
add_column (GtkColumnView *view, TemperTableRows *rows, int index)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_object_set_data (G_OBJECT (factory), NUMBER, GINT_TO_POINTER (index));
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell),
                    GUINT_TO_POINTER (count_chars (rows->table, index)));
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_cell), rows, 0);

  g_autoptr (GtkColumnViewColumn) column =
      gtk_column_view_column_new (rows->table->headings->pdata[index], factory);
  gtk_column_view_column_set_expand (column, TRUE);
  gtk_column_view_append_column (view, column);
}

static void
on_activated (GtkWidget *view, guint row, const TemperTableRows *rows)
{
  rows->offer.source->open (rows->offer.view, rows->table->key (rows->table->data, (int)row));
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (view)));
}

static GtkWidget *
list_in (GtkWidget *view)
{
  return gtk_widget_get_last_child (view);
}

/* A list scrolls only once it has a size, and makes a row only once it has scrolled there. */
static gboolean
go_to_selected_row (GtkWidget *view, GdkFrameClock *clock, gpointer unused)
{
  GtkSelectionModel *selection = gtk_column_view_get_model (GTK_COLUMN_VIEW (view));

  if (gtk_widget_get_height (list_in (view)) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_activate_action (list_in (view), "list.scroll-to-item", "u",
                              gtk_single_selection_get_selected (GTK_SINGLE_SELECTION (selection)));
  for (GtkWidget *row = gtk_widget_get_first_child (list_in (view)); row;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED)
      gtk_widget_grab_focus (row);
  return G_SOURCE_REMOVE;
}

/* Rows take the focus, not cells, so the arrows are free to reach the far columns. */
static gboolean
on_key (GtkScrollable *view, guint key)
{
  GtkAdjustment *across = gtk_scrollable_get_hadjustment (view);
  const int direction = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);

  gtk_adjustment_set_value (across, gtk_adjustment_get_value (across) +
                                        direction * gtk_adjustment_get_page_size (across) / 3);
  return direction != 0;
}

static GtkWidget *
make_columns (TemperTableRows *rows)
{
  const TemperDataTable *table = rows->table;
  g_autoptr (GtkSingleSelection) selection =
      gtk_single_selection_new (g_object_ref (G_LIST_MODEL (rows)));
  GtkWidget *view = g_object_new (GTK_TYPE_COLUMN_VIEW, "reorderable", FALSE,
                                  "show-column-separators", TRUE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (guint i = 0; i < table->headings->len; i++)
    add_column (GTK_COLUMN_VIEW (view), rows, (int)i);
  gtk_single_selection_set_selected (selection, table->present_row);
  gtk_column_view_set_model (GTK_COLUMN_VIEW (view), GTK_SELECTION_MODEL (selection));
  gtk_widget_add_css_class (view, "data-table");
  gtk_widget_add_css_class (view, "numeric");
  temper_widget_set_name (view, table->title);
  temper_widget_set_name (list_in (view), table->title);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), view);
  gtk_widget_add_controller (view, keys);
  if (rows->offer.source->open)
    g_signal_connect_object (view, "activate", G_CALLBACK (on_activated), rows, 0);
  gtk_widget_add_tick_callback (view, go_to_selected_row, NULL, NULL);
  return view;
}

static void
present (TemperTableRows *rows)
{
  const TemperDataTable *table = rows->table;
  GtkWidget *parent = GTK_WIDGET (gtk_widget_get_root (rows->offer.view));
  g_autofree char *count =
      g_strdup_printf (ngettext ("%d row", "%d rows", table->n_rows), table->n_rows);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *columns = make_columns (rows);
  GtkWidget *window =
      g_object_new (ADW_TYPE_WINDOW, "title", table->title, "transient-for", parent, "modal", TRUE,
                    "destroy-with-parent", TRUE, "content", box, NULL);
  int width = 0;

  gtk_box_append (GTK_BOX (box), g_object_new (ADW_TYPE_HEADER_BAR, "title-widget",
                                               adw_window_title_new (table->title, count), NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", columns, "vexpand", TRUE, NULL));
  gtk_widget_measure (columns, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  gtk_window_set_default_size (GTK_WINDOW (window), CLAMP (width + 24, LEAST_WIDTH, MOST_WIDTH),
                               HEIGHT);
  temper_widget_add_shortcut (window, "Escape", gtk_named_action_new ("window.close"),
                              GTK_SHORTCUT_SCOPE_LOCAL);
  temper_keyboard_follow (GTK_WINDOW (window));
  gtk_window_present (GTK_WINDOW (window));
}

static void
on_clicked (GtkWidget *button)
{
  const Offer *offer = g_object_get_data (G_OBJECT (button), OFFER);
  g_autoptr (TemperDataTable) table = offer->source->make (offer->view);

  if (!table || table->n_rows == 0) {
    temper_widget_toast (button, _ ("There are no numbers to show yet."));
    return;
  }

  g_autoptr (TemperTableRows) rows = g_object_new (TEMPER_TYPE_TABLE_ROWS, NULL);
  rows->table = g_steal_pointer (&table);
  rows->offer = *offer;
  present (rows);
}

static gboolean
on_shortcut (GtkWidget *view, GVariant *unused, gpointer button)
{
  on_clicked (button);
  return TRUE;
}

GtkWidget *
temper_table_button_new (const char *name, gpointer view, const TemperTableSource *source)
{
  GtkWidget *button = temper_icon_button_new (GTK_TYPE_BUTTON, "temper-table-symbolic", name);

  g_object_set_data_full (G_OBJECT (button), OFFER,
                          g_memdup2 (&(Offer){ view, source }, sizeof (Offer)), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), NULL);
  temper_widget_add_shortcut (view, "<Control>t",
                              gtk_callback_action_new (on_shortcut, button, NULL), source->scope);
  return button;
}
