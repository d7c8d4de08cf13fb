#include "run/channels.h"

static void
add_gauges (GArray *channels, const TemperBlueprint *blueprint)
{
  for (int i = 0; i < blueprint->n_gauges; i++) {
    const TemperPart *part = blueprint->gauges[i].part;
    const TemperChannel channel = { { TEMPER_READING_LEVEL, i }, part->name, part->label };

    g_array_append_val (channels, channel);
  }
}

GArray *
temper_channels_of (const TemperBlueprint *blueprint)
{
  GArray *channels = g_array_new (FALSE, FALSE, sizeof (TemperChannel));

  add_gauges (channels, blueprint);
  return channels;
}
