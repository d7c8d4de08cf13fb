<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="A Day in the Life" duration="3d" step="2s" seed="1" clock="07:30">
  <notes>
    Ann has no timetable. Water, energy, bladder and sleep pressure drift from their set points,
    each need gets a grade from 0 to 5, and the highest grade decides what she does next.

    Press Play and watch three days. Her meal times and her bedtime come from her body alone.

    Then delete the tap and the juice, and see her thirst and her mood. Or make her a night_owl.
  </notes>

  <world width="12" height="7" floor="wood">
    <wall x1="0" y1="3.6" x2="3.2" y2="3.6"/>
    <wall x1="4.4" y1="3.6" x2="5.2" y2="3.6"/>
    <wall x1="6.4" y1="3.6" x2="7.2" y2="3.6"/>
    <wall x1="4.6" y1="3.6" x2="4.6" y2="7"/>
    <wall x1="7.2" y1="3.6" x2="7.2" y2="7"/>
  </world>
  <place name="bedroom" x="2.3" y="5.3" width="4.6" height="3.4" floor="carpet"/>
  <place name="bathroom" x="5.9" y="5.3" width="2.6" height="3.4" floor="tiles"/>
  <place name="kitchen" x="9.6" y="5.3" width="4.8" height="3.4" floor="stone"/>
  <place name="living_room" label="living room" x="6" y="1.8" width="12" height="3.6" floor="wood"/>

  <object name="bed" kind="bed" x="1.5" y="5.7"/>
  <object name="toilet" kind="toilet" x="5.9" y="5.9"/>
  <object name="sofa" kind="sofa" x="1.7" y="2.4"/>
  <object name="table" kind="table" x="9.9" y="1.4"/>
  <object name="chair" kind="chair" x="8.8" y="1.5"/>
  <object name="counter" kind="counter" x="9.5" y="6"/>
  <object name="sideboard" kind="table" x="11.1" y="6"/>
  <object name="fruit_table" label="fruit table" kind="table" x="11.1" y="4.3"/>
  <object name="wardrobe" kind="wardrobe" x="3.7" y="5.9"/>
  <object name="flower" kind="flower" x="3" y="2.6"/>

  <!-- Stocks are in grams. The food would last a month; the juice will not. -->
  <object name="tap" label="water" kind="tap" x="8" y="6"/>
  <object name="juice" kind="juice" x="8.95" y="6" stock="700"/>
  <object name="beef" kind="beef" x="9.45" y="6" stock="20000"/>
  <object name="chicken" kind="chicken" x="11.1" y="6" stock="30000"/>
  <object name="grapes" kind="grapes" x="10.8" y="4.3" stock="1500"/>
  <object name="apples" kind="apple" x="11.4" y="4.3" stock="50000"/>

  <agent name="Ann" kind="human" x="3" y="5">
    <body sex="female" weight="60" height="165" age="30"
          sleep_pressure="0.1" energy="900" water="29600" bladder="260"/>
  </agent>

  <expect name="breakfast" eventually="Ann.goal.eat.achieved above 0" by="2h"/>
  <expect name="asleep_at_night" label="she sleeps through the small hours"
          never="clock above 1h and clock below 5h and not Ann.goal.sleep.held"/>
  <expect name="awake_by_day" never="clock above 9h and clock below 21h and Ann.body.asleep"/>
  <expect name="never_very_thirsty" never="Ann.thirst.grade at_least 3"/>
  <expect name="no_accidents" always="Ann.body.accidents is 0"/>
  <measure name="share_asleep" share="Ann.body.asleep"/>
  <measure name="meals" final="Ann.goal.eat.achieved"/>
  <measure name="drinks" final="Ann.goal.drink.achieved"/>
  <measure name="worst_thirst" peak="Ann.thirst.grade"/>
</scenario>
