#pragma once

#include "model/expr.h"

typedef enum {
  TEMPER_TOKEN_END,
  TEMPER_TOKEN_NUMBER,
  TEMPER_TOKEN_PATH,
  TEMPER_TOKEN_OPERATOR,
  TEMPER_TOKEN_OPEN,
  TEMPER_TOKEN_CLOSE,
  TEMPER_TOKEN_COMMA,
  TEMPER_TOKEN_STRAY,
} TemperTokenKind;

typedef struct {
  TemperTokenKind kind;
  const char *start;
  gsize length;
  double number;
  TemperOp op;
  bool is_negated; /* != */
} TemperToken;

/* The first token of an expression's text. The next one is read from start + length. */
TemperToken temper_token_read (const char *text);
