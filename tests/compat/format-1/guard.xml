<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="The Guard" duration="70s" seed="1">
  <notes>
    A guard for a game. He patrols the courtyard and challenges the nearest intruder. Wren leaves when
    told to; Brutus hits back.

    Hurt, the guard flees to the guardhouse. The pain passes, but the grudge does not, and it is
    against Brutus alone.

    Press Play. Then make the grudge decay faster, and see him forgive.
  </notes>

  <world width="20" height="12">
    <wall x1="8.5" y1="6" x2="11.5" y2="6" thickness="0.5"/>
  </world>
  <place name="courtyard" label="Courtyard" x="10" y="6" width="12" height="9"/>
  <place name="well" label="Well" x="6" y="3" width="1.4" height="1.2"/>
  <place name="gate" label="Gate" x="14" y="3" width="1.4" height="1.2"/>
  <place name="tower" label="Tower" x="14" y="8.6" width="1.4" height="1.2"/>
  <place name="stores" label="Stores" x="6" y="8.6" width="1.4" height="1.2"/>
  <place name="guardhouse" label="Guardhouse" x="1.8" y="6" width="2.6" height="3"/>
  <place name="road" label="Road" x="18.4" y="6" width="2.4" height="11"/>

  <kind name="intruder" extends="pac_agent" radius="0.3" reach="0.9">
    <look shape="person"/>
    <senses sight="8" hearing="8"/>
    <emotion name="guilty" enabled="false"/>
    <emotion name="pride" enabled="false"/>
    <emotion name="fear" decay="0.04" story_end=""/>
    <goal name="snoop" when="true" priority="0.1" importance="0" resume="restart" story=""/>
    <goal name="get_out" label="get out" when="fear.on" while="fear.on" priority="1" story=""/>
    <plan name="sneak_in" goal="snoop">
      <move to="gate" pace="0.6" until="inside(courtyard)" story="{self} sneaks towards the courtyard."/>
      <wander near="gate" within="1" pace="0.4"/>
    </plan>
    <plan name="run_off" goal="get_out" story="{self} runs off.">
      <move to="road" pace="2.2"/>
      <face to="courtyard" until="false"/>
    </plan>
  </kind>

  <agent name="Guard" kind="pac_agent" x="6" y="3" radius="0.3" reach="0.9" speed="1.3 - 0.3 * pain">
    <look shape="person"/>
    <senses sight="7" angle="150" hearing="8"/>
    <posture cower="pain" bristle="grudge"/>
    <emotion name="pain" release="0.2" decay="0.07" story="{self} is hurt by {target}." story_end="{self} has recovered."/>
    <emotion name="grudge" per="intruder" release="0.3" decay="0.002" story="{self} bears a grudge against {target}."
             story_end="{self} lets the grudge go."/>
    <belief name="challenged"/>

    <concern name="honour">
      <threat name="struck" when="pain.on" target="pain.target" emotion="grudge" amount="0.8"/>
    </concern>

    <goal name="keep_watch" label="keep watch" priority="0.1" story="{self} starts his round."/>
    <goal name="challenge" when="inside(intruder, courtyard) and sees(intruder) and not intruder.fear.on" priority="0.5"
          importance="0" retry="2s" resume="restart" while="not pain.on" story=""/>
    <goal name="get_even" label="get even" target="grudge.target" priority="grudge(target)" importance="0.6"
          when="grudge.on and not pain.on and inside(target, courtyard) and not target.fear.on" story=""/>
    <goal name="flee" when="pain.on" while="pain.on" priority="1" story=""/>

    <plan name="walk_the_round" goal="keep_watch">
      <patrol route="gate, tower, stores, well"/>
    </plan>
    <plan name="halt" goal="challenge">
      <bind name="nearest" to="intruder" when="inside(target, courtyard) and not target.fear.on"/>
      <set belief="challenged" to="nearest"/>
      <move to="nearest" pace="1.4" until="distance(nearest) below 2" for="8s" story="{self} challenges {target}."/>
      <say text="Halt! Who goes there?"/>
      <face to="nearest" for="1s"/>
      <tell to="nearest" message="halt"/>
      <face to="nearest" for="1.5s"/>
    </plan>
    <plan name="run_for_cover" goal="flee" story="{self} flees to the guardhouse.">
      <move to="guardhouse" pace="2.2"/>
      <face to="courtyard" until="false"/>
    </plan>
    <plan name="strike_back" goal="get_even" story="{self} goes looking for {target}, and for nobody else.">
      <move to="target" pace="2" for="20s"/>
      <say text="I remember you!"/>
      <face to="target" story="{self} strikes {target}."/>
      <jump/>
      <stir agent="target" emotion="fear" amount="1"/>
      <face to="target" for="1.5s"/>
    </plan>
  </agent>

  <agent name="Wren" kind="intruder" x="16.5" y="2" heading="160">
    <concern name="safety">
      <threat name="caught" when="told(halt)" emotion="fear" amount="1"/>
    </concern>
  </agent>

  <agent name="Brutus" kind="intruder" x="18.5" y="10" heading="200">
    <look scale="1.15"/>
    <emotion name="fear" decay="0.01"/>
    <emotion name="anger" decay="0.2" story_end=""/>
    <concern name="honour">
      <threat name="ordered_about" when="told(halt)" emotion="anger" amount="0.9"/>
    </concern>
    <goal name="lash_out" label="lash out" when="anger.on" target="anger.target" priority="0.8" importance="0.2" retry="5s" story=""/>
    <plan name="sneak_in" goal="snoop">
      <move to="tower" pace="0.5" story="{self} swaggers over to the tower."/>
      <wander near="tower" within="1" pace="0.4"/>
    </plan>
    <plan name="punch" goal="lash_out">
      <move to="target" pace="2" for="3s"/>
      <face to="target" story="{self} hits {target}."/>
      <jump/>
      <stir agent="target" emotion="pain" amount="1"/>
    </plan>
  </agent>

  <!-- The story, for "temper-cli test". -->
  <expect name="the_nearest_is_challenged_first" eventually="Guard.challenged is Wren and Wren.fear.on" by="15s"/>
  <expect name="wren_leaves" after="the_nearest_is_challenged_first" eventually="inside(Wren, road)"/>
  <expect name="brutus_hits_back" eventually="Guard.pain.on and Guard.pain.target is Brutus"/>
  <expect name="the_guard_flees" after="brutus_hits_back" eventually="Guard.pain.on and inside(Guard, guardhouse)"/>
  <expect name="the_grudge_outlasts_the_pain" after="the_guard_flees" eventually="Guard.grudge(Brutus) above 0.5 and not Guard.pain.on"/>
  <expect name="no_grudge_against_wren" never="Guard.grudge(Wren) above 0"/>
  <expect name="he_gets_even" after="the_grudge_outlasts_the_pain" eventually="Brutus.fear.on and Brutus.fear.target is Guard"/>
  <expect name="the_round_goes_on" after="he_gets_even" eventually="Guard.goal.keep_watch.running and inside(Guard, stores)"/>
</scenario>
