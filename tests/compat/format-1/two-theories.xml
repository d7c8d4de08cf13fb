<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Two Theories" duration="30s">
  <notes>
    The same thing happens in both yards: one child goes for a cake, another snatches it, and a
    friend of the first looks on. The left yard feels by PAC’s rules, and the right by OCC’s.

    Both victims go from hope to disappointment and anger. Under OCC there is more: the thief is
    ashamed of the deed itself, the onlooker pities her friend and reproaches the thief, and dislike
    and a hostile mood outlast the moment.

    Pin Pia beside Ola to compare them. Then make Olive dislike Ola instead, and see her gloat.
  </notes>

  <world width="16" height="7.5">
    <wall x1="8" y1="0" x2="8" y2="7.5"/>
  </world>
  <place name="PAC" x="4" y="3.75" width="7.6" height="7.1"/>
  <place name="OCC" x="12" y="3.75" width="7.6" height="7.1"/>

  <object name="right_cake" label="the cake" kind="cheese" x="12" y="4.5"/>
  <agent name="Ola" kind="occ_agent" x="9" y="1.2" heading="50" speed="0.45">
    <look shape="person"/>
    <senses sight="7" smell="7"/>
    <goal name="get_cake" label="get the cake" importance="0.8" likelihood="0.8" story="" story_end="{self} has the cake."/>
    <plan goal="get_cake">
      <take object="right_cake" story="{self} goes for the cake." story_end=""/>
    </plan>
  </agent>
  <agent name="Otto" kind="occ_agent" x="15" y="6" heading="200" speed="1.5">
    <look shape="person"/>
    <senses sight="7" smell="7"/>
    <goal name="snatch" when="time is 4" importance="0.5" praiseworthiness="-0.6" story="" story_end=""/>
    <plan goal="snatch">
      <take object="right_cake" story="" story_end="{self} snatches the cake."/>
    </plan>
  </agent>
  <agent name="Olive" kind="occ_agent" x="14.5" y="1.5" heading="150">
    <look shape="person"/>
    <concern name="history">
      <opportunity name="old_friends" when="true" target="Ola" emotion="liking" amount="0.8"/>
    </concern>
  </agent>

  <object name="left_cake" label="the cake" kind="cheese" x="4" y="4.5"/>
  <agent name="Pia" kind="pac_agent" x="1" y="1.2" heading="50" speed="0.45">
    <look shape="person"/>
    <senses sight="7" smell="7"/>
    <goal name="get_cake" label="get the cake" importance="0.8" likelihood="0.8" story="" story_end="{self} has the cake."/>
    <plan goal="get_cake">
      <take object="left_cake" story="{self} goes for the cake." story_end=""/>
    </plan>
  </agent>
  <agent name="Pete" kind="pac_agent" x="7" y="6" heading="200" speed="1.5">
    <look shape="person"/>
    <senses sight="7" smell="7"/>
    <goal name="snatch" when="time is 4" importance="0.5" praiseworthiness="-0.6" story="" story_end=""/>
    <plan goal="snatch">
      <take object="left_cake" story="" story_end="{self} snatches the cake."/>
    </plan>
  </agent>
  <agent name="Polly" kind="pac_agent" x="6.5" y="1.5" heading="150">
    <look shape="person"/>
    <senses sight="8"/>
  </agent>

  <expect name="both_hope" eventually="Pia.hopeful.on and Ola.hope.on" by="1s"/>
  <expect name="both_are_angry" after="both_hope"
          eventually="Pia.anger.target is Pete and Ola.anger.target is Otto and Pia.disappointed.on and Ola.disappointment.on"/>
  <expect name="both_thieves_feel_bad" eventually="Pete.guilty.on and Otto.shame.on"/>
  <expect name="only_occ_feels_for_others" eventually="Olive.pity.on and Olive.reproach.target is Otto and Polly.unhappy is 0"/>
  <expect name="only_occ_remembers" from="29s"
          eventually="Ola.disliking(Otto) above 0.4 and Ola.mood.pleasure below -0.1 and Pia.anger is 0"/>
</scenario>
