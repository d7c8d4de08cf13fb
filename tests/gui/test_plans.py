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
  <agent name="Ann" label="Little Ann" kind="pet" x="3" y="3"/>
  <agent name="Bob" x="9" y="3"/>
</scenario>
"""


def sketch(element):
    inside = " ".join(sketch(child) for child in element)
    return f"{element.tag}[{inside}]" if inside else element.tag


class PlansTest(WindowCase):
    def open(self, text):
        self.launch_text(text)
        self.window.find("World", "image")
        desktop.xdotool("key", "alt+2")

    def tile(self, name):
        tile = self.window.find(name, "push button")
        self.window.place(tile)
        return tile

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
        self.open(SCENARIO)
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
        self.open(SCENARIO)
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

    def test_an_include_counts_before_it_is_saved(self):
        """On disk the library lacks the kind, so the scenario loads only with the unsaved one."""
        (self.folder / "kinds.xml").write_text("<library></library>")
        start = '<scenario><include file="kinds.xml"/><agent name="Ann"'
        self.open(start + "/></scenario>")
        desktop.xdotool("key", "alt+3")
        source = self.window.find("Source text", "text").queryEditableText()
        source.insertText(len(start), kind := ' kind="pet"', len(kind))
        desktop.click(self.window.place(self.window.find("File to edit", "combo box")))
        self.window.find("kinds.xml", "label")
        desktop.xdotool("sleep", 0.3, "key", "Down", "Return")
        text = self.window.find("Source text", "text")
        wait_for(lambda: text.queryText().getText(0, 9) == "<library>", "the library")
        pet = '<kind name="pet"><goal name="rest"/></kind>'
        text.queryEditableText().insertText(9, pet, len(pet))

        desktop.xdotool("key", "alt+2")
        self.tile("Goal · from pet: rest")
        self.window.press("Add Plan")
        self.tile("Plan 1: plan to rest")
        self.assertFalse(self.window.toasts("until the errors"))
        self.assertEqual(sketch(self.saved_agent("Ann")), "agent[plan]")


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
