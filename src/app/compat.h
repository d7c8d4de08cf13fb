#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Every dialog, since their classes differ from one GTK and libadwaita release to the next. */

/* The path is NULL if the user cancelled. */
typedef void (*TemperPathFunc) (GtkWindow *window, const char *path);

/* Asks for a file to open or, given a name to suggest, for one to save to. */
void temper_dialog_choose_file (GtkWindow *window, const char *beside, const char *suggested_name,
                                TemperPathFunc func);

/* Asks where to write a file of the sort that the suggested name has. */
void temper_dialog_choose_export (GtkWindow *window, const char *beside, const char *suggested_name,
                                  TemperPathFunc func);

void temper_dialog_choose_picture (GtkWindow *window, TemperPathFunc func);

/* The suggested answer is the default. Without one, cancelling is. */
typedef struct {
  const char *heading, *body;
  const char *cancel, *destructive, *suggested;
} TemperQuestion;

typedef enum { TEMPER_REPLY_CANCEL, TEMPER_REPLY_DESTRUCTIVE, TEMPER_REPLY_SUGGESTED } TemperReply;

typedef void (*TemperReplyFunc) (GtkWindow *window, TemperReply answer);

void temper_dialog_ask (GtkWindow *window, const TemperQuestion *question, TemperReplyFunc func);

void temper_dialog_tell (GtkWindow *window, const char *heading, const char *body);
void temper_dialog_shortcuts (GtkWindow *window);
void temper_dialog_about (GtkWindow *window);
