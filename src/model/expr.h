#pragma once

#include "model/path.h"

typedef enum {
  TEMPER_OP_NUMBER,
  TEMPER_OP_TIME,
  TEMPER_OP_CLOCK,
  TEMPER_OP_RANDOM,
  TEMPER_OP_WIND, /* ref.index is the setting */

  TEMPER_OP_THING,   /* index */
  TEMPER_OP_NEAREST, /* of the kind at index */
  TEMPER_OP_LOCAL,   /* index */
  TEMPER_OP_SELF,
  TEMPER_OP_TARGET,

  /* Only in appraisal rules */
  TEMPER_OP_IMPORTANCE,
  TEMPER_OP_LIKELIHOOD,
  TEMPER_OP_ACTOR,
  TEMPER_OP_OWNER,
  TEMPER_OP_PRAISEWORTHINESS,

  /* These have an owner, or else are about the agent itself. */
  TEMPER_OP_READ, /* index: the kind that was named, if any; left: whom an emotion is about */
  TEMPER_OP_SEES,
  TEMPER_OP_SMELLS,
  TEMPER_OP_HEARS, /* word; left is the maker, if it matters */
  TEMPER_OP_TOLD,
  TEMPER_OP_SENDER,
  TEMPER_OP_SCENT,  /* index */
  TEMPER_OP_INSIDE, /* the last argument is the place */
  TEMPER_OP_DISTANCE,

  TEMPER_OP_NEGATE,
  TEMPER_OP_NOT,
  TEMPER_OP_ABS,
  TEMPER_OP_AND,
  TEMPER_OP_OR,
  TEMPER_OP_ADD,
  TEMPER_OP_SUBTRACT,
  TEMPER_OP_MULTIPLY,
  TEMPER_OP_DIVIDE,
  TEMPER_OP_MIN,
  TEMPER_OP_MAX,
  TEMPER_OP_BELOW,
  TEMPER_OP_ABOVE,
  TEMPER_OP_AT_LEAST,
  TEMPER_OP_AT_MOST,
  TEMPER_OP_IS,
} TemperOp;

/* A tree rather than byte code, so that each clause can be explained apart. */
struct TemperExpr {
  TemperOp op;
  int index;
  TemperRef ref;
  double number;
  guint64 word;
  const char *text; /* of that word, as written */
  const TemperExpr *left, *right, *owner;
  const TemperTail *tail;
  bool is_late; /* the owner is only known during the run, so the tail stands in for ref */
  TemperPlace place;
};

/* Where an expression stands, which decides what its words mean. */
typedef struct {
  const TemperModel *model;
  TemperArena *arena;
  const TemperBlueprint *self; /* NULL outside any agent */
  TemperPlace place;
  const char *const *locals; /* folded; NULL for one that has no name */
  int n_locals;
  bool has_target, is_appraisal;
  GHashTable *searches; /* may be NULL; remembers what searches of the whole cast have found */

  /* Set by compiling */
  int n_draws;
  bool goes_by_places, reads_others;
} TemperScope;

/* On failure, NULL, with the cause and mend in problem as a new string. */
const TemperExpr *temper_expr_compile (TemperScope *scope, const char *text, char **problem);

/* Resolves a dotted path. Likewise. */
TemperExpr *temper_scope_resolve (TemperScope *scope, const char *text, char **problem);

/* Whether the word is a bound name, a member, a thing or a kind. */
bool temper_scope_declares (const TemperScope *scope, const char *word);

TemperExpr *temper_expr_new (TemperScope *scope, TemperOp op);
TemperExpr *temper_expr_new_number (TemperScope *scope, double number);

/* Whether it can stand for an agent or an object. */
bool temper_expr_may_be_thing (const TemperExpr *self);

/* Whether any part of it reads this of the agent itself. These take NULL. */
bool temper_expr_reads (const TemperExpr *self, TemperRef ref);
bool temper_expr_reads_gauge (const TemperExpr *self, int gauge);

/* Outside an agent a bare kind has no meaning. NULL, or the cause and mend as a new string. */
char *temper_scope_kind_problem (const TemperScope *scope, const TemperExpr *expr);
