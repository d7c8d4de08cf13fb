#include "model/searches.h"

/* The table holds rising lists of numbers. The first letter of a key says what its list is. */
typedef enum {
  LIST_BLUEPRINTS_WITH_PART = 'p',
  LIST_BLUEPRINTS_OF_KIND = 'b',
  LIST_THINGS_OF_KIND = 't',
  LIST_FOUND_BLUEPRINT = 'f',
  LIST_FOUND_HEIR = 'h',
  LIST_INDEXED = 'i',
} ListSort;

/* Until there have been so many different searches, looking at everything is the cheaper way. */
enum { MOST_UNINDEXED = 64 };

/* Without items, it stands for all numbers below the count. */
typedef struct {
  const int *items;
  int count;
} Candidates;

typedef int (*Search) (const TemperScope *scope, int kind, const TemperTail *tail);

GHashTable *
temper_searches_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
}

static char *
key_of (ListSort sort, int kind, const char *path)
{
  return g_strdup_printf ("%c%d %s", sort, kind, path);
}

static const GArray *
get_list (const TemperScope *scope, ListSort sort, int kind, const char *path)
{
  g_autofree char *key = key_of (sort, kind, path);

  return scope->searches ? g_hash_table_lookup (scope->searches, key) : NULL;
}

static void
add_to_list (const TemperScope *scope, ListSort sort, int kind, const char *path, int item)
{
  GArray *list = (GArray *)get_list (scope, sort, kind, path);

  if (!list) {
    list = g_array_new (FALSE, FALSE, sizeof item);
    g_hash_table_insert (scope->searches, key_of (sort, kind, path), list);
  }
  g_array_append_val (list, item);
}

static void
add_to_kinds (const TemperScope *scope, ListSort sort, int kind, int item)
{
  for (; kind != TEMPER_NONE; kind = scope->model->kinds[kind].parent)
    add_to_list (scope, sort, kind, "", item);
}

static void
build_index (const TemperScope *scope)
{
  const TemperModel *model = scope->model;

  for (int i = 0; i < model->n_blueprints; i++) {
    GHashTableIter parts;
    gpointer path = NULL;

    g_hash_table_iter_init (&parts, model->blueprints[i]->parts);
    while (g_hash_table_iter_next (&parts, &path, NULL))
      add_to_list (scope, LIST_BLUEPRINTS_WITH_PART, TEMPER_NONE, path, i);
    add_to_kinds (scope, LIST_BLUEPRINTS_OF_KIND, model->blueprints[i]->kind, i);
  }
  for (TemperThingId thing = 0; thing < model->n_things; thing++)
    add_to_kinds (scope, LIST_THINGS_OF_KIND, model->things[thing].kind, thing);
  add_to_list (scope, LIST_INDEXED, TEMPER_NONE, "", true);
}

static Candidates
narrow (const TemperScope *scope, Candidates wider, ListSort sort, int kind, const char *path)
{
  if (!get_list (scope, LIST_INDEXED, TEMPER_NONE, ""))
    return wider;

  const GArray *list = get_list (scope, sort, kind, path);
  if (!list)
    return (Candidates){ 0 };
  return (int)list->len < wider.count
             ? (Candidates){ &g_array_index (list, int, 0), (int)list->len }
             : wider;
}

static int
find_blueprint_with (const TemperScope *scope, int kind, const TemperTail *tail, const char *part)
{
  const TemperModel *model = scope->model;
  Candidates some = narrow (scope, (Candidates){ NULL, model->n_blueprints },
                            LIST_BLUEPRINTS_WITH_PART, TEMPER_NONE, part);
  TemperRef ref;

  if (kind != TEMPER_NONE)
    some = narrow (scope, some, LIST_BLUEPRINTS_OF_KIND, kind, "");
  for (int i = 0; i < some.count; i++) {
    const TemperBlueprint *blueprint = model->blueprints[some.items ? some.items[i] : i];
    if ((kind == TEMPER_NONE || temper_model_kind_is_a (model, blueprint->kind, kind)) &&
        temper_blueprint_resolve (blueprint, tail, &ref))
      return blueprint->index;
  }
  return TEMPER_NONE;
}

static bool
is_reading_or_setting (const char *word)
{
  for (TemperReading reading = 0; reading < TEMPER_N_READINGS; reading++)
    if (g_str_equal (temper_reading_info (reading)->name, word))
      return true;
  for (TemperSetting setting = 1; setting < TEMPER_N_SETTINGS; setting++)
    if (g_str_equal (temper_setting_name (setting), word))
      return true;
  return false;
}

/* A path names a part, or a word of the part that its head names. */
static int
find_blueprint (const TemperScope *scope, int kind, const TemperTail *tail)
{
  const int by_whole = find_blueprint_with (scope, kind, tail, tail->whole);
  const int by_head = is_reading_or_setting (tail->last)
                          ? find_blueprint_with (scope, kind, tail, tail->head)
                          : TEMPER_NONE;

  return by_whole == TEMPER_NONE || (by_head != TEMPER_NONE && by_head < by_whole) ? by_head
                                                                                   : by_whole;
}

static TemperThingId
find_heir (const TemperScope *scope, int kind, const TemperTail *tail)
{
  const TemperModel *model = scope->model;
  const Candidates some =
      narrow (scope, (Candidates){ NULL, model->n_things }, LIST_THINGS_OF_KIND, kind, "");
  TemperRef ref;

  for (int i = 0; i < some.count; i++) {
    const TemperThingId thing = some.items ? some.items[i] : i;
    if (temper_model_is_a (model, thing, kind) &&
        temper_blueprint_resolve (model->things[thing].blueprint, tail, &ref) &&
        ref.reading == TEMPER_READING_SETTING &&
        temper_model_inherits (model, thing, ref.index, kind))
      return thing;
  }
  return TEMPER_NONE;
}

static int
search_once (const TemperScope *scope, Search search, ListSort sort, int kind,
             const TemperTail *tail)
{
  if (!scope->searches)
    return search (scope, kind, tail);

  const GArray *remembered = get_list (scope, sort, kind, tail->whole);
  if (remembered)
    return g_array_index (remembered, int, 0);
  if (g_hash_table_size (scope->searches) == MOST_UNINDEXED)
    build_index (scope);

  const int found = search (scope, kind, tail);
  add_to_list (scope, sort, kind, tail->whole, found);
  return found;
}

int
temper_search_blueprint (const TemperScope *scope, int kind, const TemperTail *tail)
{
  return search_once (scope, find_blueprint, LIST_FOUND_BLUEPRINT, kind, tail);
}

TemperThingId
temper_search_heir (const TemperScope *scope, int kind, const TemperTail *tail)
{
  return search_once (scope, find_heir, LIST_FOUND_HEIR, kind, tail);
}
