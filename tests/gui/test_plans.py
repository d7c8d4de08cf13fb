"""Works the plan editor as a user would. The program is named by TEMPER_APP."""

import unittest
from xml.etree import ElementTree

from desktop import WindowCase, desktop, wait_for

SCENARIO = """<scenario title="Pets" duration="20s">
  <kind name="pet">
    <goal name="rest" priority="0.4"/>
    <plan name="nap" goal="rest">
      <wait for="0.1s"/>
      <parallel><jump for="10s"/><achieve goal="stroll"/></parallel>
      <say text="done"/>
    </plan>
    <plan name="amble" goal="stroll"><wander for="10s"/></plan>
  </kind>
  <agent name="Ann" kind="pet" x="3" y="3"/>
  <agent name="Bob" x="9" y="3"/>
</scenario>
"""


def sketch(element):
    inside = " ".join(sketch(child) for child in element)
    return f"{element.tag}[{inside}]" if inside else element.tag


class PlansTest(WindowCase):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "pets.xml"
        self.path.write_text(SCENARIO)
        self.launch(self.path)
        self.window.find("World", "image")
        desktop.xdotool("key", "alt+2")

    def tile(self, name):
        tile = self.window.find(name, "push button")
        wait_for(lambda: self.window.point(tile, 1) != self.window.point(tile, 0), "its place")
        return tile

    def saved(self):
        before = self.path.read_text()
        desktop.xdotool("key", "ctrl+s")
        wait_for(lambda: self.path.read_text() != before, "the save")
        return self.path.read_text()

    def saved_agent(self, name):
        return ElementTree.fromstring(self.saved()).find(f"agent[@name='{name}']")

    def expect_lit(self, lit, dark):
        import pyatspi

        self.tile(lit[0])
        buttons = {name: n for role, name, n in self.window.controls() if role == "push button"}
        tiles = {name: buttons[name] for name in lit + dark}

        def is_lit(name):
            tiles[name].clearCache()
            return tiles[name].getState().contains(pyatspi.STATE_BUSY)

        wait_for(lambda: [name for name in tiles if is_lit(name)] == lit, f"{lit} to be lit")

    def test_light_rearrange_undo_and_revert(self):
        self.expect_lit(["wait"], ["jump", "wander"])
        desktop.xdotool("key", "period", "period")
        self.expect_lit(["jump", "wander"], ["wait"])

        desktop.drag(
            self.window.point(self.tile("say “done”")),
            self.window.point(self.tile("wait"), down=0.1),
        )
        self.tile("Plan 1 · changed from pet: nap")
        self.assertEqual(
            sketch(self.saved_agent("Ann")), "agent[plan[say wait parallel[jump achieve]]]"
        )

        desktop.xdotool("key", "--delay", 0, "alt+Down", "alt+Right", "Up", "Delete")
        self.assertEqual(sketch(self.saved_agent("Ann")), "agent[plan[wait]]")
        desktop.xdotool("key", "ctrl+z")
        self.assertEqual(
            sketch(self.saved_agent("Ann")), "agent[plan[wait parallel[say jump achieve]]]"
        )

        self.window.press("Revert to the kind")
        self.tile("Plan 1 · from pet: nap")
        self.assertEqual(sketch(self.saved_agent("Ann")), "agent")
        desktop.xdotool("key", *["ctrl+z"] * 4)
        self.assertEqual(self.saved(), SCENARIO)

    def test_build_a_plan_from_nothing(self):
        desktop.click(self.window.point(self.window.find("Agent", "combo box")))
        desktop.xdotool("sleep", 0.3, "key", "Down", "Return")
        self.window.find("No Goals Yet", "label")
        desktop.click(self.window.point(self.window.find("Add Goal", "push button")))
        self.window.find("Name of the new goal", "text")
        desktop.xdotool("type", "greet Ann")
        desktop.xdotool("key", "Return")
        self.tile("Plan 1: plan to greet Ann")
        for step in ("repeat", "say"):
            desktop.xdotool("key", "Insert")
            self.window.press(f"Add {step}")
            self.window.find(f"{step} {'text' if step == 'say' else 'times'}", "text")
        desktop.xdotool("key", "Return", "ctrl+a", "type", "Hi <you>")
        desktop.xdotool("key", "Return")
        self.tile("say “Hi <you>”")

        bob = self.saved_agent("Bob")
        self.assertEqual(sketch(bob), "agent[goal plan[repeat[say]]]")
        self.assertEqual(bob.find(".//say").get("text"), "Hi <you>")
        desktop.xdotool("key", "ctrl+q")
        self.assertEqual(self.window.process.wait(30), 0)


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
