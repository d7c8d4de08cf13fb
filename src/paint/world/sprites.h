#pragma once

#include "paint/figures/figure.h"
#include "paint/theme.h"

/* Pictures of figures, kept from one frame to the next. Each is put where its thing now is, but
 * when many figures change at once, they take turns at having their poses drawn again. */
typedef struct TemperSprites TemperSprites;

enum { TEMPER_POSES_A_FRAME = 16 };

TemperSprites *temper_sprites_new (void);
void temper_sprites_free (TemperSprites *self);

/* On an image surface, in its own units. The scale is in those to a metre. */
void temper_sprites_draw (TemperSprites *self, cairo_t *cr, TemperThingId thing,
                          const TemperFigure *figure, TemperVec at, double scale);

/* Forgets those that the frame did not show. True if every figure was exactly as asked for; if
 * not, further frames of the same scene will catch up. */
bool temper_sprites_end_frame (TemperSprites *self);

/* How many poses the last frame drew, and how many pictures are kept. */
int temper_sprites_count_drawn (const TemperSprites *self);
int temper_sprites_count_kept (const TemperSprites *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperSprites, temper_sprites_free)
