#include "app/experiments/picker.h"

#include "app/widgets.h"
#include "base/i18n.h"
#include "base/names.h"

#define INDEX "temper-listing"

enum { MOST_MATCHES = 60, INDENT = 16 };

#define TEMPER_TYPE_PICKER (temper_picker_get_type ())
G_DECLARE_FINAL_TYPE (TemperPicker, temper_picker, TEMPER, PICKER, GtkPopover)

struct _TemperPicker {
  GtkPopover parent;
  TemperSession *session;
  TemperCatalogueSort sort;
  TemperCatalogue *catalogue;
  TemperPickFunc func;
  gpointer view;
  GtkWidget *search;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (TemperPicker, temper_picker, GTK_TYPE_POPOVER)

static int
index_of (GtkListBoxRow *row)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), INDEX));
}

static int
depth_of (TemperPicker *self, int position)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, position);

  return row ? self->catalogue->listings[index_of (row)].depth : TEMPER_NONE;
}

/* Out of its place in the tree, a listing goes by its whole path. */
static void
insert_row (TemperPicker *self, int index, int position, bool is_in_tree)
{
  const TemperListing *listing = &self->catalogue->listings[index];
  const char *name = is_in_tree ? listing->title : listing->text;
  const int indent = is_in_tree ? listing->depth * INDENT + (listing->text ? INDENT / 2 : 0) : 0;
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 4, "margin-start", indent, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
  GtkWidget *title = temper_label_new (name, listing->depth == 0 ? "heading" : NULL);

  if (!listing->text)
    gtk_box_append (GTK_BOX (line), gtk_image_new_from_icon_name ("pan-end-symbolic"));
  gtk_widget_set_hexpand (title, TRUE);
  gtk_label_set_max_width_chars (GTK_LABEL (title), 1);
  gtk_box_append (GTK_BOX (line), title);
  gtk_box_append (GTK_BOX (line), temper_label_new (listing->detail, "dim-label"));
  gtk_widget_set_tooltip_text (row, listing->text);
  temper_widget_set_name (row, listing->text ? listing->text : name);
  g_object_set_data (G_OBJECT (row), INDEX, GINT_TO_POINTER (index));
  gtk_list_box_insert (self->list, row, position);
}

/* The parent is TEMPER_NONE for the top of the tree. */
static void
insert_children (TemperPicker *self, int parent, int position)
{
  const TemperListing *listings = self->catalogue->listings;
  const int depth = parent != TEMPER_NONE ? listings[parent].depth + 1 : 0;

  for (int i = parent + 1; i < self->catalogue->n_listings && listings[i].depth >= depth; i++)
    if (listings[i].depth == depth)
      insert_row (self, i, position++, true);
}

static void
remove_row (TemperPicker *self, int position)
{
  gtk_list_box_remove (self->list,
                       GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, position)));
}

static void
fold (TemperPicker *self, GtkListBoxRow *row)
{
  const int position = gtk_list_box_row_get_index (row);
  const int depth = depth_of (self, position);
  const bool opens = depth_of (self, position + 1) <= depth;

  while (depth_of (self, position + 1) > depth)
    remove_row (self, position + 1);
  if (opens)
    insert_children (self, index_of (row), position + 1);
  gtk_image_set_from_icon_name (
      GTK_IMAGE (gtk_widget_get_first_child (gtk_list_box_row_get_child (row))),
      opens ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_EXPANDED, opens, -1);
}

static void
open_selected (TemperPicker *self)
{
  const TemperThingId thing = temper_session_get_selected (self->session);
  GtkListBoxRow *row;

  for (int i = 0; thing != TEMPER_NONE && (row = gtk_list_box_get_row_at_index (self->list, i));
       i++) {
    if (g_str_equal (self->catalogue->listings[index_of (row)].title,
                     temper_session_get_model (self->session)->things[thing].label)) {
      fold (self, row);
      return;
    }
  }
}

static char *
dup_query (TemperPicker *self)
{
  return temper_text_strip (gtk_editable_get_text (GTK_EDITABLE (self->search)));
}

static void
fill (TemperPicker *self)
{
  g_autofree char *query = dup_query (self);
  int n_matches = 0;

  while (gtk_list_box_get_row_at_index (self->list, 0))
    remove_row (self, 0);
  if (!self->catalogue)
    return;
  if (!*query) {
    insert_children (self, TEMPER_NONE, 0);
    open_selected (self);
    return;
  }
  for (int i = 0; i < self->catalogue->n_listings && n_matches < MOST_MATCHES; i++)
    if (temper_listing_matches (&self->catalogue->listings[i], query))
      insert_row (self, i, n_matches++, false);
}

static void
pick (TemperPicker *self, const TemperListing *listing)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  self->func (self->view, listing);
}

static void
on_row_activated (TemperPicker *self, GtkListBoxRow *row)
{
  const TemperListing *listing = &self->catalogue->listings[index_of (row)];

  if (listing->text)
    pick (self, listing);
  else
    fold (self, row);
}

static void
on_entered (TemperPicker *self)
{
  g_autofree char *query = dup_query (self);
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (self->list, 0);

  if (*query && first)
    on_row_activated (self, first);
  else if (*query)
    pick (self, &(TemperListing){ .text = query });
}

static gboolean
go_to_list (GtkWidget *search, GVariant *arguments, gpointer data)
{
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (TEMPER_PICKER (data)->list, 0);

  return first && gtk_widget_grab_focus (GTK_WIDGET (first));
}

static void
add_down_key (TemperPicker *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Down, 0),
                        gtk_callback_action_new (go_to_list, self, NULL)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (self->search, keys);
}

static void
on_show (TemperPicker *self)
{
  const TemperModel *model = temper_session_get_model (self->session);

  g_clear_pointer (&self->catalogue, temper_catalogue_free);
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  self->catalogue = model ? temper_catalogue_new (model, self->sort) : NULL;
  fill (self);
  gtk_widget_grab_focus (self->search);
}

static void
temper_picker_finalize (GObject *object)
{
  g_clear_pointer (&TEMPER_PICKER (object)->catalogue, temper_catalogue_free);
  G_OBJECT_CLASS (temper_picker_parent_class)->finalize (object);
}

static void
temper_picker_class_init (TemperPickerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_picker_finalize;
}

static void
temper_picker_init (TemperPicker *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *nothing =
      g_object_new (GTK_TYPE_LABEL, "label",
                    _ ("Nothing in the list matches. Enter takes what you typed as it is."), "wrap",
                    TRUE, "max-width-chars", 24, "justify", GTK_JUSTIFY_CENTER, NULL);

  self->search = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Search"),
                               "primary-icon-name", "edit-find-symbolic", NULL);
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (nothing, "dim-label");
  gtk_list_box_set_placeholder (self->list, nothing);
  gtk_widget_add_css_class (GTK_WIDGET (self), "picker");
  temper_widget_set_name (self->search, _ ("Search the list"));
  temper_widget_set_name (self->list, _ ("Choices"));
  gtk_box_append (GTK_BOX (box), self->search);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list,
                                               "hscrollbar-policy", GTK_POLICY_NEVER,
                                               "width-request", 340, "height-request", 320, NULL));
  g_object_set (self, "child", box, "has-arrow", FALSE, NULL);
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (fill), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (on_entered), self);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  g_signal_connect (self, "show", G_CALLBACK (on_show), NULL);
  add_down_key (self);
}

GtkWidget *
temper_picker_new (TemperSession *session, TemperCatalogueSort sort, const char *name,
                   TemperPickFunc func, gpointer view)
{
  TemperPicker *self = g_object_new (TEMPER_TYPE_PICKER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", self, "tooltip-text", name,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  self->session = temper_widget_hold (self, session);
  self->sort = sort;
  self->func = func;
  self->view = view;
  temper_widget_set_name (button, name);
  return button;
}
