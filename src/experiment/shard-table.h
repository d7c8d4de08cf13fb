#pragma once

#include "base/arena.h"

/* A sweep's table as Temper would write it, however it has been saved since: with a byte order
 * mark, other line ends, quotes, semicolons or tabs, empty rows and columns, or numbers that are
 * spelt in another way. */

typedef struct {
  const char *text; /* without its end */
  int line;         /* in the file, from 1 */
} TemperShardRow;

typedef struct {
  const char *header;
  TemperShardRow *rows;
  int n_rows;

  /* Editors drop the last line's end, and spreadsheets a row's last empty cells, but so does a
   * torn write. This is the complaint to make unless a checksum vouches for the rows, or NULL. */
  const char *doubt;
} TemperShardTable;

/* All that it gives is in the arena. Returns the cause and mend if the bytes are no such table. */
const char *temper_shard_table_read (TemperShardTable *self, TemperArena *arena, const char *bytes,
                                     gsize length);

/* Whether its header and rows are those of the table that a manifest has this checksum for. */
bool temper_shard_table_has_checksum (const TemperShardTable *self, const char *checksum);
