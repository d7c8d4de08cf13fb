/* The rows of settings-table.h for the amygdala, its networks, scents and the wind. */
/* clang-format off */

SETTING (ENGINE, "engine", IN (AMYGDALA), CHOICE,
         N_("Engine"), N_("Whether the rules answer, or a network that was fitted to them."), CHOICES ("fuzzy", "neural"))
SETTING (NETWORK, "network", IN (AMYGDALA), REFERENCE,
         N_("Network"), N_("The network that the neural engine uses. By default, “standard”."), OPTIONAL)

/* In the order of TemperAmygdalaInput. */
SETTING (WELL_BEING, "well_being", IN (AMYGDALA), FORMULA,
         N_("Well-being"), N_("0 is misery and 1 is ease."), DEFAULT (1), SHARE)
SETTING (SATIETY, "satiety", IN (AMYGDALA), FORMULA,
         N_("Satiety"), N_("0 is starving and 1 is full."), DEFAULT (1), SHARE)
SETTING (INTRUSION, "intrusion", IN (AMYGDALA), FORMULA,
         N_("Intrusion"), N_("How deep a stranger is in the flight zone. Fear and anger are about that stranger."), DEFAULT (0), SHARE)
SETTING (SMELLED_FEAR, "smelled_fear", IN (AMYGDALA), FORMULA,
         N_("Smelled fear"), N_("How much fear is in the air, such as scent(fear)."), DEFAULT (0), SHARE)
SETTING (SMELLED_JOY, "smelled_joy", IN (AMYGDALA), FORMULA,
         N_("Smelled joy"), N_("How much joy is in the air, such as scent(joy)."), DEFAULT (0), SHARE)

SETTING (HIDDEN, "hidden", IN (NETWORK), INTEGER,
         N_("Hidden units"), N_("The size of the hidden layer."), REQUIRED, RANGE (1, 256))
SETTING (FIT_ERROR, "error", IN (NETWORK), NUMBER,
         N_("Error"), N_("The RMS error against its rules on fresh samples, as training reported it."), OPTIONAL, SHARE)

/* In the order of TemperRuleTable. A network’s are those that it was fitted to. */
SETTING (INTERNAL_RULES, "internal_rules", IN (AMYGDALA) | IN (NETWORK), TEXT,
         N_("Internal rules"), N_("Rows: hungry, fed. Columns: miserable, at ease. By default “L M / M H”."), OPTIONAL)
SETTING (EXTERNAL_RULES, "external_rules", IN (AMYGDALA) | IN (NETWORK), TEXT,
         N_("External rules"), N_("Rows: no joy smelled, joy smelled. Columns: fear smelled, no fear smelled. By default “L M / M H”."), OPTIONAL)
SETTING (ANGER_RULES, "anger_rules", IN (AMYGDALA) | IN (NETWORK), TEXT,
         N_("Anger rules"), N_("Rows: an intruder, none. Columns: the internal state L, M, H. By default “H M M / M L L”."), OPTIONAL)
SETTING (FEAR_RULES, "fear_rules", IN (AMYGDALA) | IN (NETWORK), TEXT,
         N_("Fear rules"), N_("Rows: an intruder, none. Columns: the external state L, M, H. By default “H H M / M L L”."), OPTIONAL)
SETTING (JOY_RULES, "joy_rules", IN (AMYGDALA) | IN (NETWORK), TEXT,
         N_("Joy rules"), N_("Rows: the external state L, M, H. Columns: the internal state L, M, H. By default “L L M / M M H / M H H”."), OPTIONAL)
SETTING (WEIGHTS, "weights", IN (NETWORK), TEXT,
         N_("Weights"), N_("Nine numbers for each hidden unit (its bias, five from the inputs, three to the outputs), then the outputs’ three biases."), REQUIRED)

SETTING (SPREAD, "spread", IN (SCENT), NUMBER,
         N_("Spread (m²/s)"), N_("How fast it diffuses."), DEFAULT (1), RANGE (0, 1e6), SLIDER (5), STARTING)
SETTING (FADE, "fade", IN (SCENT), NUMBER,
         N_("Fade"), N_("The share of it that vanishes, as a rate."), DEFAULT (0.1), RANGE (0, 1e6), UNIT (PER_SECOND), SLIDER (0.5), STARTING)
SETTING (CELL, "cell", IN (SCENT), NUMBER,
         N_("Cell"), N_("The side of the squares in which it is kept. They grow if the world would need over 16,384."), DEFAULT (1), RANGE (0.001, 1e7), UNIT (METRES), SLIDER (5), STARTING)
SETTING (SCENT_COLOUR, "colour", IN (SCENT), COLOUR,
         N_("Colour"), N_("How it is drawn, as #rrggbb."), OPTIONAL)
SETTING (EMIT_WHEN, "when", IN (EMIT), EXPRESSION,
         N_("When"), N_("It gives off nothing unless this is true."), OPTIONAL)
SETTING (EMIT_RATE, "rate", IN (EMIT), FORMULA,
         N_("Rate"), N_("How much it gives off. scent(…) reads the amount in a square metre."), DEFAULT (1), RANGE (0, 1e9), UNIT (PER_SECOND), SLIDER (50))
SETTING (WIND_HEADING, "heading", IN (WIND), NUMBER,
         N_("Heading"), N_("Where it blows to: 0 is right and 90 is up."), DEFAULT (0), RANGE (-3600, 3600), UNIT (DEGREES))
SETTING (WIND_SPEED, "speed", IN (WIND), NUMBER,
         N_("Speed"), N_("How fast it carries scent."), DEFAULT (0), RANGE (0, 1e4), UNIT (METRES_PER_SECOND), SLIDER (5))
