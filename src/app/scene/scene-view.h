#pragma once

/* The world view, as the files that make it up share it. */

#include "app/session/session.h"
#include "paint/world/handles.h"

#define TEMPER_TYPE_WORLD_VIEW (temper_world_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperWorldView, temper_world_view, TEMPER, WORLD_VIEW, GtkBox)

typedef enum { TEMPER_TOOL_SELECT, TEMPER_TOOL_WALL, TEMPER_TOOL_PLACE } TemperTool;

typedef enum {
  TEMPER_DRAG_NONE,
  TEMPER_DRAG_PAN,
  TEMPER_DRAG_THING,
  TEMPER_DRAG_WALL,
  TEMPER_DRAG_HANDLE,
  TEMPER_DRAG_SKETCH
} TemperDragKind;

typedef struct {
  TemperDragKind kind;
  TemperHandle handle;
  bool has_moved;
  TemperCamera camera;  /* held still, since resizing the world would refit it */
  TemperVec start, end; /* of the pointer, in the world */
  TemperVec grabbed;    /* where the thing, or the view's centre, was */
  TemperWall wall;      /* likewise */
} TemperDrag;

/* Where the keys last put the selection. */
typedef struct {
  bool is_known;
  TemperVec place;
  TemperVec along; /* a thing's facing, or half of a wall */
} TemperNudged;

struct _TemperWorldView {
  GtkBox parent;
  TemperSession *session;
  GtkWidget *area, *wall_settings, *scents, *hint, *renamer, *new_name;
  GSimpleActionGroup *actions;
  double zoom;
  TemperVec pan; /* metres from the world's centre to the view's */
  TemperVec pointer;
  bool is_hovered;
  TemperTool tool;
  int wall; /* the selected one, or TEMPER_NONE */
  int lit;  /* the handle under the pointer */
  TemperDrag drag;
  TemperNudged nudged;
  gint64 steered_until;
  double steered_heading;
};

/* There must be a run. The theme is needed only for drawing. */
TemperScene temper_world_view_scene (TemperWorldView *self, const TemperTheme *theme);
void temper_world_view_select (TemperWorldView *self, TemperThingId thing, int wall);

/* Keeps the point of the view where it is. */
void temper_world_view_zoom (TemperWorldView *self, double factor, TemperVec point);
void temper_world_view_use_tool (TemperWorldView *self, TemperTool tool);

TemperEdit *temper_world_view_begin_edit (TemperWorldView *self);

/* scene-drag.c and scene-commands.c */
void temper_world_view_add_pointer_controllers (TemperWorldView *self);
void temper_world_view_add_commands (TemperWorldView *self);

/* scene-nudge.c: an arrow key moves or steers the selection, or else pans. */
void temper_world_view_push (TemperWorldView *self, int heading);
void temper_world_view_turn (TemperWorldView *self, int direction);
