#include <string.h>

#include "app/amygdala/parts.h"
#include "app/widgets.h"
#include "base/i18n.h"

enum { SIDE = TEMPER_N_FUZZY_SETS, N_SHADES = 5 };

typedef struct {
  TemperRuleGrid *grid;
  int row, column;
  GtkWidget *button, *letter, *strength;
  int shade;
} Cell;

struct _TemperRuleGrid {
  GtkGrid parent;
  TemperSession *session;
  TemperRuleTable index;
  TemperFuzzyTable table; /* as the text has it, which the run that is shown may not yet */
  char *agent;            /* whose it is */
  Cell cells[SIDE][SIDE];
  GtkWidget *output, *reset;
};

G_DEFINE_FINAL_TYPE (TemperRuleGrid, temper_rule_grid, GTK_TYPE_GRID)

static const TemperFuzzyTable *
papers_table (const TemperRuleGrid *self)
{
  return &temper_amygdala_paper_rules ()->tables[self->index];
}

static void
show_rule (const Cell *cell)
{
  const TemperRuleGrid *self = cell->grid;
  const TemperFuzzySet set = self->table.cells[cell->row][cell->column];
  g_autofree char *rule = temper_rule_sentence (self->index, cell->row, cell->column, set);

  gtk_label_set_text (GTK_LABEL (cell->letter), temper_fuzzy_set_letter (set));
  gtk_widget_set_tooltip_text (cell->button, rule);
  temper_widget_set_name (cell->button, rule);
  temper_widget_set_class (cell->button, "changed",
                           set != papers_table (self)->cells[cell->row][cell->column]);
}

static void
show_table (TemperRuleGrid *self, const TemperFuzzyTable *table)
{
  for (int row = 0; row < table->n_rows; row++) {
    for (int column = 0; column < table->n_columns; column++) {
      if (self->table.cells[row][column] != table->cells[row][column]) {
        self->table.cells[row][column] = table->cells[row][column];
        show_rule (&self->cells[row][column]);
      }
    }
  }
}

static void
show_strength (Cell *cell, double strength)
{
  static const char *const shades[N_SHADES] = { "silent", "faint", "weak", "strong", "full" };
  const int shade = (int)ceil (round (strength * 100) / 100 * (N_SHADES - 1));

  temper_label_update (cell->strength, temper_digits_fixed (strength, 2).text);
  if (shade != cell->shade)
    gtk_widget_remove_css_class (cell->button, shades[cell->shade]);
  temper_widget_set_class (cell->button, shades[shade], true);
  cell->shade = shade;
}

void
temper_rule_grid_show (TemperRuleGrid *self, const TemperAmygdalaSample *sample)
{
  const TemperFuzzyFiring *firing = &sample->fuzzy.firings[self->index];
  const double output =
      self->index < TEMPER_RULES_ANGER ? firing->output : (firing->output + 1) / 2;
  const bool is_anothers = g_strcmp0 (self->agent, sample->agent->name) != 0;

  if (is_anothers) {
    g_free (self->agent);
    self->agent = g_strdup (sample->agent->name);
  }
  if (is_anothers || temper_session_is_current (self->session) ||
      temper_session_has_errors (self->session))
    show_table (self, &sample->amygdala->rules.tables[self->index]);
  for (int row = 0; row < self->table.n_rows; row++)
    for (int column = 0; column < self->table.n_columns; column++)
      show_strength (&self->cells[row][column], firing->strengths[row][column]);
  temper_label_update (self->output, temper_digits_fixed (output, 2).text);
  gtk_widget_set_sensitive (self->reset,
                            memcmp (&self->table, papers_table (self), sizeof self->table) != 0);
}

static void
write_table (TemperRuleGrid *self, const TemperFuzzyTable *table)
{
  g_autofree char *text = temper_rule_table_to_text (table);

  if (temper_amygdala_turn (self, self->session, temper_setting_of_rules (self->index), text))
    show_table (self, table);
}

static void
set_cell (const Cell *cell, TemperFuzzySet set)
{
  TemperFuzzyTable table = cell->grid->table;

  table.cells[cell->row][cell->column] = set;
  write_table (cell->grid, &table);
}

static void
on_clicked (const Cell *cell)
{
  set_cell (cell, (cell->grid->table.cells[cell->row][cell->column] + 1) % TEMPER_N_FUZZY_SETS);
}

static gboolean
on_key (const Cell *cell, guint key, guint code, GdkModifierType modifiers)
{
  for (TemperFuzzySet set = 0; set < TEMPER_N_FUZZY_SETS; set++) {
    if (gdk_keyval_to_upper (key) == (guint)*temper_fuzzy_set_letter (set) &&
        !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))) {
      set_cell (cell, set);
      return GDK_EVENT_STOP;
    }
  }
  return GDK_EVENT_PROPAGATE;
}

/* Back to what is inherited, and from there to the paper's. */
static void
on_reset (TemperRuleGrid *self)
{
  if (!temper_amygdala_turn (self, self->session, temper_setting_of_rules (self->index), NULL))
    write_table (self, papers_table (self));
}

static void
add_cell (TemperRuleGrid *self, int row, int column)
{
  Cell *cell = &self->cells[row][column];
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "spacing", 3, "halign", GTK_ALIGN_CENTER, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  *cell = (Cell){ self,
                  row,
                  column,
                  g_object_new (GTK_TYPE_BUTTON, "child", content, "hexpand", TRUE, NULL),
                  g_object_new (GTK_TYPE_LABEL, "width-chars", 1, NULL),
                  gtk_label_new (NULL) };
  gtk_widget_add_css_class (cell->button, "rule");
  gtk_widget_add_css_class (cell->strength, "strength");
  gtk_box_append (GTK_BOX (content), cell->letter);
  gtk_box_append (GTK_BOX (content), cell->strength);
  temper_widget_set_description (cell->button,
                                 _ ("Press it, or type L, M or H, to change the rule."));
  g_signal_connect_swapped (cell->button, "clicked", G_CALLBACK (on_clicked), cell);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), cell);
  gtk_widget_add_controller (cell->button, keys);
  gtk_grid_attach (GTK_GRID (self), cell->button, 1 + column, 2 + row, 1, 1);
  show_rule (cell);
}

static void
add_title (TemperRuleGrid *self)
{
  GtkWidget *title = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  g_autofree char *reset =
      g_strdup_printf (_ ("Reset %s"), temper_setting_word (temper_setting_of_rules (self->index)));

  self->output = temper_label_new ("", "numeric");
  self->reset = temper_icon_button_new (GTK_TYPE_BUTTON, "edit-undo-symbolic", reset);
  gtk_widget_set_hexpand (self->output, TRUE);
  g_signal_connect_object (self->reset, "clicked", G_CALLBACK (on_reset), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (title),
                  temper_label_new (temper_rule_table_title (self->index), "heading"));
  gtk_box_append (GTK_BOX (title), self->output);
  gtk_box_append (GTK_BOX (title), self->reset);
  gtk_grid_attach (GTK_GRID (self), title, 0, 0, 1 + self->table.n_columns, 1);
}

static void
add_heading (TemperRuleGrid *self, const char *text, int column, int row)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, "axis");
  gtk_label_set_xalign (GTK_LABEL (label), column == 0 ? 1 : 0.5F);
  gtk_grid_attach (GTK_GRID (self), label, column, row, 1, 1);
}

static void
temper_rule_grid_finalize (GObject *object)
{
  g_free (TEMPER_RULE_GRID (object)->agent);
  G_OBJECT_CLASS (temper_rule_grid_parent_class)->finalize (object);
}

static void
temper_rule_grid_class_init (TemperRuleGridClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_rule_grid_finalize;
}

static void
temper_rule_grid_init (TemperRuleGrid *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "rule-grid");
}

TemperRuleGrid *
temper_rule_grid_new (TemperSession *session, TemperRuleTable table)
{
  TemperRuleGrid *self =
      g_object_new (TEMPER_TYPE_RULE_GRID, "row-spacing", 2, "column-spacing", 2, NULL);

  self->session = temper_widget_hold (self, session);
  self->index = table;
  self->table = *papers_table (self);
  add_title (self);
  for (int column = 0; column < self->table.n_columns; column++)
    add_heading (self, temper_rule_column_heading (table, column), 1 + column, 1);
  for (int row = 0; row < self->table.n_rows; row++) {
    add_heading (self, temper_rule_row_heading (table, row), 0, 2 + row);
    for (int column = 0; column < self->table.n_columns; column++)
      add_cell (self, row, column);
  }
  return self;
}
