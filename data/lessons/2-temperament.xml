<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 2: Temperament and Grudges" duration="55s">
  <notes>
    Temperament is how fast a feeling rises and how slowly it fades. A grudge is a feeling that
    remembers whom it is about.

    Tom teases Rex and leaves. Ann walks by, doing no harm. Then Tom comes back.

    1. Rex is too mild to mind. Raise the rise of his anger until he barks at Tom.

    2. By the time Tom is back, Rex has forgotten. Lower the decay until he barks at him again.

    3. Now he barks at Ann too, since he has one anger for everyone. In Source, add per="visitor" to
    the emotion, which keeps a level for each. Then make the goal’s “when” ask about the one in front of
    him, by writing anger(target) for anger.
  </notes>

  <world width="16" height="8"/>

  <agent name="Rex" x="8" y="5.5" heading="270">
    <look shape="dog"/>
    <posture bristle="anger"/>
    <senses sight="4" hearing="4"/>
    <emotion name="anger" threshold="0.5" rise="0.5" decay="0.1"
             story="{self} is angry with {target}." story_end="{self} calms down."/>
    <concern name="dignity">
      <threat name="teased" when="hears(jeer)" emotion="anger" amount="0.6"/>
    </concern>
    <goal name="see_off" each="visitor" when="sees(target) and anger at_least anger.threshold"
          retry="2s" story="" story_end=""/>
    <plan name="bark_at" goal="see_off">
      <face to="target"/>
      <sound name="bark" story="{self} barks at {target}."/>
      <set path="target.barked_at" to="target.barked_at + 1"/>
      <jump/>
    </plan>
  </agent>

  <kind name="visitor" speed="1.4">
    <look shape="person"/>
    <belief name="barked_at"/>
    <goal name="visit" story="" story_end=""/>
  </kind>

  <agent name="Tom" kind="visitor" x="1" y="2">
    <plan goal="visit">
      <move x="7" y="3"/>
      <say text="Silly dog!"/>
      <sound name="jeer" story=""/>
      <wait for="2s"/>
      <move x="1" y="1"/>
      <wait until="time at_least 36"/>
      <move x="15" y="3" story="{self} comes back."/>
    </plan>
  </agent>

  <agent name="Ann" kind="visitor" x="15" y="2" heading="180">
    <plan goal="visit">
      <wait for="16s"/>
      <move x="1" y="3" story="{self} walks by."/>
    </plan>
  </agent>

  <expect name="quick_to_anger" label="1. Rex barks at Tom for teasing him" by="10s"
          eventually="Tom.barked_at above 0"/>
  <expect name="slow_to_forget" label="2. He barks again when Tom is back" after="quick_to_anger" from="36s"
          eventually="Rex.goal.see_off.running and distance(Rex, Tom) below 4.5"/>
  <expect name="fair" label="3. He leaves Ann alone" after="slow_to_forget" from="50s"
          eventually="Ann.barked_at is 0"/>
</scenario>
