#include "scenario/staging.h"

#include <string.h>

#include "base/names.h"
#include "scenario/timeline-edit.h"

#define ELBOW_ROOM 2.2 /* metres */

static const TemperAddress root_address = { .n_crumbs = 0 };

TemperKindSample
temper_kind_sample (const TemperModel *model, int kind)
{
  TemperKindSample sample = { .colour = TEMPER_NONE };

  for (; kind != TEMPER_NONE; kind = model->kinds[kind].parent) {
    const TemperKindSample *own = &model->kinds[kind].own;
    sample.is_agent |= own->is_agent;
    sample.shape = sample.has_look ? sample.shape : own->shape;
    sample.has_look |= own->has_look;
    sample.colour = sample.colour != TEMPER_NONE ? sample.colour : own->colour;
  }
  if (!sample.has_look)
    sample.shape = sample.is_agent ? TEMPER_SHAPE_CREATURE : TEMPER_SHAPE_BOX;
  return sample;
}

char *
temper_kind_dup_notes (const TemperModel *model, int kind)
{
  for (; kind != TEMPER_NONE; kind = model->kinds[kind].parent) {
    g_autoptr (TemperEdit) file = temper_edit_new (model->kinds[kind].place.source->text);
    const TemperNode *node =
        temper_node_child (temper_edit_root (file), TEMPER_IN (KIND), model->kinds[kind].key);
    const TemperNode *notes = node ? temper_node_child (node, TEMPER_IN (NOTES), NULL) : NULL;
    if (notes && notes->text) {
      g_autoptr (GRegex) spaces = g_regex_new ("\\s+", 0, 0, NULL);
      return g_strstrip (g_regex_replace_literal (spaces, notes->text, -1, 0, " ", 0, NULL));
    }
  }
  return NULL;
}

TemperCrumb
temper_crumb_of_thing (const TemperModel *model, TemperThingId thing, const char *name)
{
  if (temper_model_is_place (model, thing))
    return (TemperCrumb){ TEMPER_ELEMENT_PLACE, name };
  return (TemperCrumb){ temper_model_is_agent (model, thing) ? TEMPER_ELEMENT_AGENT
                                                             : TEMPER_ELEMENT_OBJECT,
                        name };
}

TemperAddress
temper_stage_address_of (const TemperModel *model, TemperThingId thing)
{
  return (TemperAddress){ { temper_crumb_of_thing (model, thing, model->things[thing].name) }, 1 };
}

/* Rounded to the centimetre, as it is written. */
static TemperDigits
digits_of (double metres)
{
  return temper_digits (round (100 * metres) / 100);
}

/* Rounded down where rounding would take it past the edge. */
static TemperVec
inside (const TemperModel *model, TemperVec place)
{
  return (TemperVec){ temper_clamp (place.x, 0, floor (100 * model->ground.width) / 100),
                      temper_clamp (place.y, 0, floor (100 * model->ground.height) / 100) };
}

static double
room_at (const TemperModel *model, TemperVec spot)
{
  double room = INFINITY;

  for (TemperThingId id = 0; id < model->n_things; id++)
    if (!model->things[id].blueprint->is_place)
      room = fmin (room, hypot (model->things[id].x - spot.x, model->things[id].y - spot.y));
  for (int i = 0; i < model->ground.n_walls; i++)
    room = fmin (room, 2 * temper_distance_to_segment (spot, model->ground.walls[i].from,
                                                       model->ground.walls[i].to));
  return room;
}

/* Along a sunflower's spiral, which spreads spots evenly. */
TemperVec
temper_stage_free_spot (const TemperModel *model)
{
  const TemperVec middle = { model->ground.width / 2, model->ground.height / 2 };
  TemperVec spot = middle;

  for (int i = 1; i < 200 && room_at (model, spot) < ELBOW_ROOM; i++) {
    const TemperVec way = temper_vec_scale (temper_direction (137.5 * i), 0.85 * sqrt (i / 200.0));
    spot = (TemperVec){ round (10 * middle.x * (1 + way.x)) / 10,
                        round (10 * middle.y * (1 + way.y)) / 10 };
  }
  return spot;
}

/* The text may be ahead of the model. */
static char *
fresh_name (TemperEdit *edit, const TemperModel *model, const char *stem)
{
  int length = (int)strlen (stem);

  while (length > 1 && g_ascii_isdigit (stem[length - 1]))
    length--;
  for (int number = 1;; number++) {
    g_autofree char *name = g_strdup_printf ("%.*s%d", length, stem, number);
    g_autofree char *key = temper_name_fold (name);
    if (temper_model_find_thing (model, name) == TEMPER_NONE &&
        temper_model_find_kind (model, name) == TEMPER_NONE &&
        !temper_node_child (temper_edit_root (edit), ~(TemperElementSet)0, key))
      return g_steal_pointer (&name);
  }
}

/* After the scene's other declarations, and so before its entries and expectations. */
static int
position_for_scenery (const TemperNode *root)
{
  const TemperElementSet later = TEMPER_IN (AT) | TEMPER_IN (EXPECT) | TEMPER_IN (MEASURE);
  int position = root->n_children;

  while (position > 0 && temper_element_in (root->children[position - 1]->element, later))
    position--;
  return position;
}

static void
add_scenery (TemperEdit *edit, const char *fragment)
{
  if (temper_edit_root (edit))
    temper_edit_insert (edit, &root_address, position_for_scenery (temper_edit_root (edit)),
                        fragment);
}

char *
temper_stage_add (TemperEdit *edit, const TemperModel *model, TemperElement element,
                  const char *kind, const char *stem, TemperVec place, const char *content)
{
  if (!temper_edit_root (edit))
    return NULL;

  char *name = fresh_name (edit, model, stem);
  const TemperVec spot = inside (model, place);
  g_autofree char *fragment = temper_fragment_new (
      element, TEMPER_SETTING_NAME, name, TEMPER_SETTING_KIND, kind, TEMPER_SETTING_X,
      digits_of (spot.x).text, TEMPER_SETTING_Y, digits_of (spot.y).text, TEMPER_SETTING_NONE);
  add_scenery (edit, fragment);
  if (content)
    temper_edit_insert (edit, &(TemperAddress){ { { element, name } }, 1 }, TEMPER_NONE, content);
  return name;
}

static void
set_number (TemperEdit *edit, TemperAddress address, TemperSetting setting, double value)
{
  address.setting = setting;
  temper_edit_set (edit, &address, digits_of (value).text);
}

char *
temper_stage_add_place (TemperEdit *edit, const TemperModel *model, TemperVec corner,
                        TemperVec opposite)
{
  char *name = temper_stage_add (edit, model, TEMPER_ELEMENT_PLACE, NULL, "place",
                                 temper_vec_scale (temper_vec_add (corner, opposite), 0.5), NULL);
  const TemperAddress address = { { { TEMPER_ELEMENT_PLACE, name } }, 1 };

  if (name) {
    set_number (edit, address, TEMPER_SETTING_PLACE_WIDTH, MAX (fabs (corner.x - opposite.x), 0.2));
    set_number (edit, address, TEMPER_SETTING_PLACE_HEIGHT,
                MAX (fabs (corner.y - opposite.y), 0.2));
  }
  return name;
}

int
temper_stage_group_of (const TemperModel *model, TemperThingId thing)
{
  const int kind = model->things[thing].kind;

  return kind != TEMPER_NONE && model->kinds[kind].is_group ? kind : TEMPER_NONE;
}

/* The copy is renamed in a file of its own, where its name cannot be taken for the original's. */
char *
temper_stage_duplicate (TemperEdit *edit, const TemperModel *model, TemperThingId thing)
{
  const int group = temper_stage_group_of (model, thing);
  TemperAddress address = temper_stage_address_of (model, thing);

  address.crumbs[0].name = group != TEMPER_NONE ? model->kinds[group].name : address.crumbs[0].name;

  g_autofree char *original = temper_edit_copy (edit, &address);
  if (!original)
    return NULL;

  char *name = fresh_name (edit, model, model->things[thing].name);
  const TemperVec spot = inside (model, temper_stage_free_spot (model));
  g_autofree char *wrapped = g_strconcat ("<scenario>", original, "</scenario>", NULL);
  g_autoptr (TemperEdit) copy = temper_edit_new (wrapped);
  TemperAddress only = { { { address.crumbs[0].element } }, 1, TEMPER_SETTING_NAME };
  temper_edit_set (copy, &only, name);
  only.setting = TEMPER_SETTING_COUNT;
  temper_edit_set (copy, &only, NULL);
  only.setting = TEMPER_SETTING_LABEL;
  temper_edit_set (copy, &only, NULL);
  set_number (copy, only, TEMPER_SETTING_X, spot.x);
  set_number (copy, only, TEMPER_SETTING_Y, spot.y);

  g_autofree char *fragment = temper_edit_copy (copy, &only);
  add_scenery (edit, fragment);
  return name;
}

void
temper_stage_set (TemperEdit *edit, const TemperModel *model, TemperThingId thing,
                  TemperElement within, TemperSetting setting, double value)
{
  TemperAddress address = temper_stage_address_of (model, thing);
  const TemperSettingInfo *info = temper_setting_info (setting);

  if (temper_element_in (within, TEMPER_SINGLES))
    address.crumbs[address.n_crumbs++] = (TemperCrumb){ within };
  set_number (edit, address, setting, temper_clamp (value, info->low, info->high));
}

/* A place lies where it lies for the whole run. */
static void
set_from (TemperEdit *edit, const TemperModel *model, TemperThingId thing, gint64 tick,
          TemperSetting setting, double value)
{
  g_autofree char *path =
      g_strconcat (model->things[thing].name, ".", temper_setting_name (setting), NULL);

  if (tick == 0 || model->things[thing].blueprint->is_place)
    set_number (edit, temper_stage_address_of (model, thing), setting, value);
  else
    temper_timeline_set (edit, model, tick, path, digits_of (value).text);
}

void
temper_stage_move (TemperEdit *edit, const TemperModel *model, TemperThingId thing, gint64 tick,
                   TemperVec place)
{
  set_from (edit, model, thing, tick, TEMPER_SETTING_X, inside (model, place).x);
  set_from (edit, model, thing, tick, TEMPER_SETTING_Y, inside (model, place).y);
}

void
temper_stage_turn (TemperEdit *edit, const TemperModel *model, TemperThingId thing, gint64 tick,
                   double heading)
{
  if (!model->things[thing].blueprint->is_place)
    set_from (edit, model, thing, tick, TEMPER_SETTING_HEADING, fmod (round (heading) + 720, 360));
}

void
temper_stage_delete (TemperEdit *edit, const TemperModel *model, TemperThingId thing)
{
  TemperAddress address = temper_stage_address_of (model, thing);

  temper_timeline_forget (edit, model->things[thing].name);
  address.setting = TEMPER_SETTING_ENABLED;
  if (temper_stage_group_of (model, thing) != TEMPER_NONE)
    temper_edit_set (edit, &address, "false");
  else
    temper_edit_remove (edit, &address);
}

void
temper_stage_resize (TemperEdit *edit, TemperVec size)
{
  const TemperAddress world = { { { TEMPER_ELEMENT_WORLD } }, 1 };
  const TemperNode *root = temper_edit_root (edit);

  size = (TemperVec){ temper_clamp (size.x, 1, 1e6), temper_clamp (size.y, 1, 1e6) };
  for (int i = 0; root && i < root->n_children; i++) {
    size.x = fmax (size.x, ceil (temper_node_number (root->children[i], TEMPER_SETTING_X)));
    size.y = fmax (size.y, ceil (temper_node_number (root->children[i], TEMPER_SETTING_Y)));
  }
  set_number (edit, world, TEMPER_SETTING_WIDTH, size.x);
  set_number (edit, world, TEMPER_SETTING_HEIGHT, size.y);
}

static bool
find_wall_in (const TemperAddress *above, const TemperNode *parent, int *left,
              TemperAddress *address)
{
  for (int i = 0; parent && i < parent->n_children; i++) {
    if (parent->children[i]->element == TEMPER_ELEMENT_WALL &&
        temper_node_is_enabled (parent->children[i]) && (*left)-- == 0) {
      *address = temper_address_of_child (above, parent, i);
      return true;
    }
  }
  return false;
}

/* Those inside <world> come first. */
bool
temper_stage_find_wall (TemperEdit *edit, int wall, TemperAddress *address)
{
  const TemperAddress world = { { { TEMPER_ELEMENT_WORLD } }, 1 };

  return find_wall_in (&world, temper_edit_find (edit, &world), &wall, address) ||
         find_wall_in (&root_address, temper_edit_root (edit), &wall, address);
}

void
temper_stage_add_wall (TemperEdit *edit, TemperVec from, TemperVec to)
{
  g_autofree char *fragment = temper_fragment_new (
      TEMPER_ELEMENT_WALL, TEMPER_SETTING_X1, digits_of (from.x).text, TEMPER_SETTING_Y1,
      digits_of (from.y).text, TEMPER_SETTING_X2, digits_of (to.x).text, TEMPER_SETTING_Y2,
      digits_of (to.y).text, TEMPER_SETTING_NONE);

  add_scenery (edit, fragment);
}

void
temper_stage_move_wall (TemperEdit *edit, int wall, TemperVec from, TemperVec to)
{
  TemperAddress address;

  if (!temper_stage_find_wall (edit, wall, &address))
    return;
  set_number (edit, address, TEMPER_SETTING_X1, from.x);
  set_number (edit, address, TEMPER_SETTING_Y1, from.y);
  set_number (edit, address, TEMPER_SETTING_X2, to.x);
  set_number (edit, address, TEMPER_SETTING_Y2, to.y);
}

void
temper_stage_delete_wall (TemperEdit *edit, int wall)
{
  TemperAddress address;

  if (temper_stage_find_wall (edit, wall, &address))
    temper_edit_remove (edit, &address);
}
