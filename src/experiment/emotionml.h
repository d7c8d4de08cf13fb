#pragma once

#include "engine/sim.h"

/* Writes every agent's emotions and mood as traces in W3C EmotionML 1.0. A trace holds all of one
 * emotion's samples in a row, so they are gathered first; a run with more than the budget is
 * written as several stretches, one after another. */
typedef struct TemperEmotionml TemperEmotionml;

enum { TEMPER_EMOTIONML_BUDGET = 2 << 20 }; /* samples */

typedef void (*TemperTextSink) (const GString *text, void *data);

TemperEmotionml *temper_emotionml_new (const TemperModel *model, gint64 ticks_per_sample,
                                       TemperTextSink sink, void *data);
void temper_emotionml_free (TemperEmotionml *self);

/* Call after every tick, from time 0 on. */
void temper_emotionml_observe (TemperEmotionml *self, TemperSim *sim);

/* Ends the document, however far the run has come. */
void temper_emotionml_finish (TemperEmotionml *self);
