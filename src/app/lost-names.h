#pragma once

/* Gives back to screen readers the names that newer versions of GTK lose. Call it once. */
void temper_restore_lost_names (void);
