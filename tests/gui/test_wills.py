"""Works the Wills tab as a user would. The program is named by TEMPER_APP."""

import unittest

from desktop import WindowCase, desktop, wait_for

RUNNER = """<scenario title="Runner" duration="10s" step="1s">
  <kind name="runner">
    <repertoire interaction="0.5">
      <will name="vigour" start="1" gain="0"/>
      <group name="care"><will name="dirt" start="0" gain="0"/></group>
      <atom name="run" part="lower">
        <serves will="vigour"/>
        <serves will="dirt" value="0" effect="0.25"/>
      </atom>
      <atom name="wash"><serves will="dirt" value="0.5" effect="-0.25"/></atom>
    </repertoire>
    <goal name="live"/>
    <plan goal="live"><improvise every="1s"/></plan>
  </kind>
  <agent name="Ann" kind="runner"/>
</scenario>
"""


class WillsTest(WindowCase):
    def expect_composite(self, words):
        def is_shown():
            view = self.window.look_for("Composite behaviour", "image")
            return view is not None and words in view.description

        wait_for(is_shown, words)

    def test_it_follows_the_playhead_and_the_sliders(self):
        self.launch_text(RUNNER)
        self.expect_composite("run; wash. Now: run.")
        desktop.xdotool("key", "period")
        self.expect_composite("run; wash. Now: wash.")
        desktop.xdotool("key", "Home")
        self.window.press("dirt settings")
        self.window.value("dirt weight").currentValue = 3
        self.expect_composite("run 0.250.")
        self.expect_saved('<will name="dirt" weight="3"/>')

        self.window.press("Edit the repertoire")
        self.window.press("Remove atom wash")
        self.expect_composite("run. Now: run.")
        self.expect_saved('<atom name="wash" enabled="false"/>')

    def test_a_bare_agent_is_given_a_repertoire(self):
        self.launch_text('<scenario title="Bare"><agent name="Ann"/></scenario>')
        self.window.press("Mind", "page tab")
        self.window.press("Edit Parts")
        self.window.press("Give It a Repertoire")
        self.window.press("Wills", "page tab")
        self.expect_composite("stroll")


if __name__ == "__main__":
    unittest.main()
