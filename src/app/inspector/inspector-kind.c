/* Saving a declaration as a kind, and resetting it to the kind that it has. */

#include "app/compat.h"
#include "app/form/form-control.h"
#include "app/form/form.h"
#include "app/inspector/inspector-pages.h"
#include "app/wrap-layout.h"
#include "base/i18n.h"
#include "scenario/promote.h"

#define ASKING "temper-kind-bar"

typedef enum { HOME_THIS_FILE, HOME_NEW_LIBRARY, HOME_OLD_LIBRARY } Home;

#define TEMPER_TYPE_KIND_BAR (temper_kind_bar_get_type ())
G_DECLARE_FINAL_TYPE (TemperKindBar, temper_kind_bar, TEMPER, KIND_BAR, GtkBox)

struct _TemperKindBar {
  GtkBox parent;
  TemperSession *session;
  TemperAddress thing;
  GStringChunk *names;
  const char *kind; /* the name that was asked for */
  bool (*save) (TemperEdit *edit, const TemperAddress *thing, const char *name);
  GtkWidget *reset;
};

G_DEFINE_FINAL_TYPE (TemperKindBar, temper_kind_bar, GTK_TYPE_BOX)

static void
refresh (TemperKindBar *self)
{
  g_autoptr (TemperHeritage) heritage = temper_session_dup_heritage (self->session);
  const TemperNode *own = heritage ? temper_heritage_own (heritage, &self->thing) : NULL;

  gtk_widget_set_sensitive (self->reset, own && temper_node_has_own_settings (own));
}

static void
on_reset (TemperKindBar *self)
{
  TemperDocument *document = temper_session_get_document (self->session);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
  g_autofree char *message = g_strdup_printf (
      _ ("%s has no settings of its own now. Undo brings them back."), self->thing.crumbs[0].name);

  if (temper_edit_reset_thing (edit, &self->thing) && temper_widget_try_edit (self, document, edit))
    temper_widget_toast (self, message);
}

/* Flocking goes by the narrowest kind, so for one that flocks a new kind is not only a new name. */
static bool
selected_flocks (TemperSession *session)
{
  const TemperThingId thing = temper_session_get_selected (session);
  const TemperBlueprint *blueprint =
      thing != TEMPER_NONE ? temper_session_get_model (session)->things[thing].blueprint : NULL;

  for (int i = 0; blueprint && i < blueprint->n_steps; i++)
    if (blueprint->steps[i].element == TEMPER_ELEMENT_FLOCK)
      return true;
  return false;
}

/* The library is NULL for the scenario's own file. */
static bool
save_kind (TemperKindBar *self, const char *library)
{
  TemperDocument *document = temper_session_get_document (self->session);
  const char *path = temper_document_get_path (document);
  const int open = library ? temper_document_find_same_file (document, library) : TEMPER_NONE;
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
  g_autofree char *problem = NULL;

  if (!self->save (edit, &self->thing, self->kind))
    problem = g_strdup (_ ("This cannot be changed until the errors in Source are mended."));
  else if (open > 0 && temper_text_file_is_unsaved (temper_document_get_file (document, open)))
    problem = g_strdup (_ ("That library has unsaved changes in Source. Save them first."));
  else if (library)
    problem = temper_edit_move_kind_to_library (edit, path, self->kind, library);
  if (!problem)
    problem = temper_document_try (document, edit);

  g_autofree char *done = g_strdup_printf (
      selected_flocks (self->session)
          ? _ ("%s is now of the new kind “%s”, and flocks only with others of it.")
          : _ ("%s is now of the new kind “%s”."),
      self->thing.crumbs[0].name, self->kind);
  temper_widget_toast (self, problem ? problem : done);
  return !problem;
}

static void
on_library_chosen (GtkWindow *window, const char *path)
{
  g_autoptr (TemperKindBar) self = g_object_steal_data (G_OBJECT (window), ASKING);

  if (self && path && gtk_widget_get_root (GTK_WIDGET (self)))
    save_kind (self, path);
}

static bool
on_named (gpointer data, const char *name, int home)
{
  TemperKindBar *self = data;
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (data));

  if (temper_model_find_kind (temper_session_get_model (self->session), name) != TEMPER_NONE) {
    g_autofree char *message =
        g_strdup_printf (_ ("There is a kind named “%s” already. Choose another name."), name);
    temper_widget_toast (self, message);
    return false;
  }
  self->kind = g_string_chunk_insert (self->names, name);
  if (home == HOME_THIS_FILE)
    return save_kind (self, NULL);
  g_object_set_data_full (G_OBJECT (window), ASKING, g_object_ref (self), g_object_unref);
  temper_dialog_choose_file (window,
                             temper_document_get_path (temper_session_get_document (self->session)),
                             home == HOME_NEW_LIBRARY ? "kinds.xml" : NULL, on_library_chosen);
  return false;
}

static void
temper_kind_bar_finalize (GObject *object)
{
  g_string_chunk_free (TEMPER_KIND_BAR (object)->names);
  G_OBJECT_CLASS (temper_kind_bar_parent_class)->finalize (object);
}

static void
temper_kind_bar_class_init (TemperKindBarClass *class)
{
  G_OBJECT_CLASS (class)->finalize = temper_kind_bar_finalize;
}

static void
temper_kind_bar_init (TemperKindBar *self)
{
  self->names = g_string_chunk_new (64);
  g_object_set (self, "homogeneous", TRUE, "spacing", 6, NULL);
}

static TemperKindBar *
make_bar (TemperSession *session, const TemperAddress *thing)
{
  TemperKindBar *self = g_object_new (TEMPER_TYPE_KIND_BAR, NULL);

  self->session = temper_widget_hold (self, session);
  self->thing = temper_address_keep (thing, self->names);
  return self;
}

static GtkMenuButton *
add_saver (TemperKindBar *self, const char *title, const char *help)
{
  const char *const homes[] = { [HOME_THIS_FILE] = _ ("Save in This File"),
                                [HOME_NEW_LIBRARY] = _ ("Save in a New Library…"),
                                [HOME_OLD_LIBRARY] = _ ("Add to a Library…"),
                                NULL };
  GtkWidget *button =
      temper_name_asker_new (title, _ ("Name of the new kind"), homes, on_named, self);

  gtk_widget_set_tooltip_text (button, help);
  gtk_box_append (GTK_BOX (self), button);
  return GTK_MENU_BUTTON (button);
}

GtkWidget *
temper_kind_bar_new (TemperSession *session, const TemperAddress *thing)
{
  TemperKindBar *self = make_bar (session, thing);

  self->save = temper_edit_save_kind;
  gtk_menu_button_set_label (
      add_saver (self, _ ("Save as Kind"), _ ("Make its settings a kind that others can be of")),
      _ ("Save as Kind"));
  self->reset = gtk_button_new_with_label (_ ("Reset All"));
  gtk_widget_set_tooltip_text (self->reset,
                               _ ("Drop all that is its own, except its name and place"));
  g_signal_connect_swapped (self->reset, "clicked", G_CALLBACK (on_reset), self);
  gtk_box_append (GTK_BOX (self), self->reset);
  gtk_widget_add_css_class (GTK_WIDGET (self), "button-bar");
  gtk_widget_set_hexpand (gtk_widget_get_first_child (GTK_WIDGET (self)), TRUE);
  gtk_widget_set_hexpand (self->reset, TRUE);
  temper_box_let_wrap (self);
  temper_session_watch (session, "run-changed", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}

GtkWidget *
temper_body_saver_new (TemperSession *session, const TemperAddress *agent)
{
  TemperKindBar *self = make_bar (session, agent);

  self->save = temper_edit_save_body;
  gtk_menu_button_set_icon_name (
      add_saver (self, _ ("Save as Needs Profile"),
                 _ ("Save its body’s settings as a needs profile, to share")),
      "document-save-symbolic");
  return GTK_WIDGET (self);
}
