<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Favours" duration="35s" seed="1">
  <notes>
    Ann would like her ball back in her garden. Hugo fetches it for her. Then Tess, who only wants
    to play, kicks it until it bursts.

    Nobody is told what to feel about whom. Each feeling follows from whose goal ended, and whose
    act ended it: gratitude and pride from the favour, anger and guilt from the harm.

    Press Play. Then lower the importance of Ann’s goal “keep the ball”, and see the quarrel vanish.
  </notes>

  <world width="16" height="9"/>
  <place name="garden" label="Ann’s garden" x="4.5" y="4.5" width="6" height="6"/>
  <place name="green" label="The green" x="11.5" y="4.5" width="6" height="6"/>
  <object name="ball" label="the ball" kind="ball" x="12.5" y="6.5" wear="0.5"/>
  <object name="tree" kind="tree" x="13.8" y="6.8"/>

  <kind name="neighbour" extends="pac_agent" radius="0.3" reach="0.8" speed="1.3 + 0.4 * glad - 0.4 * unhappy">
    <look shape="person"/>
    <senses sight="20" hearing="20"/>
    <belief name="haunt" value="green"/>
    <goal name="potter" when="true" priority="0" importance="0" retry="0s" resume="restart" story=""/>
    <plan name="potter_about" goal="potter">
      <wander near="haunt" within="1.5" pace="0.4" for="2 + 2 * random()"/>
      <wait for="1 + random()"/>
    </plan>
  </kind>

  <agent name="Ann" kind="neighbour" x="3" y="5">
    <emotion name="anger" release="0.3" decay="0.02"/>
    <belief name="haunt" value="garden"/>
    <goal name="have_ball" label="get the ball back" achieved_when="inside(ball, garden) and not ball.carrier"
          importance="0.8" story="{self} wants her ball back." story_end="{self} has her ball back."/>
    <goal name="keep_ball" label="keep the ball" when="goal.have_ball.achieved and sees(ball)"
          failed_when="ball.stock is 0" priority="0.1" importance="0.9" story="{self} means to keep it safe."/>
    <goal name="thank" when="grateful.on" target="grateful.target" priority="0.6" importance="0" retry="1min" story=""/>
    <goal name="complain" when="anger.on" while="anger.on" target="anger.target" priority="0.8" importance="0" story=""/>

    <plan name="ask" goal="have_ball">
      <say text="Could someone fetch my ball?"/>
      <sound name="plea" story=""/>
      <face to="ball" until="false"/>
    </plan>
    <plan name="admire" goal="keep_ball">
      <face to="ball" until="false"/>
    </plan>
    <plan name="say_thanks" goal="thank">
      <face to="target" for="1s"/>
      <say text="Thank you!"/>
      <jump for="1.5s"/>
    </plan>
    <plan name="scold" goal="complain" story="{self} marches up to {target}.">
      <move to="target" until="distance(target) below 1.6"/>
      <say text="That was mine!"/>
      <face to="target" until="false"/>
    </plan>
  </agent>

  <agent name="Hugo" kind="neighbour" x="9.5" y="6.8">
    <concern name="neighbours">
      <opportunity name="asked" when="hears(plea)" adopt="help"/>
    </concern>
    <goal name="help" importance="0.2" story="{self} decides to help {target}." story_end=""/>
    <plan name="fetch" goal="help">
      <take object="ball"/>
      <move to="target" until="distance(target) below 1.8"/>
      <drop/>
      <face to="target" for="3s"/>
      <move x="10" y="6.5" pace="0.7"/>
    </plan>
  </agent>

  <agent name="Tess" kind="neighbour" x="13" y="2" heading="180">
    <emotion name="guilty" decay="0.02"/>
    <need name="restlessness" start="0.1" rate="1.5/min" story="{self} is restless." story_end=""/>
    <goal name="play" when="restlessness.on and sees(ball)" importance="0.1" story=""/>
    <goal name="make_up" label="make up" when="guilty.on" target="guilty.target" priority="0.8" importance="0.2" story=""/>
    <plan name="kick_about" goal="play" story="{self} runs for the ball.">
      <stir need="restlessness" amount="-1"/>
      <repeat while="sees(ball)">
        <push object="ball" towards="tree" speed="2.5" pace="1.5" story="" story_end="{self} kicks {target}."/>
        <wait for="1s"/>
      </repeat>
    </plan>
    <plan name="apologise" goal="make_up">
      <face to="target" until="distance(target) below 1.7" for="10s"/>
      <face to="target" for="3s"/>
      <say text="I’m sorry."/>
      <face to="target" for="2s"/>
      <stir agent="target" emotion="anger" amount="-0.6"/>
      <stir emotion="guilty" amount="-0.5"/>
    </plan>
  </agent>

  <!-- The story, for "temper-cli test". -->
  <expect name="ann_is_grateful_to_hugo" eventually="Ann.grateful.on and Ann.grateful.target is Hugo"/>
  <expect name="hugo_is_proud_of_helping_ann" eventually="Hugo.pride.on and Hugo.pride.target is Ann"/>
  <expect name="ann_is_angry_with_tess" after="ann_is_grateful_to_hugo" eventually="Ann.anger.on and Ann.anger.target is Tess"/>
  <expect name="tess_feels_guilty_about_ann" eventually="Tess.guilty.on and Tess.guilty.target is Ann"/>
  <expect name="they_make_up" after="ann_is_angry_with_tess" eventually="Tess.goal.make_up.achieved and not Ann.anger.on"/>
  <expect name="nobody_else_is_thanked_or_blamed"
          never="Ann.anger.target is Hugo or Ann.grateful.target is Tess or Hugo.guilty above 0 or Tess.pride above 0"/>
</scenario>
