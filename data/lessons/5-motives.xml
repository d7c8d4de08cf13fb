<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 5: Motives" duration="25s">
  <notes>
    A personality is a profile of needs, and a plan draws its force from them. The strongest plan is
    tried first, and when two wills clash, each force gets a roll of a die.

    A bully corners a boy as Mia comes by. Her sums are in the Motives tab.

    1. Walking on has more force than stepping in. Raise her nurturance until she steps in.

    2. She stands up to the bully, and mostly loses. Without raising her dominance, get her chance to
    75%. Which needs does the sum use, and in which direction does each count?

    3. Make it a sure thing from the other side: lower the bully’s need for aggression until her
    chance is 100%. How far apart must two forces be for the dice not to matter?
  </notes>

  <world width="14" height="7"/>

  <kind name="pupil">
    <look shape="person"/>
    <senses sight="9" hearing="9"/>
  </kind>

  <agent name="Mia" kind="pupil" x="1" y="2" speed="1.3">
    <profile nurturance="10" affiliation="10" harmavoidance="30" dominance="0"/>
    <belief name="has_won"/>
    <goal name="get_by" story="" story_end=""/>
    <plan name="step_in" goal="get_by">
      <motive primary="nurturance" secondary="affiliation" opposing="harmavoidance"/>
      <move x="7.6" y="4" story="{self} steps in."/>
      <say text="Leave him alone."/>
      <face to="Bully" for="3s"/>
      <contest against="Bully.plan.bully"/>
      <set belief="has_won" to="true"/>
    </plan>
    <plan name="walk_on" goal="get_by">
      <motive primary="harmavoidance" opposing="nurturance"/>
      <move x="13" y="1" story="{self} looks away and walks on."/>
    </plan>
  </agent>

  <agent name="Bully" kind="pupil" x="9" y="4.5" heading="0">
    <profile aggression="40" dominance="20" blamavoidance="-10"/>
    <goal name="have_fun" while="not Mia.has_won" story=""/>
    <goal name="slink_off" when="Mia.has_won and x above 2" story="" story_end=""/>
    <plan name="bully" goal="have_fun">
      <motive primary="aggression" secondary="dominance" opposing="blamavoidance"/>
      <say text="Hand it over."/>
      <face to="Boy"/>
      <wait/>
    </plan>
    <plan goal="slink_off">
      <move x="1" y="6" story="{self} backs down."/>
    </plan>
  </agent>

  <agent name="Boy" kind="pupil" x="10.3" y="4.5" heading="180">
    <look scale="0.75"/>
    <posture cower="1 - Mia.has_won" perk="Mia.has_won"/>
  </agent>

  <expect name="steps_in" label="1. Mia steps in" by="10s" eventually="distance(Mia, Bully) below 2"/>
  <expect name="good_odds" label="2. Her chance is 75% or more" after="steps_in"
          eventually="Mia.plan.step_in.chance at_least 0.75 and Mia.profile.dominance at_most 0"/>
  <expect name="sure_thing" label="3. She wins whatever the dice say" after="good_odds"
          eventually="Mia.has_won and Mia.plan.step_in.chance is 1 and Bully.profile.aggression below 40"/>
</scenario>
