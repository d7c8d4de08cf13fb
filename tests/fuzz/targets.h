#pragma once

/* Each target gives any bytes to one reader, and aborts if a promise is broken. libFuzzer and the
 * replaying test both come in through here. */

#include <glib.h>
#include <stdbool.h>

typedef struct {
  const char *name; /* also that of its folder in inputs/ */
  bool reads_xml;

  /* True if the reader accepted the bytes. */
  bool (*feed) (const char *bytes, gsize length);
} FuzzTarget;

enum { FUZZ_N_TARGETS = 4 };

extern const FuzzTarget fuzz_targets[FUZZ_N_TARGETS];

/* One of libFuzzer's mutators, for XML: it changes a value, an attribute or an element, and leaves
 * the text well-formed. False if it finds nothing to change. */
bool fuzz_mutate_xml (GString *text, GRand *random);
