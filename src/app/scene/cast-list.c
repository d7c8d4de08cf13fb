/* The list of everything in the scene. */

#include "app/views.h"
#include "app/widgets.h"
#include "base/i18n.h"

#define TEMPER_TYPE_CAST_LIST (temper_cast_list_get_type ())
G_DECLARE_FINAL_TYPE (TemperCastList, temper_cast_list, TEMPER, CAST_LIST, AdwBin)

struct _TemperCastList {
  AdwBin parent;
  TemperSession *session;
  GtkStringList *names; /* agents, then objects, each in file order */
  GtkSingleSelection *selection;
  GtkWidget *list;
  GPtrArray *items; /* those that have widgets */
  bool is_refreshing;
};

G_DEFINE_FINAL_TYPE (TemperCastList, temper_cast_list, ADW_TYPE_BIN)

static TemperCastList *
list_of (GtkWidget *inside)
{
  return TEMPER_CAST_LIST (gtk_widget_get_ancestor (inside, TEMPER_TYPE_CAST_LIST));
}

static TemperThingId
thing_at (TemperCastList *self, guint position)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const char *name = gtk_string_list_get_string (self->names, position);

  return model && name ? temper_model_find_thing (model, name) : TEMPER_NONE;
}

static void
draw_dot (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer item)
{
  TemperCastList *self = list_of (GTK_WIDGET (area));
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId thing = thing_at (self, gtk_list_item_get_position (item));
  const TemperTheme theme = temper_widget_theme (GTK_WIDGET (area));

  if (thing == TEMPER_NONE)
    return;
  temper_colour_use (cr, temper_theme_colour_of (&theme, model, thing), 1);
  cairo_arc (cr, width / 2.0, height / 2.0, 5, 0, 2 * G_PI);
  cairo_stroke_preserve (cr);
  if (temper_model_is_agent (model, thing))
    cairo_fill (cr);
}

static void
on_pin_toggled (GtkToggleButton *pin, GtkListItem *item)
{
  TemperCastList *self = list_of (GTK_WIDGET (pin));

  if (self && !self->is_refreshing)
    temper_session_pin (self->session, gtk_toggle_button_get_active (pin)
                                           ? thing_at (self, gtk_list_item_get_position (item))
                                           : TEMPER_NONE);
}

static void
set_up_item (TemperCastList *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *dot = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 14, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *label = temper_label_new ("", NULL);
  GtkWidget *pin = temper_icon_button_new (GTK_TYPE_TOGGLE_BUTTON, "view-pin-symbolic",
                                           _ ("Show its gauges beside the selected agent’s"));

  temper_widget_draw_with (dot, draw_dot, item);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_widget_add_css_class (pin, "pin");
  g_signal_connect (pin, "toggled", G_CALLBACK (on_pin_toggled), item);
  gtk_box_append (GTK_BOX (row), dot);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), pin);
  gtk_list_item_set_child (item, row);
}

static void
refresh_item (TemperCastList *self, GtkListItem *item)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId thing = thing_at (self, gtk_list_item_get_position (item));
  GtkWidget *dot = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *pin = gtk_widget_get_last_child (gtk_list_item_get_child (item));
  const bool was_refreshing = self->is_refreshing;

  if (thing == TEMPER_NONE)
    return;

  g_autofree char *pin_name = g_strdup_printf (_ ("Pin %s"), model->things[thing].label);
  self->is_refreshing = true;
  gtk_widget_queue_draw (dot);
  temper_label_update (gtk_widget_get_next_sibling (dot), model->things[thing].label);
  temper_widget_set_name (pin, pin_name);
  gtk_widget_set_visible (pin, temper_model_is_agent (model, thing) && model->n_agents > 1);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (pin),
                                thing == temper_session_get_pinned (self->session));
  self->is_refreshing = was_refreshing;
}

static void
bind_item (TemperCastList *self, GtkListItem *item)
{
  g_ptr_array_add (self->items, item);
  refresh_item (self, item);
}

static void
unbind_item (TemperCastList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
refresh_choice (TemperCastList *self)
{
  const TemperThingId selected = temper_session_get_selected (self->session);
  const char *name = selected != TEMPER_NONE
                         ? temper_session_get_model (self->session)->things[selected].name
                         : NULL;
  guint position = 0;

  while (name && gtk_string_list_get_string (self->names, position) &&
         !g_str_equal (gtk_string_list_get_string (self->names, position), name))
    position++;
  self->is_refreshing = true;
  if (!name) {
    gtk_single_selection_set_can_unselect (self->selection, TRUE);
    gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
    gtk_single_selection_set_can_unselect (self->selection, FALSE);
  } else if (position != gtk_single_selection_get_selected (self->selection)) {
    gtk_single_selection_set_selected (self->selection, position);
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
  }
  for (guint i = 0; i < self->items->len; i++)
    refresh_item (self, g_ptr_array_index (self->items, i));
  self->is_refreshing = false;
}

static void
refresh_names (TemperCastList *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (int wants_agents = 1; model && wants_agents >= 0; wants_agents--)
    for (int i = 0; i < model->n_things; i++)
      if (temper_model_is_agent (model, model->in_file_order[i]) == wants_agents)
        g_ptr_array_add (names, (char *)model->things[model->in_file_order[i]].name);
  g_ptr_array_add (names, NULL);
  self->is_refreshing = true;
  temper_string_list_update (self->names, (const char *const *)names->pdata);
  refresh_choice (self);
}

static void
on_selected (TemperCastList *self)
{
  const TemperThingId thing = thing_at (self, gtk_single_selection_get_selected (self->selection));

  if (!self->is_refreshing && thing != TEMPER_NONE)
    temper_session_select (self->session, thing);
}

static void
temper_cast_list_finalize (GObject *object)
{
  g_ptr_array_unref (TEMPER_CAST_LIST (object)->items);
  G_OBJECT_CLASS (temper_cast_list_parent_class)->finalize (object);
}

static void
temper_cast_list_class_init (TemperCastListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_cast_list_finalize;
}

static void
temper_cast_list_init (TemperCastList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->items = g_ptr_array_new ();
  self->names = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->names));
  gtk_single_selection_set_autoselect (self->selection, FALSE);
  g_signal_connect_object (factory, "setup", G_CALLBACK (set_up_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  self->list = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->list, "navigation-sidebar");
  temper_widget_set_name (self->list, _ ("In the scene"));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER,
                                                   "propagate-natural-height", TRUE,
                                                   "max-content-height", 200, NULL));
}

GtkWidget *
temper_cast_list_new (TemperSession *session)
{
  TemperCastList *self = g_object_new (TEMPER_TYPE_CAST_LIST, NULL);

  self->session = temper_widget_hold (self, session);
  temper_session_watch (session, "run-changed", G_CALLBACK (refresh_names), self);
  temper_session_watch (session, "chose", G_CALLBACK (refresh_choice), self);
  return GTK_WIDGET (self);
}
