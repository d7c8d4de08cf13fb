#include "app/experiments/factor-table.h"

#include "app/form/form-control.h"
#include "base/i18n.h"
#include "paint/plots/plot.h"

typedef enum { PATH, PRESENT, LOW, HIGH, COUNT, REMOVE } Column;

struct _TemperFactorTable {
  GtkGrid parent;
  TemperDesign *design;
};

G_DEFINE_FINAL_TYPE (TemperFactorTable, temper_factor_table, GTK_TYPE_GRID)

/* Row 0 holds the headings. */
static GtkWidget *
cell (TemperFactorTable *self, Column column, int factor)
{
  return gtk_grid_get_child_at (GTK_GRID (self), column, factor + 1);
}

static bool
take_number (GtkWidget *entry, TemperSetting setting, double *value)
{
  g_autofree char *typed = entry ? temper_entry_take (entry, setting) : NULL;
  g_autofree char *problem = typed ? temper_setting_parse (setting, typed, value) : NULL;

  if (typed && isnan (*value))
    temper_widget_toast (entry, _ ("A range has a number at each end."));
  return typed && !problem && !isnan (*value);
}

static bool
take_factor (TemperFactorTable *self, int index)
{
  TemperFactor *factor = &self->design->factors[index];
  const TemperFactor old = *factor;
  double value = 0;

  if (take_number (cell (self, LOW, index), factor->setting, &value))
    factor->low = value;
  if (take_number (cell (self, HIGH, index), factor->setting, &value))
    factor->high = value;
  if (take_number (cell (self, COUNT, index), TEMPER_SETTING_N_VALUES, &value))
    factor->count = (int)value;
  return factor->low != old.low || factor->high != old.high || factor->count != old.count;
}

static void
show_factor (TemperFactorTable *self, int index)
{
  const TemperFactor *factor = &self->design->factors[index];

  temper_entry_show (cell (self, LOW, index), temper_digits (factor->low).text);
  temper_entry_show (cell (self, HIGH, index), temper_digits (factor->high).text);
  if (cell (self, COUNT, index))
    temper_entry_show (cell (self, COUNT, index), temper_digits (factor->count).text);
}

static void
on_typed (TemperFactorTable *self)
{
  bool is_changed = false;

  for (int i = 0; self->design && i < self->design->n_factors; i++) {
    is_changed |= take_factor (self, i);
    show_factor (self, i);
  }
  if (is_changed)
    g_signal_emit_by_name (self, "changed");
}

static void
on_remove (TemperFactorTable *self, GtkWidget *button)
{
  int row = 0;

  gtk_grid_query_child (GTK_GRID (self), button, NULL, &row, NULL, NULL);
  on_typed (self);
  temper_design_remove (self->design, row - 1);
  temper_factor_table_show (self, self->design);
  g_signal_emit_by_name (self, "changed");
}

static void
add_entry (TemperFactorTable *self, Column column, int index, const char *name)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 6, "xalign", 1.0,
                    "sensitive", self->design->factors[index].setting != TEMPER_SETTING_NONE, NULL);

  temper_widget_set_name (entry, name);
  temper_entry_on_commit (entry, G_CALLBACK (on_typed), self);
  gtk_grid_attach (GTK_GRID (self), entry, column, index + 1, 1, 1);
}

static void
add_row (TemperFactorTable *self, int index)
{
  const TemperFactor *factor = &self->design->factors[index];
  const TemperSettingInfo *info = temper_setting_info (factor->setting);
  const char *unit = temper_unit_symbol (info->unit);
  g_autofree char *title = g_strdup_printf (*unit ? "%s (%s)" : "%s", factor->path, unit);
  g_autofree char *from = g_strdup_printf (_ ("%s from"), factor->path);
  g_autofree char *to = g_strdup_printf (_ ("%s to"), factor->path);
  g_autofree char *count = g_strdup_printf (_ ("%s values"), factor->path);
  g_autofree char *remove_name = g_strdup_printf (_ ("Remove %s"), factor->path);
  GtkWidget *path = temper_label_new (title, NULL);
  GtkWidget *remove = temper_icon_button_new (GTK_TYPE_BUTTON, "user-trash-symbolic", remove_name);

  g_object_set (path, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "tooltip-text",
                info->help ? _ (info->help) : NULL, NULL);
  gtk_grid_attach (GTK_GRID (self), path, PATH, index + 1, 1, 1);
  gtk_grid_attach (GTK_GRID (self), temper_label_new ("", "dim-label"), PRESENT, index + 1, 1, 1);
  add_entry (self, LOW, index, from);
  add_entry (self, HIGH, index, to);
  if (self->design->kind == TEMPER_DESIGN_GRID)
    add_entry (self, COUNT, index, count);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), self);
  gtk_grid_attach (GTK_GRID (self), remove, REMOVE, index + 1, 1, 1);
  show_factor (self, index);
}

static void
add_headings (TemperFactorTable *self)
{
  const char *const headings[] = { _ ("Setting to vary"), _ ("Now"), _ ("From"), _ ("To"),
                                   _ ("Values") };

  for (Column column = PATH; column <= (self->design->kind == TEMPER_DESIGN_GRID ? COUNT : HIGH);
       column++)
    gtk_grid_attach (GTK_GRID (self),
                     g_object_new (GTK_TYPE_LABEL, "label", headings[column], "xalign",
                                   column > PATH ? 1.0 : 0.0, "css-classes",
                                   (const char *[]){ "column-heading", NULL }, NULL),
                     column, 0, 1, 1);
}

void
temper_factor_table_show (TemperFactorTable *self, TemperDesign *design)
{
  g_autoptr (GArray) focus = temper_widget_find_focus (GTK_WIDGET (self));

  self->design = NULL;
  if (focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self)));)
    gtk_grid_remove (GTK_GRID (self), child);
  self->design = design;
  if (design && design->n_factors == 0)
    gtk_grid_attach (
        GTK_GRID (self),
        temper_label_new (_ ("No setting is varied yet, so only the seeds differ."), "dim-label"),
        PATH, 0, 1, 1);
  if (!design || design->n_factors == 0)
    return;
  add_headings (self);
  for (int i = 0; i < design->n_factors; i++)
    add_row (self, i);
  temper_factor_table_show_values (self);
  temper_widget_restore_focus (GTK_WIDGET (self), focus);
}

void
temper_factor_table_show_values (TemperFactorTable *self)
{
  for (int i = 0; self->design && i < self->design->n_factors; i++) {
    const double value = self->design->factors[i].present;
    g_object_set (cell (self, PRESENT, i), "xalign", 1.0, "label",
                  isnan (value) ? "" : temper_plot_digits (value, TEMPER_SCALE_PLAIN).text, NULL);
  }
}

static void
temper_factor_table_dispose (GObject *object)
{
  TEMPER_FACTOR_TABLE (object)->design = NULL;
  G_OBJECT_CLASS (temper_factor_table_parent_class)->dispose (object);
}

static void
temper_factor_table_class_init (TemperFactorTableClass *class)
{
  G_OBJECT_CLASS (class)->dispose = temper_factor_table_dispose;
  g_signal_new ("changed", TEMPER_TYPE_FACTOR_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
temper_factor_table_init (TemperFactorTable *self)
{
  g_object_set (self, "column-spacing", 6, "row-spacing", 2, NULL);
}
