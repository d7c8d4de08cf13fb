"""A copy of the source tree in which the commands of one page run, one after another."""

import os
import pathlib
import shutil
import subprocess
import tempfile

ROOT = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"])
BUILD = pathlib.Path(os.environ["TEMPER_BUILD_ROOT"])
CLI = pathlib.Path(os.environ["TEMPER_CLI"])
FOLDERS = ("build-aux", "data", "docs", "po", "src", "tests", "ui")

# Each command has a shell of its own, which leaves its variables and its folder to the next.
SCRIPT = """. "$HOME/state"
{}
status=$?
{{ export -p; printf 'cd "%s"\\n' "$PWD"; }} >"$HOME/state"
exit $status
"""


class Scratch:
    def __enter__(self):
        self.home = tempfile.TemporaryDirectory()
        self.folder = pathlib.Path(self.home.name, "temper")
        self.folder.mkdir()
        (self.folder / "_build").symlink_to(BUILD)
        (self.folder.parent / "state").touch()
        self.copied = set()
        return self

    def __exit__(self, *_):
        self.home.cleanup()

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def run(self, command):
        """Gives the exit status, and both streams as a terminal would show them."""
        # One of our scripts may work on any part of the tree.
        is_script = command.startswith("build-aux/")
        for name in {name for name in FOLDERS if is_script or name in command} - self.copied:
            shutil.copytree(ROOT / name, self.folder / name, dirs_exist_ok=True)
            self.copied.add(name)
        libraries = {str(path.parent) for path in BUILD.glob("src/**/libtemper.so")}
        result = subprocess.run(
            ["sh", "-c", SCRIPT.format(command)],
            cwd=self.folder,
            env={
                **os.environ,
                "HOME": self.home.name,
                "PATH": f"{CLI.parent}:{os.environ['PATH']}",
                "PKG_CONFIG_PATH": str(BUILD / "meson-uninstalled"),
                "LD_LIBRARY_PATH": ":".join(libraries),
            },
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        return result.returncode, result.stdout
