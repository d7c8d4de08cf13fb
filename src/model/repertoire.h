#pragma once

#include "model/blueprint.h"
#include "model/gesture.h"
#include "theory/choquet.h"
#include "theory/composite.h"

/* An agent's <repertoire>: what it wants, what it notices, and what it can do about it. */

enum {
  TEMPER_MOST_WILLS = TEMPER_MOST_CRITERIA,
  TEMPER_MOST_WILL_GROUPS = TEMPER_MOST_CRITERIA_SETS - 1,
  TEMPER_MOST_CONTEXTS = 256,
  TEMPER_MOST_ATOMS = 1024,
};

typedef struct {
  int parent;
  TemperSlot interaction;
} TemperWillGroup;

typedef struct {
  const TemperPart *part;
  bool is_enabled;
  int group;
  int gauge; /* that it follows, if "follow" names one and no more */
  TemperSlot weight, start, base, gain, follow;
} TemperWill;

/* A row of one of the tables: a <serves>, <suits> or <affects>. */
typedef struct {
  const TemperPart *part;
  int index; /* the will or the context */
  TemperSlot value, effect;
} TemperLink;

typedef struct {
  const TemperPart *part;
  const TemperExpr *when;
  TemperLink *wills;
  int n_wills;
} TemperStimulus;

typedef enum {
  TEMPER_CATEGORY_TIME,
  TEMPER_CATEGORY_PLACE,
  TEMPER_CATEGORY_OBJECT,
  TEMPER_N_CATEGORIES
} TemperCategory;

/* A <context>. */
typedef struct {
  const TemperPart *part;
  bool is_enabled;
  TemperCategory category;
  const TemperExpr *when, *object;
} TemperCircumstance;

typedef struct {
  const TemperPart *part;
  bool is_enabled;
  TemperBodyPart body_part;
  TemperGesture gesture;
  const TemperExpr *object;
  TemperSlot distance, wander, elsewhere;
  TemperLink *wills, *contexts;
  int n_wills, n_contexts;
  TemperParallel goes_with_parts; /* any atom of these */
  int *goes_with, n_goes_with;    /* and these atoms */
} TemperAtom;

struct TemperRepertoire {
  const TemperPart *part;
  bool is_composite;
  TemperSlot similarity, nearby, context_interaction;
  TemperSlot category_weights[TEMPER_N_CATEGORIES];
  bool has_category[TEMPER_N_CATEGORIES];
  TemperWillGroup *groups; /* the first is the repertoire itself */
  TemperWill *wills;
  TemperStimulus *stimuli;
  TemperCircumstance *contexts;
  TemperAtom *atoms;
  int n_groups, n_wills, n_stimuli, n_contexts, n_atoms;
};

/* Atoms that are done together: by part of the body, an atom or TEMPER_NONE. */
typedef struct {
  gint16 atoms[TEMPER_N_BODY_PARTS];
} TemperBehaviour;

#define TEMPER_NO_BEHAVIOUR ((TemperBehaviour){ { TEMPER_NONE, TEMPER_NONE, TEMPER_NONE } })

int temper_behaviour_count (TemperBehaviour self);
bool temper_behaviour_equal (TemperBehaviour a, TemperBehaviour b);

/* Only its atoms of these parts. */
TemperBehaviour temper_behaviour_select (TemperBehaviour self, TemperParallel parts);

/* The atoms' names from face to feet, with the separator between. */
void temper_behaviour_append_names (GString *out, const TemperRepertoire *repertoire,
                                    TemperBehaviour self, const char *separator);

/* Whether the "with" of each allows the other. */
bool temper_atoms_go_together (const TemperAtom *a, const TemperAtom *b);
