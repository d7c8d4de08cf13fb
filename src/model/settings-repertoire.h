/* The rows of settings-table.h for composite behaviours. */
/* clang-format off */

SETTING (INTERACTION, "interaction", IN (REPERTOIRE), NUMBER,
         N_("Interaction"), N_("How wills add up: at 0 only the least served counts, at 0.5 they are summed by weight, and at 1 only the best served counts."), DEFAULT (0.75), SHARE)
SETTING (GROUP_INTERACTION, "interaction", IN (GROUP), NUMBER,
         N_("Interaction"), N_("How the group’s wills add up. With groups, no interaction may be 0 or 1."), DEFAULT (0.5), SHARE)
SETTING (COMPOSITE, "composite", IN (REPERTOIRE), FLAG,
         N_("Composite"), N_("“false” does only the best atom each time: no parallel, choice or sequence."), DEFAULT (1))
SETTING (SIMILARITY, "similarity", IN (REPERTOIRE), NUMBER,
         N_("Similarity"), N_("Behaviours that score above this share of the best are drawn from."), DEFAULT (0.95), SHARE)
SETTING (CONTEXT_INTERACTION, "context_interaction", IN (REPERTOIRE), NUMBER,
         N_("Context mix"), N_("How time, place and object add up: at 0 all must suit an atom, and at 1 any one is enough."), DEFAULT (0.5), SHARE)
SETTING (TIME_WEIGHT, "time_weight", IN (REPERTOIRE), NUMBER,
         N_("Weight of time"), N_("How much the context of this category counts."), DEFAULT (1), RANGE (0, 1e6), SLIDER (5))
SETTING (PLACE_WEIGHT, "place_weight", IN (REPERTOIRE), NUMBER,
         N_("Weight of place"), N_("How much the context of this category counts."), DEFAULT (1), RANGE (0, 1e6), SLIDER (5))
SETTING (OBJECT_WEIGHT, "object_weight", IN (REPERTOIRE), NUMBER,
         N_("Weight of object"), N_("How much the context of this category counts."), DEFAULT (1), RANGE (0, 1e6), SLIDER (5))
SETTING (NEARBY, "nearby", IN (REPERTOIRE), NUMBER,
         N_("Nearby"), N_("How near a thing must be to count as a context."), DEFAULT (1.5), DISTANCE, SLIDER (5))

SETTING (WILL_WEIGHT, "weight", IN (WILL), NUMBER,
         N_("Weight"), N_("Its degree of consideration, as a share of all the wills’ weights."), DEFAULT (1), RANGE (0, 1e6), SLIDER (5))
SETTING (WILL_BASE, "base", IN (WILL), NUMBER,
         N_("Base point"), N_("The level that it tends to."), DEFAULT (0.5), SHARE)
SETTING (WILL_GAIN, "gain", IN (WILL), NUMBER,
         N_("Gain"), N_("The share of the way to the base point that it goes with each choice."), DEFAULT (0.05), SHARE, SLIDER (0.1))
SETTING (WILL_START, "start", IN (WILL), NUMBER,
         N_("Start"), N_("The level at the start. By default, the base point."), OPTIONAL, SHARE, STARTING, FOLLOWS (WILL_BASE))
SETTING (WILL_FOLLOW, "follow", IN (WILL), FORMULA,
         N_("Follow"), N_("Gives the level. If it names a need or an emotion, what would move the will moves that."), OPTIONAL, SHARE)
SETTING (STIRRED_WILL, "will", IN (STIR), REFERENCE, N_("Will"), N_("The will to stir."), OPTIONAL)
SETTING (LINKED_WILL, "will", IN (SERVES) | IN (AFFECTS), REFERENCE, N_("Will"), N_("The will that this is about."), REQUIRED)

SETTING (STIMULUS_WHEN, "when", IN (STIMULUS), EXPRESSION,
         N_("When"), N_("Its strength, from 0 to 1. The highest since the last choice counts."), REQUIRED)
SETTING (STIMULUS_WEIGHT, "weight", IN (AFFECTS), NUMBER,
         N_("Weight"), N_("What a stimulus of full strength adds to the will with each choice."), DEFAULT (0.1), RANGE (-1, 1))

SETTING (CATEGORY, "category", IN (CONTEXT), CHOICE,
         N_("Category"), N_("One context of each category is perceived at a time."), CHOICES ("time", "place", "object"))
SETTING (CONTEXT_WHEN, "when", IN (CONTEXT), EXPRESSION,
         N_("When"), N_("It can be perceived only while this is true. Of several, the first is."), OPTIONAL)
SETTING (CONTEXT_OBJECT, "object", IN (CONTEXT), EXPRESSION,
         N_("Object"), N_("A thing that must be nearby. The one in use comes first, then the nearest."), OPTIONAL)

SETTING (BODY_PART, "part", IN (ATOM), CHOICE,
         N_("Part"), N_("The part of the body that it takes up."), CHOICES ("face", "upper", "lower"), DEFAULT (1))
SETTING (ATOM_OBJECT, "object", IN (ATOM), EXPRESSION,
         N_("Object"), N_("The thing or place that it needs, and walks to. While none is known, it scores 0."), OPTIONAL)
SETTING (ATOM_DISTANCE, "distance", IN (ATOM), NUMBER,
         N_("Distance"), N_("How far from its object it can be done, if that is beyond reach."), DEFAULT (0), DISTANCE, SLIDER (5))
SETTING (ATOM_WANDER, "wander", IN (ATOM), NUMBER,
         N_("Wander"), N_("Strolls at this share of the agent’s speed, unless it is done at an object."), DEFAULT (0), RANGE (0, 100), SLIDER (2))
SETTING (WITH, "with", IN (ATOM), TEXT,
         N_("With"), N_("The only atoms that may be done at the same time; “face”, “upper” or “lower” stands for all of a part. By default, any."), OPTIONAL)
SETTING (ELSEWHERE, "elsewhere", IN (ATOM), NUMBER,
         N_("Elsewhere"), N_("How well it suits a place or an object other than those that it names."), DEFAULT (0), SHARE)
SETTING (ATOM_GESTURE, "gesture", IN (ATOM), CHOICE,
         N_("Gesture"), N_("How it is drawn. This never affects a run."), CHOICES (TEMPER_GESTURE_NAMES))
SETTING (SERVICE, "value", IN (SERVES), NUMBER,
         N_("Value"), N_("How well the atom serves the will."), DEFAULT (1), SHARE)
SETTING (EFFECT, "effect", IN (SERVES), NUMBER,
         N_("Effect"), N_("What doing the atom once adds to the will. Below 0 it satisfies; above 0 it is a side effect."), DEFAULT (0), RANGE (-1, 1))
SETTING (SUITED_CONTEXT, "context", IN (SUITS), REFERENCE, N_("Context"), N_("The context that this is about."), REQUIRED)
SETTING (SUITABILITY, "value", IN (SUITS), NUMBER,
         N_("Value"), N_("How well the atom suits the context."), DEFAULT (1), SHARE)

SETTING (EVERY, "every", IN (IMPROVISE), FORMULA,
         N_("Every"), N_("The time from one choice to the next."), DEFAULT (60), TIME, SLIDER (300))
