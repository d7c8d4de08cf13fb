#include "model/elements.h"

#include "base/i18n.h"
#include "base/shipped-text.h"

#define IN TEMPER_IN
#define OBJECT_PARTS (IN (NOTES) | IN (LOOK) | IN (NUTRIENTS) | IN (EMIT) | IN (PROPERTY))
#define AGENT_PARTS                                                                                \
  (OBJECT_PARTS | IN (POSTURE) | IN (SENSES) | TEMPER_GAUGES | IN (BELIEF) | IN (CONCERN) |        \
   IN (APPRAISAL) | IN (GOAL) | IN (PLAN) | IN (BODY) | IN (PROFILE) | IN (AMYGDALA) |             \
   IN (REPERTOIRE) | IN (MOOD) | IN (PERSONALITY) | IN (CONTAGION))
#define LIBRARY_PARTS                                                                              \
  (IN (NOTES) | IN (INCLUDE) | IN (KIND) | IN (TRAIT) | IN (SCENT) | IN (NETWORK) | IN (APPRAISAL))
#define SCENARIO_PARTS                                                                             \
  (LIBRARY_PARTS | TEMPER_CAST | IN (WORLD) | IN (WALL) | IN (AT) | IN (EXPECT) | IN (MEASURE) |   \
   IN (EXPERIMENT))
#define ROW(ID, ...) [TEMPER_ELEMENT_##ID] = { __VA_ARGS__ }

static const TemperElementInfo elements[TEMPER_N_ELEMENTS] = {
  ROW (SCENARIO, "scenario", SCENARIO_PARTS, N_ ("A world, who is in it, and how long it runs.")),
  ROW (LIBRARY, "library", LIBRARY_PARTS,
       N_ ("A file of kinds, traits and appraisal rules for scenarios to include.")),
  ROW (NOTES, "notes", 0, N_ ("Text for the reader. A scenario’s notes are shown beside the run.")),
  ROW (INCLUDE, "include", 0, N_ ("Brings in all that a library file declares.")),
  ROW (WORLD, "world", IN (WALL) | IN (WIND),
       N_ ("The ground, seen from above: x runs right and y up.")),
  ROW (WALL, "wall", 0,
       N_ ("A straight wall. It blocks walking and sight, but not smell or sound.")),
  ROW (WIND, "wind", 0, N_ ("The wind, which carries scents and nothing else.")),
  ROW (SCENT, "scent", 0, N_ ("Something that the air can carry. “fear” and “joy” are built in.")),
  ROW (NETWORK, "network", 0, N_ ("The weights of a neural amygdala, as training writes them.")),
  ROW (KIND, "kind", AGENT_PARTS,
       N_ ("A pattern for agents or objects, which inherit all that it has.")),
  ROW (TRAIT, "trait", IN (NOTES), N_ ("A named set of Murray’s needs, for profiles to blend.")),
  ROW (AGENT, "agent", AGENT_PARTS, N_ ("A character that senses, feels and acts.")),
  ROW (OBJECT, "object", OBJECT_PARTS, N_ ("A thing that does nothing by itself.")),
  ROW (PLACE, "place", IN (NOTES) | IN (PROPERTY),
       N_ ("A named rectangle of the ground. Every agent knows where it is.")),
  ROW (AT, "at", IN (SET) | IN (STIR) | IN (STEER),
       N_ ("Changes made from outside at a given time.")),
  ROW (STEER, "steer", 0, N_ ("Makes an agent walk one way for a while, whatever its plan wants.")),
  ROW (EXPECT, "expect", 0, N_ ("Something that should happen, or should not.")),
  ROW (MEASURE, "measure", 0, N_ ("One number that sums up a run.")),
  ROW (EXPERIMENT, "experiment", IN (VARY), N_ ("A sweep that is kept with the scenario.")),
  ROW (VARY, "vary", 0, N_ ("A setting that an experiment varies, and its range.")),
  ROW (LOOK, "look", 0, N_ ("How it is drawn. This never affects a run.")),
  ROW (POSTURE, "posture", 0, N_ ("How feelings show in the drawing.")),
  ROW (SENSES, "senses", 0, N_ ("How far it sees, smells and hears.")),
  ROW (NUTRIENTS, "nutrients", 0,
       N_ ("Makes it food or drink for a body. Its stock is then in grams.")),
  ROW (
      BODY, "body", 0,
      N_ ("Water, energy, bladder and sleep, which give the needs thirst, hunger, urination and sleepiness.")),
  ROW (PROFILE, "profile", 0,
       N_ ("A personality: the strength of each of Murray’s 27 needs, from −100 to 100.")),
  ROW (
      AMYGDALA, "amygdala", 0,
      N_ ("Fuzzy rules that turn five inputs into anger, fear and joy, and hold those gauges up.")),
  ROW (EMIT, "emit", 0, N_ ("Gives off the scent of its name.")),
  ROW (
      MOOD, "mood", 0,
      N_ ("A slow state of pleasure, arousal and dominance, which emotions pull on and which biases them.")),
  ROW (PERSONALITY, "personality", 0,
       N_ ("The Big Five traits, each from −1 to 1. They set where the mood rests.")),
  ROW (CONTAGION, "contagion", 0,
       N_ ("Lets the agent catch the emotion of this name from others in whom it is on.")),
  ROW (EMOTION, "emotion", 0,
       N_ ("A gauge that events push up and time pulls back to its base point.")),
  ROW (NEED, "need", 0, N_ ("A gauge that grows by itself until something satisfies it.")),
  ROW (BELIEF, "belief", 0, N_ ("A number, an agent or an object that the agent keeps in mind.")),
  ROW (PROPERTY, "property", 0,
       N_ ("A number, an agent or an object that belongs to a thing, and that plans can change.")),
  ROW (CONCERN, "concern", TEMPER_TRIGGERS,
       N_ ("Something that the agent always keeps watch over.")),
  ROW (THREAT, "threat", 0, N_ ("A situation that is bad for a concern, and what it stirs.")),
  ROW (OPPORTUNITY, "opportunity", 0,
       N_ ("A situation that is good for a concern, and what it stirs.")),
  ROW (APPRAISAL, "appraisal", 0, N_ ("A rule that turns what happens to goals into an emotion.")),
  ROW (REPERTOIRE, "repertoire", TEMPER_REPERTOIRE_PARTS,
       N_ ("The wills, contexts and atoms from which “improvise” makes behaviour.")),
  ROW (GROUP, "group", IN (GROUP) | IN (WILL), N_ ("Wills that interact in a way of their own.")),
  ROW (WILL, "will", 0, N_ ("Something that the agent wants more or less, and that atoms serve.")),
  ROW (STIMULUS, "stimulus", IN (AFFECTS), N_ ("A situation that moves wills.")),
  ROW (AFFECTS, "affects", 0, N_ ("How far a stimulus moves one will.")),
  ROW (CONTEXT, "context", 0,
       N_ ("A time, a place or an object that some atoms suit better than others.")),
  ROW (ATOM, "atom", IN (SERVES) | IN (SUITS), N_ ("One thing that one part of the body can do.")),
  ROW (SERVES, "serves", 0, N_ ("What an atom is worth to one will, and what it does to it.")),
  ROW (SUITS, "suits", 0, N_ ("How well an atom suits one context.")),
  ROW (GOAL, "goal", 0, N_ ("Something that the agent can want.")),
  ROW (PLAN, "plan", TEMPER_STEPS | IN (MOTIVE),
       N_ ("One way to reach a goal: steps taken in order.")),
  ROW (
      MOTIVE, "motive", 0,
      N_ ("The needs of the profile that give a plan its force. The strongest plan is tried first.")),
  ROW (ELSE, "else", TEMPER_STEPS,
       N_ ("The steps for when the condition is false. It stands last in its “if”.")),
  ROW (OPTION, "option", TEMPER_STEPS, N_ ("One of the ways that “choose” draws from.")),
  ROW (SET, "set", 0, N_ ("Gives a belief, a property or a setting a new value.")),
  ROW (STIR, "stir", 0, N_ ("Adds to an emotion, a need or a will.")),
  ROW (SAY, "say", 0, N_ ("Shows words in a speech bubble. Other agents do not react to them.")),
  ROW (SOUND, "sound", 0, N_ ("Makes a sound, which those in earshot hear on the next tick.")),
  ROW (TELL, "tell", 0, N_ ("Sends a message, which arrives on the next tick.")),
  ROW (BIND, "bind", 0, N_ ("Names a thing for the rest of the plan. Fails if there is none.")),
  ROW (ACHIEVE, "achieve", 0, N_ ("Pursues a subgoal, and fails if that fails.")),
  ROW (FAIL, "fail", 0, N_ ("Makes the plan fail.")),
  ROW (
      CONTEST, "contest", 0,
      N_ ("Pits this plan’s force against another’s, each with a roll of a die. Fails unless it wins.")),
  ROW (IF, "if", TEMPER_STEPS | IN (ELSE), N_ ("Takes its steps only if a condition is true.")),
  ROW (REPEAT, "repeat", TEMPER_STEPS, N_ ("Takes its steps again and again.")),
  ROW (SEQUENCE, "sequence", TEMPER_STEPS, N_ ("Groups steps into one branch of “parallel”.")),
  ROW (
      PARALLEL, "parallel", TEMPER_STEPS,
      N_ ("Takes its steps at the same time, and fails if one fails. The first that walks has the legs.")),
  ROW (CHOOSE, "choose", TEMPER_STEPS | IN (OPTION),
       N_ ("Draws one of its options or steps by lot. Fails if none applies.")),
  ROW (WAIT, "wait", 0, N_ ("Does nothing.")),
  ROW (MOVE, "move", 0,
       N_ ("Walks to a thing or a point. Succeeds within reach, and fails when “for” runs out.")),
  ROW (FLEE, "flee", 0, N_ ("Runs away from a thing.")),
  ROW (FOLLOW, "follow", 0, N_ ("Keeps close to a thing.")),
  ROW (FACE, "face", 0, N_ ("Turns to a thing, and keeps facing it if given “for” or “until”.")),
  ROW (JUMP, "jump", 0, N_ ("Jumps once, or keeps jumping if given “for” or “until”.")),
  ROW (WANDER, "wander", 0, N_ ("Strolls at random.")),
  ROW (FLOCK, "flock", 0, N_ ("Steers by those of its own kind that it sees.")),
  ROW (CONSUME, "consume", 0, N_ ("Walks to a thing if need be, and eats or drinks from it.")),
  ROW (PATROL, "patrol", 0,
       N_ ("Walks round and round a route. After an interruption it goes on where it was.")),
  ROW (PUSH, "push", 0, N_ ("Walks to an object and sets it rolling. Fails when “for” runs out.")),
  ROW (TAKE, "take", 0,
       N_ ("Walks to an object and picks it up. Fails if another has it, or when “for” runs out.")),
  ROW (DROP, "drop", 0, N_ ("Puts down what the agent carries. Fails if that is nothing.")),
  ROW (SLEEP, "sleep", 0,
       N_ ("Sleeps until the body is rested, and gets up only for an urgent bodily need.")),
  ROW (VOID, "void", 0, N_ ("Empties the body’s bladder.")),
  ROW (IMPROVISE, "improvise", 0,
       N_ ("Again and again chooses a behaviour from the repertoire, and does it.")),
};

const TemperElementInfo *
temper_element_info (TemperElement element)
{
  return &elements[element];
}

const char *
temper_element_name (TemperElement element)
{
  return elements[element].name;
}

const char *
temper_element_word (TemperElement element)
{
  return temper_shipped_text ("element", elements[element].name);
}

bool
temper_element_find (const char *name, TemperElement *element)
{
  const char initial = g_ascii_tolower (*name);

  for (TemperElement known = 0; known < TEMPER_N_ELEMENTS; known++) {
    if (*elements[known].name == initial && g_ascii_strcasecmp (elements[known].name, name) == 0) {
      *element = known;
      return true;
    }
  }
  return false;
}
