#pragma once

/* Gives screen readers the names and values that GTK's own widgets lose or garble. Call it once. */
void temper_restore_lost_names (void);
