/* The rows of settings-table.h for MAGE's body. */
/* clang-format off */

SETTING (SEX, "sex", IN (BODY), CHOICE,
         N_("Sex"), N_("Decides the normal share of water and part of the resting need."), CHOICES ("male", "female"))
SETTING (USUAL_ACTIVITY, "activity", IN (BODY), CHOICE,
         N_("Activity"), N_("How hard the body works when it is awake and no step says otherwise."), CHOICES (TEMPER_ACTIVITY_NAMES), DEFAULT (TEMPER_ACTIVITY_RESTING))
SETTING (CIRCADIAN, "circadian", IN (BODY), FLAG,
         N_("Circadian"), N_("Whether the time of day adds to and takes from sleepiness."), DEFAULT (0))
SETTING (START_WATER, "water", IN (BODY), NUMBER,
         N_("Starting water (ml)"), N_("The water in the body at the start. By default, its normal amount."), OPTIONAL, RANGE (0, 1e6), SLIDER (60000), STARTING)
SETTING (START_ENERGY, "energy", IN (BODY), NUMBER,
         N_("Starting energy (kcal)"), N_("The energy in store at the start. By default, one day’s resting need."), OPTIONAL, RANGE (0, 1e6), SLIDER (4000), STARTING)
SETTING (START_BLADDER, "bladder", IN (BODY), NUMBER,
         N_("Starting bladder (ml)"), N_("What the bladder holds at the start."), DEFAULT (0), RANGE (0, 1e4), SLIDER (500), STARTING)
SETTING (START_PRESSURE, "sleep_pressure", IN (BODY), NUMBER,
         N_("Starting sleep pressure"), N_("The sleep pressure at the start."), DEFAULT (0.17), SHARE, STARTING)

/* From here to the ranks, the order is that of TemperConstants. */
SETTING (BODY_WEIGHT, "weight", IN (BODY), NUMBER,
         N_("Weight (kg)"), N_("Decides the normal amount of water and part of the resting need."), DEFAULT (70), RANGE (1, 1000), SLIDER (150))
SETTING (BODY_HEIGHT, "height", IN (BODY), NUMBER,
         N_("Height (cm)"), N_("A taller body needs more energy."), DEFAULT (175), RANGE (10, 400), SLIDER (220))
SETTING (AGE, "age", IN (BODY), NUMBER,
         N_("Age (years)"), N_("An older body needs less energy."), DEFAULT (30), RANGE (0, 150), SLIDER (100))

/* Water */
SETTING (WATER_MALE, "water_male", IN (BODY), NUMBER,
         N_("Water share, male"), N_("The share of a male’s weight that is normally water."), DEFAULT (0.6), RANGE (0.01, 1))
SETTING (WATER_FEMALE, "water_female", IN (BODY), NUMBER,
         N_("Water share, female"), N_("The share of a female’s weight that is normally water."), DEFAULT (0.5), RANGE (0.01, 1))
SETTING (WATER_LOSS, "water_loss", IN (BODY), NUMBER,
         N_("Daily loss (ml)"), N_("The water lost each day, without sweat and excess urine."), DEFAULT (1600), RANGE (0, 1e6), SLIDER (5000))
SETTING (ABSORPTION, "absorption", IN (BODY), NUMBER,
         N_("Absorption delay"), N_("How long swallowed water takes, on average, to reach the body."), DEFAULT (0), RANGE (0, 86400), UNIT (SECONDS), SLIDER (3600))

/* Energy */
SETTING (KCAL_PER_KG, "kcal_per_kg", IN (BODY), NUMBER,
         N_("Resting need per kg"), N_("The kcal a day that each kilogram adds to the resting need."), DEFAULT (10), RANGE (0, 1000), SLIDER (20))
SETTING (KCAL_PER_CM, "kcal_per_cm", IN (BODY), NUMBER,
         N_("Resting need per cm"), N_("The kcal a day that each centimetre adds to the resting need."), DEFAULT (6.25), RANGE (0, 1000), SLIDER (12))
SETTING (KCAL_PER_YEAR, "kcal_per_year", IN (BODY), NUMBER,
         N_("Resting need per year"), N_("The kcal a day that each year of age takes from the resting need."), DEFAULT (5), RANGE (0, 1000), SLIDER (10))
SETTING (KCAL_MALE, "kcal_male", IN (BODY), NUMBER,
         N_("Resting need, male"), N_("The kcal a day added to a male’s resting need."), DEFAULT (5), RANGE (-1e4, 1e4), SLIDER (500))
SETTING (KCAL_FEMALE, "kcal_female", IN (BODY), NUMBER,
         N_("Resting need, female"), N_("The kcal a day added to a female’s resting need."), DEFAULT (-161), RANGE (-1e4, 1e4), SLIDER (500))
SETTING (EATING_RATE, "eating_rate", IN (BODY), NUMBER,
         N_("Eating rate (g/min)"), N_("How fast it eats and drinks."), DEFAULT (50), RANGE (0.01, 1e5), SLIDER (200))

/* Bladder */
SETTING (BASE_URINE, "base_urine", IN (BODY), NUMBER,
         N_("Base urine (ml/h)"), N_("What the bladder gains whatever the body’s water."), DEFAULT (25), RANGE (0, 1e4), SLIDER (100))
SETTING (EXCESS_URINE, "excess_urine", IN (BODY), NUMBER,
         N_("Excess urine (ml/h)"), N_("Times the share of the body’s water that is above normal, this is what else the bladder gains."), DEFAULT (1250), RANGE (0, 1e6), SLIDER (15000))
SETTING (VOIDING_RATE, "voiding_rate", IN (BODY), NUMBER,
         N_("Voiding rate (ml/s)"), N_("How fast the bladder empties."), DEFAULT (20), RANGE (0.01, 1e4), SLIDER (50))
SETTING (BLADDER_LIMIT, "bladder_limit", IN (BODY), NUMBER,
         N_("Bladder limit (ml)"), N_("At this the bladder empties by itself."), DEFAULT (450), RANGE (1, 1e4), SLIDER (800))

/* Sleep */
SETTING (AWAKE_TAU, "awake_tau", IN (BODY), NUMBER,
         N_("Time constant, awake"), N_("The longer this is, the more slowly sleep pressure builds up."), DEFAULT (18.2 * 3600), RANGE (60, 1e7), UNIT (SECONDS), SLIDER (36 * 3600))
SETTING (ASLEEP_TAU, "asleep_tau", IN (BODY), NUMBER,
         N_("Time constant, asleep"), N_("The longer this is, the more slowly sleep takes the pressure away."), DEFAULT (4 * 3600), RANGE (60, 1e7), UNIT (SECONDS), SLIDER (8 * 3600))
SETTING (SLEEP_LIMIT, "sleep_limit", IN (BODY), NUMBER,
         N_("Sleep limit"), N_("At this sleep drive the body falls asleep wherever it is."), DEFAULT (0.67), RANGE (0, 2), SLIDER (1))
SETTING (WAKE_LIMIT, "wake_limit", IN (BODY), NUMBER,
         N_("Wake limit"), N_("At this sleep drive the body wakes."), DEFAULT (0.12), RANGE (0, 1))
SETTING (WAKING_GRADE, "waking_grade", IN (BODY), NUMBER,
         N_("Waking grade"), N_("A sleeper gets up only for a bodily need of this grade or more."), DEFAULT (4), RANGE (0, 6))
SETTING (AMPLITUDE, "amplitude", IN (BODY), NUMBER,
         N_("Rhythm’s amplitude"), N_("How much the time of day counts in a circadian body."), DEFAULT (0.12), RANGE (0, 1), SLIDER (0.3))
SETTING (PHASE, "phase", IN (BODY), NUMBER,
         N_("Rhythm’s phase"), N_("The time after midnight at which the rhythm starts to favour waking. A night owl’s is later."), DEFAULT (8.6 * 3600), RANGE (0, 86400), UNIT (SECONDS))
SETTING (HARMONIC_1, "harmonic_1", IN (BODY), NUMBER,
         N_("Harmonic 1"), N_("The weight of one of the five sine waves that make up the rhythm."), DEFAULT (0.97), RANGE (-10, 10), SLIDER (1))
SETTING (HARMONIC_2, "harmonic_2", IN (BODY), NUMBER,
         N_("Harmonic 2"), N_("The weight of one of the five sine waves that make up the rhythm."), DEFAULT (0.22), RANGE (-10, 10), SLIDER (1))
SETTING (HARMONIC_3, "harmonic_3", IN (BODY), NUMBER,
         N_("Harmonic 3"), N_("The weight of one of the five sine waves that make up the rhythm."), DEFAULT (0.07), RANGE (-10, 10), SLIDER (1))
SETTING (HARMONIC_4, "harmonic_4", IN (BODY), NUMBER,
         N_("Harmonic 4"), N_("The weight of one of the five sine waves that make up the rhythm."), DEFAULT (0.03), RANGE (-10, 10), SLIDER (1))
SETTING (HARMONIC_5, "harmonic_5", IN (BODY), NUMBER,
         N_("Harmonic 5"), N_("The weight of one of the five sine waves that make up the rhythm."), DEFAULT (0.001), RANGE (-10, 10), SLIDER (1))

/* Activity */
SETTING (SWEAT_IDLE, "sweat_idle", IN (BODY), NUMBER,
         N_("Sweat, idle (ml/h)"), N_("The water lost as sweat at this level of activity."), DEFAULT (0), RANGE (0, 1e5), SLIDER (2000))
SETTING (SWEAT_RESTING, "sweat_resting", IN (BODY), NUMBER,
         N_("Sweat, resting (ml/h)"), N_("The water lost as sweat at this level of activity."), DEFAULT (0), RANGE (0, 1e5), SLIDER (2000))
SETTING (SWEAT_LIGHT, "sweat_light", IN (BODY), NUMBER,
         N_("Sweat, light (ml/h)"), N_("The water lost as sweat at this level of activity."), DEFAULT (300), RANGE (0, 1e5), SLIDER (2000))
SETTING (SWEAT_MEDIUM, "sweat_medium", IN (BODY), NUMBER,
         N_("Sweat, medium (ml/h)"), N_("The water lost as sweat at this level of activity."), DEFAULT (500), RANGE (0, 1e5), SLIDER (2000))
SETTING (SWEAT_HIGH, "sweat_high", IN (BODY), NUMBER,
         N_("Sweat, high (ml/h)"), N_("The water lost as sweat at this level of activity."), DEFAULT (1100), RANGE (0, 1e5), SLIDER (2000))
SETTING (FACTOR_IDLE, "factor_idle", IN (BODY), NUMBER,
         N_("Energy use, idle"), N_("The energy used at this level of activity, in multiples of the resting need."), DEFAULT (1), RANGE (0, 100), SLIDER (10))
SETTING (FACTOR_RESTING, "factor_resting", IN (BODY), NUMBER,
         N_("Energy use, resting"), N_("The energy used at this level of activity, in multiples of the resting need."), DEFAULT (1.3), RANGE (0, 100), SLIDER (10))
SETTING (FACTOR_LIGHT, "factor_light", IN (BODY), NUMBER,
         N_("Energy use, light"), N_("The energy used at this level of activity, in multiples of the resting need."), DEFAULT (2.8), RANGE (0, 100), SLIDER (10))
SETTING (FACTOR_MEDIUM, "factor_medium", IN (BODY), NUMBER,
         N_("Energy use, medium"), N_("The energy used at this level of activity, in multiples of the resting need."), DEFAULT (3.8), RANGE (0, 100), SLIDER (10))
SETTING (FACTOR_HIGH, "factor_high", IN (BODY), NUMBER,
         N_("Energy use, high"), N_("The energy used at this level of activity, in multiples of the resting need."), DEFAULT (6), RANGE (0, 100), SLIDER (10))
SETTING (MEDIUM_SPEED, "medium_speed", IN (BODY), NUMBER,
         N_("Medium speed"), N_("From this speed on, walking is medium activity rather than light."), DEFAULT (1.7), RANGE (0, 1e4), UNIT (METRES_PER_SECOND), SLIDER (5))
SETTING (HIGH_SPEED, "high_speed", IN (BODY), NUMBER,
         N_("High speed"), N_("From this speed on, moving is high activity."), DEFAULT (2.5), RANGE (0, 1e4), UNIT (METRES_PER_SECOND), SLIDER (5))

/* Grades */
SETTING (THIRST_1, "thirst_1", IN (BODY), NUMBER,
         N_("Thirst, grade 1"), N_("The share of normal water that is lost where this grade begins."), DEFAULT (0.01), RANGE (0, 1), SLIDER (0.2))
SETTING (THIRST_2, "thirst_2", IN (BODY), NUMBER,
         N_("Thirst, grade 2"), N_("The share of normal water that is lost where this grade begins."), DEFAULT (0.02), RANGE (0, 1), SLIDER (0.2))
SETTING (THIRST_3, "thirst_3", IN (BODY), NUMBER,
         N_("Thirst, grade 3"), N_("The share of normal water that is lost where this grade begins."), DEFAULT (0.05), RANGE (0, 1), SLIDER (0.2))
SETTING (THIRST_4, "thirst_4", IN (BODY), NUMBER,
         N_("Thirst, grade 4"), N_("The share of normal water that is lost where this grade begins."), DEFAULT (0.07), RANGE (0, 1), SLIDER (0.2))
SETTING (THIRST_5, "thirst_5", IN (BODY), NUMBER,
         N_("Thirst, grade 5"), N_("The share of normal water that is lost where this grade begins."), DEFAULT (0.1), RANGE (0, 1), SLIDER (0.2))
SETTING (HUNGER_1, "hunger_1", IN (BODY), NUMBER,
         N_("Hunger, grade 1"), N_("The energy that is left where this grade begins, in days of resting need."), DEFAULT (1), RANGE (0, 100), SLIDER (2))
SETTING (HUNGER_2, "hunger_2", IN (BODY), NUMBER,
         N_("Hunger, grade 2"), N_("The energy that is left where this grade begins, in days of resting need."), DEFAULT (0.9), RANGE (0, 100), SLIDER (2))
SETTING (HUNGER_3, "hunger_3", IN (BODY), NUMBER,
         N_("Hunger, grade 3"), N_("The energy that is left where this grade begins, in days of resting need."), DEFAULT (0.7), RANGE (0, 100), SLIDER (2))
SETTING (HUNGER_4, "hunger_4", IN (BODY), NUMBER,
         N_("Hunger, grade 4"), N_("The energy that is left where this grade begins, in days of resting need."), DEFAULT (0.5), RANGE (0, 100), SLIDER (2))
SETTING (HUNGER_5, "hunger_5", IN (BODY), NUMBER,
         N_("Hunger, grade 5"), N_("The energy that is left where this grade begins, in days of resting need."), DEFAULT (0.3), RANGE (0, 100), SLIDER (2))
SETTING (URINATION_1, "urination_1", IN (BODY), NUMBER,
         N_("Urination, grade 1"), N_("The ml in the bladder where this grade begins."), DEFAULT (200), RANGE (0, 1e4), SLIDER (800))
SETTING (URINATION_2, "urination_2", IN (BODY), NUMBER,
         N_("Urination, grade 2"), N_("The ml in the bladder where this grade begins."), DEFAULT (250), RANGE (0, 1e4), SLIDER (800))
SETTING (URINATION_3, "urination_3", IN (BODY), NUMBER,
         N_("Urination, grade 3"), N_("The ml in the bladder where this grade begins."), DEFAULT (330), RANGE (0, 1e4), SLIDER (800))
SETTING (URINATION_4, "urination_4", IN (BODY), NUMBER,
         N_("Urination, grade 4"), N_("The ml in the bladder where this grade begins."), DEFAULT (400), RANGE (0, 1e4), SLIDER (800))
SETTING (URINATION_5, "urination_5", IN (BODY), NUMBER,
         N_("Urination, grade 5"), N_("The ml in the bladder where this grade begins."), DEFAULT (450), RANGE (0, 1e4), SLIDER (800))
SETTING (SLEEPINESS_1, "sleepiness_1", IN (BODY), NUMBER,
         N_("Sleepiness, grade 1"), N_("The sleep drive where this grade begins."), DEFAULT (0.2), RANGE (0, 2), SLIDER (1))
SETTING (SLEEPINESS_2, "sleepiness_2", IN (BODY), NUMBER,
         N_("Sleepiness, grade 2"), N_("The sleep drive where this grade begins."), DEFAULT (0.3), RANGE (0, 2), SLIDER (1))
SETTING (SLEEPINESS_3, "sleepiness_3", IN (BODY), NUMBER,
         N_("Sleepiness, grade 3"), N_("The sleep drive where this grade begins."), DEFAULT (0.44), RANGE (0, 2), SLIDER (1))
SETTING (SLEEPINESS_4, "sleepiness_4", IN (BODY), NUMBER,
         N_("Sleepiness, grade 4"), N_("The sleep drive where this grade begins."), DEFAULT (0.55), RANGE (0, 2), SLIDER (1))
SETTING (SLEEPINESS_5, "sleepiness_5", IN (BODY), NUMBER,
         N_("Sleepiness, grade 5"), N_("The sleep drive where this grade begins."), DEFAULT (0.62), RANGE (0, 2), SLIDER (1))
SETTING (THIRST_RANK, "thirst_rank", IN (BODY), NUMBER,
         N_("Rank of thirst"), N_("Between needs of the same grade, the higher rank wins."), DEFAULT (3), RANGE (-1e6, 1e6), SLIDER (10))
SETTING (HUNGER_RANK, "hunger_rank", IN (BODY), NUMBER,
         N_("Rank of hunger"), N_("Between needs of the same grade, the higher rank wins."), DEFAULT (1), RANGE (-1e6, 1e6), SLIDER (10))
SETTING (URINATION_RANK, "urination_rank", IN (BODY), NUMBER,
         N_("Rank of urination"), N_("Between needs of the same grade, the higher rank wins."), DEFAULT (4), RANGE (-1e6, 1e6), SLIDER (10))
SETTING (SLEEPINESS_RANK, "sleepiness_rank", IN (BODY), NUMBER,
         N_("Rank of sleepiness"), N_("Between needs of the same grade, the higher rank wins."), DEFAULT (2), RANGE (-1e6, 1e6), SLIDER (10))
SETTING (THIRST_FEELINGS, "thirst_feelings", IN (BODY), TEXT,
         N_("Feelings of thirst"), N_("Words for grades 0 to 5, with commas between."), OPTIONAL)
SETTING (HUNGER_FEELINGS, "hunger_feelings", IN (BODY), TEXT,
         N_("Feelings of hunger"), N_("Words for grades 0 to 5, with commas between."), OPTIONAL)
SETTING (URINATION_FEELINGS, "urination_feelings", IN (BODY), TEXT,
         N_("Feelings of urination"), N_("Words for grades 0 to 5, with commas between."), OPTIONAL)
SETTING (SLEEPINESS_FEELINGS, "sleepiness_feelings", IN (BODY), TEXT,
         N_("Feelings of sleepiness"), N_("Words for grades 0 to 5, with commas between."), OPTIONAL)

/* Food, and what goals, plans and steps say of the body */
SETTING (FOOD_WATER, "water", IN (NUTRIENTS), NUMBER,
         N_("Water (g)"), N_("The water in 100 g."), DEFAULT (0), RANGE (0, 100))
SETTING (FOOD_ENERGY, "energy", IN (NUTRIENTS), NUMBER,
         N_("Energy (kcal)"), N_("The energy in 100 g."), DEFAULT (0), RANGE (0, 1e4), SLIDER (600))
SETTING (LAYER, "layer", IN (GOAL), CHOICE,
         N_("Layer"), N_("Settles ties of priority before “rank” does: physiological beats emotional, which beats mental."), CHOICES ("mental", "emotional", "physiological"))
SETTING (SUPPORTS, "supports", IN (PLAN), TEXT,
         N_("Supports"), N_("The needs that it eases, such as “hunger 0.5*thirst”. Among plans that name needs, the best balance is tried first."), OPTIONAL)
SETTING (UNDERMINES, "undermines", IN (PLAN), TEXT,
         N_("Undermines"), N_("The needs that it worsens, which count against its balance."), OPTIONAL)
SETTING (SPOT, "at", TEMPER_BODILY_STEPS, EXPRESSION,
         N_("At"), N_("A thing or place to walk to first, and to go back to after an interruption."), OPTIONAL)
SETTING (STEP_ACTIVITY, "activity", TEMPER_LASTING_STEPS & ~IN (SLEEP), CHOICE,
         N_("Activity"), N_("How hard it makes a body work. By default that goes by the speed."), CHOICES ("auto", TEMPER_ACTIVITY_NAMES))
