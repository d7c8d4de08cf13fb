/* Setting up an experiment, and keeping it in the scenario. */

#include "app/choice.h"
#include "app/experiments/factor-table.h"
#include "app/experiments/parts.h"
#include "app/experiments/picker.h"
#include "app/form/form-control.h"
#include "app/wrap-layout.h"
#include "base/i18n.h"
#include "experiment/ranges.h"
#include "insight/salience.h"

enum { FINE_COUNT = 11, COARSE_COUNT = 3, RECHECK_MILLISECONDS = 200 };

#define TEMPER_TYPE_DESIGN_VIEW (temper_design_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperDesignView, temper_design_view, TEMPER, DESIGN_VIEW, GtkBox)

struct _TemperDesignView {
  GtkBox parent;
  TemperLab *lab;
  TemperSession *session;
  TemperDesign *design;
  char *name; /* of the saved experiment that it was taken from, or NULL */
  bool is_for_document, has_own_seeds;
  guint timer;
  TemperFactorTable *table;
  GtkWidget *tools, *saved, *update, *remove, *kind, *samples, *samples_title, *seeds, *work_bar;
};

G_DEFINE_FINAL_TYPE (TemperDesignView, temper_design_view, GTK_TYPE_BOX)

static void
show_saved (TemperDesignView *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  int selected = 0;

  g_ptr_array_add (lines, _ ("New experiment"));
  for (int i = 0; i < model->n_experiments; i++) {
    selected = g_strcmp0 (model->experiments[i].name, self->name) == 0 ? i + 1 : selected;
    g_ptr_array_add (lines, (char *)model->experiments[i].label);
  }
  temper_drop_down_show (self->saved, (const char *const *)lines->pdata, selected);
  gtk_widget_set_visible (self->update, selected > 0);
  gtk_widget_set_visible (self->remove, selected > 0);
}

/* A path that has gone keeps its row, so that it can be removed. */
static void
find_settings (TemperDesignView *self)
{
  g_autoptr (TemperSubject) subject = temper_lab_dup_subject (self->lab);
  g_autoptr (TemperDiagnostics) unheeded = temper_diagnostics_new ();

  for (int i = 0; i < self->design->n_factors; i++) {
    TemperFactor *factor = &self->design->factors[i];
    if (!temper_subject_find_setting (subject, factor->path, &factor->setting, &factor->present,
                                      unheeded))
      factor->present = NAN;
  }
}

static void
show_numbers (TemperDesignView *self)
{
  const bool has_samples = self->design->kind != TEMPER_DESIGN_GRID;

  gtk_widget_set_visible (self->samples_title, has_samples);
  gtk_widget_set_visible (self->samples, has_samples);
  temper_entry_show (self->samples, temper_digits (temper_design_samples (self->design)).text);
  temper_entry_show (self->seeds, temper_digits (self->design->n_seeds).text);
}

static void
check (TemperDesignView *self)
{
  temper_work_bar_check (self->work_bar);
}

static void
show_design (TemperDesignView *self)
{
  TemperDesign *design = self->design;

  for (int i = 0; i < design->n_factors; i++)
    if (design->kind == TEMPER_DESIGN_GRID && design->factors[i].count == 0)
      design->factors[i].count = i < 2 ? FINE_COUNT : COARSE_COUNT;
  temper_choice_select (self->kind, design->kind);
  find_settings (self);
  temper_factor_table_show (self->table, design);
  show_numbers (self);
  check (self);
}

static void
take_design (TemperDesignView *self, TemperDesign *design, const char *name)
{
  temper_factor_table_show (self->table, NULL);
  temper_design_free (self->design);
  self->design = design;
  self->has_own_seeds = name != NULL;
  g_free (self->name);
  self->name = g_strdup (name);
  show_design (self);
  show_saved (self);
}

/* Something to start at once: the threshold of the gauge that the user is looking at. */
static TemperDesign *
suggest_design (TemperDesignView *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId thing = temper_session_get_selected (self->session);
  TemperDesign *design = temper_design_new ();
  int gauge = temper_session_get_focused_gauge (self->session);

  design->n_seeds = TEMPER_USUAL_SEEDS;
  if (!temper_model_is_agent (model, thing) ||
      (gauge == TEMPER_NONE &&
       temper_salient_gauges (temper_session_get_trace (self->session), thing, &gauge, 1) == 0))
    return design;

  g_autofree char *path = g_strjoin (".", model->things[thing].name,
                                     model->things[thing].blueprint->gauges[gauge].part->path,
                                     temper_setting_name (TEMPER_SETTING_THRESHOLD), NULL);
  temper_design_add (design, path, 0, 1, 0);
  return design;
}

static bool
open_saved (TemperDesignView *self, int index)
{
  const TemperModel *model = temper_session_get_model (self->session);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperSubject) subject = temper_subject_new ((TemperModel *)model, NULL);
  TemperDesign *design =
      temper_design_new_saved (subject, model->experiments[index].name, diagnostics);
  g_autofree char *problem = temper_first_error (diagnostics);

  if (design)
    take_design (self, design, model->experiments[index].name);
  else if (problem)
    temper_widget_toast (self, problem);
  return design != NULL;
}

static void
follow_run (gpointer data)
{
  TemperDesignView *self = data;
  const TemperModel *model = temper_session_get_model (self->session);

  self->timer = 0;
  if (!model || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (self->is_for_document) {
    find_settings (self);
    temper_factor_table_show_values (self->table);
    show_saved (self);
    check (self);
  } else if (model->n_experiments == 0 || !open_saved (self, 0)) {
    take_design (self, suggest_design (self), NULL);
  }
  self->is_for_document = true;
}

/* Checking loads the scenario again for each setting, which should not slow a drag. */
static void
follow_run_soon (TemperDesignView *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer =
      g_timeout_add_once (self->is_for_document ? RECHECK_MILLISECONDS : 0, follow_run, self);
}

static void
on_loaded (TemperDesignView *self)
{
  self->is_for_document =
      temper_lab_get_sweep (self->lab)->subject || temper_lab_get_tuning (self->lab)->subject;
}

static void
on_saved_chosen (TemperDesignView *self, int line)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const int index = line - 1;

  if (!model || (index >= 0 && index < model->n_experiments && open_saved (self, index)))
    return;
  g_clear_pointer (&self->name, g_free);
  follow_run_soon (self);
}

/* Many samples already average over chance, so they start with one seed. */
static void
on_kind_chosen (TemperDesignView *self, int kind)
{
  if (!temper_session_get_model (self->session))
    return;
  self->design->kind = kind;
  self->design->n_samples = 0;
  if (!self->has_own_seeds)
    self->design->n_seeds = self->design->kind == TEMPER_DESIGN_SOBOL  ? 1
                            : self->design->kind == TEMPER_DESIGN_GRID ? TEMPER_USUAL_SEEDS
                                                                       : 5;
  show_design (self);
}

static bool
take_count (GtkWidget *entry, TemperSetting setting, int *count)
{
  g_autofree char *typed = temper_entry_take (entry, setting);
  double value = 0;

  if (!typed)
    return false;
  g_free (temper_setting_parse (setting, typed, &value));
  *count = (int)value;
  return true;
}

static void
on_typed (TemperDesignView *self)
{
  const bool has_samples =
      take_count (self->samples, TEMPER_SETTING_SAMPLES, &self->design->n_samples);
  const bool has_seeds = take_count (self->seeds, TEMPER_SETTING_N_SEEDS, &self->design->n_seeds);

  self->has_own_seeds |= has_seeds;
  if (has_samples || has_seeds) {
    show_numbers (self);
    check (self);
  }
}

static void
on_picked (gpointer data, const TemperListing *listing)
{
  TemperDesignView *self = data;

  if (!temper_session_get_model (self->session))
    return;

  g_autoptr (TemperSubject) subject = temper_lab_dup_subject (self->lab);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autofree char *problem = temper_design_add_listing (self->design, subject, listing, diagnostics)
                                 ? NULL
                                 : temper_first_error (diagnostics);
  if (problem)
    temper_widget_toast (self, problem);
  else
    show_design (self);
}

static bool
save (TemperDesignView *self, const char *name)
{
  TemperDocument *document = temper_session_get_document (self->session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);

  if (!temper_edit_root (edit)) {
    temper_widget_toast (self, _ ("This cannot be changed until the errors in Source are mended."));
    return false;
  }
  temper_design_save (self->design, name, edit);
  return temper_widget_try_edit (self, document, edit);
}

static bool
on_named (gpointer data, const char *name, int choice)
{
  TemperDesignView *self = data;
  g_autoptr (TemperEdit) edit =
      temper_document_begin_edit (temper_session_get_document (self->session));
  g_autofree char *refusal =
      g_strdup_printf (_ ("There is an experiment named “%s” already. Choose another name."), name);

  if (temper_edit_find (edit, &(TemperAddress){ { { TEMPER_ELEMENT_EXPERIMENT, name } }, 1 })) {
    temper_widget_toast (self, refusal);
    return false;
  }
  if (!save (self, name))
    return false;
  g_free (self->name);
  self->name = g_strdup (name);
  return true;
}

static void
on_update (TemperDesignView *self)
{
  gtk_widget_grab_focus (self->update);
  if (self->name)
    save (self, self->name);
}

static void
on_remove (TemperDesignView *self)
{
  TemperDocument *document = temper_session_get_document (self->session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);

  if (self->name && temper_edit_remove (
                        edit, &(TemperAddress){ { { TEMPER_ELEMENT_EXPERIMENT, self->name } }, 1 }))
    temper_document_apply (document, edit);
}

static void
temper_design_view_dispose (GObject *object)
{
  g_clear_handle_id (&TEMPER_DESIGN_VIEW (object)->timer, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_DESIGN_VIEW);
  G_OBJECT_CLASS (temper_design_view_parent_class)->dispose (object);
}

static void
temper_design_view_finalize (GObject *object)
{
  temper_design_free (TEMPER_DESIGN_VIEW (object)->design);
  g_free (TEMPER_DESIGN_VIEW (object)->name);
  G_OBJECT_CLASS (temper_design_view_parent_class)->finalize (object);
}

static void
temper_design_view_class_init (TemperDesignViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_design_view_dispose;
  G_OBJECT_CLASS (class)->finalize = temper_design_view_finalize;
  g_type_ensure (TEMPER_TYPE_FACTOR_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/design-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperDesignView, tools);
  gtk_widget_class_bind_template_child (widget_class, TemperDesignView, update);
  gtk_widget_class_bind_template_child (widget_class, TemperDesignView, remove);
  gtk_widget_class_bind_template_child (widget_class, TemperDesignView, table);
  gtk_widget_class_bind_template_child (widget_class, TemperDesignView, kind);
  gtk_widget_class_bind_template_child (widget_class, TemperDesignView, samples);
  gtk_widget_class_bind_template_child (widget_class, TemperDesignView, samples_title);
  gtk_widget_class_bind_template_child (widget_class, TemperDesignView, seeds);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, on_update);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
temper_design_view_init (TemperDesignView *self)
{
  GtkWidget *save_as = temper_name_asker_new (_ ("Keep this experiment in the scenario"),
                                              _ ("Name of the experiment"),
                                              (const char *[]){ _ ("Keep"), NULL }, on_named, self);

  self->design = temper_design_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  temper_box_let_wrap (gtk_widget_get_parent (self->seeds));
  self->saved = temper_drop_down_new ();
  gtk_widget_set_hexpand (self->saved, TRUE);
  gtk_menu_button_set_label (GTK_MENU_BUTTON (save_as), _ ("Keep As"));
  gtk_box_prepend (GTK_BOX (self->tools), self->saved);
  gtk_box_insert_child_after (GTK_BOX (self->tools), save_as, self->update);
  temper_widget_set_name (self->saved, _ ("Experiments kept in the scenario"));
  temper_widget_set_name (self->kind, _ ("Design"));
  temper_entry_on_commit (self->samples, G_CALLBACK (on_typed), self);
  temper_entry_on_commit (self->seeds, G_CALLBACK (on_typed), self);
  temper_choice_watch (self->kind, G_CALLBACK (on_kind_chosen), self);
  temper_choice_watch (self->saved, G_CALLBACK (on_saved_chosen), self);
  g_signal_connect (self, "map", G_CALLBACK (follow_run_soon), NULL);
}

GtkWidget *
temper_design_view_new (TemperLab *lab)
{
  TemperDesignView *self = g_object_new (TEMPER_TYPE_DESIGN_VIEW, NULL);
  TemperSession *session = temper_lab_get_session (lab);
  GtkWidget *add = temper_picker_new (session, TEMPER_CATALOGUE_SETTINGS,
                                      _ ("Add a setting to vary"), on_picked, self);

  self->lab = temper_widget_hold (self, lab);
  self->session = session;
  self->work_bar = temper_work_bar_new (lab, &self->design);
  gtk_menu_button_set_label (GTK_MENU_BUTTON (add), _ ("Add Setting"));
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (self->kind)), add);
  gtk_box_append (GTK_BOX (self), self->work_bar);
  temper_session_watch (session, "run-changed judged", G_CALLBACK (follow_run_soon), self);
  g_signal_connect_object (temper_session_get_document (session), "loaded", G_CALLBACK (on_loaded),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
