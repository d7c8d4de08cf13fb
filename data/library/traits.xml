<library version="1" title="Traits">
  <!-- The two sample profiles in Table 1 of the paper on Murray's needs, which derives them from
       Jackson's Personality Research Form. -->
  <trait name="dominant_leader" abasement="-12" achievement="12" affiliation="15" aggression="10"
         autonomy="-9" cognizance="19" defendance="17" dominance="51" exhibition="35"
         harmavoidance="-2" nurturance="2" order="10" play="-5" sentience="-31" recognition="14"
         succorance="19" understanding="-25">
    <notes>From the paper: its agent A, a dominant leader.</notes>
  </trait>
  <trait name="trustful" abasement="30" achievement="-13" affiliation="31" aggression="-44"
         autonomy="-27" cognizance="5" defendance="-43" dominance="-16" exhibition="-9"
         harmavoidance="21" nurturance="31" order="-8" play="17" sentience="-6" recognition="-6"
         succorance="29" understanding="-14">
    <notes>From the paper: its agent B, a trustful character.</notes>
  </trait>

  <!-- These are Temper's own, for sketching a character. No inventory stands behind their values. -->
  <trait name="leader" dominance="50" achievement="25" exhibition="25" recognition="20"
         counteraction="15" abasement="-25" deference="-30">
    <notes>Temper’s own. Takes charge and likes to be seen to.</notes>
  </trait>
  <trait name="trusting" affiliation="35" deference="25" succorance="20" nurturance="20"
         defendance="-40" rejection="-30" aggression="-25">
    <notes>Temper’s own. Thinks well of others and goes along with them.</notes>
  </trait>
  <trait name="anxious" harmavoidance="50" infavoidance="45" blamavoidance="35" succorance="30"
         order="15" exhibition="-25" counteraction="-20">
    <notes>Temper’s own. Keeps clear of danger, failure and blame.</notes>
  </trait>
  <trait name="ambitious" achievement="55" recognition="35" acquisition="25" counteraction="30"
         play="-20">
    <notes>Temper’s own. Wants to win, and to be paid and praised for it.</notes>
  </trait>
  <trait name="caring" nurturance="55" affiliation="30" retention="-20" aggression="-30"
         rejection="-25">
    <notes>Temper’s own. Looks after others before itself.</notes>
  </trait>
  <trait name="rebellious" autonomy="55" aggression="20" counteraction="20" deference="-45"
         blamavoidance="-35" order="-25">
    <notes>Temper’s own. Will not be told what to do.</notes>
  </trait>
  <trait name="curious" cognizance="55" understanding="45" exposition="25" construction="20"
         sentience="15" harmavoidance="-20">
    <notes>Temper’s own. Has to find out, and then to explain.</notes>
  </trait>
  <trait name="playful" play="55" affiliation="25" sentience="25" exhibition="20" order="-25"
         achievement="-15">
    <notes>Temper’s own. Lives for fun and company.</notes>
  </trait>
  <trait name="orderly" order="55" retention="30" blamavoidance="20" construction="15" play="-25">
    <notes>Temper’s own. Keeps things in their place, and keeps them.</notes>
  </trait>
  <trait name="hostile" aggression="55" rejection="35" defendance="30" affiliation="-35"
         nurturance="-35" abasement="-20">
    <notes>Temper’s own. Hits out and shuts out.</notes>
  </trait>
  <trait name="meek" abasement="45" deference="45" blamavoidance="25" dominance="-40" autonomy="-30"
         aggression="-30">
    <notes>Temper’s own. Gives way and takes the blame.</notes>
  </trait>
</library>
