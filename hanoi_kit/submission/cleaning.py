"""Put right what editors, web pages and zip tools do to a text or a name."""

import re
from contextlib import suppress

from hanoi_kit.report import Finding
from hanoi_kit.submission import words
from hanoi_kit.submission.decoding import decode_name

_WIDE_SPACES = "\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u202f\u3000"
_WITHOUT_WIDTH = "\xad\u200b\u200c\u200d\u200e\u200f\u2060\x1a\ufeff"
_INVISIBLE = str.maketrans(_WIDE_SPACES, " " * len(_WIDE_SPACES), _WITHOUT_WIDTH)


def clean(text: str) -> str:
    """Make line ends and spaces the ones that Python expects. Every line keeps its number."""
    return re.sub(r"\r\r?\n|\r", "\n", text).translate(_INVISIBLE).rstrip("\0")


def repair_name(name: str, from_zip: bool = False) -> str:
    """Undo the wrong encoding of a name: zip tools take one that has none recorded for cp437."""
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
        remarks.append(words.OTHER_ENCODING(path=path, encoding=name))
    if "\r" in text:
        remarks.append(words.OTHER_LINE_ENDS(path=path, kind="CRLF" if "\r\n" in text else "CR"))
    line = None
    if not text.isascii() and (found := re.search(f"[{_WIDE_SPACES}{_WITHOUT_WIDTH}]", text)):
        line = clean(text[: found.start()]).count("\n") + 1
        remarks.append(words.INVISIBLE_CHARACTERS(path=path, line=line))
    if not remarks:
        return ()
    summary, advice = " ".join(remarks), words.ENCODING_ADVICE()
    return (Finding("file-encoding", summary, "warning", path, line, advice=advice),)
