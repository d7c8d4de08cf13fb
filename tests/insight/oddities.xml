<scenario version="1" duration="12s" step="0.5s">
  <world width="20" height="12"/>
  <place name="back_yard" x="4" y="4" width="4" height="4"/>
  <object name="ball" kind="ball" x="6" y="6"/>
  <object name="crumb" x="11" y="6" stock="0.2"><property name="tasty" value="1"/></object>
  <object name="rose" x="9" y="7"><emit name="joy" when="time below 3" rate="20"/></object>
  <object name="drain" x="9" y="5"><emit name="fear" rate="5"/></object>

  <agent name="Ada" x="10" y="6">
    <senses sight="20" smell="9" hearing="20"/>
    <emotion name="fear" curve="exponential" decay="0.5" start="0.9" release="0.3"/>
    <emotion name="cheer" base="0.9" start="0" decay="0.2"/>
    <emotion name="numb" enabled="false"/>
    <emotion name="dislike" per="mouse"/>
    <need name="hunger" start="0.6" rate="-0.01"/>
    <belief name="best_friend" value="Ben"/>
    <belief name="news"/>
    <concern name="c">
      <threat each="mouse" when="true" emotion="dislike" amount="0.6"/>
      <opportunity name="smell" when="scent(joy) above 0.001" emotion="cheer" rate="0.1" boost="eat" by="0.1"/>
      <threat name="luck" when="random() below 0.2" adopt="panic" target="best_friend"/>
      <threat name="low" when="0.3 above fear and world.wind.speed at_most 9" need="hunger" amount="0.1"/>
    </concern>
    <goal name="eat" when="hunger.on and crumb.tasty" priority="abs(-hunger) / 2 + (cheer.on or numb.on) - min(x, 0.1)"/>
    <goal name="panic" priority="2" while="false"/>
    <goal name="chase" each="mouse" when="dislike(target) above 0.1" priority="0.2" failed_when="time above 9"/>
    <goal name="gossip" when="told(news) or hears(nothing_at_all) or sender(news) is Ben" priority="3"/>
    <goal name="visit" when="best_friend is not Ben and best_friend.glad.on and inside(back_yard)"/>
    <goal name="tidy" when="not carrying and concern.c.low.active and goal.eat.failed at_least 1" priority="0.9" retry="3s"/>
    <goal name="never" when="false"/>
    <goal name="shut" when="true" enabled="false"/>
    <plan goal="eat">
      <parallel><consume from="crumb" need="hunger" amount="0.1" for="1s"/><consume from="crumb" amount="1" for="9s"/></parallel>
      <consume from="crumb" for="1s"/>
    </plan>
    <plan name="off" goal="eat" enabled="false"><wait/></plan>
    <plan goal="chase"><bind name="other" to="mouse" when="false"/></plan>
    <plan goal="chase"><choose><option when="false"><wait/></option></choose></plan>
    <plan goal="chase"><drop/></plan>
    <plan goal="chase" while="distance(target, ball) below 99"><follow to="target" for="1s"/><achieve goal="shut"/></plan>
    <plan goal="gossip"><tell to="news" message="x"/></plan>
    <plan goal="gossip"><set path="fear.threshold" to="0.01"/><set belief="best_friend" to="Mo"/><achieve goal="ring"/></plan>
    <plan goal="ring"><achieve goal="round"/></plan>
    <plan goal="round"><achieve goal="ring"/></plan>
    <plan goal="tidy"><take object="ball" for="1s"/></plan>
  </agent>

  <agent name="Ben" x="7" y="6">
    <senses sight="20"/>
    <emotion name="glad"/>
    <body bladder="449.99"/>
    <goal name="go"/>
    <goal name="blush" when="body.accidents and not urination.wins and body.energy above 1" priority="0.1"/>
    <plan goal="go">
      <take object="ball"/>
      <if when="ball.carrier is Ada"><wait/><else><say text="Mine!"/><wait for="2s"/></else></if>
      <tell to="Ada" message="news" value="7"/>
      <stir agent="Ada" emotion="fear" amount="-0.1"/>
      <contest against="Mo.plan.bolt"/>
    </plan>
    <plan goal="blush"><choose><jump/><void/></choose><sleep for="1s"/></plan>
  </agent>

  <agent name="Mo" kind="mouse" x="15" y="6"/>
  <agent name="Nobody"/>

  <at time="1s"><set path="world.wind.speed" to="1"/><set path="Ada.cheer.threshold" to="0.1"/></at>
  <at time="4s"><set path="ball.x" to="2"/><steer agent="Mo" heading="180" for="1s"/></at>
  <at time="8s"><set path="Ben.body.sleep_pressure" to="0.9"/><set path="Ben.body.water" to="30000"/></at>
</scenario>
