"""Everything the kit says, in English and German: one module of `Text`s for each topic."""

import os
import sys

LANGUAGES = ("en", "de")

_chosen: str | None = None


class Text:
    """One message in both languages. Call it with its `{fields}` to get the words."""

    def __init__(self, en: str, de: str) -> None:
        self.en = en
        self.de = de

    def __call__(self, **fields: object) -> str:
        return (self.de if language() == "de" else self.en).format(**fields)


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
