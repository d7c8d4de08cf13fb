/* Any sequence of edits leaves a valid file, and undoes to the same bytes. */

#include <glib/gstdio.h>

#include "app/session/saving.h"
#include "scenario/staging.h"
#include "scenario/timeline-edit.h"
#include "support/support.h"

enum { N_SEEDS = 12, N_EDITS = 40 };

typedef struct {
  GRand *luck;
  TemperEdit *edit;
  const TemperModel *model;
  TemperThingId thing;
} Turn;

static const char *const untidy =
    "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<!-- keep \xe9 -->\r\n<scenario duration='2 s' >\r\n"
    "\t<world><wall x1='1' y1='1' x2='1' y2='4'/></world>\r\n"
    "\t<!-- keep too -->\r\n\t<agent name='Zo\xe9' kind='dog' x='0,5' y = '2'><belief name='friend' value='pup2'/></agent><object name='bowl' kind='bowl'/>\r\n"
    "\t<agent name='pup' kind='dog' count='3'/>\r\n\t<at time='1s'><stir agent='Zo\xe9' emotion='fear' amount='1'/></at>\r\n</scenario>";

static int
roll (const Turn *turn, int sides)
{
  return g_rand_int_range (turn->luck, 0, sides);
}

/* Sometimes outside the world, as a pointer can be. */
static TemperVec
anywhere (const Turn *turn)
{
  const double x = g_rand_double_range (turn->luck, -3, 25);

  return (TemperVec){ x, g_rand_double_range (turn->luck, -3, 15) };
}

static void
add_any_kind (const Turn *turn)
{
  const int kind = roll (turn, turn->model->n_kinds);
  const TemperKindSample sample = temper_kind_sample (turn->model, kind);
  const char *name = turn->model->kinds[kind].name;

  if (!turn->model->kinds[kind].is_group)
    g_free (temper_stage_add (turn->edit, turn->model,
                              sample.is_agent ? TEMPER_ELEMENT_AGENT : TEMPER_ELEMENT_OBJECT, name,
                              name, anywhere (turn), NULL));
}

static void
change_scenery (const Turn *turn)
{
  const int wall = roll (turn, turn->model->ground.n_walls + 1);
  const TemperVec from = anywhere (turn);

  switch (roll (turn, 7)) {
  case 0:
    temper_stage_add_wall (turn->edit, from, anywhere (turn));
    break;
  case 1:
    temper_stage_move_wall (turn->edit, wall, from, anywhere (turn));
    break;
  case 2:
    temper_stage_delete_wall (turn->edit, wall);
    break;
  case 3:
    temper_stage_resize (turn->edit, from);
    break;
  case 4:
    g_free (temper_stage_add_place (turn->edit, turn->model, from, anywhere (turn)));
    break;
  case 5:
    temper_timeline_remove (turn->edit, turn->model, 0, roll (turn, 20));
    break;
  default:
    add_any_kind (turn);
  }
}

static void
change_thing (const Turn *turn)
{
  const TemperAddress address = temper_stage_address_of (turn->model, turn->thing);
  const int tick = roll (turn, 3) * 5;
  g_autofree char *name = g_strdup_printf ("Ünï_%u_", g_rand_int (turn->luck));

  switch (roll (turn, 5)) {
  case 0:
    temper_stage_move (turn->edit, turn->model, turn->thing, tick, anywhere (turn));
    break;
  case 1:
    temper_stage_turn (turn->edit, turn->model, turn->thing, tick, roll (turn, 720) - 360);
    break;
  case 2:
    g_free (temper_stage_duplicate (turn->edit, turn->model, turn->thing));
    break;
  case 3:
    if (temper_stage_group_of (turn->model, turn->thing) == TEMPER_NONE)
      temper_edit_rename (turn->edit, &address, name);
    break;
  default:
    if (temper_model_is_agent (turn->model, turn->thing))
      temper_stage_set (turn->edit, turn->model, turn->thing, TEMPER_ELEMENT_SENSES,
                        TEMPER_SETTING_ANGLE, roll (turn, 500));
  }
}

/* What a user types, and a deletion, may have to be refused. */
static void
risk_an_edit (const Turn *turn)
{
  static const char *const typed[] = { "",    "0,5",    "1,000", "a<b & 'c' \"d\"",
                                       "€\n", "nobody", "2",     "not" };
  TemperAddress address = temper_stage_address_of (turn->model, turn->thing);
  const char *text = typed[roll (turn, G_N_ELEMENTS (typed))];

  address.setting = roll (turn, 2) ? TEMPER_SETTING_LABEL : TEMPER_SETTING_SPEED;
  switch (roll (turn, 3)) {
  case 0:
    temper_stage_delete (turn->edit, turn->model, turn->thing);
    break;
  case 1:
    temper_edit_rename (turn->edit, &address, text);
    break;
  default:
    temper_edit_set (turn->edit, &address, text);
  }
}

static TemperModel *
load (TemperDocument *document)
{
  g_autofree char *text = temper_document_dup_text (document);
  g_autoptr (TestRun) run = test_run_new (text);

  g_assert_nonnull (g_strrstr (text, "<!-- keep é -->"));
  g_assert_nonnull (g_strrstr (text, "<!-- keep too -->"));
  g_assert_false (g_regex_match_simple ("[^\r]\n", text, 0, 0));
  return temper_model_ref (run->model);
}

static void
edit_at_random (TemperDocument *document, GRand *luck)
{
  g_autoptr (TemperModel) model = load (document);
  g_autoptr (TemperEdit) edit = temper_document_begin_edit (document);
  const Turn turn = { luck, edit, model, g_rand_int_range (luck, 0, MAX (model->n_things, 1)) };
  const int sort = model->n_things > 0 ? roll (&turn, 4) : 0;

  if (sort == 3) {
    risk_an_edit (&turn);
    g_free (temper_document_try (document, edit));
    return;
  }
  (sort == 0 ? change_scenery : change_thing) (&turn);
  temper_document_apply (document, edit);
}

static char *
saved_bytes (TemperDocument *document, const char *path)
{
  g_auto (TemperSaved) saved = temper_document_save (document, path);
  char *bytes = NULL;

  g_assert_true (!saved.failure && !saved.conflict);
  g_assert_true (g_file_get_contents (path, &bytes, NULL, NULL));
  return bytes;
}

static void
try_seed (const char *path, int seed)
{
  g_autoptr (GRand) luck = g_rand_new_with_seed (seed);
  g_autoptr (TemperDocument) document = temper_document_new ();
  g_autoptr (TemperDiagnostics) diagnostics = temper_diagnostics_new ();
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func (g_free);

  g_assert_true (g_file_set_contents (path, untidy, -1, NULL));
  g_assert_true (temper_document_load (document, path, diagnostics));
  g_ptr_array_add (history, temper_document_dup_text (document));
  for (int i = 0; i < N_EDITS; i++) {
    edit_at_random (document, luck);

    g_autofree char *text = temper_document_dup_text (document);
    if (!g_str_equal (text, history->pdata[history->len - 1]))
      g_ptr_array_add (history, g_steal_pointer (&text));
  }
  g_assert_cmpuint (history->len, >, N_EDITS / 3);
  g_free (saved_bytes (document, path));

  g_autoptr (TemperModel) reopened = temper_load_file (path, NULL, diagnostics);
  g_assert_nonnull (reopened);
  for (int i = (int)history->len - 2; i >= 0; i--) {
    temper_document_undo (document);

    g_autofree char *text = temper_document_dup_text (document);
    g_assert_cmpstr (text, ==, history->pdata[i]);
  }

  g_autofree char *bytes = saved_bytes (document, path);
  g_assert_cmpstr (bytes, ==, untidy);
}

static void
test_any_edits (void)
{
  g_autofree char *folder = g_dir_make_tmp ("temper-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "scene.xml", NULL);

  for (int seed = 1; seed <= N_SEEDS; seed++)
    try_seed (path, seed);
  g_unlink (path);
  g_rmdir (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edits/stay-valid-and-undo", test_any_edits);
  return g_test_run ();
}
