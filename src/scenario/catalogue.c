#include "scenario/catalogue.h"

#include <string.h>

#include "base/i18n.h"
#include "base/names.h"
#include "base/shipped-text.h"
#include "scenario/heritage.h"

enum { MOST_THINGS = 60, MOST_OF_A_GROUP = 3, MOST_NEIGHBOURS = 12 };

/* What changes the drawing but not the run. */
#define SHOWN_ONLY (TEMPER_IN (LOOK) | TEMPER_IN (POSTURE))

typedef struct {
  TemperCatalogue *catalogue;
  const TemperModel *model;
  TemperCatalogueSort sort;
  GArray *things; /* those that are listed */

  /* Whose parts are being listed: a thing, or a kind with one of it as an example. */
  const char *owner;
  TemperThingId thing;
  int kind;
  const TemperNode *declaration; /* the kind's */
} Lister;

static const char *keep (const Lister *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

static const char *
keep (const Lister *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return temper_arena_strdup (self->catalogue->arena, text);
}

static TemperListing *
add (const Lister *self, int depth, const char *title, const char *detail, const char *text)
{
  TemperCatalogue *catalogue = self->catalogue;
  TemperListing *listing =
      TEMPER_APPEND (catalogue->arena, catalogue->listings, catalogue->n_listings);

  *listing = (TemperListing){ depth, keep (self, "%s", title), keep (self, "%s", detail), text };
  return listing;
}

static void
drop_empty_branch (const Lister *self, int depth)
{
  const TemperListing *last = &self->catalogue->listings[self->catalogue->n_listings - 1];

  self->catalogue->n_listings -= !last->text && last->depth == depth;
}

void
temper_setting_useful_range (TemperSetting setting, double value, double *low, double *high)
{
  const TemperSettingInfo *info = temper_setting_info (setting);
  const double useful = temper_setting_useful_high (info);

  *low = MAX (info->low, value < 0 ? 2 * value : 0);
  *high = MIN (info->high, value > useful ? 2 * value : useful);
}

/* A change to a kind reaches only those of it that do not have a value of their own. */
static bool
is_reached (const Lister *self, TemperSlot slot)
{
  const TemperModel *model = self->model;

  for (TemperThingId id = 0; self->kind != TEMPER_NONE && id < model->n_things; id++)
    if (model->things[id].blueprint == model->things[self->thing].blueprint &&
        temper_model_inherits (model, id, slot, self->kind))
      return true;
  return self->kind == TEMPER_NONE;
}

static TemperListing *
add_setting (const Lister *self, const char *path, TemperSetting setting, double value)
{
  const TemperSettingInfo *info = temper_setting_info (setting);
  const char *shown = keep (self, "%s %s", temper_digits (round (value * 1e4) / 1e4).text,
                            temper_unit_symbol (info->unit));
  TemperListing *listing =
      add (self, 2, temper_setting_label (setting), shown, keep (self, "%s.%s", path, info->name));

  temper_setting_useful_range (setting, value, &listing->low, &listing->high);
  return listing;
}

static void
list_settings (const Lister *self, const TemperPart *part, const char *path)
{
  const TemperThing *thing = &self->model->things[self->thing];
  const TemperSlotInfo *slots = thing->blueprint->slots;

  for (TemperSlot slot = part->first_slot; slot < part->first_slot + part->n_slots; slot++) {
    const TemperSlotInfo *info = &slots[slot];
    const TemperType type = temper_setting_info (info->setting)->type;
    const double value = isnan (info->value) && !info->formula && info->follows != TEMPER_NONE
                             ? slots[info->follows].value
                             : info->value;
    if (isfinite (value) && (type == TEMPER_TYPE_NUMBER || type == TEMPER_TYPE_FORMULA) &&
        is_reached (self, slot))
      add_setting (self, path, info->setting, value);
  }
  if (*part->path || self->kind != TEMPER_NONE || isnan (thing->x) || isnan (thing->y))
    return;
  add_setting (self, path, TEMPER_SETTING_X, thing->x)->high = self->model->ground.width;
  add_setting (self, path, TEMPER_SETTING_Y, thing->y)->high = self->model->ground.height;
}

static void
add_expression (const Lister *self, const char *text, bool is_condition)
{
  if (is_condition || self->sort == TEMPER_CATALOGUE_QUANTITIES)
    add (self, 2, text, "", text)->is_condition = is_condition;
}

static void
list_reading (const Lister *self, const char *path, TemperReading reading)
{
  const char *name = temper_reading_info (reading)->name;
  const char *whole = keep (self, *name ? "%s.%s" : "%s", path, name);
  const bool is_flag = reading == TEMPER_READING_ON || reading == TEMPER_READING_RUNNING;
  const bool is_count = reading == TEMPER_READING_ACHIEVED || reading == TEMPER_READING_FAILED ||
                        reading == TEMPER_READING_VALUE || reading == TEMPER_READING_ACTIVE;

  add_expression (self, whole, is_flag);
  if (is_count || reading == TEMPER_READING_LEVEL)
    add_expression (self, keep (self, is_count ? "%s above 0" : "%s above 0.5", whole), true);
}

static void
list_readings (const Lister *self, const TemperPart *part, const char *path)
{
  const TemperElement element = !*part->path && temper_model_is_agent (self->model, self->thing)
                                    ? TEMPER_ELEMENT_AGENT
                                    : part->element;

  for (TemperReading reading = 0; reading < TEMPER_N_READINGS; reading++) {
    const TemperReadingInfo *info = temper_reading_info (reading);
    if (temper_element_in (element, info->elements) &&
        (!info->may_be_thing || reading == TEMPER_READING_VALUE))
      list_reading (self, path, reading);
  }
}

static void
list_distances (const Lister *self)
{
  add (self, 1, _ ("distances"), "", NULL);
  for (guint i = 0; i < MIN (self->things->len, MOST_NEIGHBOURS); i++) {
    const TemperThingId other = g_array_index (self->things, TemperThingId, i);
    const char *distance =
        keep (self, "distance(%s, %s)", self->owner, self->model->things[other].name);
    if (other == self->thing)
      continue;
    add_expression (self, distance, false);
    add_expression (self, keep (self, "%s below 1", distance), true);
  }
  drop_empty_branch (self, 1);
}

/* Gauges come first, since most questions are about them. */
static int
compare_parts (gconstpointer a, gconstpointer b)
{
  const TemperPart *left = a;
  const TemperPart *right = b;
  const int by_gauge = temper_element_in (right->element, TEMPER_GAUGES) -
                       temper_element_in (left->element, TEMPER_GAUGES);

  if (by_gauge != 0)
    return by_gauge;
  if (temper_element_in (left->element, TEMPER_GAUGES))
    return left->index - right->index;
  return left->element != right->element ? (int)left->element - (int)right->element
                                         : strcmp (left->path, right->path);
}

static bool
declares (const TemperNode *node, const TemperPart *part)
{
  bool is_found =
      node->element == part->element && g_strcmp0 (temper_node_name (node), part->name) == 0;

  for (int i = 0; i < node->n_children && !is_found; i++)
    is_found = declares (node->children[i], part);
  return is_found;
}

/* The example of a kind may have parts that the kind has not. */
static bool
is_listed (const Lister *self, const TemperPart *part)
{
  return !temper_element_in (part->element, SHOWN_ONLY) &&
         (self->kind == TEMPER_NONE || !*part->path || part->element == TEMPER_ELEMENT_SENSES ||
          declares (self->declaration, part));
}

/* A path of one word is a name, which may have a translation. A longer one stays a path. */
static const char *
title_of (const TemperPart *part)
{
  return temper_shipped_text (part->name ? temper_element_name (part->element) : "element",
                              part->path);
}

static void
list_owner (const Lister *self, const char *title, const char *detail)
{
  g_autoptr (GList) parts = g_list_sort (
      g_hash_table_get_values (self->model->things[self->thing].blueprint->parts), compare_parts);

  add (self, 0, title, detail, NULL);
  for (const GList *link = parts; link; link = link->next) {
    const TemperPart *part = link->data;
    const char *path = keep (self, *part->path ? "%s.%s" : "%s", self->owner, part->path);
    if (!is_listed (self, part) || (link->prev && link->prev->data == part))
      continue;
    add (self, 1, *part->path ? title_of (part) : _ ("place and movement"), "", NULL);
    (self->sort == TEMPER_CATALOGUE_SETTINGS ? list_settings : list_readings) (self, part, path);
    drop_empty_branch (self, 1);
  }
  if (self->sort != TEMPER_CATALOGUE_SETTINGS && temper_model_is_agent (self->model, self->thing))
    list_distances (self);
  drop_empty_branch (self, 0);
}

static GArray *
choose_things (const TemperModel *model)
{
  g_autoptr (TemperArena) arena = temper_arena_new ();
  int *n_of_kind = TEMPER_NEW (arena, int, model->n_kinds);
  GArray *things = g_array_new (FALSE, FALSE, sizeof (TemperThingId));

  for (int wants_agents = 1; wants_agents >= 0; wants_agents--) {
    for (int i = 0; i < model->n_things && things->len < MOST_THINGS; i++) {
      const TemperThingId id = model->in_file_order[i];
      const int kind = model->things[id].kind;
      if (temper_model_is_agent (model, id) == wants_agents &&
          (kind == TEMPER_NONE || !model->kinds[kind].is_group ||
           n_of_kind[kind]++ < MOST_OF_A_GROUP))
        g_array_append_val (things, id);
    }
  }
  return things;
}

/* Only the narrowest kinds that have several: for the others a thing's own path does as well. */
static void
list_kinds (Lister *self)
{
  const TemperModel *model = self->model;
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  g_autoptr (TemperHeritage) heritage = temper_heritage_new (model, "");

  for (guint i = 0; i < self->things->len; i++) {
    self->thing = g_array_index (self->things, TemperThingId, i);
    self->kind = model->things[self->thing].kind;
    if (self->kind == TEMPER_NONE || model->kinds[self->kind].n_things < 2 ||
        temper_model_find_thing (model, model->kinds[self->kind].name) != TEMPER_NONE ||
        !g_hash_table_add (done, &model->kinds[self->kind]))
      continue;
    self->owner = model->kinds[self->kind].name;
    self->declaration = temper_heritage_kind (heritage, self->kind);
    if (self->declaration)
      list_owner (self, keep (self, _ ("Every %s"), temper_shipped_text ("kind", self->owner)),
                  keep (self, "%d", model->kinds[self->kind].n_things));
  }
}

TemperCatalogue *
temper_catalogue_new (const TemperModel *model, TemperCatalogueSort sort)
{
  TemperArena *arena = temper_arena_new ();
  g_autoptr (GArray) things = choose_things (model);
  Lister lister = { TEMPER_NEW (arena, TemperCatalogue, 1), model, sort, things,
                    .kind = TEMPER_NONE };

  lister.catalogue->arena = arena;
  for (guint i = 0; i < things->len; i++) {
    lister.thing = g_array_index (things, TemperThingId, i);

    const TemperThing *thing = &model->things[lister.thing];
    lister.owner = thing->name;
    list_owner (&lister, thing->label,
                thing->kind != TEMPER_NONE
                    ? temper_shipped_text ("kind", model->kinds[thing->kind].name)
                    : "");
  }
  if (sort == TEMPER_CATALOGUE_SETTINGS)
    list_kinds (&lister);
  return lister.catalogue;
}

void
temper_catalogue_free (TemperCatalogue *self)
{
  temper_arena_free (self->arena);
}

bool
temper_listing_matches (const TemperListing *self, const char *query)
{
  if (!self->text)
    return false;

  g_autofree char *both = g_strjoin (" ", self->text, self->title, NULL);
  g_autofree char *known = temper_name_fold (both);
  g_autofree char *folded = temper_name_fold (query);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);

  for (int i = 0; words[i]; i++)
    if (!strstr (known, words[i]))
      return false;
  return true;
}
