#include "app/plans/plan-diagram.h"

#include "app/prose.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "base/number.h"
#include "base/shipped-text.h"
#include "engine/stacks.h"
#include "scenario/wording.h"

/* In pixels: the least for a step to read well, and what a block or a word between columns takes.
 */
enum { NARROWEST_STEP = 130, NARROWEST_PLAN = 230, BLOCK_MARGINS = 16, GUTTER = 28 };

#define BRANCHING (TEMPER_IN (GOAL) | TEMPER_IN (PARALLEL) | TEMPER_IN (CHOOSE))

static GtkWidget *build_item (TemperDiagram *self, const TemperItem *item, int width);

static GtkWidget *
box_new (GtkOrientation orientation, const char *css_class)
{
  GtkWidget *box = gtk_box_new (orientation, 0);

  gtk_widget_add_css_class (box, css_class);
  return box;
}

static GtkWidget *
append_words (GtkWidget *box, const char *text, const char *css_class, bool is_centred)
{
  GtkWidget *prose = temper_prose_new_fixed (text, is_centred);

  gtk_widget_add_css_class (prose, css_class);
  gtk_box_append (GTK_BOX (box), prose);
  return prose;
}

static GtkWidget *
append_badge (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static void
draw_arrow (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  cairo_set_source_rgb (cr, 0.56, 0.56, 0.58);
  cairo_translate (cr, width / 2.0, height);
  cairo_rectangle (cr, -1, -height, 2, height - 5);
  cairo_move_to (cr, -4.5, -6);
  cairo_line_to (cr, 4.5, -6);
  cairo_line_to (cr, 0, 0);
  cairo_fill (cr);
}

static GtkWidget *
arrow_new (void)
{
  GtkWidget *arrow =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "content-width", 10, "content-height", 12, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (arrow), draw_arrow, NULL, NULL);
  return arrow;
}

static char *
caption_of (const TemperOutline *outline, const TemperItem *item)
{
  g_autofree char *role =
      item->parent ? g_strdup_printf (_ ("Plan %d"), item->position + 1)
      : outline->blueprint->goals[item->index].adoption == TEMPER_ADOPTED_NEVER &&
              temper_node_is_enabled (item->node)
          ? g_strdup (_ ("Subgoal"))
          : g_strdup (_ ("Goal"));
  const char *kind = temper_shipped_text ("kind", item->kind);

  if (item->provenance == TEMPER_PROVENANCE_CHANGED)
    return g_strdup_printf (_ ("%s · changed from %s"), role, kind);
  if (item->provenance == TEMPER_PROVENANCE_SHARED)
    return g_strdup_printf (_ ("%s · shared by every %s"), role, kind);
  return kind ? g_strdup_printf (_ ("%s · from %s"), role, kind) : g_strdup (role);
}

static GtkWidget *
build_button (TemperDiagram *self, const TemperItem *item)
{
  g_auto (TemperWording) wording = temper_wording_of (self->outline->model, item->node);
  const bool is_top = item == temper_item_top (item);
  g_autofree char *caption = is_top ? caption_of (self->outline, item) : NULL;
  g_autofree char *name = is_top ? g_strdup_printf ("%s: %s", caption, wording.title) : NULL;
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", row, "focusable", FALSE, "hexpand",
                                    FALSE, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (row), words);
  if (caption)
    temper_widget_set_class (append_words (words, caption, "tile-caption", false), "accent",
                             item->provenance == TEMPER_PROVENANCE_CHANGED);

  GtkWidget *title = append_words (words, wording.title, "tile-title", !is_top);
  if (!temper_node_is_enabled (item->node))
    temper_prose_strike_out (title);
  if (*wording.detail)
    append_words (words, wording.detail, "tile-detail", !is_top);
  if (!item->parent)
    self->tiles[item->number].status = append_badge (row, "", "goal-status");
  gtk_widget_add_css_class (button, "tile");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", item->number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "plans.choose");
  temper_widget_set_name (button, name ? name : wording.title);
  temper_widget_set_description (button, wording.detail);
  return button;
}

static int
least_width (const TemperItem *item)
{
  int width = temper_item_is (item, TEMPER_IN (PLAN)) ? NARROWEST_PLAN : NARROWEST_STEP;

  for (int i = 0; i < item->n_children; i++)
    width = MAX (width, least_width (item->children[i]) + BLOCK_MARGINS);
  return width;
}

static bool
fits_in_columns (const TemperItem *item, int count, int width)
{
  for (int i = 0; i < item->n_children; i++)
    if (count * least_width (item->children[i]) + (count - 1) * GUTTER > width)
      return false;
  return count > 1;
}

static GtkWidget *
build_sequence (TemperDiagram *self, const TemperItem *item, int count, int width)
{
  GtkWidget *body = box_new (GTK_ORIENTATION_VERTICAL, "steps");
  int n_steps = 0;

  /* A motive is not a step, so it stands above them and no arrow touches it. */
  for (int i = 0; i < count; i++) {
    GtkWidget *child = build_item (self, item->children[i], width);
    if (temper_item_is (item->children[i], TEMPER_IN (MOTIVE))) {
      gtk_box_prepend (GTK_BOX (body), child);
      continue;
    }
    if (n_steps++ > 0)
      gtk_box_append (GTK_BOX (body), arrow_new ());
    gtk_box_append (GTK_BOX (body), child);
  }
  if (n_steps == 0)
    append_words (body, item->parent ? _ ("No steps yet") : _ ("No plans yet"), "vacancy", true);
  return body;
}

/* Plans, branches and options: nothing flows from one to the next, so a word stands between. */
static GtkWidget *
build_branches (TemperDiagram *self, const TemperItem *item, int width)
{
  const int count = item->n_children;
  const bool is_wide = fits_in_columns (item, count, width);
  const char *word = !item->parent                                 ? _ ("else")
                     : temper_item_is (item, TEMPER_IN (PARALLEL)) ? _ ("and")
                                                                   : _ ("or");
  GtkWidget *body =
      box_new (is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "branches");

  gtk_box_set_homogeneous (GTK_BOX (body), is_wide);
  for (int i = 0; i < count; i++) {
    GtkWidget *child = build_item (self, item->children[i], is_wide ? width / count : width);
    GtkWidget *branch = gtk_box_new (gtk_orientable_get_orientation (GTK_ORIENTABLE (body)), 0);
    if (i > 0)
      gtk_widget_set_valign (append_badge (branch, word, "joint"), GTK_ALIGN_START);
    g_object_set (child, "hexpand", TRUE, "valign", GTK_ALIGN_START, NULL);
    gtk_box_append (GTK_BOX (branch), child);
    gtk_box_append (GTK_BOX (body), branch);
  }
  return body;
}

static GtkWidget *
build_body (TemperDiagram *self, const TemperItem *item, int width)
{
  const int count = item->n_children;

  if (count > 0 && temper_item_is (item, BRANCHING))
    return build_branches (self, item, width);
  if (count == 0 || !temper_item_is (item->children[count - 1], TEMPER_IN (ELSE)))
    return build_sequence (self, item, count, width);

  GtkWidget *body = box_new (GTK_ORIENTATION_VERTICAL, "alternatives");
  gtk_box_append (GTK_BOX (body), build_sequence (self, item, count - 1, width));
  gtk_box_append (GTK_BOX (body), build_item (self, item->children[count - 1], width));
  return body;
}

static GtkWidget *
build_item (TemperDiagram *self, const TemperItem *item, int width)
{
  const TemperElement element = item->node->element;
  const bool is_block = !item->parent || temper_element_info (element)->children != 0;
  TemperTile *tile = &self->tiles[item->number];
  g_autofree char *css_class = g_strconcat ("is-", temper_element_name (element), NULL);

  tile->button = build_button (self, item);
  tile->frame = box_new (GTK_ORIENTATION_VERTICAL, is_block                           ? "block"
                                                   : element == TEMPER_ELEMENT_MOTIVE ? "motive"
                                                                                      : "step");
  gtk_widget_add_css_class (tile->frame, css_class);
  temper_widget_set_class (tile->frame, "lasting", temper_item_is (item, TEMPER_LASTING_STEPS));
  temper_widget_set_class (tile->frame, "off", !temper_node_is_enabled (item->node));
  gtk_box_append (GTK_BOX (tile->frame), tile->button);
  if (is_block)
    gtk_box_append (GTK_BOX (tile->frame), build_body (self, item, width - BLOCK_MARGINS));
  return tile->frame;
}

static char *
summarise (const TemperOutline *outline)
{
  GString *summary = g_string_new (NULL);

  for (int i = 0; i < outline->n_items; i++) {
    const TemperItem *item = outline->items[i];
    g_auto (TemperWording) wording = temper_wording_of (outline->model, item->node);
    g_autofree char *caption = item == temper_item_top (item) ? caption_of (outline, item) : NULL;
    g_string_append_printf (summary, "%d %d %s\n%s\n%s\n", (int)item->node->element,
                            item->n_children, caption ? caption : "", wording.title,
                            wording.detail);
  }
  return g_string_free (summary, FALSE);
}

bool
temper_diagram_reuse (TemperDiagram *self, const TemperOutline *outline)
{
  g_autofree char *summary = summarise (outline);

  if (!g_str_equal (summary, self->summary))
    return false;
  self->outline = outline;
  return true;
}

TemperDiagram *
temper_diagram_new (const TemperOutline *outline, int width)
{
  TemperDiagram *self = g_new (TemperDiagram, 1);

  *self = (TemperDiagram){ outline, box_new (GTK_ORIENTATION_VERTICAL, "diagram"),
                           g_new0 (TemperTile, outline->n_items), summarise (outline) };
  for (int i = 0; i < outline->n_goals; i++)
    gtk_box_append (GTK_BOX (self->widget),
                    build_item (self, outline->goals[i], width - BLOCK_MARGINS));
  return self;
}

void
temper_diagram_free (TemperDiagram *self)
{
  g_free (self->tiles);
  g_free (self->summary);
  g_free (self);
}

static bool
is_running (const TemperItem *item, const GArray *strands)
{
  for (guint i = 0; i < strands->len && item->index != TEMPER_NONE; i++) {
    const TemperStrand *strand = &g_array_index (strands, TemperStrand, i);
    if (item->index == (!item->parent                             ? strand->goal
                        : temper_item_is (item, TEMPER_IN (PLAN)) ? strand->plan
                                                                  : strand->step))
      return true;
  }
  return false;
}

static char *
status_of (const TemperItem *goal, const GArray *pursuits, bool runs)
{
  for (guint i = 0; i < pursuits->len; i++) {
    const TemperPursuit *pursuit = &g_array_index (pursuits, TemperPursuit, i);
    if (pursuit->goal == goal->index && pursuit->is_running == runs)
      return g_strdup_printf (runs ? _ ("running · %s") : _ ("waiting · %s"),
                              temper_digits_fixed (pursuit->priority, 2).text);
  }
  return g_strdup (runs ? _ ("running") : "");
}

static void
light_tile (const TemperTile *tile, bool runs)
{
  if (runs == gtk_widget_has_css_class (tile->frame, "running"))
    return;
  temper_widget_set_class (tile->frame, "running", runs);
  gtk_accessible_update_state (GTK_ACCESSIBLE (tile->button), GTK_ACCESSIBLE_STATE_BUSY, runs, -1);
}

const TemperItem *
temper_diagram_light (TemperDiagram *self, TemperSim *sim)
{
  g_autoptr (GArray) strands = temper_sim_strands (sim, self->outline->agent);
  g_autoptr (GArray) pursuits = temper_sim_pursuits (sim, self->outline->agent);

  for (int i = 0; i < self->outline->n_items; i++) {
    const TemperItem *item = self->outline->items[i];
    const bool runs = is_running (item, strands);
    light_tile (&self->tiles[i], runs);
    if (item->parent)
      continue;

    g_autofree char *status = status_of (item, pursuits, runs);
    temper_label_update (self->tiles[i].status, status);
    temper_widget_set_class (self->tiles[i].status, "held", *status);
  }
  return strands->len > 0 ? self->outline->goals[g_array_index (strands, TemperStrand, 0).goal]
                          : NULL;
}
