/* libxml2 judges the text and decodes the values; the scanner's nodes receive them. */

#include "scenario/xml.h"

#include <libxml/parser.h>
#include <string.h>

#include "base/i18n.h"
#include "base/names.h"
#include "scenario/scanner.h"

#if LIBXML_VERSION >= 21200
typedef const xmlError *XmlError;
#else
typedef xmlError *XmlError;
#endif

typedef struct {
  TemperArena *arena;
  const TemperSource *source;
  TemperDiagnostics *diagnostics;
  const TemperScan *scan;
  guint next;
  GPtrArray *open;
  GString *characters;
  bool has_failed;
} Parser;

static Parser *
parser_of (void *context)
{
  return ((xmlParserCtxt *)context)->_private;
}

static bool
can_take (Parser *self, gsize size)
{
  self->has_failed = self->has_failed || !temper_arena_has_room (self->arena, size);
  return !self->has_failed;
}

static const char *
decode_value (Parser *self, const xmlChar *start, const xmlChar *end)
{
  char *value = temper_arena_alloc (self->arena, (gsize)(end - start) + 1);

  /* While it is not expanding entities, libxml2 hands over every "&" in this form. */
  for (char *out = value; start < end; start++) {
    *out++ = (char)*start;
    if (*start == '&' && end - start >= 5 && memcmp (start, "&#38;", 5) == 0)
      start += 4;
  }
  if (g_ascii_isgraph (*value) && g_ascii_isgraph (value[strlen (value) - 1]))
    return value;

  g_autofree char *stripped = temper_text_strip (value);
  return memcpy (value, stripped, strlen (stripped) + 1);
}

/* Gives the characters gathered so far to the element that holds them. */
static void
flush_characters (Parser *self)
{
  const char *text = self->characters->str;

  if (self->open->len > 0 && text[strspn (text, " \t\r\n")] &&
      can_take (self, self->characters->len)) {
    TemperNode *node = g_ptr_array_index (self->open, self->open->len - 1);
    node->text = temper_arena_strdup (self->arena, text);
  }
  g_string_truncate (self->characters, 0);
}

static void
on_start (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
          int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
          const xmlChar **attributes)
{
  Parser *self = parser_of (context);

  if (!(self->scan->is_complete || self->scan->cut > 0) || self->next >= self->scan->nodes->len)
    return;

  TemperNode *node = g_ptr_array_index (self->scan->nodes, self->next++);
  flush_characters (self);
  g_ptr_array_add (self->open, node);
  if (!can_take (self, 2 * (gsize)(node->attributes_end - node->place.offset)))
    return;
  /* Five pointers each: name, prefix, URI, and the start and end of the value. They come in the
   * scanner's order, without repeats and declarations of name spaces. */
  for (int i = 0; i < node->n_attributes && n_attributes > 0;) {
    TemperAttribute *own = &node->attributes[i];
    if (!attributes[1]) {
      i++;
      if (!g_str_equal (own->name, attributes[0]))
        continue;
      own->text = decode_value (self, attributes[3], attributes[4]);
    }
    n_attributes--;
    attributes += 5;
  }
}

static void
on_end (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parser *self = parser_of (context);

  flush_characters (self);
  if (self->open->len > 0)
    g_ptr_array_set_size (self->open, (int)self->open->len - 1);
}

static void
on_characters (void *context, const xmlChar *text, int length)
{
  Parser *self = parser_of (context);
  const gsize total = self->characters->len + (gsize)length;

  if (total < self->characters->allocated_len || can_take (self, temper_memory_doubled (total)))
    g_string_append_len (self->characters, (const char *)text, length);
}

static const char *
mend_for (int code)
{
  switch (code) {
  case XML_ERR_TAG_NAME_MISMATCH:
  case XML_ERR_TAG_NOT_FINISHED:
    return _ ("Close each element, with “/>” or an end tag, before the one around it.");
  case XML_ERR_ENTITYREF_SEMICOL_MISSING:
  case XML_ERR_UNDECLARED_ENTITY:
  case XML_ERR_NAME_REQUIRED:
    return _ ("In text, write “&” as “&amp;” and “<” as “&lt;”.");
  case XML_ERR_LT_IN_ATTRIBUTE:
  case XML_ERR_SPACE_REQUIRED:
  case XML_ERR_ATTRIBUTE_NOT_STARTED:
  case XML_ERR_ATTRIBUTE_NOT_FINISHED:
  case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
    return _ ("Write each attribute as name=\"value\", with both quotes straight.");
  case XML_ERR_ATTRIBUTE_REDEFINED:
    return _ ("Give it once.");
  case XML_ERR_DOCUMENT_EMPTY:
  case XML_ERR_DOCUMENT_END:
    return _ ("Put everything between <scenario> and </scenario>, or <library> and </library>.");
  default:
    return _ ("Check the brackets and quotes here and just before.");
  }
}

static TemperPlace
place_at (const TemperSource *source, int line, int column)
{
  const char *at = source->text;

  for (; *at && line > 1; at++)
    line -= *at == '\n';
  for (; *at && *at != '\n' && column > 1; column--)
    at = g_utf8_next_char (at);
  return (TemperPlace){ source, (int)(at - source->text) };
}

/* Later errors are mostly echoes of the first. */
static void
on_error (void *context, XmlError error)
{
  Parser *self = parser_of (context);
  const bool is_at_cut = self->scan->cut > 0 && self->next == self->scan->nodes->len;

  if (self->has_failed || error->level != XML_ERR_FATAL || is_at_cut)
    return;

  g_autofree char *cause = g_utf8_make_valid (error->message ? error->message : "", -1);
  self->has_failed = true;
  temper_error_at (self->diagnostics, place_at (self->source, error->line, error->int2),
                   _ ("This is not well-formed XML (%s). %s"),
                   g_strchomp (g_strdelimit (cause, "\n", ' ')), mend_for (error->code));
}

static void
run_libxml2 (Parser *self)
{
  const int length = self->scan->cut > 0 ? self->scan->cut : self->source->length;
  xmlParserCtxt *context = xmlNewParserCtxt ();

  *context->sax = (xmlSAXHandler){
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_characters,
    .ignorableWhitespace = on_characters,
    .cdataBlock = on_characters,
    .serror = on_error,
  };
  context->_private = self;
  /* Its own limits would refuse some sound files of over 10 MB. The scanner has enforced ours. */
  xmlFreeDoc (xmlCtxtReadMemory (context, self->scan->text, length, NULL, NULL,
                                 XML_PARSE_NONET | XML_PARSE_HUGE));
  xmlFreeParserCtxt (context);
}

TemperNode *
temper_xml_parse (TemperArena *arena, const TemperSource *source, TemperDiagnostics *diagnostics,
                  bool *is_cut)
{
  g_auto (TemperScan) scan = { 0 };
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  g_autoptr (GString) characters = g_string_new (NULL);
  Parser parser = { arena, source, diagnostics, &scan, .open = open, .characters = characters };

  if (!can_take (&parser, (gsize)source->length))
    return NULL;
  temper_scan (&scan, arena, source, diagnostics);
  *is_cut = scan.cut > 0;

  /* libxml2 copies the text into a buffer that doubles. */
  if (scan.is_refused || !can_take (&parser, temper_memory_doubled ((gsize)source->length)))
    return NULL;
  xmlInitParser ();
  if (source->length > 0)
    run_libxml2 (&parser);
  if (parser.has_failed)
    return NULL;
  if (!(scan.is_complete || *is_cut) || scan.nodes->len == 0) {
    temper_error_at (diagnostics, ((TemperPlace){ source, 0 }),
                     _ ("The file holds no scenario. %s"), mend_for (XML_ERR_DOCUMENT_EMPTY));
    return NULL;
  }
  return g_ptr_array_index (scan.nodes, 0);
}
