<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 4: Bodily Needs, solved" duration="1d" step="10s">
  <world width="9" height="5.5" floor="wood"/>
  <object name="bed" kind="bed" x="1.6" y="4.2"/>
  <object name="sofa" kind="sofa" x="4.5" y="1.5"/>
  <object name="chicken" kind="chicken" x="7.8" y="4.4" stock="3000"/>
  <object name="tap" kind="tap" x="6.5" y="4.4"/>
  <object name="toilet" kind="toilet" x="4" y="4.4"/>

  <agent name="Sam" kind="human" x="4" y="3">
    <body phase="8h" sleep_pressure="0.08"/>
  </agent>
</scenario>
