#pragma once

#include "engine/sim.h"

/* Appends a text cell, quoted where needed, and in a form that no spreadsheet takes for a formula.
 */
void temper_csv_append_text (GString *line, const char *text);

#define TEMPER_EVENTS_HEADER "id,time,agent,kind,name,target,value,causes\n"
void temper_csv_append_event (GString *line, const TemperModel *model, const TemperEvent *event);

/* The columns of a table of readings. */
typedef struct TemperColumns TemperColumns;

/* Without expressions, every gauge of every agent. NULL, with diagnostics, if one is wrong. */
TemperColumns *temper_columns_new (const TemperModel *model, const char *const *expressions,
                                   TemperDiagnostics *diagnostics);
void temper_columns_free (TemperColumns *self);
void temper_columns_append_header (const TemperColumns *self, GString *line);
void temper_columns_append_row (const TemperColumns *self, TemperSim *sim, GString *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperColumns, temper_columns_free)
