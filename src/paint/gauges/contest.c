#include "paint/gauges/contest.h"

#include "base/i18n.h"
#include "paint/axis.h"
#include "paint/text.h"

enum { INSET = 8, BAR = 10 };

/* In lines of text. */
#define SIDE_HEIGHT 2.3

typedef struct {
  double low, high;
} Span;

static TemperDigits
tidy (double value)
{
  return temper_digits (round (100 * value) / 100);
}

static const TemperThing *
agent_of (const TemperContestCard *self, const TemperSide *side)
{
  return &self->model->things[side->agent];
}

static char *
name_side (const TemperContestCard *self, const TemperSide *side)
{
  const TemperPart *plan = agent_of (self, side)->blueprint->plans[side->plan].part;

  return plan->name ? g_strdup_printf (_ ("%s: %s"), agent_of (self, side)->label, plan->label)
                    : g_strdup (agent_of (self, side)->label);
}

static char *
describe_sum (const TemperContestCard *self, const TemperSide *side)
{
  if (side->is_preset || (side->die > 0 && !isnan (self->held_at)))
    return g_strdup_printf ("%s + %d = %s", tidy (side->force).text, side->roll,
                            tidy (side->force + side->roll).text);

  /* Translators: a force and a die, as in "53 + d20". */
  return side->die > 0 ? g_strdup_printf (_ ("%s + d%d"), tidy (side->force).text, side->die)
                       : g_strdup (tidy (side->force).text);
}

static char *
describe_chance (const TemperContestCard *self)
{
  return g_strdup_printf (_ ("%s wins %s%% of the time"),
                          agent_of (self, &self->contest.own)->label,
                          tidy (100 * self->contest.chance).text);
}

static char *
describe_outcome (const TemperContestCard *self)
{
  const TemperContest *contest = &self->contest;

  if (isnan (self->held_at))
    return g_strdup (contest->share_of_ties == 0
                         ? _ ("Not yet held. A tie goes to the one opposed.")
                         : _ ("Not yet held."));

  g_autofree char *moment = temper_axis_moment (self->model, self->held_at);
  return g_strdup_printf (_ ("At %s, %s won."), moment,
                          agent_of (self, contest->wins ? &contest->own : &contest->other)->label);
}

char *
temper_contest_card_describe (const TemperContestCard *self)
{
  g_autofree char *own = name_side (self, &self->contest.own);
  g_autofree char *other = name_side (self, &self->contest.other);
  g_autofree char *own_sum = describe_sum (self, &self->contest.own);
  g_autofree char *other_sum = describe_sum (self, &self->contest.other);
  g_autofree char *chance = describe_chance (self);
  g_autofree char *outcome = describe_outcome (self);

  return g_strdup_printf (_ ("%s, %s, against %s, %s. %s. %s"), own, own_sum, other, other_sum,
                          chance, outcome);
}

/* Each total that it can reach is a cell one wide. */
static Span
totals_of (const TemperSide *side)
{
  const bool rolls = side->die > 0 && !side->is_preset;

  return (Span){ side->force + (rolls ? 1 : side->roll) - 0.5,
                 side->force + (rolls ? side->die : side->roll) + 0.5 };
}

static double
x_of (Span scale, double width, double total)
{
  return round (INSET + (total - scale.low) / (scale.high - scale.low) * (width - 2 * INSET));
}

static void
draw_totals (cairo_t *cr, const TemperContestCard *self, const TemperSide *side, Span scale,
             TemperBox track)
{
  const Span totals = totals_of (side);
  const TemperColour colour = temper_theme_colour_of (self->theme, self->model, side->agent);
  const bool has_cells = x_of (scale, track.width, scale.low + 1) - INSET >= 4;
  const int n_cells = has_cells ? (int)round (totals.high - totals.low) : 1;
  const double cell = (totals.high - totals.low) / MAX (n_cells, 1);
  const double rolled = x_of (scale, track.width, side->force + side->roll);

  temper_path_rounded (cr, (TemperBox){ INSET, track.y, track.width - 2 * INSET, BAR }, 3);
  temper_theme_use_ink (cr, self->theme, 0.08);
  cairo_fill (cr);
  for (int i = 0; i < n_cells; i++) {
    const double left = x_of (scale, track.width, totals.low + i * cell);
    cairo_rectangle (cr, left, track.y,
                     MAX (x_of (scale, track.width, totals.low + (i + 1) * cell) - left - 1, 2),
                     BAR);
  }
  temper_colour_use (cr, colour, isnan (self->held_at) ? 0.85 : 0.4);
  cairo_fill (cr);
  if (isnan (self->held_at))
    return;
  cairo_arc (cr, rolled, track.y + BAR / 2.0, 6.5, 0, 2 * G_PI);
  temper_colour_use (cr, colour, 1);
  cairo_fill_preserve (cr);
  temper_colour_use (cr, self->theme->ink, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

static void
draw_side (cairo_t *cr, const TemperContestCard *self, const TemperSide *side, Span scale,
           TemperBox box)
{
  g_autofree char *name = name_side (self, side);
  g_autofree char *text = describe_sum (self, side);
  g_autoptr (PangoLayout) sum =
      temper_text_layout (cr, self->theme, text, (TemperTextStyle){ 0.85, true });

  temper_colour_use (cr, self->theme->ink, 1);
  temper_text_show (cr, sum, (TemperVec){ box.width - INSET, box.y }, (TemperVec){ 1, 0 });
  temper_text_draw (
      cr, self->theme, name,
      (TemperTextStyle){ 0.85, false, MAX (box.width - 3 * INSET - temper_text_size (sum).x, 1) },
      (TemperVec){ INSET, box.y }, (TemperVec){ 0, 0 });
  draw_totals (cr, self, side, scale,
               (TemperBox){ 0, round (box.y + temper_text_size (sum).y + 3), box.width });
}

double
temper_contest_card_height (const TemperTheme *theme)
{
  return round ((2 * SIDE_HEIGHT + 3.4) * temper_text_line_height (theme));
}

void
temper_contest_card_draw (cairo_t *cr, const TemperContestCard *self, double width)
{
  const double line = temper_text_line_height (self->theme);
  const Span own = totals_of (&self->contest.own);
  const Span other = totals_of (&self->contest.other);
  const Span both = { MIN (own.low, other.low), MAX (own.high, other.high) };
  const double margin = MAX ((20 - (both.high - both.low)) / 2, 0.02 * (both.high - both.low));
  const Span scale = { both.low - margin, both.high + margin };
  g_autofree char *chance = describe_chance (self);
  g_autofree char *outcome = describe_outcome (self);

  draw_side (cr, self, &self->contest.own, scale, (TemperBox){ 0, 0.4 * line, width });
  draw_side (cr, self, &self->contest.other, scale,
             (TemperBox){ 0, (0.4 + SIDE_HEIGHT) * line, width });
  temper_colour_use (cr, self->theme->ink, 1);
  temper_text_draw (cr, self->theme, chance, (TemperTextStyle){ 0.85, true, width - 2 * INSET },
                    (TemperVec){ INSET, (0.6 + 2 * SIDE_HEIGHT) * line }, (TemperVec){ 0, 0 });
  temper_theme_use_ink (cr, self->theme, 0.75);
  temper_text_draw (cr, self->theme, outcome, (TemperTextStyle){ .max_width = width - 2 * INSET },
                    (TemperVec){ INSET, (1.9 + 2 * SIDE_HEIGHT) * line }, (TemperVec){ 0, 0 });
}
