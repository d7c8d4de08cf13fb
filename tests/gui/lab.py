"""What the tests of expectations and of experiments share."""

import os
import subprocess

from desktop import WindowCase, desktop, wait_for

# Fear is 0.4 times its rise from 2 s on. Where the bird starts is left to the seed.
SCENARIO = """<scenario title="Startle" duration="10s">
  <agent name="Ann"><emotion name="fear" threshold="0.5" rise="1" decay="0"/></agent>
  <agent name="bird" count="1"/>
  <at time="2s"><stir agent="Ann" emotion="fear" amount="0.4"/></at>
  <expect name="scared" eventually="Ann.fear.on" by="5s"/>
  <measure name="peak" peak="Ann.fear"/>
  <measure name="place" final="bird1.x"/>
  {}
</scenario>
"""


class LabCase(WindowCase):
    def open(self, more=""):
        self.launch_text(SCENARIO.format(more))
        self.window.find("Ann", "label")

    def cli(self, command, *options):
        words = [os.environ["TEMPER_CLI"], command, self.path, *options]
        return subprocess.run(words, capture_output=True, text=True)

    def go_to(self, tab):
        """Later searches keep to its pane, since a walk of the whole window is slow."""
        self.window.press(tab, "page tab")
        self.pane = self.window.find(tab, "panel")

    def matches(self, name, role="push button"):
        return [
            n for r, called, n in self.window.controls(self.pane) if (called, r) == (name, role)
        ]

    def find(self, name, role="push button"):
        return wait_for(lambda: self.matches(name, role), name)[0]

    def press(self, name):
        self.find(name).queryAction().doAction(0)

    def says(self, words):
        return [label for label in self.window.labels(self.pane) if words in label]

    def expect(self, words):
        return wait_for(lambda: self.says(words), words)[0]

    def press_save(self):
        """The key does not pass an open popover."""
        self.window.press("Save")

    def click(self, name, role="push button", across=0.5, down=0.5):
        desktop.click(self.window.place(self.find(name, role), across, down))

    def wait_for_focus(self, name, role):
        import pyatspi

        node = self.find(name, role)
        wait_for(lambda: node.getState().contains(pyatspi.STATE_FOCUSED), f"the focus in {name}")

    def type_in_focused(self, name, text):
        self.wait_for_focus(name, "text")
        desktop.xdotool("key", "ctrl+a", "type", text)
        desktop.xdotool("key", "Return")

    def pick(self, button, words):
        self.click(button)
        self.type_in_focused("Search the list", words)
