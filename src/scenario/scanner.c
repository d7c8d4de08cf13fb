#include "scenario/scanner.h"

#include <string.h>

#include "base/i18n.h"

#define SPACES " \t\r\n"

enum { MOST_ATTRIBUTES = 100, MOST_ELEMENTS = 1000000, LONGEST_VALUE = 8000000 };

typedef struct {
  TemperScan *scan;
  TemperArena *arena;
  const TemperSource *source;
  TemperDiagnostics *diagnostics;
  char *text;
  int at;
  TemperNode *open[TEMPER_MOST_NESTING];
  int depth;
  TemperAttribute attributes[MOST_ATTRIBUTES]; /* of the tag being scanned */
  guint hashes[MOST_ATTRIBUTES];               /* of their names */
} Scanner;

static TemperPlace
here (const Scanner *self)
{
  return (TemperPlace){ self->source, self->at };
}

static bool
looks_at (const Scanner *self, const char *word)
{
  return strncmp (self->text + self->at, word, strlen (word)) == 0;
}

static void
skip_spaces (Scanner *self)
{
  while (g_ascii_isspace (self->text[self->at]))
    self->at++;
}

static bool
skip_past (Scanner *self, const char *word)
{
  for (; self->text[self->at]; self->at++) {
    if (self->text[self->at] == *word && looks_at (self, word)) {
      self->at += (int)strlen (word);
      return true;
    }
  }
  return false;
}

static bool
refuse (Scanner *self, const char *reason, int limit)
{
  temper_error_at (self->diagnostics, here (self), _ ("%s The limit is %d."), reason, limit);
  self->scan->is_refused = true;
  return false;
}

static const char *
scan_name (Scanner *self)
{
  const int start = self->at;

  while (self->text[self->at] && !strchr (SPACES "<>/=\"'", self->text[self->at]))
    self->at++;
  return self->at > start
             ? temper_arena_strndup (self->arena, self->text + start, (gsize)(self->at - start))
             : NULL;
}

static bool
scan_attribute (Scanner *self, TemperNode *node)
{
  TemperAttribute attribute = { .place = here (self) };

  attribute.name = scan_name (self);
  skip_spaces (self);
  if (!attribute.name || !looks_at (self, "="))
    return false;
  self->at++;
  skip_spaces (self);

  const char quote[] = { self->text[self->at], '\0' };
  if (*quote != '"' && *quote != '\'')
    return false;
  attribute.value_start = ++self->at;
  if (!skip_past (self, quote))
    return false;
  attribute.value_end = self->at - 1;
  if (attribute.value_end - attribute.value_start > LONGEST_VALUE) {
    self->at = attribute.place.offset;
    return refuse (self, _ ("This value has too many bytes. Is its closing quote missing?"),
                   LONGEST_VALUE);
  }
  if (node->n_attributes == MOST_ATTRIBUTES)
    return refuse (self, _ ("This element has too many attributes."), MOST_ATTRIBUTES);
  self->hashes[node->n_attributes] = g_str_hash (attribute.name);
  self->attributes[node->n_attributes++] = attribute;
  return true;
}

/* Reports each raw "<" and hides it from libxml2, which would stop at the first. */
static void
report_raw_signs (Scanner *self, TemperAttribute *attribute)
{
  for (int i = attribute->value_start; i < attribute->value_end; i++) {
    if (self->text[i] != '<')
      continue;
    if (!attribute->is_broken)
      temper_error_at (
          self->diagnostics, ((TemperPlace){ self->source, i }),
          _ ("XML forbids a raw “<” in an attribute. Write “below” or “at_most” in a comparison, and “&lt;” in text."));
    attribute->is_broken = true;
    self->text[i] = ' ';
  }
}

static void
blank_out (Scanner *self, int start, int end)
{
  for (int i = start; i < end; i++)
    if (self->text[i] != '\n')
      self->text[i] = ' ';
}

/* libxml2 would stop at a repeated attribute. The reader reports it and goes on. */
static void
hide_if_repeated (Scanner *self, int index)
{
  const TemperAttribute *attribute = &self->attributes[index];

  for (int i = 0; i < index; i++)
    if (self->hashes[i] == self->hashes[index] &&
        g_strcmp0 (self->attributes[i].name, attribute->name) == 0)
      blank_out (self, attribute->place.offset, attribute->value_end + 1);
}

/* With the room that TEMPER_APPEND counts on: up to the next power of two. */
static void
keep_attributes (const Scanner *self, TemperNode *node)
{
  int room = 1;

  if (node->n_attributes == 0)
    return;
  while (room < node->n_attributes)
    room *= 2;
  node->attributes = TEMPER_NEW (self->arena, TemperAttribute, room);
  memcpy (node->attributes, self->attributes, (gsize)node->n_attributes * sizeof *node->attributes);
}

static bool
scan_attributes (Scanner *self, TemperNode *node)
{
  for (;;) {
    node->attributes_end = self->at;
    skip_spaces (self);
    if (looks_at (self, ">") || looks_at (self, "/>"))
      break;
    if (!scan_attribute (self, node))
      return false;
  }
  for (int i = 0; i < node->n_attributes; i++) {
    report_raw_signs (self, &self->attributes[i]);
    hide_if_repeated (self, i);
  }
  keep_attributes (self, node);
  return true;
}

static bool
scan_start_tag (Scanner *self)
{
  if (self->depth == TEMPER_MOST_NESTING)
    return refuse (self, _ ("Elements are nested too deep. Move some steps into a subgoal’s plan."),
                   TEMPER_MOST_NESTING);
  if (self->scan->nodes->len == MOST_ELEMENTS)
    return refuse (
        self,
        _ ("The file has too many elements. Use “count” for crowds, and kinds for what repeats."),
        MOST_ELEMENTS);

  TemperNode *node = TEMPER_NEW (self->arena, TemperNode, 1);
  node->place = here (self);
  self->at++;
  node->tag = scan_name (self);
  if (!node->tag || !scan_attributes (self, node))
    return false;

  g_ptr_array_add (self->scan->nodes, node);
  if (self->depth > 0) {
    TemperNode *parent = self->open[self->depth - 1];
    *TEMPER_APPEND (self->arena, parent->children, parent->n_children) = node;
  }
  if (!looks_at (self, "/>"))
    self->open[self->depth++] = node;
  skip_past (self, ">");
  node->content_start = node->content_end = node->end = self->at;
  return true;
}

static bool
scan_end_tag (Scanner *self)
{
  if (self->depth == 0)
    return false;

  TemperNode *node = self->open[--self->depth];
  node->content_end = self->at;
  self->at += 2;
  if (g_strcmp0 (scan_name (self), node->tag) != 0 || !skip_past (self, ">"))
    return false;
  node->end = self->at;
  return true;
}

/* The text is UTF-8 by now whatever the declaration says, and people put comments before it. */
static bool
scan_instruction (Scanner *self)
{
  const int start = self->at;
  const bool is_declaration = self->scan->nodes->len == 0 && looks_at (self, "<?xml") &&
                              g_ascii_isspace (self->text[start + 5]);

  if (!skip_past (self, "?>"))
    return false;
  if (is_declaration)
    blank_out (self, start, self->at);
  return true;
}

static bool
scan_doctype (Scanner *self)
{
  const TemperPlace start = here (self);

  self->at += (int)strlen ("<!DOCTYPE");
  skip_spaces (self);
  scan_name (self);
  self->at += (int)strspn (self->text + self->at, SPACES "[]");
  if (looks_at (self, ">"))
    return true;
  temper_error_at (
      self->diagnostics, start,
      _ ("A DOCTYPE that declares or loads anything is refused. Remove it, and use <include> to share kinds."));
  self->scan->is_refused = true;
  return false;
}

/* XML forbids "--" in a comment, but people draw lines and name options there. */
static bool
scan_comment (Scanner *self)
{
  self->at += (int)strlen ("<!--");

  const int start = self->at;
  if (!skip_past (self, "-->"))
    return false;
  for (int i = start; i < self->at - (int)strlen ("-->"); i++)
    if (self->text[i] == '-')
      self->text[i] = ' ';
  return true;
}

static bool
scan_markup (Scanner *self)
{
  if (looks_at (self, "<!--"))
    return scan_comment (self);
  if (looks_at (self, "<![CDATA["))
    return skip_past (self, "]]>");
  if (looks_at (self, "<!DOCTYPE"))
    return scan_doctype (self);
  if (looks_at (self, "<?"))
    return scan_instruction (self);
  return looks_at (self, "</") ? scan_end_tag (self) : scan_start_tag (self);
}

void
temper_scan (TemperScan *scan, TemperArena *arena, const TemperSource *source,
             TemperDiagnostics *diagnostics)
{
  *scan = (TemperScan){ .nodes = g_ptr_array_new (), .text = g_strdup (source->text) };

  Scanner scanner = { scan, arena, source, diagnostics, .text = scan->text };
  while (skip_past (&scanner, "<")) {
    scanner.at--;
    if (!scan_markup (&scanner))
      return;
  }
  scan->is_complete = scanner.depth == 0;
}

void
temper_scan_clear (TemperScan *scan)
{
  g_clear_pointer (&scan->nodes, g_ptr_array_unref);
  g_clear_pointer (&scan->text, g_free);
}
