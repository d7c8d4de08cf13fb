"""From a key to the frame that shows it, in the middle of a scenario of 5,000 lines."""

from timed import Timed, Timeline, display, now, spread

AGENTS = 250
WORDS = "the quick brown fox jumps over the lazy dog "
ELEMENT = '<belief name="extra" value="1"/>'


def agent(number):
    return f"""  <agent name="a{number}" x="{2 + number % 25 * 3}" y="{2 + number // 25 * 4}">
    <notes>Number {number} rests when it is tired.</notes>
    <look shape="person"/>
    <senses sight="4" angle="200"/>
    <emotion name="fear" threshold="0.3" decay="0.1"/>
    <need name="fatigue" start="0.{number % 10}" rate="2/min" threshold="0.6"/>
    <belief name="laps" value="0"/>
    <goal name="rest" when="fatigue.on" priority="1"/>
    <goal name="roam" when="true" priority="0.1" story=""/>
    <plan name="nap" goal="rest">
      <wait for="2s"/>
      <consume from="self" need="fatigue" amount="0.5" for="3s"/>
    </plan>
    <plan name="stroll" goal="roam" when="fear below 0.5">
      <wander for="2 + 3 * random()"/>
      <set belief="laps" to="laps + 1"/>
      <wait for="1s"/>
    </plan>
  </agent>

"""


def scenario():
    agents = "".join(agent(number) for number in range(AGENTS))
    return f'<scenario duration="30s">\n  <world width="78" height="42"/>\n{agents}</scenario>\n'


def report(window, title, start):
    window.settle()
    timeline = Timeline(window.notes())
    order = [note for note in window.notes(since=start) if note.word in ("key", "frame")]
    spans = [
        (note.wall, next(later.wall for later in order[index:] if later.word == "frame"))
        for index, note in enumerate(order)
        if note.word == "key"
    ]
    print(f"{title}, {len(spans)} keys")
    print("  by the clock:", spread([end - key for key, end in spans]))
    print("  main thread's processor time:", spread([timeline.processor(*span) for span in spans]))


def go_to(desktop, window, text):
    """Leaves the cursor after the text."""
    desktop.xdotool("key", "ctrl+f", "sleep", 0.5, "type", text)
    window.settle()
    desktop.xdotool("key", "Escape", "sleep", 0.5, "key", "Right")
    window.settle()


def main():
    text = scenario()
    print(text.count("\n"), "lines")
    with display() as desktop, Timed(text=text) as window:
        window.settle()
        window.has_caret = True
        desktop.xdotool("key", "alt+3")
        window.settle()

        # xdotool's delay is shared between press and release. This is eight keys a second.
        go_to(desktop, window, "Number 125 ")
        start = now()
        desktop.xdotool("type", "--delay", 250, 3 * WORDS)
        report(window, "Words in a note", start)

        desktop.xdotool("key", "End", "Return")
        window.settle()
        start = now()
        desktop.xdotool("type", "--delay", 250, ELEMENT + ELEMENT.replace("extra", "other"))
        report(window, "New elements, with suggestions", start)

        desktop.xdotool("key", "ctrl+s")
        window.settle()
        saved = window.path.read_text()
        assert f"Number 125 {3 * WORDS}" in saved and "other" in saved, "the keys went astray"


if __name__ == "__main__":
    main()
