#include "experiment/gist.h"

#include <string.h>

static void
add_text (GChecksum *sum, const char *text)
{
  g_checksum_update (sum, (const guchar *)text, (gssize)strlen (text) + 1);
}

static void
add_scenario (GChecksum *sum, const TemperNode *root)
{
  for (int i = 0; i < root->n_attributes; i++) {
    const TemperAttribute *attribute = &root->attributes[i];
    if (attribute->setting != TEMPER_SETTING_SEED && attribute->setting != TEMPER_SETTING_TITLE) {
      add_text (sum, attribute->name);
      add_text (sum, attribute->text);
    }
  }
  for (int i = 0; i < root->n_children; i++) {
    if (!temper_element_in (root->children[i]->element,
                            TEMPER_IN (NOTES) | TEMPER_IN (EXPERIMENT))) {
      g_autofree char *fragment = temper_fragment_of (root->children[i]);
      add_text (sum, fragment);
    }
  }
}

/* Writing the same values into any two texts hides how they differ in those settings. */
char *
temper_gist (const TemperSubject *subject, const TemperDesign *design)
{
  const GPtrArray *sources = temper_subject_model (subject)->sources;
  g_autoptr (TemperEdit) edit = temper_edit_new (temper_subject_source (subject)->text);
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  double values[TEMPER_MOST_FACTORS] = { 0 };

  for (int i = 0; i < design->n_factors; i++)
    values[i] = design->factors[i].low;
  if (!temper_design_apply (design, values, subject, edit) || !temper_edit_root (edit))
    return NULL;
  add_scenario (sum, temper_edit_root (edit));
  for (guint i = 1; i < sources->len; i++) {
    const TemperSource *source = g_ptr_array_index (sources, i);
    if (!source->is_built_in)
      add_text (sum, source->text);
  }
  return g_strdup (g_checksum_get_string (sum));
}
