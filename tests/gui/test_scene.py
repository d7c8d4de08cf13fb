"""Builds a scene with pointer and keys, and checks the file and the run that come of it."""

import os
import pathlib
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

from desktop import Window, WindowCase, desktop, wait_for


def cli(*arguments):
    command = [os.environ["TEMPER_CLI"], *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True)


class SceneTest(WindowCase):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "scene" / "chase.xml"
        self.path.parent.mkdir()

    def spot(self, x, y):
        """The point of the screen for a place in a 20 by 12 world that is fitted to the view."""
        view = self.window.find("World", "image")
        left, top = self.window.point(view, 0, 0)
        right, bottom = self.window.point(view, 1, 1)
        scale = min((right - left - 24) / 20, (bottom - top - 24) / 12.7)
        return (
            round((left + right) / 2 + (x - 10) * scale) + Window.FRAME,
            round((top + bottom) / 2 + (6.35 - y) * scale) + Window.FRAME,
        )

    def expect_in_scene(self, *names):
        cast = self.window.find("In the scene", "list")
        wait_for(lambda: self.window.labels(cast) == list(names), f"the scene to hold {names}")

    def choose_file(self, title, path):
        wait_for(lambda: desktop.focused_title() == title, title)
        desktop.xdotool("sleep", 0.5, "key", "ctrl+a", "type", path)
        # GTK 4.22 can leave the end of a folder's name, which it completed, after the cursor.
        desktop.xdotool("sleep", 0.5, "key", "shift+End", "key", "Delete")
        desktop.xdotool("sleep", 0.5, "key", "Return")
        wait_for(lambda: desktop.focused_title() != title, "the dialog to close")

    def saved(self):
        wait_for(lambda: desktop.focused_title().endswith("•"), "a change")
        desktop.xdotool("key", "ctrl+s")
        wait_for(lambda: not desktop.focused_title().endswith("•"), "the save")
        return ElementTree.parse(self.path).getroot()

    def expect_story_of_the_file(self):
        told = cli("run", self.path).stdout.splitlines()
        wait_for(lambda: self.window.story() == told, "the window to tell the file's story")
        return " ".join(told)

    def assert_near(self, element, **expected):
        for name, value in expected.items():
            self.assertAlmostEqual(float(element.get(name)), value, delta=0.3, msg=name)

    def test_cat_and_mouse_from_an_empty_world(self):
        self.launch()
        self.window.press("New Scenario")
        cat = self.window.find("Add cat", "push button")
        desktop.drag(self.window.point(cat), self.spot(4, 8))
        self.expect_in_scene("cat1")
        desktop.xdotool("key", "F2", "type", "Tom")
        desktop.xdotool("key", "Return")
        self.expect_in_scene("Tom")

        self.window.click("Add mouse")
        self.expect_in_scene("Tom", "mouse1")
        self.window.click("Find a kind to add", "entry")
        desktop.xdotool("type", "CHEE")
        desktop.xdotool("key", "Return")
        self.expect_in_scene("Tom", "mouse1", "cheese1")
        desktop.drag(self.spot(10, 6.1), self.spot(14, 3.1))
        desktop.xdotool("key", "Up", "Up", "bracketleft", "bracketleft", "ctrl+d")
        self.expect_in_scene("Tom", "mouse1", "mouse2", "cheese1")
        desktop.xdotool("key", "Delete")
        self.expect_in_scene("Tom", "mouse1", "cheese1")

        self.window.press("Draw walls")
        desktop.drag(self.spot(17, 1), self.spot(17, 5))
        desktop.xdotool("key", "Escape", "ctrl+s")
        self.choose_file("Save Scenario", self.path)
        wait_for(self.path.exists, "the file")

        root = ElementTree.parse(self.path).getroot()
        self.assert_near(root.find("agent[@name='Tom'][@kind='cat']"), x=4, y=8)
        self.assert_near(root.find("agent[@kind='mouse']"), x=14, y=3.5, heading=30)
        self.assert_near(root.find("wall"), x1=17, y1=1, x2=17, y2=5)
        self.assertIn("Tom chases mouse1", self.expect_story_of_the_file())

    def test_a_tile_follows_the_look_of_its_kind(self):
        library = self.folder / "kinds.xml"
        text = '<library><kind name="snack"><look shape="{}"/></kind></library>'
        library.write_text(text.format("box"))
        self.launch_text('<scenario><include file="kinds.xml"/></scenario>')
        self.window.find("Add snack", "push button")
        self.window.click("Find a kind to add", "entry")
        desktop.xdotool("type", "snack")
        wait_for(lambda: not self.window.says("Food and Drink"), "the search")
        library.write_text(text.format("cheese"))
        self.window.expect("Food and Drink")
        self.assertFalse(self.window.says("Other Things"))

    def test_handles_interventions_and_pictures(self):
        self.path.write_text(
            '<scenario duration="20s"><agent name="a" x="5" y="6">'
            '<senses sight="4" angle="180" smell="2" hearing="3"/></agent></scenario>'
        )
        self.launch(self.path)
        self.expect_in_scene("a")
        desktop.drag(self.spot(5, 2), self.spot(8, 3))
        senses = self.saved().find("agent/senses")
        self.assert_near(senses, sight=18**0.5)
        self.assertAlmostEqual(float(senses.get("angle")), 90, delta=5)

        time = self.window.value("Time")
        time.currentValue = 5
        desktop.drag(self.spot(5, 6.2), self.spot(12, 9.2))
        time.currentValue = 10
        desktop.xdotool("key", "Left")
        root = self.saved()
        self.assertEqual([at.get("time") for at in root.findall("at")], ["5s", "10s"])
        self.assert_near(root.find("agent"), x=5, y=6)
        rows = cli("run", self.path, "--csv", "-", "--every", "4s", "--watch", "a.x").stdout
        before, dragged, steered = [float(row.split(",")[1]) for row in rows.split()[2:5]]
        self.assertEqual(before, 5)
        self.assertAlmostEqual(dragged, 12, delta=0.3)
        self.assertAlmostEqual(steered, dragged - 0.5)
        self.expect_story_of_the_file()

        picture = self.folder / "star.png"
        subprocess.run(["convert", "-size", "8x8", "xc:gold", picture], check=True)
        self.window.click("Import a picture")
        desktop.xdotool("sleep", 0.5, "key", "o")
        self.choose_file("Import Picture", picture)
        self.expect_in_scene("a", "star1")
        self.saved()
        picture.unlink()
        moved = pathlib.Path(shutil.move(self.path.parent, self.folder / "moved"))
        self.assertEqual(cli("check", moved / "chase.xml").stderr, "")
        shutil.rmtree(moved / "pictures")
        self.assertIn("warning", cli("check", moved / "chase.xml").stderr)


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
