#include "app/choice.h"
#include "app/fold.h"
#include "app/inspector/inspector-pages.h"
#include "app/mind/mind.h"
#include "base/i18n.h"

GtkWidget *
temper_mind_tab_new (TemperSession *session, TemperThingId agent)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *pair = temper_pair_new (_ ("Now"), _ ("Edit Parts"));
  GtkWidget *const sides[] = { temper_mind_view_new (session),
                               temper_mind_page_new (session, agent) };

  gtk_box_set_homogeneous (GTK_BOX (pair), TRUE);
  gtk_widget_add_css_class (pair, "mind-choice");
  temper_fold_remember (temper_pair_get_button (pair, 1), session, "mind parts");
  gtk_box_append (GTK_BOX (page), pair);
  for (int i = 0; i < 2; i++) {
    gtk_box_append (GTK_BOX (page), sides[i]);
    g_object_bind_property (temper_pair_get_button (pair, i), "active", sides[i], "visible",
                            G_BINDING_SYNC_CREATE);
  }
  return page;
}
