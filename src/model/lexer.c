#include "model/lexer.h"

#include <string.h>

typedef struct {
  const char *text;
  TemperOp op;
} Spelling;

/* Longer signs stand before their beginnings. */
static const Spelling signs[] = {
  { "<=", TEMPER_OP_AT_MOST }, { ">=", TEMPER_OP_AT_LEAST },
  { "==", TEMPER_OP_IS },      { "!=", TEMPER_OP_IS },
  { "<", TEMPER_OP_BELOW },    { ">", TEMPER_OP_ABOVE },
  { "=", TEMPER_OP_IS },       { "+", TEMPER_OP_ADD },
  { "-", TEMPER_OP_SUBTRACT }, { "\u2212", TEMPER_OP_SUBTRACT },
  { "*", TEMPER_OP_MULTIPLY }, { "/", TEMPER_OP_DIVIDE },
};

static const Spelling words[] = {
  { "and", TEMPER_OP_AND },           { "or", TEMPER_OP_OR },
  { "not", TEMPER_OP_NOT },           { "is", TEMPER_OP_IS },
  { "below", TEMPER_OP_BELOW },       { "above", TEMPER_OP_ABOVE },
  { "at_least", TEMPER_OP_AT_LEAST }, { "at_most", TEMPER_OP_AT_MOST },
};

static const char *
skip_spaces (const char *text)
{
  while (*text && g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

/* False for a name that merely begins with digits. */
static bool
read_number (TemperToken *token)
{
  const gsize digits = temper_number_length (token->start);

  if (digits == 0)
    return false;

  g_autofree char *text = g_strndup (token->start, digits);
  const char *suffix = skip_spaces (token->start + digits);
  const gsize suffix_length = *suffix == '%' ? 1 : temper_name_length (suffix);

  token->number = g_ascii_strtod (text, NULL);

  const bool has_unit =
      temper_number_apply_suffix (suffix, suffix_length, TEMPER_UNIT_ANY, &token->number);
  token->kind = isfinite (token->number) ? TEMPER_TOKEN_NUMBER : TEMPER_TOKEN_STRAY;
  token->length = has_unit ? (gsize)(suffix + suffix_length - token->start) : digits;
  return has_unit || temper_name_length (token->start) <= digits;
}

static bool
read_word (TemperToken *token)
{
  gsize length = temper_name_length (token->start);

  if (length == 0)
    return false;
  while (token->start[length] == '.' && temper_name_length (token->start + length + 1) > 0)
    length += 1 + temper_name_length (token->start + length + 1);

  token->kind = TEMPER_TOKEN_PATH;
  token->length = length;
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    if (strlen (words[i].text) == length &&
        g_ascii_strncasecmp (words[i].text, token->start, length) == 0) {
      token->kind = TEMPER_TOKEN_OPERATOR;
      token->op = words[i].op;
    }
  }
  return true;
}

static bool
read_sign (TemperToken *token)
{
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++) {
    if (strncmp (token->start, signs[i].text, strlen (signs[i].text)) == 0) {
      token->kind = TEMPER_TOKEN_OPERATOR;
      token->length = strlen (signs[i].text);
      token->op = signs[i].op;
      token->is_negated = *token->start == '!';
      return true;
    }
  }
  return false;
}

TemperToken
temper_token_read (const char *text)
{
  TemperToken token = { .start = skip_spaces (text) };

  if (*token.start == '\0' || read_number (&token) || read_word (&token) || read_sign (&token))
    return token;

  token.length = (gsize)(g_utf8_next_char (token.start) - token.start);
  switch (*token.start) {
  case '(':
    token.kind = TEMPER_TOKEN_OPEN;
    break;
  case ')':
    token.kind = TEMPER_TOKEN_CLOSE;
    break;
  case ',':
    token.kind = TEMPER_TOKEN_COMMA;
    break;
  default:
    token.kind = TEMPER_TOKEN_STRAY;
  }
  return token;
}
