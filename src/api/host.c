#include "api/host.h"

void
temper_host_call (TemperHost *self, TemperHostPhase phase, const TemperStage *stage)
{
  TemperRun *run = self->run;

  /* Whoever freed the run may have freed the callback's data too. */
  if (run->is_abandoned)
    return;
  self->stage = stage;
  self->phase = phase;
  (phase == TEMPER_HOST_ACTING ? run->act : run->sense) (run, run->data);
  self->phase = TEMPER_HOST_IDLE;
}

bool
temper_run_check_phase (TemperRun *self, TemperHostPhase phase)
{
  if (self->host && self->host->phase == phase)
    return true;
  temper_run_fail (self, TEMPER_OUT_OF_ORDER,
                   "This can be called only from the “%s” of temper_run_new_in_world.",
                   phase == TEMPER_HOST_ACTING ? "act" : "sense");
  return false;
}

bool
temper_run_check_point (TemperRun *self, TemperThingId thing, double x, double y)
{
  const TemperGround *ground = &self->model->ground;

  if (x >= 0 && x <= ground->width && y >= 0 && y <= ground->height)
    return true;
  temper_run_fail (
      self, TEMPER_BAD_ARGUMENT,
      "“%s” cannot be at (%s, %s): the world runs from (0, 0) to (%s, %s). Shift your coordinates, or widen <world>.",
      self->model->things[thing].name, temper_digits (x).text, temper_digits (y).text,
      temper_digits (ground->width).text, temper_digits (ground->height).text);
  return false;
}

static void
host_act (TemperWorld *world, const TemperStage *stage, TemperRequest *requests, int n_requests)
{
  TemperHost *self = (TemperHost *)world;

  if (self->run->act)
    temper_host_act (self, stage, requests, n_requests);
  else
    self->plane->act (self->plane, stage, requests, n_requests);
}

static void
host_sense (TemperWorld *world, const TemperStage *stage, const TemperNoise *noises, int n_noises)
{
  TemperHost *self = (TemperHost *)world;

  /* Nobody acts at time 0, but the program must be able to say where things start. */
  if (self->run->act && self->run->is_stepping && stage->tick == 0)
    temper_host_act (self, stage, NULL, 0);
  /* Even if its percepts are replaced: the plane learns here what is in a walker's way. */
  if (self->plane)
    self->plane->sense (self->plane, stage, noises, n_noises);
  if (self->run->sense)
    temper_host_sense (self, stage, noises, n_noises);
}

static void
host_free (TemperWorld *world)
{
  TemperHost *self = (TemperHost *)world;

  if (self->plane)
    self->plane->free (self->plane);
  g_array_unref (self->actions);
  g_array_unref (self->reports);
  g_free (self->places_before);
  g_free (self->is_handled);
  g_free (self->noises_by);
  g_free (self);
}

TemperHost *
temper_host_new (TemperRun *run)
{
  const int n_things = run->model->n_things;
  TemperHost *self = g_new (TemperHost, 1);

  *self = (TemperHost){ .world = { .act = host_act, .sense = host_sense, .free = host_free },
                        .plane = run->act && run->sense ? NULL : temper_plane_new (run->model),
                        .run = run,
                        .actions = g_array_new (FALSE, FALSE, sizeof (TemperHostAction)),
                        .places_before = g_new0 (TemperVec, n_things),
                        .is_handled = g_new0 (bool, n_things),
                        .reports = g_array_new (FALSE, FALSE, sizeof (TemperHostReport)),
                        .noises_by = g_new0 (TemperRange, n_things) };
  return self;
}

void
temper_host_copy_reports (TemperHost *to, const TemperHost *from)
{
  g_array_set_size (to->reports, 0);
  g_array_append_vals (to->reports, from->reports->data, from->reports->len);
}
