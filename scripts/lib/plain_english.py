"""Finds the words of a page that the made-up language has not reached."""

import re
from collections.abc import Iterable

from lxml import etree

LANGUAGE = "en-XA"
SPOKEN_ATTRIBUTES = (
    "aria-label",
    "placeholder",
    "title",
    "alt",
    "abbr",
    "data-refusal",
    "data-close",
)
LISTS = ("time_zone", "language", "scheme")
# What is the same in every language.
SYMBOLS = re.compile(
    "|".join(
        [
            r"Lifting Log|\b(kg|lb|km|cm|m|yd|mi|[KMGT]B|UTC|CSV|JSON|TXT|XLSX)\b",
            r"\S*[/@]\S*|\S+\.\S+",  # Addresses, and names of files.
            r"(?<=\d)x",  # As in 100x5.
            r"(?m:^[A-Z]$)",  # An initial, or a superset's letter.
            r"óñé óƒ: .*",  # The values that a program may send for a choice.
        ]
    )
)


class ShownText:
    """Leaves out code, programs' text, what is in a language of its own, and the lists of time
    zones, languages and schemes. lxml calls its methods."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.skipped = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.pieces.append("\n")
        if self.skipped == "article":
            return
        is_code = tag == "code" or attributes.get("class") == "code"
        if not is_code:
            self.pieces += [
                f"{value}\n" for name, value in attributes.items() if name in SPOKEN_ATTRIBUTES
            ]
        is_list = tag == "select" and attributes.get("name") in LISTS
        if is_code or is_list or tag in ("a", "article") and "lang" in attributes:
            self.skipped = tag

    def end(self, tag: str) -> None:
        self.pieces.append("\n")
        if tag == self.skipped:
            self.skipped = ""

    def data(self, text: str) -> None:
        if not self.skipped:
            self.pieces.append(text)

    def close(self) -> str:
        return re.sub("\n+", "\n", "".join(self.pieces))


def shown_text(html: str) -> str:
    return etree.HTML(html, etree.HTMLParser(target=ShownText()))


def plain_words(text: str, typed: Iterable[str]) -> set[str]:
    """Those with a plain letter, apart from symbols and what lifters have typed."""
    for each in sorted(set(typed), key=len, reverse=True):
        if each in text and not each.isdigit():
            text = re.sub(rf"(?<![A-Za-z]){re.escape(each)}(?![A-Za-z])", " ", text)
    return set(re.findall(r"[A-Za-z]+", SYMBOLS.sub(" ", text)))
