#include "base/random.h"

/* The constants are those of FNV-1a and SplitMix64. */

guint64
temper_hash_text (const char *text)
{
  guint64 hash = 0xcbf29ce484222325U;

  for (; *text; text++)
    hash = (hash ^ (guchar)*text) * 0x100000001b3U;
  return hash;
}

static guint64
absorb (guint64 state, guint64 word)
{
  state = (state ^ word) + 0x9e3779b97f4a7c15U;
  state = (state ^ state >> 30) * 0xbf58476d1ce4e5b9U;
  state = (state ^ state >> 27) * 0x94d049bb133111ebU;
  return state ^ state >> 31;
}

double
temper_random (guint64 seed, guint64 name_hash, TemperDraw purpose, guint64 tick, guint64 draw)
{
  const guint64 stream = absorb (absorb (absorb (0, seed), name_hash), purpose);

  return (double)(absorb (absorb (stream, tick), draw) >> 11) * 0x1p-53;
}
