#pragma once

#include "engine/improvisation.h"
#include "paint/theme.h"

/* What an improvising agent has chosen, and the scores behind it. */

typedef struct {
  const TemperTheme *theme;
  const TemperRepertoire *repertoire;
  TemperColour colour; /* the agent's */
} TemperCompositeStyle;

/* As {(a || b) + c}; d, on a card. What is done now is lit, and the drawn branch is underlined. */
void temper_composite_draw (cairo_t *cr, const TemperCompositeStyle *style,
                            const TemperComposite *composite, TemperBox box);

/* A line of column titles, then a line for each score that has an atom. The atoms of the behaviour
 * are in bold. */
void temper_atom_scores_draw (cairo_t *cr, const TemperCompositeStyle *style,
                              const TemperAtomScore *scores, int count, TemperBehaviour behaviour,
                              TemperBox box);
