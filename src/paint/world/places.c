/* The named rectangles on the ground: tinted areas, and rooms with floors. */

#include "paint/text.h"
#include "paint/world/scene.h"

enum { MOST_AVOIDED = 200 };

static void
paint_floor (cairo_t *cr, const TemperScene *scene, const TemperBlueprint *room, TemperBox box)
{
  TemperColour colour = temper_floor_colour (scene->theme, room->floor);

  if (room->colour != TEMPER_NONE)
    colour = temper_colour_mix (colour, TEMPER_RGB (room->colour), 0.2);
  temper_floor_paint (cr, scene->theme, room->floor, colour, box, scene->camera.scale);
}

void
temper_scene_paint_place (cairo_t *cr, const TemperScene *scene, TemperThingId place, TemperBox box)
{
  const TemperModel *model = temper_scene_model (scene);
  const TemperBlueprint *blueprint = model->things[place].blueprint;
  const TemperColour colour = temper_theme_colour_of (scene->theme, model, place);
  const bool is_selected = place == scene->selected;

  if (blueprint->floor != TEMPER_FLOOR_PLAIN) {
    paint_floor (cr, scene, blueprint, box);
  } else {
    if (model->ground.floor == TEMPER_FLOOR_PLAIN)
      temper_colour_use (cr, temper_colour_mix (scene->theme->ground, colour, 0.2), 0.85);
    else
      temper_colour_use (cr, colour, 0.15);
    temper_path_rounded (cr, box, 6);
    cairo_fill (cr);
  }
  if (is_selected || blueprint->floor == TEMPER_FLOOR_PLAIN) {
    temper_path_rounded (cr, box, 6);
    temper_colour_use (cr, colour, is_selected ? 1 : 0.5);
    cairo_set_line_width (cr, is_selected ? 2 : 1);
    cairo_stroke (cr);
  }
}

static bool
is_under_an_object (const TemperScene *scene, TemperBox label)
{
  const TemperModel *model = temper_scene_model (scene);

  for (TemperThingId id = model->n_agents; id < model->n_things && model->n_things <= MOST_AVOIDED;
       id++) {
    const TemperFigureExtent extent = temper_scene_extent_of (scene, id);
    const TemperVec at = temper_scene_place_of (scene, id);
    const TemperBox object = { at.x - 0.8 * extent.half_width, at.y - extent.above,
                               1.6 * extent.half_width, extent.above };
    if (!temper_model_is_place (model, id) && temper_boxes_overlap (label, object))
      return true;
  }
  return false;
}

/* In a room, along the near wall and clear of the furniture if it can be. */
static TemperVec
find_room_for_label (const TemperScene *scene, TemperBox room, TemperVec size)
{
  const double inset = 4 + 0.15 * scene->camera.scale;
  TemperBox label = { room.x + inset, room.y + room.height - inset - size.y, size.x, size.y };

  for (int quarter = 0; quarter <= 4; quarter++) {
    label.x = room.x + inset + MAX (room.width - 2 * inset - size.x, 0) * quarter / 4;
    if (!is_under_an_object (scene, label))
      return (TemperVec){ label.x, label.y };
  }
  return (TemperVec){ room.x + inset, label.y };
}

static TemperBox
box_of (const TemperScene *scene, TemperThingId place)
{
  const TemperFigureExtent extent = temper_scene_extent_of (scene, place);
  const TemperVec at = temper_scene_place_of (scene, place);

  return (TemperBox){ at.x - extent.half_width, at.y - extent.above, 2 * extent.half_width,
                      2 * extent.above };
}

static void
draw_label (cairo_t *cr, const TemperScene *scene, TemperThingId place)
{
  const TemperThing *thing = &temper_scene_model (scene)->things[place];
  const TemperBox box = box_of (scene, place);
  const double room = fmax (box.width - 10, 6 * temper_text_line_height (scene->theme));
  g_autoptr (PangoLayout) layout =
      temper_text_layout (cr, scene->theme, thing->label, (TemperTextStyle){ .max_width = room });

  temper_theme_use_ink (cr, scene->theme, 0.7);
  temper_text_show (cr, layout,
                    thing->blueprint->floor == TEMPER_FLOOR_PLAIN
                        ? (TemperVec){ box.x + 6, box.y + 3 }
                        : find_room_for_label (scene, box, temper_text_size (layout)),
                    (TemperVec){ 0, 0 });
}

void
temper_scene_draw_place_labels (cairo_t *cr, const TemperScene *scene)
{
  const TemperModel *model = temper_scene_model (scene);

  for (TemperThingId id = model->n_agents; id < model->n_things; id++)
    if (temper_model_is_place (model, id))
      draw_label (cr, scene, id);
  cairo_new_path (cr);
}

static int
compare_areas (gconstpointer a, gconstpointer b, gpointer things)
{
  const TemperBlueprint *left = ((const TemperThing *)things)[*(const TemperThingId *)a].blueprint;
  const TemperBlueprint *right = ((const TemperThing *)things)[*(const TemperThingId *)b].blueprint;
  const double excess = left->width * left->height - right->width * right->height;

  return (excess < 0) - (excess > 0);
}

/* The largest first, so that a room does not cover the table in it. */
void
temper_scene_draw_places (cairo_t *cr, const TemperScene *scene)
{
  const TemperModel *model = temper_scene_model (scene);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (TemperThingId));

  for (TemperThingId id = model->n_agents; id < model->n_things; id++)
    if (model->things[id].blueprint->is_place)
      g_array_append_val (places, id);
  g_array_sort_with_data (places, compare_areas, model->things);
  for (guint i = 0; i < places->len; i++) {
    const TemperThingId id = g_array_index (places, TemperThingId, i);
    temper_scene_paint_place (cr, scene, id, box_of (scene, id));
  }
}
