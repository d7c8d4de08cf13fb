#pragma once

#include "engine/motives.h"
#include "paint/theme.h"

/* A contest: each side's force with the totals that its die can give, and the exact chance. */

/* The contest is as it stood when it was held, or else as it would go now. */
typedef struct {
  const TemperTheme *theme;
  const TemperModel *model;
  TemperContest contest;
  double held_at; /* NAN until then, and no rolls are shown */
} TemperContestCard;

double temper_contest_card_height (const TemperTheme *theme);
void temper_contest_card_draw (cairo_t *cr, const TemperContestCard *self, double width);

/* The same in words, as a new string. */
char *temper_contest_card_describe (const TemperContestCard *self);
