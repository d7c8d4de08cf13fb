"""What a frame costs while a herd plays, with its scent, the chart, the gauges and the story."""

import sys
import time

from timed import Timed, Timeline, display, now, processor_time, spread

SECONDS = 20


def herd(size):
    """As dense as the herd of the Sheep example, and four dogs keep it in fear."""
    width, height = round(7 * size**0.5), round(4.2 * size**0.5)
    dogs = "".join(
        f'<agent name="dog{i}" kind="dog" x="{width * (i + 0.5) / 5}" y="{height * (i + 1) / 5}"/>'
        for i in range(4)
    )
    return f"""<scenario title="Herd" duration="{SECONDS + 10}s">
  <world width="{width}" height="{height}"><wind heading="0" speed="1.8"/></world>
  <agent name="ewe" kind="sheep" count="{size}"/>
  {dogs}
  <object name="tree" kind="tree" count="8"/>
  <object name="grass" kind="grass" count="40"/>
</scenario>"""


def measure(desktop, size):
    with Timed(text=herd(size)) as window:
        window.settle()
        server = desktop.children[0]
        start, served = now(), processor_time(server)
        desktop.xdotool("key", "space")
        time.sleep(SECONDS)
        desktop.xdotool("key", "space")
        served = processor_time(server) - served
        window.settle()
        ends = [note.wall for note in window.notes("frame", start)]
        ends = [end for end in ends if end < start + 1000 * SECONDS]
        timeline = Timeline(window.notes())
    assert len(ends) > SECONDS, "it did not play"
    frames = list(zip(ends, ends[1:]))
    print(f"{size} sheep: {len(ends) / SECONDS:.1f} frames a second")
    print("  a frame, by the clock:", spread([timeline.awake(*frame) for frame in frames]))
    print("  main thread's processor time:", spread([timeline.processor(*each) for each in frames]))
    print("  from one frame to the next:", spread([end - start for start, end in frames]))
    print(f"  the X server's processor time: mean {served / len(ends):.1f} ms")


if __name__ == "__main__":
    with display() as desktop:
        for size in map(int, sys.argv[1:]):
            measure(desktop, size)
