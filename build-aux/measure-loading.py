#!/usr/bin/env python3
"""measure-loading.py PROGRAM [WORD...]: times "temper-cli check" on extreme files under a 1 GB cap.

A file past a limit must be refused, naming the limit, within a second of processor time. Each
large file is also loaded at a quarter of its size, and must not take over twice as long for each
byte. WORD picks the cases whose names hold it.
"""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

CAP = 1 << 30
SECOND = 1.0
GIVE_UP = 10
NOISE = 0.25  # shorter times say nothing of growth

Files = str | dict[str, str]


def each(pattern: str, count: int) -> str:
    """Each "#" becomes the number of the copy, and each "@" that of the next."""
    return "".join(pattern.replace("#", str(i)).replace("@", str(i + 1)) for i in range(count))


def scene(*parts: str) -> str:
    return "<scenario>" + "".join(parts) + "</scenario>"


def agent(*parts: str) -> str:
    return scene("<agent name='A'>", *parts, "</agent>")


def plan(*steps: str) -> str:
    return agent("<plan goal='g'>", *steps, "</plan>")


def measure(expression: str) -> str:
    return f"<measure name='m' peak='{expression}'/>"


def including(count: int, content: str, chained: bool = False) -> Files:
    """A scenario and so many libraries, in which "#" is the library's number."""
    link = "<include file='@.xml'/>" if chained else ""
    files = {
        f"{i}.xml": f"<library>{link}{content}</library>".replace("#", str(i)).replace(
            "@", str(i + 1)
        )
        for i in range(count)
    }
    return files | {"main.xml": scene(each("<include file='#.xml'/>", 1 if chained else count))}


# What to write, and a part of the message that it must get.
REFUSED: dict[str, tuple[Callable[[], Files], str]] = {
    "17 MB": (lambda: scene(" " * 17_000_000), "16 MB"),
    "a huge count": (lambda: scene("<agent name='a' count='1e18'/>"), "200000"),
    "counts that add up": (lambda: scene(each("<agent name='a#_' count='150000'/>", 99)), "limit"),
    "200,001 agents": (lambda: scene(each("<agent name='a#' kind='dog'/>", 200_001)), "200000"),
    "200,001 objects": (lambda: scene(each("<object name='a#'/>", 200_001)), "200000"),
    "deep elements": (lambda: plan("<repeat>" * 1_000_000), "64"),
    "deep brackets": (lambda: scene(measure("(" * 5_000_000)), "limit"),
    "deep includes": (lambda: including(500, "", chained=True), "64"),
    "includes of elements": (lambda: including(30, "<notes/>" * 900_000), "memory"),
    "includes of notes": (lambda: including(40, f"<notes>{'a' * 16_000_000}</notes>"), "memory"),
    "includes of includes": (
        lambda: including(30, "<trait name='t' play='1'/>" * 600_000, chained=True),
        "memory",
    ),
    "includes of comments": (lambda: including(70, f"<!--{'a' * 16_000_000}-->"), "memory"),
    "deep kinds": (lambda: scene(each("<kind name='k#' extends='k@'/>", 300_000)), "limit"),
    "entities": (lambda: "<!DOCTYPE s [<!ENTITY a 'b'>]>" + scene("&a;"), "DOCTYPE"),
    "many attributes": (lambda: scene("<world", each(" a#=''", 1_000_000), "/>"), "limit"),
    "many elements": (lambda: plan("<fail/>" * 2_000_000), "limit"),
    "a long value": (lambda: scene("<agent name='", "a" * 15_000_000, "'/>"), "limit"),
    "a long name": (lambda: scene("<agent name='", "é" * 3_000_000, "'/>"), "letters"),
    "a long tag": (lambda: scene("<", "a" * 15_000_000, "/>"), "error"),
    "a long sum": (lambda: scene(measure("1+" * 3_000_000)), "limit"),
    "a long word": (lambda: scene(measure("é" * 3_000_000)), "error"),
    "a word of accents": (lambda: scene(measure("a" + "\u0301\u0323" * 1_000_000)), "error"),
    "a long path": (lambda: scene(measure("a." * 3_000_000 + "a")), "error"),
    "many walls": (lambda: scene("<wall x1='0' y1='0' x2='1' y2='1'/>" * 300_000), "500"),
    "many scents": (lambda: scene(each("<scent name='s#'/>", 500_000)), "32"),
    "many experiments": (lambda: scene(each("<experiment name='e#'/>", 1000)), "100"),
    "many wills": (
        lambda: agent("<repertoire>", each("<will name='w#'/>", 500_000), "</repertoire>"),
        "limit",
    ),
    "copies of a kind": (
        lambda: scene(each("<agent name='a#' kind='dd' reach='1'/>", 100_000)),
        "limit",
    ),
    "many ticks": (lambda: "<scenario duration='9999d' step='1ms'/>", "limit"),
    "many unknown attributes": (lambda: scene(f"<at{each(' a#=`1`', 99)}/>" * 20_000), "Unknown"),
    "many unknown names": (
        lambda: scene(each("<agent name='a#'/><measure name='m#' peak='b#'/>", 150_000)),
        "Unknown",
    ),
    "many raw signs": (lambda: scene("<expect never='<'/>" * 500_000), "raw"),
    "many duplicates": (lambda: scene("<agent name='a'/>" * 900_000), "Duplicate"),
}

# What to write for a number of copies, and the number to try.
LARGE: dict[str, tuple[Callable[[int], Files], int]] = {
    "plain agents": (lambda n: scene(each("<agent name='a#' kind='dog' x='1'/>", n)), 200_000),
    "agents with settings": (lambda n: scene(each("<agent name='a#' reach='1'/>", n)), 100_000),
    "groups": (lambda n: scene(each("<agent name='a#_' count='1'/>", n)), 40_000),
    "places": (lambda n: scene(each("<place name='a#'/>", n)), 100_000),
    "kinds": (lambda n: scene(each("<kind name='k#'/>", n)), 40_000),
    "traits": (lambda n: scene(each("<trait name='t#'/>", n)), 100_000),
    "standing rules": (
        lambda n: scene(each("<appraisal name='r#' on='failed' emotion='e'/>", n)),
        10_000,
    ),
    "includes": (
        lambda n: including(n, "<appraisal name='r#' on='failed' emotion='e'/>"),
        8_000,
    ),
    "emotions": (lambda n: agent(each("<emotion name='e#'/>", n)), 40_000),
    "emotions with a mood": (lambda n: agent("<mood/>", each("<emotion name='e#'/>", n)), 40_000),
    "beliefs": (lambda n: agent(each("<belief name='b#'/>", n)), 100_000),
    "goals": (lambda n: agent(each("<goal name='g#' when='1'/><plan goal='g#'/>", n)), 40_000),
    "subgoals": (
        lambda n: agent(each("<plan goal='g#'><achieve goal='g#'/></plan>", n)),
        40_000,
    ),
    "plans": (lambda n: agent("<goal name='g'/>", "<plan goal='g' when='time'/>" * n), 40_000),
    "steps": (lambda n: plan("<wait for='1'/>" * n), 200_000),
    "sounds": (lambda n: plan(each("<sound name='s#'/><wait until='hears(s#)'/>", n)), 40_000),
    "threats": (
        lambda n: agent(
            each("<emotion name='e#'/><goal name='g#' when='e#.on'/><plan goal='g#'/>", n),
            "<concern name='c'>",
            each("<threat when='time' emotion='e#' amount='1'/>", n),
            "</concern>",
        ),
        20_000,
    ),
    "contagions": (lambda n: agent(each("<emotion name='e#'/><contagion name='e#'/>", n)), 20_000),
    "stimuli": (
        lambda n: scene(
            "<kind name='k'><repertoire>",
            each("<stimulus name='s#' when='1'/>", n),
            "</repertoire></kind><agent name='A' kind='k'><repertoire>",
            each("<stimulus name='s#' when='0'/>", n),
            "</repertoire></agent>",
        ),
        40_000,
    ),
    "readings of strangers": (
        lambda n: scene(
            each(
                "<agent name='a#' speed='pal.b#'><belief name='pal'/><belief name='b#'/></agent>", n
            ),
        ),
        20_000,
    ),
    "interventions": (
        lambda n: scene(
            each("<agent name='a#'/><at time='#'><set path='a#.reach' to='1'/></at>", n)
        ),
        40_000,
    ),
    "expectations": (
        lambda n: scene(
            "<expect name='e0' eventually='1'/>",
            each("<expect name='e@' after='e#' eventually='1'/>", n),
        ),
        100_000,
    ),
    "settings of kinds": (
        lambda n: scene(
            each("<kind name='k#'/><agent name='a#' kind='k#'/>", n),
            each("<measure name='m#' peak='k#.reach'/>", n),
        ),
        40_000,
    ),
    "paths in a large kind": (
        lambda n: scene(
            "<kind name='k'>",
            each("<emotion name='e#'/>", n),
            f"</kind><agent name='a' kind='k' count='{5 * n}'>",
            each("<emotion name='e#' decay='1'/>", n),
            "</agent><agent name='z' kind='k'/>",
            each("<measure name='m#' peak='k.e#.decay'/>", n),
        ),
        20_000,
    ),
    "paths in a kind's things": (
        lambda n: scene(
            "<kind name='k'/>",
            each("<agent name='a#' kind='k'><emotion name='e#'/></agent>", n),
            each("<measure name='m#' peak='k.e#.decay'/>", n),
        ),
        20_000,
    ),
    "stirs": (
        lambda n: scene(
            each("<agent name='a#'><emotion name='e'/></agent>", n),
            each("<at time='1'><stir agent='a#' emotion='e' amount='0.1'/></at>", n),
        ),
        40_000,
    ),
    "stray plans": (lambda n: agent(each("<plan goal='g#'/>", n)), 40_000),
    "a library's unknown names": (
        lambda n: "<library>" + each("<kind name='k#' speed='a#'/>", n) + "</library>",
        40_000,
    ),
    "a route": (lambda n: plan("<patrol route='", "A," * n, "'/>"), 400_000),
    "a list of traits": (lambda n: agent("<profile traits='", "meek " * n, "'/>"), 400_000),
    "notes": (lambda n: scene("<notes>", "a &amp; <!---->b\n" * n, "</notes>"), 800_000),
    "warnings": (lambda n: agent(each("<goal name='g#' enabled='no'/>", n)), 100_000),
}


class Outcome(NamedTuple):
    status: int
    seconds: float
    complaint: str


def restrict() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (GIVE_UP, GIVE_UP))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def check(program: str, files: Files) -> Outcome:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as errors:
        for name, text in ({"main.xml": files} if isinstance(files, str) else files).items():
            Path(folder, name).write_text(text.replace("`", "'"), encoding="utf-8")
        child = subprocess.Popen(
            [program, "check", "main.xml"],
            cwd=folder,
            env={"LC_ALL": "C.UTF-8"},
            stderr=errors,
            preexec_fn=restrict,
        )
        _, ending, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(ending)
        errors.seek(0)
        return Outcome(
            child.returncode,
            usage.ru_utime + usage.ru_stime,
            errors.read().decode(errors="replace"),
        )


def report(name: str, outcome: Outcome, remark: str, is_good: bool) -> bool:
    print(
        f"{'ok  ' if is_good else 'FAIL'} {name:26} exit {outcome.status:3}"
        f" {outcome.seconds:6.2f} s  {remark}",
        flush=True,
    )
    if not is_good and outcome.complaint:
        print("    ", outcome.complaint.strip().splitlines()[0][:200])
    return is_good


def try_refusal(program: str, name: str) -> bool:
    write, part = REFUSED[name]
    outcome = check(program, write())
    longest = max(map(len, outcome.complaint.splitlines()), default=0)
    is_clear = outcome.status == 2 and part in outcome.complaint and longest < 2500
    return report(name, outcome, "", is_clear and outcome.seconds <= SECOND)


def try_growth(program: str, name: str) -> bool:
    write, count = LARGE[name]
    quarter, whole = check(program, write(count // 4)), check(program, write(count))
    is_linear = whole.seconds < max(8 * quarter.seconds, NOISE)
    remark = f"for {count}, and {quarter.seconds:.2f} s for a quarter"
    return report(name, whole, remark, whole.status == 0 and is_linear)


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    program, words = os.path.abspath(sys.argv[1]), sys.argv[2:] or [""]
    results = [
        attempt(program, name)
        for cases, attempt in ((REFUSED, try_refusal), (LARGE, try_growth))
        for name in cases
        if any(word in name for word in words)
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
