"""The processor time that a paused window uses, in all its threads."""

import time

from timed import Timed, display, now, threads_of, wait_for

SECONDS = 10
CARET_SECONDS = 11  # GTK stops blinking the caret after ten


def watch(window, title):
    window.settle()
    before = threads_of(window.process)
    time.sleep(SECONDS)
    after = threads_of(window.process)
    used, woken = (
        sum(after[name][i] - before.get(name, (0, 0))[i] for name in after) for i in (0, 1)
    )
    print(f"{title}: {used:.1f} ms of processor time and {woken} wake-ups in {SECONDS} s")


if __name__ == "__main__":
    with display() as desktop, Timed("--example", "sheep") as window:
        window.settle()
        start = now()
        desktop.xdotool("key", "space")
        wait_for(lambda: len(window.notes("frame", start)) > 100, "it to play")
        desktop.xdotool("key", "space")
        watch(window, "Paused after playing")
        desktop.xdotool("key", "alt+3", "sleep", 1, "mousemove", 300, 300, "click", 1)
        time.sleep(CARET_SECONDS)
        watch(window, "With the caret in Source")
