<scenario version="1" title="Park" duration="120s">
  <notes>People with all that they react to, and sheep that go by the built-in network.</notes>
  <world width="24" height="14"/>
  <object name="ball" kind="ball" x="8" y="6"/>
  <object name="tuft" kind="grass" count="3"/>
  <object name="tree" kind="tree" x="12" y="9"/>
  <agent name="walker" kind="person" count="2"/>
  <agent name="Rex" kind="dog"/>
  <agent name="Tib" kind="cat"/>
  <agent name="Pip" kind="mouse"/>
  <agent name="stranger" kind="intruder" x="14" y="7"/>
  <agent name="ewe" kind="sheep" count="4"><amygdala engine="neural" network="standard"/></agent>

  <at time="10s"><stir agent="walker1" emotion="glad" amount="0.8"/></at>
  <at time="20s"><steer agent="stranger" heading="180" for="6s"/></at>
  <at time="30s"><stir agent="walker2" emotion="unhappy" amount="0.8"/></at>
</scenario>
