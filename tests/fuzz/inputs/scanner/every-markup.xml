<!-- first --><?xml version="1.0"?><!DOCTYPE scenario>
<scenario a = 'é' b="&lt;"><notes><![CDATA[<x>]]></notes><?pi ?><agent name="A" /></scenario >
