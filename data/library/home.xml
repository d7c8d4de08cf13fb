<library version="1" title="Home" reserves_names="false">
  <kind name="bed" fixed="true">
    <notes>A human sleeps here.</notes>
    <look shape="bed"/>
  </kind>
  <kind name="toilet" fixed="true">
    <notes>Without one, a human has accidents.</notes>
    <look shape="toilet"/>
  </kind>
  <kind name="tap" extends="water" fixed="true" stock="1e12">
    <notes>Water that never runs out.</notes>
    <look shape="tap"/>
  </kind>
  <kind name="sofa" fixed="true">
    <notes>A human passes the time here.</notes>
    <look shape="sofa"/>
  </kind>
  <kind name="chair">
    <notes>Something to sit on.</notes>
    <look shape="chair"/>
  </kind>
  <kind name="table" fixed="true">
    <notes>Furniture to put things on.</notes>
    <look shape="table"/>
  </kind>
  <kind name="counter" fixed="true">
    <notes>A kitchen worktop.</notes>
    <look shape="counter"/>
  </kind>
</library>
