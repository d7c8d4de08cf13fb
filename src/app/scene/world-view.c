/* The world view's camera, selection and drawing. */

#include "app/form/form.h"
#include "app/scene/scene-canvas.h"
#include "app/scene/scene-view.h"
#include "app/views.h"
#include "app/what-if/views.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "paint/world/scents.h"
#include "scenario/staging.h"

#define LEAST_ZOOM 0.5
#define MOST_PIXELS_A_METRE 400.0

G_DEFINE_FINAL_TYPE (TemperWorldView, temper_world_view, GTK_TYPE_BOX)

static TemperCamera
fitted_camera (TemperWorldView *self)
{
  return temper_camera_fit (&temper_session_get_model (self->session)->ground,
                            gtk_widget_get_width (self->area), gtk_widget_get_height (self->area));
}

static TemperCamera
camera_of (TemperWorldView *self)
{
  TemperCamera camera = fitted_camera (self);
  const TemperVec middle = temper_vec_scale (camera.size, 0.5);
  const TemperVec centre = temper_vec_add (temper_camera_to_world (&camera, middle), self->pan);

  if (self->drag.kind == TEMPER_DRAG_HANDLE)
    return self->drag.camera;
  camera.scale *= self->zoom;
  camera.origin =
      (TemperVec){ middle.x - centre.x * camera.scale, middle.y + centre.y * camera.scale };
  return camera;
}

TemperScene
temper_world_view_scene (TemperWorldView *self, const TemperTheme *theme)
{
  return (TemperScene){ theme,
                        temper_session_get_playhead (self->session),
                        camera_of (self),
                        temper_session_get_lag (self->session),
                        temper_session_get_selected (self->session),
                        temper_session_get_pace (self->session),
                        !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->scents)) };
}

void
temper_world_view_zoom (TemperWorldView *self, double factor, TemperVec point)
{
  const TemperCamera before = camera_of (self);

  /* cairo's coordinates end at some millions of pixels. */
  self->zoom =
      temper_clamp (self->zoom * factor, LEAST_ZOOM,
                    temper_clamp (MOST_PIXELS_A_METRE / fitted_camera (self).scale, 1, 1000));

  const TemperCamera after = camera_of (self);
  self->pan = temper_vec_add (self->pan, temper_vec_sub (temper_camera_to_world (&before, point),
                                                         temper_camera_to_world (&after, point)));
  gtk_widget_queue_draw (self->area);
}

void
temper_world_view_select (TemperWorldView *self, TemperThingId thing, int wall)
{
  temper_session_select (self->session, thing);
  self->wall = wall;
  self->nudged.is_known = false;
  g_signal_emit_by_name (self->session, "chose");
}

TemperEdit *
temper_world_view_begin_edit (TemperWorldView *self)
{
  return temper_document_begin_edit (temper_session_get_document (self->session));
}

static void
draw_sketch (cairo_t *cr, const TemperScene *scene, const TemperWorldView *self)
{
  const TemperVec from = temper_camera_to_view (&scene->camera, self->drag.start);
  const TemperVec to = temper_camera_to_view (&scene->camera, self->drag.end);

  if (self->tool == TEMPER_TOOL_WALL) {
    cairo_move_to (cr, from.x, from.y);
    cairo_line_to (cr, to.x, to.y);
  } else {
    cairo_rectangle (cr, from.x, from.y, to.x - from.x, to.y - from.y);
  }
  cairo_set_line_width (cr,
                        self->tool == TEMPER_TOOL_WALL ? MAX (0.2 * scene->camera.scale, 2) : 2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  temper_colour_use (cr, scene->theme->wall, 0.7);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TemperWorldView *self = data;
  const TemperTheme theme = temper_widget_theme (self->area);

  if (!temper_session_get_playhead (self->session))
    return;

  const TemperScene scene = temper_world_view_scene (self, &theme);
  const TemperHandles handles = temper_handles_lay_out (&scene, self->wall);
  temper_canvas_draw_scene (area, cr, &scene);
  temper_what_if_draw_ghost (self->area, cr, &scene);
  if (self->drag.kind == TEMPER_DRAG_SKETCH)
    draw_sketch (cr, &scene, self);
  if (self->is_hovered || self->drag.kind != TEMPER_DRAG_NONE || self->wall != TEMPER_NONE)
    temper_handles_draw (cr, &scene, &handles, self->lit);
  else
    temper_handles_draw_names (cr, &scene, &handles);
}

static void
show_hint (TemperWorldView *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const char *hint = model && model->n_things == 0
                         ? _ ("Drag someone here from the palette, or click one there.")
                         : NULL;

  if (self->tool != TEMPER_TOOL_SELECT)
    hint = self->tool == TEMPER_TOOL_WALL ? _ ("Drag to draw walls. Escape when done.")
                                          : _ ("Drag from corner to corner to mark a place.");
  gtk_widget_set_visible (self->hint, hint != NULL);
  temper_label_update (self->hint, hint ? hint : "");
}

void
temper_world_view_use_tool (TemperWorldView *self, TemperTool tool)
{
  self->tool = tool;
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "tool")),
      g_variant_new_int32 (tool));
  show_hint (self);
}

static void
refresh (TemperWorldView *self)
{
  static const char *const on_selection[] = { "duplicate", "rename", "delete" };
  const bool has_thing = temper_session_get_selected (self->session) != TEMPER_NONE;

  if (has_thing)
    self->wall = TEMPER_NONE;
  if (temper_session_is_current (self->session))
    self->nudged.is_known = false;
  for (gsize i = 0; i < G_N_ELEMENTS (on_selection); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (
            g_action_map_lookup_action (G_ACTION_MAP (self->actions), on_selection[i])),
        has_thing || (self->wall != TEMPER_NONE && g_str_equal (on_selection[i], "delete")));
  gtk_widget_set_visible (self->scents,
                          temper_session_get_playhead (self->session) &&
                              temper_sim_has_air (temper_session_get_sim (self->session)));
  gtk_widget_set_visible (self->wall_settings, self->wall != TEMPER_NONE);
  show_hint (self);
  gtk_widget_queue_draw (self->area);
}

static void
fill_wall_settings (GtkMenuButton *button, gpointer data)
{
  TemperWorldView *self = data;
  g_autoptr (TemperEdit) edit = temper_world_view_begin_edit (self);
  TemperAddress address;

  gtk_popover_set_child (gtk_menu_button_get_popover (button),
                         temper_stage_find_wall (edit, self->wall, &address)
                             ? temper_form_new (self->session, &address)
                             : NULL);
}

static void
on_loaded (TemperWorldView *self)
{
  self->zoom = 1;
  self->pan = (TemperVec){ 0, 0 };
  self->wall = self->lit = TEMPER_NONE;
  temper_world_view_use_tool (self, TEMPER_TOOL_SELECT);
}

static void
temper_world_view_dispose (GObject *object)
{
  TemperWorldView *self = TEMPER_WORLD_VIEW (object);

  g_clear_object (&self->actions);
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_WORLD_VIEW);
  G_OBJECT_CLASS (temper_world_view_parent_class)->dispose (object);
}

static void
temper_world_view_class_init (TemperWorldViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_world_view_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/world-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperWorldView, area);
  gtk_widget_class_bind_template_child (widget_class, TemperWorldView, hint);
  gtk_widget_class_bind_template_child (widget_class, TemperWorldView, scents);
  gtk_widget_class_bind_template_child (widget_class, TemperWorldView, wall_settings);
  gtk_widget_class_bind_template_child (widget_class, TemperWorldView, renamer);
  gtk_widget_class_bind_template_child (widget_class, TemperWorldView, new_name);
}

static void
temper_world_view_init (TemperWorldView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->wall_settings), fill_wall_settings,
                                         self, NULL);
  g_signal_connect_object (self->scents, "toggled", G_CALLBACK (gtk_widget_queue_draw), self->area,
                           G_CONNECT_SWAPPED);
  temper_widget_draw_with (self->area, draw, self);
}

GtkWidget *
temper_world_view_new (TemperSession *session)
{
  TemperWorldView *self = g_object_new (TEMPER_TYPE_WORLD_VIEW, NULL);

  self->session = temper_widget_hold (self, session);
  temper_world_view_add_commands (self);
  temper_world_view_add_pointer_controllers (self);
  temper_session_watch (session, "run-changed chose", G_CALLBACK (refresh), self);
  temper_what_if_haunt (self->area, session);
  temper_session_watch (session, "moved", G_CALLBACK (gtk_widget_queue_draw), self->area);
  g_signal_connect_object (temper_session_get_document (session), "loaded", G_CALLBACK (on_loaded),
                           self, G_CONNECT_SWAPPED);
  on_loaded (self);
  return GTK_WIDGET (self);
}
