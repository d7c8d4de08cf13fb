<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 6: Contagion, solved" duration="25s">
  <world width="14" height="7" floor="tiles">
    <wall x1="8" y1="1.6" x2="8" y2="7"/>
  </world>
  <object name="near_table" kind="table" x="4.6" y="4.6"/>
  <object name="far_table" kind="table" x="11" y="4.6"/>

  <kind name="diner">
    <look shape="person"/>
    <posture cower="fear"/>
    <senses sight="3" hearing="12"/>
    <emotion name="fear" threshold="0.5" release="0.3" decay="0.03"
             story="{self} takes fright." story_end="{self} calms down."/>
    <contagion name="fear" by="both" susceptibility="0.6"/>
    <concern name="safety">
      <threat name="mouse" when="sees(Squeak)" emotion="fear" rate="2"/>
    </concern>
    <goal name="panic" when="fear.on" while="fear.on" story=""/>
    <plan name="scream" goal="panic">
      <repeat>
        <sound name="scream" story=""/>
        <jump/>
        <wait for="1.5s"/>
      </repeat>
    </plan>
  </kind>

  <agent name="Ben" kind="diner" x="6" y="4.2" heading="180"/>
  <agent name="Ada" kind="diner" x="3.3" y="4.2" heading="200"/>
  <agent name="Cleo" kind="diner" x="9.7" y="4.2"/>
  <agent name="Dev" kind="diner" x="12.4" y="4.2" heading="180">
    <contagion name="fear" susceptibility="0"/>
  </agent>

  <agent name="Squeak" x="0.5" y="0.5" speed="0.7">
    <look shape="mouse"/>
    <goal name="explore" story="" story_end=""/>
    <plan goal="explore">
      <move x="1.6" y="3" story="A mouse comes in."/>
    </plan>
  </agent>
</scenario>
