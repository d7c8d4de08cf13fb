#include "paint/gauges/zones.h"

#include "base/i18n.h"
#include "paint/text.h"

enum { INSET = 8, N_ZONES = TEMPER_TOP_GRADE + 1 };

TemperMeasure
temper_urge_measure (TemperUrge urge)
{
  const TemperMeasure measures[TEMPER_N_URGES] = {
    [TEMPER_URGE_THIRST] = { _ ("water"), _ ("ml"), 0 },
    [TEMPER_URGE_HUNGER] = { _ ("energy"), _ ("kcal"), 0 },
    [TEMPER_URGE_URINATION] = { _ ("bladder"), _ ("ml"), 0 },
    [TEMPER_URGE_SLEEPINESS] = { _ ("sleep pressure"), NULL, 2 },
  };

  return measures[urge];
}

char *
temper_urge_describe_level (TemperUrge urge, double level)
{
  const TemperMeasure measure = temper_urge_measure (urge);
  const TemperDigits digits = temper_digits_fixed (level, measure.decimals);

  return measure.unit ? g_strdup_printf (_ ("%s %s"), digits.text, measure.unit)
                      : g_strdup_printf (_ ("drive %s"), digits.text);
}

TemperColour
temper_grade_colour (int grade)
{
  static const int colours[N_ZONES] = {
    0x8fe0b0, 0xf0e468, 0xf9b840, 0xf07f22, 0xd63a26, 0x9c1045
  };

  return TEMPER_RGB (colours[grade]);
}

TemperNeedGauge
temper_need_gauge (const TemperPhysique *physique, const TemperLevels *levels, TemperUrge urge)
{
  TemperNeedGauge gauge = { urge, temper_mage_level (levels, urge),
                            temper_mage_urgency (physique, levels, urge),
                            .grade = temper_mage_grade (physique, levels, urge),
                            .wins = temper_mage_winner (physique, levels) == urge };

  for (int grade = 1; grade <= TEMPER_TOP_GRADE; grade++)
    gauge.bounds[grade - 1] = temper_mage_bound (physique, urge, grade);
  return gauge;
}

double
temper_need_gauge_height (const TemperTheme *theme)
{
  return round (3.6 * temper_text_line_height (theme));
}

double
temper_need_gauge_x_of (double width, double urgency)
{
  return round (INSET + temper_clamp (urgency / N_ZONES, 0, 1) * (width - 2 * INSET));
}

static void
draw_zones (cairo_t *cr, const TemperTheme *theme, const TemperNeedGauge *gauge, TemperBox band)
{
  const int decimals = temper_urge_measure (gauge->urge).decimals;

  for (int grade = 0; grade < N_ZONES; grade++) {
    const double left = temper_need_gauge_x_of (band.width, grade);
    const double width = temper_need_gauge_x_of (band.width, grade + 1) - left;
    const bool is_present = grade == gauge->grade;

    /* The present grade's number keeps clear of the needle. */
    const double across = !is_present ? 0.5 : gauge->urgency - grade < 0.5 ? 0.76 : 0.24;

    temper_path_rounded (cr, (TemperBox){ left + 1, band.y, width - 2, band.height }, 3);
    temper_colour_use (cr, temper_grade_colour (grade), is_present ? 1 : 0.26);
    cairo_fill (cr);
    if (is_present)
      temper_colour_use (cr, TEMPER_RGB (grade > 3 ? 0xffffff : 0x000000), 1);
    else
      temper_theme_use_ink (cr, theme, 0.55);
    temper_text_draw (cr, theme, temper_digits (grade).text, (TemperTextStyle){ 0.72, is_present },
                      (TemperVec){ left + across * width, band.y + band.height / 2 },
                      (TemperVec){ 0.5, 0.5 });
    temper_theme_use_ink (cr, theme, 0.65);
    if (grade > 0)
      temper_text_draw (cr, theme, temper_digits_fixed (gauge->bounds[grade - 1], decimals).text,
                        (TemperTextStyle){ 0.68, false, width },
                        (TemperVec){ left, band.y + band.height + 2 }, (TemperVec){ 0.5, 0 });
  }
}

static void
draw_needle (cairo_t *cr, const TemperTheme *theme, double x, TemperBox band)
{
  temper_path_rounded (cr, (TemperBox){ x - 2.5, band.y - 3.5, 5, band.height + 6 }, 2.5);
  temper_colour_use (cr, theme->ink, 1);
  cairo_fill_preserve (cr);
  temper_colour_use (cr, theme->paper, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

/* Gives how wide they were. */
static double
draw_words (cairo_t *cr, const TemperTheme *theme, const char *text, TemperTextStyle style,
            TemperVec at, double anchor)
{
  g_autoptr (PangoLayout) layout = temper_text_layout (cr, theme, text, style);

  temper_text_show (cr, layout, at, (TemperVec){ anchor, 0.5 });
  return temper_text_size (layout).x;
}

static void
draw_badge (cairo_t *cr, const TemperTheme *theme, TemperColour colour, TemperVec right)
{
  g_autoptr (PangoLayout) word =
      temper_text_layout (cr, theme, C_ ("need", "wins"), (TemperTextStyle){ 0.68, true });
  const TemperVec size = temper_vec_add (temper_text_size (word), (TemperVec){ 10, 1 });

  temper_path_rounded (
      cr, (TemperBox){ right.x - size.x, round (right.y - size.y / 2), size.x, size.y },
      size.y / 2);
  temper_colour_use (cr, colour, 1);
  cairo_fill (cr);
  temper_colour_use (cr, theme->paper, 1);
  temper_text_show (cr, word, (TemperVec){ right.x - size.x / 2, right.y },
                    (TemperVec){ 0.5, 0.5 });
}

static void
draw_caption (cairo_t *cr, const TemperTheme *theme, const TemperNeedGauge *gauge,
              const TemperNeedCaption *caption, TemperVec end)
{
  g_autofree char *level = temper_urge_describe_level (gauge->urge, gauge->level);
  double left = INSET + 1;
  double right = end.x;

  temper_colour_use (cr, caption->is_second ? caption->colour : theme->ink, 1);
  left += 6 + draw_words (cr, theme, caption->title, (TemperTextStyle){ 0.85, true, 0.45 * end.x },
                          (TemperVec){ left, end.y }, 0);
  temper_colour_use (cr, theme->ink, 1);
  right -= 5 + draw_words (cr, theme, level, (TemperTextStyle){ 0 }, end, 1);
  temper_theme_use_ink (cr, theme, 0.75);
  draw_words (cr, theme, caption->feeling, (TemperTextStyle){ .max_width = MAX (right - left, 1) },
              (TemperVec){ left, end.y }, 0);
}

void
temper_need_gauge_draw (cairo_t *cr, const TemperTheme *theme, const TemperNeedGauge *gauge,
                        const TemperNeedCaption *caption, double width)
{
  const double line = temper_text_line_height (theme);
  const double height = temper_need_gauge_height (theme);
  const TemperBox band = { 0, round (1.55 * line), width, round (line) };

  if (gauge->wins) {
    temper_path_rounded (cr, (TemperBox){ 0.5, 0.5, width - 1, height - 1 }, 8);
    temper_colour_use (cr, caption->colour, 0.1);
    cairo_fill_preserve (cr);
    temper_colour_use (cr, caption->colour, 0.7);
    cairo_set_line_width (cr, 1);
    cairo_stroke (cr);
    draw_badge (cr, theme, caption->colour, (TemperVec){ width - 3, height - 0.52 * line });
  }
  draw_caption (cr, theme, gauge, caption, (TemperVec){ width - INSET - 1, round (0.8 * line) });
  draw_zones (cr, theme, gauge, band);
  draw_needle (cr, theme, temper_need_gauge_x_of (width, gauge->urgency), band);
}
