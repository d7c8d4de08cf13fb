#include "run/channels.h"

#include "base/i18n.h"
#include "model/physiology.h"
#include "model/repertoire.h"

static void
add_gauges (GArray *channels, const TemperBlueprint *blueprint)
{
  for (int i = 0; i < blueprint->n_gauges; i++) {
    const TemperPart *part = blueprint->gauges[i].part;
    const TemperChannel channel = {
      { TEMPER_READING_LEVEL, i }, part->name, part->label, TEMPER_QUANTITY_INTENSITY
    };

    g_array_append_val (channels, channel);
  }
}

static void
add_wills (GArray *channels, const TemperRepertoire *repertoire)
{
  for (int i = 0; repertoire && i < repertoire->n_wills; i++) {
    const TemperPart *part = repertoire->wills[i].part;
    const TemperChannel channel = {
      { TEMPER_READING_WILL, i }, part->path, part->label, TEMPER_QUANTITY_INTENSITY
    };

    g_array_append_val (channels, channel);
  }
}

static TemperCompanion
reading (TemperReading which, int index)
{
  return (TemperCompanion){ { which, index }, true };
}

static TemperCompanion
constant (const TemperBlueprint *blueprint, TemperSetting setting)
{
  return reading (TEMPER_READING_SETTING,
                  temper_blueprint_slot (blueprint, blueprint->physiology->part, setting));
}

/* The limits are on the sleep drive, so on the pressure they rise and fall with the rhythm. */
static void
add_levels (GArray *channels, const TemperBlueprint *blueprint)
{
  const TemperChannel levels[] = {
    { { TEMPER_READING_WATER },
      "body.water",
      _ ("water"),
      TEMPER_QUANTITY_WATER,
      .base = reading (TEMPER_READING_NORMAL_WATER, 0) },
    { { TEMPER_READING_ENERGY }, "body.energy", _ ("energy"), TEMPER_QUANTITY_ENERGY },
    { { TEMPER_READING_BLADDER },
      "body.bladder",
      _ ("bladder"),
      TEMPER_QUANTITY_BLADDER,
      .threshold = constant (blueprint, TEMPER_SETTING_BLADDER_LIMIT) },
    { { TEMPER_READING_SLEEP_PRESSURE },
      "body.sleep_pressure",
      _ ("sleep pressure"),
      TEMPER_QUANTITY_SLEEP,
      reading (TEMPER_READING_ASLEEP, 0),
      constant (blueprint, TEMPER_SETTING_SLEEP_LIMIT),
      constant (blueprint, TEMPER_SETTING_WAKE_LIMIT),
      reading (TEMPER_READING_RHYTHM, 0) },
    { { TEMPER_READING_RHYTHM },
      TEMPER_RHYTHM_PATH,
      _ ("rhythm"),
      TEMPER_QUANTITY_SLEEP,
      .is_auxiliary = true },
  };

  g_array_append_vals (channels, levels, G_N_ELEMENTS (levels));
}

static void
add_grades (GArray *channels, const TemperBlueprint *blueprint)
{
  static const char *const paths[TEMPER_N_URGES] = { "thirst.grade", "hunger.grade",
                                                     "urination.grade", "sleepiness.grade" };

  for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++) {
    const int need = blueprint->physiology->needs[urge];
    const TemperChannel channel = { { TEMPER_READING_GRADE, need },
                                    paths[urge],
                                    blueprint->gauges[need].part->label,
                                    TEMPER_QUANTITY_GRADE,
                                    reading (TEMPER_READING_WINS, need) };

    g_array_append_val (channels, channel);
  }
}

static void
add_mood (GArray *channels)
{
  const TemperChannel axes[] = {
    { { TEMPER_READING_PLEASURE }, "mood.pleasure", _ ("pleasure"), TEMPER_QUANTITY_MOOD },
    { { TEMPER_READING_AROUSAL }, "mood.arousal", _ ("arousal"), TEMPER_QUANTITY_MOOD },
    { { TEMPER_READING_DOMINANCE }, "mood.dominance", _ ("dominance"), TEMPER_QUANTITY_MOOD },
  };

  g_array_append_vals (channels, axes, G_N_ELEMENTS (axes));
}

GArray *
temper_channels_of (const TemperBlueprint *blueprint)
{
  GArray *channels = g_array_new (FALSE, FALSE, sizeof (TemperChannel));

  add_gauges (channels, blueprint);
  add_wills (channels, blueprint->repertoire);
  if (blueprint->physiology) {
    add_levels (channels, blueprint);
    add_grades (channels, blueprint);
  }
  if (blueprint->mood)
    add_mood (channels);
  return channels;
}
