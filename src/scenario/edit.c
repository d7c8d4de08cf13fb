#include "scenario/edit.h"

#include <string.h>

#include "base/names.h"
#include "scenario/load.h"

struct TemperEdit {
  GString *text;
  TemperArena *arena;
  GPtrArray *sources;
  const TemperNode *root;
  bool is_parsed;
};

TemperAddress
temper_address_of_child (const TemperAddress *parent, const TemperNode *node, int child)
{
  TemperAddress address = *parent;

  /* What has a name is found in any group, so the way to it need not be the kind's. */
  while (node->children[child]->key && address.n_crumbs > 0 &&
         address.crumbs[address.n_crumbs - 1].element == TEMPER_ELEMENT_GROUP)
    address.n_crumbs--;

  TemperCrumb *crumb = &address.crumbs[MIN (address.n_crumbs, TEMPER_MOST_NESTING - 1)];

  address.n_crumbs = (int)(crumb - address.crumbs) + 1;
  *crumb =
      (TemperCrumb){ node->children[child]->element, temper_node_name (node->children[child]), 0 };
  for (int i = 0; i < child; i++)
    crumb->nth += node->children[i]->element == crumb->element;
  return address;
}

static const TemperNode *
follow_crumb (const TemperNode *node, const TemperCrumb *crumb)
{
  g_autofree char *key = crumb->name ? temper_name_fold (crumb->name) : NULL;
  int left = crumb->nth;

  if (key)
    return temper_node_member (node, crumb->element, key);
  for (int i = 0; i < node->n_children; i++)
    if (node->children[i]->element == crumb->element && left-- == 0)
      return node->children[i];
  return NULL;
}

const TemperNode *
temper_address_follow (const TemperAddress *self, int first, const TemperNode *node)
{
  for (int i = first; i < self->n_crumbs && node; i++)
    node = follow_crumb (node, &self->crumbs[i]);
  return node;
}

TemperEdit *
temper_edit_new (const char *text)
{
  TemperEdit *self = g_new (TemperEdit, 1);

  *self = (TemperEdit){ g_string_new (text), temper_arena_new (),
                        g_ptr_array_new_with_free_func ((GDestroyNotify)temper_source_unref) };
  return self;
}

void
temper_edit_free (TemperEdit *self)
{
  g_string_free (self->text, TRUE);
  temper_arena_free (self->arena);
  g_ptr_array_unref (self->sources);
  g_free (self);
}

const char *
temper_edit_text (const TemperEdit *self)
{
  return self->text->str;
}

const TemperNode *
temper_edit_root (TemperEdit *self)
{
  if (!self->is_parsed) {
    g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
    TemperSource *source = temper_source_new ("", self->text->str, false);
    g_ptr_array_add (self->sources, source);
    self->root = temper_node_read (self->arena, source, ignored);
    self->is_parsed = true;
  }
  return self->root;
}

const TemperNode *
temper_edit_find (TemperEdit *self, const TemperAddress *address)
{
  return temper_address_follow (address, 0, temper_edit_root (self));
}

void
temper_edit_splice (TemperEdit *self, int start, int end, const char *text)
{
  g_string_insert (g_string_erase (self->text, start, end - start), start, text);
  self->is_parsed = false;
}

char *
temper_edit_check (const TemperEdit *self, const char *path, GHashTable *unsaved)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model = temper_load_text (
      path, self->text->str, &(TemperLoadOptions){ .accepts_library = true, .unsaved = unsaved },
      diagnostics);

  for (int i = 0; !model && i < temper_diagnostics_count (diagnostics); i++)
    if (temper_diagnostics_get (diagnostics, i)->severity == TEMPER_ERROR)
      return g_strdup (temper_diagnostics_get (diagnostics, i)->message);
  return NULL;
}

static int
skip_back (const char *text, int offset, const char *over)
{
  while (offset > 0 && strchr (over, text[offset - 1]))
    offset--;
  return offset;
}

static bool
starts_line (const char *text, int offset)
{
  const int start = skip_back (text, offset, " \t");

  return start == 0 || text[start - 1] == '\n' || text[start - 1] == '\r';
}

/* That of the line on which the node starts. */
static char *
indentation_of (const char *text, const TemperNode *node)
{
  int start = node->place.offset;

  while (start > 0 && text[start - 1] != '\n' && text[start - 1] != '\r')
    start--;
  return g_strndup (text + start, strspn (text + start, " \t"));
}

static char *
indentation_unit (TemperEdit *self)
{
  g_autofree char *unit =
      self->root->n_children > 0 ? indentation_of (self->text->str, self->root->children[0]) : NULL;

  return g_strdup (unit && *unit ? unit : "  ");
}

static const char *
line_end (const TemperEdit *self)
{
  return strstr (self->text->str, "\r\n") ? "\r\n" : "\n";
}

static char
quote_for (const TemperEdit *self, const TemperNode *node)
{
  node = node->n_attributes > 0 ? node : self->root;
  return node->n_attributes > 0 ? self->text->str[node->attributes[0].value_end] : '"';
}

static void
append_fragment (TemperEdit *self, GString *out, const char *fragment, const char *indentation,
                 char quote)
{
  g_autofree char *unit = indentation_unit (self);
  const bool swaps_quotes = quote == '\'' && !strchr (fragment, '\'') &&
                            !strstr (fragment, "<!--") && !strstr (fragment, "<notes");

  while (*fragment) {
    if (*fragment != '\n') {
      g_string_append_c (out, swaps_quotes && *fragment == '"' ? '\'' : *fragment);
      fragment++;
      continue;
    }
    g_string_append (out, line_end (self));
    g_string_append (out, *++fragment != '\n' ? indentation : "");
    for (; fragment[0] == ' ' && fragment[1] == ' '; fragment += 2)
      g_string_append (out, unit);
  }
}

/* Before the comments that stand on lines of their own above the node, since they are about it. */
static int
start_with_comments (const char *text, const TemperNode *node)
{
  int start = node->place.offset;

  for (;;) {
    const int end = skip_back (text, start, " \t\r\n");
    const char *opening = end >= 3 && strncmp (text + end - 3, "-->", 3) == 0
                              ? g_strrstr_len (text, end, "<!--")
                              : NULL;
    if (!opening || !starts_line (text, (int)(opening - text)))
      return start;
    start = (int)(opening - text);
  }
}

static void
insert_into (TemperEdit *self, const TemperNode *parent, int position, const char *fragment)
{
  const char *text = self->text->str;
  const bool is_empty_tag = parent->content_start == parent->end;
  const bool is_last = position < 0 || position >= parent->n_children;
  const int next =
      is_last ? parent->content_end : start_with_comments (text, parent->children[position]);
  const int start = is_empty_tag ? parent->attributes_end : skip_back (text, next, " \t\r\n");
  g_autofree char *unit = indentation_unit (self);
  g_autofree char *own = indentation_of (text, parent);
  g_autofree char *inner =
      parent->n_children > 0 && starts_line (text, parent->children[0]->place.offset)
          ? indentation_of (text, parent->children[0])
          : g_strconcat (own, unit, NULL);
  g_autoptr (GString) out = g_string_new (is_empty_tag ? ">" : "");

  g_string_append (out, line_end (self));
  g_string_append (out, inner);
  append_fragment (self, out, fragment, inner, quote_for (self, parent));
  if (is_empty_tag || start == next) {
    g_string_append (out, line_end (self));
    g_string_append (out, is_last ? own : inner);
  }
  if (is_empty_tag)
    g_string_append_printf (out, "</%s>", parent->tag);
  temper_edit_splice (self, start, is_empty_tag ? parent->end : start, out->str);
}

/* Adds what is missing on the way. Only what has a name, or stands once, can be made up. */
static const TemperNode *
find_or_add (TemperEdit *self, const TemperAddress *address)
{
  TemperAddress above = *address;
  const TemperNode *node = temper_edit_find (self, address);

  if (node || address->n_crumbs == 0)
    return node;

  const TemperCrumb *crumb = &above.crumbs[--above.n_crumbs];
  const TemperNode *parent = crumb->name || temper_element_in (crumb->element, TEMPER_SINGLES)
                                 ? find_or_add (self, &above)
                                 : NULL;
  g_autofree char *fragment = temper_fragment_new (
      crumb->element, temper_naming_setting (crumb->element), crumb->name, TEMPER_SETTING_EXTENDS,
      crumb->element == TEMPER_ELEMENT_KIND ? crumb->name : NULL, TEMPER_SETTING_NONE);
  if (parent)
    insert_into (self, parent, TEMPER_NONE, fragment);
  return temper_edit_find (self, address);
}

bool
temper_edit_insert (TemperEdit *self, const TemperAddress *parent, int position,
                    const char *fragment)
{
  const TemperNode *node = find_or_add (self, parent);

  if (node)
    insert_into (self, node, position, fragment);
  return node != NULL;
}

bool
temper_edit_append_copy (TemperEdit *self, const TemperAddress *parent, const TemperNode *node)
{
  g_autofree char *fragment = temper_fragment_of (node);

  return temper_edit_insert (self, parent, TEMPER_NONE, fragment);
}

bool
temper_edit_set (TemperEdit *self, const TemperAddress *address, const char *value)
{
  const TemperNode *node = value ? find_or_add (self, address) : temper_edit_find (self, address);
  const TemperAttribute *given = NULL;
  g_autoptr (GString) out = g_string_new (NULL);

  for (int i = 0; node && i < node->n_attributes; i++)
    given = node->attributes[i].setting == address->setting ? &node->attributes[i] : given;
  if (!node || (given ? g_strcmp0 (given->text, value) == 0 : !value))
    return false;
  if (!value) {
    temper_edit_splice (self, skip_back (self->text->str, given->place.offset, " \t\r\n"),
                        given->value_end + 1, "");
  } else if (given) {
    temper_markup_append_value (out, value, self->text->str[given->value_end]);
    temper_edit_splice (self, given->value_start, given->value_end, out->str);
  } else {
    const char quote = quote_for (self, node);
    g_string_append_printf (out, " %s=%c", temper_setting_name (address->setting), quote);
    temper_markup_append_value (out, value, quote);
    temper_edit_splice (self, node->attributes_end, node->attributes_end,
                        g_string_append_c (out, quote)->str);
  }
  return true;
}

/* With its line, if it has one to itself. Comments stay. */
static void
remove_span (TemperEdit *self, int start, int end)
{
  const char *text = self->text->str;
  const char after = text[end + (int)strspn (text + end, " \t")];

  if (starts_line (text, start) && (after == '\n' || after == '\r')) {
    start = skip_back (text, start, " \t");
    end += (int)strspn (text + end, " \t");
    end += 1 + (after == '\r' && text[end + 1] == '\n');
  }
  temper_edit_splice (self, start, end, "");
}

void
temper_edit_remove_node (TemperEdit *self, const TemperNode *node)
{
  remove_span (self, node->place.offset, node->end);
}

bool
temper_edit_remove (TemperEdit *self, const TemperAddress *address)
{
  const TemperNode *node = address->n_crumbs > 0 ? temper_edit_find (self, address) : NULL;

  if (node)
    temper_edit_remove_node (self, node);
  return node != NULL;
}

static char *
copy_span (TemperEdit *self, const TemperNode *node, int start)
{
  g_autofree char *own = indentation_of (self->text->str, node);
  g_autofree char *unit = indentation_unit (self);
  GString *out = g_string_new (NULL);

  for (const char *at = self->text->str + start; at < self->text->str + node->end;) {
    const char letter = *at++;
    if (letter != '\r')
      g_string_append_c (out, letter);
    if (letter != '\n')
      continue;
    at += strncmp (at, own, strlen (own)) == 0 ? strlen (own) : 0;
    for (; strncmp (at, unit, strlen (unit)) == 0; at += strlen (unit))
      g_string_append (out, "  ");
  }
  return g_string_free (out, FALSE);
}

char *
temper_edit_copy (TemperEdit *self, const TemperAddress *address)
{
  const TemperNode *node = temper_edit_find (self, address);

  return node ? copy_span (self, node, node->place.offset) : NULL;
}

bool
temper_edit_move (TemperEdit *self, const TemperAddress *address, const TemperAddress *parent,
                  int position)
{
  const TemperNode *node = temper_edit_find (self, address);
  const TemperNode *home = temper_edit_find (self, parent);

  if (!node || !home || (home->place.offset >= node->place.offset && home->end <= node->end))
    return false;

  const int start = start_with_comments (self->text->str, node);
  const bool is_last = position < 0 || position >= home->n_children;
  const bool goes_before =
      (is_last ? home->content_end : home->children[position]->place.offset) <= node->place.offset;
  const gsize length = self->text->len;
  g_autofree char *fragment = copy_span (self, node, start);

  insert_into (self, home, position, fragment);

  const int shift = goes_before ? (int)(self->text->len - length) : 0;
  remove_span (self, start + shift, node->end + shift);
  return true;
}
