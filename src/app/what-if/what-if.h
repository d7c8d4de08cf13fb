#pragma once

#include "app/session/session.h"
#include "app/what-if/contrast.h"
#include "app/what-if/script.h"

/* What a session's run is held against: the ghost of the run before the last gesture, or else a
 * pinned run.
 *
 * Signals:
 *   "changed"       either run has, or what is known of how they differ
 *   "pins-changed"  the list of pinned runs has, or a name, or which are compared */
#define TEMPER_TYPE_WHAT_IF (temper_what_if_get_type ())
G_DECLARE_FINAL_TYPE (TemperWhatIf, temper_what_if, TEMPER, WHAT_IF, GObject)

/* Made when it is first asked for. It belongs to the session. */
TemperWhatIf *temper_what_if_of (TemperSession *session);

/* The back run is drawn faintly behind the front one, or to its left. */
typedef enum { TEMPER_SIDE_BACK, TEMPER_SIDE_FRONT, TEMPER_N_SIDES } TemperSide;

/* NULL where there is none. The front one may not have reached the playhead yet. */
TemperTrace *temper_what_if_get_trace (TemperWhatIf *self, TemperSide side);

/* At the session's time, or NULL. This may cost a seek. */
TemperPlayhead *temper_what_if_seek (TemperWhatIf *self, TemperSide side);

const char *temper_what_if_get_name (TemperWhatIf *self, TemperSide side);
const char *temper_what_if_get_problem (TemperWhatIf *self, TemperSide side); /* or NULL */
TemperContrast *temper_what_if_get_contrast (TemperWhatIf *self);

bool temper_what_if_has_ghost (TemperWhatIf *self);
void temper_what_if_dismiss_ghost (TemperWhatIf *self);

/* A pinned run is only its text, and is run when it is compared. */
typedef struct {
  char *name;
  TemperScript *script;
} TemperPinnedRun;

/* These give the pinned run that there is already, if one has the same text. */
TemperPinnedRun *temper_what_if_pin_run (TemperWhatIf *self);
TemperPinnedRun *temper_what_if_pin_ghost (TemperWhatIf *self);

/* Of TemperPinnedRun, oldest first. They go when another scenario is opened. */
GPtrArray *temper_what_if_get_pinned_runs (TemperWhatIf *self);
void temper_what_if_rename (TemperWhatIf *self, TemperPinnedRun *run, const char *name);
void temper_what_if_unpin (TemperWhatIf *self, TemperPinnedRun *run);

/* Both are run on the session's seed. NULL is the session's own run, so two end the comparison. */
void temper_what_if_compare (TemperWhatIf *self, TemperPinnedRun *back, TemperPinnedRun *front);
TemperPinnedRun *temper_what_if_get_compared (TemperWhatIf *self, TemperSide side);
bool temper_what_if_is_comparing (TemperWhatIf *self);

/* Calls a view's function, with the view, on a signal of the session's what-if. */
void temper_what_if_watch (TemperSession *session, const char *signal, GCallback func,
                           gpointer view);
