/* The rows of settings-table.h for saved experiments. */
/* clang-format off */

SETTING (DESIGN, "design", IN (EXPERIMENT), CHOICE,
         N_("Design"), N_("How the points are chosen: every combination, a Latin hypercube, or for Morris’s or Sobol’s sensitivity."), CHOICES ("grid", "latin", "morris", "sobol"))
SETTING (SAMPLES, "samples", IN (EXPERIMENT), INTEGER,
         N_("Samples"), N_("The points of a Latin hypercube (by default 100), the trajectories of Morris (20) or the blocks of Sobol (512)."), OPTIONAL, RANGE (2, 1e7))
SETTING (N_SEEDS, "seeds", IN (EXPERIMENT), INTEGER,
         N_("Seeds"), N_("Every point is run with the seeds from 1 to this."), DEFAULT (1), RANGE (1, 1e6))
SETTING (VARIED, "path", IN (VARY), TEXT,
         N_("Path"), N_("The setting to vary, such as Max.fear.threshold."), REQUIRED)
SETTING (LOW, "low", IN (VARY), TEXT,
         N_("Low"), N_("The first value, in any unit that the setting takes."), REQUIRED)
SETTING (HIGH, "high", IN (VARY), TEXT,
         N_("High"), N_("The last value, in any unit that the setting takes."), REQUIRED)
SETTING (N_VALUES, "count", IN (VARY), INTEGER,
         N_("Count"), N_("How many values a grid takes, evenly spaced from “low” to “high”."), OPTIONAL, RANGE (1, 1e7))
