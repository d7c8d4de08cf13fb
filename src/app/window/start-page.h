#pragma once

#include <adwaita.h>

/* The examples' names, without ".xml", in the gallery's order. */
GStrv temper_list_examples (void);

/* New, Open, recent files and the gallery. It works through the window's actions. */
#define TEMPER_TYPE_START_PAGE (temper_start_page_get_type ())
G_DECLARE_FINAL_TYPE (TemperStartPage, temper_start_page, TEMPER, START_PAGE, AdwBin)

/* The gallery is made at the first call, so a start with a file does not pay for it. */
void temper_start_page_refresh (TemperStartPage *self);

/* In example-card.c. */
GtkWidget *temper_example_card_new (const char *name);
