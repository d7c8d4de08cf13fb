<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 3: Plans and Priorities, solved" duration="70s">
  <world width="12" height="7"/>
  <object name="cheese" kind="cheese" x="5" y="3" stock="0.7"/>
  <object name="bowl" kind="bowl" x="10" y="5"/>
  <object name="basket" kind="box" x="2.5" y="4.5" radius="0"/>

  <agent name="Misty" x="3" y="4" speed="1.5">
    <look shape="cat"/>
    <senses smell="12"/>
    <need name="hunger" start="0.3" rate="0.02" threshold="0.4" story="{self} is hungry." story_end=""/>

    <goal name="eat" when="hunger.on" priority="hunger" commitment="1" retry="5s" story="" story_end="{self} has eaten."/>
    <goal name="nap" priority="0.5" resume="restart" story=""/>

    <plan name="nibble_cheese" goal="eat" when="cheese">
      <consume from="cheese" need="hunger" amount="0.2" story="{self} makes for the cheese."/>
    </plan>
    <plan name="eat_from_bowl" goal="eat">
      <consume from="bowl" need="hunger" amount="0.2"/>
    </plan>
    <plan name="curl_up" goal="nap">
      <sleep at="basket" story="{self} goes for a nap."/>
    </plan>
  </agent>
</scenario>
