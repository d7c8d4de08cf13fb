/* Blending traits into a quick character. */

#include "app/form/form.h"
#include "app/inspector/tuning.h"
#include "app/motives/motives.h"
#include "app/motives/signed-scale.h"
#include "app/widgets.h"
#include "app/wrap-layout.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "model/terms.h"
#include "scenario/staging.h"

#define TRAIT "temper-trait"
#define AGENT "temper-agent"

/* As the text now has them. Empty if it has none. */
static char *
dup_traits (TemperSession *session, const char *name, bool are_inherited)
{
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (session);
  const TemperModel *model = temper_session_get_model (session);
  const TemperThingId agent = model ? temper_model_find_thing (model, name) : TEMPER_NONE;

  if (agent == TEMPER_NONE)
    return g_strdup ("");

  const TemperAddress address = {
    { temper_stage_address_of (model, agent).crumbs[0], { TEMPER_ELEMENT_PROFILE } }, 2
  };
  const TemperNode *profile = are_inherited ? temper_heritage_inherited (heritage, &address)
                                            : temper_heritage_merged (heritage, &address);
  const char *text = profile ? temper_node_text (profile, TEMPER_SETTING_TRAITS) : NULL;
  return g_strdup (text ? text : "");
}

static TemperKnob
knob_of (TemperSignedScale *bar)
{
  return (TemperKnob){ temper_signed_scale_get_agent (bar), "profile", TEMPER_SETTING_TRAITS };
}

static void
show_lock (TemperSignedScale *bar)
{
  const TemperKnob knob = knob_of (bar);

  gtk_widget_set_sensitive (gtk_widget_get_parent (GTK_WIDGET (bar)),
                            !temper_knob_is_locked (&knob, temper_signed_scale_get_session (bar)));
}

static void
refresh (TemperSignedScale *bar)
{
  g_autofree char *traits = dup_traits (temper_signed_scale_get_session (bar),
                                        temper_signed_scale_get_agent (bar), false);
  const double weight = temper_terms_weight_of (traits, g_object_get_data (G_OBJECT (bar), TRAIT));

  temper_signed_scale_show (bar, 100 * weight, weight != 0, false);
}

/* An empty list is written only where it has a kind's to replace. */
static void
on_turned (TemperSignedScale *bar)
{
  TemperSession *session = temper_signed_scale_get_session (bar);
  const TemperKnob knob = knob_of (bar);
  g_autofree char *old = dup_traits (session, knob.thing, false);
  g_autofree char *inherited = dup_traits (session, knob.thing, true);
  g_autofree char *traits = temper_terms_with_weight (
      old, g_object_get_data (G_OBJECT (bar), TRAIT), gtk_range_get_value (GTK_RANGE (bar)) / 100);

  temper_knob_turn (&knob, session, *traits || *inherited ? traits : NULL);
}

static void
on_cleared (GtkRange *bar)
{
  gtk_range_set_value (bar, 0);
}

static void
add_trait (GtkBox *box, TemperSession *session, const char *agent, const TemperTrait *trait,
           GtkSizeGroup *names)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *title = temper_label_new (trait->label, NULL);
  GtkWidget *bar = temper_signed_scale_new (session, agent, "%");
  g_autofree char *name = g_strdup_printf (_ ("weight of the trait %s"), trait->name);
  g_autofree char *notes = temper_shipped_notes (trait->notes ? trait->notes : "");

  gtk_label_set_max_width_chars (GTK_LABEL (title), 16);
  gtk_size_group_add_widget (names, title);
  gtk_widget_add_css_class (line, "bar-line");
  gtk_box_append (GTK_BOX (line), title);
  gtk_box_append (GTK_BOX (line), bar);
  gtk_box_append (box, line);
  if (*notes)
    gtk_box_append (box, temper_remark_new (notes));
  g_object_set_data_full (G_OBJECT (bar), TRAIT, g_strdup (trait->name), g_free);
  gtk_range_set_increments (GTK_RANGE (bar), 5, 25);
  temper_widget_set_name (bar, name);
  temper_widget_set_description (bar, notes);
  g_signal_connect (bar, "turned", G_CALLBACK (on_turned), NULL);
  g_signal_connect (bar, "cleared", G_CALLBACK (on_cleared), NULL);
  temper_session_watch (session, "run-changed", G_CALLBACK (refresh), bar);
  temper_session_watch (session, "chose moved", G_CALLBACK (show_lock), bar);
  refresh (TEMPER_SIGNED_SCALE (bar));
  show_lock (TEMPER_SIGNED_SCALE (bar));
}

static void
on_drop_own (GtkWidget *button, TemperSession *session)
{
  temper_document_begin_gesture (temper_session_get_document (session));
  for (int need = 0; need < TEMPER_N_MURRAY_NEEDS; need++)
    temper_knob_turn (&(TemperKnob){ g_object_get_data (G_OBJECT (button), AGENT), "profile",
                                     temper_murray_setting (need) },
                      session, NULL);
  temper_document_end_gesture (temper_session_get_document (session));
}

static void
show_whether_any_own (GtkWidget *button)
{
  TemperSession *session = temper_session_held_by (button);
  bool has_own = false;

  for (int need = 0; need < TEMPER_N_MURRAY_NEEDS; need++)
    has_own |= temper_knob_is_turned (&(TemperKnob){ g_object_get_data (G_OBJECT (button), AGENT),
                                                     "profile", temper_murray_setting (need) },
                                      session);
  gtk_widget_set_sensitive (button, has_own);
}

void
temper_trait_blender_fill (GtkBox *box, TemperSession *session, const char *agent, int unused)
{
  const TemperModel *model = temper_session_get_model (session);
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *drop = gtk_button_new_with_label (_ ("Use Only the Blend"));

  gtk_box_append (
      box, temper_remark_new (
               _ ("Each need is the weighted sum of the traits, unless it is given by itself.")));
  g_object_set_data_full (G_OBJECT (drop), AGENT, g_strdup (agent), g_free);
  gtk_widget_set_tooltip_text (drop, _ ("Take back the needs that are given by themselves"));
  g_signal_connect (drop, "clicked", G_CALLBACK (on_drop_own), temper_widget_hold (drop, session));
  temper_session_watch (session, "run-changed chose", G_CALLBACK (show_whether_any_own), drop);
  show_whether_any_own (drop);
  gtk_widget_add_css_class (bar, "button-bar");
  temper_box_let_wrap (bar);
  gtk_box_append (GTK_BOX (bar), drop);
  gtk_box_append (box, bar);
  for (int i = 0; i < model->n_traits; i++)
    add_trait (box, session, agent, model->traits[i], names);
}
