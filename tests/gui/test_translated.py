"""The window in German saves what the window in English saves."""

import os
import pathlib
import shutil
import subprocess
import unittest
import unittest.mock

from desktop import WindowCase, desktop

DOG_WORLD = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"], "data/examples/dog-world.xml")


class Translated(WindowCase):
    def tune_and_save(self, locale, title, slider):
        path = self.folder / f"{locale}.xml"
        shutil.copy(DOG_WORLD, path)
        with unittest.mock.patch.dict(os.environ, LOCPATH=str(self.folder), LC_ALL=locale):
            self.launch(str(path))
        self.window.value(slider).currentValue = 0.75
        self.window.find(f"{title} •", "frame")
        desktop.xdotool("key", "ctrl+s")
        self.window.find(title, "frame")
        self.window.stop()
        return path.read_text()

    def test_a_saved_file_is_the_same(self):
        command = ["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / "de_DE"]
        subprocess.run(command, check=True)
        german = self.tune_and_save("de_DE", "Hundewelt", "Angst schwelle")
        self.assertEqual(
            german, DOG_WORLD.read_text().replace('threshold="0.45"', 'threshold="0.75"', 1)
        )
        self.assertEqual(german, self.tune_and_save("C.UTF-8", "Dog World", "fear threshold"))


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
