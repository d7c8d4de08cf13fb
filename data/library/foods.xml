<library version="1" title="Food and drink" reserves_names="false">
  <!-- The nutrients are those of the MAGE paper's Table 1. A stock is in grams. -->
  <kind name="edible" stock="1000">
    <nutrients/>
  </kind>
  <kind name="food" extends="edible"/>
  <kind name="drink" extends="edible"/>

  <kind name="apple" extends="food">
    <notes>Apples: 84.5 g of water and 50 kcal in 100 g.</notes>
    <look shape="apple"/>
    <nutrients water="84.5" energy="50"/>
  </kind>
  <kind name="grapes" extends="food">
    <notes>Grapes: 81.8 g of water and 65 kcal in 100 g.</notes>
    <look shape="grapes"/>
    <nutrients water="81.8" energy="65"/>
  </kind>
  <kind name="broccoli" extends="food">
    <notes>Broccoli: 89 g of water and 25 kcal in 100 g.</notes>
    <look shape="broccoli"/>
    <nutrients water="89" energy="25"/>
  </kind>
  <kind name="tomato" extends="food">
    <notes>Tomatoes: 94 g of water and 13 kcal in 100 g.</notes>
    <look shape="tomato"/>
    <nutrients water="94" energy="13"/>
  </kind>
  <kind name="cucumber" extends="food">
    <notes>Cucumber: 95 g of water and 11 kcal in 100 g.</notes>
    <look shape="cucumber"/>
    <nutrients water="95" energy="11"/>
  </kind>
  <kind name="chicken" extends="food">
    <notes>Chicken: 60 g of water and 120 kcal in 100 g.</notes>
    <look shape="chicken"/>
    <nutrients water="60" energy="120"/>
  </kind>
  <kind name="beef" extends="food">
    <notes>Beef: 65 g of water and 190 kcal in 100 g.</notes>
    <look shape="beef"/>
    <nutrients water="65" energy="190"/>
  </kind>
  <kind name="milk" extends="drink">
    <notes>Milk: 93 g of water and 67 kcal in 100 g.</notes>
    <look shape="milk"/>
    <nutrients water="93" energy="67"/>
  </kind>
  <kind name="juice" extends="drink">
    <notes>Orange juice: 88.3 g of water and 45 kcal in 100 g.</notes>
    <look shape="juice"/>
    <nutrients water="88.3" energy="45"/>
  </kind>
  <kind name="beer" extends="drink">
    <notes>Beer: 92 g of water and 43 kcal in 100 g.</notes>
    <look shape="beer"/>
    <nutrients water="92" energy="43"/>
  </kind>
  <kind name="wine" extends="drink">
    <notes>Wine: 86.8 g of water and 82 kcal in 100 g.</notes>
    <look shape="wine"/>
    <nutrients water="86.8" energy="82"/>
  </kind>
  <kind name="water" extends="drink">
    <notes>Water: 100 g of water and 0 kcal in 100 g.</notes>
    <look shape="water"/>
    <nutrients water="100" energy="0"/>
  </kind>
</library>
