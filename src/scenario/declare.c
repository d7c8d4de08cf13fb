/* The first pass over a merged declaration: its parts, their paths and their slots. Expressions
 * wait for the second, when every blueprint's names are known. */

#include "base/i18n.h"
#include "base/random.h"
#include "scenario/amygdala.h"
#include "scenario/body.h"
#include "scenario/mood.h"
#include "scenario/motives.h"
#include "scenario/repertoire.h"
#include "scenario/scents.h"

typedef struct {
  TemperLoader *loader;
  TemperArena *arena;
  TemperBlueprint *blueprint;
} Declarer;

#define SLOT(NAME) temper_blueprint_slot (self->blueprint, part, TEMPER_SETTING_##NAME)
#define ADD(array) TEMPER_APPEND (self->arena, self->blueprint->array, self->blueprint->n_##array)

static const TemperPart *
add_single (Declarer *self, const TemperNode *thing, TemperElement element)
{
  const TemperNode *node = temper_node_child (thing, TEMPER_ONLY (element), NULL);

  if (!node || !temper_node_is_enabled (node))
    node = temper_node_new (self->loader->scratch, element, thing->place);

  TemperPart *part = temper_loader_add_part (self->loader, node, NULL, 0);
  temper_loader_enter_path (self->loader, part, "", temper_element_name (element));
  return part;
}

/* NULL if it is not declared, so that it costs nothing and takes no name. */
static const TemperPart *
add_optional (Declarer *self, const TemperNode *thing, TemperElement element)
{
  const TemperNode *node = temper_node_child (thing, TEMPER_ONLY (element), NULL);

  return node && temper_node_is_enabled (node) ? add_single (self, thing, element) : NULL;
}

static const char *
find_picture (TemperLoader *loader, const TemperAttribute *picture)
{
  if (!picture || !*picture->text)
    return NULL;

  const TemperPlace place = picture->place.source ? picture->place : loader->root->place;
  g_autofree char *path = temper_source_path_beside (place.source, picture->text);
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    temper_diagnostics_add (
        loader->diagnostics, TEMPER_WARNING, place,
        _ ("There is no picture “%s”, so a placeholder is shown. Put it beside this file, or mend the name."),
        picture->text);
  return temper_loader_keep (loader, path);
}

static void
declare_look (Declarer *self, const TemperNode *thing)
{
  TemperBlueprint *blueprint = self->blueprint;
  const TemperPart *part = add_single (self, thing, TEMPER_ELEMENT_LOOK);
  const TemperNode *node = temper_loader_node_of (self->loader, part);
  const double colour = temper_node_number (node, TEMPER_SETTING_COLOUR);

  blueprint->shape = blueprint->is_agent ? TEMPER_SHAPE_CREATURE : TEMPER_SHAPE_BOX;
  if (temper_node_get (node, TEMPER_SETTING_SHAPE))
    blueprint->shape = (TemperShape)temper_node_number (node, TEMPER_SETTING_SHAPE);
  blueprint->colour = isnan (colour) ? TEMPER_NONE : (int)colour;
  blueprint->scale = SLOT (SCALE);
  blueprint->picture = find_picture (self->loader, temper_node_get (node, TEMPER_SETTING_PICTURE));
  blueprint->picture_width = SLOT (PICTURE_WIDTH);
}

static void
declare_senses_and_posture (Declarer *self, const TemperNode *thing)
{
  TemperBlueprint *blueprint = self->blueprint;
  const TemperPart *part = add_single (self, thing, TEMPER_ELEMENT_SENSES);

  blueprint->sight = SLOT (SIGHT);
  blueprint->angle = SLOT (ANGLE);
  blueprint->smell = SLOT (SMELL);
  blueprint->hearing = SLOT (HEARING);
  blueprint->memory =
      (int)temper_node_number (temper_loader_node_of (self->loader, part), TEMPER_SETTING_MEMORY);

  part = add_single (self, thing, TEMPER_ELEMENT_POSTURE);
  blueprint->cower = SLOT (COWER);
  blueprint->bristle = SLOT (BRISTLE);
  blueprint->perk = SLOT (PERK);
  blueprint->droop = SLOT (DROOP);
}

static void
declare_thing (Declarer *self, const TemperNode *merged)
{
  TemperBlueprint *blueprint = self->blueprint;
  TemperNode *node = temper_arena_copy (self->loader->scratch, merged, sizeof *merged);

  blueprint->is_place = merged->element == TEMPER_ELEMENT_PLACE;
  if (blueprint->is_place) {
    blueprint->width = temper_node_number (node, TEMPER_SETTING_PLACE_WIDTH);
    blueprint->height = temper_node_number (node, TEMPER_SETTING_PLACE_HEIGHT);
    blueprint->floor = (TemperFloor)temper_node_number (node, TEMPER_SETTING_FLOOR);
  } else {
    node->element = blueprint->is_agent ? TEMPER_ELEMENT_AGENT : TEMPER_ELEMENT_OBJECT;
  }

  TemperPart *own = temper_loader_add_part (self->loader, node, NULL, 0);
  const TemperPart *part = own;
  temper_loader_enter_path (self->loader, own, "", "");
  blueprint->radius = temper_node_number (node, TEMPER_SETTING_RADIUS);
  blueprint->stock = blueprint->is_agent ? NAN : temper_node_number (node, TEMPER_SETTING_STOCK);
  blueprint->is_fixed = blueprint->is_agent || blueprint->is_place ||
                        temper_node_number (node, TEMPER_SETTING_FIXED) != 0;
  blueprint->friction = temper_node_number (node, TEMPER_SETTING_FRICTION);
  blueprint->wear = temper_node_number (node, TEMPER_SETTING_WEAR);
  blueprint->speed = SLOT (SPEED);
  blueprint->jump = SLOT (JUMP);
  blueprint->reach = SLOT (REACH);
  part = add_optional (self, node, TEMPER_ELEMENT_NUTRIENTS);
  blueprint->food_water = part ? SLOT (FOOD_WATER) : TEMPER_NONE;
  blueprint->food_energy = part ? SLOT (FOOD_ENERGY) : TEMPER_NONE;
  blueprint->profile = TEMPER_NONE;
  declare_look (self, node);
  if (blueprint->is_agent)
    declare_senses_and_posture (self, node);
}

static void
declare_gauge (Declarer *self, const TemperNode *node)
{
  const TemperPart *part =
      temper_loader_add_part (self->loader, node, "", self->blueprint->n_gauges);
  const bool is_need = node->element == TEMPER_ELEMENT_NEED;

  *ADD (gauges) = (TemperGauge){
    .part = part,
    .is_need = is_need,
    .is_enabled = temper_node_is_enabled (node),
    .is_exponential = temper_node_number (node, TEMPER_SETTING_CURVE) == 1,
    .per_kind = temper_loader_kind (self->loader, node, TEMPER_SETTING_PER),
    .capacity = (int)temper_node_number (node, TEMPER_SETTING_LEVELS),
    .urge = TEMPER_NONE,
    .threshold = SLOT (THRESHOLD),
    .release = SLOT (RELEASE),
    .start = is_need ? SLOT (NEED_START) : SLOT (EMOTION_START),
    .base = SLOT (BASE),
    .rise = SLOT (RISE),
    .decay = SLOT (DECAY),
    .growth = SLOT (GROWTH),
  };
}

static void
declare_belief (Declarer *self, const TemperNode *node)
{
  const TemperPart *part =
      temper_loader_add_part (self->loader, node, "", self->blueprint->n_beliefs);

  *ADD (beliefs) = (TemperBelief){ .part = part, .word = temper_hash_text (node->key) };
}

static bool
is_usable (Declarer *self, const TemperNode *node)
{
  return temper_node_is_enabled (node) && temper_loader_check_required (self->loader, node);
}

static void
declare_concern (Declarer *self, const TemperNode *node)
{
  const TemperPart *concern = temper_loader_add_part (self->loader, node, "concern", 0);

  for (int i = 0; i < node->n_children; i++) {
    const TemperNode *child = node->children[i];
    if (!is_usable (self, child))
      continue;

    const TemperPart *part =
        temper_loader_add_part (self->loader, child, concern->path, self->blueprint->n_triggers);
    *ADD (triggers) = (TemperTrigger){
      .part = part,
      .concern = concern,
      .capacity = (int)temper_node_number (child, TEMPER_SETTING_WATCHED),
      .amount = SLOT (ONSET_AMOUNT),
      .rate = SLOT (RATE),
      .boost = SLOT (BOOST_BY),
    };
  }
}

static void
declare_appraisal (Declarer *self, const TemperNode *node)
{
  const TemperPart *emotion = temper_blueprint_find_part (
      self->blueprint, temper_node_text (node, TEMPER_SETTING_RULE_EMOTION));

  if (node->is_standing && (!emotion || emotion->element != TEMPER_ELEMENT_EMOTION))
    return;

  const TemperPart *part =
      temper_loader_add_part (self->loader, node, "appraisal", self->blueprint->n_appraisals);
  *ADD (appraisals) = (TemperAppraisal){
    .part = part,
    .on = (TemperOutcome)temper_node_number (node, TEMPER_SETTING_ON),
    .whose = (TemperWhose)temper_node_number (node, TEMPER_SETTING_WHOSE),
    .follows = temper_node_number (node, TEMPER_SETTING_RULE_FOLLOWS) != 0,
    .amount = SLOT (RULE_AMOUNT),
  };
}

static void
declare_goal (Declarer *self, const TemperNode *node, bool is_declared)
{
  const TemperPart *part =
      temper_loader_add_part (self->loader, node, "goal", self->blueprint->n_goals);

  *ADD (goals) = (TemperGoal){
    .part = part,
    .is_declared = is_declared,
    .is_enabled = temper_node_is_enabled (node),
    .restarts = temper_node_number (node, TEMPER_SETTING_RESUME) == 1,
    .adoption = is_declared ? TEMPER_ADOPTED_AT_START : TEMPER_ADOPTED_NEVER,
    .layer = (TemperLayer)temper_node_number (node, TEMPER_SETTING_LAYER),
    .priority = SLOT (PRIORITY),
    .rank = SLOT (RANK),
    .commitment = SLOT (COMMITMENT),
    .importance = SLOT (IMPORTANCE),
    .likelihood = SLOT (LIKELIHOOD),
    .praiseworthiness = SLOT (PRAISEWORTHINESS),
    .retry = SLOT (RETRY),
  };
}

/* A goal that only plans name is a subgoal with every default. */
static int
find_or_declare_goal (Declarer *self, const TemperNode *plan)
{
  TemperAttribute name = *temper_node_get (plan, TEMPER_SETTING_GOAL);
  g_autofree char *path = g_strconcat ("goal.", name.text, NULL);
  const TemperPart *known = temper_blueprint_find_part (self->blueprint, path);

  if (known)
    return known->index;

  TemperNode *node = temper_node_new (self->loader->scratch, TEMPER_ELEMENT_GOAL, plan->place);
  name.setting = TEMPER_SETTING_NAME;
  temper_node_put (node, self->loader->scratch, &name);
  declare_goal (self, node, false);
  return self->blueprint->n_goals - 1;
}

static int
declare_step (Declarer *self, const TemperNode *node, const char *prefix, int parent)
{
  const TemperPart *part =
      temper_loader_add_part (self->loader, node, prefix, self->blueprint->n_steps);
  const TemperSlot amounts[] = { SLOT (AMOUNT), SLOT (PORTION), SLOT (TIMES), SLOT (WEIGHT),
                                 SLOT (PUSH_SPEED) };
  TemperSlot amount = TEMPER_NONE;

  /* A step has at most one of the settings that share a field. */
  for (gsize i = 0; i < G_N_ELEMENTS (amounts); i++)
    amount = MAX (amount, amounts[i]);
  *ADD (steps) = (TemperStep){
    .part = part,
    .element = node->element,
    .parent = parent,
    .next = TEMPER_NONE,
    .otherwise = TEMPER_NONE,
    .index = TEMPER_NONE,
    .amount = amount,
    .distance = MAX (SLOT (GAP), SLOT (WITHIN)),
    .duration = SLOT (FOR),
    .pace = SLOT (PACE),
    .x = SLOT (TO_X),
    .y = SLOT (TO_Y),
    .cohere = SLOT (COHERE),
    .separate = SLOT (SEPARATE),
    .match = SLOT (MATCH),
    .spacing = SLOT (SPACING),
    .die = SLOT (DIE),
    .roll = SLOT (AGAINST_ROLL),
    .activity = (int)temper_node_number (node, TEMPER_SETTING_STEP_ACTIVITY) - 1,
  };
  return part->index;
}

/* Returns the first step of the block. */
static int
declare_steps (Declarer *self, const TemperNode *block, const char *prefix, int parent)
{
  int first = TEMPER_NONE;
  int last = TEMPER_NONE;

  for (int i = 0; i < block->n_children && temper_loader_can_go_on (self->loader); i++) {
    const TemperNode *node = block->children[i];
    if (!temper_node_is_enabled (node) || node->element == TEMPER_ELEMENT_MOTIVE)
      continue;
    temper_loader_check_required (self->loader, node);

    const int step = declare_step (self, node, prefix, parent);
    const int child = declare_steps (self, node, prefix, step);
    TemperStep *steps = self->blueprint->steps;
    steps[step].child = child;
    if (node->element == TEMPER_ELEMENT_ELSE) {
      steps[parent].otherwise = step;
      if (i != block->n_children - 1)
        temper_loader_complain (
            self->loader, node->place,
            _ ("<else> must be the last child of its <if>. Move it to the end."));
      continue;
    }
    *(last == TEMPER_NONE ? &first : &steps[last].next) = step;
    last = step;
  }
  return first;
}

static const TemperMotive *
declare_motive (Declarer *self, const TemperNode *plan, const char *prefix)
{
  const TemperNode *node = temper_node_child (plan, TEMPER_IN (MOTIVE), NULL);

  if (!node || !temper_node_is_enabled (node))
    return NULL;

  TemperPart *part = temper_loader_add_part (self->loader, node, NULL, 0);
  if (prefix)
    temper_loader_enter_path (self->loader, part, prefix, temper_element_name (node->element));
  return temper_loader_declare_motive (self->loader, part);
}

static void
declare_plan (Declarer *self, const TemperNode *node)
{
  /* Switching a plan off leaves its goal known, so that steps which call for it still load. */
  if (!temper_node_is_enabled (node) && temper_node_get (node, TEMPER_SETTING_GOAL) &&
      temper_loader_can_go_on (self->loader))
    find_or_declare_goal (self, node);
  if (!is_usable (self, node))
    return;

  const int goal_index = find_or_declare_goal (self, node);
  const TemperPart *part =
      temper_loader_add_part (self->loader, node, "plan", self->blueprint->n_plans);
  const TemperMotive *motive = declare_motive (self, node, part->path);
  const int first_step = declare_steps (self, node, part->path, TEMPER_NONE);
  TemperGoal *goal = &self->blueprint->goals[goal_index];

  *ADD (plans) = (TemperPlan){ .part = part,
                               .goal = goal_index,
                               .first_step = first_step,
                               .first_contest = TEMPER_NONE,
                               .motive = motive };
  *TEMPER_APPEND (self->arena, goal->plans, goal->n_plans) = part->index;
}

/* What others refer to is declared even when it is switched off. */
static void
declare_named (Declarer *self, const TemperNode *node)
{
  if (!temper_element_in (node->element, TEMPER_GAUGES | TEMPER_VALUES | TEMPER_IN (GOAL)) ||
      !temper_loader_check_required (self->loader, node))
    return;
  if (node->element == TEMPER_ELEMENT_GOAL)
    declare_goal (self, node, true);
  else if (temper_element_in (node->element, TEMPER_GAUGES))
    declare_gauge (self, node);
  else
    declare_belief (self, node);
}

static void
declare_dependent (Declarer *self, const TemperNode *node)
{
  if (node->element == TEMPER_ELEMENT_PLAN)
    declare_plan (self, node);
  else if (node->element == TEMPER_ELEMENT_CONCERN && is_usable (self, node))
    declare_concern (self, node);
  else if (node->element == TEMPER_ELEMENT_APPRAISAL && is_usable (self, node))
    declare_appraisal (self, node);
  else if (node->element == TEMPER_ELEMENT_CONTAGION && is_usable (self, node))
    temper_loader_declare_contagion (self->loader, node);
}

static void
declare_children (Declarer *self, const TemperNode *node)
{
  const TemperElementSet allowed =
      temper_element_info (self->blueprint->is_agent ? TEMPER_ELEMENT_AGENT : TEMPER_ELEMENT_OBJECT)
          ->children;
  bool has_mind = false;

  for (int i = 0; i < node->n_children; i++) {
    if (temper_element_in (node->children[i]->element, allowed))
      declare_named (self, node->children[i]);
    else
      has_mind |= !node->children[i]->is_standing;
  }
  for (int i = 0; i < node->n_children && self->blueprint->is_agent; i++)
    declare_dependent (self, node->children[i]);
  if (has_mind)
    temper_loader_complain (
        self->loader, node->place,
        _ ("This is an object, but its kind has senses, feelings or goals. Make it an <agent>."));
}

static void
declare_body_and_profile (Declarer *self, const TemperNode *thing)
{
  const TemperPart *body = add_optional (self, thing, TEMPER_ELEMENT_BODY);
  const TemperPart *profile = add_optional (self, thing, TEMPER_ELEMENT_PROFILE);

  for (int i = 0; i < self->blueprint->n_plans && !profile; i++)
    if (self->blueprint->plans[i].motive)
      profile = add_single (self, thing, TEMPER_ELEMENT_PROFILE);
  if (body)
    temper_loader_declare_body (self->loader, body);
  if (profile)
    temper_loader_declare_profile (self->loader, profile);
}

/* A mood that is switched off stays off, whatever the personality. */
static void
declare_mood (Declarer *self, const TemperNode *thing)
{
  const TemperNode *node = temper_node_child (thing, TEMPER_IN (MOOD), NULL);

  node = node ? node : temper_node_child (thing, TEMPER_IN (PERSONALITY), NULL);
  if (!node || !temper_node_is_enabled (node))
    return;

  const TemperPart *mood = add_single (self, thing, TEMPER_ELEMENT_MOOD);
  temper_loader_declare_mood (self->loader, mood,
                              add_single (self, thing, TEMPER_ELEMENT_PERSONALITY));
}

static void
declare_amygdala_and_emitters (Declarer *self, const TemperNode *thing)
{
  const TemperNode *amygdala = temper_node_child (thing, TEMPER_IN (AMYGDALA), NULL);

  /* One that is switched off keeps its paths, since plans may go by them. */
  if (amygdala && self->blueprint->is_agent) {
    const TemperPart *part = add_single (self, thing, TEMPER_ELEMENT_AMYGDALA);
    if (temper_node_is_enabled (amygdala))
      temper_loader_declare_amygdala (self->loader, part);
  }
  for (int i = 0; i < thing->n_children; i++)
    if (thing->children[i]->element == TEMPER_ELEMENT_EMIT && is_usable (self, thing->children[i]))
      temper_loader_declare_emitter (self->loader,
                                     temper_loader_add_part (self->loader, thing->children[i],
                                                             "emit", self->blueprint->n_emitters));
}

TemperBlueprint *
temper_loader_declare (TemperLoader *self, const TemperNode *node, bool is_agent, int kind,
                       TemperSeverity severity)
{
  TemperModel *model = self->model;
  TemperBlueprint *blueprint = TEMPER_NEW (model->arena, TemperBlueprint, 1);
  TemperDraft *draft = g_new (TemperDraft, 1);

  *blueprint = (TemperBlueprint){ .index = model->n_blueprints,
                                  .kind = kind,
                                  .is_agent = is_agent,
                                  .parts = g_hash_table_new (g_str_hash, g_str_equal) };
  *draft = (TemperDraft){ blueprint, node, g_hash_table_new (NULL, NULL), severity };
  *TEMPER_APPEND (model->arena, model->blueprints, model->n_blueprints) = blueprint;
  g_ptr_array_add (self->drafts, draft);

  Declarer declarer = { self, model->arena, blueprint };
  self->draft = draft;
  declare_thing (&declarer, node);

  /* First, so that a member of the same name takes the path. */
  const TemperPart *repertoire =
      is_agent ? add_optional (&declarer, node, TEMPER_ELEMENT_REPERTOIRE) : NULL;
  if (repertoire)
    temper_loader_declare_repertoire (self, repertoire);
  declare_children (&declarer, node);
  if (is_agent && temper_loader_can_go_on (self)) {
    declare_body_and_profile (&declarer, node);
    declare_mood (&declarer, node);
  }
  declare_amygdala_and_emitters (&declarer, node);
  self->draft = NULL;
  return blueprint;
}
