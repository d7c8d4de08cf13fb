/* Preloaded into the window under test. Since 4.10, GTK tells where a widget is by adding up
 * offsets that leave out every ancestor's border and padding, so a click aimed by them misses a
 * small button. This reports the content box instead, as 4.8 does, and changes nothing else. */

#include <gtk/gtk.h>
#include <math.h>

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean
get_content_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible);
  GtkWidget *parent = gtk_widget_get_parent (widget);
  graphene_point_t corner = { 0, 0 };

  if (parent && !gtk_widget_compute_point (widget, parent, graphene_point_zero (), &corner))
    return FALSE;
  *x = (int)lroundf (corner.x);
  *y = (int)lroundf (corner.y);
  *width = gtk_widget_get_width (widget);
  *height = gtk_widget_get_height (widget);
  return TRUE;
}

/* Every class of widget copies this table when it is first used, which is later. */
__attribute__ ((constructor)) static void
replace_bounds (void)
{
  GtkAccessibleInterface *table =
      g_type_interface_peek (g_type_class_ref (GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);

  table->get_bounds = get_content_bounds;
}

#endif
