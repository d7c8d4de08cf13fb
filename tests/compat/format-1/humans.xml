<scenario version="1" title="Humans" duration="26h" step="10s" clock="07:00">
  <notes>A day in the life of each kind of human, with the foods that no example offers.</notes>
  <world width="14" height="10"/>
  <object name="bed" kind="bed" x="2" y="8"/>
  <object name="toilet" kind="toilet" x="6" y="8"/>
  <object name="sofa" kind="sofa" x="2" y="2"/>
  <object name="broccoli" kind="broccoli" x="12" y="1" stock="400"/>
  <object name="tomato" kind="tomato" x="12" y="2" stock="400"/>
  <object name="cucumber" kind="cucumber" x="12" y="3" stock="400"/>
  <object name="chicken" kind="chicken" x="12" y="4" stock="1500"/>
  <object name="beef" kind="beef" x="12" y="5" stock="20000"/>
  <object name="milk" kind="milk" x="12" y="6" stock="1500"/>
  <object name="beer" kind="beer" x="12" y="7" stock="20000"/>
  <object name="wine" kind="wine" x="12" y="8" stock="20000"/>

  <agent name="a_human" kind="human" x="3" y="5"/>
  <agent name="a_athlete" kind="athlete" x="5" y="5"/>
  <agent name="a_elderly" kind="elderly" x="7" y="5"/>
  <agent name="a_night_owl" kind="night_owl" x="9" y="5"/>
</scenario>
