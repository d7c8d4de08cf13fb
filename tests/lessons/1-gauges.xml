<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 1: Gauges, solved" duration="45s">
  <world width="12" height="7"/>
  <object name="shelter" kind="tree" x="2" y="5"/>

  <agent name="Hazel" x="6" y="3" speed="0.6 + 1.5 * fear">
    <look shape="mouse" scale="1.5"/>
    <posture cower="fear"/>
    <senses sight="12" smell="12" hearing="12"/>
    <emotion name="fear" base="0.2" threshold="0.35" rise="2" decay="0.1"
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
</scenario>
