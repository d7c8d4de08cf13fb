<scenario><include file="library.xml"/><agent name="A" kind="k"/></scenario><library><kind name="k" extends="dog"><need name="n" rate="0,5/min"/></kind></library>
