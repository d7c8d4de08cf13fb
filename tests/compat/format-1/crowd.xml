<scenario version="1" title="Crowd" duration="30s">
  <notes>The elements that neither the examples nor the built-in kinds use.</notes>
  <include file="included/fans.xml"/>
  <world width="8" height="6" edges="wrap"/>
  <object name="torch" x="4" y="3"><property name="lit" value="false"/></object>
  <agent name="fans" kind="fan" count="5"/>

  <at time="2s"><stir agent="fans1" emotion="joy" amount="0.9"/></at>
  <measure name="lit_at" first="torch.lit"/>
  <measure name="joy_caught" peak="fans4.joy"/>
  <measure name="mood" final="fans4.mood.pleasure"/>
  <experiment name="spread" seeds="2"><vary path="fan.speed" low="0.5" high="2" count="3"/></experiment>
</scenario>
