<scenario version="1" title="Objects" duration="12s">
  <notes>Each handler walks up to one kind of object, bites it and pushes it. That shows its size,
    stock, wear and friction, and whether it is fixed.</notes>
  <world width="240" height="20"/>
  <kind name="handler" radius="0.2" reach="0.2" speed="2">
    <senses sight="6" angle="360"/>
    <belief name="it"/>
    <goal name="handle"/>
    <plan goal="handle"><consume from="it" amount="0.1" for="1s"/><push object="it" speed="3"/></plan>
  </kind>

  <object name="a_bowl" kind="bowl" x="4" y="6"/>
  <agent name="bowl_handler" kind="handler" x="4" y="1"><belief name="it" value="a_bowl"/></agent>
  <object name="a_ball" kind="ball" x="12" y="6"/>
  <agent name="ball_handler" kind="handler" x="12" y="1"><belief name="it" value="a_ball"/></agent>
  <object name="a_cheese" kind="cheese" x="20" y="6"/>
  <agent name="cheese_handler" kind="handler" x="20" y="1"><belief name="it" value="a_cheese"/></agent>
  <object name="a_tree" kind="tree" x="28" y="6"/>
  <agent name="tree_handler" kind="handler" x="28" y="1"><belief name="it" value="a_tree"/></agent>
  <object name="a_box" kind="box" x="36" y="6"/>
  <agent name="box_handler" kind="handler" x="36" y="1"><belief name="it" value="a_box"/></agent>
  <object name="a_tv" kind="tv" x="44" y="6"/>
  <agent name="tv_handler" kind="handler" x="44" y="1"><belief name="it" value="a_tv"/></agent>
  <object name="a_radio" kind="radio" x="52" y="6"/>
  <agent name="radio_handler" kind="handler" x="52" y="1"><belief name="it" value="a_radio"/></agent>
  <object name="a_phone" kind="phone" x="60" y="6"/>
  <agent name="phone_handler" kind="handler" x="60" y="1"><belief name="it" value="a_phone"/></agent>
  <object name="a_chess_table" kind="chess_table" x="68" y="6"/>
  <agent name="chess_table_handler" kind="handler" x="68" y="1"><belief name="it" value="a_chess_table"/></agent>
  <object name="a_desk" kind="desk" x="76" y="6"/>
  <agent name="desk_handler" kind="handler" x="76" y="1"><belief name="it" value="a_desk"/></agent>
  <object name="a_book" kind="book" x="84" y="6"/>
  <agent name="book_handler" kind="handler" x="84" y="1"><belief name="it" value="a_book"/></agent>
  <object name="a_diary" kind="diary" x="92" y="6"/>
  <agent name="diary_handler" kind="handler" x="92" y="1"><belief name="it" value="a_diary"/></agent>
  <object name="a_flower" kind="flower" x="100" y="6"/>
  <agent name="flower_handler" kind="handler" x="100" y="1"><belief name="it" value="a_flower"/></agent>
  <object name="a_mirror" kind="mirror" x="108" y="6"/>
  <agent name="mirror_handler" kind="handler" x="108" y="1"><belief name="it" value="a_mirror"/></agent>
  <object name="a_dress" kind="dress" x="116" y="6"/>
  <agent name="dress_handler" kind="handler" x="116" y="1"><belief name="it" value="a_dress"/></agent>
  <object name="a_wardrobe" kind="wardrobe" x="124" y="6"/>
  <agent name="wardrobe_handler" kind="handler" x="124" y="1"><belief name="it" value="a_wardrobe"/></agent>
  <object name="a_basin" kind="basin" x="132" y="6"/>
  <agent name="basin_handler" kind="handler" x="132" y="1"><belief name="it" value="a_basin"/></agent>
  <object name="a_door" kind="door" x="140" y="6"/>
  <agent name="door_handler" kind="handler" x="140" y="1"><belief name="it" value="a_door"/></agent>
  <object name="a_bed" kind="bed" x="148" y="6"/>
  <agent name="bed_handler" kind="handler" x="148" y="1"><belief name="it" value="a_bed"/></agent>
  <object name="a_toilet" kind="toilet" x="156" y="6"/>
  <agent name="toilet_handler" kind="handler" x="156" y="1"><belief name="it" value="a_toilet"/></agent>
  <object name="a_tap" kind="tap" x="164" y="6"/>
  <agent name="tap_handler" kind="handler" x="164" y="1"><belief name="it" value="a_tap"/></agent>
  <object name="a_sofa" kind="sofa" x="172" y="6"/>
  <agent name="sofa_handler" kind="handler" x="172" y="1"><belief name="it" value="a_sofa"/></agent>
  <object name="a_chair" kind="chair" x="180" y="6"/>
  <agent name="chair_handler" kind="handler" x="180" y="1"><belief name="it" value="a_chair"/></agent>
  <object name="a_table" kind="table" x="188" y="6"/>
  <agent name="table_handler" kind="handler" x="188" y="1"><belief name="it" value="a_table"/></agent>
  <object name="a_counter" kind="counter" x="196" y="6"/>
  <agent name="counter_handler" kind="handler" x="196" y="1"><belief name="it" value="a_counter"/></agent>
  <object name="a_grass" kind="grass" x="204" y="6"/>
  <agent name="grass_handler" kind="handler" x="204" y="1"><belief name="it" value="a_grass"/></agent>
  <object name="a_temple" kind="temple" x="212" y="6"/>
  <agent name="temple_handler" kind="handler" x="212" y="1"><belief name="it" value="a_temple"/></agent>
  <object name="a_column" kind="column" x="220" y="6"/>
  <agent name="column_handler" kind="handler" x="220" y="1"><belief name="it" value="a_column"/></agent>
  <object name="a_ruin" kind="ruin" x="228" y="6"/>
  <agent name="ruin_handler" kind="handler" x="228" y="1"><belief name="it" value="a_ruin"/></agent>
</scenario>
