"""Works the real window as a user would. The program is named by TEMPER_APP."""

import os
import subprocess
import unittest

from desktop import DOG_WORLD, Window, WindowCase, desktop, wait_for

MAX_FEAR = '<emotion name="fear" base="0.1" threshold="0.45" rise="1.7" decay="0.03"/>'


class WindowTest(WindowCase):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "dogs.xml"
        self.original = DOG_WORLD.read_text()
        self.path.write_text(self.original)

    def open(self, shows="World", role="image"):
        self.launch(self.path)
        self.window.find(shows, role)
        if shows == "World":
            wait_for(lambda: self.window.labels(self.window.find("Story", "list")), "the story")

    def quit(self):
        desktop.xdotool("key", "ctrl+q")
        self.assertEqual(self.window.process.wait(30), 0)

    def story_on_the_command_line(self):
        command = [os.environ["TEMPER_CLI"], "run", self.path]
        output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        return output.split("\n\n")[0].splitlines()

    def expect_gauge(self, name, ending):
        gauge = self.window.find(name, "level bar")
        wait_for(lambda: gauge.description.endswith(ending), f"{name} to be {ending}")

    def save(self):
        self.window.find("Dog World •", "frame")
        desktop.xdotool("key", "ctrl+s")
        self.window.find("Dog World", "frame")

    def test_play_tune_save_and_reopen(self):
        self.open()
        self.assertEqual(self.window.story(), self.story_on_the_command_line())
        self.expect_gauge("Max fear level", "0.10, off")

        # Found beforehand, since a walk of a playing window can outlast the run.
        fear = self.window.find("Max fear level", "level bar")
        play = self.window.find("Play", "push button").queryAction()
        play.doAction(0)
        wait_for(lambda: fear.description.endswith(", on"), "Max to be afraid")
        play.doAction(0)
        self.assertIn("Max runs from Fido", " ".join(self.window.story()))

        self.window.value("fear threshold").currentValue = 0.9
        self.save()
        self.assertEqual(
            self.path.read_text(),
            self.original.replace(MAX_FEAR, MAX_FEAR.replace('"0.45"', '"0.9"')),
        )
        changed = self.story_on_the_command_line()
        self.assertNotIn("Max runs from Fido", " ".join(changed))
        wait_for(lambda: self.window.story() == changed, "the story to change")
        self.quit()

        self.open()
        self.expect_value("fear threshold", 0.9)
        self.assertEqual(self.window.story(), changed)

    def test_a_drag_is_one_step_of_undo(self):
        self.open()
        for name, role, start, end in (
            ("fear threshold", "slider", (0.46, 0.5), (0.8, 0.5)),
            ("Max fear level", "level bar", (0.37, 0.4), (0.65, 0.4)),
        ):
            node = self.window.find(name, role)
            desktop.drag(self.window.point(node, *start), self.window.point(node, *end))
            threshold = self.window.value("fear threshold")
            wait_for(lambda: threshold.currentValue > 0.7, f"a drag on {name}")
            desktop.xdotool("key", "ctrl+z")
            self.expect_value("fear threshold", 0.45)
            self.window.find("Dog World", "frame")
        self.quit()

    def test_scrubbing_and_stepping_go_both_ways(self):
        self.open()
        for time in (36, 12):
            self.window.value("Time").currentValue = time
            self.expect_gauge("Max hunger level", f"{0.35 + time * 0.55 / 60:.2f}, on")
        for key, time in (("period", 12.1), ("comma", 12), ("comma", 11.9), ("Home", 0)):
            desktop.xdotool("key", key)
            self.expect_value("Time", time)
        desktop.xdotool("key", "space")
        time = self.window.value("Time")
        wait_for(lambda: time.currentValue > 1, "Space to play")

    def test_a_story_line_leads_to_its_moment(self):
        self.open()
        rows = self.window.find("Story", "list")
        self.assertTrue(self.window.labels(rows[1])[0].startswith("0:02"))
        desktop.click(self.window.point(rows[1]))
        time = self.window.value("Time")
        wait_for(lambda: 2 <= time.currentValue < 3.2, "the playhead to move")

    def edge(self, node, across, down, inwards):
        x, y = self.window.point(node, across, down)
        return x + Window.FRAME + inwards[0], y + Window.FRAME + inwards[1]

    def test_dividers_drag_and_leave_clicks_to_the_controls_beside_them(self):
        import pyatspi

        self.open()
        rows = self.window.find("Story", "list")
        desktop.click(self.edge(rows, 0, 0.9, (1, 0)))
        time = self.window.value("Time")
        wait_for(lambda: time.currentValue > 0, "a click at the story's left edge")

        for name, role, place, state in (
            ("Draw walls", "push button", (0, 0.5, (1, 0)), pyatspi.STATE_PRESSED),
            ("Why", "page tab", (0.5, 0, (0, 1)), pyatspi.STATE_SELECTED),
        ):
            node = self.window.find(name, role)
            desktop.click(self.edge(node, *place))
            wait_for(lambda: node.getState().contains(state), f"a click at the edge of {name}")

        divider = rows
        for axis, shift in (0, -60), (1, -60), (0, 60):
            divider = pyatspi.findAncestor(divider, lambda node: node.name.startswith("Divider"))
            pane = divider[0]
            size = pane.queryComponent().getSize
            wanted = size()[axis] + shift
            start = self.edge(pane, 0.5, 1, (0, 2)) if axis else self.edge(pane, 1, 0.5, (2, 0))
            desktop.drag(start, (start[0] + shift * (1 - axis), start[1] + shift * axis))
            wait_for(lambda: abs(size()[axis] - wanted) <= 1, f"{divider.name} to move")

    def test_a_change_can_reach_every_dog(self):
        self.open()
        self.window.press("Every dog")
        self.window.value("fear decay").currentValue = 0.2
        self.save()
        command = [os.environ["TEMPER_CLI"], "run", self.path, "--duration", "0", "--csv", "-"]
        watches = ["--watch", "Max.fear.decay", "--watch", "Fido.fear.decay"]
        self.assertEqual(subprocess.check_output(command + watches).split()[1], b"0,0.2,0.2")
        desktop.xdotool("key", "ctrl+z")
        self.save()
        self.assertEqual(self.path.read_text(), self.original)

    def test_typed_values_are_checked_and_reset_inherits(self):
        self.open()
        self.window.type_in("fear threshold value", "7")
        self.window.expect("out of range")
        self.expect_value("fear threshold", 0.45)
        self.window.type_in("fear threshold value", "0,35")
        self.expect_value("fear threshold", 0.35)
        self.window.press("Reset fear threshold")
        self.expect_value("fear threshold", 0.5)

    def test_saving_keeps_the_encoding_and_line_ends(self):
        def stored(text):
            return text.replace("\n", "\r\n").replace("UTF-8", "UTF-16").encode("utf-16")

        self.path.write_bytes(stored(self.original))
        self.open()
        self.window.value("fear rise").currentValue = 0.35
        self.save()
        expected = self.original.replace(MAX_FEAR, MAX_FEAR.replace('"1.7"', '"0.35"'))
        self.assertEqual(self.path.read_bytes(), stored(expected))

    def test_unsaved_work_is_not_dropped_unasked(self):
        self.open()
        self.window.value("fear rise").currentValue = 0
        self.window.find("Dog World •", "frame")
        desktop.xdotool("key", "ctrl+q")
        wait_for(lambda: desktop.focused_title() == "Save Changes?", "the question's turn")
        desktop.xdotool("key", "Return")
        self.assertEqual(self.window.process.wait(30), 0)
        self.assertIn('rise="0"', self.path.read_text())

    def test_a_failed_save_says_so_and_keeps_the_work(self):
        self.open()
        self.window.value("fear rise").currentValue = 0
        self.window.find("Dog World •", "frame")
        self.path.unlink()
        self.path.mkdir()
        desktop.xdotool("key", "ctrl+s")
        self.window.expect("Could Not Save")
        self.window.find("Dog World •", "frame")

    def test_a_bad_file_opens_in_source_and_can_be_reloaded(self):
        self.path.write_text(self.original.replace("threshold=", "treshold=", 1))
        line = self.original[: self.original.index("threshold=")].count("\n") + 1
        self.open("This Scenario Cannot Run Yet", "label")
        self.window.expect("Did you mean “threshold”?")
        self.assertIn(f"Line {line}", self.window.labels())
        self.path.write_text(self.original)
        self.window.press("Reload")
        wait_for(self.window.story, "the story")
        desktop.xdotool("key", "alt+1")
        self.expect_value("fear threshold", 0.45)


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
