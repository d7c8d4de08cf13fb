"""What users write stays text in the window. Read as markup, it would raise a fatal warning."""

import unittest
from xml.sax.saxutils import escape

from desktop import WindowCase, desktop, wait_for

ODD = "<b>&\"%s%n'=a_b"
SCENARIO = """<scenario title="T@" duration="5s">
  <notes>N@</notes>
  <trait name="odd" label="R@" play="5"/>
  <place name="den" label="D@"/>
  <agent name="A" label="A@">
    <emotion name="e" label="E@" start="1" story="{self} S@"/>
    <belief name="b" label="B@"/>
    <body thirst_feelings="F@, b, c, d, e, f"/>
    <profile traits="odd"/>
    <mood/>
    <amygdala/>
    <repertoire>
      <will name="w" label="W@"/><atom name="m" label="M@"><serves will="w"/></atom>
    </repertoire>
    <goal name="g" label="G@" when="e.on"/>
    <plan name="p" goal="g" label="P@"><motive primary="play"/><say text="Y@"/><improvise/></plan>
  </agent>
  <expect name="holds" label="X@" always="A.e.on"/>
</scenario>
""".replace(
    "@", escape(ODD, {'"': "&quot;"})
)


class TextTest(WindowCase):
    def expect_text(self, text):
        def is_shown():
            return any(text in name for _, name, _ in self.window.controls())

        wait_for(is_shown, text)

    def test_labels_on_every_page(self):
        self.launch_text(SCENARIO, f"{ODD}.xml")
        wait_for(lambda: "T" + ODD in desktop.focused_title(), "the title")
        self.expect_text(f"A{ODD} S{ODD}")
        for tab, initial in ("Gauges", "E"), ("Wills", "W"), ("Mind", "G"), ("Why", "G"):
            self.window.press(tab, "page tab")
            self.expect_text(initial + ODD)
        for tab in "Mood", "Body", "Motives", "Details":
            self.window.press(tab, "page tab")
        desktop.xdotool("key", "alt+2")
        self.expect_text("P" + ODD)
        desktop.xdotool("key", "alt+5", "key", "alt+4")
        self.window.press("Expectations", "page tab")
        self.expect_text("X" + ODD)

    def test_an_error_that_quotes_it(self):
        self.launch_text(
            SCENARIO.replace('duration="5s"', 'duration="Q&lt;b>&amp;%n"'), f"{ODD}.xml"
        )
        self.expect_text("“Q<b>&%n” is not a number")


if __name__ == "__main__":
    unittest.main()
