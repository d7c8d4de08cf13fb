#include "model/settings.h"

#include <math.h>
#include <string.h>

#include "base/i18n.h"
#include "base/names.h"
#include "base/shipped-text.h"
#include "model/gesture.h"
#include "model/shape.h"
#include "theory/mage.h"

#define IN TEMPER_IN
#define MOVERS (IN (KIND) | IN (AGENT))
#define PROFILES (IN (PROFILE) | IN (TRAIT))
#define REQUIRED .is_required = true, .fallback = NAN
#define OPTIONAL .fallback = NAN
#define DEFAULT(value) .fallback = (value)
#define RANGE(from, to) .low = (from), .high = (to)
#define SLIDER(to) .slider_high = (to)
#define UNIT(NAME) .unit = TEMPER_UNIT_##NAME
#define CHOICES(...)                                                                               \
  .choices = (const char *const[])                                                                 \
  {                                                                                                \
    __VA_ARGS__, NULL                                                                              \
  }
#define FOLLOWS(ID) .follows = TEMPER_SETTING_##ID
#define STARTING .is_starting = true
#define WHOLE .is_whole = true
#define SHARE RANGE (0, 1)
#define STIMULUS RANGE (-1e6, 1e6), SLIDER (1)
#define DISTANCE RANGE (0, 1e8), UNIT (METRES)
#define COORDINATE RANGE (-1e7, 1e7), UNIT (METRES)
#define TIME RANGE (0, 1e12), UNIT (SECONDS)
#define SETTING(ID, text, where, TYPE, caption, explanation, ...)                                  \
  [TEMPER_SETTING_##ID] = { .name = (text),                                                        \
                            .elements = (where),                                                   \
                            .type = TEMPER_TYPE_##TYPE,                                            \
                            .label = (caption),                                                    \
                            .help = (explanation),                                                 \
                            __VA_ARGS__ },

static const TemperSettingInfo settings[TEMPER_N_SETTINGS] = {
#include "model/settings-table.h"
};

const TemperSettingInfo *
temper_setting_info (TemperSetting setting)
{
  return &settings[setting];
}

const char *
temper_setting_name (TemperSetting setting)
{
  return settings[setting].name;
}

const char *
temper_setting_label (TemperSetting setting)
{
  const TemperSettingInfo *info = &settings[setting];

  return info->elements == PROFILES ? temper_shipped_text ("Murray’s need", info->label)
                                    : _ (info->label);
}

const char *
temper_setting_word (TemperSetting setting)
{
  const char *label = temper_setting_label (setting);

  return label == settings[setting].label ? settings[setting].name : label;
}

const char *
temper_choice_word (TemperSetting setting, const char *choice)
{
  return temper_shipped_text (settings[setting].name, choice);
}

bool
temper_setting_belongs (TemperSetting setting, TemperElement element)
{
  return temper_element_in (element, settings[setting].elements);
}

bool
temper_setting_names_a_kind (TemperSetting setting)
{
  return setting == TEMPER_SETTING_KIND || setting == TEMPER_SETTING_EXTENDS ||
         setting == TEMPER_SETTING_PER || setting == TEMPER_SETTING_EACH ||
         setting == TEMPER_SETTING_CAUGHT_FROM;
}

const TemperSetting *
temper_settings_of (TemperElement element)
{
  static TemperSetting lists[TEMPER_N_ELEMENTS][TEMPER_N_SETTINGS];
  static gsize is_listed;

  if (g_once_init_enter (&is_listed)) {
    for (TemperElement each = 0; each < TEMPER_N_ELEMENTS; each++) {
      TemperSetting *next = lists[each];
      for (TemperSetting setting = 1; setting < TEMPER_N_SETTINGS; setting++)
        if (temper_setting_belongs (setting, each))
          *next++ = setting;
    }
    g_once_init_leave (&is_listed, 1);
  }
  return lists[element];
}

TemperSetting
temper_setting_find (TemperElement element, const char *name)
{
  const TemperSetting *setting = temper_settings_of (element);
  const char initial = g_ascii_tolower (*name);

  while (*setting && (*settings[*setting].name != initial ||
                      g_ascii_strcasecmp (settings[*setting].name, name) != 0))
    setting++;
  return *setting;
}

static const char *
unit_advice (TemperUnit unit)
{
  switch (unit) {
  case TEMPER_UNIT_SECONDS:
    return _ ("Write a duration such as 30s, in ms, s, min, h or d.");
  case TEMPER_UNIT_PER_SECOND:
    return _ ("Write a rate such as 0.5/min, with /s, /min, /h or /d.");
  case TEMPER_UNIT_METRES:
    return _ ("Write a number of metres, such as 2.5.");
  case TEMPER_UNIT_DEGREES:
    return _ ("Write a number of degrees, such as 90.");
  case TEMPER_UNIT_METRES_PER_SECOND:
    return _ ("Write a number of metres a second, such as 1.5.");
  default:
    return _ ("Write a plain number, such as 0.5.");
  }
}

char *
temper_number_problem (TemperNumberStatus status, const char *text, TemperUnit unit)
{
  g_autofree char *quoted = temper_text_excerpt (text);

  if (status == TEMPER_NUMBER_AMBIGUOUS)
    return g_strdup_printf (
        _ ("“%s” is ambiguous: the comma could mark thousands or decimals. Leave it out, or write a point for decimals."),
        quoted);
  if (status == TEMPER_NUMBER_NOT_FINITE)
    return g_strdup_printf (_ ("“%s” is not a finite number. %s"), quoted, unit_advice (unit));
  if (status == TEMPER_NUMBER_WRONG_UNIT)
    return g_strdup_printf (_ ("“%s” has the wrong unit. %s"), quoted, unit_advice (unit));
  return g_strdup_printf (_ ("“%s” is not a number. %s"), quoted, unit_advice (unit));
}

static char *
parse_number (const TemperSettingInfo *info, const char *text, double *value)
{
  const TemperNumberStatus status = temper_number_parse (text, info->unit, value);

  if (status == TEMPER_NUMBER_NOT_ONE && info->type == TEMPER_TYPE_FORMULA)
    return NULL;
  if (status != TEMPER_NUMBER_OK)
    return temper_number_problem (status, text, info->unit);
  if (*value < info->low || *value > info->high)
    return g_strdup_printf (_ ("%s is out of range. Write a value from %s to %s."), text,
                            temper_digits (info->low).text, temper_digits (info->high).text);
  if ((info->type == TEMPER_TYPE_INTEGER || info->is_whole) && *value != floor (*value))
    return g_strdup_printf (_ ("%s is not a whole number. Leave out the fraction."), text);
  return NULL;
}

static char *
parse_choice (const TemperSettingInfo *info, const char *text, const char *quoted, double *value)
{
  for (int i = 0; info->choices[i]; i++) {
    if (g_ascii_strcasecmp (info->choices[i], text) == 0) {
      *value = i;
      return NULL;
    }
  }
  g_autofree char *choices = g_strjoinv (", ", (char **)info->choices);
  return g_strdup_printf (_ ("“%s” is not one of the choices. Write one of: %s."), quoted, choices);
}

static char *
parse_name (const TemperSettingInfo *info, const char *text)
{
  const gsize length = strlen (text);
  const bool is_long =
      length > TEMPER_LONGEST_NAME && g_utf8_strlen (text, -1) > TEMPER_LONGEST_NAME;

  if (!is_long && length > 0 && temper_name_length (text) == length &&
      (info->type != TEMPER_TYPE_NAME || strspn (text, "0123456789") < length))
    return NULL;

  g_autofree char *quoted = temper_text_excerpt (text);
  if (is_long)
    return g_strdup_printf (
        _ ("“%s” is over %d letters long, which is the limit. Shorten it; free text goes in “label”."),
        quoted, TEMPER_LONGEST_NAME);
  return g_strdup_printf (
      _ ("“%s” is not a name. Use letters, digits and “_”; free text goes in “label”."), quoted);
}

static char *
parse_colour (const char *text, const char *quoted, double *value)
{
  if (text[0] != '#' || strlen (text) != 7 || strspn (text + 1, "0123456789abcdefABCDEF") != 6)
    return g_strdup_printf (_ ("“%s” is not a colour. Write it as #rrggbb, such as #3584e4."),
                            quoted);
  *value = (double)g_ascii_strtoull (text + 1, NULL, 16);
  return NULL;
}

static char *
parse_flag (const char *text, const char *quoted, double *value)
{
  bool flag = false;

  if (!temper_flag_parse (text, &flag))
    return g_strdup_printf (_ ("“%s” is neither true nor false. Write “true” or “false”."), quoted);
  *value = flag;
  return NULL;
}

char *
temper_setting_parse (TemperSetting setting, const char *text, double *value)
{
  const TemperSettingInfo *info = &settings[setting];

  *value = NAN;
  if (info->type == TEMPER_TYPE_TEXT || info->type == TEMPER_TYPE_EXPRESSION)
    return NULL;
  if (info->type == TEMPER_TYPE_NUMBER || info->type == TEMPER_TYPE_FORMULA ||
      info->type == TEMPER_TYPE_INTEGER)
    return parse_number (info, text, value);
  if (info->type == TEMPER_TYPE_NAME || info->type == TEMPER_TYPE_REFERENCE)
    return parse_name (info, text);

  g_autofree char *quoted = temper_text_excerpt (text);
  switch (info->type) {
  case TEMPER_TYPE_FLAG:
    return parse_flag (text, quoted, value);
  case TEMPER_TYPE_CHOICE:
    return parse_choice (info, text, quoted, value);
  case TEMPER_TYPE_COLOUR:
    return parse_colour (text, quoted, value);
  default:
    if (temper_clock_parse (text, value))
      return NULL;
    return g_strdup_printf (
        _ ("“%s” is not a time of day. Write hours and minutes, such as 07:30."), quoted);
  }
}

double
temper_setting_useful_high (const TemperSettingInfo *info)
{
  if (info->slider_high > 0)
    return info->slider_high;
  if (info->unit == TEMPER_UNIT_DEGREES)
    return MIN (info->high, 360);
  if (info->high <= 100 || (info->unit == TEMPER_UNIT_SECONDS && info->fallback > 3600))
    return info->high;
  return info->unit == TEMPER_UNIT_METRES ? 3 : 10;
}
