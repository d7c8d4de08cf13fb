/* Every attribute of the format: SETTING (id, name, elements, type, label, help, more fields).
 * Included with SETTING defined, once for the enum and once for the table. */
/* clang-format off */

/* Names */
SETTING (NAME, "name", IN (CONTAGION) | IN (SCENT) | IN (NETWORK) | IN (EMIT) | (TEMPER_REPERTOIRE_PARTS & ~IN (GROUP)) | TEMPER_THINGS | IN (TRAIT) | IN (PLACE) | TEMPER_GAUGES | TEMPER_VALUES | IN (CONCERN) | IN (APPRAISAL) | IN (GOAL) | IN (EXPECT) | IN (MEASURE) | IN (EXPERIMENT), NAME,
         N_("Name"), N_("Letters, digits and “_”. Case does not matter."), REQUIRED)
SETTING (PART_NAME, "name", IN (GROUP) | IN (PLAN) | TEMPER_TRIGGERS | IN (OPTION) | (TEMPER_STEPS & ~IN (SOUND) & ~IN (BIND)), NAME,
         N_("Name"), N_("Gives it a path."), OPTIONAL)
SETTING (LABEL, "label", IN (SCENT) | TEMPER_REPERTOIRE_PARTS | TEMPER_THINGS | IN (TRAIT) | IN (PLACE) | TEMPER_GAUGES | TEMPER_VALUES | IN (CONCERN) | TEMPER_TRIGGERS | IN (APPRAISAL) | IN (GOAL) | IN (PLAN) | IN (EXPECT) | IN (MEASURE) | IN (EXPERIMENT) | IN (OPTION) | TEMPER_STEPS, TEXT,
         N_("Label"), N_("Free text to show in place of the name."), OPTIONAL)
SETTING (STORY, "story", IN (EMIT) | TEMPER_GAUGES | IN (GOAL) | IN (PLAN) | IN (SOUND) | TEMPER_LASTING_STEPS, TEXT,
         N_("Story"), N_("The story’s sentence for when it starts or turns on. {self} and {target} stand for names; empty leaves it out of the story."), OPTIONAL)
SETTING (STORY_END, "story_end", IN (EMIT) | TEMPER_GAUGES | IN (GOAL) | TEMPER_HANDLING_STEPS, TEXT,
         N_("Story at the end"), N_("The story’s sentence for when it turns off, is achieved or is done."), OPTIONAL)
SETTING (ENABLED, "enabled", TEMPER_CAST | IN (SCENT) | IN (WALL) | IN (AT) | IN (STEER) | IN (EXPECT) | IN (MEASURE) | (TEMPER_FROM (LOOK) & ~IN (ELSE)), FLAG,
         N_("Enabled"), N_("“false” switches it off. A gauge that is off stays at 0."), DEFAULT (1))

/* The scenario and its world */
SETTING (VERSION, "version", IN (SCENARIO) | IN (LIBRARY), INTEGER,
         N_("Format version"), N_("The version of the format that the file is written in."), DEFAULT (1), RANGE (1, 1e9))
SETTING (TITLE, "title", IN (SCENARIO) | IN (LIBRARY), TEXT,
         N_("Title"), N_("Shown in the window’s title bar."), OPTIONAL)
SETTING (RESERVES_NAMES, "reserves_names", IN (LIBRARY), FLAG,
         N_("Reserves names"), N_("“false” lets a scenario give any thing the name of one of these kinds, as long as it does not use that kind."), DEFAULT (1))
SETTING (DURATION, "duration", IN (SCENARIO), NUMBER,
         N_("Duration"), N_("How long the run lasts."), DEFAULT (60), RANGE (0, 1e9), UNIT (SECONDS))
SETTING (STEP, "step", IN (SCENARIO), NUMBER,
         N_("Step"), N_("The time from one tick to the next."), DEFAULT (0.1), RANGE (1e-4, 86400), UNIT (SECONDS))
SETTING (SEED, "seed", IN (SCENARIO), INTEGER,
         N_("Seed"), N_("Decides everything that is left to chance."), DEFAULT (1), RANGE (0, TEMPER_LARGEST_SEED))
SETTING (CLOCK, "clock", IN (SCENARIO), CLOCK,
         N_("Clock"), N_("The time of day at the start."), DEFAULT (7 * 3600))
SETTING (FILE, "file", IN (INCLUDE), TEXT,
         N_("File"), N_("A library file, relative to the file that includes it."), REQUIRED)
SETTING (WIDTH, "width", IN (WORLD), NUMBER,
         N_("Width"), N_("The extent from left to right."), DEFAULT (20), RANGE (0.01, 1e7), UNIT (METRES))
SETTING (HEIGHT, "height", IN (WORLD), NUMBER,
         N_("Height"), N_("The extent from bottom to top."), DEFAULT (12), RANGE (0.01, 1e7), UNIT (METRES))
SETTING (EDGES, "edges", IN (WORLD), CHOICE,
         N_("Edges"), N_("Whether the edges stop agents or lead round to the other side."), CHOICES ("wall", "wrap"))
SETTING (FLOOR, "floor", IN (WORLD) | IN (PLACE), CHOICE,
         N_("Floor"), N_("What it is drawn with. A plain world is grass, and a plain place is a tint."), CHOICES (TEMPER_FLOOR_NAMES))
SETTING (X1, "x1", IN (WALL), NUMBER, N_("Start x"), N_("Where the wall starts."), REQUIRED, COORDINATE)
SETTING (Y1, "y1", IN (WALL), NUMBER, N_("Start y"), N_("Where the wall starts."), REQUIRED, COORDINATE)
SETTING (X2, "x2", IN (WALL), NUMBER, N_("End x"), N_("Where the wall ends."), REQUIRED, COORDINATE)
SETTING (Y2, "y2", IN (WALL), NUMBER, N_("End y"), N_("Where the wall ends."), REQUIRED, COORDINATE)
SETTING (THICKNESS, "thickness", IN (WALL), NUMBER,
         N_("Thickness"), N_("How thick the wall is."), DEFAULT (0.2), RANGE (0.01, 100), UNIT (METRES))

/* Agents, objects and kinds */
SETTING (EXTENDS, "extends", IN (KIND), REFERENCE,
         N_("Extends"), N_("The kind that this one builds on."), OPTIONAL)
SETTING (KIND, "kind", IN (AGENT) | IN (OBJECT), REFERENCE,
         N_("Kind"), N_("The kind that it inherits from."), OPTIONAL)
SETTING (COUNT, "count", IN (AGENT) | IN (OBJECT), INTEGER,
         N_("Count"), N_("Makes this many, numbered from 1."), OPTIONAL, RANGE (0, TEMPER_MOST_THINGS))
SETTING (X, "x", TEMPER_THINGS | IN (PLACE), NUMBER,
         N_("X"), N_("Where it starts: by default at the centre, or scattered if it has a count."), OPTIONAL, COORDINATE, STARTING)
SETTING (Y, "y", TEMPER_THINGS | IN (PLACE), NUMBER,
         N_("Y"), N_("Where it starts: by default at the centre, or scattered if it has a count."), OPTIONAL, COORDINATE, STARTING)
SETTING (PLACE_WIDTH, "width", IN (PLACE), NUMBER,
         N_("Width"), N_("The extent from left to right, with “x” in the middle."), DEFAULT (2), RANGE (0.01, 1e7), UNIT (METRES), SLIDER (20), STARTING)
SETTING (PLACE_HEIGHT, "height", IN (PLACE), NUMBER,
         N_("Height"), N_("The extent from bottom to top, with “y” in the middle."), DEFAULT (2), RANGE (0.01, 1e7), UNIT (METRES), SLIDER (20), STARTING)
SETTING (HEADING, "heading", TEMPER_THINGS, NUMBER,
         N_("Heading"), N_("Which way it faces at the start: 0 is right and 90 is up."), OPTIONAL, RANGE (-3600, 3600), UNIT (DEGREES), STARTING)
SETTING (RADIUS, "radius", TEMPER_THINGS, NUMBER,
         N_("Radius"), N_("The room that it takes up. At 0 it bumps into no one."), DEFAULT (0), RANGE (0, 1000), UNIT (METRES), STARTING)
SETTING (SPEED, "speed", MOVERS, FORMULA,
         N_("Speed"), N_("How fast it walks."), DEFAULT (1), RANGE (0, 1e4), UNIT (METRES_PER_SECOND), SLIDER (5))
SETTING (JUMP, "jump", MOVERS, FORMULA,
         N_("Jump height"), N_("How high it jumps."), DEFAULT (0.3), RANGE (0, 100), UNIT (METRES), SLIDER (2))
SETTING (REACH, "reach", MOVERS, NUMBER,
         N_("Reach"), N_("How near a thing must be, centre to centre, to be used. What it touches is always in reach."), DEFAULT (0.5), DISTANCE, SLIDER (3))
SETTING (STOCK, "stock", IN (KIND) | IN (OBJECT), NUMBER,
         N_("Stock"), N_("How much can be consumed before it is used up. By default it never is."), OPTIONAL, RANGE (0, 1e12), STARTING)
SETTING (FIXED, "fixed", IN (KIND) | IN (OBJECT), FLAG,
         N_("Fixed"), N_("A fixed object can be neither pushed nor taken."), DEFAULT (0))
SETTING (FRICTION, "friction", IN (KIND) | IN (OBJECT), NUMBER,
         N_("Friction"), N_("The metres a second that it loses each second once it is pushed."), DEFAULT (4), RANGE (0, 1e4), SLIDER (10), STARTING)
SETTING (WEAR, "wear", IN (KIND) | IN (OBJECT), NUMBER,
         N_("Wear"), N_("What each push takes from its stock. With none left, it bursts."), DEFAULT (0), RANGE (0, 1e12), SLIDER (1), STARTING)
SETTING (SHAPE, "shape", IN (LOOK), CHOICE,
         N_("Shape"), N_("Which drawing to use. An object is a box by default."),
         CHOICES (TEMPER_SHAPE_NAMES))
SETTING (COLOUR, "colour", IN (LOOK), COLOUR,
         N_("Colour"), N_("As #rrggbb. By default each agent gets the next of a palette."), OPTIONAL)
SETTING (SCALE, "scale", IN (LOOK), NUMBER,
         N_("Scale"), N_("Makes the drawing larger or smaller."), DEFAULT (1), RANGE (0.05, 50), SLIDER (3))
SETTING (PICTURE, "picture", IN (LOOK), TEXT,
         N_("Picture"), N_("A PNG, JPEG or SVG file to show in place of the drawing, relative to the file that names it."), OPTIONAL)
SETTING (PICTURE_WIDTH, "width", IN (LOOK), NUMBER,
         N_("Picture width"), N_("How wide the picture is in the scene."), DEFAULT (1), RANGE (0.01, 1e4), UNIT (METRES), SLIDER (5))
SETTING (COWER, "cower", IN (POSTURE), FORMULA, N_("Cower"), N_("Crouches and flattens the ears."), DEFAULT (0), SHARE)
SETTING (BRISTLE, "bristle", IN (POSTURE), FORMULA, N_("Bristle"), N_("Raises the hackles and scowls."), DEFAULT (0), SHARE)
SETTING (PERK, "perk", IN (POSTURE), FORMULA, N_("Perk"), N_("Stands tall and wags."), DEFAULT (0), SHARE)
SETTING (DROOP, "droop", IN (POSTURE), FORMULA, N_("Droop"), N_("Hangs the head."), DEFAULT (0), SHARE)
SETTING (SIGHT, "sight", IN (SENSES), NUMBER,
         N_("Sight"), N_("How far it sees."), DEFAULT (0), DISTANCE, SLIDER (20))
SETTING (ANGLE, "angle", IN (SENSES), NUMBER,
         N_("Angle of view"), N_("The width of the whole sight cone."), DEFAULT (360), RANGE (0, 360), UNIT (DEGREES))
SETTING (SMELL, "smell", IN (SENSES), NUMBER,
         N_("Smell"), N_("How far it smells, all round."), DEFAULT (0), DISTANCE, SLIDER (20))
SETTING (HEARING, "hearing", IN (SENSES), NUMBER,
         N_("Hearing"), N_("How far it hears, all round."), DEFAULT (0), DISTANCE, SLIDER (20))
SETTING (MEMORY, "memory", IN (SENSES), INTEGER,
         N_("Memory"), N_("How many things’ places it remembers. It forgets agents before objects, and the oldest first."), DEFAULT (32), RANGE (0, 1024))

/* Gauges and beliefs */
SETTING (THRESHOLD, "threshold", TEMPER_GAUGES, NUMBER,
         N_("Threshold"), N_("The level at which it turns on."), DEFAULT (0.5), SHARE)
SETTING (BASE, "base", IN (EMOTION), NUMBER,
         N_("Base point"), N_("The level that it returns to."), DEFAULT (0), SHARE)
SETTING (RISE, "rise", IN (EMOTION), NUMBER,
         N_("Rise"), N_("How strongly it reacts: each stimulus is multiplied by this."), DEFAULT (1), RANGE (0, 1e6), SLIDER (3))
SETTING (DECAY, "decay", IN (EMOTION), NUMBER,
         N_("Decay"), N_("How fast it returns to the base point."), DEFAULT (0.05), RANGE (0, 1e6), UNIT (PER_SECOND), SLIDER (0.3))
SETTING (GROWTH, "rate", IN (NEED), NUMBER,
         N_("Rate"), N_("How fast it grows."), DEFAULT (0), RANGE (-1e6, 1e6), UNIT (PER_SECOND), SLIDER (0.05))
SETTING (RELEASE, "release", TEMPER_GAUGES, NUMBER,
         N_("Release"), N_("Once on, it turns off below this level. By default, the threshold."), OPTIONAL, SHARE, FOLLOWS (THRESHOLD))
SETTING (EMOTION_START, "start", IN (EMOTION), NUMBER,
         N_("Start"), N_("The level at the start. By default, the base point."), OPTIONAL, SHARE, STARTING, FOLLOWS (BASE))
SETTING (NEED_START, "start", IN (NEED), NUMBER,
         N_("Start"), N_("The level at the start."), DEFAULT (0), SHARE, STARTING)
SETTING (CURVE, "curve", IN (EMOTION), CHOICE,
         N_("Curve"), N_("Whether it decays by a fixed amount or by a fixed share."), CHOICES ("linear", "exponential"))
SETTING (PER, "per", IN (EMOTION), REFERENCE,
         N_("Per"), N_("Keeps a level for each one of this kind."), OPTIONAL)
SETTING (LEVELS, "capacity", IN (EMOTION), INTEGER,
         N_("Capacity"), N_("How many levels “per” keeps. A new one replaces the lowest."), DEFAULT (16), RANGE (1, 1024))
SETTING (VALUE, "value", TEMPER_VALUES, EXPRESSION,
         N_("Value"), N_("The number, agent or object that it starts with. By default 0."), OPTIONAL)

/* Concerns and appraisal */
SETTING (TRIGGER_WHEN, "when", TEMPER_TRIGGERS, EXPRESSION,
         N_("When"), N_("The situation to watch for."), REQUIRED)
SETTING (EACH, "each", TEMPER_TRIGGERS | IN (GOAL), REFERENCE,
         N_("For each"), N_("Tests “when” for every perceived one of this kind, as “target”."), OPTIONAL)
SETTING (EMOTION, "emotion", TEMPER_TRIGGERS | IN (STIR), REFERENCE,
         N_("Emotion"), N_("The emotion to stir."), OPTIONAL)
SETTING (NEED, "need", TEMPER_TRIGGERS | IN (STIR) | IN (CONSUME), REFERENCE,
         N_("Need"), N_("The need that it changes."), OPTIONAL)
SETTING (ONSET_AMOUNT, "amount", TEMPER_TRIGGERS, FORMULA,
         N_("Amount"), N_("The stimulus each time “when” becomes true."), DEFAULT (0), STIMULUS)
SETTING (RATE, "rate", TEMPER_TRIGGERS, FORMULA,
         N_("Rate"), N_("The stimulus for as long as “when” is true."), DEFAULT (0), STIMULUS, UNIT (PER_SECOND))
SETTING (SOURCE, "target", TEMPER_TRIGGERS | IN (APPRAISAL) | IN (STIR), EXPRESSION,
         N_("Target"), N_("Whom or what the emotion is about. By default, whoever caused it."), OPTIONAL)
SETTING (ADOPT, "adopt", TEMPER_TRIGGERS, REFERENCE,
         N_("Adopt"), N_("A goal to adopt each time “when” becomes true."), OPTIONAL)
SETTING (BOOST, "boost", TEMPER_TRIGGERS, REFERENCE,
         N_("Boost"), N_("A goal whose priority changes while “when” is true."), OPTIONAL)
SETTING (BOOST_BY, "by", TEMPER_TRIGGERS, FORMULA,
         N_("Boost by"), N_("What is added to the boosted goal’s priority."), DEFAULT (0.25), STIMULUS)
SETTING (WATCHED, "capacity", TEMPER_TRIGGERS, INTEGER,
         N_("Capacity"), N_("How many “each” can be true of at once. Later ones wait for a place."), DEFAULT (32), RANGE (1, 1024))
SETTING (ON, "on", IN (APPRAISAL), CHOICE,
         N_("On"), N_("What has happened to the goal. What a pending goal stirs is taken back when it ends."), REQUIRED, CHOICES ("achieved", "failed", "pending"))
SETTING (WHOSE, "whose", IN (APPRAISAL), CHOICE,
         N_("Whose"), N_("The agent’s own goal, another’s that the agent brought to its end, or that of anyone whom it sees or hears."), CHOICES ("own", "other", "seen"))
SETTING (RULE_WHEN, "when", IN (APPRAISAL), EXPRESSION,
         N_("When"), N_("A further condition, which may use “importance”, “likelihood”, “praiseworthiness”, “actor” and “owner”."), OPTIONAL)
SETTING (RULE_EMOTION, "emotion", IN (APPRAISAL), REFERENCE,
         N_("Emotion"), N_("The emotion to stir."), REQUIRED)
SETTING (RULE_AMOUNT, "amount", IN (APPRAISAL), FORMULA,
         N_("Amount"), N_("The stimulus. By default, the goal’s importance."), OPTIONAL, STIMULUS)

/* Goals and plans */
SETTING (GOAL_WHEN, "when", IN (GOAL), EXPRESSION,
         N_("When"), N_("Adopts the goal. Without it, the goal is adopted at the start, unless a plan or concern calls for it."), OPTIONAL)
SETTING (TARGET, "target", IN (GOAL) | IN (ACHIEVE), EXPRESSION,
         N_("Target"), N_("The thing that the goal is about, which its plans call “target”."), OPTIONAL)
SETTING (PRIORITY, "priority", IN (GOAL), FORMULA,
         N_("Priority"), N_("The goal with the highest runs."), DEFAULT (0.5), RANGE (-1e12, 1e12), SLIDER (1))
SETTING (RANK, "rank", IN (GOAL), FORMULA,
         N_("Rank"), N_("Settles ties of priority: the higher wins."), DEFAULT (0), RANGE (-1e6, 1e6), SLIDER (10))
SETTING (COMMITMENT, "commitment", IN (GOAL), FORMULA,
         N_("Commitment"), N_("A rival must beat this goal by more than this to interrupt it."), DEFAULT (0), RANGE (0, 1e12), SLIDER (1))
SETTING (IMPORTANCE, "importance", IN (GOAL), FORMULA,
         N_("Importance"), N_("How strongly its outcome is felt."), DEFAULT (0.5), SHARE)
SETTING (LIKELIHOOD, "likelihood", IN (GOAL), FORMULA,
         N_("Likelihood"), N_("How likely the agent thinks success is."), DEFAULT (0.5), SHARE)
SETTING (RETRY, "retry", IN (GOAL), NUMBER,
         N_("Retry"), N_("The wait before it is adopted again, if “when” stays true."), DEFAULT (1), TIME, SLIDER (30))
SETTING (ACHIEVED_WHEN, "achieved_when", IN (GOAL), EXPRESSION,
         N_("Achieved when"), N_("Ends the goal in success, whoever brings it about."), OPTIONAL)
SETTING (FAILED_WHEN, "failed_when", IN (GOAL), EXPRESSION,
         N_("Failed when"), N_("Ends the goal in failure, whoever brings it about."), OPTIONAL)
SETTING (GOAL_WHILE, "while", IN (GOAL), EXPRESSION,
         N_("While"), N_("When this turns false the goal is dropped, and nothing is felt."), OPTIONAL)
SETTING (RESUME, "resume", IN (GOAL), CHOICE,
         N_("Resume"), N_("Whether it goes on where it was interrupted, or starts afresh."), CHOICES ("continue", "restart"))
SETTING (INSTANCES, "capacity", IN (GOAL), INTEGER,
         N_("Capacity"), N_("For how many targets it can be held at once. Later ones wait for a place."), DEFAULT (8), RANGE (1, 256))
SETTING (GOAL, "goal", IN (PLAN) | IN (ACHIEVE), REFERENCE,
         N_("Goal"), N_("The goal that it pursues."), REQUIRED)
SETTING (WHEN, "when", IN (PLAN) | IN (OPTION), EXPRESSION,
         N_("When"), N_("It can be chosen only if this is true."), OPTIONAL)
SETTING (PLAN_WHILE, "while", IN (PLAN), EXPRESSION,
         N_("While"), N_("When this turns false the plan is aborted."), OPTIONAL)

/* Steps */
SETTING (AGENT, "agent", IN (SET) | IN (STIR) | IN (STEER), TEXT,
         N_("Agent"), N_("Whose it is. In a plan, the agent’s own by default; in “at”, a kind means all of it."), OPTIONAL)
SETTING (BELIEF, "belief", IN (SET), REFERENCE, N_("Belief"), N_("The belief to change."), OPTIONAL)
SETTING (PATH, "path", IN (SET), TEXT, N_("Path"), N_("What to change, such as Max.fear.decay."), OPTIONAL)
SETTING (NEW_VALUE, "to", IN (SET), EXPRESSION, N_("To"), N_("The new value."), REQUIRED)
SETTING (AMOUNT, "amount", IN (STIR), FORMULA,
         N_("Amount"), N_("The stimulus, which may be negative."), REQUIRED, STIMULUS)
SETTING (TEXT, "text", IN (SAY), TEXT, N_("Text"), N_("The words."), REQUIRED)
SETTING (SOUND, "name", IN (SOUND), REFERENCE, N_("Sound"), N_("The name that hears(…) listens for."), REQUIRED)
SETTING (MESSAGE, "message", IN (TELL), REFERENCE, N_("Message"), N_("The name that told(…) listens for."), REQUIRED)
SETTING (RECEIVER, "to", IN (TELL), EXPRESSION,
         N_("To"), N_("Who gets it, however far away. By default, all in earshot."), OPTIONAL)
SETTING (CONTENT, "value", IN (TELL), EXPRESSION,
         N_("Value"), N_("Goes into the receiver’s belief of the message’s name. A thing comes with its place."), OPTIONAL)
SETTING (BOUND_NAME, "name", IN (BIND), NAME, N_("Name"), N_("The name for the thing."), REQUIRED)
SETTING (CANDIDATES, "to", IN (BIND), EXPRESSION,
         N_("To"), N_("A thing, or a kind whose perceived ones are the candidates."), REQUIRED)
SETTING (FILTER, "when", IN (BIND), EXPRESSION, N_("When"), N_("What a candidate, as “target”, must meet."), OPTIONAL)
SETTING (BEST, "best", IN (BIND), EXPRESSION,
         N_("Best"), N_("A score for a candidate, as “target”. The highest wins, then the nearest."), OPTIONAL)
SETTING (IF_WHEN, "when", IN (IF), EXPRESSION, N_("When"), N_("The condition."), REQUIRED)
SETTING (TIMES, "times", IN (REPEAT), FORMULA,
         N_("Times"), N_("How many rounds. By default there is no end."), OPTIONAL, RANGE (0, 2e9), SLIDER (20))
SETTING (REPEAT_WHILE, "while", IN (REPEAT), EXPRESSION, N_("While"), N_("Tested before each round."), OPTIONAL)
SETTING (FINISH, "finish", IN (PARALLEL), CHOICE,
         N_("Finish"), N_("Whether it waits for all branches, or ends with the first to succeed."), CHOICES ("all", "first"))
SETTING (WEIGHT, "weight", IN (OPTION), FORMULA,
         N_("Weight"), N_("Its share of the draw."), DEFAULT (1), RANGE (0, 1e12), SLIDER (10))
SETTING (DESTINATION, "to", IN (MOVE), EXPRESSION, N_("To"), N_("The thing to walk to."), OPTIONAL)
SETTING (TO_X, "x", IN (MOVE), FORMULA, N_("X"), N_("A point to walk to, in place of a thing."), OPTIONAL, COORDINATE)
SETTING (TO_Y, "y", IN (MOVE), FORMULA, N_("Y"), N_("A point to walk to, in place of a thing."), OPTIONAL, COORDINATE)
SETTING (DANGER, "from", IN (FLEE), EXPRESSION, N_("From"), N_("The thing to run from."), REQUIRED)
SETTING (SUBJECT, "to", IN (FOLLOW) | IN (FACE), EXPRESSION, N_("To"), N_("The thing to attend to."), REQUIRED)
SETTING (GAP, "distance", IN (FOLLOW), FORMULA,
         N_("Distance"), N_("How near it comes."), DEFAULT (1.5), DISTANCE, SLIDER (10))
SETTING (NEAR, "near", IN (WANDER), EXPRESSION, N_("Near"), N_("A thing to stay near."), OPTIONAL)
SETTING (WITHIN, "within", IN (WANDER), FORMULA,
         N_("Within"), N_("Farther than this from “near”, it turns back."), DEFAULT (3), DISTANCE, SLIDER (10))
SETTING (COHERE, "cohere", IN (FLOCK), NUMBER, N_("Cohere"), N_("The pull towards the others."), DEFAULT (0.03), STIMULUS)
SETTING (SEPARATE, "separate", IN (FLOCK), NUMBER, N_("Separate"), N_("The push away from those too close."), DEFAULT (0.015), STIMULUS)
SETTING (MATCH, "match", IN (FLOCK), NUMBER, N_("Match"), N_("The pull along the others’ way."), DEFAULT (0.05), STIMULUS)
SETTING (SPACING, "spacing", IN (FLOCK), NUMBER, N_("Spacing"), N_("How near is too close."), DEFAULT (1), DISTANCE, SLIDER (5))
SETTING (FOOD, "from", IN (CONSUME), EXPRESSION, N_("From"), N_("The thing to consume."), REQUIRED)
SETTING (PORTION, "amount", IN (CONSUME), FORMULA,
         N_("Amount"), N_("Taken from the need and the thing’s stock: evenly over “for”, or else each second until the need is met."), DEFAULT (1), RANGE (0, 1e12), SLIDER (1))
SETTING (ROUTE, "route", IN (PATROL), TEXT,
         N_("Route"), N_("The places or things to walk to in turn, with commas between."), REQUIRED)
SETTING (HANDLED, "object", IN (PUSH) | IN (TAKE), EXPRESSION, N_("Object"), N_("The object to handle."), REQUIRED)
SETTING (TOWARDS, "towards", IN (PUSH), EXPRESSION,
         N_("Towards"), N_("The thing or place to aim at. By default, straight away from the agent."), OPTIONAL)
SETTING (PUSH_SPEED, "speed", IN (PUSH), FORMULA,
         N_("Speed"), N_("How fast the object sets off."), DEFAULT (2.5), RANGE (0, 1e4), UNIT (METRES_PER_SECOND), SLIDER (8))
SETTING (PACE, "pace", IN (IMPROVISE) | IN (PATROL) | IN (PUSH) | IN (TAKE) | IN (MOVE) | IN (FLEE) | IN (FOLLOW) | IN (WANDER) | IN (FLOCK), FORMULA,
         N_("Pace"), N_("Multiplies the agent’s speed for this step."), DEFAULT (1), RANGE (0, 100), SLIDER (3))
SETTING (FOR, "for", TEMPER_LASTING_STEPS, FORMULA,
         N_("For"), N_("How long it lasts at most."), OPTIONAL, TIME, SLIDER (60))
SETTING (STEP_GESTURE, "gesture", TEMPER_LASTING_STEPS & ~TEMPER_BODILY_STEPS, CHOICE,
         N_("Gesture"), N_("What a figure on two legs is seen to do meanwhile. This never affects a run."), CHOICES (TEMPER_GESTURE_NAMES))
SETTING (STEP_POSE, "pose", TEMPER_LASTING_STEPS & ~TEMPER_BODILY_STEPS, CHOICE,
         N_("Pose"), N_("How its lower body is drawn meanwhile. It sits or lies on a seat if one is near."), CHOICES ("none", TEMPER_POSE_NAMES))
SETTING (UNTIL, "until", TEMPER_LASTING_STEPS, EXPRESSION, N_("Until"), N_("Ends the step in success."), OPTIONAL)

/* Interventions, expectations and measures */
SETTING (TIME, "time", IN (AT), NUMBER,
         N_("Time"), N_("When it happens. Between two ticks, it happens at the later."), REQUIRED, TIME)
SETTING (STEER_HEADING, "heading", IN (STEER), NUMBER,
         N_("Heading"), N_("Which way it walks: 0 is right and 90 is up."), REQUIRED, RANGE (-3600, 3600), UNIT (DEGREES))
SETTING (STEER_FOR, "for", IN (STEER), NUMBER,
         N_("For"), N_("How long it walks, unless a later “steer” takes over."), DEFAULT (1), TIME, SLIDER (10))
SETTING (EVENTUALLY, "eventually", IN (EXPECT), EXPRESSION, N_("Eventually"), N_("Must be true at some tick."), OPTIONAL)
SETTING (ALWAYS, "always", IN (EXPECT), EXPRESSION, N_("Always"), N_("Must be true at every tick."), OPTIONAL)
SETTING (NEVER, "never", IN (EXPECT), EXPRESSION, N_("Never"), N_("Must be true at no tick."), OPTIONAL)
SETTING (FROM, "from", IN (EXPECT), NUMBER, N_("From"), N_("The first time that counts."), DEFAULT (0), TIME)
SETTING (BY, "by", IN (EXPECT), NUMBER, N_("By"), N_("The last time that counts."), OPTIONAL, TIME)
SETTING (AFTER, "after", IN (EXPECT), REFERENCE,
         N_("After"), N_("An “eventually” that must have come true first."), OPTIONAL)
SETTING (SEEDS, "in", IN (EXPECT), NUMBER, N_("Share of seeds"), N_("The share of seeds on which it must hold."), DEFAULT (1), SHARE)
SETTING (FIRST, "first", IN (MEASURE), EXPRESSION, N_("First"), N_("The time at which this is first true."), OPTIONAL)
SETTING (SHARE, "share", IN (MEASURE), EXPRESSION, N_("Share"), N_("The share of ticks at which this is true."), OPTIONAL)
SETTING (ONSETS, "count", IN (MEASURE), EXPRESSION, N_("Count"), N_("How often this becomes true."), OPTIONAL)
SETTING (FINAL, "final", IN (MEASURE), EXPRESSION, N_("Final"), N_("Its value at the end."), OPTIONAL)
SETTING (PEAK, "peak", IN (MEASURE), EXPRESSION, N_("Peak"), N_("Its highest value."), OPTIONAL)
SETTING (MEAN, "mean", IN (MEASURE), EXPRESSION, N_("Mean"), N_("Its mean over all ticks."), OPTIONAL)
#include "model/settings-experiments.h"

#include "model/settings-body.h"
#include "model/settings-motives.h"
#include "model/settings-amygdala.h"
#include "model/settings-repertoire.h"
#include "model/settings-mood.h"
