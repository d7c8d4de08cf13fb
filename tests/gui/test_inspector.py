"""Works the inspector's forms as a user would. The program is named by TEMPER_APP."""

import os
import subprocess
import unittest

from desktop import DOG_WORLD, WindowCase, desktop, wait_for

BARE = """<scenario title="Bare" duration="5s">
  <kind name="worrier">
    <emotion name="dread" decay="0"/>
    <concern name="clock"><threat when="time above 1" emotion="dread" amount="0.4"/></concern>
  </kind>
  <agent name="Ann"/>
</scenario>
"""


class InspectorTest(WindowCase):
    def open(self, text):
        self.launch_text(text)
        self.window.find("Gauges", "page tab")

    def run_to(self, *options):
        command = [os.environ["TEMPER_CLI"], "run", self.path, *options]
        return subprocess.check_output(command, text=True)

    def final(self, expression):
        return float(self.run_to("--csv", "-", "--watch", expression).split(",")[-1])

    def expect_message(self, words):
        wait_for(lambda: self.window.toasts(words), words)

    def give_name(self, button, entry, name):
        self.window.click(button)
        self.window.find(entry, "text")
        desktop.xdotool("sleep", 0.2, "type", name)

    def test_a_mind_is_built_from_nothing(self):
        self.open(BARE)
        self.window.press("Mind", "page tab")
        self.window.press("Edit Parts")
        self.give_name("Add a concern", "Name of the new concern", "peace")
        desktop.xdotool("key", "Return")
        self.window.press("Add a threat")
        self.window.type_in("threat1 when", "tiem above 2")
        self.expect_message("Did you mean")
        self.assertEqual(
            self.window.find("threat1 when", "text").queryText().getText(0, 12), "tiem above 2"
        )
        self.window.type_in("threat1 when", "time at_least 5")
        self.window.press("Edit concern peace")
        self.window.press("Remove emotion fear")
        self.expect_message("“fear” is still needed")

        self.window.press("Concerns from the library")
        self.window.click("clock from worrier", "check box")
        self.window.find("emotion dread", "check box")
        self.expect_saved('<threat name="threat1" when="time at_least 5"')
        self.assertEqual(self.final("Ann.dread"), 0.4)
        self.assertEqual(self.final("Ann.fear"), 0.5)

    def test_an_agent_is_poked_renamed_and_saved_as_a_kind(self):
        self.open(DOG_WORLD.read_text())
        gauge = self.window.find("Max fear level", "level bar")
        self.window.press("Stir fear up")
        wait_for(lambda: gauge.description.endswith(", on"), "the stir to frighten Max")
        self.window.press("Details", "page tab")
        self.window.type_in("agent name", "Rex")
        self.expect_saved('<stir agent="Rex" emotion="fear" amount="0.25"/>')
        self.window.find("More settings of Rex", "push button")
        story = self.run_to()

        self.give_name("Save as Kind", "Name of the new kind", "timid")
        self.window.press("Save in a New Library…")
        wait_for(lambda: "kinds.xml" in self.texts(), "the file dialog")
        wait_for(lambda: desktop.focused_title() == "Save Scenario", "the dialog's turn")
        desktop.xdotool("sleep", 0.5, "key", "Return")
        wait_for(self.path.with_name("kinds.xml").exists, "the library")
        self.expect_message("new kind “timid”")
        self.expect_saved('<include file="kinds.xml"/>')
        self.assertIn('rise="1.7"', self.path.with_name("kinds.xml").read_text())
        self.assertEqual(self.run_to(), story)

        self.window.press("Scenario settings")
        self.window.type_in("world width", "18")
        self.window.type_in("world width", "19")
        desktop.xdotool("key", "ctrl+z")
        self.window.type_in("scenario notes", "Dogs & <bowls>")
        self.expect_saved("Dogs &amp; &lt;bowls&gt;")
        self.assertIn('<world width="18"', self.path.read_text())

    def texts(self):
        fields = [node.queryText() for role, _, node in self.window.controls() if role == "text"]
        return [field.getText(0, field.characterCount) for field in fields]


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
