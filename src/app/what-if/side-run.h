#pragma once

#include "app/session/session.h"
#include "app/what-if/script.h"

/* A run of another text, kept beside a session's own and on its playhead. */
typedef struct TemperSideRun TemperSideRun;

/* Calls func (data) as results come. The session must outlast it. */
TemperSideRun *temper_side_run_new (TemperSession *session, void (*func) (gpointer), gpointer data);
void temper_side_run_free (TemperSideRun *self);

/* Runs the script on the seed, tracking whom the session has chosen, unless it or the session has
 * just that run already. NULL lets go of the run. */
void temper_side_run_follow (TemperSideRun *self, TemperScript *script, guint64 seed);

/* NULL until something is known. */
TemperTrace *temper_side_run_get_trace (const TemperSideRun *self);

/* Moves it to the session's time, as far as the run goes. NULL until it has first come so far. */
TemperPlayhead *temper_side_run_seek (TemperSideRun *self);

/* Why the script cannot be run any more, or NULL. */
const char *temper_side_run_get_problem (const TemperSideRun *self);
