"""From starting the program until the X server has the first picture of the world."""

from timed import Timed, display, percentile

LAUNCHES = 7


def measure(example):
    walls, used = [], []
    for _ in range(LAUNCHES):
        with Timed("--example", example) as window:
            walls.append(window.first_picture.wall - window.started)
            used.append(window.first_picture.processor)
    print(
        f"{example}: median {percentile(walls, 0.5):.0f} ms, longest {max(walls):.0f} ms; "
        f"main thread's processor time, median {percentile(used, 0.5):.0f} ms"
    )


if __name__ == "__main__":
    with display():
        with Timed("--example", "dog-world") as first:
            wall = first.first_picture.wall - first.started
            print(f"In a new home folder, which also starts the desktop's services: {wall:.0f} ms")
        for example in "dog-world", "sheep", "day-in-the-life":
            measure(example)
