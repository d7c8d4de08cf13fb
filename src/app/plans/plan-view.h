#pragma once

/* What the files of the Plans pane share. */

#include "app/plans/plan-drag.h"
#include "app/widgets.h"

#define TEMPER_TYPE_PLAN_VIEW (temper_plan_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperPlanView, temper_plan_view, TEMPER, PLAN_VIEW, GtkBox)

struct _TemperPlanView {
  GtkBox parent;
  TemperSession *session;
  TemperOutline *outline; /* may be of a later text than the run that is shown */
  TemperDiagram *diagram;
  TemperPlanDrag *drag;
  TemperBookmark bookmark;
  const TemperItem *chosen;
  char *form_key; /* tells what the form is for */
  int built_width, frames_to_reveal;
  int followed_goal; /* the position of the one last scrolled to */

  GtkWidget *chooser;
  GtkMenuButton *add_goal, *add_step;
  GtkEditable *goal_words;
  GtkStack *pages;
  AdwStatusPage *vacancy;
  GtkWidget *scroller, *strip, *settings;
  GtkToggleButton *unfold;
  GtkCheckButton *follows;
  GtkLabel *title, *help;
  AdwBin *canvas, *form;
};

/* plan-view.c */

/* Makes the outline that of the text as it stands. False, with a toast, if that does not load. */
bool temper_plan_view_catch_up (TemperPlanView *self);
void temper_plan_view_choose (TemperPlanView *self, const TemperItem *item);
void temper_plan_view_focus_chosen (TemperPlanView *self);

/* plan-actions.c */
void temper_plan_view_install_actions (GtkWidgetClass *class);
void temper_plan_view_add_keys (TemperPlanView *self);
void temper_plan_view_enable_actions (TemperPlanView *self);
void temper_plan_view_drop (gpointer view, const TemperItem *item, TemperGap gap);

/* plan-strip.c: the tools and the form for the chosen item */
void temper_plan_view_show_strip (TemperPlanView *self);

/* plan-menu.c: the steps that can be added at the chosen item */
void temper_plan_view_fill_menu (GtkMenuButton *button, gpointer view);
