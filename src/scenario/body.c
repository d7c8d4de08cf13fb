/* An agent's <body>, the four needs that come with it, and what plans say of needs. */

#include "scenario/body.h"

#include "base/i18n.h"
#include "model/physiology.h"
#include "model/terms.h"

#define SLOT(NAME) temper_blueprint_slot (blueprint, part, TEMPER_SETTING_##NAME)

/* A bodily need is on from grade 3. */
static const TemperAttribute usual_threshold = { .name = "threshold",
                                                 .text = "0.6",
                                                 .setting = TEMPER_SETTING_THRESHOLD,
                                                 .number = 0.6,
                                                 .origin = TEMPER_ORIGIN_DEFAULT };

static TemperNode *
new_need (TemperArena *arena, const char *name, TemperPlace place)
{
  TemperNode *need = temper_node_new (arena, TEMPER_ELEMENT_NEED, place);

  need->key = name;
  temper_node_put (need, arena,
                   &(TemperAttribute){ .name = "name",
                                       .text = name,
                                       .setting = TEMPER_SETTING_NAME,
                                       .origin = TEMPER_ORIGIN_DEFAULT });
  return need;
}

static TemperNode *
with_threshold (TemperArena *arena, const TemperNode *need)
{
  TemperNode *copy = temper_node_copy (arena, need);

  temper_node_put (copy, arena, &usual_threshold);
  return copy;
}

void
temper_node_add_bodily_needs (TemperArena *arena, TemperNode *thing)
{
  const TemperNode *body = temper_node_child (thing, TEMPER_IN (BODY), NULL);

  for (TemperUrge urge = 0; body && temper_node_is_enabled (body) && urge < TEMPER_N_URGES;
       urge++) {
    const char *name = temper_urge_name (urge);
    const TemperNode *need = temper_node_child (thing, TEMPER_GAUGES | TEMPER_VALUES, name);

    if (!need)
      *TEMPER_APPEND (arena, thing->children, thing->n_children) =
          with_threshold (arena, new_need (arena, name, body->place));
    else if (need->element == TEMPER_ELEMENT_NEED &&
             !temper_node_has (need, TEMPER_SETTING_THRESHOLD))
      for (int i = 0; i < thing->n_children; i++)
        if (thing->children[i] == need)
          thing->children[i] = with_threshold (arena, need);
  }
}

static TemperPlace
place_of (const TemperNode *body, TemperSetting setting, TemperSetting otherwise)
{
  const TemperAttribute *given = temper_node_get (body, setting);

  given = given ? given : temper_node_get (body, otherwise);
  return given ? given->place : body->place;
}

static void
check_order (TemperLoader *self, const TemperNode *body, TemperSetting lower, TemperSetting higher)
{
  const double low = temper_node_number (body, lower);
  const double high = temper_node_number (body, higher);

  if (!temper_above (high, low))
    temper_loader_complain (self, place_of (body, higher, lower),
                            _ ("“%s” is %s, and must be above “%s”, which is %s. Change one."),
                            temper_setting_name (higher), temper_digits (high).text,
                            temper_setting_name (lower), temper_digits (low).text);
}

static void
check_constants (TemperLoader *self, const TemperNode *body, const TemperPhysiology *physiology)
{
  const TemperPhysique physique =
      temper_physiology_in_row (physiology, temper_loader_starting_row (self));

  if (temper_mage_resting_need (&physique) <= 1)
    temper_loader_complain (
        self, place_of (body, TEMPER_SETTING_BODY_WEIGHT, TEMPER_SETTING_BODY_HEIGHT),
        _ ("A body of this weight, height and age would need no energy. Give the weight in kg and the height in cm."));
  check_order (self, body, TEMPER_SETTING_WAKE_LIMIT, TEMPER_SETTING_SLEEP_LIMIT);
  for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++) {
    const bool falls = urge == TEMPER_URGE_HUNGER;
    for (int grade = 1; grade < TEMPER_TOP_GRADE; grade++)
      check_order (self, body, temper_urge_bound_setting (urge, grade + falls),
                   temper_urge_bound_setting (urge, grade + !falls));
  }
}

static void
read_feelings (TemperLoader *self, const TemperAttribute *given, const char **feelings)
{
  g_auto (GStrv) words = g_strsplit (given->text, ",", TEMPER_TOP_GRADE + 2);

  if (g_strv_length (words) != TEMPER_TOP_GRADE + 1) {
    temper_loader_complain (
        self, given->place,
        _ ("In “%s”: There are six grades, from 0 to 5. Give six feelings, with commas between."),
        given->name);
    return;
  }
  for (int grade = 0; grade <= TEMPER_TOP_GRADE; grade++)
    feelings[grade] = temper_loader_keep (self, g_strstrip (words[grade]));
}

static int
claim_need (TemperLoader *self, TemperUrge urge)
{
  TemperBlueprint *blueprint = self->draft->blueprint;
  const TemperPart *need = temper_blueprint_find_part (blueprint, temper_urge_name (urge));

  if (need->element == TEMPER_ELEMENT_NEED) {
    blueprint->gauges[need->index].urge = (int)urge;
    return need->index;
  }
  temper_loader_complain (
      self, need->place,
      _ ("Duplicate name “%s”: a <body> brings a need of that name. Choose another name."),
      need->name);
  return TEMPER_NONE;
}

void
temper_loader_declare_body (TemperLoader *self, const TemperPart *part)
{
  TemperBlueprint *blueprint = self->draft->blueprint;
  const TemperNode *node = temper_loader_node_of (self, part);
  TemperPhysiology *body = TEMPER_NEW (self->model->arena, TemperPhysiology, 1);

  *body = (TemperPhysiology){
    .part = part,
    .sex = (TemperSex)temper_node_number (node, TEMPER_SETTING_SEX),
    .activity = (TemperActivity)temper_node_number (node, TEMPER_SETTING_USUAL_ACTIVITY),
    .is_circadian = temper_node_number (node, TEMPER_SETTING_CIRCADIAN) != 0,
    .constants = SLOT (BODY_WEIGHT),
    .water = SLOT (START_WATER),
    .energy = SLOT (START_ENERGY),
    .bladder = SLOT (START_BLADDER),
    .sleep_pressure = SLOT (START_PRESSURE),
  };
  for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++) {
    const TemperAttribute *feelings = temper_node_get (node, TEMPER_SETTING_THIRST_FEELINGS + urge);
    body->needs[urge] = claim_need (self, urge);
    if (feelings)
      read_feelings (self, feelings, body->feelings[urge]);
  }
  check_constants (self, node, body);
  blueprint->physiology = body;
}

static void
read_effects (TemperLoader *self, TemperPlan *plan, TemperSetting setting, double sign)
{
  const TemperAttribute *list = temper_node_get (temper_loader_node_of (self, plan->part), setting);
  g_autoptr (GArray) terms = temper_loader_terms (self, list);

  for (guint i = 0; terms && i < terms->len; i++) {
    const TemperTerm *term = &g_array_index (terms, TemperTerm, i);
    TemperAttribute name = *list;
    name.text = term->name;

    const int need = temper_loader_named_part (self, &name, TEMPER_ELEMENT_NEED);
    if (need != TEMPER_NONE)
      *TEMPER_APPEND (self->model->arena, plan->effects, plan->n_effects) =
          (TemperNeedEffect){ need, sign * term->weight };
  }
}

void
temper_loader_compile_effects (TemperLoader *self, TemperPlan *plan)
{
  read_effects (self, plan, TEMPER_SETTING_SUPPORTS, 1);
  read_effects (self, plan, TEMPER_SETTING_UNDERMINES, -1);
}

static bool
reads_urge (const TemperBlueprint *blueprint, const TemperExpr *expr, TemperUrge urge)
{
  return temper_expr_reads_gauge (expr, blueprint->physiology->needs[urge]) ||
         temper_expr_reads (expr, (TemperRef){ temper_urge_reading (urge), 0 });
}

static bool
answers (const TemperBlueprint *blueprint, const TemperGoal *goal, TemperUrge urge)
{
  for (int i = 0; i < goal->n_plans; i++) {
    const TemperPlan *plan = &blueprint->plans[goal->plans[i]];
    for (int j = 0; j < plan->n_effects; j++)
      if (plan->effects[j].need == blueprint->physiology->needs[urge] &&
          plan->effects[j].weight >= 1)
        return true;
  }
  return reads_urge (blueprint, goal->when, urge) ||
         reads_urge (blueprint, blueprint->slots[goal->priority].formula, urge);
}

void
temper_blueprint_link_urges (TemperBlueprint *blueprint)
{
  for (int i = 0; blueprint->physiology && i < blueprint->n_goals; i++)
    for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++)
      blueprint->goals[i].answers[urge] = answers (blueprint, &blueprint->goals[i], urge);
}
