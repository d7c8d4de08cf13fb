#pragma once

/* What the stages of loading share. Each stage reports what is wrong and goes on, so that one
 * check shows every mistake. */

#include "model/amygdala.h"
#include "model/expr.h"
#include "scenario/load.h"
#include "scenario/node.h"

/* A blueprint whose parts are declared but whose expressions are not yet compiled. */
typedef struct {
  TemperBlueprint *blueprint;
  const TemperNode *node;
  GHashTable *nodes; /* by part */
  TemperSeverity severity;
} TemperDraft;

typedef struct {
  TemperModel *model;
  TemperArena *scratch;
  TemperDiagnostics *diagnostics;
  const char *path;
  TemperNode *root;
  TemperNode *standing;                 /* what every agent starts from */
  TemperNode *commons;                  /* the scents and networks of all files */
  const TemperStoredNetwork **networks; /* by child of commons; NULL until read */
  GPtrArray *kinds;                     /* nodes: the built-in ones first */
  GPtrArray *drafts;
  GArray *overrides;
  GHashTable *searches;           /* for every scope */
  int n_excused;                  /* complaints that were only warnings */
  const TemperDraft *draft;       /* the one being worked on, if any */
  GHashTable *unsaved;            /* as in the options */
  const TemperAttribute *include; /* the file being read, unless it is the first */
  bool is_short;                  /* of memory */
} TemperLoader;

/* NULL unless an editor has a newer text than the file. */
const char *temper_loader_find_unsaved (const TemperLoader *self, const char *real_path);

/* The stages, in order. */
void temper_loader_read_root (TemperLoader *self, const char *text); /* leaves NULL if it fails */
void temper_loader_gather (TemperLoader *self);
void temper_loader_read_world (TemperLoader *self);
bool temper_loader_cast (TemperLoader *self); /* false if it had to stop, and there is no cast */
void temper_loader_compile (TemperLoader *self, const TemperDraft *draft);
void temper_loader_read_timeline (TemperLoader *self);
void temper_loader_lay_rows (TemperLoader *self);

TemperBlueprint *temper_loader_declare (TemperLoader *self, const TemperNode *node, bool is_agent,
                                        int kind, TemperSeverity severity);
void temper_loader_read_experiment (TemperLoader *self, const TemperNode *node);
void temper_loader_compile_plan (TemperLoader *self, TemperScope *scope, TemperPlan *plan);

/* The path that a <set> or <stir> changes. */
const TemperExpr *temper_loader_compile_change (TemperLoader *self, TemperScope *scope,
                                                const TemperNode *node);

/* Overrides */
void temper_loader_parse_overrides (TemperLoader *self, const char *const *texts);
bool temper_loader_has_overrides (const TemperLoader *self, const char *key);
TemperNode *temper_loader_apply_overrides (TemperLoader *self, const char *key, TemperNode *node);
void temper_loader_override_scenario (TemperLoader *self);
void temper_loader_report_unused_overrides (TemperLoader *self);

/* Fills in the effects or, if that is NULL, warns of the overrides that reach nothing. */
void temper_loader_report_effects (TemperLoader *self, struct TemperEffect *effects);

/* Call before the node, which lies in the owner, gets its new value. */
void temper_loader_note_effect (TemperLoader *self, struct TemperEffect *effect,
                                const TemperNode *owner, const TemperNode *node,
                                TemperSetting setting);

/* Whether some thing has the attribute whose name is this very pointer. */
bool temper_loader_reaches_a_thing (const TemperLoader *self, const char *attribute_name);

/* Checks that every stage needs */
void temper_loader_complain (TemperLoader *self, TemperPlace place, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void temper_loader_complain_in (TemperLoader *self, const TemperAttribute *attribute,
                                const char *problem);
void temper_loader_complain_of_name (TemperLoader *self, const TemperAttribute *attribute,
                                     const TemperNearest *nearest);

/* Whether so many more bytes can be had. The first no is an error, and ends the load. */
bool temper_loader_has_room (TemperLoader *self, gsize size);

/* False once memory is short, or no more errors can be listed. Every long loop asks. */
bool temper_loader_can_go_on (TemperLoader *self);

/* False if an attribute is missing, which is an error, or if memory is short. */
bool temper_loader_check_required (TemperLoader *self, const TemperNode *node);

/* False for NULL, and for what is known to be wrong: a kind's mistake would otherwise be worked out
 * again for each of its agents. */
bool temper_loader_should_read (TemperLoader *self, const TemperAttribute *attribute);

/* Which one of several attributes is given. None or two is an error. The list ends in NONE. */
TemperSetting temper_loader_one_of (TemperLoader *self, const TemperNode *node,
                                    const TemperSetting *settings);

/* These give NULL or TEMPER_NONE for an attribute that is absent or wrong. */
const TemperExpr *temper_loader_expr (TemperLoader *self, TemperScope *scope,
                                      const TemperNode *node, TemperSetting setting);
const TemperExpr *temper_loader_thing (TemperLoader *self, TemperScope *scope,
                                       const TemperNode *node, TemperSetting setting);
int temper_loader_kind (TemperLoader *self, const TemperNode *node, TemperSetting setting);
int temper_loader_part (TemperLoader *self, const TemperNode *node, TemperSetting setting,
                        TemperElement element);
int temper_loader_named_part (TemperLoader *self, const TemperAttribute *attribute,
                              TemperElement element);
GArray *temper_loader_terms (TemperLoader *self, const TemperAttribute *list); /* of TemperTerm */

/* For the draft being worked on. Without a prefix, or without a name, a part has no path. */
TemperPart *temper_loader_add_part (TemperLoader *self, const TemperNode *node, const char *prefix,
                                    int index);
void temper_loader_enter_path (TemperLoader *self, TemperPart *part, const char *prefix,
                               const char *name);
const TemperNode *temper_loader_node_of (const TemperLoader *self, const TemperPart *part);
const double *temper_loader_starting_row (TemperLoader *self); /* of the slots so far */
void temper_loader_compile_formulas (TemperLoader *self, TemperScope *scope,
                                     const TemperPart *part);

/* A copy that lives as long as the model. Takes NULL. */
const char *temper_loader_keep (TemperLoader *self, const char *text);
