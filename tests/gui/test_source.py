"""Works the source pane as an author would."""

import unittest

from desktop import WindowCase, desktop, wait_for

SCENARIO = """<scenario title="Yard" duration="5s">
  <include file="kinds.xml"/>
  <agent name="Ann" kind="talker" x="3" y="6"/>
  <agent name="Bob" x="17" y="6">
    <emotion name="fear" threshold="0.4"/>
  </agent>
</scenario>
"""
LIBRARY = """<?xml version="1.0" encoding="ISO-8859-1"?>
<library>
  <kind name="talker">
    <goal name="talk"/>
    <plan goal="talk"><say text="Olé"/></plan>
  </kind>
</library>
""".replace(
    "\n", "\r\n"
)


class SourceTest(WindowCase):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "yard.xml"
        self.library = self.folder / "kinds.xml"
        self.path.write_text(SCENARIO)
        self.library.write_bytes(LIBRARY.encode("latin-1"))
        self.launch(self.path)
        self.window.expect("Olé")
        self.window.press("Source", "page tab")
        self.editor = self.window.find("Source text", "text")
        wait_for(lambda: self.editor.queryComponent().getSize()[0] > 0, "the source to show")

    def text(self):
        return self.editor.queryText().getText(0, -1)

    def expect_text(self, part):
        wait_for(lambda: part in self.text(), part)

    def expect_cursor(self, offset):
        wait_for(lambda: self.editor.queryText().caretOffset == offset, f"the cursor at {offset}")

    def select(self, part):
        """By the search bar, which leaves the match selected in the editor."""
        desktop.xdotool("sleep", 0.7, "key", "ctrl+f", "sleep", 0.7, "type", part)
        self.window.expect("1 of 1")
        desktop.xdotool("key", "Escape")

    def complete(self, typed, help_on_first):
        """GtkSourceView 5.18 shows no list if the last key comes hard on the one before."""
        desktop.xdotool("type", typed[:-1])
        wait_for(lambda: typed[:-1] in self.text(), "the first letters")
        desktop.xdotool("sleep", 0.3, "type", typed[-1])
        self.window.expect(help_on_first)
        desktop.xdotool("key", "Return")

    def save(self):
        self.window.find("Yard •", "frame")
        desktop.xdotool("key", "ctrl+s")
        self.window.find("Yard", "frame")

    def test_a_mistake_is_listed_saved_and_undone(self):
        self.select("threshold")
        self.window.expect("The level at which it turns on.")
        desktop.xdotool("key", "Left", "Delete")
        self.window.expect("This is the last run that worked.")
        self.window.expect("Olé")
        self.save()
        self.assertEqual(self.path.read_text(), SCENARIO.replace("threshold", "hreshold"))

        desktop.xdotool("key", "ctrl+Home")
        self.expect_cursor(0)
        problems = self.window.find("Problems", "list")
        self.assertIn("Line 5", self.window.labels(problems))
        desktop.click(self.window.point(problems[0]))
        self.expect_cursor(SCENARIO.index("threshold"))

        desktop.xdotool("key", "ctrl+z")
        wait_for(lambda: self.text() == SCENARIO, "the text as it was")
        self.expect_only_problem("The threshold of “fear” cannot be reached")

        self.select("emotion name")
        desktop.xdotool("key", "Home", "shift+End", "Delete")
        wait_for(lambda: not self.window.look_for("Problems", "list"), "the list to go")

    def expect_only_problem(self, start):
        def is_alone():
            problems = self.window.find("Problems", "list")
            labels = self.window.labels(problems)
            return problems.childCount == 1 and any(text.startswith(start) for text in labels)

        wait_for(is_alone, start)

    def test_a_screen_reader_can_ask_about_coloured_text(self):
        self.select("threshold")
        text = self.editor.queryText()
        for offset in range(0, len(SCENARIO), 7):
            _, start, end = text.getAttributeRun(offset, True)
            self.assertLessEqual(start, end)
        self.assertEqual(self.text(), SCENARIO)

    def test_completion_and_selection(self):
        self.select('0.4"/>')
        desktop.xdotool("key", "End", "Return")
        self.complete("<goa", "Something that the agent can want.")
        self.complete(" na", "Case does not matter.")
        desktop.xdotool("type", "hide")
        desktop.xdotool("key", "End")
        self.complete(' when="fear.o', "Whether it is on.")
        desktop.xdotool("type", '"/>')
        self.expect_text('0.4"/>\n    <goal name="hide" when="fear.on"/>\n  </agent>')

        self.window.press("Scene", "page tab")
        cast = self.window.find("In the scene", "list").querySelection()
        wait_for(lambda: cast.isChildSelected(1), "Bob to be selected")
        cast.selectChild(0)
        self.window.press("Source", "page tab")
        self.expect_cursor(SCENARIO.index('<agent name="Ann"'))

    def test_an_include_is_edited_run_and_saved(self):
        self.window.click("File to edit", "combo box")
        self.window.expect("kinds.xml")
        desktop.xdotool("key", "Down", "Return")
        self.expect_text("<library>")
        self.select("</plan>")
        desktop.xdotool("key", "Left", "Return", "type", '<say text="Hello, you."/>')
        self.window.expect("Hello, you.")
        self.assertEqual(self.library.read_bytes(), LIBRARY.encode("latin-1"))

        self.save()
        edited = LIBRARY.replace("</plan>", '\r\n      <say text="Hello, you."/></plan>')
        self.assertEqual(self.library.read_bytes(), edited.encode("latin-1"))
        self.assertEqual(self.path.read_text(), SCENARIO)

        self.window.press("Undo")
        wait_for(lambda: "you." not in self.text(), "the include's own undo")
        self.window.find("Yard •", "frame")
        self.window.press("Redo")
        self.window.find("Yard", "frame")
        desktop.xdotool("key", "ctrl+r")
        wait_for(lambda: self.text() == SCENARIO, "the scenario, reloaded")
        desktop.xdotool("key", "ctrl+f", "ctrl+q")
        self.assertEqual(self.window.process.wait(30), 0)


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
