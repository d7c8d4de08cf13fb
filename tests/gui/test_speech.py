"""What a screen reader is told, besides names, of things that are otherwise only seen."""

import unittest

from desktop import WindowCase, desktop, wait_for

# GTK 4.8 has no announcements, and the window's name stands in for them.
NEWS = ["object:announcement", "object:property-change:accessible-name"]


class SpeechTest(WindowCase):
    def setUp(self):
        import pyatspi

        super().setUp()
        self.news = []
        self.frame = None
        pyatspi.Registry.registerEventListener(self.on_news, *NEWS)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, self.on_news, *NEWS)
        self.launch("--example", "dog-world")
        self.window.find("fear threshold", "slider")
        self.frame = self.window.find("Dog World", "frame")
        wait_for(desktop.focused_title, "the window's turn")

    def on_news(self, event):
        if event.source == self.frame:
            self.news.append(event.any_data)

    def expect_news(self, words):
        def is_heard():
            self.window.windows()  # which takes in the events
            return any(words in news for news in self.news)

        wait_for(is_heard, f"news of {words}")

    def test_results_and_refusals_are_announced(self):
        self.window.press("Expectations", "page tab")
        self.expect_news("5 of 5 met")
        self.window.value("fear threshold").currentValue = 0.7
        self.expect_news("1 of 5 met")

        self.window.type_in("fear threshold value", "7")
        self.expect_news("out of range")
        self.window.find("Dog World •", "frame")

    def test_icon_buttons_are_not_labelled_by_their_icons(self):
        import pyatspi

        for name in "Rewind", "Pin Max", "Reset fear threshold":
            relations = self.window.find(name, "push button").getRelationSet()
            self.assertNotIn(pyatspi.RELATION_LABELLED_BY, [r.getRelationType() for r in relations])


if __name__ == "__main__":
    unittest.main()
