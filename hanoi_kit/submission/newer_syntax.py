"""Let this Python read a file whose syntax is newer than it is.

The newer parts are overwritten with older ones of the same width, so every node of the syntax tree
keeps its place in the real file. The result is for reading only, and is never run.
"""

import re
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from hanoi_kit.submission.outline import masked

_BRACKETS = r"\[\s*\**[^\W\d](?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])*\]"
_TYPE_PARAMETERS = rf"\b(?:def +\w+ *(?={_BRACKETS} *\()|(?:class|type) +\w+ *)({_BRACKETS})"
_COMMENT_OR_QUOTE = re.compile(r"""#.*|(?:(?<!\w)([a-zA-Z]{1,2}))?('{3}|"{3}|'|")""")
_ESCAPE = re.compile(r"\\N\{[^{}]*\}|\\[^{}]")
_FILE_NAME = "<field>"


def _blank(text: str, filler: str = " ") -> str:
    """Columns are counted in bytes. A backslash keeps the statement together across lines."""
    return "\\\n".join(filler * len(line.encode(errors="replace")) for line in text.split("\n"))


def _blank_with_defaults(text: str) -> str:
    return _blank(text) if "=" in text else text


_RULES: list[tuple[tuple[int, int], str, Callable[[str], str]]] = [
    ((3, 11), r"\bexcept *(\*)", _blank),
    ((3, 11), r"(?:[\w\])}\"]\[(?:[^\[\]()\n]*,)?|\*\w+ *:) *(\*)(?=[\w(\[])", _blank),
    ((3, 12), _TYPE_PARAMETERS, _blank),
    ((3, 13), _TYPE_PARAMETERS, _blank_with_defaults),
    ((3, 12), r"(?m)^[ \t]*type( )(?= *[^\W\d]\w* *=)", lambda _: "."),
    ((3, 14), r"\bexcept[ *]+([\w.]+(?: *, *[\w.]+)+) *:", lambda text: text.replace(",", "|")),
]
"""The version that brought a syntax, a pattern whose group is the new part, and its stand-in."""


@lru_cache(maxsize=64)
def in_older_syntax(source: str) -> str:
    with suppress(RecursionError):
        source = _with_plain_strings(source)
    for version, pattern, stand_in in _RULES:
        if sys.version_info < version and re.search(pattern, source):
            for found in reversed([*re.finditer(pattern, masked(source))]):
                start, end = found.span(1)
                source = source[:start] + stand_in(source[start:end]) + source[end:]
    return source


def first_newer_line(source: str) -> int | None:
    pairs = zip(source.split("\n"), in_older_syntax(source).split("\n"), strict=True)
    return next((number for number, (real, older) in enumerate(pairs, 1) if real != older), None)


def _with_plain_strings(source: str) -> str:
    """Python 3.12 allows any expression within an f-string, and 3.14 has t-strings."""
    parts, done, place = [], 0, 0
    while found := _COMMENT_OR_QUOTE.search(source, place):
        try:
            place = _end_of(source, found)
        except SyntaxError:
            break  # No Python reads on from here.
        literal = source[found.start() : place]
        if _has_fields(found) and not _is_expression(literal):
            parts += [source[done : found.start()], '"', _blank(literal[1:-1], "_"), '"']
            done = place
    return "".join([*parts, source[done:]])


def _has_fields(opening: re.Match[str]) -> bool:
    return (opening[1] or "").lower() in ("f", "fr", "rf", "t", "tr", "rt")


def _end_of(source: str, opening: re.Match[str]) -> int:
    """Where a comment or a string ends, as the newest Python sees it."""
    place, quote = opening.end(), opening[2]
    while quote and not source.startswith(quote, place):
        character = source[place : place + 1]
        if not character or (character == "\n" and len(quote) == 1):
            raise SyntaxError
        if escape := _ESCAPE.match(source, place):
            place = escape.end()
        elif character not in "{}" or not _has_fields(opening):
            place += 1
        elif source.startswith(character * 2, place):
            place += 2
        elif character == "{":
            place = _end_of_field(source, place)
        else:
            raise SyntaxError
    return place + len(quote or "")


def _end_of_field(source: str, start: int) -> int:
    """A field is `{expression=!r:format}`, and its format may hold further fields."""
    place, depth = start + 1, 0
    while depth or not re.match(r"[:}]|![rsa] *[:}]", source[place : place + 9]):
        if place >= len(source) or depth < 0:
            raise SyntaxError
        if found := _COMMENT_OR_QUOTE.match(source, place):
            place = _end_of(source, found)
        else:
            depth += (source[place] in "([{") - (source[place] in ")]}")
            place += 1
    expression = _with_plain_strings(source[start + 1 : place]).strip().removesuffix("=")
    if not expression or not _is_expression(expression):
        raise SyntaxError
    while not source.startswith("}", place):
        if source[place : place + 1] in "\n\"'":
            raise SyntaxError
        place = _end_of_field(source, place) if source[place] == "{" else place + 1
    return place + 1


def _is_expression(text: str) -> bool:
    warnings.filterwarnings("ignore", module=_FILE_NAME)
    try:
        compile(f"async def _(): return ({text}\n)", _FILE_NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, MemoryError):
        return False
    return True
