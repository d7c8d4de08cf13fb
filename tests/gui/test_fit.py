"""On a screen of 1366 by 768, large text leaves the window whole and no label cut short."""

import os
import signal
import subprocess
import unittest
import unittest.mock

from desktop import EVERYTHING, SOURCE_ROOT, WindowCase, wait_for

# Nothing below these is a tab.
NO_TABS = ["page tab list", "list", "push button"]


class FitTest(WindowCase):
    def open(self, locale, scale, *arguments):
        if locale != "C" and not (self.folder / locale).exists():
            command = ["localedef", "-i", locale, "-f", "ISO-8859-1", self.folder / locale]
            subprocess.run(command, check=True)
        self.report = self.folder / "cut"
        (self.folder / "resources").write_text(f"Xft.dpi: {96 * scale:.0f}\n")
        modules = os.environ.get("TEMPER_PRELOAD", ""), os.environ["TEMPER_CUT_TEXT_MODULE"]
        with unittest.mock.patch.dict(
            os.environ,
            LOCPATH=str(self.folder),
            LC_ALL="C.UTF-8" if locale == "C" else locale,
            XENVIRONMENT=str(self.folder / "resources"),
            TEMPER_PRELOAD=" ".join(modules),
            TEMPER_CUT_TEXT=str(self.report),
        ):
            self.launch(*arguments)

    def cut_text(self):
        self.report.unlink(missing_ok=True)
        self.window.process.send_signal(signal.SIGUSR1)
        wait_for(self.report.exists, "the list of what is cut short")
        return self.report.read_text().splitlines()

    def tab_bars(self):
        """The benches, the story's tabs and the inspector's, once the last has been filled."""
        bars = [list(n) for r, _, n in self.window.controls(closed=NO_TABS) if r == NO_TABS[0]]
        return bars if len(bars) == 3 and self.window.look_for("Ann", "label") else None

    def check_every_page(self, locale, scale):
        import pyatspi

        self.open(locale, scale, EVERYTHING)
        cut = {}
        for bar in wait_for(self.tab_bars, "the tabs"):
            for tab in bar[1:] + bar[:1]:
                tab.queryAction().doAction(0)
                wait_for(lambda: tab.getState().contains(pyatspi.STATE_SELECTED), tab.name)
                cut[tab.name] = self.cut_text()
        self.assertEqual(len(cut), 15)
        self.assertEqual({page: texts for page, texts in cut.items() if texts}, {})

    def test_english_at_one_and_a_half(self):
        self.check_every_page("C", 1.5)

    def test_german_at_one_and_a_half(self):
        self.check_every_page("de_DE", 1.5)

    def test_german_at_one_and_a_quarter(self):
        self.check_every_page("de_DE", 1.25)

    def test_german_at_the_usual_size(self):
        self.check_every_page("de_DE", 1)

    def test_the_lessons_with_their_wide_notes_in_high_contrast(self):
        lessons = sorted(SOURCE_ROOT.glob("data/lessons/*.xml"))
        cut = {}
        for lesson in lessons:
            with unittest.mock.patch.dict(os.environ, ADW_DEBUG_HIGH_CONTRAST="1"):
                self.open("de_DE", 1.5, lesson)
            self.window.place(self.window.find("Notizen", "label"))
            # The header may shorten a scenario's title.
            cut[lesson.name] = [t for t in self.cut_text() if not t.startswith("Lektion ")]
            self.window.stop()
        self.assertNotEqual(lessons, [])
        self.assertEqual({name: texts for name, texts in cut.items() if texts}, {})

    def test_text_that_cannot_fit_is_noticed(self):
        name = "Ann" * 20
        path = self.folder / "long.xml"
        path.write_text(f'<scenario><agent name="{name}"/></scenario>')
        self.open("C", 3, path)
        self.window.find(name, "label")
        cut = self.cut_text()
        self.assertRegex(cut[0], "a window needs")
        self.assertIn(name, cut)


if __name__ == "__main__":
    unittest.main()
