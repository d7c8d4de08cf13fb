#include "app/form/form-parts.h"

#include "app/form/form-control.h"
#include "app/form/form-part.h"
#include "base/i18n.h"
#include "scenario/parts.h"

#define TEMPER_TYPE_PART_LIST (temper_part_list_get_type ())
G_DECLARE_FINAL_TYPE (TemperPartList, temper_part_list, TEMPER, PART_LIST, GtkBox)

struct _TemperPartList {
  GtkBox parent;
  TemperSession *session;
  TemperAddress address;
  TemperElement element;
  GStringChunk *names;
  GtkWidget *rows, *add;
};

G_DEFINE_FINAL_TYPE (TemperPartList, temper_part_list, GTK_TYPE_BOX)

static const struct {
  const char *heading, *add, *name;
} words[TEMPER_N_ELEMENTS] = {
  [TEMPER_ELEMENT_EMOTION] = { N_ ("Emotions"), N_ ("Add an emotion"),
                               N_ ("Name of the new emotion") },
  [TEMPER_ELEMENT_NEED] = { N_ ("Needs"), N_ ("Add a need"), N_ ("Name of the new need") },
  [TEMPER_ELEMENT_BELIEF] = { N_ ("Beliefs"), N_ ("Add a belief"), N_ ("Name of the new belief") },
  [TEMPER_ELEMENT_PROPERTY] = { N_ ("Properties"), N_ ("Add a property"),
                                N_ ("Name of the new property") },
  [TEMPER_ELEMENT_CONCERN] = { N_ ("Concerns"), N_ ("Add a concern"),
                               N_ ("Name of the new concern") },
  [TEMPER_ELEMENT_GOAL] = { N_ ("Goals"), N_ ("Add a goal"), N_ ("Name of the new goal") },
  [TEMPER_ELEMENT_APPRAISAL] = { N_ ("Appraisal rules"), N_ ("Add a rule"),
                                 N_ ("Name of the new rule") },
  [TEMPER_ELEMENT_GROUP] = { N_ ("Groups of wills"), N_ ("Add a group"),
                             N_ ("Name of the new group") },
  [TEMPER_ELEMENT_WILL] = { N_ ("Wills"), N_ ("Add a will"), N_ ("Name of the new will") },
  [TEMPER_ELEMENT_STIMULUS] = { N_ ("Stimuli"), N_ ("Add a stimulus"),
                                N_ ("Name of the new stimulus") },
  [TEMPER_ELEMENT_CONTEXT] = { N_ ("Contexts"), N_ ("Add a context"),
                               N_ ("Name of the new context") },
  [TEMPER_ELEMENT_ATOM] = { N_ ("Atoms"), N_ ("Add an atom"), N_ ("Name of the new atom") },
  [TEMPER_ELEMENT_AFFECTS] = { N_ ("Affects"), N_ ("Affect another will"),
                               N_ ("Name of the will") },
  [TEMPER_ELEMENT_SERVES] = { N_ ("Serves"), N_ ("Serve another will"), N_ ("Name of the will") },
  [TEMPER_ELEMENT_SUITS] = { N_ ("Suits"), N_ ("Suit another context"),
                             N_ ("Name of the context") },
  [TEMPER_ELEMENT_EMIT] = { N_ ("Scents that it gives off"), N_ ("Add a scent"),
                            N_ ("Name of the scent") },
  [TEMPER_ELEMENT_CONTAGION] = { N_ ("Emotions that it catches"), N_ ("Catch an emotion"),
                                 N_ ("Name of the emotion") },
  [TEMPER_ELEMENT_THREAT] = { N_ ("Threats"), N_ ("Add a threat") },
  [TEMPER_ELEMENT_OPPORTUNITY] = { N_ ("Opportunities"), N_ ("Add an opportunity") },
};

static GtkWidget *
find_row (GtkWidget *first, const TemperCrumb *crumb)
{
  while (first && !temper_part_row_is_for (TEMPER_PART_ROW (first), crumb))
    first = gtk_widget_get_next_sibling (first);
  return first;
}

static GtkWidget *
row_after (TemperPartList *self, GtkWidget *row)
{
  return row ? gtk_widget_get_next_sibling (row) : gtk_widget_get_first_child (self->rows);
}

/* A row that comes as another goes is that one renamed, so it stays open. */
static void
drop_rows_after (TemperPartList *self, GtkWidget *last, GtkWidget *newest)
{
  for (GtkWidget *row; (row = row_after (self, last));) {
    g_autoptr (GArray) focus = temper_widget_find_focus (row);
    if (newest && temper_part_row_is_open (TEMPER_PART_ROW (row)))
      temper_part_row_open (TEMPER_PART_ROW (newest), false);
    if (focus)
      gtk_widget_grab_focus (self->add);
    if (newest)
      temper_widget_restore_focus (newest, focus);
    gtk_box_remove (GTK_BOX (self->rows), row);
  }
}

typedef struct {
  TemperHeritage *heritage;
  GtkWidget *last, *newest;
} Listing;

/* Rows that are still wanted are kept, with whatever is being typed in them. */
static void
list_children (TemperPartList *self, Listing *listing, const TemperAddress *parent,
               const TemperNode *node)
{
  for (int i = 0; i < node->n_children; i++) {
    const TemperElement element = node->children[i]->element;
    if (element != self->element && element != TEMPER_ELEMENT_GROUP)
      continue;

    const TemperAddress address = temper_address_of_child (parent, node, i);
    if (element == self->element) {
      GtkWidget *row =
          find_row (row_after (self, listing->last), &address.crumbs[address.n_crumbs - 1]);
      if (!row)
        row = listing->newest = temper_part_row_new (self->session, &address);
      gtk_widget_insert_after (row, self->rows, listing->last);
      temper_part_row_show (TEMPER_PART_ROW (row), listing->heritage);
      listing->last = row;
    }
    if (element == TEMPER_ELEMENT_GROUP)
      list_children (self, listing, &address, node->children[i]);
  }
}

/* Returns a new one. */
static GtkWidget *
show_rows (TemperPartList *self)
{
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);
  const TemperNode *node = heritage ? temper_heritage_merged (heritage, &self->address) : NULL;
  Listing listing = { heritage };

  if (!node)
    return NULL;
  list_children (self, &listing, &self->address, node);
  drop_rows_after (self, listing.last, listing.newest);
  return listing.newest;
}

static void
refresh (TemperPartList *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_rows (self);
}

static bool
add_part (gpointer data, const char *name, int choice)
{
  TemperPartList *self = data;
  TemperDocument *document = temper_session_get_document (self->session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);

  if (!temper_edit_add_part (edit, temper_session_get_model (self->session), &self->address,
                             self->element, name)) {
    g_autofree char *message =
        name && temper_edit_root (edit)
            ? g_strdup_printf (_ ("It already has something named “%s”. Choose another name."),
                               name)
            : g_strdup (_ ("This cannot be changed until the errors in Source are mended."));
    temper_widget_toast (self, message);
    return false;
  }
  if (!temper_widget_try_edit (self, document, edit))
    return false;

  GtkWidget *row = show_rows (self);
  if (row)
    temper_part_row_open (TEMPER_PART_ROW (row), true);
  return true;
}

static void
add_unnamed (TemperPartList *self)
{
  add_part (self, NULL, 0);
}

static GtkWidget *
make_add_button (TemperPartList *self)
{
  const char *title = _ (words[self->element].add);
  GtkWidget *button;

  if (words[self->element].name) {
    button = temper_name_asker_new (title, _ (words[self->element].name),
                                    (const char *[]){ _ ("Add"), NULL }, add_part, self);
    g_object_set (button, "icon-name", "list-add-symbolic", "has-frame", FALSE, NULL);
  } else {
    button = temper_icon_button_new (GTK_TYPE_BUTTON, "list-add-symbolic", title);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (add_unnamed), self);
  }
  return button;
}

static void
temper_part_list_finalize (GObject *object)
{
  g_string_chunk_free (TEMPER_PART_LIST (object)->names);
  G_OBJECT_CLASS (temper_part_list_parent_class)->finalize (object);
}

static void
temper_part_list_class_init (TemperPartListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_part_list_finalize;
}

static void
temper_part_list_init (TemperPartList *self)
{
  self->names = g_string_chunk_new (64);
  self->rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
}

GtkWidget *
temper_part_list_new (TemperSession *session, const TemperAddress *parent, TemperElement element)
{
  TemperPartList *self = g_object_new (TEMPER_TYPE_PART_LIST, NULL);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *heading = temper_label_new (_ (words[element].heading), "section");

  self->session = temper_widget_hold (self, session);
  self->address = temper_address_keep (parent, self->names);
  self->element = element;
  self->add = make_add_button (self);
  gtk_widget_set_hexpand (heading, TRUE);
  gtk_widget_set_tooltip_text (heading, _ (temper_element_info (element)->help));
  gtk_widget_add_css_class (line, "part-heading");
  gtk_box_append (GTK_BOX (line), heading);
  gtk_box_append (GTK_BOX (line), self->add);
  gtk_box_append (GTK_BOX (self), line);
  gtk_box_append (GTK_BOX (self), self->rows);
  temper_session_watch (session, "run-changed", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
