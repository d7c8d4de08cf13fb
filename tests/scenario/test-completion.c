/* What an editor is offered and told. In each text, "|" is the cursor. */

#include <string.h>

#include "scenario/completion.h"
#include "support/support.h"

#define IN_MAX "<scenario><agent name='Max' kind='pup'>"

static const char scenario[] =
    "<scenario>"
    "<kind name='pup'><emotion name='fright'/><need name='thirst'/><goal name='romp'/>"
    "<plan goal='romp'><sound name='yip'/><wait/></plan></kind>"
    "<agent name='Max' kind='pup'/><agent name='Zoë'><emotion name='zeal'/></agent>"
    "<agent name='Boss'><plan name='order' goal='rule'/></agent>"
    "<agent name='Dee'><repertoire><will name='awe'/><context name='dusk'/>"
    "<atom name='loll'><serves will='awe'/></atom></repertoire></agent>"
    "<expect name='woken' eventually='Max.fright.on'/></scenario>";

static TemperModel *model;

static void
read_caret (TemperCaret *caret, const char *marked)
{
  const int offset = (int)strcspn (marked, "|");
  g_autoptr (GString) text = g_string_erase (g_string_new (marked), offset, 1);

  temper_caret_read (caret, text->str, offset);
}

static char *
complete (const char *marked, const TemperModel *names)
{
  g_auto (TemperCaret) caret = { 0 };
  GString *words = g_string_new (NULL);

  read_caret (&caret, marked);

  g_autoptr (GPtrArray) found = temper_complete (&caret, names);
  for (guint i = 0; i < found->len; i++) {
    const TemperSuggestion *each = found->pdata[i];
    g_string_append_printf (words, "%s%s%s", i > 0 ? " " : "", each->word, each->opening);
  }
  return g_string_free (words, FALSE);
}

static void
test_suggestions (void)
{
  static const char *const cases[][2] = {
    { "<|", "scenario library" },
    { "<scenario><ag|", "agent" },
    { "<scenario><emo|", "" },
    { IN_MAX "<EMO|\n<need name='x'/></agent>", "emotion" },
    { IN_MAX "</agent><emo|", "" },
    { IN_MAX "<!-- <emo| -->", "" },
    { IN_MAX "<!-- </agent> --><goal name='a' when='1 > 0'/></|", "agent>" },
    { IN_MAX "<plan goal='romp'><wan|", "wander" },
    { IN_MAX "<emotion th|", "threshold=\"" },
    { IN_MAX "<emotion th| threshold='1'/>", "" },
    { IN_MAX "<emotion curve='|'/>", "linear exponential" },
    { IN_MAX "<emotion enabled=\"|", "true false" },
    { IN_MAX "<emotion name='fr|'/>", "fright" },
    { IN_MAX "<plan goal='|'>", "romp" },
    { IN_MAX "<plan><stir need='|'/>", "thirst" },
    { IN_MAX "<goal when='1 and fri|'/>", "fright" },
    { IN_MAX "<goal when='fright.t|'/>", "target threshold" },
    { IN_MAX "<goal when='zea|'/>", "" },
    { IN_MAX "<goal when='zoË.zea|'/>", "zeal" },
    { IN_MAX "<goal when='max|'/>", "Max max(" },
    { IN_MAX "<goal when='hears(y|'/>", "yip" },
    { "<scenario><agent name='New' kind='pup'><plan goal='|'>", "romp" },
    { "<scenario><agent kind='pu|'/>", "pup" },
    { "<scenario><at><stir agent='Zoë' emotion='|'/>", "zeal" },
    { "<scenario><at><set path='Max.goal.romp.ach|'/>", "achieved" },
    { "<scenario><at><stir agent='Dee' will='|'/>", "awe" },
    { "<scenario><agent name='Dee'><repertoire><atom><suits context='|'/>", "dusk" },
    { "<scenario><agent name='Dee'><repertoire><atom with='face lo|'/>", "lower loll" },
    { "<scenario><expect never='Dee.atom.loll.sc|'/>", "score" },
    { IN_MAX "<plan supports='0.5*thi|'>", "thirst" },
    { IN_MAX "<plan><moti|", "motive" },
    { IN_MAX "<plan><motive opposing='play harm|'/>", "harmavoidance" },
    { IN_MAX "<plan><contest against='Boss.plan.|'/>", "order" },
    { IN_MAX "<profile traits='meek 0.5*lea|'/>", "leader" },
    { IN_MAX "<body activity='re|'/>", "resting" },
    { IN_MAX "<goal layer='ph|'/>", "physiological" },
    { "<scenario><object><nutrients en|", "enabled=\" energy=\"" },
    { "<scenario><trait domi|", "dominance=\"" },
    { "<scenario><expect after='|'/>", "woken" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *words = complete (cases[i][0], model);
    if (!g_str_equal (words, cases[i][1]))
      g_test_fail_printf ("%s gave “%s”", cases[i][0], words);
  }
}

static void
test_without_model (void)
{
  g_autofree char *words = complete (IN_MAX "<goal when='Max.fright or dist|", NULL);

  g_assert_cmpstr (words, ==, "distance(");
}

static void
test_help (void)
{
  static const char *const cases[][2] = {
    { IN_MAX "<emo|tion/>", "<emotion>: A gauge" },
    { IN_MAX "<emotion thr|eshold='1'/>", "From 0 to 1. By default 0.5." },
    { IN_MAX "<emotion curve='|'/>", "One of: linear, exponential." },
    { IN_MAX "<goal when='fright.o|n'/>", "on (reading): Whether" },
    { IN_MAX "<goal when='m|ax(1, 2)'/>", "max (function)" },
    { IN_MAX "<goal when='m|ax.x'/>", "Max (agent)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (TemperCaret) caret = { 0 };
    read_caret (&caret, cases[i][0]);

    g_autofree char *help = temper_explain (&caret, model);
    if (!help || !strstr (help, cases[i][1]))
      g_test_fail_printf ("%s gave “%s”", cases[i][0], help ? help : "");
  }
}

/* As while it is typed from the start. */
static void
test_every_beginning (void)
{
  for (const char *end = scenario; *end; end = g_utf8_next_char (end)) {
    g_autofree char *text = g_strndup (scenario, (gsize)(end - scenario));
    g_auto (TemperCaret) caret = { 0 };
    temper_caret_read (&caret, text, (int)strlen (text));

    g_autoptr (GPtrArray) found = temper_complete (&caret, model);
    g_assert_true (g_str_has_suffix (text, caret.typed));
    if (caret.zone == TEMPER_CARET_TAG)
      g_assert_cmpint (found->len, >, 0);
  }
}

static void
test_finds_things (void)
{
  int start = 0;
  int end = 0;

  g_assert_true (temper_text_find_thing (scenario, "ZOË", &start, &end));

  g_autofree char *span = g_strndup (scenario + start, (gsize)(end - start));
  g_assert_cmpstr (span, ==, "<agent name='Zoë'><emotion name='zeal'/></agent>");
  g_assert_false (temper_text_find_thing (scenario, "pup", &start, &end));
}

static void
test_unsaved_includes (void)
{
  g_autoptr (GHashTable) unsaved = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  char library[] = "<library><kind name='yak'/></library>";

  g_hash_table_insert (unsaved, temper_real_path ("no-such-file.xml"), library);

  g_autoptr (TemperModel) loaded =
      temper_load_text ("test.xml", "<scenario><include file='no-such-file.xml'/></scenario>",
                        &(TemperLoadOptions){ .unsaved = unsaved }, diagnostics);
  g_assert_nonnull (loaded);
  g_assert_cmpint (temper_model_find_kind (loaded, "yak"), !=, TEMPER_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (TestRun) run = test_run_new (scenario);
  model = run->model;
  g_test_add_func ("/completion/suggestions", test_suggestions);
  g_test_add_func ("/completion/without-model", test_without_model);
  g_test_add_func ("/completion/help", test_help);
  g_test_add_func ("/completion/every-beginning", test_every_beginning);
  g_test_add_func ("/completion/finds-things", test_finds_things);
  g_test_add_func ("/completion/unsaved-includes", test_unsaved_includes);
  return g_test_run ();
}
