#pragma once

/* Files that are deleted if a signal ends the program, as Ctrl+C or a closed pipe does. A path is
 * borrowed until it is forgotten. Both are for the main thread. */
void temper_drafts_add (const char *path);
void temper_drafts_forget (const char *path);
