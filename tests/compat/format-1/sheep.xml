<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Sheep" duration="90s" seed="1">
  <notes>
    Sheep graze among the ruins of Palenque. A visitor strolls in from upwind, and those that he startles give
    off fear. The wind carries it to Dolly, who never notices him.

    Press Play. Then drag the visitor downwind of the herd, or add a dog. The Amygdala page shows
    Dolly’s rules firing.
  </notes>

  <world width="40" height="24">
    <wind heading="0" speed="1.8"/>
    <!-- A sheep that is dragged in here can see no other. -->
    <wall x1="2" y1="22" x2="9" y2="22" thickness="0.5"/>
    <wall x1="9" y1="22" x2="9" y2="17" thickness="0.5"/>
    <wall x1="9" y1="17" x2="4.5" y2="17" thickness="0.5"/>
  </world>

  <kind name="sheep" extends="sheep"><look scale="1.4"/></kind>

  <agent name="Dolly" kind="sheep" x="30" y="10" heading="20"/>
  <agent name="Bramble" kind="sheep" x="13" y="11.5" heading="60"/>

  <agent name="visitor" label="the visitor" kind="intruder" x="1.5" y="11" heading="0">
    <look scale="1.3"/>
    <goal name="visit" importance="0" story=""/>
    <plan name="look_at_the_sheep" goal="visit">
      <wait for="3s"/>
      <move x="12" y="11.5" for="15s" story="The visitor strolls towards the sheep."/>
      <wait for="5s" story="The visitor takes a photograph."/>
      <move x="1.5" y="4" for="20s" story="The visitor walks away."/>
    </plan>
  </agent>

  <agent name="toucan" kind="toucan" x="6" y="6"><look scale="1.6"/></agent>
  <agent name="spider" kind="spider" x="6" y="19.5"><look scale="1.6"/></agent>

  <agent name="ewe" kind="sheep" count="30"/>
  <agent name="ewe1" x="13.5" y="3.5" heading="300"/>
  <agent name="ewe2" x="14" y="14" heading="320"/>
  <agent name="ewe3" x="14.5" y="6.5" heading="40"/>
  <agent name="ewe4" x="14.5" y="9.5" heading="320"/>
  <agent name="ewe5" x="16.5" y="4" heading="140"/>
  <agent name="ewe6" x="17" y="8" heading="260"/>
  <agent name="ewe7" x="18.5" y="18" heading="180"/>
  <agent name="ewe8" x="19" y="4.5" heading="220"/>
  <agent name="ewe9" x="19" y="9.5" heading="140"/>
  <agent name="ewe10" x="20.5" y="16.5" heading="100"/>
  <agent name="ewe11" x="20.5" y="13" heading="0"/>
  <agent name="ewe12" x="21.5" y="3" heading="20"/>
  <agent name="ewe13" x="23" y="5.5" heading="200"/>
  <agent name="ewe14" x="23.5" y="18" heading="340"/>
  <agent name="ewe15" x="25" y="11.5" heading="280"/>
  <agent name="ewe16" x="25" y="14.5" heading="180"/>
  <agent name="ewe17" x="26.5" y="7.5" heading="320"/>
  <agent name="ewe18" x="26.5" y="17.5" heading="280"/>
  <agent name="ewe19" x="28" y="11" heading="280"/>
  <agent name="ewe20" x="28" y="13.5" heading="240"/>
  <agent name="ewe21" x="29.5" y="3.5" heading="80"/>
  <agent name="ewe22" x="31.5" y="16.5" heading="160"/>
  <agent name="ewe23" x="32" y="13" heading="220"/>
  <agent name="ewe24" x="32" y="6.5" heading="200"/>
  <agent name="ewe25" x="32.5" y="9.5" heading="80"/>
  <agent name="ewe26" x="35" y="4.5" heading="260"/>
  <agent name="ewe27" x="35.5" y="12" heading="40"/>
  <agent name="ewe28" x="35" y="15" heading="80"/>
  <agent name="ewe29" x="38" y="14" heading="100"/>
  <agent name="ewe30" x="37.5" y="10" heading="180"/>

  <object name="temple" kind="temple" x="35" y="19"/>
  <object name="ruin1" kind="ruin" x="21" y="21.5"/>
  <object name="ruin2" kind="ruin" x="25" y="4"/>
  <object name="ruin3" kind="ruin" x="37" y="5"/>
  <object name="column1" kind="column" x="14" y="19"/>
  <object name="column2" kind="column" x="17" y="19.5"/>
  <object name="tree" kind="tree" x="9" y="2.5"/>
  <object name="grass" kind="grass" count="14"/>

  <!-- The story, for "temper-cli test". -->
  <expect name="all_is_calm_at_first" never="Bramble.fear.on or Dolly.fear.on" by="3s"/>
  <expect name="the_visitor_startles_bramble" by="15s" in="90%"
          eventually="Bramble.fear.on and Bramble.fear.target is visitor and not Dolly.fear.on"/>
  <expect name="dolly_smells_the_fear" after="the_visitor_startles_bramble" by="30s" in="90%"
          eventually="Dolly.fear.on and Dolly.amygdala.intrusion is 0 and not Dolly.sees(visitor)"/>
  <expect name="they_flock" after="dolly_smells_the_fear" by="45s" in="90%"
          eventually="max(distance(Dolly, Bramble), distance(ewe15, ewe30)) below 7"/>
  <expect name="they_graze_again" after="they_flock" in="90%"
          eventually="Dolly.goal.graze.running and Bramble.goal.graze.running"/>
  <measure name="dolly_takes_fright" first="Dolly.fear.on"/>
  <measure name="time_afraid" share="Dolly.fear.on"/>
</scenario>
