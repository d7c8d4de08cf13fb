#include "model/searches.h"

/* The table holds rising lists of numbers. The first letter of a key says what its list is. */
typedef enum {
  LIST_BLUEPRINTS_WITH_PART = 'p',
  LIST_BLUEPRINTS_OF_KIND = 'b',
  LIST_FIRST_THINGS = 't', /* by blueprint, so it alone does not rise */
  LIST_FOUND_BLUEPRINT = 'f',
  LIST_FOUND_HEIR = 'h',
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

/* Things with one blueprint inherit alike, so the first stands for them all. */
static GArray *
list_first_things (const TemperModel *model)
{
  GArray *firsts = g_array_new (FALSE, FALSE, sizeof (TemperThingId));

  for (int i = 0; i < model->n_blueprints; i++)
    g_array_append_vals (firsts, &(TemperThingId){ TEMPER_NONE }, 1);
  for (TemperThingId thing = model->n_things - 1; thing >= 0; thing--)
    g_array_index (firsts, TemperThingId, model->things[thing].blueprint->index) = thing;
  return firsts;
}

static void
build_index (const TemperScope *scope)
{
  const TemperModel *model = scope->model;
  GArray *firsts = list_first_things (model);

  for (int i = 0; i < model->n_blueprints; i++) {
    GHashTableIter parts;
    gpointer path = NULL;

    g_hash_table_iter_init (&parts, model->blueprints[i]->parts);
    while (g_hash_table_iter_next (&parts, &path, NULL))
      add_to_list (scope, LIST_BLUEPRINTS_WITH_PART, TEMPER_NONE, path, i);

    /* A blueprint's own kind is never a group, but its things' may be. */
    const TemperThingId first = g_array_index (firsts, TemperThingId, i);
    for (int kind = first != TEMPER_NONE ? model->things[first].kind : model->blueprints[i]->kind;
         kind != TEMPER_NONE; kind = model->kinds[kind].parent)
      add_to_list (scope, LIST_BLUEPRINTS_OF_KIND, kind, "", i);
  }
  g_hash_table_insert (scope->searches, key_of (LIST_FIRST_THINGS, TEMPER_NONE, ""), firsts);
}

/* NULL until there is an index. */
static const GArray *
get_first_things (const TemperScope *scope)
{
  return get_list (scope, LIST_FIRST_THINGS, TEMPER_NONE, "");
}

static Candidates
narrow (const TemperScope *scope, Candidates wider, ListSort sort, int kind, const char *path)
{
  const GArray *list = get_list (scope, sort, kind, path);

  if (!list)
    return (Candidates){ 0 };
  return (int)list->len < wider.count
             ? (Candidates){ &g_array_index (list, int, 0), (int)list->len }
             : wider;
}

/* Among them are all the blueprints of the kind that have the part. */
static Candidates
find_candidates (const TemperScope *scope, int kind, const char *part)
{
  Candidates some = { NULL, scope->model->n_blueprints };

  if (!get_first_things (scope))
    return some;
  some = narrow (scope, some, LIST_BLUEPRINTS_WITH_PART, TEMPER_NONE, part);
  return kind != TEMPER_NONE ? narrow (scope, some, LIST_BLUEPRINTS_OF_KIND, kind, "") : some;
}

static int
find_blueprint_with (const TemperScope *scope, int kind, const TemperTail *tail, const char *part)
{
  const TemperModel *model = scope->model;
  const Candidates some = find_candidates (scope, kind, part);
  TemperRef ref;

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

static bool
is_heir (const TemperModel *model, TemperThingId thing, int kind, const TemperTail *tail)
{
  TemperRef ref;

  return temper_model_is_a (model, thing, kind) &&
         temper_blueprint_resolve (model->things[thing].blueprint, tail, &ref) &&
         ref.reading == TEMPER_READING_SETTING &&
         temper_model_inherits (model, thing, ref.index, kind);
}

static TemperThingId
find_heir (const TemperScope *scope, int kind, const TemperTail *tail)
{
  const GArray *indexed = get_first_things (scope);
  g_autoptr (GArray) listed = indexed ? NULL : list_first_things (scope->model);
  const Candidates some = find_candidates (scope, kind, tail->head);
  TemperThingId heir = TEMPER_NONE;

  for (int i = 0; i < some.count; i++) {
    const TemperThingId thing =
        g_array_index (indexed ? indexed : listed, TemperThingId, some.items ? some.items[i] : i);
    if ((heir == TEMPER_NONE || thing < heir) && is_heir (scope->model, thing, kind, tail))
      heir = thing;
  }
  return heir;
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
