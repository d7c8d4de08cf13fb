#pragma once

#include "scenario/effects.h"

/* What an experiment is done on: a scenario's texts as they were when it was loaded. Later changes
 * to the files do not reach it. It never changes, so threads share it. */
typedef struct TemperSubject TemperSubject;

/* The overrides, which may be NULL, are those that the model was loaded with. */
TemperSubject *temper_subject_new (TemperModel *model, const char *const *overrides);
TemperSubject *temper_subject_ref (TemperSubject *self);
void temper_subject_unref (TemperSubject *self);

TemperModel *temper_subject_model (const TemperSubject *self);
const TemperSource *temper_subject_source (const TemperSubject *self);
const char *const *temper_subject_overrides (const TemperSubject *self);

/* The SHA-256 of the scenario's text and its includes, in hexadecimal. */
const char *temper_subject_hash (const TemperSubject *self);

/* The model with more overrides, each PATH=VALUE. NULL, with diagnostics, if one is wrong. */
TemperModel *temper_subject_load (const TemperSubject *self, const char *const *overrides,
                                  TemperDiagnostics *diagnostics);

/* The same, with what each of those overrides did. */
TemperModel *temper_subject_load_with_effects (const TemperSubject *self,
                                               const char *const *overrides, TemperEffect *effects,
                                               TemperDiagnostics *diagnostics);

/* Writes overrides into the subject's text, or a later one, so that it runs as it would with them.
 * False, with nothing written, if one is wrong there. */
bool temper_subject_write (const TemperSubject *self, const char *const *overrides,
                           TemperEdit *edit);

/* The setting that a path names and its present value, which is NAN for a formula. False, with
 * diagnostics, if the path is wrong, takes no number or would change nothing. */
bool temper_subject_find_setting (const TemperSubject *self, const char *path,
                                  TemperSetting *setting, double *value,
                                  TemperDiagnostics *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperSubject, temper_subject_unref)
