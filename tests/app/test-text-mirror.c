#include "app/session/text-mirror.h"

static void
assert_in_step (GtkTextBuffer *buffer)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);

  g_autofree char *text = gtk_text_buffer_get_text (buffer, &start, &end, TRUE);
  g_assert_cmpstr (temper_buffer_peek_text (buffer), ==, text);
}

static GtkTextIter
any_place (GtkTextBuffer *buffer, GRand *random)
{
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_offset (
      buffer, &place, g_rand_int_range (random, 0, gtk_text_buffer_get_char_count (buffer) + 1));
  return place;
}

static void
test_follows_any_edits (void)
{
  static const char *const pieces[] = { "a", "<wait/>", "\n", "é", "羊🐑", "two words" };
  g_autoptr (GtkTextBuffer) buffer = gtk_text_buffer_new (NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 2000; i++) {
    GtkTextIter one = any_place (buffer, random);
    GtkTextIter other = any_place (buffer, random);
    const int choice = g_rand_int_range (random, 0, 40);

    if (choice < 28)
      gtk_text_buffer_insert (buffer, &one, pieces[choice % G_N_ELEMENTS (pieces)], -1);
    else if (choice < 32)
      gtk_text_buffer_delete (buffer, &one, &other);
    else if (choice < 36)
      gtk_text_buffer_undo (buffer);
    else if (choice < 39)
      gtk_text_buffer_redo (buffer);
    else
      gtk_text_buffer_set_text (buffer, "afresh", -1);
    if (g_rand_boolean (random))
      assert_in_step (buffer);
  }
}

static void
refuse (GtkTextBuffer *buffer)
{
  g_signal_stop_emission_by_name (buffer, "insert-text");
}

static void
test_outlasts_refusals_and_pictures (void)
{
  g_autoptr (GtkTextBuffer) buffer = gtk_text_buffer_new (NULL);
  g_autoptr (GdkPaintable) picture = gdk_paintable_new_empty (1, 1);
  GtkTextIter start;

  gtk_text_buffer_set_text (buffer, "sheep", -1);
  assert_in_step (buffer);

  const gulong refusal = g_signal_connect (buffer, "insert-text", G_CALLBACK (refuse), NULL);
  gtk_text_buffer_insert_at_cursor (buffer, "x", -1);
  g_signal_handler_disconnect (buffer, refusal);
  gtk_text_buffer_insert_at_cursor (buffer, "y", -1);
  g_assert_cmpstr (temper_buffer_peek_text (buffer), ==, "sheepy");

  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_insert_paintable (buffer, &start, picture);
  gtk_text_buffer_insert (buffer, &start, "a ", -1);
  g_assert_cmpstr (temper_buffer_peek_text (buffer), ==, "a sheepy");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text-mirror/follows-any-edits", test_follows_any_edits);
  g_test_add_func ("/text-mirror/outlasts-refusals-and-pictures",
                   test_outlasts_refusals_and_pictures);
  return g_test_run ();
}
