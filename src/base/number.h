#pragma once

#include <glib.h>
#include <stdbool.h>

/* Numbers as people type them and as files hold them. Nothing here depends on the locale. */

typedef enum {
  TEMPER_UNIT_NONE,
  TEMPER_UNIT_METRES,
  TEMPER_UNIT_DEGREES,
  TEMPER_UNIT_SECONDS,
  TEMPER_UNIT_PER_SECOND,
  TEMPER_UNIT_METRES_PER_SECOND,
  TEMPER_UNIT_ANY, /* for reading: takes whichever unit is written */
} TemperUnit;

/* Such as "m/s", or empty. */
const char *temper_unit_symbol (TemperUnit unit);

typedef enum {
  TEMPER_NUMBER_OK,
  TEMPER_NUMBER_NOT_ONE,    /* it may still be an expression */
  TEMPER_NUMBER_AMBIGUOUS,  /* 1,000 */
  TEMPER_NUMBER_NOT_FINITE, /* NaN, inf, 1e999 */
  TEMPER_NUMBER_WRONG_UNIT,
} TemperNumberStatus;

/* Reads the whole text as one number with an optional unit, giving metres, degrees or seconds. */
TemperNumberStatus temper_number_parse (const char *text, TemperUnit unit, double *value);

/* The length of the unsigned decimal number at the start of text, or 0. */
gsize temper_number_length (const char *text);

/* Applies a suffix such as "min" or "%". False if it is none that the unit takes. */
bool temper_number_apply_suffix (const char *suffix, gsize length, TemperUnit unit, double *value);

bool temper_flag_parse (const char *text, bool *value);
bool temper_clock_parse (const char *text, double *seconds);

/* Returned by value so that several can stand in one call to printf. */
typedef struct {
  char text[48];
} TemperDigits;

/* Twelve significant digits: enough for analysis, and 0.1 + 0.2 prints as 0.3. */
TemperDigits temper_digits (double value);
TemperDigits temper_digits_fixed (double value, int decimals);

/* A time in a run as 0:42, 1:02:03 or, with decimals, 0:42.5. */
TemperDigits temper_digits_time (double seconds, int decimals);

/* A duration as a file would give it, in the largest unit that keeps it whole: 90s, 3min. */
TemperDigits temper_digits_duration (double seconds);
