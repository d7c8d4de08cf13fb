"""The catalogues are whole, the programs speak them, and no file depends on them."""

import os
import pathlib
import re
import shutil
import subprocess
import tempfile
import unittest
from xml.etree import ElementTree

ROOT = pathlib.Path(os.environ["TEMPER_SOURCE_ROOT"])
LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()
LOCALES = {"de": "de_DE", "es": "es_ES"}
DOG_WORLD = ROOT / "data/examples/dog-world.xml"

# Agents of the examples whose names are English words.
ROLES = {"Guard", "Parent", "boy", "captor", "ewe", "girl", "spider", "toucan", "visitor"}

# Words of a translated sentence that are the same in its English.
SHARED = {"Choquet", "integral"}

# What the code looks for in a translation, beyond the formats that msgfmt checks.
PLACEHOLDER = re.compile(r"\{\w+(?=(?::[a-z]+)?\})|\\\\\d|</?[a-z_]+/?>|--[a-z][a-z-]*")

# The gauge and the goal have words of the library's, so their labels are translated.
TUNABLE = """<scenario version="1" title="Dog World" duration="4s">
  <object name="bowl" kind="bowl" x="1" y="1"/>
  <agent name="Ann" x="2" y="2">
    <emotion name="fear" base="0.25"/>
    <goal name="eat"/>
    <plan goal="eat"><say text="Hello!"/><sound name="bark"/><move to="bowl"/><wait/></plan>
  </agent>
  <expect name="afraid" label="1. Mia steps in" eventually="Ann.fear above 0.55"/>
  <measure name="fear" mean="Ann.fear"/>
</scenario>
"""


def output_of(*command, **options):
    return subprocess.run(
        command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options
    ).stdout


def messages_of(language, context=None):
    """Each message's English and its translations, still escaped."""
    text = output_of("msgcat", "--no-wrap", ROOT / f"po/{language}.po").replace('"\n"', "")
    for entry in text.split("\n\n")[1:]:
        if context and f'msgctxt "{context}"' not in entry:
            continue
        english = re.search(r'^msgid "(.*)"$', entry, re.M)
        for translation in re.findall(r'^msgstr\S* "(.*)"$', entry, re.M):
            yield english[1], translation


def words_of(text):
    return set(re.findall(r"[^\W\d_]{2,}", text))


def vocabulary_of(language):
    """The words of the translations, but not those that a sentence only quotes from its English."""
    words = set()
    for english, translation in messages_of(language):
        quoted = words_of(english) if " " in english else set()
        words |= words_of(translation.replace("\\n", " ")) - quoted
    return {word.lower() for word in words}


class Catalogues(unittest.TestCase):
    def test_each_is_sound_and_complete(self):
        template = output_of(ROOT / "build-aux/write-template")
        self.assertIn('msgid "{self} barks."', template)
        self.assertIn('msgid "Start Page"', template)
        self.assertIn('msgid "Temper scenario"', template)
        self.assertIn('msgctxt "curve"\nmsgid "exponential"', template)
        self.assertIn('msgctxt "element"\nmsgid "patrol"', template)
        for language in LANGUAGES:
            with self.subTest(language):
                catalogue = ROOT / f"po/{language}.po"
                output_of("msgfmt", "--check", "--output-file=/dev/null", catalogue)
                output_of("msgcmp", "--no-fuzzy-matching", catalogue, "-", input=template)

    def test_placeholders_elements_and_flags_are_kept(self):
        for language in LANGUAGES:
            messages = list(messages_of(language))
            self.assertGreater(len(messages), 3000)
            differing = [
                translation
                for english, translation in messages
                if set(PLACEHOLDER.findall(english)) != set(PLACEHOLDER.findall(translation))
            ]
            self.assertEqual(differing, [])

    def test_each_thing_has_every_form_that_a_sentence_asks_for(self):
        for language in LANGUAGES:
            sentences = " ".join(translation for _, translation in messages_of(language))
            asked = set(re.findall(r"\{(?:self|target):(\w+)\}", sentences))
            things = dict(messages_of(language, "in a sentence"))
            self.assertIn("the visitor", things)
            for thing, forms in things.items():
                self.assertEqual({form.split("=")[0] for form in forms.split("|")}, asked, thing)

    def test_the_two_senses_of_sex_differ_in_german(self):
        words = [word for english, word in messages_of("de") if english == "Sex"]
        self.assertEqual(sorted(words), ["Geschlecht", "Sexualität"])


class Programs(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = pathlib.Path(folder.name)
        # Latin-1 is far quicker to compile than UTF-8, and shows that we write UTF-8 regardless.
        for locale in LOCALES.values():
            output_of("localedef", "-i", locale, "-f", "ISO-8859-1", cls.folder / locale)

    def cli(self, locale, *arguments, status=0):
        done = subprocess.run(
            [os.environ["TEMPER_CLI"], *arguments],
            env={**os.environ, "LOCPATH": str(self.folder), "LC_ALL": locale},
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def test_the_story(self):
        for locale, sentences in {
            "de_DE": ["Fido ist wütend auf Max.", "Fido kehrt zu „essen“ zurück."],
            "es_ES": ["Fido ladra.", "«comer»"],
        }.items():
            story = self.cli(locale, "run", DOG_WORLD, "--duration", "10s")
            for sentence in sentences:
                self.assertIn(sentence, story)
            self.assertNotRegex(story, r"\b(is|the|for)\b")

    def test_no_example_tells_or_explains_in_english(self):
        for language, locale in LOCALES.items():
            known = vocabulary_of(language)
            for example in sorted(ROOT.glob("data/examples/*.xml")):
                root = ElementTree.parse(example).getroot()
                agents = [agent.get("name") for agent in root.findall("agent")]
                end = "40min" if root.get("duration").endswith("d") else "12s"
                # The measures follow a blank line, under the names that scripts read.
                text = self.cli(locale, "run", example, "--duration", end).split("\n\n")[0]
                for agent in agents[:2]:
                    text += self.cli(locale, "explain", example, "--agent", agent, "--at", end)
                text = re.sub(r"\[\S+\.xml:\d+\]|--depth|.*: warning: .*", "", text)
                foreign = {word for word in words_of(text) if word.lower() not in known}
                self.assertEqual(
                    foreign - (set(agents) - ROLES) - SHARED, set(), f"{example} in {locale}"
                )

    def test_a_thing_takes_its_article_and_case(self):
        (self.folder / "own.xml").write_text(
            """<scenario duration="20s">
            <object name="ball" kind="ball" x="3" y="2"/><object name="cone" x="1" y="4"/>
            <agent name="boy" label="The boy" x="2" y="2"><senses sight="20" angle="360"/>
            <goal name="play" story=""/>
            <plan goal="play">
              <move to="bowl" story="{self} runs from {target}."/>
              <move to="cone" story="{self} runs from {target}."/>
              <move to="ball" story="{self} vs. {target}."/>
              <take object="ball"/><wait/>
            </plan></agent><object name="bowl" kind="bowl" x="5" y="5"/></scenario>"""
        )
        for locale, sentences in {
            "C": ["runs from bowl.", "runs from cone.", "The boy vs. ball.", "The boy takes ball."],
            "de_DE": ["vor dem Napf", "vor cone", "Junge vs. Ball.", "Der Junge nimmt den Ball."],
            "es_ES": [
                "huye del plato.",
                "de cone.",
                "Niño vs. pelota.",
                "El niño recoge la pelota.",
            ],
        }.items():
            story = self.cli(locale, "run", "own.xml")
            for sentence in sentences:
                self.assertIn(sentence, story)

    def test_an_explanation(self):
        for locale, words in {"de_DE": "erreicht die Schwelle", "es_ES": "umbral"}.items():
            answer = self.cli(locale, "explain", DOG_WORLD, "--agent", "Max", "--at", "4s")
            self.assertIn(words, answer)
            self.assertIn("0.45", answer)
            self.assertNotRegex(answer, r"\b(is|the|because|Threshold)\b")

    def test_a_question_takes_a_name_or_its_translation(self):
        question = ["explain", DOG_WORLD, "--agent", "Max", "--at", "4s", "--why-not"]
        self.assertEqual(self.cli("de_DE", *question, "eat"), self.cli("de_DE", *question, "essen"))

    def test_an_authors_own_words_stay(self):
        (self.folder / "own.xml").write_text(
            """<scenario duration="1s"><agent name="Ann">
            <goal name="eat" story="{self} is hungry again."/>
            <plan goal="eat" story="{self} is hungry."><wait/></plan></agent></scenario>"""
        )
        self.assertEqual(
            self.cli("de_DE", "run", "own.xml"), "0:00 Ann is hungry again. Ann hat Hunger.\n"
        )

    def write_every_kind_of_file(self, locale):
        out = self.folder / "out"
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()
        (self.folder / "s.xml").write_text(TUNABLE)
        (self.folder / "broken.xml").write_text("<scenario><agnet/></scenario>")
        (self.folder / "other.xml").write_text("<scenario/>")
        vary = "--vary Ann.fear.base=0.25:0.75"
        for status, line in [
            (0, "run s.xml --csv out/run.csv --events out/events.csv --emotionml out/run.xml"),
            (0, f"sweep s.xml {vary}:3 --csv out/grid.csv"),
            (0, f"sweep s.xml {vary}:3 --shard 1/1 --csv out/shard.csv"),
            (0, "merge out/shard.csv --csv out/merged.csv"),
            (0, f"sweep s.xml {vary}:3 --csv out/job.csv --slurm out/submit.sh"),
            (0, f"sweep s.xml {vary} --design morris --csv out/m.csv --sensitivity out/mu.csv"),
            (0, f"tune s.xml {vary} --seeds 1 --output out/tuned.xml"),
            (0, "train --samples 20 --steps 2 --hidden 2 --output out/network.xml"),
            (1, "test --against s.xml --csv out/marks.csv s.xml broken.xml other.xml none.xml"),
        ]:
            self.cli(locale, *line.split(), status=status)
        for example in sorted(ROOT.glob("data/examples/*.xml")):
            outputs = [f"--{kind}=out/{example.stem}.{kind}" for kind in ("events", "emotionml")]
            self.cli(locale, "run", example, "--set", "step=1s", "--duration", "15s", *outputs)
        return {path.name: path.read_bytes() for path in out.iterdir()}

    def test_files_are_the_same_bytes_in_every_locale(self):
        english = self.write_every_kind_of_file("C")
        self.assertIn(b"Hello!", english["events.csv"])
        self.assertIn(b">The captor<", english["hostage.emotionml"])
        self.assertIn(b"Unknown element", english["marks.csv"])
        self.assertIn(b'base="0.5', english["tuned.xml"])
        for locale in LOCALES.values():
            files = self.write_every_kind_of_file(locale)
            self.assertNotIn("Unknown", self.cli(locale, "check", "broken.xml", status=2))
            self.assertEqual(files.keys(), english.keys())
            for name, content in english.items():
                self.assertEqual(files[name], content, f"{name} in {locale}")


if __name__ == "__main__":
    unittest.main()
