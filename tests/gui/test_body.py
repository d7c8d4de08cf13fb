"""Works the Body and Motives tabs as a user would. The program is named by TEMPER_APP."""

import os
import pathlib
import unittest

from desktop import WindowCase, desktop, wait_for

HOSTAGE = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"], "data/examples/hostage.xml")

# At rest a male of 70 kg loses 1600 ml a day from 42000, and his bladder gains 25 ml an hour.
IDLERS = """<scenario duration="1d" step="1min" clock="07:00">
  <kind name="idler"><body/></kind>
  <kind name="camel"><body water_loss="240"/></kind>
  <agent name="Al" kind="idler"/>
  <agent name="Bo" kind="idler"><body weight="50" sex="male"/></agent>
</scenario>
"""
BARE = """<scenario duration="5s">
  <agent name="Cy"><goal name="g"/><plan name="p" goal="g"><wait/></plan></agent>
</scenario>
"""


class BodyTest(WindowCase):
    def open(self, text):
        self.launch_text(text)
        self.inspector = self.window.find("Body", "page tab").parent.parent

    def look_for(self, name, role):
        """Only in the inspector, since a walk of the whole window is slow."""
        controls = self.window.controls(self.inspector)
        return [node for has, called, node in controls if (called, has) == (name, role)]

    def find(self, name, role):
        return wait_for(lambda: self.look_for(name, role), name)[0]

    def press(self, name, role="push button"):
        self.find(name, role).queryAction().doAction(0)

    def slider(self, name):
        return self.find(name, "slider").queryValue()

    def expect_told(self, node, words):
        wait_for(lambda: words in node.description, f"{node.name} to say {words}")

    def place_of(self, name, role, across=0.5):
        return self.window.place(self.find(name, role), across)

    def choose_last(self, name):
        desktop.click(self.place_of(name, "push button"))
        desktop.xdotool("sleep", 0.3, "key", "End", "Return")

    def test_a_body_is_watched_and_tuned(self):
        self.open(IDLERS)
        thirst = self.find("Al thirst zones", "level bar")
        self.expect_told(thirst, "42000 ml, grade 0, not thirsty")
        self.window.value("Time").currentValue = 15 * 3600
        self.window.find("day 1, 22:00", "label")
        story = self.window.find("Story", "list")
        wait_for(lambda: "Day 1" in self.window.all_labels(story), "the day's heading")
        self.expect_told(thirst, "41000 ml, grade 2, thirsty")
        self.expect_told(self.find("Al urination zones", "level bar"), "375 ml, grade 3")
        self.expect_told(
            self.find("Al sleepiness zones", "level bar"), "grade 5, unable to stay awake, wins"
        )

        self.slider("body weight (kg)").currentValue = 80
        self.expect_told(thirst, "47000 ml")
        self.press("Sleep")
        self.assertAlmostEqual(self.slider("body rhythm’s phase").currentValue, 8.6)
        self.slider("body time constant, awake").currentValue = 20.5
        self.slider("body wake limit").currentValue = 0.9
        self.expect_saved('<body weight="80" awake_tau="20.5h" wake_limit="0.66"/>')

        self.press("Every idler")
        self.choose_last("body sex")
        self.expect_saved('<kind name="idler"><body sex="female"/></kind>')
        self.assertIn('<body weight="50"/>', self.path.read_text())
        self.expect_told(thirst, "39000 ml")

        self.choose_last("Needs profile")
        self.expect_told(thirst, "47850 ml")
        self.window.press("Pin Bo")
        self.expect_told(self.find("Bo thirst zones", "level bar"), "24000 ml")

        desktop.click(self.window.point(self.window.find("10 min/s", "label")))
        desktop.xdotool("sleep", 0.3, "key", "End", "Return")
        self.window.find("6 h/s", "label")
        self.window.press("Play")
        self.window.find("day 2, 07:00", "label")

        self.press("Gauges", "page tab")
        self.find("thirst threshold", "slider")
        self.assertFalse(self.look_for("thirst rate", "slider"))

    def test_a_profile_decides_a_contest(self):
        self.open(HOSTAGE.read_text())
        contest = self.find("Contest 1", "image")
        self.expect_told(contest, "53 + d20, against Commander A: order, 55 + d20")
        self.expect_told(contest, "38.25%")

        desktop.drag(*[self.place_of("B nurturance", "slider", share) for share in (0.6, 1.05)])
        self.expect_told(contest, "122 + d20")
        self.expect_told(contest, "100%")
        desktop.xdotool("key", "Left")
        self.expect_saved('nurturance="99"')
        desktop.xdotool("key", "Delete")
        self.expect_saved(missing="nurturance=")
        desktop.xdotool("key", "ctrl+z", "ctrl+z")
        self.expect_saved('nurturance="100"')
        desktop.xdotool("key", "ctrl+z")
        self.expect_saved(missing="nurturance=")

        self.press("Every officer")
        self.slider("B refuse gamma").currentValue = 1
        self.window.press("Pin Commander A")
        self.slider("A order gamma").currentValue = 1
        self.find("force 75", "label")
        self.find("force 59", "label")
        self.assertEqual(self.slider("A dominance").currentValue, 51)
        self.window.value("Time").currentValue = 20
        contest = self.find("Contest 1", "image")
        self.expect_told(contest, "refuse, 75 + ")
        self.expect_told(contest, " won.")

    def test_a_body_and_a_character_are_made_from_nothing(self):
        self.open(BARE)
        self.press("Body", "page tab")
        self.press("Give It a Body")
        self.slider("body age (years)").currentValue = 60
        desktop.click(self.place_of("Save as Needs Profile", "push button"))
        self.find("Name of the new kind", "text")
        desktop.xdotool("sleep", 0.2, "type", "senior")
        desktop.xdotool("key", "Return")
        self.expect_saved('<agent name="Cy" kind="senior">')
        self.assertRegex(self.path.read_text(), r'<kind name="senior">\s*<body age="60"/>')

        self.press("Mind", "page tab")
        self.press("Edit Parts")
        self.press("Give It a Profile")
        self.press("Motives", "page tab")
        self.press("Blend traits")
        self.slider("weight of the trait leader").currentValue = 100
        self.slider("weight of the trait meek").currentValue = 50
        self.expect_saved('traits="leader 0.5*meek"')
        wait_for(lambda: self.slider("Cy dominance").currentValue == 50 - 20, "the blend")


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
