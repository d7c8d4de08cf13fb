<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 6: Contagion" duration="25s">
  <notes>
    Feelings spread. Only Ada sees the mouse, but the others can catch her fear, each by how
    susceptible it is. Their sliders are in the Mood tab.

    1. Select Ben, choose “Every diner”, and raise the susceptibility until he takes fright.

    2. Cleo and Dev are behind a wall, and see nothing. For every diner, let fear be caught by hearing too.
    Ada’s screams will do the rest, if they are susceptible enough.

    3. Dev is the waiter, and must keep his head. Lower his susceptibility alone, until the others all
    panic and he does not.
  </notes>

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
    <contagion name="fear" by="sight" susceptibility="0"/>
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
  <agent name="Dev" kind="diner" x="12.4" y="4.2" heading="180"/>

  <agent name="Squeak" x="0.5" y="0.5" speed="0.7">
    <look shape="mouse"/>
    <goal name="explore" story="" story_end=""/>
    <plan goal="explore">
      <move x="1.6" y="3" story="A mouse comes in."/>
    </plan>
  </agent>

  <expect name="by_sight" label="1. Ben catches Ada’s fear" by="12s" eventually="Ben.fear.on"/>
  <expect name="by_hearing" label="2. It spreads past the wall to Cleo" after="by_sight" by="20s"
          eventually="Cleo.fear.on"/>
  <expect name="one_calm_head" label="3. Only Dev stays calm" after="by_hearing" from="24s"
          eventually="Ada.fear.on and Ben.fear.on and Cleo.fear.on and Dev.goal.panic.held is 0 and Dev.fear below 0.3"/>
</scenario>
