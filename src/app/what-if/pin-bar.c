/* Pinning the run, and the list of those that are pinned. */

#include "app/what-if/views.h"
#include "app/widgets.h"
#include "app/window/crowding.h"
#include "base/i18n.h"

#define RUN "temper-pinned-run"

void
temper_return_to_run (GtkWidget *widget, TemperSession *session, const TemperPinnedRun *run)
{
  g_autofree char *message =
      g_strdup_printf (_ ("Returned to “%s”. Undo brings back what you had."), run->name);

  temper_widget_toast (widget, message);
  temper_script_restore (run->script, temper_session_get_document (session));
}

static GtkMenuButton *
menu_of (GtkWidget *control)
{
  return GTK_MENU_BUTTON (gtk_widget_get_ancestor (control, GTK_TYPE_MENU_BUTTON));
}

static TemperWhatIf *
what_if_of (gpointer menu)
{
  return temper_what_if_of (temper_session_held_by (menu));
}

static TemperPinnedRun *
run_of (GtkWidget *control)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_parent (control)), RUN);
}

static void
on_named (GtkWidget *entry)
{
  temper_what_if_rename (what_if_of (menu_of (entry)), run_of (entry),
                         gtk_editable_get_text (GTK_EDITABLE (entry)));
}

static void
on_compare (GtkWidget *button)
{
  gtk_menu_button_popdown (menu_of (button));
  temper_what_if_compare (what_if_of (menu_of (button)), run_of (button), NULL);
}

static void
on_return (GtkWidget *button)
{
  GtkMenuButton *menu = menu_of (button);

  gtk_menu_button_popdown (menu);
  temper_return_to_run (GTK_WIDGET (menu), temper_session_held_by (menu), run_of (button));
}

static void
on_unpin (GtkWidget *button)
{
  GtkMenuButton *menu = menu_of (button);
  GtkWidget *row = gtk_widget_get_parent (button);
  GtkWidget *list = gtk_widget_get_parent (row);
  TemperPinnedRun *run = run_of (button);

  gtk_box_remove (GTK_BOX (list), row);
  if (gtk_widget_get_first_child (list))
    gtk_widget_child_focus (list, GTK_DIR_TAB_FORWARD);
  else
    gtk_menu_button_popdown (menu);
  temper_what_if_unpin (what_if_of (menu), run);
}

/* It takes over the name. A label that is a child of its own leaves the name to us. */
static void
add_button (GtkWidget *row, GtkWidget *child, char *name, GCallback func)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, "tooltip-text", name, NULL);

  temper_widget_set_name (button, name);
  g_signal_connect (button, "clicked", func, NULL);
  gtk_box_append (GTK_BOX (row), button);
  g_free (name);
}

static GtkWidget *
make_row (TemperPinnedRun *run)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", run->name, "max-length", 60, "hexpand", TRUE, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Name of %s"), run->name);

  g_object_set_data (G_OBJECT (row), RUN, run);
  temper_widget_set_name (entry, name);
  gtk_box_append (GTK_BOX (row), entry);
  g_signal_connect (entry, "changed", G_CALLBACK (on_named), NULL);
  add_button (row, gtk_label_new (_ ("Compare")),
              g_strdup_printf (_ ("Compare with %s"), run->name), G_CALLBACK (on_compare));
  add_button (row, gtk_label_new (C_ ("button", "Return")),
              g_strdup_printf (_ ("Return to %s"), run->name), G_CALLBACK (on_return));
  add_button (row, gtk_image_new_from_icon_name ("user-trash-symbolic"),
              g_strdup_printf (_ ("Unpin %s"), run->name), G_CALLBACK (on_unpin));
  return row;
}

static void
fill_menu (GtkMenuButton *menu, gpointer unused)
{
  const GPtrArray *runs = temper_what_if_get_pinned_runs (what_if_of (menu));
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *help = g_object_new (
      GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 44, "xalign", 0.0, "label",
      runs->len > 0
          ? _ ("Pinned runs last until another scenario is opened. To keep one, return to it and save a copy.")
          : _ ("Pin this run, change something, and then compare the two side by side."),
      NULL);

  for (guint i = 0; i < runs->len; i++)
    gtk_box_append (GTK_BOX (list), make_row (runs->pdata[i]));
  if (runs->len > 0)
    gtk_box_append (GTK_BOX (content),
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                  "max-content-height", 320, NULL));
  else
    g_object_unref (g_object_ref_sink (list));
  gtk_widget_add_css_class (help, "dim-label");
  gtk_widget_add_css_class (content, "pinned-runs");
  gtk_box_append (GTK_BOX (content), help);
  gtk_popover_set_child (gtk_menu_button_get_popover (menu), content);
}

static void
on_pin (GtkWidget *menu)
{
  const GPtrArray *runs = temper_what_if_get_pinned_runs (what_if_of (menu));
  const guint n_before = runs->len;
  const TemperPinnedRun *run = temper_what_if_pin_run (what_if_of (menu));

  if (!run)
    return;

  g_autofree char *message = g_strdup_printf (
      runs->len > n_before ? _ ("Pinned as “%s”") : _ ("This run is pinned already, as “%s”"),
      run->name);
  temper_widget_toast (menu, message);
}

static void
show_count (GtkWidget *label)
{
  const guint count = temper_what_if_get_pinned_runs (what_if_of (label))->len;
  g_autofree char *text =
      count > 0 ? g_strdup_printf (_ ("Compare (%u)"), count) : g_strdup (_ ("Compare"));

  temper_label_update (label, text);
}

GtkWidget *
temper_pin_bar_new (TemperSession *session)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *pin = gtk_button_new_with_label (_ ("Pin Run"));
  GtkWidget *label = gtk_label_new (_ ("Compare"));
  GtkWidget *menu = g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE,
                                  "popover", gtk_popover_new (), NULL);

  temper_widget_hold (label, session);
  temper_widget_hold (menu, session);
  temper_widget_set_name (menu, _ ("Pinned runs"));
  gtk_widget_set_tooltip_text (menu, _ ("Compare with a pinned run, or return to it"));
  gtk_widget_set_tooltip_text (pin, _ ("Keep this run, to compare with or return to"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (menu), fill_menu, NULL, NULL);
  g_signal_connect_swapped (pin, "clicked", G_CALLBACK (on_pin), menu);
  temper_what_if_watch (session, "pins-changed", G_CALLBACK (show_count), label);

  /* The open menu’s rows point to runs, which go when another file is loaded. */
  g_signal_connect_object (temper_session_get_document (session), "loaded",
                           G_CALLBACK (gtk_menu_button_popdown), menu, G_CONNECT_SWAPPED);
  temper_crowding_use_icon (pin, "view-pin-symbolic");
  temper_crowding_use_icon (menu, "view-dual-symbolic");
  gtk_widget_add_css_class (bar, "linked");
  gtk_box_append (GTK_BOX (bar), pin);
  gtk_box_append (GTK_BOX (bar), menu);
  return bar;
}
