#pragma once

#include <glib.h>
#include <stdbool.h>

/* Composite behaviours: how the best atom of each part of the body is joined with the others. */

typedef enum {
  TEMPER_BODY_PART_FACE,
  TEMPER_BODY_PART_UPPER,
  TEMPER_BODY_PART_LOWER,
  TEMPER_N_BODY_PARTS
} TemperBodyPart;

/* A parallel behaviour, as a bit for each part whose best atom is in it. */
typedef guint8 TemperParallel;

enum { TEMPER_MOST_PARALLELS = (1 << TEMPER_N_BODY_PARTS) - 1 };

static inline bool
temper_parallel_has (TemperParallel self, TemperBodyPart part)
{
  return (self >> part & 1) != 0;
}

/* A will's level after one choice. The change is the sum of the stimuli and the effects. */
double temper_will_update (double level, double base, double gain, double change);

/* The mean score of its atoms; 0 if one of them scores nothing, and so is not there to be done. */
double temper_parallel_score (TemperParallel self, const double scores[TEMPER_N_BODY_PARTS]);

/* Lists those whose score is the best, or above this share of it. Returns how many. */
int temper_choice_offer (const double scores[TEMPER_N_BODY_PARTS], double similarity,
                         TemperParallel offered[TEMPER_MOST_PARALLELS]);

/* How far one behaviour's effects on the wills undo another's. */
double temper_effectiveness (const double *first, const double *second, int n_wills);

/* The one with the greatest positive effectiveness, then the highest score; 0 if there is none. */
TemperParallel temper_sequence_pick (const double scores[TEMPER_N_BODY_PARTS],
                                     const double effectiveness[TEMPER_N_BODY_PARTS]);
