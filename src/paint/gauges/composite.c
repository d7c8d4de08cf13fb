#include "paint/gauges/composite.h"

#include "base/i18n.h"
#include "base/shipped-text.h"
#include "insight/behaviour.h"
#include "paint/text.h"

enum { PADDING = 8, MOST_SHRINKS = 6 };

static void
mark (PangoAttrList *marks, PangoAttribute *attribute, int start, int end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (marks, attribute);
}

static guint16
channel (double share)
{
  return (guint16)(share * G_MAXUINT16);
}

static void
mark_branches (PangoLayout *layout, const TemperNotation *notation, bool is_in_sequel,
               TemperColour colour)
{
  g_autoptr (PangoAttrList) marks = pango_attr_list_new ();
  const int start = is_in_sequel ? notation->sequel_start : notation->drawn_start;
  const int end = is_in_sequel ? notation->sequel_end : notation->drawn_end;

  mark (marks, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE), notation->drawn_start,
        notation->drawn_end);
  mark (marks, pango_attr_weight_new (PANGO_WEIGHT_BOLD), start, end);
  mark (marks,
        pango_attr_background_new (channel (colour.red), channel (colour.green),
                                   channel (colour.blue)),
        start, end);
  mark (marks, pango_attr_background_alpha_new (channel (0.28)), start, end);
  pango_layout_set_attributes (layout, marks);
}

/* Seven branches of long names need smaller type than one. */
static PangoLayout *
fit_notation (cairo_t *cr, const TemperCompositeStyle *style, const TemperComposite *composite,
              TemperVec room)
{
  const TemperNotation notation = temper_notation_of (style->repertoire, composite);
  PangoLayout *layout = NULL;

  for (int shrinks = 0; shrinks <= MOST_SHRINKS; shrinks++) {
    const TemperTextStyle text = { 1 - 0.06 * shrinks, .max_width = room.x, .max_lines = 8 };
    g_clear_object (&layout);
    layout = temper_text_layout (cr, style->theme, notation.text, text);
    mark_branches (layout, &notation, composite->is_in_sequel, style->colour);
    if (temper_text_size (layout).y <= room.y)
      break;
  }
  pango_layout_set_height (layout, (int)(room.y * PANGO_SCALE));
  g_free (notation.text);
  return layout;
}

void
temper_composite_draw (cairo_t *cr, const TemperCompositeStyle *style,
                       const TemperComposite *composite, TemperBox box)
{
  const TemperVec at = { box.x + PADDING, box.y + box.height / 2 };

  temper_path_rounded (cr, box, 8);
  temper_theme_use_ink (cr, style->theme, 0.06);
  cairo_fill (cr);
  if (!composite || composite->n_offered == 0) {
    temper_theme_use_ink (cr, style->theme, 0.6);
    temper_text_draw (
        cr, style->theme, composite ? _ ("No atom scores above 0.") : _ ("Not improvising now."),
        (TemperTextStyle){ 1, .max_width = box.width - 2 * PADDING }, at, (TemperVec){ 0, 0.5 });
    return;
  }

  g_autoptr (PangoLayout) layout = fit_notation (
      cr, style, composite, (TemperVec){ box.width - 2 * PADDING, box.height - PADDING });
  temper_colour_use (cr, style->theme->ink, 1);
  temper_text_show (cr, layout, at, (TemperVec){ 0, 0.5 });
}

enum { N_NUMBERS = 3, CELL_INSET = 4, CELL_GAP = 8 };

/* Each column of numbers is as wide as its title and its digits need, and the name has the rest. */
static void
measure_columns (const TemperTheme *theme, const char *const *titles, double room, double *widths)
{
  const double digits = temper_text_measure (theme, "0.000", (TemperTextStyle){ 0 }).x;

  for (int i = 0; i < N_NUMBERS; i++)
    widths[i] = fmin (
        fmax (temper_text_measure (theme, titles[i], (TemperTextStyle){ 0 }).x, digits), room / 5);
}

static void
draw_cells (cairo_t *cr, const TemperTheme *theme, const char *const *cells, const double *widths,
            bool is_bold, TemperBox line)
{
  TemperVec end = { line.x + line.width - CELL_INSET, line.y + line.height / 2 };

  for (int i = N_NUMBERS - 1; i >= 0; i--) {
    temper_text_draw (cr, theme, cells[i + 1], (TemperTextStyle){ .max_width = widths[i] }, end,
                      (TemperVec){ 1, 0.5 });
    end.x -= widths[i] + CELL_GAP;
  }
  temper_text_draw (cr, theme, cells[0],
                    (TemperTextStyle){ 0.85, is_bold, MAX (end.x - line.x - CELL_INSET, 1) },
                    (TemperVec){ line.x + CELL_INSET, end.y }, (TemperVec){ 0, 0.5 });
}

static void
draw_score (cairo_t *cr, const TemperCompositeStyle *style, const TemperAtomScore *score,
            double best, bool is_done, const double *widths, TemperBox line)
{
  const TemperDigits numbers[] = { temper_digits_fixed (score->will_score, 3),
                                   temper_digits_fixed (score->context_score, 2),
                                   temper_digits_fixed (score->score, 3) };

  if (score->score > 0) {
    temper_path_rounded (
        cr, (TemperBox){ line.x, line.y + 1, line.width * score->score / best, line.height - 2 },
        4);
    temper_colour_use (cr, is_done ? style->colour : style->theme->ink, is_done ? 0.28 : 0.08);
    cairo_fill (cr);
  }
  temper_colour_use (cr, style->theme->ink, 1);
  draw_cells (cr, style->theme,
              (const char *[]){
                  temper_shipped_text ("atom", style->repertoire->atoms[score->atom].part->name),
                  numbers[0].text, numbers[1].text, numbers[2].text },
              widths, is_done, line);
}

void
temper_atom_scores_draw (cairo_t *cr, const TemperCompositeStyle *style,
                         const TemperAtomScore *scores, int count, TemperBehaviour behaviour,
                         TemperBox box)
{
  TemperBox line = { box.x, box.y, box.width, box.height / (count + 1) };
  const char *const titles[] = { _ ("atom"), _ ("wills"), _ ("context"), _ ("score") };
  double widths[N_NUMBERS];
  double best = 0;

  measure_columns (style->theme, titles + 1, box.width, widths);
  for (int i = 0; i < count; i++)
    best = MAX (best, scores[i].score);
  temper_theme_use_ink (cr, style->theme, 0.6);
  draw_cells (cr, style->theme, titles, widths, false, line);
  for (int i = 0; i < count; i++) {
    const int atom = scores[i].atom;
    if (atom == TEMPER_NONE)
      continue;
    line.y += line.height;
    draw_score (cr, style, &scores[i], best,
                behaviour.atoms[style->repertoire->atoms[atom].body_part] == atom, widths, line);
  }
}
