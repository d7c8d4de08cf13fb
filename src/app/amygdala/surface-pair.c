#include <string.h>

#include "app/amygdala/parts.h"
#include "app/chart/table-window.h"
#include "app/widgets.h"
#include "app/wrap-layout.h"
#include "base/i18n.h"
#include "paint/gauges/surface.h"

enum { LEAST_HEIGHT = 150 };

/* A copy of all that the drawing rests on, since a model can go at any time. */
typedef struct {
  TemperAmygdalaRules rules;
  int n_hidden;
  double inputs[TEMPER_N_AMYGDALA_INPUTS];
  double weights[TEMPER_MOST_HIDDEN_UNITS * TEMPER_WEIGHTS_PER_UNIT + TEMPER_N_AMYGDALA_OUTPUTS];
} Subject;

struct _TemperSurfacePair {
  GtkBox parent;
  GtkDropDown *output, *axes[2];
  GtkWidget *area;
  guint chosen[2]; /* the axes, which always differ */
  Subject subject;
};

G_DEFINE_FINAL_TYPE (TemperSurfacePair, temper_surface_pair, GTK_TYPE_BOX)

static double
respond (const TemperSurfacePair *self, bool is_neural, TemperVec point)
{
  const Subject *subject = &self->subject;
  const guint output = gtk_drop_down_get_selected (self->output);
  double inputs[TEMPER_N_AMYGDALA_INPUTS];
  double outputs[TEMPER_N_AMYGDALA_OUTPUTS];

  memcpy (inputs, subject->inputs, sizeof inputs);
  inputs[self->chosen[0]] = point.x;
  inputs[self->chosen[1]] = point.y;
  if (!is_neural)
    return temper_amygdala_respond (&subject->rules, inputs).outputs[output];
  temper_network_respond (&(TemperNetwork){ subject->n_hidden, subject->weights }, inputs, outputs);
  return outputs[output];
}

static const char *
title_of_input (guint input)
{
  return _ (temper_setting_info (temper_setting_of_input (input))->label);
}

static void
survey (const TemperSurfacePair *self, bool is_neural, TemperSurface *surface)
{
  const double last = TEMPER_SURFACE_SIDE - 1;

  surface->title = is_neural ? _ ("Neural") : _ ("Fuzzy");
  surface->x_title = title_of_input (self->chosen[0]);
  surface->y_title = title_of_input (self->chosen[1]);
  surface->mark =
      (TemperVec){ self->subject.inputs[self->chosen[0]], self->subject.inputs[self->chosen[1]] };
  surface->mark_height = respond (self, is_neural, surface->mark);
  for (int x = 0; x < TEMPER_SURFACE_SIDE; x++)
    for (int y = 0; y < TEMPER_SURFACE_SIDE; y++)
      surface->heights[x][y] = respond (self, is_neural, (TemperVec){ x / last, y / last });
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TemperSurfacePair *self = data;
  const TemperTheme theme = temper_widget_theme (GTK_WIDGET (area));
  TemperSurface surface;

  survey (self, false, &surface);

  const TemperVec front = temper_surface_best_front (&surface);
  temper_surface_draw (cr, &theme, &surface, front, (TemperBox){ 0, 0, width / 2.0, height });
  survey (self, true, &surface);
  temper_surface_draw (cr, &theme, &surface, front,
                       (TemperBox){ width / 2.0, 0, width / 2.0, height });
}

static TemperDataTable *
make_table (gpointer data)
{
  const TemperSurfacePair *self = data;
  TemperSurface surfaces[2];

  survey (self, false, &surfaces[0]);
  survey (self, true, &surfaces[1]);
  return temper_surface_table (
      surfaces, G_N_ELEMENTS (surfaces),
      temper_rule_table_title (TEMPER_RULES_ANGER + gtk_drop_down_get_selected (self->output)));
}

/* Inputs creep in every tick, and what moves less than a pixel is not worth drawing again. */
void
temper_surface_pair_show (TemperSurfacePair *self, const TemperAmygdalaSample *sample)
{
  const TemperNetwork *network = &sample->amygdala->network->network;
  const gsize size = temper_network_count_weights (network->n_hidden) * sizeof (double);
  Subject *subject = &self->subject;
  bool is_same = temper_amygdala_rules_equal (&subject->rules, &sample->amygdala->rules) &&
                 subject->n_hidden == network->n_hidden &&
                 memcmp ((const char *)subject->weights, network->weights, size) == 0;

  for (int i = 0; i < TEMPER_N_AMYGDALA_INPUTS; i++)
    is_same &= fabs (subject->inputs[i] - sample->inputs[i]) < 0.005;
  if (is_same)
    return;
  subject->rules = sample->amygdala->rules;
  subject->n_hidden = network->n_hidden;
  memcpy (subject->weights, network->weights, size);
  memcpy (subject->inputs, sample->inputs, sizeof subject->inputs);
  gtk_widget_queue_draw (self->area);
}

/* Choosing the other axis's input swaps the two. */
static void
on_axis_chosen (TemperSurfacePair *self, GParamSpec *unused, GtkDropDown *axis)
{
  const int own = axis == self->axes[1];
  const guint before = self->chosen[own];

  self->chosen[own] = gtk_drop_down_get_selected (axis);
  if (self->chosen[own] == self->chosen[1 - own])
    gtk_drop_down_set_selected (self->axes[1 - own], before);
  gtk_widget_queue_draw (self->area);
}

/* An axis that the output ignores would show nothing, so it gives way to one that it heeds. */
static void
on_output_chosen (TemperSurfacePair *self)
{
  const TemperAmygdalaOutput output = gtk_drop_down_get_selected (self->output);

  for (int axis = 0; axis < 2; axis++)
    for (guint input = 0; !temper_amygdala_heeds (output, self->chosen[axis]); input++)
      if (temper_amygdala_heeds (output, input) && input != self->chosen[1 - axis])
        gtk_drop_down_set_selected (self->axes[axis], input);
  gtk_widget_queue_draw (self->area);
}

static GtkDropDown *
add_choice (GtkWidget *bar, const char *caption, const char *name, const char *const *choices,
            guint chosen)
{
  GtkWidget *choice = gtk_drop_down_new_from_strings (choices);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (choice), chosen);
  temper_widget_set_name (choice, name);
  gtk_box_append (GTK_BOX (bar), temper_label_new (caption, "section"));
  gtk_box_append (GTK_BOX (bar), choice);
  return GTK_DROP_DOWN (choice);
}

static GtkWidget *
make_bar (TemperSurfacePair *self)
{
  static const TemperTableSource numbers = { make_table, NULL, GTK_SHORTCUT_SCOPE_LOCAL };
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  const char *inputs[TEMPER_N_AMYGDALA_INPUTS + 1] = { NULL };
  const char *outputs[TEMPER_N_AMYGDALA_OUTPUTS + 1] = { NULL };

  for (int i = 0; i < TEMPER_N_AMYGDALA_INPUTS; i++)
    inputs[i] = title_of_input (i);
  for (int i = 0; i < TEMPER_N_AMYGDALA_OUTPUTS; i++)
    outputs[i] = temper_rule_table_title (TEMPER_RULES_ANGER + i);
  gtk_widget_add_css_class (bar, "surface-bar");
  temper_box_let_wrap (bar);
  self->output =
      add_choice (bar, _ ("Response Surface"), _ ("Surface output"), outputs, TEMPER_AMYGDALA_FEAR);
  /* Translators: between lists, as in: [Fear] over [Intrusion] and [Smelled fear] */
  self->axes[0] = add_choice (bar, _ ("over"), _ ("First input"), inputs, self->chosen[0]);
  self->axes[1] = add_choice (bar, _ ("and"), _ ("Second input"), inputs, self->chosen[1]);
  gtk_box_append (GTK_BOX (bar),
                  temper_table_button_new (_ ("Surfaces as a table"), self, &numbers));
  g_signal_connect_object (self->output, "notify::selected", G_CALLBACK (on_output_chosen), self,
                           G_CONNECT_SWAPPED);
  for (int axis = 0; axis < 2; axis++)
    g_signal_connect_object (self->axes[axis], "notify::selected", G_CALLBACK (on_axis_chosen),
                             self, G_CONNECT_SWAPPED);
  return bar;
}

static void
temper_surface_pair_class_init (TemperSurfacePairClass *class)
{
}

static void
temper_surface_pair_init (TemperSurfacePair *self)
{
  self->chosen[0] = TEMPER_AMYGDALA_INTRUSION;
  self->chosen[1] = TEMPER_AMYGDALA_SMELLED_FEAR;
  self->subject.rules = *temper_amygdala_paper_rules ();
  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", LEAST_HEIGHT, "vexpand", TRUE,
                             "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  temper_widget_set_name (self->area, _ ("Response surfaces"));
  temper_widget_set_description (
      self->area,
      _ ("The chosen output over the two chosen inputs, from the rules and from the network. A dot marks the present inputs."));
  temper_widget_draw_with (self->area, draw, self);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), make_bar (self));
  gtk_box_append (GTK_BOX (self), self->area);
}
