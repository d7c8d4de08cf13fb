#pragma once

#include "cli/cli.h"
#include "model/model.h"
#include "paint/export.h"

/* A file that a command writes, or standard output for "-". It is written beside its place and
 * moved there when closed, so a write that fails leaves an older file whole. */
typedef struct {
  char *path; /* NULL if it is not wanted */
  char *draft;
  FILE *file;
  int failure;        /* the first errno */
  bool is_plain_file; /* once opened: no device, pipe or link, so things can stand beside it */
  bool holds_older;   /* the file behind a link, which is emptied only by the first write */
  bool keeps_draft;   /* as PATH.partial, which is appended to and outlives a failure */
} TemperOutput;

#define TEMPER_KEPT_DRAFT ".partial"

bool temper_output_is_standard (const TemperOutput *self);

/* Whether it will be written beside its place: it is new, or a plain file. */
bool temper_output_has_draft (const TemperOutput *self);

bool temper_is_same_file (const char *a, const char *b);

/* Refuses outputs that are the same file as each other or as a source of the model, which may be
 * NULL. Opening checks too. These print what is wrong. */
bool temper_outputs_check (const TemperOutput *outputs, int count, const TemperModel *model);
bool temper_outputs_open (TemperOutput *outputs, int count, const TemperModel *model);
bool temper_output_close (TemperOutput *self);

/* Writes the whole of an open file, and closes it. */
bool temper_output_put_text (TemperOutput *self, const char *text);
bool temper_output_put_bytes (TemperOutput *self, GBytes *bytes);

/* An image is of the format that its name ends in, or PNG on standard output. Checking refuses any
 * other ending. Putting takes NULL for an image that could not be drawn. */
bool temper_output_check_image (const TemperOutput *self);
TemperImageFormat temper_output_image_format (const TemperOutput *self);
bool temper_output_put_image (TemperOutput *self, GBytes *image);

/* Opens, writes and closes one file. */
bool temper_output_save (const char *path, const char *text);

/* False once a write has failed. */
bool temper_output_write (TemperOutput *self, const void *data, gsize size);

/* Discards whatever was not closed. */
void temper_output_clear (TemperOutput *self);
