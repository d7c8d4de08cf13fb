/* What the words of an expression mean. */

#include <string.h>

#include "base/i18n.h"
#include "model/expr.h"
#include "model/physiology.h"
#include "model/scent.h"
#include "model/searches.h"

enum { LONGEST_TAIL = 5 };     /* atom.nap.serves.fatigue.effect */
enum { MOST_CONSULTED = 200 }; /* blueprints, for a suggestion */

typedef struct {
  TemperScope *scope;
  char **words;
  int n_words;
  char **problem;
} Path;

TemperExpr *
temper_expr_new (TemperScope *scope, TemperOp op)
{
  TemperExpr *expr = TEMPER_NEW (scope->arena, TemperExpr, 1);

  expr->op = op;
  expr->place = scope->place;
  return expr;
}

static TemperExpr *
new_indexed (TemperScope *scope, TemperOp op, int index)
{
  TemperExpr *expr = temper_expr_new (scope, op);

  expr->index = index;
  return expr;
}

char *
temper_scope_kind_problem (const TemperScope *scope, const TemperExpr *expr)
{
  if (!scope->self && expr->op == TEMPER_OP_READ && expr->ref.reading == TEMPER_READING_SETTING &&
      expr->owner && expr->owner->op == TEMPER_OP_NEAREST)
    return g_strdup_printf (
        _ ("No agent or object takes “%s” from the kind “%s”: there is none, or each has its own. Name a single one."),
        expr->tail->whole, scope->model->kinds[expr->owner->index].name);
  while (expr->owner)
    expr = expr->owner;
  if (scope->self || expr->op != TEMPER_OP_NEAREST)
    return NULL;
  return g_strdup_printf (
      _ ("“%s” stands for several, and outside an agent there is no nearest one. Name a single agent or object."),
      scope->model->kinds[expr->index].name);
}

static char *
join_words (const Path *path, int first, int count)
{
  GString *joined = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append_printf (joined, "%s%s", i > 0 ? "." : "", path->words[first + i]);
  return g_string_free (joined, FALSE);
}

static const TemperBlueprint *
known_blueprint (const TemperScope *scope, const TemperExpr *owner)
{
  if (!owner)
    return scope->self;
  return owner->op == TEMPER_OP_THING ? scope->model->things[owner->index].blueprint : NULL;
}

/* The kind that the owner's blueprint must be of, or TEMPER_NONE if it could be any. */
static int
known_kind (const TemperScope *scope, const TemperExpr *owner)
{
  const TemperKind *kinds = scope->model->kinds;

  return owner && owner->op == TEMPER_OP_NEAREST && !kinds[owner->index].is_group &&
                 kinds[owner->index].n_things > 0
             ? owner->index
             : TEMPER_NONE;
}

static bool
resolve_tail (const TemperScope *scope, const TemperExpr *owner, const TemperTail *tail,
              TemperRef *ref)
{
  const TemperBlueprint *known = known_blueprint (scope, owner);

  if (known)
    return temper_blueprint_resolve (known, tail, ref);

  const int first = temper_search_blueprint (scope, known_kind (scope, owner), tail);
  return first != TEMPER_NONE &&
         temper_blueprint_resolve (scope->model->blueprints[first], tail, ref);
}

/* A kind's setting is read from the first thing that inherits it. */
static void
settle_kind_setting (TemperScope *scope, TemperExpr *read)
{
  const TemperThingId heir = temper_search_heir (scope, read->owner->index, read->tail);

  if (heir == TEMPER_NONE)
    return;
  read->owner = new_indexed (scope, TEMPER_OP_THING, heir);
  read->is_late = false;
  temper_blueprint_resolve (scope->model->things[heir].blueprint, read->tail, &read->ref);
}

/* Reads as many words from *next as name something in the owner. */
static TemperExpr *
read_member (const Path *path, const TemperExpr *owner, int *next)
{
  TemperScope *scope = path->scope;
  TemperRef ref;

  for (int count = MIN (path->n_words - *next, LONGEST_TAIL); count > 0; count--) {
    g_autofree char *joined = join_words (path, *next, count);
    const TemperTail *tail = temper_tail_new (scope->arena, joined);
    if (!resolve_tail (scope, owner, tail, &ref))
      continue;

    TemperExpr *read = temper_expr_new (scope, TEMPER_OP_READ);
    read->owner = owner;
    read->ref = ref;
    read->tail = tail;
    read->is_late = !known_blueprint (scope, owner);
    read->index = owner && owner->op == TEMPER_OP_NEAREST ? owner->index : TEMPER_NONE;
    if (owner && owner->op == TEMPER_OP_NEAREST && ref.reading == TEMPER_READING_SETTING)
      settle_kind_setting (scope, read);
    scope->reads_others |= owner != NULL;
    *next += count;
    return read;
  }
  return NULL;
}

static void
offer_members (const TemperScope *scope, const TemperExpr *owner, const char *key,
               TemperNearest *nearest)
{
  const TemperBlueprint *known = known_blueprint (scope, owner);
  const int kind = known_kind (scope, owner);
  int left = MOST_CONSULTED;

  if (known)
    temper_blueprint_offer_words (known, key, nearest);
  for (int i = 0; !known && left > 0 && i < scope->model->n_blueprints; i++) {
    if (kind == TEMPER_NONE ||
        temper_model_kind_is_a (scope->model, scope->model->blueprints[i]->kind, kind)) {
      temper_blueprint_offer_words (scope->model->blueprints[i], key, nearest);
      left--;
    }
  }
}

/* Finds the first word from index first on that no blueprint the owner could have goes on with. */
static void
complain_of_member (const Path *path, const TemperExpr *owner, int first)
{
  TemperNearest nearest = { 0 };
  int wrong = MIN (path->n_words - 1, first + LONGEST_TAIL - 1);

  for (; wrong >= first; wrong--) {
    g_autofree char *head = join_words (path, first, wrong - first);
    g_autofree char *key = temper_name_fold (head);
    nearest = (TemperNearest){ .typed = path->words[wrong] };
    offer_members (path->scope, owner, key, &nearest);
    if (nearest.best || wrong == first)
      break;
  }

  g_autofree char *before = join_words (path, 0, wrong);
  g_autofree char *mend = temper_nearest_mend (&nearest, _ ("Check the spelling, or declare it."));
  if (nearest.best && nearest.distance == 0)
    *path->problem = g_strdup_printf (
        _ ("“%s” is not a value by itself. Go on with a dot and one of its readings or settings."),
        path->words[wrong]);
  else
    *path->problem = g_strdup_printf (_ ("“%s” has no “%s”. %s"), before, path->words[wrong], mend);
}

static TemperExpr *
find_bound (TemperScope *scope, const char *key)
{
  static const char *const appraised[] = { "importance", "likelihood", "actor", "owner" };

  for (int i = 0; i < scope->n_locals; i++)
    if (g_strcmp0 (scope->locals[i], key) == 0)
      return new_indexed (scope, TEMPER_OP_LOCAL, i);
  for (gsize i = 0; scope->is_appraisal && i < G_N_ELEMENTS (appraised); i++)
    if (g_str_equal (appraised[i], key))
      return temper_expr_new (scope, TEMPER_OP_IMPORTANCE + i);
  if (scope->has_target && g_str_equal (key, "target"))
    return temper_expr_new (scope, TEMPER_OP_TARGET);
  if (scope->self && g_str_equal (key, "self"))
    return temper_expr_new (scope, TEMPER_OP_SELF);
  return g_str_equal (key, "time") ? temper_expr_new (scope, TEMPER_OP_TIME) : NULL;
}

static TemperExpr *
find_thing_or_kind (TemperScope *scope, const char *key)
{
  const TemperThingId thing = temper_model_find_thing (scope->model, key);
  const int kind = temper_model_find_kind (scope->model, key);

  if (thing != TEMPER_NONE)
    return new_indexed (scope, TEMPER_OP_THING, thing);
  if (kind == TEMPER_NONE)
    return NULL;
  scope->goes_by_places = true;
  return new_indexed (scope, TEMPER_OP_NEAREST, kind);
}

TemperExpr *
temper_expr_new_number (TemperScope *scope, double number)
{
  TemperExpr *expr = temper_expr_new (scope, TEMPER_OP_NUMBER);

  expr->number = number;
  return expr;
}

static TemperExpr *
find_constant (const Path *path, const char *key, int *next)
{
  const TemperGround *ground = &path->scope->model->ground;
  bool flag = false;

  if (temper_flag_parse (key, &flag))
    return temper_expr_new_number (path->scope, flag);
  if (temper_activity_find (key) != TEMPER_NONE)
    return temper_expr_new_number (path->scope, temper_activity_find (key));
  if (path->scope->is_appraisal && g_str_equal (key, "praiseworthiness"))
    return temper_expr_new (path->scope, TEMPER_OP_PRAISEWORTHINESS);
  if (g_str_equal (key, "nothing"))
    return new_indexed (path->scope, TEMPER_OP_THING, TEMPER_NONE);
  if (g_str_equal (key, "clock"))
    return temper_expr_new (path->scope, TEMPER_OP_CLOCK);
  if (path->n_words == 3) {
    *next = 3;
    return temper_scope_resolve_air (path->scope, path->words);
  }
  if (!g_str_equal (key, "world") || path->n_words != 2)
    return NULL;

  const TemperSetting setting = temper_setting_find (TEMPER_ELEMENT_WORLD, path->words[1]);
  if (setting != TEMPER_SETTING_WIDTH && setting != TEMPER_SETTING_HEIGHT)
    return NULL;
  *next = 2;
  return temper_expr_new_number (path->scope,
                                 setting == TEMPER_SETTING_WIDTH ? ground->width : ground->height);
}

static void
complain_of_first_word (const Path *path, const char *key)
{
  const TemperScope *scope = path->scope;
  TemperNearest nearest = { .typed = path->words[0] };
  TemperNearest follower = { .typed = "" };

  if (scope->self)
    temper_blueprint_offer_words (scope->self, key, &follower);
  if (follower.best) {
    complain_of_member (path, NULL, 0);
    return;
  }
  if (g_str_equal (key, "target")) {
    *path->problem = g_strdup (
        _ ("There is no “target” here. It exists in goals, in plans, and where “each” is given."));
    return;
  }
  if (scope->self)
    temper_blueprint_offer_words (scope->self, "", &nearest);
  for (int i = 0; i < scope->n_locals; i++)
    if (scope->locals[i])
      temper_nearest_offer (&nearest, scope->locals[i]);
  temper_nearest_offer (&nearest, "time");
  temper_model_offer_names (scope->model, &nearest);

  g_autofree char *mend =
      temper_nearest_mend (&nearest, scope->self ? _ ("Check the spelling, or declare it.")
                                                 : _ ("Begin the path with an agent or object."));
  *path->problem = g_strdup_printf (_ ("Unknown name “%s”. %s"), path->words[0], mend);
}

static bool
is_declared_member (const TemperScope *scope, const char *key)
{
  const TemperPart *part = scope->self ? g_hash_table_lookup (scope->self->parts, key) : NULL;

  return part && part->name;
}

bool
temper_scope_declares (const TemperScope *scope, const char *word)
{
  g_autofree char *stripped = temper_text_strip (word);
  g_autofree char *key = temper_name_fold (stripped);

  for (int i = 0; i < scope->n_locals; i++)
    if (g_strcmp0 (scope->locals[i], key) == 0)
      return true;
  return is_declared_member (scope, key) ||
         g_hash_table_contains (scope->model->thing_by_key, key) ||
         g_hash_table_contains (scope->model->kind_by_key, key);
}

/* Whatever a file declares comes before the built-in words, so new ones break no file. */
static TemperExpr *
resolve_start (const Path *path, int *next)
{
  TemperScope *scope = path->scope;
  g_autofree char *key = temper_name_fold (path->words[0]);
  TemperExpr *found = find_bound (scope, key);
  const bool yields_to_things = !is_declared_member (scope, key) && !g_str_equal (key, "heading");

  if (!found && yields_to_things)
    found = find_thing_or_kind (scope, key);
  *next = found ? 1 : 0;
  if (!found && scope->self)
    found = read_member (path, NULL, next);
  if (!found) {
    *next = 1;
    found = find_constant (path, key, next);
  }
  if (!found)
    complain_of_first_word (path, key);
  return found;
}

static bool
can_own (const TemperExpr *expr)
{
  return temper_expr_may_be_thing (expr) &&
         !(expr->op == TEMPER_OP_THING && expr->index == TEMPER_NONE);
}

TemperExpr *
temper_scope_resolve (TemperScope *scope, const char *text, char **problem)
{
  g_auto (GStrv) words = g_strsplit (text, ".", -1);
  const Path path = { scope, words, (int)g_strv_length (words), problem };
  int next = 0;
  int member_start = 0;

  if (path.n_words == 0 || path.n_words > TEMPER_MOST_NESTING ||
      g_strv_contains ((const char *const *)words, "")) {
    g_autofree char *quoted = temper_text_excerpt (text);
    *problem = g_strdup_printf (
        _ ("“%s” is not a path. Write up to %d names with dots between, such as Max.fear."), quoted,
        TEMPER_MOST_NESTING);
    return NULL;
  }

  TemperExpr *expr = resolve_start (&path, &next);
  while (expr && next < path.n_words) {
    if (expr->op == TEMPER_OP_READ && !can_own (expr)) {
      complain_of_member (&path, expr->owner, member_start);
      return NULL;
    }
    if (!can_own (expr)) {
      *problem = g_strdup_printf (
          _ ("“%s” is not an agent or object. Leave out what follows the dot."), words[0]);
      return NULL;
    }
    const TemperExpr *owner = expr->op == TEMPER_OP_SELF ? NULL : expr;
    member_start = next;
    expr = read_member (&path, owner, &next);
    if (!expr)
      complain_of_member (&path, owner, next);
  }
  return expr;
}
