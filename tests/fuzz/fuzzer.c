/* What libFuzzer calls. TEMPER_FUZZ_TARGET names the target; see build-aux/fuzz. */

#include <stdint.h>
#include <string.h>

#include "fuzz/targets.h"

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these. */
size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t room, unsigned seed);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
/* NOLINTEND(readability-identifier-naming) */

static const FuzzTarget *
get_target (void)
{
  for (int i = 0; i < FUZZ_N_TARGETS; i++)
    if (g_strcmp0 (fuzz_targets[i].name, g_getenv ("TEMPER_FUZZ_TARGET")) == 0)
      return &fuzz_targets[i];
  g_error ("Set TEMPER_FUZZ_TARGET to the name of a folder in tests/fuzz/inputs.");
}

size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t room, unsigned seed)
{
  if (!get_target ()->reads_xml || seed % 3 == 0)
    return LLVMFuzzerMutate (data, size, room);

  g_autoptr (GString) text = g_string_new_len ((const char *)data, (gssize)size);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  if (!fuzz_mutate_xml (text, random) || text->len > room)
    return LLVMFuzzerMutate (data, size, room);
  memcpy (data, text->str, text->len);
  return text->len;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  get_target ()->feed ((const char *)data, size);
  return 0;
}
