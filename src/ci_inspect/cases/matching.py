"""Finding one text in another, whatever its letter case, spacing and Unicode form."""

import re
import unicodedata
from functools import lru_cache

_LOOKALIKES = str.maketrans(
    {**dict.fromkeys("‘’‚‛′", "'"), **dict.fromkeys("“”„‟«»", '"'), **dict.fromkeys("‐‑‒–—―−", "-")}
)
# Markdown emphasis, and characters that take no room on the page.
_INVISIBLE = re.compile("[*`\u00ad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
"""Scripts that do not set their words apart with spaces."""
_WORD_CHARACTER = re.compile(f"[^\\W_{UNSPACED}]")


def fold(text: str) -> str:
    """The text in the one form in which texts are compared."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).casefold()
    return " ".join((text if text.isascii() else text.translate(_LOOKALIKES)).split())


def without_lone_surrogates(json_text: str) -> str:
    """JSON text without the escapes for half a surrogate pair, which could be neither logged nor printed."""
    escapes = r"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f]\w\w"
    return re.sub(escapes, lambda found: found[1] or "?", json_text, flags=re.IGNORECASE)


def without_thinking(reply: str) -> str:
    """A reply after its `<think>` block, in which a model may rehearse an answer that it does not give."""
    return re.sub(r"\A\s*<think>.*?(?:</think>|\Z)", "", reply, flags=re.DOTALL).strip()


@lru_cache(maxsize=64)
def _forms(text: str) -> tuple[str, str]:
    folded = fold(text)
    return folded, folded.replace(" ", "")


def _joined(text: str, at: int) -> bool:
    """Whether cutting the text before `at` would split a word or a number."""
    if not 0 < at < len(text):
        return False
    if _WORD_CHARACTER.match(text[at - 1]) and _WORD_CHARACTER.match(text[at]):
        return True
    return any(re.fullmatch(r"\d[.,]\d", text[max(start, 0) : start + 3]) for start in (at - 2, at - 1))


def _stands_alone(text: str, start: int, end: int) -> bool:
    return not _joined(text, start) and not _joined(text, end)


def occurs(phrase: str, text: str) -> bool:
    """Whether the phrase is in the text, and not inside a longer word or number."""
    wanted = fold(phrase).rstrip(".")
    folded, squeezed = _forms(text)
    letters = wanted.replace(" ", "")
    if not letters or letters not in squeezed:
        return False
    if (at := folded.find(wanted)) >= 0 and _stands_alone(folded, at, at + len(wanted)):
        return True
    spaced = re.compile(f"(?=({' ?'.join(map(re.escape, letters))}))")
    return any(_stands_alone(folded, *found.span(1)) for found in spaced.finditer(folded))


def quoted_from(quote: str, text: str) -> bool:
    """Whether the quote is really in the text. An ellipsis may skip ahead between whole phrases."""
    squeezed = _forms(text)[1]
    whole = fold(quote).replace(" ", "").strip("\"'.")
    if not any(character.isalnum() for character in whole):
        return False
    if whole in squeezed:
        return True
    at = 0
    for piece in re.split(r"\[?\.{3,}\]?", whole):
        found = squeezed.find(piece, at)
        if found < 0 or len(piece) < 4:
            return False
        at = found + len(piece)
    return True
