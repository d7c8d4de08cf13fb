<?xml version="1.0" encoding="UTF-8"?>
<style-scheme id="temper-high-contrast-dark" name="High Contrast (dark)" parent-scheme="Adwaita-dark" version="1.0">
  <style name="text" foreground="#ffffff" background="#000000"/>
  <style name="line-numbers" foreground="#d0d0d0" background="#000000"/>
  <style name="current-line-number" foreground="#ffffff" background="#000000" bold="true"/>
  <style name="cursor" foreground="#ffffff"/>
  <style name="def:comment" foreground="#d0d0d0" italic="true"/>
  <style name="xml:element-name" foreground="#8fe8dc" bold="true"/>
  <style name="xml:attribute-name" foreground="#ffc68a"/>
  <style name="xml:attribute-value" foreground="#d8ccff"/>
  <style name="xml:entity" foreground="#ffc68a"/>
  <style name="xml:processing-instruction" foreground="#d0d0d0"/>
</style-scheme>
