"""The file that a student starts a task with."""

import re
import textwrap
from collections.abc import Iterable

from hanoi_kit.grader.exercise import Exercise, Specification
from hanoi_kit.handout import words
from hanoi_kit.handout.kit_copy import KIT
from hanoi_kit.handout.launchers import string_literals
from hanoi_kit.messages import language

GUARD = 'if __name__ == "__main__":'
INDENT = "    "

_IMPORTING = (
    "try:\n{imports}\nexcept ImportError:\n    raise SystemExit(\n{message}\n    ) from None"
)
_SPEAKING = '\n    from hanoi_kit.messages import use_language\n\n    use_language("{language}")'
_TRYING = (
    "\n    try:\n{body}\n    except NotImplementedError:\n        print(\n{message}\n        )"
)


def template(task: Exercise, spoken: str = "") -> str:
    """In this language, or else the one in use. An own exercise's is always in that."""
    if task.own:
        return _own_template(task, task.own)
    # A wheel has the templates inside the package, and a checkout has them beside it.
    english = KIT / "templates" if (KIT / "templates").is_dir() else KIT.with_name("templates")
    spoken = spoken or language()
    folder = english if spoken == "en" else english / spoken
    return (folder / f"{task.id}.py").read_text(encoding="utf-8")


def _own_template(task: Exercise, own: Specification) -> str:
    placeholder = r"(?m)^( +)(?=raise NotImplementedError$)"
    text = re.sub(placeholder, rf"\1# {words.TODO()}\n\1", own.template)
    from_kit = r"(?m)^from hanoi_kit import (\([^)]*\)|.*)"
    text, uses_kit = re.subn(from_kit, lambda found: explain_failure(found[0]), text)
    script = script_part(textwrap.indent(own.try_out, INDENT), task.parts, bool(uses_kit))
    return f"{text}\n\n{script}\n" if own.try_out else text


def explain_failure(kit_imports: str) -> str:
    imports, message = textwrap.indent(kit_imports, INDENT), string_literals(words.NO_KIT(), 2)
    return imports and _IMPORTING.format(imports=imports, message=message)


def script_part(body: str, parts: Iterable[str], uses_kit: bool) -> str:
    message = string_literals(words.LEFT_TO_DO(parts=words.OR().join(parts)), 3)
    speak = _SPEAKING.format(language=language()) * uses_kit
    return GUARD + speak + _TRYING.format(body=textwrap.indent(body, INDENT), message=message)
