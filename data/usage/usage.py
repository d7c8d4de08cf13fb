"""Reads a program's commands and options from its --help, which GLib prints from their tables."""

import dataclasses
import os
import pathlib
import re
import subprocess

COMMAND = re.compile(r"^  ([a-z][a-z-]*) +(\S.*)$", re.MULTILINE)
OPTION = re.compile(r"^  (?:-(\w), )?--([a-z-]+)(?:=(\S+))? +(\S.*)$", re.MULTILINE)
CHOICES = re.compile(r"\w+ \(the default\)(, \w+)* or \w+")
FILES = ("OUT", "FILE", "LESSON")


@dataclasses.dataclass
class Option:
    letter: str
    name: str
    value: str
    summary: str
    choices: list[str]

    @property
    def flags(self) -> list[str]:
        return ([f"-{self.letter}"] if self.letter else []) + [f"--{self.name}"]

    @property
    def takes_file(self) -> bool:
        return self.value.startswith(FILES)


@dataclasses.dataclass
class Usage:
    """A program, or one of its commands."""

    name: str
    summary: str
    parameters: str
    description: str
    options: list[Option]
    commands: list["Usage"]


def ask(*command: str) -> str:
    english = {"LC_ALL": "C.UTF-8", "LANGUAGE": "", "ASAN_OPTIONS": "detect_leaks=0"}
    return subprocess.check_output(command, env=os.environ | english, encoding="utf-8")


def read_option(letter: str, name: str, value: str, summary: str) -> Option:
    is_choice = CHOICES.fullmatch(summary)
    choices = re.split(", | or ", summary.replace(" (the default)", "")) if is_choice else []
    return Option(letter, name, value, summary, choices)


def read_leaf(name: str, summary: str, text: str) -> Usage:
    synopsis, description = text.split("\n\n")[:2]
    return Usage(
        name,
        summary,
        parameters=synopsis.partition("[OPTION…] ")[2],
        description="" if OPTION.search(description) else description,
        options=[read_option(*o) for o in OPTION.findall(text) if not o[1].startswith("help-")],
        commands=[],
    )


def read_program(path: str) -> Usage:
    path = os.path.abspath(path)
    name = pathlib.Path(path).name
    text = ask(path, "--help")
    if OPTION.search(text):
        return read_leaf(name, "", text)
    commands = [read_leaf(c, about, ask(path, c, "--help")) for c, about in COMMAND.findall(text)]
    if not commands:
        raise ValueError(f"{name} --help lists neither options nor commands")
    options = [
        Option("h", "help", "", "List the commands", []),
        Option("", "version", "", "Print the version", []),
    ]
    return Usage(name, "", "", "", options, commands)
