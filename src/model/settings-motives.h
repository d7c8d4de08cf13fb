/* The rows of settings-table.h for Murray's needs. */
/* clang-format off */

SETTING (TRAITS, "traits", IN (PROFILE), TEXT,
         N_("Traits"), N_("Traits to add together, such as “leader 0.5*anxious”. A need that is given by itself replaces their sum."), OPTIONAL)

/* Murray's needs stand together, in the order of a profile's values. */
SETTING (N_ABASEMENT, "abasement", PROFILES, NUMBER, NC_("Murray’s need", "Abasement"), N_("To give in, accept blame and make amends."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_ACHIEVEMENT, "achievement", PROFILES, NUMBER, NC_("Murray’s need", "Achievement"), N_("To master hard things and do better than others."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_ACQUISITION, "acquisition", PROFILES, NUMBER, NC_("Murray’s need", "Acquisition"), N_("To gain goods and money."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_AFFILIATION, "affiliation", PROFILES, NUMBER, NC_("Murray’s need", "Affiliation"), N_("To make friends, be with them and stay loyal."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_AGGRESSION, "aggression", PROFILES, NUMBER, NC_("Murray’s need", "Aggression"), N_("To attack, punish or belittle others."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_AUTONOMY, "autonomy", PROFILES, NUMBER, NC_("Murray’s need", "Autonomy"), N_("To be free, and to resist being told what to do."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_BLAMAVOIDANCE, "blamavoidance", PROFILES, NUMBER, NC_("Murray’s need", "Blamavoidance"), N_("To behave well, so as to escape blame."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_COGNIZANCE, "cognizance", PROFILES, NUMBER, NC_("Murray’s need", "Cognizance"), N_("To explore, ask and find out."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_CONSTRUCTION, "construction", PROFILES, NUMBER, NC_("Murray’s need", "Construction"), N_("To build and put things together."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_COUNTERACTION, "counteraction", PROFILES, NUMBER, NC_("Murray’s need", "Counteraction"), N_("To try again after a failure, and so keep its pride."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_DEFENDANCE, "defendance", PROFILES, NUMBER, NC_("Murray’s need", "Defendance"), N_("To defend itself against criticism, and to give excuses."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_DEFERENCE, "deference", PROFILES, NUMBER, NC_("Murray’s need", "Deference"), N_("To admire a superior and follow gladly."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_DOMINANCE, "dominance", PROFILES, NUMBER, NC_("Murray’s need", "Dominance"), N_("To lead, persuade and command."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_EXHIBITION, "exhibition", PROFILES, NUMBER, NC_("Murray’s need", "Exhibition"), N_("To be seen and heard, and to make an impression."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_EXPOSITION, "exposition", PROFILES, NUMBER, NC_("Murray’s need", "Exposition"), N_("To point out, explain and teach."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_HARMAVOIDANCE, "harmavoidance", PROFILES, NUMBER, NC_("Murray’s need", "Harmavoidance"), N_("To keep clear of pain and danger."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_INFAVOIDANCE, "infavoidance", PROFILES, NUMBER, NC_("Murray’s need", "Infavoidance"), N_("To keep clear of failure and shame."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_NURTURANCE, "nurturance", PROFILES, NUMBER, NC_("Murray’s need", "Nurturance"), N_("To protect, feed and comfort the helpless."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_ORDER, "order", PROFILES, NUMBER, NC_("Murray’s need", "Order"), N_("To keep things tidy, clean and exact."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_PLAY, "play", PROFILES, NUMBER, NC_("Murray’s need", "Play"), N_("To have fun for its own sake."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_RECOGNITION, "recognition", PROFILES, NUMBER, NC_("Murray’s need", "Recognition"), N_("To be praised and respected."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_REJECTION, "rejection", PROFILES, NUMBER, NC_("Murray’s need", "Rejection"), N_("To shut out or snub those that it dislikes."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_RETENTION, "retention", PROFILES, NUMBER, NC_("Murray’s need", "Retention"), N_("To keep what it has."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_SENTIENCE, "sentience", PROFILES, NUMBER, NC_("Murray’s need", "Sentience"), N_("To seek out and enjoy what pleases the senses."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_SEX, "sex", PROFILES, NUMBER, NC_("Murray’s need", "Sex"), N_("To form and keep an erotic bond."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_SUCCORANCE, "succorance", PROFILES, NUMBER, NC_("Murray’s need", "Succorance"), N_("To be helped, protected and consoled."), DEFAULT (0), RANGE (-100, 100))
SETTING (N_UNDERSTANDING, "understanding", PROFILES, NUMBER, NC_("Murray’s need", "Understanding"), N_("To think things through and form theories."), DEFAULT (0), RANGE (-100, 100))

/* Motives and contests */
SETTING (PRIMARY, "primary", IN (MOTIVE), TEXT,
         N_("Primary needs"), N_("The needs that drive the plan, with spaces between. They count in full."), OPTIONAL)
SETTING (SECONDARY, "secondary", IN (MOTIVE), TEXT,
         N_("Secondary needs"), N_("The needs that also speak for it. They count gamma times."), OPTIONAL)
SETTING (OPPOSING, "opposing", IN (MOTIVE), TEXT,
         N_("Opposing needs"), N_("The needs that speak against it. They are taken away gamma times, so a negative one adds."), OPTIONAL)
SETTING (GAMMA, "gamma", IN (MOTIVE), FORMULA,
         N_("Gamma"), N_("How much secondary and opposing needs count beside primary ones."), DEFAULT (0.5), RANGE (0, 100), SLIDER (1))
SETTING (SECONDARY_GAMMA, "secondary_gamma", IN (MOTIVE), FORMULA,
         N_("Secondary gamma"), N_("Gamma for the secondary needs alone."), OPTIONAL, RANGE (0, 100), SLIDER (1), FOLLOWS (GAMMA))
SETTING (OPPOSING_GAMMA, "opposing_gamma", IN (MOTIVE), FORMULA,
         N_("Opposing gamma"), N_("Gamma for the opposing needs alone."), OPTIONAL, RANGE (0, 100), SLIDER (1), FOLLOWS (GAMMA))
SETTING (AGAINST, "against", IN (CONTEST), TEXT,
         N_("Against"), N_("The plan that is opposed, such as Max.plan.order."), REQUIRED)
SETTING (DIE, "die", IN (CONTEST), NUMBER,
         N_("Die"), N_("The sides of the die that each side rolls and adds to its force. 0 rolls nothing."), DEFAULT (20), RANGE (0, 1000), SLIDER (100), WHOLE)
SETTING (AGAINST_ROLL, "against_roll", IN (CONTEST), NUMBER,
         N_("Opponent’s roll"), N_("What the other side is taken to have rolled. By default it rolls too."), OPTIONAL, RANGE (0, 1000), SLIDER (20), WHOLE)
