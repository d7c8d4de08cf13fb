<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 4: Bodily Needs" duration="1d" step="10s">
  <notes>
    Sam has a body: four levels that drift from their set points, and a need for each, graded from 0
    to 5. Sam has just moved in, and the flat is not ready.

    1. Play the day, and watch the water chart sink through its zones. What does it do to Sam’s feelings?
    Add a tap from the palette.

    2. Find the moment at which the bladder empties by itself. Add a toilet.

    3. Sam is still up at midnight. In the Body tab, unfold Sleep and move the rhythm’s phase earlier
    until Sam is asleep by half past eleven. How does the sleep chart change?
  </notes>

  <world width="9" height="5.5" floor="wood"/>
  <object name="bed" kind="bed" x="1.6" y="4.2"/>
  <object name="sofa" kind="sofa" x="4.5" y="1.5"/>
  <object name="chicken" kind="chicken" x="7.8" y="4.4" stock="3000"/>

  <agent name="Sam" kind="human" x="4" y="3">
    <body phase="13h" sleep_pressure="0.08"/>
  </agent>

  <expect name="drinks" label="1. Sam has a drink by the evening" by="12h"
          eventually="Sam.goal.drink.achieved above 0"/>
  <expect name="dry" label="2. The day passes without an accident" from="23h"
          eventually="Sam.body.accidents is 0"/>
  <expect name="in_bed" label="3. Sam is asleep by 23:30" from="14h" by="16.5h"
          eventually="Sam.body.asleep"/>
</scenario>
