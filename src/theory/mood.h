#pragma once

#include <stdbool.h>

/* Mood as a point in the space of pleasure, arousal and dominance, each from -1 to 1. */

typedef enum {
  TEMPER_PAD_PLEASURE,
  TEMPER_PAD_AROUSAL,
  TEMPER_PAD_DOMINANCE,
  TEMPER_N_PAD_AXES
} TemperPadAxis;

typedef struct {
  double axes[TEMPER_N_PAD_AXES];
} TemperPad;

/* The Big Five, each from -1 to 1. */
typedef struct {
  double openness, conscientiousness, extraversion, agreeableness, neuroticism;
} TemperBigFive;

/* Mehrabian's resting point. */
TemperPad temper_mood_of_personality (TemperBigFive traits);

/* Where an emotion of a well-known name lies. The origin for any other. */
TemperPad temper_mood_point_of (const char *folded_name);

/* How far a mood goes in the direction of an emotion's point; 0 for the origin. */
double temper_mood_congruence (TemperPad mood, TemperPad point);

/* Points that each draw the mood towards themselves, at a rate for each second. */
typedef struct {
  TemperPad weighted;
  double rate;
} TemperPulls;

void temper_pulls_add (TemperPulls *self, TemperPad point, double rate);

/* Exact for steady pulls, however long the time. */
TemperPad temper_mood_after (TemperPad mood, const TemperPulls *pulls, double seconds);
