/* The scenario's own attributes, its notes, and the ground with its walls. */

#include <string.h>

#include "base/i18n.h"
#include "base/paragraphs.h"
#include "scenario/scents.h"

/* Finding the way costs the square of the walls, and no scenario may hang a tick. */
enum { MOST_WALLS = 500, MOST_TICKS = 2000000000 };

static const char *
read_notes (TemperLoader *self)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  for (int i = 0; i < self->root->n_children; i++) {
    const TemperNode *child = self->root->children[i];
    if (child->element == TEMPER_ELEMENT_NOTES && child->text)
      temper_append_paragraphs (notes, child->text);
  }
  return temper_loader_keep (self, notes->str);
}

static void
read_walls (TemperLoader *self, const TemperNode *parent)
{
  TemperGround *ground = &self->model->ground;

  for (int i = 0; i < parent->n_children; i++) {
    const TemperNode *node = parent->children[i];
    if (node->element != TEMPER_ELEMENT_WALL || !temper_node_is_enabled (node) ||
        !temper_loader_check_required (self, node))
      continue;
    if (ground->n_walls == MOST_WALLS) {
      temper_loader_complain (
          self, node->place,
          _ ("There are over %d walls, which is the limit. Join those in line into one."),
          MOST_WALLS);
      return;
    }
    *TEMPER_APPEND (self->model->arena, ground->walls, ground->n_walls) = (TemperWall){
      { temper_node_number (node, TEMPER_SETTING_X1),
        temper_node_number (node, TEMPER_SETTING_Y1) },
      { temper_node_number (node, TEMPER_SETTING_X2),
        temper_node_number (node, TEMPER_SETTING_Y2) },
      temper_node_number (node, TEMPER_SETTING_THICKNESS) / 2,
    };
  }
}

static void
read_time (TemperLoader *self)
{
  TemperModel *model = self->model;

  model->duration = temper_node_number (self->root, TEMPER_SETTING_DURATION);
  model->step = temper_node_number (self->root, TEMPER_SETTING_STEP);
  model->clock = temper_node_number (self->root, TEMPER_SETTING_CLOCK);
  model->last_tick = temper_ticks (model->duration, model->step);
  if (model->last_tick > MOST_TICKS)
    temper_loader_complain (
        self, self->root->place,
        _ ("The run has over %d ticks, which is the limit. Shorten “duration” or lengthen “step”."),
        MOST_TICKS);
}

void
temper_loader_read_world (TemperLoader *self)
{
  TemperModel *model = self->model;
  const TemperNode *world = temper_node_child (self->root, TEMPER_IN (WORLD), NULL);

  if (!world)
    world = temper_node_new (self->scratch, TEMPER_ELEMENT_WORLD, self->root->place);
  model->title = temper_loader_keep (self, temper_node_text (self->root, TEMPER_SETTING_TITLE));
  model->notes = read_notes (self);
  model->seed = (guint64)temper_node_number (self->root, TEMPER_SETTING_SEED);
  read_time (self);
  model->ground.width = temper_node_number (world, TEMPER_SETTING_WIDTH);
  model->ground.height = temper_node_number (world, TEMPER_SETTING_HEIGHT);
  model->ground.wraps = temper_node_number (world, TEMPER_SETTING_EDGES) == 1;
  model->ground.floor = (TemperFloor)temper_node_number (world, TEMPER_SETTING_FLOOR);
  read_walls (self, world);
  read_walls (self, self->root);
  temper_loader_read_air (self, world);
}
