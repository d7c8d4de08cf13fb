#include "app/inspector/setting-row.h"

#include <string.h>

#include "app/form/form-control.h"
#include "app/inspector/slider.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "paint/axis.h"

enum { LONGEST_CAPTION = 18 }; /* characters */

#define TEMPER_TYPE_SETTING_ROW (temper_setting_row_get_type ())
G_DECLARE_FINAL_TYPE (TemperSettingRow, temper_setting_row, TEMPER, SETTING_ROW, GtkBox)

/* What a row shows differently while changes apply from the playhead on. */
typedef struct {
  double value; /* NAN for the declared one */
  gint64 set_at;
  bool is_locked;
} Here;

/* The unit in which a row shows its number and writes it. */
typedef struct {
  double size; /* in seconds, or per second */
  const char *suffix;
  double high; /* where the slider ends, in this unit */
} Unit;

struct _TemperSettingRow {
  GtkBox parent;
  TemperSession *session;
  TemperKnob knob;
  GStringChunk *names;
  GtkWidget *label, *scale, *locked, *entry, *reset;
  Unit unit;
  TemperSetting lower, higher; /* that the slider stays between */
  bool is_refreshing;
  Here here; /* as it was last shown */
};

G_DEFINE_FINAL_TYPE (TemperSettingRow, temper_setting_row, GTK_TYPE_BOX)

/* Needs grow so slowly, and some feelings last so long, that a rate a second is all zeros. */
static Unit
choose_unit (TemperSetting setting, double value)
{
  const TemperSettingInfo *info = temper_setting_info (setting);
  const double high = temper_setting_useful_high (info);

  if (setting == TEMPER_SETTING_GROWTH)
    return (Unit){ 1.0 / 60, "/min", 60 * high };
  if (setting == TEMPER_SETTING_DECAY && value > 0 && value < 0.001)
    return (Unit){ 1.0 / 3600, "/h", 4 };
  if (info->unit == TEMPER_UNIT_SECONDS && high > 3600)
    return (Unit){ 3600, "h", high / 3600 };
  if (info->unit == TEMPER_UNIT_SECONDS && high > 600)
    return (Unit){ 60, "min", high / 60 };
  return (Unit){ 1, "", high };
}

static char *
format (const TemperSettingRow *self, double shown)
{
  const double unit =
      fabs (shown) >= 0.01 || shown == 0 ? 1e4 : pow (10, 2 - floor (log10 (fabs (shown))));

  return g_strconcat (temper_digits (round (shown * unit) / unit).text, self->unit.suffix, NULL);
}

/* Even for the same text, GTK would ask the display where the pointer is. */
static void
update_tooltip (GtkWidget *widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

static void
show_origin (TemperSettingRow *self, int origin)
{
  const TemperModel *model = temper_session_get_model (self->session);
  const bool is_timed = self->here.set_at >= 0;
  g_autofree char *time =
      temper_axis_moment (model, (double)MAX (self->here.set_at, 0) * model->step);
  g_autofree char *from =
      is_timed      ? g_strdup_printf (_ ("Set at %s"), time)
      : origin >= 0 ? g_strdup_printf (_ ("Inherited from %s"),
                                       temper_shipped_text ("kind", model->kinds[origin].name))
                    : NULL;

  temper_widget_set_class (self, "inherited", origin != TEMPER_ORIGIN_OWN && !is_timed);
  temper_widget_set_class (self, "timed", is_timed);
  update_tooltip (GTK_WIDGET (self), from);
  update_tooltip (self->reset,
                  is_timed ? _ ("Take back this change") : _ ("Go back to the inherited value"));
}

static void
show_number (TemperSettingRow *self, double value)
{
  const TemperSettingInfo *info = temper_setting_info (self->knob.setting);
  const double shown = value / self->unit.size;
  const double high = self->unit.high;
  const double low =
      info->fallback < 0 ? MAX (info->low, -high) : MAX (info->low, 0) / self->unit.size;
  const int digits = high < 1 ? 3 : high <= 5 ? 2 : high <= 60 ? 1 : 0;
  g_autofree char *text = format (self, shown);

  self->is_refreshing = true;
  gtk_range_set_range (GTK_RANGE (self->scale), MIN (low, shown), MAX (high, shown));
  gtk_range_set_increments (GTK_RANGE (self->scale), pow (10, -digits) * (high > 1 ? 5 : 1),
                            high / 10);
  gtk_range_set_round_digits (GTK_RANGE (self->scale), digits);
  gtk_range_set_value (GTK_RANGE (self->scale), shown);
  self->is_refreshing = false;
  temper_entry_show (self->entry, text);
}

static Here
look_here (TemperSettingRow *self, TemperThingId thing, TemperSlot slot)
{
  if (temper_session_get_tuning_tick (self->session) == 0)
    return (Here){ NAN, -1, false };

  const TemperBlueprint *blueprint =
      temper_session_get_model (self->session)->things[thing].blueprint;
  const double *row = temper_sim_row (temper_session_get_sim (self->session), thing);
  const TemperSlot follows =
      blueprint->slots[slot].formula ? TEMPER_NONE : blueprint->slots[slot].follows;
  return (Here){ isnan (row[slot]) && follows != TEMPER_NONE ? row[follows] : row[slot],
                 temper_knob_last_set (&self->knob, self->session),
                 temper_knob_is_locked (&self->knob, self->session) };
}

static void
show_value (TemperSettingRow *self, const TemperSlotInfo *info)
{
  const bool is_formula = info->formula && isnan (self->here.value);

  gtk_widget_remove_css_class (self->entry, "error");
  gtk_widget_set_visible (self->scale, !is_formula && !self->here.is_locked);
  gtk_widget_set_visible (self->locked, self->here.is_locked);
  gtk_widget_set_sensitive (self->entry, !self->here.is_locked);
  gtk_widget_set_hexpand (self->entry, is_formula);
  gtk_editable_set_alignment (GTK_EDITABLE (self->entry), is_formula ? 0 : 1);
  update_tooltip (self->entry, is_formula ? info->text : NULL);
  if (is_formula)
    temper_entry_show (self->entry, info->text);
  else
    show_number (self, isnan (self->here.value) ? info->value : self->here.value);
}

static void
refresh (TemperSettingRow *self)
{
  TemperThingId thing;
  TemperSlot slot;

  if (!temper_knob_find (&self->knob, self->session, &thing, &slot))
    return;

  const TemperSlotInfo *slots =
      temper_session_get_model (self->session)->things[thing].blueprint->slots;
  gtk_widget_set_sensitive (self->reset, temper_knob_is_turned (&self->knob, self->session));
  if (!temper_slider_may_follow (self->scale))
    return;
  self->here = look_here (self, thing, slot);
  show_origin (self, slots[slot].origin);
  show_value (self, isnan (slots[slot].value) && slots[slot].follows != TEMPER_NONE
                        ? &slots[slots[slot].follows]
                        : &slots[slot]);
}

static void
on_moved (TemperSettingRow *self)
{
  TemperThingId thing;
  TemperSlot slot;

  if (!temper_session_get_tunes_from_here (self->session) ||
      !temper_knob_find (&self->knob, self->session, &thing, &slot))
    return;

  const Here now = look_here (self, thing, slot);
  if (now.set_at != self->here.set_at || now.is_locked != self->here.is_locked ||
      (now.value != self->here.value && !(isnan (now.value) && isnan (self->here.value))))
    refresh (self);
}

static double
sibling_value (const TemperSettingRow *self, TemperSetting sibling)
{
  return sibling != TEMPER_SETTING_NONE
             ? temper_knob_number (&(TemperKnob){ self->knob.thing, self->knob.part, sibling },
                                   self->session) /
                   self->unit.size
             : NAN;
}

/* Rounding may take it under the least that the setting can be, which it then skips. */
static double
keep_valid (const TemperSettingRow *self, double shown)
{
  const double step = pow (10, -gtk_range_get_round_digits (GTK_RANGE (self->scale)));
  const double least = temper_setting_info (self->knob.setting)->low / self->unit.size;

  shown = fmin (fmax (shown, sibling_value (self, self->lower) + step),
                sibling_value (self, self->higher) - step);
  return shown < least ? step * ceil (least / step) : shown;
}

static void
on_slid (TemperSettingRow *self)
{
  if (self->is_refreshing)
    return;

  const double shown = keep_valid (self, gtk_range_get_value (GTK_RANGE (self->scale)));
  g_autofree char *text = format (self, shown);
  self->is_refreshing = true;
  gtk_range_set_value (GTK_RANGE (self->scale), shown);
  self->is_refreshing = false;
  temper_entry_show (self->entry, text);
  temper_knob_turn (&self->knob, self->session, text);
}

static void
on_typed (TemperSettingRow *self)
{
  g_autofree char *typed = temper_entry_take (self->entry, self->knob.setting);
  double bare = 0;

  if (!typed)
    return;

  /* A bare number is in the unit that was shown. */
  g_autofree char *value =
      *self->unit.suffix && temper_number_parse (typed, TEMPER_UNIT_NONE, &bare) == TEMPER_NUMBER_OK
          ? format (self, bare)
          : g_strdup (typed);
  g_autoptr (TemperEdit) edit = temper_knob_edit (&self->knob, self->session, value);
  temper_widget_set_class (
      self->entry, "error",
      !temper_widget_try_edit (self, temper_session_get_document (self->session), edit));
}

static void
on_reset (TemperSettingRow *self)
{
  temper_knob_turn (&self->knob, self->session, NULL);
}

static void
temper_setting_row_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_SETTING_ROW);
  G_OBJECT_CLASS (temper_setting_row_parent_class)->dispose (object);
}

static void
temper_setting_row_finalize (GObject *object)
{
  g_string_chunk_free (TEMPER_SETTING_ROW (object)->names);
  G_OBJECT_CLASS (temper_setting_row_parent_class)->finalize (object);
}

static void
temper_setting_row_class_init (TemperSettingRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_setting_row_dispose;
  G_OBJECT_CLASS (class)->finalize = temper_setting_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/setting-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperSettingRow, label);
  gtk_widget_class_bind_template_child (widget_class, TemperSettingRow, scale);
  gtk_widget_class_bind_template_child (widget_class, TemperSettingRow, locked);
  gtk_widget_class_bind_template_child (widget_class, TemperSettingRow, entry);
  gtk_widget_class_bind_template_child (widget_class, TemperSettingRow, reset);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
temper_setting_row_init (TemperSettingRow *self)
{
  self->names = g_string_chunk_new (64);
  gtk_widget_init_template (GTK_WIDGET (self));
  temper_entry_on_commit (self->entry, G_CALLBACK (on_typed), self);
}

/* At the space nearest its middle, to leave room for the slider. A label that wraps by itself is
 * given one line in a row. */
static void
break_if_long (char *caption)
{
  const char *middle = caption + strlen (caption) / 2;
  char *best = NULL;

  for (char *space = strchr (caption, ' '); space; space = strchr (space + 1, ' '))
    best = !best || ABS (space - middle) < ABS (best - middle) ? space : best;
  if (best && g_utf8_strlen (caption, -1) > LONGEST_CAPTION)
    *best = '\n';
}

static void
name_controls (TemperSettingRow *self, const char *prefix)
{
  const TemperSettingInfo *info = temper_setting_info (self->knob.setting);
  g_autofree char *label = g_utf8_strdown (temper_setting_label (self->knob.setting), -1);
  g_autofree char *name = prefix ? g_strdup_printf ("%s %s", prefix, label) : g_strdup (label);
  g_autofree char *entry_name = g_strdup_printf (_ ("%s value"), name);
  g_autofree char *reset_name = g_strdup_printf (_ ("Reset %s"), name);

  g_autofree char *caption = *self->unit.suffix
                                 ? g_strdup (temper_setting_label (self->knob.setting))
                                 : temper_setting_caption (self->knob.setting);
  break_if_long (caption);
  if (strchr (caption, '\n'))
    g_object_set (self->label, "margin-top", 3, "margin-bottom", 3, NULL);
  gtk_label_set_text (GTK_LABEL (self->label), caption);
  gtk_widget_set_tooltip_text (self->label, _ (info->help));
  temper_widget_set_name (self->scale, name);
  temper_widget_set_description (self->scale, _ (info->help));
  temper_widget_set_name (self->entry, entry_name);
  temper_widget_set_name (self->reset, reset_name);
}

GtkWidget *
temper_setting_row_new (TemperSession *session, const TemperKnob *knob, const char *prefix,
                        GtkSizeGroup *labels)
{
  TemperSettingRow *self = g_object_new (TEMPER_TYPE_SETTING_ROW, NULL);

  self->session = temper_widget_hold (self, session);
  self->knob = (TemperKnob){ g_string_chunk_insert (self->names, knob->thing),
                             g_string_chunk_insert (self->names, knob->part), knob->setting };
  self->unit = choose_unit (knob->setting, temper_knob_number (knob, session));
  temper_slider_bind (self->scale, session);
  gtk_size_group_add_widget (labels, self->label);
  name_controls (self, prefix);
  temper_session_watch (session, "run-changed chose", G_CALLBACK (refresh), self);
  temper_session_watch (session, "moved", G_CALLBACK (on_moved), self);
  refresh (self);
  return GTK_WIDGET (self);
}

void
temper_setting_row_keep_between (GtkWidget *row, TemperSetting lower, TemperSetting higher)
{
  TEMPER_SETTING_ROW (row)->lower = lower;
  TEMPER_SETTING_ROW (row)->higher = higher;
}
