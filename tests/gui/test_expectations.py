"""Works the Expectations tab as a user would. The program is named by TEMPER_APP."""

import unittest

from desktop import wait_for
from lab import LabCase


class ExpectationsTest(LabCase):
    def test_marks_follow_the_text_and_keep_the_future_hidden(self):
        self.open('<expect name="west" always="bird1.x below 15"/>')
        self.go_to("Expectations")
        self.find("scared: not by 0:05.0")

        line = self.cli("test").stdout.splitlines()[1]
        n_met, seed = line.split("FAIL, ")[1].split()[0], line.split()[-1]
        self.expect(f"✗ {n_met}/20")
        self.press(f"west: seed {seed}")
        self.find("west: broken at 0:00.0")
        self.expect(f"0 of 2 met on seed {seed}")

        self.window.value("fear threshold").currentValue = 0.3
        self.expect("✓ 20/20")
        self.window.press("Hide Future")
        self.find("scared: not yet known")
        self.assertFalse(self.says("20/20"))
        self.window.press("Hide Future")
        self.press("scared: met at 0:02.0")
        wait_for(lambda: abs(self.window.value("Time").currentValue - 2) < 1e-6, "the moment")

    def test_an_expectation_is_added_changed_and_removed(self):
        self.open()
        self.go_to("Expectations")
        self.pick("Add an expectation", "fear.on ann")
        self.type_in_focused("Expression", "Ann.faer above 0.3")
        self.expect("Did you mean")
        self.type_in_focused("Expression", "Ann.fear above 0.3")
        self.find("ann_fear_on: met at 0:02.0")
        self.press("Done")
        self.expect_saved('<expect name="ann_fear_on" eventually="Ann.fear above 0.3"/>')
        self.press("Edit ann_fear_on")
        self.type_in_focused("Expression", "Ann.fear above 0.3")
        self.press("Remove")
        self.expect_saved("scared", missing="ann_fear_on")


if __name__ == "__main__":
    unittest.main()
