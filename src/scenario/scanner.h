#pragma once

#include "scenario/node.h"

/* Finds where elements and attributes stand, which libxml2 does not tell, and enforces the limits
 * before libxml2 sees the text. It does not judge well-formedness: at anything that it cannot
 * follow it just stops. */
typedef struct {
  GPtrArray *nodes; /* in document order, with names and spans but no values */
  char *text; /* the source at the same offsets, with the slips that we forgive smoothed over */
  bool is_complete;
  bool is_refused; /* with an error, unless the arena has no room */
  int cut; /* if not 0, it stopped after this start tag, with more mistakes than are listed */
} TemperScan;

void temper_scan (TemperScan *scan, TemperArena *arena, const TemperSource *source,
                  TemperDiagnostics *diagnostics);
void temper_scan_clear (TemperScan *scan);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TemperScan, temper_scan_clear)
