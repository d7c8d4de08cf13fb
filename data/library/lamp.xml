<library version="1" title="Lamps" reserves_names="false">
  <kind name="lamp" extends="pac_agent" radius="0.35" reach="0.7"
        speed="1 + 1.2 * glad - 0.6 * unhappy" jump="0.12 + 0.5 * glad - 0.08 * unhappy">
    <notes>Hops after a ball, faster and higher the gladder it is, and is bored without one.</notes>
    <look shape="lamp"/>
    <senses sight="12" angle="360" hearing="10"/>
    <posture droop="max(unhappy, 0.6 * bored)"/>

    <emotion name="glad" release="0.3" decay="0.025"/>
    <emotion name="bored" start="0.4" release="0.2" decay="0.1" story="{self} is bored." story_end=""/>
    <belief name="spot_x"/>
    <belief name="spot_y"/>
    <appraisal name="spoiled" on="failed" emotion="glad" amount="-importance"/>

    <concern name="stimulation">
      <threat name="nothing_happens" when="not sees(ball)" emotion="bored" rate="0.2"/>
      <opportunity name="plaything" when="sees(ball)" emotion="bored" amount="-1" boost="play" by="0.4"/>
    </concern>

    <!-- A push is a small joy, but to lose the ball is a great loss. -->
    <goal name="play" target="ball" when="sees(ball)" priority="0.1 * glad"
          importance="not sees(target)" story=""/>
    <goal name="push" importance="0.2" story=""/>
    <goal name="explore" when="bored.on" priority="0.3" importance="0.15" resume="restart" story=""/>
    <goal name="look_about" label="look about" when="true" priority="0" importance="0" retry="0s" resume="restart" story=""/>

    <plan name="keep_it_rolling" goal="play" story="{self} spots {target}, and wants to play.">
      <repeat>
        <achieve goal="push"/>
        <face name="watch" to="target" for="0.4s"/>
      </repeat>
    </plan>
    <plan name="hop_after" goal="push" label="hop after the ball">
      <parallel finish="first">
        <push name="push" object="target" speed="1.6 + 1.6 * glad" for="20s" story=""
              story_end="{self} pushes {target}."/>
        <jump until="false"/>
      </parallel>
    </plan>

    <plan name="hop_off" goal="explore" story="{self} hops off to find something to do.">
      <set belief="spot_x" to="world.width * (0.15 + 0.7 * random())"/>
      <set belief="spot_y" to="world.height * (0.15 + 0.7 * random())"/>
      <parallel finish="first">
        <move x="spot_x" y="spot_y"/>
        <jump for="6s"/>
      </parallel>
      <stir emotion="bored" amount="-0.9"/>
    </plan>

    <plan name="fidget" goal="look_about">
      <parallel>
        <wander pace="0.5" for="0.8s"/>
        <jump/>
      </parallel>
      <wait for="0.5 + random()"/>
    </plan>
  </kind>
</library>
