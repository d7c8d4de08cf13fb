"""The ghost, changes from the playhead on, and comparing pinned runs."""

import os
import pathlib
import subprocess
import unittest

from desktop import WindowCase, desktop, wait_for

EXAMPLE = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"], "data/examples/dog-world.xml")

# Thirst grows by 0.1 a second, so Ann sets off as many seconds in as the threshold has tenths.
ERRAND = """<scenario title="Errand" duration="10s">
  <object name="well" x="18" y="6"/>
  <agent name="Ann" kind="walker" x="2" y="6"><need name="thirst" threshold="0.2"/></agent>
  <kind name="walker" speed="2">
    <senses sight="20"/>
    <need name="thirst" rate="0.1"/>
    <goal name="rest" priority="0.1"/>
    <goal name="drink" when="thirst.on"/>
    <plan goal="rest"><wait/></plan>
    <plan goal="drink"><move to="well"/></plan>
  </kind>
</scenario>
"""


class WhatIfTest(WindowCase):
    def open(self, text):
        self.launch_text(text)
        self.window.find("World", "image")

    def pixels(self, name, top_left=(0, 0), bottom_right=(1, 1)):
        node = self.window.find(name, "image")
        left, top = self.window.point(node, *top_left)
        right, bottom = self.window.point(node, *bottom_right)
        crop = f"{right - left}x{bottom - top}+{left}+{top}"
        command = ["import", "-silent", "-window", "root", "-crop", crop, "-depth", "8", "rgb:-"]
        return subprocess.run(command, check=True, capture_output=True).stdout

    def ghost_note(self):
        return next((text for text in self.window.labels() if text.startswith("Ghost")), None)

    def test_the_run_follows_a_drag_with_its_ghost(self):
        self.open(EXAMPLE.read_text())
        slider = self.window.find("fear threshold", "slider")
        self.expect_value("fear threshold", 0.45)
        desktop.xdotool("mousemove", *self.window.point(slider, 0.45), "mousedown", 1)
        for across in (0.5, 0.6, 0.7, 0.8):
            before = slider.queryValue().currentValue
            desktop.xdotool("mousemove", *self.window.point(slider, across))
            if across > 0.5:
                wait_for(lambda: slider.queryValue().currentValue > before, "the slider to move")
        self.window.find("Ghost: Max.fear.threshold was 0.45", "label")
        self.window.find("they part at 0:03.1", "push button")
        desktop.xdotool("mouseup", 1)

        self.window.value("fear rise").currentValue = 1
        self.window.find("Ghost: Max.fear.rise was 1.7", "label")
        self.window.press("Dismiss the ghost")
        wait_for(lambda: self.ghost_note() is None, "the ghost to go")

    def test_the_ghost_is_drawn_until_it_is_dismissed(self):
        """At 7 s the ghost has come 10 m, to just right of the middle, and Ann only 2 m."""

        def lawn():
            return self.pixels("World", (0.54, 0.4), (0.66, 0.65))

        self.open(ERRAND)
        desktop.xdotool("mousemove", 0, 0)
        self.window.value("thirst threshold").currentValue = 0.6
        self.window.find("they part at 0:02.0", "push button")
        empty = wait_for(lambda: len(set(now := lawn())) > 1 and now, "the lawn to be drawn")
        self.window.value("Time").currentValue = 7
        wait_for(lambda: lawn() != empty, "the ghost to cross the lawn")
        chart = self.pixels("Intensity chart")
        self.window.press("Dismiss the ghost")
        wait_for(lambda: lawn() == empty, "the world to lose the ghost")
        wait_for(lambda: self.pixels("Intensity chart") != chart, "the chart to lose it")

    def test_a_change_from_here(self):
        self.open(ERRAND)
        self.window.value("Time").currentValue = 1
        self.window.press("From here")
        self.window.find("only from the start", "label")
        self.window.value("thirst threshold").currentValue = 0.5
        self.window.find("Ghost: without Ann.thirst.threshold from 0:01.0", "label")
        self.window.value("thirst threshold").currentValue = 0.7
        entry = '<at time="1s">\n    <set path="Ann.thirst.threshold" to="0.7"/>\n  </at>'
        self.expect_saved(entry)
        self.assertEqual(self.path.read_text().replace(f"  {entry}\n", ""), ERRAND)
        self.window.value("Time").currentValue = 0.5
        self.expect_value("thirst threshold", 0.2)
        self.window.value("Time").currentValue = 4
        self.expect_value("thirst threshold", 0.7)

    def test_compare_go_to_the_parting_and_return(self):
        self.open(ERRAND)
        self.window.press("Pin Run")
        self.window.value("thirst threshold").currentValue = 0.6
        self.window.find("Ghost: Ann.thirst.threshold was 0.2", "label")
        desktop.click(self.window.point(self.window.find("Pinned runs", "push button")))
        self.window.find("Name of Run 1", "text").queryEditableText().setTextContents("<Eager>")
        self.window.press("Compare with Run 1")

        differences = self.window.find("Settings that differ", "list")
        expected = ["0.2", "Ann.thirst.threshold", "0.6"]
        wait_for(lambda: self.window.labels(differences) == expected, "the one difference")
        self.window.press(
            "They part at 0:02.0. Ann pursues “drink” in “<Eager>”, but “rest” in this run."
            " In this run the same choice comes 4 s later."
        )
        self.expect_value("Time", 2)
        for side, goal in (("Left world", "drink"), ("Right world", "rest")):
            world = self.window.find(side, "image")
            wait_for(lambda: world.description.startswith(f"Ann works on “{goal}”"), side)

        self.window.press("Return to the left run")
        self.expect_value("thirst threshold", 0.2)
        self.window.find("Every decision is the same in both.", "push button")
        self.window.press("Undo")
        self.expect_value("thirst threshold", 0.6)
        self.window.press("Stop comparing")
        wait_for(lambda: self.window.look_for("Left world", "image") is None, "one world")


if __name__ == "__main__":
    unittest.main()
