"""The kit speaks English and German. Its `Text`s lie beside the code that says them."""

import os
import sys
from types import ModuleType
from typing import NamedTuple

LANGUAGES = ("en", "de")

_chosen: str | None = None


class Text(NamedTuple):
    """One message in both languages. Call it with its `{fields}` to get the words."""

    en: str
    de: str

    @classmethod
    def verbatim(cls, text: str) -> "Text":
        """A user's own words, which are the same in every language and have no fields."""
        escaped = text.replace("{", "{{").replace("}", "}}")
        return cls(escaped, escaped)

    def __call__(self, **fields: object) -> str:
        return self.unfilled().format(**fields)

    def unfilled(self) -> str:
        """In the language in use, with its `{fields}` still open."""
        return self.de if language() == "de" else self.en


def texts_of(words: ModuleType) -> dict[str, str]:
    """A module's messages by their names, unfilled, for a template or a page's script."""
    return {name: it.unfilled() for name, it in vars(words).items() if isinstance(it, Text)}


def use_language(code: str | None) -> None:
    """Speak this language from now on; None means the system's."""
    global _chosen
    _chosen = code


def language() -> str:
    """The language in use, as one of `LANGUAGES`."""
    return _chosen or ("de" if _system_speaks_german() else "en")


def _system_speaks_german() -> bool:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.lower().startswith("de")
    if sys.platform == "win32":
        import ctypes

        primary_language, german = 0x3FF, 0x07
        return bool(ctypes.windll.kernel32.GetUserDefaultUILanguage() & primary_language == german)
    return False


def points_text(points: float | None) -> str:
    """Points as the reader's language writes them; a question mark where there are none yet."""
    if points is None:
        return "?"
    return f"{round(points, 2):g}".replace(".", "," if language() == "de" else ".")
