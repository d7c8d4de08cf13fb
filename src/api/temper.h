/* libtemper: Temper's characters in your own program. The manual's page is docs/embedding.md.
 *
 * - Any number of threads may share a scenario. A run is for one thread at a time.
 * - A bad argument, NULL included, gets a result other than TEMPER_OK, or NULL, and has no effect.
 * - Every struct and string that you are given is the library's. Later versions may add fields at
 *   the end of a struct and values at the end of an enum, so never make an array of such structs.
 * - Text is UTF-8, lengths are metres, times are seconds and angles are degrees. x runs right and
 *   y up; heading 0 is right and 90 is up. */

#ifndef TEMPER_H
#define TEMPER_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Rises when something is added. The function gives that of the library in use. */
#define TEMPER_API_VERSION 1
int temper_api_version (void);

typedef struct TemperProblems TemperProblems; /* errors and warnings about files */
typedef struct TemperScenario TemperScenario; /* a loaded file, which never changes */
typedef struct TemperRun TemperRun;           /* a scenario being played from a seed */

typedef enum {
  TEMPER_OK = 0,
  TEMPER_BAD_ARGUMENT = 1, /* NULL, not a finite number, no such thing, out of range */
  TEMPER_BAD_PATH = 2,     /* the path or expression is wrong, or cannot take this change */
  TEMPER_OUT_OF_ORDER = 3, /* the call cannot be made at this moment */
  TEMPER_FAULT = 4,        /* a division by zero, or a limit of the engine */
  TEMPER_REFUSED = 5       /* see temper_run_answer */
} TemperResult;

/* Problems */

typedef struct {
  int is_error;     /* or else a warning */
  int line, column; /* from 1; 0 if it is not at one place */
  const char *file; /* NULL if no file is at fault */
  const char *message;
} TemperProblemInfo;

/* NULL past the last. */
const TemperProblemInfo *temper_problems_get (const TemperProblems *problems, int index);

/* A line each, as temper-cli prints them. Empty for NULL. */
const char *temper_problems_text (const TemperProblems *problems);
void temper_problems_free (TemperProblems *problems);

/* Scenarios */

/* These give NULL at any error. Overrides is NULL, or a list of PATH=VALUE that ends in NULL and
 * acts like --set. Unless problems is NULL, it receives a list to free, or NULL if there are none.
 * The path of a text names it in messages, and is where its includes are looked for. */
TemperScenario *temper_scenario_load_file (const char *path, const char *const *overrides,
                                           TemperProblems **problems);
TemperScenario *temper_scenario_load_text (const char *path, const char *text, size_t length,
                                           const char *const *overrides, TemperProblems **problems);

/* Its runs may outlive it. */
void temper_scenario_free (TemperScenario *scenario);

typedef struct {
  const char *title;
  uint64_t seed;
  int64_t last_tick; /* where temper-cli stops; a run may go on */
  double step;       /* the length of a tick */
  double width, height;
  int n_things, n_agents;
} TemperScenarioInfo;

const TemperScenarioInfo *temper_scenario_info (const TemperScenario *scenario);

/* Things are numbered from 0, agents first. */
#define TEMPER_NO_THING (-1)

typedef enum {
  TEMPER_THING_AGENT = 0,
  TEMPER_THING_OBJECT = 1,
  TEMPER_THING_PLACE = 2
} TemperThingType;

typedef struct {
  const char *name, *label;
  const char *kind; /* empty if it has none */
  TemperThingType type;
  double radius;
} TemperThingInfo;

/* TEMPER_NO_THING, or NULL, if there is none such. */
int temper_scenario_find_thing (const TemperScenario *scenario, const char *name);
const TemperThingInfo *temper_scenario_thing (const TemperScenario *scenario, int thing);

/* Runs */

/* It stands at tick -1. The first step is tick 0, in which no time passes. */
TemperRun *temper_run_new (const TemperScenario *scenario, uint64_t seed,
                           TemperProblems **problems);
void temper_run_free (TemperRun *run);

/* The cause and mend of the latest call on this run that failed. Good until the next one fails. */
const char *temper_run_error (const TemperRun *run);

/* After a fault the run can be read and copied to, but not stepped. */
TemperResult temper_run_step (TemperRun *run);
int64_t temper_run_tick (const TemperRun *run);

/* Puts a run in the state of another, with its seed and the changes that wait for its next step.
 * They must be of one scenario. If one has its own act, or its own sense, so must the other. */
TemperResult temper_run_copy (TemperRun *to, const TemperRun *from);

/* These take a path or any expression, as --watch does. As a number, a thing is 1 and none is 0. */
TemperResult temper_run_read (TemperRun *run, const char *expression, double *value);
TemperResult temper_run_read_thing (TemperRun *run, const char *expression, int *thing);

/* These take effect in the next step, in order, just as in an <at> entry for that tick. A stir adds
 * to an emotion, a need or a will; its source is whom that is about, or TEMPER_NO_THING. */
TemperResult temper_run_set (TemperRun *run, const char *path, double value);
TemperResult temper_run_set_thing (TemperRun *run, const char *path, int thing);
TemperResult temper_run_stir (TemperRun *run, const char *path, double amount, int source);
TemperResult temper_run_steer (TemperRun *run, int agent, double heading, double seconds);

typedef struct {
  double x, y, heading, altitude;
  double velocity_x, velocity_y;
} TemperPositionInfo;

/* As it is now. Good until this is next called for the same thing. */
const TemperPositionInfo *temper_run_position (TemperRun *run, int thing);

/* A row of --events. */
typedef struct {
  uint64_t id;
  int64_t tick;
  int agent, target;
  const char *kind; /* such as "emotion_on"; later versions may add kinds */
  const char *name;
  const char *text; /* the words of a "say" or a "warning"; else NULL */
  double value;     /* NaN if it has none */
  const uint64_t *causes;
  int n_causes;
} TemperEventInfo;

/* The events of the latest step; NULL past the last. Good until the next step or copy. */
const TemperEventInfo *temper_run_event (TemperRun *run, int index);

/* A world of your own */

typedef void (*TemperWorldCallback) (TemperRun *run, void *data);

/* Each step calls act, in which you move things, and then sense, in which you say who perceives
 * what. Where one is NULL, Temper's own plane does that half. Both must return to their caller. */
TemperRun *temper_run_new_in_world (const TemperScenario *scenario, uint64_t seed,
                                    TemperWorldCallback act, TemperWorldCallback sense, void *data,
                                    TemperProblems **problems);

typedef enum {
  TEMPER_VERB_GO = 0,      /* to within a distance of x and y, at speed */
  TEMPER_VERB_FLEE = 1,    /* from x and y, at speed */
  TEMPER_VERB_WALK = 2,    /* along the heading, at speed */
  TEMPER_VERB_FACE = 3,    /* x and y */
  TEMPER_VERB_RISE = 4,    /* be at the altitude that amount holds */
  TEMPER_VERB_CONSUME = 5, /* an amount of the thing */
  TEMPER_VERB_TAKE = 6,    /* the thing */
  TEMPER_VERB_DROP = 7,    /* the thing */
  TEMPER_VERB_PUSH = 8     /* the thing, along the heading, at the speed that amount holds */
} TemperVerb;

typedef struct {
  TemperVerb verb;
  int agent, thing;
  double x, y;    /* where the agent believes its aim to be; with none, where it stands */
  double heading; /* the straight way to do it */
  double speed, within, amount;
} TemperActionInfo;

typedef enum {
  TEMPER_ANSWER_RUNNING = 0, /* not yet; the same as no answer */
  TEMPER_ANSWER_DONE = 1,    /* it has arrived, or had this mouthful, or handled the thing */
  TEMPER_ANSWER_FAILED = 2   /* it cannot be done, so the step of its plan fails */
} TemperAnswerKind;

/* In act: what agents want to do in this tick; NULL past the last. Good until act returns. */
const TemperActionInfo *temper_run_action (TemperRun *run, int index);

/* In act, once for an action. TEMPER_REFUSED if it cannot be done after all, and so has failed:
 * the thing is used up, fixed or another's. */
TemperResult temper_run_answer (TemperRun *run, int index, TemperAnswerKind answer);

/* In act: where a thing now is, within the scenario's width and height. Others stay put. */
TemperResult temper_run_set_position (TemperRun *run, int thing, double x, double y, double heading,
                                      double altitude);

enum {
  TEMPER_SENSE_SIGHT = 1,
  TEMPER_SENSE_SMELL = 2,
  TEMPER_SENSE_HEARING = 4, /* within earshot: it hears the thing's sounds and calls, if any */
  TEMPER_SENSE_BARRIER = 8  /* with another: something stands between, so it is not in reach */
};

/* In sense: for this tick, the agent perceives the thing at x and y by the sum of these senses. */
TemperResult temper_run_perceive (TemperRun *run, int agent, int thing, unsigned senses, double x,
                                  double y);

#ifdef __cplusplus
}
#endif

#endif
