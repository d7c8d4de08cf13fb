/* The editor of a profile: a bar for each of Murray's needs. */

#include "app/fold.h"
#include "app/inspector/tuning.h"
#include "app/motives/motives.h"
#include "app/motives/signed-scale.h"
#include "app/widgets.h"
#include "base/i18n.h"

#define NEED "temper-need"

typedef struct {
  TemperSession *session;
  const TemperThing *agents[2]; /* the second may be NULL */
  GtkSizeGroup *names;
  GtkWidget *box, *explain;
} Editor;

static TemperMurraySet
needs_in_motives (const TemperThing *agent)
{
  TemperMurraySet needs = 0;

  for (int i = 0; agent && i < agent->blueprint->n_plans; i++)
    for (TemperRole role = 0; agent->blueprint->plans[i].motive && role < TEMPER_N_ROLES; role++)
      needs |= agent->blueprint->plans[i].motive->needs[role];
  return needs;
}

static int
need_of (TemperSignedScale *bar)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (bar), NEED));
}

static TemperKnob
knob_of (TemperSignedScale *bar)
{
  return (TemperKnob){ temper_signed_scale_get_agent (bar), "profile",
                       temper_murray_setting (need_of (bar)) };
}

static void
refresh (TemperSignedScale *bar)
{
  TemperSession *session = temper_signed_scale_get_session (bar);
  const TemperKnob knob = knob_of (bar);
  TemperThingId id;
  TemperSlot slot;

  if (!temper_knob_find (&knob, session, &id, &slot))
    return;

  const TemperThing *agent = &temper_session_get_model (session)->things[id];
  temper_signed_scale_show (bar, temper_knob_number (&knob, session),
                            needs_in_motives (agent) >> need_of (bar) & 1,
                            temper_knob_is_turned (&knob, session));
}

static void
on_turned (TemperSignedScale *bar)
{
  const TemperKnob knob = knob_of (bar);

  temper_knob_turn (&knob, temper_signed_scale_get_session (bar),
                    temper_digits (gtk_range_get_value (GTK_RANGE (bar))).text);
}

static void
on_cleared (TemperSignedScale *bar)
{
  const TemperKnob knob = knob_of (bar);

  temper_knob_turn (&knob, temper_signed_scale_get_session (bar), NULL);
}

static GtkWidget *
add_line (const Editor *self, GtkWidget *title)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *columns =
      g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, "hexpand", TRUE, NULL);

  gtk_size_group_add_widget (self->names, title);
  gtk_widget_add_css_class (line, "bar-line");
  gtk_box_append (GTK_BOX (line), title);
  gtk_box_append (GTK_BOX (line), columns);
  gtk_box_append (GTK_BOX (self->box), line);
  return columns;
}

static void
add_bar (const Editor *self, GtkWidget *columns, const TemperThing *agent, int need)
{
  const TemperSettingInfo *info = temper_setting_info (temper_murray_setting (need));
  GtkWidget *bar = temper_signed_scale_new (self->session, agent->name, "");
  g_autofree char *name =
      g_strdup_printf ("%s %s", agent->name, temper_setting_word (temper_murray_setting (need)));

  g_object_set_data (G_OBJECT (bar), NEED, GINT_TO_POINTER (need));
  temper_widget_set_name (bar, name);
  temper_widget_set_description (bar, _ (info->help));
  g_signal_connect (bar, "turned", G_CALLBACK (on_turned), NULL);
  g_signal_connect (bar, "cleared", G_CALLBACK (on_cleared), NULL);
  temper_session_watch (self->session, "run-changed chose moved", G_CALLBACK (refresh), bar);
  gtk_box_append (GTK_BOX (columns), bar);
  refresh (TEMPER_SIGNED_SCALE (bar));
}

static void
add_need (const Editor *self, int need, bool is_used)
{
  const TemperSettingInfo *info = temper_setting_info (temper_murray_setting (need));
  GtkWidget *columns =
      add_line (self, temper_label_new (temper_setting_label (temper_murray_setting (need)),
                                        is_used ? "used" : NULL));
  GtkWidget *help = temper_remark_new (_ (info->help));

  gtk_widget_set_tooltip_text (gtk_widget_get_parent (columns), _ (info->help));
  for (gsize i = 0; i < G_N_ELEMENTS (self->agents) && self->agents[i]; i++)
    add_bar (self, columns, self->agents[i], need);
  g_object_bind_property (self->explain, "active", help, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append (GTK_BOX (self->box), help);
}

static void
add_needs (const Editor *self, TemperMurraySet needs, bool are_used, const char *heading)
{
  GtkWidget *columns = add_line (self, temper_label_new (heading, "dim-label"));

  gtk_widget_add_css_class (gtk_widget_get_parent (columns), "column-heads");
  for (gsize i = 0; i < G_N_ELEMENTS (self->agents) && self->agents[1]; i++)
    gtk_box_append (GTK_BOX (columns),
                    g_object_new (GTK_TYPE_LABEL, "label", self->agents[i]->label, "ellipsize",
                                  PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL));
  for (int need = 0; need < TEMPER_N_MURRAY_NEEDS; need++)
    if (needs >> need & 1)
      add_need (self, need, are_used);
}

static void
add_heading (const Editor *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *title = temper_label_new (_ ("Profile, from −100 to 100"), "section");

  temper_fold_remember (self->explain, self->session, "<the needs explained>");
  gtk_widget_set_hexpand (title, TRUE);
  gtk_widget_add_css_class (line, "part-heading");
  gtk_box_append (GTK_BOX (line), title);
  gtk_box_append (GTK_BOX (line), self->explain);
  gtk_box_append (GTK_BOX (self->box), line);
}

GtkWidget *
temper_profile_editor_new (TemperSession *session, const TemperThing *agent,
                           const TemperThing *pinned)
{
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  const Editor editor = { session,
                          { agent, pinned },
                          names,
                          gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
                          temper_icon_button_new (GTK_TYPE_TOGGLE_BUTTON,
                                                  "dialog-question-symbolic",
                                                  _ ("Explain the needs")) };
  const TemperMurraySet used = needs_in_motives (agent) | needs_in_motives (pinned);

  add_heading (&editor);
  if (used)
    add_needs (&editor, used, true, _ ("In motives"));
  add_needs (&editor, ~used, false, used ? _ ("Other needs") : _ ("Needs"));
  gtk_box_append (
      GTK_BOX (editor.box),
      temper_remark_new (
          _ ("A dot marks a value that is given here. Delete or a right click takes it back.")));
  return editor.box;
}
