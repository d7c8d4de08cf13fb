<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Lesson 3: Plans and Priorities" duration="70s">
  <notes>
    An agent holds several goals, pursues the one with the highest priority, and tries that goal’s plans
    in order. Watch Misty’s goals in the Mind tab, and ask “Why not?” of any that waits.

    1. Misty would rather nap than eat, however hungry she gets. In Plans, choose the goal “eat”, press
    the pencil, and make its priority the word hunger.

    2. Now she dithers: one mouthful makes napping the stronger goal again. Under More, give “eat” a
    commitment of 1, so that a rival must be far stronger to interrupt it.

    3. The cheese runs out, and her second meal fails. Add another plan for “eat” after the first, with
    one step: consume from the bowl, with hunger as its need and an amount of 0.2.
  </notes>

  <world width="12" height="7"/>
  <object name="cheese" kind="cheese" x="5" y="3" stock="0.7"/>
  <object name="bowl" kind="bowl" x="10" y="5"/>
  <object name="basket" kind="box" x="2.5" y="4.5" radius="0"/>

  <agent name="Misty" x="3" y="4" speed="1.5">
    <look shape="cat"/>
    <senses smell="12"/>
    <need name="hunger" start="0.3" rate="0.02" threshold="0.4" story="{self} is hungry." story_end=""/>

    <goal name="eat" when="hunger.on" priority="0.1" retry="5s" story="" story_end="{self} has eaten."/>
    <goal name="nap" priority="0.5" resume="restart" story=""/>

    <plan name="nibble_cheese" goal="eat" when="cheese">
      <consume from="cheese" need="hunger" amount="0.2" story="{self} makes for the cheese."/>
    </plan>
    <plan name="curl_up" goal="nap">
      <sleep at="basket" story="{self} goes for a nap."/>
    </plan>
  </agent>

  <expect name="gets_up" label="1. Hunger gets her out of the basket" by="20s"
          eventually="Misty.goal.eat.running"/>
  <expect name="finishes" label="2. She finishes her meal in one go" after="gets_up" by="22s"
          eventually="Misty.goal.eat.achieved above 0 and Misty.hunger below 0.1"/>
  <expect name="has_a_fallback" label="3. With the cheese gone, she eats from the bowl" after="finishes"
          eventually="cheese.stock is 0 and distance(Misty, bowl) below 1 and Misty.hunger below 0.1"/>
</scenario>
