"""Works the Amygdala page as a user would. The program is named by TEMPER_APP."""

import unittest
from xml.etree import ElementTree

from desktop import WindowCase, desktop, wait_for

SCENARIO = """<scenario title="Deer" duration="2s">
  <kind name="deer">
    <emotion name="fear"/>
    <amygdala intrusion="0.5"/>
  </kind>
  <agent name="Ann" kind="deer" x="3" y="3"/>
  <agent name="Bob" kind="deer" x="9" y="3"/>
</scenario>
"""

RULE = "If an intruder is near and the external state is medium, fear is {}."
FITS = "The network “{}” fits these rules with an RMS error of 0.0"
STALE = "The network “standard” was fitted to other rules. Train it on these."


class AmygdalaTest(WindowCase):
    def setUp(self):
        super().setUp()
        self.launch_text(SCENARIO)
        self.window.find("World", "image")
        self.window.press("Amygdala", "page tab")

    def expect_fear(self, level):
        bar = self.window.find("fear from the rules", "level bar").queryValue()
        wait_for(lambda: abs(bar.currentValue - level) < 1e-6, f"fear at {level}")

    def expect_status(self, start):
        wait_for(lambda: any(text.startswith(start) for text in self.window.labels()), start)

    def wait_for_training(self):
        """It can outlast our patience on a loaded machine, so wait for each tenth by itself."""
        bar = self.window.find("Training", "progress bar").queryValue()
        for tenth in range(1, 10):
            wait_for(
                lambda: self.window.look_for("Train", "push button") is not None
                or bar.currentValue >= tenth / 10,
                "training to go on",
            )

    def saved_root(self):
        return ElementTree.fromstring(self.saved())

    def test_trying_inputs_and_changing_a_rule_for_the_kind(self):
        self.expect_fear(0.5)
        self.window.value("Try intrusion").currentValue = 1
        self.expect_fear(1)
        self.window.press("Every deer")
        self.window.press(RULE.format("high"))
        self.window.find(RULE.format("low"), "push button")
        self.expect_fear(0)
        self.assertEqual(self.saved_root().find("kind/amygdala").get("fear_rules"), "H L M / M L L")

        self.window.press("Reset fear_rules")
        self.window.press("Follow the Run")
        self.expect_fear(0.5)
        self.assertIsNone(self.saved_root().find("kind/amygdala").get("fear_rules"))

    def test_the_inspector_shows_whom_and_from_when_this_page_has_chosen(self):
        import pyatspi

        def expect_down(name):
            button = self.window.find(name, "push button")
            wait_for(lambda: button.getState().contains(pyatspi.STATE_PRESSED), f"{name} down")

        self.window.press("Scene", "page tab")
        self.window.press("From here")
        expect_down("From here")
        self.window.press("Amygdala", "page tab")
        self.window.find("Whose amygdala", "combo box")
        self.window.press("Every deer")
        self.window.press(RULE.format("high"))
        self.window.find(RULE.format("low"), "push button")
        self.window.press("Scene", "page tab")
        self.window.find("fear threshold", "slider")
        expect_down("From the start")
        for role, name, node in self.window.controls():
            if role == "push button" and name in ("Only Ann", "Every deer"):
                is_down = node.getState().contains(pyatspi.STATE_PRESSED)
                self.assertEqual(is_down, name == "Every deer")

    def test_training_is_one_step_of_undo(self):
        self.expect_status(FITS.format("standard"))
        self.window.press(RULE.format("high"))
        self.expect_status(STALE)
        self.window.press("Train")
        self.window.press("Cancel")
        self.expect_status(STALE)

        self.window.press("Train")
        self.wait_for_training()
        self.expect_status(FITS.format("trained"))
        root = self.saved_root()
        self.assertEqual(root.find("agent[@name='Ann']/amygdala").get("network"), "trained")
        self.assertEqual(root.find("network").get("fear_rules"), "H L M / M L L")
        self.assertLess(float(root.find("network").get("error")), 0.03)

        self.window.press("Undo")
        self.expect_status(STALE)
        self.assertIsNone(self.saved_root().find("network"))

    def test_a_trained_network_waits_for_errors_to_be_mended(self):
        self.window.press(RULE.format("high"))
        self.expect_status(STALE)
        self.window.press("Source", "page tab")
        self.window.click("Source text", "text", down=0.9)
        desktop.xdotool("type", "?")
        self.window.press("Amygdala", "page tab")
        self.window.press("Train")
        self.wait_for_training()
        self.expect_status("The network is trained. It will be kept once")
        self.window.press("Undo")
        self.expect_status(FITS.format("trained"))

    def test_the_window_closes_during_training(self):
        self.window.press("Train")
        self.window.find("Training", "progress bar")
        desktop.xdotool("key", "ctrl+q")
        self.assertEqual(self.window.process.wait(60), 0)


if __name__ == "__main__":
    unittest.main()
