"""The live view of a mind, pausing at events, the lint's button, and the classroom's aids."""

import os
import pathlib
import unittest

from desktop import WindowCase, desktop, wait_for

# Fear turns on at 2 s and off at 5.1 s, and for that time "hide" puts "work" aside.
SCENE = """<scenario duration="10s">
  <agent name="Ann">
    <emotion name="fear" decay="0.1"/>
    <belief name="scares" value="41"/>
    <goal name="work" priority="0.2"/>
    <goal name="hide" when="fear.on" while="fear.on" priority="fear"/>
    <plan name="dig" goal="work"><wait name="digging" for="60s"/></plan>
    <plan name="duck" goal="hide"><set belief="scares" to="scares + 1"/><wait/></plan>
    {more}
  </agent>
  <at time="2s"><stir agent="Ann" emotion="fear" amount="0.8"/></at>
</scenario>
"""


class MindTest(WindowCase):
    def open_scene(self, more="", **options):
        self.launch_text(SCENE.format(more=more), **options)
        self.window.find("World", "image")

    def expect_labels(self, *wanted):
        wait_for(lambda: set(wanted) <= set(self.window.labels()), f"the labels {wanted}")

    def click(self, name, role):
        desktop.click(self.window.point(self.window.find(name, role)))

    def test_the_mind_follows_jumps_between_crossings(self):
        self.open_scene()
        self.window.press("Mind", "page tab")
        self.expect_labels("running", "41", "plan “dig”\n└ digging, 1:00.0 left")
        desktop.xdotool("key", "greater")
        self.expect_value("Time", 2)
        self.expect_labels("suspended", "0.80", "42", "plan “dig”\n└ digging, 0:58.0 left")
        desktop.xdotool("key", "greater")
        self.expect_value("Time", 5.1)
        desktop.xdotool("key", "less")
        self.expect_value("Time", 2)
        self.window.press("Why not “work”?")
        self.window.find("Reasons", "list")

    def test_playback_pauses_at_a_condition(self):
        self.open_scene()
        self.click("Pause at…", "push button")
        entry = self.window.find("Condition to pause at", "text").queryEditableText()
        entry.setTextContents("Ann.feer")
        wait_for(lambda: any("“fear”?" in text for text in self.window.labels()), "the mend")
        entry.setTextContents("Ann.scares is 42")
        desktop.xdotool("key", "Escape")
        self.window.press("Play")
        wait_for(lambda: self.window.toasts("Paused: Ann.scares is 42"), "the pause")
        self.expect_value("Time", 2)

    def test_the_lint_is_counted_and_listed(self):
        self.open_scene('<goal name="dream" when="time above 9"/>')
        self.window.find("1 warning", "push button")
        desktop.xdotool("key", "alt+3")
        wait_for(
            lambda: any(
                name.startswith("Line 9: The goal “dream” has no plan")
                for _, name, _ in self.window.controls()
            ),
            "the warning in Source",
        )

    def test_the_tour_comes_once(self):
        self.open_scene(is_first_run=True)
        self.window.press("Go On")
        wait_for(lambda: any(text.startswith("2 of 5.") for text in self.window.labels()), "stop 2")
        self.assertTrue((self.folder / "state/temper/toured").exists())
        self.window.press("End the Tour")
        wait_for(lambda: not self.window.look_for("Go On", "push button"), "the tour's end")

    def test_a_lesson_turns_green(self):
        lesson = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"], "data/lessons/1-gauges.xml")
        self.launch_text(lesson.read_text())
        self.window.press("Expectations", "page tab")
        self.expect_marks(0)
        self.window.value("fear threshold").currentValue = 0.35
        self.expect_marks(1)
        self.window.value("fear decay").currentValue = 0.1
        self.expect_marks(2)

    def expect_marks(self, count):
        self.expect_labels(f"{count} of 4 met on seed 1")

    def test_contagion_shows_how_it_is_caught(self):
        self.open_scene('<emotion name="glad"/><contagion name="glad" by="hearing"/>')
        self.window.press("Mood", "page tab")
        self.expect_labels("Caught by", "hearing")


if __name__ == "__main__":
    unittest.main()
