#include "app/form/form-row.h"

#include "app/choice.h"
#include "app/form/form-control.h"
#include "base/i18n.h"
#include "base/names.h"
#include "base/shipped-text.h"

enum { CAPTION_WIDTH = 104 };

struct _TemperFormRow {
  GtkBox parent;
  TemperSetting setting;
  GtkWidget *control, *suggestions, *origin, *reset;
  char *shown;   /* the document's value */
  char *refused; /* what was last typed in vain, so that leaving it does not complain again */
  bool is_showing;
};

G_DEFINE_FINAL_TYPE (TemperFormRow, temper_form_row, GTK_TYPE_BOX)

static bool
assign (TemperFormRow *self, const char *value)
{
  gboolean is_accepted = FALSE;

  if (!self->is_showing)
    g_signal_emit_by_name (self, "assign", value, &is_accepted);
  return is_accepted;
}

static void
show_text (TemperFormRow *self)
{
  g_clear_pointer (&self->refused, g_free);
  gtk_widget_remove_css_class (self->control, "error");
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->control)), self->shown))
    gtk_editable_set_text (GTK_EDITABLE (self->control), self->shown);
}

static void
on_typed (TemperFormRow *self)
{
  g_autofree char *typed = temper_text_strip (gtk_editable_get_text (GTK_EDITABLE (self->control)));

  if (!self->shown || g_strcmp0 (typed, self->refused) == 0)
    return;
  if (g_str_equal (typed, self->shown) || assign (self, *typed ? typed : NULL)) {
    show_text (self);
    return;
  }
  g_free (self->refused);
  self->refused = g_steal_pointer (&typed);
  gtk_widget_add_css_class (self->control, "error");
}

static void
on_entered (TemperFormRow *self)
{
  g_clear_pointer (&self->refused, g_free);
}

static gboolean
on_escape (GtkWidget *entry, GVariant *arguments, gpointer data)
{
  TemperFormRow *self = data;

  if (!self->shown || g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), self->shown))
    return FALSE;
  show_text (self);
  return TRUE;
}

/* Once a value is in the document, undo is the document's and not the entry's. */
static gboolean
on_history (GtkWidget *entry, GVariant *action, gpointer data)
{
  const TemperFormRow *self = data;

  if (g_strcmp0 (gtk_editable_get_text (GTK_EDITABLE (entry)), self->shown) != 0)
    return FALSE;
  gtk_widget_activate_action (entry, g_variant_get_string (action, NULL), NULL);
  return TRUE;
}

static void
on_switched (TemperFormRow *self)
{
  assign (self, gtk_switch_get_active (GTK_SWITCH (self->control)) ? "true" : "false");
}

static void
on_chosen (TemperFormRow *self)
{
  g_autofree char *value = temper_drop_down_dup_name (self->control);

  assign (self, value);
}

static void
on_reset (TemperFormRow *self)
{
  if (assign (self, NULL) && GTK_IS_ENTRY (self->control))
    show_text (self);
}

/* What a drop-down lists, as a context of base/shipped-text.h; NULL for a setting that is typed.
 * Other references may bring a name into being: a subgoal's, a sound's. */
static const char *
context_of_options (TemperSetting setting)
{
  switch (setting) {
  case TEMPER_SETTING_KIND:
  case TEMPER_SETTING_EXTENDS:
  case TEMPER_SETTING_PER:
  case TEMPER_SETTING_EACH:
    return "kind";
  case TEMPER_SETTING_ADOPT:
  case TEMPER_SETTING_BOOST:
    return "goal";
  case TEMPER_SETTING_AFTER:
    return "expect";
  case TEMPER_SETTING_RULE_EMOTION:
    return "emotion";
  default:
    return temper_setting_info (setting)->choices ? temper_setting_name (setting) : NULL;
  }
}

static void
show_options (TemperFormRow *self, const char *const *options, const char *value)
{
  const TemperSettingInfo *info = temper_setting_info (self->setting);
  g_autofree char *fallback = temper_setting_default_text (self->setting);
  const char *none = info->choices ? fallback : _ ("(none)");

  temper_drop_down_show_names (self->control, info->is_required ? NULL : none, options,
                               context_of_options (self->setting), value);
}

/* What is being typed stays until the document's value changes. */
static void
show_value (TemperFormRow *self, const TemperAttribute *given, const char *const *names)
{
  const TemperSettingInfo *info = temper_setting_info (self->setting);
  const char *text = given ? given->text : "";

  if (GTK_IS_SWITCH (self->control)) {
    gtk_switch_set_active (GTK_SWITCH (self->control),
                           (given ? given->number : info->fallback) > 0);
  } else if (GTK_IS_DROP_DOWN (self->control)) {
    show_options (self, names ? names : info->choices, given ? text : NULL);
  } else if (g_strcmp0 (text, self->shown) != 0) {
    g_free (self->shown);
    self->shown = g_strdup (text);
    show_text (self);
    gtk_widget_set_tooltip_text (self->control, g_utf8_strlen (text, -1) > 20 ? text : NULL);
  }
  if (self->suggestions)
    temper_suggestions_show (self->suggestions, names);
}

static void
show_origin (TemperFormRow *self, const TemperModel *model, const TemperAttribute *given,
             bool is_needed)
{
  const bool is_inherited = given && given->origin != TEMPER_ORIGIN_OWN;
  const bool can_reset = given && !is_inherited && !is_needed;
  g_autofree char *from =
      is_inherited && given->origin >= 0
          ? g_strdup_printf (_ ("from %s"),
                             temper_shipped_text ("kind", model->kinds[given->origin].name))
          : NULL;

  temper_label_update (self->origin, from ? from : "");
  gtk_widget_set_visible (self->origin, from != NULL);
  temper_widget_set_class (self, "inherited", is_inherited);
  temper_widget_set_description (self->control,
                                 from ? from : _ (temper_setting_info (self->setting)->help));
  gtk_widget_set_sensitive (self->reset, can_reset);
  gtk_widget_set_opacity (self->reset, can_reset);
}

void
temper_form_row_show (TemperFormRow *self, TemperHeritage *heritage, const TemperAddress *element)
{
  const TemperSettingInfo *info = temper_setting_info (self->setting);
  const TemperNode *node = temper_heritage_merged (heritage, element);
  const TemperNode *inherited =
      element->n_crumbs == 2 ? temper_heritage_inherited (heritage, element) : NULL;
  const TemperAttribute *given = node ? temper_node_get (node, self->setting) : NULL;
  const bool is_fixed = inherited && inherited->key && info->type == TEMPER_TYPE_NAME;
  TemperAddress address = *element;

  address.setting = self->setting;

  g_auto (GStrv) names =
      info->type == TEMPER_TYPE_REFERENCE ? temper_heritage_suggest (heritage, &address) : NULL;
  self->is_showing = true;
  show_value (self, given, (const char *const *)names);
  self->is_showing = false;
  show_origin (self, temper_heritage_model (heritage),
               is_fixed ? temper_node_get (inherited, self->setting) : given,
               info->is_required && !inherited);
  gtk_widget_set_sensitive (self->control, !is_fixed);
}

static void
add_key (TemperFormRow *self, GtkEventController *keys, const char *key, GtkShortcutFunc func,
         const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (key),
                                       gtk_callback_action_new (func, self, NULL),
                                       action ? "s" : NULL, action));
}

static GtkWidget *
make_entry (TemperFormRow *self)
{
  g_autofree char *fallback = temper_setting_default_text (self->setting);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", fallback, "width-chars", 4,
                                   "max-width-chars", 4, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  add_key (self, keys, "Escape", on_escape, NULL);
  add_key (self, keys, "<Control>z", on_history, "win.undo");
  add_key (self, keys, "<Control><Shift>z", on_history, "win.redo");
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (entry, keys);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_entered), self);
  temper_entry_on_commit (entry, G_CALLBACK (on_typed), self);
  return entry;
}

static GtkWidget *
make_field (TemperFormRow *self, const char *name)
{
  const TemperType type = temper_setting_info (self->setting)->type;
  GtkWidget *field = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);

  if (type == TEMPER_TYPE_FLAG) {
    self->control = g_object_new (GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped (self->control, "notify::active", G_CALLBACK (on_switched), self);
  } else if (context_of_options (self->setting)) {
    self->control = temper_drop_down_new ();
    g_signal_connect_swapped (self->control, "notify::selected", G_CALLBACK (on_chosen), self);
  } else {
    self->control = make_entry (self);
  }
  temper_widget_set_name (self->control, name);
  gtk_widget_set_hexpand (self->control, TRUE);
  gtk_box_append (GTK_BOX (field), self->control);
  if (type == TEMPER_TYPE_REFERENCE && GTK_IS_ENTRY (self->control)) {
    g_autofree char *choose = g_strdup_printf (_ ("Choose %s"), name);
    self->suggestions = temper_suggestions_new (self->control, choose);
    gtk_box_append (GTK_BOX (field), self->suggestions);
    gtk_widget_add_css_class (field, "linked");
  }
  return field;
}

static GtkWidget *
make_caption (TemperFormRow *self)
{
  g_autofree char *text = temper_setting_caption (self->setting);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "max-width-chars", 1, NULL);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);

  self->origin = temper_label_new ("", "origin");
  gtk_label_set_max_width_chars (GTK_LABEL (self->origin), 1);
  gtk_widget_set_size_request (label, CAPTION_WIDTH, -1);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), self->origin);
  return box;
}

static void
temper_form_row_dispose (GObject *object)
{
  TEMPER_FORM_ROW (object)->is_showing = true;
  G_OBJECT_CLASS (temper_form_row_parent_class)->dispose (object);
}

static void
temper_form_row_finalize (GObject *object)
{
  g_free (TEMPER_FORM_ROW (object)->shown);
  g_free (TEMPER_FORM_ROW (object)->refused);
  G_OBJECT_CLASS (temper_form_row_parent_class)->finalize (object);
}

static void
temper_form_row_class_init (TemperFormRowClass *class)
{
  G_OBJECT_CLASS (class)->dispose = temper_form_row_dispose;
  G_OBJECT_CLASS (class)->finalize = temper_form_row_finalize;
  g_signal_new ("assign", TEMPER_TYPE_FORM_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_BOOLEAN, 1, G_TYPE_STRING);
}

static void
temper_form_row_init (TemperFormRow *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 2);
  gtk_widget_add_css_class (GTK_WIDGET (self), "form-row");
}

GtkWidget *
temper_form_row_new (TemperSetting setting, const char *prefix)
{
  TemperFormRow *self = g_object_new (TEMPER_TYPE_FORM_ROW, NULL);
  g_autofree char *label = g_utf8_strdown (temper_setting_label (setting), -1);
  g_autofree char *name = g_strdup_printf ("%s %s", prefix, label);
  g_autofree char *reset_name = g_strdup_printf (_ ("Reset %s"), name);

  self->setting = setting;
  self->reset = temper_icon_button_new (GTK_TYPE_BUTTON, "edit-undo-symbolic", reset_name);
  g_signal_connect_swapped (self->reset, "clicked", G_CALLBACK (on_reset), self);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), _ (temper_setting_info (setting)->help));
  gtk_box_append (GTK_BOX (self), make_caption (self));
  gtk_box_append (GTK_BOX (self), make_field (self, name));
  gtk_box_append (GTK_BOX (self), self->reset);
  return GTK_WIDGET (self);
}

TemperSetting
temper_form_row_get_setting (TemperFormRow *self)
{
  return self->setting;
}
