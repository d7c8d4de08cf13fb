#pragma once

#include "app/experiments/lab.h"
#include "paint/plots/findings.h"

/* The parts of the Experiments page. Each follows the lab by itself. */

/* The design, with a bar to start and watch it, and to keep it in the scenario. */
GtkWidget *temper_design_view_new (TemperLab *lab);
GtkWidget *temper_results_view_new (TemperLab *lab);
GtkWidget *temper_tuning_view_new (TemperLab *lab);

/* The design is the caller's, who tells of each change of it. */
GtkWidget *temper_work_bar_new (TemperLab *lab, TemperDesign *const *design);
void temper_work_bar_check (GtkWidget *bar);

/* Opens the runs behind a mark one at a time, and says which is open.
 *
 * Signal: "ring" (int id), with the mark of the run that is open or TEMPER_NONE. */
GtkWidget *temper_run_bar_new (TemperLab *lab);
void temper_run_bar_open_mark (GtkWidget *bar, const TemperFindings *findings, int id);
void temper_run_bar_open_run (GtkWidget *bar, const TemperFindings *findings, int run);

/* Tells it that the plot is now another, or with NULL that there is none. */
void temper_run_bar_follow (GtkWidget *bar, const TemperFindings *findings);

/* Asks where, then writes the results as they are now, with their manifest. The sort is "png",
 * "svg", "pdf", "csv", or "indices" for the sensitivity as CSV. */
void temper_export_results (GtkWidget *view, const TemperLabWork *work,
                            const TemperFindings *findings, const char *sort);
