"""Reads a page of the manual into its blocks, pieces of inline code, links and anchors."""

import dataclasses
import re

from markdown_it import MarkdownIt


@dataclasses.dataclass
class Block:
    """A fence such as "xml file=herd.xml" has the language xml and the option file."""

    line: int
    language: str
    options: dict
    text: str


@dataclasses.dataclass
class Command:
    line: int
    text: str
    output: list | None = None

    @property
    def status(self):
        match = re.search(r"# exits with (\d+)$", self.text)
        return int(match[1]) if match else 0

    @property
    def plain(self):
        """On one line, and without its comment."""
        return " ".join(re.sub(r"\s#\s.*", "", self.text).replace("\\\n", " ").split())


class Page:
    def __init__(self, path):
        self.blocks, self.spans, self.links, self.anchors = [], [], [], set()
        tokens = MarkdownIt().enable("table").parse(path.read_text(encoding="utf-8"))
        line = 0
        for before, token in zip([None, *tokens], tokens):
            line = token.map[0] + 1 if token.map else line
            if token.type == "fence":
                language, *words = token.info.split() or [""]
                options = dict(word.split("=", 1) for word in words)
                self.blocks.append(Block(line, language, options, token.content))
            elif token.type == "code_block":
                self.spans += [(line, text) for text in token.content.splitlines()]
            elif token.type == "inline":
                self._read_inline(line, token.children)
                if before.type == "heading_open":
                    self._add_anchor("".join(child.content for child in token.children))

    def _read_inline(self, line, children):
        for child in children:
            if child.type == "code_inline":
                self.spans.append((line, child.content))
            elif child.type in ("link_open", "image"):
                self.links.append((line, child.attrs.get("href") or child.attrs["src"]))

    def _add_anchor(self, heading):
        """As GitHub and GitLab name them."""
        anchor = stem = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
        count = 0
        while anchor in self.anchors:
            count += 1
            anchor = f"{stem}-{count}"
        self.anchors.add(anchor)


def commands_of(block):
    """In "sh" every line is a command. In "console" those after "$ " are, and the rest output."""
    commands = []
    for line, text in enumerate(block.text.splitlines(), block.line + 1):
        if commands and commands[-1].text.endswith("\\"):
            commands[-1].text += "\n" + text
        elif block.language == "sh":
            if text.strip() and not text.startswith("#"):
                commands.append(Command(line, text))
        elif text.startswith("$ "):
            commands.append(Command(line, text[2:], []))
        else:
            commands[-1].output.append(text)
    return commands


def matches(shown, text):
    """Whether the lines that a page shows are the text. A line with only "…" stands for any."""
    gap = re.compile(r"\s*(/\* |# |<!-- )?…( \*/| -->)?")
    pattern = "".join(
        r"(?:.*\n)*?" if gap.fullmatch(line) else re.escape(line.rstrip()) + r"\n" for line in shown
    )
    return re.fullmatch(pattern, "".join(line.rstrip() + "\n" for line in text.splitlines()))
