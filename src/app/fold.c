#include "app/fold.h"

#include "app/form-control.h"
#include "app/inspector-tabs.h"

typedef struct {
  TemperSession *session;
  char *key, *thing;
  TemperFillFunc fill;
  int number;
  GtkWidget *button, *content;
} Fold;

static void
fold_free (gpointer data, GClosure *closure)
{
  Fold *self = data;

  g_free (self->key);
  g_free (self->thing);
  g_free (self);
}

static void
show (const Fold *self)
{
  const bool is_open = g_hash_table_contains (temper_inspector_folds (self->session), self->key);

  if (is_open && !gtk_widget_get_first_child (self->content))
    self->fill (GTK_BOX (self->content), self->session, self->thing, self->number);
  gtk_widget_set_visible (self->content, is_open);
  temper_fold_button_show (self->button, is_open);
  temper_widget_set_class (gtk_widget_get_parent (self->content), "unfolded", is_open);
}

static void
on_clicked (GtkButton *button, const Fold *self)
{
  GHashTable *folds = temper_inspector_folds (self->session);

  if (!g_hash_table_remove (folds, self->key))
    g_hash_table_add (folds, g_strdup (self->key));
  show (self);
}

GtkWidget *
temper_fold_new (TemperSession *session, const char *title, const char *thing, TemperFillFunc fill,
                 int number)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Fold *self = g_new (Fold, 1);

  /* The brackets keep the key apart from the names of gauges. */
  *self = (Fold){ temper_widget_hold (box, session),
                  g_strdup_printf ("<%s>", title),
                  g_strdup (thing),
                  fill,
                  number,
                  temper_fold_button_new (temper_label_new (title, NULL)),
                  gtk_box_new (GTK_ORIENTATION_VERTICAL, 0) };
  temper_widget_set_name (self->button, title);
  g_signal_connect_data (self->button, "clicked", G_CALLBACK (on_clicked), self, fold_free, 0);
  gtk_widget_add_css_class (box, "fold");
  gtk_box_append (GTK_BOX (box), self->button);
  gtk_box_append (GTK_BOX (box), self->content);
  show (self);
  return box;
}
