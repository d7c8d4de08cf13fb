"""Presses Tab in real shells."""

import os
import pty
import re
import select
import subprocess

PATIENCE = 60  # seconds

# Each program is replaced by a function that shows the words it was given.
SHOW = 'temper() { echo "<$*"\'>\'; }; temper-cli() { temper "$@"; }'


def type_into(command, set_up, lines, folder):
    """The arguments that each line has once it is typed, tabs and all."""
    ours, theirs = pty.openpty()
    shell = subprocess.Popen(
        command,
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        cwd=folder,
        env={**os.environ, "HOME": str(folder), "TERM": "dumb", "INPUTRC": os.devnull},
        start_new_session=True,
    )

    def enter(line):
        os.write(ours, f"{line}\n".encode())
        screen = b""
        while not (shown := re.search(rb"<([^<>$]*)>\r\n.*ready:", screen, re.DOTALL)):
            assert select.select([ours], [], [], PATIENCE)[0], f"no answer after {screen}"
            screen += os.read(ours, 4096)
        return shown[1].decode()

    try:
        enter(f"PS1=ready':'; {set_up}; {SHOW}; temper")
        return [enter(line) for line in lines]
    finally:
        shell.kill()
        shell.wait()
        os.close(ours)
        os.close(theirs)


def bash(data, lines, folder):
    set_up = f"for file in '{data}'/bash-completion/completions/*; do . \"$file\"; done"
    return type_into(["bash", "--norc", "-i"], set_up, lines, folder)


def zsh(data, lines, folder):
    set_up = f"fpath=('{data}/zsh/site-functions' $fpath); autoload compinit; compinit -uD"
    return type_into(["zsh", "-fi"], set_up, lines, folder)


def fish(data, lines, folder):
    """Fish can be asked what it would offer, so it needs no terminal."""

    def complete(line):
        script = f"source '{data}/fish/vendor_completions.d/{line.split()[0]}.fish'"
        command = ["fish", "--no-config", "-c", f"{script}; complete -C $argv[1]", line[:-1]]
        environment = {**os.environ, "HOME": str(folder)}
        offers = subprocess.check_output(command, cwd=folder, env=environment, text=True)
        words = line[:-1].split(" ")
        if len(offers.splitlines()) == 1:
            words[-1] = offers.rstrip("\n").split("\t")[0]
        return " ".join(words[1:]).strip()

    return [complete(line) for line in lines]
