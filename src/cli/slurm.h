#pragma once

#include "experiment/design.h"

typedef struct {
  const TemperSubject *subject;
  const TemperDesign *design;
  int n_shards;
  const char *csv;
  const char *sensitivity, *chart; /* each may be NULL */
} TemperSlurmJob;

/* A shell script that submits the sweep as a job array, and a job that merges its shards. */
char *temper_slurm_script (const TemperSlurmJob *job);
