<scenario version="1" title="A game's yard" duration="30s">
  <notes>The cast of yard.c, which says where they are and what they perceive.</notes>
  <world width="20" height="10"/>
  <object name="bowl" kind="bowl" x="9" y="5"/>

  <agent name="Rex" kind="dog" x="3" y="5" heading="0">
    <concern name="peace">
      <threat name="shouted_at" when="hears(shout)" emotion="fear" amount="0.6"/>
    </concern>
  </agent>

  <!-- The game moves the player, and sets "shouts" when a key is pressed. -->
  <agent name="Player" x="16" y="6">
    <belief name="shouts" value="false"/>
    <goal name="shout" when="shouts" retry="0s"/>
    <plan goal="shout">
      <sound name="shout"/>
      <set belief="shouts" to="false"/>
    </plan>
  </agent>
</scenario>
