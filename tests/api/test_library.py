"""What libtemper shows to a linker, and the manual's examples beside temper-cli."""

import re
import sys
import unittest

from outsider import CLI, HEADER, LIBRARY, SOURCE, OutsiderTest, code_of, functions_of

EXAMPLES = SOURCE / "docs/embedding"


class LibraryTest(OutsiderTest):
    def test_it_exports_just_what_the_header_declares(self):
        symbols = self.output("nm", "--dynamic", "--defined-only", LIBRARY)
        names = {line.split()[-1] for line in symbols.splitlines()} - {"TEMPER_1"}
        self.assertIn("temper_run_step@@TEMPER_1", names)
        self.assertEqual({name.split("@@")[0] for name in names}, functions_of(HEADER))

    def test_it_needs_nothing_for_drawing_or_tuning(self):
        self.assertIn("[libtemper.so.1]", self.output("readelf", "--dynamic", LIBRARY))
        loaded = self.output("ldd", LIBRARY)
        self.assertIn("libxml2", loaded)
        self.assertNotRegex(loaded, "lib(gtk|gdk|cairo|pango|nlopt)")
        self.assertEqual(self.output("pkg-config", "--print-requires-private", "temper"), "")

    def test_the_header_stands_alone_in_c_and_cpp(self):
        self.assertEqual(re.findall("#include <(.*)>", code_of(HEADER)), ["stddef.h", "stdint.h"])
        source = self.folder / "version.c"
        source.write_text(
            "#include <temper.h>\n#include <temper.h>\n"
            "int main (void) { return temper_api_version () != TEMPER_API_VERSION; }\n"
        )
        for compiler in ["cc", "-std=c99"], ["c++", "-std=c++11", "-xc++"]:
            self.output(self.build(source, *compiler))

    def watchers(self):
        return [self.build(EXAMPLES / "watch.c")], [sys.executable, EXAMPLES / "watch.py"]

    def test_the_examples_give_the_numbers_of_the_command_line(self):
        watchers = self.watchers()
        for name, path, *changes in [
            ("dog-world", "Max.fear"),
            ("dog-world", "Max.x", "Max.fear.threshold=0.7", "seed=3"),
            ("sheep", "world.wind.speed + time", "duration=2s"),
            ("day-in-the-life", "Ann.body.water", "duration=2h"),
        ]:
            file = SOURCE / f"data/examples/{name}.xml"
            sets = [f"--set={change}" for change in changes]
            expected = self.attempt(CLI, "run", file, "--csv=-", f"--watch={path}", *sets).stdout
            self.assertGreater(len(set(expected.splitlines())), 10)
            for watcher in watchers:
                self.assertEqual(self.output(*watcher, file, path, *changes), expected)

    def test_the_examples_report_mistakes(self):
        dogs = SOURCE / "data/examples/dog-world.xml"
        for watcher in self.watchers():
            for file, path, words in ("gone.xml", "time", "gone.xml: "), (dogs, "Mxa.x", "“Max”"):
                result = self.attempt(*watcher, file, path)
                self.assertEqual(result.returncode, 2)
                self.assertIn(words, result.stderr)

    def test_what_does_not_fit_in_memory_is_reported(self):
        watch = self.build(EXAMPLES / "watch.c")
        file = self.folder / "large.xml"
        (self.folder / "notes.xml").write_text(f"<library>{'<notes/>' * 800_000}</library>")
        for content, words in [
            ("<include file='notes.xml'/>", "not enough memory to load “notes.xml”"),
            ("<agent name='a' count='100000'><body/></agent>", "too many settings"),
        ]:
            file.write_text(f"<scenario>{content}</scenario>")
            result = self.attempt(
                "sh", "-c", 'ulimit -d 60000; exec "$@"', "-", watch, file, "time"
            )
            self.assertEqual(result.returncode, 2)
            self.assertIn(words, result.stderr)

    def test_the_dog_in_the_yard_flees_a_shout_and_comes_back_to_eat(self):
        told = self.output(self.build(EXAMPLES / "yard.c"), EXAMPLES / "yard.xml")
        self.assertRegex(told, r"(?s)approach.* 3\.0 Player: shout\n 3\.1 Rex: run\n.*Rex: meal")


if __name__ == "__main__":
    unittest.main()
