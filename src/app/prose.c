#include "app/prose.h"

#include "app/widgets.h"

enum { LEAST_WIDTH = 40 };

#define TEMPER_TYPE_PROSE (temper_prose_get_type ())
G_DECLARE_FINAL_TYPE (TemperProse, temper_prose, TEMPER, PROSE, GtkWidget)

struct _TemperProse {
  GtkWidget parent;
  PangoLayout *layout; /* it follows the widget's font by itself */
  bool is_fixed;
};

G_DEFINE_FINAL_TYPE (TemperProse, temper_prose, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A box needs the true size of the unwrapped text. A list asks for it too, but has no use for it.
 */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
         int *least_baseline, int *natural_baseline)
{
  const TemperProse *self = TEMPER_PROSE (widget);
  const bool is_across = orientation == GTK_ORIENTATION_HORIZONTAL;
  const bool wraps = !is_across && for_size >= 0;
  int width = 0;
  int height = 0;

  if (wraps || self->is_fixed) {
    pango_layout_set_width (self->layout, wraps ? for_size * PANGO_SCALE : -1);
    pango_layout_get_pixel_size (self->layout, &width, &height);
  }
  *least = is_across ? LEAST_WIDTH : height;
  *natural = is_across ? MAX (width, LEAST_WIDTH) : height;
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *picture)
{
  PangoLayout *layout = TEMPER_PROSE (widget)->layout;

  pango_layout_set_width (layout, gtk_widget_get_width (widget) * PANGO_SCALE);
  gtk_snapshot_render_layout (picture, gtk_widget_get_style_context (widget), 0, 0, layout);
}

static void
temper_prose_finalize (GObject *object)
{
  g_object_unref (TEMPER_PROSE (object)->layout);
  G_OBJECT_CLASS (temper_prose_parent_class)->finalize (object);
}

static void
temper_prose_class_init (TemperProseClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = temper_prose_finalize;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->snapshot = snapshot;
  gtk_widget_class_set_css_name (widget_class, "label");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
temper_prose_init (TemperProse *self)
{
  self->layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), "");
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
}

GtkWidget *
temper_prose_new (void)
{
  return g_object_new (TEMPER_TYPE_PROSE, "hexpand", TRUE, NULL);
}

void
temper_prose_set_text (GtkWidget *prose, const char *text)
{
  if (g_str_equal (pango_layout_get_text (TEMPER_PROSE (prose)->layout), text))
    return;
  pango_layout_set_text (TEMPER_PROSE (prose)->layout, text, -1);
  temper_widget_set_name (prose, text);
  gtk_widget_queue_resize (prose);
}

GtkWidget *
temper_prose_new_fixed (const char *text, bool is_centred)
{
  GtkWidget *prose = temper_prose_new ();

  TEMPER_PROSE (prose)->is_fixed = true;
  if (is_centred)
    pango_layout_set_alignment (TEMPER_PROSE (prose)->layout, PANGO_ALIGN_CENTER);
  temper_prose_set_text (prose, text);
  return prose;
}

void
temper_prose_strike_out (GtkWidget *prose)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_strikethrough_new (TRUE));
  pango_layout_set_attributes (TEMPER_PROSE (prose)->layout, attributes);
}
