"""A private X server on which tests work the window by its accessible names."""

import os
import pathlib
import subprocess
import tempfile
import time
import unittest

SOURCE_ROOT = pathlib.Path(__file__).resolve().parents[2]
DOG_WORLD = SOURCE_ROOT / "data/examples/dog-world.xml"
EVERYTHING = SOURCE_ROOT / "tests/gui/everything.xml"

PATIENCE = 60  # seconds; under the sanitizers one walk of the window can take several

# Each step of a walk is a call over D-Bus, and these hold nothing that a test needs.
LEAVES = {"label", "image", "scroll bar", "slider", "separator", "level bar"}

WHEEL_UP, WHEEL_DOWN = 4, 5

# Tests go by GTK 4.8's roles, which later versions divide more finely.
OLD_ROLES = {"toggle button": "push button", "button": "push button"}

# What a newer GTK needs in the window's environment alone: see test-other-gtk and true-bounds.c.
FOR_GTK = [("TEMPER_DATA_DIRS", "XDG_DATA_DIRS"), ("TEMPER_PRELOAD", "LD_PRELOAD")]


def wait_for(condition, what):
    """Poll until the condition gives something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return result


class Desktop:
    """One to a process, because the accessibility library connects only once."""

    def open(self, size):
        self.children = []
        self.home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        for name in [n for n in os.environ if n.startswith(("XDG_", "AT_SPI_", "GTK_"))]:
            del os.environ[name]
        os.environ.update(
            HOME=self.home.name,
            XDG_RUNTIME_DIR=self.home.name,
            GSK_RENDERER="cairo",
            GDK_BACKEND="x11",
            GIO_USE_VFS="local",
            GSETTINGS_BACKEND="memory",
            G_DEBUG="",
        )
        os.environ["DISPLAY"] = ":" + self._serve(
            f"Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 {size}x24"
        )
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._serve(
            "dbus-daemon --session --nofork --print-address"
        )
        self._serve("openbox --startup echo")

    def _serve(self, command):
        """Start a server and return the line that it prints when it is ready."""
        server = subprocess.Popen(
            command.split(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.children.append(server)
        return server.stdout.readline().strip()

    def close(self):
        for child in reversed(self.children):
            child.terminate()
            child.wait()
            child.stdout.close()
        self.home.cleanup()

    @staticmethod
    def xdotool(*words):
        subprocess.run(["xdotool", *map(str, words)], check=True)

    def drag(self, start, end, steps=8):
        """GTK ignores a drag that is made in one jump."""
        words = ["mousemove", *start, "sleep", 0.1, "mousedown", 1]
        for step in range(1, steps + 1):
            point = [a + (b - a) * step // steps for a, b in zip(start, end)]
            words += ["sleep", 0.04, "mousemove", *point]
        self.xdotool(*words, "sleep", 0.2, "mouseup", 1)

    def click(self, point):
        self.xdotool("mousemove", *point, "sleep", 0.1, "click", 1)

    @staticmethod
    def focused_title():
        command = ["xdotool", "getactivewindow", "getwindowname"]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()


class Window:
    """A running program, for which any GTK warning is fatal."""

    FRAME = 5  # pixels that GTK draws round a window when there is no compositor

    def __init__(self, command, **environment):
        # GTK and its drivers keep much until exit, so leaks are looked for in the core's tests.
        # A fatal warning raises SIGTRAP, for which ASan then prints the stack.
        environment.update(
            G_DEBUG="fatal-warnings",
            ASAN_OPTIONS="detect_leaks=0:verify_asan_link_order=0:handle_sigtrap=1",
        )
        environment.update({new: os.environ[old] for old, new in FOR_GTK if old in os.environ})
        self.process = subprocess.Popen(command, env={**os.environ, **environment})

    def stop(self):
        self.process.kill()
        self.process.wait()

    def _roots(self):
        import pyatspi
        from gi.repository import GLib

        # By default a call fails after 0.8 s, which a sanitized window may spend on one frame.
        pyatspi.setTimeout(PATIENCE * 1000, PATIENCE * 1000)
        assert self.process.poll() is None, f"the program ended with {self.process.returncode}"
        while GLib.MainContext.default().iteration(False):
            pass
        return [
            window
            for application in pyatspi.Registry.getDesktop(0)
            if application and application.get_process_id() == self.process.pid
            for window in application
        ]

    def _walk(self, root, closed=(), order=reversed):
        stack = [root] if root else self._roots()
        while stack:
            if (node := stack.pop()) is not None:
                role, name = node.getRoleName(), node.name
                role = OLD_ROLES.get(role, role)
                yield role, name, node
                if role not in LEAVES and role not in closed and (name, role) not in closed:
                    stack.extend(node.getChildAtIndex(i) for i in order(range(node.childCount)))

    def controls(self, root=None, closed=()):
        """Everything below root but within the closed roles; nothing if a widget vanishes."""
        from gi.repository import GLib

        try:
            return list(self._walk(root, closed))
        except (GLib.Error, IndexError, ValueError):
            return []

    def windows(self, title=None):
        tops = self.controls(closed=["frame", "dialog", "alert", "window"])
        return [node for _, name, node in tops if title in (None, name)]

    def look_for(self, name, role):
        from gi.repository import GLib

        closed = ["frame"] if role == "frame" else [] if role == "label" else [("Story", "list")]
        try:
            matches = (
                n for r, called, n in self._walk(None, closed) if (called, r) == (name, role)
            )
            return next(matches, None)
        except (GLib.Error, IndexError, ValueError):
            return None

    def find(self, name, role):
        return wait_for(lambda: [n for n in [self.look_for(name, role)] if n is not None], name)[0]

    def labels(self, root=None):
        return [name for role, name, _ in self.controls(root) if role == "label"]

    def says(self, words):
        return any(words in label for label in self.labels())

    def expect(self, words):
        wait_for(lambda: self.says(words), words)

    def story(self):
        """Its lines, as the command line prints them."""
        labels = self.all_labels(self.find("Story", "list"))
        return [f"{time} {text}" for time, text in zip(labels[::2], labels[1::2])]

    def toasts(self, words):
        """A toast comes last and soon goes, so this walks backwards and stops at it."""
        from gi.repository import GLib

        try:
            return any(words in name for _, name, _ in self._walk(None, order=iter))
        except (GLib.Error, IndexError, ValueError):
            return False

    def all_labels(self, rows):
        """Those of a whole list. Newer GTK offers only the rows in view, so this scrolls."""
        from gi.repository import GLib

        read = {}

        def read_rows_in_view():
            places = {}
            try:
                for row in filter(None, rows):
                    facts = dict(fact.split(":", 1) for fact in row.getAttributes())
                    if "posinset" not in facts:
                        return [self.labels(rows)]
                    labels = self.labels(row)
                    if labels and f"posinset:{facts['posinset']}" in row.getAttributes():
                        places[int(facts["posinset"])] = labels
            except (GLib.Error, IndexError):
                return None
            if not places:
                return None if rows.childCount else [[]]
            read.update(places)
            wanted = range(1, int(facts["setsize"]) + 1)
            if missing := [place for place in wanted if place not in read]:
                wheel = WHEEL_UP if missing[0] < min(places) else WHEEL_DOWN
                desktop.xdotool("mousemove", *self.point(rows), "click", "--repeat", 4, wheel)
                return None
            return [[label for place in wanted for label in read[place]]]

        return wait_for(read_rows_in_view, "every row")[0]

    def press(self, name, role="push button"):
        self.find(name, role).queryAction().doAction(0)

    def value(self, name):
        return self.find(name, "slider").queryValue()

    def point(self, node, across=0.5, down=0.5):
        """Desktop coordinates raise a warning in GTK 4, so the window must fill the screen."""
        import pyatspi

        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return round(box.x + across * box.width), round(box.y + down * box.height)

    def place(self, node, across=0.5, down=0.5):
        """The same, for one that may have yet to be laid out."""
        wait_for(lambda: self.point(node, 0) != self.point(node, 1), "its layout")
        return self.point(node, across, down)

    def click(self, name, role="push button", across=0.5, down=0.5):
        desktop.click(self.place(self.find(name, role), across, down))

    def type_in(self, name, text):
        self.click(name, "text")
        desktop.xdotool("key", "ctrl+a", "type", text)
        desktop.xdotool("key", "Return")


desktop = Desktop()


class WindowCase(unittest.TestCase):
    """Gives each test a folder, which also holds the drafts of the windows that it launches."""

    screen = "1366x768"

    @classmethod
    def setUpClass(cls):
        desktop.open(cls.screen)
        cls.addClassCleanup(desktop.close)

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def launch(self, *arguments, is_first_run=False):
        if not is_first_run:
            (self.folder / "state/temper").mkdir(parents=True, exist_ok=True)
            (self.folder / "state/temper/toured").touch()
        command = [os.environ["TEMPER_APP"], *arguments]
        self.window = Window(command, XDG_STATE_HOME=str(self.folder / "state"))
        self.addCleanup(self.window.stop)

    def launch_text(self, text, name="scenario.xml", **options):
        self.path = self.folder / name
        self.path.write_text(text)
        self.launch(self.path, **options)

    def expect_value(self, name, expected):
        value = self.window.value(name)
        wait_for(lambda: abs(value.currentValue - expected) < 1e-6, f"{name} to be {expected}")

    def saved(self):
        """Saves the one change that has been made, and gives the text."""
        before = self.path.read_text()
        desktop.xdotool("key", "ctrl+s")
        wait_for(lambda: self.path.read_text() != before, "the save")
        return self.path.read_text()

    def press_save(self):
        desktop.xdotool("key", "ctrl+s")

    def expect_saved(self, *texts, missing=None):
        def is_saved():
            self.press_save()
            saved = self.path.read_text()
            return all(text in saved for text in texts) and not (missing and missing in saved)

        wait_for(is_saved, f"{texts} in the file, without {missing}")
