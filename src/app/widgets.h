#pragma once

#include <adwaita.h>

#include "app/session/document.h"
#include "paint/theme.h"

/* Small things that every view needs. */

TemperTheme temper_widget_theme (GtkWidget *widget);

/* Calls func(widget) when the style turns light or dark, or its contrast or text size changes. */
void temper_widget_on_restyle (gpointer widget, GCallback func);

/* Draws with func(widget, cr, width, height, view), and again after each such change. */
void temper_widget_draw_with (GtkWidget *area, GtkDrawingAreaDrawFunc func, gpointer view);

void temper_widget_set_name (gpointer widget, const char *name);
void temper_widget_set_description (gpointer widget, const char *description);

/* A flat button with an icon. The name is also its tooltip. */
GtkWidget *temper_icon_button_new (GType type, const char *icon, const char *name);

/* Aligned to the start and shortened with an ellipsis. The class may be NULL. */
GtkWidget *temper_label_new (const char *text, const char *css_class);

/* Small, quiet text that wraps to the width that it is given. */
GtkWidget *temper_remark_new (const char *text);

/* The heading of a section, for one so long that it may have to wrap. */
GtkWidget *temper_heading_new (const char *text);

/* These leave the widget alone if it shows that already, which saves a layout every frame. */
void temper_label_update (gpointer label, const char *text);
void temper_widget_set_class (gpointer widget, const char *css_class, bool has_it);

/* Calls func(view) when the user presses Enter in the entry or leaves it. */
void temper_entry_on_commit (GtkWidget *entry, GCallback func, gpointer view);

/* Has whatever is being typed in the window written to the document, as leaving it would. False
 * if it is refused, and the user has only now been told why. */
bool temper_commit_typing (GtkWindow *window);

/* An entry that stands for a setting: show puts the document's value in it, and take gives what the
 * user has typed over that, as a new string. Take gives NULL if nothing was typed, and also, after
 * saying why and restoring the value, if the setting cannot be that. */
void temper_entry_show (GtkWidget *entry, const char *value);
char *temper_entry_take (GtkWidget *entry, TemperSetting setting);

/* Shows a passing message in the widget's window. */
void temper_widget_toast (gpointer widget, const char *message);

/* Applies an edit that keeps the file valid. Any other is refused, with the reason in a toast. */
bool temper_widget_try_edit (gpointer widget, TemperDocument *document, const TemperEdit *edit);

/* Keeps an object alive for as long as the widget is, and returns it. */
gpointer temper_widget_hold (gpointer widget, gpointer object);

/* Makes the list hold these strings, leaving alone those at its start that it already has. */
void temper_string_list_update (GtkStringList *list, const char *const *strings);
