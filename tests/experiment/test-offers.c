/* What the window offers for experiments must be accepted, and what it keeps must stay true. */

#include <string.h>

#include "experiment/gist.h"
#include "experiment/ranges.h"
#include "experiment/subjects.h"
#include "scenario/adopt.h"
#include "scenario/probe-edit.h"
#include "support/support.h"

static const char story[] = "<scenario>\n"
                            "  <agent name='Max'><emotion name='fear' decay='0.9'/></agent>\n"
                            "  <expect name='Max' eventually='Max.fear.on' by='5s'/>\n"
                            "  <expect name='then' after='max' eventually='time above 1'/>\n"
                            "  <expect name='last' after='then' never='Max.x above 99'/>\n"
                            "  <measure name='peak' peak='Max.fear'/>\n"
                            "</scenario>\n";

static void
assert_can_vary (const TemperSubject *subject, const TemperListing *listing)
{
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (TemperDesign) design = temper_design_new ();
  const TemperFactor *factor = &design->factors[0];

  g_assert_true (temper_design_add_listing (design, subject, listing, diagnostics));
  design->factors[0].count = 2;
  temper_design_check (design, subject, diagnostics);
  assert_no_diagnostics (diagnostics);
  g_assert_cmpfloat (factor->low, <, factor->high);
  g_assert_true (factor->present >= factor->low && factor->present <= factor->high);
  g_assert_false (temper_design_add_listing (design, subject, listing, diagnostics));
}

/* Each check loads the scenario, so only one of each sort of setting is tried. */
static void
assert_settings_can_vary (const TemperSubject *subject, GHashTable *tried)
{
  g_autoptr (TemperCatalogue) catalogue =
      temper_catalogue_new (temper_subject_model (subject), TEMPER_CATALOGUE_SETTINGS);
  bool is_kind = false;

  for (int i = 0; i < catalogue->n_listings; i++) {
    const TemperListing *listing = &catalogue->listings[i];
    is_kind = listing->depth == 0 ? g_str_has_prefix (listing->title, "Every") : is_kind;
    if (listing->text &&
        g_hash_table_add (tried, g_strconcat (listing->title, is_kind ? "s" : "", NULL)))
      assert_can_vary (subject, listing);
  }
}

static void
assert_expressions_compile (const char *text, const TemperSubject *subject)
{
  g_autoptr (TemperCatalogue) catalogue =
      temper_catalogue_new (temper_subject_model (subject), TEMPER_CATALOGUE_QUANTITIES);
  g_autoptr (GString) longer = g_string_new_len (text, strstr (text, "</scenario>") - text);

  for (int i = 0; i < catalogue->n_listings; i++)
    if (catalogue->listings[i].text)
      g_string_append_printf (longer, "<measure name='offered%d' final='%s'/>\n", i,
                              catalogue->listings[i].text);
  temper_subject_unref (subject_of (g_string_append (longer, "</scenario>")->str));
}

static void
test_all_that_is_offered_is_accepted (void)
{
  g_auto (GStrv) examples = test_list_examples ();
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; examples[i]; i++) {
    g_autofree char *text = test_read_source_file (examples[i]);
    g_autoptr (TemperSubject) subject = subject_of (text);
    assert_settings_can_vary (subject, tried);
    assert_expressions_compile (text, subject);
  }
  g_assert_cmpint (g_hash_table_size (tried), >, 20);
}

static const TemperListing *
search (const TemperCatalogue *catalogue, const char *query)
{
  for (int i = 0; i < catalogue->n_listings; i++)
    if (temper_listing_matches (&catalogue->listings[i], query))
      return &catalogue->listings[i];
  return NULL;
}

static void
test_a_search_takes_words_in_any_order (void)
{
  g_autoptr (TemperSubject) subject = subject_of (story);
  g_autoptr (TemperCatalogue) catalogue =
      temper_catalogue_new (temper_subject_model (subject), TEMPER_CATALOGUE_SETTINGS);

  g_assert_cmpstr (search (catalogue, "POINT  max")->text, ==, "Max.fear.base");
  g_assert_cmpfloat (search (catalogue, "rise")->high, ==, 3);
  g_assert_cmpfloat (search (catalogue, "decay")->high, ==, 1.8);
  g_assert_null (search (catalogue, "fear anger"));
}

static void
test_a_crowd_is_offered_as_a_whole (void)
{
  g_autoptr (TemperSubject) subject = subject_of (
      "<scenario><agent name='bird' count='500'><emotion name='fear'/></agent></scenario>");
  g_autoptr (TemperCatalogue) catalogue =
      temper_catalogue_new (temper_subject_model (subject), TEMPER_CATALOGUE_SETTINGS);

  assert_can_vary (subject, search (catalogue, "bird.fear.decay"));
  assert_can_vary (subject, search (catalogue, "bird2.fear.decay"));
  g_assert_cmpint (catalogue->n_listings, <, 200);
}

static void
assert_has (TemperEdit *edit, const char *words)
{
  g_autofree char *problem = temper_edit_check (edit, "test.xml", NULL);

  g_assert_cmpstr (problem, ==, NULL);
  if (!strstr (temper_edit_text (edit), words))
    g_error ("“%s” is not in %s", words, temper_edit_text (edit));
}

static void
test_a_new_expectation_gets_a_free_name (void)
{
  g_autoptr (TemperEdit) edit = temper_edit_new (story);
  TemperAddress address;

  for (int i = 0; i < 2; i++)
    temper_edit_add_probe (edit, TEMPER_ELEMENT_EXPECT, TEMPER_SETTING_EVENTUALLY, "Max.fear < 0.5",
                           &address);
  assert_has (edit, "name=\"max_fear_2\" eventually=\"Max.fear &lt; 0.5\"/>\n  <measure");
  g_assert_cmpstr (temper_node_name (temper_edit_find (edit, &address)), ==, "max_fear_2");
  temper_edit_add_probe (edit, TEMPER_ELEMENT_MEASURE, TEMPER_SETTING_MEAN, "time + 1", &address);
  assert_has (edit, "<measure name=\"measure\" mean=\"time + 1\"/>");
}

static void
test_what_comes_after_follows_an_edit (void)
{
  g_autoptr (TemperSubject) subject = subject_of (story);
  g_autoptr (TemperEdit) edit = temper_edit_new (story);
  const TemperAddress first = { { { TEMPER_ELEMENT_EXPECT, NULL, 0 } }, 1, TEMPER_SETTING_NAME };
  const TemperAddress second = { { { TEMPER_ELEMENT_EXPECT, NULL, 1 } }, 1 };

  g_assert_true (temper_edit_assign (edit, temper_subject_model (subject), &first, "scared"));
  assert_has (edit, "<expect name='scared' eventually='Max.fear.on' by='5s'/>");
  assert_has (edit, "name='then' after='scared'");
  g_assert_true (temper_edit_remove_probe (edit, &second));
  assert_has (edit, "name='last' after='scared'");
  g_assert_true (temper_edit_set_probe_way (edit, &second, TEMPER_SETTING_ALWAYS));
  g_assert_true (temper_edit_remove_probe (edit, &first));
  assert_has (edit, "<expect name='last' always='Max.x above 99'/>");
}

static char *
gist_with (const char *old, const char *new)
{
  g_autoptr (GString) text = g_string_new (story);
  g_autoptr (TemperDesign) design = temper_design_new ();

  g_assert_cmpint (g_string_replace (text, old, new, 0), >, 0);
  temper_design_add (design, "Max.fear.threshold", 0.2, 0.8, 3);

  g_autoptr (TemperSubject) subject = subject_of (text->str);
  return temper_gist (subject, design);
}

static void
test_results_go_stale_only_when_they_could_differ (void)
{
  static const struct {
    const char *old, *new;
    bool matters;
  } changes[] = {
    { "<scenario>", "<scenario seed='9' title='T'><notes>N</notes> <!-- C -->", false },
    { "decay='0.9'", "decay=\"0.9\" threshold='0.31'", false },
    { "</scenario>", "<experiment name='e' seeds='3'/></scenario>", false },
    { "<scenario>", "<scenario duration='9s'>", true },
    { "0.9", "0.8", true },
    { "by='5s'", "by='6s'", true },
    { "fear", "dread", true },
  };
  g_autofree char *gist = gist_with ("Max", "Max");

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autofree char *other = gist_with (changes[i].old, changes[i].new);
    g_assert_cmpint (g_strcmp0 (gist, other) != 0, ==, changes[i].matters);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/offers/all-that-is-offered-is-accepted", test_all_that_is_offered_is_accepted);
  g_test_add_func ("/offers/a-search-takes-words-in-any-order",
                   test_a_search_takes_words_in_any_order);
  g_test_add_func ("/offers/a-crowd-is-offered-as-a-whole", test_a_crowd_is_offered_as_a_whole);
  g_test_add_func ("/offers/a-new-expectation-gets-a-free-name",
                   test_a_new_expectation_gets_a_free_name);
  g_test_add_func ("/offers/what-comes-after-follows-an-edit",
                   test_what_comes_after_follows_an_edit);
  g_test_add_func ("/offers/results-go-stale-only-when-they-could-differ",
                   test_results_go_stale_only_when_they_could_differ);
  return g_test_run ();
}
