/* A chain needs more room than the story, and borrows it for as long as it shows. */

#include "app/why/parts.h"

typedef struct {
  double share; /* of the paned, at least */
  int usual;    /* what it had, in pixels */
} Loan;

enum { BESIDE_CHART, UNDER_WORLD, N_LOANS };

static int
length_of (GtkPaned *paned)
{
  return gtk_widget_get_size (GTK_WIDGET (paned),
                              gtk_orientable_get_orientation (GTK_ORIENTABLE (paned)));
}

static GtkPaned *
paned_round (gpointer widget)
{
  GtkWidget *parent = widget ? gtk_widget_get_parent (widget) : NULL;

  return parent ? GTK_PANED (gtk_widget_get_ancestor (parent, GTK_TYPE_PANED)) : NULL;
}

static void
borrow (GtkWidget *view, Loan *loans)
{
  GtkPaned *paned = paned_round (view);

  for (int i = 0; i < N_LOANS && paned; i++, paned = paned_round (paned)) {
    const int position = gtk_paned_get_position (paned);
    loans[i].usual = length_of (paned) - position;
    if (loans[i].usual > 0)
      gtk_paned_set_position (paned,
                              MIN (position, (int)((1 - loans[i].share) * length_of (paned))));
  }
}

static void
give_back (GtkWidget *view, const Loan *loans)
{
  GtkPaned *paned = paned_round (view);

  for (int i = 0; i < N_LOANS && paned; i++, paned = paned_round (paned))
    if (loans[i].usual > 0)
      gtk_paned_set_position (paned, length_of (paned) - loans[i].usual);
}

void
temper_why_make_room (GtkWidget *view)
{
  Loan *loans = g_new0 (Loan, N_LOANS);

  loans[BESIDE_CHART].share = 0.56;
  loans[UNDER_WORLD].share = 0.47;
  g_object_set_data_full (G_OBJECT (view), "loans", loans, g_free);
  g_signal_connect (view, "map", G_CALLBACK (borrow), loans);
  g_signal_connect (view, "unmap", G_CALLBACK (give_back), loans);
}
