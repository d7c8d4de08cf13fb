"""The window's own memory through an hour of a run, and through a thousand edits.

With a number of minutes as its argument, it instead plays for so long in real time."""

import os
import pathlib
import re
import sys
import time

from timed import Timed, display, now, wait_for

EXAMPLES = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"]) / "data/examples"
EDITS = 1000


def example(name, duration):
    text = (EXAMPLES / f"{name}.xml").read_text()
    return re.sub(r'duration="\w+"', f'duration="{duration}"', text, count=1)


def series(readings):
    return ", ".join(f"{reading:.1f}" for reading in readings) + " MB"


def play_an_hour(desktop):
    """A run of this length starts at a minute a second. It has ended when the frames stop."""
    with Timed(text=example("sheep", "101min")) as window:
        window.settle()
        readings = [window.megabytes()]
        start = now()
        desktop.xdotool("key", "space")
        while len(readings) == 1 or window.notes("frame", now() - 5000):
            assert now() - start < 600_000, "it never ended"
            time.sleep(10)
            readings.append(window.megabytes())
        frames = window.notes("frame", start)
    assert frames[-1].wall - start > 100_000, "it did not play to the end"
    print(f"101 minutes of Sheep at a minute a second, {len(frames)} frames, read every 10 s:")
    print(" ", series(readings))


def play_in_real_time(desktop, minutes):
    with Timed("--example", "sheep") as window:
        window.settle()
        readings = [window.megabytes()]
        desktop.xdotool("key", "space")
        for _ in range(minutes):
            time.sleep(60)
            readings.append(window.megabytes())
            desktop.xdotool("key", "Home")
        n_frames = len(window.notes("frame"))
    print(f"Sheep in real time, {n_frames} frames, read and rewound every minute:")
    print(" ", series(readings))


def edit(desktop):
    """Each edit changes the run and its story, and adds a step that can be undone."""
    with Timed(text=example("dog-world", "1min")) as window:
        slider = window.value("fear threshold")
        window.settle()
        readings = [window.megabytes()]
        for count in range(1, EDITS + 1):
            slider.currentValue = 0.2 + count * 7 % 60 / 100
            time.sleep(0.04)
            if count % (EDITS // 10) == 0:
                window.settle()
                readings.append(window.megabytes())
        slider.currentValue = 0.87
        desktop.xdotool("key", "ctrl+s")
        wait_for(lambda: '"0.87"' in window.path.read_text(), "the last edit to be saved")
    print(f"{EDITS} moves of a slider in Dog World, read every {EDITS // 10}:")
    print(" ", series(readings))


if __name__ == "__main__":
    with display() as desktop:
        if len(sys.argv) > 1:
            play_in_real_time(desktop, int(sys.argv[1]))
        else:
            play_an_hour(desktop)
            edit(desktop)
