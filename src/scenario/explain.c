/* Help on what a cursor or the pointer is at. */

#include <math.h>

#include "base/i18n.h"
#include "base/names.h"
#include "scenario/completion.h"

/* Wider than this, a range only guards against nonsense. */
#define WIDEST_TOLD_RANGE 1000

static void
append_limits (GString *text, const TemperSettingInfo *info)
{
  static const char *const units[TEMPER_UNIT_ANY] = {
    [TEMPER_UNIT_NONE] = "",         [TEMPER_UNIT_METRES] = " m",
    [TEMPER_UNIT_DEGREES] = "°",     [TEMPER_UNIT_SECONDS] = " s",
    [TEMPER_UNIT_PER_SECOND] = "/s", [TEMPER_UNIT_METRES_PER_SECOND] = " m/s",
  };

  if (info->low >= info->high)
    return;
  if (info->high - info->low <= WIDEST_TOLD_RANGE)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("From %s to %s%s."),
                            temper_digits (info->low).text, temper_digits (info->high).text,
                            units[info->unit]);
  if (!isnan (info->fallback))
    g_string_append_printf (g_string_append_c (text, ' '), _ ("By default %s%s."),
                            temper_digits (info->fallback).text, units[info->unit]);
}

static char *
explain_setting (TemperSetting setting)
{
  const TemperSettingInfo *info = temper_setting_info (setting);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s: %s", info->name, _ (info->help));
  append_limits (text, info);
  if (info->choices) {
    g_autofree char *choices = g_strjoinv (", ", (char **)info->choices);
    g_string_append_printf (g_string_append_c (text, ' '), _ ("One of: %s."), choices);
  }
  if (info->type == TEMPER_TYPE_FORMULA)
    g_string_append (g_string_append_c (text, ' '), _ ("It may be an expression."));
  return g_string_free (text, FALSE);
}

/* A word of a value means what completing it would have said. */
static char *
explain_word (const TemperCaret *caret, const TemperModel *model)
{
  TemperCaret whole = *caret;
  g_autofree char *key = temper_name_fold (caret->word);

  whole.typed = caret->word;

  g_autoptr (GPtrArray) suggestions = temper_complete (&whole, model);
  for (guint i = 0; i < suggestions->len; i++) {
    const TemperSuggestion *each = suggestions->pdata[i];
    g_autofree char *folded = temper_name_fold (each->word);
    if (*each->help && g_str_equal (folded, key) && (*each->opening == '(') == caret->is_called)
      return *each->sort ? g_strdup_printf ("%s (%s): %s", each->word, each->sort, each->help)
                         : g_strdup_printf ("%s: %s", each->word, each->help);
  }
  return NULL;
}

char *
temper_explain (const TemperCaret *caret, const TemperModel *model)
{
  char *word = caret->zone == TEMPER_CARET_VALUE ? explain_word (caret, model) : NULL;

  if (word)
    return word;
  if (caret->setting)
    return explain_setting (caret->setting);
  if (caret->element == TEMPER_NO_ELEMENT)
    return NULL;
  return g_strdup_printf ("<%s>: %s", temper_element_name (caret->element),
                          _ (temper_element_info (caret->element)->help));
}
