"""Reads and follows a chain of reasons in the real window."""

import os
import pathlib
import re
import subprocess
import unittest

from desktop import WindowCase, desktop, wait_for

EXAMPLE = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"], "data/examples/dog-world.xml")


class WhyTest(WindowCase):
    def setUp(self):
        super().setUp()
        self.launch_text(EXAMPLE.read_text(), "dogs.xml")
        self.window.find("World", "image")

    def go_to(self, seconds):
        time = self.window.value("Time")

        def arrive():
            time.currentValue = seconds
            return abs(time.currentValue - seconds) < 1e-6

        wait_for(arrive, "the run to come so far")

    def open_tab(self):
        tab = self.window.find("Why", "page tab")
        tab.queryAction().doAction(0)

    def sentences(self):
        controls = self.window.controls(self.window.find("Reasons", "list"))
        return [name for role, name, _ in controls if role == "list item"]

    def expect_chain(self, *options):
        """The window must come to show the sentences that the command line prints."""
        command = [os.environ["TEMPER_CLI"], "explain", self.path, *options]
        lines = subprocess.check_output(command, text=True).splitlines()
        told = [found[1] for line in lines if (found := re.match(r"0:\S+  \S.*?  +(.*)  \[", line))]
        self.assertGreater(len(told), 1)
        wait_for(lambda: self.sentences() == told, f"the chain for {options}")
        return told

    def cursor_line(self, name):
        text = self.window.find(name, "text").queryText()
        return text.getText(text.caretOffset, -1).split("\n")[0]

    def test_a_click_along_the_chain(self):
        self.go_to(4)
        self.open_tab()
        told = self.expect_chain("--agent", "Max", "--at", "4")
        self.assertEqual((told[0], told[-1]), ("Max runs from Fido.", "Fido barks."))

        desktop.click(self.window.point(self.window.find(told[1], "list item")))
        self.expect_value("Time", 3.1)
        for _ in told[2:]:
            desktop.xdotool("key", "Down")
        desktop.xdotool("key", "Return")
        self.expect_value("Time", 3.0)
        self.assertEqual(self.sentences(), told)

        buttons = [
            node
            for role, _, node in self.window.controls(self.window.find("Reasons", "list"))
            if role == "push button" and node.name.startswith("Open ")
        ]
        buttons[0].queryAction().doAction(0)
        wait_for(lambda: self.cursor_line("Built-in text").startswith("<flee "), "the dog’s step")
        next(b for b in buttons if "dogs.xml" in b.name).queryAction().doAction(0)
        wait_for(lambda: 'name="fear" base="0.1"' in self.cursor_line("Source text"), "Max’s fear")
        self.assertEqual(self.sentences(), told)

        self.window.press("Go On into Fido’s Reasons")
        self.expect_chain("--agent", "Max", "--at", "4", "--depth", "1")
        self.window.press("Now")
        self.expect_chain("--agent", "Max", "--at", "3")

    def test_from_the_story_to_why_not(self):
        story = self.window.find("Story", "list")
        row = wait_for(
            lambda: [r for r in story if "Max runs from Fido" in " ".join(self.window.labels(r))],
            "the story",
        )[0]
        button = next(node for _, name, node in self.window.controls(row) if name == "Why?")
        button.queryAction().doAction(0)
        self.expect_value("Time", 3.1)
        self.expect_chain("--agent", "Max", "--at", "3.1")

        self.go_to(6)
        self.window.press("Now")
        self.expect_chain("--agent", "Max", "--at", "6")
        desktop.click(self.window.point(self.window.find("Why Not…", "push button")))
        self.window.press("escape", "menu item")
        self.expect_chain("--agent", "Max", "--at", "6", "--why-not", "escape")
        self.window.press("Try It")
        wait_for(lambda: self.sentences()[:1] == ["In fact Max is pursuing “escape”."], "the turn")


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
