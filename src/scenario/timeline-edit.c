#include "scenario/timeline-edit.h"

static const TemperAddress root_address = { .n_crumbs = 0 };

/* Negative for what is not an entry with a time. */
static gint64
tick_of (const TemperNode *node, const TemperModel *model)
{
  const TemperAttribute *time =
      node->element == TEMPER_ELEMENT_AT ? temper_node_get (node, TEMPER_SETTING_TIME) : NULL;

  return time ? temper_ticks (time->number, model->step) : -1;
}

/* The last entry of that tick, which has the last word; or else where a new one belongs. */
static bool
find_entry (const TemperNode *root, const TemperModel *model, gint64 tick, int *position)
{
  bool is_found = false;

  *position = TEMPER_NONE;
  for (int i = root->n_children - 1; i >= 0 && !is_found; i--) {
    const gint64 due = tick_of (root->children[i], model);
    is_found = due == tick && temper_node_is_enabled (root->children[i]);
    if (is_found || due > tick)
      *position = i;
  }
  return is_found;
}

bool
temper_timeline_add (TemperEdit *edit, const TemperModel *model, gint64 tick, const char *fragment)
{
  const TemperNode *root = temper_edit_root (edit);
  int position = TEMPER_NONE;

  if (!root)
    return false;
  if (find_entry (root, model, tick, &position)) {
    const TemperAddress entry = temper_address_of_child (&root_address, root, position);
    return temper_edit_insert (edit, &entry, TEMPER_NONE, fragment);
  }

  g_autofree char *entry = g_strdup_printf (
      "<at time=\"%ss\">\n  %s\n</at>", temper_digits ((double)tick * model->step).text, fragment);
  return temper_edit_insert (edit, &root_address, position, entry);
}

/* The last live <set> of the path in the entry of that tick, and the entry's position. */
static int
find_set (const TemperNode *root, const TemperModel *model, gint64 tick, const char *path,
          int *position)
{
  const TemperNode *entry =
      root && find_entry (root, model, tick, position) ? root->children[*position] : NULL;

  for (int i = entry ? entry->n_children - 1 : -1; i >= 0; i--)
    if (g_strcmp0 (temper_node_text (entry->children[i], TEMPER_SETTING_PATH), path) == 0 &&
        temper_node_is_enabled (entry->children[i]))
      return i;
  return TEMPER_NONE;
}

bool
temper_timeline_unset (TemperEdit *edit, const TemperModel *model, gint64 tick, const char *path)
{
  const TemperNode *root = temper_edit_root (edit);
  int position = TEMPER_NONE;
  const int child = find_set (root, model, tick, path, &position);

  if (child == TEMPER_NONE)
    return false;

  const TemperNode *entry = root->children[position];
  temper_edit_remove_node (edit, entry->n_children == 1 ? entry : entry->children[child]);
  return true;
}

bool
temper_timeline_set (TemperEdit *edit, const TemperModel *model, gint64 tick, const char *path,
                     const char *value)
{
  const TemperNode *root = temper_edit_root (edit);
  int position = TEMPER_NONE;
  const int child = find_set (root, model, tick, path, &position);

  if (child != TEMPER_NONE) {
    const TemperAddress above = temper_address_of_child (&root_address, root, position);
    TemperAddress address = temper_address_of_child (&above, root->children[position], child);
    address.setting = TEMPER_SETTING_NEW_VALUE;
    return temper_edit_set (edit, &address, value);
  }

  g_autofree char *fragment =
      temper_fragment_new (TEMPER_ELEMENT_SET, TEMPER_SETTING_PATH, path, TEMPER_SETTING_NEW_VALUE,
                           value, TEMPER_SETTING_NONE);
  return temper_timeline_add (edit, model, tick, fragment);
}

/* These go from the end, so that the nodes before keep their spans. */

bool
temper_timeline_remove (TemperEdit *edit, const TemperModel *model, gint64 first, gint64 last)
{
  const TemperNode *root = temper_edit_root (edit);
  bool has_removed = false;

  for (int i = root ? root->n_children - 1 : -1; i >= 0; i--) {
    const gint64 due = tick_of (root->children[i], model);
    if (due >= MAX (first, 0) && due <= last) {
      temper_edit_remove_node (edit, root->children[i]);
      has_removed = true;
    }
  }
  return has_removed;
}

static void
forget_in_entry (TemperEdit *edit, const TemperNode *entry, const char *name)
{
  int n_concerned = 0;

  for (int i = 0; i < entry->n_children; i++)
    n_concerned += temper_node_refers_to (entry->children[i], name);
  if (n_concerned > 0 && n_concerned == entry->n_children) {
    temper_edit_remove_node (edit, entry);
    return;
  }
  for (int i = entry->n_children - 1; i >= 0; i--)
    if (temper_node_refers_to (entry->children[i], name))
      temper_edit_remove_node (edit, entry->children[i]);
}

void
temper_timeline_forget (TemperEdit *edit, const char *name)
{
  const TemperNode *root = temper_edit_root (edit);

  for (int i = root ? root->n_children - 1 : -1; i >= 0; i--)
    if (root->children[i]->element == TEMPER_ELEMENT_AT)
      forget_in_entry (edit, root->children[i], name);
}

typedef struct {
  gint64 tick;
  const char *text;
} Entry;

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return (((const Entry *)a)->tick > ((const Entry *)b)->tick) -
         (((const Entry *)a)->tick < ((const Entry *)b)->tick);
}

/* Gives the entries in order of time, and appends the text of all else to the rest. */
static GArray *
split_off_entries (const TemperModel *model, TemperArena *arena, GString *rest)
{
  const TemperSource *source = model->sources->pdata[0];
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  const TemperNode *root = temper_node_read (arena, source, ignored);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_string_append_len (rest, source->text, root->attributes_end);
  for (int i = 0; i < root->n_children; i++) {
    const TemperNode *node = root->children[i];
    const Entry entry = { tick_of (node, model),
                          temper_arena_strndup (arena, source->text + node->place.offset,
                                                node->end - node->place.offset) };
    if (entry.tick >= 0)
      g_array_append_val (entries, entry);
    else
      g_string_append (rest, entry.text);
  }
  for (guint i = 1; i < model->sources->len; i++)
    g_string_append (rest, ((const TemperSource *)model->sources->pdata[i])->text);
  g_array_sort (entries, compare_entries);
  return entries;
}

static Entry
nth_entry (const GArray *entries, guint index)
{
  return index < entries->len ? g_array_index (entries, Entry, index) : (Entry){ G_MAXINT64, "" };
}

gint64
temper_timeline_first_change (const TemperModel *one, const TemperModel *other)
{
  g_autoptr (TemperArena) arena = temper_arena_new ();
  g_autoptr (GString) rest = g_string_new (NULL);
  g_autoptr (GString) other_rest = g_string_new (NULL);
  g_autoptr (GArray) entries = split_off_entries (one, arena, rest);
  g_autoptr (GArray) others = split_off_entries (other, arena, other_rest);
  guint i = 0;

  if (one->seed != other->seed || !g_string_equal (rest, other_rest))
    return 0;
  while (i < entries->len && g_str_equal (nth_entry (entries, i).text, nth_entry (others, i).text))
    i++;
  return MIN (nth_entry (entries, i).tick, nth_entry (others, i).tick);
}
