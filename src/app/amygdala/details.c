/* The inspector's forms for the amygdala and the air. */

#include "app/amygdala/view.h"
#include "app/form/form.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "engine/scents.h"

#define TEMPER_TYPE_AMYGDALA_DETAILS (temper_amygdala_details_get_type ())
G_DECLARE_FINAL_TYPE (TemperAmygdalaDetails, temper_amygdala_details, TEMPER, AMYGDALA_DETAILS,
                      GtkBox)

struct _TemperAmygdalaDetails {
  GtkBox parent;
  TemperSession *session;
  TemperAddress agent;
  GStringChunk *names;
  GtkWidget *form, *add;
};

G_DEFINE_FINAL_TYPE (TemperAmygdalaDetails, temper_amygdala_details, GTK_TYPE_BOX)

static TemperAddress
address_of_amygdala (const TemperAmygdalaDetails *self)
{
  return (TemperAddress){ { self->agent.crumbs[0], { TEMPER_ELEMENT_AMYGDALA } }, 2 };
}

static void
show_form_or_button (TemperAmygdalaDetails *self)
{
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);
  const TemperAddress address = address_of_amygdala (self);
  const bool has_one = heritage && temper_heritage_merged (heritage, &address);

  gtk_widget_set_visible (self->form, has_one);
  gtk_widget_set_visible (self->add, !has_one);
}

static void
on_add (TemperAmygdalaDetails *self)
{
  TemperDocument *document = temper_session_get_document (self->session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
  g_autofree char *fragment =
      temper_fragment_new (TEMPER_ELEMENT_AMYGDALA, TEMPER_SETTING_SMELLED_FEAR, "scent(fear)",
                           TEMPER_SETTING_SMELLED_JOY, "scent(joy)", TEMPER_SETTING_NONE);

  temper_edit_insert (edit, &self->agent, TEMPER_NONE, fragment);
  temper_widget_try_edit (self, document, edit);
}

static void
temper_amygdala_details_finalize (GObject *object)
{
  g_string_chunk_free (TEMPER_AMYGDALA_DETAILS (object)->names);
  G_OBJECT_CLASS (temper_amygdala_details_parent_class)->finalize (object);
}

static void
temper_amygdala_details_class_init (TemperAmygdalaDetailsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_amygdala_details_finalize;
}

static void
temper_amygdala_details_init (TemperAmygdalaDetails *self)
{
  self->names = g_string_chunk_new (64);
  self->add = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Add an Amygdala"), "tooltip-text",
                            _ (temper_element_info (TEMPER_ELEMENT_AMYGDALA)->help), "halign",
                            GTK_ALIGN_START, "margin-start", 6, NULL);
  g_signal_connect_object (self->add, "clicked", G_CALLBACK (on_add), self, G_CONNECT_SWAPPED);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), temper_label_new (_ ("Amygdala"), "section"));
  gtk_box_append (GTK_BOX (self), self->add);
}

GtkWidget *
temper_amygdala_details_new (TemperSession *session, const TemperAddress *agent)
{
  static const TemperSetting tables[] = {
    TEMPER_SETTING_INTERNAL_RULES, TEMPER_SETTING_EXTERNAL_RULES, TEMPER_SETTING_ANGER_RULES,
    TEMPER_SETTING_FEAR_RULES,     TEMPER_SETTING_JOY_RULES,      TEMPER_SETTING_NONE
  };
  TemperAmygdalaDetails *self = g_object_new (TEMPER_TYPE_AMYGDALA_DETAILS, NULL);

  self->session = temper_widget_hold (self, session);
  self->agent = temper_address_keep (agent, self->names);

  const TemperAddress address = address_of_amygdala (self);
  self->form = temper_form_new_without (session, &address, tables);
  gtk_box_append (GTK_BOX (self), self->form);
  temper_session_watch (session, "run-changed", G_CALLBACK (show_form_or_button), self);
  show_form_or_button (self);
  return GTK_WIDGET (self);
}

static char *
outline_scents (TemperSession *session)
{
  const TemperModel *model = temper_session_get_model (session);
  GString *outline = g_string_new (NULL);

  for (int i = 0; model && i < model->n_scents; i++)
    if (!model->scents[i].is_enabled || temper_sim_has_scent (temper_session_get_sim (session), i))
      g_string_append_printf (outline, "%s%s", outline->len > 0 ? " " : "", model->scents[i].name);
  return g_string_free (outline, FALSE);
}

/* The box's name is the list of scents that its forms were made for. */
static void
show_scents (GtkWidget *box, TemperSession *session)
{
  static const TemperSetting name[] = { TEMPER_SETTING_NAME, TEMPER_SETTING_NONE };
  g_autofree char *outline = outline_scents (session);
  g_auto (GStrv) names = g_strsplit (outline, " ", -1);

  if (g_str_equal (outline, gtk_widget_get_name (box)))
    return;
  gtk_widget_set_name (box, outline);
  for (GtkWidget *old; (old = gtk_widget_get_first_child (box));)
    gtk_box_remove (GTK_BOX (box), old);
  for (int i = 0; names[i]; i++) {
    const TemperAddress address = { { { TEMPER_ELEMENT_SCENT, names[i] } }, 1 };
    g_autofree char *heading = g_strdup_printf (_ ("The scent “%s”"), names[i]);
    gtk_box_append (GTK_BOX (box), temper_label_new (heading, "section"));
    gtk_box_append (GTK_BOX (box), temper_form_new_without (session, &address, name));
  }
}

GtkWidget *
temper_air_details_new (TemperSession *session)
{
  const TemperAddress wind = { { { TEMPER_ELEMENT_WORLD }, { TEMPER_ELEMENT_WIND } }, 2 };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *scents =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "name", "", NULL);

  gtk_box_append (GTK_BOX (box), temper_label_new (_ ("Wind"), "section"));
  gtk_box_append (GTK_BOX (box), temper_form_new (session, &wind));
  gtk_box_append (GTK_BOX (box), scents);
  temper_session_watch (session, "run-changed", G_CALLBACK (show_scents), scents);
  show_scents (scents, session);
  return box;
}
