#include "paint/theme.h"

TemperTheme
temper_theme (bool is_dark, const PangoFontDescription *font)
{
  if (is_dark)
    return (TemperTheme){ true,
                          TEMPER_RGB (0x1e1e1e),
                          TEMPER_RGB (0xf2f2f2),
                          TEMPER_RGB (0x2b372e),
                          TEMPER_RGB (0x405244),
                          TEMPER_RGB (0x8b857a),
                          font,
                          1 };
  return (TemperTheme){ false,
                        TEMPER_RGB (0xffffff),
                        TEMPER_RGB (0x2b2b30),
                        TEMPER_RGB (0xe4edd8),
                        TEMPER_RGB (0xbfd2a9),
                        TEMPER_RGB (0x8a7f70),
                        font,
                        1 };
}

TemperTheme
temper_theme_high_contrast (bool is_dark, const PangoFontDescription *font)
{
  return (TemperTheme){ .is_dark = is_dark,
                        .paper = temper_theme (is_dark, font).paper,
                        .ink = TEMPER_RGB (is_dark ? 0xffffff : 0x000000),
                        .ground = TEMPER_RGB (is_dark ? 0x141c16 : 0xf3f8ec),
                        .ground_line = TEMPER_RGB (is_dark ? 0x7f9c85 : 0x64804a),
                        .wall = TEMPER_RGB (is_dark ? 0xd8d2c6 : 0x453e35),
                        .font = font,
                        .text_scale = 1,
                        .is_high_contrast = true };
}

void
temper_theme_use_ink (cairo_t *cr, const TemperTheme *self, double strength)
{
  temper_colour_use (cr, self->ink, self->is_high_contrast ? MIN (2.25 * strength, 1) : strength);
}

int
temper_agent_ordinal (const TemperModel *model, TemperThingId agent)
{
  const int order = model->things[agent].order;
  int ordinal = order;

  for (TemperThingId object = model->n_agents; object < model->n_things; object++)
    ordinal -= model->things[object].order < order;
  return ordinal;
}

TemperColour
temper_theme_hue (const TemperTheme *self, int nth)
{
  /* Okabe and Ito's palette, and a lighter form of it for dark paper. */
  static const int palette[2][6] = {
    { 0x0072b2, 0xd55e00, 0x009e73, 0xb5528e, 0xb87d00, 0x3a9ad0 },
    { 0x56b4e9, 0xff8f45, 0x2fd0a0, 0xe597c4, 0xf0c040, 0xa5d8f5 },
  };
  static const int high_contrast[2][6] = {
    { 0x00508a, 0xa33f00, 0x00664a, 0x8a2f68, 0x755000, 0x1c6a96 },
    { 0x7cc8f5, 0xffa565, 0x4fe6b8, 0xf2b0d6, 0xf7d060, 0xc0e4fa },
  };
  const int hue = (self->is_high_contrast ? high_contrast : palette)[self->is_dark][nth % 6];

  return TEMPER_RGB (hue);
}

TemperColour
temper_theme_colour_of (const TemperTheme *self, const TemperModel *model, TemperThingId thing)
{
  const int own = model->things[thing].blueprint->colour;

  if (own != TEMPER_NONE)
    return TEMPER_RGB (own);
  if (!temper_model_is_agent (model, thing))
    return TEMPER_RGB (0xb0803f);
  return temper_theme_hue (self, temper_agent_ordinal (model, thing));
}

TemperColour
temper_theme_goal_colour (const TemperTheme *self, int goal)
{
  static const int hues[] = { 0x44aa99, 0xddaa33, 0xcc6677, 0x999999,
                              0x7766cc, 0x88bbee, 0x999933, 0xaa4499 };

  return temper_colour_mix (self->paper, TEMPER_RGB (hues[goal % G_N_ELEMENTS (hues)]),
                            self->is_dark ? 0.55 : 0.5);
}

TemperColour
temper_colour_viridis (double share)
{
  static const int stops[] = { 0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                               0x28ae80, 0x5ec962, 0xaddc30, 0xfde725 };
  const int last = G_N_ELEMENTS (stops) - 1;
  const double place = temper_clamp (share, 0, 1) * last;
  const int below = MIN ((int)place, last - 1);

  return temper_colour_mix (TEMPER_RGB (stops[below]), TEMPER_RGB (stops[below + 1]),
                            place - below);
}
