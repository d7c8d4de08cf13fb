#include "app/form/form-part.h"

#include "app/form/form-control.h"
#include "app/form/form-parts.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "scenario/parts.h"

struct _TemperPartRow {
  GtkBox parent;
  TemperSession *session;
  TemperAddress address;
  GStringChunk *names;
  GtkWidget *check, *fold, *title, *origin, *remove, *content;
  bool is_showing;
};

G_DEFINE_FINAL_TYPE (TemperPartRow, temper_part_row, GTK_TYPE_BOX)

static const TemperCrumb *
crumb_of (const TemperPartRow *self)
{
  return &self->address.crumbs[self->address.n_crumbs - 1];
}

bool
temper_part_row_is_for (TemperPartRow *self, const TemperCrumb *crumb)
{
  return g_strcmp0 (crumb_of (self)->name, crumb->name) == 0 &&
         (crumb->name || crumb_of (self)->nth == crumb->nth);
}

/* A link goes by the name of the will or the context that it leads to. */
static const char *
word_for (const TemperCrumb *crumb)
{
  const char *context = temper_element_in (crumb->element, TEMPER_LINKS)
                            ? temper_setting_name (temper_naming_setting (crumb->element))
                            : temper_element_name (crumb->element);

  return crumb->name ? temper_shipped_text (context, crumb->name)
                     : temper_element_word (crumb->element);
}

void
temper_part_row_show (TemperPartRow *self, TemperHeritage *heritage)
{
  const TemperNode *node = temper_heritage_merged (heritage, &self->address);
  const TemperNode *source = temper_address_merges (&self->address)
                                 ? temper_heritage_inherited (heritage, &self->address)
                                 : node;
  const int kind = source && source->n_attributes > 0 ? source->attributes[0].origin : TEMPER_NONE;

  if (!node)
    return;

  const char *label = temper_node_text (node, TEMPER_SETTING_LABEL);
  const char *name = word_for (crumb_of (self));
  g_autofree char *from =
      kind >= 0
          ? g_strdup_printf (
                temper_heritage_own (heritage, &self->address) ? _ ("changed from %s")
                                                               : _ ("from %s"),
                temper_shipped_text ("kind", temper_heritage_model (heritage)->kinds[kind].name))
          : g_strdup ("");
  temper_label_update (
      self->title,
      label && *label ? temper_shipped_text (temper_element_name (node->element), label) : name);
  temper_label_update (self->origin, from);
  temper_widget_set_class (self->title, "dim-label", !temper_node_is_enabled (node));
  gtk_widget_set_sensitive (self->remove, kind < 0 || temper_node_is_enabled (node));
  gtk_widget_set_tooltip_text (self->remove,
                               kind < 0 ? _ ("Remove") : _ ("Remove, by switching it off"));
  self->is_showing = true;
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->check), temper_node_is_enabled (node));
  self->is_showing = false;
}

static void
change (TemperPartRow *self, bool removes)
{
  TemperDocument *document = temper_session_get_document (self->session);
  const TemperModel *model = temper_session_get_model (self->session);
  const bool is_on = gtk_check_button_get_active (GTK_CHECK_BUTTON (self->check));
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);

  if (removes ? temper_edit_remove_part (edit, model, &self->address)
              : temper_edit_switch_part (edit, model, &self->address, is_on)) {
    g_autofree char *problem = temper_document_try (document, edit);
    g_autofree char *message =
        problem ? g_strdup_printf (_ ("“%s” is still needed. Without it: %s"),
                                   gtk_label_get_text (GTK_LABEL (self->title)), problem)
                : NULL;
    if (problem)
      temper_widget_toast (self, removes || !is_on ? message : problem);
  }

  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);
  temper_part_row_show (self, heritage);
}

static void
on_toggled (TemperPartRow *self)
{
  if (!self->is_showing)
    change (self, false);
}

static void
on_remove (TemperPartRow *self)
{
  change (self, true);
}

static void
make_content (TemperPartRow *self)
{
  const TemperElementSet children = temper_element_info (crumb_of (self)->element)->children;
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);
  const bool keeps_name = temper_element_in (crumb_of (self)->element, TEMPER_LINKS) ||
                          (temper_address_merges (&self->address) &&
                           temper_heritage_inherited (heritage, &self->address));
  const TemperSetting left_out[] = { TEMPER_SETTING_ENABLED,
                                     keeps_name ? temper_naming_setting (crumb_of (self)->element)
                                                : TEMPER_SETTING_NONE,
                                     TEMPER_SETTING_NONE };

  gtk_box_append (GTK_BOX (self->content),
                  temper_form_new_without (self->session, &self->address, left_out));
  for (TemperElement element = 0; element < TEMPER_N_ELEMENTS; element++)
    if (temper_element_in (element, children & (TEMPER_TRIGGERS | TEMPER_LINKS)))
      gtk_box_append (GTK_BOX (self->content),
                      temper_part_list_new (self->session, &self->address, element));
}

bool
temper_part_row_is_open (TemperPartRow *self)
{
  return gtk_widget_get_visible (self->content);
}

static void
on_fold (TemperPartRow *self)
{
  const bool is_open = !temper_part_row_is_open (self);

  if (!gtk_widget_get_first_child (self->content))
    make_content (self);
  gtk_widget_set_visible (self->content, is_open);
  temper_fold_button_show (self->fold, is_open);
  temper_widget_set_class (self, "unfolded", is_open);
}

void
temper_part_row_open (TemperPartRow *self, bool takes_focus)
{
  if (!temper_part_row_is_open (self))
    on_fold (self);
  if (takes_focus)
    gtk_widget_grab_focus (self->fold);
}

static void
temper_part_row_finalize (GObject *object)
{
  g_string_chunk_free (TEMPER_PART_ROW (object)->names);
  G_OBJECT_CLASS (temper_part_row_parent_class)->finalize (object);
}

static void
temper_part_row_class_init (TemperPartRowClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_part_row_finalize;
}

static void
temper_part_row_init (TemperPartRow *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);

  self->names = g_string_chunk_new (64);
  self->check = gtk_check_button_new ();
  self->title = temper_label_new ("", NULL);
  self->origin = temper_label_new ("", "origin");
  self->fold = temper_fold_button_new (words);
  self->remove = temper_icon_button_new (GTK_TYPE_BUTTON, "user-trash-symbolic", _ ("Remove"));
  self->content =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  gtk_widget_set_hexpand (self->title, TRUE);
  gtk_widget_add_css_class (self->remove, "remove");
  gtk_widget_add_css_class (line, "part-line");
  gtk_widget_add_css_class (GTK_WIDGET (self), "part");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (words), self->title);
  gtk_box_append (GTK_BOX (words), self->origin);
  gtk_box_append (GTK_BOX (line), self->check);
  gtk_box_append (GTK_BOX (line), self->fold);
  gtk_box_append (GTK_BOX (line), self->remove);
  gtk_box_append (GTK_BOX (self), line);
  gtk_box_append (GTK_BOX (self), self->content);
  g_signal_connect_swapped (self->check, "toggled", G_CALLBACK (on_toggled), self);
  g_signal_connect_swapped (self->fold, "clicked", G_CALLBACK (on_fold), self);
  g_signal_connect_swapped (self->remove, "clicked", G_CALLBACK (on_remove), self);
}

GtkWidget *
temper_part_row_new (TemperSession *session, const TemperAddress *address)
{
  TemperPartRow *self = g_object_new (TEMPER_TYPE_PART_ROW, NULL);
  const TemperCrumb *crumb = &address->crumbs[address->n_crumbs - 1];
  const char *tag = temper_element_word (crumb->element);
  g_autofree char *name = crumb->name ? g_strdup_printf ("%s %s", tag, word_for (crumb))
                                      : g_strdup_printf ("%s %d", tag, crumb->nth + 1);
  g_autofree char *fold_name = g_strdup_printf (_ ("Edit %s"), name);
  g_autofree char *remove_name = g_strdup_printf (_ ("Remove %s"), name);

  self->session = temper_widget_hold (self, session);
  self->address = temper_address_keep (address, self->names);
  temper_widget_set_name (self->check, name);
  temper_widget_set_name (self->fold, fold_name);
  temper_widget_set_name (self->remove, remove_name);
  return GTK_WIDGET (self);
}
