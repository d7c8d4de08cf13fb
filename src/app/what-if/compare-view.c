/* Two runs side by side: which they are, their worlds, what differs and where they part. */

#include "app/choice.h"
#include "app/what-if/views.h"
#include "app/widgets.h"
#include "base/i18n.h"

#define TEMPER_TYPE_COMPARE_VIEW (temper_compare_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperCompareView, temper_compare_view, TEMPER, COMPARE_VIEW, GtkBox)

struct _TemperCompareView {
  GtkBox parent;
  TemperSession *session;
  TemperWhatIf *what_if;
  GtkWidget *choosers[TEMPER_N_SIDES], *returns[TEMPER_N_SIDES], *seed;
};

G_DEFINE_FINAL_TYPE (TemperCompareView, temper_compare_view, GTK_TYPE_BOX)

static void
show_seed (TemperCompareView *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  g_autofree char *text =
      model ? g_strdup_printf (_ ("both on seed %s"), temper_digits ((double)model->seed).text)
            : g_strdup ("");

  temper_label_update (self->seed, text);
}

static void
show_choices (TemperCompareView *self)
{
  GPtrArray *runs = temper_what_if_get_pinned_runs (self->what_if);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  g_ptr_array_add (names, (char *)_ ("This run"));
  for (guint i = 0; i < runs->len; i++)
    g_ptr_array_add (names, ((TemperPinnedRun *)runs->pdata[i])->name);
  for (TemperSide side = 0; side < TEMPER_N_SIDES; side++) {
    guint index = 0;
    const bool is_pinned =
        g_ptr_array_find (runs, temper_what_if_get_compared (self->what_if, side), &index);

    temper_drop_down_show (self->choosers[side], (const char *const *)names->pdata,
                           is_pinned ? (int)index + 1 : 0);
    gtk_widget_set_visible (self->returns[side], is_pinned);
  }
}

/* Choosing the run that is on the other side swaps the two. */
static void
on_chosen (TemperCompareView *self, int index, GtkWidget *chooser)
{
  const GPtrArray *runs = temper_what_if_get_pinned_runs (self->what_if);
  const TemperSide side = chooser == self->choosers[TEMPER_SIDE_FRONT];
  TemperPinnedRun *pair[TEMPER_N_SIDES];

  pair[side] = index > 0 ? runs->pdata[index - 1] : NULL;
  pair[!side] = temper_what_if_get_compared (self->what_if, !side);
  if (pair[!side] == pair[side])
    pair[!side] = temper_what_if_get_compared (self->what_if, side);
  temper_what_if_compare (self->what_if, pair[TEMPER_SIDE_BACK], pair[TEMPER_SIDE_FRONT]);
}

static void
on_return (TemperCompareView *self, GtkWidget *button)
{
  temper_return_to_run (
      button, self->session,
      temper_what_if_get_compared (self->what_if, button == self->returns[TEMPER_SIDE_FRONT]));
}

static void
on_close (TemperCompareView *self)
{
  temper_what_if_compare (self->what_if, NULL, NULL);
}

/* The swatch is the line that the run has in the chart. */
static GtkWidget *
make_heading (TemperCompareView *self, TemperSide side)
{
  const bool is_back = side == TEMPER_SIDE_BACK;
  GtkWidget *heading = g_object_new (GTK_TYPE_BOX, "spacing", 4, NULL);
  GtkWidget *swatch = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL);

  self->choosers[side] = temper_drop_down_new ();
  self->returns[side] = g_object_new (
      GTK_TYPE_BUTTON, "child", temper_label_new (_ ("Return to It"), NULL), "has-frame", FALSE,
      "tooltip-text", _ ("Give the scenario this run’s settings, as one step of undo"), NULL);
  temper_widget_set_name (self->choosers[side], is_back ? _ ("Left run") : _ ("Right run"));
  temper_widget_set_name (self->returns[side],
                          is_back ? _ ("Return to the left run") : _ ("Return to the right run"));
  temper_choice_watch (self->choosers[side], G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (self->returns[side], "clicked", G_CALLBACK (on_return), self);
  gtk_widget_add_css_class (swatch, is_back ? "back-swatch" : "front-swatch");
  gtk_widget_add_css_class (heading, "pane-bar");
  gtk_box_append (GTK_BOX (heading), swatch);
  gtk_box_append (GTK_BOX (heading), self->choosers[side]);
  gtk_box_append (GTK_BOX (heading), self->returns[side]);
  return heading;
}

static void
add_closing (TemperCompareView *self, GtkWidget *heading)
{
  GtkWidget *close =
      temper_icon_button_new (GTK_TYPE_BUTTON, "window-close-symbolic", _ ("Stop comparing"));

  self->seed = temper_label_new ("", "dim-label");
  g_object_set (self->seed, "hexpand", TRUE, "xalign", 1.0, NULL);
  g_signal_connect_swapped (close, "clicked", G_CALLBACK (on_close), self);
  gtk_box_append (GTK_BOX (heading), self->seed);
  gtk_box_append (GTK_BOX (heading), close);
}

static GtkWidget *
make_columns (TemperCompareView *self)
{
  GtkWidget *columns = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "vexpand", TRUE, NULL);

  for (TemperSide side = 0; side < TEMPER_N_SIDES; side++) {
    GtkWidget *column = temper_compare_world_new (self->session, side);
    GtkWidget *heading = make_heading (self, side);

    if (side == TEMPER_SIDE_FRONT)
      add_closing (self, heading);
    gtk_box_prepend (GTK_BOX (column), heading);
    gtk_box_append (GTK_BOX (columns), column);
  }
  return columns;
}

static void
temper_compare_view_class_init (TemperCompareViewClass *class)
{
}

static void
temper_compare_view_init (TemperCompareView *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "comparison");
}

GtkWidget *
temper_compare_view_new (TemperSession *session)
{
  TemperCompareView *self = g_object_new (TEMPER_TYPE_COMPARE_VIEW, "orientation",
                                          GTK_ORIENTATION_VERTICAL, "vexpand", TRUE, NULL);

  self->session = temper_widget_hold (self, session);
  self->what_if = temper_what_if_of (session);
  gtk_box_append (GTK_BOX (self), make_columns (self));
  gtk_box_append (GTK_BOX (self), temper_difference_list_new (session));
  gtk_box_append (GTK_BOX (self), temper_parting_button_new (session, false));
  temper_what_if_watch (session, "pins-changed", G_CALLBACK (show_choices), self);
  temper_session_watch (session, "run-changed", G_CALLBACK (show_seed), self);
  show_choices (self);
  show_seed (self);
  return GTK_WIDGET (self);
}
