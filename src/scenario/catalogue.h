#pragma once

#include "model/model.h"

/* What a user can pick in place of typing a path or an expression. */

typedef enum {
  TEMPER_CATALOGUE_SETTINGS,   /* paths of numbers that an experiment can vary */
  TEMPER_CATALOGUE_CONDITIONS, /* expressions that are true or false */
  TEMPER_CATALOGUE_QUANTITIES, /* those, and expressions that are numbers */
} TemperCatalogueSort;

typedef struct {
  int depth; /* 0 for an agent, object or kind */
  const char *title, *detail;
  const char *text;  /* NULL for a branch */
  bool is_condition; /* of an expression */
  double low, high;  /* of a setting: a range worth trying, which holds its value */
} TemperListing;

/* A tree, each branch followed by what is under it. Of a crowd only the first few are listed. */
typedef struct {
  TemperArena *arena;
  TemperListing *listings;
  int n_listings;
} TemperCatalogue;

TemperCatalogue *temper_catalogue_new (const TemperModel *model, TemperCatalogueSort sort);
void temper_catalogue_free (TemperCatalogue *self);

/* Whether each word of the query is in the listing's text or title, in any case. */
bool temper_listing_matches (const TemperListing *self, const char *query);

/* The range that a setting with this value is offered with. */
void temper_setting_useful_range (TemperSetting setting, double value, double *low, double *high);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TemperCatalogue, temper_catalogue_free)
