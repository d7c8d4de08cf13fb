/* Numbers as people type them, and our own functions against libm's. */

#include "base/maths.h"
#include "base/number.h"

static void
test_spellings (void)
{
  static const struct {
    const char *text;
    double value;
  } spellings[] = {
    { "0,5", 0.5 },    { ".5", 0.5 },         { "+0.5", 0.5 },     { "5e-1", 0.5 },
    { " 0.5\t", 0.5 }, { "\u22120.5", -0.5 }, { "50%", 0.5 },      { "0,125", 0.125 },
    { "3 min", 180 },  { "100ms", 0.1 },      { "2H", 7200 },      { "1d", 86400 },
    { "2/s", 2 },      { "30/min", 0.5 },     { "1800 / h", 0.5 }, { "43200/d", 0.5 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++) {
    double value = 0;
    g_assert_cmpint (temper_number_parse (spellings[i].text, TEMPER_UNIT_ANY, &value), ==,
                     TEMPER_NUMBER_OK);
    g_assert_cmpfloat (value, ==, spellings[i].value);
  }
}

static TemperNumberStatus
status_of (const char *text)
{
  return temper_number_parse (text, TEMPER_UNIT_SECONDS, &(double){ 0 });
}

static void
test_refusals (void)
{
  g_assert_cmpint (status_of ("1,000"), ==, TEMPER_NUMBER_AMBIGUOUS);
  g_assert_cmpint (status_of ("nan"), ==, TEMPER_NUMBER_NOT_FINITE);
  g_assert_cmpint (status_of ("1e999"), ==, TEMPER_NUMBER_NOT_FINITE);
  g_assert_cmpint (status_of ("1/min"), ==, TEMPER_NUMBER_WRONG_UNIT);
  g_assert_cmpint (status_of ("1 000"), ==, TEMPER_NUMBER_NOT_ONE);
  g_assert_cmpint (status_of ("0x10"), ==, TEMPER_NUMBER_NOT_ONE);
  g_assert_cmpint (status_of (""), ==, TEMPER_NUMBER_NOT_ONE);
  g_assert_false (temper_clock_parse ("24:00", &(double){ 0 }));
}

static void
test_ticks (void)
{
  g_assert_cmpint (temper_ticks (2.01, 0.1), ==, 21);
  for (int tenths = 0; tenths < 100000; tenths++)
    g_assert_cmpint (temper_ticks (tenths / 10.0, 0.1), ==, tenths);
}

static void
test_exp (void)
{
  for (int i = -7000; i <= 7000; i++)
    g_assert_cmpfloat_with_epsilon (temper_exp (i * 0.0997) / exp (i * 0.0997), 1, 1e-14);
  g_assert_true (temper_exp (0) == 1 && temper_exp (-1e9) == 0 && isinf (temper_exp (1e9)));
}

static void
test_log (void)
{
  for (int i = -7000; i <= 7000; i++) {
    const double x = exp (i * 0.0997 + 0.001);
    g_assert_cmpfloat_with_epsilon (temper_log (x) / log (x), 1, 1e-14);
    g_assert_cmpfloat_with_epsilon (temper_power (x, 0.3) / pow (x, 0.3), 1, 1e-12);
  }
  g_assert_true (temper_log (1) == 0 && temper_power (7, 0) == 1);
}

static void
test_angles (void)
{
  for (int i = -2000; i <= 2000; i++) {
    const double degrees = i * 0.37;
    const TemperVec exact = { cos (degrees * G_PI / 180), sin (degrees * G_PI / 180) };
    g_assert_cmpfloat_with_epsilon (temper_direction (degrees).x, exact.x, 1e-14);
    g_assert_cmpfloat_with_epsilon (temper_direction (degrees).y, exact.y, 1e-14);
    g_assert_cmpfloat_with_epsilon (temper_heading (exact),
                                    fmod (atan2 (exact.y, exact.x) * 180 / G_PI + 360, 360), 1e-12);
  }
  g_assert_true (temper_direction (90).x == 0 && temper_direction (90).y == 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spellings", test_spellings);
  g_test_add_func ("/refusals", test_refusals);
  g_test_add_func ("/ticks", test_ticks);
  g_test_add_func ("/exp", test_exp);
  g_test_add_func ("/log", test_log);
  g_test_add_func ("/angles", test_angles);
  return g_test_run ();
}
