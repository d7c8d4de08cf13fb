#pragma once

#include "model/settings.h"

/* Changes to a scenario's text that touch nothing but their own span. */

/* Replaces the bytes from start to end. */
typedef struct {
  int start, end;
  char *text;
} TemperSplice;

typedef struct {
  TemperElement element;
  const char *name; /* NULL for one that stands only once */
} TemperCrumb;

/* An attribute, by the way down to its element from the root. */
typedef struct {
  TemperCrumb crumbs[2];
  int n_crumbs;
  TemperSetting setting;
} TemperAddress;

/* Sets an attribute, or removes it if value is NULL. Elements missing on the way are added; a
 * missing kind is added as extending the built-in one of its name. False if there is nothing to
 * change, or the text is not well-formed. */
bool temper_edit_set (const char *text, const TemperAddress *address, const char *value,
                      TemperSplice *splice);

void temper_splice_clear (TemperSplice *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TemperSplice, temper_splice_clear)
