#pragma once

#include <glib.h>

/* Points in the unit cube. Each is a function of its number alone, so shards need share nothing. */

enum { TEMPER_MOST_DIMENSIONS = 64 };

/* Uniform from 0 up to 1; a hash of its arguments. */
double temper_sample_uniform (const char *purpose, guint64 stream, guint64 draw);

/* A coordinate of a point of a Latin hypercube: each of n_points slices holds one point. */
double temper_sample_latin (int point, int n_points, int dimension);

/* A coordinate of a point of a Sobol sequence with a digital shift. */
double temper_sample_sobol (int point, int dimension);

/* A coordinate after so many steps of one of Morris's trajectories, on four levels. Each step moves
 * one dimension by two of them. */
double temper_sample_morris (int trajectory, int n_steps, int dimension, int n_dimensions);

/* The step, from 0, that moves the dimension. */
int temper_sample_morris_step (int trajectory, int dimension, int n_dimensions);
