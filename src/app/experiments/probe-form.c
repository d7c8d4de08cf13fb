#include "app/experiments/probe-form.h"

#include "app/choice.h"
#include "app/experiments/picker.h"
#include "app/form/form.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "base/names.h"
#include "scenario/probe-edit.h"

enum { WIDTH = 520, MOST_WAYS = 6 };

#define TEMPER_TYPE_PROBE_FORM (temper_probe_form_get_type ())
G_DECLARE_FINAL_TYPE (TemperProbeForm, temper_probe_form, TEMPER, PROBE_FORM, GtkBox)

struct _TemperProbeForm {
  GtkBox parent;
  TemperSession *session;
  TemperAddress address;
  GtkWidget *way, *expression, *help;
};

G_DEFINE_FINAL_TYPE (TemperProbeForm, temper_probe_form, GTK_TYPE_BOX)

static const TemperSetting *
ways_of (const TemperProbeForm *self)
{
  return temper_probe_ways (self->address.crumbs[0].element);
}

static TemperSetting
chosen_way (const TemperProbeForm *self)
{
  return ways_of (self)[gtk_drop_down_get_selected (GTK_DROP_DOWN (self->way))];
}

static void
close_popover (TemperProbeForm *self)
{
  GtkWidget *popover = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_POPOVER);

  if (popover)
    gtk_popover_popdown (GTK_POPOVER (popover));
}

static void
show (TemperProbeForm *self)
{
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);
  const TemperNode *node = heritage ? temper_heritage_own (heritage, &self->address) : NULL;
  const TemperSetting way = node ? temper_probe_way_of (node) : TEMPER_SETTING_NONE;
  int position = 0;

  if (way == TEMPER_SETTING_NONE) {
    close_popover (self);
    return;
  }
  while (ways_of (self)[position] != way)
    position++;
  temper_choice_select (self->way, position);
  temper_entry_show (self->expression, temper_node_text (node, way));
  gtk_widget_set_tooltip_text (self->expression, temper_node_text (node, way));
  temper_label_update (self->help, _ (temper_setting_info (way)->help));
}

static TemperDocument *
document_of (TemperProbeForm *self)
{
  return temper_session_get_document (self->session);
}

/* A refusal is told in the form, where a toast might be hidden by it. */
static bool
try_edit (TemperProbeForm *self, const TemperEdit *edit)
{
  g_autofree char *problem = temper_document_try (document_of (self), edit);

  show (self);
  if (problem)
    temper_label_update (self->help, problem);
  temper_widget_set_class (self->help, "error", problem);
  return !problem;
}

static void
on_way_chosen (TemperProbeForm *self)
{
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document_of (self));

  if (temper_edit_set_probe_way (edit, &self->address, chosen_way (self)))
    try_edit (self, edit);
}

/* What is refused stays in the entry, to be mended. */
static void
on_typed (TemperProbeForm *self)
{
  g_autofree char *typed = temper_entry_take (self->expression, chosen_way (self));
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document_of (self));
  TemperAddress address = self->address;

  address.setting = chosen_way (self);
  if (!typed || !temper_edit_find (edit, &address) || !temper_edit_set (edit, &address, typed))
    return;

  const bool is_refused = !try_edit (self, edit);
  temper_widget_set_class (self->expression, "error", is_refused);
  if (is_refused) {
    gtk_editable_set_text (GTK_EDITABLE (self->expression), typed);
    gtk_editable_set_position (GTK_EDITABLE (self->expression), -1);
  }
}

static void
on_picked (gpointer data, const TemperListing *listing)
{
  TemperProbeForm *self = data;

  gtk_editable_set_text (GTK_EDITABLE (self->expression), listing->text);
  on_typed (self);
}

static void
on_remove (TemperProbeForm *self)
{
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document_of (self));

  if (temper_edit_remove_probe (edit, &self->address) &&
      temper_widget_try_edit (self, document_of (self), edit))
    close_popover (self);
}

static GtkWidget *
make_sentence (TemperProbeForm *self, bool is_expectation)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  const char *labels[MOST_WAYS + 1] = { NULL };

  for (int i = 0; ways_of (self)[i] != TEMPER_SETTING_NONE; i++)
    labels[i] = _ (temper_setting_info (ways_of (self)[i])->label);
  self->way = gtk_drop_down_new_from_strings (labels);
  self->expression = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, NULL);
  temper_widget_set_name (self->way,
                          is_expectation ? _ ("When it must be true") : _ ("What is measured"));
  temper_widget_set_name (self->expression, _ ("Expression"));
  temper_choice_watch (self->way, G_CALLBACK (on_way_chosen), self);
  temper_entry_on_commit (self->expression, G_CALLBACK (on_typed), self);
  gtk_widget_add_css_class (line, "linked");
  gtk_box_append (GTK_BOX (line), self->way);
  gtk_box_append (GTK_BOX (line), self->expression);
  gtk_box_append (GTK_BOX (line), temper_picker_new (self->session,
                                                     is_expectation ? TEMPER_CATALOGUE_CONDITIONS
                                                                    : TEMPER_CATALOGUE_QUANTITIES,
                                                     _ ("Choose an expression"), on_picked, self));
  return line;
}

static GtkWidget *
make_buttons (TemperProbeForm *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *remove = gtk_button_new_with_label (_ ("Remove"));
  GtkWidget *done = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Done"), "hexpand", TRUE, "halign",
                                  GTK_ALIGN_END, NULL);

  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), self);
  g_signal_connect_swapped (done, "clicked", G_CALLBACK (close_popover), self);
  gtk_box_append (GTK_BOX (line), remove);
  gtk_box_append (GTK_BOX (line), done);
  return line;
}

static gboolean
focus_expression (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (
      GTK_ENTRY (TEMPER_PROBE_FORM (widget)->expression));
}

static void
temper_probe_form_class_init (TemperProbeFormClass *class)
{
  GTK_WIDGET_CLASS (class)->grab_focus = focus_expression;
}

static void
temper_probe_form_init (TemperProbeForm *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "width-request", WIDTH,
                NULL);
  self->help = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                             PANGO_WRAP_WORD_CHAR, "max-width-chars", 50, NULL);
  gtk_widget_add_css_class (self->help, "hint");
}

GtkWidget *
temper_probe_form_new (TemperSession *session, const TemperAddress *address)
{
  TemperProbeForm *self = g_object_new (TEMPER_TYPE_PROBE_FORM, NULL);

  self->session = temper_widget_hold (self, session);
  self->address = *address;
  gtk_box_append (GTK_BOX (self),
                  make_sentence (self, address->crumbs[0].element == TEMPER_ELEMENT_EXPECT));
  gtk_box_append (GTK_BOX (self), self->help);
  gtk_box_append (GTK_BOX (self), temper_form_new_without (session, address, ways_of (self)));
  gtk_box_append (GTK_BOX (self), make_buttons (self));
  temper_session_watch (session, "run-changed", G_CALLBACK (show), self);
  show (self);
  return GTK_WIDGET (self);
}
