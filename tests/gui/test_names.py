"""Walks every page, tab, popover and dialog for controls that a screen reader could not name."""

import re
import unittest

from desktop import EVERYTHING, OLD_ROLES, WindowCase, desktop, wait_for

# GTK cannot open a popover that is scrolled out of sight, so no page may need to scroll.
SCREEN_HEIGHT = 2600

# GTK 4.8 calls a widget that has no name by its type.
NAMELESS = re.compile(r"|(Gtk|Adw|Temper)[A-Z]\w*")

# Later versions do not, and an icon is then known by its size.
ICON_WIDTH = 16

# These need a name even where they take no focus.
SHOWN = {"image", "level bar", "progress bar", "combo box", "list"}

# A screen reader reads out what these hold.
ROWS = {"list item", "table row"}

# Whatever is drawn in these is part of their face.
FACES = {"push button", "page tab", "check box", "radio button", "menu item"}

TOOLKIT_DIALOGS = (" > Save Scenario", " > About")


class Node:
    """What the walk needs of an accessible, asked for once."""

    def __init__(self, accessible, closed=()):
        import pyatspi

        self.accessible = accessible
        self.role, self.name = accessible.getRoleName(), accessible.name
        self.role = OLD_ROLES.get(self.role, self.role)
        self.is_named = not NAMELESS.fullmatch(self.name)
        self.is_icon = self.name == "GtkImage" or (
            (self.role, self.name) == ("image", "")
            and accessible.queryComponent().getSize()[0] <= ICON_WIDTH
        )
        self.children = []
        self.takes_focus = self.is_enabled = self.is_folded = False
        if self.role in ("label", "scroll bar"):
            return
        state = accessible.getState()
        self.takes_focus = state.contains(pyatspi.STATE_FOCUSABLE)
        self.is_enabled = state.contains(pyatspi.STATE_SENSITIVE)
        self.is_folded = state.contains(pyatspi.STATE_EXPANDABLE) and not state.contains(
            pyatspi.STATE_EXPANDED
        )
        if not (self.role == "panel" and self.name in closed):
            self.add_children(closed)

    def add_children(self, closed):
        for index in range(self.accessible.childCount):
            if (child := self.accessible.getChildAtIndex(index)) is not None:
                self.children.append(Node(child, closed))
            # The rows of a long list are all alike.
            if sum(node.role in ROWS for node in self.children) == 3:
                break

    def below(self):
        for child in self.children:
            yield child
            yield from child.below()

    def find(self, name, role):
        return next((n for n in self.below() if (n.name, n.role) == (name, role)), None)

    def press(self):
        self.accessible.queryAction().doAction(0)

    def has_words(self):
        return any(node.role == "label" and node.is_named for node in self.below())

    def is_opener(self):
        """A menu button or a drop-down, which GTK makes of a button in a wrapper."""
        return self.role in ("push button", "combo box") and any(
            child.role in FACES for child in self.children
        )

    def needs_name(self):
        if self.role == "scroll pane":
            return self.has_words() and not any(node.takes_focus for node in self.below())
        if self.role in ROWS:
            return not self.has_words()
        if self.is_icon:  # beside words
            return False
        return self.takes_focus or self.role in SHOWN or self.name == "GtkDrawingArea"

    def is_beyond_reach(self, place):
        """In the toolkit's own dialogs, Temper can only name a button by what it says."""
        is_worded_button = self.role in ("push button", "combo box") and self.has_words()
        return place.startswith(TOOLKIT_DIALOGS) and not is_worded_button

    def nameless(self, place=""):
        place = f"{place} > {self.name}" if self.is_named else place
        if self.needs_name() and not self.is_named and not self.is_beyond_reach(place):
            words = [node.name for node in self.below() if node.role == "label"][:2]
            yield f"{place}: {self.role} {self.name} {words}"
        if self.role not in FACES or self.is_opener():
            for child in self.children:
                yield from child.nameless(place)


BENCHES = ["Scene", "Plans", "Source", "Experiments", "Amygdala"]
LOWER_TABS = ["Story", "Why", "Expectations"]
INSPECTOR_TABS = ["Gauges", "Mood", "Wills", "Mind", "Body", "Motives", "Details"]
PAGES = BENCHES + LOWER_TABS + INSPECTOR_TABS + ["Scenario"]


class NamesTest(WindowCase):
    screen = f"1366x{SCREEN_HEIGHT}"

    def setUp(self):
        super().setUp()
        self.faults = set()
        self.opened = set()

    def walk(self, accessible, closed=()):
        from gi.repository import GLib

        def attempt():
            try:
                return Node(accessible, closed)
            except GLib.Error:  # a widget went away under the walk
                return None

        node = wait_for(attempt, "a whole walk")
        self.faults.update(node.nameless())
        return node

    def open_popovers(self, node):
        for opener in [n for n in node.below() if n.is_opener() and n.is_enabled]:
            if opener.name in self.opened:
                continue
            self.assertLess(self.window.point(opener.accessible)[1], SCREEN_HEIGHT, opener.name)
            self.opened.add(opener.name)
            shut = opener.accessible.childCount
            opener.children[0].press()
            wait_for(lambda: opener.accessible.childCount > shut, f"{opener.name} to open")
            self.walk(opener.accessible)
            opener.children[0].press()
            wait_for(lambda: opener.accessible.childCount == shut, f"{opener.name} to close")

    def explore(self, accessible, closed=()):
        node = self.walk(accessible, closed)
        folds = [n for n in node.below() if n.is_folded and not n.is_opener()]
        # The first fold and the last are of different sorts, where there are several.
        for fold in {*folds[:1], *folds[-1:]}:
            fold.press()
            wait_for(lambda: not Node(fold.accessible).is_folded, f"{fold.name} to unfold")
        node = self.walk(accessible, closed) if folds else node
        self.open_popovers(node)
        return node

    def dialog(self, show):
        main = self.frame.accessible
        show()
        frame = wait_for(lambda: [f for f in self.window.windows() if f != main], "a dialog")[0]
        wait_for(lambda: desktop.focused_title() != self.title, "the dialog's turn")
        self.walk(frame)
        desktop.xdotool("key", "Escape")
        wait_for(lambda: self.window.windows() == [main], "the dialog to close")
        wait_for(lambda: desktop.focused_title() == self.title, "the window's turn")

    def compare(self):
        menu = self.frame.find("Pinned runs", "push button")
        menu.children[0].press()

        def buttons():
            return [n for n in self.walk(menu.accessible).below() if "Compare with" in n.name]

        wait_for(buttons, "the pinned run")[0].press()
        self.window.find("Left world", "image")

    def visit(self, page):
        import pyatspi

        tab = self.frame.find(page, "page tab")
        tab.press()
        wait_for(lambda: tab.accessible.getState().contains(pyatspi.STATE_SELECTED), page)
        return self.explore(self.frame.find(page, "panel").accessible)

    def test_every_control_has_a_name(self):
        self.launch(EVERYTHING, is_first_run=True)
        self.window.find("1 warning", "push button")
        self.title = wait_for(desktop.focused_title, "the focus")
        self.window.press("Pin Run")
        self.window.press("Pin Bob")
        root = self.window.windows()[0]
        self.frame = self.explore(root, PAGES)

        for page in LOWER_TABS + INSPECTOR_TABS:
            node = self.visit(page)
            if page == "Mind":
                node.find("Edit Parts", "push button").press()
                self.window.find("Add a goal", "push button")
                self.explore(node.accessible)
        for page in BENCHES[1:]:
            node = self.visit(page)
            if page == "Experiments":
                node.find("Start", "push button").press()
                wait_for(lambda: self.walk(node.accessible).find("Plot", "image"), "the plot")
                self.explore(node.accessible)
        self.dialog(node.find("Surfaces as a table", "push button").press)
        self.dialog(lambda: desktop.xdotool("key", "ctrl+question"))
        self.visit("Scene")
        self.frame.find("Scenario settings", "push button").press()
        self.window.find("Scenario", "label")
        self.walk(self.window.find("Scenario", "panel"))
        self.compare()
        self.walk(root, PAGES)
        self.frame.find("Start Page", "push button").press()
        wait_for(lambda: desktop.focused_title() == "Temper", "the start page")
        self.walk(root, PAGES)
        self.assert_no_faults()

    def assert_no_faults(self):
        self.assertFalse(self.faults, "\n".join(["", *sorted(self.faults)]))

    def choose_about(self):
        desktop.xdotool("key", "F10")
        self.window.press("About Temper", "menu item")

    def test_the_dialogs_too(self):
        path = self.folder / "dialogs.xml"
        path.write_text('<scenario title="Dialogs"><agent name="Ann"/></scenario>')
        self.launch(path)
        self.window.press("Next seed")
        self.title = "Dialogs •"
        wait_for(lambda: desktop.focused_title() == self.title, "a change")
        self.frame = self.walk(self.window.windows()[0], PAGES)
        for keys in "ctrl+q", "ctrl+shift+s", "ctrl+t":
            self.dialog(lambda: desktop.xdotool("key", keys))
        self.dialog(self.choose_about)
        self.assert_no_faults()


if __name__ == "__main__":
    unittest.main()
