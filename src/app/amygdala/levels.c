#include "app/amygdala/parts.h"
#include "app/inspector/slider.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "base/shipped-text.h"

enum { FUZZY, NEURAL, N_ENGINES };
enum { COLUMN_OF_OUTPUTS = 3 };

typedef struct {
  GtkWidget *label, *control, *value;
} Level;

struct _TemperAmygdalaLevels {
  GtkGrid parent;
  Level inputs[TEMPER_N_AMYGDALA_INPUTS];
  Level outputs[TEMPER_N_AMYGDALA_OUTPUTS][N_ENGINES];
  GtkWidget *heading, *follow;
  bool is_showing, is_trying;
};

G_DEFINE_FINAL_TYPE (TemperAmygdalaLevels, temper_amygdala_levels, GTK_TYPE_GRID)

static void
set_trying (TemperAmygdalaLevels *self, bool is_trying)
{
  self->is_trying = is_trying;
  gtk_widget_set_sensitive (self->follow, is_trying);
  gtk_widget_set_opacity (self->follow, is_trying);
  temper_label_update (self->heading, is_trying ? _ ("Trial Inputs") : _ ("Inputs Now"));
  g_signal_emit_by_name (self, "tried");
}

static void
on_slid (TemperAmygdalaLevels *self)
{
  if (!self->is_showing)
    set_trying (self, true);
}

static void
on_follow (TemperAmygdalaLevels *self)
{
  gtk_widget_grab_focus (self->inputs[0].control);
  set_trying (self, false);
}

void
temper_amygdala_levels_read (TemperAmygdalaLevels *self, double *inputs)
{
  for (int i = 0; self->is_trying && i < TEMPER_N_AMYGDALA_INPUTS; i++)
    inputs[i] = gtk_range_get_value (GTK_RANGE (self->inputs[i].control));
}

static void
show_input (const Level *level, const TemperAmygdalaSample *sample, TemperAmygdalaInput input)
{
  const TemperSlotInfo *slot = &sample->agent->blueprint->slots[sample->amygdala->inputs[input]];
  const char *source = slot->text ? slot->text : _ (temper_setting_info (slot->setting)->help);

  gtk_range_set_value (GTK_RANGE (level->control), sample->inputs[input]);
  temper_label_update (level->value, temper_digits_fixed (sample->inputs[input], 2).text);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (level->label), source) != 0)
    gtk_widget_set_tooltip_text (level->label, source);
}

static void
show_output (const Level *level, double value, bool is_in_use)
{
  gtk_level_bar_set_value (GTK_LEVEL_BAR (level->control), value);
  temper_label_update (level->value, temper_digits_fixed (value, 2).text);
  temper_widget_set_class (level->control, "unused", !is_in_use);
  temper_widget_set_class (level->value, "dim-label", !is_in_use);
}

void
temper_amygdala_levels_show (TemperAmygdalaLevels *self, const TemperAmygdalaSample *sample)
{
  self->is_showing = true;
  for (TemperAmygdalaInput input = 0; input < TEMPER_N_AMYGDALA_INPUTS; input++)
    show_input (&self->inputs[input], sample, input);
  self->is_showing = false;
  for (int i = 0; i < TEMPER_N_AMYGDALA_OUTPUTS; i++) {
    show_output (&self->outputs[i][FUZZY], sample->fuzzy.outputs[i], !sample->amygdala->is_neural);
    show_output (&self->outputs[i][NEURAL], sample->neural[i], sample->amygdala->is_neural);
  }
}

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  GtkWidget *label = temper_label_new (text, css_class);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_NONE);
  return label;
}

static void
add_input (TemperAmygdalaLevels *self, TemperAmygdalaInput input)
{
  const TemperSettingInfo *info = temper_setting_info (temper_setting_of_input (input));
  g_autofree char *name =
      g_strdup_printf (_ ("Try %s"), temper_setting_word (temper_setting_of_input (input)));
  Level *level = &self->inputs[input];
  const int row = 1 + (int)input;

  *level = (Level){ make_label (_ (info->label), NULL),
                    gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.05),
                    make_label ("", "numeric") };
  gtk_widget_set_hexpand (level->control, TRUE);
  gtk_range_set_round_digits (GTK_RANGE (level->control), 2);
  temper_widget_set_name (level->control, name);
  gtk_widget_set_tooltip_text (level->control,
                               _ ("Try another value. The scenario does not change."));
  gtk_widget_set_margin_end (level->value, 12);
  g_signal_connect_object (level->control, "value-changed", G_CALLBACK (on_slid), self,
                           G_CONNECT_SWAPPED);
  gtk_grid_attach (GTK_GRID (self), level->label, 0, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), level->control, 1, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), level->value, 2, row, 1, 1);
}

static void
add_output (TemperAmygdalaLevels *self, TemperAmygdalaOutput output, int engine)
{
  const char *word = temper_shipped_text ("emotion", temper_amygdala_output_name (output));
  g_autofree char *name = engine == FUZZY ? g_strdup_printf (_ ("%s from the rules"), word)
                                          : g_strdup_printf (_ ("%s from the network"), word);
  Level *level = &self->outputs[output][engine];
  const int column = COLUMN_OF_OUTPUTS + 1 + 2 * engine;
  const int row = 2 + (int)output;

  level->control =
      g_object_new (GTK_TYPE_LEVEL_BAR, "valign", GTK_ALIGN_CENTER, "width-request", 64, NULL);
  level->value = make_label ("", "numeric");
  gtk_level_bar_remove_offset_value (GTK_LEVEL_BAR (level->control), GTK_LEVEL_BAR_OFFSET_LOW);
  gtk_level_bar_remove_offset_value (GTK_LEVEL_BAR (level->control), GTK_LEVEL_BAR_OFFSET_FULL);
  temper_widget_set_name (level->control, name);
  gtk_grid_attach (GTK_GRID (self), level->control, column, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), level->value, column + 1, row, 1, 1);
}

static void
add_outputs (TemperAmygdalaLevels *self)
{
  GtkGrid *grid = GTK_GRID (self);

  gtk_grid_attach (grid, make_label (_ ("Outputs"), "section"), COLUMN_OF_OUTPUTS, 0, 5, 1);
  gtk_grid_attach (grid, make_label (_ ("fuzzy"), "axis"), COLUMN_OF_OUTPUTS + 1, 1, 2, 1);
  gtk_grid_attach (grid, make_label (_ ("neural"), "axis"), COLUMN_OF_OUTPUTS + 3, 1, 2, 1);
  for (TemperAmygdalaOutput output = 0; output < TEMPER_N_AMYGDALA_OUTPUTS; output++) {
    gtk_grid_attach (grid, make_label (temper_rule_table_title (TEMPER_RULES_ANGER + output), NULL),
                     COLUMN_OF_OUTPUTS, 2 + (int)output, 1, 1);
    add_output (self, output, FUZZY);
    add_output (self, output, NEURAL);
  }
}

static void
temper_amygdala_levels_class_init (TemperAmygdalaLevelsClass *class)
{
  g_signal_new ("tried", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
temper_amygdala_levels_init (TemperAmygdalaLevels *self)
{
  self->heading = make_label ("", "section");
  self->follow = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Follow the Run"), "halign",
                               GTK_ALIGN_START, "valign", GTK_ALIGN_END, NULL);
  g_signal_connect_object (self->follow, "clicked", G_CALLBACK (on_follow), self,
                           G_CONNECT_SWAPPED);
  gtk_grid_set_column_spacing (GTK_GRID (self), 6);
  gtk_widget_add_css_class (GTK_WIDGET (self), "levels");
  gtk_grid_attach (GTK_GRID (self), self->heading, 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (self), self->follow, 1, 0, 2, 1);
  for (TemperAmygdalaInput input = 0; input < TEMPER_N_AMYGDALA_INPUTS; input++)
    add_input (self, input);
  add_outputs (self);
  set_trying (self, false);
}

TemperAmygdalaLevels *
temper_amygdala_levels_new (TemperSession *session)
{
  TemperAmygdalaLevels *self = g_object_new (TEMPER_TYPE_AMYGDALA_LEVELS, NULL);

  for (int i = 0; i < TEMPER_N_AMYGDALA_INPUTS; i++)
    temper_slider_bind (self->inputs[i].control, session);
  return self;
}
