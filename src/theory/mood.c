#include "theory/mood.h"

#include "base/maths.h"

TemperPad
temper_mood_of_personality (TemperBigFive t)
{
  const double stability = -t.neuroticism;
  TemperPad rest = { {
      0.21 * t.extraversion + 0.59 * t.agreeableness + 0.19 * stability,
      0.15 * t.openness + 0.30 * t.agreeableness - 0.57 * stability,
      0.25 * t.openness + 0.17 * t.conscientiousness + 0.60 * t.extraversion -
          0.32 * t.agreeableness,
  } };

  for (int i = 0; i < TEMPER_N_PAD_AXES; i++)
    rest.axes[i] = temper_clamp (rest.axes[i], -1, 1);
  return rest;
}

TemperPad
temper_mood_point_of (const char *folded_name)
{
  /* OCC's emotions, with the name of the nearest in PAC's list. */
  static const struct {
    const char *name, *pac_name;
    TemperPad point;
  } known[] = {
    { "admiration", NULL, { { 0.5, 0.3, -0.2 } } },
    { "anger", NULL, { { -0.51, 0.59, 0.25 } } },
    { "disappointment", "disappointed", { { -0.3, 0.1, -0.4 } } },
    { "distress", "unhappy", { { -0.4, -0.2, -0.5 } } },
    { "fear", "apprehensive", { { -0.64, 0.6, -0.43 } } },
    { "fears_confirmed", NULL, { { -0.5, -0.3, -0.7 } } },
    { "gloating", NULL, { { 0.3, -0.3, -0.1 } } },
    { "gratification", NULL, { { 0.6, 0.5, 0.4 } } },
    { "gratitude", "grateful", { { 0.4, 0.2, -0.3 } } },
    { "happy_for", NULL, { { 0.4, 0.2, 0.2 } } },
    { "hate", NULL, { { -0.6, 0.6, 0.3 } } },
    { "hope", "hopeful", { { 0.2, 0.2, -0.1 } } },
    { "joy", "glad", { { 0.4, 0.2, 0.1 } } },
    { "love", NULL, { { 0.3, 0.1, 0.2 } } },
    { "pity", NULL, { { -0.4, -0.2, -0.5 } } },
    { "pride", NULL, { { 0.4, 0.3, 0.3 } } },
    { "relief", "relieved", { { 0.2, -0.3, 0.4 } } },
    { "remorse", "guilty", { { -0.3, 0.1, -0.6 } } },
    { "reproach", NULL, { { -0.3, -0.1, 0.4 } } },
    { "resentment", NULL, { { -0.2, -0.3, -0.2 } } },
    { "satisfaction", NULL, { { 0.3, -0.2, 0.4 } } },
    { "shame", NULL, { { -0.3, 0.1, -0.6 } } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (g_str_equal (known[i].name, folded_name) || g_strcmp0 (known[i].pac_name, folded_name) == 0)
      return known[i].point;
  return (TemperPad){ { 0 } };
}

static double
dot (TemperPad a, TemperPad b)
{
  return a.axes[0] * b.axes[0] + a.axes[1] * b.axes[1] + a.axes[2] * b.axes[2];
}

double
temper_mood_congruence (TemperPad mood, TemperPad point)
{
  const double length = sqrt (dot (point, point));

  return length > 0 ? dot (mood, point) / length : 0;
}

void
temper_pulls_add (TemperPulls *self, TemperPad point, double rate)
{
  for (int i = 0; i < TEMPER_N_PAD_AXES; i++)
    self->weighted.axes[i] += rate * point.axes[i];
  self->rate += rate;
}

TemperPad
temper_mood_after (TemperPad mood, const TemperPulls *pulls, double seconds)
{
  const double share = 1 - temper_exp (-pulls->rate * seconds);

  for (int i = 0; i < TEMPER_N_PAD_AXES && pulls->rate > 0; i++)
    mood.axes[i] += share * (pulls->weighted.axes[i] / pulls->rate - mood.axes[i]);
  return mood;
}
