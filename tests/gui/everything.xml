<scenario title="Everything" duration="20s" step="1s">
  <notes>One agent with every part.</notes>
  <world width="12" height="8"/>
  <agent name="Ann" x="3" y="4">
    <emotion name="fear" threshold="0.5" rise="1" decay="0"/>
    <body/>
    <mood/>
    <amygdala/>
    <profile play="40"/>
    <repertoire>
      <will name="vigour" start="1"/>
      <atom name="run" part="lower"><serves will="vigour"/></atom>
    </repertoire>
    <goal name="live" importance="0.9"/>
    <goal name="unplanned"/>
    <plan name="play" goal="live">
      <motive primary="play"/>
      <improvise every="1s"/>
    </plan>
  </agent>
  <agent name="Bob" x="8" y="4"><emotion name="fear" base="0.9"/></agent>
  <at time="2s"><stir agent="Ann" emotion="fear" amount="0.4"/></at>
  <expect name="scared" eventually="Ann.fear.on" by="5s"/>
  <measure name="peak" peak="Ann.fear"/>
  <experiment name="rise" seeds="1">
    <vary path="Ann.fear.rise" low="0" high="2" count="3"/>
  </experiment>
</scenario>
