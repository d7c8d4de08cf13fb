/* Bars that wait under the header for an answer, while the user is free to work on. */

#include "app/announce.h"
#include "app/widgets.h"
#include "app/window/window.h"
#include "base/i18n.h"

#define NOTICES "temper-notices"

typedef struct {
  GtkWidget *box, *label;
} Bar;

typedef struct {
  Bar disk, drafts;
  GtkWidget *reload, *save;
} Notices;

static Notices *
notices_of (TemperWindow *window)
{
  return g_object_get_data (G_OBJECT (window), NOTICES);
}

static Bar
add_bar (GtkWidget *column)
{
  const Bar bar = { gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6), temper_label_new ("", "heading") };

  gtk_widget_add_css_class (bar.box, "notice");
  gtk_widget_set_visible (bar.box, FALSE);
  g_object_set (bar.label, "hexpand", TRUE, "wrap", TRUE, "lines", 2, NULL);
  temper_announce_label (bar.label);
  gtk_box_append (GTK_BOX (bar.box), bar.label);
  gtk_box_append (GTK_BOX (column), bar.box);
  return bar;
}

static GtkWidget *
add_button (const Bar *bar, const char *label, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, NULL);

  temper_explain_by (button, bar->label);
  gtk_box_append (GTK_BOX (bar->box), button);
  return button;
}

static void
show_disk (TemperWindow *window)
{
  const Notices *self = notices_of (window);
  const int index = temper_keeper_find_news (temper_window_get_keeper (window));

  gtk_widget_set_visible (self->disk.box,
                          index != TEMPER_NONE && !temper_window_shows_start (window));
  if (index == TEMPER_NONE)
    return;

  const TemperTextFile *file =
      temper_document_get_file (temper_window_get_document (window), index);
  const TemperDiskState news = temper_text_file_get_news (file);
  g_autofree char *name = g_filename_display_basename (file->name);
  g_autofree char *text = g_strdup_printf (
      news == TEMPER_DISK_GONE ? _ ("“%s” is no longer on disk.") : _ ("“%s” has changed on disk."),
      name);
  temper_label_update (self->disk.label, text);
  gtk_widget_set_visible (self->reload, news == TEMPER_DISK_CHANGED);
  gtk_widget_set_visible (self->save, news == TEMPER_DISK_GONE);
}

void
temper_window_mention_drafts (TemperWindow *self)
{
  const Bar *bar = &notices_of (self)->drafts;
  g_autoptr (GPtrArray) orphans = temper_keeper_claim_orphans ();
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < orphans->len; i++) {
    g_autofree char *name =
        g_filename_display_basename (temper_draft_file (orphans->pdata[i], 0)->name);
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
  }

  g_autofree char *text =
      g_strdup_printf (_ ("Temper ended with unsaved work, and kept a draft: %s"), names->str);
  temper_label_update (bar->label, text);
  gtk_widget_set_visible (bar->box, orphans->len > 0);
}

static void
hide_drafts (TemperWindow *window)
{
  gtk_widget_set_visible (notices_of (window)->drafts.box, FALSE);
}

static void
on_recover (TemperWindow *window)
{
  hide_drafts (window);
  temper_window_offer_drafts (window, TEMPER_OFFER_ALL);
}

void
temper_window_update_notices (TemperWindow *self)
{
  show_disk (self);
  if (gtk_widget_get_visible (notices_of (self)->drafts.box))
    temper_window_mention_drafts (self);
}

GtkWidget *
temper_notices_new (TemperWindow *window)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Notices *self = g_new (Notices, 1);

  g_object_set_data_full (G_OBJECT (window), NOTICES, self, g_free);
  self->drafts = add_bar (column);
  g_signal_connect_swapped (add_button (&self->drafts, _ ("Recover…"), NULL), "clicked",
                            G_CALLBACK (on_recover), window);
  g_signal_connect_swapped (add_button (&self->drafts, _ ("Later"), NULL), "clicked",
                            G_CALLBACK (hide_drafts), window);
  self->disk = add_bar (column);
  self->reload = add_button (&self->disk, _ ("Reload"), "win.take-theirs");
  self->save = add_button (&self->disk, _ ("Save Again"), "win.save");
  add_button (&self->disk, _ ("Keep Mine"), "win.keep-mine");
  return column;
}
