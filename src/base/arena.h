#pragma once

#include <glib.h>
#include <stdbool.h>

/* Whether the process could get so many more bytes just now. */
bool temper_memory_has_room (gsize size);

/* The size of a buffer that has doubled until it holds so many bytes. */
static inline gsize
temper_memory_doubled (gsize size)
{
  return (gsize)1 << g_bit_storage (size);
}

/* Memory that is freed all at once, for trees that live and die together. */
typedef struct TemperArena TemperArena;

TemperArena *temper_arena_new (void);
void temper_arena_free (TemperArena *self);

/* Zeroed, and never NULL. */
void *temper_arena_alloc (TemperArena *self, gsize size) G_GNUC_MALLOC
    __attribute__ ((returns_nonnull));
void *temper_arena_copy (TemperArena *self, const void *data, gsize size);
char *temper_arena_strndup (TemperArena *self, const char *text, gsize length);
char *temper_arena_strdup (TemperArena *self, const char *text);

/* Makes room for one more after count items. The array must have grown only through this. */
void *temper_arena_grow (TemperArena *self, void *items, int count, gsize item_size);

/* Running out of memory ends the process, so work whose size the input decides asks this before
 * each step: whether so many bytes can be had, and a margin for the small allocations until the
 * next call. It is cheap. Once false, it stays so. */
bool temper_arena_has_room (TemperArena *self, gsize size);

/* Widens that margin for an item that a hash table or a GArray will also hold. */
void temper_arena_note_indexed (TemperArena *self);

#define TEMPER_NEW(arena, Type, count)                                                             \
  ((Type *)temper_arena_alloc (arena, sizeof (Type) * (gsize)(count)))

/* Evaluates to a pointer to a new, zeroed last item. */
#define TEMPER_APPEND(arena, items, count)                                                         \
  ((items) = temper_arena_grow (arena, items, count, sizeof *(items)), &(items)[(count)++])

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperArena, temper_arena_free)
