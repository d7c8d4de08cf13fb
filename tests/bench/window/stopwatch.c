/* Preloaded into the real program, this notes when it works and paints, and changes nothing.
 * Each line of the file TEMPER_STOPWATCH is a word, the monotonic time and the main thread's
 * processor time, both in microseconds. */

#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

static FILE *notes;
static bool has_shown_world;

static double
milliseconds (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

/* In whole microseconds, which no locale writes differently. */
static void
note_at (const char *word, double time)
{
  fprintf (notes, "%s %.0f %.0f\n", word, 1e3 * time, 1e3 * milliseconds (CLOCK_THREAD_CPUTIME_ID));
}

static void
note (const char *word)
{
  note_at (word, milliseconds (CLOCK_MONOTONIC));
}

static int
poll_and_note (GPollFD *files, guint n_files, int timeout)
{
  note (timeout == 0 ? "turn" : "sleep");
  if (timeout != 0)
    fflush (notes);

  const int result = g_poll (files, n_files, timeout);
  if (timeout != 0)
    note ("wake");
  return result;
}

static bool
shows_world (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return false;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (shows_world (child))
      return true;
  return gtk_widget_has_css_class (widget, "world");
}

/* A turn of the frame clock need not paint, and pop-ups have clocks of their own. */
static gboolean
on_painted (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GdkFrameClock *clock = g_value_get_object (&values[0]);
  g_autoptr (GtkWidget) window = g_list_model_get_item (gtk_window_get_toplevels (), 0);

  if (!window || gtk_widget_get_frame_clock (window) != clock ||
      !g_object_steal_data (G_OBJECT (clock), "has-painted"))
    return TRUE;
  note ("frame");
  if (!has_shown_world && shows_world (window)) {
    has_shown_world = true;
    gdk_display_sync (gtk_widget_get_display (window));
    note ("world");
  }
  fflush (notes);
  return TRUE;
}

static gboolean
on_render (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  g_object_set_data (G_OBJECT (gdk_surface_get_frame_clock (g_value_get_object (&values[0]))),
                     "has-painted", notes);
  return TRUE;
}

/* The X server stamps a key with the monotonic time, cut to 32 bits of whole milliseconds. So the
 * time that it spends in the queue counts too. */
static gboolean
on_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  const guint64 now = (guint64)milliseconds (CLOCK_MONOTONIC);

  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS && !gdk_key_event_is_modifier (event))
    note_at ("key", (double)(now - (guint32)((guint32)now - gdk_event_get_time (event))));
  return TRUE;
}

static void
listen_to (GType type, const char *signal, GSignalEmissionHook hook)
{
  g_type_class_ref (type);
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, NULL, NULL);
}

__attribute__ ((constructor)) static void
start (void)
{
  const char *path = g_getenv ("TEMPER_STOPWATCH");

  notes = path ? fopen (path, "we") : NULL;
  if (!notes)
    return;
  g_unsetenv ("LD_PRELOAD");
  g_main_context_set_poll_func (NULL, poll_and_note);
  listen_to (GDK_TYPE_FRAME_CLOCK, "after-paint", on_painted);
  listen_to (GDK_TYPE_SURFACE, "render", on_render);
  listen_to (GDK_TYPE_SURFACE, "event", on_event);
}
