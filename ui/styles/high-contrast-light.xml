<?xml version="1.0" encoding="UTF-8"?>
<style-scheme id="temper-high-contrast-light" name="High Contrast (light)" parent-scheme="Adwaita" version="1.0">
  <style name="text" foreground="#000000" background="#ffffff"/>
  <style name="line-numbers" foreground="#3d3d3d" background="#ffffff"/>
  <style name="current-line-number" foreground="#000000" background="#ffffff" bold="true"/>
  <style name="cursor" foreground="#000000"/>
  <style name="def:comment" foreground="#3d3d3d" italic="true"/>
  <style name="xml:element-name" foreground="#00457a" bold="true"/>
  <style name="xml:attribute-name" foreground="#7a2d00"/>
  <style name="xml:attribute-value" foreground="#4b1d80"/>
  <style name="xml:entity" foreground="#7a2d00"/>
  <style name="xml:processing-instruction" foreground="#3d3d3d"/>
</style-scheme>
