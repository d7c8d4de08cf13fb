#include "base/number.h"

#include <math.h>
#include <string.h>

#define UNICODE_MINUS "\u2212"

typedef struct {
  const char *text;
  TemperUnit unit;
  double times, over; /* kept apart so that 100ms is exactly 0.1 */
} Suffix;

static const Suffix suffixes[] = {
  { "%", TEMPER_UNIT_NONE, 1, 100 },
  { "d", TEMPER_UNIT_SECONDS, 86400, 1 },
  { "h", TEMPER_UNIT_SECONDS, 3600, 1 },
  { "min", TEMPER_UNIT_SECONDS, 60, 1 },
  { "s", TEMPER_UNIT_SECONDS, 1, 1 },
  { "ms", TEMPER_UNIT_SECONDS, 1, 1000 },
  { "/s", TEMPER_UNIT_PER_SECOND, 1, 1 },
  { "/min", TEMPER_UNIT_PER_SECOND, 1, 60 },
  { "/h", TEMPER_UNIT_PER_SECOND, 1, 3600 },
  { "/d", TEMPER_UNIT_PER_SECOND, 1, 86400 },
  { "%", TEMPER_UNIT_PER_SECOND, 1, 100 },
  { "%/s", TEMPER_UNIT_PER_SECOND, 1, 100 },
  { "%/min", TEMPER_UNIT_PER_SECOND, 1, 6000 },
  { "%/h", TEMPER_UNIT_PER_SECOND, 1, 360000 },
  { "%/d", TEMPER_UNIT_PER_SECOND, 1, 8640000 },
  { "m", TEMPER_UNIT_METRES, 1, 1 },
  { "\u00b0", TEMPER_UNIT_DEGREES, 1, 1 },
  { "deg", TEMPER_UNIT_DEGREES, 1, 1 },
  { "m/s", TEMPER_UNIT_METRES_PER_SECOND, 1, 1 },
};

static gsize
count_digits (const char *text)
{
  return strspn (text, "0123456789");
}

gsize
temper_number_length (const char *text)
{
  gsize length = count_digits (text);

  if (text[length] == '.' && (length > 0 || g_ascii_isdigit (text[length + 1])))
    length += 1 + count_digits (text + length + 1);
  if (length > 0 && g_ascii_tolower (text[length]) == 'e') {
    const gsize digits_at = length + 1 + (text[length + 1] == '-' || text[length + 1] == '+');
    if (g_ascii_isdigit (text[digits_at]))
      length = digits_at + count_digits (text + digits_at);
  }
  return length;
}

bool
temper_number_apply_suffix (const char *suffix, gsize length, TemperUnit unit, double *value)
{
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++) {
    const Suffix *known = &suffixes[i];
    if ((unit == known->unit || unit == TEMPER_UNIT_ANY) && strlen (known->text) == length &&
        g_ascii_strncasecmp (known->text, suffix, length) == 0) {
      *value = *value * known->times / known->over;
      return true;
    }
  }
  return false;
}

/* Copies text with every kind of space as one plain space, none at the ends, and plain minus
 * signs. False if it is too long to be a number. */
static bool
tidy (const char *text, char *out, gsize size)
{
  gsize length = 0;

  for (; *text; text = g_utf8_next_char (text)) {
    const gsize bytes = (gsize)(g_utf8_next_char (text) - text);
    if (length + bytes >= size)
      return false;
    if (g_str_has_prefix (text, UNICODE_MINUS)) {
      out[length++] = '-';
    } else if (!g_unichar_isspace (g_utf8_get_char (text))) {
      memcpy (out + length, text, bytes);
      length += bytes;
    } else if (length > 0 && out[length - 1] != ' ') {
      out[length++] = ' ';
    }
  }
  out[length - (length > 0 && out[length - 1] == ' ')] = '\0';
  return true;
}

static void
remove_spaces (char *text)
{
  char *out = text;

  for (; *text; text++)
    if (*text != ' ')
      *out++ = *text;
  *out = '\0';
}

static bool
names_a_non_number (const char *text)
{
  return g_ascii_strcasecmp (text, "nan") == 0 || g_ascii_strcasecmp (text, "inf") == 0 ||
         g_ascii_strcasecmp (text, "infinity") == 0;
}

/* Turns a decimal comma into a point. False if it might as well group thousands. */
static bool
settle_comma (char *digits)
{
  const gsize whole = count_digits (digits);

  if (digits[whole] != ',' || !g_ascii_isdigit (digits[whole + 1]))
    return true;
  if (whole >= 1 && whole <= 3 && digits[0] != '0' && count_digits (digits + whole + 1) == 3)
    return false;
  digits[whole] = '.';
  return true;
}

TemperNumberStatus
temper_number_parse (const char *text, TemperUnit unit, double *value)
{
  char tidied[400] = "";

  if (!tidy (text, tidied, sizeof tidied))
    return TEMPER_NUMBER_NOT_ONE;

  char *digits = tidied + (tidied[0] == '-' || tidied[0] == '+');
  if (names_a_non_number (digits))
    return TEMPER_NUMBER_NOT_FINITE;
  if (!settle_comma (digits))
    return TEMPER_NUMBER_AMBIGUOUS;

  char *suffix = digits + temper_number_length (digits);
  if (suffix == digits)
    return TEMPER_NUMBER_NOT_ONE;

  double number = g_ascii_strtod (tidied, NULL);
  remove_spaces (suffix);
  if (*suffix && !temper_number_apply_suffix (suffix, strlen (suffix), unit, &number))
    return temper_number_apply_suffix (suffix, strlen (suffix), TEMPER_UNIT_ANY, &number)
               ? TEMPER_NUMBER_WRONG_UNIT
               : TEMPER_NUMBER_NOT_ONE;
  if (!isfinite (number))
    return TEMPER_NUMBER_NOT_FINITE;
  *value = number + 0.0; /* turns -0 into 0 */
  return TEMPER_NUMBER_OK;
}

bool
temper_flag_parse (const char *text, bool *value)
{
  static const char *const words[] = { "false", "true", "no", "yes", "0", "1" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    if (g_ascii_strcasecmp (text, words[i]) == 0) {
      *value = i % 2 == 1;
      return true;
    }
  }
  return false;
}

bool
temper_clock_parse (const char *text, double *seconds)
{
  static const int limits[] = { 24, 60, 60 };
  int parts[3] = { 0 };
  int n_parts = 0;

  do {
    const gsize length = count_digits (text);
    if (n_parts == 3 || length > 2 || length < (n_parts == 0 ? 1U : 2U))
      return false;
    parts[n_parts] = (int)g_ascii_strtoll (text, NULL, 10);
    if (parts[n_parts] >= limits[n_parts])
      return false;
    n_parts++;
    text += length;
  } while (*text++ == ':');

  *seconds = parts[0] * 3600 + parts[1] * 60 + parts[2];
  return text[-1] == '\0' && n_parts >= 2;
}

TemperDigits
temper_digits (double value)
{
  TemperDigits digits;

  /* The sign of a NaN differs between processors. */
  g_ascii_formatd (digits.text, sizeof digits.text, "%.12g", isnan (value) ? NAN : value + 0.0);
  return digits;
}

TemperDigits
temper_digits_fixed (double value, int decimals)
{
  TemperDigits digits;
  char format[16];

  if (!(fabs (value) < 1e15))
    return temper_digits (value);
  g_snprintf (format, sizeof format, "%%.%df", decimals);
  g_ascii_formatd (digits.text, sizeof digits.text, format, value + 0.0);
  return digits;
}

TemperDigits
temper_digits_time (double seconds, int decimals)
{
  const gint64 parts_per_second = (gint64)pow (10, decimals);
  const gint64 parts = (gint64)(seconds * (double)parts_per_second + 1e-6);
  const gint64 whole = parts / parts_per_second;
  TemperDigits digits;
  int length;

  if (whole >= 3600)
    length = g_snprintf (digits.text, sizeof digits.text, "%" G_GINT64_FORMAT ":%02d:%02d",
                         whole / 3600, (int)(whole / 60 % 60), (int)(whole % 60));
  else
    length = g_snprintf (digits.text, sizeof digits.text, "%d:%02d", (int)(whole / 60),
                         (int)(whole % 60));
  if (decimals > 0)
    g_snprintf (digits.text + length, sizeof digits.text - length, ".%0*d", decimals,
                (int)(parts % parts_per_second));
  return digits;
}

TemperDigits
temper_digits_duration (double seconds)
{
  const Suffix *suffix = suffixes;

  while (suffix->unit != TEMPER_UNIT_SECONDS ||
         (suffix->times > 1 && (seconds == 0 || fmod (seconds, suffix->times) != 0)))
    suffix++;

  TemperDigits digits = temper_digits (seconds / suffix->times);
  g_strlcat (digits.text, suffix->text, sizeof digits.text);
  return digits;
}

const char *
temper_unit_symbol (TemperUnit unit)
{
  static const char *const symbols[TEMPER_UNIT_ANY + 1] = {
    [TEMPER_UNIT_METRES] = "m",
    [TEMPER_UNIT_DEGREES] = "°",
    [TEMPER_UNIT_SECONDS] = "s",
    [TEMPER_UNIT_PER_SECOND] = "/s",
    [TEMPER_UNIT_METRES_PER_SECOND] = "m/s",
  };

  return symbols[unit] ? symbols[unit] : "";
}
