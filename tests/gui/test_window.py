"""Works the real window as a user would. The program is named by TEMPER_APP."""

import os
import pathlib
import subprocess
import unittest

from desktop import WindowCase, desktop, wait_for

EXAMPLE = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"], "data/examples/dog-world.xml")
MAX_FEAR = '<emotion name="fear" base="0.1" threshold="0.45" rise="1.7" decay="0.03"/>'


class WindowTest(WindowCase):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "dogs.xml"
        self.original = EXAMPLE.read_text()
        self.path.write_text(self.original)

    def open(self, shows="World", role="image"):
        self.launch(self.path)
        self.window.find(shows, role)
        if shows == "World":
            wait_for(lambda: self.window.labels(self.window.find("Story", "list")), "the story")

    def quit(self):
        desktop.xdotool("key", "ctrl+q")
        self.assertEqual(self.window.process.wait(30), 0)

    def story(self):
        labels = self.window.all_labels(self.window.find("Story", "list"))
        return [f"{time} {text}" for time, text in zip(labels[::2], labels[1::2])]

    def story_on_the_command_line(self):
        command = [os.environ["TEMPER_CLI"], "run", self.path]
        output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        return output.split("\n\n")[0].splitlines()

    def expect_gauge(self, name, ending):
        gauge = self.window.find(name, "level bar")
        wait_for(lambda: gauge.description.endswith(ending), f"{name} to be {ending}")

    def expect_value(self, name, expected):
        value = self.window.value(name)
        wait_for(lambda: abs(value.currentValue - expected) < 1e-6, f"{name} to be {expected}")

    def save(self):
        self.window.find("Dog World •", "frame")
        desktop.xdotool("key", "ctrl+s")
        self.window.find("Dog World", "frame")

    def type_in(self, name, text):
        desktop.click(self.window.point(self.window.find(name, "text")))
        desktop.xdotool("key", "ctrl+a", "type", text)
        desktop.xdotool("key", "Return")

    def test_play_tune_save_and_reopen(self):
        self.open()
        self.assertEqual(self.story(), self.story_on_the_command_line())
        self.expect_gauge("Max fear level", "0.10, off")

        # Found beforehand, since a walk of a playing window can outlast the run.
        fear = self.window.find("Max fear level", "level bar")
        play = self.window.find("Play", "push button").queryAction()
        play.doAction(0)
        wait_for(lambda: fear.description.endswith(", on"), "Max to be afraid")
        play.doAction(0)
        self.assertIn("Max runs from Fido", " ".join(self.story()))

        self.window.value("fear threshold").currentValue = 0.9
        self.save()
        self.assertEqual(
            self.path.read_text(),
            self.original.replace(MAX_FEAR, MAX_FEAR.replace('"0.45"', '"0.9"')),
        )
        changed = self.story_on_the_command_line()
        self.assertNotIn("Max runs from Fido", " ".join(changed))
        wait_for(lambda: self.story() == changed, "the story to change")
        self.quit()

        self.open()
        self.expect_value("fear threshold", 0.9)
        self.assertEqual(self.story(), changed)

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
        self.type_in("fear threshold value", "7")
        wait_for(lambda: any("out of range" in x for x in self.window.labels()), "a complaint")
        self.expect_value("fear threshold", 0.45)
        self.type_in("fear threshold value", "0,35")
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
        wait_for(lambda: "Save Changes?" in self.window.labels(), "the question")
        desktop.xdotool("sleep", 0.5, "key", "Return")
        self.assertEqual(self.window.process.wait(30), 0)
        self.assertIn('rise="0"', self.path.read_text())

    def test_a_failed_save_says_so_and_keeps_the_work(self):
        self.open()
        self.window.value("fear rise").currentValue = 0
        self.window.find("Dog World •", "frame")
        self.path.unlink()
        self.path.mkdir()
        desktop.xdotool("key", "ctrl+s")
        wait_for(lambda: "Could Not Save" in self.window.labels(), "the message")
        self.window.find("Dog World •", "frame")

    def test_a_bad_file_opens_in_source_and_can_be_reloaded(self):
        self.path.write_text(self.original.replace("threshold=", "treshold=", 1))
        line = self.original[: self.original.index("threshold=")].count("\n") + 1
        self.open("This Scenario Cannot Run Yet", "label")
        wait_for(
            lambda: any("Did you mean “threshold”?" in x for x in self.window.labels()), "the error"
        )
        self.assertIn(f"Line {line}", self.window.labels())
        self.path.write_text(self.original)
        self.window.press("Reload")
        wait_for(self.story, "the story")
        desktop.xdotool("key", "alt+1")
        self.expect_value("fear threshold", 0.45)


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
