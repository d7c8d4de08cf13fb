#include "app/scene/scene-canvas.h"

#define SPRITES "temper-sprites"

static gboolean
draw_again (GtkWidget *area, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_draw (area);
  return G_SOURCE_REMOVE;
}

void
temper_canvas_draw_scene (GtkDrawingArea *area, cairo_t *cr, const TemperScene *scene)
{
  GtkWidget *widget = GTK_WIDGET (area);

  if (!g_object_get_data (G_OBJECT (area), SPRITES))
    g_object_set_data_full (G_OBJECT (area), SPRITES, temper_sprites_new (),
                            (GDestroyNotify)temper_sprites_free);
  if (!temper_scene_draw_frame (cr, scene, g_object_get_data (G_OBJECT (area), SPRITES),
                                gtk_widget_get_scale_factor (widget)))
    gtk_widget_add_tick_callback (widget, draw_again, NULL, NULL);
}
