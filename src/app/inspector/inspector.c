/* The selected thing, or else the scenario: what it is doing and why, and tabs for its settings. */

#include "app/form/form-control.h"
#include "app/inspector/inspector-tabs.h"
#include "app/inspector/tuning.h"
#include "app/views.h"
#include "app/what-if/views.h"
#include "app/whom.h"
#include "app/window/crowding.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "insight/sentence.h"
#include "paint/world/scene.h"
#include "scenario/staging.h"

#define TEMPER_TYPE_INSPECTOR (temper_inspector_get_type ())
G_DECLARE_FINAL_TYPE (TemperInspector, temper_inspector, TEMPER, INSPECTOR, GtkBox)

enum { MOST_TABS_IN_A_ROW = 5, REACH_CHARS = 10 };

typedef struct {
  GtkStackPage *page;
  AdwBin *bin;
  char *outline; /* what its content was made for */
} Page;

struct _TemperInspector {
  GtkBox parent;
  TemperSession *session;
  bool is_arranging;
  int wanted, shown; /* the tab that the user chose last, and the one that this thing has for it */
  Page *tabs;
  GtkWidget *portrait, *name, *kind, *doing, *because, *switcher, *reach, *reaches, *reach_pair;
  GtkWidget *to_scenario;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (TemperInspector, temper_inspector, GTK_TYPE_BOX)

static void
draw_portrait (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TemperInspector *self = data;
  const TemperThingId thing = temper_session_get_selected (self->session);
  const TemperTheme theme = temper_widget_theme (self->portrait);

  if (thing == TEMPER_NONE)
    return;
  temper_path_rounded (cr, (TemperBox){ 0, 0, width, height }, 10);
  temper_colour_use (cr, theme.ground, 1);
  cairo_fill (cr);
  temper_scene_draw_portrait (cr,
                              &(TemperScene){ &theme, temper_session_get_playhead (self->session),
                                              .lag = temper_session_get_lag (self->session) },
                              thing, (TemperBox){ 0, 0, width, height });
}

static TemperStatus
status_of_object (TemperSim *sim, TemperThingId object)
{
  const double left = temper_sim_read (sim, object, TEMPER_READING_STOCK, 0).number;

  if (temper_model_is_place (temper_sim_model (sim), object))
    return (TemperStatus){ g_strdup (_ ("Every agent knows where it is.")), g_strdup ("") };
  if (isinf (left))
    return (TemperStatus){ g_strdup (_ ("It never runs out.")), g_strdup ("") };
  return (TemperStatus){ left > 0 ? g_strdup_printf (_ ("%s is left."),
                                                     temper_digits_fixed (left, 2).text)
                                  : g_strdup (_ ("It is used up.")),
                         g_strdup ("") };
}

static void
show_status (TemperInspector *self)
{
  TemperSim *sim = temper_session_get_sim (self->session);
  const TemperThingId thing = temper_session_get_selected (self->session);

  if (thing == TEMPER_NONE)
    return;

  g_auto (TemperStatus) status = temper_model_is_agent (temper_sim_model (sim), thing)
                                     ? temper_status_of (sim, thing)
                                     : status_of_object (sim, thing);
  gtk_inscription_set_text (GTK_INSCRIPTION (self->doing), status.doing);
  gtk_inscription_set_text (GTK_INSCRIPTION (self->because), status.because);
  gtk_widget_queue_draw (self->portrait);
}

static char *
make_outline (TemperInspector *self, const TemperModel *model, TemperThingId selected)
{
  const TemperInspectorTab *tab = &temper_inspector_tabs[self->shown];
  const TemperThingId ids[] = { selected, tab->shows_pinned
                                              ? temper_session_get_pinned (self->session)
                                              : TEMPER_NONE };
  GString *outline = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (ids) && ids[i] != TEMPER_NONE; i++) {
    const TemperThing *thing = &model->things[ids[i]];
    g_string_append_printf (outline, "%s %d %d;", thing->name,
                            (int)temper_crumb_of_thing (model, ids[i], NULL).element,
                            thing->kind != TEMPER_NONE && model->kinds[thing->kind].is_group);
    if (tab->outline)
      tab->outline (outline, thing);
  }
  return g_string_free (outline, FALSE);
}

static void
show_page (TemperInspector *self, const TemperModel *model, TemperThingId thing)
{
  Page *page = &self->tabs[self->shown];
  g_autofree char *outline = make_outline (self, model, thing);

  if (g_strcmp0 (outline, page->outline) == 0)
    return;

  g_autoptr (GArray) focus = temper_widget_find_focus (GTK_WIDGET (page->bin));
  g_free (page->outline);
  page->outline = g_steal_pointer (&outline);
  if (focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  adw_bin_set_child (page->bin, temper_inspector_tabs[self->shown].make (self->session, thing));
  temper_widget_restore_focus (GTK_WIDGET (page->bin), focus);
}

static bool
has_tab (const TemperModel *model, TemperThingId thing, int index)
{
  const TemperInspectorTab *tab = &temper_inspector_tabs[index];

  return thing == TEMPER_NONE ? !tab->is_for
                              : tab->is_for && tab->is_for (model, &model->things[thing]);
}

/* Without a tab that leads, an agent opens on its first and any other thing on its last. */
static int
choose_tab (TemperInspector *self, const TemperModel *model, TemperThingId thing)
{
  int chosen = TEMPER_NONE;

  if (self->wanted != TEMPER_NONE && has_tab (model, thing, self->wanted))
    return self->wanted;
  for (int tab = 0; tab < temper_n_inspector_tabs; tab++) {
    if (!has_tab (model, thing, tab))
      continue;
    if (thing == TEMPER_NONE || (temper_inspector_tabs[tab].leads &&
                                 temper_inspector_tabs[tab].leads (&model->things[thing])))
      return tab;
    if (chosen == TEMPER_NONE || !temper_model_is_agent (model, thing))
      chosen = tab;
  }
  return chosen;
}

/* Tabs that would not fit side by side stand in two rows. */
static void
lay_out_switcher (TemperInspector *self, int count)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (self->switcher);
  const int n_rows = count > MOST_TABS_IN_A_ROW - temper_is_crowded () ? 2 : 1;
  const int columns = MAX ((count + n_rows - 1) / n_rows, 1);
  int place = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (self->switcher); button;
       button = gtk_widget_get_next_sibling (button)) {
    if (!gtk_widget_get_visible (button))
      continue;
    g_object_set (gtk_layout_manager_get_layout_child (grid, button), "row", place / columns,
                  "column", place % columns, NULL);
    gtk_widget_set_hexpand (button, TRUE);
    place++;
  }
  temper_widget_set_class (self->switcher, "linked", columns == count);
  g_object_set (grid, "row-spacing", 3, "column-spacing", columns == count ? 0 : 3, NULL);
  gtk_widget_set_visible (self->switcher, count > 1);
}

/* Pages that are not shown are emptied, so that they cost nothing while a slider is dragged. */
static void
arrange_tabs (TemperInspector *self, const TemperModel *model, TemperThingId thing)
{
  int count = 0;

  self->shown = choose_tab (self, model, thing);
  self->is_arranging = true;
  gtk_stack_page_set_visible (self->tabs[self->shown].page, TRUE);
  gtk_stack_set_visible_child (self->pages,
                               gtk_stack_page_get_child (self->tabs[self->shown].page));
  for (int tab = 0; tab < temper_n_inspector_tabs; tab++) {
    gtk_stack_page_set_visible (self->tabs[tab].page, has_tab (model, thing, tab));
    count += has_tab (model, thing, tab);
    if (tab == self->shown && model)
      continue;
    adw_bin_set_child (self->tabs[tab].bin, NULL);
    g_clear_pointer (&self->tabs[tab].outline, g_free);
  }
  self->is_arranging = false;
  lay_out_switcher (self, count);
}

static void
show_heading (TemperInspector *self, const TemperModel *model, TemperThingId thing)
{
  const int kind = temper_reach_kind_of (model, thing);
  const char *sort = kind != TEMPER_NONE
                         ? temper_shipped_text ("kind", model->kinds[kind].name)
                         : temper_element_word (temper_crumb_of_thing (model, thing, NULL).element);

  /* Three atoms make a long sentence, and so does large text. */
  const bool is_crowded = temper_is_crowded ();
  gtk_inscription_set_min_lines (GTK_INSCRIPTION (self->because), 2 + is_crowded);
  gtk_inscription_set_min_lines (GTK_INSCRIPTION (self->doing),
                                 model->things[thing].blueprint->repertoire || is_crowded ? 2 : 1);
  temper_label_update (self->name, model->things[thing].label);
  temper_label_update (self->kind, sort);
  temper_reach_pair_show (self->reach_pair, thing);
  gtk_widget_set_visible (self->reach, temper_inspector_tabs[self->shown].tunes);
}

static void
show_scenario_heading (TemperInspector *self)
{
  temper_label_update (self->name, _ ("Scenario"));
  temper_label_update (self->kind, "");
  gtk_inscription_set_text (GTK_INSCRIPTION (self->because),
                            _ ("Select an agent, an object or a place to see its own settings."));
  gtk_widget_set_visible (self->reach, FALSE);
}

static void
refresh (TemperInspector *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId thing = !model ? TEMPER_NONE : temper_session_get_selected (self->session);

  if (!model) {
    g_hash_table_remove_all (temper_inspector_folds (self->session));
    self->wanted = TEMPER_NONE;
  }
  arrange_tabs (self, model, thing);
  gtk_widget_set_visible (self->portrait, thing != TEMPER_NONE);
  gtk_widget_set_visible (self->doing, thing != TEMPER_NONE);
  gtk_widget_set_visible (self->to_scenario, thing != TEMPER_NONE);
  if (thing != TEMPER_NONE)
    show_heading (self, model, thing);
  else
    show_scenario_heading (self);
  if (model)
    show_page (self, model, thing);
  show_status (self);
}

/* Drawings take their heights from the text's size as they are made. */
static void
on_text_resized (TemperInspector *self)
{
  g_clear_pointer (&self->tabs[self->shown].outline, g_free);
  refresh (self);
}

static void
on_to_scenario (TemperInspector *self)
{
  temper_session_select (self->session, TEMPER_NONE);
  gtk_widget_child_focus (GTK_WIDGET (self->tabs[self->shown].bin), GTK_DIR_TAB_FORWARD);
}

static void
on_tab_chosen (TemperInspector *self)
{
  if (self->is_arranging)
    return;
  for (int tab = 0; tab < temper_n_inspector_tabs; tab++)
    if (gtk_stack_page_get_child (self->tabs[tab].page) ==
        gtk_stack_get_visible_child (self->pages))
      self->wanted = tab;
  refresh (self);
}

static void
add_tabs (TemperInspector *self)
{
  self->tabs = g_new0 (Page, temper_n_inspector_tabs);
  gtk_widget_set_layout_manager (self->switcher, gtk_grid_layout_new ());
  for (int tab = 0; tab < temper_n_inspector_tabs; tab++) {
    GtkWidget *bin = adw_bin_new ();
    GtkWidget *viewport =
        g_object_new (GTK_TYPE_VIEWPORT, "child", bin, "scroll-to-focus", TRUE, NULL);
    GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                        GTK_POLICY_NEVER, "child", viewport, NULL);
    gtk_widget_add_css_class (bin, "panel");
    self->tabs[tab] = (Page){ gtk_stack_add_titled (self->pages, scroller, NULL,
                                                    _ (temper_inspector_tabs[tab].title)),
                              ADW_BIN (bin) };
  }
  temper_crowding_let_shorten (self->switcher);
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (on_tab_chosen), self,
                           G_CONNECT_SWAPPED);
}

static void
temper_inspector_dispose (GObject *object)
{
  TEMPER_INSPECTOR (object)->is_arranging = true;
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_INSPECTOR);
  G_OBJECT_CLASS (temper_inspector_parent_class)->dispose (object);
}

static void
temper_inspector_finalize (GObject *object)
{
  for (int tab = 0; tab < temper_n_inspector_tabs; tab++)
    g_free (TEMPER_INSPECTOR (object)->tabs[tab].outline);
  g_free (TEMPER_INSPECTOR (object)->tabs);
  G_OBJECT_CLASS (temper_inspector_parent_class)->finalize (object);
}

static void
temper_inspector_class_init (TemperInspectorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_inspector_dispose;
  G_OBJECT_CLASS (class)->finalize = temper_inspector_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, portrait);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, name);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, kind);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, doing);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, because);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, switcher);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, reach);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, reaches);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, pages);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, to_scenario);
  gtk_widget_class_bind_template_callback (widget_class, on_to_scenario);
}

static void
temper_inspector_init (TemperInspector *self)
{
  self->wanted = TEMPER_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
  temper_widget_draw_with (self->portrait, draw_portrait, self);
  add_tabs (self);
}

GtkWidget *
temper_inspector_new (TemperSession *session)
{
  TemperInspector *self = g_object_new (TEMPER_TYPE_INSPECTOR, NULL);

  self->session = temper_widget_hold (self, session);
  self->reach_pair = temper_reach_pair_new (session, REACH_CHARS);
  g_object_set (self->reach_pair, "homogeneous", TRUE, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (self->reaches), self->reach_pair);
  gtk_box_append (GTK_BOX (self->reaches), temper_when_bar_new (session));
  temper_session_watch (session, "run-changed chose", G_CALLBACK (refresh), self);
  temper_session_watch (session, "moved", G_CALLBACK (show_status), self);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-xft-dpi",
                           G_CALLBACK (on_text_resized), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  refresh (self);
  return GTK_WIDGET (self);
}
