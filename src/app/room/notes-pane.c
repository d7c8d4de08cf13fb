#include "app/room/room.h"
#include "app/widgets.h"
#include "app/window/crowding.h"
#include "base/i18n.h"
#include "base/shipped-text.h"

enum { LONG_NOTES = 600 /* letters */, NARROW = 20, WIDE = 28 /* letters to a line */ };

static GtkWidget *
part_of (GtkWidget *pane, const char *name)
{
  return g_object_get_data (G_OBJECT (pane), name);
}

static void
arrange (GtkWidget *pane)
{
  const bool is_large = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (part_of (pane, "expand")));
  const int large = temper_is_crowded () ? NARROW : WIDE;

  gtk_widget_set_visible (part_of (pane, "palette"), !is_large);
  gtk_label_set_width_chars (GTK_LABEL (part_of (pane, "notes")), is_large ? large : -1);
  gtk_label_set_max_width_chars (GTK_LABEL (part_of (pane, "notes")), is_large ? large : NARROW);
}

/* The user's choice stands until another file is opened, which is at first without a run. */
static void
show_notes (GtkWidget *pane)
{
  const TemperModel *model = temper_session_get_model (temper_session_held_by (pane));
  const char *notes = model ? temper_shipped_text ("notes", model->notes) : "";
  GtkToggleButton *expand = GTK_TOGGLE_BUTTON (part_of (pane, "expand"));

  temper_label_update (part_of (pane, "notes"), notes);
  gtk_widget_set_visible (gtk_widget_get_first_child (pane), *notes != '\0');
  if (!*notes || (model && !part_of (pane, "is-settled")))
    gtk_toggle_button_set_active (expand, g_utf8_strlen (notes, -1) > LONG_NOTES);
  g_object_set_data (G_OBJECT (pane), "is-settled", model ? pane : NULL);
}

GtkWidget *
temper_notes_pane_new (TemperSession *session, GtkWidget *palette)
{
  GtkWidget *pane = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *title = temper_label_new (_ ("Notes"), "heading");
  GtkWidget *expand = temper_icon_button_new (GTK_TYPE_TOGGLE_BUTTON, "view-fullscreen-symbolic",
                                              _ ("Large notes, in place of the palette"));
  GtkWidget *notes =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "max-width-chars", NARROW, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", notes, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "vexpand", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  temper_widget_set_name (scroller, _ ("Notes"));
  temper_widget_hold (pane, session);
  g_object_set_data (G_OBJECT (pane), "palette", palette);
  g_object_set_data (G_OBJECT (pane), "notes", notes);
  g_object_set_data (G_OBJECT (pane), "expand", expand);
  gtk_widget_add_css_class (notes, "notes");
  gtk_widget_add_css_class (title, "side-heading");
  gtk_widget_set_hexpand (title, TRUE);
  gtk_widget_set_hexpand (heading, FALSE);
  gtk_box_append (GTK_BOX (heading), title);
  gtk_box_append (GTK_BOX (heading), expand);
  gtk_box_append (GTK_BOX (pane), heading);
  gtk_box_append (GTK_BOX (pane), scroller);
  g_signal_connect_swapped (expand, "toggled", G_CALLBACK (arrange), pane);
  temper_crowding_adapt (pane, arrange);
  temper_session_watch (session, "run-changed", G_CALLBACK (show_notes), pane);
  show_notes (pane);
  return pane;
}
