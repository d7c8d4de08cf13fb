#include "scenario/repertoire-edit.h"

static const char starter[] =
    "<repertoire>\n"
    "  <will name=\"fatigue\" start=\"0.3\"/>\n"
    "  <will name=\"curiosity\" base=\"0.9\" gain=\"0.1\"/>\n"
    "  <atom name=\"look_around\" part=\"face\" gesture=\"watch\">\n"
    "    <serves will=\"curiosity\" value=\"0.95\" effect=\"-0.05\"/>\n"
    "  </atom>\n"
    "  <atom name=\"stroll\" part=\"lower\" gesture=\"walk\" wander=\"0.6\">\n"
    "    <serves will=\"curiosity\" effect=\"-0.1\"/>\n"
    "    <serves will=\"fatigue\" value=\"0\" effect=\"0.15\"/>\n"
    "  </atom>\n"
    "  <atom name=\"rest\" part=\"lower\" gesture=\"sit\">\n"
    "    <serves will=\"fatigue\" effect=\"-0.15\"/>\n"
    "  </atom>\n"
    "</repertoire>";

static const char goal[] = "<goal name=\"improvise\" priority=\"0.05\" importance=\"0\"/>";
static const char plan[] = "<plan goal=\"improvise\">\n  <improvise every=\"3s\"/>\n</plan>";

bool
temper_edit_add_repertoire (TemperEdit *self, TemperHeritage *heritage, const TemperAddress *agent)
{
  const TemperNode *merged = temper_heritage_merged (heritage, agent);

  if (!merged || !temper_edit_insert (self, agent, TEMPER_NONE, starter))
    return false;
  if (!temper_node_child (merged, TEMPER_IN (GOAL), "improvise"))
    temper_edit_insert (self, agent, TEMPER_NONE, goal);
  return temper_edit_insert (self, agent, TEMPER_NONE, plan);
}
