/* An explanation as plain text. */

#include "base/i18n.h"
#include "insight/why/why.h"

const char *
temper_link_heading (const TemperChainLink *link)
{
  static const char *const headings[TEMPER_N_LINK_KINDS] = {
    [TEMPER_LINK_ACTION] = NC_ ("link", "Action"),
    [TEMPER_LINK_PLAN] = NC_ ("link", "Plan"),
    [TEMPER_LINK_PRIORITY] = NC_ ("link", "Priority"),
    [TEMPER_LINK_GOAL] = NC_ ("link", "Goal"),
    [TEMPER_LINK_THRESHOLD] = NC_ ("link", "Threshold"),
    [TEMPER_LINK_CONCERN] = NC_ ("link", "Concern"),
    [TEMPER_LINK_APPRAISAL] = NC_ ("link", "Appraisal"),
    [TEMPER_LINK_CONTAGION] = NC_ ("link", "Contagion"),
    [TEMPER_LINK_MOTIVE] = NC_ ("link", "Motive"),
    [TEMPER_LINK_CONTEST] = NC_ ("link", "Contest"),
    [TEMPER_LINK_RULES] = NC_ ("link", "Amygdala"),
    [TEMPER_LINK_SCORES] = NC_ ("link", "Scores"),
    [TEMPER_LINK_BODY] = NC_ ("link", "Body"),
    [TEMPER_LINK_TURN] = NC_ ("link", "What if"),
    [TEMPER_LINK_EARLIER] = NC_ ("link", "Earlier"),
    [TEMPER_LINK_ACT] = NC_ ("link", "Act"),
    [TEMPER_LINK_PERCEPT] = NC_ ("link", "Percept"),
    [TEMPER_LINK_SCRIPT] = NC_ ("link", "Script"),
    [TEMPER_LINK_TIME] = NC_ ("link", "Time"),
    [TEMPER_LINK_START] = NC_ ("link", "Start"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "link", headings[link->kind]);
}

char *
temper_link_where (const TemperChainLink *link)
{
  if (!link->place.source)
    return NULL;

  g_autofree char *file = g_filename_display_basename (link->place.source->path);
  return g_strdup_printf ("%s:%d", file, temper_place_line (link->place));
}

char *
temper_explanation_time (const TemperExplanation *self, gint64 tick)
{
  const double seconds = (double)tick * self->model->step;
  int decimals = 0;

  if (self->question.word_time)
    return self->question.word_time (self->model, seconds);
  for (double step = self->model->step; decimals < 3 && !temper_equal (step, round (step));
       step *= 10)
    decimals++;
  return g_strdup (temper_digits_time (seconds, decimals).text);
}

static int
width_of (const char *text)
{
  return (int)g_utf8_strlen (text, -1);
}

static void
append_link (GString *text, const TemperExplanation *self, const TemperChainLink *link,
             int time_width, int heading_width)
{
  const char *heading = temper_link_heading (link);
  g_autofree char *where = temper_link_where (link);
  g_autofree char *time = temper_explanation_time (self, link->tick);

  g_string_append_printf (text, "%*s%s  %s%*s  %s", MAX (time_width - width_of (time), 0), "", time,
                          heading, heading_width - width_of (heading), "", link->text);
  if (where)
    g_string_append_printf (text, "  [%s]", where);
  g_string_append_c (text, '\n');
  for (int i = 0; i < link->n_details; i++)
    g_string_append_printf (text, "%*s%s\n", time_width + heading_width + 6, "", link->details[i]);
}

char *
temper_explanation_to_text (const TemperExplanation *self)
{
  g_autofree char *latest = temper_explanation_time (self, self->question.tick);
  GString *text = g_string_new (self->title);
  int heading_width = 0;

  g_string_append (text, "\n\n");
  for (int i = 0; i < self->n_links; i++)
    heading_width = MAX (heading_width, width_of (temper_link_heading (self->links[i])));
  for (int i = 0; i < self->n_links; i++)
    append_link (text, self, self->links[i], width_of (latest), heading_width);
  return g_string_free (text, FALSE);
}
