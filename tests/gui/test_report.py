"""Export Report."""

import subprocess
import unittest

from desktop import WindowCase, desktop, wait_for

SCENARIO = """<scenario title="Yard" duration="2s">
  <agent name="Rex" kind="dog" x="3" y="4"/>
  <expect name="stays" always="Rex.x below 20"/>
"""


class ReportTest(WindowCase):
    def export(self, path):
        desktop.xdotool("key", "ctrl+e")
        wait_for(lambda: desktop.focused_title() == "Export", "the file chooser")
        desktop.xdotool("key", "ctrl+a", "type", path)
        wait_for(
            lambda: desktop.focused_title() != "Export" or desktop.xdotool("key", "Return"),
            "the file chooser to close",
        )

    def test_it_is_of_the_text_as_it_stands(self):
        scenario, report = self.folder / "yard.xml", self.folder / "mine.pdf"
        scenario.write_text(SCENARIO + "</scenario>")
        self.launch(scenario)
        wait_for(lambda: "Yard" in desktop.focused_title(), "the window")
        desktop.xdotool("key", "alt+3")
        text = self.window.find("Source text", "text").queryEditableText()
        text.insertText(len(SCENARIO), notes := "<notes>Not saved yet.</notes>", len(notes))
        wait_for(lambda: desktop.focused_title().endswith("•"), "a change")

        self.export(report)
        wait_for(lambda: report.exists() and b"%%EOF" in report.read_bytes(), "the report")
        words = subprocess.check_output(["pdftotext", report, "-"], text=True)
        self.assertIn("Not saved yet.", words)
        self.assertIn("20 of 20", words)
        self.assertNotIn("Not saved", scenario.read_text())


if __name__ == "__main__":
    unittest.main()
