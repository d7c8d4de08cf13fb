/* The scenario's expectations and measures, marked as the run changes. */

#include "app/announce.h"
#include "app/experiments/picker.h"
#include "app/experiments/probe-form.h"
#include "app/experiments/probe-row.h"
#include "app/form/form.h"
#include "app/views.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "scenario/probe-edit.h"

#define TEMPER_TYPE_EXPECTATIONS_VIEW (temper_expectations_view_get_type ())
G_DECLARE_FINAL_TYPE (TemperExpectationsView, temper_expectations_view, TEMPER, EXPECTATIONS_VIEW,
                      AdwBin)

typedef struct {
  TemperElement element;
  GtkWidget *heading, *rows, *hint;
} Section;

struct _TemperExpectationsView {
  AdwBin parent;
  TemperSession *session;
  TemperChecker *checker;
  Section expectations, measures;
  GtkWidget *popover;
};

G_DEFINE_FINAL_TYPE (TemperExpectationsView, temper_expectations_view, ADW_TYPE_BIN)

static void
update_rows (const Section *section, int *counts)
{
  for (GtkWidget *row = gtk_widget_get_first_child (section->rows); row;
       row = gtk_widget_get_next_sibling (row))
    counts[temper_probe_row_update (TEMPER_PROBE_ROW (row))]++;
}

static void
update (TemperExpectationsView *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  int counts[TEMPER_N_STANDINGS] = { 0 };

  if (!model || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  update_rows (&self->expectations, counts);
  update_rows (&self->measures, counts);

  const int n_met = counts[TEMPER_STANDING_MET];
  const int n_all = n_met + counts[TEMPER_STANDING_UNMET] + counts[TEMPER_STANDING_UNKNOWN];
  g_autofree char *summary =
      g_strdup_printf (counts[TEMPER_STANDING_UNKNOWN] > 0 ? _ ("%d of %d met so far on seed %s")
                                                           : _ ("%d of %d met on seed %s"),
                       n_met, n_all, temper_digits ((double)model->seed).text);
  if (n_all > 0 && counts[TEMPER_STANDING_UNKNOWN] == 0 &&
      !g_str_equal (summary, gtk_label_get_text (GTK_LABEL (self->expectations.heading))))
    temper_announce (self, summary);
  temper_label_update (self->expectations.heading, n_all > 0 ? summary : _ ("Expectations"));
}

static void
on_moved (TemperExpectationsView *self)
{
  if (temper_session_get_hides_future (self->session))
    update (self);
}

static void
open_form (TemperExpectationsView *self, const TemperAddress *address)
{
  gtk_popover_set_child (GTK_POPOVER (self->popover),
                         temper_probe_form_new (self->session, address));
  gtk_popover_popup (GTK_POPOVER (self->popover));
  gtk_widget_grab_focus (gtk_popover_get_child (GTK_POPOVER (self->popover)));
}

static void
on_edit (TemperExpectationsView *self, TemperProbeRow *row)
{
  const TemperAddress address = temper_probe_row_get_address (row);

  open_form (self, &address);
}

/* Rows go by position, so they and the keyboard's place outlast most edits. */
static void
fill_section (TemperExpectationsView *self, const Section *section, const TemperNode *root)
{
  GtkWidget *row = gtk_widget_get_first_child (section->rows);
  int nth = 0;

  for (int i = 0; root && i < root->n_children; i++) {
    if (root->children[i]->element != section->element)
      continue;
    if (!row) {
      row = temper_probe_row_new (self->session, self->checker);
      g_signal_connect_swapped (row, "edit", G_CALLBACK (on_edit), self);
      gtk_box_append (GTK_BOX (section->rows), row);
    }
    temper_probe_row_set_node (TEMPER_PROBE_ROW (row), root->children[i], nth++);
    row = gtk_widget_get_next_sibling (row);
  }
  for (GtkWidget *next; row; row = next) {
    next = gtk_widget_get_next_sibling (row);
    gtk_box_remove (GTK_BOX (section->rows), row);
  }
  gtk_widget_set_visible (section->hint, nth == 0);
}

/* While the text is not well-formed, the rows stay as they were. */
static void
fill (TemperExpectationsView *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);
  const TemperNode *root = heritage ? temper_heritage_own (heritage, &(TemperAddress){ 0 }) : NULL;
  if (root || !heritage) {
    fill_section (self, &self->expectations, root);
    fill_section (self, &self->measures, root);
  }
  update (self);
}

static void
add (TemperExpectationsView *self, TemperElement element, TemperSetting way, const char *expression)
{
  TemperDocument *document = temper_session_get_document (self->session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
  TemperAddress address;

  if (!temper_edit_add_probe (edit, element, way, expression, &address)) {
    temper_widget_toast (self, _ ("This cannot be changed until the errors in Source are mended."));
  } else if (temper_widget_try_edit (self, document, edit)) {
    fill (self);
    open_form (self, &address);
  }
}

static void
add_expectation (gpointer self, const TemperListing *listing)
{
  add (self, TEMPER_ELEMENT_EXPECT, TEMPER_SETTING_EVENTUALLY, listing->text);
}

static void
add_measure (gpointer self, const TemperListing *listing)
{
  add (self, TEMPER_ELEMENT_MEASURE,
       listing->is_condition ? TEMPER_SETTING_FIRST : TEMPER_SETTING_MEAN, listing->text);
}

static Section
add_section (GtkWidget *box, TemperElement element, const char *heading, const char *hint,
             GtkWidget *picker)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  const Section section = { element, temper_heading_new (heading),
                            gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
                            g_object_new (GTK_TYPE_LABEL, "label", hint, "wrap", TRUE, "xalign",
                                          0.0, "max-width-chars", 1, NULL) };

  g_object_set (picker, "icon-name", "list-add-symbolic", "has-frame", FALSE, "direction",
                GTK_ARROW_LEFT, NULL);
  gtk_widget_set_hexpand (section.heading, TRUE);
  gtk_widget_add_css_class (section.hint, "hint");
  gtk_widget_add_css_class (line, "part-heading");
  gtk_box_append (GTK_BOX (line), section.heading);
  gtk_box_append (GTK_BOX (line), picker);
  gtk_box_append (GTK_BOX (box), line);
  gtk_box_append (GTK_BOX (box), section.hint);
  gtk_box_append (GTK_BOX (box), section.rows);
  return section;
}

static GtkWidget *
make_sections (TemperExpectationsView *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->expectations = add_section (
      box, TEMPER_ELEMENT_EXPECT, _ ("Expectations"),
      _ ("Say what should happen. Each change is then checked against it, on this seed and on others."),
      temper_picker_new (self->session, TEMPER_CATALOGUE_CONDITIONS, _ ("Add an expectation"),
                         add_expectation, self));
  self->measures =
      add_section (box, TEMPER_ELEMENT_MEASURE, _ ("Measures"),
                   _ ("A measure sums up a run in one number, which an experiment can plot."),
                   temper_picker_new (self->session, TEMPER_CATALOGUE_QUANTITIES,
                                      _ ("Add a measure"), add_measure, self));
  gtk_widget_add_css_class (box, "probes");
  return g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "child", box, "scroll-to-focus", TRUE, NULL), NULL);
}

static void
on_map (TemperExpectationsView *self)
{
  temper_checker_set_active (self->checker, true);
}

static void
on_unmap (TemperExpectationsView *self)
{
  temper_checker_set_active (self->checker, false);
}

static void
temper_expectations_view_dispose (GObject *object)
{
  g_clear_pointer (&TEMPER_EXPECTATIONS_VIEW (object)->popover, gtk_widget_unparent);
  G_OBJECT_CLASS (temper_expectations_view_parent_class)->dispose (object);
}

static void
temper_expectations_view_class_init (TemperExpectationsViewClass *class)
{
  G_OBJECT_CLASS (class)->dispose = temper_expectations_view_dispose;
}

static void
temper_expectations_view_init (TemperExpectationsView *self)
{
  self->popover = g_object_new (GTK_TYPE_POPOVER, "position", GTK_POS_LEFT, "has-arrow", FALSE,
                                "valign", GTK_ALIGN_END, NULL);
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmap), NULL);
}

GtkWidget *
temper_expectations_view_new (TemperSession *session)
{
  TemperExpectationsView *self =
      g_object_new (TEMPER_TYPE_EXPECTATIONS_VIEW, "vexpand", TRUE, NULL);
  g_autoptr (TemperChecker) checker = temper_checker_new (session);

  self->session = temper_widget_hold (self, session);
  self->checker = temper_widget_hold (self, checker);
  adw_bin_set_child (ADW_BIN (self), make_sections (self));
  g_signal_connect_object (checker, "changed", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
  temper_session_watch (session, "chose", G_CALLBACK (update), self);
  temper_session_watch (session, "moved", G_CALLBACK (on_moved), self);
  return GTK_WIDGET (self);
}
