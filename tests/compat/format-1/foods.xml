<scenario version="1" title="Foods" duration="30s" step="1s">
  <notes>Each taster eats one kind of food, so its body shows the nutrients.</notes>
  <world width="40" height="4"/>
  <kind name="taster">
    <senses sight="1" angle="360"/>
    <body/>
    <goal name="taste"/>
    <plan goal="taste"><consume from="edible" for="20s"/></plan>
  </kind>

  <object name="some_edible" kind="edible" x="2" y="2"/>
  <agent name="edible_taster" kind="taster" x="2" y="2.3"/>
  <measure name="edible_energy" final="edible_taster.body.energy"/>
  <measure name="edible_water" final="edible_taster.body.water"/>
  <object name="some_food" kind="food" x="4" y="2"/>
  <agent name="food_taster" kind="taster" x="4" y="2.3"/>
  <measure name="food_energy" final="food_taster.body.energy"/>
  <measure name="food_water" final="food_taster.body.water"/>
  <object name="some_drink" kind="drink" x="6" y="2"/>
  <agent name="drink_taster" kind="taster" x="6" y="2.3"/>
  <measure name="drink_energy" final="drink_taster.body.energy"/>
  <measure name="drink_water" final="drink_taster.body.water"/>
  <object name="some_apple" kind="apple" x="8" y="2"/>
  <agent name="apple_taster" kind="taster" x="8" y="2.3"/>
  <measure name="apple_energy" final="apple_taster.body.energy"/>
  <measure name="apple_water" final="apple_taster.body.water"/>
  <object name="some_grapes" kind="grapes" x="10" y="2"/>
  <agent name="grapes_taster" kind="taster" x="10" y="2.3"/>
  <measure name="grapes_energy" final="grapes_taster.body.energy"/>
  <measure name="grapes_water" final="grapes_taster.body.water"/>
  <object name="some_broccoli" kind="broccoli" x="12" y="2"/>
  <agent name="broccoli_taster" kind="taster" x="12" y="2.3"/>
  <measure name="broccoli_energy" final="broccoli_taster.body.energy"/>
  <measure name="broccoli_water" final="broccoli_taster.body.water"/>
  <object name="some_tomato" kind="tomato" x="14" y="2"/>
  <agent name="tomato_taster" kind="taster" x="14" y="2.3"/>
  <measure name="tomato_energy" final="tomato_taster.body.energy"/>
  <measure name="tomato_water" final="tomato_taster.body.water"/>
  <object name="some_cucumber" kind="cucumber" x="16" y="2"/>
  <agent name="cucumber_taster" kind="taster" x="16" y="2.3"/>
  <measure name="cucumber_energy" final="cucumber_taster.body.energy"/>
  <measure name="cucumber_water" final="cucumber_taster.body.water"/>
  <object name="some_chicken" kind="chicken" x="18" y="2"/>
  <agent name="chicken_taster" kind="taster" x="18" y="2.3"/>
  <measure name="chicken_energy" final="chicken_taster.body.energy"/>
  <measure name="chicken_water" final="chicken_taster.body.water"/>
  <object name="some_beef" kind="beef" x="20" y="2"/>
  <agent name="beef_taster" kind="taster" x="20" y="2.3"/>
  <measure name="beef_energy" final="beef_taster.body.energy"/>
  <measure name="beef_water" final="beef_taster.body.water"/>
  <object name="some_milk" kind="milk" x="22" y="2"/>
  <agent name="milk_taster" kind="taster" x="22" y="2.3"/>
  <measure name="milk_energy" final="milk_taster.body.energy"/>
  <measure name="milk_water" final="milk_taster.body.water"/>
  <object name="some_juice" kind="juice" x="24" y="2"/>
  <agent name="juice_taster" kind="taster" x="24" y="2.3"/>
  <measure name="juice_energy" final="juice_taster.body.energy"/>
  <measure name="juice_water" final="juice_taster.body.water"/>
  <object name="some_beer" kind="beer" x="26" y="2"/>
  <agent name="beer_taster" kind="taster" x="26" y="2.3"/>
  <measure name="beer_energy" final="beer_taster.body.energy"/>
  <measure name="beer_water" final="beer_taster.body.water"/>
  <object name="some_wine" kind="wine" x="28" y="2"/>
  <agent name="wine_taster" kind="taster" x="28" y="2.3"/>
  <measure name="wine_energy" final="wine_taster.body.energy"/>
  <measure name="wine_water" final="wine_taster.body.water"/>
  <object name="some_water" kind="water" x="30" y="2"/>
  <agent name="water_taster" kind="taster" x="30" y="2.3"/>
  <measure name="water_energy" final="water_taster.body.energy"/>
  <measure name="water_water" final="water_taster.body.water"/>
  <object name="some_tap" kind="tap" x="32" y="2"/>
  <agent name="tap_taster" kind="taster" x="32" y="2.3"/>
  <measure name="tap_energy" final="tap_taster.body.energy"/>
  <measure name="tap_water" final="tap_taster.body.water"/>
</scenario>
