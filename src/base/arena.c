#include "base/arena.h"

#include <stdbool.h>
#include <string.h>

enum { BLOCK_SIZE = 32 * 1024, ALIGNMENT = 8 };

/* The sanitizer sees an overrun only at the end of a block, so a fuzzer gets one for each item. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { LARGEST_SHARING = 0 };
#else
enum { LARGEST_SHARING = BLOCK_SIZE / 4 };
#endif

struct TemperArena {
  GPtrArray *blocks;
  char *next;
  gsize left;
};

TemperArena *
temper_arena_new (void)
{
  TemperArena *self = g_new0 (TemperArena, 1);

  self->blocks = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
temper_arena_free (TemperArena *self)
{
  g_ptr_array_unref (self->blocks);
  g_free (self);
}

static char *
add_block (TemperArena *self, gsize size)
{
  char *block = g_malloc0 (size);

  g_ptr_array_add (self->blocks, block);
  return block;
}

void *
temper_arena_alloc (TemperArena *self, gsize size)
{
  size = MAX (size, 1);
  if (size > LARGEST_SHARING)
    return add_block (self, size);
  size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (size > self->left) {
    self->next = add_block (self, BLOCK_SIZE);
    self->left = BLOCK_SIZE;
  }
  self->left -= size;
  self->next += size;
  return self->next - size;
}

static void *
copy_into_larger (TemperArena *self, const void *data, gsize size, gsize room)
{
  void *copy = temper_arena_alloc (self, room);

  if (size > 0)
    memcpy (copy, data, size);
  return copy;
}

void *
temper_arena_copy (TemperArena *self, const void *data, gsize size)
{
  return copy_into_larger (self, data, size, size);
}

char *
temper_arena_strndup (TemperArena *self, const char *text, gsize length)
{
  return copy_into_larger (self, text, length, length + 1);
}

char *
temper_arena_strdup (TemperArena *self, const char *text)
{
  return temper_arena_strndup (self, text, strlen (text));
}

void *
temper_arena_grow (TemperArena *self, void *items, int count, gsize item_size)
{
  const bool is_full = (count & (count - 1)) == 0;
  const gsize size = (gsize)count * item_size;

  return is_full ? copy_into_larger (self, items, size, MAX (2 * size, item_size)) : items;
}
