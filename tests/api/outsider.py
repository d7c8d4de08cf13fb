"""Uses the library as another project would: through a compiler and pkg-config."""

import os
import pathlib
import re
import subprocess
import tempfile
import unittest

SOURCE = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"])
HEADER = SOURCE / "src/api/temper.h"
LIBRARY = os.environ["TEMPER_LIBRARY"]
CLI = os.environ["TEMPER_CLI"]


def code_of(header):
    return re.sub(r"(?s)/\*.*?\*/", "", header.read_text())


def functions_of(header):
    return set(re.findall(r"\b(temper_\w+) \(", code_of(header)))


class OutsiderTest(unittest.TestCase):
    maxDiff = 2000

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def attempt(self, *command):
        return subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")

    def output(self, *command):
        result = self.attempt(*command)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def build(self, source, *compiler):
        """The flags among `compiler` come first, so another header can stand in for today's."""
        program = self.folder / source.stem
        flags = self.output("pkg-config", "--cflags", "--libs", "temper").split()
        warnings = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
        self.output(*(compiler or ["cc"]), *warnings, source, *flags, "-lm", "-o", program)
        return program
