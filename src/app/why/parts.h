#pragma once

#include "app/session/session.h"
#include "insight/why/why.h"

/* What the Why tab is made of. */

/* A row for one link of a chain. Its buttons activate "why.source" and "why.try" with the index. */
GtkWidget *temper_link_row_new (int index, GtkSizeGroup *margins);
void temper_link_row_show (GtkWidget *row, const TemperExplanation *explanation, int index);

void temper_why_offer_questions (GtkMenuButton *button, TemperSession *session);

/* While the view shows, it takes room from the chart beside it and the world above. */
void temper_why_make_room (GtkWidget *view);
