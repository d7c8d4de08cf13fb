#include "paint/world/stance.h"

#include "engine/improvisation.h"
#include "engine/vitals.h"
#include "engine/world/walls.h"

#define SEAT_HEIGHT 0.35
#define SEAT_REACH 1.3 /* metres from a seat's edge within which one is drawn on it */
#define WAY_CLEARANCE 0.2
#define IN_FRONT 1e-3

enum {
  FACE = TEMPER_BODY_PART_FACE,
  UPPER = TEMPER_BODY_PART_UPPER,
  LOWER = TEMPER_BODY_PART_LOWER
};

/* Each thing may look through all the others, and a way through all pairs of walls. */
enum { MOST_ARRANGED = 200, MOST_WALLS = 40 };

TemperWay
temper_way_between (const TemperGround *ground, TemperVec from, TemperVec to)
{
  const TemperVec end = temper_vec_add (from, temper_ground_offset (ground, from, to));
  TemperWay way = { { from }, 1 };

  if (!ground->wraps && ground->n_walls <= MOST_WALLS &&
      !temper_walls_let_see (ground, from, temper_vec_sub (to, from))) {
    TemperRouter *router = temper_router_new (ground);

    while (way.n_points < TEMPER_MOST_WAY_POINTS - 1 &&
           !temper_walls_let_see (ground, from, temper_vec_sub (to, from)) &&
           temper_router_next (router, from, to, WAY_CLEARANCE, 2 * WAY_CLEARANCE, &from))
      way.points[way.n_points++] = from;
    temper_router_free (router);
  }
  way.points[way.n_points++] = end;
  return way;
}

static double
way_length (const TemperWay *way)
{
  double length = 0;

  for (int i = 1; i < way->n_points; i++)
    length += temper_vec_length (temper_vec_sub (way->points[i], way->points[i - 1]));
  return length;
}

static void
walk_along (const TemperWay *way, double distance, double speed, TemperBody *body)
{
  for (int i = 1; i < way->n_points && distance >= 0; i++) {
    const TemperVec leg = temper_vec_sub (way->points[i], way->points[i - 1]);

    body->facing = temper_vec_unit (leg, body->facing);
    body->place = temper_vec_add (way->points[i - 1], temper_vec_scale (body->facing, distance));
    distance -= temper_vec_length (leg);
  }
  body->velocity = temper_vec_scale (body->facing, speed);
}

/* In a long tick an agent walks at its own speed and then waits, rather than creep all the while.
 * A fast playback stretches the walk so that it can still be seen. True while it is on its way. */
static bool
replay_errand (const TemperScene *scene, TemperThingId agent, TemperBody *body)
{
  TemperSim *sim = temper_playhead_sim (scene->playhead);
  const TemperModel *model = temper_sim_model (sim);

  *body = *temper_sim_body (sim, agent);
  body->velocity = (TemperVec){ 0, 0 };

  const TemperWay way = temper_way_between (
      &model->ground, temper_playhead_body (scene->playhead, agent, 1).place, body->place);
  const double length = way_length (&way);
  const double speed =
      MAX (temper_sim_setting (sim, agent, model->things[agent].blueprint->speed), 0.1);
  const double seconds = MIN (MAX (length / speed, 0.25 * temper_scene_haste (scene)), model->step);
  const double share = (1 - scene->lag) * model->step / seconds;

  if (length < 0.01 || share >= 1)
    return false;
  walk_along (&way, share * length, speed, body);
  return true;
}

static TemperShape
shape_of (const TemperScene *scene, TemperThingId thing)
{
  const TemperBlueprint *blueprint =
      thing == TEMPER_NONE ? NULL : temper_scene_model (scene)->things[thing].blueprint;

  return blueprint && !blueprint->picture ? blueprint->shape : TEMPER_SHAPE_BOX;
}

static double
size_of (const TemperScene *scene, TemperThingId thing)
{
  return temper_sim_setting (temper_playhead_sim (scene->playhead), thing,
                             temper_scene_model (scene)->things[thing].blueprint->scale);
}

static TemperVec
place_of (const TemperScene *scene, TemperThingId thing)
{
  return temper_playhead_body (scene->playhead, thing, scene->lag).place;
}

static double
gap_to (const TemperScene *scene, TemperThingId thing, TemperVec place)
{
  return temper_vec_length (temper_vec_sub (place_of (scene, thing), place)) -
         size_of (scene, thing) * temper_figure_extent (shape_of (scene, thing)).half_width;
}

static bool
is_still (const TemperStance *stance)
{
  return temper_vec_length (stance->body.velocity) < 0.05;
}

static bool
suits (TemperShape seat, TemperGesture lower)
{
  if (lower == TEMPER_GESTURE_SQUAT)
    return seat == TEMPER_SHAPE_TOILET;
  if (seat == TEMPER_SHAPE_BED || seat == TEMPER_SHAPE_SOFA)
    return lower == TEMPER_GESTURE_LIE || lower == TEMPER_GESTURE_SIT;
  return seat == TEMPER_SHAPE_CHAIR && lower == TEMPER_GESTURE_SIT;
}

/* The thing that it attends to if that will do, or else the nearest on its side of the walls. */
static TemperThingId
find_seat (const TemperScene *scene, const TemperStance *stance, TemperThingId subject)
{
  const TemperModel *model = temper_scene_model (scene);
  const TemperVec place = stance->body.place;
  TemperThingId seat = TEMPER_NONE;
  double least = SEAT_REACH;

  for (TemperThingId thing = model->n_agents; thing < model->n_things; thing++) {
    if (!suits (shape_of (scene, thing), stance->gestures[LOWER]))
      continue;

    const double gap = gap_to (scene, thing, place);
    if (thing == subject && gap < SEAT_REACH)
      return thing;
    if (gap < least && temper_walls_let_see (&model->ground, place,
                                             temper_vec_sub (place_of (scene, thing), place))) {
      least = gap;
      seat = thing;
    }
  }
  return seat;
}

static void
take_seat (const TemperScene *scene, TemperStance *stance, TemperThingId seat)
{
  stance->body.place = place_of (scene, seat);
  stance->body.facing = temper_direction (stance->body.facing.x < 0 ? -110 : -70);
  stance->body.velocity = (TemperVec){ 0, 0 };
  stance->depth = stance->body.place.y - IN_FRONT;
  stance->seat = SEAT_HEIGHT * size_of (scene, seat);
  stance->is_in_bed = shape_of (scene, seat) == TEMPER_SHAPE_BED &&
                      stance->gestures[LOWER] == TEMPER_GESTURE_LIE &&
                      stance->gestures[UPPER] == TEMPER_GESTURE_SLEEP;
}

/* What one does with a thing while a plan lingers at it. */
static void
gesture_at (TemperShape shape, bool is_consuming, TemperGesture *gestures)
{
  static const TemperGesture uses[TEMPER_N_SHAPES][TEMPER_N_BODY_PARTS] = {
    [TEMPER_SHAPE_CHAIR] = { [LOWER] = TEMPER_GESTURE_SIT },
    [TEMPER_SHAPE_SOFA] = { [LOWER] = TEMPER_GESTURE_SIT },
    [TEMPER_SHAPE_TV] = { TEMPER_GESTURE_WATCH },
    [TEMPER_SHAPE_RADIO] = { TEMPER_GESTURE_LISTEN },
    [TEMPER_SHAPE_PHONE] = { TEMPER_GESTURE_TALK, TEMPER_GESTURE_CALL },
    [TEMPER_SHAPE_TAP] = { [UPPER] = TEMPER_GESTURE_WASH },
    [TEMPER_SHAPE_CHESS] = { [UPPER] = TEMPER_GESTURE_PLAY },
    [TEMPER_SHAPE_FLOWER] = { [UPPER] = TEMPER_GESTURE_TEND },
    [TEMPER_SHAPE_WARDROBE] = { [UPPER] = TEMPER_GESTURE_DRESS },
    [TEMPER_SHAPE_BOOK] = { [UPPER] = TEMPER_GESTURE_READ },
    [TEMPER_SHAPE_DIARY] = { [UPPER] = TEMPER_GESTURE_WRITE },
    [TEMPER_SHAPE_MIRROR] = { [UPPER] = TEMPER_GESTURE_GROOM },
    [TEMPER_SHAPE_DESK] = { [UPPER] = TEMPER_GESTURE_WORK },
  };

  for (int part = 0; part < TEMPER_N_BODY_PARTS; part++)
    gestures[part] = uses[shape][part];
  if (is_consuming && (temper_shape_is_drink (shape) || shape == TEMPER_SHAPE_TAP))
    gestures[UPPER] = TEMPER_GESTURE_DRINK;
  else if (is_consuming && temper_shape_is_meal (shape))
    gestures[UPPER] = TEMPER_GESTURE_EAT;
}

/* These give the thing that the agent attends to, if any. */
static TemperThingId
read_step (const TemperScene *scene, TemperThingId agent, TemperStance *stance)
{
  g_autoptr (GArray) pursuits = temper_sim_pursuits (temper_playhead_sim (scene->playhead), agent);
  const TemperPursuit *pursuit =
      pursuits->len > 0 ? &g_array_index (pursuits, TemperPursuit, 0) : NULL;

  if (!pursuit || !pursuit->is_running || pursuit->step == TEMPER_NONE)
    return TEMPER_NONE;

  const TemperStep *step =
      &temper_scene_model (scene)->things[agent].blueprint->steps[pursuit->step];
  if (is_still (stance) && pursuit->subject != TEMPER_NONE &&
      gap_to (scene, pursuit->subject, stance->body.place) < SEAT_REACH)
    gesture_at (shape_of (scene, pursuit->subject), pursuit->is_consuming, stance->gestures);
  if (step->gesture != TEMPER_GESTURE_NONE)
    stance->gestures[temper_gesture_part (step->gesture)] = step->gesture;
  if (step->pose != TEMPER_GESTURE_NONE && is_still (stance))
    stance->gestures[LOWER] = step->pose;
  return pursuit->subject;
}

static TemperThingId
read_gestures (const TemperScene *scene, TemperThingId agent, TemperStance *stance)
{
  TemperSim *sim = temper_playhead_sim (scene->playhead);
  TemperThingId subject = TEMPER_NONE;

  if (temper_sim_is_asleep (sim, agent, &subject)) {
    stance->gestures[UPPER] = TEMPER_GESTURE_SLEEP;
    return subject;
  }
  if (temper_sim_is_voiding (sim, agent, &subject)) {
    stance->gestures[LOWER] = TEMPER_GESTURE_SQUAT;
    return subject;
  }

  const TemperImprovisation *improvisation = temper_sim_improvisation (sim, agent);
  if (improvisation) {
    for (TemperBodyPart part = 0; part < TEMPER_N_BODY_PARTS; part++)
      stance->gestures[part] = temper_sim_gesture (sim, agent, part);
    return improvisation->thing;
  }
  return read_step (scene, agent, stance);
}

static void
settle_agent (const TemperScene *scene, TemperThingId agent, TemperStance *stance)
{
  const TemperThingId subject = read_gestures (scene, agent, stance);
  TemperGesture *gestures = stance->gestures;

  if (!temper_shape_is_biped (shape_of (scene, agent)))
    return;
  if (gestures[UPPER] == TEMPER_GESTURE_SLEEP && gestures[LOWER] == TEMPER_GESTURE_NONE)
    gestures[LOWER] = TEMPER_GESTURE_LIE;

  const TemperThingId seat = gestures[LOWER] != TEMPER_GESTURE_NONE &&
                                     temper_scene_model (scene)->n_things <= MOST_ARRANGED
                                 ? find_seat (scene, stance, subject)
                                 : TEMPER_NONE;
  if (seat != TEMPER_NONE)
    take_seat (scene, stance, seat);
  else if ((gestures[FACE] || gestures[UPPER] || gestures[LOWER]) &&
           gestures[LOWER] != TEMPER_GESTURE_WALK && is_still (stance))
    /* As an actor does, since a gesture seen from behind is lost. */
    stance->body.facing = temper_direction (stance->body.facing.x < 0 ? -150 : -30);
}

static bool
is_portable (TemperShape shape)
{
  return temper_shape_is_meal (shape) || shape == TEMPER_SHAPE_PHONE ||
         shape == TEMPER_SHAPE_FLOWER || shape == TEMPER_SHAPE_BOOK ||
         shape == TEMPER_SHAPE_DIARY || shape == TEMPER_SHAPE_RADIO;
}

static void
put_on_table (const TemperScene *scene, TemperStance *stance)
{
  /* Half the width, half the depth and the height of each top. */
  static const double tops[TEMPER_N_SHAPES][3] = {
    [TEMPER_SHAPE_COUNTER] = { 0.84, 0.33, 0.68 },
    [TEMPER_SHAPE_TABLE] = { 0.62, 0.41, 0.58 },
    [TEMPER_SHAPE_DESK] = { 0.63, 0.31, 0.61 },
  };
  const TemperModel *model = temper_scene_model (scene);

  for (TemperThingId thing = model->n_agents; thing < model->n_things; thing++) {
    const double *top = tops[shape_of (scene, thing)];
    if (top[2] == 0)
      continue;

    const double size = size_of (scene, thing);
    const TemperVec middle = place_of (scene, thing);
    const TemperVec offset = temper_vec_sub (stance->body.place, middle);
    if (fabs (offset.x) <= size * top[0] && fabs (offset.y) <= size * top[1]) {
      stance->body.place.y =
          middle.y + TEMPER_VIEW_NORTH * offset.y + TEMPER_VIEW_UP * size * top[2];
      stance->depth = middle.y - IN_FRONT * (size - offset.y);
      return;
    }
  }
}

TemperStance
temper_scene_stance_of (const TemperScene *scene, TemperThingId thing)
{
  const TemperModel *model = temper_scene_model (scene);
  const bool is_arranged = model->n_things <= MOST_ARRANGED;
  const bool is_agent = temper_model_is_agent (model, thing);
  TemperStance stance = { .body = temper_playhead_body (scene->playhead, thing, scene->lag) };
  const bool is_on_its_way = is_agent && is_arranged && temper_model_has_long_steps (model) &&
                             replay_errand (scene, thing, &stance.body);

  stance.depth = stance.body.place.y;
  if (is_agent && !is_on_its_way)
    settle_agent (scene, thing, &stance);
  else if (!is_agent && is_arranged && is_portable (shape_of (scene, thing)))
    put_on_table (scene, &stance);
  return stance;
}

TemperStance
temper_scene_footing_of (const TemperScene *scene, TemperThingId thing)
{
  if (temper_scene_model (scene)->n_things <= MOST_ARRANGED)
    return temper_scene_stance_of (scene, thing);

  const TemperBody body = temper_playhead_body (scene->playhead, thing, scene->lag);
  return (TemperStance){ .body = body, .depth = body.place.y };
}
