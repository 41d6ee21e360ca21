"""Text and tables from files, as editors and spreadsheets really save them."""

import codecs
import csv
import io
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from ci_inspect.errors import InputError

MAX_BYTES = 100 * 2**20

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_OFFICE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
_UTF8_LETTER = re.compile(rb"[\xc2\xc3][\xa0-\xbf]|\xe2[\x80-\xbf]{2}")


def read_text(path: Path) -> str:
    """A file's text with Unix line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe, which is bounded as it is read
            data = b"" if size > MAX_BYTES else file.read(size or MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None
    if max(size, len(data)) > MAX_BYTES:
        raise InputError(f"{path}: The file is over {MAX_BYTES // 2**20} MB. Split it into several.")
    if data.startswith(_OFFICE):
        raise InputError(f"{path}: This is not a text file. Export a sheet as CSV, and a document as plain text.")
    try:
        text = _decode(data)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(f"{path}:{line}: The text is in no one encoding. Save the file as UTF-8.") from None
    if "\0" in text:
        raise InputError(f"{path}: This is not a text file. Save or export it as UTF-8 text.")
    if "\r" in text:  # CR CR LF is one line end, converted twice; CR CR alone is two
        text = re.sub(r"(?<!\r)\r++\n", "\n", text).replace("\r", "\n")
    return text.lstrip("\ufeff").rstrip("\x1a")


def _decode(data: bytes) -> str:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return data.decode(encoding)
    head = data[:200]
    if head.count(0) > len(head) // 3:
        return data.decode("utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if _UTF8_LETTER.search(data):  # part UTF-8, part not: either reading would garble some of it
            raise
        return data.decode("cp1252")


def column_name(cell: str) -> str:
    """A header cell as a key: 'Data Sender ' is `data_sender`."""
    return re.sub(r"[\s_-]+", "_", cell.lstrip("\ufeff").strip().lower())


def read_table(
    path: Path, required: Sequence[str], synonyms: Mapping[str, str] | None = None
) -> list[tuple[int, dict[str, str]]]:
    """A CSV file's rows with their line numbers, below the first row that has the `required` columns.

    The delimiter may be a comma, a semicolon, a tab or a bar. Title rows and empty rows are passed over.
    `synonyms` gives, for other names that a required column may have, the required name.
    """
    text = read_text(path)
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    lines = io.StringIO(text).readlines()
    for start, line in enumerate(lines[:50]):
        for delimiter in ",;\t|":
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            header = [column_name(cell) for cell in cells]
            if set(required) <= {(synonyms or {}).get(name, name) for name in header}:
                return _rows(path, lines, start + 1, header, delimiter)
    raise InputError(f"{path}: No header row was found. Add one with the columns {', '.join(required)}.")


def _rows(
    path: Path, lines: list[str], start: int, header: list[str], delimiter: str
) -> list[tuple[int, dict[str, str]]]:
    for name in header:
        if name and header.count(name) > 1:
            raise InputError(f"{path}:{start}: The column '{name}' appears twice. Keep one.")
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    width = max(index for index, name in enumerate(header) if name) + 1
    rows = []
    line = start + 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[width:]):
                cure = f"Put quotes around a cell that holds '{delimiter}'."
                raise InputError(f"{path}:{line}: The row has more cells than the header. {cure}")
            repeats_header = [column_name(cell) for cell in cells] == header
            if any(cell.strip() for cell in cells) and not repeats_header:
                padded = [*cells, *[""] * len(header)]
                rows.append((line, {name: padded[i].strip() for i, name in enumerate(header) if name}))
            line = start + reader.line_num + 1
    except csv.Error as error:
        cure = "Close the quoted cell, and double any quote inside it."
        raise InputError(f"{path}:{line}: The row cannot be read ({error}). {cure}") from None
    return rows
