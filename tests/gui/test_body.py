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
        self.path = self.folder / "scenario.xml"
        self.path.write_text(text)
        self.launch(self.path)
        self.window.find("Body", "page tab")

    def expect_saved(self, text, is_there=True):
        def is_saved():
            desktop.xdotool("key", "ctrl+s")
            return (text in self.path.read_text()) == is_there

        wait_for(is_saved, f"{text} {'in' if is_there else 'to leave'} the file")

    def expect_told(self, name, role, words):
        def is_told():
            node = self.window.look_for(name, role)
            return node is not None and words in node.description

        wait_for(is_told, f"{name} to say {words}")

    def place_of(self, name, role, across=0.5):
        node = self.window.find(name, role)
        wait_for(lambda: self.window.point(node, 0) != self.window.point(node, 1), "its layout")
        return self.window.point(node, across)

    def choose(self, name, *keys):
        desktop.click(self.place_of(name, "toggle button"))
        desktop.xdotool("sleep", 0.3, "key", *keys, "Return")

    def test_a_body_is_watched_and_tuned(self):
        self.open(IDLERS)
        self.expect_told("Al thirst zones", "level bar", "42000 ml, grade 0, not thirsty")
        self.window.value("Time").currentValue = 15 * 3600
        self.window.find("day 1, 22:00", "label")
        self.window.find("Day 1", "label")
        self.expect_told("Al thirst zones", "level bar", "41000 ml, grade 2, thirsty")
        self.expect_told("Al urination zones", "level bar", "375 ml, grade 3")
        self.expect_told("Al sleepiness zones", "level bar", "grade 5, unable to stay awake, wins")

        self.window.value("body weight (kg)").currentValue = 80
        self.expect_told("Al thirst zones", "level bar", "47000 ml")
        self.window.press("Sleep")
        self.assertAlmostEqual(self.window.value("body rhythm’s phase").currentValue, 8.6)
        self.window.value("body time constant, awake").currentValue = 20.5
        self.window.value("body wake limit").currentValue = 0.9
        self.expect_saved('<body weight="80" awake_tau="20.5h" wake_limit="0.66"/>')

        self.window.press("Every idler")
        self.choose("body sex", "End")
        self.expect_saved('<kind name="idler"><body sex="female"/></kind>')
        self.assertIn('<body weight="50"/>', self.path.read_text())
        self.expect_told("Al thirst zones", "level bar", "39000 ml")

        self.choose("Needs profile", "Down")
        self.expect_told("Al thirst zones", "level bar", "47850 ml")
        self.window.press("Pin Bo")
        self.expect_told("Bo thirst zones", "level bar", "24000 ml")

        self.window.press("Gauges", "page tab")
        self.window.find("thirst threshold", "slider")
        self.assertIsNone(self.window.look_for("thirst rate", "slider"))

    def test_a_profile_decides_a_contest(self):
        self.open(HOSTAGE.read_text())
        self.expect_told("Contest 1", "image", "53 + d20, against Commander A: order, 55 + d20")
        self.expect_told("Contest 1", "image", "38.25%")

        desktop.drag(*[self.place_of("B nurturance", "slider", share) for share in (0.6, 1.05)])
        self.expect_told("Contest 1", "image", "122 + d20")
        self.expect_told("Contest 1", "image", "100%")
        desktop.xdotool("key", "Left")
        self.expect_saved('nurturance="99"')
        desktop.xdotool("key", "Delete")
        self.expect_saved("nurturance=", is_there=False)
        desktop.xdotool("key", "ctrl+z", "ctrl+z")
        self.expect_saved('nurturance="100"')
        desktop.xdotool("key", "ctrl+z")
        self.expect_saved("nurturance=", is_there=False)

        self.window.press("Every officer")
        self.window.value("B refuse gamma").currentValue = 1
        self.window.press("Pin Commander A")
        self.window.value("A order gamma").currentValue = 1
        self.window.find("force 75", "label")
        self.window.find("force 59", "label")
        self.assertEqual(self.window.value("A dominance").currentValue, 51)
        self.window.value("Time").currentValue = 20
        self.expect_told("Contest 1", "image", "refuse, 75 + ")
        self.expect_told("Contest 1", "image", " won.")

    def test_a_body_and_a_character_are_made_from_nothing(self):
        self.open(BARE)
        self.window.press("Body", "page tab")
        self.window.press("Give It a Body")
        self.window.value("body age (years)").currentValue = 60
        desktop.click(self.place_of("Save as Needs Profile", "push button"))
        self.window.find("Name of the new kind", "text")
        desktop.xdotool("sleep", 0.2, "type", "senior")
        desktop.xdotool("key", "Return")
        self.expect_saved('<agent name="Cy" kind="senior">')
        self.assertRegex(self.path.read_text(), r'<kind name="senior">\s*<body age="60"/>')

        self.window.press("Mind", "page tab")
        self.window.press("Edit Parts", "toggle button")
        self.window.press("Give It a Profile")
        self.window.press("Motives", "page tab")
        self.window.press("Blend traits")
        self.window.value("weight of the trait leader").currentValue = 100
        self.window.value("weight of the trait meek").currentValue = 50
        self.expect_saved('traits="leader 0.5*meek"')
        wait_for(lambda: self.window.value("Cy dominance").currentValue == 50 - 20, "the blend")


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
