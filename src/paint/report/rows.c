#include "paint/report/rows.h"

#include "paint/text.h"

enum { MOST_CELL_LINES = 24, MOST_TITLE_LINES = 3, MOST_CELL_LETTERS = 4000 };

static const struct {
  double scale;
  bool is_bold;
} faces[] = {
  [TEMPER_TONE_BODY] = { 0.9 },          [TEMPER_TONE_TITLE] = { 2.1, true },
  [TEMPER_TONE_HEADING] = { 1.2, true }, [TEMPER_TONE_STRONG] = { 0.82, true },
  [TEMPER_TONE_CELL] = { 0.82 },         [TEMPER_TONE_QUIET] = { 0.78 },
  [TEMPER_TONE_HEADER] = { 0.74, true }, [TEMPER_TONE_PASS] = { 0.82, true },
  [TEMPER_TONE_FAIL] = { 0.82, true },
};

static TemperColour
colour_of (const TemperTheme *theme, TemperTone tone)
{
  switch (tone) {
  case TEMPER_TONE_PASS:
    return TEMPER_RGB (0x1a7445);
  case TEMPER_TONE_FAIL:
    return TEMPER_RGB (0xc01c28);
  case TEMPER_TONE_QUIET:
  case TEMPER_TONE_HEADER:
    return temper_colour_mix (theme->ink, theme->paper, 0.28);
  default:
    return theme->ink;
  }
}

static void
row_clear (gpointer data)
{
  TemperRow *row = data;

  for (int i = 0; i < row->n_cells; i++)
    g_object_unref (row->cells[i].layout);
}

TemperRows
temper_rows_begin (cairo_t *cr, const TemperTheme *theme)
{
  const TemperRows self = { cr, theme, g_array_new (FALSE, FALSE, sizeof (TemperRow)),
                            g_array_new (FALSE, FALSE, sizeof (TemperRowShape)) };

  g_array_set_clear_func (self.rows, row_clear);
  return self;
}

void
temper_rows_clear (TemperRows *self)
{
  g_array_unref (self->rows);
  g_array_unref (self->shapes);
}

static PangoLayout *
lay_out_text (const TemperRows *self, const char *text, TemperTone tone, double width,
              int most_lines)
{
  TemperTextStyle style = { faces[tone].scale, faces[tone].is_bold };

  style.max_width = width;
  style.max_lines = most_lines;

  PangoLayout *layout = temper_text_layout (self->cr, self->theme, text, style);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  /* A hyphen in a broken path would read as part of it, and a ligature spoils a search. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga=0"));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

/* As one paragraph, since Pango limits the lines of each. */
PangoLayout *
temper_rows_lay_out_cell (const TemperRows *self, const TemperCell *cell)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *at = cell->text;

  for (int i = 0; *at && i < MOST_CELL_LETTERS; i++, at = g_utf8_next_char (at)) {
    const gunichar letter = g_utf8_get_char (at);
    g_string_append_unichar (text, g_unichar_isspace (letter) ? ' ' : letter);
  }
  g_string_append (text, *at ? "…" : "");
  return lay_out_text (self, text->str, cell->tone, cell->width,
                       cell->tone == TEMPER_TONE_TITLE ? MOST_TITLE_LINES : MOST_CELL_LINES);
}

static double
baseline_of (PangoLayout *layout)
{
  return pango_units_to_double (pango_layout_get_baseline (layout));
}

void
temper_rows_add (TemperRows *self, TemperRowKind kind, double padding, TemperRowShape shape,
                 const TemperCell *cells)
{
  TemperRow row = { kind };
  double baseline = 0;

  for (; cells && cells[row.n_cells].text; row.n_cells++) {
    const TemperCell *cell = &cells[row.n_cells];
    row.cells[row.n_cells].layout = temper_rows_lay_out_cell (self, cell);
    row.cells[row.n_cells].colour = colour_of (self->theme, cell->tone);
    baseline = MAX (baseline, baseline_of (row.cells[row.n_cells].layout));
  }
  for (int i = 0; i < row.n_cells; i++) {
    PangoLayout *layout = row.cells[i].layout;
    row.cells[i].at = (TemperVec){ cells[i].x, padding + baseline - baseline_of (layout) };
    shape.height = MAX (shape.height, row.cells[i].at.y + temper_text_size (layout).y + padding);
  }
  g_array_append_val (self->rows, row);
  g_array_append_val (self->shapes, shape);
}

void
temper_rows_add_paragraph (TemperRows *self, const char *text, TemperTone tone,
                           TemperRowShape shape)
{
  g_autoptr (PangoLayout) layout = lay_out_text (self, text, tone, TEMPER_COLUMN_WIDTH, G_MAXSHORT);
  const int n_lines = pango_layout_get_line_count (layout);
  const GSList *lines = pango_layout_get_lines_readonly (layout);

  for (int i = 0; lines; i++, lines = lines->next) {
    const PangoLayoutLine *line = lines->data;
    g_autofree char *words = g_strndup (text + line->start_index, (gsize)line->length);
    /* No page begins or ends with a single line of it. */
    const TemperRowShape line_shape = {
      .space_above = i == 0 ? shape.space_above : 0,
      .keeps_with_next = i == n_lines - 1 ? shape.keeps_with_next : i == 0 || i == n_lines - 2,
    };
    temper_rows_add (self, TEMPER_ROW_TEXT, 0.5, line_shape,
                     (TemperCell[]){ { words, tone }, { 0 } });
  }
}
