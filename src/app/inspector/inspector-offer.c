/* A button that gives an agent a part that it lacks. */

#include "app/form/form.h"
#include "app/inspector/inspector-pages.h"
#include "app/inspector/tuning.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "scenario/repertoire-edit.h"

static bool
add_part (TemperEdit *edit, TemperHeritage *heritage, const TemperAddress *owner,
          TemperElement element)
{
  g_autofree char *fragment = temper_fragment_new (element, TEMPER_SETTING_NONE);

  return element == TEMPER_ELEMENT_REPERTOIRE
             ? temper_edit_add_repertoire (edit, heritage, owner)
             : temper_edit_insert (edit, owner, TEMPER_NONE, fragment);
}

/* One that is switched off, here or in a kind, is switched on. */
static void
on_clicked (GtkWidget *button, TemperSession *session)
{
  const TemperElement element = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "element"));
  const TemperThingId agent = temper_session_get_selected (session);

  if (agent == TEMPER_NONE)
    return;

  TemperDocument *document = temper_session_get_document (session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (session);
  const TemperAddress owner = temper_declaration_of (temper_session_get_model (session), agent);
  const TemperAddress part = { { owner.crumbs[0], { element } }, 2, TEMPER_SETTING_ENABLED };

  if (!temper_edit_root (edit))
    temper_widget_toast (button,
                         _ ("This cannot be changed until the errors in Source are mended."));
  else if (temper_heritage_merged (heritage, &part) ? temper_edit_set (edit, &part, "true")
                                                    : add_part (edit, heritage, &owner, element))
    temper_widget_try_edit (button, document, edit);
}

GtkWidget *
temper_part_offer_new (TemperSession *session, TemperElement element, const char *heading,
                       const char *help, const char *action)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *button = gtk_button_new_with_label (action);

  g_object_set_data (G_OBJECT (button), "element", GINT_TO_POINTER (element));
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked),
                    temper_widget_hold (button, session));
  gtk_widget_add_css_class (bar, "button-bar");
  gtk_box_append (GTK_BOX (bar), button);
  gtk_box_append (GTK_BOX (box), temper_label_new (heading, "section"));
  gtk_box_append (GTK_BOX (box), temper_remark_new (help));
  gtk_box_append (GTK_BOX (box), bar);
  return box;
}
