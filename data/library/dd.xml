<library version="1" title="DD" reserves_names="false">
  <!-- The wills, contexts and atoms are those of the composite behaviours paper's Tables 1 to 3. It
       publishes no values, so every number here is Temper's own. -->
  <kind name="dd" speed="0.4" reach="0.7">
    <notes>Improvises its day from 15 wills, 35 contexts and 64 atoms, using whatever furniture there is.</notes>
    <look shape="dd"/>
    <!-- Smell passes through walls, so this is how DD knows where everything in its home is. -->
    <senses smell="16" hearing="16" memory="0"/>

    <!-- For a scenario to fill in. Whoever is the guest can be greeted, followed and sparred with. -->
    <belief name="livingroom"/>
    <belief name="bedroom"/>
    <belief name="kitchen"/>
    <belief name="restroom"/>
    <belief name="chess_chair_1"/>
    <belief name="chess_chair_2"/>
    <belief name="bedroom_chair"/>
    <belief name="kitchen_chair_1"/>
    <belief name="kitchen_chair_2"/>
    <belief name="comrade_1"/>
    <belief name="comrade_2"/>
    <belief name="comrade_3"/>
    <belief name="guest"/>

    <goal name="live" priority="0.1" importance="0" story=""/>
    <plan name="follow_the_wills" goal="live">
      <improvise/>
    </plan>

    <repertoire interaction="0.75" context_interaction="0.15" time_weight="2">
      <group name="physiological" interaction="0.6">
        <will name="fatigue" weight="1.3" start="0.25" base="0.9" gain="0.002"/>
        <will name="hunger" weight="1.3" start="0.56" base="0.9" gain="0.0003"/>
        <will name="thirst" weight="1.3" start="0.5" base="0.9" gain="0.0033"/>
        <will name="excretion" weight="1.3" start="0.4" base="0.9" gain="0.0045"/>
      </group>
      <group name="safety" interaction="0.5">
        <will name="safety" weight="1.2" start="0.5" base="0.9" gain="0.0045"/>
        <will name="dirt" weight="1.2" start="0.5" base="0.9" gain="0.0025"/>
        <will name="exercise" weight="1.2" start="0.45" base="0.9" gain="0.0025"/>
      </group>
      <group name="belonging" interaction="0.7">
        <will name="comrade" weight="1.1" start="0.5" base="0.9" gain="0.0009"/>
        <will name="express" weight="1.1" start="0.5" base="0.9" gain="0.0056"/>
        <will name="play" weight="1.1" start="0.5" base="0.9" gain="0.0048"/>
      </group>
      <group name="esteem" interaction="0.6">
        <will name="decorate" weight="1" start="0.5" base="0.9" gain="0.0052"/>
        <will name="pride" weight="1" start="0.5" base="0.9" gain="0.0051"/>
        <will name="study" weight="1" start="0.5" base="0.9" gain="0.004"/>
        <will name="wealth" weight="1" start="0.5" base="0.9" gain="0.0036"/>
      </group>
      <will name="self_actualisation" label="self-actualisation" weight="1" start="0.5" base="0.9" gain="0.0042"/>

      <stimulus name="darkness" when="clock at_least 23h or clock below 7h">
        <affects will="hunger" weight="-0.0001"/> <affects will="thirst" weight="-0.0013"/>
        <affects will="excretion" weight="-0.002"/> <affects will="safety" weight="-0.0018"/>
        <affects will="dirt" weight="-0.001"/> <affects will="exercise" weight="-0.001"/>
        <affects will="comrade" weight="-0.0004"/> <affects will="express" weight="-0.0022"/>
        <affects will="play" weight="-0.0019"/> <affects will="decorate" weight="-0.0021"/>
        <affects will="pride" weight="-0.002"/> <affects will="study" weight="-0.0016"/>
        <affects will="wealth" weight="-0.0014"/> <affects will="self_actualisation" weight="-0.0017"/>
      </stimulus>
      <stimulus name="waking" when="clock at_least 7h and clock below 7h + 10min">
        <affects will="hunger" weight="0.012"/> <affects will="dirt" weight="0.02"/>
        <affects will="decorate" weight="0.006"/> <affects will="excretion" weight="0.015"/>
      </stimulus>
      <stimulus name="lunchtime" when="clock at_least 12.5h and clock below 12.5h + 10min">
        <affects will="hunger" weight="0.026"/>
      </stimulus>
      <stimulus name="dinnertime" when="clock at_least 19h and clock below 19h + 10min">
        <affects will="hunger" weight="0.026"/>
      </stimulus>
      <stimulus name="restlessness" when="clock at_least 9h and clock below 9h + 20min or clock at_least 17h and clock below 17h + 20min">
        <affects will="exercise" weight="0.03"/>
      </stimulus>
      <stimulus name="knock" when="hears(knock)">
        <affects will="comrade" weight="0.1"/> <affects will="safety" weight="0.05"/>
      </stimulus>
      <stimulus name="company" when="guest">
        <affects will="comrade" weight="0.005"/>
      </stimulus>

      <context name="morning" category="time" when="clock at_least 7h and clock below 12h"/>
      <context name="afternoon" category="time" when="clock at_least 12h and clock below 18h"/>
      <context name="evening" category="time" when="clock at_least 18h and clock below 23h"/>
      <context name="night" category="time" when="clock at_least 23h or clock below 7h"/>
      <context name="livingroom" label="living room" category="place" when="inside(livingroom)"/>
      <context name="bedroom" category="place" when="inside(bedroom)"/>
      <context name="kitchen" category="place" when="inside(kitchen)"/>
      <context name="restroom" category="place" when="inside(restroom)"/>
      <context name="sofa" category="object" object="sofa"/>
      <context name="tv_documentary" label="TV documentary" category="object" object="tv" when="clock below 18h"/>
      <context name="tv_entertainment" label="TV entertainment" category="object" object="tv"/>
      <context name="livingroom_table" label="table" category="object" object="table"/>
      <context name="chess_table" category="object" object="chess_table"/>
      <context name="chess_chair_1" category="object" object="chess_chair_1"/>
      <context name="chess_chair_2" category="object" object="chess_chair_2"/>
      <context name="phone" category="object" object="phone"/>
      <context name="door" category="object" object="door"/>
      <context name="flower" category="object" object="flower"/>
      <context name="bed" category="object" object="bed"/>
      <context name="dress" category="object" object="dress"/>
      <context name="seasonal_clothes" category="object" object="wardrobe"/>
      <context name="book" category="object" object="book"/>
      <context name="diary" category="object" object="diary"/>
      <context name="bedroom_chair" category="object" object="bedroom_chair"/>
      <context name="radio" category="object" object="radio"/>
      <context name="mirror" category="object" object="mirror"/>
      <context name="food" category="object" object="food"/>
      <context name="kitchen_chair_1" category="object" object="kitchen_chair_1"/>
      <context name="kitchen_chair_2" category="object" object="kitchen_chair_2"/>
      <context name="water" category="object" object="water"/>
      <context name="close_stool" category="object" object="toilet"/>
      <context name="basin" category="object" object="basin"/>
      <context name="comrade_1" category="object" object="comrade_1"/>
      <context name="comrade_2" category="object" object="comrade_2"/>
      <context name="comrade_3" category="object" object="comrade_3"/>

      <atom name="watch_tv" label="watching TV" part="face" gesture="watch" object="tv" distance="1.4" elsewhere="0.75"
            with="upper sit stand lie">
        <serves will="play" value="0.61" effect="-0.008"/> <serves will="study" value="0.18" effect="-0.002"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening"/>
        <suits context="tv_documentary"/> <suits context="tv_entertainment"/>
      </atom>
      <atom name="listen_radio" label="listening to the radio" part="face" gesture="listen" object="radio" distance="1.2" elsewhere="0.75"
            with="upper sit stand lie">
        <serves will="play" value="0.53" effect="-0.008"/> <serves will="comrade" value="0.21" effect="-0.002"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="radio"/>
      </atom>
      <atom name="talk" label="talking" part="face" gesture="talk" elsewhere="0.4">
        <serves will="comrade" value="0.41" effect="-0.006"/> <serves will="express" value="0.25" effect="-0.003"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="phone"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="shout" label="shouting" part="face" gesture="shout" elsewhere="0.75"
            with="upper stand walk kick_strongly kick_softly wander_cheerfully">
        <serves will="express" value="0.48" effect="-0.03"/> <serves will="safety" value="0.19" effect="-0.006"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="livingroom"/>
      </atom>
      <atom name="sing_loudly" label="singing loudly" part="face" gesture="sing" elsewhere="0.9">
        <serves will="express" value="0.51" effect="-0.012"/> <serves will="pride" value="0.2" effect="-0.005"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="evening" value="0.94"/>
        <suits context="kitchen"/> <suits context="restroom"/> <suits context="livingroom"/>
      </atom>
      <atom name="sing_softly" label="singing softly" part="face" gesture="sing" elsewhere="0.9">
        <serves will="express" value="0.49" effect="-0.008"/> <serves will="decorate" value="0.2" effect="-0.003"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening"/>
        <suits context="bedroom"/> <suits context="livingroom"/> <suits context="restroom"/>
      </atom>
      <atom name="look_at" label="looking closely" part="face" gesture="look" elsewhere="0.75">
        <serves will="wealth" value="0.61" effect="-0.001"/> <serves will="pride" value="0.18" effect="-0.001"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/>
        <suits context="livingroom_table"/> <suits context="chess_table"/> <suits context="book"/>
        <suits context="flower"/> <suits context="mirror"/> <suits context="dress"/> <suits context="food"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="observe" label="observing" part="face" gesture="look" elsewhere="0.8">
        <serves will="study" value="0.59" effect="-0.003"/> <serves will="wealth" value="0.2" effect="-0.001"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/>
        <suits context="livingroom_table"/> <suits context="chess_table"/> <suits context="flower"/>
        <suits context="book"/> <suits context="sofa"/> <suits context="comrade_1"/> <suits context="comrade_2"/>
        <suits context="comrade_3"/>
      </atom>
      <atom name="mumble" label="mumbling" part="face" gesture="mumble" elsewhere="0.87">
        <serves will="express" value="0.35" effect="-0.004"/> <serves will="wealth" value="0.39" effect="-0.001"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/>
        <suits context="livingroom_table"/> <suits context="book"/> <suits context="diary"/>
        <suits context="chess_table"/> <suits context="basin"/> <suits context="close_stool"/>
      </atom>
      <atom name="sermon_loudly" label="preaching loudly" part="face" gesture="shout" elsewhere="0.7"
            with="upper stand walk sit">
        <serves will="pride" value="0.53" effect="-0.015"/>
        <serves will="self_actualisation" value="0.27" effect="-0.007"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
        <suits context="mirror"/> <suits context="book"/> <suits context="diary"/> <suits context="comrade_1"/>
        <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="sermon_softly" label="preaching softly" part="face" gesture="talk" elsewhere="0.7"
            with="upper stand walk sit kneel">
        <serves will="self_actualisation" value="0.48" effect="-0.01"/>
        <serves will="express" value="0.24" effect="-0.005"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="mirror"/> <suits context="book"/> <suits context="diary"/> <suits context="comrade_1"/>
        <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="look_around" label="looking around" part="face" gesture="watch" elsewhere="0.9">
        <serves will="safety" value="0.52" effect="-0.008"/> <serves will="play" value="0.16" effect="-0.002"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="kitchen"/>
        <suits context="livingroom"/>
      </atom>

      <atom name="eat_cheerfully" label="eating cheerfully" part="upper" gesture="eat" object="food" elsewhere="0.6"
            with="look_at observe mumble look_around sit stand">
        <serves will="hunger" value="0.81" effect="-0.028"/> <serves will="play" value="0.16" effect="-0.003"/>
        <serves will="thirst" value="0" effect="0.008"/> <serves will="excretion" value="0" effect="0.008"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
        <suits context="kitchen"/> <suits context="food"/>
      </atom>
      <atom name="eat_slowly" label="eating slowly" part="upper" gesture="eat" object="food" elsewhere="0.6"
            with="look_at observe mumble look_around sit stand">
        <serves will="hunger" value="0.82" effect="-0.022"/> <serves will="fatigue" value="0.16"/>
        <serves will="thirst" value="0" effect="0.005"/> <serves will="excretion" value="0" effect="0.006"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="kitchen"/> <suits context="food"/>
      </atom>
      <atom name="drink" label="drinking" part="upper" gesture="drink" object="water" elsewhere="0.7"
            with="look_around look_at sit stand">
        <serves will="thirst" value="0.78" effect="-0.18"/> <serves will="excretion" value="0" effect="0.04"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="kitchen"/>
        <suits context="water"/>
      </atom>
      <atom name="sleep" label="sleeping" part="upper" gesture="sleep" object="bed" elsewhere="0.9" with="lie">
        <serves will="fatigue" value="1" effect="-0.002"/> <serves will="safety" value="0.4"/>
        <suits context="night"/> <suits context="bedroom"/> <suits context="bed"/>
      </atom>
      <atom name="nap" label="napping" part="upper" gesture="sleep" object="sofa" elsewhere="0.75"
            with="lie sit mumble">
        <serves will="fatigue" value="0.58" effect="-0.005"/>
        <suits context="afternoon"/> <suits context="evening" value="0.6"/> <suits context="sofa"/>
      </atom>
      <atom name="scratch_fast" label="scratching fast" part="upper" gesture="scratch"
            with="face sit stand lie walk wander_normal wander_slowly">
        <serves will="dirt" value="0.46" effect="-0.01"/> <serves will="exercise" value="0.23" effect="-0.005"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
      </atom>
      <atom name="scratch_slowly" label="scratching slowly" part="upper" gesture="scratch"
            with="face sit stand lie walk wander_normal wander_slowly">
        <serves will="dirt" value="0.33" effect="-0.005"/> <serves will="fatigue" value="0.27"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
      </atom>
      <atom name="wash_quickly" label="washing quickly" part="upper" gesture="wash" object="basin" elsewhere="0.9"
            with="sing_loudly sing_softly mumble look_at stand">
        <serves will="dirt" value="0.73" effect="-0.1"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
        <suits context="restroom"/> <suits context="basin"/>
      </atom>
      <atom name="wash_slowly" label="washing slowly" part="upper" gesture="wash" object="basin" elsewhere="0.9"
            with="sing_loudly sing_softly mumble look_at stand">
        <serves will="dirt" value="0.67" effect="-0.07"/> <serves will="decorate" value="0.1" effect="-0.004"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="restroom"/> <suits context="basin"/>
      </atom>
      <atom name="close_door" label="closing the door" part="upper" gesture="reach" object="door" elsewhere="0.75"
            with="look_around look_at mumble stand">
        <serves will="safety" value="0.72" effect="-0.06"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="door"/>
      </atom>
      <atom name="put_on" label="dressing" part="upper" gesture="dress" object="dress" elsewhere="0.75"
            with="sing_loudly sing_softly mumble look_at stand">
        <serves will="decorate" value="0.66" effect="-0.025"/> <serves will="pride" value="0.2" effect="-0.004"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="dress"/>
        <suits context="seasonal_clothes"/>
      </atom>
      <atom name="chess_hard" label="playing chess hard" part="upper" gesture="play" object="chess_table" elsewhere="0.75"
            with="look_at observe mumble sit stand">
        <serves will="play" value="0.46" effect="-0.008"/> <serves will="pride" value="0.34" effect="-0.005"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
        <suits context="chess_table"/> <suits context="chess_chair_1"/> <suits context="chess_chair_2"/>
      </atom>
      <atom name="chess_roughly" label="playing chess idly" part="upper" gesture="play" object="chess_table" elsewhere="0.75"
            with="look_at observe mumble sit stand sing_softly look_around">
        <serves will="play" value="0.6" effect="-0.01"/> <serves will="study" value="0.18" effect="-0.003"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="chess_table"/> <suits context="chess_chair_1"/> <suits context="chess_chair_2"/>
      </atom>
      <atom name="call" label="phoning" part="upper" gesture="call" object="phone" elsewhere="0.75"
            with="talk shout mumble look_around sit stand">
        <serves will="comrade" value="0.64" effect="-0.018"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="phone"/>
      </atom>
      <atom name="exercise_cheerfully" label="exercising cheerfully" part="upper" gesture="exercise"
            with="watch_tv listen_radio look_around mumble sing_loudly sing_softly stand walk shout wander_cheerfully">
        <serves will="exercise" value="0.69" effect="-0.09"/> <serves will="play" value="0.07" effect="-0.002"/>
        <serves will="dirt" value="0" effect="0.13"/> <serves will="thirst" value="0" effect="0.1"/>
        <serves will="hunger" value="0" effect="0.005"/> <serves will="fatigue" value="0" effect="0.004"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="evening" value="0.94"/>
      </atom>
      <atom name="exercise_normal" label="exercising" part="upper" gesture="exercise"
            with="watch_tv listen_radio look_around mumble sing_loudly sing_softly stand walk">
        <serves will="exercise" value="0.71" effect="-0.08"/> <serves will="pride" value="0.07" effect="-0.002"/>
        <serves will="dirt" value="0" effect="0.1"/> <serves will="thirst" value="0" effect="0.09"/>
        <serves will="hunger" value="0" effect="0.004"/> <serves will="fatigue" value="0" effect="0.003"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
      </atom>
      <atom name="exercise_slowly" label="stretching" part="upper" gesture="exercise"
            with="watch_tv listen_radio look_around mumble sing_loudly sing_softly stand walk sit kneel lie">
        <serves will="exercise" value="0.73" effect="-0.06"/>
        <serves will="self_actualisation" value="0.07" effect="-0.002"/> <serves will="dirt" value="0" effect="0.07"/>
        <serves will="thirst" value="0" effect="0.07"/> <serves will="hunger" value="0" effect="0.003"/>
        <serves will="fatigue" value="0" effect="0.002"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
      </atom>
      <atom name="read_hard" label="reading hard" part="upper" gesture="read" object="book" elsewhere="0.75"
            with="look_at observe mumble sit stand sermon_loudly sermon_softly">
        <serves will="study" value="0.71" effect="-0.012"/> <serves will="wealth" value="0.14" effect="-0.002"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="book"/> <suits context="bedroom_chair"/>
      </atom>
      <atom name="read_roughly" label="skimming a book" part="upper" gesture="read" object="book" elsewhere="0.75"
            with="look_at observe mumble sit stand sing_softly look_around">
        <serves will="study" value="0.61" effect="-0.008"/> <serves will="play" value="0.24" effect="-0.003"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
        <suits context="book"/> <suits context="bedroom_chair"/>
      </atom>
      <atom name="write_hard" label="writing hard" part="upper" gesture="write" object="diary" elsewhere="0.75"
            with="look_at observe mumble sit stand sermon_softly">
        <serves will="self_actualisation" value="0.57" effect="-0.012"/>
        <serves will="study" value="0.23" effect="-0.005"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
        <suits context="diary"/> <suits context="bedroom_chair"/>
      </atom>
      <atom name="write_roughly" label="jotting notes" part="upper" gesture="write" object="diary" elsewhere="0.75"
            with="look_at observe mumble sit stand sing_softly look_around">
        <serves will="express" value="0.5" effect="-0.01"/>
        <serves will="self_actualisation" value="0.2" effect="-0.003"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="diary"/> <suits context="bedroom_chair"/>
      </atom>
      <atom name="work_hard" label="working hard" part="upper" gesture="work" object="table" elsewhere="0.75"
            with="look_at observe mumble sing_softly talk sit stand">
        <serves will="wealth" value="0.67" effect="-0.008"/> <serves will="pride" value="0.2" effect="-0.002"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="livingroom_table"/>
      </atom>
      <atom name="work_roughly" label="working idly" part="upper" gesture="work" object="table" elsewhere="0.75"
            with="look_at observe mumble sing_softly talk sit stand">
        <serves will="wealth" value="0.7" effect="-0.006"/> <serves will="fatigue" value="0.1"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening"/>
        <suits context="livingroom_table"/>
      </atom>
      <atom name="raise_flowers" label="tending the flowers" part="upper" gesture="tend" object="flower" elsewhere="0.75"
            with="look_at observe mumble sing_loudly sing_softly stand kneel">
        <serves will="decorate" value="0.53" effect="-0.012"/>
        <serves will="self_actualisation" value="0.33" effect="-0.004"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="flower"/>
      </atom>
      <atom name="clean_hard" label="scrubbing" part="upper" gesture="clean" object="kitchen_chair_2" elsewhere="0.75"
            with="look_at look_around mumble sing_loudly sing_softly stand kneel">
        <serves will="decorate" value="0.6" effect="-0.012"/> <serves will="pride" value="0.3" effect="-0.004"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="evening" value="0.94"/>
        <suits context="kitchen"/> <suits context="kitchen_chair_1"/> <suits context="kitchen_chair_2"/>
      </atom>
      <atom name="clean_normal" label="cleaning" part="upper" gesture="clean" object="kitchen_chair_1" elsewhere="0.75"
            with="look_at look_around mumble sing_loudly sing_softly stand kneel">
        <serves will="decorate" value="0.63" effect="-0.01"/> <serves will="safety" value="0.25" effect="-0.004"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
        <suits context="kitchen"/> <suits context="kitchen_chair_1"/> <suits context="kitchen_chair_2"/>
      </atom>
      <atom name="clean_roughly" label="tidying up" part="upper" gesture="clean" object="wardrobe" elsewhere="0.75"
            with="look_at look_around mumble sing_loudly sing_softly stand kneel">
        <serves will="decorate" value="0.69" effect="-0.008"/> <serves will="study" value="0.21" effect="-0.002"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="bedroom"/> <suits context="seasonal_clothes"/>
      </atom>
      <atom name="make_up" label="making up" part="upper" gesture="groom" object="mirror" elsewhere="0.75"
            with="sing_loudly sing_softly look_at mumble sermon_softly stand">
        <serves will="decorate" value="0.5" effect="-0.012"/> <serves will="pride" value="0.38" effect="-0.012"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="mirror"/>
      </atom>
      <atom name="wave_hand_strongly" label="waving eagerly" part="upper" gesture="wave" object="guest" distance="1.5" elsewhere="0.75"
            with="talk look_at observe stand bow follow_closely follow_slowly shout sing_loudly sermon_loudly">
        <serves will="comrade" value="0.49" effect="-0.012"/> <serves will="express" value="0.2" effect="-0.005"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="evening" value="0.94"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="wave_hand_softly" label="waving" part="upper" gesture="wave" object="guest" distance="1.5" elsewhere="0.75"
            with="talk look_at observe stand bow follow_closely follow_slowly sing_softly sermon_softly sit">
        <serves will="comrade" value="0.53" effect="-0.01"/> <serves will="decorate" value="0.16" effect="-0.003"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="shake_hand_strongly" label="shaking hands firmly" part="upper" gesture="shake" object="guest" elsewhere="0.75"
            with="talk look_at stand bow">
        <serves will="comrade" value="0.52" effect="-0.02"/> <serves will="pride" value="0.21" effect="-0.005"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="shake_hand_softly" label="shaking hands" part="upper" gesture="shake" object="guest" elsewhere="0.75"
            with="talk look_at stand bow">
        <serves will="comrade" value="0.49" effect="-0.015"/> <serves will="safety" value="0.2" effect="-0.006"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="hit_strongly" label="sparring hard" part="upper" gesture="hit" object="guest" elsewhere="0.75"
            with="shout look_at stand follow_closely kick_strongly">
        <serves will="pride" value="0.58" effect="-0.03"/> <serves will="exercise" value="0.29" effect="-0.01"/>
        <serves will="comrade" value="0" effect="0.02"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="hit_softly" label="sparring playfully" part="upper" gesture="hit" object="guest" elsewhere="0.75"
            with="shout talk look_at stand follow_closely kick_softly">
        <serves will="play" value="0.51" effect="-0.02"/> <serves will="comrade" value="0.21" effect="-0.006"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="meditate" label="meditating" part="upper" gesture="meditate" object="sofa" elsewhere="0.75"
            with="mumble sit kneel">
        <serves will="self_actualisation" value="0.56" effect="-0.008"/>
        <serves will="safety" value="0.22" effect="-0.003"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
        <suits context="sofa"/>
      </atom>
      <atom name="pray_cheerfully" label="praying cheerfully" part="upper" gesture="pray" object="bedroom_chair" elsewhere="0.75"
            with="sing_loudly sing_softly sermon_loudly sermon_softly stand kneel bow">
        <serves will="self_actualisation" value="0.56" effect="-0.012"/>
        <serves will="express" value="0.22" effect="-0.005"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="evening" value="0.94"/>
        <suits context="bedroom_chair"/>
      </atom>
      <atom name="pray_normal" label="praying" part="upper" gesture="pray" object="bedroom_chair" elsewhere="0.75"
            with="mumble sing_softly sermon_softly sit stand kneel bow">
        <serves will="self_actualisation" value="0.59" effect="-0.01"/>
        <serves will="comrade" value="0.18" effect="-0.003"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="bedroom_chair"/>
      </atom>

      <atom name="sit" label="sitting" part="lower" gesture="sit" elsewhere="0.8">
        <serves will="fatigue" value="0.18"/> <serves will="wealth" value="0.26" effect="-0.001"/>
        <serves will="study" value="0.21" effect="-0.001"/> <serves will="safety" value="0.15" effect="-0.002"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="sofa"/>
        <suits context="livingroom_table"/> <suits context="chess_table"/> <suits context="chess_chair_1"/>
        <suits context="chess_chair_2"/> <suits context="book"/> <suits context="diary"/>
        <suits context="bedroom_chair"/> <suits context="food"/> <suits context="kitchen_chair_1"/>
        <suits context="kitchen_chair_2"/> <suits context="tv_documentary"/> <suits context="tv_entertainment"/>
      </atom>
      <atom name="walk" label="walking" part="lower" gesture="walk" wander="0.6" elsewhere="0.9">
        <serves will="exercise" value="0.34" effect="-0.003"/> <serves will="safety" value="0.39" effect="-0.004"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="kitchen"/>
        <suits context="bedroom"/> <suits context="restroom"/>
      </atom>
      <atom name="stand" label="standing" part="lower" gesture="stand">
        <serves will="pride" value="0.52" effect="-0.003"/> <serves will="exercise" value="0.15" effect="-0.001"/>
        <serves will="decorate" value="0.15" effect="-0.001"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/>
      </atom>
      <atom name="lie" label="lying down" part="lower" gesture="lie" elsewhere="0.6"
            with="upper watch_tv listen_radio mumble sing_softly look_around">
        <serves will="fatigue" value="0.45" effect="-0.001"/> <serves will="play" value="0.13"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="sofa"/>
        <suits context="bed"/> <suits context="radio"/> <suits context="tv_documentary"/>
        <suits context="tv_entertainment"/>
      </atom>
      <atom name="kneel" label="kneeling" part="lower" gesture="kneel" elsewhere="0.9"
            with="upper mumble look_at observe sing_softly sermon_softly">
        <serves will="self_actualisation" value="0.58" effect="-0.005"/>
        <serves will="decorate" value="0.17" effect="-0.002"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="bedroom"/>
      </atom>
      <atom name="bow" label="bowing" part="lower" gesture="bow" elsewhere="0.9" with="upper talk mumble sing_softly">
        <serves will="self_actualisation" value="0.42" effect="-0.006"/>
        <serves will="comrade" value="0.31" effect="-0.004"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="bedroom"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="follow_closely" label="following closely" part="lower" gesture="walk" object="guest" elsewhere="0.75">
        <serves will="comrade" value="0.5" effect="-0.008"/> <serves will="safety" value="0.2" effect="-0.003"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="follow_slowly" label="tagging along" part="lower" gesture="walk" object="guest" distance="1.4" elsewhere="0.75">
        <serves will="comrade" value="0.51" effect="-0.006"/> <serves will="study" value="0.2" effect="-0.002"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="wander_cheerfully" label="skipping about" part="lower" gesture="walk" wander="1">
        <serves will="exercise" value="0.29" effect="-0.004"/> <serves will="play" value="0.46" effect="-0.005"/>
        <suits context="morning"/> <suits context="afternoon" value="0.94"/> <suits context="evening" value="0.94"/>
      </atom>
      <atom name="wander_normal" label="strolling" part="lower" gesture="walk" wander="0.5">
        <serves will="exercise" value="0.33" effect="-0.003"/> <serves will="study" value="0.52" effect="-0.004"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
      </atom>
      <atom name="wander_slowly" label="ambling" part="lower" gesture="walk" wander="0.25">
        <serves will="exercise" value="0.26" effect="-0.002"/>
        <serves will="self_actualisation" value="0.51" effect="-0.003"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
      </atom>
      <atom name="kick_strongly" label="kicking hard" part="lower" gesture="kick" object="guest" elsewhere="0.75"
            with="shout look_at hit_strongly hit_softly">
        <serves will="exercise" value="0.31" effect="-0.02"/> <serves will="pride" value="0.62" effect="-0.02"/>
        <serves will="comrade" value="0" effect="0.02"/>
        <suits context="morning" value="0.94"/> <suits context="afternoon" value="0.94"/> <suits context="evening"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="kick_softly" label="kicking playfully" part="lower" gesture="kick" object="guest" elsewhere="0.75"
            with="shout look_at hit_strongly hit_softly talk">
        <serves will="play" value="0.57" effect="-0.015"/> <serves will="exercise" value="0.23" effect="-0.01"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening" value="0.94"/>
        <suits context="comrade_1"/> <suits context="comrade_2"/> <suits context="comrade_3"/>
      </atom>
      <atom name="excrete" label="sitting on the toilet" part="lower" gesture="squat" object="toilet" elsewhere="0.7"
            with="mumble sing_softly">
        <serves will="excretion" value="0.79" effect="-0.4"/> <serves will="dirt" value="0" effect="0.12"/>
        <suits context="morning"/> <suits context="restroom"/> <suits context="close_stool"/>
      </atom>
      <atom name="urine" label="passing water" part="lower" gesture="squat" object="toilet" elsewhere="0.7"
            with="mumble">
        <serves will="excretion" value="0.76" effect="-0.35"/> <serves will="dirt" value="0" effect="0.06"/>
        <suits context="morning"/> <suits context="afternoon"/> <suits context="evening"/> <suits context="restroom"/>
        <suits context="close_stool"/>
      </atom>
    </repertoire>
  </kind>
</library>
