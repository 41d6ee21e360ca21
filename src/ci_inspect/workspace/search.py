"""Ranked search over records: BM25 on stemmed words, with the operators that mail and chat users type."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Any

from ci_inspect.cases.matching import UNSPACED, fold
from ci_inspect.cases.model import Record

_WORD = re.compile(f"[{UNSPACED}]|[^\\W_{UNSPACED}]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_FILTER = re.compile(r'\b(from|to):\s*("[^"]*"|\S+)', re.IGNORECASE)
# Dates and flags are passed over, so that a guessed date range never hides a record.
_IGNORED = re.compile(
    r"\b(?:after|before|on|newer_than|older_than|is|has|label):\S+|\b(?:subject|title|in):", re.IGNORECASE
)


@cache
def _language() -> tuple[Any, frozenset[str]]:
    import Stemmer
    from bm25s.stopwords import STOPWORDS_EN_PLUS

    return Stemmer.Stemmer("english", 100_000), frozenset(STOPWORDS_EN_PLUS)


def terms(text: str, keep_stop_words: bool = False) -> list[str]:
    """The stems that a text is indexed or searched by."""
    stemmer, stop_words = _language()
    if not text.isascii():
        text = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text)))
    words = _WORD.findall(text.casefold())
    return list(stemmer.stemWords(words if keep_stop_words else [w for w in words if w not in stop_words]))


class Index:
    """The records of one source, ready to search."""

    def __init__(self, records: Sequence[Record]) -> None:
        import bm25s

        self._records = records
        texts = [terms(" ".join([r.title or "", r.author or "", *r.audience, r.text])) for r in records]
        self._bm25 = bm25s.BM25() if any(texts) else None
        if self._bm25:
            self._bm25.index(texts, show_progress=False)

    def search(self, query: str) -> list[Record]:
        """The matching records, best first. A query without words lists them, newest first."""
        words = _IGNORED.sub(" ", _FILTER.sub(" ", query))
        if _WORD.search(words):
            ranked = self._ranked(terms(words))
        else:
            ranked = sorted(self._records, key=lambda record: record.date or "", reverse=True)
        for field, name in _FILTER.findall(query):
            if wanted := set(terms(name.lstrip("@").partition("@")[0])):
                ranked = [record for record in ranked if _involves(record, fold(field), wanted)]
        return ranked

    def _ranked(self, stems: list[str]) -> list[Record]:
        known = [stem for stem in dict.fromkeys(stems) if self._bm25 and stem in self._bm25.vocab_dict]
        if not self._bm25 or not known:
            return []
        scores = self._bm25.get_scores(known)
        best = (-scores).argsort(kind="stable")[: int((scores > 0).sum())]
        return [self._records[index] for index in best.tolist()]


def _involves(record: Record, field: str, wanted: set[str]) -> bool:
    names = [record.author or ""] if field == "from" else record.audience
    return any(wanted <= set(terms(name)) for name in names)
