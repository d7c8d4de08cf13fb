#pragma once

/* The sums behind the choice of a plan and behind a contest, for showing a run. */

#include "engine/sim.h"

/* It adds factor * value to a force. */
typedef struct {
  TemperSetting need;
  TemperRole role;
  double value, factor;
} TemperMotiveTerm;

/* An array of TemperMotiveTerm, primary needs first. Empty for a plan without a motive. */
GArray *temper_sim_motive_terms (TemperSim *self, TemperThingId agent, int plan);

typedef struct {
  TemperThingId agent;
  int plan;
  double force;
  int die;
  int roll;       /* what it rolls in this tick */
  bool is_preset; /* the roll is given by "against_roll" */
} TemperSide;

typedef struct {
  TemperSide own, other;
  double share_of_ties; /* the own side's: 0 unless each plan contests the other */
  double chance;        /* before the dice are rolled */
  bool wins;
} TemperContest;

/* How a <contest> step would go in this tick. False if there is no opponent. */
bool temper_sim_contest (TemperSim *self, TemperThingId agent, int step, TemperContest *contest);
