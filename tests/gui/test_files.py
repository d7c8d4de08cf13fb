"""The start page, drafts, changes on disk and saves that fail."""

import os
import resource
import subprocess
import time
import unittest

from desktop import SOURCE_ROOT, WindowCase, desktop, wait_for

APP = os.environ["TEMPER_APP"]
EXAMPLES = SOURCE_ROOT / "data/examples"
LIBRARY = '<library>\n  <kind name="pup" extends="dog"/>\n</library>\n'
SCENARIO = """<scenario version="1" title="Yard" duration="2s">
  <include file="kinds/pups.xml"/>
  <agent name="Rex" kind="pup" x="3" y="4"/>
</scenario>
"""


class FilesTest(WindowCase):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "yard/yard.xml"
        self.library = self.folder / "yard/kinds/pups.xml"
        self.library.parent.mkdir(parents=True)
        self.library.write_text(LIBRARY)
        self.path.write_text(SCENARIO)

    def drafts(self):
        return list(self.folder.glob("state/temper/drafts/*.draft"))

    def expect_title(self, title):
        return wait_for(lambda: self.window.windows(title), title)[0]

    def choose(self, heading, button):
        controls = self.window.controls(self.expect_title(heading))
        label = next(node for role, name, node in controls if (role, name) == ("label", button))
        label.parent.queryAction().doAction(0)

    def answer(self, heading, button):
        self.choose(heading, button)
        wait_for(lambda: not self.window.windows(heading), "the question to go")

    def source(self):
        return self.window.find("Source text", "text")

    def text(self):
        text = self.source().queryText()
        return text.getText(0, text.characterCount)

    def go_to_end_of_source(self):
        desktop.xdotool("key", "alt+3")
        self.window.click("Source text", "text", down=0.3)
        desktop.xdotool("key", "ctrl+End")

    def save_as(self, path, until=None):
        """Answers the file chooser, which is opening."""
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Save Scenario"]
        chooser = subprocess.check_output(search, timeout=30, text=True).split()[0]
        desktop.xdotool("windowactivate", "--sync", chooser, "key", "ctrl+a", "type", path)
        until = until or path.exists
        wait_for(lambda: until() or desktop.xdotool("key", "Return", "sleep", 0.5), "the save")

    def test_a_kill_during_typing_loses_at_most_five_seconds(self):
        self.launch()
        gallery = self.window.find("Examples", "table")
        cards = [name for role, name, _ in self.window.controls(gallery) if role == "push button"]
        self.assertEqual((cards[0], len(cards)), ("Dog World", len(list(EXAMPLES.glob("*.xml")))))
        self.assertIsNone(self.window.look_for("Save", "push button"))
        self.window.press("New Scenario")
        self.expect_title("untitled.xml")
        self.go_to_end_of_source()
        empty = self.text()

        typed = []
        began = time.monotonic()
        while time.monotonic() < began + 6:
            desktop.xdotool("type", word := f"{len(typed)}, ")
            typed.append((time.monotonic(), word))
        too_old_to_lose = "".join(word for when, word in typed if when < time.monotonic() - 5)
        self.window.stop()
        self.assertNotEqual(too_old_to_lose, "")

        self.launch()
        self.window.press("Recover…")
        self.answer("Recover Unsaved Work?", "Recover")
        self.expect_title("untitled.xml •")
        self.go_to_end_of_source()
        self.assertTrue(self.text().startswith(empty + too_old_to_lose), self.text())
        self.assertEqual(len(self.drafts()), 1)
        desktop.xdotool("key", "ctrl+q")
        self.choose("Save Changes?", "Discard")
        self.assertEqual(self.window.process.wait(30), 0)
        self.assertEqual(self.drafts(), [])

    def test_a_full_or_read_only_place_keeps_the_old_file(self):
        self.launch(self.path)
        self.expect_title("Yard")
        self.go_to_end_of_source()
        desktop.xdotool("key", "Return")
        wait_for(self.drafts, "the draft")
        self.window.stop()

        self.launch(self.path)
        self.answer("Recover Unsaved Work?", "Recover")
        self.expect_title("Yard •")
        pid = self.window.process.pid
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (len(SCENARIO) // 2, usual[1]))
        self.window.press("Save")
        self.answer("Could Not Save", "Close")
        self.assertEqual(self.path.read_text(), SCENARIO)
        self.assertEqual(sorted(os.listdir(self.path.parent)), ["kinds", "yard.xml"])
        self.expect_title("Yard •")
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)

        self.path.chmod(0o444)
        self.window.press("Save")
        self.save_as(copy := self.folder / "copy.xml")
        self.expect_title("Yard")
        self.assertEqual((self.path.read_text(), copy.read_text()), (SCENARIO, SCENARIO + "\n"))
        self.assertEqual((self.folder / "kinds/pups.xml").read_text(), LIBRARY)
        self.assertEqual(self.drafts(), [])

        self.path.unlink()
        self.window.press("Start Page")
        self.window.find("copy.xml", "push button")
        self.assertIsNone(self.window.look_for("yard.xml", "push button"))

    def test_changes_on_disk_are_noticed_and_not_overwritten_unasked(self):
        self.launch(self.path)
        self.expect_title("Yard")
        self.path.write_text(mine := SCENARIO.replace("Yard", "Park"))
        self.window.press("Reload")
        self.expect_title("Park")

        self.path.write_text(theirs := SCENARIO.replace("Yard", "Beach"))
        self.window.press("Keep Mine")
        self.expect_title("Park •")
        self.window.press("Save")
        self.answer("Replace the Changed File?", "Cancel")
        self.assertEqual(self.path.read_text(), theirs)
        self.window.press("Save")
        self.answer("Replace the Changed File?", "Replace")
        self.expect_title("Park")
        self.assertEqual(self.path.read_text(), mine)
        self.assertFalse(self.window.says("on disk"))

        self.path.unlink()
        self.window.expect("“yard.xml” is no longer on disk.")
        self.window.press("Save Again")
        self.expect_title("Park")
        self.assertEqual(self.path.read_text(), mine)

    def test_a_library_that_changes_on_disk_is_noticed(self):
        self.launch(self.path)
        self.expect_title("Yard")
        self.library.unlink()
        self.window.expect("“pups.xml” is no longer on disk.")
        self.window.press("Keep Mine")
        self.library.write_text(theirs := LIBRARY + "<!-- theirs -->")
        self.window.expect("“pups.xml” has changed on disk.")
        self.window.press("Save")
        self.answer("Replace the Changed File?", "Cancel")
        self.window.press("Reload")
        self.expect_title("Yard")
        self.assertEqual(self.library.read_text(), theirs)

    def test_what_is_still_being_typed_is_saved_or_asked_about(self):
        self.launch(self.path)
        self.window.press("Scenario settings")
        self.window.click("scenario title", "text", down=0.3)
        desktop.xdotool("key", "End", "s", "ctrl+s", "exclam", "ctrl+s")
        wait_for(lambda: 'title="Yards!"' in self.path.read_text(), "the title")

        self.window.click("scenario notes", "text", down=0.3)
        desktop.xdotool("key", "x", "ctrl+q")
        self.choose("Save Changes?", "Save")
        self.assertEqual(self.window.process.wait(30), 0)
        self.assertRegex(self.path.read_text(), r"<notes>\s*x\s*</notes>")

    def test_a_refused_value_holds_up_closing_once(self):
        self.launch(self.path)
        self.window.press("Scenario settings")
        self.window.click("world width", "text", down=0.3)
        desktop.xdotool("key", "ctrl+a", "x", "ctrl+q")
        wait_for(lambda: self.window.toasts("“x”"), "the refusal")
        desktop.xdotool("key", "ctrl+q")
        self.assertEqual(self.window.process.wait(30), 0)

    def test_a_deleted_scenario_is_recovered_beside_a_changed_library(self):
        self.launch(self.path)
        self.expect_title("Yard")
        self.library.unlink()
        self.window.press("Keep Mine")
        wait_for(lambda: any("extends" in d.read_text() for d in self.drafts()), "the draft")
        self.window.stop()
        self.path.unlink()
        self.library.write_text("<library/>")

        self.launch()
        self.window.press("Recover…")
        self.answer("Recover Unsaved Work?", "Recover")
        self.expect_title("Yard •")
        self.window.press("Save")
        asked = "Replace the Changed File?"
        self.save_as(self.path, until=lambda: self.window.windows(asked))
        self.answer(asked, "Replace")
        self.expect_title("Yard")
        self.assertEqual((self.path.read_text(), self.library.read_text()), (SCENARIO, LIBRARY))

    def test_an_unknown_example_lists_those_there_are(self):
        result = subprocess.run([APP, "--example", "cow"], capture_output=True, text=True)
        self.assertEqual(result.returncode, 2)
        self.assertIn("Choose from: dog-world", result.stderr)


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
