#include "scenario/load.h"

#include "base/i18n.h"
#include "model/searches.h"
#include "scenario/amygdala.h"
#include "scenario/encoding.h"
#include "scenario/loader.h"

static void
draft_free (gpointer data)
{
  TemperDraft *draft = data;

  g_hash_table_unref (draft->nodes);
  g_free (draft);
}

static void
run_stages (TemperLoader *self, const TemperLoadOptions *options)
{
  temper_loader_parse_overrides (self, options->overrides);
  temper_loader_gather (self);
  for (guint i = 0; options->sources && i < self->model->sources->len; i++)
    g_ptr_array_add (options->sources, temper_source_ref (self->model->sources->pdata[i]));
  if (!temper_loader_can_go_on (self))
    return;
  temper_loader_override_scenario (self);
  temper_loader_read_world (self);
  temper_loader_read_networks (self);
  if (!temper_loader_cast (self))
    return;
  temper_loader_report_unused_overrides (self);
  temper_loader_report_effects (self, options->effects);
  for (guint i = 0; i < self->drafts->len && temper_loader_can_go_on (self); i++)
    temper_loader_compile (self, g_ptr_array_index (self->drafts, i));
  if (!temper_loader_can_go_on (self))
    return;
  temper_loader_read_timeline (self);
  temper_loader_lay_rows (self);
}

static void
keep_declarations (TemperModel *model, TemperArena *nodes, const GPtrArray *drafts)
{
  model->declarations = nodes;
  for (guint i = 0; i < drafts->len; i++) {
    const TemperDraft *draft = g_ptr_array_index (drafts, i);
    draft->blueprint->declaration = draft->node;
  }
}

TemperModel *
temper_load_text (const char *path, const char *text, const TemperLoadOptions *options,
                  TemperDiagnostics *diagnostics)
{
  static const TemperLoadOptions no_options = { 0 };
  const int earlier_errors = temper_diagnostics_count_errors (diagnostics);
  g_autoptr (TemperModel) model = temper_model_new ();
  g_autoptr (TemperArena) scratch = temper_arena_new ();
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();
  g_autoptr (GPtrArray) drafts = g_ptr_array_new_with_free_func (draft_free);
  g_autoptr (GHashTable) searches = temper_searches_new ();
  TemperLoader loader = { model,          scratch,          diagnostics,         path,
                          .kinds = kinds, .drafts = drafts, .searches = searches };

  options = options ? options : &no_options;
  loader.unsaved = options->unsaved;
  temper_loader_read_root (&loader, text);
  if (!loader.root)
    return NULL;
  if (loader.root->element == TEMPER_ELEMENT_LIBRARY && !options->accepts_library) {
    temper_error_at (diagnostics, loader.root->place,
                     _ ("This is a library, which cannot be run. Include it in a <scenario>."));
    return NULL;
  }
  run_stages (&loader, options);
  g_array_unref (loader.overrides);
  if (temper_diagnostics_count_errors (diagnostics) > earlier_errors || loader.is_short ||
      temper_diagnostics_is_full (diagnostics))
    return NULL;
  if (options->keeps_declarations)
    keep_declarations (model, g_steal_pointer (&scratch), drafts);
  return g_steal_pointer (&model);
}

TemperModel *
temper_load_file (const char *path, const TemperLoadOptions *options,
                  TemperDiagnostics *diagnostics)
{
  TemperEncoding encoding;
  g_autofree char *text = temper_text_read (path, &encoding, diagnostics);

  return text ? temper_load_text (path, text, options, diagnostics) : NULL;
}
