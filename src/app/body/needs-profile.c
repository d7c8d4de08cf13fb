/* A needs profile is a kind that has a body. */

#include "app/body/body.h"
#include "app/choice.h"
#include "app/form/form.h"
#include "app/inspector/inspector-pages.h"
#include "app/inspector/tuning.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "scenario/staging.h"

#define TEMPER_TYPE_NEEDS_PROFILE (temper_needs_profile_get_type ())
G_DECLARE_FINAL_TYPE (TemperNeedsProfile, temper_needs_profile, TEMPER, NEEDS_PROFILE, GtkBox)

struct _TemperNeedsProfile {
  GtkBox parent;
  TemperSession *session;
  TemperAddress declaration; /* the agent's, or its group's */
  GStringChunk *names;
  GtkWidget *kinds;
};

G_DEFINE_FINAL_TYPE (TemperNeedsProfile, temper_needs_profile, GTK_TYPE_BOX)

static bool
has_body (TemperHeritage *heritage, int kind)
{
  const TemperNode *node = temper_heritage_kind (heritage, kind);
  const TemperNode *body = node ? temper_node_child (node, TEMPER_IN (BODY), NULL) : NULL;

  return body && temper_node_is_enabled (body) &&
         !temper_heritage_model (heritage)->kinds[kind].is_group;
}

/* The kind that it is of is listed whether or not it has a body. */
static void
refresh (TemperNeedsProfile *self)
{
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);
  const TemperNode *own = heritage ? temper_heritage_own (heritage, &self->declaration) : NULL;
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  if (!own)
    return;

  const TemperModel *model = temper_heritage_model (heritage);
  const char *name = temper_node_text (own, TEMPER_SETTING_KIND);
  const int present = name ? temper_model_find_kind (model, name) : TEMPER_NONE;
  for (int kind = 0; kind < model->n_kinds; kind++)
    if (kind == present || has_body (heritage, kind))
      g_ptr_array_add (names, (char *)model->kinds[kind].name);
  temper_drop_down_show_names (self->kinds, present == TEMPER_NONE ? _ ("(none)") : NULL,
                               (const char *const *)names->pdata, "kind", name);
}

static gboolean
on_refused (gpointer self)
{
  if (gtk_widget_get_root (self))
    refresh (self);
  return G_SOURCE_REMOVE;
}

static void
on_chosen (TemperNeedsProfile *self, int index)
{
  g_autofree char *kind = temper_drop_down_dup_name (self->kinds);
  TemperDocument *document = temper_session_get_document (self->session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
  TemperAddress address = self->declaration;

  address.setting = TEMPER_SETTING_KIND;
  temper_edit_set (edit, &address, kind);
  if (!temper_widget_try_edit (self, document, edit))
    g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, on_refused, g_object_ref (self), g_object_unref);
}

static void
temper_needs_profile_finalize (GObject *object)
{
  g_string_chunk_free (TEMPER_NEEDS_PROFILE (object)->names);
  G_OBJECT_CLASS (temper_needs_profile_parent_class)->finalize (object);
}

static void
temper_needs_profile_class_init (TemperNeedsProfileClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_needs_profile_finalize;
}

static void
temper_needs_profile_init (TemperNeedsProfile *self)
{
  GtkWidget *kinds = temper_drop_down_new ();

  self->names = g_string_chunk_new (64);
  self->kinds = kinds;
  g_object_set (kinds, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                _ ("Makes it of this kind, from the start. What it sets for itself stays."), NULL);
  temper_widget_set_name (kinds, _ ("Needs profile"));
  temper_choice_watch (kinds, G_CALLBACK (on_chosen), self);
  gtk_box_set_spacing (GTK_BOX (self), 6);
  gtk_widget_add_css_class (GTK_WIDGET (self), "needs-profile");
  gtk_box_append (GTK_BOX (self), gtk_label_new (_ ("Needs profile")));
  gtk_box_append (GTK_BOX (self), kinds);
}

GtkWidget *
temper_needs_profile_new (TemperSession *session, TemperThingId agent)
{
  TemperNeedsProfile *self = g_object_new (TEMPER_TYPE_NEEDS_PROFILE, NULL);
  const TemperModel *model = temper_session_get_model (session);
  const TemperAddress declaration = temper_declaration_of (model, agent);

  self->session = temper_widget_hold (self, session);
  self->declaration = temper_address_keep (&declaration, self->names);
  if (model->things[agent].blueprint->physiology)
    gtk_box_append (GTK_BOX (self), temper_body_saver_new (session, &declaration));
  temper_session_watch (session, "run-changed", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
