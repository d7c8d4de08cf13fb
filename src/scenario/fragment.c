/* Writing new XML. */

#include <string.h>

#include "scenario/edit.h"

void
temper_markup_append_value (GString *out, const char *value, char quote)
{
  for (; *value; value++) {
    if (*value == '&')
      g_string_append (out, "&amp;");
    else if (*value == '<')
      g_string_append (out, "&lt;");
    else if (*value == quote)
      g_string_append (out, quote == '"' ? "&quot;" : quote == '>' ? "&gt;" : "&apos;");
    else if (strchr ("\t\r\n", *value))
      g_string_append_printf (out, "&#%d;", *value);
    else if ((guchar)*value >= ' ') /* XML has no way to hold the other control codes */
      g_string_append_c (out, *value);
  }
}

static void
append_attribute (GString *out, TemperSetting setting, const char *value)
{
  if (!value || setting == TEMPER_SETTING_NONE)
    return;
  g_string_append_printf (out, " %s=\"", temper_setting_name (setting));
  temper_markup_append_value (out, value, '"');
  g_string_append_c (out, '"');
}

char *
temper_fragment_new (TemperElement element, ...)
{
  GString *out = g_string_new ("<");
  va_list pairs;

  g_string_append (out, temper_element_name (element));
  va_start (pairs, element);
  for (int setting; (setting = va_arg (pairs, int)) != TEMPER_SETTING_NONE;)
    append_attribute (out, setting, va_arg (pairs, const char *));
  va_end (pairs);
  return g_string_free (g_string_append (out, "/>"), FALSE);
}

static void
append_node (GString *out, const TemperNode *node, int depth)
{
  const char *tag = temper_element_name (node->element);

  g_string_append_printf (out, "<%s", tag);
  for (int i = 0; i < node->n_attributes; i++)
    append_attribute (out, node->attributes[i].setting, node->attributes[i].text);
  if (node->n_children == 0 && !node->text) {
    g_string_append (out, "/>");
    return;
  }
  g_string_append_c (out, '>');
  if (node->text)
    temper_markup_append_value (out, node->text, '>');
  for (int i = 0; i < node->n_children; i++) {
    g_string_append_printf (out, "\n%*s", 2 * depth + 2, "");
    append_node (out, node->children[i], depth + 1);
  }
  if (node->n_children > 0)
    g_string_append_printf (out, "\n%*s", 2 * depth, "");
  g_string_append_printf (out, "</%s>", tag);
}

char *
temper_fragment_of (const TemperNode *node)
{
  GString *out = g_string_new (NULL);

  append_node (out, node, 0);
  return g_string_free (out, FALSE);
}
