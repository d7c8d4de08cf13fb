/* The world view's actions, for its buttons and keys. */

#include "app/scene/scene-add.h"
#include "app/scene/scene-view.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "base/names.h"
#include "scenario/staging.h"

static TemperDocument *
document_of (TemperWorldView *self)
{
  return temper_session_get_document (self->session);
}

static void
on_tool (GSimpleAction *action, GVariant *tool, gpointer data)
{
  TemperWorldView *self = data;
  const TemperTool wanted = g_variant_get_int32 (tool);

  temper_world_view_use_tool (self, wanted == self->tool ? TEMPER_TOOL_SELECT : wanted);
  gtk_widget_grab_focus (self->area);
}

static void
on_zoom (GSimpleAction *action, GVariant *direction, gpointer data)
{
  TemperWorldView *self = data;
  const TemperThingId thing = temper_session_get_selected (self->session);

  if (!temper_session_get_model (self->session))
    return;

  const TemperScene scene = temper_world_view_scene (self, NULL);
  temper_world_view_zoom (self, pow (1.4, g_variant_get_int32 (direction)),
                          thing != TEMPER_NONE ? temper_scene_place_of (&scene, thing)
                                               : temper_vec_scale (scene.camera.size, 0.5));
  if (g_variant_get_int32 (direction) == 0) {
    self->zoom = 1;
    self->pan = (TemperVec){ 0, 0 };
  }
}

static void
on_duplicate (GSimpleAction *action, GVariant *unused, gpointer data)
{
  TemperWorldView *self = data;
  g_autoptr (TemperEdit) edit = temper_world_view_begin_edit (self);

  temper_scene_commit_addition (
      self->area, self->session, edit,
      temper_stage_duplicate (edit, temper_session_get_model (self->session),
                              temper_session_get_selected (self->session)));
}

static void
on_delete (GSimpleAction *action, GVariant *unused, gpointer data)
{
  TemperWorldView *self = data;
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId thing = temper_session_get_selected (self->session);
  g_autoptr (TemperEdit) edit = temper_world_view_begin_edit (self);

  if (thing != TEMPER_NONE)
    temper_stage_delete (edit, model, thing);
  else
    temper_stage_delete_wall (edit, self->wall);

  g_autofree char *problem = temper_document_try (document_of (self), edit);
  g_autofree char *message =
      problem && thing != TEMPER_NONE
          ? g_strdup_printf (_ ("%s stays, because the scenario would not load without it. %s"),
                             model->things[thing].label, problem)
          : g_strdup (problem);
  if (message)
    temper_widget_toast (self, message);
  else
    temper_world_view_select (self, TEMPER_NONE, TEMPER_NONE);
}

static void
on_rename (GSimpleAction *action, GVariant *unused, gpointer data)
{
  TemperWorldView *self = data;
  const TemperThingId thing = temper_session_get_selected (self->session);

  gtk_editable_set_text (GTK_EDITABLE (self->new_name),
                         temper_session_get_model (self->session)->things[thing].name);
  gtk_widget_set_visible (self->renamer, TRUE);
  gtk_widget_grab_focus (self->new_name);
}

static void
close_renamer (TemperWorldView *self)
{
  if (!gtk_widget_get_visible (self->renamer))
    return;
  gtk_widget_grab_focus (self->area);
  gtk_widget_set_visible (self->renamer, FALSE);
}

/* False if the name is refused, and should stay for mending. */
static bool
rename_thing (TemperWorldView *self, TemperThingId thing, const char *name)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperAddress address = temper_stage_address_of (model, thing);
  g_autoptr (TemperEdit) edit = temper_world_view_begin_edit (self);

  if (temper_stage_group_of (model, thing) != TEMPER_NONE) {
    temper_widget_toast (self,
                         _ ("One of a group is named by its number. Give it a label instead."));
    return true;
  }
  temper_edit_rename (edit, &address, name);
  if (!temper_widget_try_edit (self, document_of (self), edit))
    return false;
  temper_session_select_name (self->session, name);
  return true;
}

static void
on_name_entered (TemperWorldView *self)
{
  const TemperThingId thing = temper_session_get_selected (self->session);
  g_autofree char *name = temper_text_strip (gtk_editable_get_text (GTK_EDITABLE (self->new_name)));

  if (thing == TEMPER_NONE || rename_thing (self, thing, name))
    close_renamer (self);
}

static void
on_escape (GSimpleAction *action, GVariant *unused, gpointer data)
{
  TemperWorldView *self = data;

  if (self->tool == TEMPER_TOOL_SELECT && !gtk_widget_get_visible (self->renamer) &&
      temper_session_get_model (self->session))
    temper_world_view_select (self, TEMPER_NONE, TEMPER_NONE);
  temper_world_view_use_tool (self, TEMPER_TOOL_SELECT);
  close_renamer (self);
}

/* Through the things in file order, then the walls. */
static void
on_select_next (GSimpleAction *action, GVariant *direction, gpointer data)
{
  TemperWorldView *self = data;
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId thing = temper_session_get_selected (self->session);
  const int count = model ? model->n_things + model->ground.n_walls : 0;

  if (count == 0)
    return;

  const int way = g_variant_get_int32 (direction);
  const int present = thing != TEMPER_NONE        ? model->things[thing].order
                      : self->wall != TEMPER_NONE ? model->n_things + self->wall
                      : way > 0                   ? -1
                                                  : count;
  const int next = (present + way + count) % count;
  temper_world_view_select (self, next < model->n_things ? model->in_file_order[next] : TEMPER_NONE,
                            next < model->n_things ? TEMPER_NONE : next - model->n_things);
}

/* With a drawing tool in hand, Enter puts one down, to be moved and turned by the keys. */
static void
on_put_down (GSimpleAction *action, GVariant *unused, gpointer data)
{
  TemperWorldView *self = data;
  const TemperModel *model = temper_session_get_model (self->session);
  g_autoptr (TemperEdit) edit = temper_world_view_begin_edit (self);

  if (!model || self->tool == TEMPER_TOOL_SELECT)
    return;

  const TemperVec spot = temper_stage_free_spot (model);
  if (self->tool == TEMPER_TOOL_PLACE) {
    temper_scene_add_place (self->area, self->session, (TemperVec){ spot.x - 1.5, spot.y - 1 },
                            (TemperVec){ spot.x + 1.5, spot.y + 1 });
  } else {
    temper_stage_add_wall (edit, (TemperVec){ spot.x, spot.y - 1.5 },
                           (TemperVec){ spot.x, spot.y + 1.5 });
    if (temper_widget_try_edit (self, document_of (self), edit))
      temper_world_view_select (self, TEMPER_NONE, model->ground.n_walls);
  }
  temper_world_view_use_tool (self, TEMPER_TOOL_SELECT);
}

static void
add_keys (TemperWorldView *self)
{
  static const char *const keys[][2] = {
    { "Delete|BackSpace", "scene.delete" },
    { "<Control>d", "scene.duplicate" },
    { "F2", "scene.rename" },
    { "Escape", "scene.escape" },
    { "Return|KP_Enter", "scene.put-down" },
    { "Right", "scene.arrow(0)" },
    { "Up", "scene.arrow(90)" },
    { "Left", "scene.arrow(180)" },
    { "Down", "scene.arrow(270)" },
    { "bracketleft", "scene.turn(1)" },
    { "bracketright", "scene.turn(-1)" },
    { "plus|equal|KP_Add", "scene.zoom(1)" },
    { "minus|KP_Subtract", "scene.zoom(-1)" },
    { "0", "scene.zoom(0)" },
    { "Page_Down", "scene.select-next(1)" },
    { "Page_Up", "scene.select-next(-1)" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *name = NULL;
    g_autoptr (GVariant) argument = NULL;
    g_action_parse_detailed_name (keys[i][1], &name, &argument, NULL);

    GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i][0]),
                                              gtk_named_action_new (name));
    gtk_shortcut_set_arguments (shortcut, argument);
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  }
  gtk_widget_add_controller (gtk_widget_get_parent (self->area), controller);
}

static void
on_arrow (GSimpleAction *action, GVariant *heading, gpointer self)
{
  temper_world_view_push (self, g_variant_get_int32 (heading));
}

static void
on_turn (GSimpleAction *action, GVariant *direction, gpointer self)
{
  temper_world_view_turn (self, g_variant_get_int32 (direction));
}

void
temper_world_view_add_commands (TemperWorldView *self)
{
  static const GActionEntry entries[] = {
    { "tool", on_tool, "i", "0" }, { "zoom", on_zoom, "i" },
    { "duplicate", on_duplicate }, { "delete", on_delete },
    { "rename", on_rename },       { "escape", on_escape },
    { "put-down", on_put_down },   { "select-next", on_select_next, "i" },
    { "arrow", on_arrow, "i" },    { "turn", on_turn, "i" },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "scene", G_ACTION_GROUP (self->actions));
  g_signal_connect_swapped (self->new_name, "activate", G_CALLBACK (on_name_entered), self);
  add_keys (self);
}
