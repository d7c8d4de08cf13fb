<library version="1" title="Furniture" reserves_names="false">
  <kind name="tv" fixed="true">
    <notes>DD watches it.</notes>
    <look shape="tv"/>
  </kind>
  <kind name="radio">
    <notes>DD listens to it.</notes>
    <look shape="radio"/>
  </kind>
  <kind name="phone">
    <notes>DD makes calls on it.</notes>
    <look shape="phone"/>
  </kind>
  <kind name="chess_table" fixed="true">
    <notes>DD plays chess here.</notes>
    <look shape="chess"/>
  </kind>
  <kind name="desk" fixed="true">
    <notes>Furniture to put things on.</notes>
    <look shape="desk"/>
  </kind>
  <kind name="book">
    <notes>DD reads it.</notes>
    <look shape="book"/>
  </kind>
  <kind name="diary">
    <notes>DD writes in it.</notes>
    <look shape="diary"/>
  </kind>
  <kind name="flower">
    <notes>DD tends it.</notes>
    <look shape="flower"/>
  </kind>
  <kind name="mirror" fixed="true">
    <notes>DD makes up in front of it.</notes>
    <look shape="mirror"/>
  </kind>
  <kind name="dress">
    <notes>DD puts it on.</notes>
    <look shape="dress"/>
  </kind>
  <kind name="wardrobe" fixed="true">
    <notes>Holds the clothes of other seasons.</notes>
    <look shape="wardrobe"/>
  </kind>
  <kind name="basin" fixed="true">
    <notes>DD washes here.</notes>
    <look shape="tap"/>
  </kind>
  <kind name="door" fixed="true">
    <notes>DD sees that it is shut. It stops nobody: only walls do.</notes>
    <look shape="door"/>
  </kind>
</library>
