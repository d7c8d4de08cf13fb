/* The grammar of expressions. */

#include <string.h>

#include "base/i18n.h"
#include "base/random.h"
#include "model/lexer.h"
#include "model/scent.h"

/* Bounds the depth of the tree, and so the stack that evaluating it takes. */
enum { MOST_TOKENS = 1000 };

typedef enum {
  LEVEL_NONE,
  LEVEL_OR,
  LEVEL_AND,
  LEVEL_NOT,
  LEVEL_COMPARISON,
  LEVEL_SUM,
  LEVEL_PRODUCT,
  LEVEL_SIGN
} Level;

typedef struct {
  TemperScope *scope;
  TemperToken token;
  char *problem;
} Parser;

typedef struct {
  const char *name;
  TemperOp op;
  int least, most;
  const char *example;
} Function;

static const Function functions[] = {
  { "min", TEMPER_OP_MIN, 1, MOST_TOKENS, "min(fear, 0.5)" },
  { "max", TEMPER_OP_MAX, 1, MOST_TOKENS, "max(fear, 0.5)" },
  { "abs", TEMPER_OP_ABS, 1, 1, "abs(x - 5)" },
  { "random", TEMPER_OP_RANDOM, 0, 0, "random()" },
  { "sees", TEMPER_OP_SEES, 1, 1, "sees(Fido)" },
  { "smells", TEMPER_OP_SMELLS, 1, 1, "smells(bowl)" },
  { "hears", TEMPER_OP_HEARS, 1, 2, "hears(bark)" },
  { "told", TEMPER_OP_TOLD, 1, 2, "told(help)" },
  { "sender", TEMPER_OP_SENDER, 1, 1, "sender(help)" },
  { "scent", TEMPER_OP_SCENT, 1, 1, "scent(fear)" },
  { "inside", TEMPER_OP_INSIDE, 1, 2, "inside(kitchen)" },
  { "distance", TEMPER_OP_DISTANCE, 1, 2, "distance(bowl)" },
};

static const TemperExpr *parse_from (Parser *self, Level lowest);

static void
advance (Parser *self)
{
  self->token = temper_token_read (self->token.start + self->token.length);
}

static bool
accept (Parser *self, TemperTokenKind kind)
{
  if (self->token.kind != kind)
    return false;
  advance (self);
  return true;
}

static bool
accept_operator (Parser *self, TemperOp op)
{
  return self->token.op == op && accept (self, TEMPER_TOKEN_OPERATOR);
}

static const TemperExpr *
fail (Parser *self, char *problem)
{
  if (self->problem)
    g_free (problem);
  else
    self->problem = problem;
  return NULL;
}

static const TemperExpr *
fail_at_token (Parser *self, const char *mend)
{
  g_autofree char *rest = temper_text_excerpt (self->token.start);

  if (self->token.kind == TEMPER_TOKEN_END)
    return fail (self, g_strdup_printf (_ ("The expression ends too soon. %s"), mend));
  if (self->token.kind == TEMPER_TOKEN_COMMA)
    mend = _ ("Inside an expression, write decimals with a point.");
  else if (self->token.kind == TEMPER_TOKEN_STRAY && strchr ("&|!", *self->token.start))
    mend = _ ("Write “and”, “or” and “not” as words.");
  return fail (self,
               g_strdup_printf (_ ("The expression makes no sense from “%s” on. %s"), rest, mend));
}

static const TemperExpr *
combine (Parser *self, TemperOp op, const TemperExpr *left, const TemperExpr *right)
{
  if (self->problem)
    return NULL;

  TemperExpr *expr = temper_expr_new (self->scope, op);
  expr->left = left;
  expr->right = right;
  return expr;
}

static const TemperExpr *
resolve (Parser *self, const char *path, bool may_be_kind)
{
  const TemperExpr *expr = temper_scope_resolve (self->scope, path, &self->problem);

  if (expr && !(may_be_kind && expr->op == TEMPER_OP_NEAREST))
    self->problem = temper_scope_kind_problem (self->scope, expr);
  return self->problem ? NULL : expr;
}

/* Outside an agent a bare kind is allowed only here, where an observer is named. */
static const TemperExpr *
parse_thing_argument (Parser *self, bool has_observer)
{
  const TemperTokenKind after = temper_token_read (self->token.start + self->token.length).kind;
  g_autofree char *text = g_strndup (self->token.start, self->token.length);
  const TemperExpr *thing = NULL;

  if (after != TEMPER_TOKEN_OPEN && accept (self, TEMPER_TOKEN_PATH))
    thing = resolve (self, text, has_observer);
  else
    thing = parse_from (self, LEVEL_OR);
  if (thing && !temper_expr_may_be_thing (thing))
    return fail (
        self, g_strdup_printf (_ ("“%s” is not an agent or object. Name one, or a kind."), text));
  return thing;
}

static void
parse_scent (Parser *self, TemperExpr *call)
{
  g_autofree char *name = g_strndup (self->token.start, self->token.length);

  if (accept (self, TEMPER_TOKEN_PATH))
    call->index = temper_model_find_scent (self->scope->model, name, &self->problem);
  else
    fail_at_token (self, _ ("Write the name of a scent."));
}

static void
parse_argument (Parser *self, TemperExpr *call, int position)
{
  const bool listens =
      call->op == TEMPER_OP_HEARS || call->op == TEMPER_OP_TOLD || call->op == TEMPER_OP_SENDER;

  if (call->op == TEMPER_OP_SCENT) {
    parse_scent (self, call);
    return;
  }
  if (listens && position == 0) {
    g_autofree char *name = g_strndup (self->token.start, self->token.length);
    g_autofree char *key = temper_name_fold (name);
    call->word = temper_hash_text (key);
    call->text = temper_arena_strdup (self->scope->arena, name);
    if (strchr (name, '.') || !accept (self, TEMPER_TOKEN_PATH))
      fail_at_token (self, _ ("Write the name of a sound or a message."));
    return;
  }

  const bool takes_things = call->op >= TEMPER_OP_READ && call->op <= TEMPER_OP_DISTANCE;
  const TemperExpr *argument =
      takes_things ? parse_thing_argument (self, call->owner != NULL) : parse_from (self, LEVEL_OR);
  if (call->right)
    call->left = combine (self, call->op, call->left, call->right);
  *(call->left ? &call->right : &call->left) = argument;
}

static const TemperExpr *
parse_arguments (Parser *self, TemperExpr *call, const Function *function)
{
  int count = 0;

  if (self->token.kind != TEMPER_TOKEN_CLOSE) {
    do
      parse_argument (self, call, count++);
    while (!self->problem && accept (self, TEMPER_TOKEN_COMMA));
  }
  if (!accept (self, TEMPER_TOKEN_CLOSE))
    return fail_at_token (self, _ ("Close the bracket."));
  if (count < function->least || count > function->most)
    return fail (self,
                 g_strdup_printf (_ ("“%s” is given the wrong number of values. Write it like %s."),
                                  function->name, function->example));
  return self->problem ? NULL : call;
}

static const Function *
find_function (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (functions); i++)
    if (g_ascii_strcasecmp (functions[i].name, name) == 0)
      return &functions[i];
  return NULL;
}

static bool
is_directed_emotion (const TemperScope *scope, const TemperExpr *expr)
{
  if (!expr || expr->op != TEMPER_OP_READ || expr->ref.reading != TEMPER_READING_LEVEL)
    return false;
  if (expr->is_late)
    return true;

  const TemperBlueprint *owner =
      expr->owner ? scope->model->things[expr->owner->index].blueprint : scope->self;
  return owner->gauges[expr->ref.index].per_kind != TEMPER_NONE;
}

static TemperExpr *
find_own_emotion (TemperScope *scope, const char *name)
{
  const TemperPart *part = scope->self ? temper_blueprint_find_part (scope->self, name) : NULL;
  g_autofree char *problem = NULL;

  return part && part->element == TEMPER_ELEMENT_EMOTION
             ? temper_scope_resolve (scope, name, &problem)
             : NULL;
}

static const TemperExpr *
fail_at_function (Parser *self, const char *path, const char *name)
{
  TemperNearest nearest = { .typed = name };

  for (gsize i = 0; i < G_N_ELEMENTS (functions); i++)
    temper_nearest_offer (&nearest, functions[i].name);

  g_autofree char *mend =
      temper_nearest_mend (&nearest, _ ("Only functions, and emotions with “per”, take brackets."));
  return fail (self, g_strdup_printf (_ ("Unknown function “%s”. %s"), path, mend));
}

static bool
may_be_place (const TemperModel *model, const TemperExpr *expr)
{
  return expr->op == TEMPER_OP_THING ? temper_model_is_place (model, expr->index)
                                     : expr->op != TEMPER_OP_NEAREST && expr->op != TEMPER_OP_SELF;
}

static const TemperExpr *
parse_function (Parser *self, const Function *function, const char *observer)
{
  TemperScope *scope = self->scope;
  TemperExpr *call = temper_expr_new (scope, function->op);
  const bool perceives = function->op >= TEMPER_OP_SEES && function->op <= TEMPER_OP_DISTANCE;
  const bool locates = function->op == TEMPER_OP_DISTANCE || function->op == TEMPER_OP_INSIDE;

  if (observer) {
    call->owner = resolve (self, observer, false);
    if (!call->owner || !perceives || !temper_expr_may_be_thing (call->owner))
      return fail (self, g_strdup_printf (_ ("“%s” cannot stand before “%s”. Leave it out."),
                                          observer, function->name));
    scope->reads_others = true;
  }
  if (function->op == TEMPER_OP_RANDOM)
    call->index = scope->n_draws++;
  scope->goes_by_places |= locates;
  if (!parse_arguments (self, call, function))
    return NULL;
  if (call->op == TEMPER_OP_INSIDE &&
      !may_be_place (scope->model, call->right ? call->right : call->left))
    return fail (
        self,
        g_strdup (_ (
            "The last name in “inside” must be that of a <place>. Write it like inside(Max, kitchen).")));
  if (perceives && !scope->self && !observer && !(locates && call->right))
    return fail (
        self, g_strdup_printf (
                  _ ("Outside an agent, “%s” needs to know who perceives. Write it like Max.%s."),
                  function->name, function->example));
  return (call->op == TEMPER_OP_MIN || call->op == TEMPER_OP_MAX) && !call->right ? call->left
                                                                                  : call;
}

static const TemperExpr *
parse_call (Parser *self, const char *path)
{
  const char *dot = strrchr (path, '.');
  const char *name = dot ? dot + 1 : path;
  const Function *function = find_function (name);
  g_autofree char *unresolved = NULL;
  TemperExpr *member = function ? find_own_emotion (self->scope, path)
                                : temper_scope_resolve (self->scope, path, &unresolved);

  /* An emotion that the file declares shadows a function of its name. */
  if (is_directed_emotion (self->scope, member)) {
    self->problem = temper_scope_kind_problem (self->scope, member);
    return self->problem
               ? NULL
               : parse_arguments (self, member,
                                  &(Function){ path, TEMPER_OP_READ, 1, 1, "grudge(Fido)" });
  }
  if (!function)
    return fail_at_function (self, path, name);

  g_autofree char *observer = dot ? g_strndup (path, (gsize)(dot - path)) : NULL;
  return parse_function (self, function, observer);
}

static const TemperExpr *
parse_bracketed (Parser *self)
{
  const TemperExpr *expr = parse_from (self, LEVEL_OR);

  return accept (self, TEMPER_TOKEN_CLOSE) ? expr : fail_at_token (self, _ ("Close the bracket."));
}

/* The unit of 0.5/min, unless the word is a function or something that the file declares. */
static const TemperExpr *
parse_rate (Parser *self, double number)
{
  const TemperToken word = temper_token_read (self->token.start + self->token.length);

  if (self->token.kind != TEMPER_TOKEN_OPERATOR || self->token.op != TEMPER_OP_DIVIDE ||
      word.kind != TEMPER_TOKEN_PATH ||
      temper_token_read (word.start + word.length).kind == TEMPER_TOKEN_OPEN)
    return temper_expr_new_number (self->scope, number);

  g_autofree char *unit = g_strdup_printf ("/%.*s", (int)word.length, word.start);
  double rate = number;
  if (!temper_number_apply_suffix (unit, strlen (unit), TEMPER_UNIT_PER_SECOND, &rate) ||
      temper_scope_declares (self->scope, unit + 1))
    return temper_expr_new_number (self->scope, number);
  advance (self);
  advance (self);
  return temper_expr_new_number (self->scope, rate);
}

static const TemperExpr *
parse_operand (Parser *self)
{
  const TemperToken token = self->token;

  if (accept_operator (self, TEMPER_OP_NOT))
    return combine (self, TEMPER_OP_NOT, parse_from (self, LEVEL_NOT), NULL);
  if (accept_operator (self, TEMPER_OP_SUBTRACT))
    return combine (self, TEMPER_OP_NEGATE, parse_from (self, LEVEL_SIGN), NULL);
  if (accept_operator (self, TEMPER_OP_ADD))
    return parse_from (self, LEVEL_SIGN);
  if (accept (self, TEMPER_TOKEN_OPEN))
    return parse_bracketed (self);
  if (accept (self, TEMPER_TOKEN_NUMBER))
    return parse_rate (self, token.number);
  if (!accept (self, TEMPER_TOKEN_PATH))
    return fail_at_token (self, _ ("Write a number, a name or a bracket."));

  g_autofree char *path = g_strndup (token.start, token.length);
  return accept (self, TEMPER_TOKEN_OPEN) ? parse_call (self, path) : resolve (self, path, false);
}

static Level
infix_level (const TemperToken *token)
{
  if (token->kind != TEMPER_TOKEN_OPERATOR)
    return LEVEL_NONE;
  switch (token->op) {
  case TEMPER_OP_NOT:
    return LEVEL_NONE;
  case TEMPER_OP_OR:
    return LEVEL_OR;
  case TEMPER_OP_AND:
    return LEVEL_AND;
  case TEMPER_OP_ADD:
  case TEMPER_OP_SUBTRACT:
    return LEVEL_SUM;
  case TEMPER_OP_MULTIPLY:
  case TEMPER_OP_DIVIDE:
    return LEVEL_PRODUCT;
  default:
    return LEVEL_COMPARISON;
  }
}

static const TemperExpr *
parse_from (Parser *self, Level lowest)
{
  const TemperExpr *left = parse_operand (self);

  while (left && infix_level (&self->token) >= lowest) {
    const TemperToken infix = self->token;
    const Level level = infix_level (&infix);

    advance (self);
    const bool is_negated =
        infix.is_negated || (infix.op == TEMPER_OP_IS && accept_operator (self, TEMPER_OP_NOT));
    left = combine (self, infix.op, left, parse_from (self, level + 1));
    if (is_negated)
      left = combine (self, TEMPER_OP_NOT, left, NULL);
    if (level == LEVEL_COMPARISON && infix_level (&self->token) == LEVEL_COMPARISON)
      return fail_at_token (self, _ ("Comparisons do not chain: join two with “and”."));
  }
  return left;
}

static char *
check_size (const char *text)
{
  int count = 0;
  int depth = 0;

  for (TemperToken token = temper_token_read (text); token.kind != TEMPER_TOKEN_END;
       token = temper_token_read (token.start + token.length)) {
    depth += (token.kind == TEMPER_TOKEN_OPEN) - (token.kind == TEMPER_TOKEN_CLOSE);
    if (depth > TEMPER_MOST_NESTING)
      return g_strdup_printf (
          _ ("Brackets are nested over %d deep, which is the limit. Flatten the expression."),
          TEMPER_MOST_NESTING);
    if (++count > MOST_TOKENS)
      return g_strdup_printf (
          _ ("The expression has over %d parts, which is the limit. Keep some of it in a belief."),
          MOST_TOKENS);
  }
  return NULL;
}

static const TemperExpr *
parse_whole (TemperScope *scope, const char *text, char **problem)
{
  *problem = check_size (text);
  if (*problem)
    return NULL;

  Parser parser = { .scope = scope, .token = temper_token_read (text) };
  const TemperExpr *expr = parse_from (&parser, LEVEL_OR);
  if (expr && parser.token.kind != TEMPER_TOKEN_END)
    fail_at_token (&parser, _ ("Is an operator missing before it?"));
  *problem = parser.problem;
  return parser.problem ? NULL : expr;
}

/* A value that is one number has more spellings than the grammar allows, such as 0,5. But "Nan" and
 * the "d" of "1/d" may be declared names. */
const TemperExpr *
temper_expr_compile (TemperScope *scope, const char *text, char **problem)
{
  const char *last_word = strchr (text, '/') ? strrchr (text, '/') + 1 : text;
  double number = 0;
  const TemperNumberStatus status = temper_number_parse (text, TEMPER_UNIT_ANY, &number);

  if (status == TEMPER_NUMBER_NOT_ONE || temper_scope_declares (scope, last_word))
    return parse_whole (scope, text, problem);
  if (status == TEMPER_NUMBER_OK)
    return temper_expr_new_number (scope, number);
  *problem = temper_number_problem (status, text, TEMPER_UNIT_NONE);
  return NULL;
}
