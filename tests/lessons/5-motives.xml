<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 5: Motives, solved" duration="25s">
  <world width="14" height="7"/>

  <kind name="pupil">
    <look shape="person"/>
    <senses sight="9" hearing="9"/>
  </kind>

  <agent name="Mia" kind="pupil" x="1" y="2" speed="1.3">
    <profile nurturance="55" affiliation="30" harmavoidance="10" dominance="0"/>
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
    <profile aggression="25" dominance="20" blamavoidance="-10"/>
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
</scenario>
