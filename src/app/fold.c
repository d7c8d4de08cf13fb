#include "app/fold.h"

#include "app/form/form-control.h"
#include "app/inspector/inspector-tabs.h"

typedef struct {
  TemperSession *session;
  char *thing;
  TemperFillFunc fill;
  int number;
} Filling;

static void
fold_free (gpointer data, GClosure *closure)
{
  g_free ((char *)((TemperFold *)data)->key);
  g_free (data);
}

static void
show (const TemperFold *self)
{
  const bool is_open = g_hash_table_contains (temper_inspector_folds (self->session), self->key);

  if (is_open && !gtk_widget_get_first_child (self->content))
    self->fill (GTK_BOX (self->content), self->data);
  gtk_widget_set_visible (self->content, is_open);
  temper_fold_button_show (self->button, is_open);
  temper_widget_set_class (gtk_widget_get_parent (self->content), "unfolded", is_open);
}

static void
on_clicked (GtkButton *button, const TemperFold *self)
{
  GHashTable *folds = temper_inspector_folds (self->session);

  if (!g_hash_table_remove (folds, self->key))
    g_hash_table_add (folds, g_strdup (self->key));
  show (self);
}

void
temper_fold_attach (const TemperFold *fold)
{
  TemperFold *self = g_memdup2 (fold, sizeof *fold);

  self->key = g_strdup (fold->key);
  g_signal_connect_data (self->button, "clicked", G_CALLBACK (on_clicked), self, fold_free, 0);
  show (self);
}

static void
filling_free (gpointer data)
{
  g_free (((Filling *)data)->thing);
  g_free (data);
}

static void
fill_for_thing (GtkBox *content, gpointer data)
{
  const Filling *filling = data;

  filling->fill (content, filling->session, filling->thing, filling->number);
}

GtkWidget *
temper_fold_new (TemperSession *session, const char *title, const char *thing, TemperFillFunc fill,
                 int number)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Filling *filling = g_new (Filling, 1);

  /* The brackets keep the key apart from the names of gauges. */
  g_autofree char *key = g_strdup_printf ("<%s>", title);
  const TemperFold fold = { temper_widget_hold (box, session),
                            key,
                            temper_fold_button_new (temper_label_new (title, NULL)),
                            gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
                            fill_for_thing,
                            filling };

  *filling = (Filling){ session, g_strdup (thing), fill, number };
  g_object_set_data_full (G_OBJECT (box), "filling", filling, filling_free);
  temper_widget_set_name (fold.button, title);
  gtk_widget_add_css_class (box, "fold");
  gtk_box_append (GTK_BOX (box), fold.button);
  gtk_box_append (GTK_BOX (box), fold.content);
  temper_fold_attach (&fold);
  return box;
}

static void
on_toggled (GtkToggleButton *button, const char *key)
{
  GHashTable *folds = temper_inspector_folds (temper_session_held_by (button));

  if (gtk_toggle_button_get_active (button))
    g_hash_table_add (folds, g_strdup (key));
  else
    g_hash_table_remove (folds, key);
}

void
temper_fold_remember (GtkWidget *toggle_button, TemperSession *session, const char *key)
{
  if (g_hash_table_contains (temper_inspector_folds (session), key))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (toggle_button), TRUE);
  temper_widget_hold (toggle_button, session);
  g_signal_connect (toggle_button, "toggled", G_CALLBACK (on_toggled), (char *)key);
}
