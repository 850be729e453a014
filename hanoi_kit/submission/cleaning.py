"""Put right what editors, web pages and zip tools do to a text or a name."""

import re
from contextlib import suppress
from pathlib import Path

from hanoi_kit.errors import InputError, input_error
from hanoi_kit.messages import Text, tr
from hanoi_kit.report import Finding
from hanoi_kit.submission import decoding
from hanoi_kit.submission.decoding import decode_name

OTHER_LINE_ENDS = Text("{path} has the line ends {kind}, not LF.")
INVISIBLE_CHARACTERS = Text(
    "{path} holds invisible characters such as no-break spaces, first in line {line}. They come "
    "from copying out of a web page or a PDF."
)

_WIDE_SPACES = "\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u202f\u3000"
_WITHOUT_WIDTH = "\xad\u200b\u200c\u200d\u200e\u200f\u2060\x1a\ufeff"
_INVISIBLE = str.maketrans(_WIDE_SPACES, " " * len(_WIDE_SPACES), _WITHOUT_WIDTH)

DAMAGED = Text("The file is damaged. Ask for a new copy.")


def clean(text: str) -> str:
    """Make line ends and spaces the ones that Python expects. Every line keeps its number."""
    return re.sub(r"\r\r?\n|\r", "\n", text).translate(_INVISIBLE).rstrip("\0")


def repair_name(name: str, from_zip: bool = False) -> str:
    """Repair a wrongly decoded name. Zip tools assume cp437 where no encoding is recorded."""
    if not name.isascii():
        read_as = "cp437" if from_zip or re.search("[├╠┼]", name) else "utf-8"
        with suppress(UnicodeEncodeError):
            return decode_name(name.encode(read_as, "surrogateescape"))
    return name.encode(errors="replace").decode()


def encoding_warnings(path: str, text: str, encoding: str) -> tuple[Finding, ...]:
    """One warning on all that `decode` and `clean` had to put right in this text."""
    remarks = []
    if encoding != "utf-8":
        name = encoding.upper().replace("-SIG", " (BOM)")
        remarks.append(
            tr("{path} is saved as {encoding}, not as plain UTF-8.", path=path, encoding=name)
        )
    if "\r" in text:
        remarks.append(OTHER_LINE_ENDS(path=path, kind="CRLF" if "\r\n" in text else "CR"))
    line = None
    if not text.isascii() and (found := re.search(f"[{_WIDE_SPACES}{_WITHOUT_WIDTH}]", text)):
        line = clean(text[: found.start()]).count("\n") + 1
        remarks.append(INVISIBLE_CHARACTERS(path=path, line=line))
    if not remarks:
        return ()
    summary, advice = " ".join(remarks), tr("That costs nothing: the file was read all the same.")
    return (Finding("file-encoding", summary, "warning", path, line, advice=advice),)


def read_text(path: Path, largest_kb: int) -> str:
    with path.open("rb") as file:
        data = file.read(largest_kb * 1024 + 1)
    if len(data) > largest_kb * 1024:
        raise input_error("The file is larger than {limit} KB.", limit=largest_kb)
    try:
        return clean(decoding.decode(data)[0])
    except (SyntaxError, ValueError):  # Only in a standalone handout.
        raise InputError(DAMAGED()) from None
