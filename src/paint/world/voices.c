/* What floats over the figures: names, captions, sounds and speech. */

#include "base/shipped-text.h"
#include "paint/text.h"
#include "paint/world/scene.h"

#define SOUND_SECONDS 0.8
#define SPEECH_SECONDS 3.0
#define MOUTH_SECONDS 0.4
#define MOST_HASTE 300 /* words that stayed for hours would outlast what they were about */

/* A crowd can make more events in a moment than a frame has time to look through. */
enum { MOST_SEARCHED = 2000, MOST_VOICES = 12, MOST_AVOIDED = 100 };

/* At most, in heights of a line. */
enum { NAME_WIDTH = 10, BUBBLE_WIDTH = 13 };

typedef struct {
  const TemperScene *scene;
  TemperEventId id;
  int left;
  TemperEvent found;
  double age; /* in seconds as the viewer feels them; negative in the tick that leads up to it */
} Search;

static Search
search_back (const TemperScene *scene)
{
  return (Search){ .scene = scene,
                   .id = temper_playhead_next_event (scene->playhead),
                   .left = MOST_SEARCHED };
}

/* Finds the next earlier sound, speech or message that is not older than the limit. */
static bool
find_voice (Search *search, double oldest)
{
  const TemperScene *scene = search->scene;
  const double step = temper_scene_model (scene)->step;

  while (search->id > 1 && search->left-- > 0) {
    const TemperEvent *event =
        temper_journal_event (temper_playhead_journal (scene->playhead), --search->id);
    if (!event)
      return false;
    search->age = (temper_scene_time (scene) - (double)event->tick * step) /
                  MIN (temper_scene_haste (scene), MOST_HASTE);
    if (search->age > oldest)
      return false;
    if (event->kind == TEMPER_EVENT_SOUND || event->kind == TEMPER_EVENT_SAY ||
        event->kind == TEMPER_EVENT_MESSAGE) {
      search->found = *event;
      return true;
    }
  }
  return false;
}

double
temper_scene_voice_of (const TemperScene *scene, TemperThingId agent)
{
  for (Search search = search_back (scene); find_voice (&search, MOUTH_SECONDS);)
    if (search.found.agent == agent && search.age > -SOUND_SECONDS)
      return 1 - pow (MAX (search.age, 0) / MOUTH_SECONDS, 2);
  return 0;
}

static TemperBox
keep_in_view (const TemperScene *scene, TemperBox box)
{
  box.x = round (MAX (MIN (box.x, scene->camera.size.x - box.width - 2), 2));
  box.y = round (MAX (MIN (box.y, scene->camera.size.y - box.height - 2), 2));
  return box;
}

static bool
covers_another (const TemperScene *scene, TemperThingId thing, TemperBox box)
{
  const TemperModel *model = temper_scene_model (scene);
  const TemperThingId under = model->n_things <= MOST_AVOIDED
                                  ? temper_scene_pick (scene, temper_box_middle (box))
                                  : TEMPER_NONE;

  return under != thing && temper_model_is_agent (model, under);
}

/* A box that would hide another agent goes beside its own instead, at a share of its height. */
static TemperBox
keep_clear (const TemperScene *scene, TemperThingId thing, TemperBox box, double height_share)
{
  const TemperVec at = temper_scene_place_of (scene, thing);
  const TemperFigureExtent extent = temper_scene_extent_of (scene, thing);

  for (int side = 0; side < 2 && covers_another (scene, thing, box); side++) {
    box.x = side == 0 ? at.x - extent.half_width - box.width : at.x + extent.half_width;
    box.y = at.y - height_share * extent.above - box.height / 2;
  }
  return keep_in_view (scene, box);
}

/* Moves a name below any that it would cover, and adds it to them. */
static TemperBox
stack (const TemperScene *scene, GArray *taken, TemperBox box)
{
  for (guint pass = 0; pass < 3; pass++)
    for (guint i = 0; i < taken->len; i++)
      if (temper_boxes_overlap (box, g_array_index (taken, TemperBox, i)))
        box.y = g_array_index (taken, TemperBox, i).y + box.height + 1;
  box = keep_in_view (scene, box);
  g_array_append_val (taken, box);
  return box;
}

static bool
is_in_view (const TemperScene *scene, TemperThingId thing)
{
  const TemperVec at = temper_scene_place_of (scene, thing);
  const TemperFigureExtent extent = temper_scene_extent_of (scene, thing);

  return temper_boxes_overlap ((TemperBox){ at.x - extent.half_width / 2, at.y - extent.above,
                                            extent.half_width, extent.above },
                               (TemperBox){ 0, 0, scene->camera.size.x, scene->camera.size.y });
}

static void
draw_name (cairo_t *cr, const TemperScene *scene, TemperThingId thing, GArray *taken)
{
  const TemperModel *model = temper_scene_model (scene);
  const TemperColour colour = temper_theme_colour_of (scene->theme, model, thing);
  const bool is_light = 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue > 0.55;
  g_autoptr (PangoLayout) layout = temper_text_layout (
      cr, scene->theme, model->things[thing].label,
      (TemperTextStyle){ .is_bold = true,
                         .max_width = NAME_WIDTH * temper_text_line_height (scene->theme) });
  const TemperVec size = temper_text_size (layout);
  const TemperVec at = temper_scene_place_of (scene, thing);
  const double drop = MAX (0.7 * temper_scene_extent_of (scene, thing).below, 8);
  const TemperBox below = { at.x - size.x / 2 - 7, at.y + drop, size.x + 14, size.y + 1 };
  const TemperBox box = stack (scene, taken, keep_clear (scene, thing, below, 0));

  temper_path_rounded (cr, box, box.height / 2);
  temper_colour_use (cr, colour, 0.95);
  cairo_fill (cr);
  temper_colour_use (cr, is_light ? TEMPER_RGB (0x1a1a1a) : TEMPER_RGB (0xffffff), 1);
  temper_text_show (cr, layout, temper_box_middle (box), (TemperVec){ 0.5, 0.5 });
}

/* In a crowd, only one who is alone of its kind: the visitor among the sheep. */
static bool
stands_out (const TemperModel *model, TemperThingId agent)
{
  const int kind = model->things[agent].blueprint->kind;

  return model->n_agents <= TEMPER_MOST_NAMES ||
         (kind != TEMPER_NONE && model->kinds[kind].n_things == 1);
}

void
temper_scene_draw_names (cairo_t *cr, const TemperScene *scene)
{
  const TemperModel *model = temper_scene_model (scene);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (TemperBox));

  if (scene->selected != TEMPER_NONE && !temper_model_is_place (model, scene->selected) &&
      is_in_view (scene, scene->selected))
    draw_name (cr, scene, scene->selected, taken);
  for (TemperThingId agent = 0; agent < model->n_agents && taken->len <= TEMPER_MOST_NAMES; agent++)
    if (agent != scene->selected && stands_out (model, agent) && is_in_view (scene, agent))
      draw_name (cr, scene, agent, taken);
}

TemperVec
temper_scene_draw_caption (cairo_t *cr, const TemperScene *scene, const char *text, TemperVec *end)
{
  g_autoptr (PangoLayout) layout = temper_text_layout (
      cr, scene->theme, text,
      (TemperTextStyle){ .max_width = NAME_WIDTH * temper_text_line_height (scene->theme) });
  const TemperVec size = temper_text_size (layout);
  const TemperBox box = { round (end->x - size.x) - 34, round (end->y - size.y / 2) - 2,
                          size.x + 34, size.y + 4 };

  temper_path_rounded (cr, box, box.height / 2);
  temper_colour_use (cr, scene->theme->paper, 1);
  cairo_fill_preserve (cr);
  temper_theme_use_ink (cr, scene->theme, 0.18);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  temper_colour_use (cr, scene->theme->ink, 1);
  temper_text_show (cr, layout, (TemperVec){ box.x + 25, box.y + 2 }, (TemperVec){ 0, 0 });
  cairo_new_path (cr);
  end->x = box.x - 6;
  return (TemperVec){ box.x + 13, box.y + box.height / 2 };
}

static void
draw_ripples (cairo_t *cr, const TemperScene *scene, const TemperEvent *event, double age)
{
  const TemperVec at = temper_scene_place_of (scene, event->agent);
  const TemperFigureExtent extent = temper_scene_extent_of (scene, event->agent);
  const double share = age / SOUND_SECONDS;

  cairo_set_line_width (cr, 2);
  for (int ring = 0; ring < 3; ring++) {
    temper_colour_use (
        cr, temper_theme_colour_of (scene->theme, temper_scene_model (scene), event->agent),
        (1 - share) * (0.2 + 0.17 * ring));
    cairo_arc (cr, at.x, at.y - 0.3 * extent.above,
               MAX (extent.half_width, 8) * (1 + 1.4 * share + 0.2 * ring), 0, 2 * G_PI);
    cairo_stroke (cr);
  }
}

static void
draw_bubble (cairo_t *cr, const TemperScene *scene, const TemperEvent *event)
{
  const bool is_speech = event->kind == TEMPER_EVENT_SAY;
  g_autoptr (PangoLayout) layout = temper_text_layout (
      cr, scene->theme,
      is_speech ? temper_shipped_text ("say", event->text)
                : temper_shipped_text (event->kind == TEMPER_EVENT_SOUND ? "sound" : "message",
                                       event->name),
      (TemperTextStyle){ 0.88, !is_speech, BUBBLE_WIDTH * temper_text_line_height (scene->theme),
                         4 });
  const TemperVec size = temper_text_size (layout);
  const TemperVec at = temper_scene_place_of (scene, event->agent);
  const TemperBox box = keep_clear (
      scene, event->agent,
      (TemperBox){ at.x - size.x / 2 - 9,
                   at.y - 0.95 * temper_scene_extent_of (scene, event->agent).above - size.y - 14,
                   size.x + 18, size.y + 6 },
      0.8);
  const double tip = temper_clamp (at.x, box.x + 12, MAX (box.x + box.width - 12, box.x + 12));

  temper_path_rounded (cr, box, 9);
  cairo_move_to (cr, tip + 5, box.y + box.height - 1);
  cairo_line_to (cr, tip, box.y + box.height + 6);
  cairo_line_to (cr, tip - 5, box.y + box.height - 1);
  temper_colour_use (
      cr, temper_theme_colour_of (scene->theme, temper_scene_model (scene), event->agent), 1);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  temper_colour_use (cr, scene->theme->paper, 1);
  cairo_fill (cr);
  temper_colour_use (cr, scene->theme->ink, 1);
  temper_text_show (cr, layout, temper_box_middle (box), (TemperVec){ 0.5, 0.5 });
}

void
temper_scene_draw_voices (cairo_t *cr, const TemperScene *scene)
{
  g_autoptr (GHashTable) speakers = g_hash_table_new (NULL, NULL);

  for (Search search = search_back (scene);
       g_hash_table_size (speakers) < MOST_VOICES && find_voice (&search, SPEECH_SECONDS);) {
    const bool is_sound = search.found.kind == TEMPER_EVENT_SOUND;
    if ((is_sound && fabs (search.age) > SOUND_SECONDS) ||
        !g_hash_table_add (speakers, GINT_TO_POINTER (search.found.agent + 1)))
      continue;
    if (is_sound)
      draw_ripples (cr, scene, &search.found, MAX (search.age, 0));
    draw_bubble (cr, scene, &search.found);
  }
}
