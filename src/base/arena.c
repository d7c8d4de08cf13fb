#include "base/arena.h"

#include <string.h>

enum { BLOCK_SIZE = 32 * 1024, ALIGNMENT = 8 };

/* The margin is for all that is taken unasked, in and beside the arena, until the next probe. */
enum { BETWEEN_PROBES = 1 << 20, MARGIN = 4 << 20 };

/* What an item adds to a hash table that doubles. No one table gets larger than the most. */
enum { INDEX_SIZE = 20, LARGEST_INDEX = 48 << 20 };

/* So many items before a large array doubles, its growth is reckoned with. */
enum { NOTICE = 1024 };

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

  gsize indexed;  /* bytes by which hash tables may grow at once */
  gsize unprobed; /* bytes taken since the last probe */
  gsize expected; /* by arrays that are about to double */
  bool is_short;
};

bool
temper_memory_has_room (gsize size)
{
  void *probe = g_try_malloc (MAX (size, 1));
  const bool has_room = probe != NULL;

  g_free (probe);
  return has_room;
}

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
  self->unprobed += size;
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

static bool
is_full (int count)
{
  return (count & (count - 1)) == 0;
}

void *
temper_arena_grow (TemperArena *self, void *items, int count, gsize item_size)
{
  const gsize size = (gsize)count * item_size;

  if (count > NOTICE && is_full (count + NOTICE)) {
    self->expected += 2 * (size + NOTICE * item_size);
    self->unprobed = BETWEEN_PROBES;
  }
  if (!is_full (count))
    return items;
  if (count > 2 * NOTICE)
    self->expected -= MIN (2 * size, self->expected);
  return copy_into_larger (self, items, size, MAX (2 * size, item_size));
}

bool
temper_arena_has_room (TemperArena *self, gsize size)
{
  self->unprobed += size;
  if (self->unprobed >= BETWEEN_PROBES && !self->is_short) {
    self->is_short = !temper_memory_has_room (size + self->expected + self->indexed + MARGIN);
    self->unprobed = 0;
  }
  return !self->is_short;
}

void
temper_arena_note_indexed (TemperArena *self)
{
  self->indexed = MIN (self->indexed + INDEX_SIZE, LARGEST_INDEX);
}
