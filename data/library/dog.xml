<library version="1" title="Dogs">
  <kind name="bowl" radius="0.3">
    <notes>A bowl of food that never runs out. Dogs quarrel over it.</notes>
    <look shape="bowl" colour="#8e5bb5"/>
  </kind>

  <kind name="dog" extends="pac_agent" radius="0.5" reach="0.85"
        speed="1.1 + 0.5 * glad + 0.4 * anger - 0.4 * unhappy">
    <notes>Sniffs out a bowl when hungry, barks at rivals and runs from barks.</notes>
    <look shape="dog"/>
    <senses sight="5" angle="120" smell="6" hearing="7"/>

    <emotion name="fear" base="0.05" threshold="0.5" rise="1" decay="0.04"/>
    <emotion name="anger" base="0.05" threshold="0.5" rise="0.6" decay="0.1"/>
    <emotion name="hopeful" story=""/>
    <emotion name="apprehensive" story=""/>
    <need name="hunger" start="0.35" rate="0.55/min" threshold="0.35" story=""/>
    <belief name="meals" value="0"/>

    <concern name="safety">
      <!-- Barks alone cannot push fear past 0.8, so a starving dog will brave them. -->
      <threat name="barked_at" when="hears(bark)" emotion="fear" amount="0.35 * max(0, 0.8 - fear)"/>
    </concern>
    <concern name="food">
      <threat name="rival_at_bowl" each="dog" emotion="anger" amount="0.25" rate="0.15"
              when="distance(target, bowl) below 3.1 and distance(bowl) below 5"/>
    </concern>

    <!-- Once its nose is in the bowl, fear no longer shifts it. -->
    <goal name="eat" when="hunger.on" priority="hunger" importance="0.7" retry="8s"
          commitment="0.02 + fear * (distance(bowl) below 1)" likelihood="0.9 - fear"
          story="{self} is hungry." story_end="{self} has eaten."/>
    <goal name="escape" when="fear.on" while="fear.on" priority="fear" commitment="0.1"
          importance="0.1" resume="restart" story="{self} wants to get away." story_end=""/>
    <goal name="see_off" label="see off" target="anger.target" priority="0.3 + 0.7 * anger - 0.5 * fear"
          when="anger.on and distance(target) below 4.5" importance="0.2" commitment="0.1" story=""/>
    <goal name="roam" when="true" priority="0" importance="0" retry="0s" resume="restart" story=""/>

    <plan name="eat_at_bowl" goal="eat" when="bowl">
      <move name="approach" to="bowl" pace="1 - 0.5 * fear" story="{self} makes for the bowl."/>
      <if when="fear.on"><wait for="0.3s" story="{self} is afraid, but hunger wins."/></if>
      <consume name="meal" from="bowl" need="hunger" amount="0.12" story="{self} eats."/>
      <set belief="meals" to="meals + 1"/>
    </plan>
    <plan name="sniff_for_food" goal="eat" story="{self} sniffs about for food.">
      <wander for="20s" until="bowl"/>
      <!-- Failing hands over to the plan above, if a bowl has been found. -->
      <fail/>
    </plan>

    <plan name="keep_away" goal="escape" when="fear.target">
      <repeat>
        <flee name="run" from="fear.target" pace="1.9" until="distance(fear.target) above 5.5" for="3s"
              story="{self} runs from {target}."/>
        <face name="watch" to="fear.target" for="1s" story=""/>
        <face name="cower" to="fear.target" until="distance(fear.target) below 3"
              story="{self} cowers and watches {target}."/>
      </repeat>
    </plan>
    <plan name="freeze" goal="escape" story="{self} cowers.">
      <wait/>
    </plan>

    <plan name="bark_at" goal="see_off" story="{self} turns on {target}.">
      <repeat while="anger.on and distance(target) below 4.5">
        <!-- All bark and no bite: it keeps out of reach. -->
        <flee from="target" until="distance(target) above 1.9" for="1s"/>
        <face to="target"/>
        <sound name="bark" story="{self} barks."/>
        <choose>
          <option><jump/></option>
          <option weight="2"><follow to="target" distance="2.2" for="0.5s"/></option>
        </choose>
        <face to="target" for="0.4 + 0.6 * random()"/>
      </repeat>
    </plan>

    <plan name="stay_near_food" goal="roam" when="bowl" label="stay near food">
      <wander near="bowl" within="1.5" pace="0.5" for="3 + 3 * random()"/>
      <wait for="1 + 2 * random()"/>
    </plan>
    <plan name="stroll" goal="roam">
      <wander pace="0.6" for="4 + 4 * random()"/>
      <wait for="1 + 2 * random()"/>
    </plan>
  </kind>
</library>
