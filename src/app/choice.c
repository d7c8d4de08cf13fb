#include "app/choice.h"

#include "app/widgets.h"
#include "base/names.h"
#include "base/shipped-text.h"

#define WATCHER "temper-choice-watcher"
#define IS_QUIET "temper-choice-is-quiet"

typedef struct {
  void (*func) (gpointer view, int index, GtkWidget *control);
  gpointer view;
} Watcher;

static void
set_quiet (GtkWidget *control, bool is_quiet)
{
  g_object_set_data (G_OBJECT (control), IS_QUIET, GINT_TO_POINTER (is_quiet));
}

static int
index_of (GtkWidget *control)
{
  return GTK_IS_DROP_DOWN (control) ? (int)gtk_drop_down_get_selected (GTK_DROP_DOWN (control))
                                    : gtk_toggle_button_get_active (
                                          GTK_TOGGLE_BUTTON (temper_pair_get_button (control, 1)));
}

/* Outside a window, the control and its view are being built or taken apart. */
static void
on_changed (GtkWidget *control)
{
  const Watcher *watcher = g_object_get_data (G_OBJECT (control), WATCHER);

  if (gtk_widget_get_root (control) && !g_object_get_data (G_OBJECT (control), IS_QUIET) &&
      index_of (control) >= 0)
    watcher->func (watcher->view, index_of (control), control);
}

void
temper_choice_watch (GtkWidget *control, GCallback func, gpointer view)
{
  const Watcher watcher = { (void (*) (gpointer, int, GtkWidget *))func, view };

  g_object_set_data_full (G_OBJECT (control), WATCHER, g_memdup2 (&watcher, sizeof watcher),
                          g_free);
  if (GTK_IS_DROP_DOWN (control))
    g_signal_connect (control, "notify::selected", G_CALLBACK (on_changed), NULL);
  else
    g_signal_connect_swapped (temper_pair_get_button (control, 1), "toggled",
                              G_CALLBACK (on_changed), control);
}

void
temper_choice_select (GtkWidget *control, int index)
{
  set_quiet (control, true);
  if (GTK_IS_DROP_DOWN (control))
    gtk_drop_down_set_selected (GTK_DROP_DOWN (control), index);
  else
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (temper_pair_get_button (control, index)),
                                  TRUE);
  set_quiet (control, false);
}

static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = temper_label_new (NULL, NULL);
  GtkExpression *object = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");

  gtk_list_item_set_child (item, label);
  gtk_expression_bind (gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, object, "string"),
                       label, "label", item);
}

GtkWidget *
temper_drop_down_new (void)
{
  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)), NULL);
  g_autoptr (GtkListItemFactory) plain =
      g_object_ref (gtk_drop_down_get_factory (GTK_DROP_DOWN (drop_down)));
  g_autoptr (GtkListItemFactory) shortening = gtk_signal_list_item_factory_new ();

  g_signal_connect (shortening, "setup", G_CALLBACK (set_up_item), NULL);
  g_object_set (drop_down, "list-factory", plain, "factory", shortening, NULL);
  return drop_down;
}

void
temper_drop_down_show (GtkWidget *drop_down, const char *const *lines, int selected)
{
  set_quiet (drop_down, true);
  temper_string_list_update (GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (drop_down))),
                             lines);
  temper_choice_select (drop_down, selected);
}

void
temper_drop_down_show_names (GtkWidget *drop_down, const char *none, const char *const *names,
                             const char *context, const char *chosen)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  GPtrArray *values = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *key = chosen ? temper_name_fold (chosen) : NULL;
  guint selected = 0;

  if (none) {
    g_ptr_array_add (lines, (char *)none);
    g_ptr_array_add (values, NULL);
  }
  for (; *names; names++) {
    g_autofree char *folded = temper_name_fold (*names);
    selected = g_strcmp0 (folded, key) == 0 ? lines->len : selected;
    g_ptr_array_add (lines, (char *)temper_shipped_text (context, *names));
    g_ptr_array_add (values, g_strdup (*names));
  }
  g_ptr_array_add (lines, NULL);
  g_object_set_data_full (G_OBJECT (drop_down), "names", values, (GDestroyNotify)g_ptr_array_unref);
  temper_drop_down_show (drop_down, (const char *const *)lines->pdata, (int)selected);
}

char *
temper_drop_down_dup_name (GtkWidget *drop_down)
{
  const GPtrArray *values = g_object_get_data (G_OBJECT (drop_down), "names");
  const guint selected = gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down));

  return values && selected < values->len ? g_strdup (values->pdata[selected]) : NULL;
}

GtkWidget *
temper_pair_new (const char *first, const char *second)
{
  GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *down = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", first, "active", TRUE, NULL);

  gtk_widget_add_css_class (pair, "linked");
  gtk_box_append (GTK_BOX (pair), down);
  gtk_box_append (GTK_BOX (pair),
                  g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", second, "group", down, NULL));
  return pair;
}

GtkWidget *
temper_pair_get_button (GtkWidget *pair, int index)
{
  return index == 0 ? gtk_widget_get_first_child (pair) : gtk_widget_get_last_child (pair);
}
