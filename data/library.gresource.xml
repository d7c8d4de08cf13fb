<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/temper">
    <file>library/amygdala.xml</file>
    <file>library/cat.xml</file>
    <file>library/dd.xml</file>
    <file>library/dog.xml</file>
    <file>library/foods.xml</file>
    <file>library/furniture.xml</file>
    <file>library/home.xml</file>
    <file>library/human.xml</file>
    <file>library/lamp.xml</file>
    <file>library/mouse.xml</file>
    <file>library/objects.xml</file>
    <file>library/occ.xml</file>
    <file>library/pac.xml</file>
    <file>library/person.xml</file>
    <file>library/traits.xml</file>
    <file>library/sheep.xml</file>
  </gresource>
</gresources>
