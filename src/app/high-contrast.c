#include "app/high-contrast.h"

#include <adwaita.h>

static void
update (GtkCssProvider *provider)
{
  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    gtk_css_provider_load_from_resource (provider, "/app/temper/high-contrast.css");
  else
    gtk_css_provider_load_from_data (provider, "", -1);
}

void
temper_follow_high_contrast (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  update (provider);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (update), provider, G_CONNECT_SWAPPED);
}
