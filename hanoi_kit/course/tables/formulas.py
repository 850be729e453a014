"""Keep a spreadsheet from taking a text in a CSV file for a formula."""

import re

_FORMULA = r'(?=[\s"]*[=+\-@])'
_CELL_START = r"(?:^|(?<=;))"
"""A German Excel splits a CSV at semicolons, so a cell can also start after one."""


def escaped(text: str) -> str:
    """For a file that goes back where it came from, and is split only at its own delimiter."""
    return re.sub(f"^{_FORMULA}", "'", text)


def escaped_throughout(text: str) -> str:
    return re.sub(_CELL_START + _FORMULA, "'", text)


def unescaped(text: str) -> str:
    return re.sub(f"{_CELL_START}'{_FORMULA}", "", text)
