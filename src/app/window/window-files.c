/* New, Open, Save and Close, and the questions that keep them from losing work. */

#include <string.h>

#include "app/compat.h"
#include "app/widgets.h"
#include "app/window/window-report.h"
#include "base/i18n.h"
#include "store/companions.h"
#include "store/places.h"

/* What the user asked for before a question came up, and the file or example that it is about. */
typedef enum { NOTHING, NEW, OPEN, OPEN_EXAMPLE, CLOSE } Errand;

#define ERRAND "temper-errand"
#define ERRAND_SUBJECT "temper-errand-subject"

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

bool
temper_window_open (TemperWindow *self, const char *path)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();

  if (temper_document_load (document_of (self), path, diagnostics))
    return true;

  g_autofree char *text = temper_diagnostics_to_text (diagnostics);
  temper_dialog_tell (GTK_WINDOW (self), _ ("Could Not Open the File"), g_strchomp (text));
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

/* False if the user has been given something to read. */
static bool
carry_companions (GtkWindow *window, const char *old_path, const char *path)
{
  g_autofree char *text = temper_document_dup_text (document_of (window));
  const TemperCarried carried = temper_companions_carry (text, old_path, path);
  g_autofree char *problems = carried.problems;

  if (carried.n_copied > 0) {
    g_autofree char *message = g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "Copied the %d library or picture that this scenario uses.",
                     "Copied the %d libraries and pictures that this scenario uses.",
                     carried.n_copied),
        carried.n_copied);
    temper_window_toast (TEMPER_WINDOW (window), message);
    /* The run that the save began may have missed them. */
    g_signal_emit_by_name (document_of (window), "edited");
  }
  if (problems)
    temper_dialog_tell (window, _ ("Saved, but Not Everything Came Along"), problems);
  return !problems;
}

/* Comes after the first save, so that one which fails leaves no copies behind. False if the user
 * has been given something to read. */
static bool
adopt_pictures (GtkWindow *window, const char *path)
{
  TemperDocument *document = document_of (window);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = temper_document_dup_text (document);
  g_autofree char *adopted = temper_companions_adopt_pictures (text, path, &error);

  temper_document_restore (document, adopted);
  if (temper_document_is_modified (document))
    temper_document_save (document, path, error ? NULL : &error);
  if (error)
    temper_dialog_tell (window, _ ("Saved, but Not Everything Came Along"), error->message);
  return !error;
}

static void
tell_not_saved (GtkWindow *window, const char *reason)
{
  g_autofree char *body = g_strdup_printf (
      _ ("%s\n\nThe file on disk is as it was, and your changes are still here. Try “Save As”."),
      reason);

  temper_dialog_tell (window, _ ("Could Not Save"), body);
}

/* GLib's message names a temporary file and a system call, so only its last clause is kept. */
static void
tell_of_save_error (GtkWindow *window, const char *path, const GError *error)
{
  TemperDocument *document = document_of (window);
  const char *clause = error->domain == G_FILE_ERROR ? g_strrstr (error->message, ": ") : NULL;
  g_autofree char *name = g_filename_display_basename (path);

  for (int i = 1; i < temper_document_count_files (document); i++) {
    g_autofree char *include =
        g_filename_display_basename (temper_document_get_file (document, i)->name);
    if (g_str_has_prefix (error->message, include)) {
      g_free (name);
      name = g_steal_pointer (&include);
    }
  }

  g_autofree char *reason = g_strdup_printf (_ ("“%s” could not be written: %s."), name,
                                             clause ? clause + strlen (": ") : error->message);
  tell_not_saved (window, reason);
}

/* The paths are copied, since saving replaces the name that the document has lent. */
static void
save_to (GtkWindow *window, const char *path)
{
  g_autofree char *old_path = g_strdup (temper_document_get_name (document_of (window)));
  g_autofree char *new_path = g_strdup (path);
  const bool had_place = g_path_is_absolute (old_path);
  g_autoptr (GError) error = NULL;

  if (!path)
    return;
  if (temper_path_is_read_only (path))
    tell_not_saved (window, _ ("That place is read-only."));
  else if (!temper_document_save (document_of (window), path, &error))
    tell_of_save_error (window, new_path, error);
  else if (had_place ? carry_companions (window, old_path, new_path)
                     : adopt_pictures (window, new_path))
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
on_overwrite_answer (GtkWindow *window, TemperReply answer)
{
  if (answer == TEMPER_REPLY_DESTRUCTIVE)
    save_to (window, temper_document_get_path (document_of (window)));
  else if (answer == TEMPER_REPLY_SUGGESTED)
    save_as (window);
}

static void
save (GtkWindow *window)
{
  const char *path = temper_document_get_path (document_of (window));
  const char *conflict = temper_keeper_find_conflict (keeper_of (window));

  if (!path) {
    save_as (window);
  } else if (temper_path_is_read_only (path)) {
    temper_window_toast (TEMPER_WINDOW (window), _ ("This file is read-only, so save a copy."));
    save_as (window);
  } else if (conflict) {
    g_autofree char *name = g_filename_display_basename (conflict);
    g_autofree char *body = g_strdup_printf (
        _ ("“%s” has changed on disk since you opened or saved it. Replacing it loses those changes."),
        name);
    temper_dialog_ask (window,
                       &(TemperQuestion){ _ ("Replace the Changed File?"), body, _ ("_Cancel"),
                                          _ ("_Replace"),
                                          conflict == path ? _ ("Save _As…") : NULL },
                       on_overwrite_answer);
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

/* Moving the focus commits a value that is typed but not yet entered. */
static void
begin_errand (GtkWindow *window, Errand errand, const char *subject)
{
  if (GTK_IS_EDITABLE (gtk_window_get_focus (window)))
    gtk_window_set_focus (window, NULL);
  g_object_set_data (G_OBJECT (window), ERRAND, GINT_TO_POINTER (errand));
  g_object_set_data_full (G_OBJECT (window), ERRAND_SUBJECT, g_strdup (subject), g_free);
}

static void
leave_document (GtkWindow *window, Errand errand, const char *subject)
{
  g_autofree char *name = dup_short_name (window);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless you save them."), name);

  begin_errand (window, errand, subject);
  if (temper_keeper_has_unsaved_work (keeper_of (window)))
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
  if (temper_keeper_has_unsaved_work (keeper_of (window)))
    temper_dialog_ask (window,
                       &(TemperQuestion){ _ ("Discard Your Changes?"),
                                          _ ("Reloading puts the file on disk in their place."),
                                          _ ("_Cancel"), _ ("_Discard and Reload") },
                       on_leave_answer);
  else
    run_errand (window);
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
    { "keep-mine", on_keep_mine },
    { "save", on_save },
    { "save-as", on_save_as },
    { "report", on_report },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}
