/* A game with a world of its own, in which Temper is only the dog's mind. The player strolls up and
 * shouts, and later calms the dog down.
 *
 *   cc yard.c $(pkg-config --cflags --libs temper) -lm -o yard
 *   ./yard yard.xml */

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <temper.h>

#define RADIAN 57.29577951308232
#define RANGE 7.0 /* of sight and hearing */

enum { N_THINGS = 3 };

typedef struct {
  double x, y, heading;
} Sprite;

typedef struct {
  const TemperScenario *scenario;
  const TemperScenarioInfo *info;
  Sprite sprites[N_THINGS]; /* by Temper's numbers */
  int player;
} Game;

static void
walk (const Game *game, Sprite *sprite, double heading, double speed)
{
  const double stride = speed * game->info->step;

  sprite->x = fmin (fmax (sprite->x + stride * cos (heading / RADIAN), 0), game->info->width);
  sprite->y = fmin (fmax (sprite->y + stride * sin (heading / RADIAN), 0), game->info->height);
  sprite->heading = heading;
}

static TemperAnswerKind
perform (Game *game, const TemperActionInfo *action)
{
  Sprite *sprite = &game->sprites[action->agent];

  switch (action->verb) {
  case TEMPER_VERB_GO:
    walk (game, sprite, action->heading, action->speed);
    return hypot (action->x - sprite->x, action->y - sprite->y) <= action->within
               ? TEMPER_ANSWER_DONE
               : TEMPER_ANSWER_RUNNING;
  case TEMPER_VERB_FLEE:
  case TEMPER_VERB_WALK:
  case TEMPER_VERB_FACE: /* whose speed is 0 */
    walk (game, sprite, action->heading, action->speed);
    return TEMPER_ANSWER_RUNNING;
  case TEMPER_VERB_CONSUME:
    return TEMPER_ANSWER_DONE;
  default: /* In this game nobody jumps or handles things. */
    return TEMPER_ANSWER_FAILED;
  }
}

static void
act (TemperRun *run, void *data)
{
  Game *game = data;
  const TemperActionInfo *action = NULL;

  for (int i = 0; (action = temper_run_action (run, i)); i++)
    temper_run_answer (run, i, perform (game, action));
  for (int thing = 0; thing < N_THINGS; thing++) {
    const Sprite *sprite = &game->sprites[thing];
    temper_run_set_position (run, thing, sprite->x, sprite->y, sprite->heading, 0);
  }
}

static void
sense (TemperRun *run, void *data)
{
  const Game *game = data;

  for (int agent = 0; agent < game->info->n_agents; agent++) {
    for (int thing = 0; thing < N_THINGS; thing++) {
      const Sprite *own = &game->sprites[agent];
      const Sprite *other = &game->sprites[thing];
      if (hypot (other->x - own->x, other->y - own->y) <= RANGE)
        temper_run_perceive (run, agent, thing, TEMPER_SENSE_SIGHT | TEMPER_SENSE_HEARING, other->x,
                             other->y);
    }
  }
}

/* What a keyboard would decide. */
static TemperResult
play (Game *game, TemperRun *run, int64_t tick)
{
  if (tick < 30)
    walk (game, &game->sprites[game->player], 180, 1.5);
  if (tick == 30)
    return temper_run_set (run, "Player.shouts", 1);
  return tick == 50 ? temper_run_stir (run, "Rex.fear", -0.4, game->player) : TEMPER_OK;
}

static void
tell (const Game *game, TemperRun *run)
{
  const TemperEventInfo *event = NULL;

  for (int i = 0; (event = temper_run_event (run, i)); i++)
    if (!strcmp (event->kind, "step_started") || !strcmp (event->kind, "sound"))
      printf ("%4.1f %s: %s\n", (double)event->tick * game->info->step,
              temper_scenario_thing (game->scenario, event->agent)->name, event->name);
}

static int
run_game (Game *game, TemperRun *run)
{
  for (int thing = 0; thing < N_THINGS; thing++) {
    const TemperPositionInfo *start = temper_run_position (run, thing);
    game->sprites[thing] = (Sprite){ start->x, start->y, start->heading };
  }
  for (int64_t tick = 0; tick <= game->info->last_tick; tick++) {
    if (play (game, run, tick) != TEMPER_OK || temper_run_step (run) != TEMPER_OK) {
      fprintf (stderr, "%s\n", temper_run_error (run));
      return 2;
    }
    tell (game, run);
  }
  return 0;
}

int
main (int argc, char **argv)
{
  TemperProblems *problems = NULL;
  TemperScenario *scenario =
      temper_scenario_load_file (argc > 1 ? argv[1] : "yard.xml", NULL, &problems);
  Game game = { .scenario = scenario,
                .info = temper_scenario_info (scenario),
                .player = temper_scenario_find_thing (scenario, "Player") };
  TemperRun *run = NULL;

  fputs (temper_problems_text (problems), stderr);
  temper_problems_free (problems);
  if (game.player != TEMPER_NO_THING && game.info->n_things == N_THINGS)
    run = temper_run_new_in_world (scenario, game.info->seed, act, sense, &game, NULL);
  if (scenario && !run)
    fputs ("This game needs the cast of yard.xml.\n", stderr);

  const int status = run ? run_game (&game, run) : 2;
  temper_run_free (run);
  temper_scenario_free (scenario);
  return status;
}
