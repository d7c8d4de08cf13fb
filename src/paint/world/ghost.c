#include "paint/world/ghost.h"

/* More ghosts than this would hide the run itself. */
enum { MOST_GHOSTS = 40, MOST_THREADS = 8, LEAST_SHIFT = 5 };

typedef struct {
  TemperThingId ghost, twin;
} Pair;

static TemperThingId
twin_of (const TemperScene *scene, const TemperThing *ghost)
{
  const TemperModel *model = temper_scene_model (scene);

  return GPOINTER_TO_INT (g_hash_table_lookup (model->thing_by_key, ghost->key)) - 1;
}

static bool
has_shifted (const TemperScene *scene, const TemperScene *faint, Pair pair)
{
  return pair.twin == TEMPER_NONE ||
         temper_vec_length (temper_vec_sub (temper_scene_place_of (faint, pair.ghost),
                                            temper_scene_place_of (scene, pair.twin))) >=
             LEAST_SHIFT;
}

/* In a crowd, only the selected one. */
static GArray *
list_shifted (const TemperScene *scene, const TemperScene *faint)
{
  const TemperModel *model = temper_scene_model (faint);
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (Pair));

  for (TemperThingId id = model->n_things - 1; id >= 0; id--) {
    const Pair pair = { id, twin_of (scene, &model->things[id]) };
    const bool is_selected = pair.twin != TEMPER_NONE && pair.twin == scene->selected;

    if ((model->n_agents <= MOST_GHOSTS || is_selected) && !temper_model_is_place (model, id) &&
        has_shifted (scene, faint, pair))
      g_array_append_val (pairs, pair);
  }
  return pairs;
}

static void
draw_thread (cairo_t *cr, const TemperScene *scene, const TemperScene *faint, Pair pair)
{
  const TemperVec from = temper_scene_place_of (faint, pair.ghost);
  const TemperVec to = temper_scene_place_of (scene, pair.twin);

  cairo_save (cr);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  cairo_set_line_width (cr, 2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (cr, (const double[]){ 0, 7 }, 2, 0);
  temper_colour_use (
      cr, temper_theme_colour_of (scene->theme, temper_scene_model (scene), pair.twin), 0.5);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* The clip keeps the group, and so the cost, to the size of one figure. */
static void
draw_figure (cairo_t *cr, const TemperScene *faint, TemperThingId thing)
{
  const TemperVec at = temper_scene_place_of (faint, thing);
  const TemperFigureExtent extent = temper_scene_extent_of (faint, thing);
  const double reach = 2 * MAX (extent.half_width, MAX (extent.above, extent.below)) + 12;

  cairo_save (cr);
  cairo_rectangle (cr, floor (at.x - reach), floor (at.y - reach), ceil (2 * reach),
                   ceil (2 * reach));
  cairo_clip (cr);
  cairo_push_group (cr);
  temper_scene_draw_thing (cr, faint, thing, false);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  temper_colour_use (cr, TEMPER_RGB (faint->theme->is_dark ? 0xdde6f5 : 0x77839a), 0.35);
  cairo_paint (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, faint->theme->is_dark ? 0.46 : 0.4);
  cairo_restore (cr);
}

void
temper_scene_draw_ghost (cairo_t *cr, const TemperScene *scene, const TemperPlayhead *ghost)
{
  const TemperScene faint = { scene->theme,  ghost,
                              scene->camera, temper_playhead_lag (ghost, temper_scene_time (scene)),
                              TEMPER_NONE,   scene->pace };
  g_autoptr (GArray) pairs = list_shifted (scene, &faint);

  for (guint i = 0; i < pairs->len; i++) {
    const Pair pair = g_array_index (pairs, Pair, i);

    if (pair.twin != TEMPER_NONE && (pairs->len <= MOST_THREADS || pair.twin == scene->selected))
      draw_thread (cr, scene, &faint, pair);
    draw_figure (cr, &faint, pair.ghost);
  }
}
