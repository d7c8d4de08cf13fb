"""Works docs/tutorial.md in the real window, and looks for what it promises."""

import re
import unittest

from desktop import SOURCE_ROOT, wait_for
from lab import LabCase

TUTORIAL = (SOURCE_ROOT / "docs/tutorial.md").read_text()


class TutorialTest(LabCase):
    def test_from_watching_to_a_new_character(self):
        self.launch("--example", "dog-world")
        self.go_to("Expectations")
        self.expect("5 of 5 met")

        self.press("max_is_barked_at: met at 0:03.1")
        self.go_to("Why")
        quoted = re.search(r"^> (.*)", TUTORIAL, re.M)[1]
        wait_for(
            lambda: any(quoted in name for _, name, _ in self.window.controls(self.pane)), quoted
        )

        self.window.value("fear threshold").currentValue = 0.7
        self.go_to("Expectations")
        self.expect("1 of 5 met")

        self.go_to("Experiments")
        self.expect("220 runs")
        self.press("Tune")
        self.expect("These values meet every expectation")
        self.assertIn("Max.fear.threshold: 0.5.", self.find("Apply").description)
        self.press("Apply")

        self.window.press("Source", "page tab")
        source = self.window.find("Source text", "text")
        wait_for(lambda: 'threshold="0.5"' in source.queryText().getText(0, -1), "the tuned value")
        pip = re.search(r"```xml.*?\n(.*?)```", TUTORIAL, re.S)[1]
        end = source.queryText().getText(0, -1).index("</scenario>")
        source.queryEditableText().insertText(end, pip, len(pip))
        self.go_to("Expectations")
        self.expect("6 of 6 met")


if __name__ == "__main__":
    unittest.main()
