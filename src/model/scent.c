#include "model/scent.h"

#include "base/i18n.h"

int
temper_model_find_scent (const TemperModel *self, const char *name, char **problem)
{
  g_autofree char *key = temper_name_fold (name);
  TemperNearest nearest = { .typed = name };

  for (int i = 0; i < self->n_scents; i++)
    if (g_str_equal (self->scents[i].key, key))
      return i;
  if (!problem)
    return TEMPER_NONE;
  for (int i = 0; i < self->n_scents; i++)
    temper_nearest_offer (&nearest, self->scents[i].name);

  g_autofree char *quoted = temper_text_excerpt (name);
  g_autofree char *mend =
      temper_nearest_mend (&nearest, _ ("Check the spelling, or declare it with a <scent>."));
  *problem = g_strdup_printf (_ ("Unknown scent “%s”. %s"), quoted, mend);
  return TEMPER_NONE;
}

/* It is shaped like the path of a thing's value, because <at> can set it like one. */
static TemperExpr *
resolve_wind (TemperScope *scope, const char *word)
{
  const TemperSetting setting = temper_setting_find (TEMPER_ELEMENT_WIND, word);

  if (setting != TEMPER_SETTING_WIND_HEADING && setting != TEMPER_SETTING_WIND_SPEED)
    return NULL;

  g_autofree char *path = g_strconcat ("world.wind.", word, NULL);
  TemperExpr *nobody = temper_expr_new (scope, TEMPER_OP_THING);
  TemperExpr *wind = temper_expr_new (scope, TEMPER_OP_WIND);
  nobody->index = wind->index = TEMPER_NONE;
  wind->owner = nobody;
  wind->ref = (TemperRef){ TEMPER_READING_VALUE, (int)setting };
  wind->tail = temper_tail_new (scope->arena, path);
  return wind;
}

static TemperExpr *
resolve_scent (TemperScope *scope, const char *name, const char *word)
{
  const int index = temper_model_find_scent (scope->model, name, NULL);

  if (index == TEMPER_NONE)
    return NULL;

  const TemperScent *scent = &scope->model->scents[index];
  switch (temper_setting_find (TEMPER_ELEMENT_SCENT, word)) {
  case TEMPER_SETTING_SPREAD:
    return temper_expr_new_number (scope, scent->spread);
  case TEMPER_SETTING_FADE:
    return temper_expr_new_number (scope, scent->fade);
  case TEMPER_SETTING_CELL:
    return temper_expr_new_number (scope, scent->cell);
  default:
    return NULL;
  }
}

TemperExpr *
temper_scope_resolve_air (TemperScope *scope, char **words)
{
  if (g_strv_length (words) != 3)
    return NULL;
  if (g_ascii_strcasecmp (words[0], "scent") == 0)
    return resolve_scent (scope, words[1], words[2]);
  if (g_ascii_strcasecmp (words[0], "world") == 0 && g_ascii_strcasecmp (words[1], "wind") == 0)
    return resolve_wind (scope, words[2]);
  return NULL;
}
