"""Format 1: the built-in library still says what it said, even where no frozen run reaches.

With --print, this lists today's checksums instead, for adding those of new declarations."""

import hashlib
import os
import pathlib
import sys
import unittest
from xml.etree import ElementTree

SOURCE = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"])

# These change only what is drawn or told.
FREE_ELEMENTS = {"notes", "look", "posture"}
FREE_ATTRIBUTES = {"label", "story", "story_end", "gesture", "pose", "colour"}


def substance(element):
    attributes = sorted(
        (name, " ".join(value.split()))
        for name, value in element.items()
        if name not in FREE_ATTRIBUTES
    )
    children = [substance(child) for child in element if child.tag not in FREE_ELEMENTS]
    return [element.tag, attributes, children]


def checksum(element):
    return hashlib.sha256(repr(substance(element)).encode()).hexdigest()[:16]


def library_lines():
    libraries = [ElementTree.parse(path).getroot() for path in SOURCE.glob("data/library/*.xml")]
    return sorted(
        f"{element.tag} {element.get('name')} {checksum(element)}"
        + " reserved" * (element.tag == "kind" and library.get("reserves_names") != "false")
        for library in libraries
        for element in library
        if element.tag not in FREE_ELEMENTS
    )


class LibraryTest(unittest.TestCase):
    def test_every_declaration_is_as_it_was_frozen(self):
        frozen = (SOURCE / "tests/compat/format-1/library.checksums").read_text().splitlines()
        self.assertEqual(library_lines(), sorted(frozen))

    def test_only_wording_and_looks_are_free(self):
        def of(plan):
            return checksum(ElementTree.fromstring(f"<kind name='k'>{plan}</kind>"))

        plain = of("<plan goal='g' when='a or b'><wait/><jump/></plan>")
        for same in [
            "<notes>Hi</notes><plan when='a  or b' goal='g'><wait story='Zzz'/><jump/></plan>",
            "<look shape='cat'/><plan goal='g' when='a or b'><wait/><!-- up --><jump/></plan>",
        ]:
            self.assertEqual(of(same), plain)
        for other in [
            "<plan goal='g' when='a or b'><jump/><wait/></plan>",
            "<plan goal='g' when='a or b'><wait for='1'/><jump/></plan>",
        ]:
            self.assertNotEqual(of(other), plain)


if __name__ == "__main__":
    if sys.argv[1:] == ["--print"]:
        print("\n".join(library_lines()))
    else:
        unittest.main()
