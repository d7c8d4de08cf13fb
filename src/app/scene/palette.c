/* The kinds that can be added to the scene, by a click, by the keyboard or by dragging. */

#include <string.h>

#include "app/compat.h"
#include "app/scene/scene-add.h"
#include "app/views.h"
#include "app/widgets.h"
#include "app/window/crowding.h"
#include "app/wrap-layout.h"
#include "base/i18n.h"
#include "base/shipped-text.h"
#include "paint/world/scene.h"
#include "scenario/staging.h"

enum { TILE_WIDTH = 48, TILE_HEIGHT = 36, COLUMN = 56, WIDE_COLUMN = 84, MOST_TILES = 120 };

typedef enum { CHARACTERS, FOOD, HOME, OTHERS, N_GROUPS } Group;

static const char *const group_titles[N_GROUPS] = { N_ ("Characters"), N_ ("Food and Drink"),
                                                    N_ ("Home"), N_ ("Other Things") };

typedef struct {
  GtkWidget *button; /* held, since a search takes it out of the grid */
  Group group;
  char *name, *words; /* folded; the words are its group and its notes */
} Tile;

#define TEMPER_TYPE_PALETTE (temper_palette_get_type ())
G_DECLARE_FINAL_TYPE (TemperPalette, temper_palette, TEMPER, PALETTE, GtkBox)

struct _TemperPalette {
  GtkBox parent;
  TemperSession *session;
  GtkWidget *grid, *search, *nothing;
  GArray *tiles;
  char *outline; /* the kinds that the tiles were made for */
};

G_DEFINE_FINAL_TYPE (TemperPalette, temper_palette, GTK_TYPE_BOX)

static void
draw_tile (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TemperKindSample *sample = data;
  const double inset = sample->is_agent ? -2 : 4; /* a creature's extent has room for every pose */
  const int colour = sample->colour != TEMPER_NONE ? sample->colour : 0x3a8fd0;

  temper_figure_draw_portrait (cr,
                               (TemperFigure){ .shape = sample->shape,
                                               .accent = TEMPER_RGB (colour),
                                               .is_dyed = sample->colour != TEMPER_NONE,
                                               .clock = 1,
                                               .stock = 1 },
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
make_tile (TemperPalette *self, const char *kind, const TemperKindSample *sample, const char *notes)
{
  const char *label = temper_shipped_text ("kind", kind);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", TILE_WIDTH, "content-height",
                    TILE_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "child", content, "name", kind, "has-frame",
                                  FALSE, "tooltip-text", notes ? notes : label, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Add %s"), label);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_tile,
                                  g_memdup2 (sample, sizeof *sample), g_free);
  gtk_box_append (GTK_BOX (content), picture);
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", label, "ellipsize",
                                                   PANGO_ELLIPSIZE_END, NULL));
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

static Group
group_of (const TemperKindSample *sample)
{
  if (sample->is_agent)
    return CHARACTERS;
  if (sample->shape == TEMPER_SHAPE_BOWL || sample->shape == TEMPER_SHAPE_CHEESE ||
      temper_shape_is_meal (sample->shape))
    return FOOD;
  return sample->shape >= TEMPER_SHAPE_BED && sample->shape <= TEMPER_SHAPE_DESK ? HOME : OTHERS;
}

static void
clear_tile (gpointer data)
{
  Tile *tile = data;

  g_object_unref (tile->button);
  g_free (tile->name);
  g_free (tile->words);
}

static void
add_tile (TemperPalette *self, const TemperModel *model, int index, const TemperKindSample *sample)
{
  const char *kind = model->kinds[index].name;
  g_autofree char *written = temper_kind_dup_notes (model, index);
  const char *notes = temper_shipped_text ("notes", written);
  const Group group = group_of (sample);
  g_autofree char *words = g_strjoin (" ", _ (group_titles[group]), kind, notes, NULL);
  const Tile tile = { g_object_ref_sink (make_tile (self, kind, sample, notes)), group,
                      g_utf8_casefold (temper_shipped_text ("kind", kind), -1),
                      g_utf8_casefold (words, -1) };

  g_array_append_val (self->tiles, tile);
}

/* Says whether any matched. Notes are searched only if `in_notes`. */
static bool
show_group (TemperPalette *self, Group group, const char *wanted, bool in_notes)
{
  GtkWidget *title = NULL;

  for (guint i = 0; i < self->tiles->len; i++) {
    const Tile *tile = &g_array_index (self->tiles, Tile, i);
    if (tile->group != group || !strstr (in_notes ? tile->words : tile->name, wanted))
      continue;
    if (!title) {
      title = g_object_new (GTK_TYPE_LABEL, "label", _ (group_titles[group]), "xalign", 0.0, "wrap",
                            TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);
      g_object_set (title, "margin-start", 6, "margin-top",
                    gtk_widget_get_first_child (self->grid) ? 8 : 0, "opacity", 0.7, NULL);
      gtk_widget_add_css_class (title, "caption-heading");
      gtk_box_append (GTK_BOX (self->grid), title);
    }
    gtk_box_append (GTK_BOX (self->grid), tile->button);
  }
  return title != NULL;
}

/* The kinds whose names match the search or, if there are none, those whose notes do. */
static void
show_tiles (TemperPalette *self)
{
  g_autofree char *wanted =
      g_utf8_casefold (gtk_editable_get_text (GTK_EDITABLE (self->search)), -1);
  bool has_any = false;

  g_strstrip (wanted);
  for (GtkWidget *old; (old = gtk_widget_get_first_child (self->grid));)
    gtk_box_remove (GTK_BOX (self->grid), old);
  for (int in_notes = 0; in_notes <= 1 && !has_any; in_notes++)
    for (Group group = 0; group < N_GROUPS; group++)
      has_any |= show_group (self, group, wanted, in_notes);
  gtk_widget_set_visible (self->nothing, !has_any && *wanted);
}

static void
add_first_match (TemperPalette *self)
{
  show_tiles (self);

  GtkWidget *title = gtk_widget_get_first_child (self->grid);
  if (title && *gtk_editable_get_text (GTK_EDITABLE (self->search)))
    on_tile_clicked (self, gtk_widget_get_next_sibling (title));
}

static void
clear_search (TemperPalette *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

/* The scenario's own kinds come first. A built-in kind without a look is only something for others
 * to extend. */
static void
make_tiles (TemperPalette *self, const TemperModel *model)
{
  g_array_set_size (self->tiles, 0);
  for (int is_built_in = 0; is_built_in <= 1; is_built_in++) {
    for (int kind = 0, count = 0; kind < model->n_kinds && count < MOST_TILES; kind++) {
      if (!is_offered (model, kind) || model->kinds[kind].place.source->is_built_in != is_built_in)
        continue;

      const TemperKindSample sample = temper_kind_sample (model, kind);
      if (sample.has_look || !is_built_in)
        add_tile (self, model, kind, &sample);
      count++;
    }
  }
  show_tiles (self);
}

static void
refresh (TemperPalette *self)
{
  const TemperModel *model = temper_session_get_model (self->session);
  g_autoptr (GString) outline = g_string_new (NULL);

  for (int i = 0; model && i < model->n_kinds; i++) {
    const TemperKind *kind = &model->kinds[i];
    if (is_offered (model, i))
      g_string_append_printf (outline, "%s %d %d %d %d %d ", kind->name, kind->parent,
                              kind->own.is_agent, kind->own.has_look, (int)kind->own.shape,
                              kind->own.colour);
  }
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
  g_clear_pointer (&TEMPER_PALETTE (object)->tiles, g_array_unref);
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
  gtk_widget_class_bind_template_child (widget_class, TemperPalette, search);
  gtk_widget_class_bind_template_child (widget_class, TemperPalette, nothing);
  gtk_widget_class_bind_template_callback (widget_class, show_tiles);
  gtk_widget_class_bind_template_callback (widget_class, add_first_match);
  gtk_widget_class_bind_template_callback (widget_class, clear_search);
  gtk_widget_class_install_action (widget_class, "palette.import-object", NULL, on_import);
  gtk_widget_class_install_action (widget_class, "palette.import-agent", NULL, on_import);
}

static void
choose_columns (GtkWidget *grid)
{
  temper_box_lay_tiles (grid, temper_is_crowded () ? WIDE_COLUMN : COLUMN);
}

static void
temper_palette_init (TemperPalette *self)
{
  self->tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  g_array_set_clear_func (self->tiles, clear_tile);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_editable_set_width_chars (GTK_EDITABLE (self->search), (int)g_utf8_strlen (_ ("Find"), -1));
  temper_crowding_adapt (self->grid, choose_columns);
  temper_crowding_hide (gtk_widget_get_prev_sibling (self->search));
}

GtkWidget *
temper_palette_new (TemperSession *session)
{
  TemperPalette *self = g_object_new (TEMPER_TYPE_PALETTE, NULL);

  self->session = temper_widget_hold (self, session);
  temper_session_watch (session, "run-changed", G_CALLBACK (refresh), self);
  return GTK_WIDGET (self);
}
