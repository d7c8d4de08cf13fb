"""Does a whole piece of work by keys alone, and listens to where the focus goes."""

import unittest
import xml.etree.ElementTree as ElementTree

from desktop import WindowCase, desktop, wait_for

STARTLE = """<scenario title="Startle" duration="50s" step="1s">
  <world width="20" height="12"/>
  <agent name="Ann" x="3" y="4"><emotion name="fear" threshold="0.5" decay="0"/></agent>
  <measure name="peak" peak="Ann.fear"/>
  <experiment name="rise" seeds="1">
    <vary path="Ann.fear.rise" low="0" high="2" count="3"/>
  </experiment>
</scenario>
"""

MOST_STOPS = 120  # more than any page here has


class KeyboardTest(WindowCase):
    def open(self, *arguments):
        import pyatspi

        self.focus, self.n_moves = None, 0
        pyatspi.Registry.registerEventListener(self.on_focus, "object:state-changed:focused")
        self.addCleanup(
            pyatspi.Registry.deregisterEventListener, self.on_focus, "object:state-changed:focused"
        )
        self.launch(*arguments)
        self.window.find("fear threshold", "slider")
        wait_for(desktop.focused_title, "the window's turn")

    def on_focus(self, event):
        if event.detail1:
            self.focus, self.n_moves = event.source, self.n_moves + 1

    def heard(self):
        from gi.repository import GLib

        while GLib.MainContext.default().iteration(False):
            pass
        return self.n_moves

    def move(self, key):
        """Presses a key that must move the focus, and gives the name of where it went."""
        before = self.heard()
        desktop.xdotool("key", key)
        wait_for(lambda: self.heard() > before, f"{key} to move the focus")
        return self.focus.name

    def go(self, key, name):
        passed = []
        while name not in passed:
            self.assertLess(len(passed), MOST_STOPS, f"{key} never reaches {name}: {passed}")
            passed.append(self.move(key))
        return passed

    def enter(self, text):
        desktop.xdotool("type", text)
        desktop.xdotool("key", "Return")

    def expect(self, label):
        self.window.find(label, "label")

    def saved(self, is_ready):
        def save():
            desktop.xdotool("key", "ctrl+s")
            root = ElementTree.parse(self.path).getroot()
            return [root] if is_ready(root) else None

        return wait_for(save, "the change to be in the file")[0]

    def open_table(self, title):
        self.move("ctrl+t")
        wait_for(lambda: desktop.focused_title() == title, "the table")
        wait_for(lambda: self.heard() and self.window.labels(self.focus), "a row's turn")

    def expect_row(self, *cells):
        wait_for(lambda: self.heard() and self.window.labels(self.focus)[:2] == list(cells), cells)

    def leave_table(self):
        desktop.xdotool("key", "Return")
        wait_for(lambda: desktop.focused_title().startswith("Startle"), "the table to close")

    def test_a_scene_is_built_tuned_and_swept(self):
        self.path = self.folder / "startle.xml"
        self.path.write_text(STARTLE)
        self.open(self.path)

        self.go("F6", "World")
        desktop.xdotool("key", "Right", "Right", "Up")
        self.saved(lambda root: root.find("agent[@x='3.5'][@y='4.25']") is not None)
        self.go("shift+Tab", "Draw walls")
        self.go("space", "World")
        desktop.xdotool("key", "Return")
        self.saved(lambda root: root.find("wall") is not None)
        self.go("shift+Tab", "Find a kind to add")
        self.enter("bowl")
        self.saved(lambda root: root.find("object[@kind='bowl']") is not None)
        cast = self.window.find("In the scene", "list").querySelection()
        wait_for(lambda: cast.isChildSelected(1), "the run with the bowl, which is then selected")
        self.go("F6", "World")
        desktop.xdotool("key", "Prior")
        self.window.find("fear threshold", "slider")

        self.go("F6", "Intensity chart")
        chart = self.focus
        desktop.xdotool("key", "Next", "Right")
        wait_for(lambda: chart.description.startswith("0:11"), "a fifth and a fiftieth of 50 s")
        self.go("F6", "Scenario settings")
        self.go("Tab", "fear threshold value")
        self.enter("0.2")
        self.saved(lambda root: root.find("agent/emotion[@threshold='0.2']") is not None)
        self.go("Tab", "Stir fear up")
        desktop.xdotool("key", "space")
        self.saved(lambda root: root.find("at[@time='11s']/stir") is not None)

        story = self.window.find("Story", "list")
        wait_for(lambda: "0:11" in self.window.labels(story), "the run with the stir")
        self.open_table("Intensity")
        desktop.xdotool("key", "Down", "Down")
        self.expect_row("Time: 0:13", "Ann fear: 0.25, on")
        self.leave_table()
        wait_for(lambda: self.window.value("Time").currentValue == 13, "the row's time")

        desktop.xdotool("key", "alt+4")
        self.go("F6", "Experiments kept in the scenario")
        self.go("Tab", "Start")
        desktop.xdotool("key", "space")
        self.expect("Click a point to open its run.")
        self.go("Tab", "Plot")
        self.expect("3 runs")
        self.open_table("peak (peak)")
        desktop.xdotool("key", "End")
        self.leave_table()
        self.saved(lambda root: root.find("agent/emotion[@rise='2']") is not None)

    def test_neither_the_story_nor_the_source_holds_the_focus(self):
        self.open("--example", "dog-world")
        self.go("F6", "Story")
        self.assertLessEqual(len(self.go("Tab", "Scenario settings")), 5)
        self.assertLessEqual(len(self.go("shift+Tab", "Expectations")), 3)

        self.assertEqual(self.move("alt+3"), "Source text")
        self.assertEqual(self.move("F6"), "World")
        self.assertEqual(self.move("shift+F6"), "Source text")
        self.move("ctrl+Tab")
        self.assertIn("Save", self.go("Tab", "Source text"))
        self.assertEqual(desktop.focused_title(), "Dog World")


if __name__ == "__main__":
    unittest.main()
