"""The window shows German and Spanish, and saves what the window in English saves."""

import os
import pathlib
import subprocess
import tempfile
import unittest
import unittest.mock

from desktop import WindowCase, desktop, wait_for

EXAMPLES = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"], "data/examples")

WALKER = """<scenario duration="5s">
  <agent name="Ann" x="2" y="2">
    <body/>
    <goal name="roam"/>
    <plan goal="roam"><wait/></plan>
  </agent>
</scenario>
"""


class Translated(WindowCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.locales = tempfile.TemporaryDirectory()
        cls.addClassCleanup(cls.locales.cleanup)
        for locale in ("de_DE", "es_ES"):
            command = ["localedef", "-i", locale, "-f", "ISO-8859-1"]
            subprocess.run([*command, pathlib.Path(cls.locales.name, locale)], check=True)

    def open(self, locale, text):
        with unittest.mock.patch.dict(os.environ, LOCPATH=self.locales.name, LC_ALL=locale):
            self.launch_text(text, f"{locale}.xml")

    def test_a_tuned_file_is_the_same(self):
        text = (EXAMPLES / "dog-world.xml").read_text()
        tuned = text.replace('threshold="0.45"', 'threshold="0.75"', 1)
        for locale, title, slider in [
            ("de_DE", "Hundewelt", "Angst schwelle"),
            ("es_ES", "Mundo de perros", "miedo umbral"),
        ]:
            self.open(locale, text)
            self.window.value(slider).currentValue = 0.75
            self.window.find(f"{title} •", "frame")
            self.assertEqual(self.saved(), tuned)
            self.window.stop()

    def test_choices_and_steps_are_shown_translated_and_written_in_english(self):
        for locale, tab, setting, choice, tile, step in [
            ("de_DE", "Körper", "Körper geschlecht", "weiblich", "warten", "springen hinzufügen"),
            ("es_ES", "Cuerpo", "cuerpo sexo", "femenino", "esperar", "Añadir saltar"),
        ]:
            self.open(locale, WALKER)
            self.window.press(tab, "page tab")
            choices = self.window.find(setting, "combo box")
            desktop.click(self.window.place(choices))
            desktop.xdotool("sleep", 0.3, "key", "End", "Return")
            self.expect_saved('<body sex="female"/>')
            self.assertIn(choice, self.window.labels(choices))

            desktop.xdotool("key", "alt+2")
            self.window.find(tile, "push button")
            desktop.xdotool("key", "Down", "Down", "Insert")
            self.window.press(step)
            self.expect_saved("<jump")
            self.window.stop()

    def test_the_spanish_bar_of_plans_fits(self):
        """Beside the longest of the examples' names."""
        self.open("es_ES", (EXAMPLES / "hostage.xml").read_text())
        self.window.press("Planes", "page tab")
        first, last = self.window.find("Agente", "combo box"), self.window.find("+ Paso", "label")
        self.assertAlmostEqual(self.window.place(first)[1], self.window.place(last)[1], delta=3)

    def test_the_title_of_the_chart_goes_before_its_buttons_shorten(self):
        """In English, since this screen gives the longer languages icons, which need less room."""
        self.launch(EXAMPLES / "hostage.xml")
        self.window.find("Intensity", "label")
        future = self.window.find("Hide Future", "push button")

        def width():
            return self.window.point(future, 1)[0] - self.window.point(future, 0)[0]

        whole = width()
        self.window.press("Plans", "page tab")
        self.window.press("Why", "page tab")
        wait_for(lambda: self.window.look_for("Intensity", "label") is None, "the title to go")
        wait_for(lambda: width() == whole, "the button's whole width")


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
