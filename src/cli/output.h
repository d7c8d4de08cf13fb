#pragma once

#include "cli/cli.h"
#include "model/model.h"

/* A file that a command writes, or standard output for "-". It is written beside its place and
 * moved there when closed, so a write that fails leaves an older file whole. */
typedef struct {
  char *path; /* NULL if it is not wanted */
  char *draft;
  FILE *file;
  int failure; /* the first errno */
} TemperOutput;

bool temper_output_is_standard (const TemperOutput *self);

/* Refuses outputs that are the same file as each other or as a source. These print what is wrong.
 */
bool temper_outputs_open (TemperOutput *outputs, int count, const TemperModel *model);
bool temper_output_close (TemperOutput *self);

/* False once a write has failed. */
bool temper_output_write (TemperOutput *self, const void *data, gsize size);

/* Discards whatever was not closed. */
void temper_output_clear (TemperOutput *self);
