"""write_completion.py PROGRAM SHELL RESOURCES: prints its completion for bash, zsh or fish."""

import pathlib
import re
import shlex
import sys
from xml.etree import ElementTree

from usage import Option, Usage, read_program

# Bash makes three words of --option=value, and only two while the value is empty.
BASH = """\
@FUNCTION@() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} command= words=
  if [[ $word == = ]]; then
    word=
  elif [[ $before == = ]]; then
    before=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
  case "$command $before $word" in
@CASES@
    *) compopt -o default ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -F @FUNCTION@ @NAME@"""


def list_flags(usage: Usage) -> list[str]:
    return [f"--{option.name}" for option in usage.options]


def bash_cases(command: str, usage: Usage) -> list[str]:
    cases = []
    for option in usage.options:
        if option.value and not option.takes_file:
            patterns = " | ".join(f'{command}" {flag} "*' for flag in option.flags)
            cases.append(f"{patterns}) words='{' '.join(option.choices)}' ;;")
    return cases + [f"""{command}" "*" -"*) words='{' '.join(list_flags(usage))}' ;;"""]


def write_bash(program: Usage) -> str:
    if program.commands:
        words = [command.name for command in program.commands] + list_flags(program)
        cases = [f"""" "*) words='{' '.join(words)}' ;;"""]
        cases += [case for c in program.commands for case in bash_cases(c.name, c)]
    else:
        cases = bash_cases("*", program)
    return (
        BASH.replace("@FUNCTION@", "_" + program.name.replace("-", "_"))
        .replace("@NAME@", program.name)
        .replace("@CASES@", "\n".join(f"    {case}" for case in cases))
    )


def zsh_escape(text: str) -> str:
    return re.sub(r"[][:\\]", r"\\\g<0>", text)


def zsh_specifications(option: Option) -> list[str]:
    repeats = "*" if "may be repeated" in option.summary else ""
    action = "_files" if option.takes_file else f"({' '.join(option.choices)})"
    value = f":{zsh_escape(option.value)}:{action}" if option.value else ""
    specifications = []
    for flag in option.flags:
        joint = "=" if option.value and flag.startswith("--") else ""
        specifications.append(f"{repeats}{flag}{joint}[{zsh_escape(option.summary)}]{value}")
    return specifications


def zsh_arguments(usage: Usage, *rest: str) -> str:
    options = [word for option in usage.options for word in zsh_specifications(option)]
    return " \\\n      ".join(map(shlex.quote, ["_arguments", *options, *rest]))


def write_zsh(program: Usage) -> str:
    files = "*:file:_files"
    lines = [f"#compdef {program.name}"]
    if not program.commands:
        return "\n".join([*lines, zsh_arguments(program, files)])
    commands = " ".join(f'{c.name}\\:"{c.summary}"' for c in program.commands)
    lines += [
        "if ((CURRENT == 2)); then",
        "  " + zsh_arguments(program, f"1:command:(({commands}))"),
        "  return",
        "fi",
        "shift words",
        "((CURRENT--))",
        "case $words[1] in",
        *(f"  {c.name})\n    {zsh_arguments(c, files)} ;;" for c in program.commands),
        "esac",
    ]
    return "\n".join(lines)


def fish_option(option: Option) -> list[str]:
    words = ["-l", option.name, "-d", option.summary]
    if option.letter:
        words += ["-s", option.letter]
    if option.value:
        words += ["-r"] if option.takes_file else ["-x", "-a", " ".join(option.choices)]
    return words


def write_fish(program: Usage) -> str:
    first = ["-n", "__fish_use_subcommand"] if program.commands else []
    rules = [first + fish_option(option) for option in program.options]
    for command in program.commands:
        rules.append([*first, "-f", "-a", command.name, "-d", command.summary])
        after = ["-n", f"__fish_seen_subcommand_from {command.name}"]
        rules += [after + fish_option(option) for option in command.options]
    return "\n".join(shlex.join(["complete", "-c", program.name, *rule]) for rule in rules)


def list_examples(resources: str) -> list[str]:
    files = ElementTree.parse(resources).iter("file")
    paths = [pathlib.PurePath(file.get("alias") or file.text or "") for file in files]
    return [path.stem for path in paths if path.parent.name == "examples"]


def main(path: str, shell: str, resources: str) -> None:
    program = read_program(path)
    for option in program.options:
        if option.name == "example":
            option.choices = list_examples(resources)
    write = {"bash": write_bash, "zsh": write_zsh, "fish": write_fish}[shell]
    sys.stdout.buffer.write(f"{write(program)}\n".encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
