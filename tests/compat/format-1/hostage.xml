<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="The Hostage Case" duration="45s" seed="1">
  <notes>
    Children are held in a school. The commander, A, orders the squad leader, B, to storm it.
    A friend’s son is inside.

    A’s order draws on dominance and aggression, against his nurturance: a force of 55. B’s refusal
    draws on nurturance and affiliation, against his need to achieve: 53. Each adds a roll of a
    twenty-sided die, and B has his way 38.25% of the time.

    Try other seeds. Then raise both gammas to 1, and the forces are 59 and 75.
  </notes>

  <world width="18" height="9">
    <wall x1="11.5" y1="1.5" x2="17" y2="1.5"/>
    <wall x1="17" y1="1.5" x2="17" y2="7.5"/>
    <wall x1="17" y1="7.5" x2="11.5" y2="7.5"/>
    <wall x1="11.5" y1="7.5" x2="11.5" y2="5.3"/>
    <wall x1="11.5" y1="3.7" x2="11.5" y2="1.5"/>
  </world>
  <place name="school" x="14.25" y="4.5" width="5.5" height="6" floor="wood"/>
  <place name="safety" x="3" y="1.6" width="4" height="2.4"/>
  <object name="back_desk" label="desk" kind="desk" x="12.7" y="6.6"/>
  <object name="front_desk" label="desk" kind="desk" x="15.8" y="2.3"/>
  <object name="tree" kind="tree" x="7.5" y="7.3"/>

  <kind name="officer" extends="pac_agent" radius="0.3" reach="1">
    <look shape="person"/>
    <senses sight="12" hearing="12"/>
  </kind>

  <agent name="B" label="Squad leader B" kind="officer" x="6.5" y="4.5" heading="0">
    <profile traits="trustful"/>
    <belief name="refused"/>
    <belief name="obeyed"/>
    <goal name="answer" label="answer the order" when="told(attack)" importance="0" story="" story_end=""/>
    <goal name="negotiate" when="refused and goal.negotiate.achieved is 0" importance="0.8" story="" story_end=""/>
    <goal name="storm" when="obeyed and goal.storm.achieved is 0" importance="0" story="" story_end=""/>

    <plan name="refuse" goal="answer">
      <motive primary="nurturance" secondary="affiliation" opposing="achievement" gamma="0.5"/>
      <face to="A" for="2s"/>
      <say text="There are children in there!"/>
      <face to="A" for="3s" story="{self} holds back."/>
      <contest name="wills" against="A.plan.order" die="20"/>
      <say text="No, sir. I will talk to him."/>
      <set belief="refused" to="true"/>
    </plan>
    <plan name="obey" goal="answer">
      <say text="Yes, sir."/>
      <set belief="obeyed" to="true"/>
      <stir emotion="unhappy" amount="0.9" target="A"/>
    </plan>

    <plan name="talk" goal="negotiate">
      <wait for="2s"/>
      <move x="10.3" y="4.5" story="{self} walks up to the door, unarmed."/>
      <say text="Let the children go."/>
      <wait for="4s"/>
      <tell message="surrender"/>
      <move x="9.5" y="6"/>
    </plan>
    <plan name="raid" goal="storm">
      <wait for="2s"/>
      <move x="13" y="5.2" pace="3.5" story="{self} storms the school."/>
      <sound name="bang" story="Shots ring out."/>
      <jump/>
      <wait for="3s"/>
      <tell message="surrender"/>
    </plan>
  </agent>

  <agent name="A" label="Commander A" kind="officer" x="1.5" y="6.5" heading="0">
    <profile traits="dominant_leader"/>
    <goal name="be_obeyed" label="be obeyed" importance="0.8" achieved_when="B.obeyed" failed_when="B.refused"
          story="" story_end="{self} has his way."/>
    <plan name="order" goal="be_obeyed">
      <motive primary="dominance" secondary="aggression" opposing="nurturance" gamma="0.5"/>
      <move x="4" y="4.5" story="{self} strides up to the squad leader."/>
      <face to="B"/>
      <say text="Storm the school. That is an order."/>
      <tell message="attack" to="B"/>
      <face to="B" for="3.5s"/>
      <say text="Think of your career."/>
      <face to="B"/>
      <wait/>
    </plan>
  </agent>

  <agent name="captor" label="The captor" kind="officer" x="14.5" y="6.3" heading="200">
    <look colour="#55565b"/>
    <concern name="safety">
      <threat when="hears(bang)" emotion="fear" amount="1"/>
    </concern>
    <goal name="guard" importance="0" while="not told(surrender) and not fear.on" story=""/>
    <goal name="give_up" when="told(surrender)" importance="0" story="{self} gives himself up." story_end=""/>
    <plan goal="guard"><wander near="school" within="1.5" pace="0.4"/></plan>
    <plan goal="give_up"><move x="16" y="6.6" pace="0.6"/></plan>
  </agent>

  <kind name="pupil" extends="pac_agent" radius="0.2">
    <look shape="person" scale="0.65"/>
    <senses hearing="12"/>
    <emotion name="fear" start="0.4" decay="0.005" story="{self} is terrified."/>
    <concern name="safety">
      <threat when="hears(bang)" emotion="fear" amount="0.6"/>
    </concern>
    <goal name="get_out" when="told(surrender)" importance="0.6 - fear" story="" story_end="{self} is safe."/>
    <plan goal="get_out"><move to="safety" pace="1.6" story=""/></plan>
  </kind>
  <agent name="boy" label="The boy" kind="pupil" x="15.9" y="2.6" heading="150"/>
  <agent name="girl" label="The girl" kind="pupil" x="14.6" y="2.4" heading="120"/>

  <expect name="forces" label="the forces are 55 and 53" always="A.plan.order.force is 55 and B.plan.refuse.force is 53"/>
  <expect name="b_can_refuse" eventually="B.refused" in="20%"/>
  <expect name="b_mostly_obeys" eventually="B.obeyed" in="45%"/>
  <expect name="refusal_angers_a" never="A.goal.be_obeyed.failed and not A.anger.target"/>
  <expect name="the_children_get_out" eventually="inside(boy, safety) and inside(girl, safety)"/>
  <measure name="refused" final="B.refused"/>
  <measure name="chance" final="B.plan.refuse.chance"/>
  <measure name="worst_fear" peak="boy.fear"/>
</scenario>
