/* The selected thing: what it is doing and why, its gauges and its body. */

#include "app/gauge-panel.h"
#include "app/setting-row.h"
#include "app/views.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "insight/sentence.h"
#include "paint/scene.h"

#define TEMPER_TYPE_INSPECTOR (temper_inspector_get_type ())
G_DECLARE_FINAL_TYPE (TemperInspector, temper_inspector, TEMPER, INSPECTOR, GtkBox)

struct _TemperInspector {
  GtkBox parent;
  TemperSession *session;
  GHashTable *unfolded; /* names of gauges */
  char *outline;        /* what the panels were made for */
  GtkWidget *portrait, *name, *kind, *doing, *because, *switcher, *reach, *reach_one, *reach_all;
  GtkStack *pages;
  AdwBin *gauges, *body;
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

static void
add_settings (TemperInspector *self, GtkWidget *box, const TemperThing *thing, const char *path,
              const char *heading, GtkSizeGroup *labels)
{
  const TemperPart *part = temper_blueprint_find_part (thing->blueprint, path);

  /* An agent's own member may have taken the name. */
  if (!part || (*path && !temper_element_in (part->element, TEMPER_SINGLES)))
    return;
  gtk_box_append (GTK_BOX (box), temper_label_new (heading, "section"));
  for (int i = 0; i < part->n_slots; i++) {
    const TemperSlotInfo *slot = &thing->blueprint->slots[part->first_slot + i];
    if (slot->formula || !isnan (slot->value))
      gtk_box_append (GTK_BOX (box),
                      temper_setting_row_new (self->session,
                                              &(TemperKnob){ thing->name, path, slot->setting },
                                              NULL, labels));
  }
}

static GtkWidget *
make_body_panel (TemperInspector *self, const TemperThing *thing)
{
  g_autoptr (GtkSizeGroup) labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  add_settings (self, box, thing, "senses", _ ("Senses"), labels);
  add_settings (self, box, thing, "", _ ("Body"), labels);
  add_settings (self, box, thing, "posture", _ ("Posture"), labels);
  add_settings (self, box, thing, "look", _ ("Drawing"), labels);
  return box;
}

/* Panels are made anew only when this changes, so that a slider outlives the runs that it causes.
 */
static char *
make_outline (const TemperModel *model, TemperThingId selected, TemperThingId pinned)
{
  GString *outline = g_string_new (NULL);

  for (int i = 0; i < 2; i++) {
    const TemperThingId id = i == 0 ? selected : pinned;
    for (int j = 0; id != TEMPER_NONE && j < model->things[id].blueprint->n_gauges; j++)
      g_string_append_printf (outline, "%s ", model->things[id].blueprint->gauges[j].part->name);
    g_string_append_printf (outline, "%s;", id != TEMPER_NONE ? model->things[id].name : "");
  }
  return g_string_free (outline, FALSE);
}

static void
show_panels (TemperInspector *self, const TemperModel *model, TemperThingId thing)
{
  const TemperThingId pinned = temper_session_get_pinned (self->session);
  const TemperBlueprint *blueprint = model->things[thing].blueprint;
  g_autofree char *outline = make_outline (model, thing, pinned);

  if (g_strcmp0 (outline, self->outline) == 0)
    return;
  if (!self->outline && blueprint->n_gauges > 0)
    g_hash_table_add (self->unfolded, g_strdup (blueprint->gauges[0].part->name));
  g_free (self->outline);
  self->outline = g_steal_pointer (&outline);
  adw_bin_set_child (self->gauges,
                     blueprint->is_agent
                         ? temper_gauge_panel_new (self->session, thing, pinned, self->unfolded)
                         : NULL);
  adw_bin_set_child (self->body, make_body_panel (self, &model->things[thing]));
  if (!blueprint->is_agent || !gtk_widget_get_visible (self->switcher))
    gtk_stack_set_visible_child_name (self->pages, blueprint->is_agent ? "gauges" : "body");
  gtk_widget_set_visible (self->switcher, blueprint->is_agent);
}

static void
show_heading (TemperInspector *self, const TemperModel *model, TemperThingId thing)
{
  const int kind = temper_reach_kind_of (model, thing);
  const char *plain = temper_model_is_agent (model, thing) ? _ ("agent") : _ ("object");
  g_autofree char *one = g_strdup_printf (_ ("Only %s"), model->things[thing].label);
  g_autofree char *all =
      g_strdup_printf (_ ("Every %s"), kind != TEMPER_NONE ? model->kinds[kind].name : plain);

  temper_label_update (self->name, model->things[thing].label);
  temper_label_update (self->kind, kind != TEMPER_NONE ? model->kinds[kind].name : plain);
  temper_label_update (gtk_button_get_child (GTK_BUTTON (self->reach_one)), one);
  temper_label_update (gtk_button_get_child (GTK_BUTTON (self->reach_all)), all);
  temper_widget_set_name (self->reach_one, one);
  temper_widget_set_name (self->reach_all, all);
  gtk_widget_set_visible (self->reach, kind != TEMPER_NONE);
}

static void
refresh (TemperInspector *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId thing = temper_session_get_selected (self->session);

  gtk_widget_set_visible (GTK_WIDGET (self), thing != TEMPER_NONE);
  if (thing == TEMPER_NONE) {
    adw_bin_set_child (self->gauges, NULL);
    adw_bin_set_child (self->body, NULL);
    g_hash_table_remove_all (self->unfolded);
    g_clear_pointer (&self->outline, g_free);
    return;
  }
  show_heading (self, model, thing);
  show_panels (self, model, thing);
  show_status (self);
}

static void
on_reach_toggled (TemperInspector *self, GtkToggleButton *all)
{
  temper_session_set_tunes_kind (self->session, gtk_toggle_button_get_active (all));
}

static void
temper_inspector_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_INSPECTOR);
  G_OBJECT_CLASS (temper_inspector_parent_class)->dispose (object);
}

static void
temper_inspector_finalize (GObject *object)
{
  g_hash_table_unref (TEMPER_INSPECTOR (object)->unfolded);
  g_free (TEMPER_INSPECTOR (object)->outline);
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
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, reach_one);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, reach_all);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, pages);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, gauges);
  gtk_widget_class_bind_template_child (widget_class, TemperInspector, body);
  gtk_widget_class_bind_template_callback (widget_class, on_reach_toggled);
}

static void
temper_inspector_init (TemperInspector *self)
{
  self->unfolded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  temper_widget_draw_with (self->portrait, draw_portrait, self);
}

GtkWidget *
temper_inspector_new (TemperSession *session)
{
  TemperInspector *self = g_object_new (TEMPER_TYPE_INSPECTOR, NULL);

  self->session = temper_widget_hold (self, session);
  temper_session_watch (session, "run-changed chose", G_CALLBACK (refresh), self);
  temper_session_watch (session, "moved", G_CALLBACK (show_status), self);
  return GTK_WIDGET (self);
}
