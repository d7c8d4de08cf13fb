#include "scenario/caret.h"

#include <string.h>

#include "base/names.h"

#define SPACE " \t\r\n"

typedef enum { OPENING, CLOSING, EMPTY, REMARK } TagKind;

typedef struct {
  TagKind kind;
  TemperElement element;
  const char *start, *name_end, *end;
  bool is_finished; /* or else it ends where the next begins */
} Tag;

typedef struct {
  const char *name, *name_end;
  const char *value, *value_end; /* NULL without a quote */
} Pair;

/* Moves on over one attribute. False at the tag's end. */
static bool
read_pair (const char **at, Pair *pair)
{
  const char *c = *at + strspn (*at, SPACE "/");

  *pair = (Pair){ c, c + strcspn (c, SPACE "/<>=\"'") };
  *at = c;
  if (strchr ("<>", *c))
    return false;
  c = pair->name_end + strspn (pair->name_end, SPACE "=");
  if (*c == '"' || *c == '\'') {
    pair->value = c + 1;
    pair->value_end = pair->value + strcspn (pair->value, *c == '"' ? "\"<" : "'<");
    c = pair->value_end + (*pair->value_end == *c);
  }
  *at = c;
  return true;
}

static void
read_remark (Tag *tag)
{
  const char *ending = g_str_has_prefix (tag->start, "<!--")  ? "-->"
                       : g_str_has_prefix (tag->start, "<![") ? "]]>"
                                                              : ">";
  const char *found = strstr (tag->start, ending);

  tag->kind = REMARK;
  tag->is_finished = found != NULL;
  tag->end = found ? found + strlen (ending) : strchr (tag->start, '\0');
}

/* The one after tag->end. */
static bool
read_next_tag (Tag *tag)
{
  *tag = (Tag){ .element = TEMPER_NO_ELEMENT, .start = strchr (tag->end, '<') };
  if (!tag->start)
    return false;
  if (tag->start[1] == '!' || tag->start[1] == '?') {
    read_remark (tag);
    return true;
  }

  const bool closes = tag->start[1] == '/';
  const char *from = tag->start + 1 + closes;
  g_autofree char *name = g_strndup (from, strcspn (from, SPACE "/<>"));
  Pair pair;

  temper_element_find (name, &tag->element);
  tag->name_end = from + strlen (name);
  for (tag->end = tag->name_end; read_pair (&tag->end, &pair);)
    continue;
  tag->is_finished = *tag->end == '>';
  tag->kind = closes ? CLOSING : !tag->is_finished || tag->end[-1] == '/' ? EMPTY : OPENING;
  tag->end += tag->is_finished;
  return true;
}

static TemperSetting
setting_of (const Tag *tag, const Pair *pair)
{
  g_autofree char *name = g_strndup (pair->name, (gsize)(pair->name_end - pair->name));

  return tag->element == TEMPER_NO_ELEMENT ? TEMPER_SETTING_NONE
                                           : temper_setting_find (tag->element, name);
}

static char *
dup_value (const Tag *tag, TemperSetting setting)
{
  Pair pair;

  for (const char *at = tag->name_end; read_pair (&at, &pair);)
    if (pair.value && setting_of (tag, &pair) == setting)
      return g_strstrip (g_strndup (pair.value, (gsize)(pair.value_end - pair.value)));
  return NULL;
}

static void
enter_attributes (TemperCaret *self, const Tag *tag, const char *cursor)
{
  Pair pair;

  self->zone = g_ascii_isspace (cursor[-1]) ? TEMPER_CARET_ATTRIBUTE : TEMPER_CARET_IDLE;
  for (const char *at = tag->name_end; read_pair (&at, &pair);) {
    const bool is_in_value = pair.value && cursor >= pair.value && cursor <= pair.value_end;
    if (is_in_value || (cursor >= pair.name && cursor <= pair.name_end)) {
      self->zone = is_in_value ? TEMPER_CARET_VALUE : TEMPER_CARET_ATTRIBUTE;
      self->setting = setting_of (tag, &pair);
    } else {
      self->is_given[setting_of (tag, &pair)] = true;
    }
  }
}

static void
enter_tag (TemperCaret *self, const Tag *tag, const char *cursor)
{
  self->element = tag->element;
  if (tag->kind == REMARK) {
    self->zone = TEMPER_CARET_IDLE;
  } else if (tag->kind == CLOSING) {
    self->zone = TEMPER_CARET_END_TAG;
  } else if (cursor <= tag->name_end) {
    self->zone = TEMPER_CARET_TAG;
  } else {
    enter_attributes (self, tag, cursor);
    self->agent = dup_value (tag, TEMPER_SETTING_AGENT);
  }
}

static const char *
skip_back (const char *text, const char *at, bool over_dots)
{
  while (at > text) {
    const char *before = g_utf8_prev_char (at);
    const gunichar c = g_utf8_get_char (before);
    if (!g_unichar_isalnum (c) && !g_unichar_ismark (c) && c != '_' && !(over_dots && c == '.'))
      break;
    at = before;
  }
  return at;
}

static void
read_words (TemperCaret *self, const char *text, const char *cursor)
{
  const char *word = skip_back (text, cursor, false);
  const char *path = skip_back (text, word, true);
  const char *bracket = path > text && path[-1] == '(' ? path - 1 : NULL;
  const char *function = bracket ? skip_back (text, bracket, false) : NULL;

  self->word = g_strndup (word, temper_name_length (word));
  self->is_called = word[strlen (self->word)] == '(';
  self->typed = g_strndup (word, (gsize)(cursor - word));
  self->path = g_strndup (path, path < word ? (gsize)(word - path - 1) : 0);
  self->function = bracket ? g_ascii_strdown (function, bracket - function) : g_strdup ("");
}

static void
name_owner (TemperCaret *self, const Tag *owner)
{
  self->owner = owner->element;
  self->owner_name = dup_value (owner, TEMPER_SETTING_NAME);
  self->owner_kind = dup_value (
      owner, owner->element == TEMPER_ELEMENT_KIND ? TEMPER_SETTING_EXTENDS : TEMPER_SETTING_KIND);
}

/* An end tag also closes whatever was left open inside its element. */
static int
depth_after (const Tag *tag, TemperElement *open, int depth)
{
  if (tag->kind == OPENING && depth < TEMPER_MOST_NESTING) {
    open[depth] = tag->element;
    return depth + 1;
  }
  for (int i = depth - 1; tag->kind == CLOSING && i >= 0; i--)
    if (open[i] == tag->element)
      return i;
  return depth;
}

void
temper_caret_read (TemperCaret *self, const char *text, int offset)
{
  const char *cursor = text + offset;
  TemperElement open[TEMPER_MOST_NESTING] = { 0 };
  Tag owner = { 0 };

  *self = (TemperCaret){ TEMPER_CARET_CONTENT, .element = TEMPER_NO_ELEMENT,
                         .owner = TEMPER_NO_ELEMENT };
  for (Tag tag = { .end = text }; read_next_tag (&tag) && tag.start < cursor;) {
    if (self->depth == 1 && (tag.kind == OPENING || tag.kind == EMPTY))
      owner = tag;
    if (cursor < tag.end + !tag.is_finished) {
      enter_tag (self, &tag, cursor);
      break;
    }
    self->depth = depth_after (&tag, open, self->depth);
    if (self->depth < 2)
      owner.start = NULL;
  }
  self->parent = self->depth > 0 ? open[self->depth - 1] : TEMPER_NO_ELEMENT;
  if (owner.start)
    name_owner (self, &owner);
  read_words (self, text, cursor);
}

void
temper_caret_clear (TemperCaret *self)
{
  g_free (self->word);
  g_free (self->typed);
  g_free (self->path);
  g_free (self->function);
  g_free (self->owner_name);
  g_free (self->owner_kind);
  g_free (self->agent);
}

static bool
declares (const Tag *tag, const char *key)
{
  g_autofree char *name = temper_element_in (tag->element, TEMPER_CAST) && tag->kind != CLOSING
                              ? dup_value (tag, TEMPER_SETTING_NAME)
                              : NULL;
  g_autofree char *folded = name ? temper_name_fold (name) : NULL;

  return g_strcmp0 (folded, key) == 0;
}

bool
temper_text_find_thing (const char *text, const char *name, int *start, int *end)
{
  g_autofree char *key = temper_name_fold (name);
  TemperElement open[TEMPER_MOST_NESTING] = { 0 };
  Tag tag = { .end = text };
  int depth = 0;

  do {
    if (!read_next_tag (&tag))
      return false;
  } while (!declares (&tag, key));
  *start = (int)(tag.start - text);
  do {
    *end = (int)(tag.end - text);
    depth = depth_after (&tag, open, depth);
  } while (depth > 0 && read_next_tag (&tag));
  return true;
}
