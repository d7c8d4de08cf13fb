#pragma once

#include "base/source.h"

typedef enum { TEMPER_WARNING, TEMPER_ERROR } TemperSeverity;

typedef struct {
  TemperSeverity severity;
  char *path;       /* NULL when no file is at fault */
  int line, column; /* 0 when the file as a whole is */
  char *message;    /* the cause, then the mend */
} TemperDiagnostic;

/* A list without repeats: a fault in a kind is reported once, not once for each agent. */
typedef struct TemperDiagnostics TemperDiagnostics;

TemperDiagnostics *temper_diagnostics_new (void);
void temper_diagnostics_free (TemperDiagnostics *self);

void temper_diagnostics_add (TemperDiagnostics *self, TemperSeverity severity, TemperPlace place,
                             const char *format, ...) G_GNUC_PRINTF (4, 5);
void temper_diagnostics_add_for_file (TemperDiagnostics *self, const char *path,
                                      const char *message);
void temper_diagnostics_add_copy (TemperDiagnostics *self, const TemperDiagnostic *item);

int temper_diagnostics_count (const TemperDiagnostics *self);
int temper_diagnostics_count_errors (const TemperDiagnostics *self);

/* True once so many errors are listed that looking for more helps nobody. */
bool temper_diagnostics_is_full (const TemperDiagnostics *self);

/* Whether an error is listed at just this place. */
bool temper_diagnostics_has_error_at (const TemperDiagnostics *self, TemperPlace place);

/* In the order of their places in the files. */
const TemperDiagnostic *temper_diagnostics_get (const TemperDiagnostics *self, int index);

/* A line each, as file:line:column: error: cause. */
char *temper_diagnostics_to_text (const TemperDiagnostics *self);

/* The first few errors on one line, without their files’ folders. */
char *temper_diagnostics_summarise (const TemperDiagnostics *self);

#define temper_error_at(diagnostics, place, ...)                                                   \
  temper_diagnostics_add (diagnostics, TEMPER_ERROR, place, __VA_ARGS__)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperDiagnostics, temper_diagnostics_free)
