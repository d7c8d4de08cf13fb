#pragma once

#include "model/settings.h"

/* Where a cursor stands in a text that may be half written, and so cannot be parsed. */

typedef enum {
  TEMPER_CARET_IDLE, /* in a comment, or wherever else nothing can be said */
  TEMPER_CARET_CONTENT,
  TEMPER_CARET_TAG,
  TEMPER_CARET_END_TAG,
  TEMPER_CARET_ATTRIBUTE,
  TEMPER_CARET_VALUE,
} TemperCaretZone;

/* Stands for no element, and for one that the format does not have. */
#define TEMPER_NO_ELEMENT TEMPER_N_ELEMENTS

typedef struct {
  TemperCaretZone zone;
  int depth;                        /* how many elements are open around the tag or content */
  TemperElement parent, element;    /* the innermost of those, and the tag's own */
  TemperSetting setting;            /* whose name or value it is in */
  bool is_given[TEMPER_N_SETTINGS]; /* elsewhere in the tag */

  char *word;     /* the whole name that it touches, or "" */
  char *typed;    /* the part of that before the cursor */
  char *path;     /* what leads up to the word: "Max.fear" for Max.fear.on, or "" */
  char *function; /* whose first argument the word is, or "" */
  bool is_called; /* a bracket follows the word */

  /* The child of the root that it is in. Each name is NULL if it is not given. */
  TemperElement owner;
  char *owner_name, *owner_kind;
  char *agent; /* the tag's own attribute of that name */
} TemperCaret;

/* The offset counts bytes. */
void temper_caret_read (TemperCaret *self, const char *text, int offset);
void temper_caret_clear (TemperCaret *self);

/* The bytes that declare the thing or group of this name. False if none do. */
bool temper_text_find_thing (const char *text, const char *name, int *start, int *end);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TemperCaret, temper_caret_clear)
