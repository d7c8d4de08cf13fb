<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Dog World" duration="90s" seed="1">
  <notes>
    Two hungry dogs and one bowl. They have the same goals and plans, and differ only in
    temperament: Fido is quick to anger, and Max is quick to fear.

    Fido barks Max away, again and again, until Max’s hunger outgrows his fear.

    Press Play. Then drag Max’s fear threshold up, and find where he stops running.
  </notes>

  <world width="15" height="8"/>
  <object name="bowl" kind="bowl" x="8.5" y="3.8"/>

  <agent name="Max" kind="dog" x="3" y="4.6" heading="0">
    <emotion name="fear" base="0.1" threshold="0.45" rise="1.7" decay="0.03"/>
    <emotion name="anger" base="0" threshold="0.8" rise="0.2" decay="0.1"/>
  </agent>

  <agent name="Fido" kind="dog" x="13.8" y="5.2" heading="180">
    <emotion name="fear" base="0" threshold="0.8" rise="0.2" decay="0.1"/>
    <emotion name="anger" base="0.2" threshold="0.45" rise="1.5" decay="0.1"/>
  </agent>

  <!-- The story, for "temper-cli test". -->
  <expect name="max_is_barked_at" eventually="Max.hears(bark, Fido) and Max.fear.on" by="20s" in="95%"/>
  <expect name="max_is_driven_off" after="max_is_barked_at" in="95%"
          eventually="Max.goal.escape.running and distance(Max, bowl) above 4.5 and Max.meals is 0"/>
  <expect name="fido_eats_first" eventually="Fido.meals above 0 and Max.meals is 0" in="95%"/>
  <expect name="hunger_outgrows_fear" after="max_is_driven_off" in="95%"
          eventually="Max.fear.on and Max.hunger above Max.fear and distance(Max, bowl) below 1"/>
  <expect name="max_eats" after="hunger_outgrows_fear" eventually="Max.goal.eat.achieved above 0" in="95%"/>
  <measure name="max_first_meal" first="Max.meals above 0"/>
</scenario>
