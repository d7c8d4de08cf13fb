"""The real window on a private X server, with the stopwatch preloaded."""

import bisect
import collections
import contextlib
import math
import os
import pathlib
import shutil
import sys
import tempfile
import time

from desktop import Window, desktop, wait_for

SKIPPED = 77

Note = collections.namedtuple("Note", "word wall processor")  # milliseconds


def now():
    return 1000 * time.monotonic()


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


def spread(values):
    return (
        f"median {percentile(values, 0.5):.1f} ms, "
        f"95th percentile {percentile(values, 0.95):.1f} ms, longest {max(values):.1f} ms"
    )


def threads_of(process):
    """For each thread, its processor time in milliseconds and how often it has been run."""
    threads = {}
    for task in pathlib.Path(f"/proc/{process.pid}/task").iterdir():
        with contextlib.suppress(OSError):
            running, _, turns = (task / "schedstat").read_text().split()
            threads[task.name] = (int(running) / 1e6, int(turns))
    return threads


def processor_time(process):
    return sum(running for running, _ in threads_of(process).values())


@contextlib.contextmanager
def display():
    if "TEMPER_APP" not in os.environ:
        print("skipped: the window was not built")
        sys.exit(SKIPPED)
    for tool in "Xvfb", "openbox", "xdotool", "dbus-daemon":
        if not shutil.which(tool):
            print(f"skipped: {tool} is not installed")
            sys.exit(SKIPPED)
    desktop.open("1366x768")
    try:
        desktop.xdotool("mousemove", 683, 2)
        yield desktop
    finally:
        desktop.close()


class Timed(Window):
    """Opens a scenario's text, or else takes arguments. It is ready once it shows the world."""

    def __init__(self, *arguments, text=None):
        self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        folder = pathlib.Path(self.folder.name)
        (folder / "temper").mkdir()
        (folder / "temper/toured").touch()
        self.path = folder / "scenario.xml"
        if text:
            self.path.write_text(text)
        self.log = folder / "stopwatch"
        self.log.touch()
        self.started = now()
        self.has_caret = False  # which fades in and out, and so keeps the window a little busy
        super().__init__(
            [os.environ["TEMPER_APP"], *([self.path] if text else arguments)],
            XDG_STATE_HOME=str(folder),
            LD_PRELOAD=os.environ["TEMPER_STOPWATCH_MODULE"],
            TEMPER_STOPWATCH=str(self.log),
        )

    def __enter__(self):
        try:
            self.first_picture = wait_for(lambda: self.notes("world"), "the first picture")[0]
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        self.folder.cleanup()

    def notes(self, word=None, since=0):
        assert self.process.poll() is None, f"the program ended with {self.process.returncode}"
        lines = [line.split() for line in self.log.read_text().split("\n")[:-1]]
        notes = [Note(said, int(wall) / 1000, int(used) / 1000) for said, wall, used in lines]
        return [note for note in notes if word in (None, note.word) and note.wall >= since]

    def settle(self, most_seconds=240):
        """Wait until a whole second passes with next to no work in any thread."""
        for _ in range(most_seconds):
            before = threads_of(self.process)
            time.sleep(1)
            after = threads_of(self.process)
            used = sum(after[name][0] - before.get(name, (0,))[0] for name in after)
            if used < 1 or (used < 100 and self.has_caret):
                return
        raise AssertionError("the window never came to rest")

    def megabytes(self):
        """Its own memory, without the libraries and fonts that it maps."""
        status = pathlib.Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("RssAnon:")[1].split()[0]) / 1024


class Timeline:
    """What the main thread did between any two moments."""

    def __init__(self, notes):
        self.notes = [note for note in notes if note.word != "key"]
        self.walls = [note.wall for note in self.notes]
        self.slept = [0]
        for note, after in zip(self.notes, self.notes[1:]):
            self.slept.append(self.slept[-1] + (after.wall - note.wall) * (note.word == "sleep"))

    def _at(self, totals, wall):
        index = min(max(bisect.bisect_left(self.walls, wall), 1), len(self.walls) - 1)
        share = (wall - self.walls[index - 1]) / max(
            self.walls[index] - self.walls[index - 1], 1e-6
        )
        return totals(index - 1) + share * (totals(index) - totals(index - 1))

    def _between(self, totals, start, end):
        return self._at(totals, end) - self._at(totals, start)

    def processor(self, start, end):
        return self._between(lambda index: self.notes[index].processor, start, end)

    def awake(self, start, end):
        return end - start - self._between(self.slept.__getitem__, start, end)
