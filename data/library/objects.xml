<library version="1" title="Objects" reserves_names="false">
  <kind name="ball" radius="0.25" friction="1.2" stock="1" wear="0.02">
    <notes>Rolls and bounces when pushed, and bursts in the end. Lamps, cats and people play with it.</notes>
    <look shape="ball" colour="#e8a517"/>
  </kind>

  <kind name="cheese" radius="0.25" stock="3">
    <notes>Draws mice from afar, and shrinks as they nibble.</notes>
    <look shape="cheese"/>
  </kind>

  <kind name="tree" radius="0.35" fixed="true">
    <notes>Stands in the way. People rest in its shade.</notes>
    <look shape="tree"/>
  </kind>

  <kind name="box" radius="0.35" friction="6">
    <notes>Stands in the way, but can be pushed or carried. Cats nap beside it.</notes>
    <look shape="box"/>
  </kind>
</library>
