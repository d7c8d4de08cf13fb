/* Moving, turning and steering by the keys. */

#include "app/announce.h"
#include "app/scene/scene-interventions.h"
#include "app/scene/scene-view.h"
#include "scenario/staging.h"

#define NUDGE 0.25        /* metres */
#define STEER_SECONDS 0.5 /* long enough to bridge the wait before a held key repeats */

enum { TURN_DEGREES = 15 };

/* A held key repeats faster than a new entry is needed. When paused, the run moves on to show it.
 */
static void
steer (TemperWorldView *self, TemperThingId agent, double heading)
{
  TemperSim *sim = temper_session_get_sim (self->session);
  const TemperModel *model = temper_sim_model (sim);
  const gint64 tick = temper_sim_tick (sim);
  const gint64 length = temper_ticks (STEER_SECONDS, model->step);
  g_autofree char *fragment = temper_fragment_new (
      TEMPER_ELEMENT_STEER, TEMPER_SETTING_AGENT, model->things[agent].name,
      TEMPER_SETTING_STEER_HEADING, temper_digits (heading).text, TEMPER_SETTING_STEER_FOR,
      temper_digits_duration (STEER_SECONDS).text, TEMPER_SETTING_NONE);
  const gint64 left = self->steered_until - tick;

  if (heading != self->steered_heading || left <= length / 2 || left > length) {
    temper_intervene (self->session, fragment);
    self->steered_heading = heading;
    self->steered_until = tick + length;
  }
  if (temper_session_get_lag (self->session) < 1e-6)
    temper_session_seek_tick (self->session, tick + MAX (length - 2, 1));
}

/* Keys can come faster than runs, and each must go on from where the last one left the thing. */
static bool
take_bearings (TemperWorldView *self)
{
  TemperSim *sim = temper_session_get_sim (self->session);
  const TemperGround *ground = &temper_sim_model (sim)->ground;
  const TemperThingId thing = temper_session_get_selected (self->session);

  if (self->nudged.is_known && !temper_session_is_current (self->session))
    return true;
  if (thing != TEMPER_NONE)
    self->nudged = (TemperNudged){ true, temper_sim_body (sim, thing)->place,
                                   temper_sim_body (sim, thing)->facing };
  else if (self->wall != TEMPER_NONE && self->wall < ground->n_walls)
    self->nudged = (TemperNudged){
      true,
      temper_vec_scale (
          temper_vec_add (ground->walls[self->wall].from, ground->walls[self->wall].to), 0.5),
      temper_vec_scale (
          temper_vec_sub (ground->walls[self->wall].to, ground->walls[self->wall].from), 0.5)
    };
  else
    self->nudged.is_known = false;
  return self->nudged.is_known;
}

static void
announce_bearings (TemperWorldView *self, bool has_turned)
{
  const TemperVec place = self->nudged.place;
  g_autofree char *news =
      has_turned ? g_strdup_printf (
                       "%s°", temper_digits (round (temper_heading (self->nudged.along))).text)
                 : g_strdup_printf ("x %s, y %s", temper_digits (round (100 * place.x) / 100).text,
                                    temper_digits (round (100 * place.y) / 100).text);

  temper_announce (self, news);
}

static void
adjust (TemperWorldView *self, TemperVec shift, double turn)
{
  if (!take_bearings (self))
    return;

  const TemperThingId thing = temper_session_get_selected (self->session);
  TemperSim *sim = temper_session_get_sim (self->session);
  TemperNudged *nudged = &self->nudged;
  g_autoptr (TemperEdit) edit = temper_world_view_begin_edit (self);

  nudged->place = temper_vec_add (nudged->place, shift);
  nudged->along = temper_vec_turn (nudged->along, temper_direction (turn));
  if (thing == TEMPER_NONE)
    temper_stage_move_wall (edit, self->wall, temper_vec_sub (nudged->place, nudged->along),
                            temper_vec_add (nudged->place, nudged->along));
  else if (turn != 0)
    temper_stage_turn (edit, temper_sim_model (sim), thing, temper_sim_tick (sim),
                       temper_heading (nudged->along));
  else
    temper_stage_move (edit, temper_sim_model (sim), thing, temper_sim_tick (sim), nudged->place);

  TemperDocument *document = temper_session_get_document (self->session);
  temper_document_begin_named_gesture (document, "nudge");
  temper_document_apply (document, edit);
  temper_document_end_gesture (document);
  announce_bearings (self, turn != 0);
}

void
temper_world_view_push (TemperWorldView *self, int heading)
{
  TemperSim *sim = temper_session_get_sim (self->session);
  const TemperThingId thing = temper_session_get_selected (self->session);
  const TemperVec direction = temper_direction (heading);

  if (!sim)
    return;
  if (thing == TEMPER_NONE && self->wall == TEMPER_NONE) {
    self->pan = temper_vec_add (
        self->pan,
        temper_vec_scale (direction, 40 / temper_world_view_scene (self, NULL).camera.scale));
    gtk_widget_queue_draw (self->area);
  } else if (temper_sim_tick (sim) > 0 && temper_model_is_agent (temper_sim_model (sim), thing)) {
    steer (self, thing, heading);
  } else {
    adjust (self, temper_vec_scale (direction, NUDGE), 0);
  }
}

void
temper_world_view_turn (TemperWorldView *self, int direction)
{
  if (temper_session_get_sim (self->session))
    adjust (self, (TemperVec){ 0, 0 }, TURN_DEGREES * direction);
}
