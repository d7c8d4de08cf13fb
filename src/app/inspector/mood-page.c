#include "app/inspector/mood-page.h"

#include "app/inspector/knob-row.h"
#include "app/inspector/setting-row.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "model/mood.h"
#include "paint/gauges/bars.h"
#include "paint/text.h"

enum { MARGIN = 6, ROW_PADDING = 9, LABEL_LINES = 7 /* its width, in heights of a line */ };

bool
temper_mood_page_is_for (const TemperModel *model, const TemperThing *thing)
{
  return thing->blueprint->mood || thing->blueprint->n_contagions > 0;
}

void
temper_mood_page_outline (GString *outline, const TemperThing *thing)
{
  g_string_append (outline, thing->blueprint->mood ? "mood " : "");
  for (int i = 0; i < thing->blueprint->n_contagions; i++)
    g_string_append_printf (outline, "%s ", thing->blueprint->contagions[i].key);
}

/* False if the selected thing has none. */
static bool
read_mood (TemperSession *session, TemperPad *mood)
{
  TemperSim *sim = temper_session_get_sim (session);
  const TemperThingId agent = temper_session_get_selected (session);

  if (!sim || agent == TEMPER_NONE || !temper_sim_model (sim)->things[agent].blueprint->mood)
    return false;
  for (int i = 0; i < TEMPER_N_PAD_AXES; i++)
    mood->axes[i] = temper_sim_read (sim, agent, TEMPER_READING_PLEASURE + i, 0).number;
  return true;
}

static int
row_height_of (GtkWidget *area)
{
  const TemperTheme theme = temper_widget_theme (area);

  return (int)temper_text_line_height (&theme) + ROW_PADDING;
}

static void
draw_bars (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TemperSession *session = temper_session_held_by (area);
  const TemperTheme theme = temper_widget_theme (GTK_WIDGET (area));
  const double row_height = row_height_of (GTK_WIDGET (area));
  const double label_width = LABEL_LINES * temper_text_line_height (&theme);
  TemperPad mood;

  if (!read_mood (session, &mood))
    return;
  for (int i = 0; i < TEMPER_N_PAD_AXES; i++) {
    const TemperDigits value = temper_digits_fixed (mood.axes[i], 2);
    const TemperSignedBar bar = { mood.axes[i], value.text,
                                  temper_theme_colour_of (&theme,
                                                          temper_session_get_model (session),
                                                          temper_session_get_selected (session)),
                                  .stands_out = true };
    cairo_save (cr);
    cairo_translate (cr, label_width, i * row_height);
    temper_colour_use (cr, theme.ink, 1);
    temper_text_draw (cr, &theme,
                      _ (temper_setting_info (TEMPER_SETTING_POINT_PLEASURE + i)->label),
                      (TemperTextStyle){ .scale = 0.9, .max_width = label_width - MARGIN },
                      (TemperVec){ MARGIN - label_width, row_height / 2.0 }, (TemperVec){ 0, 0.5 });
    temper_signed_bar_draw (cr, &theme, &bar,
                            (TemperVec){ width - label_width - MARGIN, row_height });
    cairo_restore (cr);
  }
}

static void
show_bars (GtkWidget *bars)
{
  TemperPad mood;

  if (!read_mood (temper_session_held_by (bars), &mood))
    return;

  g_autofree char *text = g_strdup_printf (
      _ ("Pleasure %s, arousal %s and dominance %s, each from −1 to 1"),
      temper_digits_fixed (mood.axes[0], 2).text, temper_digits_fixed (mood.axes[1], 2).text,
      temper_digits_fixed (mood.axes[2], 2).text);
  temper_widget_set_description (bars, text);
  gtk_widget_queue_draw (bars);
}

static void
show_name (GtkWidget *label)
{
  TemperSession *session = temper_session_held_by (label);
  TemperPad mood;

  if (!read_mood (session, &mood))
    return;

  const TemperThingId agent = temper_session_get_selected (session);
  const TemperPad rest =
      temper_mood_rest (temper_session_get_model (session)->things[agent].blueprint->mood,
                        temper_sim_row (temper_session_get_sim (session), agent));
  g_autofree char *text =
      g_strdup_printf (_ ("Now %s; at rest, %s"), temper_mood_name (mood), temper_mood_name (rest));
  temper_label_update (label, text);
}

static void
add_present_mood (GtkBox *page, TemperSession *session)
{
  GtkWidget *name = temper_label_new ("", "section");
  GtkWidget *bars =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  temper_widget_hold (name, session);
  temper_widget_hold (bars, session);
  temper_widget_set_name (bars, _ ("Mood"));
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (bars),
                                       TEMPER_N_PAD_AXES * row_height_of (bars));
  temper_widget_draw_with (bars, draw_bars, bars);
  temper_session_watch (session, "run-changed moved", G_CALLBACK (show_name), name);
  temper_session_watch (session, "run-changed moved", G_CALLBACK (show_bars), bars);
  show_bars (bars);
  show_name (name);
  gtk_box_append (page, name);
  gtk_box_append (page, bars);
}

/* What is left to follow from another setting has no value for a slider to show. */
static void
add_sliders (GtkBox *page, TemperSession *session, const TemperThing *agent, const TemperPart *part,
             GtkSizeGroup *labels)
{
  for (int i = 0; i < part->n_slots; i++) {
    const TemperSlotInfo *slot = &agent->blueprint->slots[part->first_slot + i];
    const TemperKnob knob = { agent->name, part->path, slot->setting };
    if (slot->formula || !isnan (slot->value))
      gtk_box_append (page, temper_setting_row_new (session, &knob, part->label, labels));
  }
}

GtkWidget *
temper_mood_page_new (TemperSession *session, TemperThingId agent)
{
  const TemperThing *thing = &temper_session_get_model (session)->things[agent];
  const TemperBlueprint *blueprint = thing->blueprint;
  g_autoptr (GtkSizeGroup) labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));

  if (blueprint->mood) {
    add_present_mood (page, session);
    add_sliders (page, session, thing, blueprint->mood->part, labels);
    gtk_box_append (page, temper_label_new (_ ("Personality"), "section"));
    add_sliders (page, session, thing, blueprint->mood->personality, labels);
  }
  for (int i = 0; i < blueprint->n_contagions; i++) {
    const TemperPart *part = blueprint->contagions[i].part;
    g_autofree char *heading = g_strdup_printf (_ ("Catching “%s” from others"), part->label);
    gtk_box_append (page, temper_label_new (heading, "section"));
    add_sliders (page, session, thing, part, labels);
    gtk_box_append (page, temper_knob_row_new (session, &(TemperKnob){ thing->name, part->path,
                                                                       TEMPER_SETTING_CAUGHT_BY }));
  }
  return GTK_WIDGET (page);
}
