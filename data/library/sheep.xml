<library version="1" title="Sheep and ruins" reserves_names="false">
  <!-- The paper gives no figures for scent, senses or behaviour, so all of these are Temper's own. -->
  <scent name="fear" spread="2" fade="0.08" cell="1.5" colour="#8a4fd8"/>
  <scent name="joy" spread="1" fade="0.2" cell="3" colour="#f6d32d"/>

  <kind name="sheep" radius="0.4" reach="1.2" speed="0.7 + fear.on * (0.7 + fear)">
    <notes>Grazes, bolts from dogs and people, and flocks when it smells the fear of others.</notes>
    <look shape="sheep"/>
    <!-- Without a memory, distance(dog) is that of a dog which it perceives now. -->
    <senses sight="18" angle="300" smell="6" hearing="15" memory="0"/>
    <posture cower="fear.on * (0.4 + fear)" bristle="anger * anger.on" perk="joy * goal.frolic.running" droop="distress"/>

    <amygdala well_being="1 - distress" satiety="1 - hunger"
              intrusion="3 * (1 - min(distance(dog), distance(person), distance(human), distance(intruder)) / flight_zone)"
              smelled_fear="scent(fear)" smelled_joy="scent(joy)"/>
    <!-- Scent alone never lifts fear above 0.5. So only a sheep that faces the danger, or is in a
         panic, gives it off, and fear cannot echo however dense the flock. -->
    <emit name="fear" when="amygdala.fear above 0.55 or fear above 0.95" rate="220 * fear" story=""/>
    <emit name="joy" when="joy.on and not fear.on" rate="0.3 * joy" story=""/>

    <emotion name="fear" threshold="0.2" release="0.1" decay="0.025" story=""/>
    <emotion name="anger" threshold="0.7" release="0.5" decay="0.2"
             story="{self} stamps at {target}." story_end=""/>
    <emotion name="joy" threshold="0.6" release="0.5" decay="0.2" story=""/>
    <emotion name="distress" threshold="0.4" release="0.2" decay="0.15"
             story="{self} can see no other sheep, and is distressed." story_end="{self} has company again."/>
    <need name="hunger" start="0.2" rate="0.3/min" threshold="0.15" release="0.1" story=""/>
    <belief name="flight_zone" label="flight zone" value="6"/>

    <concern name="company">
      <threat name="alone" when="not sees(sheep)" emotion="distress" rate="0.35"/>
    </concern>

    <!-- Joy takes no notice of intruders, so fear must outrank it. -->
    <goal name="escape" when="fear.on" while="fear.on" priority="1 + fear" importance="0" retry="0s"
          resume="restart" story=""/>
    <goal name="rejoin" when="distress.on" while="distress.on" priority="0.9" importance="0" retry="0s"
          resume="restart" story=""/>
    <goal name="graze" when="hunger.on" while="hunger.on" priority="0.5" importance="0" retry="0s"
          resume="restart" story=""/>
    <goal name="frolic" when="joy.on and not hunger.on" priority="0.3 * joy" importance="0" retry="25s"
          while="joy.on" resume="restart" story=""/>
    <goal name="roam" when="true" priority="0" importance="0" retry="0s" resume="restart" story=""/>

    <plan name="bolt" goal="escape" when="distance(fear.target) below flight_zone">
      <face name="stare" to="fear.target" for="1s" until="fear above 0.9 or amygdala.intrusion is 0"
            story="{self} is startled by {target}."/>
      <achieve goal="huddle"/>
    </plan>
    <plan name="heed_the_wind" goal="escape" when="scent(fear) above 0.05"
          story="{self} smells fear.">
      <achieve goal="huddle"/>
    </plan>
    <plan name="take_fright" goal="escape" story="{self} takes fright.">
      <achieve goal="huddle"/>
    </plan>
    <plan name="keep_together" goal="huddle" label="keep together">
      <repeat>
        <if when="distance(fear.target) below 0.9 * flight_zone">
          <flee name="run" from="fear.target" until="distance(fear.target) above flight_zone"/>
        </if>
        <flock name="flock" cohere="6" separate="8" match="0.3" spacing="1.3"
               until="distance(fear.target) below 0.9 * flight_zone"/>
      </repeat>
    </plan>

    <plan name="join_the_others" goal="rejoin" when="sees(sheep)">
      <follow to="sheep" distance="2" pace="2" for="2s"/>
    </plan>
    <plan name="call_and_search" goal="rejoin">
      <sound name="baa" story=""/>
      <wander pace="1.6" for="3 + 2 * random()" until="sees(sheep)" story="{self} bleats, and looks for the flock."/>
    </plan>

    <plan name="browse" goal="graze" when="distance(grass) below 3 and random() below 0.6">
      <move to="grass" for="4s"/>
      <consume name="meal" from="grass" need="hunger" amount="0.07" for="3 + 2 * random()"/>
      <wander pace="0.6" for="1 + 2 * random()"/>
    </plan>
    <plan name="crop" goal="graze">
      <wander pace="0.6" for="0.5 + 3 * random()"/>
      <consume name="meal" from="self" need="hunger" amount="0.06" for="2.5 + 3 * random()"/>
    </plan>

    <plan name="gambol" goal="frolic">
      <parallel finish="first">
        <wander pace="2" for="1.5s"/>
        <jump for="2s"/>
      </parallel>
    </plan>
    <plan name="amble" goal="roam">
      <wander pace="0.7" for="2 + 3 * random()"/>
      <wait for="1 + 3 * random()"/>
    </plan>
  </kind>

  <kind name="intruder" radius="0.3" speed="1.3">
    <notes>Does nothing but stand there. Sheep keep away from it, as they do from dogs and people.</notes>
    <look shape="person"/>
    <senses sight="10" angle="200"/>
  </kind>

  <kind name="toucan" speed="2.4" jump="0.9">
    <notes>Flits from one spot to the next, and frightens nobody.</notes>
    <look shape="toucan"/>
    <belief name="spot_x"/>
    <belief name="spot_y"/>
    <goal name="roam" when="true" priority="0" importance="0" retry="0s" resume="restart" story=""/>
    <plan name="flit" goal="roam">
      <wait for="1 + 5 * random()"/>
      <set belief="spot_x" to="world.width * (0.1 + 0.8 * random())"/>
      <set belief="spot_y" to="world.height * (0.1 + 0.8 * random())"/>
      <parallel finish="first">
        <move x="spot_x" y="spot_y"/>
        <jump for="6s"/>
      </parallel>
    </plan>
  </kind>

  <kind name="spider" speed="0.8">
    <notes>Scuttles a little way, and lies in wait.</notes>
    <look shape="spider"/>
    <goal name="roam" when="true" priority="0" importance="0" retry="0s" resume="restart" story=""/>
    <plan name="scuttle" goal="roam">
      <wander for="0.5 + 2 * random()"/>
      <wait for="0.5 + 2.5 * random()"/>
    </plan>
  </kind>

  <kind name="grass" fixed="true">
    <notes>A lush tuft. Sheep that are near it graze there.</notes>
    <look shape="grass"/>
  </kind>

  <kind name="temple" radius="2.6" fixed="true">
    <notes>A stepped temple. It stands in the way.</notes>
    <look shape="temple"/>
  </kind>

  <kind name="column" radius="0.4" fixed="true">
    <notes>What is left of a column. It stands in the way.</notes>
    <look shape="column"/>
  </kind>

  <kind name="ruin" radius="0.9" fixed="true">
    <notes>Fallen stones. They stand in the way.</notes>
    <look shape="ruin"/>
  </kind>
</library>
