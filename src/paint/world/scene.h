#pragma once

#include "paint/figures/figure.h"
#include "paint/theme.h"
#include "paint/world/sprites.h"
#include "run/playhead.h"

/* Maps the world, with y up, onto a view, with y down. */
typedef struct {
  double scale;     /* pixels a metre */
  TemperVec origin; /* where the world's (0, 0) is in the view */
  TemperVec size;   /* of the view */
} TemperCamera;

TemperCamera temper_camera_fit (const TemperGround *ground, double width, double height);

static inline TemperVec
temper_camera_to_view (const TemperCamera *self, TemperVec place)
{
  return (TemperVec){ self->origin.x + place.x * self->scale,
                      self->origin.y - place.y * self->scale };
}

static inline TemperVec
temper_camera_to_world (const TemperCamera *self, TemperVec point)
{
  return (TemperVec){ (point.x - self->origin.x) / self->scale,
                      (self->origin.y - point.y) / self->scale };
}

/* The world at the playhead, as one picture. */
typedef struct {
  const TemperTheme *theme;
  const TemperPlayhead *playhead;
  TemperCamera camera;
  double lag; /* the share of a tick by which the picture is behind the playhead's state */
  TemperThingId selected;
  double pace; /* seconds of the run to a second of playback; 0 for a still picture */
  bool hides_scent;
  TemperSprites *sprites; /* only for drawing on a layer, unclipped and untransformed; or NULL */
} TemperScene;

void temper_scene_draw (cairo_t *cr, const TemperScene *scene);

/* The same for a screen, through a layer with so many pixels to a unit. False if some poses are
 * behind, and another frame is needed. */
bool temper_scene_draw_frame (cairo_t *cr, const TemperScene *scene, TemperSprites *sprites,
                              int density);

/* The frontmost thing drawn at a point of the view, or TEMPER_NONE. */
TemperThingId temper_scene_pick (const TemperScene *scene, TemperVec point);

/* One thing as it now looks, fitted into a box. */
void temper_scene_draw_portrait (cairo_t *cr, const TemperScene *scene, TemperThingId thing,
                                 TemperBox box);

void temper_figure_draw_portrait (cairo_t *cr, TemperFigure figure, TemperBox box);

/* For the parts of the picture. */

enum { TEMPER_MOST_NAMES = 16 }; /* with more agents, names and trails would hide the figures */

const TemperModel *temper_scene_model (const TemperScene *self);
double temper_scene_time (const TemperScene *self);

/* By how much gaits, speech and trails are slowed, at least 1, lest a fast playback blur them. */
double temper_scene_haste (const TemperScene *self);

TemperVec temper_scene_place_of (const TemperScene *self, TemperThingId thing);
double temper_scene_scale_of (const TemperScene *self, TemperThingId thing); /* pixels a metre */

TemperFigureExtent temper_scene_extent_of (const TemperScene *scene,
                                           TemperThingId thing); /* pixels */

void temper_scene_draw_thing (cairo_t *cr, const TemperScene *scene, TemperThingId thing,
                              bool is_in_crowd);
void temper_scene_draw_places (cairo_t *cr, const TemperScene *scene);
void temper_scene_draw_place_labels (cairo_t *cr, const TemperScene *scene);
void temper_scene_paint_place (cairo_t *cr, const TemperScene *scene, TemperThingId place,
                               TemperBox box);
void temper_scene_draw_ground (cairo_t *cr, const TemperScene *scene);
void temper_scene_draw_walls (cairo_t *cr, const TemperScene *scene);
void temper_scene_draw_senses (cairo_t *cr, const TemperScene *scene);
void temper_scene_draw_trail (cairo_t *cr, const TemperScene *scene, TemperThingId agent);
void temper_scene_draw_names (cairo_t *cr, const TemperScene *scene);
void temper_scene_draw_voices (cairo_t *cr, const TemperScene *scene);
void temper_scene_draw_puddle (cairo_t *cr, const TemperScene *scene, TemperThingId agent);
void temper_scene_clip_to_ground (cairo_t *cr, const TemperScene *scene);
TemperBox temper_scene_ground_box (const TemperScene *scene);

/* Its right edge is at `end`, which is moved on for the next. Gives the middle of the room that it
 * leaves for an icon. */
TemperVec temper_scene_draw_caption (cairo_t *cr, const TemperScene *scene, const char *text,
                                     TemperVec *end);

TemperColour temper_floor_colour (const TemperTheme *theme, TemperFloor floor);
void temper_floor_paint (cairo_t *cr, const TemperTheme *theme, TemperFloor floor,
                         TemperColour colour, TemperBox box, double scale);

/* How wide the agent's mouth is open, from 0 to 1. */
double temper_scene_voice_of (const TemperScene *scene, TemperThingId agent);
