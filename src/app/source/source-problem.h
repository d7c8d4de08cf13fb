#pragma once

#include "app/session/document.h"

/* A row of a list of problems, which can be activated if its file is open. */
GtkWidget *temper_problem_row_new (TemperDocument *document, const TemperDiagnostic *problem);
