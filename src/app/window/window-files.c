/* New, Open, Save and Close, and the questions that keep them from losing work. */

#include "app/compat.h"
#include "app/session/saving.h"
#include "app/widgets.h"
#include "app/window/window.h"
#include "base/i18n.h"
#include "store/places.h"

/* What the user asked for before a question came up, and the file or example that it is about. */
typedef enum { NOTHING, NEW, OPEN, OPEN_EXAMPLE, CLOSE } Errand;

#define ERRAND "temper-errand"
#define ERRAND_SUBJECT "temper-errand-subject"
#define CONFLICT "temper-conflict" /* the path of the file that the user is asked about */

static const char empty_scenario[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                     "<scenario version=\"1\" duration=\"1min\">\n"
                                     "  <world width=\"20\" height=\"12\"/>\n"
                                     "</scenario>\n";

static TemperDocument *
document_of (gpointer window)
{
  return temper_window_get_document (TEMPER_WINDOW (window));
}

static TemperKeeper *
keeper_of (gpointer window)
{
  return temper_window_get_keeper (TEMPER_WINDOW (window));
}

static char *
dup_short_name (gpointer window)
{
  return g_filename_display_basename (temper_document_get_name (document_of (window)));
}

static void
tell_not_opened (GtkWindow *window, const TemperDiagnostics *diagnostics)
{
  g_autofree char *text = temper_diagnostics_to_text (diagnostics);

  temper_dialog_tell (window, _ ("Could Not Open the File"), g_strchomp (text));
}

bool
temper_window_open (TemperWindow *self, const char *path)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  if (temper_document_load (document_of (self), path, diagnostics))
    return true;
  tell_not_opened (GTK_WINDOW (self), diagnostics);
  return false;
}

void
temper_window_open_empty (TemperWindow *self, const char *name)
{
  temper_document_load_text (document_of (self), empty_scenario, name);
}

static void
run_errand (GtkWindow *window)
{
  g_autofree char *subject = g_object_steal_data (G_OBJECT (window), ERRAND_SUBJECT);

  switch ((Errand)GPOINTER_TO_INT (g_object_steal_data (G_OBJECT (window), ERRAND))) {
  case NEW:
    temper_window_open_empty (TEMPER_WINDOW (window), subject);
    break;
  case OPEN:
    if (temper_window_open (TEMPER_WINDOW (window), subject))
      temper_window_offer_drafts (TEMPER_WINDOW (window), TEMPER_OFFER_OWN);
    break;
  case OPEN_EXAMPLE:
    temper_document_load_example (document_of (window), subject);
    break;
  case CLOSE:
    temper_keeper_discard_draft (keeper_of (window));
    gtk_window_destroy (window);
    break;
  case NOTHING:
    break;
  }
}

static void
tell_of_copies (GtkWindow *window, int count)
{
  g_autofree char *message = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Copied the %d library or picture that this scenario uses.",
                   "Copied the %d libraries and pictures that this scenario uses.", count),
      count);

  temper_window_toast (TEMPER_WINDOW (window), message);
}

static void
tell_not_saved (GtkWindow *window, const char *reason)
{
  g_autofree char *body = g_strdup_printf (
      _ ("%s\n\nThe file on disk is as it was, and your changes are still here. Try “Save As” in another folder."),
      reason);

  temper_dialog_tell (window, _ ("Could Not Save"), body);
}

static void ask_to_replace (GtkWindow *window, const TemperTextFile *file);

/* The errand waits until all is saved, and is dropped if the user has something to read. */
static void
save_to (GtkWindow *window, const char *path)
{
  if (!path)
    return;

  g_auto (TemperSaved) saved = temper_document_save (document_of (window), path);
  if (saved.n_copied > 0)
    tell_of_copies (window, saved.n_copied);
  if (saved.left_behind) {
    g_object_set_data (G_OBJECT (window), ERRAND, GINT_TO_POINTER (NOTHING));
    temper_dialog_tell (window, _ ("Saved, but Not Everything Came Along"), saved.left_behind);
  }
  if (saved.failure)
    tell_not_saved (window, saved.failure);
  else if (saved.conflict)
    ask_to_replace (window, saved.conflict);
  else
    run_errand (window);
}

static void
save_as (GtkWindow *window)
{
  const char *old_path = temper_document_get_name (document_of (window));
  const bool has_place = g_path_is_absolute (old_path) && !temper_path_is_read_only (old_path);
  g_autofree char *name = dup_short_name (window);

  temper_dialog_choose_file (window, has_place ? old_path : NULL, name, save_to);
}

static void
on_replace_answer (GtkWindow *window, TemperReply answer)
{
  TemperDocument *document = document_of (window);
  const int index =
      temper_document_find_same_file (document, g_object_get_data (G_OBJECT (window), CONFLICT));

  if (answer == TEMPER_REPLY_SUGGESTED) {
    save_as (window);
  } else if (answer == TEMPER_REPLY_DESTRUCTIVE && index != TEMPER_NONE) {
    TemperTextFile *file = temper_document_get_file (document, index);
    file->forfeit = file->on_disk;
    save_to (window, temper_document_get_name (document));
  }
}

static void
ask_to_replace (GtkWindow *window, const TemperTextFile *file)
{
  const bool is_own = file == temper_document_get_file (document_of (window), 0);
  g_autofree char *name = g_filename_display_basename (file->name);
  g_autofree char *body = g_strdup_printf (
      file->is_moved
          ? _ ("The new folder has another “%s”. Replacing it with yours loses what it holds.")
          : _ ("“%s” has changed on disk since you opened or saved it. Replacing it loses those changes."),
      name);

  g_object_set_data_full (G_OBJECT (window), CONFLICT, g_strdup (file->name), g_free);
  temper_dialog_ask (window,
                     &(TemperQuestion){ _ ("Replace the Changed File?"), body, _ ("_Cancel"),
                                        _ ("_Replace"), is_own ? _ ("Save _As…") : NULL },
                     on_replace_answer);
}

static void
save (GtkWindow *window)
{
  const char *path = temper_document_get_path (document_of (window));

  if (!path) {
    save_as (window);
  } else if (temper_path_is_read_only (path)) {
    temper_window_toast (TEMPER_WINDOW (window), _ ("This file is read-only, so save a copy."));
    save_as (window);
  } else {
    save_to (window, path);
  }
}

static void
on_leave_answer (GtkWindow *window, TemperReply answer)
{
  if (answer == TEMPER_REPLY_SUGGESTED)
    save (window);
  else if (answer == TEMPER_REPLY_DESTRUCTIVE)
    run_errand (window);
}

/* What is unsaved must be known before anything is asked. False if a typed value is refused. */
static bool
begin_errand (GtkWindow *window, Errand errand, const char *subject)
{
  const bool is_taken = temper_commit_typing (window);

  temper_keeper_check_disk (keeper_of (window));
  g_object_set_data (G_OBJECT (window), ERRAND, GINT_TO_POINTER (errand));
  g_object_set_data_full (G_OBJECT (window), ERRAND_SUBJECT, g_strdup (subject), g_free);
  return is_taken;
}

static void
leave_document (GtkWindow *window, Errand errand, const char *subject)
{
  g_autofree char *name = dup_short_name (window);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless you save them."), name);

  if (!begin_errand (window, errand, subject))
    return;
  if (temper_document_is_unsaved (document_of (window)))
    temper_dialog_ask (
        window,
        &(TemperQuestion){ _ ("Save Changes?"), body, _ ("_Cancel"), _ ("_Discard"), _ ("_Save") },
        on_leave_answer);
  else
    run_errand (window);
}

static gboolean
on_close_request (GtkWindow *window)
{
  leave_document (window, CLOSE, NULL);
  return TRUE;
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  leave_document (window, NEW, _ ("untitled.xml"));
}

static void
open_chosen (GtkWindow *window, const char *path)
{
  if (path)
    leave_document (window, OPEN, path);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  temper_dialog_choose_file (window, temper_document_get_path (document_of (window)), NULL,
                             open_chosen);
}

static void
on_open_path (GSimpleAction *action, GVariant *path, gpointer window)
{
  open_chosen (window, g_variant_get_bytestring (path));
}

static void
on_example (GSimpleAction *action, GVariant *name, gpointer window)
{
  leave_document (window, OPEN_EXAMPLE, g_variant_get_string (name, NULL));
}

/* Saving is not offered, since it would replace the very file that is wanted. */
static void
on_reload (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  begin_errand (window, OPEN, temper_document_get_path (document_of (window)));
  if (temper_document_is_unsaved (document_of (window)))
    temper_dialog_ask (window,
                       &(TemperQuestion){ _ ("Discard Your Changes?"),
                                          _ ("Reloading puts the file on disk in their place."),
                                          _ ("_Cancel"), _ ("_Discard and Reload") },
                       on_leave_answer);
  else
    run_errand (window);
}

/* An include is reloaded alone, so that the work in the other files stays. */
static void
on_take_theirs (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const int index = temper_keeper_find_news (keeper_of (window));
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  if (index == 0)
    on_reload (action, parameter, window);
  else if (index > 0 && !temper_document_revert_file (document_of (window), index, diagnostics))
    tell_not_opened (window, diagnostics);
}

static void
on_keep_mine (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  temper_keeper_keep_mine (keeper_of (window));
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  begin_errand (window, NOTHING, NULL);
  save (window);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  begin_errand (window, NOTHING, NULL);
  save_as (window);
}

static void
on_report (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  temper_window_export_report (window);
}

void
temper_window_add_file_actions (TemperWindow *self)
{
  static const GActionEntry entries[] = {
    { "new", on_new },
    { "open", on_open },
    { "open-path", on_open_path, "ay" },
    { "example", on_example, "s" },
    { "reload", on_reload },
    { "take-theirs", on_take_theirs },
    { "keep-mine", on_keep_mine },
    { "save", on_save },
    { "save-as", on_save_as },
    { "report", on_report },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}
