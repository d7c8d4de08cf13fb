#pragma once

#include "base/arena.h"
#include "base/diagnostics.h"
#include "model/blueprint.h"

/* A file as a tree of elements, with the byte spans that errors and edits need. */

typedef struct {
  const char *name;           /* as written */
  const char *text;           /* the value, decoded and without surrounding space */
  double number;              /* NAN for text and expressions */
  TemperSetting setting : 16; /* TEMPER_SETTING_NONE, and maybe no text, if it is not ours */
  bool is_broken;             /* given, but already reported as wrong */
  int origin;                 /* as in TemperSlotInfo */
  TemperPlace place;
  int value_start, value_end; /* between the quotes */
} TemperAttribute;

typedef struct TemperNode TemperNode;

struct TemperNode {
  const char *tag;  /* as written */
  const char *key;  /* the folded name, if it has one */
  const char *text; /* its character content, unless that is blank */
  TemperElement element;
  bool is_standing; /* an appraisal rule for every agent that has its emotion */
  bool yields_name; /* a kind whose name a scenario that does not use it may take */
  TemperAttribute *attributes;
  TemperNode **children;
  int n_attributes, n_children;

  TemperPlace place;              /* of the "<" */
  int attributes_end;             /* after the last attribute, or the tag's name */
  int content_start, content_end; /* equal to end in <tag/> */
  int end;
};

/* Parses a source and checks each element and attribute by itself. What is wrong is reported and
 * left out. NULL if nothing can be made of the file or it has too many errors to list; also,
 * without an error, if the arena has no room. */
TemperNode *temper_node_read (TemperArena *arena, const TemperSource *source,
                              TemperDiagnostics *diagnostics);

/* NULL if it is not given, or is broken. */
const TemperAttribute *temper_node_get (const TemperNode *self, TemperSetting setting);
bool temper_node_has (const TemperNode *self, TemperSetting setting);
const char *temper_node_text (const TemperNode *self, TemperSetting setting);

/* The given number, or else the default. */
double temper_node_number (const TemperNode *self, TemperSetting setting);

/* The attribute that tells it from its siblings. */
TemperSetting temper_naming_setting (TemperElement element);
const char *temper_node_name (const TemperNode *self);
bool temper_node_is_enabled (const TemperNode *self);

/* The first child of one of these elements; with a key, the one of that name. */
TemperNode *temper_node_child (const TemperNode *self, TemperElementSet elements, const char *key);

/* The number of children if it is none of them. */
int temper_node_position (const TemperNode *self, const TemperNode *child);

/* A child by name, or one that stands in its groups. */
TemperNode *temper_node_member (const TemperNode *self, TemperElement element, const char *key);

/* The elements whose names must differ from this one's among its siblings. */
TemperElementSet temper_name_space (TemperElement element);

/* Two siblings are the same part if they have one name in one space, or their element stands once.
 * Only such nodes have an identity, and can be keys of this table. */
bool temper_node_has_identity (const TemperNode *self);
GHashTable *temper_identities_new (void);

TemperNode *temper_node_new (TemperArena *arena, TemperElement element, TemperPlace place);
void temper_node_put (TemperNode *self, TemperArena *arena, const TemperAttribute *attribute);
void temper_node_set_origin (TemperNode *self, int origin);
