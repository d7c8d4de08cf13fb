<scenario version="1" title="Traits" duration="1s">
  <notes>Each sitter has one trait, and sums its needs, each with another weight.</notes>
  <kind name="sitter">
    <profile/>
    <belief name="sum"/>
    <goal name="add_up"/>
    <plan goal="add_up">
      <set belief="sum" to="
          1*profile.abasement + 2*profile.achievement + 3*profile.acquisition + 4*profile.affiliation +
          5*profile.aggression + 6*profile.autonomy + 7*profile.blamavoidance + 8*profile.cognizance
          + 9*profile.construction + 10*profile.counteraction + 11*profile.defendance +
          12*profile.deference + 13*profile.dominance + 14*profile.exhibition +
          15*profile.exposition + 16*profile.harmavoidance + 17*profile.infavoidance +
          18*profile.nurturance + 19*profile.order + 20*profile.play + 21*profile.recognition +
          22*profile.rejection + 23*profile.retention + 24*profile.sentience + 25*profile.sex +
          26*profile.succorance + 27*profile.understanding"/>
    </plan>
  </kind>

  <agent name="a_dominant_leader" kind="sitter"><profile traits="dominant_leader"/></agent>
  <agent name="a_trustful" kind="sitter"><profile traits="trustful"/></agent>
  <agent name="a_leader" kind="sitter"><profile traits="leader"/></agent>
  <agent name="a_trusting" kind="sitter"><profile traits="trusting"/></agent>
  <agent name="a_anxious" kind="sitter"><profile traits="anxious"/></agent>
  <agent name="a_ambitious" kind="sitter"><profile traits="ambitious"/></agent>
  <agent name="a_caring" kind="sitter"><profile traits="caring"/></agent>
  <agent name="a_rebellious" kind="sitter"><profile traits="rebellious"/></agent>
  <agent name="a_curious" kind="sitter"><profile traits="curious"/></agent>
  <agent name="a_playful" kind="sitter"><profile traits="playful"/></agent>
  <agent name="a_orderly" kind="sitter"><profile traits="orderly"/></agent>
  <agent name="a_hostile" kind="sitter"><profile traits="hostile"/></agent>
  <agent name="a_meek" kind="sitter"><profile traits="meek"/></agent>
</scenario>
