/* The tour is a bar rather than a dialog, so that each thing can be tried as it is named. */

#include "app/announce.h"
#include "app/room/room.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "store/places.h"

#define TOUR "temper-tour"

static const char *const remarks[] = {
  N_ ("Press Play to watch the run. You can rewind, or drag the time, whenever you like."),
  N_ ("This is the selected agent. Drag one of its sliders, or rest the pointer on it for help."),
  N_ ("The chart shows the whole run, and is redrawn as you drag. The faint line is how it was before."),
  N_ ("Story tells what happens, Why gives the reasons, and Expectations checks what should happen."),
  N_ ("Plans and Source open the agent up, and Experiments tries many runs. Ctrl+Z undoes anything."),
};

enum { N_STOPS = G_N_ELEMENTS (remarks) };

typedef struct {
  GtkWidget *bar, *label, *next, *sights[N_STOPS];
  int stop; /* N_STOPS while there is no tour */
} Tour;

static void
go_to (Tour *self, int stop)
{
  self->stop = stop;
  for (int i = 0; i < N_STOPS; i++)
    temper_widget_set_class (self->sights[i], "toured", i == stop);
  gtk_widget_set_visible (self->bar, stop < N_STOPS);
  if (stop == N_STOPS)
    return;

  g_autofree char *text =
      g_strdup_printf (_ ("%d of %d. %s"), stop + 1, N_STOPS, _ (remarks[stop]));
  temper_label_update (self->label, text);
  gtk_widget_set_visible (self->next, stop < N_STOPS - 1);
}

static void
go_on (Tour *self)
{
  go_to (self, self->stop + 1);
}

static void
end (Tour *self)
{
  go_to (self, N_STOPS);
}

static void
on_tour (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Tour *self = data;

  gtk_widget_activate_action (self->bar, "win.bench", "s", "scene");
  go_to (self, 0);
}

static GtkWidget *
add_button (Tour *self, const char *label, GCallback func)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_box_append (GTK_BOX (self->bar), button);
  temper_explain_by (button, self->label);
  g_signal_connect_swapped (button, "clicked", func, self);
  return button;
}

GtkWidget *
temper_tour_new (GtkApplicationWindow *window, const TemperTourSights *sights)
{
  const GActionEntry entry = { "tour", on_tour };
  Tour *self = g_new (Tour, 1);

  *self = (Tour){ gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL),
                  .sights = { sights->transport, sights->inspector, sights->chart, sights->tabs,
                              sights->switcher } };
  g_object_set_data_full (G_OBJECT (self->bar), TOUR, self, g_free);
  gtk_widget_add_css_class (self->bar, "notice");
  gtk_widget_add_css_class (self->bar, "tour");
  gtk_box_append (GTK_BOX (self->bar), self->label);
  temper_announce_label (self->label);
  self->next = add_button (self, _ ("Go On"), G_CALLBACK (go_on));
  add_button (self, _ ("End the Tour"), G_CALLBACK (end));
  g_action_map_add_action_entries (G_ACTION_MAP (window), &entry, 1, self);
  end (self);
  return self->bar;
}

/* Where the mark cannot be kept, no tour is better than one at every start. */
void
temper_tour_offer (GtkWidget *tour)
{
  g_autofree char *mark = temper_state_path ("toured");
  g_autofree char *folder = g_path_get_dirname (mark);

  if (!g_file_test (mark, G_FILE_TEST_EXISTS) && g_mkdir_with_parents (folder, 0700) == 0 &&
      g_file_set_contents (mark, "", 0, NULL))
    go_to (g_object_get_data (G_OBJECT (tour), TOUR), 0);
}
