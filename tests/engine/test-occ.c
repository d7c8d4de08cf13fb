/* Kind occ_agent: each of the 22 emotions, and the attitudes that history changes. */

#include "engine/rules.h"

/* Without a bias, each amount can be worked out from the rule alone. */
#define OCC(name, parts) "<agent name='" name "' kind='occ_agent'><mood bias='0'/>" parts "</agent>"
#define TRIES(goal, ending)                                                                        \
  "<goal name='g' importance='0.8' " goal "/><plan goal='g'><wait for='1s'/>" ending "</plan>"
#define FEELS(attitude)                                                                            \
  "<concern name='past'><opportunity when='true' target='A' emotion='" attitude                    \
  "' amount='0.5'/></concern>"
#define WANTS_FLAG(how)                                                                            \
  "<belief name='flag'/><goal name='g' importance='0.8' " how                                      \
  "='flag'/><plan goal='g'><wait/></plan>"
#define SETS_FLAG                                                                                  \
  "<goal name='h' importance='0'/><plan goal='h'><wait for='0.9s'/><set path='A.flag' to='1'/></plan>"
#define NEARLY(reading, value) "abs(" reading " - " value ") below 0.001"

static const Rule rules[] = {
  { "hope-and-fear-end-in-joy-and-satisfaction",
    OCC ("A", TRIES ("likelihood='0.75'", "")),
    { { 0, "A.hope", 0.6 },
      { 0, "A.fear", 0.2 },
      { 1, "A.hope + A.fear + A.relief + A.distress", 0 },
      { 1, "A.joy", 0.8 },
      { 1, "A.satisfaction", 0.6 } } },
  { "relief",
    OCC ("A", TRIES ("likelihood='0.25'", "")),
    { { 1, "A.relief", 0.6 }, { 1, "A.hope + A.fear + A.satisfaction", 0 } } },
  { "distress-and-disappointment",
    OCC ("A", TRIES ("likelihood='0.75'", "<fail/>")),
    { { 1, "A.distress", 0.8 },
      { 1, "A.disappointment", 0.6 },
      { 1, "A.hope + A.fear + A.fears_confirmed + A.joy", 0 } } },
  { "fears-confirmed",
    OCC ("A", TRIES ("likelihood='0.25'", "<fail/>")),
    { { 1, "A.fears_confirmed", 0.6 }, { 1, "A.hope + A.fear + A.disappointment", 0 } } },
  { "hope-follows-the-likelihood",
    OCC ("A", "<emotion name='fear' decay='0'/>" TRIES ("likelihood='0.9 - time'", "<fail/>")),
    { { 0, "A.hope", 0.72 },
      { 0.5, "A.hope", 0.32 },
      { 0.5, "A.fear", 0.48 },
      { 1, "A.hope + A.fear", 0 } } },
  { "happy-for-and-love",
    OCC ("A", TRIES ("", "")) OCC ("B", FEELS ("liking")) OCC ("C", ""),
    { { 0.1, NEARLY ("B.love", "0.5"), 1 },
      { 1, "B.happy_for", 0 },
      { 1.1, NEARLY ("B.happy_for", "0.4") " and B.happy_for.target is A", 1 },
      { 1.1, "B.resentment + B.hate + C.happy_for + C.love", 0 } } },
  { "pity",
    OCC ("A", TRIES ("", "<fail/>")) OCC ("B", FEELS ("liking")),
    { { 1.1, NEARLY ("B.pity", "0.4"), 1 }, { 1.1, "B.gloating", 0 } } },
  { "resentment-and-hate",
    OCC ("A", TRIES ("", "")) OCC ("B", FEELS ("disliking")),
    { { 0.1, NEARLY ("B.hate", "0.5"), 1 },
      { 1.1, NEARLY ("B.resentment", "0.4"), 1 },
      { 1.1, "B.happy_for", 0 } } },
  { "gloating",
    OCC ("A", TRIES ("", "<fail/>")) OCC ("B", FEELS ("disliking")),
    { { 1.1, NEARLY ("B.gloating", "0.4"), 1 }, { 1.1, "B.pity", 0 } } },
  { "what-is-not-seen-is-not-felt",
    OCC ("A", TRIES ("", "")) OCC ("B", FEELS ("liking") "<senses sight='0'/>"),
    { { 2, "B.happy_for", 0 } } },
  { "pride-gratification-and-admiration",
    OCC ("A", TRIES ("praiseworthiness='0.5'", "")) OCC ("B", ""),
    { { 1, "A.pride", 0.5 },
      { 1, "A.gratification", 0.5 },
      { 1.1, "B.admiration", 0.5 },
      { 1.1, "B.liking(A)", 0.2 },
      { 1.1, "A.shame + B.reproach", 0 } } },
  { "shame-and-reproach",
    OCC ("A", TRIES ("praiseworthiness='-0.5'", "")) OCC ("B", ""),
    { { 1, "A.shame", 0.5 },
      { 1.1, "B.reproach", 0.5 },
      { 1.1, "B.disliking(A)", 0.2 },
      { 1.1, "A.pride + A.remorse + B.admiration", 0 } } },
  { "remorse",
    OCC ("A", TRIES ("praiseworthiness='-0.5'", "<fail/>")),
    { { 1, "A.remorse", 0.5 }, { 1, "A.gratification", 0 } } },
  { "gratitude-makes-a-friend",
    OCC ("A", WANTS_FLAG ("achieved_when")) OCC ("B", SETS_FLAG) OCC ("C", ""),
    { { 1, "A.gratitude", 0.8 },
      { 1, "A.liking(B)", 0.48 },
      { 1.1, "B.pride", 0.8 },
      { 1.1, "C.admiration.target is B and A.love.target is B", 1 },
      { 1.1, "A.liking(C) + A.anger + B.admiration", 0 } } },
  { "anger-makes-a-foe",
    OCC ("A", WANTS_FLAG ("failed_when")) OCC ("B", SETS_FLAG FEELS ("liking")) OCC ("C", ""),
    { { 1, "A.anger", 0.8 },
      { 1, "A.disliking(B)", 0.48 },
      { 1.1, "B.shame", 0.8 },
      { 1.1, NEARLY ("B.remorse", "0.4"), 1 },
      { 1.1, "C.reproach.target is B and A.hate.target is B", 1 } } },
  { "a-member-hides-the-new-word",
    AGENT ("<emotion name='e'/><belief name='praiseworthiness' value='0.3'/>"
           "<appraisal name='r' on='achieved' emotion='e' amount='praiseworthiness'/>" DOES ("")),
    { { 0, "A.e", 0.3 } } },
};

/* So that the rules above cannot lose one without it being noticed. */
static void
test_every_emotion_turns_on (void)
{
  g_autoptr (GHashTable) felt = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rules) - 1; i++) {
    g_autoptr (TestRun) run = run_scene (rules[i].scene);
    test_run_to (run, 2);
    for (guint j = 0; j < run->events->len; j++) {
      const TemperEvent *event = &g_array_index (run->events, TemperEvent, j);
      if (event->kind == TEMPER_EVENT_EMOTION_ON && !g_str_has_suffix (event->part->name, "liking"))
        g_hash_table_add (felt, g_strdup (event->part->name));
    }
  }
  g_assert_cmpuint (g_hash_table_size (felt), ==, 22);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_rules ("occ", rules, G_N_ELEMENTS (rules));
  g_test_add_func ("/occ/every-emotion-turns-on", test_every_emotion_turns_on);
  return g_test_run ();
}
