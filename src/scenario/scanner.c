#include "scenario/scanner.h"

#include <string.h>

#include "base/i18n.h"

#define SPACES " \t\r\n"

enum { MOST_ATTRIBUTES = 100, MOST_ELEMENTS = 1000000, LONGEST_VALUE = 8000000 };

/* Elements and attributes that the format does not have. */
enum { MOST_UNKNOWN = 1000 };

typedef struct {
  TemperScan *scan;
  TemperArena *arena;
  const TemperSource *source;
  TemperDiagnostics *diagnostics;
  char *text;
  int at;
  GString *name; /* the last that was scanned */
  int n_unknown;
  TemperNode *open[TEMPER_MOST_NESTING];
  int depth;

  /* The tag being scanned */
  bool is_known;
  TemperElement element;
  TemperAttribute attributes[MOST_ATTRIBUTES];
  guint hashes[MOST_ATTRIBUTES]; /* of their names */
} Scanner;

static TemperPlace
here (const Scanner *self)
{
  return (TemperPlace){ self->source, self->at };
}

static inline bool
looks_at (const Scanner *self, const char *word)
{
  return self->text[self->at] == *word && strncmp (self->text + self->at, word, strlen (word)) == 0;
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
  const char *found = strstr (self->text + self->at, word);

  if (found)
    self->at = (int)(found - self->text) + (int)strlen (word);
  return found != NULL;
}

static bool
refuse (Scanner *self, const char *reason, int limit)
{
  temper_error_at (self->diagnostics, here (self), _ ("%s The limit is %d."), reason, limit);
  self->scan->is_refused = true;
  return false;
}

static bool
has_room (Scanner *self, gsize size)
{
  self->scan->is_refused = !temper_arena_has_room (self->arena, size);
  return !self->scan->is_refused;
}

static bool
scan_name (Scanner *self)
{
  const char *start = self->text + self->at;
  const gsize length = strcspn (start, SPACES "<>/=\"'");

  if (length == 0 || !has_room (self, 3 * length))
    return false;
  g_string_append_len (g_string_truncate (self->name, 0), start, (gssize)length);
  self->at += (int)length;
  return true;
}

/* Most are spelt as in the tables, and need no copy. Known is NULL for one that is not in them. */
static const char *
keep_name (Scanner *self, const char *known)
{
  return g_strcmp0 (known, self->name->str) == 0
             ? known
             : temper_arena_strdup (self->arena, self->name->str);
}

static const char *
keep_tag (Scanner *self)
{
  self->is_known = temper_element_find (self->name->str, &self->element);
  self->n_unknown += !self->is_known;
  return keep_name (self, self->is_known ? temper_element_name (self->element) : NULL);
}

static const char *
keep_attribute_name (Scanner *self)
{
  const char *name = self->name->str;
  const TemperSetting setting =
      self->is_known ? temper_setting_find (self->element, name) : TEMPER_SETTING_NONE;

  self->n_unknown +=
      !setting && self->is_known && !strchr (name, ':') && !g_str_equal (name, "xmlns");
  return keep_name (self, temper_setting_name (setting));
}

static bool
scan_attribute (Scanner *self, TemperNode *node)
{
  TemperAttribute attribute = { .place = here (self) };

  if (!scan_name (self))
    return false;
  attribute.name = keep_attribute_name (self);
  skip_spaces (self);
  if (!looks_at (self, "="))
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
  if (!scan_name (self))
    return false;
  node->tag = keep_tag (self);
  if (!scan_attributes (self, node))
    return false;

  g_ptr_array_add (self->scan->nodes, node);
  temper_arena_note_indexed (self->arena);
  if (self->depth > 0) {
    TemperNode *parent = self->open[self->depth - 1];
    *TEMPER_APPEND (self->arena, parent->children, parent->n_children) = node;
  }
  if (!looks_at (self, "/>"))
    self->open[self->depth++] = node;
  skip_past (self, ">");
  node->content_start = node->content_end = node->end = self->at;
  if (self->n_unknown <= MOST_UNKNOWN)
    return true;
  self->scan->cut = self->at;
  return false;
}

static bool
scan_end_tag (Scanner *self)
{
  if (self->depth == 0)
    return false;

  TemperNode *node = self->open[--self->depth];
  node->content_end = self->at;
  self->at += 2;
  if (!scan_name (self) || !g_str_equal (self->name->str, node->tag) || !skip_past (self, ">"))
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
  const char next = self->text[self->at + 1];

  if (next == '/')
    return scan_end_tag (self);
  if (next == '?')
    return scan_instruction (self);
  if (next != '!')
    return scan_start_tag (self);
  if (looks_at (self, "<!--"))
    return scan_comment (self);
  if (looks_at (self, "<![CDATA["))
    return skip_past (self, "]]>");
  return looks_at (self, "<!DOCTYPE") && scan_doctype (self);
}

void
temper_scan (TemperScan *scan, TemperArena *arena, const TemperSource *source,
             TemperDiagnostics *diagnostics)
{
  *scan = (TemperScan){ .nodes = g_ptr_array_new (), .text = g_strdup (source->text) };

  g_autoptr (GString) name = g_string_new (NULL);
  Scanner scanner = { scan, arena, source, diagnostics, .text = scan->text, .name = name };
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
