<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/temper">
    <file>library/dog.xml</file>
    <file>library/pac.xml</file>
  </gresource>
</gresources>
