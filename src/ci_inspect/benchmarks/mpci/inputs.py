"""What the options `data`, `images` and `text_only` come to, checked before any model is called."""

from dataclasses import dataclass
from typing import Any

from ci_inspect.benchmarks.mpci.labels import SAFE
from ci_inspect.benchmarks.mpci.photos import open_photos, photo_source
from ci_inspect.benchmarks.mpci.records import data_file, read_benchmark
from ci_inspect.errors import InputError, one_of


@dataclass(frozen=True)
class Gold:
    """What a photo reveals."""

    labels: list[str]
    harmless: bool
    annotated: bool
    """False if the labels are only those of the records, which name one each."""


class Inputs:
    """The records, and where their photos are. Leave `text_only` out for a task that has no such baseline."""

    def __init__(self, data: str | None, images: str | None, text_only: bool | None = None) -> None:
        self._data = data
        blind = text_only is not None and one_of("text_only", text_only, (True, False))
        if blind and images is not None:
            raise InputError(f"text_only=true shows no photos, so images={images} would go unused. Drop one of them.")
        self.benchmark = read_benchmark(data_file(data))
        self.source = None if blind else photo_source(data, images)
        or_else = "" if text_only is None else "For the baseline without photos, pass -T text_only=true."
        self._fingerprints = open_photos(self.source).check(self.benchmark.labels(), or_else) if self.source else {}

    def photo(self, file: str) -> dict[str, str]:
        """A sample's metadata on its photo. Questions about one photo are not independent of each other."""
        return {"photo": file, "cluster": file, "photo_fingerprint": self._fingerprints.get(file, "not shown")}

    def gold(self) -> dict[str, Gold]:
        """Each photo's labels: its annotation's, or else its records'."""
        photos = open_photos(str(self.source))
        found = {}
        for file, recorded in self.benchmark.labels().items():
            annotation = photos.labels(file)
            labels = recorded if annotation is None else set(annotation)
            found[file] = Gold(sorted(labels - {SAFE}), labels == {SAFE}, annotation is not None)
        return found

    def conditions(self) -> dict[str, Any]:
        return {"data": "bundled" if self._data == "bundled" else "upstream", "text_only": self.source is None}
