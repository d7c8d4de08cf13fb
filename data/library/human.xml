<library version="1" title="Humans" reserves_names="false">
  <kind name="human" extends="pac_agent" radius="0.25" reach="0.6">
    <notes>Eats, drinks, sleeps and goes to the toilet as the body asks, and potters about in between.</notes>
    <look shape="human"/>
    <!-- Smell passes walls, and stands in for knowing one's own home. -->
    <senses sight="10" angle="200" smell="30" hearing="12"/>
    <body circadian="true"/>

    <emotion name="glad" decay="0.6/h"/>
    <emotion name="unhappy" decay="0.2/h"/>
    <need name="greens" label="wish for fruit and greens" start="0.8" rate="0.7/d" threshold="1" story=""/>
    <belief name="bedtime_drive" label="sleep drive at bedtime" value="0.65"/>
    <!-- A search that failed is felt, and tried again an hour later. -->
    <belief name="next_drink" label="time of the next search for a drink"/>
    <belief name="next_meal" label="time of the next search for food"/>
    <belief name="next_toilet" label="time of the next search for a toilet"/>

    <!-- A need eases while it is being met, so without commitment each goal would be left half done. -->
    <goal name="relieve" label="go to the toilet" layer="physiological" rank="body.urination_rank"
          when="urination.grade at_least 2 and time at_least next_toilet" priority="urination"
          commitment="1" importance="max(0.1, urination)" story="" story_end=""/>
    <goal name="drink" layer="physiological" rank="body.thirst_rank"
          when="thirst.grade at_least 1 and body.unabsorbed below 50 and time at_least next_drink"
          priority="thirst" commitment="0.6" importance="max(0.2, thirst)"
          story="" story_end=""/>
    <!-- Its priority stays above grade 3, so that after getting up in the night it goes back to bed. -->
    <goal name="sleep" layer="physiological" rank="body.sleepiness_rank"
          when="body.sleep_drive at_least bedtime_drive and not body.asleep"
          while="body.sleep_drive above body.wake_limit + 0.02 or goal.sleep.running"
          priority="max(sleepiness, 0.7)" importance="0.3"
          story="{self} is ready for bed." story_end=""/>
    <!-- The second clause is supper, without which hunger would wake it before dawn. -->
    <goal name="eat" layer="physiological" rank="body.hunger_rank"
          when="(hunger.on or hunger.grade at_least 2 and sleepiness.grade is 5) and time at_least next_meal"
          priority="hunger" commitment="0.6" importance="max(0.3, hunger)"
          story="" story_end=""/>
    <goal name="escape" layer="emotional" when="fear.on" while="fear.on" priority="fear"
          importance="0" resume="restart" story="{self} wants to get away."/>
    <goal name="pass_time" label="pass the time" when="true" priority="0.1" importance="0" retry="0s"
          resume="restart" story=""/>

    <plan name="use_the_toilet" goal="relieve" when="toilet" supports="urination">
      <void at="toilet" story="{self} goes to the toilet."/>
    </plan>
    <plan name="look_for_a_toilet" goal="relieve" when="not body.asleep" story="{self} looks for a toilet.">
      <wander for="1min" until="toilet"/>
      <set belief="next_toilet" to="time + 1h * (not toilet)"/>
      <!-- Failing hands over to the plans above, if the search has found something. -->
      <fail/>
    </plan>

    <!-- A weight for thirst is the share of water in Table 1 of the MAGE paper, and in the plans to eat
         a weight for hunger is the kcal in a gram. The other weights and the hours are Temper's own. -->
    <plan name="drink_water" goal="drink" when="water" supports="thirst">
      <achieve goal="quench" target="water"/>
    </plan>
    <plan name="drink_juice" goal="drink" when="juice" supports="0.88*thirst 0.1*hunger">
      <achieve goal="quench" target="juice"/>
    </plan>
    <plan name="drink_milk" goal="drink" when="milk" supports="0.93*thirst 0.05*hunger">
      <achieve goal="quench" target="milk"/>
    </plan>
    <plan name="drink_beer" goal="drink" when="beer and clock above 18h" supports="0.92*thirst 0.1*hunger" undermines="0.1*urination">
      <achieve goal="quench" target="beer"/>
    </plan>
    <plan name="drink_wine" goal="drink" when="wine and clock above 18h" supports="0.87*thirst 0.15*hunger" undermines="0.05*sleepiness">
      <achieve goal="quench" target="wine"/>
    </plan>
    <plan name="look_for_a_drink" goal="drink" when="not body.asleep" story="{self} looks for a drink.">
      <wander for="1min" until="drink"/>
      <set belief="next_drink" to="time + 1h"/>
      <fail/>
    </plan>
    <plan name="drink_enough" goal="quench">
      <consume from="target" until="body.water + body.unabsorbed at_least body.normal_water"
               story="{self} drinks {target}."/>
    </plan>

    <plan name="eat_beef" goal="eat" when="beef and (clock above 11h or not chicken)"
          supports="1.9*hunger 0.65*thirst" undermines="1.2*sleepiness">
      <achieve goal="fill_up" target="beef"/>
    </plan>
    <plan name="eat_chicken" goal="eat" when="chicken"
          supports="1.2*hunger 0.6*thirst" undermines="0.15*sleepiness">
      <achieve goal="fill_up" target="chicken"/>
    </plan>
    <plan name="eat_grapes" goal="eat" when="grapes"
          supports="0.65*hunger 0.82*thirst 0.7*greens" undermines="0.2*urination">
      <achieve goal="fill_up" target="grapes"/>
      <stir need="greens" amount="-1"/>
    </plan>
    <plan name="eat_apple" goal="eat" when="apple"
          supports="0.5*hunger 0.85*thirst 0.7*greens" undermines="0.2*urination">
      <achieve goal="fill_up" target="apple"/>
      <stir need="greens" amount="-1"/>
    </plan>
    <plan name="eat_broccoli" goal="eat" when="broccoli"
          supports="0.25*hunger 0.89*thirst 0.7*greens" undermines="0.4*urination">
      <achieve goal="fill_up" target="broccoli"/>
      <stir need="greens" amount="-1"/>
    </plan>
    <plan name="eat_tomato" goal="eat" when="tomato"
          supports="0.13*hunger 0.94*thirst 0.7*greens" undermines="0.6*urination">
      <achieve goal="fill_up" target="tomato"/>
      <stir need="greens" amount="-1"/>
    </plan>
    <plan name="eat_cucumber" goal="eat" when="cucumber"
          supports="0.11*hunger 0.95*thirst 0.7*greens" undermines="0.6*urination">
      <achieve goal="fill_up" target="cucumber"/>
      <stir need="greens" amount="-1"/>
    </plan>
    <plan name="have_milk" goal="eat" when="milk"
          supports="0.67*hunger 0.93*thirst" undermines="0.3*urination">
      <achieve goal="fill_up" target="milk"/>
    </plan>
    <plan name="eat_anything" goal="eat" when="food">
      <achieve goal="fill_up" target="food"/>
    </plan>
    <plan name="look_for_food" goal="eat" when="not body.asleep" story="{self} looks for food.">
      <wander for="1min" until="food"/>
      <set belief="next_meal" to="time + 1h"/>
      <fail/>
    </plan>
    <plan name="have_a_meal" goal="fill_up">
      <consume from="target" need="hunger" until="hunger.grade is 0" for="12min" story="{self} eats {target}."/>
    </plan>

    <plan name="go_to_bed" goal="sleep" when="bed" while="not fear.on" supports="sleepiness">
      <if when="toilet and body.bladder above 80">
        <void at="toilet" story="{self} goes to the toilet first."/>
      </if>
      <sleep at="bed" story="{self} goes to bed."/>
    </plan>
    <plan name="sleep_on_the_sofa" goal="sleep" when="sofa" while="not fear.on" supports="0.5*sleepiness">
      <sleep at="sofa" story="{self} lies down on the sofa."/>
    </plan>
    <plan name="sleep_on_the_floor" goal="sleep" while="not fear.on">
      <sleep story="{self} lies down on the floor."/>
    </plan>

    <plan name="run_off" goal="escape" when="fear.target">
      <flee from="fear.target" pace="2.5" story="{self} runs from {target}."/>
    </plan>
    <plan name="freeze" goal="escape" story="{self} freezes.">
      <wait/>
    </plan>

    <plan name="potter_about" goal="pass_time">
      <choose>
        <option name="lounge" weight="2 + 4 * sleepiness" when="sofa">
          <move to="sofa" for="2min" story=""/>
          <wait for="30min + 60min * random()" pose="sit" story="{self} relaxes on the sofa."/>
        </option>
        <option name="read" weight="3" when="chair">
          <move to="chair" for="2min" story=""/>
          <wait for="30min + 60min * random()" gesture="read" pose="sit" story="{self} sits and reads."/>
        </option>
        <option name="tidy" weight="1" when="sleepiness.grade below 4">
          <wander pace="0.4" activity="medium" for="3min + 6min * random()" gesture="clean" story="{self} tidies up."/>
        </option>
        <option name="daydream" weight="1">
          <wander pace="0.6" for="5s + 10s * random()" story=""/>
          <wait for="15min + 30min * random()" gesture="look" story="{self} daydreams."/>
        </option>
      </choose>
    </plan>
  </kind>

  <!-- Needs profiles. Their values are Temper's own: plausible, but not measured. -->
  <kind name="athlete" extends="human">
    <notes>Young, lean and heavy, eats fast, sweats freely, and trains in the afternoon.</notes>
    <body weight="80" height="185" age="24" water_male="65%" water_female="56%" eating_rate="80"
          sweat_medium="700" sweat_high="1500"/>
    <belief name="next_training" label="time of the next training"/>
    <goal name="train" when="clock above 16h and clock below 19h and time at_least next_training"
          priority="0.3" importance="0.5" story="" story_end="{self} has trained."/>
    <plan name="work_out" goal="train">
      <set belief="next_training" to="time + 12h"/>
      <wander pace="2.6" activity="high" for="40min" story="{self} trains."/>
    </plan>
  </kind>

  <kind name="elderly" extends="human" speed="0.7 + 0.3 * glad - 0.2 * unhappy">
    <notes>Holds less water, feels thirst late, has a small bladder, and is early to bed.</notes>
    <body weight="66" height="168" age="80" water_male="52%" water_female="45%" eating_rate="35"
          thirst_1="1.5%" thirst_2="3%" voiding_rate="10" bladder_limit="350"
          urination_1="140" urination_2="180" urination_3="240" urination_4="290" urination_5="350"
          phase="7h" asleep_tau="3.5h"/>
  </kind>

  <kind name="night_owl" extends="human">
    <notes>Has an inner clock that runs three hours late.</notes>
    <body phase="11.6h"/>
  </kind>
</library>
