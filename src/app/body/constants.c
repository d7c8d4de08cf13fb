/* The settings of a body, in groups. */

#include "app/body/body.h"
#include "app/fold.h"
#include "app/inspector/knob-row.h"
#include "app/inspector/setting-row.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "model/physiology.h"

#define OF(ID) TEMPER_SETTING_##ID

typedef struct {
  TemperSetting first, last;
} Stretch;

typedef struct {
  const char *title;
  Stretch stretches[3]; /* of the table of settings */
} Group;

static const Group groups[] = {
  { N_ ("Physique"),
    { { OF (SEX), OF (SEX) },
      { OF (BODY_WEIGHT), OF (AGE) },
      { OF (CIRCADIAN), OF (CIRCADIAN) } } },
  { N_ ("At the start"), { { OF (START_WATER), OF (START_PRESSURE) } } },
  { N_ ("Water"), { { OF (WATER_MALE), OF (ABSORPTION) } } },
  { N_ ("Energy"), { { OF (KCAL_PER_KG), OF (EATING_RATE) } } },
  { N_ ("Bladder"), { { OF (BASE_URINE), OF (BLADDER_LIMIT) } } },
  { N_ ("Sleep"), { { OF (AWAKE_TAU), OF (HARMONIC_5) } } },
  { N_ ("Activity"),
    { { OF (USUAL_ACTIVITY), OF (USUAL_ACTIVITY) }, { OF (SWEAT_IDLE), OF (HIGH_SPEED) } } },
  { N_ ("Grades"), { { OF (THIRST_1), OF (SLEEPINESS_FEELINGS) } } },
};

/* A slider stops short of values with which the file would not load. */
static void
keep_in_order (GtkWidget *row, TemperSetting setting)
{
  if (setting == OF (WAKE_LIMIT))
    temper_setting_row_keep_between (row, OF (NONE), OF (SLEEP_LIMIT));
  if (setting == OF (SLEEP_LIMIT))
    temper_setting_row_keep_between (row, OF (WAKE_LIMIT), OF (NONE));
  for (TemperUrge urge = 0; urge < TEMPER_N_URGES; urge++) {
    for (int grade = 1; grade <= TEMPER_TOP_GRADE; grade++) {
      const TemperSetting milder =
          grade > 1 ? temper_urge_bound_setting (urge, grade - 1) : OF (NONE);
      const TemperSetting worse =
          grade < TEMPER_TOP_GRADE ? temper_urge_bound_setting (urge, grade + 1) : OF (NONE);
      const bool falls = urge == TEMPER_URGE_HUNGER;

      if (setting == temper_urge_bound_setting (urge, grade))
        temper_setting_row_keep_between (row, falls ? worse : milder, falls ? milder : worse);
    }
  }
}

/* A slider needs a number to stand at, and one with no default has none until it is given. */
static GtkWidget *
make_row (TemperSession *session, const TemperKnob *knob, GtkSizeGroup *labels)
{
  const TemperSettingInfo *info = temper_setting_info (knob->setting);

  if (info->type != TEMPER_TYPE_NUMBER || isnan (info->fallback))
    return temper_knob_row_new (session, knob);

  GtkWidget *row =
      temper_setting_row_new (session, knob, temper_element_word (TEMPER_ELEMENT_BODY), labels);
  keep_in_order (row, knob->setting);
  return row;
}

static void
fill_group (GtkBox *box, TemperSession *session, const char *agent, int group)
{
  g_autoptr (GtkSizeGroup) labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  for (gsize i = 0; i < G_N_ELEMENTS (groups[group].stretches); i++) {
    const Stretch stretch = groups[group].stretches[i];
    for (TemperSetting setting = stretch.first; setting && setting <= stretch.last; setting++)
      gtk_box_append (box, make_row (session, &(TemperKnob){ agent, "body", setting }, labels));
  }
}

void
temper_body_add_settings (GtkBox *page, TemperSession *session, const char *agent)
{
  gtk_box_append (page, temper_label_new (_ (groups[0].title), "section"));
  fill_group (page, session, agent, 0);
  gtk_box_append (page, temper_label_new (_ ("Constants"), "section"));
  for (int i = 1; i < (int)G_N_ELEMENTS (groups); i++)
    gtk_box_append (page, temper_fold_new (session, _ (groups[i].title), agent, fill_group, i));
}
