#pragma once

#include <glib.h>

/* Motivational force from a profile of Murray's needs, and contests between two forces. */

enum { TEMPER_N_MURRAY_NEEDS = 27 };

typedef enum {
  TEMPER_ROLE_PRIMARY,
  TEMPER_ROLE_SECONDARY,
  TEMPER_ROLE_OPPOSING,
  TEMPER_N_ROLES
} TemperRole;

/* A bit for each need. */
typedef guint32 TemperMurraySet;

/* Equation 2. The factors are by role: 1, gamma, and minus gamma. */
double temper_murray_force (const double *profile, const TemperMurraySet *needs,
                            const double *factors);

typedef struct {
  double force;
  int die; /* its sides; 0 rolls nothing */
} TemperContender;

/* The roll for a lot from 0 up to 1. */
int temper_murray_roll (int die, double lot);

/* The exact chance that the first beats the second by equation 3, given its share of the ties. */
double temper_murray_chance (TemperContender first, TemperContender second, double share_of_ties);
