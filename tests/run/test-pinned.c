/* The examples' runs, to the last printed digit. A hash changes only when behaviour is meant to. */

#include "support/fingerprint.h"

typedef struct {
  const char *name, *hash;
} Pin;

static const Pin pins[] = {
  { "cat-and-mouse", "b4c989148e70218818ba2b0ad82b3170ce1f1119" },
  { "day-in-the-life", "a4c1adc3afbe674581bd705f17a5d30c752904a6" },
  { "dd-at-home", "f2d4535ca286c24fa281db1c099fef2e8bb6da7b" },
  { "dog-world", "c061456829f6a51ff59db61174daadc2ecbadf53" },
  { "favours", "b70c6afcda1204b0199841df87cdfc1ef9939f79" },
  { "guard", "c2cedc5b9acb85aaf7715f53b6c4488d1923775a" },
  { "hostage", "4c87d07acbc5aff98d1d0f80e5a1dceab4f2480f" },
  { "lamps", "9d0e63bf669bbe79c6aef7f91766f23319b1f389" },
  { "sheep", "3653907badfa080c8aa822e028639a9091b6d285" },
  { "two-theories", "bbe837108374d9495a40a65cc4dc76a2f9c6dd82" },
};

static void
test_pin (gconstpointer data)
{
  const Pin *pin = data;
  g_autofree char *path = g_strdup_printf ("data/examples/%s.xml", pin->name);
  g_autofree char *text = test_read_source_file (path);
  g_autoptr (TestRun) run = test_run_new (text);
  g_autofree char *hash = test_run_fingerprint (run, NULL);

  g_assert_cmpstr (hash, ==, pin->hash);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (pins); i++) {
    g_autofree char *name = g_strconcat ("/pinned/", pins[i].name, NULL);
    g_test_add_data_func (name, &pins[i], test_pin);
  }
  return g_test_run ();
}
