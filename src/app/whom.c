#include "app/whom.h"

#include "app/choice.h"
#include "app/inspector/tuning.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "base/shipped-text.h"

#define NAMES "temper-agent-names"

enum { MOST_AGENTS_LISTED = 200 };

/* By name, since the list may be that of an earlier run. */
static void
on_agent_chosen (TemperSession *session, int index, GtkWidget *chooser)
{
  const GPtrArray *names = g_object_get_data (G_OBJECT (chooser), NAMES);
  const TemperModel *model = temper_session_get_model (session);
  const TemperThingId agent =
      model ? temper_model_find_thing (model, names->pdata[index]) : TEMPER_NONE;

  if (agent != TEMPER_NONE)
    temper_session_select (session, agent);
}

GtkWidget *
temper_agent_chooser_new (TemperSession *session, const char *name)
{
  GtkWidget *chooser = temper_drop_down_new ();

  temper_widget_set_name (chooser, name);
  temper_choice_watch (chooser, G_CALLBACK (on_agent_chosen),
                       temper_widget_hold (chooser, session));
  return chooser;
}

void
temper_agent_chooser_show (GtkWidget *chooser, TemperThingId shown,
                           bool (*is_listed) (const TemperThing *agent))
{
  const TemperModel *model = temper_session_get_model (temper_session_held_by (chooser));
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  int selected = TEMPER_NONE;

  for (int i = 0; model && i < model->n_things; i++) {
    const TemperThingId id = model->in_file_order[i];
    const TemperThing *thing = &model->things[id];

    if (!temper_model_is_agent (model, id) || (is_listed && !is_listed (thing)) ||
        (names->len >= MOST_AGENTS_LISTED && id != shown))
      continue;
    if (id == shown)
      selected = (int)names->len;
    g_ptr_array_add (names, g_strdup (thing->name));
    g_ptr_array_add (labels, (char *)thing->label);
  }
  g_object_set_data_full (G_OBJECT (chooser), NAMES, names, (GDestroyNotify)g_ptr_array_unref);
  temper_drop_down_show (chooser, (const char *const *)labels->pdata, selected);
  gtk_widget_set_sensitive (chooser, names->len > 0);
}

static void
on_reach_chosen (TemperSession *session, int is_for_all)
{
  temper_session_set_tunes_kind (session, is_for_all);
}

static GtkWidget *
label_of (GtkWidget *pair, int index)
{
  return gtk_button_get_child (GTK_BUTTON (temper_pair_get_button (pair, index)));
}

GtkWidget *
temper_reach_pair_new (TemperSession *session, int n_chars)
{
  GtkWidget *pair = temper_pair_new ("", "");

  for (int i = 0; i < 2; i++)
    g_object_set (label_of (pair, i), "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", n_chars,
                  NULL);
  temper_choice_watch (pair, G_CALLBACK (on_reach_chosen), temper_widget_hold (pair, session));
  return pair;
}

static void
caption (GtkWidget *pair, int index, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (label_of (pair, index))), text))
    gtk_button_set_label (GTK_BUTTON (temper_pair_get_button (pair, index)), text);
}

void
temper_reach_pair_show (GtkWidget *pair, TemperThingId thing)
{
  TemperSession *session = temper_session_held_by (pair);
  const TemperModel *model = temper_session_get_model (session);
  const int kind = temper_reach_kind_of (model, thing);

  gtk_widget_set_visible (pair, kind != TEMPER_NONE);
  if (kind == TEMPER_NONE)
    return;

  g_autofree char *one = g_strdup_printf (_ ("Only %s"), model->things[thing].label);
  g_autofree char *all =
      g_strdup_printf (_ ("Every %s"), temper_shipped_text ("kind", model->kinds[kind].name));
  caption (pair, 0, one);
  caption (pair, 1, all);
  temper_choice_select (pair, temper_session_get_tunes_kind (session));
}
