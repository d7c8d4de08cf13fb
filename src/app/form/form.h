#pragma once

#include "app/session/session.h"
#include "scenario/heritage.h"

/* A row for each attribute that an element can have, from the settings table. It shows what is
 * inherited, and follows the document. The address is copied with its names. */
GtkWidget *temper_form_new (TemperSession *session, const TemperAddress *address);

/* The same without some settings, which are shown elsewhere. The list ends in TEMPER_SETTING_NONE.
 */
GtkWidget *temper_form_new_without (TemperSession *session, const TemperAddress *address,
                                    const TemperSetting *left_out);

/* The document as it stands, over the kinds of the run that is shown. NULL while there is no run.
 */
TemperHeritage *temper_session_dup_heritage (TemperSession *session);

/* A copy whose names are kept in the chunk. */
TemperAddress temper_address_keep (const TemperAddress *self, GStringChunk *names);
