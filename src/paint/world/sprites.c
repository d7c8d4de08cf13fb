#include "paint/world/sprites.h"

/* In the device's pixels. Few such figures fit in a view, and each would take much memory. */
enum { LARGEST_SIDE = 320 };

typedef struct {
  cairo_surface_t *image;
  TemperFigure figure;
  double scale;
  TemperVec drawn_at, shown_at;
  TemperVec corner; /* of the image, from the figure's origin */
  int fineness;     /* its pixels to one of the device's */
  guint frame;      /* the last that showed it */
} Sprite;

typedef struct {
  int n_outdated, n_drawn;
  bool is_behind;
} Tally;

struct TemperSprites {
  GHashTable *by_thing;
  guint frame;
  Tally now, last;
};

static void
sprite_free (gpointer data)
{
  Sprite *sprite = data;

  g_clear_pointer (&sprite->image, cairo_surface_destroy);
  g_free (sprite);
}

TemperSprites *
temper_sprites_new (void)
{
  TemperSprites *self = g_new0 (TemperSprites, 1);

  self->by_thing = g_hash_table_new_full (NULL, NULL, NULL, sprite_free);
  return self;
}

void
temper_sprites_free (TemperSprites *self)
{
  g_hash_table_unref (self->by_thing);
  g_free (self);
}

static bool
is_same_point (TemperVec one, TemperVec other)
{
  return one.x == other.x && one.y == other.y;
}

/* Leaves it without an image if that would be too large. */
static void
redraw (Sprite *sprite, const TemperFigure *figure, TemperVec at, double scale, int fineness)
{
  const TemperFigureBounds bounds = temper_figure_bounds (figure);
  const TemperVec start = { floor (at.x + bounds.left * scale) - 1,
                            floor (at.y + bounds.top * scale) - 1 };
  const double width = ceil (at.x + bounds.right * scale) + 1 - start.x;
  const double height = ceil (at.y + bounds.bottom * scale) + 1 - start.y;

  g_clear_pointer (&sprite->image, cairo_surface_destroy);
  *sprite = (Sprite){ NULL, *figure, scale, at, at, temper_vec_sub (start, at), fineness };
  if (!(width <= LARGEST_SIDE && height <= LARGEST_SIDE))
    return;
  sprite->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, fineness * (int)width,
                                              fineness * (int)height);

  cairo_t *cr = cairo_create (sprite->image);
  temper_figure_draw_at (cr, figure, temper_vec_scale (sprite->corner, -fineness),
                         fineness * scale);
  cairo_destroy (cr);
}

static void
show (cairo_t *cr, const Sprite *sprite, TemperVec at, double scale)
{
  const double growth = scale / sprite->scale;

  cairo_save (cr);
  cairo_translate (cr, at.x + growth * sprite->corner.x, at.y + growth * sprite->corner.y);
  cairo_scale (cr, growth / sprite->fineness, growth / sprite->fineness);
  cairo_set_source_surface (cr, sprite->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_restore (cr);
}

static bool
is_up_to_date (const Sprite *sprite, const TemperFigure *figure, TemperVec at, double scale)
{
  return sprite->fineness == 1 && sprite->scale == scale && is_same_point (sprite->drawn_at, at) &&
         temper_figures_look_alike (&sprite->figure, figure);
}

/* One that will be moved before its next turn is drawn twice as fine, lest it blur between pixels.
 * An edit can give a thing's number to another, which cannot wait for a turn. */
static void
update (TemperSprites *self, Sprite *sprite, TemperThingId thing, const TemperFigure *figure,
        TemperVec at, double scale)
{
  const guint n_turns =
      MAX ((self->last.n_outdated + TEMPER_POSES_A_FRAME - 1) / TEMPER_POSES_A_FRAME, 1);
  const bool is_new = !sprite->image || sprite->figure.shape != figure->shape ||
                      scale > 2 * sprite->scale || scale < sprite->scale / 2;

  self->now.n_outdated++;
  if (is_new || ((guint)thing + self->frame) % n_turns == 0) {
    const bool moves = !is_new && n_turns > 1 && !is_same_point (sprite->shown_at, at);

    redraw (sprite, figure, at, scale, moves ? 2 : 1);
    self->now.n_drawn++;
    self->now.is_behind |= moves;
  } else {
    self->now.is_behind = true;
  }
}

void
temper_sprites_draw (TemperSprites *self, cairo_t *cr, TemperThingId thing,
                     const TemperFigure *figure, TemperVec at, double scale)
{
  Sprite *sprite = g_hash_table_lookup (self->by_thing, GINT_TO_POINTER (thing));
  TemperVec density = { 1, 1 };

  if (!sprite) {
    sprite = g_new0 (Sprite, 1);
    g_hash_table_insert (self->by_thing, GINT_TO_POINTER (thing), sprite);
  }
  cairo_surface_get_device_scale (cairo_get_target (cr), &density.x, &density.y);
  at = temper_vec_scale (at, density.x);
  scale *= density.x;
  if (!sprite->image || !is_up_to_date (sprite, figure, at, scale))
    update (self, sprite, thing, figure, at, scale);
  sprite->shown_at = at;
  sprite->frame = self->frame;
  cairo_save (cr);
  cairo_scale (cr, 1 / density.x, 1 / density.x);
  if (sprite->image)
    show (cr, sprite, at, scale);
  else
    temper_figure_draw_at (cr, figure, at, scale);
  cairo_restore (cr);
}

static gboolean
was_not_shown (gpointer thing, gpointer sprite, gpointer self)
{
  return ((const Sprite *)sprite)->frame != ((const TemperSprites *)self)->frame;
}

bool
temper_sprites_end_frame (TemperSprites *self)
{
  g_hash_table_foreach_remove (self->by_thing, was_not_shown, self);
  self->frame++;
  self->last = self->now;
  self->now = (Tally){ 0 };
  return !self->last.is_behind;
}

int
temper_sprites_count_drawn (const TemperSprites *self)
{
  return self->last.n_drawn;
}

int
temper_sprites_count_kept (const TemperSprites *self)
{
  return (int)g_hash_table_size (self->by_thing);
}
