#pragma once

#include "app/session/session.h"

/* The panes of the window. Each follows the session by itself. */

GtkWidget *temper_cast_list_new (TemperSession *session);
GtkWidget *temper_palette_new (TemperSession *session);
GtkWidget *temper_world_view_new (TemperSession *session);
GtkWidget *temper_chart_view_new (TemperSession *session);
GtkWidget *temper_story_view_new (TemperSession *session);
GtkWidget *temper_expectations_view_new (TemperSession *session);
GtkWidget *temper_experiments_page_new (TemperSession *session);
GtkWidget *temper_plan_view_new (TemperSession *session);
GtkWidget *temper_source_view_new (TemperSession *session);
GtkWidget *temper_inspector_new (TemperSession *session);
