#include "scenario/edit.h"

#include <string.h>

#include "base/names.h"
#include "scenario/node.h"

/* What is added follows the habits of the file. */
typedef struct {
  const char *text;
  const char *line_end;
  const char *unit; /* of indentation */
  char quote;
} Style;

/* NULL if something else stands before it on its line. */
static char *
indentation_at (const char *text, int offset)
{
  int start = offset;

  while (start > 0 && (text[start - 1] == ' ' || text[start - 1] == '\t'))
    start--;
  return start == 0 || text[start - 1] == '\n' || text[start - 1] == '\r'
             ? g_strndup (text + start, offset - start)
             : NULL;
}

static char
quote_of (const char *text, const TemperNode *node, char otherwise)
{
  return node->n_attributes > 0 ? text[node->attributes[0].value_end] : otherwise;
}

static void
append_value (GString *out, const char *value, char quote)
{
  for (; *value; value++) {
    if (*value == '&')
      g_string_append (out, "&amp;");
    else if (*value == '<')
      g_string_append (out, "&lt;");
    else if (*value == quote)
      g_string_append (out, quote == '"' ? "&quot;" : "&apos;");
    else if (strchr ("\t\r\n", *value))
      g_string_append_printf (out, "&#%d;", *value);
    else if ((guchar)*value >= ' ') /* XML has no way to hold the other control codes */
      g_string_append_c (out, *value);
  }
}

static void
append_attribute (GString *out, const char *name, const char *value, char quote)
{
  g_string_append_printf (out, " %s=%c", name, quote);
  append_value (out, value, quote);
  g_string_append_c (out, quote);
}

static void
append_missing (GString *out, const Style *style, const TemperAddress *address, int depth,
                const char *value, const char *indentation)
{
  const TemperCrumb *crumb = &address->crumbs[depth];
  const char *tag = temper_element_name (crumb->element);

  g_string_append_printf (out, "%s%s<%s", style->line_end, indentation, tag);
  if (crumb->name)
    append_attribute (out, "name", crumb->name, style->quote);
  if (crumb->name && crumb->element == TEMPER_ELEMENT_KIND)
    append_attribute (out, "extends", crumb->name, style->quote);
  if (depth == address->n_crumbs - 1) {
    append_attribute (out, temper_setting_name (address->setting), value, style->quote);
    g_string_append (out, "/>");
    return;
  }

  g_autofree char *deeper = g_strconcat (indentation, style->unit, NULL);
  g_string_append_c (out, '>');
  append_missing (out, style, address, depth + 1, value, deeper);
  g_string_append_printf (out, "%s%s</%s>", style->line_end, indentation, tag);
}

static int
skip_spaces_back (const char *text, int offset)
{
  while (g_ascii_isspace (text[offset - 1]))
    offset--;
  return offset;
}

static TemperSplice
add_elements (const Style *style, const TemperNode *parent, const TemperAddress *address, int depth,
              const char *value)
{
  g_autofree char *own = indentation_at (style->text, parent->place.offset);
  g_autofree char *sibling = parent->n_children > 0
                                 ? indentation_at (style->text, parent->children[0]->place.offset)
                                 : NULL;
  g_autofree char *indentation =
      sibling ? g_strdup (sibling) : g_strconcat (own ? own : "", style->unit, NULL);
  const bool is_empty_tag = parent->content_start == parent->end;
  const int start =
      is_empty_tag ? parent->attributes_end : skip_spaces_back (style->text, parent->content_end);
  GString *out = g_string_new (is_empty_tag ? ">" : "");

  append_missing (out, style, address, depth, value, indentation);
  if (is_empty_tag || start == parent->content_end)
    g_string_append_printf (out, "%s%s", style->line_end, own ? own : "");
  if (is_empty_tag)
    g_string_append_printf (out, "</%s>", parent->tag);
  return (TemperSplice){ start, is_empty_tag ? parent->end : start, g_string_free (out, FALSE) };
}

static bool
change_attribute (const Style *style, const TemperNode *node, TemperSetting setting,
                  const char *value, TemperSplice *splice)
{
  const TemperAttribute *attribute = node->attributes;
  g_autoptr (GString) out = g_string_new (NULL);

  while (attribute && attribute < node->attributes + node->n_attributes &&
         attribute->setting != setting)
    attribute++;

  const bool is_given = attribute && attribute < node->attributes + node->n_attributes;
  if (value ? is_given && g_strcmp0 (attribute->text, value) == 0 : !is_given)
    return false;
  if (!value) {
    *splice = (TemperSplice){ skip_spaces_back (style->text, attribute->place.offset),
                              attribute->value_end + 1, g_strdup ("") };
  } else if (is_given) {
    append_value (out, value, style->text[attribute->value_end]);
    *splice = (TemperSplice){ attribute->value_start, attribute->value_end, g_strdup (out->str) };
  } else {
    append_attribute (out, temper_setting_name (setting), value, style->quote);
    *splice = (TemperSplice){ node->attributes_end, node->attributes_end, g_strdup (out->str) };
  }
  return true;
}

static bool
edit_below (Style *style, const TemperNode *node, const TemperAddress *address, const char *value,
            TemperSplice *splice)
{
  for (int depth = 0; depth < address->n_crumbs; depth++) {
    const TemperCrumb *crumb = &address->crumbs[depth];
    g_autofree char *key = crumb->name ? temper_name_fold (crumb->name) : NULL;
    const TemperNode *child = temper_node_child (node, TEMPER_ONLY (crumb->element), key);

    style->quote = quote_of (style->text, node, style->quote);
    if (!child && value)
      *splice = add_elements (style, node, address, depth, value);
    if (!child)
      return value != NULL;
    node = child;
  }
  style->quote = quote_of (style->text, node, style->quote);
  return change_attribute (style, node, address->setting, value, splice);
}

bool
temper_edit_set (const char *text, const TemperAddress *address, const char *value,
                 TemperSplice *splice)
{
  g_autoptr (TemperArena) arena = temper_arena_new ();
  g_autoptr (TemperSource) source = temper_source_new ("", text, false);
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  const TemperNode *root = temper_node_read (arena, source, ignored);

  if (!root)
    return false;

  g_autofree char *unit =
      root->n_children > 0 ? indentation_at (text, root->children[0]->place.offset) : NULL;
  Style style = { text, strstr (text, "\r\n") ? "\r\n" : "\n", unit && *unit ? unit : "  ", '"' };
  return edit_below (&style, root, address, value, splice);
}

void
temper_splice_clear (TemperSplice *self)
{
  g_clear_pointer (&self->text, g_free);
}
