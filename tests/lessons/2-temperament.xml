<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 2: Temperament and Grudges, solved" duration="55s">
  <world width="16" height="8"/>

  <agent name="Rex" x="8" y="5.5" heading="270">
    <look shape="dog"/>
    <posture bristle="anger"/>
    <senses sight="4" hearing="4"/>
    <emotion name="anger" per="visitor" threshold="0.5" rise="1.5" decay="0.005"
             story="{self} is angry with {target}." story_end="{self} calms down."/>
    <concern name="dignity">
      <threat name="teased" when="hears(jeer)" emotion="anger" amount="0.6"/>
    </concern>
    <goal name="see_off" each="visitor" when="sees(target) and anger(target) at_least anger.threshold"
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
</scenario>
