<library version="1" title="Mice" reserves_names="false">
  <kind name="mouse" extends="pac_agent" radius="0.2" reach="0.55" speed="1.4 + 0.3 * glad - 0.3 * unhappy">
    <notes>Sniffs out cheese, and bolts from cats, dogs and people.</notes>
    <look shape="mouse"/>
    <senses sight="4" angle="300" smell="12" hearing="6"/>

    <emotion name="fear" base="0.1" release="0.35" decay="0.15" story_end=""/>
    <emotion name="anger" threshold="0.8"/>
    <need name="hunger" start="0.6" rate="1.5/min" threshold="0.4" story=""/>
    <belief name="meals" value="0"/>
    <belief name="spot_x"/>
    <belief name="spot_y"/>

    <concern name="safety">
      <threat name="cat_near" each="cat" when="distance(target) below 3.2" emotion="fear" amount="0.5" rate="0.3"/>
      <threat name="dog_near" each="dog" when="distance(target) below 2" emotion="fear" amount="0.45" rate="0.2"/>
      <threat name="person_near" each="person" when="distance(target) below 2" emotion="fear" amount="0.45" rate="0.2"/>
    </concern>

    <goal name="escape" when="fear.on" while="fear.on" priority="1 + fear" importance="0" retry="0s" resume="restart" story=""/>
    <goal name="eat" when="hunger.on and (smells(cheese) or sees(cheese))" priority="hunger" importance="0.55" resume="restart" story=""/>
    <goal name="roam" when="true" priority="0" importance="0" retry="0s" resume="restart" story=""/>

    <plan name="bolt" goal="escape" when="fear.target">
      <sound name="squeak" story=""/>
      <repeat>
        <flee name="run" from="fear.target" pace="2" until="distance(fear.target) above 5" for="1s"/>
        <if when="distance(fear.target) above 5">
          <face name="watch" to="fear.target" until="distance(fear.target) below 4"/>
          <else>
            <!-- Running straight away would end in a corner. -->
            <if when="velocity below 1"><achieve goal="dodge"/></if>
          </else>
        </if>
      </repeat>
    </plan>
    <plan name="freeze" goal="escape" story="{self} freezes.">
      <wait/>
    </plan>
    <plan name="dart_past" goal="dodge">
      <move x="world.width / 2" y="world.height / 2" pace="2.2" for="1.5s" until="distance(fear.target) above 4"/>
    </plan>
    <plan name="run_on" goal="dodge"/>

    <plan name="nibble" goal="eat">
      <move name="approach" to="cheese" for="30s" story="{self} makes for {target}."/>
      <consume name="meal" from="cheese" need="hunger" amount="0.5" for="3s" story="{self} nibbles {target}."/>
      <set belief="meals" to="meals + 1"/>
    </plan>

    <plan name="scurry" goal="roam">
      <set belief="spot_x" to="world.width * (0.1 + 0.8 * random())"/>
      <set belief="spot_y" to="world.height * (0.1 + 0.8 * random())"/>
      <repeat times="3">
        <parallel finish="first">
          <move x="spot_x" y="spot_y" pace="1.2"/>
          <wait for="0.8 + random()"/>
        </parallel>
        <wait for="0.3 + 0.5 * random()"/>
      </repeat>
    </plan>
  </kind>
</library>
