#pragma once

#include "app/session/session.h"

/* Fills a fold's box for the thing of this name. The number is the fold's own. */
typedef void (*TemperFillFunc) (GtkBox *box, TemperSession *session, const char *thing, int number);

/* A heading in the inspector that folds out what is made when it is first opened. Its title says
 * whether it starts open, so it stays open from one agent to the next. */
GtkWidget *temper_fold_new (TemperSession *session, const char *title, const char *thing,
                            TemperFillFunc fill, int number);

/* The working of any fold. The button comes from temper_fold_button_new, and the content is an
 * empty box whose parent is the whole fold. fill(content, data) is called when it is first open. */
typedef struct {
  TemperSession *session;
  const char *key; /* under which the inspector remembers that it is open */
  GtkWidget *button, *content;
  void (*fill) (GtkBox *content, gpointer data);
  gpointer data;
} TemperFold;

void temper_fold_attach (const TemperFold *fold);

/* Has the inspector remember whether the button is down, as it does whether a fold is open. The key
 * must be static. */
void temper_fold_remember (GtkWidget *toggle_button, TemperSession *session, const char *key);
