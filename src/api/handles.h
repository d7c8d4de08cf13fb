#pragma once

/* What stands behind the handles of temper.h. Messages about a wrong call are for programmers, so
 * they are not translated. */

#include "api/temper.h"
#include "engine/sim.h"

/* Counted by g_atomic_rc_box: once for the caller, and once for each run. */
struct TemperScenario {
  TemperModel *model;
  TemperScenarioInfo info;
  TemperThingInfo *things;
};

typedef struct TemperHost TemperHost;

/* Texts that have been compiled, since a game asks the same in every frame. */
typedef struct {
  TemperArena *arena;
  GHashTable *by_text;
  gsize n_bytes; /* of all that was tried */
} TemperCompiled;

struct TemperRun {
  TemperScenario *scenario;
  const TemperModel *model;
  TemperSim *sim;
  guint64 seed;
  char *error;
  bool is_stepping;
  bool is_abandoned; /* it was freed from a callback, and goes when the step ends */

  TemperWorldCallback act, sense;
  void *data;
  TemperHost *host; /* the sim's world; NULL if that is the plane alone */

  TemperCompiled readings, targets;
  GArray *impositions;      /* for the next step */
  GPtrArray *imposed_paths; /* of those, by which another run can find its own targets */

  TemperPositionInfo *positions; /* by thing; NULL until one is asked for */
  GArray *events, *event_infos;
  GStringChunk *event_names;
};

/* problems.c. The caller may not want them. */
void temper_problems_hand_over (const TemperDiagnostics *diagnostics, TemperProblems **problems);
void temper_problems_hand_over_one (const char *message, TemperProblems **problems);

/* run.c. Keeps the message and returns the result. */
TemperResult temper_run_fail (TemperRun *self, TemperResult result, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
TemperResult temper_run_fault (TemperRun *self, const TemperDiagnostics *diagnostics);

/* False, with the message kept, if there is no such thing or agent. */
bool temper_run_check_thing (TemperRun *self, int thing);
bool temper_run_check_agent (TemperRun *self, int agent);

/* paths.c */
void temper_run_init_paths (TemperRun *self);
void temper_run_clear_paths (TemperRun *self);
void temper_run_copy_impositions (TemperRun *to, const TemperRun *from);

/* events.c */
void temper_run_keep_event (const TemperEvent *event, void *run);
void temper_run_forget_events (TemperRun *self);
