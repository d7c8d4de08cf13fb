#pragma once

#include "scenario/heritage.h"

/* Edits of what may be inherited. The model is that of the text, or of one shortly before it. */

/* Content replaces content, so before anything inside an inherited plan or concern can change, the
 * declaration needs a copy of it all. The address leads to that plan or concern, or into it. True
 * if the text now has its content, whether or not it had before; an inherited one without a name
 * cannot be replaced. */
bool temper_edit_adopt (TemperEdit *self, const TemperModel *model, const TemperAddress *address);

/* Sets an attribute as a form does: it adopts what it must, has references follow a thing's new
 * name, and drops an attribute that cannot stand beside this one. NULL removes it. */
bool temper_edit_assign (TemperEdit *self, const TemperModel *model, const TemperAddress *address,
                         const char *value);
