#pragma once

#include "insight/why/why.h"

/* Puts questions to a run on another thread, since a replay of a crowd takes a while. */
typedef struct TemperAsker TemperAsker;

/* Called on the main thread, and takes the explanation over. That is NULL if there is none. */
typedef void (*TemperAnswerFunc) (TemperExplanation *explanation, gpointer data);

TemperAsker *temper_asker_new (TemperAnswerFunc func, gpointer data);
void temper_asker_free (TemperAsker *self);

/* One at a time: ask only when it is not busy. */
void temper_asker_ask (TemperAsker *self, TemperTrace *trace, const TemperQuestion *question);
bool temper_asker_is_busy (const TemperAsker *self);
