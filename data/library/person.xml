<library version="1" title="People" reserves_names="false">
  <kind name="person" extends="pac_agent" radius="0.3" reach="0.9" speed="1.2 + 0.4 * glad - 0.4 * unhappy">
    <notes>Greets people, pets dogs and cats, kicks a ball, rests under a tree, and is scared of mice.</notes>
    <look shape="person"/>
    <senses sight="10" angle="200" hearing="10"/>

    <emotion name="fear" release="0.3" decay="0.15" story_end=""/>
    <need name="company" start="0.6" rate="2/min" story=""/>
    <need name="exercise" start="0.6" rate="2/min" story=""/>
    <need name="rest" start="0.2" rate="1/min" story=""/>
    <belief name="spot_x"/>
    <belief name="spot_y"/>

    <concern name="safety">
      <threat name="mouse_near" each="mouse" when="distance(target) below 2.5" emotion="fear" amount="0.7"/>
    </concern>
    <concern name="friendship">
      <opportunity name="greeted" when="hears(hello)" emotion="glad" amount="0.2"/>
    </concern>

    <goal name="escape" when="fear.on" while="fear.on" priority="1" importance="0" resume="restart" story=""/>
    <goal name="meet" when="company.on and (sees(person) or sees(dog) or sees(cat))" priority="0.5"
          importance="0.3" retry="5s" story=""/>
    <goal name="play" each="ball" when="exercise.on" while="exercise.on" priority="0.4" importance="0.4" story=""/>
    <goal name="relax" when="rest.on" priority="0.3" importance="0.1" story=""/>
    <goal name="roam" when="true" priority="0" importance="0" retry="0s" resume="restart" story=""/>

    <plan name="shriek" goal="escape" when="fear.target">
      <say text="Eek!"/>
      <jump/>
      <flee from="fear.target" pace="1.8"/>
    </plan>

    <plan name="greet" goal="meet" when="sees(person)">
      <bind name="other" to="person"/>
      <move to="other" until="distance(other) below 1.6" for="12s" story="{self} goes over to {target}."/>
      <say text="Hello!"/>
      <sound name="hello" story=""/>
      <face to="other" for="2s"/>
      <stir need="company" amount="-1"/>
    </plan>
    <plan name="pet_a_dog" goal="meet" when="sees(dog)">
      <achieve goal="pet" target="dog"/>
    </plan>
    <plan name="pet_a_cat" goal="meet" when="sees(cat)">
      <achieve goal="pet" target="cat"/>
    </plan>
    <plan name="stroke" goal="pet">
      <move to="target" pace="1.3" for="12s" story="{self} goes over to {target}."/>
      <stir agent="target" emotion="glad" amount="0.5"/>
      <stir agent="target" emotion="fear" amount="-0.4"/>
      <follow to="target" distance="0.9" for="2s" story="{self} pets {target}."/>
      <stir need="company" amount="-1"/>
    </plan>

    <plan name="kick" goal="play">
      <repeat times="3">
        <push object="target" towards="person" speed="3" pace="1.4" for="15s" story=""
              story_end="{self} kicks {target}."/>
        <face to="target" for="1s"/>
      </repeat>
      <stir need="exercise" amount="-1"/>
    </plan>

    <plan name="rest_in_the_shade" goal="relax" when="tree">
      <move to="tree" for="15s"/>
      <wait for="4s" story="{self} rests in the shade."/>
      <stir need="rest" amount="-1"/>
    </plan>
    <plan name="stand_a_while" goal="relax">
      <wait for="3s" story="{self} stops for a rest."/>
      <stir need="rest" amount="-1"/>
    </plan>

    <plan name="stroll" goal="roam">
      <set belief="spot_x" to="world.width * (0.15 + 0.7 * random())"/>
      <set belief="spot_y" to="world.height * (0.15 + 0.7 * random())"/>
      <move x="spot_x" y="spot_y" pace="0.7" for="8s" story="{self} strolls."/>
      <wait for="0.5 + 1.5 * random()"/>
    </plan>
  </kind>
</library>
