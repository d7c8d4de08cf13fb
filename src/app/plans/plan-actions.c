/* What the buttons, keys and drags of the Plans pane do. */

#include "app/plans/plan-view.h"
#include "app/window/keyboard.h"

typedef enum {
  COMMAND_EARLIER = TEMPER_SHIFT_EARLIER,
  COMMAND_LATER = TEMPER_SHIFT_LATER,
  COMMAND_OUT = TEMPER_SHIFT_OUT,
  COMMAND_IN = TEMPER_SHIFT_IN,
  COMMAND_DUPLICATE,
  COMMAND_REVERT,
  COMMAND_DELETE,
  COMMAND_ADD_GOAL,
  COMMAND_ADD_PLAN,
  COMMAND_ADD_STEP,
  N_COMMANDS
} Command;

static const struct {
  const char *action, *keys;
} commands[N_COMMANDS] = {
  [COMMAND_EARLIER] = { "plans.earlier", "<Alt>Up" },
  [COMMAND_LATER] = { "plans.later", "<Alt>Down" },
  [COMMAND_OUT] = { "plans.out", "<Alt>Left" },
  [COMMAND_IN] = { "plans.in", "<Alt>Right" },
  [COMMAND_DUPLICATE] = { "plans.duplicate", "<Control>d" },
  [COMMAND_REVERT] = { "plans.revert" },
  [COMMAND_DELETE] = { "plans.delete", "Delete|BackSpace" },
  [COMMAND_ADD_GOAL] = { "plans.add-goal" },
  [COMMAND_ADD_PLAN] = { "plans.add-plan" },
  [COMMAND_ADD_STEP] = { "plans.add-step" },
};

static const TemperItem *
goal_of (const TemperItem *item)
{
  return item->parent ? temper_item_top (item)->parent : item;
}

static bool
is_possible (const TemperPlanView *self, Command command)
{
  const TemperItem *item = self->chosen;

  if (!item)
    return self->outline && command == COMMAND_ADD_GOAL;
  switch (command) {
  case COMMAND_DUPLICATE:
    return !temper_item_is (item, TEMPER_IN (GOAL) | TEMPER_IN (ELSE) | TEMPER_IN (MOTIVE));
  case COMMAND_REVERT:
    return temper_item_top (item)->provenance == TEMPER_PROVENANCE_CHANGED;
  case COMMAND_DELETE:
    return !item->kind || !item->node->key || temper_node_is_enabled (item->node);
  case COMMAND_ADD_STEP:
    return temper_gap_for_new (item, TEMPER_ELEMENT_WAIT).parent != NULL;
  case COMMAND_ADD_GOAL:
  case COMMAND_ADD_PLAN:
    return true;
  default:
    return temper_gap_for_shift (item, (TemperShift)command).parent != NULL;
  }
}

void
temper_plan_view_enable_actions (TemperPlanView *self)
{
  for (Command command = 0; command < N_COMMANDS; command++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), commands[command].action,
                                   is_possible (self, command));
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_goal), is_possible (self, COMMAND_ADD_GOAL));
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_step), is_possible (self, COMMAND_ADD_STEP));
}

static bool
revise (TemperPlanView *self, TemperRevision *revision, Command command, TemperElement element)
{
  const TemperItem *item = self->chosen;

  switch (command) {
  case COMMAND_DUPLICATE:
    return temper_revision_duplicate (revision, item);
  case COMMAND_REVERT:
    return temper_revision_revert (revision, item);
  case COMMAND_DELETE:
    return temper_revision_remove (revision, item);
  case COMMAND_ADD_GOAL:
    return temper_revision_add_goal (revision, gtk_editable_get_text (self->goal_words));
  case COMMAND_ADD_PLAN:
    return temper_revision_add_plan (revision, goal_of (item));
  case COMMAND_ADD_STEP:
    return temper_revision_add_step (revision, temper_gap_for_new (item, element), element);
  default:
    return temper_revision_move (revision, item, temper_gap_for_shift (item, (TemperShift)command));
  }
}

/* The diagram follows at once, since the new run may take a while and the next key may not. */
static void
conclude (TemperPlanView *self, const TemperRevision *revision, bool is_made)
{
  if (!is_made && revision->refusal)
    temper_widget_toast (self, revision->refusal);
  if (!is_made ||
      !temper_widget_try_edit (self, temper_session_get_document (self->session), revision->edit))
    return;
  self->bookmark = revision->result;
  temper_plan_view_catch_up (self);
  temper_plan_view_focus_chosen (self);
}

static void
on_command (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TemperPlanView *self = TEMPER_PLAN_VIEW (widget);
  Command command = 0;

  while (!g_str_equal (commands[command].action, action))
    command++;
  gtk_menu_button_popdown (self->add_goal);
  gtk_menu_button_popdown (self->add_step);
  if (!temper_plan_view_catch_up (self) || !is_possible (self, command))
    return;

  g_autoptr (TemperEdit) edit =
      temper_document_begin_edit (temper_session_get_document (self->session));
  TemperRevision revision = { self->outline, edit };
  const TemperElement element = parameter ? g_variant_get_int32 (parameter) : 0;
  conclude (self, &revision, revise (self, &revision, command, element));
  gtk_editable_set_text (self->goal_words, "");
  if (command == COMMAND_ADD_STEP)
    gtk_toggle_button_set_active (self->unfold, TRUE);
}

void
temper_plan_view_drop (gpointer view, const TemperItem *item, TemperGap gap)
{
  TemperPlanView *self = view;
  const TemperBookmark moved = temper_item_bookmark (item);
  const TemperBookmark parent = temper_item_bookmark (gap.parent);

  if (!temper_plan_view_catch_up (self) || !self->chosen)
    return;

  g_autoptr (TemperEdit) edit =
      temper_document_begin_edit (temper_session_get_document (self->session));
  TemperRevision revision = { self->outline, edit };
  gap.parent = temper_outline_find (self->outline, &parent);
  conclude (self, &revision,
            temper_revision_move (&revision, temper_outline_find (self->outline, &moved), gap));
}

static void
on_choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TemperPlanView *self = TEMPER_PLAN_VIEW (widget);
  const int number = g_variant_get_int32 (parameter);

  if (!self->outline || number < 0 || number >= self->outline->n_items)
    return;

  /* Leaving the form takes in what was typed there, before the form goes. */
  temper_plan_view_focus_chosen (self);
  temper_plan_view_choose (self, self->outline->items[number]);
  gtk_toggle_button_set_active (self->unfold, TRUE);
}

static void
on_goal_named (TemperPlanView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), commands[COMMAND_ADD_GOAL].action, NULL);
}

void
temper_plan_view_install_actions (GtkWidgetClass *class)
{
  for (Command command = 0; command < N_COMMANDS; command++)
    gtk_widget_class_install_action (class, commands[command].action,
                                     command == COMMAND_ADD_STEP ? "i" : NULL, on_command);
  gtk_widget_class_install_action (class, "plans.choose", "i", on_choose);
  gtk_widget_class_bind_template_callback (class, on_goal_named);
}

static const TemperItem *
neighbour (const TemperPlanView *self, guint key)
{
  const TemperItem *item = self->chosen;
  TemperItem *const *siblings = item->parent ? item->parent->children : self->outline->goals;
  const int n_siblings = item->parent ? item->parent->n_children : self->outline->n_goals;

  switch (key) {
  case GDK_KEY_Up:
    return self->outline->items[MAX (item->number - 1, 0)];
  case GDK_KEY_Down:
    return self->outline->items[MIN (item->number + 1, self->outline->n_items - 1)];
  case GDK_KEY_Left:
    return item->position > 0 ? siblings[item->position - 1] : item->parent ? item->parent : item;
  case GDK_KEY_Right:
    return siblings[MIN (item->position + 1, n_siblings - 1)];
  default:
    return NULL;
  }
}

static gboolean
on_key (TemperPlanView *self, guint key, guint code, GdkModifierType modifiers)
{
  if (!self->chosen || (modifiers & gtk_accelerator_get_default_mod_mask ()))
    return GDK_EVENT_PROPAGATE;
  if (neighbour (self, key)) {
    temper_plan_view_choose (self, neighbour (self, key));
    temper_plan_view_focus_chosen (self);
  } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    gtk_toggle_button_set_active (self->unfold, TRUE);
    temper_plan_view_focus_chosen (self);
    gtk_widget_child_focus (GTK_WIDGET (self->form), GTK_DIR_TAB_FORWARD);
  } else if ((key == GDK_KEY_Insert || key == GDK_KEY_plus) &&
             is_possible (self, COMMAND_ADD_STEP)) {
    gtk_menu_button_popup (self->add_step);
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

static gboolean
on_escape (GtkWidget *strip, GVariant *unused, gpointer view)
{
  temper_plan_view_focus_chosen (view);
  return GDK_EVENT_STOP;
}

/* A key that can do nothing here is swallowed, so that it does not act on the scene instead. */
static gboolean
on_shortcut (GtkWidget *scroller, GVariant *unused, gpointer action)
{
  gtk_widget_activate_action (scroller, action, NULL);
  return GDK_EVENT_STOP;
}

void
temper_plan_view_add_keys (TemperPlanView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (Command command = 0; command < N_COMMANDS; command++)
    if (commands[command].keys)
      temper_widget_add_shortcut (
          GTK_WIDGET (self->canvas), commands[command].keys,
          gtk_callback_action_new (on_shortcut, (char *)commands[command].action, NULL),
          GTK_SHORTCUT_SCOPE_LOCAL);
  temper_widget_add_shortcut (self->strip, "Escape",
                              gtk_callback_action_new (on_escape, self, NULL),
                              GTK_SHORTCUT_SCOPE_LOCAL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), keys);
}
