<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 7: Composite Behaviour, solved" duration="1h" step="2s" clock="10:00">
  <world width="8" height="5" floor="wood"/>
  <object name="basin" kind="tap" x="6.8" y="4"/>
  <object name="seat" kind="chair" x="1.5" y="3.6"/>

  <agent name="Pip" x="4" y="2">
    <look shape="dd"/>
    <senses smell="12"/>
    <repertoire interaction="0.6" composite="true">
      <will name="study" weight="1" start="0.6" base="1" gain="0.15"/>
      <will name="play" weight="1" start="0.9" base="1" gain="0.1"/>
      <will name="dirt" weight="1" start="0.6" base="1" gain="0.05"/>

      <atom name="sing" label="singing" part="face" gesture="sing">
        <serves will="play" value="1" effect="-0.2"/>
      </atom>
      <atom name="dance" label="dancing" part="lower" wander="0.5" gesture="walk">
        <serves will="play" value="0.98" effect="-0.2"/>
      </atom>
      <atom name="read" label="reading" part="upper" object="seat" gesture="read">
        <serves will="study" value="1" effect="-0.1"/>
      </atom>
      <atom name="wash" label="washing" part="upper" object="basin" gesture="wash">
        <serves will="dirt" value="1" effect="-0.5"/>
      </atom>
    </repertoire>
    <goal name="live" story=""/>
    <plan goal="live"><improvise every="1min"/></plan>
  </agent>
</scenario>
