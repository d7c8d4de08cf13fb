/* What a report says, section by section. */

#include <string.h>

#include "base/i18n.h"
#include "base/shipped-text.h"
#include "paint/page.h"
#include "paint/report/rows.h"
#include "scenario/departures.h"

#define WIDTH TEMPER_COLUMN_WIDTH
#define CELLS(...) ((const TemperCell[]){ __VA_ARGS__, { 0 } })

enum { INSET = 8, MOST_NOTES = 20000 };
enum { SCENE_MARGIN = 40, PANEL_HEIGHT = 145, RIBBON_HEIGHT = 20, AXIS_HEIGHT = 50 };

static void add_remark (TemperRows *rows, TemperRowShape shape, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static void
add_remark (TemperRows *rows, TemperRowShape shape, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  temper_rows_add_paragraph (rows, text, TEMPER_TONE_QUIET, shape);
}

/* The shapes of a remark before what it is about, and of one after. */
#define LEADING ((TemperRowShape){ .space_above = 2, .keeps_with_next = true })
#define TRAILING ((TemperRowShape){ .space_above = 6 })

static void
add_heading (TemperRows *rows, const char *text)
{
  temper_rows_add (rows, TEMPER_ROW_TEXT, 0,
                   (TemperRowShape){ .space_above = 24, .keeps_with_next = true },
                   CELLS ({ text, TEMPER_TONE_HEADING, 0, WIDTH }));
}

/* Each column reaches from its edge to the next. A cell’s own x indents it. */
static void
add_cells (TemperRows *rows, TemperRowKind kind, TemperRowShape shape, const double *edges,
           const TemperCell *cells)
{
  TemperCell placed[TEMPER_MOST_CELLS + 1] = { 0 };

  for (int i = 0; cells[i].text; i++) {
    const double x = edges[i] + INSET + cells[i].x;
    placed[i] = (TemperCell){ cells[i].text, cells[i].tone, x,
                              (cells[i + 1].text ? edges[i + 1] : WIDTH) - x - INSET / 2.0 };
  }
  temper_rows_add (rows, kind, kind == TEMPER_ROW_TEXT ? 1.5 : 3, shape, placed);
}

static void
add_header (TemperRows *rows, const double *edges, const char *const titles[TEMPER_MOST_CELLS])
{
  TemperCell cells[TEMPER_MOST_CELLS + 1] = { 0 };

  for (int i = 0; i < TEMPER_MOST_CELLS; i++)
    cells[i] = (TemperCell){ titles[i], TEMPER_TONE_HEADER };
  add_cells (rows, TEMPER_ROW_BANDED,
             (TemperRowShape){ .space_above = 8, .keeps_with_next = true, .is_header = true },
             edges, cells);
}

static void
add_title (TemperRows *rows, const TemperReportContents *contents)
{
  const TemperModel *model = contents->model;
  const char *const *overrides = temper_subject_overrides (contents->subject);
  g_autofree char *title = temper_page_title (model);
  g_autofree char *file =
      g_filename_display_basename (temper_subject_source (contents->subject)->path);
  g_autofree char *changes = g_strjoinv (", ", (char **)overrides);
  g_autofree char *tally =
      g_strdup_printf (ngettext ("It meets %d of %d expectation.",
                                 "It meets %d of %d expectations.", model->n_expectations),
                       temper_mark_count_passed (contents->mark), model->n_expectations);

  temper_rows_add (rows, TEMPER_ROW_TEXT, 0, (TemperRowShape){ 0 },
                   CELLS ({ title, TEMPER_TONE_TITLE, 0, WIDTH }));
  add_remark (rows, LEADING, _ ("%s · seed %s · %s in steps of %s · Temper %s"), file,
              temper_digits ((double)model->seed).text,
              temper_digits_duration (model->duration).text,
              temper_digits_duration (model->step).text, TEMPER_VERSION);
  if (overrides[0])
    add_remark (rows, LEADING, _ ("Changed on the command line: %s"), changes);
  if (model->n_expectations > 0)
    temper_rows_add (
        rows, TEMPER_ROW_BANDED, 7, (TemperRowShape){ .space_above = 12 },
        CELLS ({ tally,
                 contents->mark->status == TEMPER_MARK_PASS ? TEMPER_TONE_PASS : TEMPER_TONE_FAIL,
                 INSET, WIDTH - 2 * INSET }));
}

static void
add_notes (TemperRows *rows, const char *notes)
{
  const glong length = g_utf8_strlen (notes, -1);
  g_autofree char *shown = g_utf8_substring (notes, 0, MIN (length, MOST_NOTES));
  g_auto (GStrv) paragraphs = g_strsplit (shown, "\n", -1);

  for (int i = 0; paragraphs[i]; i++)
    if (*paragraphs[i])
      temper_rows_add_paragraph (rows, paragraphs[i], TEMPER_TONE_BODY,
                                 (TemperRowShape){ .space_above = i == 0 ? 14 : 6 });
  if (length > MOST_NOTES)
    add_remark (rows, TRAILING, _ ("The notes go on. These are their first %d characters."),
                MOST_NOTES);
}

static void
add_picture (TemperRows *rows, TemperRowKind kind, double height, double least_share)
{
  temper_rows_add (rows, kind, 0, (TemperRowShape){ height, least_share * height, 8 }, NULL);
}

static void
add_scene (TemperRows *rows, const TemperModel *model)
{
  add_heading (rows, _ ("Scene"));
  add_remark (rows, LEADING, _ ("The world at the end of the run, at %s."),
              temper_digits_time ((double)model->last_tick * model->step, 0).text);
  add_picture (
      rows, TEMPER_ROW_SCENE,
      temper_clamp (WIDTH * model->ground.height / model->ground.width + SCENE_MARGIN, 160, 460),
      0.7);
}

static void
add_chart (TemperRows *rows, const TemperChart *chart)
{
  if (chart->n_series + chart->n_ribbons == 0)
    return;
  add_heading (rows, _ ("Charts"));
  add_remark (rows, LEADING, "%s",
              _ ("The readings that tell the most, over the goals that were pursued."));
  add_picture (rows, TEMPER_ROW_CHART,
               MIN (chart->n_panels * PANEL_HEIGHT + chart->n_ribbons * RIBBON_HEIGHT + AXIS_HEIGHT,
                    0.9 * TEMPER_COLUMN_HEIGHT),
               0.85);
}

/* Its attributes as the file has them, but for those that have a column. */
static char *
definition_of (const TemperNode *root, TemperElement element, const TemperProbe *probe)
{
  g_autofree char *key = temper_name_fold (probe->name);
  const TemperNode *node = temper_node_child (root, TEMPER_ONLY (element), key);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s: %s", temper_setting_name (probe->how),
                   temper_node_text (node, probe->how));
  for (int i = 0; i < node->n_attributes; i++) {
    const TemperSetting setting = node->attributes[i].setting;
    if (setting == TEMPER_SETTING_FROM || setting == TEMPER_SETTING_BY ||
        setting == TEMPER_SETTING_AFTER)
      g_string_append_printf (text, " · %s %s", temper_setting_name (setting),
                              node->attributes[i].text);
  }
  return g_string_free (text, FALSE);
}

static void
add_expectation (TemperRows *rows, const double *edges, const TemperProbe *probe,
                 TemperVerdict verdict, const char *definition)
{
  g_autofree char *share =
      g_strdup_printf (_ ("%d of %d (%s%%, needs %s%%)"), verdict.n_met, verdict.n_tried,
                       temper_digits (round (1000.0 * verdict.n_met / verdict.n_tried) / 10).text,
                       temper_digits (100 * probe->share_of_seeds).text);
  g_autofree char *seed =
      verdict.failing_seed ? g_strdup_printf (_ ("seed %d"), verdict.failing_seed) : NULL;
  g_autofree char *detail = g_str_equal (probe->label, probe->name)
                                ? g_strdup (definition)
                                : g_strconcat (probe->name, " · ", definition, NULL);

  add_cells (rows, TEMPER_ROW_RULED,
             (TemperRowShape){ .space_above = 2, .keeps_with_next = true, .is_in_table = true },
             edges,
             CELLS ({ verdict.passes ? _ ("Pass") : _ ("Fail"),
                      verdict.passes ? TEMPER_TONE_PASS : TEMPER_TONE_FAIL },
                    { probe->label, TEMPER_TONE_STRONG }, { share, TEMPER_TONE_CELL },
                    { seed, TEMPER_TONE_CELL }));
  add_cells (rows, TEMPER_ROW_TEXT, (TemperRowShape){ .space_above = -3, .is_in_table = true },
             edges + 1, CELLS ({ detail, TEMPER_TONE_QUIET }));
}

static void
add_expectations (TemperRows *rows, const TemperReportContents *contents, const TemperNode *root)
{
  static const double edges[] = { 0, 56, 380, 572 };
  const TemperModel *model = contents->model;

  add_heading (rows, _ ("Expectations"));
  if (model->n_expectations == 0) {
    add_remark (rows, TRAILING, "%s", _ ("The scenario has no expectations."));
    return;
  }
  add_remark (
      rows, LEADING,
      ngettext ("Each is tried on seed %d.", "Each is tried on seeds 1 to %d.", contents->n_seeds),
      contents->n_seeds);
  add_header (rows, edges,
              (const char *const[]){ _ ("Result"), _ ("Expectation"), _ ("Seeds that meet it"),
                                     _ ("First fails on") });
  for (int i = 0; i < model->n_expectations; i++) {
    const TemperProbe *probe = &model->expectations[i];
    g_autofree char *definition = definition_of (root, TEMPER_ELEMENT_EXPECT, probe);
    add_expectation (rows, edges, probe, temper_mark_score (contents->mark, i)->verdict,
                     definition);
  }
  if (contents->mark->problem)
    temper_rows_add_paragraph (rows, contents->mark->problem, TEMPER_TONE_FAIL, TRAILING);
}

static void
add_measures (TemperRows *rows, const TemperReportContents *contents, const TemperNode *root)
{
  static const double edges[] = { 0, 200, 320 };
  const TemperModel *model = contents->model;

  if (model->n_measures == 0)
    return;
  add_heading (rows, _ ("Measures"));
  add_header (rows, edges,
              (const char *const[]){ _ ("Measure"), _ ("Value"), _ ("Definition"), NULL });
  for (int i = 0; i < model->n_measures; i++) {
    const TemperProbe *probe = &model->measures[i];
    const double value = temper_probes_measure (contents->probes, i);
    g_autofree char *definition = definition_of (root, TEMPER_ELEMENT_MEASURE, probe);
    g_autofree char *text =
        isnan (value)
            ? g_strdup (_ ("never"))
            : g_strconcat (
                  temper_digits (fabs (value) < 0.01 ? value : round (value * 1e6) / 1e6).text,
                  probe->how == TEMPER_SETTING_FIRST ? "s" : "", NULL);

    add_cells (rows, TEMPER_ROW_RULED, (TemperRowShape){ .is_in_table = true }, edges,
               CELLS ({ probe->label, TEMPER_TONE_STRONG }, { text, TEMPER_TONE_CELL },
                      { definition, TEMPER_TONE_QUIET }));
  }
}

static void
add_departure (TemperRows *rows, const double *edges, const TemperDeparture *departure,
               bool goes_on)
{
  g_autofree char *usual =
      departure->kind    ? g_strdup_printf (_ ("%s, from %s"), departure->usual, departure->kind)
      : departure->usual ? g_strdup_printf (_ ("%s, by default"), departure->usual)
                         : NULL;

  add_cells (rows, goes_on ? TEMPER_ROW_TEXT : TEMPER_ROW_RULED,
             (TemperRowShape){ .is_in_table = true }, edges,
             CELLS ({ goes_on ? "" : departure->path, TEMPER_TONE_CELL },
                    { departure->value, usual ? TEMPER_TONE_STRONG : TEMPER_TONE_CELL,
                      12.0 * MIN (departure->depth, 12) },
                    { usual, TEMPER_TONE_QUIET }));
}

static void
add_settings (TemperRows *rows, const GPtrArray *departures)
{
  static const double edges[] = { 0, 240, 480 };
  const char *path = "";

  add_heading (rows, _ ("Settings"));
  if (departures->len == 0) {
    add_remark (rows, TRAILING, "%s", _ ("Everything is as it is by default."));
    return;
  }
  add_remark (rows, LEADING, "%s",
              _ ("What the file declares, and where it differs from its kinds and the defaults."));
  add_header (rows, edges,
              (const char *const[]){ _ ("Setting"), _ ("In this file"), _ ("Otherwise"), NULL });
  for (guint i = 0; i < MIN (departures->len, TEMPER_REPORT_SETTINGS); i++) {
    const TemperDeparture *departure = departures->pdata[i];
    add_departure (rows, edges, departure, g_str_equal (path, departure->path));
    path = departure->path;
  }
  if (departures->len > TEMPER_REPORT_SETTINGS)
    add_remark (rows, TRAILING, _ ("These are the first %d rows. The file has the rest."),
                TEMPER_REPORT_SETTINGS);
}

static void
add_story (TemperRows *rows, const TemperReportContents *contents)
{
  const double step = contents->model->step;
  const double indent =
      12 + 7.0 * (double)strlen (temper_digits_time (contents->model->duration, 0).text);

  add_heading (rows, _ ("Story"));
  if (contents->n_story_lines == 0)
    add_remark (rows, TRAILING, "%s", _ ("Nothing happens that the story would tell of."));
  if (contents->n_story_lines > TEMPER_REPORT_STORY_LINES)
    add_remark (rows, LEADING,
                _ ("These are the first %d of its %s lines. “temper-cli run” prints all of them."),
                TEMPER_REPORT_STORY_LINES, temper_digits ((double)contents->n_story_lines).text);
  for (guint i = 0; i < contents->story->len; i++) {
    const TemperStoryLine *line = &g_array_index (contents->story, TemperStoryLine, i);
    const TemperDigits time = temper_digits_time ((double)line->tick * step, 0);
    const TemperRowShape shape = { .space_above = i == 0 ? 6 : 0, .keeps_with_next = i == 0 };

    temper_rows_add (rows, TEMPER_ROW_TEXT, 1.5, shape,
                     CELLS ({ time.text, TEMPER_TONE_QUIET },
                            { line->text, TEMPER_TONE_CELL, indent, WIDTH - indent }));
  }
}

void
temper_rows_add_report (TemperRows *self, const TemperReportContents *contents,
                        const TemperChart *chart)
{
  g_autoptr (TemperEdit) text = temper_edit_new (temper_subject_source (contents->subject)->text);

  add_title (self, contents);
  if (contents->model->notes)
    add_notes (self, temper_shipped_text ("notes", contents->model->notes));
  add_scene (self, contents->model);
  add_expectations (self, contents, temper_edit_root (text));
  add_measures (self, contents, temper_edit_root (text));
  add_chart (self, chart);
  add_settings (self, contents->departures);
  add_story (self, contents);
}
