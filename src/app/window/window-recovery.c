/* Offers, one after another, the drafts of windows that ended without a chance to ask. */

#include <string.h>

#include "app/compat.h"
#include "app/window/window.h"
#include "base/i18n.h"
#include "store/places.h"

/* Held, and so hidden from other windows, until the user has answered for them. */
#define ORPHANS "temper-orphans"

static void offer_next (GtkWindow *window);

static bool
is_draft_of (const TemperDraft *draft, TemperWindow *window)
{
  const char *path = temper_document_get_path (temper_window_get_document (window));
  const char *name = temper_draft_file (draft, 0)->name;

  return path && g_path_is_absolute (name) && temper_path_is_same (path, name);
}

/* A file that the user has asked for, or work just recovered, is not put aside. */
static TemperWindow *
choose_window (TemperWindow *self, const TemperDraft *draft)
{
  TemperDocument *document = temper_window_get_document (self);

  if (!temper_document_is_unsaved (document) &&
      (is_draft_of (draft, self) || !temper_document_get_path (document)))
    return self;

  TemperWindow *other = temper_window_new (gtk_window_get_application (GTK_WINDOW (self)));
  gtk_window_present (GTK_WINDOW (other));
  return other;
}

/* What the draft was made from, so that undo leads back there and the encoding is kept. */
static void
open_original (TemperWindow *window, const char *name)
{
  TemperDocument *document = temper_window_get_document (window);
  g_autoptr (TemperDiagnostics) ignored = temper_diagnostics_new ();
  g_autofree char *example = g_strndup (name, strcspn (name, "."));

  if (g_path_is_absolute (name) ? !temper_document_load (document, name, ignored)
                                : !temper_document_load_example (document, example))
    temper_window_open_empty (window, name);
}

static void
on_answer (GtkWindow *window, TemperReply answer)
{
  GPtrArray *orphans = g_object_get_data (G_OBJECT (window), ORPHANS);
  g_autoptr (TemperDraft) draft = g_ptr_array_steal_index (orphans, 0);

  if (answer == TEMPER_REPLY_SUGGESTED) {
    TemperWindow *home = choose_window (TEMPER_WINDOW (window), draft);
    open_original (home, temper_draft_file (draft, 0)->name);
    temper_keeper_recover (temper_window_get_keeper (home), draft);
  } else if (answer == TEMPER_REPLY_DESTRUCTIVE) {
    temper_draft_discard (draft);
  }
  offer_next (window);
}

static void
offer_next (GtkWindow *window)
{
  const GPtrArray *orphans = g_object_get_data (G_OBJECT (window), ORPHANS);

  if (orphans->len == 0)
    return;

  const TemperDraft *draft = g_ptr_array_index (orphans, 0);
  g_autofree char *name = g_filename_display_basename (temper_draft_file (draft, 0)->name);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (temper_draft_time (draft));
  /* Translators: a day and a time, as for strftime. */
  g_autofree char *when = g_date_time_format (time, _ ("%-d %B at %H:%M"));
  g_autofree char *body = g_strdup_printf (
      _ ("Temper ended before your changes to “%s” were saved. It kept a draft on %s."), name,
      when);
  temper_dialog_ask (window,
                     &(TemperQuestion){ _ ("Recover Unsaved Work?"), body, _ ("_Not Now"),
                                        _ ("_Discard"), _ ("_Recover") },
                     on_answer);
}

void
temper_window_offer_drafts (TemperWindow *self, TemperOffer offer)
{
  const GPtrArray *pending = g_object_get_data (G_OBJECT (self), ORPHANS);

  if (pending && pending->len > 0)
    return;

  GPtrArray *orphans = temper_keeper_claim_orphans ();
  guint n_own = 0;
  for (guint i = 0; i < orphans->len; i++)
    if (is_draft_of (g_ptr_array_index (orphans, i), self))
      g_ptr_array_insert (orphans, (int)n_own++, g_ptr_array_steal_index (orphans, i));
  if (offer == TEMPER_OFFER_OWN)
    g_ptr_array_set_size (orphans, (int)n_own);
  g_object_set_data_full (G_OBJECT (self), ORPHANS, orphans, (GDestroyNotify)g_ptr_array_unref);
  temper_window_update_notices (self);
  offer_next (GTK_WINDOW (self));
}
