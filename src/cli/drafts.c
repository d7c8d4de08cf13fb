#include "cli/drafts.h"

#include <glib.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

/* More than any command has open at once. */
static _Atomic (const char *) drafts[16];

/* A process that marks one file inherits the list, but not the drafts. */
static _Atomic pid_t owner;

static void
delete_drafts (int number)
{
  for (gsize i = 0; i < G_N_ELEMENTS (drafts) && getpid () == owner; i++) {
    const char *path = drafts[i];
    if (path)
      unlink (path);
  }
  raise (number);
}

/* A signal that is ignored, or that a command catches in order to stop tidily, is left alone. */
static void
catch_endings (void)
{
  static const int endings[] = { SIGHUP, SIGINT, SIGPIPE, SIGTERM };
  const struct sigaction action = { .sa_handler = delete_drafts, .sa_flags = SA_RESETHAND };
  struct sigaction present;

  owner = getpid ();
  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (sigaction (endings[i], NULL, &present) == 0 && present.sa_handler == SIG_DFL)
      sigaction (endings[i], &action, NULL);
}

static void
replace (const char *old, const char *new)
{
  for (gsize i = 0; i < G_N_ELEMENTS (drafts); i++) {
    if (drafts[i] == old) {
      drafts[i] = new;
      return;
    }
  }
}

void
temper_drafts_add (const char *path)
{
  catch_endings ();
  replace (NULL, path);
}

void
temper_drafts_forget (const char *path)
{
  replace (path, NULL);
}
