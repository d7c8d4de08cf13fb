/* Breaking a report's rows into pages. */

#include "paint/report/layout.h"

/* Each placement as row:page@y+height, on pages 100 high. */
static void
assert_pages (const TemperRowShape *shapes, int n_rows, const char *expected)
{
  g_autoptr (GArray) placements = temper_paginate (shapes, n_rows, 100);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < placements->len; i++) {
    const TemperPlacement *one = &g_array_index (placements, TemperPlacement, i);
    g_string_append_printf (text, "%d:%d@%g+%g ", one->row, one->page, one->y, one->height);
  }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_heading_stays_with_its_text (void)
{
  const TemperRowShape shapes[] = { { 70 },
                                    { 10, .space_above = 5, .keeps_with_next = true },
                                    { 20 } };

  assert_pages (shapes, 3, "0:0@0+70 1:1@0+10 2:1@10+20");
}

static void
test_header_is_repeated (void)
{
  const TemperRowShape shapes[] = {
    { 10, .is_header = true }, { 60, .is_in_table = true }, { 60, .is_in_table = true }, { 60 }
  };

  assert_pages (shapes, 4, "0:0@0+10 1:0@10+60 0:1@0+10 2:1@10+60 3:2@0+60");
}

static void
test_picture_shrinks_to_fit (void)
{
  const TemperRowShape shapes[] = { { 50 }, { 60, 40 }, { 30 }, { 90, 80 } };

  assert_pages (shapes, 4, "0:0@0+50 1:0@50+50 2:1@0+30 3:2@0+90");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pages/heading", test_heading_stays_with_its_text);
  g_test_add_func ("/pages/header", test_header_is_repeated);
  g_test_add_func ("/pages/picture", test_picture_shrinks_to_fit);
  return g_test_run ();
}
