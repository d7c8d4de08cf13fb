"""write_man.py PROGRAM TEMPLATE VERSION DATADIR: prints the program's manual page."""

import pathlib
import sys

from usage import Option, Usage, read_program

GLYPHS = {"\\": r"\e", "-": r"\-", "“": r"\(lq", "”": r"\(rq", "’": r"\(cq", "…": r"\&..."}


def roff(text: str) -> str:
    return text.translate(str.maketrans(GLYPHS))


def describe_options(options: list[Option]) -> list[str]:
    lines = []
    for option in options:
        flags = ", ".join(rf"\fB{roff(flag)}\fR" for flag in option.flags)
        value = rf" \fI{roff(option.value)}\fR" if option.value else ""
        lines += [".TP", flags + value, rf"\&{roff(option.summary)}."]
    return lines


def describe_command(command: Usage) -> list[str]:
    heading = f'.SS "{roff(command.name)} {roff(command.parameters)}"'
    options = [option for option in command.options if option.name != "help"]
    return [heading, rf"\&{roff(command.description)}", *describe_options(options)]


def main(path: str, template: str, version: str, datadir: str) -> None:
    program = read_program(path)
    page = pathlib.Path(template).read_text(encoding="utf-8")
    for name, lines in {
        "VERSION": [version],
        "DATADIR": [roff(datadir)],
        "OPTIONS": describe_options(program.options),
        "COMMANDS": [line for command in program.commands for line in describe_command(command)],
    }.items():
        page = page.replace(f"@{name}@", "\n".join(lines))
    sys.stdout.buffer.write(page.encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
