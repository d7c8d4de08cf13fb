/* The note over the world that says what the ghost is. */

#include "app/what-if/views.h"
#include "app/widgets.h"
#include "base/i18n.h"

static TemperWhatIf *
what_if_of (GtkWidget *note)
{
  return temper_what_if_of (temper_session_held_by (note));
}

static char *
describe (const TemperDifference *difference)
{
  const char *before = difference->values[TEMPER_SIDE_BACK];

  if (difference->sentence)
    return g_strdup (difference->sentence);
  return before ? g_strdup_printf (_ ("%s was %s"), difference->path, before)
                : g_strdup_printf (_ ("without %s"), difference->path);
}

static char *
sum_up (const GPtrArray *differences)
{
  g_autofree char *text = describe (differences->pdata[0]);
  const guint n_more = differences->len - 1;

  if (n_more == 0)
    return g_strdup_printf (_ ("Ghost: %s"), text);
  return g_strdup_printf (_ ("Ghost: %s (+%u)"), text, n_more);
}

/* Runs are compared on one seed, so there would be nothing to see. */
static bool
is_only_the_seed (const GPtrArray *differences)
{
  return differences->len == 1 &&
         g_strcmp0 (((const TemperDifference *)differences->pdata[0])->path, "seed") == 0;
}

static void
refresh (GtkWidget *note)
{
  TemperWhatIf *what_if = what_if_of (note);
  const GPtrArray *differences =
      temper_contrast_get_differences (temper_what_if_get_contrast (what_if));
  const bool is_shown = temper_what_if_has_ghost (what_if) && differences;
  GtkWidget *label = gtk_widget_get_first_child (note);

  gtk_widget_set_visible (note, is_shown);
  if (!is_shown)
    return;

  g_autofree char *text = sum_up (differences);
  gtk_widget_set_visible (gtk_widget_get_prev_sibling (gtk_widget_get_last_child (note)),
                          !is_only_the_seed (differences));
  temper_label_update (label, text);
  gtk_widget_set_tooltip_text (label, text);
}

static void
on_compare (GtkWidget *note)
{
  temper_what_if_compare (what_if_of (note), temper_what_if_pin_ghost (what_if_of (note)), NULL);
}

static void
on_dismiss (GtkWidget *note)
{
  temper_what_if_dismiss_ghost (what_if_of (note));
}

static void
add_button (GtkWidget *note, const char *icon, const char *name, GCallback func)
{
  GtkWidget *button = temper_icon_button_new (GTK_TYPE_BUTTON, icon, name);

  g_signal_connect_swapped (button, "clicked", func, note);
  gtk_box_append (GTK_BOX (note), button);
}

GtkWidget *
temper_ghost_note_new (TemperSession *session)
{
  GtkWidget *note = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign",
                                  GTK_ALIGN_START, "visible", FALSE, NULL);

  temper_widget_hold (note, session);
  gtk_widget_add_css_class (note, "ghost-note");
  gtk_box_append (GTK_BOX (note), temper_label_new ("", NULL));
  gtk_box_append (GTK_BOX (note), temper_parting_button_new (session, true));
  add_button (note, "view-dual-symbolic", _ ("Compare with the ghost"), G_CALLBACK (on_compare));
  add_button (note, "window-close-symbolic", _ ("Dismiss the ghost"), G_CALLBACK (on_dismiss));
  temper_what_if_watch (session, "changed", G_CALLBACK (refresh), note);
  return note;
}
