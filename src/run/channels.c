#include "run/channels.h"

#include "model/repertoire.h"

static void
add_gauges (GArray *channels, const TemperBlueprint *blueprint)
{
  for (int i = 0; i < blueprint->n_gauges; i++) {
    const TemperPart *part = blueprint->gauges[i].part;
    const TemperChannel channel = { { TEMPER_READING_LEVEL, i }, part->name, part->label };

    g_array_append_val (channels, channel);
  }
}

static void
add_wills (GArray *channels, const TemperRepertoire *repertoire)
{
  for (int i = 0; repertoire && i < repertoire->n_wills; i++) {
    const TemperPart *part = repertoire->wills[i].part;
    const TemperChannel channel = { { TEMPER_READING_WILL, i }, part->path, part->label };

    g_array_append_val (channels, channel);
  }
}

GArray *
temper_channels_of (const TemperBlueprint *blueprint)
{
  GArray *channels = g_array_new (FALSE, FALSE, sizeof (TemperChannel));

  add_gauges (channels, blueprint);
  add_wills (channels, blueprint->repertoire);
  return channels;
}
