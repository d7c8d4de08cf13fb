/* The rows of settings-table.h for mood, personality, contagion and OCC's appraisal. */
/* clang-format off */

/* The three axes stand together each time, in the order of TemperPadAxis. */
SETTING (REST_PLEASURE, "rest_pleasure", IN (MOOD), NUMBER,
         N_("Resting pleasure"), N_("How content it is when nothing moves it. By default its personality decides."), OPTIONAL, RANGE (-1, 1))
SETTING (REST_AROUSAL, "rest_arousal", IN (MOOD), NUMBER,
         N_("Resting arousal"), N_("How wound up it is when nothing moves it. By default its personality decides."), OPTIONAL, RANGE (-1, 1))
SETTING (REST_DOMINANCE, "rest_dominance", IN (MOOD), NUMBER,
         N_("Resting dominance"), N_("How much in control it feels when nothing moves it. By default its personality decides."), OPTIONAL, RANGE (-1, 1))
SETTING (MOOD_PULL, "pull", IN (MOOD), NUMBER,
         N_("Pull"), N_("How fast an emotion that is on draws the mood its way."), DEFAULT (0.1), RANGE (0, 1e6), UNIT (PER_SECOND), SLIDER (0.5))
SETTING (MOOD_DECAY, "decay", IN (MOOD), NUMBER,
         N_("Return"), N_("How fast the mood goes back to its resting point."), DEFAULT (0.02), RANGE (0, 1e6), UNIT (PER_SECOND), SLIDER (0.2))
SETTING (MOOD_BIAS, "bias", IN (MOOD), NUMBER,
         N_("Bias"), N_("How much the mood strengthens emotions that agree with it, and weakens the others."), DEFAULT (0.5), RANGE (0, 100), SLIDER (2))
SETTING (POINT_PLEASURE, "pleasure", IN (EMOTION), NUMBER,
         N_("Pleasure"), N_("How pleasant the emotion is, for the mood. Well-known names have a default."), OPTIONAL, RANGE (-1, 1))
SETTING (POINT_AROUSAL, "arousal", IN (EMOTION), NUMBER,
         N_("Arousal"), N_("How rousing the emotion is, for the mood. Well-known names have a default."), OPTIONAL, RANGE (-1, 1))
SETTING (POINT_DOMINANCE, "dominance", IN (EMOTION), NUMBER,
         N_("Dominance"), N_("How much control the emotion implies, for the mood. Well-known names have a default."), OPTIONAL, RANGE (-1, 1))

/* In the order of TemperBigFive. */
SETTING (OPENNESS, "openness", IN (PERSONALITY), NUMBER,
         N_("Openness"), N_("From fond of routine to curious and inventive."), DEFAULT (0), RANGE (-1, 1))
SETTING (CONSCIENTIOUSNESS, "conscientiousness", IN (PERSONALITY), NUMBER,
         N_("Conscientiousness"), N_("From careless to dutiful and orderly."), DEFAULT (0), RANGE (-1, 1))
SETTING (EXTRAVERSION, "extraversion", IN (PERSONALITY), NUMBER,
         N_("Extraversion"), N_("From reserved to outgoing."), DEFAULT (0), RANGE (-1, 1))
SETTING (AGREEABLENESS, "agreeableness", IN (PERSONALITY), NUMBER,
         N_("Agreeableness"), N_("From quarrelsome to kind and trusting."), DEFAULT (0), RANGE (-1, 1))
SETTING (NEUROTICISM, "neuroticism", IN (PERSONALITY), NUMBER,
         N_("Neuroticism"), N_("From calm and steady to easily upset."), DEFAULT (0), RANGE (-1, 1))
SETTING (INFLUENCE, "influence", IN (PERSONALITY), NUMBER,
         N_("Influence on gauges"), N_("How far the personality sets the rise and base point of emotions that give none."), DEFAULT (0), SHARE, STARTING)

SETTING (CAUGHT_BY, "by", IN (CONTAGION), CHOICE,
         N_("Caught by"), N_("Whether it is caught from those who are seen, from those who are heard, or from both."), CHOICES ("sight", "hearing", "both"))
SETTING (CAUGHT_FROM, "from", IN (CONTAGION), REFERENCE,
         N_("Caught from"), N_("The kind that it is caught from. By default, anyone who has that emotion."), OPTIONAL)
SETTING (SUSCEPTIBILITY, "susceptibility", IN (CONTAGION), FORMULA,
         N_("Susceptibility"), N_("How fast it closes the gap to another’s level. A sound counts as one second."), DEFAULT (0.5), RANGE (0, 1e6), UNIT (PER_SECOND), SLIDER (3))

SETTING (PRAISEWORTHINESS, "praiseworthiness", IN (GOAL), FORMULA,
         N_("Praiseworthiness"), N_("How pursuing it is judged, from −1 for shameful to 1 for admirable."), DEFAULT (0), RANGE (-1, 1))
SETTING (RULE_FOLLOWS, "follows", IN (APPRAISAL), FLAG,
         N_("Follows"), N_("For a pending goal: the stimulus is renewed as the likelihood changes."), DEFAULT (0))
