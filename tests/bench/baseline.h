#pragma once

#define BENCH_DENSITY 0.02 /* birds a square metre */

enum { BENCH_STEPS = 100, BENCH_SIGHT = 5 };

/* Flocking on a torus and nothing else. Returns a sum of the places, so the work cannot be skipped.
 */
double bench_baseline_flock (int count);
