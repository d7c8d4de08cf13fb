<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 1: Gauges" duration="45s">
  <notes>
    An emotion is a gauge: events push it up, time pulls it back, and it acts only above its threshold.
    Hazel hears two bangs, and hardly notices.

    Open the Expectations tab, and turn each mark green with Hazel’s fear sliders.

    1. Press Play, and read how high the first bang takes her fear. Lower the threshold to below that.

    2. Now she never comes out again. Raise the decay until she is calm by 0:15.

    3. Make her a nervous sort: raise the base point to 0.2, but keep it under the threshold.

    4. Raise the rise until the second bang takes her above 0.9. Does step 2 still hold? If not, mend it.
  </notes>

  <world width="12" height="7"/>
  <object name="shelter" kind="tree" x="2" y="5"/>

  <agent name="Hazel" x="6" y="3" speed="0.6 + 1.5 * fear">
    <look shape="mouse" scale="1.5"/>
    <posture cower="fear"/>
    <senses sight="12" smell="12" hearing="12"/>
    <emotion name="fear" base="0" threshold="0.9" rise="1" decay="0.005"
             story="{self} takes fright." story_end="{self} calms down."/>
    <concern name="safety">
      <threat name="bang" when="hears(bang)" emotion="fear" amount="0.4"/>
    </concern>
    <goal name="hide" when="fear.on" while="fear.on" priority="1" story=""/>
    <goal name="forage" priority="0" resume="restart" story=""/>
    <plan name="run_for_cover" goal="hide">
      <move to="shelter" story="{self} runs for the tree."/>
      <wait/>
    </plan>
    <plan name="potter" goal="forage">
      <move x="6" y="3" story="{self} is out in the open."/>
      <wander pace="0.5"/>
    </plan>
  </agent>

  <agent name="Lamp" x="10" y="5" heading="200">
    <look shape="lamp"/>
    <goal name="make_a_noise" when="time is 4.5 or time is 29.5" story="" story_end=""/>
    <plan goal="make_a_noise">
      <jump/>
      <sound name="bang" story="Bang!"/>
    </plan>
  </agent>

  <expect name="startled" label="1. The first bang frightens her" from="4s" by="7s"
          eventually="Hazel.fear.on and Hazel.goal.hide.running"/>
  <expect name="recovers" label="2. She is calm again by 0:15" after="startled" by="15s"
          eventually="not Hazel.fear.on"/>
  <expect name="nervous" label="3. She stays a little on edge" after="recovers" from="27s" by="29s"
          eventually="Hazel.fear at_least 0.2 and not Hazel.fear.on"/>
  <expect name="terrified" label="4. The second bang terrifies her" after="nervous" from="29s" by="32s"
          eventually="Hazel.fear above 0.9"/>
</scenario>
