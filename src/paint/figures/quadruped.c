#include "paint/figures/quadruped.h"

#include "paint/figures/motion.h"

enum { TAIL_JOINTS = 6, COLLAR_POINTS = 9, HACKLES = 5 };

#define EATING_PITCH (-0.5)

static void
pose_spine (TemperQuadruped *self)
{
  const TemperFigure *figure = self->figure;
  const TemperBuild *build = self->build;
  const double stride = temper_motion_stride (figure);
  const double bob = 0.05 * stride * temper_motion_bounce (figure, 2 * build->steps) +
                     0.006 * temper_motion_wave (figure, 0.5);
  const double hips = TEMPER_BY_MOOD (figure, 1, 0.78, 1.08, 1.03, 0.9);
  const double chest =
      figure->consuming ? 0.84 : TEMPER_BY_MOOD (figure, 1.05, 0.68, 1.02, 1.14, 0.9);
  const double length = build->half_length * (1 - 0.2 * figure->cower);
  const double height = temper_figure_is_asleep (figure) ? build->chest_radius : build->height;
  const double shiver = temper_motion_shiver (figure);
  const double wiggle = 0.025 * figure->perk * temper_motion_wave (figure, 4);

  self->hips =
      temper_frame_move (self->ground, -length - 0.08, shiver - wiggle, height * hips + bob);
  self->chest = temper_frame_move (self->ground, length - 0.08, shiver, height * chest + bob);
}

static TemperFrame
raised_head (const TemperQuadruped *self)
{
  const TemperFigure *figure = self->figure;
  const double ahead = TEMPER_BY_MOOD (figure, 1, 0.95, 1.4, 0.9, 1.35) + 0.15 * figure->voice;
  const double up = TEMPER_BY_MOOD (figure, 1, 0.35, 0.55, 1.12, 0.2) + 0.1 * figure->voice;
  const double pitch =
      TEMPER_BY_MOOD (figure, -0.05, -0.05, -0.05, 0.12, -0.28) + 0.35 * figure->voice;
  TemperFrame head = temper_frame_move (self->chest, self->build->neck_ahead * ahead, 0,
                                        self->build->neck_up * up);

  head = temper_frame_pitch (temper_frame_play_to_viewer (head, 1), pitch);
  return temper_frame_roll (head, 0.12 * figure->perk * temper_motion_wave (figure, 1));
}

static TemperFrame
resting_head (const TemperQuadruped *self)
{
  const TemperFrame head = temper_frame_move (self->chest, 1.3 * self->build->neck_ahead, 0, 0.04);

  return temper_frame_pitch (temper_frame_play_to_viewer (head, 1.2), -0.15);
}

static double
eating_head_ahead (const TemperBuild *build)
{
  return build->half_length - 0.08 + 1.45 * build->neck_ahead;
}

static TemperFrame
lowered_head (const TemperQuadruped *self)
{
  const double bob = temper_motion_wave (self->figure, 2);
  const TemperFrame head = temper_frame_move (self->ground, eating_head_ahead (self->build), 0,
                                              self->build->head_radius + 0.17 + 0.025 * bob);

  return temper_frame_pitch (temper_frame_play_to_viewer (head, 1.15), EATING_PITCH + 0.07 * bob);
}

/* A body that points up or down the screen is foreshortened, and the map is not: it has to step
 * forward for its nose to be in the food. */
static TemperFrame
step_up_to_food (TemperFrame ground, const TemperBuild *build, double heading, double size)
{
  const double nose = eating_head_ahead (build) + build->snout * cos (EATING_PITCH);
  /* Facing away it stops short, or its head would hide the food. */
  const double reach = build->reach / size - 0.25 * pow (fmax (0, sin (heading)), 3);

  ground.origin = (TemperVector){ reach * cos (heading), -reach * sin (heading), 0 };
  return temper_frame_move (ground, -nose, 0, 0);
}

TemperQuadruped
temper_quadruped_pose (const TemperPuppet *puppet, const TemperFigure *figure,
                       const TemperBuild *build, TemperCoat coat)
{
  TemperQuadruped self = { .figure = figure,
                           .build = build,
                           .coat = coat,
                           .ground = temper_frame_on_ground (figure->heading) };

  if (figure->consuming)
    self.ground = step_up_to_food (self.ground, build, figure->heading, puppet->size);
  pose_spine (&self);
  if (temper_figure_is_asleep (figure))
    self.head.frame = resting_head (&self);
  else
    self.head.frame = figure->consuming ? lowered_head (&self) : raised_head (&self);
  self.head.radius = build->head_radius;
  /* The big head covers the shoulders unless it is both low and turned away. */
  self.head_depth = self.head.frame.origin.z - self.chest.origin.z > -0.07 ? 2 : -2;
  return self;
}

static void
add_leg (const TemperQuadruped *self, TemperPuppet *puppet, int end, int side)
{
  const TemperBuild *build = self->build;
  const double radius = build->leg_radius, stride = temper_motion_stride (self->figure);
  /* In a trot, the legs on a diagonal move together. */
  const double phase = temper_motion_phase (self->figure, build->steps) + (end == side ? G_PI : 0);
  const double brace = 0.05 * self->figure->bristle;
  /* Seen from the side, a far leg would stand exactly behind the near one. */
  const double stagger = -0.05 * side * self->ground.left.z * (1 - stride);
  const double lane = 0.115 - 0.07 * fabs (self->ground.left.z) + brace / 2;
  const TemperFrame foot = temper_frame_move (
      self->ground,
      end * (build->half_length + 0.02 + brace) - 0.08 + stagger +
          0.5 * build->height * stride * sin (phase),
      side * lane, radius + 0.28 * build->height * stride * fmax (0, cos (phase)));
  const TemperVector top =
      temper_frame_at (end > 0 ? self->chest : self->hips, 0, side * 0.85 * lane, -0.05);
  const double shade =
      0.28 * fmax (0, -side * self->ground.left.z - 0.3 * end * self->ground.ahead.z);

  temper_puppet_capsule (puppet, top, radius * (end > 0 ? 1.35 : 1.75), foot.origin, radius * 0.92,
                         temper_colour_darken (self->coat.fur, shade));
  temper_puppet_capsule (puppet, temper_frame_at (foot, 0, 0, -0.005), radius,
                         temper_frame_at (foot, 0.045, 0, -0.012), radius,
                         temper_colour_darken (self->coat.pale, shade));
}

static void
add_legs (const TemperQuadruped *self, TemperPuppet *puppet)
{
  const int near_side = self->ground.left.z > 0 ? 1 : -1;
  const int near_end = self->ground.ahead.z > 0 ? 1 : -1;

  add_leg (self, puppet, -near_end, -near_side);
  add_leg (self, puppet, -near_end, near_side);
  add_leg (self, puppet, near_end, -near_side);
  add_leg (self, puppet, near_end, near_side);
}

/* They lean to either side in turn, so that they show from the front and from behind too. */
static void
add_hackles (const TemperQuadruped *self, TemperPuppet *puppet)
{
  const double length = 2 * self->build->half_length;

  for (int i = 0; i < 2 * HACKLES; i++) {
    const int row = i / 2;
    const double along = row / (HACKLES - 1.0), side = i % 2 == 0 ? 1 : -1;
    const double back =
        self->build->hip_radius + along * (self->build->chest_radius - self->build->hip_radius);
    const TemperFrame root =
        temper_frame_roll (temper_frame_move (self->hips, along * length - 0.03, 0, 0), side * 0.6);
    const double tip = back + self->figure->bristle * (0.11 + 0.07 * along) - 0.02;

    temper_puppet_capsule (puppet, temper_frame_at (root, 0, 0, back - 0.08), 0.075,
                           temper_frame_at (root, -0.05, 0, tip), 0.004, self->coat.dark);
  }
}

static TemperFrame
neck_frame (const TemperQuadruped *self)
{
  const TemperVector span = temper_vector_step (self->head.frame.origin, self->chest.origin, -1);
  const TemperVector ahead = self->ground.ahead, up = self->ground.up;
  const double forwards = span.x * ahead.x + span.y * ahead.y + span.z * ahead.z;
  const double upwards = span.x * up.x + span.y * up.y + span.z * up.z;
  const TemperFrame neck = temper_frame_pitch (self->chest, atan2 (upwards, forwards));

  return temper_frame_move (neck, hypot (forwards, upwards) - 0.95 * self->head.radius, 0, 0);
}

void
temper_quadruped_body (const TemperQuadruped *self, TemperPuppet *puppet)
{
  const TemperBuild *build = self->build;

  temper_puppet_shadow (puppet, self->ground, build->half_length + 0.38, 0.33);
  temper_puppet_piece (puppet, 0, self->coat.dark);
  add_legs (self, puppet);
  if (self->figure->bristle > 0.05)
    add_hackles (self, puppet);
  if (self->head_depth > 0)
    temper_puppet_capsule (puppet, self->chest.origin, build->chest_radius * 0.85,
                           neck_frame (self).origin, build->chest_radius * 0.8, self->coat.fur);
  temper_puppet_capsule (puppet, self->hips.origin, build->hip_radius, self->chest.origin,
                         build->chest_radius, self->coat.fur);
  temper_puppet_outline (puppet);
  temper_face_patch (puppet, (TemperHead){ self->chest, build->chest_radius },
                     (TemperPatch){ 0, -0.2, 0.75, 0.75 }, self->coat.pale);
}

TemperFrame
temper_quadruped_collar (const TemperQuadruped *self, TemperPuppet *puppet, double thickness)
{
  const TemperFrame neck = neck_frame (self);
  const double radius = self->build->chest_radius * 0.9, nearest = atan2 (neck.up.z, neck.left.z);
  TemperVector points[COLLAR_POINTS];

  /* Only the half on the viewer's side of the neck. */
  for (int i = 0; i < COLLAR_POINTS; i++) {
    const double angle = nearest + G_PI * (i / (COLLAR_POINTS - 1.0) - 0.5);

    points[i] = temper_frame_at (neck, 0, radius * cos (angle), radius * sin (angle));
  }
  temper_puppet_piece (puppet, 0.5, self->figure->accent);
  temper_puppet_line (puppet, points, COLLAR_POINTS, thickness / 2, self->figure->accent);
  temper_puppet_outline (puppet);
  return neck;
}

static double
tail_radius (const TemperTail *tail, int joint)
{
  const double along = 2.0 * joint / TAIL_JOINTS - 1;

  return tail->radii[1] + along * along * (tail->radii[along > 0 ? 2 : 0] - tail->radii[1]);
}

/* Seen from behind, a raised tail would be lost against the back. It changes sides a little off
 * north, so that it does not flicker on a walk due north. */
static double
tail_aside (const TemperQuadruped *self, const TemperTail *tail)
{
  const TemperVector ahead = self->ground.ahead;

  return 0.7 * CLAMP (4 * tail->rise, 0, 1) * fmin (0, ahead.z) * copysign (1, ahead.x + 0.15);
}

void
temper_quadruped_tail (const TemperQuadruped *self, TemperPuppet *puppet, TemperTail tail)
{
  const double hip = self->build->hip_radius, step = tail.length / TAIL_JOINTS;
  const double swing = tail.swing + tail_aside (self, &tail);
  /* A tucked tail lies against the near haunch, where it can be seen. */
  const bool in_front = self->ground.ahead.z < (self->figure->cower > 0.6 ? 0.5 : -0.4);
  TemperFrame joint = temper_frame_move (self->hips, -0.85 * hip, 0, 0.4 * hip);

  joint = temper_frame_roll (temper_frame_yaw (joint, G_PI + swing), -0.7 * swing);
  joint = temper_frame_pitch (joint, tail.rise);
  temper_puppet_piece (puppet, in_front ? 3 : -3, self->coat.dark);
  for (int i = 0; i < TAIL_JOINTS; i++) {
    const TemperFrame next = temper_frame_move (joint, step, 0, 0);

    temper_puppet_capsule (puppet, joint.origin, tail_radius (&tail, i), next.origin,
                           tail_radius (&tail, i + 1),
                           i < TAIL_JOINTS - 1 ? tail.colour : tail.tip);
    joint = temper_frame_pitch (next, tail.curl / (TAIL_JOINTS - 1));
  }
  temper_puppet_outline (puppet);
}

double
temper_quadruped_head_depth (const TemperQuadruped *self, TemperVector point)
{
  return self->head_depth + point.z - self->head.frame.origin.z;
}

void
temper_quadruped_whiskers (const TemperQuadruped *self, TemperPuppet *puppet, TemperFrame muzzle,
                           double length)
{
  const double lift = TEMPER_BY_MOOD (self->figure, 0, -0.2, 0.15, 0.15, -0.45);

  for (int side = -1; side <= 1; side += 2) {
    const TemperVector root = temper_frame_at (muzzle, 0, side * 0.1, 0);

    temper_puppet_piece (puppet, temper_quadruped_head_depth (self, root), TEMPER_INK);
    for (int i = -1; i <= 1; i++) {
      const TemperVector ends[] = { temper_frame_at (muzzle, 0, side * 0.1, 0.015 * i),
                                    temper_frame_at (muzzle, -0.04, side * length,
                                                     length * (lift / 2 + 0.2 * i)) };

      temper_puppet_line (puppet, ends, 2, 0.006, temper_colour_darken (self->coat.pale, 0.55));
    }
  }
}
