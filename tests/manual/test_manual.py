"""test_manual.py [PAGE...]: tries what the README and the manual show, and reports as TAP.

A fence's language says what is done with it:

    sh       each command is run, and must exit with 0, or with N if it ends in "# exits with N"
    console  likewise for the lines after "$ ", and the lines between must be the output
    xml      is loaded, and must draw no warning. A whole scenario must meet its expectations.
             A fragment is put into an empty scenario, or with in=FILE at the end of that one
    text     is not run

With file=NAME a block is saved for later commands, and with from=FILE it must be a part of that
file. Other languages need one of the two. Inline code that is a command on a real file is run too;
if it only mentions a command, its options must exist. Paths and links must lead somewhere.

Nothing is passed over in silence: elsewhere.ini accounts for each command that is not run as it
stands, and the report names them all.
"""

import argparse
import configparser
import fnmatch
import functools
import json
import os
import re
import shlex
import subprocess
import sys

from pages import Command, Page, commands_of, matches
from scratch import BUILD, CLI, FOLDERS, ROOT, Scratch

# A command is run only if it begins with one of these, since others may change the machine.
HARMLESS = re.compile(
    r"(\w+=\S* )*(temper-cli|_build/(?!src/app)\S+|\./\S+|parallel|cc|c\+\+|pkg-config|python3|"
    r"export|cd|mkdir|cp|cat|head|tail|grep|cmp|diff|msgfmt|xmllint|"
    r"build-aux/update-translations)( |$)"
)
# Inline code that begins with one of these, or is one of our scripts, is taken for a command.
PROGRAM = re.compile(
    r"(\w+=\S* )*((temper-cli|temper|meson|ninja|sudo|apt|apt-get|dpkg|git|sh|cc|python3|man|"
    r"pkg-config|parallel|sbatch|msg[a-z]+|_build/\S+) |(build-aux|\.ci|tests)/\S+ )"
)
PATH = re.compile(rf"({'|'.join(FOLDERS)})/[a-z0-9_./*-]*")
OPTION = re.compile(r"(?<![\w-])--[a-z][a-z-]*")

PAGES = ["README.md", *sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("docs/*.md"))]
ELSEWHERE = configparser.ConfigParser(interpolation=None)
ELSEWHERE.read(ROOT / "tests/manual/elsewhere.ini", encoding="utf-8")
used_entries = set()
results = []


class Wrong(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise Wrong(complaint)


def report(title, check, *arguments):
    """A check may give a remark, which goes after the title."""
    try:
        remark, is_ok, complaint = check(*arguments) or "", True, ""
    except Wrong as wrong:
        remark, is_ok, complaint = "", False, f"{title}\n{wrong}\n"
    results.append(is_ok)
    print("ok" if is_ok else "not ok", len(results), title.replace("#", "\\#"), remark, flush=True)
    sys.stderr.write(complaint)


@functools.cache
def read_page(path):
    return Page(path)


@functools.cache
def help_of(*words):
    result = subprocess.run([CLI, *words, "--help"], capture_output=True, encoding="utf-8")
    require(result.returncode == 0, result.stderr)
    return result.stdout


def options_of(command):
    return set(re.findall(r"^  (?:-\w, )?(--[a-z-]+)", help_of(command), re.M))


def check_mention(text):
    _, command, *_ = text.split()
    if command.islower() and not command.startswith("-"):
        unknown = set(OPTION.findall(text)) - options_of(command)
        require(not unknown, f"{command} has no {unknown}")


def check_meson_test(text):
    """The suite cannot run itself, but what a command picks from it must be there."""
    parser = argparse.ArgumentParser()
    for option in ("-C", "--suite", "--test-args"):
        parser.add_argument(option)
    parser.add_argument("--benchmark", action="store_true")
    parser.add_argument("names", nargs="*")
    asked, _ = parser.parse_known_intermixed_args(shlex.split(text)[2:])
    kind = "benchmarks" if asked.benchmark else "tests"
    known = json.loads((BUILD / f"meson-info/intro-{kind}.json").read_text())
    known = [test for test in known if not asked.suite or f"temper:{asked.suite}" in test["suite"]]
    missing = set(asked.names) - {test["name"] for test in known}
    require(known and not missing, f"there are no such {kind}: {missing or asked.suite}")
    if asked.benchmark:
        return "# SKIP a benchmark, run by build-aux/test-release"
    return "# SKIP a part of this suite"


def check_account(entry):
    if "outermost" in entry:
        return "# SKIP a whole suite, which runs this test"
    script, words = ROOT / entry["run_by"], entry.get("as", entry.name.strip("* "))
    require(script.is_file() and words in script.read_text(), f"{script} does not say {words}")
    return f"# SKIP run by {entry['run_by']}"


def check_command(command, scratch):
    text, remark = command.text, None
    name = next((n for n in ELSEWHERE.sections() if fnmatch.fnmatchcase(command.plain, n)), None)
    if name:
        used_entries.add(name)
        if "cut" not in ELSEWHERE[name]:
            return check_account(ELSEWHERE[name])
        whole, cut = ELSEWHERE[name]["cut"].split(" -> ")
        require(whole in text, f"there is no {whole} to cut")
        text, remark = text.replace(whole, cut), f"(cut to {cut})"
    if text.startswith("meson test "):
        return check_meson_test(command.plain)
    require(HARMLESS.match(text), "this cannot run here; account for it in elsewhere.ini")
    status, output = scratch.run(text)
    require(status == command.status, f"it exits with {status}:\n{output}")
    require(command.output is None or matches(command.output, output), f"it prints:\n{output}")
    return remark


def whole_text_of(block):
    if block.language != "xml" or re.search(r"<(scenario|library)\b", block.text):
        return block.text
    host = block.options.get("in")
    around = (ROOT / host).read_text(encoding="utf-8") if host else "<scenario></scenario>"
    return around.replace("</scenario>", block.text + "</scenario>")


def check_xml(block, scratch):
    text = whole_text_of(block)
    scratch.write("shown.xml", text)
    status, output = scratch.run("temper-cli check shown.xml")
    require((status, output) == (0, ""), output)
    if "<scenario" in text:
        verb = "test --seeds 3" if "<expect" in block.text else "run --quiet --duration 60s"
        status, output = scratch.run(f"temper-cli {verb} shown.xml")
        require(status == 0, output)


def check_block(block, scratch):
    if "file" in block.options:
        scratch.write(block.options["file"], whole_text_of(block))
    if "from" in block.options:
        source = (ROOT / block.options["from"]).read_text(encoding="utf-8")
        shown = ["…", *(line.strip() for line in block.text.splitlines()), "…"]
        require(matches(shown, re.sub(r"(?m)^[ \t]+", "", source)), "the file has no such lines")
    elif block.language == "xml":
        check_xml(block, scratch)
    elif block.language == "text":
        for line in filter(PROGRAM.match, block.text.splitlines()):
            require(line.startswith("temper-cli "), f"a command belongs in an sh block: {line}")
            check_mention(line)
    else:
        require("file" in block.options, "give the block a language, file=NAME or from=FILE")


def check_links(name):
    for line, link in read_page(ROOT / name).links:
        if not re.match(r"https?://", link):
            path, _, anchor = link.partition("#")
            target = (ROOT / name).parent / path if path else ROOT / name
            require(target.exists(), f"line {line}: there is no {path}")
            require(not anchor or anchor in read_page(target).anchors, f"line {line}: no {link}")
    for line, text in read_page(ROOT / name).spans:
        require(not PATH.fullmatch(text) or any(ROOT.glob(text)), f"line {line}: no {text}")


def is_script(text):
    is_ours = text.startswith(("build-aux/", ".ci/"))
    return is_ours and (ROOT / text).is_file() and os.access(ROOT / text, os.X_OK)


def check_page(name):
    page = read_page(ROOT / name)
    report(f"{name}: links and paths", check_links, name)
    with Scratch() as scratch:
        for block in page.blocks:
            if block.language in ("sh", "console") and not block.options:
                for each in commands_of(block):
                    report(f"{name}:{each.line}: {each.plain}", check_command, each, scratch)
            else:
                report(f"{name}:{block.line}: {block.language} block", check_block, block, scratch)
        for line, text in page.spans:
            title = f"{name}:{line}: {text}"
            names_a_file = any(os.path.isfile(ROOT / word) for word in text.split())
            if text.startswith("temper-cli ") and not names_a_file:
                report(title, check_mention, text)
            elif PROGRAM.match(text) or is_script(text):
                report(title, check_command, Command(line, text), scratch)


def check_contents():
    linked = {link.partition("#")[0] for _, link in read_page(ROOT / "README.md").links}
    missing = set(PAGES[1:]) - linked
    require(not missing, f"the README does not link {missing}")


def check_every_option_is_told():
    text = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")
    sections = dict(re.findall(r"^## ([^\n]*)\n(.*?)(?=^## |\Z)", text, re.M | re.S))
    for command in re.findall(r"^  ([a-z]+) ", help_of(), re.M):
        require(command in sections, f"there is no section on {command}")
        missing = options_of(command) - set(OPTION.findall(sections[command])) - {"--help"}
        require(not missing, f"the section on {command} lacks {missing}")


def check_every_entry_is_used():
    unused = set(ELSEWHERE.sections()) - used_entries
    require(not unused, f"no page has {unused}")


def main(names):
    for name in names or PAGES:
        check_page(name)
    if not names:
        report("the README links every page", check_contents)
        report("the command line's page has every option", check_every_option_is_told)
        report("elsewhere.ini has no stale entry", check_every_entry_is_used)
    print(f"1..{len(results)}")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
