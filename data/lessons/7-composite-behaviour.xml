<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 7: Composite Behaviour" duration="1h" step="2s" clock="10:00">
  <notes>
    Pip has no plan for the morning, only wills, and small atoms of behaviour that serve them. Each
    minute the best atoms are scored and chosen. The scores are in the Wills tab.

    1. Pip reads and reads, and never plays. Unfold the will “play”, and raise its weight until Pip’s wish to
    play is brought below 0.5.

    2. Singing and dancing use different parts of the body, and score alike, yet Pip does one thing at a
    time. Switch the repertoire’s “composite” on, and find a minute in which two atoms run in parallel.

    3. Pip gets ever dirtier, since no atom serves that will. In Source, add one after the others:
    an atom named wash, with part="upper" and object="basin", that serves the will dirt with an effect
    of -0.5. Copy the atom “read” to begin with.
  </notes>

  <world width="8" height="5" floor="wood"/>
  <object name="basin" kind="tap" x="6.8" y="4"/>
  <object name="seat" kind="chair" x="1.5" y="3.6"/>

  <agent name="Pip" x="4" y="2">
    <look shape="dd"/>
    <senses smell="12"/>
    <repertoire interaction="0.6" composite="false">
      <will name="study" weight="1" start="0.6" base="1" gain="0.15"/>
      <will name="play" weight="0.1" start="0.9" base="1" gain="0.1"/>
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
    </repertoire>
    <goal name="live" story=""/>
    <plan goal="live"><improvise every="1min"/></plan>
  </agent>

  <expect name="plays" label="1. Pip gets to play" eventually="Pip.will.play below 0.5"/>
  <expect name="in_parallel" label="2. Pip sings and dances at once" after="plays"
          eventually="Pip.atom.sing.doing and Pip.atom.dance.doing"/>
  <expect name="washes" label="3. Pip has a wash" after="plays" from="10min" eventually="Pip.will.dirt below 0.5"/>
</scenario>
