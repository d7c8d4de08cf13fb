"""API 1: its header and examples as they were frozen, against today's library."""

import re
import sys
import unittest

from outsider import HEADER, SOURCE, OutsiderTest, code_of

SUITE = SOURCE / "tests/compat/api-1"
DOGS = [SOURCE / "tests/compat/format-1/dog-world.xml", "Max.fear", "duration=12s", "seed=2"]


def declarations_of(header):
    """Each without its spaces. A struct or an enum is split into its name and its members."""
    code = re.sub(r'(?m)^(#.*|extern "C" {|})$', "", code_of(header))
    lists = {
        name or members.split()[0]: re.findall(r"[^,;]+", "".join(members.split()))
        for members, name in re.findall(r"(?s)(?:struct|enum) {(.*?)} ?(\w*);", code)
    }
    rest = re.sub(r"(?s)(typedef )?(struct|enum) {.*?} ?\w*;", "", code)
    return {"".join(part.split()) for part in rest.split(";")}, lists


class ApiTest(OutsiderTest):
    def test_the_header_has_only_grown(self):
        frozen, frozen_lists = declarations_of(SUITE / "temper.h")
        present, present_lists = declarations_of(HEADER)
        self.assertIn("TemperResulttemper_run_step(TemperRun*run)", frozen)
        self.assertIn("TemperEventInfo", frozen_lists)
        self.assertEqual(frozen - present, set())
        for name, members in frozen_lists.items():
            self.assertEqual(present_lists[name][: len(members)], members)

    def test_the_c_examples_with_their_own_header_and_with_todays(self):
        for compiler in ["cc", f"-I{SUITE}"], ["cc"]:
            for name, arguments in ("watch", DOGS), ("yard", [SUITE / "yard.xml"]):
                printed = self.output(self.build(SUITE / f"{name}.c", *compiler), *arguments)
                self.assertEqual(printed, (SUITE / f"{name}.outcome").read_text())

    def test_the_python_example(self):
        printed = self.output(sys.executable, SUITE / "watch.py", *DOGS)
        self.assertEqual(printed, (SUITE / "watch.outcome").read_text())


if __name__ == "__main__":
    unittest.main()
