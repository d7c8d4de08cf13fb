<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lamps" duration="50s" seed="1">
  <notes>
    A child lamp plays with a ball while its parent watches, as in the PAC paper.

    Nothing is scripted. Junior cares about stimulation and security; Parent cares about the
    child’s safety and happiness. Those four concerns, and the goals that succeed or fail, stir
    every feeling. The gladder Junior is, the faster and higher the hops.

    Press Play. Then lower the ball’s wear, or raise Junior’s fear threshold.
  </notes>

  <world width="16" height="9"/>
  <object name="ball" label="the ball" kind="ball" x="7" y="4.2" wear="0.1"/>

  <agent name="Junior" kind="lamp" x="4.5" y="3.6" radius="0.3">
    <look scale="0.7"/>
    <senses sight="20"/>
    <emotion name="fear" release="0.25" decay="0.2" story="{self} feels too far from {target}." story_end="{self} feels safe again."/>
    <emotion name="glad" story="{self} is glad, and hops faster and higher."/>
    <emotion name="unhappy" release="0.3" decay="0.02" story_end="{self} cheers up."/>

    <concern name="stimulation">
      <threat name="nothing_happens" when="not sees(ball) and not unhappy.on" emotion="bored" rate="0.2"/>
      <opportunity name="plaything" when="sees(ball)" emotion="bored" amount="-1" boost="play" by="0.4"/>
    </concern>
    <concern name="security">
      <threat name="too_far" when="distance(Parent) above 6.5" emotion="fear" rate="0.55"/>
    </concern>

    <goal name="be_near" label="be near Parent" when="fear.on" priority="1" importance="0.1" story=""/>
    <goal name="mope" when="unhappy.on" while="unhappy.on" priority="0.6" story=""/>

    <plan name="hop_back" goal="be_near" story="{self} hops back to Parent.">
      <parallel finish="first">
        <move to="Parent" until="distance(Parent) below 2"/>
        <jump until="false"/>
      </parallel>
      <face to="Parent" until="not fear.on"/>
    </plan>
    <plan name="hang_head" goal="mope" story="{self} droops over what is left of the ball.">
      <wait until="distance(Parent) below 2"/>
      <face to="Parent" until="false"/>
    </plan>
  </agent>

  <agent name="Parent" kind="lamp" x="3" y="5.5" heading="310" radius="0.45">
    <look scale="1.15"/>
    <senses sight="20"/>
    <posture cower="0.6 * worried" droop="0.7 * sympathy"/>
    <emotion name="bored" enabled="false"/>
    <emotion name="glad" decay="0.05" story="{self} is glad too."/>
    <emotion name="worried" release="0.3" decay="0.2" story="{self} is worried about {target}." story_end=""/>
    <emotion name="sympathy" release="0.3" decay="0.2" story="{self} feels for {target}." story_end=""/>

    <concern name="stimulation" enabled="false"/>
    <concern name="child_safety" label="the child’s safety">
      <threat name="strays" when="distance(Junior) above 7" emotion="worried" rate="0.6"/>
    </concern>
    <concern name="child_happiness" label="the child’s happiness">
      <opportunity name="child_glad" when="Junior.glad.on" emotion="glad" rate="0.11 * (1.3 - glad)"/>
      <threat name="child_unhappy" when="Junior.unhappy.on" emotion="sympathy" amount="0.3" rate="0.4"/>
    </concern>

    <goal name="play" enabled="false"/>
    <goal name="keep_close" label="keep close" when="worried.on" while="worried.on" priority="0.8" importance="0" story=""/>
    <goal name="comfort" when="sympathy.on and Junior.unhappy.on" achieved_when="not Junior.unhappy.on"
          priority="0.9" importance="0.4" story=""/>

    <plan name="watch_the_child" goal="look_about">
      <face to="Junior" until="false"/>
    </plan>
    <plan name="hop_nearer" goal="keep_close" story="{self} hops nearer.">
      <parallel>
        <follow to="Junior" distance="3" pace="0.7"/>
        <jump until="false"/>
      </parallel>
    </plan>
    <plan name="nuzzle" goal="comfort">
      <parallel finish="first">
        <move to="Junior" until="distance(Junior) below 1.5" story="{self} hops over to {target}."/>
        <jump until="false"/>
      </parallel>
      <repeat>
        <face to="Junior" for="1.5s" story="{self} comforts {target}."/>
        <stir agent="Junior" emotion="unhappy" amount="-0.2"/>
      </repeat>
    </plan>
  </agent>

  <!-- The story, for "temper-cli test". -->
  <expect name="junior_starts_with_small_hops" never="Junior.altitude above 0.2 or Junior.velocity above 1.3" by="2s"/>
  <expect name="play_makes_junior_glad" eventually="Junior.glad.on" by="20s"/>
  <expect name="glad_junior_hops_faster_and_higher" after="play_makes_junior_glad"
          eventually="Junior.altitude above 0.4 and Junior.velocity above 1.7"/>
  <expect name="junior_strays_and_is_afraid" eventually="Junior.fear.on and Junior.fear.target is Parent"/>
  <expect name="parent_worries" eventually="Parent.worried.on"/>
  <expect name="parent_shares_the_joy" eventually="Parent.glad.on and Junior.glad.on"/>
  <expect name="the_ball_bursts" eventually="ball.stock is 0 and Junior.unhappy.on and not Junior.glad.on"/>
  <expect name="parent_comforts" after="the_ball_bursts" eventually="Parent.goal.comfort.achieved above 0"/>
  <measure name="highest_hop" peak="Junior.altitude"/>
</scenario>
