#pragma once

#include "experiment/results.h"

/* What stands beside an export to say how it was made: version, scenario hash, design and seeds. */

/* Where an export's manifest goes, as a new string. */
char *temper_manifest_path (const char *export_path);

/* The manifest of the rows that are done, as a new string. */
char *temper_manifest_text (const TemperSubject *subject, const TemperResults *results);
