<library version="1" title="Fans">
  <kind name="fan" extends="occ_agent">
    <senses sight="6" angle="360" hearing="4"/>
    <personality extraversion="0.6" neuroticism="-0.3" agreeableness="0.4"/>
    <contagion name="joy" susceptibility="0.3"/>
    <goal name="light_up" when="joy above 0.3 and not torch.lit"/>
    <plan goal="light_up">
      <sequence><move to="torch" for="8s"/><set path="torch.lit" to="true"/></sequence>
    </plan>
  </kind>
</library>
