#include "app/announce.h"

void
temper_announce (gpointer widget, const char *news)
{
  GtkRoot *window = gtk_widget_get_root (widget);

  if (!window || !*news)
    return;
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (window), news,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  /* There are no announcements yet, but Orca speaks each new name of the active window. */
  const char *title = gtk_window_get_title (GTK_WINDOW (window));

  gtk_accessible_update_property (GTK_ACCESSIBLE (window), GTK_ACCESSIBLE_PROPERTY_LABEL, news, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (window), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title ? title : "", -1);
#endif
}

static void
announce_if_shown (GtkWidget *label)
{
  if (gtk_widget_get_mapped (label))
    temper_announce (label, gtk_label_get_text (GTK_LABEL (label)));
}

void
temper_announce_label (gpointer label)
{
  g_signal_connect_after (label, "map", G_CALLBACK (announce_if_shown), NULL);
  g_signal_connect (label, "notify::label", G_CALLBACK (announce_if_shown), NULL);
}

void
temper_explain_by (gpointer control, gpointer label)
{
  gtk_accessible_update_relation (control, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, label, NULL, -1);
}
