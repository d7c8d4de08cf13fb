/* The library's concerns that an agent lacks. Ticking one makes it the agent's own. */

#include "app/form/form-control.h"
#include "app/form/form-parts.h"
#include "app/form/form.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "scenario/parts.h"

#define TEMPER_TYPE_OFFER_LIST (temper_offer_list_get_type ())
G_DECLARE_FINAL_TYPE (TemperOfferList, temper_offer_list, TEMPER, OFFER_LIST, GtkBox)

struct _TemperOfferList {
  GtkBox parent;
  TemperSession *session;
  TemperAddress owner;
  GtkWidget *fold, *rows;
};

G_DEFINE_FINAL_TYPE (TemperOfferList, temper_offer_list, GTK_TYPE_BOX)

static char *
describe (const TemperModel *model, const TemperOffer *offer)
{
  return g_strdup_printf (_ ("%s from %s"),
                          temper_shipped_text ("concern", temper_node_name (offer->concern)),
                          temper_shipped_text ("kind", model->kinds[offer->kind].name));
}

static bool
take (TemperOfferList *self, const char *wanted)
{
  TemperDocument *document = temper_session_get_document (self->session);
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);
  g_autoptr (GArray) offers = temper_heritage_offer_concerns (heritage, &self->owner);

  for (guint i = 0; i < offers->len; i++) {
    const TemperOffer *offer = &g_array_index (offers, TemperOffer, i);
    g_autofree char *name = describe (temper_heritage_model (heritage), offer);
    if (!g_str_equal (name, wanted))
      continue;

    g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
    temper_edit_take_concern (edit, heritage, &self->owner, offer);
    return temper_widget_try_edit (self, document, edit);
  }
  return false;
}

static void
on_toggled (TemperOfferList *self, GtkCheckButton *check)
{
  if (gtk_check_button_get_active (check) && !take (self, gtk_check_button_get_label (check)))
    gtk_check_button_set_active (check, FALSE);
}

static GtkWidget *
make_row (TemperOfferList *self, const TemperModel *model, const TemperOffer *offer)
{
  g_autofree char *name = describe (model, offer);
  g_autofree char *source = temper_fragment_of (offer->concern);
  GtkWidget *check = gtk_check_button_new_with_label (name);

  g_object_set (gtk_widget_get_last_child (check), "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_set_tooltip_text (check, source);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_toggled), self);
  return check;
}

static void
refresh (TemperOfferList *self)
{
  g_autoptr (TemperHeritage) heritage =
      gtk_widget_get_mapped (self->rows) ? temper_session_dup_heritage (self->session) : NULL;

  if (!heritage)
    return;

  g_autoptr (GArray) offers = temper_heritage_offer_concerns (heritage, &self->owner);
  g_autoptr (GArray) focus = temper_widget_find_focus (self->rows);
  if (focus)
    gtk_widget_grab_focus (self->fold);
  for (GtkWidget *row; (row = gtk_widget_get_first_child (self->rows));)
    gtk_box_remove (GTK_BOX (self->rows), row);
  for (guint i = 0; i < offers->len; i++)
    gtk_box_append (GTK_BOX (self->rows), make_row (self, temper_heritage_model (heritage),
                                                    &g_array_index (offers, TemperOffer, i)));
  if (offers->len == 0)
    gtk_box_append (GTK_BOX (self->rows), temper_label_new (_ ("It has them all."), "dim-label"));
}

static void
on_fold (TemperOfferList *self)
{
  const bool is_open = !gtk_widget_get_visible (self->rows);

  gtk_widget_set_visible (self->rows, is_open);
  temper_fold_button_show (self->fold, is_open);
}

static void
temper_offer_list_class_init (TemperOfferListClass *class)
{
}

static void
temper_offer_list_init (TemperOfferList *self)
{
  self->fold = temper_fold_button_new (temper_label_new (_ ("From the library"), NULL));
  self->rows =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  temper_widget_set_name (self->fold, _ ("Concerns from the library"));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "offers");
  gtk_box_append (GTK_BOX (self), self->fold);
  gtk_box_append (GTK_BOX (self), self->rows);
  g_signal_connect_swapped (self->fold, "clicked", G_CALLBACK (on_fold), self);
  g_signal_connect_swapped (self->rows, "map", G_CALLBACK (refresh), self);
}

GtkWidget *
temper_offer_list_new (TemperSession *session, const char *agent)
{
  TemperOfferList *self = g_object_new (TEMPER_TYPE_OFFER_LIST, NULL);
  char *name = g_strdup (agent);

  g_object_set_data_full (G_OBJECT (self), "agent", name, g_free);
  self->session = temper_widget_hold (self, session);
  self->owner = (TemperAddress){ { { TEMPER_ELEMENT_AGENT, name } }, 1 };
  temper_session_watch (session, "run-changed", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
