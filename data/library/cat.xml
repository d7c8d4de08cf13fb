<library version="1" title="Cats" reserves_names="false">
  <kind name="cat" extends="pac_agent" radius="0.4" reach="0.75" speed="1.1 + 0.3 * glad - 0.3 * unhappy">
    <notes>Stalks and chases mice, bats at balls, and keeps clear of dogs.</notes>
    <look shape="cat"/>
    <senses sight="7" angle="160" smell="12" hearing="8"/>
    <posture bristle="max(anger, 0.6 * fear)"/>

    <emotion name="fear" release="0.25" decay="0.15"/>
    <emotion name="glad" decay="0.08"/>
    <emotion name="unhappy" decay="0.1" story=""/>
    <emotion name="hopeful" story=""/>
    <emotion name="disappointed" decay="0.1"/>
    <emotion name="guilty" enabled="false"/>
    <need name="playfulness" start="0.7" rate="2.5/min" threshold="0.5" story=""/>
    <belief name="catches" value="0"/>
    <belief name="spot_x"/>
    <belief name="spot_y"/>

    <concern name="safety">
      <threat name="dog_near" each="dog" when="distance(target) below 3" emotion="fear" amount="0.5" rate="0.2"/>
      <threat name="barking" when="hears(bark)" emotion="fear" amount="0.2"/>
    </concern>

    <goal name="escape" when="fear.on" while="fear.on" priority="0.3 + fear" importance="0" resume="restart" story=""/>
    <goal name="hunt" when="playfulness.on and sees(mouse) and distance(mouse) below 3.5" priority="0.6"
          importance="0.55" likelihood="0.6" resume="restart" story=""/>
    <goal name="track" when="playfulness.on and smells(mouse)" while="playfulness.on" priority="0.4" importance="0"
          resume="restart" story=""/>
    <goal name="play" each="ball" when="playfulness.on" while="playfulness.on" priority="0.3" importance="0.3" story=""/>
    <goal name="nap" when="playfulness below 0.25" priority="0.2" importance="0" resume="restart" story=""/>
    <goal name="roam" when="true" priority="0" importance="0" retry="0s" resume="restart" story=""/>

    <plan name="hiss_and_run" goal="escape" when="fear.target">
      <face to="fear.target" for="0.3s"/>
      <sound name="hiss" story="{self} hisses."/>
      <flee from="fear.target" pace="2.4" for="2s" story="{self} runs from {target}."/>
      <face to="fear.target" until="distance(fear.target) below 2.5"/>
    </plan>

    <plan name="stalk" goal="track">
      <move to="mouse" for="20s" story="{self} stalks {target}."/>
    </plan>
    <plan name="lose_interest" goal="track" story="{self} loses interest.">
      <set path="playfulness" to="0"/>
    </plan>

    <plan name="pounce" goal="hunt">
      <bind name="prey" to="mouse"/>
      <move name="chase" to="prey" pace="3" for="4s" story="{self} chases {target}."/>
      <if when="distance(prey) above 1.2"><fail/></if>
      <face to="prey" story="{self} catches {target}, and lets go again."/>
      <sound name="miaow" story=""/>
      <stir agent="prey" emotion="fear" amount="0.4"/>
      <set belief="catches" to="catches + 1"/>
      <jump/>
      <stir need="playfulness" amount="-1"/>
    </plan>
    <!-- It fails on purpose, so that the loss is felt. -->
    <plan name="give_up" goal="hunt" story="{self} gives up the chase.">
      <wait for="1s"/>
      <set path="playfulness" to="0"/>
      <fail/>
    </plan>

    <plan name="bat_at" goal="play" story="{self} plays with {target}.">
      <repeat times="3">
        <push object="target" speed="1.5 + random()" pace="1.8" for="12s" story=""/>
        <face to="target" for="0.8s"/>
      </repeat>
      <stir need="playfulness" amount="-0.6"/>
    </plan>

    <plan name="nap_by_a_box" goal="nap" when="distance(box) below 14">
      <move to="box" for="14s"/>
      <wait for="4s" story="{self} naps beside a box."/>
    </plan>
    <plan name="wash" goal="nap">
      <wait for="2.5s" story="{self} stops for a wash."/>
      <wander pace="0.6" for="2s"/>
    </plan>

    <plan name="prowl" goal="roam">
      <set belief="spot_x" to="world.width * (0.15 + 0.7 * random())"/>
      <set belief="spot_y" to="world.height * (0.15 + 0.7 * random())"/>
      <move x="spot_x" y="spot_y" pace="0.8" for="8s" story="{self} prowls."/>
      <wait for="0.5 + random()"/>
    </plan>
  </kind>
</library>
