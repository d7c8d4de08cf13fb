/* The kinds that can be added to the scene, by a click, by the keyboard or by dragging. */

#include "app/compat.h"
#include "app/scene-add.h"
#include "app/views.h"
#include "app/widgets.h"
#include "base/i18n.h"
#include "paint/scene.h"
#include "scenario/staging.h"

enum { TILE_WIDTH = 48, TILE_HEIGHT = 36 };

#define TEMPER_TYPE_PALETTE (temper_palette_get_type ())
G_DECLARE_FINAL_TYPE (TemperPalette, temper_palette, TEMPER, PALETTE, GtkBox)

struct _TemperPalette {
  GtkBox parent;
  TemperSession *session;
  GtkWidget *grid;
  char *outline; /* the kinds that the tiles were made for */
};

G_DEFINE_FINAL_TYPE (TemperPalette, temper_palette, GTK_TYPE_BOX)

static void
draw_tile (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TemperKindSample *sample = data;
  const double inset = sample->is_agent ? -2 : 4; /* a creature's extent has room for every pose */
  const int colour = sample->colour != TEMPER_NONE ? sample->colour : 0x3a8fd0;

  temper_figure_draw_portrait (
      cr,
      (TemperFigure){
          .shape = sample->shape, .accent = TEMPER_RGB (colour), .clock = 1, .stock = 1 },
      (TemperBox){ inset, inset, width - 2 * inset, height - 2 * inset });
}

static void
on_tile_clicked (TemperPalette *self, GtkWidget *tile)
{
  temper_scene_add_kind (tile, self->session, gtk_widget_get_name (tile), NULL);
}

static void
add_drag_source (GtkWidget *tile, GtkWidget *picture, const char *kind)
{
  GtkDragSource *source = gtk_drag_source_new ();
  g_autoptr (GtkStringObject) name = gtk_string_object_new (kind);
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_typed (GTK_TYPE_STRING_OBJECT, name);
  g_autoptr (GdkPaintable) icon = gtk_widget_paintable_new (picture);

  gtk_drag_source_set_content (source, content);
  gtk_drag_source_set_icon (source, icon, TILE_WIDTH / 2, TILE_HEIGHT / 2);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (tile, GTK_EVENT_CONTROLLER (source));
}

static GtkWidget *
make_tile (TemperPalette *self, const char *kind, const TemperKindSample *sample)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", TILE_WIDTH, "content-height",
                    TILE_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *tile =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "name", kind, "has-frame", FALSE,
                    "tooltip-text", sample->notes ? sample->notes : kind, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Add %s"), kind);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_tile,
                                  g_memdup2 (sample, sizeof *sample), g_free);
  gtk_box_append (GTK_BOX (content), picture);
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "label", kind, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", 1, NULL));
  temper_widget_set_name (tile, name);
  g_signal_connect_object (tile, "clicked", G_CALLBACK (on_tile_clicked), self, G_CONNECT_SWAPPED);
  add_drag_source (tile, picture, kind);
  return tile;
}

static bool
is_offered (const TemperModel *model, int kind)
{
  return !model->kinds[kind].is_group &&
         temper_model_find_kind (model, model->kinds[kind].key) == kind;
}

/* Agents first. A built-in kind without a look is only something for others to extend. */
static void
make_tiles (TemperPalette *self, const TemperModel *model)
{
  enum { COLUMNS = 3, MOST_TILES = 60 };
  g_autoptr (GPtrArray) tiles = g_ptr_array_new ();
  int n_agents = 0;

  for (int kind = 0; kind < model->n_kinds && tiles->len < MOST_TILES; kind++) {
    const TemperKindSample sample =
        is_offered (model, kind) ? temper_kind_sample (model, kind) : (TemperKindSample){ 0 };
    if (is_offered (model, kind) &&
        (sample.has_look || !model->kinds[kind].place.source->is_built_in))
      g_ptr_array_insert (tiles, sample.is_agent ? n_agents++ : -1,
                          make_tile (self, model->kinds[kind].name, &sample));
    g_free (sample.notes);
  }
  for (GtkWidget *old; (old = gtk_widget_get_first_child (self->grid));)
    gtk_grid_remove (GTK_GRID (self->grid), old);
  for (int i = 0; i < (int)tiles->len; i++)
    gtk_grid_attach (GTK_GRID (self->grid), g_ptr_array_index (tiles, i), i % COLUMNS, i / COLUMNS,
                     1, 1);
}

static void
refresh (TemperPalette *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  g_autoptr (GString) outline = g_string_new (NULL);

  for (int kind = 0; model && kind < model->n_kinds; kind++)
    if (is_offered (model, kind))
      g_string_append_printf (outline, "%s %d ", model->kinds[kind].name,
                              model->kinds[kind].parent);
  if (g_strcmp0 (outline->str, self->outline) == 0)
    return;
  g_free (self->outline);
  self->outline = g_strdup (outline->str);
  if (model)
    make_tiles (self, model);
}

#define IMPORTER "temper-importer"

static void
import (GtkWindow *window, const char *path, bool is_agent)
{
  TemperPalette *self = g_object_get_data (G_OBJECT (window), IMPORTER);

  if (path)
    temper_scene_add_picture (GTK_WIDGET (self), self->session, path, is_agent, NULL);
}

static void
import_object (GtkWindow *window, const char *path)
{
  import (window, path, false);
}

static void
import_agent (GtkWindow *window, const char *path)
{
  import (window, path, true);
}

static void
on_import (GtkWidget *self, const char *action, GVariant *unused)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (self));

  g_object_set_data (G_OBJECT (window), IMPORTER, self);
  temper_dialog_choose_picture (window,
                                g_str_has_suffix (action, "agent") ? import_agent : import_object);
}

static void
temper_palette_dispose (GObject *object)
{
  g_clear_pointer (&TEMPER_PALETTE (object)->outline, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), TEMPER_TYPE_PALETTE);
  G_OBJECT_CLASS (temper_palette_parent_class)->dispose (object);
}

static void
temper_palette_class_init (TemperPaletteClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = temper_palette_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/app/temper/palette.ui");
  gtk_widget_class_bind_template_child (widget_class, TemperPalette, grid);
  gtk_widget_class_install_action (widget_class, "palette.import-object", NULL, on_import);
  gtk_widget_class_install_action (widget_class, "palette.import-agent", NULL, on_import);
}

static void
temper_palette_init (TemperPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
temper_palette_new (TemperSession *session)
{
  TemperPalette *self = g_object_new (TEMPER_TYPE_PALETTE, NULL);

  self->session = temper_widget_hold (self, session);
  temper_session_watch (session, "run-changed", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
