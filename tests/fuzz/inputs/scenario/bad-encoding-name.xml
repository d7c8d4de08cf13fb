<?xml version="2.0" encoding="ISO-885ÇÎ1"?>
<stvcenario><agent name="Zoë"/></scenario>
