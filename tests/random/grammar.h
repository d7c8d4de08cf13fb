/* The scenarios that the generator writes: RULE (name, way, way, …), of which one way is drawn.
 * In a way, [name] is a rule, [0:1] a number in that range, [?text] is there or not, [*text] stands
 * up to three times, and # is a number that no other # gives. */
/* clang-format off */

RULE ("scenario", "[head][rich]</scenario>\n", "[head][rich]</scenario>\n", "[head][rich]</scenario>\n",
      "[head][crowd]</scenario>\n")
RULE ("head", "<scenario seed='[0:1000]' [pacing] clock='[clock]'>\n"
      "<world width='[12:32]' height='[12:22]' edges='[edges]'>[?<wind heading='[0:360]' speed='[0:3]'/>]</world>\n"
      "[?[*<wall x1='[0:12]' y1='[0:12]' x2='[0:12]' y2='[0:12]'[? thickness='[0.1:1]']/>\n]]")
RULE ("pacing", "step='0.1' duration='8'", "step='0.25' duration='20'", "step='1' duration='80'",
      "step='10min' duration='14h'")
RULE ("clock", "07:00", "13:30", "23:59")
RULE ("edges", "wall", "wrap")
RULE ("flag", "true", "false")
RULE ("spot", " x='[0:12]' y='[0:12]'", " x='[4:8]' y='[4:8]'", "")
RULE ("senses", "<senses sight='[0:12]'[? angle='[0:360]'][? smell='[0:8]'][? hearing='[0:14]'][? memory='[0:20]']/>\n")
RULE ("tuning", "[? threshold='[0:1]'][? release='[0:1]'][? start='[0:1]']")
RULE ("temper", "[tuning][? base='[0:1]'][? rise='[0:3]'][? decay='[0:0.5]'][? curve='exponential']")

/* Many agents with little in them, which read nothing of each other. */
RULE ("crowd", "<kind name='k'[? speed='[0:3]'][?[? radius='[0:0.4]']]>[senses]<emotion name='fear'[temper]/>\n"
      "<need name='itch' rate='[0:0.2]'[tuning]/>\n"
      "[?<concern name='c'><threat when='[plain_condition]' emotion='fear' amount='[0:1]'[? rate='[0:0.3]']/></concern>\n]"
      "<goal name='roam'[? when='[plain_condition]']/><plan goal='roam'>[flock]</plan>\n"
      "[?<goal name='other' when='[plain_condition]' priority='[plain_priority]'/><plan goal='other'>[plain_step][*[plain_step]]</plan>\n]"
      "</kind>\n<agent name='m' kind='k' count='[20:80]'/>\n"
      "[?<agent name='m3'[spot] speed='[0:4]'>[senses]</agent>\n][?<agent name='idler'[spot]/>\n]"
      "[*<at time='[0:8]'>[plain_change]</at>\n]")
RULE ("plain_condition", "true", "fear.on", "itch.on", "sees(k)", "hears(hi)", "time above [0:8]", "random() below [0:0.4]")
RULE ("plain_priority", "[0:1]", "fear", "itch")
RULE ("plain_step", "<wait for='[0:2]'/>", "<wander for='[0:2]'/>", "<sound name='hi'/>", "<stir need='itch' amount='-1'/>", "[flock]")
RULE ("plain_change", "<stir agent='k' emotion='fear' amount='[-1:1]'/>", "<set path='m2.x' to='[0:12]'/>",
      "<set path='m5.senses.sight' to='[0:9]'/>", "<set path='k.fear.decay' to='[0:1]'/>",
      "<steer agent='m1' heading='[0:360]' for='[0:3]'/>")
RULE ("flock", "<flock[? cohere='[0:1]'][? separate='[0:1]'][? match='[0:1]'][? spacing='[0:3]'][? for='[0:4]']/>")

/* A has every model, so anyone can name its parts. The others have some. */
RULE ("rich",
      "<place name='den' x='[1:11]' y='[1:11]' width='[1:5]'/>\n"
      "<kind name='nut'[? stock='[0:2]'][? radius='[0:0.4]'][? wear='[0:1]'][? friction='[0:6]']>"
      "<property name='ripe'/>[?<nutrients water='[0:100]' energy='[0:500]'/>][?<emit name='joy' rate='[0:9]'/>]</kind>\n"
      "<object name='n' kind='nut' count='[few]'/><object name='toy' kind='[toy]'[spot]/>\n"
      "<kind name='k'[? extends='[ancestor]'][? radius='[0:0.5]'][? reach='[0:2]'][? speed='[level] + 0.5']>\n[senses][members]"
      "<concern name='c'>[trigger][*[trigger]]</concern>\n[*[appraisal]]"
      "<goal name='g1' when='[condition]'[goal]/>\n<goal name='g2'[aim][goal]/>\n<goal name='g3'[goal]/>\n"
      "[first_plans][*[plan]]</kind>\n"
      "<agent name='A' kind='k'[spot]>[body][profile][amygdala][repertoire][mood][*[plan]]</agent>\n"
      "<agent name='B' kind='k'[spot][? heading='[0:360]']>[models][*[plan]]</agent>\n"
      "<agent name='m' kind='k' count='[few]'>[models]</agent>\n"
      "[?<agent name='guest' kind='[guest]'[spot]/>\n][*<at time='[0:8]'>[change][*[change]]</at>\n]")
RULE ("few", "1", "2", "3", "6")
RULE ("toy", "ball", "bowl", "apple", "box")
RULE ("guest", "dog", "cat", "sheep", "lamp", "human", "mouse")
RULE ("ancestor", "pac_agent", "occ_agent")
RULE ("members", "<emotion name='fear'[temper]/><emotion name='joy'[temper]/><emotion name='anger'[temper]/>\n"
      "<emotion name='grudge' per='k' capacity='[few]'[temper]/><need name='itch' rate='[-0.05:0.2]'[tuning]/>\n"
      "<belief name='tally'/><belief name='pal'[? value='[someone]']/>\n")
RULE ("models", "[?[body]][?[profile]][?[amygdala]][?[repertoire]][?[mood]]")
RULE ("body", "<body sex='[sex]' weight='[40:120]' circadian='[flag]'[? bladder='[0:460]'][? energy='[0:2000]']"
      "[? water='[20000:45000]'][? sleep_pressure='[0:0.8]'][? absorption='[0:600]'][? activity='[activity]']/>\n")
RULE ("sex", "male", "female")
RULE ("activity", "resting", "light", "medium", "high")
RULE ("profile", "<profile dominance='[-100:100]' play='[-100:100]'[? nurturance='[-100:100]'][? traits='0.5*anxious']/>\n")
RULE ("amygdala", "<amygdala engine='[engine]' well_being='[level]' satiety='1 - itch' intrusion='[level]'"
      " smelled_fear='scent(fear)' smelled_joy='scent(joy)'/>[?<emit name='fear' when='fear.on' rate='[0:20]'/>]\n")
RULE ("engine", "fuzzy", "neural")
RULE ("mood", "<mood pull='[0:1]' bias='[0:2]'/>[?<personality neuroticism='[-1:1]' influence='[0:1]'/>]"
      "[?<contagion name='fear' by='[channel]' susceptibility='[0:3]'/>]\n")
RULE ("channel", "sight", "hearing", "both")
RULE ("repertoire", "<repertoire interaction='[0.05:0.95]' composite='[flag]'><will name='rest'[will]/>\n"
      "<group interaction='[0.05:0.95]'><will name='fun'[will]/><will name='safety'[will][? follow='fear']/></group>\n"
      "<context name='late' category='time' when='time above [0:8]'/><context name='home' category='place' object='den'/>\n"
      "<stimulus name='s' when='[condition]'><affects will='[will_name]' weight='[-1:1]'/></stimulus>\n"
      "[atom][atom][*[atom]]</repertoire>\n")
RULE ("will", "[? weight='[0:3]'][? start='[0:1]'][? base='[0:1]'][? gain='[0:0.4]']")
RULE ("will_name", "rest", "fun", "safety")
RULE ("atom", "<atom name='a#' part='[body_part]'[?[? object='[thing]']][? wander='[0:1]'] elsewhere='[0:1]'>"
      "<serves will='[will_name]' value='[0:1]' effect='[-1:1]'/>[?<suits context='[context]' value='[0:1]'/>]</atom>\n")
RULE ("body_part", "face", "upper", "lower")
RULE ("context", "late", "home")

/* Expressions */
RULE ("someone", "A", "B", "m1")
RULE ("thing", "toy", "[someone]", "k", "nut", "den", "pal", "fear.target", "grudge.target", "sender(pal)", "carrying", "self")
RULE ("object", "nut", "toy", "n1", "[thing]")
RULE ("emotion", "fear", "joy", "anger", "grudge")
RULE ("level", "[0:1]", "[0:1]", "[emotion]", "itch", "random()", "[someone].[emotion]", "grudge([someone])", "pal.joy",
      "A.thirst", "A.will.rest", "A.amygdala.fear", "min([level], [level])", "[level] * [level]", "1 / (1 + distance([thing]))")
RULE ("condition", "true", "[emotion].on", "itch.on", "sees([thing])", "smells(nut)", "hears(hi)", "told(pal)",
      "inside(den)", "distance([thing]) below [0:8]", "time above [0:8]", "tally at_most [0:20]", "[level] above [level]",
      "[someone].goal.g1.running", "not [condition]", "([condition] or [condition])", "([condition] and [condition])")

/* Concerns, goals and plans */
RULE ("trigger", "<threat when='[condition]' emotion='[emotion]' amount='[-0.5:1]'[? rate='[0:0.5]'][? target='[thing]']/>\n",
      "<opportunity when='[condition]' need='itch' amount='[-1:1]'/>\n",
      "<threat each='k' capacity='[few]' when='distance(target) below [0:8]' emotion='[emotion]' amount='[level]'[? adopt='g3']/>\n",
      "<opportunity when='[condition]' boost='[goal_name]' by='[-1:1]'/>\n")
RULE ("appraisal", "<appraisal name='r#' on='[outcome]' whose='[whose]' emotion='[emotion]'[? amount='[-1:1]'][? when='actor']/>\n",
      "<appraisal name='r#' on='pending' emotion='[emotion]' follows='[flag]' amount='likelihood'/>\n")
RULE ("outcome", "achieved", "failed")
RULE ("whose", "own", "other", "seen")
RULE ("goal_name", "g1", "g2", "g3", "sub")
RULE ("aim", " when='true'", " each='k' capacity='[few]'", " each='nut' when='[condition]'", " target='[thing]' when='[condition]'")
RULE ("goal", "[? priority='[level]'][? commitment='[0:0.4]'][? retry='[0:2]'][? likelihood='[level]'][? resume='restart']"
      "[?[? achieved_when='[condition]']][?[? failed_when='[condition]']][?[? while='[condition]']][?[? layer='[layer]']]")
RULE ("layer", "emotional", "physiological")
RULE ("first_plans", "<plan name='p' goal='g1'>[motive][steps]</plan>\n<plan goal='g2'>[steps]</plan>\n"
      "<plan goal='g3'>[steps]</plan>\n<plan goal='sub'>[steps]</plan>\n")
RULE ("plan", "<plan goal='[goal_name]'[? when='[condition]'][?[? while='[condition]']][?[? supports='itch']]>[?[motive]][steps]</plan>\n")
RULE ("motive", "<motive primary='dominance'[? secondary='play'][? opposing='nurturance'][? gamma='[0:1]']/>")

/* Steps */
RULE ("steps", "\n  [lasting]", "\n  [step][*\n  [step]]", "\n  [step]\n  [lasting]")
RULE ("step", "[instant]", "[lasting]", "[lasting]", "[block]")
RULE ("instant", "<set belief='tally' to='tally + 1'/>", "<set belief='pal' to='[thing]'/>", "<set path='fear.decay' to='[level]'/>",
      "<stir emotion='[emotion]' amount='[-1:1]'[? agent='[someone]'][? target='[thing]']/>", "<stir need='itch' amount='[-1:1]'/>",
      "<stir agent='A' will='[will_name]' amount='[-1:1]'/>", "<set path='n1.ripe' to='[level]'/>",
      "<say text='Hello'/>", "<sound name='hi'/>",
      "<tell message='pal' value='[thing]'[? to='[someone]']/>",
      "<bind name='found' to='k'[? best='target.fear'][? when='not target.joy.on']/><face to='found'/>",
      "<achieve goal='[goal_name]'[? target='[thing]']/>", "<achieve goal='sub'/>", "<fail/>",
      "<contest against='[someone].plan.p'[? die='[0:20]']/>")
RULE ("block", "<sequence>[lasting]</sequence>", "<if when='[condition]'>[steps][?<else>[steps]</else>]</if>",
      "<repeat[? times='[few]'][? while='[condition]']>[steps]</repeat>", "<parallel[? finish='first']>[step][steps]</parallel>",
      "<choose><option weight='[level]'[? when='[condition]']>[steps]</option>[*[step]]</choose>")
RULE ("end", " for='[0:3]'[?[? until='[condition]']][?[? activity='[activity]']]", " for='[level]'", " until='[condition]'", "")
RULE ("pace", "[? pace='[0:4]']")
RULE ("lasting", "<wait[end]/>", "<move to='[thing]'[pace][end]/>", "<move x='[-2:14]' y='[-2:14]'[pace][end]/>",
      "<flee from='[thing]'[pace][end]/>", "<follow to='[thing]'[? distance='[0:3]'][end]/>", "<face to='[thing]'[end]/>",
      "<jump[end]/>", "<wander[? near='[thing]' within='[0:4]'][pace][end]/>", "[flock]",
      "<consume from='[object]'[? need='itch'][? amount='[0:2]'][end]/>", "<patrol route='den, toy, [someone]'[pace][end]/>",
      "<push object='[object]'[? towards='[thing]'][? speed='[0:9]'][end]/>", "<take object='[object]'[end]/>", "<drop/>",
      "<sleep[? at='den'][? for='[0:4]']/>", "<void[? at='[thing]']/>", "<improvise every='[0:3]'[end]/>")

RULE ("change", "<stir agent='[someone]' emotion='[emotion]' amount='[-1:1]'/>", "<stir agent='k' need='itch' amount='[-1:1]'/>",
      "<set path='[someone].x' to='[0:12]'/>", "<set path='toy.y' to='[0:12]'/>", "<set path='n1.stock' to='[0:2]'/>",
      "<set path='[someone].fear.threshold' to='[0:1]'/>", "<set path='k.senses.sight' to='[0:12]'/>",
      "<set path='A.body.bladder' to='[0:500]'/>", "<set path='B.pal' to='[someone]'/>",
      "<steer agent='[someone]' heading='[0:360]' for='[0:3]'/>")
