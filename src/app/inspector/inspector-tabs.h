#pragma once

#include "app/session/session.h"

/* A tab of the inspector. A model adds its own as one row of the table in inspector-tabs.c. */
typedef struct {
  const char *title;                                                   /* untranslated */
  bool (*is_for) (const TemperModel *model, const TemperThing *thing); /* NULL: for no thing */
  GtkWidget *(*make) (TemperSession *session, TemperThingId thing);

  /* Appends whatever of a thing the page's widgets were made for. The page is made anew only when
   * that changes, so a control outlives the runs that it causes. May be NULL. */
  void (*outline) (GString *outline, const TemperThing *thing);

  /* Whether a thing opens on this tab until the user chooses one. The first wins. May be NULL. */
  bool (*leads) (const TemperThing *thing);
  bool tunes;        /* it has sliders, whose reach is shown above it */
  bool shows_pinned; /* it is made anew for another pinned agent too */
} TemperInspectorTab;

extern const TemperInspectorTab temper_inspector_tabs[];
extern const int temper_n_inspector_tabs;

/* A set of new strings, which name what is unfolded. It lasts until another file is opened. */
GHashTable *temper_inspector_folds (TemperSession *session);

/* The pinned agent, unless there is none or it is this one. */
const TemperThing *temper_inspector_pinned_beside (TemperSession *session, TemperThingId thing);
