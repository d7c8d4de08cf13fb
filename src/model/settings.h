#pragma once

#include "base/number.h"
#include "model/elements.h"

#define TEMPER_FORMAT_VERSION 1
#define TEMPER_MOST_THINGS 200000
#define TEMPER_MOST_NESTING 64
#define TEMPER_LONGEST_NAME 200
#define TEMPER_LARGEST_SEED 999999999999.0

typedef enum {
  TEMPER_SETTING_NONE,
#define SETTING(ID, ...) TEMPER_SETTING_##ID,
#include "model/settings-table.h"
#undef SETTING
  TEMPER_N_SETTINGS
} TemperSetting;

typedef enum {
  TEMPER_TYPE_TEXT,
  TEMPER_TYPE_NAME,      /* declares a name */
  TEMPER_TYPE_REFERENCE, /* uses one */
  TEMPER_TYPE_EXPRESSION,
  TEMPER_TYPE_NUMBER,
  TEMPER_TYPE_FORMULA, /* a number or an expression */
  TEMPER_TYPE_INTEGER,
  TEMPER_TYPE_FLAG,
  TEMPER_TYPE_CHOICE,
  TEMPER_TYPE_CLOCK,
  TEMPER_TYPE_COLOUR,
} TemperType;

typedef struct {
  const char *name;
  TemperElementSet elements;
  const char *label, *help;   /* untranslated */
  const char *const *choices; /* ends in NULL */
  double fallback;            /* the default; NAN if there is none */
  double low, high;
  double slider_high; /* where the useful part of a wide range ends; 0 if all is useful */
  TemperType type;
  TemperUnit unit;
  TemperSetting follows; /* the setting whose value is this one's default */
  bool is_required;
  bool is_whole;    /* a tunable number that takes no fraction */
  bool is_starting; /* cannot change during a run */
} TemperSettingInfo;

const TemperSettingInfo *temper_setting_info (TemperSetting setting);
const char *temper_setting_name (TemperSetting setting);
bool temper_setting_belongs (TemperSetting setting, TemperElement element);

/* In the user's language: the label; what a sentence calls it, which in English is its name; and
 * one of its choices. */
const char *temper_setting_label (TemperSetting setting);
const char *temper_setting_word (TemperSetting setting);
const char *temper_choice_word (TemperSetting setting, const char *choice);

/* Whether its value is the name of a kind. */
bool temper_setting_names_a_kind (TemperSetting setting);

/* Where a slider or a sweep ends, since a range that only keeps out nonsense is far too wide. */
double temper_setting_useful_high (const TemperSettingInfo *info);

/* One of Murray's needs, counted from 0. */
static inline TemperSetting
temper_murray_setting (int need)
{
  return TEMPER_SETTING_N_ABASEMENT + need;
}

/* The element's attributes in the table's order, ending in TEMPER_SETTING_NONE. */
const TemperSetting *temper_settings_of (TemperElement element);

/* TEMPER_SETTING_NONE if the element has no such attribute. */
TemperSetting temper_setting_find (TemperElement element, const char *name);

/* Reads a value. Text and expressions give NAN; flags, choices and colours give their number.
 * Returns NULL, or the cause and mend as a new string. */
char *temper_setting_parse (TemperSetting setting, const char *text, double *value);

/* The cause and mend for a status other than OK. */
char *temper_number_problem (TemperNumberStatus status, const char *text, TemperUnit unit);
