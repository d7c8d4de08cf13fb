<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="DD at Home" duration="1d" step="4s" seed="1" clock="07:00">
  <notes>
    A day that no plan spells out. Once a minute DD scores 64 atoms of behaviour by 15 wills and by
    the time, the room and the nearest object, and joins the best into one behaviour.

    Press Play and watch the Wills tab. Stir dirt up, and DD goes to wash. Give the will to play more
    weight, and the day fills with chess and television.

    The tables of values are Temper's own: the paper does not publish its tables.
  </notes>

  <world width="14" height="8.4">
    <wall x1="2" y1="0.1" x2="13.9" y2="0.1"/>
    <wall x1="2" y1="8.3" x2="13.9" y2="8.3"/>
    <wall x1="13.9" y1="0.1" x2="13.9" y2="8.3"/>
    <wall x1="2" y1="0.1" x2="2" y2="0.8"/>
    <wall x1="2" y1="2" x2="2" y2="8.3"/>
    <wall x1="2" y1="4.4" x2="6.2" y2="4.4"/>
    <wall x1="7.4" y1="4.4" x2="8.2" y2="4.4"/>
    <wall x1="9.4" y1="4.4" x2="12.5" y2="4.4"/>
    <wall x1="7.7" y1="4.4" x2="7.7" y2="8.3"/>
    <wall x1="10.1" y1="4.4" x2="10.1" y2="8.3"/>
  </world>
  <place name="livingroom" label="Living room" x="7.95" y="2.25" width="11.9" height="4.3" floor="wood"/>
  <place name="bedroom" label="Bedroom" x="4.85" y="6.35" width="5.7" height="3.9" floor="carpet"/>
  <place name="restroom" label="Restroom" x="8.9" y="6.35" width="2.4" height="3.9" floor="tiles"/>
  <place name="kitchen" label="Kitchen" x="12" y="6.35" width="3.8" height="3.9" floor="stone"/>

  <agent name="DD" kind="dd" x="4.8" y="6.6" heading="270">
    <belief name="livingroom" value="livingroom"/>
    <belief name="bedroom" value="bedroom"/>
    <belief name="kitchen" value="kitchen"/>
    <belief name="restroom" value="restroom"/>
    <belief name="chess_chair_1" value="white_chair"/>
    <belief name="chess_chair_2" value="black_chair"/>
    <belief name="bedroom_chair" value="desk_chair"/>
    <belief name="kitchen_chair_1" value="left_chair"/>
    <belief name="kitchen_chair_2" value="right_chair"/>
    <belief name="comrade_1" value="Bo"/>
    <belief name="comrade_2" value="Mei"/>
    <belief name="comrade_3" value="Kit"/>
    <plan name="follow_the_wills" goal="live">
      <improvise for="1d"/>
    </plan>
  </agent>

  <!-- Neighbours, who each call once a day and keep DD company. -->
  <kind name="comrade" speed="0.3">
    <look shape="dd" scale="0.85"/>
    <senses smell="1.5" memory="0"/>
    <belief name="hour"/>
    <belief name="home_y"/>
    <goal name="visit" when="clock at_least hour * 1h and clock below hour * 1h + 1min" importance="0" retry="1h" story=""/>
    <plan name="drop_in" goal="visit">
      <set belief="home_y" to="y"/>
      <move x="3" y="1.4"/>
      <sound name="knock" story="{self} comes to visit."/>
      <set agent="DD" belief="guest" to="self"/>
      <repeat times="6">
        <move x="3.2 + 2.4 * random()" y="0.8 + 1.4 * random()"/>
        <wait for="9min"/>
      </repeat>
      <set agent="DD" belief="guest" to="nothing"/>
      <move x="1" y="home_y" story="{self} goes home."/>
    </plan>
  </kind>
  <agent name="Bo" kind="comrade" x="1" y="3"><belief name="hour" value="10"/></agent>
  <agent name="Mei" kind="comrade" x="1" y="5"><belief name="hour" value="15"/></agent>
  <agent name="Kit" kind="comrade" x="1" y="7"><belief name="hour" value="20"/></agent>

  <object name="door" kind="door" x="2" y="1.4"/>
  <object name="tv" label="TV" kind="tv" x="3.4" y="3.8"/>
  <object name="sideboard" kind="desk" x="5.2" y="3.7"/>
  <object name="phone" kind="phone" x="5.2" y="3.7"/>
  <object name="flower" kind="flower" x="13.2" y="0.8"/>
  <object name="sofa" kind="sofa" x="11" y="3.7"/>
  <object name="table" kind="table" x="7" y="1.5"/>
  <object name="work_chair" kind="chair" x="7" y="2.2"/>
  <object name="chess_table" kind="chess_table" x="10.8" y="1.2"/>
  <object name="white_chair" kind="chair" x="10" y="1.2"/>
  <object name="black_chair" kind="chair" x="11.6" y="1.2"/>

  <object name="bed" kind="bed" x="3.3" y="7.4"/>
  <object name="wardrobe" kind="wardrobe" x="5.3" y="7.7"/>
  <object name="dress" kind="dress" x="6.3" y="7.7"/>
  <object name="mirror" kind="mirror" x="7.1" y="7.7"/>
  <object name="desk" kind="desk" x="3.4" y="5.5"/>
  <object name="book" kind="book" x="3.1" y="5.5"/>
  <object name="diary" kind="diary" x="3.7" y="5.5"/>
  <object name="desk_chair" kind="chair" x="4.5" y="5.4"/>
  <object name="radio" kind="radio" x="5.6" y="4.9"/>

  <object name="toilet" kind="toilet" x="8.3" y="7.7"/>
  <object name="basin" kind="basin" x="9.5" y="7.7"/>

  <object name="counter" kind="counter" x="12" y="7.7"/>
  <object name="jug" label="water" kind="water" x="12.4" y="7.7"><look scale="0.7"/></object>
  <object name="kitchen_counter" label="breakfast bar" kind="counter" x="11.3" y="5.5"/>
  <object name="apples" kind="apple" x="11.3" y="5.5"><look scale="0.7"/></object>
  <object name="left_chair" kind="chair" x="10.9" y="6.2"/>
  <object name="right_chair" kind="chair" x="11.8" y="6.2"/>

  <!-- The day, for "temper-cli test". -->
  <expect name="a_choice_a_minute" eventually="DD.repertoire.choices is 1440" from="1d"/>
  <expect name="sleeps_the_night_in_bed" always="DD.atom.sleep.doing and distance(DD, bed) below 1" from="16.5h" by="23.9h"/>
  <expect name="no_sleep_by_day" never="DD.atom.sleep.doing" by="15.9h"/>
  <expect name="has_breakfast" eventually="DD.atom.eat_cheerfully.doing or DD.atom.eat_slowly.doing" by="2h"/>
  <expect name="has_lunch" eventually="DD.atom.eat_cheerfully.doing or DD.atom.eat_slowly.doing" from="5h" by="7h"/>
  <expect name="has_dinner" eventually="DD.atom.eat_cheerfully.doing or DD.atom.eat_slowly.doing" from="11.5h" by="13.5h"/>
  <expect name="eats_in_the_kitchen" never="(DD.atom.eat_cheerfully.doing or DD.atom.eat_slowly.doing) and not inside(DD, kitchen)"/>
  <expect name="washes_in_the_restroom" never="(DD.atom.wash_quickly.doing or DD.atom.wash_slowly.doing) and not inside(DD, restroom)"/>
  <expect name="works_seated" eventually="(DD.atom.work_hard.doing or DD.atom.work_roughly.doing) and DD.atom.sit.doing"/>
  <expect name="talks_to_a_guest" eventually="DD.atom.talk.doing and DD.guest"/>
</scenario>
