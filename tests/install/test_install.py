"""Installs the build under a DESTDIR, and tries each thing that lands there."""

import os
import pathlib
import re
import shutil
import subprocess
import tempfile
import unittest

import shells

SOURCE = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"])
PROGRAMS = os.environ["TEMPER_PROGRAMS"].split()
APP = "app.temper.Temper"
SCENARIO = "application/x-temper-scenario+xml"

needs_window = unittest.skipUnless("temper" in PROGRAMS, "built without the window")


def install(destination):
    """Works from links to the build, so as to keep the log that `ninja uninstall` reads."""
    with tempfile.TemporaryDirectory() as folder:
        for entry in pathlib.Path(os.environ["TEMPER_BUILD_ROOT"]).iterdir():
            if entry.name != "meson-logs":
                pathlib.Path(folder, entry.name).symlink_to(entry)
        pathlib.Path(folder, "meson-logs").mkdir()
        command = ["meson", "install", "--no-rebuild", "--quiet", "--destdir", destination]
        subprocess.run(command, cwd=folder, check=True)


class InstallTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.home = pathlib.Path(folder.name, "home")
        cls.home.mkdir()
        root = f"{folder.name}/root"
        install(root)
        cls.root = pathlib.Path(root)
        cls.bin, cls.data, cls.man = (
            pathlib.Path(root + os.environ[f"TEMPER_{name}DIR"]) for name in ("BIN", "DATA", "MAN")
        )

    def output(self, *command, **environment):
        """What a command prints, which has to succeed with nothing on standard error."""
        result = subprocess.run(
            command, cwd=self.home, env=os.environ | environment, capture_output=True, text=True
        )
        self.assertEqual((result.returncode, result.stderr), (0, ""), result.stdout)
        return result.stdout

    def commands(self):
        commands = re.findall(r"(?m)^  (\w+)", self.output(self.bin / "temper-cli", "--help"))
        self.assertIn("sweep", commands)
        return commands

    def flags(self, program, *command):
        text = self.output(self.bin / program, *command, "--help")
        return [line.split()[line[3] != "-"].split("=")[0] for line in re.findall("  -.*", text)]

    def test_every_example_and_lesson_loads_and_fits_the_schema(self):
        for folder in "examples", "lessons":
            files = sorted((self.data / "temper" / folder).iterdir())
            expected = sorted(os.listdir(SOURCE / "data" / folder))
            self.assertEqual([file.name for file in files], expected)
            self.output(self.bin / "temper-cli", "check", *files)
            schema = self.data / "temper/temper.xsd"
            self.output("xmllint", "--quiet", "--noout", "--schema", schema, *files)

    def test_dog_world_runs(self):
        example = self.data / "temper/examples/dog-world.xml"
        self.assertRegex(self.output(self.bin / "temper-cli", "run", example), "Fido barks")

    def test_a_program_builds_against_the_library(self):
        (description,) = self.root.rglob("pkgconfig/temper.pc")
        (library,) = self.root.rglob("libtemper.so.1")
        paths = {
            "PKG_CONFIG_PATH": str(description.parent),
            "PKG_CONFIG_SYSROOT_DIR": str(self.root),
            "LD_LIBRARY_PATH": str(library.parent),
        }
        flags = self.output("pkg-config", "--cflags", "--libs", "temper", **paths).split()
        self.output("cc", self.data / "doc/temper/docs/embedding/watch.c", *flags, "-o", "watch")
        example = self.data / "temper/examples/dog-world.xml"
        self.assertEqual(
            self.output("./watch", example, "Max.fear", **paths),
            self.output(self.bin / "temper-cli", "run", example, "--csv=-", "--watch=Max.fear"),
        )

    def test_the_manual_keeps_its_links(self):
        manual = self.data / "doc/temper"
        links = re.findall(r"\]\(([^)#]+)", (manual / "README.md").read_text())
        self.assertIn("docs/install.md", links)
        self.assertEqual([link for link in links if not (manual / link).exists()], [])

    def test_every_language_has_its_catalogue(self):
        languages = re.sub("#.*", "", (SOURCE / "po/LINGUAS").read_text()).split()
        catalogues = self.data.glob("locale/*/LC_MESSAGES/temper.mo")
        self.assertCountEqual([path.parts[-3] for path in catalogues], languages)

    def page(self, program):
        text = self.output("man", "--warnings=w", "-l", self.man / f"man1/{program}.1")
        self.assertNotRegex(text, "@[A-Z]+@")
        self.assertIn(self.output(self.bin / program, "--version").split()[1], text)
        return text

    def test_the_man_page_has_each_option_under_its_command(self):
        sections = dict(re.findall(r"(?ms)^   (\w+) (.*?)(?=^ {0,3}\S)", self.page("temper-cli")))
        self.assertEqual(list(sections), self.commands())
        for command, section in sections.items():
            listed = re.findall(r"(?m)^ {7}(?:-\w, )?(--[a-z-]+)", section)
            self.assertLessEqual(set(self.flags("temper-cli", command)), {"--help", *listed})

    @needs_window
    def test_the_window_has_a_man_page(self):
        self.assertRegex(self.page("temper"), r"--example NAME\s+Open one of the examples")

    def test_completion(self):
        (self.home / "dogs.xml").touch()
        cases = {
            "temper-cli sw\t": "sweep",
            "temper-cli --ver\t": "--version",
            "temper-cli run do\t": "run dogs.xml",
            "temper-cli run dogs.xml --qu\t": "run dogs.xml --quiet",
            "temper-cli sweep --qu\t": "sweep --qu",
            "temper-cli sweep --res\t": "sweep --resume",
            "temper-cli sweep --design mo\t": "sweep --design morris",
            "temper-cli sweep --design=so\t": "sweep --design=sobol",
            "temper-cli sweep --seeds do\t": "sweep --seeds do",
            "temper-cli test --against do\t": "test --against dogs.xml",
            "temper-cli tune -o do\t": "tune -o dogs.xml",
        }
        if "temper" in PROGRAMS:
            cases["temper --example dog\t"] = "--example dog-world"
            cases["temper --example lesson-3\t"] = "--example lesson-3-plans"
            cases["temper --ver\t"] = "--version"
            cases["temper do\t"] = "dogs.xml"
        for shell in shells.bash, shells.zsh, shells.fish:
            with self.subTest(shell.__name__):
                self.assertEqual(shell(self.data, cases, self.home), list(cases.values()))

    @needs_window
    def test_the_desktop_file_names_what_is_installed(self):
        path = self.data / f"applications/{APP}.desktop"
        self.assertEqual(self.output("desktop-file-validate", path), "")
        entry = dict(re.findall(r"(?m)^(\w+)=(.*)", path.read_text()))
        self.assertTrue(os.access(self.bin / entry["Exec"].split()[0], os.X_OK))
        self.output("xmllint", self.data / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg")
        self.assertEqual(entry["MimeType"], f"{SCENARIO};")

    @needs_window
    def test_the_appstream_data_is_valid(self):
        path = self.data / f"metainfo/{APP}.metainfo.xml"
        command = ["appstreamcli", "validate", "--no-net", path]
        result = subprocess.run(command, capture_output=True, text=True)
        faults = re.findall(r"(?m)^[EW]: \S+ (\S+)", result.stdout)
        # AppStream 1.0 began to ask for a home page, and Temper has none.
        if faults != ["url-homepage-missing"]:
            self.assertEqual(result.returncode, 0, result.stdout)

    @needs_window
    def test_scenarios_are_recognised_and_other_xml_is_left_alone(self):
        places = {"XDG_DATA_HOME": str(self.data), "XDG_DATA_DIRS": "/usr/share"}
        self.output(
            "update-mime-database", self.data / "mime", PKGSYSTEM_ENABLE_FSYNC="0", **places
        )
        for name in "max.temper.xml", "max":
            shutil.copy(self.data / "temper/examples/dog-world.xml", self.home / name)
        for name in "other.xml", "other":
            (self.home / name).write_text('<?xml version="1.0"?>\n<scenario name="load"/>\n')
        for name, expected in {
            "max.temper.xml": SCENARIO,
            "max": SCENARIO,
            "other.xml": "application/xml",
            "other": "application/xml",
        }.items():
            facts = self.output("gio", "info", "-a", "standard::content-type", name, **places)
            self.assertEqual(facts.split()[-1], expected, name)


if __name__ == "__main__":
    unittest.main()
