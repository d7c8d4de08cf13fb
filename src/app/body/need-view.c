/* What shows a body as it is at the playhead. */

#include "app/body/body.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "engine/vitals.h"
#include "paint/gauges/zones.h"

#define WATCH "temper-body-watch"

typedef struct {
  TemperSession *session;
  char *agent;
  TemperUrge urge;
  bool is_second;
  char *told; /* the description that it has */
} Watch;

static void
watch_free (gpointer data)
{
  Watch *self = data;

  g_free (self->agent);
  g_free (self->told);
  g_free (self);
}

static void
watch (GtkWidget *widget, Watch fields, void (*refresh) (GtkWidget *))
{
  temper_widget_hold (widget, fields.session);
  g_object_set_data_full (G_OBJECT (widget), WATCH, g_memdup2 (&fields, sizeof fields), watch_free);
  temper_session_watch (fields.session, "run-changed moved", G_CALLBACK (refresh), widget);
  refresh (widget);
}

/* TEMPER_NONE once the agent or its body is gone. */
static TemperThingId
find_agent (const Watch *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId agent = model ? temper_model_find_thing (model, self->agent) : TEMPER_NONE;

  return agent != TEMPER_NONE && model->things[agent].blueprint->physiology ? agent : TEMPER_NONE;
}

static bool
look (const Watch *self, const TemperTheme *theme, TemperNeedGauge *gauge,
      TemperNeedCaption *caption)
{
  const TemperThingId agent = find_agent (self);

  if (agent == TEMPER_NONE)
    return false;

  TemperSim *sim = temper_session_get_sim (self->session);
  const TemperThing *thing = &temper_sim_model (sim)->things[agent];
  const TemperPhysiology *body = thing->blueprint->physiology;
  const TemperPhysique physique = temper_sim_physique (sim, agent);

  *gauge = temper_need_gauge (&physique, &temper_sim_vitals (sim, agent)->levels, self->urge);
  *caption = (TemperNeedCaption){
    self->is_second ? thing->label : thing->blueprint->gauges[body->needs[self->urge]].part->label,
    temper_physiology_feeling (body, self->urge, gauge->grade),
    temper_theme_colour_of (theme, temper_sim_model (sim), agent), self->is_second
  };
  return true;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  const TemperTheme theme = temper_widget_theme (GTK_WIDGET (area));
  TemperNeedGauge gauge;
  TemperNeedCaption caption;

  if (look (g_object_get_data (G_OBJECT (area), WATCH), &theme, &gauge, &caption))
    temper_need_gauge_draw (cr, &theme, &gauge, &caption, width);
}

static void
refresh_gauge (GtkWidget *area)
{
  Watch *self = g_object_get_data (G_OBJECT (area), WATCH);
  const TemperTheme theme = temper_widget_theme (area);
  TemperNeedGauge gauge;
  TemperNeedCaption caption;

  if (!look (self, &theme, &gauge, &caption))
    return;

  g_autofree char *level = temper_urge_describe_level (self->urge, gauge.level);
  char *told = g_strdup_printf (gauge.wins ? _ ("%s, grade %d, %s, wins") : _ ("%s, grade %d, %s"),
                                level, gauge.grade, caption.feeling);
  if (g_strcmp0 (told, self->told) != 0)
    temper_widget_set_description (area, told);
  g_free (self->told);
  self->told = told;
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (area),
                                       (int)temper_need_gauge_height (&theme));
  gtk_widget_queue_draw (area);
}

GtkWidget *
temper_need_view_new (TemperSession *session, const char *agent, TemperUrge urge, bool is_second)
{
  static const char *const helps[TEMPER_N_URGES] = {
    N_ ("The water in the body. The numbers under the zones are the ml at which each grade begins."),
    N_ ("The energy in store. The numbers under the zones are the kcal at which each grade begins."),
    N_ ("What the bladder holds. The numbers under the zones are the ml at which each grade begins."),
    N_ ("Sleep drive is the sleep pressure less the circadian rhythm. The numbers under the zones are where each grade begins."),
  };
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_METER, "tooltip-text", _ (helps[urge]), NULL);
  g_autofree char *name = g_strdup_printf (_ ("%s %s zones"), agent,
                                           temper_shipped_text ("need", temper_urge_name (urge)));

  temper_widget_set_name (area, name);
  temper_widget_draw_with (area, draw, NULL);
  watch (area, (Watch){ session, g_strdup (agent), urge, is_second }, refresh_gauge);
  return area;
}

static char *
describe_activity (const TemperVitals *vitals, const char *name)
{
  if (vitals->levels.is_asleep)
    return g_strdup_printf (
        vitals->has_collapsed ? _ ("%s is asleep from exhaustion.") : _ ("%s is asleep."), name);
  switch (vitals->activity) {
  case TEMPER_ACTIVITY_IDLE:
    return g_strdup_printf (_ ("%s is awake and idle."), name);
  case TEMPER_ACTIVITY_RESTING:
    return g_strdup_printf (_ ("%s is awake and resting."), name);
  case TEMPER_ACTIVITY_LIGHT:
    return g_strdup_printf (_ ("%s is lightly active."), name);
  case TEMPER_ACTIVITY_MEDIUM:
    return g_strdup_printf (_ ("%s is moderately active."), name);
  default:
    return g_strdup_printf (_ ("%s is highly active."), name);
  }
}

static void
refresh_activity (GtkWidget *label)
{
  const Watch *self = g_object_get_data (G_OBJECT (label), WATCH);
  const TemperThingId agent = find_agent (self);

  if (agent == TEMPER_NONE)
    return;

  TemperSim *sim = temper_session_get_sim (self->session);
  g_autofree char *text = describe_activity (temper_sim_vitals (sim, agent),
                                             temper_sim_model (sim)->things[agent].label);
  temper_label_update (label, text);
}

GtkWidget *
temper_activity_label_new (TemperSession *session, const char *agent)
{
  GtkWidget *label = temper_label_new ("", "activity");

  watch (label, (Watch){ session, g_strdup (agent) }, refresh_activity);
  return label;
}
