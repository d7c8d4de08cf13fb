"""Works the Experiments page as a user would. The program is named by TEMPER_APP."""

import csv
import subprocess
import unittest

from desktop import desktop, wait_for
from lab import LabCase

RISE = """<experiment name="rise" seeds="{seeds}">
    <vary path="Ann.fear.rise" low="0" high="{high}" count="5"/>
  </experiment>"""


class ExperimentsTest(LabCase):
    def test_a_point_opens_its_run_and_the_export_is_the_command_lines(self):
        self.open(RISE.format(seeds=3, high=2))
        self.go_to("Experiments")
        self.expect("15 runs")
        self.press("Start")
        plot = self.find("Plot", "image")
        self.find("Start")
        wait_for(lambda: self.click("Plot", "image", 0.94) or self.says("peak: 0.8"), "the run")
        desktop.xdotool("key", "Left", "Return")
        self.expect("Run 11, seed 2 · peak: 0.6")
        self.assertIn("Ann.fear.rise = 1.5", plot.description)
        self.press("Next run at this point")
        self.expect_saved('rise="1.5"', 'seed="3"')
        self.assertFalse(self.says("Stale"))
        self.press("Put Back")
        self.expect_saved('rise="1"', missing="seed=")

        runs = self.folder / "runs.csv"
        (manifest := self.folder / "kept elsewhere").touch()
        (self.folder / "runs.csv.manifest").symlink_to(manifest)
        self.click("Export results")
        self.find("Runs as CSV…", "menu item")
        desktop.xdotool("key", "r")
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Export$"]
        chooser = subprocess.check_output(search, timeout=60, text=True).split()[0]
        desktop.xdotool("windowactivate", "--sync", chooser, "key", "ctrl+a", "type", runs)
        wait_for(lambda: desktop.xdotool("key", "Return") or runs.exists(), "the export")
        wait_for(manifest.read_text, "the manifest, through its link")
        self.assertEqual(
            runs.read_text(), self.cli("sweep", "--experiment", "rise", "--csv", "-").stdout
        )
        self.assertEqual(list(csv.DictReader(runs.read_text().splitlines()))[10]["peak"], "0.6")

        self.window.press("Scene", "page tab")
        self.window.value("fear decay").currentValue = 0.1
        self.window.press("Experiments", "page tab")
        self.expect("Stale")
        self.window.press("Undo")
        wait_for(lambda: not self.says("Stale"), "the results to be good again")

    def test_a_design_is_set_up_without_paths_and_kept(self):
        self.open()
        self.go_to("Experiments")
        self.expect("220 runs")
        self.click("Add a setting to vary")
        self.wait_for_focus("Search the list", "text")
        desktop.xdotool("key", "Down", "Down", "Return")
        self.find("Ann.fear.rise", "list item")
        desktop.xdotool("key", "Down", "Down", "Down", "Return")
        self.expect("2420 runs")
        self.find("Ann.fear.rise to", "text")
        self.press("Remove Ann.fear.threshold")
        self.expect("220 runs")
        self.click("Ann.fear.rise values", "text")
        self.type_in_focused("Ann.fear.rise values", "60000")
        self.expect("over a million runs")
        self.type_in_focused("Ann.fear.rise values", "4")
        self.expect("80 runs")
        self.click("Keep this experiment in the scenario")
        self.type_in_focused("Name of the experiment", "rises")
        self.expect_saved('name="rises"', '<vary path="Ann.fear.rise" low="0" high="3" count="4"/>')

    def test_tuning_applies_in_one_step_or_shows_the_closest(self):
        self.open(RISE.format(seeds=2, high=1.2))
        self.go_to("Experiments")
        self.expect("10 runs")
        self.press("Tune")
        self.expect("No values were found")
        self.find("Apply Anyway")
        self.click("Ann.fear.rise to", "text")
        self.type_in_focused("Ann.fear.rise to", "2")
        self.press("Tune")
        self.expect("These values meet every expectation")
        self.press("Apply")
        self.expect_saved(missing='rise="1" ')
        self.assertEqual(self.cli("test").returncode, 0)
        self.window.press("Undo")
        self.expect_saved('rise="1" ')

    def test_a_sweep_resumes_and_can_be_left_at_any_time(self):
        self.open(RISE.format(seeds=200000, high=2))
        self.go_to("Experiments")
        self.expect("1000000 runs")
        self.press("Start")
        self.expect(" left")
        self.press("Cancel")
        first = int(self.expect("Stopped at").split()[2])
        self.press("Resume")
        wait_for(lambda: [s for s in self.says(" left") if int(s.split()[0]) > first], "more runs")

        desktop.xdotool("key", "ctrl+n")
        self.window.press("Experiments", "page tab")
        self.expect("nothing to record")
        self.assertFalse(self.matches("Cancel"))

    def test_the_window_closes_during_a_sweep(self):
        self.open(RISE.format(seeds=200000, high=2))
        self.go_to("Expectations")
        self.go_to("Experiments")
        self.expect("1000000 runs")
        self.press("Start")
        self.expect(" left")
        desktop.xdotool("key", "ctrl+q")
        self.assertEqual(self.window.process.wait(60), 0)


if __name__ == "__main__":
    unittest.main()
