<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Cat and Mouse" duration="60s" seed="1">
  <notes>
    Pip wants the cheese, and Tabby wants Pip. The gap in the wall is wide enough for a mouse,
    but not for a cat.

    Both are the built-in kinds. Pip has one plan more than other mice: when afraid, run home.

    Press Play. Then drag the cheese farther from the hole, and see whether Pip still gets away.
  </notes>

  <world width="16" height="9">
    <wall x1="0" y1="2.6" x2="2.8" y2="2.6"/>
    <wall x1="2.8" y1="2.6" x2="2.8" y2="1.7"/>
    <wall x1="2.8" y1="0.9" x2="2.8" y2="0"/>
  </world>
  <place name="hole" label="Mouse hole" x="1.2" y="1.4" width="2" height="1.8"/>
  <object name="cheese" label="the cheese" kind="cheese" x="7.5" y="4"/>
  <object name="box" kind="box" x="13.5" y="2.2"/>

  <agent name="Tabby" kind="cat" x="14.5" y="7" heading="200"/>

  <agent name="Pip" kind="mouse" x="1.2" y="1.3" heading="0">
    <plan name="run_home" goal="escape">
      <sound name="squeak" story=""/>
      <move to="hole" pace="2" story="{self} bolts for the hole."/>
      <face to="fear.target" story="{self} hides, and waits."/>
      <wait/>
    </plan>
  </agent>

  <!-- The story, for "temper-cli test". -->
  <expect name="pip_ventures_out" eventually="distance(Pip, cheese) below 1" by="10s"/>
  <expect name="tabby_gives_chase" after="pip_ventures_out" by="20s"
          eventually="Tabby.velocity above 2.5 and Pip.fear.on and Pip.fear.target is Tabby"/>
  <expect name="pip_gets_home" after="tabby_gives_chase" eventually="inside(Pip, hole)" by="25s"/>
  <expect name="tabby_is_disappointed" after="tabby_gives_chase" eventually="Tabby.disappointed.on" in="90%"/>
  <expect name="pip_eats_in_the_end" eventually="Pip.meals above 0" in="90%"/>
  <expect name="the_hole_is_safe" never="inside(Tabby, hole)"/>
  <measure name="meals" final="Pip.meals"/>
  <measure name="catches" final="Tabby.catches"/>
</scenario>
