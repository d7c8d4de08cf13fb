#include "app/inspector/knob-row.h"

#include "app/form/form-row.h"
#include "app/form/form.h"
#include "base/shipped-text.h"
#include "model/path.h"
#include "scenario/staging.h"

#define TEMPER_TYPE_KNOB_ROW (temper_knob_row_get_type ())
G_DECLARE_FINAL_TYPE (TemperKnobRow, temper_knob_row, TEMPER, KNOB_ROW, AdwBin)

struct _TemperKnobRow {
  AdwBin parent;
  TemperSession *session;
  TemperKnob knob;
  GStringChunk *names;
  guint idle;
};

G_DEFINE_FINAL_TYPE (TemperKnobRow, temper_knob_row, ADW_TYPE_BIN)

static void
show_lock (TemperKnobRow *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self), !temper_knob_is_locked (&self->knob, self->session));
}

static void
refresh (TemperKnobRow *self)
{
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);
  const TemperModel *model = temper_session_get_model (self->session);
  const TemperThingId thing =
      model ? temper_model_find_thing (model, self->knob.thing) : TEMPER_NONE;

  if (thing == TEMPER_NONE)
    return;

  TemperAddress address = temper_stage_address_of (model, thing);
  const TemperPart *part =
      temper_blueprint_find_part (model->things[thing].blueprint, self->knob.part);
  if (part && temper_heritage_merged (heritage, &address)) {
    address.crumbs[1] = (TemperCrumb){ part->element, part->name };
    address.n_crumbs = 2;
    temper_form_row_show (TEMPER_FORM_ROW (adw_bin_get_child (ADW_BIN (self))), heritage, &address);
  }
}

static gboolean
on_idle (gpointer data)
{
  TemperKnobRow *self = data;

  self->idle = 0;
  refresh (self);
  return G_SOURCE_REMOVE;
}

/* A switch or drop-down cannot be put back from within its own signal. */
static gboolean
on_assign (TemperKnobRow *self, const char *value)
{
  g_autoptr (TemperEdit) edit = temper_knob_edit (&self->knob, self->session, value);
  const bool is_accepted =
      temper_widget_try_edit (self, temper_session_get_document (self->session), edit);

  if (!self->idle && (!is_accepted || !temper_session_get_tunes_kind (self->session)))
    self->idle = g_idle_add (on_idle, self);
  return is_accepted;
}

static void
temper_knob_row_finalize (GObject *object)
{
  g_clear_handle_id (&TEMPER_KNOB_ROW (object)->idle, g_source_remove);
  g_string_chunk_free (TEMPER_KNOB_ROW (object)->names);
  G_OBJECT_CLASS (temper_knob_row_parent_class)->finalize (object);
}

static void
temper_knob_row_class_init (TemperKnobRowClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_knob_row_finalize;
}

static void
temper_knob_row_init (TemperKnobRow *self)
{
  self->names = g_string_chunk_new (64);
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");
}

GtkWidget *
temper_knob_row_new (TemperSession *session, const TemperKnob *knob)
{
  TemperKnobRow *self = g_object_new (TEMPER_TYPE_KNOB_ROW, NULL);
  GtkWidget *row = temper_form_row_new (knob->setting, temper_shipped_text ("element", knob->part));

  self->session = temper_widget_hold (self, session);
  self->knob = (TemperKnob){ g_string_chunk_insert (self->names, knob->thing),
                             g_string_chunk_insert (self->names, knob->part), knob->setting };
  adw_bin_set_child (ADW_BIN (self), row);
  g_signal_connect_object (row, "assign", G_CALLBACK (on_assign), self, G_CONNECT_SWAPPED);
  temper_session_watch (session, "run-changed", G_CALLBACK (refresh), self);
  temper_session_watch (session, "chose moved", G_CALLBACK (show_lock), self);
  refresh (self);
  show_lock (self);
  return GTK_WIDGET (self);
}
