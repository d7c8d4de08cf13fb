#include "app/form/form.h"

#include "app/form/form-row.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "scenario/adopt.h"

#define TEMPER_TYPE_FORM (temper_form_get_type ())
G_DECLARE_FINAL_TYPE (TemperForm, temper_form, TEMPER, FORM, GtkBox)

struct _TemperForm {
  GtkBox parent;
  TemperSession *session;
  TemperAddress address;
  GStringChunk *names;
  GPtrArray *rows;
  GArray *folded; /* the settings under “More”, until it is first opened */
  guint idle;
};

G_DEFINE_FINAL_TYPE (TemperForm, temper_form, GTK_TYPE_BOX)

static const TemperSetting rare[] = {
  TEMPER_SETTING_PART_NAME,
  TEMPER_SETTING_LABEL,
  TEMPER_SETTING_STORY,
  TEMPER_SETTING_STORY_END,
  TEMPER_SETTING_ENABLED,
  TEMPER_SETTING_VERSION,
  TEMPER_SETTING_MEMORY,
  TEMPER_SETTING_LEVELS,
  TEMPER_SETTING_WATCHED,
  TEMPER_SETTING_INSTANCES,
  TEMPER_SETTING_RANK,
  TEMPER_SETTING_COMMITMENT,
  TEMPER_SETTING_LIKELIHOOD,
  TEMPER_SETTING_RETRY,
  TEMPER_SETTING_RESUME,
  TEMPER_SETTING_GOAL_WHILE,
  TEMPER_SETTING_FAILED_WHEN,
  TEMPER_SETTING_ACHIEVED_WHEN,
  TEMPER_SETTING_SOURCE,
  TEMPER_SETTING_ADOPT,
  TEMPER_SETTING_BOOST,
  TEMPER_SETTING_BOOST_BY,
  TEMPER_SETTING_PER,
  TEMPER_SETTING_CURVE,
  TEMPER_SETTING_EMOTION_START,
  TEMPER_SETTING_AGENT,
  TEMPER_SETTING_LAYER,
  TEMPER_SETTING_SECONDARY_GAMMA,
  TEMPER_SETTING_OPPOSING_GAMMA,
  TEMPER_SETTING_AGAINST_ROLL,
  TEMPER_SETTING_STEP_ACTIVITY,
  TEMPER_SETTING_NONE,
};

static bool
is_among (TemperSetting setting, const TemperSetting *settings)
{
  for (; settings && *settings != TEMPER_SETTING_NONE; settings++)
    if (*settings == setting)
      return true;
  return false;
}

static TemperCrumb
last_crumb (const TemperForm *self)
{
  return self->address.n_crumbs > 0 ? self->address.crumbs[self->address.n_crumbs - 1]
                                    : (TemperCrumb){ TEMPER_ELEMENT_SCENARIO };
}

/* One that stands once is added when it gets a value. Any other is gone, if it is not there. */
static bool
has_element (const TemperForm *self, TemperHeritage *heritage)
{
  TemperAddress address = self->address;

  address.n_crumbs -= temper_element_in (last_crumb (self).element, TEMPER_SINGLES);
  return heritage && temper_heritage_merged (heritage, &address);
}

static void
show_rows (TemperForm *self)
{
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);

  if (!has_element (self, heritage))
    return;
  for (guint i = 0; i < self->rows->len; i++)
    temper_form_row_show (self->rows->pdata[i], heritage, &self->address);
}

static void
refresh (TemperForm *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_rows (self);
}

static gboolean
on_idle (gpointer data)
{
  TemperForm *self = data;

  self->idle = 0;
  show_rows (self);
  return G_SOURCE_REMOVE;
}

/* A new name or count changes what the thing is called, and it should stay selected. */
static void
follow_identity (TemperForm *self, TemperEdit *edit, TemperSetting setting, const char *value)
{
  const bool is_name = setting == TEMPER_SETTING_NAME || setting == TEMPER_SETTING_PART_NAME;

  if (is_name)
    self->address.crumbs[self->address.n_crumbs - 1].name =
        value ? g_string_chunk_insert (self->names, value) : NULL;
  if ((!is_name && setting != TEMPER_SETTING_COUNT) || self->address.n_crumbs != 1 ||
      !temper_element_in (last_crumb (self).element, TEMPER_CAST))
    return;

  const bool is_group =
      temper_node_has (temper_edit_find (edit, &self->address), TEMPER_SETTING_COUNT);
  g_autofree char *name = g_strconcat (last_crumb (self).name, is_group ? "1" : "", NULL);
  temper_session_select_name (self->session, name);
}

static gboolean
on_assign (TemperForm *self, const char *value, TemperFormRow *row)
{
  TemperDocument *document = temper_session_get_document (self->session);
  G_GNUC_UNUSED g_autoptr (TemperForm) held = g_object_ref (self);
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
  TemperAddress address = self->address;
  bool is_accepted = true;

  address.setting = temper_form_row_get_setting (row);
  if (!has_element (self, heritage)) {
    temper_widget_toast (self, _ ("This cannot be changed until the errors in Source are mended."));
    is_accepted = false;
  } else if (temper_edit_assign (edit, temper_heritage_model (heritage), &address, value)) {
    is_accepted = temper_widget_try_edit (self, document, edit);
    if (is_accepted)
      follow_identity (self, edit, address.setting, value);
  }

  /* A switch or drop-down cannot be put back from within its own signal. */
  if (is_accepted)
    show_rows (self);
  if (!self->idle)
    self->idle = g_idle_add (on_idle, self);
  return is_accepted;
}

static void
add_row (TemperForm *self, GtkWidget *box, TemperSetting setting)
{
  const TemperCrumb crumb = last_crumb (self);
  const bool is_named = crumb.name && self->address.n_crumbs > 1;
  GtkWidget *row = temper_form_row_new (
      setting, is_named ? temper_shipped_name (temper_element_name (crumb.element), crumb.name)
                        : temper_element_word (crumb.element));

  g_signal_connect_object (row, "assign", G_CALLBACK (on_assign), self, G_CONNECT_SWAPPED);
  g_ptr_array_add (self->rows, row);
  gtk_box_append (GTK_BOX (box), row);
}

static void
on_more (TemperForm *self, GParamSpec *property, GtkExpander *more)
{
  for (guint i = 0; i < self->folded->len; i++)
    add_row (self, gtk_expander_get_child (more), g_array_index (self->folded, TemperSetting, i));
  g_array_set_size (self->folded, 0);
  show_rows (self);
}

static void
add_more (TemperForm *self)
{
  const TemperCrumb crumb = last_crumb (self);
  GtkWidget *more = gtk_expander_new (_ ("More"));
  g_autofree char *name = g_strdup_printf (
      _ ("More settings of %s"),
      crumb.name ? temper_shipped_name (temper_element_name (crumb.element), crumb.name)
                 : temper_element_word (crumb.element));

  gtk_expander_set_child (GTK_EXPANDER (more), gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (more), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  temper_widget_set_name (more, name);
  g_signal_connect_swapped (more, "notify::expanded", G_CALLBACK (on_more), self);
  gtk_box_append (GTK_BOX (self), more);
}

typedef enum { RANK_FIRST, RANK_USUAL, RANK_FOLDED, N_RANKS } Rank;

static Rank
rank_of (const TemperForm *self, const TemperNode *node, TemperSetting setting)
{
  const TemperAttribute *given = node ? temper_node_get (node, setting) : NULL;
  const bool is_thing = temper_element_in (last_crumb (self).element, TEMPER_OWNERS);

  if (temper_setting_info (setting)->is_required || (is_thing && setting == TEMPER_SETTING_LABEL))
    return RANK_FIRST;
  if (!is_among (setting, rare) || (given && setting == TEMPER_SETTING_PART_NAME))
    return given || self->address.n_crumbs < 2 ? RANK_FIRST : RANK_USUAL;
  return given && setting != TEMPER_SETTING_VERSION ? RANK_USUAL : RANK_FOLDED;
}

/* The order is settled once, so that no row moves from under the pointer. */
static void
add_rows (TemperForm *self, const TemperSetting *left_out)
{
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);
  const TemperNode *node = heritage ? temper_heritage_merged (heritage, &self->address) : NULL;

  for (Rank rank = RANK_FIRST; rank < N_RANKS; rank++) {
    for (const TemperSetting *setting = temper_settings_of (last_crumb (self).element);
         *setting != TEMPER_SETTING_NONE; setting++) {
      if (is_among (*setting, left_out) || rank_of (self, node, *setting) != rank)
        continue;
      if (rank == RANK_FOLDED)
        g_array_append_vals (self->folded, setting, 1);
      else
        add_row (self, GTK_WIDGET (self), *setting);
    }
  }
  if (self->folded->len > 0)
    add_more (self);
}

static void
temper_form_dispose (GObject *object)
{
  g_clear_handle_id (&TEMPER_FORM (object)->idle, g_source_remove);
  g_ptr_array_set_size (TEMPER_FORM (object)->rows, 0);
  G_OBJECT_CLASS (temper_form_parent_class)->dispose (object);
}

static void
temper_form_finalize (GObject *object)
{
  TemperForm *self = TEMPER_FORM (object);

  g_string_chunk_free (self->names);
  g_ptr_array_unref (self->rows);
  g_array_unref (self->folded);
  G_OBJECT_CLASS (temper_form_parent_class)->finalize (object);
}

static void
temper_form_class_init (TemperFormClass *class)
{
  G_OBJECT_CLASS (class)->dispose = temper_form_dispose;
  G_OBJECT_CLASS (class)->finalize = temper_form_finalize;
}

static void
temper_form_init (TemperForm *self)
{
  self->names = g_string_chunk_new (64);
  self->rows = g_ptr_array_new ();
  self->folded = g_array_new (FALSE, FALSE, sizeof (TemperSetting));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");
  g_signal_connect (self, "map", G_CALLBACK (show_rows), NULL);
}

GtkWidget *
temper_form_new_without (TemperSession *session, const TemperAddress *address,
                         const TemperSetting *left_out)
{
  TemperForm *self = g_object_new (TEMPER_TYPE_FORM, NULL);

  self->session = temper_widget_hold (self, session);
  self->address = temper_address_keep (address, self->names);
  add_rows (self, left_out);
  temper_session_watch (session, "run-changed", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}

GtkWidget *
temper_form_new (TemperSession *session, const TemperAddress *address)
{
  return temper_form_new_without (session, address, NULL);
}
