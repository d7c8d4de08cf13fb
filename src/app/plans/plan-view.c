/* The Plans pane: keeps a diagram of the selected agent, and the item that is chosen in it. */

#include "app/plans/plan-view.h"

#include "app/views.h"
#include "app/what-if/script.h"
#include "app/whom.h"
#include "app/wrap-layout.h"
#include "base/i18n.h"
#include "scenario/load.h"

enum { USUAL_WIDTH = 620, DIAGRAM_MARGINS = 24, REVEAL_MARGIN = 16 };

G_DEFINE_FINAL_TYPE (TemperPlanView, temper_plan_view, GTK_TYPE_BOX)

static GtkWidget *
chosen_button (const TemperPlanView *self)
{
  return self->chosen ? self->diagram->tiles[self->chosen->number].button : NULL;
}

static void
scroll_to (TemperPlanView *self, GtkWidget *widget)
{
  graphene_rect_t box;

  if (widget && gtk_widget_compute_bounds (widget, GTK_WIDGET (self->canvas), &box))
    gtk_adjustment_clamp_page (
        gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)),
        (double)box.origin.y - REVEAL_MARGIN,
        (double)box.origin.y + box.size.height + REVEAL_MARGIN);
}

/* New widgets have no place until a frame has been laid out. */
static gboolean
reveal_chosen (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  TemperPlanView *self = TEMPER_PLAN_VIEW (widget);

  if (--self->frames_to_reveal > 0)
    return G_SOURCE_CONTINUE;
  scroll_to (self, chosen_button (self));
  return G_SOURCE_REMOVE;
}

void
temper_plan_view_focus_chosen (TemperPlanView *self)
{
  if (!self->chosen)
    return;

  /* Whoever works on a step does not want it scrolled away. */
  gtk_check_button_set_active (self->follows, FALSE);
  gtk_widget_grab_focus (chosen_button (self));
  if (self->frames_to_reveal == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_chosen, NULL, NULL);
  self->frames_to_reveal = 2;
}

/* Only the chosen tile takes the focus, so that Tab leaves the diagram and the arrows move in it.
 */
static void
mark (GtkWidget *button, bool is_chosen)
{
  if (!button)
    return;
  temper_widget_set_class (button, "chosen", is_chosen);
  gtk_widget_set_focusable (button, is_chosen);
}

void
temper_plan_view_choose (TemperPlanView *self, const TemperItem *item)
{
  GtkWidget *before = chosen_button (self);

  self->chosen = item;
  if (item)
    self->bookmark = temper_item_bookmark (item);
  mark (chosen_button (self), true);
  if (before != chosen_button (self)) {
    if (before && item && gtk_widget_is_focus (before))
      gtk_widget_grab_focus (chosen_button (self));
    mark (before, false);
  }
  temper_plan_view_enable_actions (self);
  temper_plan_view_show_strip (self);
}

/* Gives the running goal. */
static const TemperItem *
light (TemperPlanView *self)
{
  if (!self->diagram || !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      self->outline->model != temper_session_get_model (self->session))
    return NULL;
  return temper_diagram_light (self->diagram, temper_session_get_sim (self->session));
}

/* It scrolls only when another goal takes over, so the reader can still look about. */
static void
on_moved (TemperPlanView *self)
{
  const TemperItem *goal = light (self);

  if (!goal || goal->position == self->followed_goal ||
      !gtk_check_button_get_active (self->follows))
    return;
  self->followed_goal = goal->position;
  scroll_to (self, self->diagram->tiles[goal->number].frame);
}

static void
on_follows_toggled (TemperPlanView *self)
{
  self->followed_goal = TEMPER_NONE;
  on_moved (self);
}

static void
rebuild (TemperPlanView *self, const TemperOutline *outline, int width)
{
  self->chosen = NULL;
  self->built_width = width;
  self->followed_goal = TEMPER_NONE;
  temper_plan_drag_set_diagram (self->drag, NULL);
  g_clear_pointer (&self->diagram, temper_diagram_free);
  self->diagram = outline ? temper_diagram_new (outline, width - DIAGRAM_MARGINS) : NULL;
  adw_bin_set_child (self->canvas, outline ? self->diagram->widget : NULL);
  temper_plan_drag_set_diagram (self->drag, self->diagram);
}

static void
show_vacancy (TemperPlanView *self)
{
  const bool has_goals = self->outline && self->outline->n_goals > 0;

  gtk_stack_set_visible_child_name (self->pages, has_goals ? "diagram" : "vacancy");
  adw_status_page_set_title (self->vacancy, self->outline ? _ ("No Goals Yet") : _ ("No Agents"));
  temper_widget_set_name (gtk_widget_get_first_child (GTK_WIDGET (self->vacancy)),
                          adw_status_page_get_title (self->vacancy));
  adw_status_page_set_description (
      self->vacancy,
      self->outline
          ? _ ("A goal is something that the agent wants, and a plan is one way to get it. Start with Add Goal.")
          : _ ("Add an agent in Scene, and then give it goals and plans here."));
}

/* Takes the outline over. The widgets stay if they would look the same. */
static void
show_outline (TemperPlanView *self, TemperOutline *outline)
{
  G_GNUC_UNUSED g_autoptr (TemperOutline) old = self->outline;
  const bool had_focus = self->chosen && gtk_widget_is_focus (chosen_button (self));
  const int width = MAX (gtk_widget_get_width (self->scroller), USUAL_WIDTH);

  self->outline = outline;
  if (!outline || !self->diagram || width != self->built_width ||
      !temper_diagram_reuse (self->diagram, outline))
    rebuild (self, outline, width);
  temper_plan_view_choose (self, outline ? temper_outline_find (outline, &self->bookmark) : NULL);
  if (had_focus && self->chosen)
    gtk_widget_grab_focus (chosen_button (self));
  show_vacancy (self);
  light (self);
}

/* The agent that is shown, in another model. */
static TemperThingId
agent_in (const TemperPlanView *self, const TemperModel *model)
{
  return self->outline && model
             ? temper_model_find_thing (model,
                                        self->outline->model->things[self->outline->agent].name)
             : TEMPER_NONE;
}

bool
temper_plan_view_catch_up (TemperPlanView *self)
{
  TemperDocument *document = temper_session_get_document (self->session);
  g_autoptr (TemperScript) script = temper_script_of_document (document);

  if (!self->outline || temper_script_made (script, self->outline->model))
    return self->outline != NULL;

  const TemperLoadOptions options = { .keeps_declarations = true, .unsaved = script->includes };
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperModel) model =
      temper_load_text (temper_document_get_name (document), script->text, &options, diagnostics);
  TemperOutline *outline = temper_outline_new (model, agent_in (self, model));
  if (outline)
    show_outline (self, outline);
  else
    temper_widget_toast (self, _ ("This cannot be changed until the errors in Source are mended."));
  return outline != NULL;
}

/* While an object is selected, the pane stays with the agent that it had. */
static TemperThingId
wanted_agent (const TemperPlanView *self, const TemperModel *model)
{
  const TemperThingId selected = temper_session_get_selected (self->session);
  const TemperThingId shown = agent_in (self, model);

  if (!model || temper_model_is_agent (model, selected))
    return selected;
  return temper_model_is_agent (model, shown) ? shown : model->n_agents > 0 ? 0 : TEMPER_NONE;
}

static void
follow (TemperPlanView *self)
{
  const TemperModel *model = temper_session_get_model (self->session);

  if (!model)
    self->bookmark = (TemperBookmark){ 0 };
  if (model && !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  show_outline (self, temper_outline_new (model, wanted_agent (self, model)));
  temper_agent_chooser_show (self->chooser, agent_in (self, model), NULL);
}

/* A run of some earlier text must not take the place of an outline that has caught up. */
static void
on_session_changed (TemperPlanView *self)
{
  const TemperModel *model = temper_session_get_model (self->session);

  if (!model || !self->outline || wanted_agent (self, model) != agent_in (self, model) ||
      (temper_session_is_current (self->session) && model != self->outline->model))
    follow (self);
}

static void
temper_plan_view_dispose (GObject *object)
{
  TemperPlanView *self = TEMPER_PLAN_VIEW (object);

  if (self->drag)
    temper_plan_drag_set_diagram (g_steal_pointer (&self->drag), NULL);
  self->session = NULL;
  self->chosen = NULL;
  gtk_widget_dispose_template (GTK_WIDGET (self), TEMPER_TYPE_PLAN_VIEW);
  g_clear_pointer (&self->diagram, temper_diagram_free);
  g_clear_pointer (&self->outline, temper_outline_free);
  g_clear_pointer (&self->form_key, g_free);
  G_OBJECT_CLASS (temper_plan_view_parent_class)->dispose (object);
}

static void
temper_plan_view_class_init (TemperPlanViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_plan_view_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/plan-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, add_goal);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, add_step);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, goal_words);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, pages);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, vacancy);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, scroller);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, canvas);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, strip);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, unfold);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, follows);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, title);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, settings);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, help);
  gtk_widget_class_bind_template_child (widget_class, TemperPlanView, form);
  gtk_widget_class_bind_template_callback (widget_class, temper_plan_view_show_strip);
  gtk_widget_class_bind_template_callback (widget_class, on_follows_toggled);
  temper_plan_view_install_actions (widget_class);
}

static void
temper_plan_view_init (TemperPlanView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  temper_box_let_wrap (gtk_widget_get_first_child (GTK_WIDGET (self)));
  self->drag = temper_plan_drag_new (self->scroller, temper_plan_view_drop, self);
  gtk_menu_button_set_create_popup_func (self->add_step, temper_plan_view_fill_menu, self, NULL);
  temper_plan_view_add_keys (self);
  g_signal_connect_after (self, "map", G_CALLBACK (follow), NULL);
}

GtkWidget *
temper_plan_view_new (TemperSession *session)
{
  TemperPlanView *self = g_object_new (TEMPER_TYPE_PLAN_VIEW, NULL);

  self->session = temper_widget_hold (self, session);
  self->chooser = temper_agent_chooser_new (session, _ ("Agent"));
  gtk_widget_set_tooltip_text (self->chooser, _ ("Whose plans are shown"));
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->follows))), self->chooser);
  temper_session_watch (session, "run-changed chose", G_CALLBACK (on_session_changed), self);
  temper_session_watch (session, "moved", G_CALLBACK (on_moved), self);
  return GTK_WIDGET (self);
}
