#pragma once

/* Applies high-contrast.css whenever the desktop asks for high contrast. Call it once.
 * libadwaita would do so for a file named style-hc.css, but 1.9 warns of that, and 1.2 lacks the
 * media queries that replace it. */
void temper_follow_high_contrast (void);
