/* A shortest way runs from corner to corner. For each destination we keep every corner's distance
 * to it, so that the next corner follows from where a body is, and no route has to be stored. */

#include "engine/world/walls.h"

#define CORNER_SLACK 0.02 /* metres, so that rounding never puts a corner too near its wall */

enum { N_GRAPHS = 8, N_FIELDS = 32, N_WAYPOINTS = 9 };
typedef enum { EDGE_UNKNOWN, EDGE_OPEN, EDGE_SHUT } Edge;

typedef struct {
  double radius;
  TemperVec *corners;
  int n_corners;
  guint8 *edges; /* tested when first needed */
} Graph;

typedef struct {
  TemperVec to;
  double radius, within;
  double *distances;
} Field;

struct TemperRouter {
  const TemperGround *ground;
  Graph graphs[N_GRAPHS];
  Field fields[N_FIELDS];
  guint n_graphs_made, n_fields_made;
};

TemperRouter *
temper_router_new (const TemperGround *ground)
{
  TemperRouter *self = g_new0 (TemperRouter, 1);

  self->ground = ground;
  return self;
}

static void
graph_clear (Graph *graph)
{
  g_free (graph->corners);
  g_free (graph->edges);
}

void
temper_router_free (TemperRouter *self)
{
  for (int i = 0; i < N_GRAPHS; i++)
    graph_clear (&self->graphs[i]);
  for (int i = 0; i < N_FIELDS; i++)
    g_free (self->fields[i].distances);
  g_free (self);
}

static void
add_corner (const TemperGround *ground, Graph *graph, TemperVec corner)
{
  const TemperVec confined = temper_ground_confine (ground, corner, graph->radius);

  if (!temper_walls_overlap (ground, confined, graph->radius))
    graph->corners[graph->n_corners++] = confined;
}

static Graph *
graph_for (TemperRouter *self, double radius)
{
  const TemperGround *ground = self->ground;

  for (int i = 0; i < N_GRAPHS; i++)
    if (self->graphs[i].corners && self->graphs[i].radius == radius)
      return &self->graphs[i];

  Graph *graph = &self->graphs[self->n_graphs_made++ % N_GRAPHS];
  graph_clear (graph);
  *graph = (Graph){ radius, g_new (TemperVec, 4 * ground->n_walls + N_WAYPOINTS), 0, NULL };
  for (int i = 0; i < ground->n_walls; i++) {
    const TemperWall *wall = &ground->walls[i];
    const TemperVec along = temper_vec_scale (
        temper_vec_unit (temper_vec_sub (wall->to, wall->from), (TemperVec){ 1, 0 }),
        radius + wall->half_thickness + CORNER_SLACK);
    for (int side = -1; side <= 1; side += 2) {
      add_corner (ground, graph,
                  temper_vec_add (wall->to, temper_vec_turn (along, (TemperVec){ 1, side })));
      add_corner (ground, graph,
                  temper_vec_add (wall->from, temper_vec_turn (along, (TemperVec){ -1, side })));
    }
  }
  /* The way round the back of a wrapped world may pass no corner at all. */
  for (int i = 0; i < N_WAYPOINTS && ground->wraps; i++) {
    const int row = i / 3;
    add_corner (ground, graph,
                (TemperVec){ ground->width * (i % 3 + 0.5) / 3, ground->height * (row + 0.5) / 3 });
  }
  graph->edges = g_malloc0 ((gsize)graph->n_corners * graph->n_corners + 1);
  return graph;
}

static bool
is_open (const TemperGround *ground, Graph *graph, int from, int to)
{
  guint8 *edge = &graph->edges[from * graph->n_corners + to];

  if (*edge == EDGE_UNKNOWN) {
    const TemperVec offset =
        temper_ground_offset (ground, graph->corners[from], graph->corners[to]);
    *edge = temper_walls_let_pass (ground, graph->corners[from], offset, graph->radius) ? EDGE_OPEN
                                                                                        : EDGE_SHUT;
  }
  return *edge == EDGE_OPEN;
}

/* Dijkstra's method. */
static void
spread (const TemperGround *ground, Graph *graph, double *distances)
{
  bool *is_settled = g_new0 (bool, graph->n_corners + 1);

  for (;;) {
    int nearest = TEMPER_NONE;
    for (int i = 0; i < graph->n_corners; i++)
      if (!is_settled[i] && distances[i] < (nearest == TEMPER_NONE ? INFINITY : distances[nearest]))
        nearest = i;
    if (nearest == TEMPER_NONE)
      break;

    is_settled[nearest] = true;
    for (int i = 0; i < graph->n_corners; i++) {
      const double by_nearest =
          is_settled[i] ? INFINITY
                        : distances[nearest] + temper_ground_distance (ground, graph->corners[i],
                                                                       graph->corners[nearest]);
      if (by_nearest < distances[i] && is_open (ground, graph, i, nearest))
        distances[i] = by_nearest;
    }
  }
  g_free (is_settled);
}

static const double *
distances_to (TemperRouter *self, Graph *graph, TemperVec to, double within)
{
  for (int i = 0; i < N_FIELDS; i++) {
    const Field *known = &self->fields[i];
    if (known->distances && known->to.x == to.x && known->to.y == to.y &&
        known->radius == graph->radius && known->within == within)
      return known->distances;
  }

  Field *field = &self->fields[self->n_fields_made++ % N_FIELDS];
  g_free (field->distances);
  *field = (Field){ to, graph->radius, within, g_new (double, graph->n_corners + 1) };
  for (int i = 0; i < graph->n_corners; i++) {
    const TemperVec offset = temper_ground_offset (self->ground, graph->corners[i], to);
    field->distances[i] =
        temper_walls_let_approach (self->ground, graph->corners[i], offset, graph->radius, within)
            ? temper_vec_length (offset)
            : INFINITY;
  }
  spread (self->ground, graph, field->distances);
  return field->distances;
}

bool
temper_router_next (TemperRouter *self, TemperVec from, TemperVec to, double radius, double within,
                    TemperVec *corner)
{
  Graph *graph = graph_for (self, radius);
  const double *distances = distances_to (self, graph, to, within);
  double shortest = INFINITY;

  for (int i = 0; i < graph->n_corners; i++) {
    const TemperVec offset = temper_ground_offset (self->ground, from, graph->corners[i]);
    const double leg = temper_vec_length (offset);
    if (leg > 1e-6 && leg + distances[i] < shortest &&
        temper_walls_let_pass (self->ground, from, offset, radius)) {
      shortest = leg + distances[i];
      *corner = graph->corners[i];
    }
  }
  return isfinite (shortest);
}
